//! The parts of a board that are not its orbs: frame, ceiling, mirrors, danger line, cannon and queue.

use bevy::math::DVec2;
use bevy::prelude::*;

use super::motion::Motion;
use super::{Painter, layer};
use crate::formats::skin::Fitting;
use crate::runtime::layout::{Stage, next_orb_centre};
use crate::sim::geometry::{Cannon, Field};
use crate::sim::piece::Piece;
use crate::sim::rules::{Board, CannonsReadOnly, Ceiling, GameController, Phase, Queue, RestingOrbs, Side};
use crate::view::palette;

/// Of a full-sized orb.
const NEXT_ORB_SIZE: f32 = 0.72;
/// Along one side of a frame.
const MOST_TILES: f32 = 100.0;

/// Each of a pair has its player's colour.
pub fn cannon_color(cannon: Cannon) -> Option<Color> {
    (cannon != Cannon::Middle).then(|| palette::player_color(cannon.index()))
}

pub fn paint_frames(painter: Painter) {
    let Painter { mut canvas, art, layout, .. } = painter;
    let frame = art.picture(Fitting::Frame);
    for stage in &layout.stages {
        let edges = [stage.outside().min, stage.area.min, stage.area.max, stage.outside().max];
        let cuts = [0.0, 0.25, 0.75, 1.0].map(|share| frame.size * share);
        for (x, y) in (0..3).flat_map(|x| (0..3).map(move |y| (x, y))).filter(|&piece| piece != (1, 1)) {
            let between =
                |corners: [Vec2; 4]| Rect::new(corners[x].x, corners[y].y, corners[x + 1].x, corners[y + 1].y);
            if art.has_tiled_frame && (x == 1 || y == 1) {
                let (side, tile, along) = (between(edges), between(cuts), usize::from(y == 1));
                let length = tile.size()[along] * side.size()[1 - along] / tile.size()[1 - along];
                let count = (side.size()[along] / length).round().clamp(1.0, MOST_TILES);
                let step = Vec2::AXES[along] * side.size() / count;
                let size = side.size() - step * (count - 1.0);
                for corner in (0..count as u8).map(|nth| side.min + step * f32::from(nth)) {
                    canvas.stretch(&frame.image, Rect::from_corners(corner, corner + size), layer::FRAME).part(tile);
                }
                continue;
            }
            // A long side is cut from the middle of its slice, or a smaller mip would smear the corners into it.
            let slim = Vec2::new(if x == 1 { 0.02 } else { 1.0 }, if y == 1 { 0.02 } else { 1.0 });
            let part = Rect::from_center_size(between(cuts).center(), between(cuts).size() * slim);
            canvas.stretch(&frame.image, between(edges), layer::FRAME).part(part);
        }
    }
}

pub fn paint_fittings(
    boards: Query<(Entity, &Side, &Board, &Ceiling, &Phase, CannonsReadOnly, &Motion)>,
    resting: RestingOrbs,
    mut painter: Painter,
) {
    for (entity, side, board, ceiling, phase, cannons, motion) in &boards {
        let Some(stage) = painter.layout.stages.get(side.0).copied() else { continue };
        let field = board.field;
        paint_ceiling(&mut painter, stage, ceiling.y - motion.lift(field));
        for (index, mirror) in board.mirrors.iter().enumerate() {
            painter.mirror(stage, field, mirror.under(ceiling.y - motion.lift(field)), motion.glint(index));
        }
        let in_danger = resting.unordered(entity).any(|orb| board.is_near_danger(orb.at));
        painter.danger_line(stage, field, in_danger.then(|| motion.alarm()));
        for (cannon, controller, queue) in cannons.iter() {
            paint_cannon(&mut painter, stage, field, cannon, controller, motion);
            if !matches!(phase, Phase::Won | Phase::Lost) {
                paint_queue(&mut painter, stage, field, cannon, queue, motion);
                paint_later_orbs(&mut painter, stage, field, queue.later.as_deref().unwrap_or_default());
            }
        }
    }
}

fn paint_ceiling(painter: &mut Painter, stage: Stage, depth: f64) {
    let picture = painter.art.picture(Fitting::Ceiling).clone();
    let area = Rect { min: stage.area.min, max: Vec2::new(stage.area.max.x, stage.to_window(DVec2::Y * depth).y) };
    if area.height() > 0.0 {
        let top = (picture.size.y - area.height() * picture.size.x / area.width()).max(0.0);
        painter
            .canvas
            .stretch(&picture.image, area, layer::CEILING)
            .part(Rect { min: Vec2::Y * top, max: picture.size });
    }
}

