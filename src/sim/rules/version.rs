//! The versions of the rules. A game keeps the one that it began under, through saves, undo and replays.

use serde::{Deserialize, Serialize};

use crate::sim::level::Level;

/// A system whose behaviour changes asks its board's version, and keeps the old behaviour for the old ones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u32", into = "u32")]
pub enum RulesVersion {
    /// Plain orbs.
    #[default]
    Plain = 1,
    /// Adds pieces, mirrors, the shot limit and given queues, and changes nothing else.
    Pieces = 2,
    /// Adds matches of more than two, handicaps and a second cannon, and changes nothing else.
    Together = 3,
}

#[derive(Debug, PartialEq, thiserror::Error)]
#[error("it was played under version {0} of the rules, which this Orbfall does not know: it may need a newer one")]
pub struct UnknownRules(u32);

impl RulesVersion {
    const ALL: [Self; 3] = [Self::Plain, Self::Pieces, Self::Together];

    /// The oldest that plays `level` just as the newest does, so that older copies can open the game where they can.
    pub fn for_new_game(level: &Level) -> Self {
        Self::oldest_for(level)
    }

    /// The oldest that knows all that is in `level`.
    fn oldest_for(level: &Level) -> Self {
        if level.uses_pieces() { Self::Pieces } else { Self::Plain }
    }

    pub fn check_level(self, level: &Level) -> Result<(), String> {
        let message = || format!("its level has pieces that version {} of the rules has not", self.number());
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

impl From<RulesVersion> for u32 {
    fn from(version: RulesVersion) -> Self {
        version.number()
    }
}
