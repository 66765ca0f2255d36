//! How each level in the pack's list fares with the solver and the casual bot, worked out one level at a time.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use bevy::prelude::*;

use super::history::History;
use super::review::{Verdict, as_played, judge};
use super::state::{Editor, View};
use crate::runtime::frame::Frame;
use crate::runtime::loop_handle::LoopHandle;
use crate::runtime::navigation::{Cancelled, Screen};
use crate::sim::level::Level;
use crate::sim::solver::{Rater, rate_watched};
use crate::text::{Phrase, to_ron};

pub const LEVELS_ON_A_PAGE: usize = 10;
const CASUAL_GAMES: usize = 20;

pub fn plugin(app: &mut App) {
    app.init_resource::<Standings>()
        .add_message::<Rated>()
        .add_systems(Update, (take_standings, list_levels, rate_next).chain().in_set(Frame::Follow));
}

#[derive(Clone)]
pub enum Standing {
    Faulty(Phrase),
    Rated {
        /// The length of the solver's win and the par that it suggests, if it found one.
        win: Option<(usize, u32)>,
        casual_percent: usize,
    },
}

/// A hash of all that decides how a level plays.
type Content = u64;

#[derive(Resource, Default)]
pub struct Standings {
    known: HashMap<Content, Standing>,
    /// The levels of the page that is showing.
    listed: Vec<(Arc<Level>, Content)>,
    under_way: Option<(Content, Cancelled)>,
}

/// It has no standing if it was called off.
#[derive(Message)]
struct Rated(Content, Option<Standing>);

impl Standings {
    pub fn of(&self, level: &Arc<Level>) -> Option<&Standing> {
        self.known.get(&self.content_of(level)?)
    }

    fn content_of(&self, level: &Arc<Level>) -> Option<Content> {
        self.listed.iter().find(|(listed, _)| Arc::ptr_eq(listed, level)).map(|&(_, content)| content)
    }
}

/// The indices of the levels that are listed with the one that is showing.
pub fn page(history: &History) -> Range<usize> {
    let first = history.index() / LEVELS_ON_A_PAGE * LEVELS_ON_A_PAGE;
    first..history.work().levels.len().min(first + LEVELS_ON_A_PAGE)
}

fn content(level: &Level) -> Content {
    let mut hasher = DefaultHasher::new();
    to_ron(&as_played(level), 0).hash(&mut hasher);
    hasher.finish()
}

fn take_standings(mut rated: MessageReader<Rated>, mut standings: ResMut<Standings>) {
    for Rated(content, standing) in rated.read() {
        standings.known.extend(standing.clone().map(|standing| (*content, standing)));
        standings.under_way = None;
    }
}

fn list_levels(editor: Res<Editor>, screen: Res<State<Screen>>, mut standings: ResMut<Standings>) {
    let history = &editor.document.history;
    let is_showing = *screen == Screen::Editor && matches!(editor.view, View::Pack);
    let levels = history.work().levels[page(history)].iter().filter(|_| is_showing);
    let entry = |level: &Arc<Level>| (level.clone(), standings.content_of(level).unwrap_or_else(|| content(level)));
    standings.listed = levels.map(entry).collect();
}

fn rate_next(handle: Res<LoopHandle>, standings: ResMut<Standings>) {
    let Standings { known, listed, under_way } = standings.into_inner();
    if let Some((content, cancelled)) = under_way {
        if listed.iter().all(|(_, listed)| listed != content) {
            cancelled.store(true, Ordering::Relaxed);
        }
    } else if let Some((level, content)) = listed.iter().find(|(_, content)| !known.contains_key(content)).cloned() {
        let cancelled = Cancelled::default();
        *under_way = Some((content, cancelled.clone()));
        handle.compute(move || Rated(content, standing(&level, &cancelled)));
    }
}

fn standing(level: &Level, cancelled: &AtomicBool) -> Option<Standing> {
    if let Err(cause) = level.check() {
        return Some(Standing::Faulty(cause));
    }
    let win = match judge(level, cancelled) {
        Verdict::Winnable { moves, par } => Some((moves.shots(), par)),
        _ => None,
    };
    let rating = rate_watched(level, level.seed_or(None), Rater::Casual, CASUAL_GAMES, cancelled, &|| ());
    let casual_percent = 100 * rating.wins / rating.games;
    (!cancelled.load(Ordering::Relaxed)).then_some(Standing::Rated { win, casual_percent })
}
