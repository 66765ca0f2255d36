//! What a level of a pack is known by, so that its moons follow it when it is moved and its file is renamed.

use std::collections::HashMap;
use std::hash::Hash;

use bevy_math::DVec2;

use super::Level;
use crate::sim::fingerprint::Fingerprint;
use crate::sim::geometry::Landing;

/// The most ids that one level has.
pub const MOST_IDS: usize = 3;

/// What a level's ids take from its pack.
#[derive(Clone, Copy, Default)]
pub struct Provenance<'a> {
    pub author: Option<&'a str>,
    /// The pack's name.
    pub title: &'a str,
    /// It tells apart packs that have no author.
    pub location: &'a str,
    /// Its levels' names were typed, and do not just follow from their places or from the file's name.
    pub has_names: bool,
    /// Its releases replace one another, so even a stock name stands for the same level.
    pub is_in_a_mod: bool,
}

impl Level {
    /// Of the board as it is played. Words, par, seed and the order in which the orbs are listed make no difference.
    pub(crate) fn fingerprint(&self) -> Fingerprint {
        let hundredths = |at: DVec2| (at * 100.0).round().as_i64vec2().to_array();
        let count = |number: Option<std::num::NonZeroU32>| number.map_or(0, |number| number.get().into());
        let mut orbs: Vec<_> = self.orbs.iter().map(|orb| (hundredths(orb.at), orb.piece.number() as i64)).collect();
        orbs.sort_unstable();
        let mut numbers = hundredths(self.field.size()).to_vec();
        numbers.extend([
            (self.field.radius * 100.0).round() as i64,
            (self.landing == Landing::Grid).into(),
            count(self.drop_every),
            count(self.shot_limit),
            self.queue.len() as i64,
            self.mirrors.len() as i64,
        ]);
        numbers.extend(self.queue.iter().map(|piece| piece.number() as i64));
        numbers.extend(self.mirrors.iter().flat_map(|mirror| [mirror.from, mirror.to]).flat_map(hundredths));
        numbers.extend(orbs.into_iter().flat_map(|([x, y], piece)| [x, y, piece]));
        // A charm counts by its id, so that rebalancing one costs nobody a star.
        self.charms
            .iter()
            .fold(Fingerprint::of(numbers.into_iter().map(i64::to_le_bytes)), |all, charm| all.and(&charm.id))
    }

    /// The editor calls a new level "Level 3", and may well call another that later.
    fn has_stock_name(&self) -> bool {
        self.name.strip_prefix("Level ").is_some_and(|number| number.parse::<u32>().is_ok())
    }
}

fn counts<T: Eq + Hash>(items: impl Iterator<Item = T>) -> HashMap<T, usize> {
    let mut counts = HashMap::new();
    for item in items {
        *counts.entry(item).or_default() += 1;
    }
    counts
}

/// The ids of each level of a pack. Two levels are the same if they share one, and each outlasts another kind of change:
///
/// - its board, unless the pack has that twice, outlasts a new name;
/// - its board with its name outlasts a new author, and a copy beside it;
/// - its `id`, or in a pack with an author its name, outlasts a change to the board.
pub fn ids_of_levels(levels: &[Option<&Level>], pack: Provenance) -> Vec<Vec<Fingerprint>> {
    let boards: Vec<_> = levels.iter().map(|level| level.map(Level::fingerprint)).collect();
    let label_of = |level: &Level| match &level.id {
        Some(id) => Some(format!("id {id}")),
        None => (pack.is_in_a_mod || pack.author.is_some() && !level.has_stock_name())
            .then(|| format!("name {}", level.name)),
    };
    let (of_board, of_label) = (counts(boards.iter()), counts(levels.iter().flatten().map(|level| label_of(level))));
    let ids_of = |level: &Level, board: Fingerprint| {
        let by_author = board.and(&format!("author {}", pack.author.unwrap_or_default()));
        let by_name = board.and(&format!("name {}", level.name));
        let by_label = |label: String| Fingerprint::of([pack.author.unwrap_or(pack.location), pack.title, &label]);
        let ids = [
            (!pack.has_names || of_board[&Some(board)] == 1).then_some(by_author),
            pack.has_names.then_some(by_name),
            Some(label_of(level)).filter(|label| of_label[label] == 1).flatten().map(by_label),
        ];
        ids.into_iter().flatten().collect()
    };
    let each = levels.iter().zip(&boards).map(|(level, board)| Some(ids_of((*level)?, (*board)?)));
    each.map(Option::unwrap_or_default).collect()
}

/// For a level whose pack is not known.
pub fn ids_of_lone_level(level: &Level) -> Vec<Fingerprint> {
    let pack = Provenance { has_names: true, ..Provenance::default() };
    ids_of_levels(&[Some(&Level { id: None, ..level.clone() })], pack).concat()
}

#[cfg(test)]
mod tests {
    use crate::testing::samples::piece_level;

    #[test]
    fn a_fingerprint_is_of_the_board_alone_and_stays_what_profiles_hold() {
        let of = |fields: &str| piece_level(fields).fingerprint();
        let board = of(r#"rows: ["RG......"]"#);
        assert_eq!(board.to_string(), "1fc46ea2ba9e9ab5");
        assert_eq!(of(r#"par: 9, seed: 4, tip: "!", orbs: [(96, 32, "green"), (32, 32, "red")]"#), board);
        let others = [
            r#"rows: ["GR......"]"#,
            r#"rows: ["RG*......"]"#,
            r#"shot_limit: 3, rows: ["RG......"]"#,
            r#"queue: "R", rows: ["RG......"]"#,
            r#"charms: ["rainbow-bank"], rows: ["RG......"]"#,
        ];
        assert!(others.into_iter().all(|other| of(other) != board));
    }
}
