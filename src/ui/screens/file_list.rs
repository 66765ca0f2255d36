//! A list of saves or replays. Only the files on the page that is showing are read.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::Thumbnail;
use super::folder_tools::FolderTools;
use super::logbook::{self, SIZE};
use crate::formats::store::DataFolder;
use crate::persistence::Writer;
use crate::runtime::act::Act;
use crate::runtime::frame::Frame;
use crate::runtime::loop_handle::{Answer, LoopHandle};
use crate::runtime::messages::Confirmation;
use crate::runtime::navigation::{Screen, Trail};
use crate::text::{Catalogue, Phrase, say, verbatim};
use crate::ui::widgets::{Ask, Element, Kit, Role, button, caption, column, file_key, pager, row, text, theme, tile};
use crate::view::texture;

const ROWS_PER_PAGE: usize = 12;

/// In pixels.
pub const PICTURE_SIDE: u32 = 128;

pub fn plugin(app: &mut App) {
    app.init_resource::<FileList>().add_systems(Update, (read_page, take_page).in_set(Frame::Follow));
}

pub struct FileRow<Picture> {
    pub path: PathBuf,
    pub name: Phrase,
    /// What is known of it, or else the one line on what is wrong.
    pub lines: Vec<Phrase>,
    pub picture: Option<Picture>,
}

impl<Picture> FileRow<Picture> {
    fn with_picture<Other>(self, change: impl FnOnce(Picture) -> Other) -> FileRow<Other> {
        FileRow { path: self.path, name: self.name, lines: self.lines, picture: self.picture.map(change) }
    }
}

impl FileRow<image::RgbaImage> {
    pub fn unreadable(path: &Path, cause: Phrase) -> Self {
        let name = verbatim(path.file_name().unwrap_or_default().display());
        Self { path: path.into(), name, lines: vec![cause], picture: None }
    }
}

/// Which files a screen lists, and how each is read.
#[derive(Clone, Copy)]
struct Source {
    list: fn(&DataFolder) -> Vec<PathBuf>,
    read: fn(&Path) -> FileRow<image::RgbaImage>,
}

#[derive(Resource, Default)]
pub struct FileList {
    source: Option<Source>,
    /// From 0.
    page: usize,
    pages: usize,
    listed: Answer<Listed>,
    /// `None` until the first page has been read.
    pub rows: Option<Vec<FileRow<Thumbnail>>>,
}

struct Listed {
    page: usize,
    pages: usize,
    rows: Vec<FileRow<Image>>,
}

pub fn list_on(
    app: &mut App,
    screen: Screen,
    list: fn(&DataFolder) -> Vec<PathBuf>,
    read: fn(&Path) -> FileRow<image::RgbaImage>,
) {
    let open = move |mut files: ResMut<FileList>, trail: Res<Trail>| {
        files.source = Some(Source { list, read });
        files.page *= usize::from(trail.returned);
    };
    let close = |mut files: ResMut<FileList>| (files.source, files.rows, files.listed) = (None, None, default());
    app.add_systems(OnEnter(screen), open).add_systems(OnExit(screen), close);
}

/// It is read on the writer's thread, after any change that has been asked for, so that it is never stale.
fn read_page(mut files: ResMut<FileList>, writer: Res<Writer>, handle: Res<LoopHandle>) {
    let Some(Source { list, read }) = files.source.filter(|_| !files.listed.is_asked_for()) else { return };
    let (page, (listed, give)) = (files.page, handle.expect());
    files.listed = listed;
    writer.run(say!("failed-to-list"), move |folder| {
        let paths = list(folder);
        let pages = paths.len().div_ceil(ROWS_PER_PAGE).max(1);
        let page = page.min(pages - 1);
        let rows = paths
            .iter()
            .skip(page * ROWS_PER_PAGE)
            .take(ROWS_PER_PAGE)
            .map(|path| read(path).with_picture(texture::with_mips))
            .collect();
        give(Listed { page, pages, rows });
        Ok(())
    });
}

fn take_page(mut files: ResMut<FileList>, mut images: ResMut<Assets<Image>>) {
    if let Some(Listed { page, pages, rows }) = files.listed.take() {
        let rows = rows.into_iter().map(|row| row.with_picture(|image| Thumbnail::upload(image, &mut images)));
        (files.page, files.pages, files.rows) = (page, pages, Some(rows.collect()));
    }
}

impl FileList {
    pub fn refresh(&mut self) {
        self.listed = default();
    }

    /// `empty` is said where there are no files.
    pub fn page(
        &self,
        kit: &Kit,
        screen: Screen,
        folder: PathBuf,
        empty: Phrase,
        rows: Vec<Element>,
        button: Option<Element>,
    ) -> Element {
        let open = |page| Act::change(move |files: &mut Self| (files.page, files.listed) = (page, default()));
        let pager = (self.pages > 1 && self.rows.is_some()).then(|| pager(self.page, self.pages, open));
        let empty = self.rows.as_ref().is_some_and(Vec::is_empty).then(|| caption(empty).centred());
        let FolderTools { in_body, beside_back } = FolderTools::new(kit, SIZE, folder);
        let in_body = in_body.into_iter().filter(|_| self.rows.is_some());
        let body = column().gap(6.0).with_all(empty).with_all(rows).with_all(in_body);
        let page = logbook::page(kit, screen, body, pager.into_iter().chain(button).chain(beside_back));
        page.view(if self.rows.is_some() { "listed" } else { "listing" })
    }
}

/// What differs between the rows of one list and of another.
pub struct FileKind {
    /// It begins the key of the control that opens a file.
    pub key: &'static str,
    pub rename_title: Phrase,
    pub delete_title: Phrase,
}

pub fn file_row<A: Into<Act>>(
    kit: &Kit,
    language: &Catalogue,
    FileKind { key, rename_title, delete_title }: &FileKind,
    FileRow { path, name, lines, picture }: &FileRow<Thumbnail>,
    open: impl Into<Act>,
    rename: impl Fn(String) -> A + Send + Sync + 'static,
    delete: impl Into<Act>,
) -> Element {
    let color = if lines.len() == 1 { theme::WARNING } else { theme::INK_DIM };
    let captions = lines.iter().map(|line| caption(line.clone().at_most(80)).size(12.5).color(color));
    let label = name.clone().at_most(64);
    let words = column().grow().with(text(&label).strong()).with_all(captions);
    let main = tile().pad(6.0, 5.0).gap(10.0).with(Thumbnail::framed(picture.as_ref(), 72.0, Color::WHITE)).with(words);
    let main = main.control(file_key(key, path), Role::Button, &label, open).value(Phrase::joined(", ", lines.clone()));
    let rename = Ask::text(rename_title, &language.say(name), rename);
    let gone = say!("list-gone-for-good", name = name.clone().at_most(60));
    let delete = Confirmation::new(delete_title, gone, say!("delete"), delete);
    let tools = [
        button(file_key("rename", path), say!("rename"), rename),
        button(file_key("delete", path), say!("delete"), delete),
    ];
    match kit.page_room(SIZE) < 440.0 {
        true => column().gap(4.0).with(main).with(row().gap(4.0).with_all(tools.map(Element::grow))),
        false => row().gap(6.0).with(main.grow()).with(column().gap(6.0).with_all(tools)),
    }
}
