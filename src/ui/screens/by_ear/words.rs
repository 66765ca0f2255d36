//! A shot and a board in words. What matters most comes first, since the next key may cut the rest off.

use std::collections::BTreeMap;

use crate::sim::charms::MOST_IN_PLAY;
use crate::sim::geometry::{Angle, Cannon};
use crate::sim::piece::{Piece, PlacedOrb};
use crate::sim::prospects::{Effect, Meets};
use crate::sim::rules::{BoardEvent, BoardMode, BoardSnapshot, Goal, Pressure, Status};
use crate::sim::seats::Rival;
use crate::text::{Phrase, say};

/// Of the lowest orbs. A listener cannot hold more.
const MOST_RUNS: usize = 24;

fn listed(parts: impl IntoIterator<Item = Option<Phrase>>) -> Phrase {
    Phrase::joined(", ", parts.into_iter().flatten())
}

fn name(piece: Piece) -> Phrase {
    match piece {
        Piece::Star(color) => say!("speech-star", color = color.word()),
        other => other.word(),
    }
}

/// Of the slots that are marked.
fn charm_names(board: &BoardSnapshot, is_meant: [bool; MOST_IN_PLAY]) -> Option<Phrase> {
    let meant = board.board.charms.iter().zip(is_meant).map(|(charm, is_meant)| is_meant.then(|| charm.shown_name()));
    Some(listed(meant)).filter(|names| !names.is_empty())
}

/// Those in play.
pub fn charms(board: &BoardSnapshot) -> Option<Phrase> {
    charm_names(board, [true; MOST_IN_PLAY]).map(|charms| say!("speech-charms", charms = charms))
}

fn shots_given(effect: Effect) -> Option<Phrase> {
    match effect.shots_given {
        0 => None,
        count @ 1.. => Some(say!("charm-shots-given", count = count)),
        count => Some(say!("charm-shots-taken", count = -count)),
    }
}

/// "red, pops 4, drops 2".
pub fn prospect(effect: Effect, board: &BoardSnapshot) -> Phrase {
    let Effect { meets, bounces, popped, blasted, dropped, stars, .. } = effect;
    listed([
        Some(match meets {
            Meets::Piece(piece) => name(piece),
            Meets::Ceiling => say!("speech-ceiling"),
            Meets::Nothing => say!("speech-would-be-spent"),
        }),
        charm_names(board, effect.charms).map(|charms| say!("speech-wakes", charms = charms)),
        (popped > 0).then(|| say!("speech-pops", count = popped)),
        (blasted > 0).then(|| say!("speech-blasts", count = blasted)),
        (dropped > 0).then(|| say!("speech-drops", count = dropped)),
        (stars > 0).then(|| say!("speech-frees", count = stars)),
        shots_given(effect),
        effect.pairs.then(|| say!("speech-pairs")),
        effect.wins.then(|| say!("speech-wins")),
        effect.loses.then(|| say!("speech-loses")),
        effect.turns.then(|| say!("speech-turns")),
        (bounces > 0).then(|| say!("speech-bounces", count = bounces)),
        effect.off_a_mirror.then(|| say!("speech-off-a-mirror")),
    ])
}

pub fn bearing(angle: Angle) -> Phrase {
    match angle.degrees() {
        degrees if degrees < 0.0 => say!("speech-aim-left", degrees = -degrees),
        degrees if degrees > 0.0 => say!("speech-aim-right", degrees = degrees),
        _ => say!("speech-aim-up"),
    }
}

/// What a shot did, and what the player has for the next. `board` is as the shot left it.
pub fn outcome(events: &[BoardEvent], board: &BoardSnapshot, cannon: Cannon) -> Vec<Phrase> {
    let effect @ Effect { popped, blasted, dropped, stars, .. } = Effect::of(events);
    let is_spent = events.iter().any(|event| matches!(event, BoardEvent::OrbSpent(_)));
    let done = listed([
        charm_names(board, effect.charms).map(|charms| say!("speech-woke", charms = charms)),
        (!effect.clears()).then(|| if is_spent { say!("speech-spent") } else { say!("speech-stuck") }),
        (popped > 0).then(|| say!("speech-popped", count = popped)),
        (blasted > 0).then(|| say!("speech-blasted", count = blasted)),
        (dropped > 0).then(|| say!("speech-dropped", count = dropped)),
        (stars > 0).then(|| say!("speech-freed", count = stars)),
        shots_given(effect),
    ]);
    let mut said = vec![done.titled()];
    said.extend(events.iter().filter_map(|event| match event {
        BoardEvent::OrbsLowered { rows } => Some(say!("speech-lowered", count = *rows)),
        BoardEvent::OrbsArrived(changes) => {
            Some(say!("speech-arrived", count = changes.placed.len() + changes.changed.len()))
        }
        BoardEvent::MachineHung(orbs) => {
            orbs.iter().find(|orb| orb.piece.turns()).map(|anchor| say!("speech-machine", piece = anchor.piece.word()))
        }
        BoardEvent::TrickPlayed { is_foiled: true, .. } => Some(say!("trick-foiled")),
        BoardEvent::TrickPlayed { .. } => {
            board.trickery.as_ref().map(|trickery| say!("trick-played", name = Rival::of(trickery.trick).name()))
        }
        BoardEvent::DangerNeared => Some(say!("speech-at-the-line")),
        _ => None,
    }));
    if board.status == Status::Playing {
        said.extend([shots_left(board), threat(board), queue(board, cannon)].into_iter().flatten());
    }
    said
}

