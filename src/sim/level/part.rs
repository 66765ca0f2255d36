//! Where on one of the Expedition's boards a level goes, when it is used as a part.

use super::Level;
use crate::sim::geometry::{Field, Landing};
use crate::text::{Phrase, say};

/// Of every board of the Expedition.
pub const EXPEDITION_FIELD: Field = Field { width: 560.0, height: 720.0, radius: 20.0 };

/// A run's save holds each part that a pack has added.
pub const MOST_ORBS_IN_A_PART: usize = 200;

/// Guards lie below this, and all other parts above it.
const GUARD_LINE: f64 = 420.0;

/// A board has at most four parts, and must stay within a level's limits.
const MOST_FITTINGS: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slot {
    /// At the left wall, with its reflection at the right one and a centre between them.
    Wing,
    Centre,
    Half,
    Wide,
    /// Between the cannon and the others.
    Guard,
}

impl Level {
    /// By the width of its field.
    pub(crate) fn slot(&self) -> Result<Slot, Phrase> {
        let Field { width, height, radius } = self.field;
        let mirror_ends = self.mirrors.iter().flat_map(|mirror| [mirror.from.y, mirror.to.y]);
        let mut depths = self.orbs.iter().map(|orb| orb.at.y).chain(mirror_ends);
        let (is_low, is_high) = (depths.clone().all(|y| y > GUARD_LINE), depths.all(|y| y <= GUARD_LINE));
        let slot = match width {
            _ if (height, radius) != (EXPEDITION_FIELD.height, EXPEDITION_FIELD.radius) => None,
            _ if self.landing != Landing::Free => None,
            160.0 => Some(Slot::Wing),
            240.0 => Some(Slot::Centre),
            280.0 => Some(Slot::Half),
            560.0 => Some(if is_low { Slot::Guard } else { Slot::Wide }),
            _ => None,
        };
        let anchors = self.orbs.iter().filter(|orb| orb.piece.is_anchor()).count();
        match slot.ok_or_else(|| say!("part-fault-field"))? {
            _ if self.orbs.len() > MOST_ORBS_IN_A_PART || anchors.max(self.mirrors.len()) > MOST_FITTINGS => {
                Err(say!("part-fault-large", orbs = MOST_ORBS_IN_A_PART, fittings = MOST_FITTINGS))
            }
            Slot::Guard => Ok(Slot::Guard),
            _ if !is_high => Err(say!("part-fault-low", y = GUARD_LINE.to_string())),
            _ if !self.orbs.iter().any(|orb| orb.piece.is_star()) => Err(say!("part-fault-no-star")),
            slot => Ok(slot),
        }
    }
}
