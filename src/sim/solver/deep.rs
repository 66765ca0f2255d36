//! A wide beam search for the fewest shots, with one cannon and plain orbs.
//!
//! It guesses at every shot with a [`Web`], and plays the most promising through the rules.

use std::collections::{HashMap, HashSet};
use std::sync::atomic::{AtomicBool, Ordering};

use bevy::math::DVec2;
use rayon::prelude::*;

use super::beam::Line;
use super::dealer::Dealer;
use super::groups::Survey;
use super::outlook::Outlook;
use super::runs::distinct_runs;
use super::shot::Shot;
use super::web::{Place, Web};
use crate::sim::geometry::{Angle, Cannon, Landing, Lattice};
use crate::sim::level::OrbColor;
use crate::sim::moves::Moves;
use crate::sim::rules::{BoardSnapshot, Pressure, Status};

const MOST_ORBS: usize = 120;
const MOST_SHOTS: usize = 80;

/// The games kept after a shot in the middle of a game, where landings can be looked up and where each has to be traced.
const WIDTH_ON_LATTICE: usize = 720;
const WIDTH_TRACED: usize = 100;

/// Between angles that are traced, in tenths of a degree.
const STEP_TRACED: usize = 5;

/// In a full beam: the most shots kept of one game, and the places tried for an orb that joins none and for one that
/// makes a given pair. A beam with room to spare tries as many times more.
const CHILDREN: usize = 12;
const PLACES_ALONE: usize = 5;
const PLACES_PAIRED: usize = 3;

/// Times the logarithm of how many games of its kin are ahead of one.
const KIN_PENALTY: f32 = 1.5;

#[derive(Clone, Copy)]
struct Candidate {
    /// Its index in the beam.
    line: usize,
    angle: Angle,
    swap: bool,
    outlook: Outlook,
}

impl Candidate {
    fn order_of_play(&self) -> (usize, Angle, bool) {
        (self.line, self.angle, self.swap)
    }

    /// No two come out equal, so the answer does not depend on how the library sorts.
    fn by_cost(&self, other: &Self) -> std::cmp::Ordering {
        self.outlook.cost.total_cmp(&other.outlook.cost).then_with(|| self.order_of_play().cmp(&other.order_of_play()))
    }
}

/// `None` if it finds no win, or the board is not of its kind.
pub fn search(start: &BoardSnapshot, cancelled: &AtomicBool) -> Option<Moves> {
    let is_fed = matches!(start.ceiling.pressure, Pressure::NewRows { .. });
    if is_fed || start.partner.is_some() || !start.is_at_rest() || start.orbs.len() > MOST_ORBS {
        return None;
    }
    let dealer = Dealer::new(&start.queue)?;
    let mut beam = vec![Line::new(start)];
    let is_on_grid = start.board.landing == Landing::Grid
        && Lattice::of(start.board.grid(&start.ceiling)).is_some_and(|grid| grid.landings(&start.centres()).is_some());
    let usual_width = if is_on_grid { WIDTH_ON_LATTICE } else { WIDTH_TRACED };
    let mut width = usual_width;
    for _ in (0..MOST_SHOTS).take_while(|_| !cancelled.load(Ordering::Relaxed)) {
        // Every line has made as many shots, so all have their ceiling at one height.
        let BoardSnapshot { board, ceiling, .. } = &beam.first()?.board;
        let lattice = is_on_grid.then(|| Lattice::of(board.grid(ceiling))).flatten();
        let room = (width / beam.len()).max(1);
        let guess = |(index, line): (usize, &Line)| best_shots(index, &line.board, lattice.as_deref(), &dealer, room);
        let candidates: Vec<_> = beam.par_iter().enumerate().flat_map_iter(guess).flatten_iter().collect();

        let play = |candidate: &Candidate| {
            beam[candidate.line].then(Shot::at(Cannon::Middle, candidate.angle, candidate.swap))
        };
        let mut wins: Vec<_> = candidates.iter().filter(|it| it.outlook.is_won()).collect();
        wins.sort_unstable_by(|a, b| a.by_cost(b));
        if let Some(moves) = wins.into_iter().find_map(|it| play(it).win()) {
            return Some(moves);
        }
        width = (usual_width as f32 * share_of_width(&candidates)) as usize;
        let mut kept = varied(candidates, width);
        // The rules restore a board sooner when the one before was like it.
        kept.sort_unstable_by_key(Candidate::order_of_play);
        beam = kept.par_iter().map(play).collect();
        if let Some(won) = beam.iter().position(|line| line.board.status == Status::Won) {
            return beam.swap_remove(won).win();
        }
        beam.retain(|line| line.board.status == Status::Playing);
    }
    None
}

