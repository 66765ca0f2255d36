//! What is set once for the whole process, before it has a second thread.

#[cfg(unix)]
pub fn prepare() {
    // SAFETY: it only has a signal ignored. A write past a file-size limit then fails as one to a full disk does.
    unsafe { libc::signal(libc::SIGXFSZ, libc::SIG_IGN) };
    #[cfg(target_os = "linux")]
    forget_stale_wayland();
}

#[cfg(not(unix))]
pub fn prepare() {}

/// The window library takes Wayland whenever it is named, and does not fall back to X.
#[cfg(target_os = "linux")]
fn forget_stale_wayland() {
    use std::env;
    let (Some(name), Some(_)) = (env::var_os("WAYLAND_DISPLAY"), env::var_os("DISPLAY")) else { return };
    let socket = std::path::PathBuf::from(env::var_os("XDG_RUNTIME_DIR").unwrap_or_default()).join(name);
    if env::var_os("WAYLAND_SOCKET").is_none() && std::os::unix::net::UnixStream::connect(socket).is_err() {
        // SAFETY: no other thread has been started that could be reading the environment.
        unsafe { env::remove_var("WAYLAND_DISPLAY") };
    }
}
