//! Paints what is not part of the level: the selection, the frame that makes one, and a line or arc being drawn.

use bevy::math::DVec2;
use bevy::prelude::*;

use super::layout::measure;
use super::state::Editor;
use crate::runtime::layout::Stage;
use crate::ui::widgets::theme;
use crate::view::{Painter, layer};

/// In logical pixels.
const FRAME_WIDTH: f32 = 2.0;

pub fn paint_selection(editor: Res<Editor>, mut painter: Painter) {
    let (stage, diameter) = measure(&painter, editor.level().field);
    if let Some(corners) = editor.brush.frame() {
        paint_frame(&mut painter, stage, corners);
    }
    let Some(selection) = editor.selection() else { return };
    paint_frame(&mut painter, stage, selection.frame());
    for orb in &selection.group.orbs {
        painter.ring(stage.to_window(orb.at), diameter, theme::SILVER, layer::LOADED);
    }
    for end in selection.group.mirrors.iter().flat_map(|mirror| [mirror.from, mirror.to]) {
        painter.ring(stage.to_window(end), 0.6 * diameter, theme::SILVER, layer::LOADED);
    }
}

fn paint_frame(painter: &mut Painter, stage: Stage, corners: [DVec2; 2]) {
    let [from, to] = corners.map(|corner| stage.to_window(corner).clamp(stage.area.min, stage.area.max));
    let area @ Rect { min, max } = Rect::from_corners(from, to);
    painter.canvas.block(area, theme::SILVER.with_alpha(0.08), layer::LINES);
    for (from, to) in
        [(min, min.with_x(max.x)), (min, min.with_y(max.y)), (max, max.with_x(min.x)), (max, max.with_y(min.y))]
    {
        painter.canvas.block(Rect::from_corners(from, to).inflate(FRAME_WIDTH / 2.0), theme::SILVER, layer::LOADED);
    }
}

pub fn paint_figure(editor: Res<Editor>, mut painter: Painter) {
    let (stage, diameter) = measure(&painter, editor.level().field);
    for orb in editor.brush.preview(editor.level()) {
        painter.orb(orb.piece, stage.to_window(orb.at), diameter, layer::LOADED, 0.6, 0.0);
    }
}
