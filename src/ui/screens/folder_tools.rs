//! Open and Show folder, for a page that lists what is in a folder.

use std::path::PathBuf;

use crate::runtime::messages::{AskForFile, ShowFolder};
use crate::text::say;
use crate::ui::widgets::{Element, Kit, PageSize, button};

const LEAST_ROOM_BESIDE_BACK: f32 = 560.0;

/// The buttons go beside Back where there is room, and otherwise at the end of what scrolls.
pub struct FolderTools {
    pub in_body: Vec<Element>,
    pub beside_back: Vec<Element>,
}

impl FolderTools {
    pub fn new(kit: &Kit, size: PageSize, folder: PathBuf) -> Self {
        let tools = vec![
            button("open-file", say!("open-file"), AskForFile),
            button("show-folder", say!("show-folder"), ShowFolder(folder)),
        ];
        match kit.page_room(size) < LEAST_ROOM_BESIDE_BACK {
            true => Self { in_body: tools, beside_back: Vec::new() },
            false => Self { in_body: Vec::new(), beside_back: tools },
        }
    }
}
