//! What there is to open: unsaved work that was left behind, and the packs in the player's `levels/` and mods.

use std::path::PathBuf;

use super::drafts::{self, LeftDraft};
use crate::formats::store::DataFolder;

pub struct Library {
    pub drafts: Vec<LeftDraft>,
    pub packs: Vec<PathBuf>,
}

impl Library {
    pub fn read(folder: &DataFolder) -> Self {
        let packs = folder.list_packs(&[]);
        Self { drafts: drafts::find(folder), packs }
    }
}
