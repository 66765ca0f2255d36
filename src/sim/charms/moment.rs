//! When in a shot a charm may act.

use serde::{Deserialize, Deserializer, Serialize};

use crate::text::{Phrase, bare_word, say};

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum Moment {
    /// The flight has come to an orb, the ceiling or the floor. It may still be sent on.
    Hits,
    /// The shot has stopped, and is not spent. Before the match.
    Lands,
    /// After a match and the novas, and before anything falls.
    Pops,
    Falls,
    /// Wheels or pivots have turned. Before the matches that they have made.
    Turns,
    /// Turning is over and the level is not won. Before the ceiling comes down and the loss is judged.
    Settles,
}

impl Moment {
    pub const ALL: &[Self] = &[Self::Hits, Self::Lands, Self::Pops, Self::Falls, Self::Turns, Self::Settles];
    pub const FROM_LANDING: &[Self] = Self::ALL.split_at(1).1;
    pub const AFTER_LANDING: &[Self] = Self::ALL.split_at(2).1;
    const WORDS: &[&str] = &["Hits", "Lands", "Pops", "Falls", "Turns", "Settles"];

    pub fn word(self) -> &'static str {
        Self::WORDS[self as usize]
    }

    pub(super) fn text(self) -> Phrase {
        match self {
            Self::Hits => say!("charm-when-hits"),
            Self::Lands => say!("charm-when-lands"),
            Self::Pops => say!("charm-when-pops"),
            Self::Falls => say!("charm-when-falls"),
            Self::Turns => say!("charm-when-turns"),
            Self::Settles => say!("charm-when-settles"),
        }
    }
}

impl<'de> Deserialize<'de> for Moment {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        bare_word(deserializer, "Moment", Self::WORDS, Self::ALL.iter().copied())
    }
}
