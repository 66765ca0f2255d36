//! A campaign as `mod.ron` has it.

use serde::Deserialize;

use crate::sim::level::Pack;
use crate::text::{Phrase, excerpt, say};

/// A star chart has room for no more.
pub const MOST_WORLDS: usize = 12;
const MOST_LEVELS_A_WORLD: usize = 24;
const MOST_LINES: usize = 100;
/// The side of the square that stars are placed in.
pub const CHART_SIDE: u8 = 100;

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(rename = "Campaign", default, deny_unknown_fields)]
pub struct Itinerary {
    pub opening: Option<String>,
    pub ending_title: Option<String>,
    pub ending: Option<String>,
    pub locks: Option<bool>,
    pub worlds: Vec<World>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct World {
    pub pack: String,
    pub sky: Option<String>,
    pub music: Option<String>,
    pub opening: Option<String>,
    pub ending: Option<String>,
    /// The name of its constellation.
    pub figure: Option<String>,
    /// What its constellation stands for.
    pub picture: Option<String>,
    /// One for each level.
    #[serde(default)]
    pub stars: Vec<(u8, u8)>,
    /// Each runs through these stars.
    #[serde(default)]
    pub lines: Vec<Vec<usize>>,
    /// It lies beyond the ending, and is opened by so many moons.
    pub moons: Option<u32>,
}

impl Itinerary {
    pub fn has_locks(&self) -> bool {
        self.locks != Some(false)
    }

    pub fn texts(&self) -> impl Iterator<Item = &String> {
        let of_worlds = self.worlds.iter().flat_map(|world| [&world.opening, &world.ending, &world.figure]);
        [&self.opening, &self.ending_title, &self.ending].into_iter().chain(of_worlds).flatten()
    }

    /// Holds each world to its pack, and gives it the stars and lines that it leaves out.
    pub(super) fn settle(&mut self, packs: &[Pack]) -> Result<(), Phrase> {
        let (mut moons_before, mut is_beyond) = (0, false);
        for (world, pack) in self.worlds.iter_mut().zip(packs) {
            let (count, name) = (pack.levels.len(), excerpt(&world.pack, 60));
            let fault = match world.moons {
                None if is_beyond => Err(say!("campaign-moons-last")),
                Some(moons) if moons_before == 0 || moons > moons_before => {
                    Err(say!("campaign-too-many-moons", most = moons_before))
                }
                _ => world.settle(count),
            };
            fault.map_err(|cause| say!("campaign-world-fault", pack = name, cause = cause))?;
            (moons_before, is_beyond) = (moons_before + 3 * count as u32, world.moons.is_some());
        }
        Ok(())
    }
}

impl World {
    fn settle(&mut self, levels: usize) -> Result<(), Phrase> {
        if levels > MOST_LEVELS_A_WORLD {
            return Err(say!("campaign-too-many-levels", most = MOST_LEVELS_A_WORLD));
        }
        if self.stars.is_empty() {
            self.stars = winding(levels);
        }
        if self.lines.is_empty() {
            self.lines.push((0..levels).collect());
        }
        if self.stars.len() != levels || self.stars.iter().any(|&(x, y)| x.max(y) > CHART_SIDE) {
            Err(say!("campaign-stars", count = levels))
        } else if self.links().count() > MOST_LINES || self.lines.iter().flatten().any(|&star| star >= levels) {
            Err(say!("campaign-lines", last = levels - 1, most = MOST_LINES))
        } else {
            Ok(())
        }
    }

    /// The levels at the ends of each of its lines.
    pub fn links(&self) -> impl Iterator<Item = [usize; 2]> {
        self.lines.iter().flat_map(|line| line.array_windows()).copied()
    }
}

/// To and fro down the chart, with every other star a little lower.
fn winding(count: usize) -> Vec<(u8, u8)> {
    let columns = count.min((count as f32).sqrt().ceil() as usize + 1).min(5);
    let spread = |nth: usize, of: usize| 4 + 92 * (2 * nth + 1) / (2 * of);
    let place = |star: usize| {
        let (row, step) = (star / columns, star % columns);
        let column = if row % 2 == 0 { step } else { columns - 1 - step };
        (spread(column, columns) as u8, (spread(row, count.div_ceil(columns)) + 6 * (column % 2) - 3) as u8)
    };
    (0..count).map(place).collect()
}
