//! What matches what. The rules, the charms and the solver all ask here.

use bevy_math::DVec2;

use super::{OrbColor, Piece, colors_among};
use crate::sim::geometry::Contacts;

/// The orbs that chain, through `color` and prisms, to an orb that rests or would rest `at` a place.
pub fn chain_of(at: DVec2, color: OrbColor, contacts: &Contacts, pieces: &[Piece]) -> Vec<usize> {
    contacts.chained_to([at], |orb| pieces[orb].joins(color))
}

impl Piece {
    pub fn joins(self, color: OrbColor) -> bool {
        self.color() == Some(color) || self == Self::Prism
    }
}

/// Whether a chain of this many orbs pops.
pub fn is_match(orbs: usize) -> bool {
    orbs >= 3
}

/// An orb's own colour, or for a prism that of each orb that it touches.
pub fn colors_to_match(orb: usize, contacts: &Contacts, pieces: &[Piece]) -> Vec<OrbColor> {
    match pieces[orb] {
        Piece::Prism => colors_among(contacts.touching(contacts.centres[orb]).map(|other| pieces[other])),
        piece => colors_among([piece]),
    }
}

/// The orbs that will pop, as things stand, because this one has landed.
pub fn matches_of(orb: usize, contacts: &Contacts, pieces: &[Piece]) -> Vec<usize> {
    let colors = colors_to_match(orb, contacts, pieces).into_iter();
    let chains = colors.map(|color| chain_of(contacts.centres[orb], color, contacts, pieces));
    chains.filter(|chain| is_match(chain.len())).flatten().collect()
}
