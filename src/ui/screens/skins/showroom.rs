//! Every part of the present skin, in motion and under its name in `skin.ron`, and each of its sounds.

use std::collections::VecDeque;

use bevy::prelude::*;

use crate::feedback::{MenuMusic, PlaySound};
use crate::formats::skin::{Fitting, INTERFACE_PICTURES, SoundName, SpriteName, interface_file, world_key};
use crate::gameplay::mods::Campaigns;
use crate::runtime::act::Act;
use crate::runtime::frame::Frame;
use crate::runtime::navigation::{Navigate, Screen, ScreenAge};
use crate::runtime::sleep::Awake;
use crate::sim::campaign::{Campaign, Whereabouts};
use crate::sim::piece::OrbColor;
use crate::text::{Phrase, say, verbatim};
use crate::ui::widgets::{
    AddPage, Element, Kit, PageSize, bare_stepper, button, caption, column, icon, picture, row, section, theme,
};
use crate::view::{Art, BrowsedWorld, Paintings, Picture};

const SIZE: PageSize = PageSize { width: 900.0, height: 660.0 };
/// In interface units.
const CELL: Vec2 = Vec2::new(100.0, 56.0);
// These are in seconds.
const BETWEEN_SOUNDS: f32 = 0.9;
const BETWEEN_POPS: f32 = 3.0;
const A_POSE: f32 = 0.7;

pub fn plugin(app: &mut App) {
    app.init_resource::<Showroom>()
        .add_page(Screen::Showroom, describe)
        .on_back(Screen::Showroom, Navigate::Back)
        .add_systems(OnExit(Screen::Showroom), |mut room: ResMut<Showroom>, mut browsed: ResMut<BrowsedWorld>| {
            (*room, browsed.0) = default()
        })
        .add_systems(Update, (run, want_pictures).in_set(Frame::Follow).run_if(in_state(Screen::Showroom)));
}

#[derive(Resource, Default)]
struct Showroom {
    /// The field, the interface, or the sounds.
    page: usize,
    /// The menu, a game in no world, and then each world.
    place: usize,
    /// The first is sounding, and the others are to come.
    sounds: VecDeque<SoundName>,
    /// The age of the screen at which the first began.
    began: Option<f32>,
}

fn worlds(campaigns: &Campaigns) -> Vec<Whereabouts> {
    let all =
        [Campaign::Voyage, Campaign::Classic].into_iter().chain(campaigns.all.iter().map(|it| it.journey.campaign()));
    all.flat_map(|campaign| (0..campaign.worlds().len()).map(move |world| campaign.at(world))).collect()
}

fn run(
    age: Res<ScreenAge>,
    campaigns: Res<Campaigns>,
    mut room: ResMut<Showroom>,
    (mut browsed, mut at_menu): (ResMut<BrowsedWorld>, ResMut<MenuMusic>),
    mut sounds: MessageWriter<PlaySound>,
    mut awake: ResMut<Awake>,
) {
    awake.keep();
    (at_menu.0, browsed.0) =
        (room.place == 0, room.place.checked_sub(2).and_then(|nth| worlds(&campaigns).into_iter().nth(nth)));
    if room.began.take_if(|began| age.0 > *began + BETWEEN_SOUNDS).is_some() {
        room.sounds.pop_front();
    }
    if let Some(&name) = room.sounds.front().filter(|_| room.began.is_none()) {
        sounds.write(PlaySound(name));
        room.began = Some(age.0);
    }
}

fn want_pictures(room: Res<Showroom>, mut paintings: ResMut<Paintings>) {
    INTERFACE_PICTURES.iter().filter(|_| room.page == 1).for_each(|name| paintings.want(name));
}

fn describe(
    kit: Kit,
    room: Res<Showroom>,
    age: Res<ScreenAge>,
    campaigns: Res<Campaigns>,
    paintings: Res<Paintings>,
) -> Element {
    let age = if kit.settings.reduced_motion { 0.0 } else { age.0 };
    let shelf = |cells: Vec<Element>| {
        let shelf = row().width(px(kit.page_room(SIZE))).wrap().centred().gap(4.0).unmirrored();
        shelf.style(|node| node.align_items = AlignItems::Start).with_all(cells)
    };
    let (title, body) = match room.page {
        0 => {
            let sprites = shelf(SpriteName::all().map(|name| sprite(&kit, name, age)).collect());
            let fittings = shelf(Fitting::ALL.into_iter().map(|it| fitting(&kit, it, age)).collect());
            (say!("showroom-field"), column().gap(14.0).with(sprites).with(fittings))
        }
        1 => {
            let cell = |name: &String| {
                let shown = paintings.get(name).map(|it| fitted(it, age));
                labelled(name, shown.or_else(|| interface_file(name).is_none().then(built_in)))
            };
            (say!("mix-interface"), shelf(INTERFACE_PICTURES.iter().map(cell).collect()))
        }
        _ => (say!("mix-sounds"), sounds(&kit.art, &room, &campaigns)),
    };
    let turn =
        |way: i32| Act::change(move |room: &mut Showroom| room.page = (room.page as i32 + way).rem_euclid(3) as usize);
    let pages = bare_stepper("page", say!("list-page"), title, turn).width(percent(100));
    kit.page(Phrase::dotted([say!("showroom-title"), kit.art.name.clone().at_most(24)]), SIZE, body, [pages])
}

