//! What holds what. The rules, the solver and the check of a level all ask here.

use super::Piece;
use crate::sim::geometry::Contacts;

/// The `present` orbs with no chain of touch to the ceiling or an anchor, in index order.
pub fn unheld(contacts: &Contacts, pieces: &[Piece], ceiling: f64, present: impl Fn(usize) -> bool) -> Vec<usize> {
    let all = (0..pieces.len()).filter(|&orb| present(orb));
    let holders = all.clone().filter(|&orb| holds(contacts, pieces, ceiling, orb));
    let mut held = vec![false; pieces.len()];
    for orb in contacts.chained_to(holders.map(|orb| contacts.centres[orb]), &present) {
        held[orb] = true;
    }
    all.filter(|&orb| !held[orb]).collect()
}

/// The anchors that only anchors touch, or nothing, in index order.
pub fn bare_anchors(contacts: &Contacts, pieces: &[Piece]) -> Vec<usize> {
    let is_bare = |&orb: &usize| {
        pieces[orb].is_anchor() && contacts.touching(contacts.centres[orb]).all(|other| pieces[other].is_anchor())
    };
    (0..pieces.len()).filter(is_bare).collect()
}

/// All that is chained to an anchor, with itself and in index order, unless another anchor or the ceiling holds it too.
pub fn free_cluster(contacts: &Contacts, pieces: &[Piece], ceiling: f64, anchor: usize) -> Option<Vec<usize>> {
    let mut cluster = contacts.chained_to([contacts.centres[anchor]], |_| true);
    cluster.sort_unstable();
    let is_held = cluster.iter().any(|&orb| orb != anchor && holds(contacts, pieces, ceiling, orb));
    (!is_held).then_some(cluster)
}

fn holds(contacts: &Contacts, pieces: &[Piece], ceiling: f64, orb: usize) -> bool {
    pieces[orb].is_anchor() || contacts.field.touches_ceiling(contacts.centres[orb], ceiling)
}
