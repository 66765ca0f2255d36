//! A pack's or a skin's path as text: every byte survives, it outlasts a move, and in a save it names no account.

use std::path::{MAIN_SEPARATOR, Path, PathBuf};

/// A byte that is not UTF-8 stands as the private-use letter this far above it.
#[cfg(unix)]
const RAW_BYTES: u32 = 0x10_FE00;

const SEPARATORS: [char; 2] = ['/', '\\'];

const DATA: &str = "<data>";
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

    /// The name is also in such folders as `/media/ada`, so it goes wherever it stands as a word of its own.
    pub fn hidden_in(&self, path: &str) -> String {
        let (start, rest) = inside(path, &self.home).map_or(("", path), |rest| (HOME, rest));
        let (mut hidden, mut done) = (start.to_owned(), 0);
        for (at, name) in rest.match_indices(&self.name).filter(|_| !self.name.is_empty()) {
            let end = at + name.len();
            if !rest[..at].ends_with(char::is_alphanumeric) && !rest[end..].starts_with(char::is_alphanumeric) {
                hidden.extend([&rest[done..at], ACCOUNT]);
                done = end;
            }
        }
        hidden + &rest[done..]
    }

    pub fn restored_in(&self, stored: &str) -> String {
        let (start, rest) = stored.strip_prefix(HOME).map_or(("", stored), |rest| (&*self.home, rest));
        format!("{start}{}", rest.replace(ACCOUNT, &self.name))
    }
}

/// What follows `folder` in `path`, from its separator on.
fn inside<'a>(path: &'a str, folder: &str) -> Option<&'a str> {
    path.strip_prefix(folder).filter(|rest| folder.len() > 1 && rest.starts_with(SEPARATORS))
}

/// The folders that differ from one computer or account to the next. A path in either is stored relative to it.
pub struct Roots([(&'static str, PathBuf); 2]);

impl Roots {
    pub fn new(data_folder: &Path) -> Self {
        Self([(DATA, data_folder.into()), (HOME, std::env::home_dir().unwrap_or_default())])
    }

    pub fn stored(&self, path: &str) -> String {
        let relative = |(mark, root): &(&str, PathBuf)| {
            let rest = inside(path, to_text(root).trim_end_matches(SEPARATORS))?;
            Some(format!("{mark}{}", rest.replace(MAIN_SEPARATOR, "/")))
        };
        self.0.iter().find_map(relative).unwrap_or_else(|| path.into())
    }

    pub fn resolved(&self, stored: &str) -> String {
        let absolute = |(mark, root): &(&str, PathBuf)| Some(joined(root, inside(stored, mark)?.split('/')));
        self.0.iter().find_map(absolute).map_or_else(|| stored.into(), |path| to_text(&path))
    }

    /// An absolute path that may have been stored in another account: where its file is now, if it is not there.
    pub fn moved(&self, path: &Path) -> PathBuf {
        let ([(_, data), (_, home)], text) = (&self.0, to_text(path));
        let parts: Vec<&str> = text.split(SEPARATORS).collect();
        let shelf = parts.iter().rposition(|part| ["skins", "levels"].contains(part)).filter(|at| at + 1 < parts.len());
        let in_data = shelf.map(|at| joined(data, parts[at..].iter().copied()));
        let is_in_a_home = parts.len() > 3 && ["home", "Users"].contains(&parts[1]);
        let in_home = is_in_a_home.then(|| joined(home, parts[3..].iter().copied()));
        let places = [path.to_owned()].into_iter().chain(in_data).chain(in_home);
        places.into_iter().find(|place| place.exists()).unwrap_or_else(|| path.into())
    }
}

fn joined<'a>(root: &Path, parts: impl Iterator<Item = &'a str>) -> PathBuf {
    parts.filter(|part| !part.is_empty()).fold(root.into(), |path: PathBuf, part| path.join(from_text(part)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_saved_path_has_no_account_name_and_comes_back_whole() {
        let ada = Account { home: "/home/ada".into(), name: "ada".into() };
        for path in ["/home/ada/levels/a.ron", "/media/ada/stick/ada's.ron", "/usr/share/a"] {
            assert!(!ada.hidden_in(path).contains("ada"), "{}", ada.hidden_in(path));
            assert_eq!(ada.restored_in(&ada.hidden_in(path)), path);
        }
    }

    #[test]
    fn an_account_name_inside_a_word_is_left_alone() {
        let pi = Account { home: "/home/pi".into(), name: "pi".into() };
        let bob = Account { home: "/Users/bob".into(), name: "bob".into() };
        let moved =
            ["/home/pi/spiral.ron", "/media/pi/pie.ron", "/home/pia/api"].map(|it| bob.restored_in(&pi.hidden_in(it)));
        assert_eq!(moved, ["/Users/bob/spiral.ron", "/media/bob/pie.ron", "/home/pia/api"]);
    }

    #[cfg(unix)]
    #[test]
    fn paths_in_the_data_folder_and_at_home_follow_those_folders() {
        let roots = |home: &str| Roots([(DATA, format!("{home}/data").into()), (HOME, home.into())]);
        let paths = ["/home/pi/data/skins/pie", "/home/pi/database/pi.ron", "/opt/pi", "orchard"];
        assert_eq!(
            paths.map(|path| roots("/Users/bob").resolved(&roots("/home/pi").stored(path))),
            ["/Users/bob/data/skins/pie", "/Users/bob/database/pi.ron", "/opt/pi", "orchard"]
        );
    }

    #[test]
    fn an_absolute_path_from_another_account_is_found_again() {
        let home = tempfile::tempdir().unwrap();
        let roots = Roots([(DATA, home.path().join("data")), (HOME, home.path().into())]);
        let [skin, pack] = ["data/skins/neon", "packs/spiral"].map(|path| home.path().join(path));
        for folder in [&skin, &pack] {
            std::fs::create_dir_all(folder).unwrap();
        }
        let paths = [r"C:\Users\pi\AppData\orbfall\skins\neon", "/home/nobody-pi/packs/spiral", "/home/nobody-pi/gone"];
        assert_eq!(paths.map(|path| roots.moved(path.as_ref())), [skin, pack, paths[2].into()]);
    }
}
