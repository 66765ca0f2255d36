//! The strip above each field of a duel: who plays it, their rounds, their shot clock and the orbs on their way.

use bevy::prelude::*;

use super::figures::{Figures, pips};
use crate::game::{Origin, Rivals, Session};
use crate::rules::{BoardSnapshot, Duel, Rivalry, Side};
use crate::settings::player_name;
use crate::text::excerpt;
use crate::versus::Opponent;
use crate::view::Layout;
use crate::widgets::{Element, caption, column, panel, row, text, theme};

pub fn side_name(world: &World, origin: &Origin, side: usize) -> String {
    match *origin {
        Origin::Versus(Rivals::Computer(strength)) if side == 1 => format!("{strength:?}"),
        Origin::Network { local } if local != Side(side) => {
            world.get_resource::<Opponent>().map_or("Rival", |rival| &rival.name).into()
        }
        Origin::Versus(_) if side == 1 => "Player 2".into(),
        _ => player_name(world).into(),
    }
}

pub fn name_plate(
    world: &World,
    session: &Session,
    duel: &Duel,
    board: &BoardSnapshot,
    side: usize,
) -> Option<Element> {
    let layout = world.resource::<Layout>();
    let (area, rivalry) = (layout.name_plate(layout.stages.get(side)?), board.rivalry?);
    let figures = Figures { world, session, board };
    let roomy = area.width() > 250.0;
    let name = text(excerpt(&side_name(world, &session.origin, side), 24)).strong().size(14.0).one_line();
    let first = row()
        .gap(6.0)
        .with(pips(duel.wins[side].into(), Duel::ROUNDS_TO_WIN.into(), theme::BRASS, 10.0))
        .with(row().grow().clipped().with(name));
    let new_row = figures
        .pressure()
        .filter(|_| roomy)
        .map(|(what, left, _)| caption(format!("{what} {left}")).size(12.0).one_line());
    let incoming = (rivalry.incoming > 0)
        .then(|| text(format!("+{} coming", rivalry.incoming)).strong().size(12.0).color(theme::WARNING).one_line());
    // In whole steps, so that the bar does not lay the interface out again in every frame.
    let time_left = (rivalry.ticks_left * 40).div_ceil(Rivalry::SHOT_TICKS) as f32 / 40.0;
    let clock = column().height(percent(100)).width(percent(100.0 * time_left)).rounded(2.0).fill(if time_left < 0.3 {
        theme::WARNING
    } else {
        theme::BRASS_DIM
    });
    let second = row()
        .gap(6.0)
        .height(px(15))
        .with(row().grow().height(px(4)).rounded(2.0).fill(theme::BUTTON).with(clock))
        .with_all(incoming);
    Some(
        panel()
            .at(area)
            .rounded(8.0)
            .pad(8.0, 2.0)
            .gap(0.0)
            .with(first.with_all(new_row).with(figures.lamp(20.0)))
            .with(second),
    )
}
