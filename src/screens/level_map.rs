//! The level map: the campaign's five worlds, and after them the packs in the player's `levels/` folder.

use std::ops::Range;
use std::path::PathBuf;

use bevy::prelude::*;

use super::Thumbnail;
use crate::campaign::{self, LEVELS_PER_WORLD};
use crate::frame::Frame;
use crate::game::{Game, Origin};
use crate::level::{Level, Pack};
use crate::rules::BoardSnapshot;
use crate::screen::{self, Screen};
use crate::session;
use crate::store::profile::Profile;
use crate::store::{DataFolder, entries};
use crate::text::{FileError, excerpt, grouped};
use crate::view::UiArt;
use crate::widgets::{
    AddPage, Element, button, caption, column, icon, notify, row, sheet, sheet_room, stars, text, theme, tile,
};

const WIDTH: f32 = 900.0;
const LEAST_TILE_WIDTH: f32 = 112.0;
const GAP: f32 = 6.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<LevelMap>()
        .add_page(Screen::Levels, describe, screen::back)
        .add_systems(OnEnter(Screen::Levels), open)
        .add_systems(OnExit(Screen::Levels), |mut map: ResMut<LevelMap>| *map = LevelMap::default())
        .add_systems(Update, draw_thumbnails.in_set(Frame::Follow).run_if(in_state(Screen::Levels)));
}

#[derive(Resource, Default)]
pub struct LevelMap {
    /// The one that is showing. The first five are the campaign's worlds.
    pub shelf: usize,
    shelves: Vec<Shelf>,
    packs: Vec<(PathBuf, Result<Pack, FileError>)>,
    thumbnails: Option<(usize, Vec<Thumbnail>)>,
    /// The campaign level that the player has got to.
    frontier: usize,
}

/// Up to twenty levels of a world or a pack.
struct Shelf {
    pack: Option<usize>,
    levels: Range<usize>,
}

impl LevelMap {
    fn levels(&self) -> Vec<(Origin, &Level)> {
        let shelf = &self.shelves[self.shelf];
        match shelf.pack.map(|pack| &self.packs[pack]) {
            None => shelf.levels.clone().map(|index| (Origin::Campaign { index }, campaign::level(index))).collect(),
            Some((path, Ok(pack))) => {
                let origin =
                    |index| Origin::Pack { path: path.to_string_lossy().into(), index, count: pack.levels.len() };
                shelf.levels.clone().map(|index| (origin(index), &pack.levels[index])).collect()
            }
            Some((_, Err(_))) => Vec::new(),
        }
    }

    fn title(&self) -> String {
        let shelf = &self.shelves[self.shelf];
        match shelf.pack.map(|pack| &self.packs[pack]) {
            None => campaign::worlds()[self.shelf].name.clone(),
            Some((_, Ok(pack))) => excerpt(&pack.name, 30),
            Some((path, Err(_))) => excerpt(&path.file_name().unwrap_or_default().to_string_lossy(), 30),
        }
    }
}

fn open(mut map: ResMut<LevelMap>, folder: Res<DataFolder>, profile: Res<Profile>) {
    map.packs = entries(&folder.levels())
        .into_iter()
        .filter(|path| path.is_file())
        .map(|path| (path.clone(), Pack::load(&path)))
        .collect();
    let pages = |pack: Option<usize>, count: usize| {
        (0..count)
            .step_by(LEVELS_PER_WORLD)
            .map(move |first| Shelf { pack, levels: first..count.min(first + LEVELS_PER_WORLD) })
    };
    let own = map
        .packs
        .iter()
        .enumerate()
        .flat_map(|(index, (_, pack))| pages(Some(index), pack.as_ref().map_or(1, |pack| pack.levels.len())));
    map.shelves = pages(None, campaign::LEVEL_COUNT).chain(own).collect();
    let after_last_win = (0..campaign::LEVEL_COUNT).rfind(|&index| profile.has_won(index)).map_or(0, |index| index + 1);
    map.frontier = after_last_win.min(campaign::LEVEL_COUNT - 1);
    map.shelf = campaign::locate(map.frontier).0;
}

