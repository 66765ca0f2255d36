//! Every flight over a grid, traced once, so that the solver can look up where shots land on any board of that grid.

use std::sync::{Arc, Mutex, PoisonError};

use bevy::math::DVec2;

use super::{Angle, Arena, Cannon, Cell, Grid, Landing};

/// The flights form a tree: those of neighbouring angles go together for as long as they pass the same cells.
pub struct Lattice {
    grid: Grid,
    /// Of the longer rows.
    columns: usize,
    centres: Vec<DVec2>,
    /// A tree for each number of rows that the orbs may fill. A stop is followed by those after it on the same flights.
    trees: Vec<Vec<Stop>>,
}

/// Where some flights end, if nothing has stopped them sooner and there is an orb in the way.
#[derive(Clone, Copy)]
struct Stop {
    meeting: Meeting,
    /// The middle one.
    angle: Angle,
    flights: u16,
    /// The index of the first stop that is not on these flights.
    end: u32,
}

/// Cells go by their index in `centres`. The index after the last is the ceiling.
#[derive(Clone, Copy, PartialEq)]
struct Meeting {
    obstacle: u16,
    rest: u16,
}

impl Lattice {
    /// Tracing a larger grid takes longer than it saves.
    const MOST_CELLS: usize = 400;

    /// The levels of a pack mostly have the same few grids, so this many are remembered.
    const REMEMBERED: usize = 12;

    /// For every angle of the middle cannon.
    pub fn of(grid: Grid) -> Option<Arc<Self>> {
        static LATEST: Mutex<Vec<Arc<Lattice>>> = Mutex::new(Vec::new());
        let mut latest = LATEST.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = latest.iter().find(|lattice| lattice.grid == grid) {
            return Some(known.clone());
        }
        latest.insert(0, Arc::new(Self::new(grid, 1)?));
        latest.truncate(Self::REMEMBERED);
        latest.first().cloned()
    }

    /// Angles are `step` tenths of a degree apart.
    fn new(grid: Grid, step: usize) -> Option<Self> {
        let rows = ((grid.field.height - grid.ceiling) / grid.field.row_height()) as usize + 2;
        let columns = grid.columns(0).max(grid.columns(1));
        if !(1..=Self::MOST_CELLS).contains(&(rows * columns)) {
            return None;
        }
        let cells = (0..rows * columns).map(|index| Cell { row: index / columns, column: index % columns });
        let mut lattice =
            Self { grid, columns, centres: cells.map(|cell| grid.centre(cell)).collect(), trees: Vec::new() };
        let flights = Angle::sweep(step).map(|angle| Some((angle, lattice.meetings(angle)?)));
        let mut flights: Vec<_> = flights.collect::<Option<_>>()?;
        lattice.trees.resize(rows, Vec::new());
        for (row, tree) in lattice.trees.iter_mut().enumerate().rev() {
            let below = (row + 1) * columns..rows * columns;
            flights.iter_mut().for_each(|(_, met)| met.retain(|it| !below.contains(&usize::from(it.obstacle))));
            branch(tree, &flights, 0);
        }
        Some(lattice)
    }

    /// Of the cell that is centred there.
    #[inline]
    fn index(&self, centre: DVec2) -> Option<usize> {
        let Grid { field, ceiling, .. } = self.grid;
        let row = ((centre.y - ceiling) / field.row_height()) as usize;
        let column = ((centre.x - field.radius / 2.0) / (2.0 * field.radius)) as usize;
        let index = row * self.columns + column;
        self.centres.get(index)?.abs_diff_eq(centre, 1e-6).then_some(index)
    }

    /// All that could stop one flight, in order.
    fn meetings(&self, angle: Angle) -> Option<Vec<Meeting>> {
        let empty = Arena { grid: self.grid, landing: Landing::Grid, resting: &[], mirrors: &[] };
        let path = empty.trace(Cannon::Middle, angle);
        let mut meetings: Vec<Meeting> = Vec::new();
        for (obstacle, rest) in (Arena { resting: &self.centres, ..empty }).obstacles_on(&path) {
            meetings.push(Meeting { obstacle: obstacle as u16, rest: self.index(rest)? as u16 });
        }
        meetings.push(Meeting { obstacle: self.centres.len() as u16, rest: self.index(path.rest?)? as u16 });
        Some(meetings)
    }

