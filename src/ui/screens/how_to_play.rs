//! The rules in four pictures, the pieces, and the player's own controls.

use bevy::prelude::*;

use crate::formats::settings::Action;
use crate::formats::skin::Fitting;
use crate::formats::store::profile::Thing;
use crate::runtime::navigation::{Navigate, Screen};
use crate::sim::piece::OrbColor::{self, Blue, Green, Red, Yellow};
use crate::sim::piece::Piece;
use crate::sim::scorecard::Feat;
use crate::text::{Phrase, say};
use crate::ui::widgets::{AddPage, Element, Kit, PageSize, caption, column, icon, keycap, row, section, text, theme};

const ORB: f32 = 26.0;

const SIZE: PageSize = PageSize { width: 500.0, height: 640.0 };

pub fn plugin(app: &mut App) {
    app.add_page(Screen::HowToPlay, describe).on_back(Screen::HowToPlay, Navigate::Back);
}

fn entry((picture, title, words): (Element, Phrase, Phrase)) -> Element {
    row()
        .gap(10.0)
        .with(column().width(px(82)).centred().with(picture))
        .with(column().grow().with(text(title).strong()).with(caption(words)))
}

pub fn lesson(kit: &Kit, thing: &Thing) -> Option<Element> {
    Some(entry(match thing {
        &Thing::Piece(piece) => (kit.piece(piece, 34.0), piece.word().titled(), piece.lesson()?),
        Thing::Mirror => {
            let mirror = icon(&kit.art.picture(Fitting::Mirror).image, 56.0).height(px(28)).turned(-0.5);
            (mirror, say!("piece-mirror").titled(), say!("lesson-mirror"))
        }
        Thing::Charm(charm) => (kit.charm(charm, 52.0, Color::WHITE), charm.shown_name(), charm.explanation()),
    }))
}

fn describe(kit: Kit) -> Element {
    let orb = |&color: &OrbColor| kit.orb(&kit.art.orbs, color, ORB);
    let cluster = |rows: [&[OrbColor]; 2]| {
        column()
            .unmirrored()
            .centred()
            .with_all(rows.map(|colors| row().height(px(ORB * 0.87)).with_all(colors.iter().map(orb))))
    };
    let danger = column().width(px(70)).height(px(2)).fill(theme::WARNING).style(|node| node.margin.top = px(5));
    let lessons = [
        (cluster([&[Red, Red], &[Red]]), say!("lesson-match-three"), say!("lesson-match-three-text")),
        (
            cluster([&[Yellow, Yellow, Yellow], &[Blue, Green]]),
            say!("lesson-cut-them-loose"),
            say!("lesson-cut-them-loose-text"),
        ),
        (
            cluster([&[Green, Blue], &[Red]]).with(danger),
            say!("lesson-mind-the-line"),
            say!("lesson-mind-the-line-text"),
        ),
        (kit.moons(3, 24.0), say!("lesson-make-par"), say!("lesson-moons-text")),
        (icon(&kit.ui.feat(Feat::Swing), 44.0), say!("lesson-feats"), say!("lesson-feats-text")),
    ];
    let pieces = [Piece::Star(Red)].into_iter().chain(Piece::COLORLESS).map(Thing::Piece).chain([Thing::Mirror]);
    let actions = [
        Action::FineAim,
        Action::Fire,
        Action::Swap,
        Action::Undo,
        Action::Hint,
        Action::Retry,
        Action::Charms,
        Action::PreviousShot,
        Action::NextShot,
        Action::Pause,
        Action::FullScreen,
    ];
    let keys = [(kit.prompts.of_aiming(), say!("action-aim"))]
        .into_iter()
        .chain(actions.map(|action| (kit.prompts.of(action), action.label())));
    let keys = keys.filter_map(|(key, does)| {
        Some(
            row()
                .style(|node| node.min_width = px(132))
                .gap(6.0)
                .with(keycap(key)?)
                .with(caption(does).color(theme::INK).one_line()),
        )
    });
    let body = column()
        .gap(10.0)
        .with_all(lessons.map(entry))
        .with(section(say!("controls-title")))
        .with(row().wrap().gap(5.0).with_all(keys));
    let body = body.with(section(say!("lesson-pieces"))).with_all(pieces.filter_map(|thing| lesson(&kit, &thing)));
    kit.page(say!("menu-how-to-play"), SIZE, body, None)
}
