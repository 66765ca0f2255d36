//! Shares the window between the field and the controls.

use bevy::prelude::*;

use crate::runtime::layout::{Layout, Stage};
use crate::sim::geometry::Field;
use crate::view::Painter;

// These are in interface units.
const PANEL_WIDTH: f32 = 300.0;
const PANEL_HEIGHT: f32 = 640.0;
const WIDEST_BAR: f32 = 560.0;
/// The heights of the bars above and below the field, in a short window and in a tall one.
const TIGHT_BARS: [f32; 2] = [44.0, 189.0];
const ROOMY_BARS: [f32; 2] = [62.0, 314.0];

/// Where the controls go, in interface units.
pub enum Panels {
    Side(Rect),
    Bars { top: Rect, bottom: Rect, roomy: bool },
}

/// The side panel takes no notice of the field, so that it stays under the pointer while the field is resized.
pub fn arrange(layout: &Layout, field: Field) -> (Stage, Panels) {
    let margin = (layout.units().min_element() / 60.0).max(3.0);
    let room = Rect::from_corners(Vec2::ZERO, layout.units()).inflate(-margin);
    let fit = |area: Rect| {
        Stage::fit(Rect { min: area.min * layout.ui_scale, max: area.max * layout.ui_scale }, field, layout.pixel_ratio)
    };
    let beside = (room.width() - PANEL_WIDTH - margin).min(1.15 * room.height());
    if beside > room.width().min(room.height() - TIGHT_BARS[0] - TIGHT_BARS[1] - 2.0 * margin) {
        let left = room.center().x - (beside + margin + PANEL_WIDTH) / 2.0;
        let middle = Vec2::new(left + beside + margin + PANEL_WIDTH / 2.0, room.center().y);
        let panel = Rect::from_center_size(middle, Vec2::new(PANEL_WIDTH, room.height().min(PANEL_HEIGHT)));
        return (fit(Rect::new(left, room.min.y, left + beside, room.max.y)), Panels::Side(panel));
    }
    let roomy = room.height() - ROOMY_BARS[0] - ROOMY_BARS[1] > 0.85 * room.width();
    let [above, below] = if roomy { ROOMY_BARS } else { TIGHT_BARS };
    let top = room.min.y + above + margin;
    let stage = fit(Rect::new(room.min.x, top, room.max.x, (room.max.y - below - margin).max(top)));
    let (taken, half) = (layout.in_units(stage.outside()), room.width().min(WIDEST_BAR) / 2.0);
    let bar = |from: f32, height: f32| Rect::new(room.center().x - half, from, room.center().x + half, from + height);
    (
        stage,
        Panels::Bars { top: bar(taken.min.y - margin - above, above), bottom: bar(taken.max.y + margin, below), roomy },
    )
}

pub fn measure(painter: &Painter, field: Field) -> (Stage, f32) {
    let stage = arrange(&painter.layout, field).0;
    (stage, stage.diameter(field))
}
