//! What the main menu has no door for.

use bevy::prelude::*;

use crate::gameplay::actions::GameAction;
use crate::runtime::act::Act;
use crate::runtime::frame::Frame;
use crate::runtime::lifecycle::QuitAsked;
use crate::runtime::navigation::{Navigate, Screen};
use crate::text::{Phrase, say};
use crate::ui::widgets::button;
use crate::ui::widgets::{AddPage, Element, Kit, PageSize, Role, row, text, tile};
use crate::view::Paintings;

const GAP: f32 = 8.0;

pub fn plugin(app: &mut App) {
    app.add_page(Screen::More, describe)
        .on_back(Screen::More, Navigate::Back)
        .add_systems(Update, want_pictures.in_set(Frame::Follow).run_if(in_state(Screen::More)));
}

/// Each key also names a picture under `ui/menu/`.
fn entries() -> [(&'static str, Phrase, Act); 8] {
    let opens = |screen| Navigate::Open(screen).into();
    [
        ("levels", say!("menu-classic"), opens(Screen::Levels)),
        ("endless", say!("menu-endless"), GameAction::Endless.into()),
        ("logbook", say!("menu-logbook"), opens(Screen::Saves)),
        ("how-to-play", say!("menu-how-to-play"), opens(Screen::HowToPlay)),
        ("editor", say!("menu-editor"), opens(Screen::Editor)),
        ("skins", say!("menu-skins"), opens(Screen::Skins)),
        ("mods", say!("mods-title"), opens(Screen::Mods)),
        ("settings", say!("menu-settings"), opens(Screen::Settings)),
    ]
}

fn want_pictures(mut paintings: ResMut<Paintings>) {
    for (key, ..) in entries() {
        paintings.want(&format!("menu/{key}"));
    }
}

fn describe(kit: Kit) -> Element {
    let widest = PageSize { width: 680.0, height: 0.0 };
    let room = kit.page_room(widest);
    let abreast = if room < 480.0 { 2.0 } else { 4.0 };
    let (width, rows) = (((room + GAP) / abreast - GAP).floor(), 8.0 / abreast);
    let height = ((kit.layout.units().y - 150.0) / rows - GAP).clamp(52.0, 132.0).floor();
    let tiles = entries().map(|(key, label, act)| {
        let picture = kit.painting(&format!("menu/{key}"), Vec2::splat((height - 32.0).min(88.0)));
        let frame = tile().width(px(width)).height(px(height)).centred().gap(2.0).pad(2.0, 0.0);
        let frame = frame.style(|node| node.flex_direction = FlexDirection::Column);
        frame.with(picture).with(text(&label).strong().size(15.0).one_line()).control(key, Role::Button, label, act)
    });
    let size = PageSize { height: rows * (height + GAP) + 122.0, ..widest };
    kit.page(
        say!("menu-more"),
        size,
        row().wrap().centred().gap(GAP).with_all(tiles),
        [button("quit", say!("quit"), QuitAsked)],
    )
}
