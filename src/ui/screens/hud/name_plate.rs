//! The strip above each field of a match: who plays it, their rounds, their shot clock and the orbs on their way.

use bevy::prelude::*;

use super::HudKit;
use super::figures::{Figures, pips};
use crate::sim::origin::Origin;
use crate::sim::rules::{Rivalry, Side, VersusMatch};
use crate::sim::text::{Phrase, say, verbatim};
use crate::ui::widgets::{Element, caption, column, panel, row, text, theme};

impl HudKit<'_, '_> {
    /// Who plays a board.
    pub fn name_of(&self, origin: &Origin, side: Side) -> Phrase {
        match *origin {
            _ if side == origin.local_side() => verbatim(self.own_name.get()),
            _ if let Some(rival) = origin.seats()[side.0].rival() => rival.name(),
            _ if let crate::sim::seats::Holder::Distant(name) = &origin.seats()[side.0].holder => verbatim(name),
            _ => say!("plate-player", number = side.0 + 1),
        }
    }
}

pub fn name_plate(figures: Figures, side: Side, name: Phrase, wins: u8) -> Option<Element> {
    let layout = &figures.kit.layout;
    let (area, rivalry) = (layout.name_plate(layout.stages.get(side.0)?), figures.board.rivalry?);
    let roomy = area.width() > 250.0;
    let name = text(name.at_most(24)).strong().size(14.0).one_line();
    let first = row()
        .gap(6.0)
        .with(pips(wins.into(), VersusMatch::ROUNDS_TO_WIN.into(), theme::BRASS, 10.0))
        .with(row().grow().clipped().with(name));
    let new_row = figures
        .pressure()
        .filter(|_| roomy)
        .map(|(what, left, _)| caption(say!("plate-pressure", label = what, shots = left)).size(12.0).one_line());
    let incoming = (rivalry.incoming > 0).then(|| {
        text(say!("plate-incoming", count = rivalry.incoming)).strong().size(12.0).color(theme::WARNING).one_line()
    });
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
