//! A board as `simulate`, `replay` and `inspect` print it.

use bevy::math::DVec2;
use serde_json::{Value, json};

use crate::sim::level::OrbColor;
use crate::sim::rules::{BoardSnapshot, Status};
use crate::sim::text::counted;

pub fn as_json(board: &BoardSnapshot) -> Value {
    let orb = |at: DVec2, color: OrbColor| json!({ "x": at.x, "y": at.y, "color": color });
    json!({
        "status": board.status,
        "shots": board.tally.shots,
        "score": board.tally.score,
        "angle": board.controller.angle(),
        "ceiling": board.ceiling.y,
        "loaded": board.queue.loaded,
        "next": board.queue.next,
        "flying": board.in_flight().map(|(flying, position, _)| orb(position.0, flying.color)),
        "orbs": board.orbs.iter().map(|resting| orb(resting.at, resting.color)).collect::<Value>(),
    })
}

pub fn as_text(board: &BoardSnapshot) -> String {
    let status = match board.status {
        Status::Playing => {
            format!("playing, with {} loaded and {} next,", board.queue.loaded.name(), board.queue.next.name())
        }
        Status::Won => "won".into(),
        Status::Lost => "lost".into(),
    };
    let (shots, orbs) = (counted(board.tally.shots as usize, "shot"), counted(board.orbs.len(), "orb"));
    format!("{status} after {shots}: score {}, {orbs} left\n", board.tally.score)
}

pub fn render(board: &BoardSnapshot, json: bool) -> String {
    if json { super::json_line(&as_json(board)) } else { as_text(board) }
}
