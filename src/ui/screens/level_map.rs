//! The level map: Classic's five worlds, and after them the packs in `levels/` and those that were opened.

use std::path::PathBuf;

use bevy::prelude::*;

use super::Thumbnail;
use super::folder_tools::FolderTools;
use crate::formats::files::FileError;
use crate::formats::level_file::LevelFile;
use crate::formats::pack_path;
use crate::formats::settings::Settings;
use crate::formats::store::DataFolder;
use crate::formats::store::profile::Profile;
use crate::gameplay::current::BeginOrContinue;
use crate::gameplay::mods::Campaigns;
use crate::runtime::act::Act;
use crate::runtime::frame::Frame;
use crate::runtime::loop_handle::{Answer, LoopHandle};
use crate::runtime::messages::Notice;
use crate::runtime::navigation::{Navigate, Screen};
use crate::sim::campaign::Campaign::Classic;
use crate::sim::game::{Game, Session};
use crate::sim::level::{About, Level};
use crate::sim::origin::Origin;
use crate::sim::rules::BoardSnapshot;
use crate::text::{Phrase, say, verbatim};
use crate::ui::widgets::{
    AddPage, Element, Kit, PageSize, Role, button, caption, column, icon, row, text, theme, tile,
};
use crate::view::{Art, BrowsedWorld, texture};

const SIZE: PageSize = PageSize { width: 900.0, height: 680.0 };
const LEAST_TILE_WIDTH: f32 = 112.0;
const LEVELS_PER_PAGE: usize = 20;
const GAP: f32 = 6.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<LevelMap>()
        .add_message::<PlayLevel>()
        .add_page(Screen::Levels, describe)
        .on_back(Screen::Levels, Navigate::Back)
        .add_systems(OnEnter(Screen::Levels), open)
        .add_systems(OnExit(Screen::Levels), close)
        .add_systems(PreUpdate, play.in_set(Frame::Respond))
        .add_systems(
            Update,
            (turn_to_wanted, show_page.run_if(|map: Res<LevelMap>| map.is_listed))
                .chain()
                .in_set(Frame::Follow)
                .run_if(in_state(Screen::Levels)),
        );
}

/// By its place on the page.
#[derive(Message, Clone)]
struct PlayLevel(usize);

#[derive(Resource, Default)]
struct LevelMap {
    packs: Vec<PathBuf>,
    /// The world or the pack that is showing: the worlds come first.
    book: usize,
    /// Within that.
    page: usize,
    /// Only the pack that is showing is read.
    pack: Option<Result<LevelFile, FileError>>,
    /// They are empty while they are being drawn.
    thumbnails: Option<Vec<Option<Thumbnail>>>,
    /// The Classic level that the player has got to.
    frontier: usize,
    /// The book and the page that the player has turned to. A page past the last is the last.
    wanted: Option<(usize, usize)>,
    reading: Answer<BookRead>,
    drawn: Answer<Vec<Option<Image>>>,
    is_listed: bool,
}

struct BookRead {
    packs: Vec<PathBuf>,
    book: usize,
    page: usize,
    pack: Option<Result<LevelFile, FileError>>,
}

impl BookRead {
    fn of(packs: Vec<PathBuf>, book: usize, page: usize) -> Self {
        let path = book.checked_sub(Classic.worlds().len()).and_then(|index| packs.get(index));
        Self { pack: path.map(|path| LevelFile::load_to_play(path)), packs, book, page }
    }
}

/// A level on the page that is showing.
struct Entry<'a> {
    /// In its world or pack.
    number: usize,
    origin: Origin,
    level: Result<&'a Level, &'a FileError>,
}

impl LevelMap {
    fn pack_path(&self) -> Option<&PathBuf> {
        self.packs.get(self.book.checked_sub(Classic.worlds().len())?)
    }

    fn pages(&self) -> usize {
        self.pack.iter().flatten().map(|pack| pack.levels.len().div_ceil(LEVELS_PER_PAGE)).sum::<usize>().max(1)
    }

    fn turn(&mut self, way: isize) {
        let books = (Classic.worlds().len() + self.packs.len()) as isize;
        match self.page.checked_add_signed(way).filter(|&page| page < self.pages() && self.wanted.is_none()) {
            Some(page) => (self.page, self.thumbnails) = (page, None),
            None => {
                let from = self.wanted.map_or(self.book, |(book, _)| book);
                self.wanted =
                    Some(((from as isize + way).rem_euclid(books) as usize, if way < 0 { usize::MAX } else { 0 }));
            }
        }
    }

