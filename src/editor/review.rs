//! What is known of the level that is showing: its faults at once, and from the background whether it can be won.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use bevy::prelude::*;

use super::state::Editor;
use crate::runtime::frame::Frame;
use crate::runtime::loop_handle::LoopHandle;
use crate::runtime::navigation::{Cancelled, Screen};
use crate::sim::game::Game;
use crate::sim::level::{Fault, Level};
use crate::sim::moves::Moves;
use crate::sim::origin::Origin;
use crate::sim::replay::Replay;
use crate::sim::rules::BoardSnapshot;
use crate::sim::solver::{Effort, Rater, rate_watched, solve};
use crate::text::{Phrase, say};
use crate::ui::widgets::theme;

/// The solver starts once the level has been left alone for this long.
const QUIET: Duration = Duration::from_millis(350);

/// Par is the median of the bot's wins in this many games.
const GAMES_FOR_PAR: usize = 9;

pub fn plugin(app: &mut App) {
    app.init_resource::<Review>()
        .add_message::<LeftAlone>()
        .add_message::<Judged>()
        .add_systems(
            Update,
            (review_level, search, take_verdict).chain().in_set(Frame::Follow).run_if(in_state(Screen::Editor)),
        )
        .add_systems(OnExit(Screen::Editor), stop_search);
}

#[derive(Resource, Default)]
pub struct Review {
    level: Option<Arc<Level>>,
    pub faults: Vec<Fault>,
    pub verdict: Verdict,
    /// Set to call off the search for this level.
    cancelled: Cancelled,
}

#[derive(Message, Clone)]
struct LeftAlone(Arc<Level>, Cancelled);

#[derive(Message)]
struct Judged(Verdict, Cancelled);

#[derive(Default)]
pub enum Verdict {
    #[default]
    Unplayable,
    Searching,
    NotFound,
    Winnable {
        moves: Moves,
        par: u32,
    },
}

impl Review {
    pub fn suggested_par(&self) -> Option<u32> {
        if let Verdict::Winnable { par, .. } = self.verdict { Some(par) } else { None }
    }

    pub fn solution(&self) -> Option<Replay> {
        let (Some(level), Verdict::Winnable { moves, .. }) = (&self.level, &self.verdict) else { return None };
        let mut session = Game::new(Origin::Replay, level.clone(), level.seed_or(None)).session;
        session.moves = moves.clone();
        Some(Replay::record(&session))
    }

    /// The solver's answer in a few words, and their colour.
    pub fn headline(&self) -> (Phrase, Color) {
        match &self.verdict {
            Verdict::Unplayable if self.faults == [Fault::NoOrbs] => (say!("editor-no-orbs"), theme::INK_DIM),
            Verdict::Unplayable if self.faults.contains(&Fault::NoColors) => (say!("editor-no-colors"), theme::INK_DIM),
            Verdict::Unplayable => (say!("editor-unplayable"), theme::WARNING),
            Verdict::Searching => (say!("editor-searching"), theme::INK_DIM),
            Verdict::NotFound => (say!("editor-no-solution"), theme::WARNING),
            Verdict::Winnable { moves, .. } => (say!("editor-winnable", count = moves.shots()), theme::INK),
        }
    }