fn draw_thumbnails(mut map: ResMut<LevelMap>, mut images: ResMut<Assets<Image>>) {
    if map.thumbnails.as_ref().is_none_or(|(shelf, _)| *shelf != map.shelf) {
        let starts = map.levels().into_iter().map(|(_, level)| BoardSnapshot::start(level, level.seed_or(None)));
        map.thumbnails = Some((map.shelf, starts.map(|board| Thumbnail::of(board, &mut images)).collect()));
    }
}

fn describe(world: &World) -> Element {
    let (map, profile) = (world.resource::<LevelMap>(), world.resource::<Profile>());
    let room = sheet_room(world, WIDTH);
    let columns = ((room + GAP) / (LEAST_TILE_WIDTH + GAP)).floor().max(3.0);
    let width = ((room + GAP) / columns - GAP).floor();
    let levels = map.levels();
    let tiles = (0..levels.len()).map(|place| level_tile(world, place, &levels[place], width));
    let results: Vec<_> = levels.iter().filter_map(|(origin, _)| profile.best(origin)).collect();
    let earned: u32 = results.iter().map(|best| u32::from(best.stars)).sum();
    let legend = if results.iter().any(|best| best.assisted) { " · * with help" } else { "" };
    let progress = format!("{earned} of {} stars{legend}", 3 * levels.len());
    let about = match map.shelves[map.shelf].pack.map(|pack| &map.packs[pack].1) {
        Some(Err(error)) => text(error.to_string()).color(theme::WARNING),
        Some(_) => caption(format!("Your levels · {progress}")),
        None => caption(format!("World {} of 5 · {progress}", map.shelf + 1)),
    };
    let body = column()
        .gap(8.0)
        .with(about.centred())
        .with(row().wrap().gap(GAP).style(|node| node.align_items = AlignItems::Stretch).with_all(tiles));
    let turn = |label: &str, way: isize| {
        button(label, move |world| {
            let mut map = world.resource_mut::<LevelMap>();
            map.shelf = (map.shelf as isize + way).rem_euclid(map.shelves.len() as isize) as usize;
        })
    };
    sheet(world, &map.title(), WIDTH, body, [turn("◀ World", -1), turn("World ▶", 1)])
}

fn level_tile(world: &World, place: usize, (origin, level): &(Origin, &Level), width: f32) -> Element {
    let (map, profile) = (world.resource::<LevelMap>(), world.resource::<Profile>());
    let (open, best) = (
        if let Origin::Campaign { index } = *origin { profile.is_unlocked(index) } else { true },
        profile.best(origin),
    );
    let thumbnail = map.thumbnails.as_ref().and_then(|(_, thumbnails)| thumbnails.get(place));
    let lock = (!open).then(|| column().overlay().centred().with(icon(&world.resource::<UiArt>().lock, 26.0)));
    let picture =
        Thumbnail::framed(thumbnail, width - 12.0, if open { Color::WHITE } else { Color::srgb(0.55, 0.57, 0.68) })
            .with_all(lock);
    let number = map.shelves[map.shelf].levels.start + place + 1;
    let number = if matches!(origin, Origin::Campaign { .. }) { place + 1 } else { number };
    let name = text(format!("{number}. {}", excerpt(&level.name, 24))).size(12.0).strong().centred().color(if open {
        theme::INK
    } else {
        theme::INK_DIM
    });
    let score = best.map(|best| {
        caption(format!("{}{}", grouped(best.score), if best.assisted { "*" } else { "" })).size(11.0).one_line()
    });
    let result = row().gap(4.0).with(stars(world, best.map_or(0, |best| best.stars), 12.0)).with_all(score);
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
    .starts_focused(*origin == Origin::Campaign { index: map.frontier })
    .on_press(move |world| match open {
        true => play(world, place),
        false => notify(world, "Win one of the two levels before this one to open it."),
    })
}

fn play(world: &mut World, place: usize) {
    let (origin, level) = world.resource::<LevelMap>().levels().swap_remove(place);
    let game = Game::new(origin, level.clone(), level.seed_or(None));
    session::begin(world, game);
}