    /// Each place where a shot can rest, with an angle that reaches it. `None` if an orb is off the grid.
    pub fn landings(&self, resting: &[DVec2]) -> Option<Vec<(Angle, DVec2)>> {
        let mut is_taken = [false; Self::MOST_CELLS + 1];
        is_taken[self.centres.len()] = true;
        let mut last = 0;
        for &orb in resting {
            let index = self.index(orb)?;
            (is_taken[index], last) = (true, last.max(index));
        }
        let tree = &self.trees[last / self.columns];
        let mut easiest = vec![(0, Angle::default()); self.centres.len()];
        let mut next = 0;
        while let Some(stop) = tree.get(next) {
            next += 1;
            if is_taken[usize::from(stop.meeting.obstacle)] {
                let best = &mut easiest[usize::from(stop.meeting.rest)];
                *best = (stop.flights, stop.angle).max(*best);
                next = stop.end as usize;
            }
        }
        let reached = easiest.into_iter().zip(&self.centres).filter(|((flights, _), _)| *flights > 0);
        let mut landings = Vec::with_capacity(self.centres.len() / 2);
        landings.extend(reached.map(|((_, angle), &centre)| (angle, centre)));
        Some(landings)
    }
}

fn branch(tree: &mut Vec<Stop>, flights: &[(Angle, Vec<Meeting>)], depth: usize) {
    for together in flights.chunk_by(|a, b| a.1.get(depth) == b.1.get(depth)) {
        let (angle, meetings) = &together[together.len() / 2];
        let Some(&meeting) = meetings.get(depth) else { continue };
        let index = tree.len();
        tree.push(Stop { meeting, angle: *angle, flights: together.len() as u16, end: 0 });
        branch(tree, together, depth + 1);
        tree[index].end = tree.len() as u32;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::geometry::Field;
    use crate::sim::rng::SeededRng;

    #[test]
    fn what_is_looked_up_is_what_is_traced() {
        for seed in 0..12 {
            let mut rng = SeededRng::new(seed);
            let field = Field { width: rng.pick(&[512.0, 528.0, 400.0]), height: 704.0, radius: 32.0 };
            let grid = Grid { field, ceiling: rng.below(3) as f64 * field.row_height(), shifted: seed % 2 == 1 };
            let cells = (0..7).flat_map(|row| grid.row(row)).filter(|_| rng.below(5) < 2);
            let resting: Vec<DVec2> = cells.map(|cell| grid.centre(cell)).collect();
            let arena = Arena { grid, landing: Landing::Grid, resting: &resting, mirrors: &[] };
            let traced = |angle| arena.trace(Cannon::Middle, angle).rest.unwrap();

            let landings = Lattice::new(grid, 7).unwrap().landings(&resting).unwrap();
            assert!(landings.iter().all(|&(angle, rest)| traced(angle) == rest), "{seed}");
            assert!(Angle::sweep(7).all(|angle| landings.iter().any(|landing| landing.1 == traced(angle))), "{seed}");
        }
    }

    #[test]
    fn a_remembered_lattice_is_never_that_of_another_ceiling() {
        let field = Field { width: 192.0, height: 256.0, radius: 32.0 };
        for ceiling in [0.0, field.row_height(), 0.0] {
            let landings = Lattice::of(Grid { ceiling, ..field.grid() }).unwrap().landings(&[]).unwrap();
            assert!(landings.len() == 3 && landings.iter().all(|(_, rest)| rest.y == ceiling + field.radius));
        }
    }

    #[test]
    fn a_large_grid_and_an_orb_off_the_grid_are_left_to_be_traced() {
        let field = Field::default();
        assert!(Lattice::new(Field { radius: 8.0, ..field }.grid(), 50).is_none());
        let lattice = Lattice::new(field.grid(), 50).unwrap();
        assert!(lattice.landings(&[DVec2::new(32.0, 32.0)]).is_some());
        assert!(lattice.landings(&[DVec2::new(40.0, 32.0)]).is_none());
    }
}
