//! The panels that tell of one board: its level, score, shots and next colour.

use bevy::prelude::*;

use crate::formats::store::profile::Profile;
use crate::sim::expedition::sky_of;
use crate::sim::game::Session;
use crate::sim::geometry::Cannon;
use crate::sim::level::stage_after;
use crate::sim::rules::{BoardMode, BoardSnapshot, Goal, Pressure, Status};
use crate::text::{Phrase, say};
use crate::ui::screens::honours::best_in_words;
use crate::ui::widgets::theme::{self, Face};
use crate::ui::widgets::{Element, Kit, Landmark, caption, column, heading, icon, panel, row, space, text};
use crate::view::cannon_color;

#[derive(Clone, Copy)]
pub struct Figures<'a, 'w> {
    pub kit: &'a Kit<'w>,
    pub profile: &'a Profile,
    pub session: &'a Session,
    pub board: &'a BoardSnapshot,
    /// They are not counted until they arrive.
    pub stars_in_flight: usize,
}

pub const STAR_COUNTER: Landmark = Landmark("stars");

/// So few shots left are shown as a warning.
const FEW_SHOTS: u32 = 2;

pub fn tag(words: Phrase) -> Element {
    caption(words.in_capitals()).size(11.5).strong().one_line()
}

pub fn pips(lit: u32, all: u32, color: Color, side: f32) -> Element {
    let pip = |index| {
        column().width(px(side)).height(px(side)).rounded(side).fill(if index < lit { color } else { theme::EDGE })
    };
    row().gap(3.0).with_all((0..all).map(pip))
}

impl Figures<'_, '_> {
    pub fn level(&self) -> Element {
        let (level, place) = (&self.session.level, self.session.place());
        let name = heading(self.session.name().at_most(48)).size(if level.name.len() > 12 { 17.0 } else { 21.0 });
        let rated = self.board.mode != BoardMode::Endless && sky_of(level).is_none();
        let reward = self.session.run.as_ref().map(|run| {
            column().with(tag(say!("run-reward")).size(10.5)).with(caption(run.stage().0.reward()).color(theme::INK))
        });
        let shots_to_win =
            self.board.tally.shots + u32::from(self.board.status == Status::Playing && self.board.is_at_rest());
        let moons = if self.board.status == Status::Lost { 0 } else { level.moons(shots_to_win) };
        let crown = self.session.origin.record().map(|record| {
            let alpha = if shots_to_win <= record && moons > 0 && !self.session.assists.any() { 1.0 } else { 0.25 };
            let crown = icon(&self.kit.ui.crown, 20.0).color(Color::WHITE.with_alpha(alpha));
            row().gap(3.0).with(crown).with(caption(record).one_line()).read_as(say!("crown-in", count = record))
        });
        let par = caption(say!("hud-par", par = level.par())).one_line();
        let par = row().gap(6.0).with(self.kit.moons(moons, 17.0)).with(par).with(space()).with_all(crown);
        panel()
            .gap(4.0)
            .with_all(place.map(tag))
            .with(name)
            .with_all(rated.then_some(par))
            .with_all(reward)
            .with_all(self.next_stage())
    }

    /// A match has no feats, and so only the board's points.
    fn points(&self) -> u64 {
        if self.session.origin.is_match() { self.board.tally.score } else { self.session.score() }
    }

    pub fn score(&self) -> Element {
        let best = self.profile.best(&self.session.origin, &self.session.level).map(best_in_words);
        let remark = self.session.assists.any().then(|| say!("hud-with-help")).or(best);
        let remarks = self.score_to_beat().into_iter().chain(remark);
        let score = text(self.points()).face(Face::Display).size(30.0).one_line();
        panel().gap(2.0).with(tag(say!("hud-score"))).with(score).with_all(remarks.map(caption))
    }

    /// The words for the next push from above, the shots until it, and the shots between two.
    pub fn pressure(&self) -> Option<(Phrase, u32, u32)> {
        let pressure = self.board.ceiling.pressure;
        let what =
            if matches!(pressure, Pressure::NewRows { .. }) { say!("hud-new-row-in") } else { say!("hud-ceiling-in") };
        Some((what, pressure.shots_left(self.board.shots_finished())?, pressure.every()?))
    }

    /// Shows a lone cannon's next colour, as a pad's light bar does, to a player who has asked for it.
    fn lamp(&self, side: f32) -> Option<Element> {
        (self.kit.settings.lamp && self.board.partner.is_none()).then(|| self.lamp_of(Cannon::Middle, side))
    }

    fn lamp_of(&self, cannon: Cannon, side: f32) -> Element {
        let (ui, tint) =
            (&self.kit.ui, self.board.queue_of(cannon).loaded.map_or(theme::EDGE, |piece| self.kit.art.tint(piece)));
        let bulb =
            column().width(px(side * 0.56)).height(px(side * 0.56)).rounded(side).fill(tint).edge(theme::BRASS, 1.5);
        column()
            .width(px(side))
            .height(px(side))
            .centred()
            .with(icon(&ui.glow, side).color(tint).overlay().scaled(1.5))
            .with(bulb)
    }

