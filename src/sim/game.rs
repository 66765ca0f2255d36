//! A whole game as plain data: the state of the rules, and what is known about the game beside it.

use std::sync::Arc;
use std::time::Duration;

use bevy_ecs::resource::Resource;
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use crate::sim::campaign::Campaign;
use crate::sim::expedition::{Run, RunMove};
use crate::sim::fingerprint::Fingerprint;
use crate::sim::level::stage_after;
use crate::sim::level::{Level, MOST_IDS};
use crate::sim::moves::Moves;
use crate::sim::origin::{Origin, Shared};
use crate::sim::riddles::riddle;
use crate::sim::rules::{
    Board, BoardMode, BoardSnapshot, Partner, Pressure, RulesVersion, Snapshot, Status, VersusMatch,
};
use crate::sim::scorecard::Scorecard;
use crate::sim::seats::Rival;
use crate::sim::seats::{Hands, Seat, can_be_played};
use crate::sim::simulation::Simulation;
use crate::sim::stages::endless_level;
use crate::sim::terms::{Terms, match_start};
use crate::text::{Phrase, clock, say};

// These are for a level that has no feed.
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
    /// Of the Expedition, as it was when the present board began.
    pub run: Option<Arc<Run>>,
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
        let every = level.feed.as_ref().and_then(|feed| feed.stage(0).every).map_or(ENDLESS_SHOTS_PER_ROW, u32::from);
        board.ceiling.pressure = Pressure::new_rows(every, ENDLESS_FIRST_COLORS, seed);
    }
    Snapshot::solo(board)
}

impl Session {
    pub fn start(&self) -> Snapshot {
        match self.origin.mode().board {
            BoardMode::Versus => match_start(&self.level, self.origin.seats(), self.rules, self.seed),
            mode => lone_start(&self.level, self.seed, mode, self.rules, self.origin.is_coop()),
        }
    }

    /// The one that the player sees, wherever it is shown.
    pub fn score(&self) -> u64 {
        let earlier = self.run.iter().flat_map(|run| &run.played);
        earlier.fold(self.card.score, |sum, played| sum.saturating_add(played.card.score))
    }

    /// Of a level that is won. One with no limit allows twice its par.
    pub fn unused_shots(&self) -> u32 {
        let allowed = self.level.most_shots().map_or(self.level.par().saturating_mul(2), u32::from);
        if self.card.is_won && !self.is_dealt() { allowed.saturating_sub(self.card.shots) } else { 0 }
    }

    /// Every move so far, with those of a run's earlier boards.
    fn all_moves(&self) -> Vec<RunMove> {
        let earlier = self.run.iter().flat_map(|run| run.log.0.iter().copied());
        earlier.chain(self.moves.0.iter().copied().map(RunMove::Cannon)).collect()
    }

    /// Its id. A game from a save that has none goes by all that has happened in it.
    pub fn identity(&self) -> Fingerprint {
        let story = || format!("{} {} {}", self.seed, self.moves, self.play_time.as_nanos());
        self.id.unwrap_or_else(|| self.level.fingerprint().and(&self.level.name).and(&story()))
    }

    /// Each start of its mode is another game, so this one cannot be had again.
    pub fn is_dealt(&self) -> bool {
        self.origin.mode().board != BoardMode::Level || self.run.is_some()
    }

