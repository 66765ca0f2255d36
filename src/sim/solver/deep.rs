//! A wide beam search for the fewest shots, with one cannon and plain orbs.
//!
//! It guesses at every shot with a [`Web`], and plays the most promising through the rules.

use std::collections::{HashMap, HashSet};
use std::sync::atomic::{AtomicBool, Ordering};

use bevy::math::DVec2;
use rayon::prelude::*;

use super::beam::Line;
use super::dealer::Dealer;
use super::outlook::Outlook;
use super::runs::distinct_runs;
use super::shot::Shot;
use super::web::{Groups, Place, Web};
use crate::sim::geometry::{Angle, Cannon, Contacts, Landing, Lattice};
use crate::sim::level::OrbColor;
use crate::sim::moves::Moves;
use crate::sim::rules::{BoardSnapshot, Pressure, Status};

const MOST_ORBS: usize = 120;
const MOST_SHOTS: usize = 80;

/// The games kept after each shot, where landings can be looked up and where each has to be traced.
const WIDTH_ON_LATTICE: usize = 540;
const WIDTH_TRACED: usize = 100;

/// Between angles tried, in tenths of a degree.
const STEP_ON_LATTICE: usize = 1;
const STEP_TRACED: usize = 5;

/// In a full beam: the most shots kept of one game, and the places tried for an orb that joins none and for one that
/// makes a given pair. A beam with room to spare tries as many times more.
const CHILDREN: usize = 16;
const PLACES_ALONE: usize = 5;
const PLACES_PAIRED: usize = 3;

#[derive(Clone, Copy)]
struct Candidate {
    /// Its index in the beam.
    line: usize,
    shot: Shot,
    outlook: Outlook,
}

/// `None` if it finds no win, or the board is not of its kind.
pub fn search(start: &BoardSnapshot, cancelled: &AtomicBool) -> Option<Moves> {
    let is_fed = matches!(start.ceiling.pressure, Pressure::NewRows { .. });
    if is_fed || start.partner.is_some() || !start.is_at_rest() || start.orbs.len() > MOST_ORBS {
        return None;
    }
    let dealer = Dealer::new(&start.queue)?;
    let (mut beam, mut lattice, mut lattice_height) = (vec![Line::new(start)], None, None);
    for _ in (0..MOST_SHOTS).take_while(|_| !cancelled.load(Ordering::Relaxed)) {
        // Every line has made as many shots, so all have their ceiling at one height.
        let BoardSnapshot { board, ceiling, .. } = &beam.first()?.board;
        if board.landing == Landing::Grid && lattice_height.replace(ceiling.y) != Some(ceiling.y) {
            lattice = Lattice::new(board.grid(ceiling), Cannon::Middle, STEP_ON_LATTICE);
        }
        let looked_up = lattice.as_ref().filter(|lattice| lattice.landings(&beam[0].board.centres()).is_some());
        let width = if looked_up.is_some() { WIDTH_ON_LATTICE } else { WIDTH_TRACED };
        let room = (width / beam.len()).max(1);
        let guess = |(index, line): (usize, &Line)| best_shots(index, &line.board, lattice.as_ref(), &dealer, room);
        let candidates: Vec<_> = beam.par_iter().enumerate().flat_map_iter(guess).flatten_iter().collect();

        let play = |candidate: &Candidate| beam[candidate.line].then(candidate.shot);
        if let Some(moves) = candidates.iter().filter(|it| it.outlook.is_won()).find_map(|it| play(it).win()) {
            return Some(moves);
        }
        let mut kept = varied(candidates, width);
        // The rules restore a board sooner when the one before was like it.
        kept.sort_by_key(|candidate| candidate.line);
        beam = kept.par_iter().map(play).collect();
        if let Some(won) = beam.iter().position(|line| line.board.status == Status::Won) {
            return beam.swap_remove(won).win();
        }
        beam.retain(|line| line.board.status == Status::Playing);
    }
    None
}

fn sort_by_cost(candidates: &mut [Candidate]) {
    candidates.sort_by(|a, b| a.outlook.cost.total_cmp(&b.outlook.cost));
}

