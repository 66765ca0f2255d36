//! The versions of the rules. A game keeps the one that it began under, through saves, undo and replays.

use serde::{Deserialize, Deserializer, Serialize};

use crate::sim::level::Level;
use crate::text::{Phrase, refuse, say};

/// A system whose behaviour changes asks its board's version, and keeps the old behaviour for the old ones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(into = "u32")]
pub enum RulesVersion {
    /// Plain orbs.
    #[default]
    Plain = 1,
    /// Adds pieces, mirrors, the shot limit and given queues, and changes nothing else.
    Pieces = 2,
    /// Adds matches of more than two, handicaps and a second cannon, and changes nothing else.
    Together = 3,
    /// Adds charms, fired pieces, the satchel, rivals' tricks, feeds, characters' attacks and teams, and waits longer
    /// between rounds.
    Charms = 4,
}

#[derive(Debug, PartialEq, thiserror::Error)]
#[error("{}", Phrase::from(self))]
pub struct UnknownRules(u32);

impl From<&UnknownRules> for Phrase {
    fn from(UnknownRules(version): &UnknownRules) -> Self {
        say!("rules-unknown", version = version.to_string())
    }
}

impl RulesVersion {
    const ALL: [Self; 4] = [Self::Plain, Self::Pieces, Self::Together, Self::Charms];

    /// Every new game is played under this.
    pub const NEWEST: Self = Self::ALL[Self::ALL.len() - 1];

    /// The oldest that knows all that is in `level`.
    fn oldest_for(level: &Level) -> Self {
        match (level.uses_charms(), level.uses_pieces()) {
            (true, _) => Self::Charms,
            (_, true) => Self::Pieces,
            _ => Self::Plain,
        }
    }

    pub fn check_level(self, level: &Level) -> Result<(), Phrase> {
        let message = || say!("rules-lack-pieces", version = self.number().to_string());
        if self >= Self::oldest_for(level) { level.check() } else { Err(message()) }
    }

    pub const fn number(self) -> u32 {
        self as u32
    }
}

impl TryFrom<u32> for RulesVersion {
    type Error = UnknownRules;

    fn try_from(number: u32) -> Result<Self, UnknownRules> {
        Self::ALL.into_iter().find(|version| version.number() == number).ok_or(UnknownRules(number))
    }
}

impl<'de> Deserialize<'de> for RulesVersion {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::try_from(u32::deserialize(deserializer)?).map_err(|unknown| refuse(&unknown))
    }
}

impl From<RulesVersion> for u32 {
    fn from(version: RulesVersion) -> Self {
        version.number()
    }
}
