//! What popped and dropped orbs are worth.

const POPPED_ORB: u64 = 10;
const DROPPED_ORB: u64 = 20;

/// Each orb of a drop is worth this much more for every other orb that falls with it.
const PER_COMPANION: u64 = 5;
const MOST_COMPANIONS: u64 = 36;

pub(super) fn for_pop(orbs: usize) -> u64 {
    orbs as u64 * POPPED_ORB
}

pub(super) fn for_drop(orbs: usize) -> u64 {
    let orbs = orbs as u64;
    orbs * (DROPPED_ORB + PER_COMPANION * orbs.saturating_sub(1).min(MOST_COMPANIONS))
}
