//! What there is to open: unsaved work that was left behind, and the packs in the player's `levels/` folder.

use std::path::PathBuf;

use super::drafts::{self, LeftDraft};
use crate::formats::files::entries;
use crate::formats::store::DataFolder;

pub struct Library {
    pub drafts: Vec<LeftDraft>,
    pub packs: Vec<PathBuf>,
}

impl Library {
    pub fn read(folder: &DataFolder) -> Self {
        let packs = entries(&folder.levels()).into_iter().filter(|path| path.is_file()).collect();
        Self { drafts: drafts::find(folder), packs }
    }
}