    /// "2 too low · 1 floating", in the colour of the worst.
    pub fn fault_summary(&self) -> Option<(Phrase, Color)> {
        let kinds: [(fn(usize) -> Phrase, fn(&Fault) -> bool); 9] = [
            (
                |count| say!("editor-marked-outside", count = count),
                |fault| matches!(fault, Fault::Outside(_) | Fault::MirrorOutside(_)),
            ),
            (
                |count| say!("editor-marked-need-free-landing", count = count),
                |fault| matches!(fault, Fault::AnchorOnGrid(_) | Fault::MirrorOnGrid(_)),
            ),
            (
                |count| say!("editor-marked-past-anchors", count = count),
                |fault| matches!(fault, Fault::TooManyAnchors(_)),
            ),
            (|count| say!("editor-marked-long-queue", count = count), |fault| matches!(fault, Fault::LongQueue)),
            (
                |count| say!("editor-marked-queue-and-limit", count = count),
                |fault| matches!(fault, Fault::QueueAndLimit),
            ),
            (|count| say!("editor-marked-bare", count = count), |fault| matches!(fault, Fault::BareAnchor(_))),
            (|count| say!("editor-marked-too-low", count = count), |fault| matches!(fault, Fault::TooLow(_))),
            (|count| say!("editor-marked-floating", count = count), |fault| matches!(fault, Fault::Floating(_))),
            (|count| say!("editor-marked-overlapping", count = count), |fault| matches!(fault, Fault::Overlapping(..))),
        ];
        let counts = kinds.map(|(words, is)| (self.faults.iter().filter(|fault| is(fault)).count(), words));
        let parts: Vec<_> = counts.iter().filter(|(count, _)| *count > 0).map(|&(count, words)| words(count)).collect();
        (!parts.is_empty()).then(|| (Phrase::dotted(parts), fault_color(&self.faults[0])))
    }
}

pub fn fault_color(fault: &Fault) -> Color {
    if fault.is_error() { theme::WARNING } else { theme::BRASS }
}

/// Its words and its par make no difference to how a level is won.
pub fn as_played(level: &Level) -> Level {
    Level { name: String::new(), id: None, tip: None, par: None, ..level.clone() }
}

fn plays_alike(a: &Level, b: &Level) -> bool {
    as_played(a) == as_played(b)
}

fn review_level(editor: Res<Editor>, handle: Res<LoopHandle>, mut review: ResMut<Review>) {
    let level = editor.level();
    if review.level.replace(level.clone()).is_some_and(|last| Arc::ptr_eq(&last, level) || plays_alike(&last, level)) {
        return;
    }
    std::mem::take(&mut review.cancelled).store(true, Ordering::Relaxed);
    review.faults = level.faults();
    review.verdict = Verdict::Unplayable;
    if !review.faults.iter().any(Fault::is_error) {
        review.verdict = Verdict::Searching;
        let (level, cancelled) = (level.clone(), review.cancelled.clone());
        handle.send_after(QUIET, LeftAlone(level, cancelled));
    }
}

fn search(mut left_alone: MessageReader<LeftAlone>, handle: Res<LoopHandle>) {
    for LeftAlone(level, cancelled) in left_alone.read().filter(|it| !it.1.load(Ordering::Relaxed)).cloned() {
        handle.compute(move || Judged(judge(&level, &cancelled), cancelled));
    }
}

fn take_verdict(mut judged: ResMut<Messages<Judged>>, mut review: ResMut<Review>) {
    for Judged(verdict, _) in judged.drain().filter(|Judged(_, cancelled)| !cancelled.load(Ordering::Relaxed)) {
        review.verdict = verdict;
    }
}

pub fn judge(level: &Level, cancelled: &AtomicBool) -> Verdict {
    let start = BoardSnapshot::start(level, level.seed_or(None));
    let moves = [Effort::QUICK, Effort::THOROUGH].into_iter().find_map(|effort| solve(&start, effort, cancelled));
    let Some(moves) = moves.filter(|_| !cancelled.load(Ordering::Relaxed)) else { return Verdict::NotFound };
    let shots = moves.shots() as u32;
    // Where the bot never wins, a person is allowed half as many shots again as the solver.
    let par = rate_watched(level, level.seed_or(None), Rater::Par, GAMES_FOR_PAR, cancelled, &|| ())
        .par
        .map_or(shots + shots.div_ceil(2), |par| par.max(shots));
    Verdict::Winnable { moves, par: start.shots_left().map_or(par, |limit| par.min(limit)) }
}

/// A test play gets the whole processor. The search starts again on the way back.
fn stop_search(mut review: ResMut<Review>) {
    if matches!(review.verdict, Verdict::Searching) {
        review.cancelled.store(true, Ordering::Relaxed);
        review.level = None;
    }
}
