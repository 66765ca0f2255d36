//! Lets a windowed program speak on Windows, where it starts with no console. The launcher shares this file.

#[cfg(windows)]
use windows_sys::Win32::System::Console::*;

/// Joins the console of the program that started this one, if that has one. It never opens a console.
pub fn attach() {
    #[cfg(windows)]
    // SAFETY: these calls take no pointers, and only this process's own standard handles are put back.
    unsafe {
        let given = [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE].map(|id| (id, GetStdHandle(id)));
        AttachConsole(ATTACH_PARENT_PROCESS);
        // Attaching may replace a redirection to a file or a pipe.
        for (id, handle) in given.into_iter().filter(|(_, handle)| !handle.is_null()) {
            SetStdHandle(id, handle);
        }
    }
}

/// Shows why the program could not start, where nobody can have read it on stderr.
#[cfg(windows)]
pub fn alert_if_unseen(message: &str) {
    use std::os::windows::io::AsRawHandle;
    use windows_sys::Win32::UI::WindowsAndMessaging::{MB_ICONERROR, MessageBoxW};

    if std::io::stderr().as_raw_handle().is_null() {
        let message = widestring::U16CString::from_str_truncate(message);
        // SAFETY: both texts end in a NUL and outlive the call.
        unsafe { MessageBoxW(std::ptr::null_mut(), message.as_ptr(), windows_sys::w!("Orbfall"), MB_ICONERROR) };
    }
}

/// Other desktops keep stderr in the session's log.
#[cfg(not(windows))]
pub fn alert_if_unseen(_message: &str) {}
