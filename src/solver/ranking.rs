//! Lists the distinct shots on a board, and judges what each would leave.

use bevy::math::DVec2;

use crate::geometry::{Angle, Contacts, Landing};
use crate::level::OrbColor;
use crate::moves::Move;
use crate::rules::{BoardSnapshot, SMALLEST_MATCH};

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

/// A board as a graph, made once for all of its shots.
struct Survey<'a> {
    board: &'a BoardSnapshot,
    centres: &'a [DVec2],
    contacts: Contacts<'a>,
    neighbours: Vec<Vec<usize>>,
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
        let mut survey =
            Self { board, centres, contacts, neighbours: Vec::new(), group_of: Vec::new(), groups: Vec::new() };
        let touching: Vec<Vec<usize>> =
            centres.iter().map(|&centre| survey.contacts.touching(centre).collect()).collect();
        survey.group_of = vec![usize::MAX; centres.len()];
        for first in 0..centres.len() {
            if survey.group_of[first] != usize::MAX {
                continue;
            }
            let (index, color) = (survey.groups.len(), board.orbs[first].color);
            let (mut group, mut open, mut bordering) = (survey.lone(centres[first], color), vec![first], Vec::new());
            survey.group_of[first] = index;
            while let Some(orb) = open.pop() {
                for &other in &touching[orb] {
                    if board.orbs[other].color != color {
                        bordering.push(other);
                    } else if std::mem::replace(&mut survey.group_of[other], index) != index {
                        group = group.joined(survey.lone(centres[other], color));
                        open.push(other);
                    }
                }
            }
            survey.groups.push(group);
            survey.neighbours.push(bordering);
        }
        survey.neighbours = survey.neighbours.iter().map(|orbs| survey.groups_of(orbs.iter().copied())).collect();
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
        let pops = landed.size >= SMALLEST_MATCH;

        let mut held: Vec<bool> = self.groups.iter().map(|group| group.on_ceiling || !pops).collect();
        if pops {
            let mut open: Vec<usize> = (0..held.len()).filter(|&group| held[group] && !joins(group)).collect();
            while let Some(group) = open.pop() {
                let reached = self.neighbours[group].iter().filter(|&&other| !joins(other));
                open.extend(reached.filter(|&&other| !std::mem::replace(&mut held[other], true)));
            }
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
