//! Draws a line between orbs that touch, in a colour for each cluster.

use bevy::input::common_conditions::input_toggle_active;
use bevy::prelude::*;

use crate::runtime::frame::Frame;
use crate::sim::geometry::Contacts;
use crate::sim::rules::LiveBoards;
use crate::view::{Painter, game_is_shown, layer};

/// In logical pixels.
const LINE_WIDTH: f32 = 3.0;

pub fn plugin(app: &mut App) {
    let is_shown = input_toggle_active(false, KeyCode::F2).and_then(game_is_shown);
    app.add_systems(Update, paint_contacts.in_set(Frame::Paint).run_if(is_shown));
}

fn paint_contacts(boards: LiveBoards, mut painter: Painter) {
    for (board, stage) in boards.snapshot().boards.iter().zip(painter.layout.stages.clone()) {
        let centres = board.centres();
        let contacts = Contacts::new(board.board.field, &centres);
        let mut is_painted = vec![false; centres.len()];
        for first in 0..centres.len() {
            if is_painted[first] {
                continue;
            }
            let color = Oklcha::sequential_dispersed(board.orbs[first].id).into();
            for orb in contacts.chained_to([centres[first]], |_| true) {
                is_painted[orb] = true;
                let from = stage.to_window(centres[orb]);
                painter.dot(from, 4.0 * LINE_WIDTH, color, layer::SPARKS + 1.0);
                for other in contacts.touching(centres[orb]).filter(|&other| other > orb) {
                    let along = stage.to_window(centres[other]) - from;
                    let size = Vec2::new(along.length(), LINE_WIDTH);
                    painter.bar(from + along / 2.0, size, along.to_angle(), color, layer::SPARKS);
                }
            }
        }
    }
}
