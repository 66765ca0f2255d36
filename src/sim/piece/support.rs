//! What holds what. The rules, the solver and the check of a level all ask here.

use std::cell::Cell;

use super::Piece;
use crate::sim::geometry::Contacts;

/// The `present` orbs with no chain of touch to the ceiling or an anchor, in index order.
pub fn unheld(contacts: &Contacts, pieces: &[Piece], ceiling: f64, present: impl Fn(usize) -> bool) -> Vec<usize> {
    let mut held: Vec<bool> =
        (0..pieces.len()).map(|orb| present(orb) && holds(contacts, pieces, ceiling, orb)).collect();
    // Orbs are mostly listed row by row, so a pass down the list and one back up find nearly all that are held.
    let mut loose = Vec::with_capacity(pieces.len());
    loose.extend((0..pieces.len()).filter(|&orb| !held[orb] && present(orb)));
    for _ in 0..2 {
        loose.retain(|&orb| {
            held[orb] = contacts.has_neighbor(orb, |other| held[other]);
            !held[orb]
        });
        loose.reverse();
    }
    let met_too_early = loose.iter().filter(|&&orb| contacts.has_neighbor(orb, |other| held[other]));
    let sources: Vec<_> = met_too_early.map(|&orb| contacts.centres[orb]).collect();
    if !sources.is_empty() {
        for orb in contacts.joined_to(sources, |orb| !held[orb] && present(orb)) {
            held[orb] = true;
        }
        loose.retain(|&orb| !held[orb]);
    }
    loose
}

/// The anchors that only anchors touch, or nothing, in index order.
pub fn bare_anchors(contacts: &Contacts, pieces: &[Piece]) -> Vec<usize> {
    let is_bare =
        |&orb: &usize| pieces[orb].is_anchor() && !contacts.has_neighbor(orb, |other| !pieces[other].is_anchor());
    (0..pieces.len()).filter(is_bare).collect()
}

/// All that is chained to an anchor, with itself and in index order, unless another anchor or the ceiling holds it too.
pub fn free_cluster(contacts: &Contacts, pieces: &[Piece], ceiling: f64, anchor: usize) -> Option<Vec<usize>> {
    let is_held = Cell::new(false);
    let mut cluster = contacts.joined_to(vec![contacts.centres[anchor]], |orb| {
        is_held.set(is_held.get() || orb != anchor && holds(contacts, pieces, ceiling, orb));
        !is_held.get()
    });
    cluster.sort_unstable();
    (!is_held.get()).then_some(cluster)
}

fn holds(contacts: &Contacts, pieces: &[Piece], ceiling: f64, orb: usize) -> bool {
    pieces[orb].is_anchor() || contacts.field.touches_ceiling(contacts.centres[orb], ceiling)
}
