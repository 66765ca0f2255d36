//! A board as `simulate`, `replay` and `inspect` print it.

use serde_json::{Value, json};

use crate::sim::board_view::{CharmView, OrbView};
use crate::sim::geometry::{Landing, Mirror};
use crate::sim::piece::{Piece, PlacedOrb};
use crate::sim::rules::{BoardSnapshot, Partner, Status};
use crate::sim::seats::Rival;
use crate::text::counted;

pub fn as_json(board: &BoardSnapshot) -> Value {
    let orb = |orb: PlacedOrb| {
        let OrbView { x, y, kind, color } = OrbView::of(orb);
        json!({ "x": x, "y": y, "kind": kind, "color": color })
    };
    let (field, mirrors) = (board.board.field, board.board.mirrors.iter().map(|it| it.under(board.ceiling.y)));
    json!({
        "status": board.status,
        "shots": board.tally.shots,
        "shots_left": board.shots_left(),
        "score": board.tally.score,
        "angle": board.controller.angle(),
        "field": [field.width, field.height],
        "radius": field.radius,
        "landing": if board.board.landing == Landing::Grid { "grid" } else { "free" },
        "ceiling": board.ceiling.y,
        "drop_every": board.ceiling.pressure.every(),
        "loaded": board.queue.loaded,
        "next": board.queue.next,
        "queue": board.queue.given(),
        "charms": CharmView::all_on(board),
        "rival": board.trickery.as_ref().zip(board.threat()).map(|(trickery, threat)| {
            let changed = threat.changed.iter().map(|&(now, _)| now);
            json!({
                "name": Rival::of(trickery.trick).name().to_string(),
                "acts_in": trickery.shots_left(board.shots_finished()),
                "will_make": changed.chain(threat.placed.iter().copied()).map(orb).collect::<Value>(),
            })
        }),
        "partner": board.partner.as_ref().map(|Partner { controller, queue, .. }| {
            json!({ "angle": controller.angle(), "loaded": queue.loaded, "next": queue.next })
        }),
        "mirrors": mirrors.map(|Mirror { from, to }| json!([from.x, from.y, to.x, to.y])).collect::<Value>(),
        "flying": board.in_flight().map(|(flying, at, _)| orb(PlacedOrb { at: at.0, piece: flying.piece })),
        "orbs": board.placed().map(orb).collect::<Value>(),
    })
}

pub fn as_text(board: &BoardSnapshot) -> String {
    let status = match board.status {
        Status::Playing => {
            let [loaded, next] =
                [board.queue.loaded, board.queue.next].map(|it| it.map_or("nothing", Piece::stored_word));
            format!("playing, with {loaded} loaded and {next} next,")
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
