//! What passes over both the field and the panels: rising scores, and freed stars on their way to their counter.

use bevy::prelude::*;

use super::HudKit;
use super::figures::STAR_COUNTER;
use crate::sim::geometry::Field;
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
        column().overlay().with_all(labels)
    }

    /// Each swells where it was freed, and then darts off.
    pub(super) fn flying_stars(&self, field: Field) -> Element {
        let (layout, ui) = (&self.kit.layout, &self.kit.ui);
        let counter = self.landmarks.iter().find(|(landmark, _)| **landmark == STAR_COUNTER);
        let stars = self.effects.stars.iter().filter_map(|star| {
            let (stage, progress) = (layout.stages.get(star.side.0)?, star.progress()?);
            let from = stage.to_window(star.from) / layout.ui_scale;
            let to = counter?.1.translation / (layout.ui_scale * layout.pixel_ratio);
            let (swollen, way) = (ease_out(3.0 * progress), progress.powi(3));
            let side = (stage.diameter(field) / layout.ui_scale * (0.7 + 0.7 * swollen)).lerp(ARRIVING_STAR, way);
            let area = Rect::from_center_size(from.lerp(to, way), Vec2::splat(side));
            let glow = icon(&ui.glow, side).overlay().color(theme::BRASS.with_alpha(0.7)).scaled(2.2);
            Some(column().at(area).with(glow).with(icon(&ui.star, side).turned(way * std::f32::consts::TAU)))
        });
        column().overlay().with_all(stars)
    }
}
