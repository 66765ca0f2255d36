//! The rules in four pictures, and the player's own controls.

use bevy::prelude::*;

use crate::runtime::navigation::{Navigate, Screen};
use crate::runtime::settings::Action;
use crate::sim::level::OrbColor::{self, Blue, Green, Red, Yellow};
use crate::ui::widgets::{AddPage, Element, Kit, SheetSize, caption, column, keycap, row, section, text, theme};

const ORB: f32 = 26.0;

const SIZE: SheetSize = SheetSize { width: 500.0, height: 490.0 };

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
            "Clear every orb to win. If one rests below the red line, the level is lost.",
        ),
        (
            kit.stars(3, 24.0),
            "Make par",
            "Win in par for three stars. There is no clock, and closing the window loses nothing.",
        ),
    ];
    let lessons = lessons.map(|(picture, title, words)| {
        row()
            .gap(10.0)
            .with(column().width(px(82)).centred().with(picture))
            .with(column().grow().with(text(title).strong()).with(caption(words)))
    });
    let actions =
        [Action::FineAim, Action::Fire, Action::Swap, Action::Undo, Action::Hint, Action::Pause, Action::FullScreen];
    let keys = [(kit.prompts.of_aiming(), "Aim")]
        .into_iter()
        .chain(actions.map(|action| (kit.prompts.of(action), action.label())));
    let keys = keys.filter_map(|(key, does)| {
        Some(row().width(px(132)).gap(6.0).with(keycap(key)?).with(caption(does).color(theme::INK).one_line()))
    });
    let body =
        column().gap(10.0).with_all(lessons).with(section("Controls")).with(row().wrap().gap(5.0).with_all(keys));
    kit.sheet("How to play", SIZE, body, None)
}