    fn entries(&self) -> Vec<Entry<'_>> {
        match &self.pack {
            None => {
                let entry = |(number, index)| Entry {
                    number,
                    origin: Origin::Classic { index },
                    level: Ok(Classic.level(index)),
                };
                (1..).zip(Classic.indices(self.book)).map(entry).collect()
            }
            Some(Ok(pack)) => {
                let on_page = (0..pack.levels.len()).skip(self.page * LEVELS_PER_PAGE).take(LEVELS_PER_PAGE);
                on_page
                    .map(|index| Entry {
                        number: index + 1,
                        origin: pack.origin(index),
                        level: pack.levels[index].as_ref(),
                    })
                    .collect()
            }
            Some(Err(_)) => Vec::new(),
        }
    }

    fn title(&self) -> Phrase {
        match (&self.pack, self.pack_path()) {
            (Some(Ok(pack)), _) => verbatim(&pack.name).at_most(30),
            (_, Some(path)) => verbatim(path.file_name().unwrap_or_default().display()).at_most(30),
            _ => Phrase::BuiltIn(Classic.worlds()[self.book].name.clone()),
        }
    }
}

fn open(
    mut map: ResMut<LevelMap>,
    folder: Res<DataFolder>,
    settings: Res<Settings>,
    profile: Res<Profile>,
    campaigns: Res<Campaigns>,
    session: Option<Res<Session>>,
    handle: Res<LoopHandle>,
) {
    map.frontier = profile.frontier(Classic);
    let playing =
        session.as_ref().filter(|session| !session.left_for_menu).and_then(|session| session.origin.in_pack());
    let playing = playing.map(|(path, index)| (pack_path::from_text(path), index / LEVELS_PER_PAGE));
    let (folder, opened, world) = (folder.clone(), settings.opened_packs.clone(), Classic.locate(map.frontier).0);
    let charted = campaigns.all.iter().flat_map(|it| it.journey.files());
    let charted: Vec<_> = charted.map(|file| pack_path::from_text(&file.path)).collect();
    map.reading = handle.ask(move || {
        let mut packs = folder.list_packs(&opened);
        packs.retain(|path| !charted.contains(path));
        let Some((path, page)) = playing else { return BookRead::of(packs, world, 0) };
        // A pack that is being played has a page, wherever its file is.
        let place = packs.iter().position(|other| *other == path).unwrap_or(packs.len());
        packs.extend((place == packs.len()).then_some(path));
        BookRead::of(packs, Classic.worlds().len() + place, page)
    });
}

/// The page that is showing stays until the one that is wanted has been read.
fn turn_to_wanted(mut map: ResMut<LevelMap>, handle: Res<LoopHandle>) {
    if let Some(BookRead { packs, book, page, pack }) = map.reading.take() {
        let wanted = map.wanted.filter(|&wanted| wanted != (book, page));
        *map = LevelMap { packs, book, pack, wanted, frontier: map.frontier, is_listed: true, ..default() };
        map.page = page.min(map.pages() - 1);
    }
    if let Some((book, page)) = map.wanted.filter(|_| !map.reading.is_asked_for()) {
        let packs = map.packs.clone();
        map.reading = handle.ask(move || BookRead::of(packs, book, page));
    }
}

fn close(mut map: ResMut<LevelMap>, mut browsed: ResMut<BrowsedWorld>) {
    (*map, browsed.0) = (LevelMap::default(), None);
}

fn show_page(
    (art, handle): (Res<Art>, Res<LoopHandle>),
    mut map: ResMut<LevelMap>,
    mut browsed: ResMut<BrowsedWorld>,
    mut images: ResMut<Assets<Image>>,
) {
    browsed.0 = map.pack.is_none().then(|| Classic.at(map.book));
    if map.thumbnails.is_none() || art.is_changed() {
        let levels: Vec<_> = map.entries().into_iter().map(|entry| entry.level.ok().cloned()).collect();
        map.thumbnails.get_or_insert_default();
        let art = art.clone();
        let draw =
            move |level: Level| texture::with_mips(art.thumbnail(BoardSnapshot::start(&level, level.seed_or(None))));
        map.drawn = handle.ask(move || levels.into_iter().map(|level| level.map(&draw)).collect());
    }
    if let Some(pictures) = map.drawn.take() {
        let mut upload = |image| Thumbnail::upload(image, &mut images);
        map.thumbnails = Some(pictures.into_iter().map(|image| image.map(&mut upload)).collect());
    }
}

