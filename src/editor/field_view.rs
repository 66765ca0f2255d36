//! Paints the field: its orbs and mirrors, their faults, and the cursor.

use bevy::math::DVec2;
use bevy::prelude::*;

use super::brush::Tool;
use super::layout::{Panels, arrange, measure};
use super::mirrors::{mirror_at, shown};
use super::review::{Review, fault_color};
use super::shaping::{Placement, mirror_axis, orb_at, shown_at};
use super::sketch_view::{paint_figure, paint_selection};
use super::state::{Editor, View};
use crate::formats::skin::Fitting;
use crate::input::{Device, Pointer};
use crate::runtime::frame::Frame;
use crate::runtime::layout::Layout;
use crate::runtime::navigation::Screen;
use crate::sim::level::Fault;
use crate::ui::widgets::{Dialog, NoticeArea, theme};
use crate::view::{Painter, layer};

/// More cells than this would be too small to see, and slow to mark.
const MOST_CELLS_MARKED: f64 = 3000.0;

pub fn plugin(app: &mut App) {
    let painting = (
        paint_field,
        paint_mirrors,
        paint_orbs,
        paint_selection,
        paint_figure,
        paint_cursor.run_if(not(resource_exists::<Dialog>)),
    )
        .chain();
    app.add_systems(
        Update,
        (set_stage.in_set(Frame::Stage), painting.in_set(Frame::Paint)).run_if(in_state(Screen::Editor)),
    );
}

fn set_stage(editor: Res<Editor>, mut layout: ResMut<Layout>, mut notices: ResMut<NoticeArea>) {
    let (stage, panels) = arrange(&layout, editor.level().field);
    let (Panels::Side(controls) | Panels::Bars { bottom: controls, .. }) = panels;
    notices.0 = Some(Rect { max: controls.max.with_y(layout.units().y.max(controls.max.y)), ..controls });
    layout.stages = vec![stage];
}

fn paint_field(editor: Res<Editor>, mut painter: Painter) {
    let field = editor.level().field;
    let ((stage, diameter), grid) = (measure(&painter, field), field.grid());
    let rows = (field.height / field.row_height()) as usize;
    if editor.brush.placement == Placement::Grid && (rows * grid.columns(0)) as f64 <= MOST_CELLS_MARKED {
        let centres = (0..rows).flat_map(|row| grid.row(row)).map(|cell| grid.centre(cell));
        for centre in centres.filter(|&centre| !field.is_past_danger_line(centre)) {
            painter.dot(stage.to_window(centre), 0.92 * diameter, theme::EDGE.with_alpha(0.16), layer::LINES - 1.0);
        }
    }
    if editor.brush.symmetric {
        let x = stage.to_window(DVec2::X * mirror_axis(editor.level())).x.round();
        let line = Rect::new(x - 1.0, stage.area.min.y, x + 1.0, stage.to_window(DVec2::Y * field.danger_line()).y);
        painter.canvas.block(line, theme::BRASS.with_alpha(0.35), layer::LINES);
    }
    painter.danger_line(stage, field, None);
    let Painter { canvas, art, .. } = &mut painter;
    for (piece, size, layer) in [(Fitting::Mount, Vec2::new(3.0, 1.5), 0.0), (Fitting::Cannon, Vec2::splat(3.0), 1.0)] {
        let (image, pivot) = (&art.picture(piece).image, stage.to_window(field.cannon()));
        canvas.picture(image, pivot, size * diameter, layer::CEILING + layer).tint(Color::srgb(0.5, 0.52, 0.6));
    }
}

fn paint_mirrors(editor: Res<Editor>, review: Res<Review>, mut painter: Painter) {
    let level = editor.level();
    let (stage, diameter) = measure(&painter, level.field);
    for (index, &mirror) in level.mirrors.iter().enumerate() {
        let mirror = shown(level.field, mirror);
        painter.mirror(stage, level.field, mirror, 0.0);
        if let Some(fault) = review.faults.iter().find(|fault| fault.mirror() == Some(index)) {
            let middle = stage.to_window(mirror.from.midpoint(mirror.to));
            paint_badge(&mut painter, middle, 0.36 * diameter, fault_color(fault));
        }
    }
}

