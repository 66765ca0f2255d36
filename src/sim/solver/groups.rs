//! Sees a board as groups of one colour, and reckons the work that is left in them.

use bevy_math::DVec2;

use super::Shot;
use super::runs::{Run, Sweep, distinct_runs};
use crate::sim::geometry::{Cannon, Contacts};
use crate::sim::piece::{OrbColor, Piece, chain_of, is_match, unheld};
use crate::sim::rules::BoardSnapshot;

/// What is left to do is measured in shots, roughly. A group of one colour takes one shot, or two if it is a lone orb.
const LONE_ORB: f64 = 1.0;
const LARGER_GROUP: f64 = 0.7;
const ANY_ORB: f64 = 0.12;
const EACH_COLOR: f64 = 0.5;

/// Groups on the ceiling or an anchor can only be popped. The others may fall for nothing.
const ON_A_HOLD: f64 = 1.9;

/// For the lowest orb being on the danger line.
const DANGER: f64 = 9.0;
pub const LOSS: f64 = 1e6;

/// For a board of plain orbs.
pub fn judge_shots(board: &BoardSnapshot, cannon: Cannon, step: usize) -> Vec<Shot> {
    let centres = board.centres();
    let survey = &Survey::new(board, &centres);
    let runs = distinct_runs(board, cannon, &survey.contacts, Sweep::every(step), |orb| survey.group_of[orb]);
    let shots = runs.iter().flat_map(|run| {
        board.queue_of(cannon).choices().filter_map(move |(swap, piece)| {
            let (cleared, burden) = survey.judge(run, run.rest?, piece.color()?);
            Some(run.shot(cannon, swap, cleared, burden))
        })
    });
    shots.collect()
}

/// A board in groups, made once for all of its shots.
pub struct Survey<'a> {
    board: &'a BoardSnapshot,
    pub contacts: Contacts<'a>,
    pub pieces: Vec<Piece>,
    /// The group of each coloured orb. A group is the orbs that would pop together.
    pub group_of: Vec<usize>,
    pub groups: Vec<Group>,
}

#[derive(Clone, Copy)]
pub struct Group {
    color: OrbColor,
    size: usize,
    on_a_hold: bool,
    lowest: f64,
}

impl Group {
    fn joined(self, other: Self) -> Self {
        let (size, on_a_hold) = (self.size + other.size, self.on_a_hold || other.on_a_hold);
        Self { size, on_a_hold, lowest: self.lowest.max(other.lowest), ..self }
    }

    fn burden(self) -> f64 {
        let shots = if self.size == 1 { LONE_ORB } else { LARGER_GROUP };
        shots * if self.on_a_hold { ON_A_HOLD } else { 1.0 } + ANY_ORB * self.size as f64
    }
}

impl<'a> Survey<'a> {
    pub fn new(board: &'a BoardSnapshot, centres: &'a [DVec2]) -> Self {
        let contacts = Contacts::new(board.board.field, centres);
        let pieces = board.orbs.iter().map(|orb| orb.piece).collect();
        let mut survey =
            Self { board, contacts, pieces, group_of: vec![usize::MAX; centres.len()], groups: Vec::new() };
        for (first, orb) in board.orbs.iter().enumerate() {
            if let Some(color) = orb.piece.color().filter(|_| survey.group_of[first] == usize::MAX) {
                let chain = chain_of(orb.at, color, &survey.contacts, &survey.pieces);
                chain.iter().for_each(|&member| survey.group_of[member] = survey.groups.len());
                let members = chain.iter().map(|&member| survey.lone(centres[member], color));
                survey.groups.extend(members.reduce(Group::joined));
            }
        }
        for anchor in board.orbs.iter().filter(|orb| orb.piece.is_anchor()) {
            for held in survey.contacts.touching(anchor.at) {
                if let Some(group) = survey.groups.get_mut(survey.group_of[held]) {
                    group.on_a_hold = true;
                }
            }
        }
        survey
    }

    fn lone(&self, at: DVec2, color: OrbColor) -> Group {
        let on_a_hold = self.board.board.field.touches_ceiling(at, self.board.ceiling.y);
        Group { color, size: 1, on_a_hold, lowest: at.y }
    }

    /// How many orbs the shot clears, and the burden that it leaves.
    fn judge(&self, run: &Run, rest: DVec2, color: OrbColor) -> (usize, f64) {
        let joins = |group: usize| self.groups[group].color == color && run.touching.contains(&group);
        let joining = run.touching.iter().filter(|&&group| joins(group));
        let landed = joining.fold(self.lone(rest, color), |landed, &group| landed.joined(self.groups[group]));
        let pops = is_match(landed.size);

        let mut held = vec![true; self.groups.len()];
        if pops {
            let falling = unheld(&self.contacts, &self.pieces, self.board.ceiling.y, |orb| !joins(self.group_of[orb]));
            for orb in falling {
                held[self.group_of[orb]] = false;
            }
        }
        let others = (0..held.len()).filter(|&group| held[group] && !joins(group)).map(|group| self.groups[group]);
        let left = others.chain((!pops).then_some(landed));
        let lowered = self.board.ceiling.pressure.shots_left(self.board.tally.shots) == Some(1);
        (self.pieces.len() + 1 - left.clone().map(|group| group.size).sum::<usize>(), self.burden(left, lowered))
    }

    /// The work of clearing `groups`, which may be about to be `lowered` by a row.
    pub fn burden(&self, groups: impl Iterator<Item = Group>, lowered: bool) -> f64 {
        let (mut burden, mut colors, mut lowest) = (0.0, 0_u8, 0.0_f64);
        for group in groups {
            burden += group.burden();
            colors |= 1 << group.color.number();
            lowest = lowest.max(group.lowest);
        }
        if colors != 0 {
            let field = self.board.board.field;
            let danger = field.danger_at(lowest + if lowered { field.row_height() } else { 0.0 });
            burden += EACH_COLOR * f64::from(colors.count_ones()) + danger.map_or(LOSS, |danger| DANGER * danger);
        }
        burden
    }
}
