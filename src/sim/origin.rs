//! Where a game came from: its mode, and which of that mode's levels or days it is.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

use crate::sim::campaign::Journey;
use crate::sim::campaign::{Campaign, Route, coop_proof, voyage_index, voyage_proof};
use crate::sim::fingerprint::Fingerprint;
use crate::sim::game_mode::GameMode;
use crate::sim::geometry::Cannon;
use crate::sim::level::{Level, ids_of_lone_level};
use crate::sim::moves::Moves;
use crate::sim::riddles::riddle_proof;
use crate::sim::rules::{BoardMode, Side};
use crate::sim::seats::{Hands, Rival, Seat};
use crate::text::{DateStyle, Phrase, say, shortened, to_ron, verbatim};

pub const ENDLESS_KEY: &str = "endless/stages";
pub const COOP_ENDLESS_KEY: &str = "co-op/endless/stages";
/// Of the games that have no stages, which were begun under the first three versions of the rules.
pub const PLAIN_ENDLESS_KEY: &str = "endless";
pub const PLAIN_COOP_ENDLESS_KEY: &str = "co-op/endless";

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
        #[serde(skip)]
        stop: Stop,
    },
    Endless,
    /// A day's plain board, from a save. No new one is dealt.
    Daily(NaiveDate),
    /// Its session has the run.
    DailyRun(NaiveDate),
    Riddle(NaiveDate),
    /// Its session has the run.
    Expedition,
    /// With a seat for each board, by its side.
    #[serde(rename = "Match")]
    Versus(Vec<Seat>),
    /// A bout of the ladder: the player, and then the rival.
    Ladder(Vec<Seat>),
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
    /// With its origin for one player.
    Pack(Box<Origin>),
    Endless,
}

/// Where a pack's level is in a mod's campaign. That follows from the mods that are on, and is no part of the game.
#[derive(Clone, Debug, Default)]
pub struct Stop(pub Option<(Arc<Journey>, usize)>);

impl PartialEq for Stop {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Origin {
    /// A campaign's level for these two, if there are two.
    pub fn for_crew(self, crew: Option<[Seat; 2]>) -> Self {
        match (crew, self) {
            (Some(seats), Self::Voyage(id)) => Self::Coop(seats, Shared::Voyage(id)),
            (Some(seats), pack @ Self::Pack { .. }) => Self::Coop(seats, Shared::Pack(pack.into())),
            (_, alone) => alone,
        }
    }

    pub fn crew(&self) -> Option<[Seat; 2]> {
        if let Self::Coop(seats, _) = self { Some(seats.clone()) } else { None }
    }

    /// Itself, or where two play a pack's level, the origin of that level.
    pub fn solo(&self) -> &Self {
        if let Self::Coop(_, Shared::Pack(pack)) = self { pack } else { self }
    }

    pub fn solo_mut(&mut self) -> &mut Self {
        if let Self::Coop(_, Shared::Pack(pack)) = self { pack } else { self }
    }

    pub fn of(campaign: Campaign, index: usize) -> Self {
        match campaign {
            Campaign::Voyage => Self::Voyage(campaign.level(index).stable_id()),
            Campaign::Classic => Self::Classic { index },
            Campaign::Mod(journey) => {
                let ((world, level), stop) = (campaign.locate(index), Stop(Some((journey.clone(), index))));
                let file = &journey.files()[world];
                Self::Pack {
                    path: file.path.clone(),
                    index: level,
                    count: file.ids.len(),
                    ids: file.ids[level].clone(),
                    stop,
                }
            }
        }
    }

    /// The campaign that it is a level of, and its index there.
    pub fn in_campaign(&self) -> Option<(Campaign<'_>, usize)> {
        match *self.solo() {
            Self::Pack { stop: Stop(Some((ref journey, index))), .. } => Some((Campaign::Mod(journey), index)),
            Self::Voyage(ref id) | Self::Coop(_, Shared::Voyage(ref id)) => Some((Campaign::Voyage, voyage_index(id)?)),
            Self::Classic { index } => Some((Campaign::Classic, index)),
            _ => None,
        }
    }

    /// The route that it is a level of, and its index there.
    pub fn on_route(&self) -> Option<(Route<'_>, usize)> {
        self.in_campaign()
            .map(|(campaign, index)| (if self.is_coop() { Route::Coop(campaign) } else { campaign.into() }, index))
    }

    /// The shots that earn a crown, where its level has one.
    pub fn record(&self) -> Option<u32> {
        self.on_route().and_then(|(route, index)| route.record(index))
    }