impl Painter<'_> {
    /// With an alarm the line is solid and red, and glows by the alarm's strength, from 0 to 1.
    pub fn danger_line(&mut self, stage: Stage, field: Field, alarm: Option<f32>) {
        let y = stage.to_window(DVec2::Y * field.danger_line()).y.round();
        let thickness = (stage.area.width() / 320.0).round().max(1.0);
        let span = |from: f32, to: f32, height: f32| Rect::new(from, y, to, y + height);
        let (left, right) = (stage.area.min.x, stage.area.max.x);
        if let Some(alarm) = alarm {
            let red = Color::srgb(1.0, 0.25, 0.25);
            self.canvas.block(
                span(left, right, stage.area.max.y - y),
                red.with_alpha(0.05 + 0.12 * alarm),
                layer::LINES,
            );
            self.canvas.block(span(left, right, 1.5 * thickness), red, layer::LINES + 0.1);
        }
        if let Some(tile) = self.art.own(Fitting::Danger) {
            let height = stage.diameter(field) / 3.0;
            let count = ((right - left) / (height * tile.size.x / tile.size.y)).round().clamp(1.0, 128.0);
            let size = Vec2::new((right - left) / count, height);
            for x in (0..count as u8).map(|index| left + (f32::from(index) + 0.5) * size.x) {
                self.canvas.picture(&tile.image, Vec2::new(x, y), size, layer::LINES + 0.2);
            }
        } else if alarm.is_none() {
            const DASHES: u8 = 24;
            let color =
                if self.canvas.is_light { Color::srgb(0.7, 0.08, 0.08) } else { palette::WARNING.with_alpha(0.4) };
            let pitch = (right - left) / f32::from(DASHES);
            for start in (0..DASHES).map(|dash| left + (f32::from(dash) + 0.22) * pitch) {
                self.canvas.block(span(start, start + 0.56 * pitch, thickness), color, layer::LINES);
            }
        }
    }
}

fn paint_cannon(
    painter: &mut Painter,
    stage: Stage,
    field: Field,
    cannon: Cannon,
    controller: &GameController,
    motion: &Motion,
) {
    let (radius, pivot) = (field.radius as f32 * stage.scale, stage.to_window(cannon.pivot(field)));
    let Painter { canvas, art, .. } = painter;
    let (mount, barrel) = (art.picture(Fitting::Mount), art.picture(Fitting::Cannon));
    canvas.picture(&mount.image, pivot, mount.fitted(Vec2::new(6.0, 3.0) * radius), layer::MOUNT);
    let angle = controller.angle();
    let kick = angle.direction().as_vec2() * -0.45 * radius * motion.recoil(cannon);
    let barrel = canvas.picture(&barrel.image, pivot + kick, barrel.fitted(Vec2::splat(6.0 * radius)), layer::CANNON);
    barrel.turn(angle.degrees().to_radians() as f32);
    if let Some(color) = cannon_color(cannon) {
        painter
            .canvas
            .picture(&painter.ui.glow, pivot - Vec2::Y * radius, Vec2::new(9.0, 6.0) * radius, layer::LINES)
            .tint(color.with_alpha(0.55));
        painter.dot(pivot, 2.5 * radius, color, layer::CANNON + 0.1);
        painter.dot(pivot, 2.1 * radius, palette::NIGHT, layer::CANNON + 0.2);
        // One band round the first player's barrel, and two round the second's.
        for along in &[2.2, 1.7][..=cannon.index()] {
            let (centre, turn) =
                (pivot + kick + angle.direction().as_vec2() * along * radius, angle.degrees().to_radians());
            painter.bar(centre, Vec2::new(1.3, 0.3) * radius, turn as f32, color, layer::CANNON + 0.1);
        }
    }
}

fn paint_queue(painter: &mut Painter, stage: Stage, field: Field, cannon: Cannon, queue: &Queue, motion: &Motion) {
    let diameter = stage.diameter(field);
    let (pivot, waiting) = (stage.to_window(cannon.pivot(field)), stage.to_window(next_orb_centre(field, cannon)));
    painter.dot(
        waiting,
        diameter * NEXT_ORB_SIZE * 1.2,
        cannon_color(cannon).unwrap_or(palette::BRASS_DIM),
        layer::MOUNT + 0.1,
    );
    painter.dot(waiting, diameter * NEXT_ORB_SIZE * 1.1, palette::NIGHT, layer::MOUNT + 0.2);
    let mut between = |piece: Option<Piece>, way_back: f32, arc: f32, grown: f32| {
        let Some(piece) = piece else { return };
        let centre = pivot.lerp(waiting, way_back) - Vec2::Y * arc * diameter * way_back * (1.0 - way_back);
        painter.orb(piece, centre, diameter * 1.0.lerp(NEXT_ORB_SIZE, way_back) * grown, layer::LOADED, 1.0, 0.0);
    };
    between(queue.loaded, motion.reload(cannon), 1.6, 1.0);
    between(queue.next, 1.0 - motion.swap(cannon), 0.0, 1.0 - motion.reload(cannon) + motion.swap(cannon));
}

/// The rest of a given queue waits to the left of the next orb, in as few rows as hold it.
fn paint_later_orbs(painter: &mut Painter, stage: Stage, field: Field, later: &[Piece]) {
    let (diameter, next) = (stage.diameter(field), stage.to_window(next_orb_centre(field, Cannon::Middle)));
    let right = next.x - 0.66 * NEXT_ORB_SIZE * diameter;
    let room = Vec2::new((right - stage.area.min.x - 0.1 * diameter).max(diameter / 4.0), 0.8 * diameter);
    let pitch_in = |rows: usize| (room / Vec2::new(later.len().div_ceil(rows) as f32, rows as f32)).min_element();
    let rows = (1..=later.len().min(32)).rev().max_by(|&a, &b| pitch_in(a).total_cmp(&pitch_in(b))).unwrap_or(1);
    let (pitch, columns) = (pitch_in(rows).min(0.66 * diameter), later.len().div_ceil(rows));
    for (index, &piece) in later.iter().enumerate() {
        let place = Vec2::new(-((index % columns) as f32) - 0.5, (index / columns) as f32 - (rows - 1) as f32 / 2.0);
        painter.orb(piece, next.with_x(right) + pitch * place, 0.92 * pitch, layer::LOADED, 1.0, 0.0);
    }
}
