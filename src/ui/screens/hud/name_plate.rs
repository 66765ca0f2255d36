//! The plate above each field of a match: who plays it and how they feel, their rounds, shot clock and target.

use bevy::prelude::*;

use super::HudKit;
use super::figures::{Figures, pips};
use crate::formats::settings::Action;
use crate::sim::origin::Origin;
use crate::sim::rules::{Rivalry, Side, Snapshot, Status, TICKS_PER_SECOND, VersusMatch};
use crate::sim::seats::{Hands, UNNAMED, name_at_place, shown_name};
use crate::text::{Phrase, say, verbatim};
use crate::ui::screens::characters::team_mark;
use crate::ui::widgets::{Element, caption, column, icon, keycap, panel, row, text, theme};
use crate::view::Mood;

// These are in interface units. Each height has room for one more line.
const TWO_LINES: f32 = 44.0;
const THREE_LINES: f32 = 70.0;
const NARROW: f32 = 150.0;
const CHARM: f32 = 24.0;
/// What a name and its rounds need.
const BESIDE_CHARMS: f32 = 125.0;
/// For the new row and the clock on one line.
const LEAST_FOR_BOTH: f32 = 220.0;
/// A narrower plate has no room for a name, or for the seconds on its clock.
const LEAST_FOR_WORDS: f32 = 110.0;

impl HudKit<'_, '_> {
    /// Who plays a board.
    pub fn name_of(&self, origin: &Origin, side: Side) -> Phrase {
        match origin.is_played_here(side) && origin.has_distant_rival() {
            true if origin.mode().is_networked || origin.players() > 2 => name_at_place(self.own_name.get(), side.0),
            true => shown_name(self.own_name.get()),
            false => origin.seats()[side.0].name(side.0),
        }
    }

    /// In a ring of its player's colour.
    pub fn portrait(&self, origin: &Origin, side: Side, mood: Mood, size: f32) -> Element {
        let (kit, ring) = (&self.kit, (size / 24.0).clamp(1.5, 3.0));
        let face = origin.seats()[side.0].face().map_or_else(
            || kit.keeper(mood.pose(), size - 2.0 * ring),
            |rival| kit.face(rival, mood, size - 2.0 * ring),
        );
        let jolt = if kit.settings.reduced_motion { 0.0 } else { kit.faces.jolt(side) };
        let frame = column().fill(theme::BUTTON).edge(theme::player_color(side.0), ring).rounded(0.22 * size);
        frame.with(face).scaled(1.0 + 0.25 * jolt)
    }