    pub fn mode(&self) -> GameMode {
        match self {
            Self::Voyage(_) | Self::Pack { stop: Stop(Some(_)), .. } => GameMode::VOYAGE,
            Self::Classic { .. } => GameMode::CLASSIC,
            Self::Pack { .. } => GameMode::PACK,
            Self::Endless => GameMode::ENDLESS,
            Self::Daily(_) | Self::Riddle(_) => GameMode::DAILY,
            Self::Expedition => GameMode::EXPEDITION,
            Self::DailyRun(_) => GameMode::DAILY_RUN,
            Self::Ladder(_) => GameMode::LADDER,
            Self::Versus(_) => GameMode::MATCH,
            Self::Coop(_, Shared::Voyage(_) | Shared::Pack(_)) => GameMode::COOP_VOYAGE,
            Self::Coop(_, Shared::Endless) => GameMode::COOP_ENDLESS,
            Self::Network(_) => GameMode::NETWORK_MATCH,
            Self::PlayTest => GameMode::PLAY_TEST,
            Self::Replay => GameMode::REPLAY,
        }
    }

    /// What the profile keeps its progress and its high scores under, such as `voyage/windmill`. These must never change.
    pub fn profile_keys(&self, level: &Level) -> Vec<String> {
        match self {
            Self::Voyage(id) => vec![format!("voyage/{}", shortened(id))],
            Self::Classic { .. } => vec![format!("classic/{}", shortened(&level.stable_id()))],
            Self::Pack { .. } => self.ids_of(level).iter().map(|id| format!("level/{id}")).collect(),
            Self::Endless => vec![if level.feed.is_some() { ENDLESS_KEY } else { PLAIN_ENDLESS_KEY }.into()],
            Self::Daily(date) | Self::DailyRun(date) => vec![format!("daily/{date}")],
            Self::Riddle(date) => vec![format!("riddle/{date}")],
            Self::Coop(_, Shared::Voyage(id)) => Self::Voyage(id.clone()).coop_keys(level),
            Self::Coop(_, Shared::Pack(pack)) => pack.coop_keys(level),
            Self::Coop(_, Shared::Endless) => {
                vec![if level.feed.is_some() { COOP_ENDLESS_KEY } else { PLAIN_COOP_ENDLESS_KEY }.into()]
            }
            Self::Expedition | Self::Versus(_) | Self::Ladder(_) | Self::Network(_) | Self::PlayTest | Self::Replay => {
                Vec::new()
            }
        }
    }

    /// What the same level is kept under in co-op.
    pub fn coop_keys(&self, level: &Level) -> Vec<String> {
        self.profile_keys(level).iter().map(|key| format!("co-op/{key}")).collect()
    }

    /// Equal for games that one button starts. Shelved games are named by it, so it must never change either.
    pub fn challenge(&self, level: &Level) -> (&'static str, String) {
        // A seat is written as a save holds it.
        match self {
            Self::Voyage(id) => ("voyage", id.clone()),
            Self::Classic { .. } => ("classic", level.stable_id()),
            Self::Pack { .. } => ("pack", level.fingerprint().to_string()),
            Self::Endless => ("endless", String::new()),
            Self::Daily(date) | Self::DailyRun(date) => ("daily", date.to_string()),
            Self::Riddle(date) => ("riddle", date.to_string()),
            Self::Expedition => ("expedition", String::new()),
            Self::Versus(seats) => {
                let terms = [(level.feed.is_some(), " pieces"), (!level.charms.is_empty(), " chains")];
                ("match", terms.iter().filter(|(is_on, _)| *is_on).fold(to_ron(seats, 0), |all, (_, word)| all + word))
            }
            Self::Ladder(seats) => ("ladder", to_ron(seats, 0)),
            Self::Coop(seats, Shared::Voyage(id)) => ("co-op voyage", to_ron(seats, 0) + id),
            Self::Coop(seats, Shared::Pack(_)) => ("co-op pack", to_ron(seats, 0) + &level.fingerprint().to_string()),
            Self::Coop(seats, Shared::Endless) => ("co-op endless", to_ron(seats, 0)),
            Self::Network(_) | Self::PlayTest | Self::Replay => ("visit", String::new()),
        }
    }

