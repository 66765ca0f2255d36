//! The level map: Classic's five worlds, and after them the packs in the player's `levels/` folder.

use std::ops::Range;
use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::Thumbnail;
use crate::formats::files::{FileError, entries};
use crate::formats::store::DataFolder;
use crate::formats::store::profile::Profile;
use crate::gameplay::current::SwapGame;
use crate::runtime::act::Act;
use crate::runtime::frame::Frame;
use crate::runtime::messages::Notice;
use crate::runtime::navigation::{Navigate, Screen};
use crate::sim::campaign::Campaign;
use crate::sim::game::Game;
use crate::sim::game::Session;
use crate::sim::level::{Level, Pack};
use crate::sim::origin::Origin;
use crate::sim::rules::BoardSnapshot;
use crate::sim::text::{excerpt, grouped};
use crate::ui::widgets::{
    AddPage, Element, Kit, Role, SheetSize, button, caption, column, icon, row, text, theme, tile,
};
use crate::view::BrowsedWorld;

const SIZE: SheetSize = SheetSize { width: 900.0, height: 680.0 };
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
        .add_systems(Update, show_page.in_set(Frame::Follow).run_if(in_state(Screen::Levels)));
}

#[derive(Message, Clone)]
struct PlayLevel(Origin);

#[derive(Resource, Default)]
struct LevelMap {
    /// The one that is showing. The first five are the campaign's worlds.
    page: usize,
    pages: Vec<MapPage>,
    packs: Vec<(PathBuf, Result<Pack, FileError>)>,
    thumbnails: Option<(usize, Vec<Thumbnail>)>,
    /// The campaign level that the player has got to.
    frontier: usize,
}

/// Up to twenty levels of a world or a pack.
struct MapPage {
    pack: Option<usize>,
    levels: Range<usize>,
}

impl LevelMap {
    fn levels(&self) -> Vec<(Origin, &Level)> {
        let page = &self.pages[self.page];
        match page.pack.map(|pack| &self.packs[pack]) {
            None => {
                page.levels.clone().map(|index| (Origin::Classic { index }, Campaign::Classic.level(index))).collect()
            }
            Some((path, Ok(pack))) => {
                let origin =
                    |index| Origin::Pack { path: path.to_string_lossy().into(), index, count: pack.levels.len() };
                page.levels.clone().map(|index| (origin(index), &pack.levels[index])).collect()
            }
            Some((_, Err(_))) => Vec::new(),
        }
    }

    fn title(&self) -> String {
        let page = &self.pages[self.page];
        match page.pack.map(|pack| &self.packs[pack]) {
            None => Campaign::Classic.worlds()[self.page].name.clone(),
            Some((_, Ok(pack))) => excerpt(&pack.name, 30),
            Some((path, Err(_))) => excerpt(&path.file_name().unwrap_or_default().to_string_lossy(), 30),
        }
    }
}

fn open(mut map: ResMut<LevelMap>, folder: Res<DataFolder>, profile: Res<Profile>, session: Option<Res<Session>>) {
    map.packs = entries(&folder.levels())
        .into_iter()
        .filter(|path| path.is_file())
        .map(|path| (path.clone(), Pack::load(&path)))
        .collect();
    let pages = |pack: Option<usize>, count: usize| {
        (0..count)
            .step_by(LEVELS_PER_PAGE)
            .map(move |first| MapPage { pack, levels: first..count.min(first + LEVELS_PER_PAGE) })
    };
    let own = map
        .packs
        .iter()
        .enumerate()
        .flat_map(|(index, (_, pack))| pages(Some(index), pack.as_ref().map_or(1, |pack| pack.levels.len())));
    map.pages = pages(None, Campaign::Classic.count()).chain(own).collect();
    map.frontier = profile.frontier(Campaign::Classic);
    // A pack's level leads back to its own page.
    let own_page = session.filter(|session| !session.left_for_menu).and_then(|session| {
        let Origin::Pack { path, index, .. } = &session.origin else { return None };
        let is_its_pack = |pack: usize| map.packs[pack].0 == Path::new(path);
        map.pages.iter().position(|page| page.pack.is_some_and(is_its_pack) && page.levels.contains(index))
    });
    map.page = own_page.unwrap_or(Campaign::Classic.locate(map.frontier).0);
}

fn close(mut map: ResMut<LevelMap>, mut browsed: ResMut<BrowsedWorld>) {
    (*map, browsed.0) = (LevelMap::default(), None);
}

fn show_page(mut map: ResMut<LevelMap>, mut browsed: ResMut<BrowsedWorld>, mut images: ResMut<Assets<Image>>) {
    browsed.0 = map.pages[map.page].pack.is_none().then_some((Campaign::Classic, map.page));
    if map.thumbnails.as_ref().is_none_or(|(page, _)| *page != map.page) {
        let starts = map.levels().into_iter().map(|(_, level)| BoardSnapshot::start(level, level.seed_or(None)));
        map.thumbnails = Some((map.page, starts.map(|board| Thumbnail::of(board, &mut images)).collect()));
    }
}

