//! What evens out a match between players of different skill.

use serde::{Deserialize, Serialize};

use crate::text::{Phrase, say};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Handicap {
    MuchEasier,
    Easier,
    #[default]
    Even,
    Harder,
    MuchHarder,
}

impl Handicap {
    pub const ALL: [Self; 5] = [Self::MuchEasier, Self::Easier, Self::Even, Self::Harder, Self::MuchHarder];

    pub fn is_even(&self) -> bool {
        *self == Self::Even
    }

    pub fn word(self) -> Phrase {
        match self {
            Self::MuchEasier => say!("network-handicap-much-easier"),
            Self::Easier => say!("network-handicap-easier"),
            Self::Even => say!("network-handicap-even"),
            Self::Harder => say!("network-handicap-harder"),
            Self::MuchHarder => say!("network-handicap-much-harder"),
        }
    }

    /// What it does, in a line.
    pub fn effect(self) -> Phrase {
        say!("joining-handicap-effect", shots = self.shots_per_new_row(), percent = self.orbs_taken(100))
    }

    pub(super) fn shots_per_new_row(self) -> u32 {
        [18, 12, 9, 7, 5][self as usize]
    }

    /// Of so many orbs sent at this player, those that arrive. Never none.
    pub(super) fn orbs_taken(self, sent: u32) -> u32 {
        (sent * [1, 2, 4, 5, 6][self as usize]).div_ceil(4)
    }
}
