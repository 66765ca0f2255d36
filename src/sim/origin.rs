//! Where a game came from, which decides what follows it and what its progress is kept under.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use crate::sim::campaign::{Campaign, voyage_index};
use crate::sim::rules::{Mode, Side};

/// Level indices count from 0.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Origin {
    /// With the level's id, so that a save outlasts a change of order.
    Voyage(String),
    #[serde(rename = "Campaign")]
    Classic {
        index: usize,
    },
    Pack {
        path: String,
        index: usize,
        count: usize,
    },
    Endless,
    Daily(NaiveDate),
    Riddle(NaiveDate),
    Versus(Rivals),
    #[serde(skip)]
    Network {
        local: Side,
    },
    /// A level on trial from the editor.
    #[serde(skip)]
    PlayTest,
    #[serde(skip)]
    Replay,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Rivals {
    Computer(Strength),
    SplitKeyboard,
    MouseAndKeyboard,
    TwoPads,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Strength {
    Novice,
    Adept,
    Master,
}

impl Origin {
    pub fn of(campaign: Campaign, index: usize) -> Self {
        match campaign {
            Campaign::Voyage => Self::Voyage(campaign.level(index).stable_id()),
            Campaign::Classic => Self::Classic { index },
        }
    }

    /// The campaign that it is a level of, and its index there.
    pub fn in_campaign(&self) -> Option<(Campaign, usize)> {
        match *self {
            Self::Voyage(ref id) => Some((Campaign::Voyage, voyage_index(id)?)),
            Self::Classic { index } => Some((Campaign::Classic, index)),
            _ => None,
        }
    }

    /// Whether the game is the player's own, to be saved and resumed.
    pub fn is_kept(&self) -> bool {
        !matches!(self, Self::Network { .. } | Self::PlayTest | Self::Replay)
    }

    pub fn mode(&self) -> Mode {
        match self {
            Self::Versus(_) | Self::Network { .. } => Mode::Versus,
            Self::Endless => Mode::Endless,
            _ => Mode::Level,
        }
    }

    pub fn is_match(&self) -> bool {
        self.mode() == Mode::Versus
    }

    pub fn players(&self) -> usize {
        if self.is_match() { 2 } else { 1 }
    }

    pub fn is_networked(&self) -> bool {
        matches!(self, Self::Network { .. })
    }

    /// The board of the player whose profile this is.
    pub fn local_side(&self) -> Side {
        if let Self::Network { local } = *self { local } else { Side(0) }
    }

    /// Whether the other board is played by the computer or from across the network.
    pub fn has_distant_rival(&self) -> bool {
        matches!(self, Self::Versus(Rivals::Computer(_)) | Self::Network { .. })
    }

    /// Whether someone at this machine's controls plays that board.
    pub fn is_played_here(&self, side: Side) -> bool {
        !self.has_distant_rival() || side == self.local_side()
    }

    /// The level after this one, where there is one.
    pub fn next(&self) -> Option<Self> {
        match (self, self.in_campaign()) {
            (_, Some((campaign, index))) => (index + 1 < campaign.count()).then(|| Self::of(campaign, index + 1)),
            (&Self::Pack { ref path, index, count }, _) if index + 1 < count => {
                Some(Self::Pack { path: path.clone(), index: index + 1, count })
            }
            _ => None,
        }
    }

    /// "Level 2-7", "Moonrise 3", "12 of 100", or nothing where the level's name says it all.
    pub fn place(&self) -> Option<String> {
        if let Some((campaign, index)) = self.in_campaign() {
            let (world, level) = campaign.locate(index);
            return Some(match campaign {
                Campaign::Voyage => format!("Level {}-{}", world + 1, level + 1),
                Campaign::Classic => format!("{} {}", campaign.worlds()[world].name, level + 1),
            });
        }
        match *self {
            Self::Pack { index, count, .. } if count > 1 => Some(format!("{} of {count}", index + 1)),
            Self::Riddle(date) => Some(format!("Riddle {date}")),
            Self::PlayTest => Some("Test play".into()),
            Self::Replay => Some("Replay".into()),
            _ => None,
        }
    }
}
