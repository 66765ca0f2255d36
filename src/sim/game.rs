//! A whole game as plain data: the state of the rules, and what is known about the game beside it.

use std::sync::Arc;
use std::time::Duration;

use bevy_ecs::resource::Resource;
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use crate::sim::campaign::Campaign;
use crate::sim::daily::daily_level;
use crate::sim::fingerprint::Fingerprint;
use crate::sim::level::{Level, MOST_IDS};
use crate::sim::moves::Moves;
use crate::sim::origin::{Origin, Shared};
use crate::sim::riddles::riddle;
use crate::sim::rules::{
    Board, BoardMode, BoardSnapshot, Partner, Pressure, RulesVersion, Snapshot, Status, VersusMatch,
};
use crate::sim::scorecard::Scorecard;
use crate::sim::seats::{Hands, Seat, can_be_played};
use crate::sim::simulation::Simulation;
use crate::text::{Phrase, clock, say};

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
    /// It is given as the game first takes the boards, and stays through undo and saves, so that the game counts once.
    pub id: Option<Fingerprint>,
    pub origin: Origin,
    pub level: Arc<Level>,
    pub seed: u64,
    pub rules: RulesVersion,
    /// Every move so far, unless it is a match. Undo and replays are made from these.
    pub moves: Moves,
    pub card: Scorecard,
    pub play_time: Duration,
    pub assists: Assists,
    /// The player went from this game to the main menu, so the next start shows the menu.
    pub left_for_menu: bool,
}

/// Help that the player took.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Assists {
    pub undo: bool,
    /// A hint, or a solution that was shown.
    pub hint: bool,
}

impl Assists {
    pub fn any(self) -> bool {
        self.undo || self.hint
    }
}

/// What a level has to say to the player.
pub struct Tip {
    pub words: Phrase,
    /// It is one of the first that anyone plays.
    pub shows_keys: bool,
}

/// The first state of a game on one board.
pub fn lone_start(level: &Level, seed: u64, mode: BoardMode, rules: RulesVersion, is_coop: bool) -> Snapshot {
    let partner = is_coop.then(|| Partner::new(level, seed));
    let mut board = BoardSnapshot { mode, partner, ..BoardSnapshot::start_under(rules, level, seed) };
    if mode == BoardMode::Endless {
        board.ceiling.pressure = Pressure::new_rows(ENDLESS_SHOTS_PER_ROW, ENDLESS_FIRST_COLORS, seed);
    }
    Snapshot::solo(board)
}

impl Session {
    pub fn start(&self) -> Snapshot {
        match self.origin.mode().board {
            BoardMode::Versus => VersusMatch::start_under(self.rules, self.seed, &self.origin.handicaps()),
            mode => lone_start(&self.level, self.seed, mode, self.rules, self.origin.is_coop()),
        }
    }

    /// Its id. A game from a save that has none goes by all that has happened in it.
    pub fn identity(&self) -> Fingerprint {
        let story = || format!("{} {} {}", self.seed, self.moves, self.play_time.as_nanos());
        self.id.unwrap_or_else(|| self.level.fingerprint().and(&self.level.name).and(&story()))
    }

    /// Whether the button that would start `fresh` goes on with this instead.
    pub fn continues(&self, fresh: &Self) -> bool {
        let (own, other) = (&self.origin, &fresh.origin);
        if own.challenge(&self.level) != other.challenge(&fresh.level) {
            return false;
        } else if own.mode().board != BoardMode::Level {
            return true;
        }
        let is_same_level = match own.in_pack() {
            Some(_) => own.ids_of(&self.level).iter().any(|id| other.ids_of(&fresh.level).contains(id)),
            // A later release may have changed it.
            None => self.level == fresh.level,
        };
        // Whoever asks for a seed wants that deal.
        is_same_level && [self.seed, fresh.level.seed_or(None)].contains(&fresh.seed)
    }

