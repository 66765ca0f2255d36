//! Where a game came from, which decides what follows it and what its progress is kept under.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use crate::sim::campaign::{Campaign, Route, voyage_index};
use crate::sim::fingerprint::Fingerprint;
use crate::sim::geometry::Cannon;
use crate::sim::level::{Level, ids_of_lone_level};
use crate::sim::rules::{Handicap, Mode, Side};
use crate::sim::seats::{Hands, Rival, Seat};
use crate::sim::text::{DateStyle, Phrase, say, verbatim};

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
        /// What its progress is kept under. A save from before version 4 has none, until its pack has been read.
        #[serde(default)]
        ids: Vec<Fingerprint>,
    },
    Endless,
    Daily(NaiveDate),
    Riddle(NaiveDate),
    /// With a seat for each board, by its side.
    #[serde(rename = "Match")]
    Versus(Vec<Seat>),
    /// With a seat for each cannon, from the left.
    Coop([Seat; 2], Shared),
    #[serde(skip)]
    Network(Vec<Seat>),
    /// A level on trial from the editor.
    #[serde(skip)]
    PlayTest,
    #[serde(skip)]
    Replay,
}

/// What two play in co-op.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Shared {
    /// With the level's id.
    Voyage(String),
    Endless,
}

impl Origin {
    /// The Voyage's level of this index, for two.
    pub fn coop_level(seats: [Seat; 2], index: usize) -> Self {
        Self::Coop(seats, Shared::Voyage(Campaign::Voyage.level(index).stable_id()))
    }

    pub fn of(campaign: Campaign, index: usize) -> Self {
        match campaign {
            Campaign::Voyage => Self::Voyage(campaign.level(index).stable_id()),
            Campaign::Classic => Self::Classic { index },
        }
    }

    /// The campaign that it is a level of, and its index there.
    pub fn in_campaign(&self) -> Option<(Campaign, usize)> {
        match *self {
            Self::Voyage(ref id) | Self::Coop(_, Shared::Voyage(ref id)) => Some((Campaign::Voyage, voyage_index(id)?)),
            Self::Classic { index } => Some((Campaign::Classic, index)),
            _ => None,
        }
    }

    /// The route that it is a level of, and its index there.
    pub fn on_route(&self) -> Option<(Route, usize)> {
        self.in_campaign().map(|(campaign, index)| (if self.is_coop() { Route::Coop } else { campaign.into() }, index))
    }

    /// Of a pack's level. Any other has none.
    pub fn ids_of(&self, level: &Level) -> Vec<Fingerprint> {
        match self {
            Self::Pack { ids, .. } if ids.is_empty() => ids_of_lone_level(level),
            Self::Pack { ids, .. } => ids.clone(),
            _ => Vec::new(),
        }
    }

    /// Whether the game is the player's own, to be saved and resumed.
    pub fn is_kept(&self) -> bool {
        !matches!(self, Self::Network(_) | Self::PlayTest | Self::Replay)
    }

    pub fn mode(&self) -> Mode {
        match self {
            Self::Versus(_) | Self::Network(_) => Mode::Versus,
            Self::Endless | Self::Coop(_, Shared::Endless) => Mode::Endless,
            _ => Mode::Level,
        }
    }

    pub fn is_match(&self) -> bool {
        self.mode() == Mode::Versus
    }

    pub fn seats(&self) -> &[Seat] {
        static ALONE: [Seat; 1] = [Seat::person(Hands::All)];
        match self {
            Self::Versus(seats) | Self::Network(seats) => seats,
            Self::Coop(seats, _) => seats,
            _ => &ALONE,
        }
    }

    pub fn is_coop(&self) -> bool {
        matches!(self, Self::Coop(..))
    }

    /// The board and the cannon of the seat with this index.
    pub fn post_of(&self, seat: usize) -> (Side, Cannon) {
        match Cannon::PAIR.get(seat) {
            Some(&cannon) if self.is_coop() => (Side(0), cannon),
            _ => (Side(seat), Cannon::Middle),
        }
    }

