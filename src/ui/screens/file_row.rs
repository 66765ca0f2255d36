//! A save or a replay in a list: its picture and words, and buttons to rename and delete it.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::Thumbnail;
use crate::runtime::act::Act;
use crate::runtime::messages::Confirmation;
use crate::sim::text::excerpt;
use crate::ui::widgets::{
    Ask, Element, Kit, Role, SheetSize, button, caption, column, file_key, row, text, theme, tile,
};

pub struct FileRow<Picture> {
    pub path: PathBuf,
    pub name: String,
    /// What is known of it, or else the one line on what is wrong.
    pub lines: Vec<String>,
    pub picture: Option<Picture>,
}

impl FileRow<image::RgbaImage> {
    pub fn unreadable(path: &Path, cause: String) -> Self {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into();
        Self { path: path.into(), name, lines: vec![cause], picture: None }
    }

    pub fn uploaded(self, images: &mut Assets<Image>) -> FileRow<Thumbnail> {
        let Self { path, name, lines, picture } = self;
        FileRow { path, name, lines, picture: picture.map(|picture| Thumbnail::new(picture, images)) }
    }
}

/// `key` begins the key of the control that opens it, and `noun` says what it is.
pub fn file_row<A: Into<Act>>(
    kit: &Kit,
    sheet: SheetSize,
    (key, noun): (&str, &str),
    FileRow { path, name, lines, picture }: &FileRow<Thumbnail>,
    open: impl Into<Act>,
    rename: impl Fn(String) -> A + Send + Sync + 'static,
    delete: impl Into<Act>,
) -> Element {
    let color = if lines.len() == 1 { theme::WARNING } else { theme::INK_DIM };
    let captions = lines.iter().map(|line| caption(excerpt(line, 80)).size(12.5).color(color));
    let label = excerpt(name, 64);
    let words = column().grow().with(text(&label).strong()).with_all(captions);
    let main = tile().pad(6.0, 5.0).gap(10.0).with(Thumbnail::framed(picture.as_ref(), 72.0, Color::WHITE)).with(words);
    let main = main.control(file_key(key, path), Role::Button, &label, open).value(lines.join(", "));
    let rename = Ask::text(&format!("Rename this {noun}"), name, rename);
    let gone = format!("“{}” will be gone for good.", excerpt(name, 60));
    let delete = Confirmation::new(&format!("Delete this {noun}?"), &gone, "Delete", delete);
    let tools =
        [button(file_key("rename", path), "Rename", rename), button(file_key("delete", path), "Delete", delete)];
    match kit.sheet_room(sheet) < 440.0 {
        true => column().gap(4.0).with(main).with(row().gap(4.0).with_all(tools.map(Element::grow))),
        false => row().gap(6.0).with(main.grow()).with(column().gap(6.0).with_all(tools)),
    }
}
