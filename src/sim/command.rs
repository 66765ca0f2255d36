//! What a player can tell a cannon to do. The controller, moves, replays and the network all carry this one type.

use crate::sim::level::{CHARM_SLOTS, CHARMS_ON_OFFER};
use serde::{Deserialize, Serialize};

/// Makes the list together with the type, so that no command can be missing from it.
macro_rules! commands {
    ($($(#[$doc:meta])* $name:ident,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub enum Command {
            $($(#[$doc])* $name,)*
        }

        impl Command {
            pub const ALL: &[Self] = &[$(Self::$name),*];
        }
    };
}

// Saves hold a command by its place here, so a new one goes last.
commands! {
    Fire,
    /// Trades the loaded orb for the next one.
    Swap,
    /// Turns the player's attacks on the next rival who is still standing.
    Retarget,
    /// Each loads that orb of the satchel, or puts it back.
    Use1,
    Use2,
    Use3,
    /// Each takes that one of the charms that a stage offers, if there is a slot for it.
    Take1,
    Take2,
    Take3,
    /// Each gives up the charm in that slot, to make room for one on offer.
    Drop1,
    Drop2,
    Drop3,
    Drop4,
    Drop5,
    /// Takes none of them.
    Pass,
}

impl Command {
    /// By the satchel's slots.
    pub const USES: [Self; 3] = [Self::Use1, Self::Use2, Self::Use3];
    pub const TAKES: [Self; CHARMS_ON_OFFER] = [Self::Take1, Self::Take2, Self::Take3];
    pub const DROPS: [Self; CHARM_SLOTS] = [Self::Drop1, Self::Drop2, Self::Drop3, Self::Drop4, Self::Drop5];

    /// As `--shots`, saves and replays spell it. A shot is written as its angle instead.
    pub fn word(self) -> Option<&'static str> {
        match self {
            Self::Fire => None,
            Self::Swap => Some("swap"),
            Self::Retarget => Some("target"),
            Self::Use1 => Some("use1"),
            Self::Use2 => Some("use2"),
            Self::Use3 => Some("use3"),
            Self::Take1 => Some("take1"),
            Self::Take2 => Some("take2"),
            Self::Take3 => Some("take3"),
            Self::Drop1 => Some("drop1"),
            Self::Drop2 => Some("drop2"),
            Self::Drop3 => Some("drop3"),
            Self::Drop4 => Some("drop4"),
            Self::Drop5 => Some("drop5"),
            Self::Pass => Some("pass"),
        }
    }

    pub fn is_for_matches(self) -> bool {
        self == Self::Retarget
    }

    /// A second press before the first is obeyed cancels it, as two of them would.
    fn undoes_itself(self) -> bool {
        self == Self::Swap || Self::USES.contains(&self)
    }

    fn bit(self) -> u16 {
        const { assert!(Self::ALL.len() <= u16::BITS as usize) };
        1 << self as u16
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct CommandSet(u16);

impl CommandSet {
    pub fn is_empty(&self) -> bool {
        self.0 & ((1 << Command::ALL.len()) - 1) as u16 == 0
    }

    pub fn contains(self, command: Command) -> bool {
        self.0 & command.bit() != 0
    }

    pub fn press(&mut self, command: Command) {
        self.0 = if command.undoes_itself() { self.0 ^ command.bit() } else { self.0 | command.bit() };
    }

    /// Returns whether it was there.
    pub fn remove(&mut self, command: Command) -> bool {
        let was_there = self.contains(command);
        self.0 &= !command.bit();
        was_there
    }

    pub fn iter(self) -> impl Iterator<Item = Command> {
        let up_to_last = (u16::BITS - self.0.leading_zeros()) as usize;
        Command::ALL.iter().copied().take(up_to_last).filter(move |&command| self.contains(command))
    }
}
