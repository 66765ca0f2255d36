//! Who plays each place in a game.

use serde::{Deserialize, Serialize};

use crate::sim::rules::Handicap;
use crate::sim::text::{Phrase, say};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Seat {
    pub holder: Holder,
    #[serde(default, skip_serializing_if = "Handicap::is_even")]
    pub handicap: Handicap,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Holder {
    /// At this machine.
    Person(Hands),
    Computer(Rival),
    /// A person at another machine, by name.
    #[serde(skip)]
    Distant(String),
}

/// What a person plays with.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Hands {
    /// The only person at this machine has the keys, the pointer and any pad.
    All,
    LeftKeys,
    RightKeys,
    Mouse,
    /// By its number, from 0, which it keeps when it is unplugged and plugged in again.
    Pad(u8),
}

/// The computer's players, weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Rival {
    Pip,
    Nib,
    Vega,
    Bram,
    Lyra,
    Orrin,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Strength {
    Novice,
    Adept,
    Master,
}

impl Seat {
    pub const fn person(hands: Hands) -> Self {
        Self { holder: Holder::Person(hands), handicap: Handicap::Even }
    }

    pub const fn computer(rival: Rival) -> Self {
        Self { holder: Holder::Computer(rival), handicap: Handicap::Even }
    }

    /// Of a person at this machine.
    pub fn hands(&self) -> Option<Hands> {
        if let Holder::Person(hands) = self.holder { Some(hands) } else { None }
    }

    pub fn rival(&self) -> Option<Rival> {
        if let Holder::Computer(rival) = self.holder { Some(rival) } else { None }
    }
}

impl Rival {
    pub const ALL: [Self; 6] = [Self::Pip, Self::Nib, Self::Vega, Self::Bram, Self::Lyra, Self::Orrin];

    pub fn strength(self) -> Strength {
        match self {
            Self::Pip | Self::Nib => Strength::Novice,
            Self::Vega | Self::Bram => Strength::Adept,
            Self::Lyra | Self::Orrin => Strength::Master,
        }
    }

    pub fn name(self) -> Phrase {
        match self {
            Self::Pip => say!("rival-pip"),
            Self::Nib => say!("rival-nib"),
            Self::Vega => say!("rival-vega"),
            Self::Bram => say!("rival-bram"),
            Self::Lyra => say!("rival-lyra"),
            Self::Orrin => say!("rival-orrin"),
        }
    }
}

impl Strength {
    /// The rival who plays in the plainest way at this strength.
    pub fn usual_rival(self) -> Rival {
        Rival::ALL[2 * self as usize]
    }
}
