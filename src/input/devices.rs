//! Which keys, pointer and pad each seat's player has.

use bevy::prelude::*;

use super::pad::Pads;
use crate::formats::settings::Action::{self, *};
use crate::sim::game::Session;
use crate::sim::origin::Origin;
use crate::sim::seats::Hands;

/// In the order in which they are lent to players whose pads are missing.
const STAND_INS: [Hands; 3] = [Hands::LeftKeys, Hands::RightKeys, Hands::Mouse];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Devices {
    pub keys: Option<Keys>,
    pub pointer: bool,
    pub pad: Option<Entity>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Keys {
    Main,
    Split,
}

impl Keys {
    /// The action whose keys do this one.
    pub fn bound_as(self, action: Action) -> Option<Action> {
        match (self, action) {
            (Self::Main, action) => Some(action),
            (Self::Split, AimLeft) => Some(SplitAimLeft),
            (Self::Split, AimRight) => Some(SplitAimRight),
            (Self::Split, Fire) => Some(SplitFire),
            (Self::Split, Swap) => Some(SplitSwap),
            (Self::Split, Target) => Some(SplitTarget),
            (Self::Split, _) => None,
        }
    }
}

impl Devices {
    pub fn of(origin: &Origin, seat: usize, pads: &Pads) -> Self {
        Self::in_hands(hands_of(origin, seat, pads).filter(|_| !origin.mode().is_watched), pads)
    }

    pub fn in_hands(hands: Option<Hands>, pads: &Pads) -> Self {
        let (main, split) = (Some(Keys::Main), Some(Keys::Split));
        match hands {
            Some(Hands::All) => Self { keys: main, pointer: true, pad: pads.last_used() },
            Some(Hands::LeftKeys) => Self { keys: split, ..default() },
            Some(Hands::RightKeys) => Self { keys: main, ..default() },
            Some(Hands::Mouse) => Self { pointer: true, ..default() },
            Some(Hands::Pad(number)) => Self { pad: pads.numbered(number), ..default() },
            None => Self::default(),
        }
    }
}

/// What the person in this seat plays with now. While their pad is missing, that is whatever nobody else has.
pub fn hands_of(origin: &Origin, seat: usize, pads: &Pads) -> Option<Hands> {
    let (seats, own) = (origin.seats(), origin.seats().get(seat)?);
    let is_held = |hands| seats.iter().any(|seat| [Some(hands), Some(Hands::All)].contains(&seat.hands()));
    let lent_before = seats[..seat].iter().filter(|seat| pads.lacks(seat)).count();
    let stand_in = STAND_INS.into_iter().filter(|&hands| !is_held(hands)).nth(lent_before);
    stand_in.filter(|_| pads.lacks(own)).or(own.hands())
}

/// The pad of the seat with this index.
pub fn pad_of(session: &Session, seat: usize, pads: &Pads) -> Option<Entity> {
    Devices::of(&session.origin, seat, pads).pad
}