fn describe(kit: Kit, map: Res<LevelMap>, profile: Res<Profile>) -> Element {
    let room = kit.sheet_room(SIZE);
    let columns = ((room + GAP) / (LEAST_TILE_WIDTH + GAP)).floor().max(3.0);
    let width = ((room + GAP) / columns - GAP).floor();
    let levels = map.levels();
    let tiles = (0..levels.len()).map(|place| level_tile(&kit, &map, &profile, place, &levels[place], width));
    let results: Vec<_> = levels.iter().filter_map(|(origin, level)| profile.best(origin, level)).collect();
    let earned: u32 = results.iter().map(|best| u32::from(best.stars)).sum();
    let legend = if results.iter().any(|best| best.assisted) { " · * with help" } else { "" };
    let progress = format!("{earned} of {} stars{legend}", 3 * levels.len());
    let about = match map.pages[map.page].pack.map(|pack| &map.packs[pack].1) {
        Some(Err(error)) => text(error.to_string()).color(theme::WARNING),
        Some(_) => caption(format!("Your levels · {progress}")),
        None => caption(format!("Classic, world {} of 5 · {progress}", map.page + 1)),
    };
    let body = column()
        .gap(8.0)
        .with(about.centred())
        .with(row().wrap().gap(GAP).style(|node| node.align_items = AlignItems::Stretch).with_all(tiles));
    let turn = |key: &str, label: &str, way: isize| {
        let turn = move |map: &mut LevelMap| {
            map.page = (map.page as isize + way).rem_euclid(map.pages.len() as isize) as usize
        };
        button(key, label, Act::change(turn))
    };
    kit.sheet(&map.title(), SIZE, body, [turn("previous-world", "◀ World", -1), turn("next-world", "World ▶", 1)])
}

fn level_tile(
    kit: &Kit,
    map: &LevelMap,
    profile: &Profile,
    place: usize,
    (origin, level): &(Origin, &Level),
    width: f32,
) -> Element {
    let (open, best) = (
        if let Origin::Classic { index } = *origin { profile.is_open(Campaign::Classic, index) } else { true },
        profile.best(origin, level),
    );
    let thumbnail = map.thumbnails.as_ref().and_then(|(_, thumbnails)| thumbnails.get(place));
    let lock = (!open).then(|| column().overlay().centred().with(icon(&kit.ui.lock, 26.0)));
    let picture =
        Thumbnail::framed(thumbnail, width - 12.0, if open { Color::WHITE } else { Color::srgb(0.55, 0.57, 0.68) })
            .with_all(lock);
    let number = map.pages[map.page].levels.start + place + 1;
    let number = if matches!(origin, Origin::Classic { .. }) { place + 1 } else { number };
    let label = format!("{number}. {}", excerpt(&level.name, 24));
    let name = text(&label).size(12.0).strong().centred().color(if open { theme::INK } else { theme::INK_DIM });
    let score = best.map(|best| {
        caption(format!("{}{}", grouped(best.points()), if best.assisted { "*" } else { "" })).size(11.0).one_line()
    });
    let result = row().gap(4.0).with(kit.stars(best.map_or(0, |best| best.stars), 12.0)).with_all(score);
    let act: Act = match open {
        true => PlayLevel(origin.clone()).into(),
        false => Notice::new("Win one of the two levels before this one to open it.").into(),
    };
    let frame =
        tile().width(px(width)).pad(4.0, 4.0).gap(2.0).style(|node| node.flex_direction = FlexDirection::Column);
    (frame
        .with(picture)
        .with(
            column()
                .width(px(width - 12.0))
                .height(px(30))
                .style(|node| node.justify_content = JustifyContent::Center)
                .clipped()
                .with(name),
        )
        .with(result))
    .control(format!("level/{}/{number}", map.page + 1), Role::Button, &label, act)
    .value(if open { format!("{} of 3 stars", best.map_or(0, |best| best.stars)) } else { "Locked".into() })
    .starts_focused(*origin == Origin::Classic { index: map.frontier })
}

fn play(mut asked: MessageReader<PlayLevel>, map: Res<LevelMap>, mut swap: MessageWriter<SwapGame>) {
    for PlayLevel(wanted) in asked.read() {
        let found = map.levels().into_iter().find(|(origin, _)| origin == wanted);
        let game = found.map(|(origin, level)| Game::new(origin, level.clone(), level.seed_or(None)));
        swap.write_batch(game.map(|game| SwapGame::Begin(game.into())));
    }
}