    /// Whether `later` is this very game, as it is or played on.
    pub fn leads_to(&self, later: &Self) -> bool {
        self.identity() == later.identity()
            && self.play_time <= later.play_time
            && later.moves.0.starts_with(&self.moves.0)
    }

    /// Whether `later` is this very game, played on.
    pub fn is_behind(&self, later: &Self) -> bool {
        self.leads_to(later) && !later.leads_to(self)
    }

    /// Where in `moves` the shots are that people fired. An undo goes back to before the last.
    pub fn peoples_shots(&self) -> impl DoubleEndedIterator<Item = usize> {
        let moves = &self.moves.0;
        (0..moves.len()).filter(|&at| moves[at].is_shot() && self.origin.computer_at(moves[at].cannon).is_none())
    }

    /// What the game is, for a list of games.
    pub fn kind(&self) -> Phrase {
        self.origin.kind_of(&self.level)
    }

    pub fn tip(&self) -> Option<Tip> {
        let (words, shows_keys) = match self.origin.in_campaign() {
            Some((Campaign::Classic, 0)) => (say!("game-first-tip"), true),
            place => (self.origin.words_of(self.level.tip.as_ref()?), matches!(place, Some((Campaign::Voyage, 0 | 1)))),
        };
        Some(Tip {
            words,
            shows_keys: shows_keys && self.origin.seats().iter().any(|seat| seat.hands() == Some(Hands::All)),
        })
    }

    pub fn name(&self) -> Phrase {
        self.origin.name_of(&self.level)
    }

    pub fn title(&self) -> Phrase {
        self.origin.title_of(&self.level)
    }
}

impl Game {
    pub fn new(origin: Origin, level: impl Into<Arc<Level>>, seed: u64) -> Self {
        let (moves, play_time, assists) = Default::default();
        let level = level.into();
        let rules = RulesVersion::NEWEST;
        let card = Scorecard::new(&level, origin.mode().board);
        let session =
            Session { id: None, origin, level, seed, rules, moves, card, play_time, assists, left_for_menu: false };
        Self { snapshot: session.start(), session }
    }

    pub fn endless(seed: u64) -> Self {
        Self::new(Origin::Endless, Level::endless(seed), seed)
    }

    pub fn coop_endless(seats: [Seat; 2], seed: u64) -> Self {
        Self::new(Origin::Coop(seats, Shared::Endless), Level::endless(seed), seed)
    }

    pub fn daily(date: NaiveDate) -> Self {
        let level = daily_level(date);
        let seed = level.seed_or(None);
        Self::new(Origin::Daily(date), level, seed)
    }

    pub fn riddle(date: NaiveDate) -> Self {
        Self::new(Origin::Riddle(date), riddle(date), 1)
    }

    pub fn versus(origin: Origin, seed: u64) -> Self {
        Self::new(origin, Level::versus(seed), seed)
    }

    pub fn of_campaign(campaign: Campaign, index: usize) -> Self {
        Self::of_built_in(Origin::of(campaign, index), campaign.level(index))
    }

    /// The Voyage's level of this index, for two.
    pub fn coop_level(seats: [Seat; 2], index: usize) -> Self {
        Self::of_built_in(Origin::coop_level(seats, index), Campaign::Voyage.level(index))
    }

    pub fn of_built_in(origin: Origin, level: &Level) -> Self {
        Self::new(origin, level.clone(), level.seed_or(None))
    }

    pub fn classic(index: usize, seed: Option<u64>) -> Self {
        let level = Campaign::Classic.level(index);
        Self::new(Origin::Classic { index }, level.clone(), level.seed_or(seed))
    }

    /// The same level from its start, or a board dealt by `new_seed` where the mode deals them.
    pub fn again(&self, new_seed: u64) -> Self {
        let Session { origin, level, seed, .. } = self.session.clone();
        match origin.mode().board {
            BoardMode::Level => Self::new(origin, level, seed),
            BoardMode::Endless => Self::new(origin, Level::endless(new_seed), new_seed),
            BoardMode::Versus => Self::versus(origin, new_seed),
        }
    }