pub fn queue(board: &BoardSnapshot, cannon: Cannon) -> Option<Phrase> {
    let loaded = board.queue_of(cannon).loaded?.word();
    Some(match board.queue_of(cannon).next {
        Some(next) => say!("speech-queue", loaded = loaded, next = next.word()),
        None => say!("speech-last-orb", loaded = loaded),
    })
}

pub fn goal(board: &BoardSnapshot) -> Option<Phrase> {
    (board.mode == BoardMode::Level).then(|| match board.board.goal {
        Goal::ClearColors => say!("speech-goal-orbs", count = board.left_to_win()),
        Goal::FreeStars => say!("speech-goal-stars", count = board.left_to_win()),
    })
}

pub fn shots_left(board: &BoardSnapshot) -> Option<Phrase> {
    board.shots_left().map(|count| say!("speech-shots-left", count = count))
}

/// When a rival acts, and on which side of the field.
pub fn threat(board: &BoardSnapshot) -> Option<Phrase> {
    let (trickery, threat) = board.trickery.as_ref().zip(board.threat())?;
    let count = trickery.shots_left(board.shots_finished());
    let when = say!("trick-acts-in", name = Rival::of(trickery.trick).name(), count = count);
    let first = threat.changed.first().map(|&(orb, _)| orb).or(threat.placed.first().copied());
    let place = first.map(|orb| bearing(Angle::towards(orb.at - board.board.field.cannon())));
    Some(Phrase::joined(" ", [when].into_iter().chain(place.map(|place| say!("trick-marks-at", bearing = place)))))
}

pub fn satchel(board: &BoardSnapshot) -> Option<Phrase> {
    let orbs = listed(board.queue.satchel.orbs.iter().map(|piece| Some(piece.word())));
    (!orbs.is_empty()).then(|| say!("run-satchel-holds", orbs = orbs))
}

/// All that a glance at the board would tell.
pub fn board(board: &BoardSnapshot, cannon: Cannon) -> impl Iterator<Item = Phrase> {
    let (pressure, field) = (board.ceiling.pressure, board.board.field);
    let push = pressure.shots_left(board.shots_finished()).map(|count| match pressure {
        Pressure::NewRows { .. } => say!("speech-row-in", count = count),
        _ => say!("speech-ceiling-in", count = count),
    });
    let room = board.placed().map(|orb| orb.at).max_by(|a, b| a.y.total_cmp(&b.y)).map(|lowest| {
        let rows = (field.danger_line() - field.radius - lowest.y) / field.row_height();
        match board.board.is_near_danger(lowest) {
            true => say!("speech-at-the-line"),
            false => say!("speech-room", count = (rows as u32).max(1)),
        }
    });
    let stage = board.shots_to_next_stage().map(|count| say!("stage-next-in", count = count));
    [
        queue(board, cannon),
        goal(board),
        shots_left(board),
        push,
        stage,
        threat(board),
        room,
        charms(board),
        satchel(board),
        Some(lowest_orbs(board)),
    ]
    .into_iter()
    .flatten()
}

/// The lowest orb in each strip of the field that is one orb wide, with neighbours that are alike told together.
fn lowest_orbs(board: &BoardSnapshot) -> Phrase {
    let field = board.board.field;
    let strip = |x: f64| (x / (2.0 * field.radius)) as usize;
    let mut orbs: Vec<PlacedOrb> = board.placed().collect();
    orbs.sort_by(|a, b| a.at.y.total_cmp(&b.at.y));
    let lowest: BTreeMap<usize, Piece> = orbs.iter().map(|orb| (strip(orb.at.x), orb.piece)).collect();
    let strips: Vec<_> = (0..=strip(field.width - field.radius)).map(|strip| lowest.get(&strip).copied()).collect();
    let mut runs = strips.chunk_by(|a, b| a == b).map(|run| {
        let what = run[0].map_or_else(|| say!("speech-gap"), name);
        if run.len() > 1 { say!("speech-run", what = what, count = run.len()) } else { what }
    });
    let mut told: Vec<_> = runs.by_ref().take(MOST_RUNS).collect();
    told.extend(runs.next().map(|_| say!("speech-and-more")));
    say!("speech-lowest", orbs = Phrase::joined(", ", told))
}
