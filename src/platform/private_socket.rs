//! The socket of the game that owns a data folder. Only the user who runs that game can reach it.

use std::io;

use interprocess::local_socket::prelude::*;
use interprocess::local_socket::{GenericFilePath, Listener, ListenerOptions, Stream};

use crate::formats::store::DataFolder;

pub struct Address(std::path::PathBuf);

impl Address {
    /// Every spelling of a folder gives the same address, and a long one gives no longer an address.
    pub fn of(folder: &DataFolder) -> io::Result<Self> {
        let checksum = crc32fast::hash(folder.path().canonicalize()?.as_os_str().as_encoded_bytes());
        platform::path(&format!("game-{checksum:08x}")).map(Self)
    }

    pub fn connect(&self) -> io::Result<Stream> {
        Stream::connect(self.0.as_path().to_fs_name::<GenericFilePath>()?)
    }

    /// Only the owner of the data folder may listen, so whatever is in the way was left by a game that died.
    pub fn listen(&self) -> io::Result<Listener> {
        self.withdraw();
        platform::listen(ListenerOptions::new().name(self.0.as_path().to_fs_name::<GenericFilePath>()?), &self.0)
    }

    /// A named pipe goes with its process, but a socket is a file.
    pub fn withdraw(&self) {
        #[cfg(unix)]
        let _ = std::fs::remove_file(&self.0);
    }
}

#[cfg(unix)]
mod platform {
    use std::fs::{self, DirBuilder, Permissions};
    use std::os::unix::fs::{DirBuilderExt, MetadataExt, PermissionsExt};
    use std::path::{Path, PathBuf};
    use std::{env, io};

    use super::{Listener, ListenerOptions};

    /// In bytes. Linux allows 107 and macOS 103.
    const LONGEST_PATH: usize = 100;

    fn user() -> libc::uid_t {
        // SAFETY: it takes nothing and cannot fail.
        unsafe { libc::geteuid() }
    }

    pub fn path(name: &str) -> io::Result<PathBuf> {
        let places = env::var_os("XDG_RUNTIME_DIR").map(PathBuf::from).into_iter();
        first_usable(places.chain([env::temp_dir(), "/tmp".into()]), name)
    }

    fn first_usable(places: impl IntoIterator<Item = PathBuf>, name: &str) -> io::Result<PathBuf> {
        let paths = places.into_iter().map(|place| place.join(format!("orbfall-{}/{name}.sock", user())));
        let mut short = paths.filter(|path| path.is_absolute() && path.as_os_str().len() <= LONGEST_PATH);
        short.find(|path| path.parent().is_some_and(make_private)).ok_or(io::ErrorKind::PermissionDenied.into())
    }

    /// In a shared place, someone else may have made the folder first.
    fn make_private(folder: &Path) -> bool {
        let _ = DirBuilder::new().mode(0o700).create(folder);
        folder.symlink_metadata().is_ok_and(|found| found.is_dir() && found.uid() == user() && found.mode() & 0o77 == 0)
    }

    pub fn listen(options: ListenerOptions, path: &Path) -> io::Result<Listener> {
        let listener = options.create_sync()?;
        fs::set_permissions(path, Permissions::from_mode(0o600)).map(|()| listener)
    }

    #[cfg(test)]
    mod tests {
        use super::*;

        #[test]
        fn a_place_that_is_too_long_open_to_others_or_a_link_is_passed_over() {
            let root = tempfile::tempdir().unwrap();
            let places = [&"long".repeat(30), "open", "link", "good"].map(|name| root.path().join(name));
            places.iter().for_each(|place| fs::create_dir(place).unwrap());
            let [_, open, link, good] = places.clone().map(|place| place.join(format!("orbfall-{}", user())));
            fs::create_dir(&open).unwrap();
            fs::set_permissions(&open, Permissions::from_mode(0o755)).unwrap();
            assert!(make_private(&good));
            std::os::unix::fs::symlink(&good, link).unwrap();

            assert_eq!(first_usable(places, "game").unwrap(), good.join("game.sock"));
        }
    }
}

#[cfg(windows)]
mod platform {
    use std::io;
    use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
    use std::path::{Path, PathBuf};
    use std::ptr::null_mut;

    use interprocess::os::windows::local_socket::ListenerOptionsExt;
    use interprocess::os::windows::security_descriptor::SecurityDescriptor;
    use widestring::{U16CStr, U16CString};
    use windows_sys::Win32::Foundation::LocalFree;
    use windows_sys::Win32::Security::Authorization::ConvertSidToStringSidW;
    use windows_sys::Win32::Security::{GetTokenInformation, TOKEN_QUERY, TOKEN_USER, TokenUser};
    use windows_sys::Win32::System::Threading::{GetCurrentProcess, OpenProcessToken};

    use super::{Listener, ListenerOptions};

    pub fn path(name: &str) -> io::Result<PathBuf> {
        Ok(format!(r"\\.\pipe\orbfall-{}-{name}", user()?).into())
    }

    /// Left to itself, a pipe can be read by everyone.
    pub fn listen(options: ListenerOptions, _path: &Path) -> io::Result<Listener> {
        let only_this_user = U16CString::from_str_truncate(format!("D:P(A;;GA;;;{})", user()?));
        options.security_descriptor(SecurityDescriptor::deserialize(&only_this_user)?).create_sync()
    }

    /// The security identifier, as text.
    fn user() -> io::Result<String> {
        let check = |done| if done == 0 { Err(io::Error::last_os_error()) } else { Ok(()) };
        let (mut token, mut text, mut buffer, mut used) = (null_mut(), null_mut(), [0_u64; 32], 0);
        // SAFETY: each result is read only after its call has succeeded, and is freed once. The buffer is aligned
        // for a `TOKEN_USER`, and has room for the longest identifier after it.
        unsafe {
            check(OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY, &mut token))?;
            let token = OwnedHandle::from_raw_handle(token);
            let size = size_of_val(&buffer) as u32;
            check(GetTokenInformation(token.as_raw_handle(), TokenUser, buffer.as_mut_ptr().cast(), size, &mut used))?;
            check(ConvertSidToStringSidW((*buffer.as_ptr().cast::<TOKEN_USER>()).User.Sid, &mut text))?;
            let user = U16CStr::from_ptr_str(text).to_string_lossy();
            LocalFree(text.cast());
            Ok(user)
        }
    }
}
