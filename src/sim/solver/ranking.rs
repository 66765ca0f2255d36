//! Lists the distinct shots on a board, and judges what each would leave.

use bevy::math::DVec2;

use crate::sim::geometry::{Angle, Contacts, Landing};
use crate::sim::level::{OrbColor, PlacedOrb};
use crate::sim::moves::Move;
use crate::sim::rules::{BoardSnapshot, chain_of, is_match, unheld};

/// What is left to do is measured in shots, roughly. A group of one colour takes one shot, or two if it is a lone orb.
const LONE_ORB: f64 = 1.0;
const LARGER_GROUP: f64 = 0.7;
const ANY_ORB: f64 = 0.12;
const EACH_COLOR: f64 = 0.5;

/// Groups on the ceiling can only be popped. The others may fall for nothing.
const ON_CEILING: f64 = 1.9;

/// For the lowest orb being on the danger line. It fades to nothing over `SAFE_ROWS`.
const DANGER: f64 = 9.0;
const SAFE_ROWS: f64 = 3.0;
const LOSS: f64 = 1e6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shot {
    pub swap: bool,
    /// The middle of a run of angles that all have the same effect.
    pub angle: Angle,
    /// The width of that run, in degrees.
    pub leeway: f64,
    pub cleared: usize,
    /// The work left after this shot. Lower is better.
    pub burden: f64,
}

impl Shot {
    pub fn moves(self) -> impl Iterator<Item = Move> {
        self.swap.then_some(Move::Swap).into_iter().chain([Move::Fire(self.angle)])
    }
}

/// Every distinct shot with the loaded or the next orb, best first. Angles are tried `step` tenths of a degree apart.
pub fn rank(board: &BoardSnapshot, step: usize) -> Vec<Shot> {
    let centres = board.centres();
    let survey = Survey::new(board, &centres);
    let colors = [(false, board.queue.loaded), (true, board.queue.next)];
    let colors = &colors[..if board.queue.loaded == board.queue.next { 1 } else { 2 }];
    let mut shots = Vec::new();
    let mut judged: Vec<(&Run, usize)> = Vec::new();
    let runs = survey.runs(step);
    for run in &runs {
        let (angle, leeway) = (run.angles[run.angles.len() / 2], (run.angles.len() * step) as f64 / 10.0);
        // A bank shot often ends where a direct one does. Only the easier of the two is kept.
        match judged.iter().find(|(other, _)| survey.ends_alike(run, other)) {
            Some(&(_, first)) => {
                for shot in
                    shots[first..first + colors.len()].iter_mut().filter(|shot: &&mut Shot| shot.leeway < leeway)
                {
                    (shot.angle, shot.leeway) = (angle, leeway);
                }
            }
            None => {
                judged.push((run, shots.len()));
                shots.extend(colors.iter().map(|&(swap, color)| {
                    let (cleared, burden) = survey.judge(run, color);
                    Shot { swap, angle, leeway, cleared, burden }
                }));
            }
        }
    }
    shots.sort_by(|a, b| a.burden.total_cmp(&b.burden).then(b.leeway.total_cmp(&a.leeway)));
    shots
}

/// Neighbouring angles whose shots come to rest against the same orbs.
struct Run {
    angles: Vec<Angle>,
    rest: DVec2,
    touching: Vec<usize>,
}

/// A board in groups, made once for all of its shots.
struct Survey<'a> {
    board: &'a BoardSnapshot,
    centres: &'a [DVec2],
    contacts: Contacts<'a>,
    colors: Vec<OrbColor>,
    /// The group of each orb. A group is the orbs of one colour that chain by touch.
    group_of: Vec<usize>,
    groups: Vec<Group>,
}

#[derive(Clone, Copy)]
struct Group {
    color: OrbColor,
    size: usize,
    on_ceiling: bool,
    lowest: f64,
}

impl Group {
    fn joined(self, other: Self) -> Self {
        let (size, on_ceiling) = (self.size + other.size, self.on_ceiling || other.on_ceiling);
        Self { size, on_ceiling, lowest: self.lowest.max(other.lowest), ..self }
    }

    fn burden(self) -> f64 {
        let shots = if self.size == 1 { LONE_ORB } else { LARGER_GROUP };
        shots * if self.on_ceiling { ON_CEILING } else { 1.0 } + ANY_ORB * self.size as f64
    }
}

