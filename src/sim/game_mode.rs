//! What differs between the ways to play. Everything else asks a game's [`GameMode`], and not which one it is.

use crate::sim::rules::BoardMode;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GameMode {
    /// What the rules need to know.
    pub board: BoardMode,
    /// It is the player's own game, to be saved and resumed. Any other is a visit, and theirs comes back after it.
    pub is_saved: bool,
    pub ranking: Ranking,
    /// It adds to the player's lifetime figures and medals.
    pub counts_in_records: bool,
    pub can_undo: bool,
    pub can_hint: bool,
    /// It runs by the network's clock, and cannot be paused.
    pub is_networked: bool,
    /// Nobody is at the controls.
    pub is_watched: bool,
    pub home: Home,
    pub sequel: Sequel,
}

/// Which of its games enter a high-score table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ranking {
    None,
    Wins,
    All,
}

/// The screen that its games are chosen on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Home {
    Menu,
    StarChart,
    LevelMap,
    Calendar,
    Expedition,
    Ladder,
    Editor,
}

/// What a win offers first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sequel {
    Nothing,
    /// The campaign's next level.
    NextOnRoute,
    NextInPack,
    /// The day's result, to copy.
    DailyResult,
}

impl GameMode {
    pub const VOYAGE: Self = Self {
        board: BoardMode::Level,
        is_saved: true,
        ranking: Ranking::Wins,
        counts_in_records: true,
        can_undo: true,
        can_hint: true,
        is_networked: false,
        is_watched: false,
        home: Home::StarChart,
        sequel: Sequel::NextOnRoute,
    };
    pub const CLASSIC: Self = Self { home: Home::LevelMap, ..Self::VOYAGE };
    pub const PACK: Self = Self { sequel: Sequel::NextInPack, ..Self::CLASSIC };
    pub const DAILY: Self = Self { home: Home::Calendar, sequel: Sequel::DailyResult, ..Self::VOYAGE };
    pub const ENDLESS: Self = Self {
        board: BoardMode::Endless,
        ranking: Ranking::All,
        home: Home::Menu,
        sequel: Sequel::Nothing,
        ..Self::VOYAGE
    };
    pub const EXPEDITION: Self = Self {
        ranking: Ranking::All,
        can_undo: false,
        can_hint: false,
        home: Home::Expedition,
        sequel: Sequel::Nothing,
        ..Self::VOYAGE
    };
    pub const DAILY_RUN: Self = Self { home: Home::Calendar, sequel: Sequel::DailyResult, ..Self::EXPEDITION };
    pub const COOP_VOYAGE: Self = Self { counts_in_records: false, ..Self::VOYAGE };
    pub const COOP_ENDLESS: Self = Self { counts_in_records: false, ..Self::ENDLESS };
    pub const MATCH: Self =
        Self { board: BoardMode::Versus, ranking: Ranking::None, can_undo: false, can_hint: false, ..Self::ENDLESS };
    pub const LADDER: Self = Self { home: Home::Ladder, ..Self::MATCH };
    pub const NETWORK_MATCH: Self =
        Self { is_saved: false, counts_in_records: false, is_networked: true, ..Self::MATCH };
    pub const PLAY_TEST: Self = Self {
        is_saved: false,
        ranking: Ranking::None,
        counts_in_records: false,
        home: Home::Editor,
        sequel: Sequel::Nothing,
        ..Self::VOYAGE
    };
    pub const REPLAY: Self =
        Self { can_undo: false, can_hint: false, is_watched: true, home: Home::Menu, ..Self::PLAY_TEST };
}
