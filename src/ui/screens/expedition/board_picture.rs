//! A board as it will be played, in the present skin.

use bevy::math::DVec2;
use bevy::prelude::*;

use crate::sim::level::EXPEDITION_FIELD;
use crate::sim::rules::BoardSnapshot;
use crate::ui::widgets::{Element, Kit, column, theme};

/// Its height over its width. Nothing hangs lower as a board starts.
pub const TALLNESS: f32 = 600.0 / EXPEDITION_FIELD.width as f32;

pub fn board_picture(kit: &Kit, board: &BoardSnapshot, width: f32) -> Element {
    let field = board.board.field;
    let scale = width / field.width as f32;
    let (place, side) = (|at: DVec2| at.as_vec2() * scale, 2.0 * field.radius as f32 * scale);
    let mirrors = board.board.mirrors.iter().map(|mirror| {
        let mirror = mirror.under(board.ceiling.y);
        let (from, to, thickness) =
            (place(mirror.from), place(mirror.to), side * if mirror.is_bumper() { 0.4 } else { 0.2 });
        let area = Rect::from_center_size(from.midpoint(to), Vec2::new(from.distance(to) + thickness, thickness));
        column().at(area).rounded(thickness).fill(theme::SILVER).turned((to - from).to_angle())
    });
    let orbs = board
        .placed()
        .map(|orb| kit.piece(orb.piece, side).at(Rect::from_center_size(place(orb.at), Vec2::splat(side))));
    let frame = column().unmirrored().width(px(width)).height(px(TALLNESS * width)).fill(theme::NIGHT).rounded(6.0);
    frame.clipped().with_all(mirrors).with_all(orbs).unread()
}