fn labelled(name: &str, shown: Option<Element>) -> Element {
    let stand = row().width(px(CELL.x)).height(px(CELL.y)).centred().with_all(shown);
    let lines = name.split_inclusive('/').map(|line| caption(verbatim(line)).size(10.5).one_line());
    column().width(px(CELL.x)).centred().with(stand).with_all(lines)
}

/// Stands for a part that the game draws with no picture.
fn built_in() -> Element {
    caption(say!("skins-orb-built-in")).size(10.5).centred()
}

/// A row of cells shows each in turn.
fn fitted(whole: &Picture, age: f32) -> Element {
    let cells = if whole.size.x >= 6.0 * whole.size.y { (whole.size.x / whole.size.y).round() } else { 1.0 };
    let (cell, nth) = (whole.size / Vec2::new(cells, 1.0), (age / A_POSE % cells).floor());
    let (size, corner) = (cell * ((CELL - 4.0) / cell).min_element(), Vec2::X * nth * cell.x);
    picture(&whole.image).part(Rect::from_corners(corner, corner + cell)).width(px(size.x)).height(px(size.y))
}

/// It idles, and pops now and then if it has a pop of its own.
fn sprite(kit: &Kit, name: SpriteName, age: f32) -> Element {
    let (art, pixels) = (kit.art.sprite_named(name), CELL.y * kit.layout.ui_scale * kit.layout.pixel_ratio);
    let progress =
        art.pop_seconds().map(|seconds| 1.0 + (age % BETWEEN_POPS - BETWEEN_POPS) / seconds).filter(|it| *it > 0.0);
    let image =
        progress.and_then(|progress| art.pick_pop(pixels, progress)).unwrap_or_else(|| art.pick(pixels, age.into()).1);
    let turn = match name.word() {
        "wheel" => age,
        "wheel_left" => -age,
        _ => 0.0,
    };
    labelled(name.word(), Some(icon(&image, CELL.y - 4.0).turned(turn)))
}

fn fitting(kit: &Kit, fitting: Fitting, age: f32) -> Element {
    let usual = match fitting {
        Fitting::Spark => Some(icon(&kit.ui.spark, 32.0)),
        Fitting::Shard => Some(icon(&kit.ui.shard, 24.0)),
        Fitting::Guide => Some(icon(&kit.ui.dot, 14.0)),
        Fitting::Danger => Some(column().width(px(CELL.y)).height(px(2)).fill(theme::WARNING)),
        _ => Some(built_in()),
    };
    let tint = kit.art.tint(OrbColor::ALL[age as usize % OrbColor::ALL.len()]);
    let shown = kit.art.own(fitting).map(|own| fitted(own, age)).or(usual).map(|shown| match fitting {
        Fitting::Cannon => shown.turned(age.sin()),
        Fitting::Spark | Fitting::Shard => shown.color(tint).turned(2.0 * age),
        Fitting::Guide => shown.color(tint),
        _ => shown,
    });
    labelled(&fitting.name(), shown)
}

fn sounds(art: &Art, room: &Showroom, campaigns: &Campaigns) -> Element {
    let play = |names: VecDeque<SoundName>| {
        Act::change(move |room: &mut Showroom| (room.sounds, room.began) = (names.clone(), None))
    };
    let each = art.sounds.iter().map(|(&name, takes)| {
        let label = verbatim(if takes.len() > 1 { format!("{} ×{}", name.word(), takes.len()) } else { name.word() });
        let key = button(format!("sound/{}", name.word()), label, play([name].into())).pad(2.0, 3.0).width(px(CELL.x));
        if room.sounds.front() == Some(&name) { key.edge(theme::INK, 2.0) } else { key }.enabled(!takes.is_empty())
    });
    let all = art.sounds.iter().filter(|(_, takes)| !takes.is_empty()).map(|(&name, _)| name).collect();
    let places: Vec<String> =
        ["menu_music".into(), "music".into()].into_iter().chain(worlds(campaigns).iter().map(world_key)).collect();
    let (place, count) = (verbatim(&places[room.place.min(places.len() - 1)]).at_most(20), places.len() as i32);
    let step = |way: i32| {
        Act::change(move |room: &mut Showroom| room.place = (room.place as i32 + way).rem_euclid(count) as usize)
    };
    column()
        .gap(6.0)
        .with(button("play-all", say!("showroom-play-all"), play(all)))
        .with(row().wrap().centred().gap(4.0).with_all(each))
        .with(section(say!("showroom-music")))
        .with(bare_stepper("place", say!("showroom-music"), place, step))
}
