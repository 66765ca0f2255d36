//! What a rival does to a board every few shots. `rules/trickery.rs` plays it.

use std::num::NonZeroU8;

use serde::{Deserialize, Serialize};

use crate::text::{Phrase, say};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trick {
    pub kind: TrickKind,
    /// In shots.
    pub every: NonZeroU8,
    /// How many it takes or brings each time.
    pub orbs: u8,
}

/// In the order of the rivals whose they are.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum TrickKind {
    Dusts,
    Flings,
    Steals,
    Petrifies,
    Wraps,
    Winds,
}

impl Trick {
    pub const MOST_ORBS: u8 = 8;

    /// What the rival does, and what can be done about it.
    pub fn explanation(self) -> Phrase {
        let count = self.every.get();
        match self.kind {
            TrickKind::Dusts => say!("trick-dusts", count = count),
            TrickKind::Flings => say!("trick-flings", count = count),
            TrickKind::Steals => say!("trick-steals", count = count),
            TrickKind::Petrifies => say!("trick-petrifies", count = count),
            TrickKind::Wraps => say!("trick-wraps", count = count),
            TrickKind::Winds => say!("trick-winds", count = count),
        }
    }
}
