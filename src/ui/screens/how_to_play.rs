//! The rules in four pictures, the pieces, and the player's own controls.

use bevy::prelude::*;

use crate::formats::skin::Fitting;
use crate::runtime::navigation::{Navigate, Screen};
use crate::runtime::settings::Action;
use crate::sim::level::OrbColor::{self, Blue, Green, Red, Yellow};
use crate::sim::level::Piece;
use crate::sim::text::say;
use crate::ui::widgets::{AddPage, Element, Kit, SheetSize, caption, column, icon, keycap, row, section, text, theme};

const ORB: f32 = 26.0;

const SIZE: SheetSize = SheetSize { width: 500.0, height: 640.0 };

pub fn plugin(app: &mut App) {
    app.add_page(Screen::HowToPlay, describe).on_back(Screen::HowToPlay, Navigate::Back);
}

fn describe(kit: Kit) -> Element {
    let orb = |&color: &OrbColor| kit.orb(&kit.art.orbs, color, ORB);
    let cluster = |rows: [&[OrbColor]; 2]| {
        column().centred().with_all(rows.map(|colors| row().height(px(ORB * 0.87)).with_all(colors.iter().map(orb))))
    };
    let danger = column().width(px(70)).height(px(2)).fill(theme::WARNING).style(|node| node.margin.top = px(5));
    let lessons = [
        (
            cluster([&[Red, Red], &[Red]]),
            "Match three",
            "Fire an orb so that three of its colour touch, and they pop. Shots bounce off the walls.",
        ),
        (
            cluster([&[Yellow, Yellow, Yellow], &[Blue, Green]]),
            "Cut them loose",
            "Whatever hung from them falls, for far more points.",
        ),
        (
            cluster([&[Green, Blue], &[Red]]).with(danger),
            "Mind the line",
            "Free every star to win, or else clear every colour. If one rests below the red line, the level is lost.",
        ),
        (
            kit.stars(3, 24.0),
            "Make par",
            "Win in par for three stars. There is no clock, and closing the window loses nothing.",
        ),
    ];
    let entry = |(picture, title, words): (Element, &str, &str)| {
        row()
            .gap(10.0)
            .with(column().width(px(82)).centred().with(picture))
            .with(column().grow().with(text(title).strong()).with(caption(words)))
    };
    let piece = |piece: Piece| kit.piece(piece, 34.0);
    let mirror = icon(&kit.art.picture(Fitting::Mirror).image, 56.0).height(px(14)).turned(-0.5);
    let pieces = [
        (piece(Piece::Star(Red)), "Star", "Pop it, blast it or drop it to set it free."),
        (piece(Piece::Stone), "Stone", "It never matches, but it can fall or be blasted."),
        (piece(Piece::Prism), "Prism", "It counts as the colour of any match that reaches it."),
        (piece(Piece::Nova), "Nova", "Hit it, or pop an orb beside it, and it blasts all within two orbs."),
        (piece(Piece::Pin), "Pin", "It holds orbs as the ceiling does."),
        (piece(Piece::Wheel), "Wheel", "It turns its cluster after each shot, the way that its arrows point."),
        (
            piece(Piece::Pivot),
            "Pivot",
            "Its cluster swings until it hangs in balance. A swing into its own colour pops.",
        ),
        (mirror, "Mirror", "Shots glance off it. One that comes back down is spent."),
    ];
    let actions = [
        Action::FineAim,
        Action::Fire,
        Action::Swap,
        Action::Undo,
        Action::Hint,
        Action::Retry,
        Action::Pause,
        Action::FullScreen,
    ];
    let keys = [(kit.prompts.of_aiming(), say!("action-aim"))]
        .into_iter()
        .chain(actions.map(|action| (kit.prompts.of(action), action.label())));
    let keys = keys.filter_map(|(key, does)| {
        Some(row().width(px(132)).gap(6.0).with(keycap(key)?).with(caption(does).color(theme::INK).one_line()))
    });
    let body = column()
        .gap(10.0)
        .with_all(lessons.map(entry))
        .with(section("Controls"))
        .with(row().wrap().gap(5.0).with_all(keys));
    let body = body.with(section("Pieces")).with_all(pieces.map(entry));
    kit.sheet("How to play", SIZE, body, None)
}
