//! The game among other programs: the launcher, lobbies, the file manager, and other copies of itself.

mod handover;
mod launcher;
mod lobby;
mod register;

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;
use tempfile::TempDir;

use crate::desk::Desk;
use crate::program::ORBFALL;

const LAUNCHER: &str = env!("CARGO_BIN_EXE_orbfall-launcher");

/// Programs in a folder of their own. They are hard links, since a file that was just written may be too busy to run.
struct Installed {
    _root: TempDir,
    folder: PathBuf,
}

impl Installed {
    fn launcher_in(name: &str) -> Self {
        let root = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let installed = Self { folder: root.path().canonicalize().unwrap().join(name), _root: root };
        fs::create_dir(&installed.folder).unwrap();
        fs::hard_link(LAUNCHER, installed.launcher()).unwrap();
        installed
    }

    fn both_in(name: &str) -> Self {
        let installed = Self::launcher_in(name);
        fs::hard_link(ORBFALL, installed.game()).unwrap();
        installed
    }

    fn launcher(&self) -> PathBuf {
        self.folder.join("orbfall-launcher")
    }

    fn game(&self) -> PathBuf {
        self.folder.join("orbfall")
    }
}

/// A level with so many red orbs at the ceiling. With two or more, the first shot straight up wins it.
fn red_level(folder: &Path, orbs: usize) -> PathBuf {
    let path = folder.join(format!("{orbs} red.txt"));
    fs::write(&path, (0..orbs).map(|index| format!("ORB {} 32 red;\n", 224 + 64 * index)).collect::<String>()).unwrap();
    path
}

fn orbs(save: &Value) -> usize {
    save["board"]["orbs"].as_array().unwrap().len()
}

/// A save of three red orbs, made by the game. It leaves the data folder empty.
fn make_save(desk: &Desk, name: &str) -> PathBuf {
    let mut game = desk.play(&[&red_level(desk.home(), 3)]);
    assert_eq!(game.close(), Some(0));
    desk.until_saved("the level is saved", |save| orbs(save) == 3);
    let path = desk.home().join(name);
    fs::rename(desk.data_folder().join("saves/autosave.OrbfallSaved"), &path).unwrap();
    fs::remove_dir_all(desk.data_folder()).unwrap();
    path
}