    /// The cannons that the computer does not hold, on a board that has `all`.
    pub fn peoples_cannons(&self, all: &[Cannon]) -> Vec<Cannon> {
        all.iter().copied().filter(|&cannon| self.computer_at(cannon).is_none()).collect()
    }

    /// The computer's player who holds this cannon of a pair, if one does.
    pub fn computer_at(&self, cannon: Cannon) -> Option<Rival> {
        if let Self::Coop(seats, _) = self { seats[cannon.index()].rival() } else { None }
    }

    pub fn handicaps(&self) -> Vec<Handicap> {
        self.seats().iter().map(|seat| seat.handicap).collect()
    }

    /// How many boards there are.
    pub fn players(&self) -> usize {
        if self.is_match() { self.seats().len() } else { 1 }
    }

    pub fn is_networked(&self) -> bool {
        matches!(self, Self::Network(_))
    }

    /// The board of the player whose profile this is: the first person at this machine.
    pub fn local_side(&self) -> Side {
        Side((0..self.players()).find(|&side| self.is_played_here(Side(side))).unwrap_or(0))
    }

    /// Whether it is a match in which only one person is at this machine's controls.
    pub fn has_distant_rival(&self) -> bool {
        self.is_match() && self.seats().iter().filter_map(Seat::hands).count() == 1
    }

    /// Whether someone at this machine's controls plays that board.
    pub fn is_played_here(&self, side: Side) -> bool {
        self.seats().iter().enumerate().any(|(index, seat)| self.post_of(index).0 == side && seat.hands().is_some())
    }

    /// The level after this one, where there is one.
    pub fn next(&self) -> Option<Self> {
        match (self, self.in_campaign()) {
            (Self::Coop(seats, _), Some((_, index))) => {
                Route::Coop.levels().find(|&later| later > index).map(|next| Self::coop_level(seats.clone(), next))
            }
            (_, Some((campaign, index))) => (index + 1 < campaign.count()).then(|| Self::of(campaign, index + 1)),
            (&Self::Pack { ref path, index, count, .. }, _) if index + 1 < count => {
                Some(Self::Pack { path: path.clone(), index: index + 1, count, ids: Vec::new() })
            }
            _ => None,
        }
    }

    /// A name or a tip from its level. Only the game's own levels are translated.
    pub fn words_of(&self, text: &str) -> Phrase {
        if matches!(self, Self::Pack { .. } | Self::PlayTest) { verbatim(text) } else { Phrase::BuiltIn(text.into()) }
    }

    pub fn name_of(&self, level: &Level) -> Phrase {
        let daily = match *self {
            Self::Daily(date) => Some(date),
            // A replay has only its level, in whose name the date is.
            Self::Replay => level.name.strip_prefix("Daily ").and_then(|date| date.parse().ok()),
            _ => None,
        };
        daily.map_or_else(
            || self.words_of(&level.name),
            |date| say!("game-daily", date = Phrase::Date(date, DateStyle::Whole)),
        )
    }

    /// The level's name with its place in its pack.
    pub fn title_of(&self, level: &Level) -> Phrase {
        let name = self.name_of(level);
        self.place().map_or_else(|| name.clone(), |place| say!("game-title", name = &name, place = place))
    }

    /// "Level 2-7", "Moonrise 3", "12 of 100", or nothing where the level's name says it all.
    pub fn place(&self) -> Option<Phrase> {
        if let Some((campaign, index)) = self.in_campaign() {
            let (world, level) = campaign.locate(index);
            let name = self.words_of(&campaign.worlds()[world].name);
            return Some(match campaign {
                Campaign::Voyage => say!("game-place-voyage", world = world + 1, level = level + 1),
                Campaign::Classic => say!("game-place-classic", world = name, level = level + 1),
            });
        }
        match *self {
            Self::Pack { index, count, .. } if count > 1 => Some(say!("place-of", place = index + 1, count = count)),
            Self::Riddle(date) => Some(say!("game-place-riddle", date = Phrase::Date(date, DateStyle::Whole))),
            Self::PlayTest => Some(say!("game-place-test")),
            Self::Replay => Some(say!("game-place-replay")),
            _ => None,
        }
    }
}