/// The best, but each counts for less the more of its kin are ahead of it. Otherwise one good game fills the beam with
/// copies that differ in a stray orb.
fn varied(mut candidates: Vec<Candidate>, width: usize) -> Vec<Candidate> {
    sort_by_cost(&mut candidates);
    let (mut seen, mut ahead) = (HashSet::with_capacity(candidates.len()), HashMap::new());
    candidates.retain(|candidate| seen.insert(candidate.outlook.mark));
    for Candidate { outlook, .. } in &mut candidates {
        let ranks = outlook.kin.map(|kin| *ahead.entry(kin).and_modify(|rank| *rank += 1.0).or_insert(1.0));
        outlook.cost += libm::logf(ranks.iter().product());
    }
    sort_by_cost(&mut candidates);
    candidates.truncate(width);
    candidates
}

fn best_shots(
    line: usize,
    board: &BoardSnapshot,
    lattice: Option<&Lattice>,
    dealer: &Dealer,
    room: usize,
) -> Option<Vec<Candidate>> {
    let centres = board.centres();
    let contacts = Contacts::new(board.board.field, &centres);
    let (mut web, hand) = (Web::new(board, &contacts)?, dealer.hand(&board.queue)?);
    let landings = lattice.and_then(|lattice| lattice.landings(&centres)).unwrap_or_else(|| {
        let runs = distinct_runs(board, Cannon::Middle, &contacts, STEP_TRACED, |orb| web.group_of[orb]);
        runs.iter().filter_map(|run| Some((run.angle, run.rest?))).collect()
    });
    let places = survey(&mut web, &contacts, &landings);
    let (before, colors) = (web.sets.left, web.sets.colors_of(web.sets.left));

    let mut candidates = Vec::new();
    for (swap, color) in board.queue.choices() {
        for index in worth_trying(&web, &places, color, room) {
            let outlook = web.suppose(places[index], color, |after| {
                let hand = dealer.fire(hand, swap.into(), colors, after.sets.colors_of(after.sets.left));
                Outlook::new(after, before, places[index], hand, dealer)
            });
            let shot = Shot::at(Cannon::Middle, landings[index].0, swap);
            candidates.extend(outlook.map(|outlook| Candidate { line, shot, outlook }));
        }
    }
    sort_by_cost(&mut candidates);
    candidates.truncate(room * CHILDREN);
    Some(candidates)
}

/// Finds what each landing touches, and so which of the web's groups are open.
fn survey(web: &mut Web, contacts: &Contacts, landings: &[(Angle, DVec2)]) -> Vec<Place> {
    let (mut places, mut open_twice) = (Vec::with_capacity(landings.len()), 0);
    for &(_, at) in landings {
        let touching = contacts.touching(at).fold(0, |groups: Groups, orb| groups | 1 << web.group_of[orb]);
        open_twice |= web.sets.open & touching;
        web.sets.open |= touching;
        places.push(Place { at, touching, hides: 0 });
    }
    places.iter_mut().for_each(|place| place.hides = place.touching & !open_twice);
    places
}

/// By their indices: one place for each pop, and the few where an orb that stays is least in the way.
fn worth_trying(web: &Web, places: &[Place], color: OrbColor, room: usize) -> Vec<usize> {
    let (field, ceiling) = (web.board.board.field, web.board.ceiling.y);
    let rate = |(index, place): (usize, &Place)| {
        let joined = place.touching & web.sets.by_color[color.number()];
        if web.pops(joined) {
            return (joined, 0.0, index);
        }
        let nuisance = 3.0 * f64::from(field.touches_ceiling(place.at, ceiling))
            + 0.15 * place.at.y / field.row_height()
            + 0.5 * f64::from((place.hides & !joined).count_ones())
            + 0.2 * f64::from(place.touching.count_ones())
            - f64::from(web.near(place.at, color) & web.sets.open & !joined != 0);
        (joined, nuisance, index)
    };
    let mut rated: Vec<_> = places.iter().enumerate().map(rate).collect();
    rated.sort_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
    let most = |joined| match joined {
        0 => room * PLACES_ALONE,
        _ if web.pops(joined) => 1,
        _ => room * PLACES_PAIRED,
    };
    let alike = rated.chunk_by(|a, b| a.0 == b.0);
    alike.flat_map(|alike| alike.iter().take(most(alike[0].0))).map(|&(.., index)| index).collect()
}