    pub(super) fn name_plate(&self, figures: Figures, snapshot: &Snapshot, side: Side) -> Option<Element> {
        let (layout, origin, board) = (&self.kit.layout, &figures.session.origin, figures.board);
        let (area, versus) = (layout.name_plate(layout.stages.get(side.0)?), snapshot.versus.as_ref()?);
        let (is_narrow, is_tall) = (area.width() < NARROW, area.height() >= THREE_LINES);
        let size = (area.height() - 6.0).min(0.3 * area.width());
        let is_standing = board.status != Status::Lost;
        let color = if is_standing { theme::player_color(side.0) } else { theme::INK_FAINT };

        let name = match self.name_of(origin, side) {
            // Cut short, it would lose the number that tells it from the others.
            name if area.width() < LEAST_FOR_WORDS || is_narrow && name == name_at_place(UNNAMED, side.0) => {
                verbatim(side.0 + 1)
            }
            name => name.at_most(if is_narrow { 8 } else { 16 }),
        };
        let name = text(name).strong().color(color);
        let name = name.size(if is_tall { 17.0 } else { 13.0 }).one_line();
        let wins = versus.players[side.0].wins;
        let rounds =
            pips(wins.into(), VersusMatch::ROUNDS_TO_WIN.into(), theme::BRASS, if is_narrow { 6.0 } else { 11.0 });
        let charms = board
            .board
            .charms
            .iter()
            .take(((area.width() - size - BESIDE_CHARMS) / CHARM) as usize)
            .map(|charm| self.kit.charm(charm, if is_tall { CHARM } else { 19.0 }, Color::WHITE));
        let first = row()
            .gap(3.0)
            .with_all(versus.teams.get(side.0).copied().map(team_mark))
            .with(row().grow().clipped().with(name))
            .with_all(charms)
            .with(rounds.read_as(say!("plate-rounds", count = wins)));

        let target = snapshot.target_of(side).filter(|_| is_standing && snapshot.boards.len() > 2);
        let has_words = !is_narrow && area.height() >= TWO_LINES;
        let target = target.map(|target| self.target(origin, side, target, has_words));
        let new_row = figures
            .pressure()
            .filter(|_| is_standing && has_words && (is_tall || target.is_none() && area.width() >= LEAST_FOR_BOTH));
        let new_row = new_row.map(|(what, left, _)| {
            let words = caption(say!("plate-pressure", label = what, shots = left)).size(12.0).one_line();
            if left <= 2 { words.color(theme::WARNING) } else { words }
        });
        let has_sentence = area.width() >= if is_tall { NARROW } else { 2.0 * NARROW };
        let clock = shot_clock(board.rivalry?, is_standing, (area.width() >= LEAST_FOR_WORDS).then_some(has_sentence));
        let lines = column().grow().gap(if is_tall { 2.0 } else { 0.0 }).with(first);
        let lines = match has_words {
            true if is_tall => lines
                .with(row().wrap().style(|node| node.column_gap = px(10)).with_all(target).with_all(new_row))
                .with(clock),
            true => lines.with(row().gap(8.0).with_all(target).with_all(new_row).with(clock.grow())),
            false => lines.with(row().gap(3.0).height(px(10)).with(clock.grow()).with_all(target)),
        };

        let portrait = self.portrait(origin, side, self.kit.faces.mood(side, board, versus), size);
        let gap = if is_narrow { 3.0 } else { 8.0 };
        let plate = panel().at(area).rounded(8.0).edge(color, 1.0).pad(gap - 1.0, 0.0).centred();
        Some(plate.with(row().width(percent(100)).gap(gap).with(portrait).with(lines)))
    }

    /// A sight in the target's colour, with their name and the key that changes it where there is room.
    fn target(&self, origin: &Origin, side: Side, target: Side, has_words: bool) -> Element {
        let (color, name) = (theme::player_color(target.0), self.name_of(origin, target).at_most(12));
        let size = if has_words { 14.0 } else { 10.0 };
        let sight = column().width(px(size)).height(px(size)).centred().rounded(size).edge(color, 2.0);
        let sight = sight.with(icon(&self.kit.ui.dot, 0.35 * size).color(color));
        let words = has_words.then(|| text(&name).size(13.0).strong().color(color).one_line());
        let prompts = &self.kit.prompts;
        // With the mouse, a click on a board says it better.
        let hands = origin.seats()[side.0].hands().filter(|&hands| has_words && prompts.in_use(hands) != Hands::Mouse);
        let key = hands.and_then(|hands| keycap(prompts.of_seat(hands, Action::Target)));
        let key = key.map(|key| key.pad(3.0, 0.0).first_child(|label| label.size(10.0)));
        row().gap(4.0).with(sight).with_all(words).with_all(key).read_as(say!("plate-target", name = name))
    }
}

/// `label` is whether it is a sentence, if there is room for one at all.
fn shot_clock(rivalry: Rivalry, is_standing: bool, label: Option<bool>) -> Element {
    // In whole steps, so that the bar does not lay the interface out again in every frame.
    let left = (u32::from(is_standing) * rivalry.ticks_left * 40).div_ceil(Rivalry::SHOT_TICKS) as f32 / 40.0;
    let color = if left < 0.3 { theme::WARNING } else { theme::BRASS_DIM };
    let bar = column().height(percent(100)).width(percent(100.0 * left)).rounded(2.0).fill(color);
    let seconds = rivalry.ticks_left.div_ceil(TICKS_PER_SECOND);
    let label = label.filter(|_| is_standing).map(|is_sentence| match is_sentence {
        true => caption(say!("plate-fires-in", seconds = seconds)).size(12.0).one_line(),
        false => caption(say!("plate-seconds", seconds = seconds)).size(10.0).one_line(),
    });
    row().gap(4.0).with_all(label).with(row().grow().height(px(4)).rounded(2.0).fill(theme::BUTTON).with(bar)).unread()
}