    /// The win that comes with a built-in level, if one does.
    pub fn proof(&self) -> Option<Moves> {
        match *self {
            Self::Voyage(ref id) => voyage_proof(id),
            Self::Coop(_, Shared::Voyage(ref id)) => coop_proof(id),
            Self::Riddle(date) => riddle_proof(date),
            Self::Classic { .. }
            | Self::Pack { .. }
            | Self::Endless
            | Self::Daily(_)
            | Self::DailyRun(_)
            | Self::Expedition
            | Self::Versus(_)
            | Self::Ladder(_)
            | Self::Coop(_, Shared::Pack(_) | Shared::Endless)
            | Self::Network(_)
            | Self::PlayTest
            | Self::Replay => None,
        }
    }

    /// What the game is, for a list of games.
    pub fn kind_of(&self, level: &Level) -> Phrase {
        let (title, rivals) = (self.title_of(level), self.seats().iter().filter_map(Seat::rival).map(Rival::name));
        match self {
            Self::Voyage(_) => say!("game-kind-voyage", title = title),
            Self::Classic { .. } => say!("game-kind-classic", title = title),
            Self::Versus(_) if self.has_distant_rival() => {
                say!("game-kind-computer", rivals = Phrase::joined(", ", rivals))
            }
            Self::Ladder(_) => say!("game-kind-ladder", rival = Phrase::joined(", ", rivals)),
            Self::Versus(seats) => say!("game-kind-friends", players = seats.len()),
            Self::Coop(..) => say!("coop-kind", title = title),
            Self::Pack { .. }
            | Self::Endless
            | Self::Daily(_)
            | Self::DailyRun(_)
            | Self::Riddle(_)
            | Self::Expedition
            | Self::Network(_)
            | Self::PlayTest
            | Self::Replay => title,
        }
    }

    /// The path of the pack that it is from, and its index there.
    pub fn in_pack(&self) -> Option<(&str, usize)> {
        if let Self::Pack { path, index, .. } = self.solo() { Some((path, *index)) } else { None }
    }

    /// Of a pack's level. Any other has none.
    pub fn ids_of(&self, level: &Level) -> Vec<Fingerprint> {
        let Self::Pack { ids, .. } = self.solo() else { return Vec::new() };
        if ids.is_empty() { ids_of_lone_level(level) } else { ids.clone() }
    }

    /// Of one of a day's games.
    pub fn date(&self) -> Option<NaiveDate> {
        if let Self::Daily(date) | Self::DailyRun(date) | Self::Riddle(date) = *self { Some(date) } else { None }
    }

    pub fn is_match(&self) -> bool {
        self.mode().board == BoardMode::Versus
    }

    pub fn seats(&self) -> &[Seat] {
        static ALONE: [Seat; 1] = [Seat::person(Hands::All)];
        match self {
            Self::Versus(seats) | Self::Ladder(seats) | Self::Network(seats) => seats,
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

    /// Of a bout of the ladder: the player's character, and the rival.
    pub fn bout(&self) -> Option<(Rival, Rival)> {
        let Self::Ladder(seats) = self else { return None };
        seats.first()?.character.zip(seats.get(1)?.rival())
    }

    pub fn has_run(&self) -> bool {
        matches!(self, Self::Expedition | Self::DailyRun(_))
    }

    /// How many boards there are.
    pub fn players(&self) -> usize {
        if self.is_match() { self.seats().len() } else { 1 }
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
        match (self, self.on_route()) {
            (_, Some((route, index))) => {
                route.after(index).map(|next| Self::of(route.campaign(), next).for_crew(self.crew()))
            }
            (&Self::Pack { ref path, index, count, .. }, _) if index + 1 < count => {
                Some(Self::Pack { path: path.clone(), index: index + 1, count, ids: Vec::new(), stop: Stop::default() })
            }
            _ => None,
        }
    }

    /// A name or a tip from its level. Only the game's own levels are translated.
    pub fn words_of(&self, text: &str) -> Phrase {
        if matches!(self.solo(), Self::Pack { .. } | Self::PlayTest) {
            verbatim(text)
        } else {
            Phrase::BuiltIn(text.into())
        }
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
                Campaign::Voyage | Campaign::Mod(_) => say!("game-place-voyage", world = world + 1, level = level + 1),
                Campaign::Classic => say!("game-place-classic", world = name, level = level + 1),
            });
        }
        match *self {
            Self::Pack { index, count, .. } if count > 1 => Some(say!("place-of", place = index + 1, count = count)),
            Self::Riddle(date) => Some(say!("game-place-riddle", date = Phrase::Date(date, DateStyle::Whole))),
            Self::Ladder(_) => self.bout().map(|(_, rival)| say!("game-kind-ladder", rival = rival.name())),
            Self::PlayTest => Some(say!("game-place-test")),
            Self::Replay => Some(say!("game-place-replay")),
            _ => None,
        }
    }
}
