//! Who plays each place in a game.

use serde::{Deserialize, Serialize};

use crate::sim::level::Trick;
use crate::sim::rules::Handicap;
use crate::text::{Phrase, say, verbatim};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Seat {
    pub holder: Holder,
    #[serde(default, skip_serializing_if = "Handicap::is_even")]
    pub handicap: Handicap,
    /// Whose charm and attack they have in a match.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub character: Option<Rival>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub team: Option<u8>,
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

/// The computer's players, weakest first. They are also the characters that people play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, clap::ValueEnum)]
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

/// Of a person, in letters.
pub const LONGEST_NAME: usize = 32;

/// The name that everyone starts with.
pub const UNNAMED: &str = "Player";

/// A person's name as it is shown. Only that one is translated.
pub fn shown_name(name: &str) -> Phrase {
    if name == UNNAMED { say!("player-unnamed") } else { verbatim(name) }
}

/// The same among other players, where those who have not named themselves go by their places.
pub fn name_at_place(name: &str, index: usize) -> Phrase {
    if name == UNNAMED { say!("plate-player", number = index + 1) } else { verbatim(name) }
}

/// Whether someone at this machine plays, and no two people share a device.
pub fn can_be_played(seats: &[Seat]) -> bool {
    let hands: Vec<Hands> = seats.iter().filter_map(Seat::hands).collect();
    let is_own = |(index, held): (usize, &Hands)| *held != Hands::All && !hands[..index].contains(held);
    hands.len() == 1 || hands.len() > 1 && hands.iter().enumerate().all(is_own)
}

impl Seat {
    pub const fn of(holder: Holder) -> Self {
        Self { holder, handicap: Handicap::Even, character: None, team: None }
    }

    /// A person who plays no character has the keeper's.
    pub fn face(&self) -> Option<Rival> {
        self.character.or(self.rival())
    }

    pub const fn person(hands: Hands) -> Self {
        Self::of(Holder::Person(hands))
    }

    pub const fn computer(rival: Rival) -> Self {
        Self::of(Holder::Computer(rival))
    }

    /// Of a person at this machine.
    pub fn hands(&self) -> Option<Hands> {
        if let Holder::Person(hands) = self.holder { Some(hands) } else { None }
    }

    /// Of the seat with this index. People at this machine go by their numbers.
    pub fn name(&self, index: usize) -> Phrase {
        match &self.holder {
            Holder::Computer(rival) => rival.name(),
            Holder::Distant(name) => name_at_place(name, index),
            Holder::Person(_) => name_at_place(UNNAMED, index),
        }
    }

    pub fn rival(&self) -> Option<Rival> {
        if let Holder::Computer(rival) = self.holder { Some(rival) } else { None }
    }
}

impl Rival {
    pub const ALL: [Self; 6] = [Self::Pip, Self::Nib, Self::Vega, Self::Bram, Self::Lyra, Self::Orrin];

    pub fn of(trick: Trick) -> Self {
        Self::ALL[trick.kind as usize]
    }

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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn seats_need_a_person_and_a_device_for_each() {
        let can_play = |people: &[Hands]| {
            let seats: Vec<Seat> =
                people.iter().copied().map(Seat::person).chain([Seat::computer(Rival::Pip)]).collect();
            can_be_played(&seats)
        };
        assert!(can_play(&[Hands::All]) && can_play(&[Hands::Pad(0), Hands::Pad(1), Hands::Mouse]));
        assert!(!can_play(&[]) && !can_play(&[Hands::Mouse, Hands::Mouse]) && !can_play(&[Hands::Pad(0), Hands::All]));
    }

    #[test]
    fn people_who_have_not_named_themselves_are_told_apart() {
        let name = |name: &str| Seat::of(Holder::Distant(name.into())).name(2);
        assert_eq!([name(UNNAMED).to_string(), name("Zoë").to_string()], ["Player 3", "Zoë"]);
    }
}