    pub fn status(&self) -> Status {
        self.snapshot.status(self.session.origin.local_side())
    }

    /// It is neither over nor as it started, so it cannot be had again from a menu.
    pub fn is_unfinished(&self) -> bool {
        let is_touched = self.snapshot.boards.iter().any(|board| board.tally.shots > 0)
            || self.snapshot.versus.as_ref().is_some_and(|versus| versus.round > 1);
        self.status() == Status::Playing && is_touched
    }

    /// A lost run of Endless can still be undone, and no menu deals its board again.
    pub fn is_worth_keeping(&self) -> bool {
        self.is_unfinished() || self.session.origin.mode().board == BoardMode::Endless && self.status() == Status::Lost
    }

    pub fn board(&self) -> &BoardSnapshot {
        &self.snapshot.boards[self.session.origin.local_side().0]
    }

    /// With these moves played, each to its end. Those after the end of the game are left out.
    pub fn played(mut self, moves: &Moves) -> Self {
        let mut simulation = Simulation::from_snapshot(&self.snapshot);
        self.session.card.hear_all(&simulation.play(&moves.0));
        self.snapshot = simulation.snapshot();
        let fired = (self.board().tally.shots as usize).saturating_sub(self.session.moves.shots());
        let turns = moves.turns().take(if self.status() == Status::Playing { usize::MAX } else { fired });
        self.session.moves.0.extend(turns.flatten());
        self
    }

    /// "Score 1,240 · 14 shots · 2:05".
    pub fn summary(&self) -> Phrase {
        let tally = self.board().tally;
        let progress = match &self.snapshot.versus {
            Some(VersusMatch { players, round, .. }) => {
                let wins: Vec<String> = players.iter().map(|player| player.wins.to_string()).collect();
                say!("game-round", round = round, wins = wins.join("–"))
            }
            None => say!("count-shots", count = tally.shots),
        };
        let ending = match self.status() {
            Status::Playing => Phrase::default(),
            Status::Won => say!("game-won"),
            Status::Lost => say!("game-lost"),
        };
        let time = Phrase::Verbatim(clock(self.session.play_time));
        Phrase::dotted([say!("game-score", score = tally.score), progress, time, ending])
    }

    /// Checks a game from outside for values that no play can reach.
    pub fn check(&self) -> Result<(), String> {
        let Session { origin, level, rules, moves, play_time, .. } = &self.session;
        rules.check_level(level).map_err(|cause| cause.to_string())?;
        self.snapshot.check()?;
        if self.snapshot.boards.len() != origin.players() {
            return Err("it has the wrong number of boards".into());
        }
        let in_pack = match *origin {
            Origin::Classic { index } => index < Campaign::Classic.count(),
            Origin::Pack { index, count, ref ids, .. } => index < count && ids.len() <= MOST_IDS,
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
            (
                self.snapshot.boards.iter().any(|board| board.partner.is_some() != origin.is_coop())
                    || moves.0.iter().any(|step| !self.board().cannons().contains(&step.cannon)),
                "its cannons belong to another kind of game",
            ),
            (!can_be_played(origin.seats()), "its players cannot be told apart"),
            (
                (self.snapshot.boards.iter().zip(origin.handicaps()))
                    .any(|(board, handicap)| board.rivalry.is_some_and(|rivalry| rivalry.handicap != handicap)),
                "its boards have other handicaps than its players",
            ),
            (origin.is_coop() && !level.queue.is_empty(), "its level is for one cannon"),
            (!moves.are_fair() || moves.shots() != shots, "its moves do not match its number of shots"),
            (play_time.as_secs() > u64::from(u32::MAX), "its play time is too long"),
        ];
        faults.into_iter().find(|(found, _)| *found).map_or(Ok(()), |(_, cause)| Err(cause.into()))
    }
}