fn describe(kit: Kit, map: Res<LevelMap>, profile: Res<Profile>, folder: Res<DataFolder>) -> Element {
    if !map.is_listed {
        return column().view("listing");
    }
    let room = kit.page_room(SIZE);
    let columns = ((room + GAP) / (LEAST_TILE_WIDTH + GAP)).floor().max(3.0);
    let width = ((room + GAP) / columns - GAP).floor();
    let entries = map.entries();
    let tiles = entries.iter().enumerate().map(|(place, entry)| level_tile(&kit, &map, &profile, place, entry, width));
    let results: Vec<_> = entries.iter().filter_map(|entry| profile.best(&entry.origin, entry.level.ok()?)).collect();
    let earned: u32 = results.iter().map(|best| u32::from(best.moons)).sum();
    let legend = results.iter().any(|best| best.assisted).then(|| say!("map-legend"));
    let moons = say!("count-moons", count = earned, all = 3 * entries.len());
    let progress = Phrase::dotted([moons].into_iter().chain(legend));
    let about = match &map.pack {
        Some(Err(error)) => text(error).color(theme::WARNING),
        Some(_) => caption(Phrase::dotted([say!("map-own-levels"), progress])),
        None => {
            let place = say!("map-classic-world", number = map.book + 1, count = Classic.worlds().len());
            caption(Phrase::dotted([place, progress]))
        }
    };
    let shown = map.pack_path().and_then(|pack| pack.parent()).map_or_else(|| folder.levels(), PathBuf::from);
    let FolderTools { in_body, beside_back } = FolderTools::new(&kit, SIZE, shown);
    let body = column()
        .gap(8.0)
        .with(about.centred())
        .with_all(map.pack.iter().flatten().filter_map(|pack| credits(&pack.about)))
        .with(row().wrap().gap(GAP).style(|node| node.align_items = AlignItems::Stretch).with_all(tiles))
        .with_all(in_body);
    let turn = |key: &str, shown: Phrase, label: Phrase, way: isize| {
        button(key, shown, Act::change(move |map: &mut LevelMap| map.turn(way))).called(label)
    };
    let turns = [
        turn("previous-world", say!("map-previous-button"), say!("map-previous"), -1),
        turn("next-world", say!("map-next-button"), say!("map-next"), 1),
    ];
    kit.page(map.title(), SIZE, body, turns.into_iter().chain(beside_back))
}

fn credits(About { author, license, .. }: &About) -> Option<Element> {
    let [author, license] = [author, license].map(|part| part.as_ref().map(|part| verbatim(part).at_most(60)));
    let author = author.map(|name| say!("map-author", name = name));
    let license = license.map(|name| say!("map-licence", name = name));
    let credits = Phrase::dotted(author.into_iter().chain(license));
    (!credits.is_empty()).then(|| caption(credits).centred())
}

fn level_tile(kit: &Kit, map: &LevelMap, profile: &Profile, place: usize, entry: &Entry, width: f32) -> Element {
    let Entry { number, origin, level } = entry;
    let is_open = if let Origin::Classic { index } = *origin { profile.is_open(Classic, index) } else { true };
    let best = level.ok().and_then(|level| profile.best(origin, level));
    let moons = best.map_or(0, |best| best.moons);
    let (act, state, color, mark): (Act, _, _, _) = match level {
        Err(error) => (
            Notice::new(*error).into(),
            Phrase::from(*error),
            theme::WARNING,
            Some(text(verbatim("!")).size(44.0).strong().color(theme::WARNING)),
        ),
        Ok(_) if is_open => (PlayLevel(place).into(), say!("count-moons", count = moons, all = 3), theme::INK, None),
        Ok(_) => {
            let why = Notice::new(say!("map-how-to-open"));
            (why.into(), say!("map-locked"), theme::INK_DIM, Some(icon(&kit.ui.lock, 26.0)))
        }
    };
    let thumbnail = map.thumbnails.as_ref().and_then(|thumbnails| thumbnails.get(place)?.as_ref());
    let picture =
        Thumbnail::framed(thumbnail, width - 12.0, if is_open { Color::WHITE } else { Color::srgb(0.55, 0.57, 0.68) });
    let picture = picture.with_all(mark.map(|mark| column().overlay().centred().with(mark)));
    let name = level.map_or(say!("map-broken-level"), |level| origin.name_of(level).at_most(24));
    let label = say!("map-level", number = number, name = name);
    let room = |node: &mut Node| {
        (node.min_height, node.flex_grow, node.justify_content) = (px(32), 1.0, JustifyContent::Center)
    };
    let name =
        column().width(px(width - 12.0)).style(room).with(text(&label).size(12.0).strong().centred().color(color));
    let score = best.map(|best| {
        caption(Phrase::joined("", [best.score.into(), verbatim(if best.assisted { "*" } else { "" })]))
            .size(11.0)
            .one_line()
    });
    let frame =
        tile().width(px(width)).pad(4.0, 4.0).gap(2.0).style(|node| node.flex_direction = FlexDirection::Column);
    (frame.with(picture).with(name).with(row().gap(4.0).with(kit.moons(moons, 12.0)).with_all(score)))
        .control(format!("level/{}/{number}", map.book + 1), Role::Button, label, act)
        .value(state)
        .starts_focused(*origin == Origin::Classic { index: map.frontier })
}

fn play(mut asked: MessageReader<PlayLevel>, map: Res<LevelMap>, mut starts: MessageWriter<BeginOrContinue>) {
    for &PlayLevel(place) in asked.read() {
        if let Some(Entry { origin, level: Ok(level), .. }) = map.entries().into_iter().nth(place) {
            starts.write(BeginOrContinue(Game::new(origin, level.clone(), level.seed_or(None)).into()));
        }
    }
}