    /// Whether the button that would start `fresh` goes on with this instead.
    pub fn continues(&self, fresh: &Self) -> bool {
        let (own, other) = (&self.origin, &fresh.origin);
        if own.challenge(&self.level) != other.challenge(&fresh.level) {
            return false;
        } else if self.is_dealt() || own.date().is_some() {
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
            && later.all_moves().starts_with(&self.all_moves())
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
        self.run.as_ref().map_or_else(|| self.origin.kind_of(&self.level), |_| self.title())
    }

    pub fn tip(&self) -> Option<Tip> {
        let (words, shows_keys) = match self.origin.in_campaign() {
            _ if let Some(trick) = self.level.trick => (trick.explanation(), false),
            _ if let Some(run) = &self.run => (run.lesson()?, false),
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
        match &self.run {
            Some(run) => say!("run-title", sky = Run::sky_name(run.sky()), keeper = run.plan.title()),
            None => self.origin.title_of(&self.level),
        }
    }

    pub fn place(&self) -> Option<Phrase> {
        let has_stages = self.level.feed.is_some() && !self.origin.is_match();
        let stage = || has_stages.then(|| say!("stage-number", stage = stage_after(self.card.shots) + 1));
        self.run.as_ref().map(|run| run.place()).or_else(stage).or_else(|| self.origin.place())
    }
}

impl Game {
    pub fn new(origin: Origin, level: impl Into<Arc<Level>>, seed: u64) -> Self {
        let (id, moves, card, play_time, assists, left_for_menu, run) = Default::default();
        let (level, rules) = (level.into(), RulesVersion::NEWEST);
        let session = Session { id, origin, level, seed, rules, moves, card, play_time, assists, left_for_menu, run };
        Self { snapshot: session.start(), session }
    }

    pub fn endless(seed: u64) -> Self {
        Self::new(Origin::Endless, endless_level(seed), seed)
    }

    pub fn coop_endless(seats: [Seat; 2], seed: u64) -> Self {
        Self::new(Origin::Coop(seats, Shared::Endless), endless_level(seed), seed)
    }

    pub fn riddle(date: NaiveDate) -> Self {
        Self::new(Origin::Riddle(date), riddle(date), 1)
    }

    pub fn versus(seats: Vec<Seat>, terms: Terms, seed: u64) -> Self {
        Self::new(Origin::Versus(terms.seat(seats)), terms.level(seed), seed)
    }

    /// Of the ladder, for one who plays this character.
    pub fn bout(character: Rival, rival: Rival, seed: u64) -> Self {
        let seats = vec![Seat { character: Some(character), ..Seat::person(Hands::All) }, Seat::computer(rival)];
        Self::new(Origin::Ladder(rival.terms().seat(seats)), rival.terms().level(seed), seed)
    }

    /// For two, or else for one.
    pub fn for_crew(crew: Option<[Seat; 2]>, campaign: Campaign, index: usize) -> Self {
        Self::of_built_in(Origin::of(campaign, index).for_crew(crew), campaign.level(index))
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
            BoardMode::Endless => Self::new(origin, endless_level(new_seed), new_seed),
            BoardMode::Versus => {
                let level = Terms::of(&level, origin.seats()).level(new_seed);
                Self::new(origin, level, new_seed)
            }
        }
    }

    pub fn status(&self) -> Status {
        let status = self.snapshot.status(self.session.origin.local_side());
        self.session.run.as_ref().map_or(status, |run| run.status(status))
    }

    /// It is neither over nor as it started, so it cannot be had again from a menu.
    pub fn is_unfinished(&self) -> bool {
        let is_touched = self.snapshot.boards.iter().any(|board| board.tally.shots > 0)
            || self.snapshot.versus.as_ref().is_some_and(|versus| versus.round > 1)
            || self.session.run.as_ref().is_some_and(|run| !run.played.is_empty());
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
        let turns = moves.turns().take(if self.board().status == Status::Playing { usize::MAX } else { fired });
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
            None if let Some(run) = &self.session.run => {
                let left = say!("run-shots-left", count = self.board().shots_left().unwrap_or(0));
                Phrase::dotted([run.place(), left, run.build()])
            }
            None => say!("count-shots", count = tally.shots),
        };
        let score = if self.session.origin.is_match() { tally.score } else { self.session.score() };
        let ending = match self.status() {
            Status::Playing => Phrase::default(),
            Status::Won => say!("game-won"),
            Status::Lost => say!("game-lost"),
        };
        let time = Phrase::Verbatim(clock(self.session.play_time));
        Phrase::dotted([say!("game-score", score = score), progress, time, ending])
    }

    /// Checks a game from outside for values that no play can reach.
    pub fn check(&self) -> Result<(), String> {
        let Session { origin, level, rules, moves, play_time, run, .. } = &self.session;
        run.as_deref().map_or(Ok(()), Run::check)?;
        rules.check_level(level).map_err(|cause| cause.to_string())?;
        self.snapshot.check()?;
        if self.snapshot.boards.len() != origin.players() {
            return Err("it has the wrong number of boards".into());
        }
        let in_pack = match *origin.solo() {
            Origin::Classic { index } => index < Campaign::Classic.count(),
            Origin::Pack { index, count, ref ids, .. } => index < count && ids.len() <= MOST_IDS,
            _ => true,
        };
        let shots = if origin.is_match() { 0 } else { self.board().tally.shots as usize };
        // A board has charms of its own where its player is a character, or has chosen them between stages.
        let is_of_level = |board: &Board| {
            let has_own = *rules >= RulesVersion::Charms && (origin.is_match() || level.feed.is_some());
            let usual = Board::of(level, *rules);
            *board == if has_own { Board { charms: board.charms.clone(), ..usual } } else { usual }
        };
        let faults = [
            (!in_pack, "its level is past the end of its pack"),
            (
                matches!(origin, Origin::Coop(_, Shared::Pack(_))) && origin.in_pack().is_none(),
                "its level is from no pack",
            ),
            (origin.is_match() != self.snapshot.versus.is_some(), "its boards belong to another kind of game"),
            (self.snapshot.boards.iter().any(|board| !is_of_level(&board.board)), "its board is not its level's"),
            (
                self.snapshot.boards.iter().any(|board| board.partner.is_some() != origin.is_coop())
                    || moves.0.iter().any(|step| !self.board().cannons().contains(&step.cannon)),
                "its cannons belong to another kind of game",
            ),
            (
                run.as_ref().map_or(origin.has_run(), |run| run.origin() != *origin),
                "its run belongs to another kind of game",
            ),
            (
                run.as_ref().is_some_and(|run| run.level() != **level || run.is_choosing() && shots > 0),
                "its board is not its run's",
            ),
            (
                self.board().trickery.as_ref().map(|trickery| trickery.trick) != level.trick,
                "its rival is not its level's",
            ),
            (!can_be_played(origin.seats()), "its players cannot be told apart"),
            (
                (self.snapshot.boards.iter().zip(origin.seats()))
                    .any(|(board, seat)| board.rivalry.is_some_and(|rivalry| rivalry.handicap != seat.handicap)),
                "its boards have other handicaps than its players",
            ),
            (origin.is_coop() && !level.queue.is_empty(), "its level is for one cannon"),
            (!moves.are_fair() || moves.shots() != shots, "its moves do not match its number of shots"),
            (play_time.as_secs() > u64::from(u32::MAX), "its play time is too long"),
        ];
        faults.into_iter().find(|(found, _)| *found).map_or(Ok(()), |(_, cause)| Err(cause.into()))
    }
}
