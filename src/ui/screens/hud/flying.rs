//! What passes over both the field and the panels: rising scores, a shot's feats, and freed stars on their way to their counter.

use bevy::prelude::*;

use super::HudKit;
use super::figures::STAR_COUNTER;
use crate::sim::geometry::Field;
use crate::sim::rules::BoardSnapshot;
use crate::text::say;
use crate::ui::widgets::theme::{self, Face};
use crate::ui::widgets::{Element, column, icon, row, text};
use crate::view::ease_out;

// These are in interface units.
const ARRIVING_STAR: f32 = 22.0;
const SMALL_FIELD: f32 = 430.0;

impl HudKit<'_, '_> {
    pub(super) fn score_labels(&self) -> Element {
        let layout = &self.kit.layout;
        let labels = self.effects.labels.iter().filter_map(|label| {
            let stage = layout.stages.get(label.side.0)?;
            let centre = stage.to_window(label.position()) / layout.ui_scale;
            let (size, color) = if label.big { (26.0, theme::BRASS) } else { (20.0, theme::INK) };
            let size = if layout.in_units(stage.area).height() < SMALL_FIELD { size - 8.0 } else { size };
            let words = text(&label.text).face(Face::Display).size(size).color(color.with_alpha(label.alpha()));
            let area = Rect::from_center_size(centre, Vec2::new(200.0, 40.0));
            Some(row().at(area).centred().with(words.shadowed().one_line()))
        });
        column().overlay().with_all(labels).unread()
    }

    /// Low on the field, where orbs seldom are, and on the side that the cannon points away from.
    pub(super) fn combo(&self, board: &BoardSnapshot) -> Element {
        let (layout, calm) = (&self.kit.layout, self.kit.settings.reduced_motion);
        let (Some(stage), Some(combo)) = (layout.stages.first(), &self.effects.combo) else { return column() };
        let (area, alpha) = (layout.in_units(stage.area), combo.presence());
        let (side, size, large) = if area.height() < SMALL_FIELD { (20.0, 12.0, 26.0) } else { (32.0, 17.0, 44.0) };
        let swell = |hold: f32| if calm { 1.0 } else { 1.35 - 0.35 * hold };
        let feats = combo.feats().map(|(feat, hold)| {
            let name = text(feat.name()).strong().size(size).color(theme::INK.with_alpha(alpha));
            let times = text(say!("win-times", count = feat.multiplier())).face(Face::Display).size(size + 3.0);
            (row().gap(5.0).with(icon(&self.kit.ui.feat(feat), side).color(Color::WHITE.with_alpha(alpha))))
                .with_all([name, times.color(theme::BRASS.with_alpha(alpha))].map(|it| it.shadowed().one_line()))
                .scaled(swell(hold))
        });
        let score = text(say!("hud-points-gained", points = combo.score())).face(Face::Display).size(large);
        let score = score.color(theme::BRASS.with_alpha(alpha)).shadowed().one_line();
        let score = row().with(score).scaled(swell(combo.feats().last().map_or(1.0, |(_, hold)| hold)));
        let aims_left = board.controller_of(board.cannons()[0]).angle().degrees() < 0.0;
        // It stands clear of the keeper, and of a rival.
        let foot = if board.trickery.is_some() { 0.2 } else { 0.16 };
        let corner = |node: &mut Node| {
            node.justify_content = JustifyContent::End;
            node.align_items = if aims_left { AlignItems::End } else { AlignItems::Start };
            node.padding = UiRect::new(px(10), px(10), px(0), px(foot * area.height()));
        };
        column().at(area).unmirrored().style(corner).with_all(feats).with(score).unread()
    }

    /// Each swells where it was freed, and then darts off.
    pub(super) fn flying_stars(&self, field: Field) -> Element {
        let (layout, ui) = (&self.kit.layout, &self.kit.ui);
        let counter = self.place_of(STAR_COUNTER);
        let stars = self.effects.stars.iter().filter_map(|star| {
            let (stage, progress) = (layout.stages.get(star.side.0)?, star.progress()?);
            let (from, to) = (stage.to_window(star.from) / layout.ui_scale, counter?);
            let (swollen, way) = (ease_out(3.0 * progress), progress.powi(3));
            let side = (stage.diameter(field) / layout.ui_scale * (0.7 + 0.7 * swollen)).lerp(ARRIVING_STAR, way);
            let area = Rect::from_center_size(from.lerp(to, way), Vec2::splat(side));
            let glow = icon(&ui.glow, side).overlay().color(theme::BRASS.with_alpha(0.7)).scaled(2.2);
            Some(column().at(area).with(glow).with(icon(&ui.star, side).turned(way * std::f32::consts::TAU)))
        });
        column().overlay().with_all(stars)
    }
}