/// An [`Outlook`] is surer the nearer the win, so the beam narrows as its best cost falls. At a cost of 8 a shortest win
/// nearly always comes of one of the ten best games, and 32 is the middle of a game.
fn share_of_width(candidates: &[Candidate]) -> f32 {
    let best = candidates.iter().map(|it| it.outlook.cost).fold(f32::INFINITY, f32::min);
    ((best - 8.0) / (32.0 - 8.0)).clamp(0.06, 1.67)
}

/// In no order.
fn keep_best(candidates: &mut Vec<Candidate>, most: usize) {
    if candidates.len() > most {
        candidates.select_nth_unstable_by(most, Candidate::by_cost);
        candidates.truncate(most);
    }
}

/// The best, but each counts for less the more of its kin are ahead of it. Otherwise one good game fills the beam with
/// copies that differ in a stray orb.
fn varied(mut candidates: Vec<Candidate>, width: usize) -> Vec<Candidate> {
    candidates.sort_unstable_by(Candidate::by_cost);
    let (mut seen, mut ahead) = (HashSet::with_capacity(candidates.len()), HashMap::new());
    candidates.retain(|candidate| seen.insert(candidate.outlook.mark));
    for Candidate { outlook, .. } in &mut candidates {
        let ranks = outlook.kin.map(|kin| *ahead.entry(kin).and_modify(|rank| *rank += 1.0).or_insert(1.0));
        outlook.cost += KIN_PENALTY * libm::logf(ranks.iter().product());
    }
    keep_best(&mut candidates, width);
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
    let (mut web, hand) = (Web::new(board)?, dealer.hand(&board.queue)?);
    let landings = lattice.and_then(|lattice| lattice.landings(&centres)).unwrap_or_else(|| {
        let Survey { contacts, group_of, .. } = Survey::new(board, &centres);
        let runs = distinct_runs(board, Cannon::Middle, &contacts, STEP_TRACED, |orb| group_of[orb]);
        runs.iter().filter_map(|run| Some((run.angle, run.rest?))).collect()
    });
    let places = survey(&mut web, &landings);
    let (before, colors) = (web.sets.left, web.sets.colors_of(web.sets.left));

    let mut candidates = Vec::with_capacity(2 * places.len());
    for (swap, color) in board.queue.choices() {
        for index in worth_trying(&web, &places, color, room) {
            let outlook = web.suppose(places[index], color, |after| {
                let hand = dealer.fire(hand, swap.into(), colors, after.sets.colors_of(after.sets.left));
                Outlook::new(after, before, places[index], hand, dealer)
            });
            candidates.extend(outlook.map(|outlook| Candidate { line, angle: landings[index].0, swap, outlook }));
        }
    }
    keep_best(&mut candidates, room * CHILDREN);
    Some(candidates)
}

/// Finds what each landing touches, and so which of the web's groups are open.
fn survey(web: &mut Web, landings: &[(Angle, DVec2)]) -> Vec<Place> {
    let (mut places, mut open_twice) = (Vec::with_capacity(landings.len()), 0);
    for &(_, at) in landings {
        let place = web.place(at);
        open_twice |= web.sets.open & place.touching;
        web.sets.open |= place.touching;
        places.push(place);
    }
    places.iter_mut().for_each(|place| place.hides = place.touching & !open_twice);
    places
}

/// By their indices: one place for each pop, and the few where an orb that stays is least in the way.
fn worth_trying(web: &Web, places: &[Place], color: OrbColor, room: usize) -> Vec<usize> {
    let (field, ceiling) = (web.board.board.field, web.board.ceiling.y);
    let rate = |(index, place): (usize, &Place)| {
        let own = web.sets.by_color[color.number()];
        let joined = place.touching & own;
        if web.pops(joined) {
            return (joined, 0.0, index);
        }
        let nuisance = 3.0 * f64::from(field.touches_ceiling(place.at, ceiling))
            + 0.15 * place.at.y / field.row_height()
            + 0.5 * f64::from((place.hides & !joined).count_ones())
            + 0.2 * f64::from(place.touching.count_ones())
            - f64::from(place.near & own & web.sets.open & !joined != 0);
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