fn paint_orbs(editor: Res<Editor>, review: Res<Review>, mut painter: Painter) {
    let level = editor.level();
    let (stage, diameter) = measure(&painter, level.field);
    let mut marks = vec![None; level.orbs.len()];
    // Errors come first in the list, and are to be the marks that stay.
    for fault in review.faults.iter().rev() {
        let other = if let Fault::Overlapping(_, other) = *fault { Some(other) } else { None };
        for orb in fault.orb().into_iter().chain(other) {
            if let Some(mark) = marks.get_mut(orb) {
                *mark = Some(fault);
            }
        }
    }
    for (orb, mark) in level.orbs.iter().zip(marks) {
        let centre = stage.to_window(shown_at(level.field, orb.at));
        let diameter = if level.field.contains(orb.at) { diameter } else { diameter / 2.0 };
        painter.orb(orb.piece, centre, diameter, layer::ORBS, if mark.is_some() { 0.55 } else { 1.0 }, 0.0);
        if let Some(fault) = mark {
            painter.ring(centre, 1.08 * diameter, fault_color(fault), layer::MARKS);
            paint_badge(&mut painter, centre + Vec2::new(0.3, -0.3) * diameter, 0.36 * diameter, fault_color(fault));
        }
    }
}

/// An exclamation mark, so that a fault does not show by colour alone.
fn paint_badge(painter: &mut Painter, centre: Vec2, diameter: f32, color: Color) {
    painter.dot(centre, diameter, color, layer::MARKS + 0.5);
    for (down, height) in [(-0.1, 0.36), (0.23, 0.13)] {
        let bar = Rect::from_center_size(centre + Vec2::Y * down * diameter, Vec2::new(0.13, height) * diameter);
        painter.canvas.block(bar, theme::NIGHT, layer::MARKS + 1.0);
    }
}

fn paint_cursor(editor: Res<Editor>, pointer: Res<Pointer>, device: Res<Device>, mut painter: Painter) {
    let (level, brush) = (editor.level(), &editor.brush);
    let (stage, diameter) = measure(&painter, level.field);
    let hovered = pointer.at.filter(|&at| *device == Device::Pointer && stage.area.contains(at));
    let point = editor.steering.then_some(editor.cursor).or(hovered.map(|at| stage.to_field(at)));
    let Some(point) = point.filter(|_| matches!(editor.view, View::Field)) else { return };
    let tool = if pointer.right_held { Tool::Erase } else { brush.tool };
    for point in brush.points(level, point).take(if matches!(tool, Tool::Move | Tool::Select) { 1 } else { 2 }) {
        let under = orb_at(level, point).map(|orb| level.orbs[orb].at);
        let on_mirror = || mirror_at(level, point).map(|index| shown(level.field, level.mirrors[index]).nearest(point));
        let target = match tool {
            Tool::Paint => Some(brush.target(level, point)),
            Tool::Line | Tool::Arc => (!brush.is_down()).then(|| brush.target(level, point)),
            Tool::Select => None,
            Tool::Mirror => Some(brush.placement.mirror_end(level.field, point)),
            Tool::Erase | Tool::Move => brush.carried().or(under).or_else(on_mirror),
        };
        let centre = stage.to_window(shown_at(level.field, target.unwrap_or(point)));
        if tool == Tool::Paint && under.is_none() {
            painter.orb(brush.piece, centre, diameter, layer::LOADED, 0.2, 0.0);
        }
        if target.is_some() || editor.steering {
            let color = if tool == Tool::Erase { theme::WARNING } else { theme::INK };
            painter.ring(centre, diameter * if brush.carried().is_some() { 1.25 } else { 1.1 }, color, layer::FALLING);
        }
    }
    if editor.steering && (brush.placement != Placement::Grid || brush.carried().is_some()) {
        painter.dot(stage.to_window(point), (diameter / 8.0).max(5.0), theme::INK, layer::SPARKS);
    }
}
