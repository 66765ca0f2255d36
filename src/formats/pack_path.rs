//! The path of a game's pack as text: every byte of it survives, and in a save it does not tell whose account it is in.

use std::path::{Path, PathBuf};

/// A byte that is not UTF-8 stands as the private-use letter this far above it.
#[cfg(unix)]
const RAW_BYTES: u32 = 0x10_FE00;

const HOME: &str = "<home>";
const ACCOUNT: &str = "<account>";

#[cfg(unix)]
pub fn to_text(path: &Path) -> String {
    let chunks = path.as_os_str().as_encoded_bytes().utf8_chunks();
    let stand_in = |&byte: &u8| char::from_u32(RAW_BYTES + u32::from(byte));
    chunks.flat_map(|chunk| chunk.valid().chars().chain(chunk.invalid().iter().filter_map(stand_in))).collect()
}

#[cfg(unix)]
pub fn from_text(text: &str) -> PathBuf {
    let bytes = text.chars().flat_map(|letter| match u32::from(letter).checked_sub(RAW_BYTES).map(u8::try_from) {
        Some(Ok(byte)) => vec![byte],
        _ => letter.to_string().into_bytes(),
    });
    <std::ffi::OsString as std::os::unix::ffi::OsStringExt>::from_vec(bytes.collect()).into()
}

#[cfg(not(unix))]
pub fn to_text(path: &Path) -> String {
    path.to_string_lossy().into()
}

#[cfg(not(unix))]
pub fn from_text(text: &str) -> PathBuf {
    text.into()
}

/// Whoever is running the game.
pub struct Account {
    home: String,
    name: String,
}

impl Account {
    pub fn present() -> Self {
        let home = std::env::home_dir().unwrap_or_default();
        let name = ["USER", "USERNAME"].into_iter().find_map(|variable| std::env::var(variable).ok());
        Self {
            name: name.unwrap_or_else(|| to_text(home.file_name().unwrap_or_default().as_ref())),
            home: to_text(&home),
        }
    }

    /// The name is also in such folders as `/media/ada`, so it goes wherever it stands.
    pub fn hidden_in(&self, path: &str) -> String {
        let in_home = path.strip_prefix(&self.home).filter(|rest| self.home.len() > 1 && rest.starts_with(['/', '\\']));
        let (start, rest) = in_home.map_or(("", path), |rest| (HOME, rest));
        format!("{start}{}", if self.name.is_empty() { rest.into() } else { rest.replace(&self.name, ACCOUNT) })
    }

    pub fn restored_in(&self, stored: &str) -> String {
        let (start, rest) = stored.strip_prefix(HOME).map_or(("", stored), |rest| (&*self.home, rest));
        format!("{start}{}", rest.replace(ACCOUNT, &self.name))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stored_path_has_no_account_name_and_comes_back_whole() {
        let ada = Account { home: "/home/ada".into(), name: "ada".into() };
        for path in ["/home/ada/levels/a.ron", "/media/ada/stick/ada's.ron", "/home/adam/a.ron", "/usr/share/a"] {
            assert!(!ada.hidden_in(path).contains("ada"), "{}", ada.hidden_in(path));
            assert_eq!(ada.restored_in(&ada.hidden_in(path)), path);
        }
        let bob = Account { home: "/Users/bob".into(), name: "bob".into() };
        assert_eq!(bob.restored_in(&ada.hidden_in("/home/ada/a.ron")), "/Users/bob/a.ron");
    }
}
