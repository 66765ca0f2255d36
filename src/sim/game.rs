//! A whole game as plain data: the state of the rules, and what is known about the game beside it.

use std::sync::Arc;
use std::time::Duration;

use bevy::ecs::resource::Resource;
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use crate::sim::campaign;
use crate::sim::daily::daily_level;
use crate::sim::level::Level;
use crate::sim::moves::Moves;
use crate::sim::rules::{Board, BoardSnapshot, Mode, Pressure, RulesVersion, Side, Snapshot, Status, VersusMatch};
use crate::sim::simulation::Simulation;
use crate::sim::text::{clock, grouped};

const ENDLESS_SHOTS_PER_ROW: u32 = 7;
const ENDLESS_FIRST_COLORS: u8 = 4;

#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub session: Session,
    pub snapshot: Snapshot,
}

/// The part of a game that the rules do not know.
#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Session {
    pub origin: Origin,
    pub level: Arc<Level>,
    pub seed: u64,
    pub rules: RulesVersion,
    /// Every move of a solo game so far. Undo and replays are made from these.
    pub moves: Moves,
    pub play_time: Duration,
    pub assists: Assists,
    /// The player went from this game to the main menu, so the next start shows the menu.
    pub left_for_menu: bool,
}

/// Where a game came from, which decides what follows it. Level indices count from 0.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Origin {
    Campaign {
        index: usize,
    },
    Pack {
        path: String,
        index: usize,
        count: usize,
    },
    Endless,
    Daily(NaiveDate),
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

/// Help that the player took.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Assists {
    pub undo: bool,
    pub hint: bool,
}

impl Assists {
    pub fn any(self) -> bool {
        self.undo || self.hint
    }
}

impl Origin {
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
        let mut next = self.clone();
        let (index, count) = match &mut next {
            Self::Campaign { index } => (index, campaign::LEVEL_COUNT),
            Self::Pack { index, count, .. } => (index, *count),
            _ => return None,
        };
        *index += 1;
        (*index < count).then_some(next)
    }

    /// "Moonrise 3", "Level 12 of 100", or nothing where the level's name says it all.
    pub fn place(&self) -> Option<String> {
        match *self {
            Self::Campaign { index } => {
                let (world, level) = campaign::locate(index);
                Some(format!("{} {}", campaign::worlds()[world].name, level + 1))
            }
            Self::Pack { index, count, .. } if count > 1 => Some(format!("{} of {count}", index + 1)),
            Self::PlayTest => Some("Test play".into()),
            Self::Replay => Some("Replay".into()),
            _ => None,
        }
    }
}

/// The first state of a solo game.
pub fn solo_start(level: &Level, seed: u64, mode: Mode, rules: RulesVersion) -> Snapshot {
    let mut board = BoardSnapshot { mode, ..BoardSnapshot::start_under(rules, level, seed) };
    if mode == Mode::Endless {
        board.ceiling.pressure = Pressure::new_rows(ENDLESS_SHOTS_PER_ROW, ENDLESS_FIRST_COLORS, seed);
    }
    Snapshot::solo(board)
}

impl Session {
    fn start(&self) -> Snapshot {
        match self.origin.mode() {
            Mode::Versus => VersusMatch::start(self.seed, self.origin.players()),
            mode => solo_start(&self.level, self.seed, mode, self.rules),
        }
    }

    /// The level's name with its place in its pack.
    pub fn title(&self) -> String {
        let name = &self.level.name;
        self.origin.place().map_or_else(|| name.clone(), |place| format!("{name} ({place})"))
    }
}

impl Game {
    pub fn new(origin: Origin, level: impl Into<Arc<Level>>, seed: u64) -> Self {
        let (moves, play_time, assists) = Default::default();
        let level = level.into();
        let rules = RulesVersion::for_new_game(&level);
        let session = Session { origin, level, seed, rules, moves, play_time, assists, left_for_menu: false };
        Self { snapshot: session.start(), session }
    }

    pub fn endless(seed: u64) -> Self {
        Self::new(Origin::Endless, Level::endless(seed), seed)
    }

    pub fn daily(date: NaiveDate) -> Self {
        let level = daily_level(date);
        let seed = level.seed_or(None);
        Self::new(Origin::Daily(date), level, seed)
    }

    pub fn versus(origin: Origin, seed: u64) -> Self {
        Self::new(origin, Level::versus(seed), seed)
    }

    pub fn campaign(index: usize, seed: Option<u64>) -> Self {
        let level = campaign::level(index);
        Self::new(Origin::Campaign { index }, level.clone(), level.seed_or(seed))
    }

    pub fn status(&self) -> Status {
        self.snapshot.status(self.session.origin.local_side())
    }

    pub fn board(&self) -> &BoardSnapshot {
        &self.snapshot.boards[self.session.origin.local_side().0]
    }

    /// The game as it was before its last shot, with the cannon aimed as it was for that shot.
    pub fn undone(&self) -> Option<Self> {
        use crate::sim::moves::Move::Fire;
        let mut session = self.session.clone();
        let last_shot = session.moves.0.iter().rposition(|step| matches!(step, Fire(_)))?;
        let Some(Fire(angle)) = session.moves.0.drain(last_shot..).next() else { return None };
        session.assists.undo = true;
        let mut simulation = Simulation::from_snapshot(&session.start());
        simulation.play(&session.moves.0);
        simulation.control(Side(0), |controller| controller.aim(angle));
        Some(Self { session, snapshot: simulation.snapshot() })
    }

    /// "Score 1,240 · 14 shots · 2:05".
    pub fn summary(&self) -> String {
        let tally = self.board().tally;
        let progress = match &self.snapshot.versus {
            Some(VersusMatch { players, round, .. }) => {
                let wins: Vec<String> = players.iter().map(|player| player.wins.to_string()).collect();
                format!("Round {round}, {}", wins.join("–"))
            }
            None => crate::sim::text::counted(tally.shots as usize, "shot"),
        };
        let ending = match self.status() {
            Status::Playing => "",
            Status::Won => " · won",
            Status::Lost => " · lost",
        };
        format!("Score {} · {progress} · {}{ending}", grouped(tally.score), clock(self.session.play_time))
    }

    /// Checks a game from outside for values that no play can reach.
    pub fn check(&self) -> Result<(), String> {
        let Session { origin, level, rules, moves, play_time, .. } = &self.session;
        rules.check_level(level)?;
        self.snapshot.check()?;
        if self.snapshot.boards.len() != origin.players() {
            return Err("it has the wrong number of boards".into());
        }
        let in_pack = match *origin {
            Origin::Campaign { index } => index < campaign::LEVEL_COUNT,
            Origin::Pack { index, count, .. } => index < count,
            _ => true,
        };
        let shots = if origin.is_match() { 0 } else { self.board().tally.shots as usize };
        let faults = [
            (!in_pack, "its level is past the end of its pack"),
            (origin.is_match() != self.snapshot.versus.is_some(), "its boards belong to another kind of game"),
            (
                self.snapshot.boards.iter().any(|board| board.board != Board::of(level, *rules)),
                "its board is not its level's",
            ),
            (!moves.are_fair() || moves.shots() != shots, "its moves do not match its number of shots"),
            (play_time.as_secs() > u64::from(u32::MAX), "its play time is too long"),
        ];
        faults.into_iter().find(|(found, _)| *found).map_or(Ok(()), |(_, cause)| Err(cause.into()))
    }
}
