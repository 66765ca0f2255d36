//! Saves before version 3 had matches of two, and named the kind of duel in place of its seats.

use serde::Deserialize;

use crate::sim::origin::Origin;
use crate::sim::seats::{Hands, Seat, Strength};

#[derive(Deserialize)]
pub enum FirstOrigin {
    Versus(Duel),
}

#[derive(Deserialize)]
pub enum Duel {
    Computer(Strength),
    SplitKeyboard,
    MouseAndKeyboard,
    TwoPads,
}

impl From<FirstOrigin> for Origin {
    fn from(FirstOrigin::Versus(duel): FirstOrigin) -> Self {
        Self::Versus(Vec::from(match duel {
            Duel::Computer(strength) => [Seat::person(Hands::All), Seat::computer(strength.usual_rival())],
            Duel::SplitKeyboard => [Hands::LeftKeys, Hands::RightKeys].map(Seat::person),
            Duel::MouseAndKeyboard => [Hands::Mouse, Hands::RightKeys].map(Seat::person),
            Duel::TwoPads => [Hands::Pad(0), Hands::Pad(1)].map(Seat::person),
        }))
    }
}