impl<'a> Survey<'a> {
    fn new(board: &'a BoardSnapshot, centres: &'a [DVec2]) -> Self {
        let contacts = Contacts::new(board.board.field, centres);
        let colors = board.orbs.iter().map(|orb| orb.color).collect();
        let group_of = vec![usize::MAX; centres.len()];
        let mut survey = Self { board, centres, contacts, colors, group_of, groups: Vec::new() };
        for (first, orb) in board.orbs.iter().enumerate() {
            if survey.group_of[first] == usize::MAX {
                let chain = chain_of(PlacedOrb { at: orb.at, color: orb.color }, &survey.contacts, &survey.colors);
                chain.iter().for_each(|&member| survey.group_of[member] = survey.groups.len());
                let members = chain.iter().map(|&member| survey.lone(centres[member], orb.color));
                survey.groups.extend(members.reduce(Group::joined));
            }
        }
        survey
    }

    fn lone(&self, at: DVec2, color: OrbColor) -> Group {
        Group {
            color,
            size: 1,
            on_ceiling: self.board.board.field.touches_ceiling(at, self.board.ceiling.y),
            lowest: at.y,
        }
    }

    fn groups_of(&self, orbs: impl Iterator<Item = usize>) -> Vec<usize> {
        let mut groups: Vec<usize> = orbs.map(|orb| self.group_of[orb]).collect();
        groups.sort_unstable();
        groups.dedup();
        groups
    }

    fn runs(&self, step: usize) -> Vec<Run> {
        let arena = self.board.arena(self.centres);
        let mut runs: Vec<Run> = Vec::new();
        for angle in Angle::sweep(step) {
            let rest = arena.trace(angle).rest;
            let touching = match runs.last() {
                Some(last) if last.rest == rest => last.touching.clone(),
                _ => self.groups_of(self.contacts.touching(rest)),
            };
            let run = Run { angles: Vec::new(), rest, touching };
            if !runs.last().is_some_and(|last| self.ends_alike(last, &run)) {
                runs.push(run);
            }
            runs.last_mut().expect("a run was just pushed").angles.push(angle);
        }
        runs
    }

    fn ends_alike(&self, a: &Run, b: &Run) -> bool {
        let field = self.board.board.field;
        let on_ceiling = |run: &Run| field.touches_ceiling(run.rest, self.board.ceiling.y);
        match self.board.board.landing {
            Landing::Grid => a.rest == b.rest,
            Landing::Free => {
                a.touching == b.touching
                    && on_ceiling(a) == on_ceiling(b)
                    && a.rest.distance(b.rest) < 3.0 * field.radius
            }
        }
    }

    /// How many orbs the shot clears, and the burden that it leaves.
    fn judge(&self, run: &Run, color: OrbColor) -> (usize, f64) {
        let joins = |group: usize| self.groups[group].color == color && run.touching.contains(&group);
        let joining = run.touching.iter().filter(|&&group| joins(group));
        let landed = joining.fold(self.lone(run.rest, color), |landed, &group| landed.joined(self.groups[group]));
        let pops = is_match(landed.size);

        let mut held = vec![true; self.groups.len()];
        if pops {
            let falling = unheld(&self.contacts, &self.board.ceiling, |orb| !joins(self.group_of[orb]));
            falling.into_iter().for_each(|orb| held[self.group_of[orb]] = false);
        }
        let others = (0..held.len()).filter(|&group| held[group] && !joins(group)).map(|group| self.groups[group]);
        let (mut left, mut burden, mut colors, mut lowest) = (0, 0.0, 0_u8, 0.0_f64);
        for group in others.chain((!pops).then_some(landed)) {
            left += group.size;
            burden += group.burden();
            colors |= 1 << group.color.number();
            lowest = lowest.max(group.lowest);
        }
        if left > 0 {
            burden += EACH_COLOR * f64::from(colors.count_ones()) + self.danger(lowest);
        }
        (self.centres.len() + 1 - left, burden)
    }

    fn danger(&self, lowest: f64) -> f64 {
        let (field, pressure) = (self.board.board.field, self.board.ceiling.pressure);
        let lowered = pressure.shots_left(self.board.tally.shots) == Some(1);
        let lowest = lowest + if lowered { field.row_height() } else { 0.0 };
        if field.is_past_danger_line(DVec2::Y * lowest) {
            return LOSS;
        }
        let rows_spare = (field.danger_line() - field.radius - lowest) / field.row_height();
        let nearness = (1.0 - rows_spare / SAFE_ROWS).max(0.0);
        DANGER * nearness * nearness
    }
}
