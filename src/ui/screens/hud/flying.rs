//! What passes over both the field and the panels: rising scores, feats, and freed stars on their way to their counter.

use bevy::prelude::*;

use super::HudKit;
use super::figures::STAR_COUNTER;
use crate::sim::geometry::Field;
use crate::text::say;
use crate::ui::widgets::theme::{self, Face};
use crate::ui::widgets::{Element, column, icon, row, text};
use crate::view::ease_out;

/// In interface units.
const ARRIVING_STAR: f32 = 22.0;

impl HudKit<'_, '_> {
    pub(super) fn score_labels(&self) -> Element {
        let layout = &self.kit.layout;
        let labels = self.effects.labels.iter().filter_map(|label| {
            let centre = layout.stages.get(label.side.0)?.to_window(label.position()) / layout.ui_scale;
            let (size, color) = if label.big { (28.0, theme::BRASS) } else { (20.0, theme::INK) };
            let words = text(&label.text).face(Face::Display).size(size).color(color.with_alpha(label.alpha()));
            let area = Rect::from_center_size(centre, Vec2::new(200.0, 40.0));
            Some(row().at(area).centred().with(words.shadowed().one_line()))
        });
        column().overlay().with_all(labels).unread()
    }

    /// Low on the field, where orbs seldom are.
    pub(super) fn ribbons(&self) -> Element {
        let (layout, calm) = (&self.kit.layout, self.kit.settings.reduced_motion);
        let Some(stage) = layout.stages.first() else { return column() };
        let ribbons = self.effects.ribbons.iter().rev().take(3).map(|ribbon| {
            let (alpha, medal) = (ribbon.presence(), icon(&self.kit.ui.feat(ribbon.feat), 34.0));
            let name = text(ribbon.feat.name()).face(Face::Display).size(17.0).color(theme::BRASS.with_alpha(alpha));
            let points = text(say!("hud-points-gained", points = ribbon.feat.points()))
                .strong()
                .color(theme::INK.with_alpha(alpha));
            let line = row()
                .gap(6.0)
                .with(medal.color(Color::WHITE.with_alpha(alpha)))
                .with_all([name, points].map(|it| it.shadowed().one_line()));
            line.scaled(if calm { 1.0 } else { 0.7 + 0.3 * ease_out(alpha) })
        });
        let area = layout.in_units(stage.area);
        let corner = |node: &mut Node| {
            (node.flex_direction, node.align_items) = (FlexDirection::ColumnReverse, AlignItems::Start);
            node.padding = UiRect::new(px(8), px(0), px(0), px(0.1 * area.height()));
        };
        column().at(area).gap(2.0).style(corner).with_all(ribbons).unread()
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
