//! What a player can tell a cannon to do. The controller, moves, replays and the network all carry this one type.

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
}

impl Command {
    /// By the satchel's slots.
    pub const USES: [Self; 3] = [Self::Use1, Self::Use2, Self::Use3];

    /// As `--shots`, saves and replays spell it. A shot is written as its angle instead.
    pub fn word(self) -> Option<&'static str> {
        match self {
            Self::Fire => None,
            Self::Swap => Some("swap"),
            Self::Retarget => Some("target"),
            Self::Use1 => Some("use1"),
            Self::Use2 => Some("use2"),
            Self::Use3 => Some("use3"),
        }
    }

    pub fn is_for_matches(self) -> bool {
        match self {
            Self::Fire | Self::Swap | Self::Use1 | Self::Use2 | Self::Use3 => false,
            Self::Retarget => true,
        }
    }

    /// A second press before the first is obeyed cancels it, as two of them would.
    fn undoes_itself(self) -> bool {
        match self {
            Self::Swap | Self::Use1 | Self::Use2 | Self::Use3 => true,
            Self::Fire | Self::Retarget => false,
        }
    }

    fn bit(self) -> u8 {
        const { assert!(Self::ALL.len() <= u8::BITS as usize) };
        1 << self as u8
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct CommandSet(u8);

impl CommandSet {
    pub fn is_empty(&self) -> bool {
        self.iter().next().is_none()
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
        Command::ALL.iter().copied().filter(move |&command| self.contains(command))
    }
}