    /// Who holds one of a pair of cannons, in its colour, and what they have loaded.
    fn gunner(&self, cannon: Cannon) -> Option<Element> {
        let rival = self.session.origin.computer_at(cannon);
        let name = rival.map_or_else(|| say!("plate-player", number = cannon.index() + 1), |rival| rival.name());
        let loaded = caption(self.board.queue_of(cannon).loaded?.word()).size(12.0).one_line();
        let name = text(name).strong().size(14.0).color(cannon_color(cannon)?).one_line();
        Some(column().grow().centred().with(name).with(row().gap(2.0).with(self.lamp_of(cannon, 22.0)).with(loaded)))
    }

    /// The shots left where there is a limit, else the shots fired, with their name and colour.
    fn shot_count(&self) -> (Phrase, u32, Color) {
        match self.board.shots_left() {
            Some(left) => (
                say!("hud-shots-left"),
                left,
                if left <= FEW_SHOTS && self.board.status != Status::Won { theme::WARNING } else { theme::INK },
            ),
            None => (say!("hud-shots"), self.board.tally.shots, theme::INK),
        }
    }

    /// "1/3", where the goal is to free the stars.
    fn star_counter(&self, size: f32, face: Face) -> Option<Element> {
        let all = self.session.level.orbs.iter().filter(|orb| orb.piece.is_star()).count();
        let freed = all.saturating_sub(self.board.left_to_win() + self.stars_in_flight);
        let count = text(say!("hud-fraction", count = freed, all = all)).face(face).size(size).one_line();
        let counter = row().gap(4.0).with(icon(&self.kit.ui.star, size).landmark(STAR_COUNTER)).with(count);
        (self.board.board.goal == Goal::FreeStars).then_some(counter)
    }

    pub fn shots(&self) -> Element {
        let (name, shots, color) = self.shot_count();
        let count = column().with(tag(name)).with(text(shots).face(Face::Display).size(24.0).color(color));
        let stars = self
            .star_counter(24.0, Face::Display)
            .map(|counter| column().with(tag(say!("hud-stars-freed"))).with(counter));
        let lamp = self.lamp(30.0).map(|lamp| {
            let name = self.board.queue.loaded.map_or(say!("hud-no-orb"), |piece| piece.word());
            let lamp = column().centred().with(lamp).with(caption(name).size(12.0).one_line());
            lamp.style(|node| node.min_width = px(48))
        });
        let pressure = self.pressure().map(|(what, left, every)| {
            let color = if left <= 2 { theme::WARNING } else { theme::BRASS };
            let line = row()
                .gap(6.0)
                .with(tag(what))
                .with(text(say!("count-shots", count = left)).strong().size(14.0).color(color).one_line());
            column().gap(5.0).with(line).with_all((every <= 12).then(|| pips(left, every, color, 10.0)))
        });
        let is_coop = self.board.partner.is_some();
        let gunners =
            is_coop.then(|| row().unmirrored().with_all(Cannon::PAIR.into_iter().filter_map(|it| self.gunner(it))));
        let first = row().with(count).with(space()).with_all(lamp);
        panel().with(first).with_all(stars).with_all(pressure).with_all(gunners)
    }

    pub fn name_and_score(&self) -> Element {
        let name = text(self.score_to_beat().unwrap_or_else(|| self.session.name()).at_most(20))
            .size(12.5)
            .strong()
            .color(theme::BRASS)
            .one_line();
        column().with(name).with(text(self.points()).face(Face::Display).size(19.0).one_line())
    }

    pub fn shots_in_brief(&self) -> Element {
        let figure = |name: Phrase, value: Phrase, color| {
            column().centred().with(tag(name).size(10.5)).with(text(value).strong().color(color).one_line())
        };
        let shots = match self.board.mode {
            _ if let (Some(_), (_, left, color)) = (self.board.shots_left(), self.shot_count()) => {
                figure(say!("hud-left"), left.into(), color)
            }
            _ if let Some(left) = self.board.shots_to_next_stage() => {
                figure(say!("hud-stage-in", stage = stage_after(self.board.tally.shots) + 2), left.into(), theme::INK)
            }
            BoardMode::Endless => figure(say!("hud-shots"), self.board.tally.shots.into(), theme::INK),
            _ => figure(
                say!("hud-shots-and-par"),
                say!("hud-fraction", count = self.board.tally.shots, all = self.session.level.par()),
                theme::INK,
            ),
        };
        let pressure = self
            .pressure()
            .map(|(what, left, _)| figure(what, left.into(), if left <= 2 { theme::WARNING } else { theme::INK }));
        row()
            .gap(8.0)
            .style(|node| node.justify_content = JustifyContent::SpaceBetween)
            .with_all(self.star_counter(16.0, Face::Strong))
            .with(shots)
            .with_all(pressure)
            .with_all(self.lamp(24.0))
    }

    pub fn bar(&self) -> Element {
        let bar = panel()
            .rounded(8.0)
            .pad(10.0, 2.0)
            .style(|node| (node.flex_direction, node.align_items) = (FlexDirection::Row, AlignItems::Center));
        bar.with(self.name_and_score().grow().clipped()).with(self.shots_in_brief())
    }
}
