//! The components of a board entity. Each player has a board.

use std::num::NonZeroU32;
use std::sync::Arc;

use bevy_ecs::prelude::*;
use bevy_math::DVec2;
use serde::{Deserialize, Serialize};

use super::{Ceiling, Goal, Resolution, RulesVersion};
use crate::sim::charms::Charm;
use crate::sim::geometry::{Arena, Field, Grid, Landing, Mirror};
use crate::sim::level::Feed;
use crate::sim::level::Level;

/// What no shot changes. Only a choice between the stages of Endless changes its charms.
#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[require(Resolution, Pace)]
pub struct Board {
    pub field: Field,
    pub landing: Landing,
    /// A save gives it once for all of its boards.
    #[serde(skip)]
    pub rules: RulesVersion,
    #[serde(default, skip_serializing_if = "Goal::is_usual")]
    pub goal: Goal,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shot_limit: Option<NonZeroU32>,
    /// As the level has them. They hang lower by as much as the ceiling has come down.
    #[serde(default, skip_serializing_if = "<[Mirror]>::is_empty")]
    pub mirrors: Arc<[Mirror]>,
    /// In the order in which they act.
    #[serde(default, skip_serializing_if = "<[_]>::is_empty")]
    pub charms: Arc<[Arc<Charm>]>,
    /// A save's level gives it.
    #[serde(skip)]
    pub feed: Option<Arc<Feed>>,
}

impl Board {
    pub fn of(level: &Level, rules: RulesVersion) -> Self {
        let has_stars = level.orbs.iter().any(|orb| orb.piece.is_star());
        Self {
            field: level.field,
            landing: level.landing,
            rules,
            goal: if has_stars { Goal::FreeStars } else { Goal::ClearColors },
            shot_limit: level.most_shots(),
            mirrors: level.mirrors.as_slice().into(),
            charms: level.charms.as_slice().into(),
            feed: level.feed.clone(),
        }
    }

    pub fn grid(&self, ceiling: &Ceiling) -> Grid {
        Grid { field: self.field, ceiling: ceiling.y, shifted: ceiling.rows_added % 2 == 1 }
    }

    pub fn arena<'a>(&'a self, ceiling: &Ceiling, resting: &'a [DVec2]) -> Arena<'a> {
        Arena { grid: self.grid(ceiling), landing: self.landing, resting, mirrors: &self.mirrors }
    }
}

/// The kind of game that a board is in.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub enum BoardMode {
    #[default]
    Level,
    /// It cannot be won: a board that is cleared is filled again.
    Endless,
    Versus,
}

/// Whether the waits that are only for the eye are kept. Speed never changes a landing or a turn.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub enum Pace {
    #[default]
    Watched,
    /// A flight, a turn and a charm's beat each take one tick. Bounces are not announced.
    Instant,
}

impl Pace {
    /// What is left of a wait after one more tick.
    pub(super) fn count_down(self, ticks: u32) -> u32 {
        if self == Self::Instant { 0 } else { ticks.saturating_sub(1) }
    }
}

/// Which board this is: 0 in a solo game, and its player's place in the list in a match.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Side(pub usize);

#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    Aiming,
    Flying,
    /// Lasts from the end of a flight, a turn or a charm's beat to the end of that same tick.
    Resolving,
    Turning,
    /// A charm has changed the board, and what follows from that waits for a beat.
    Charmed,
    Won,
    Lost,
}

impl Phase {
    pub(super) fn is_resolving(self) -> bool {
        self == Self::Resolving
    }

    /// A shot has been fired, and has not had all of its effects.
    pub fn is_in_motion(self) -> bool {
        matches!(self, Self::Flying | Self::Resolving | Self::Turning | Self::Charmed)
    }

    pub fn status(self) -> Status {
        match self {
            Self::Won => Status::Won,
            Self::Lost => Status::Lost,
            _ => Status::Playing,
        }
    }
}

/// How a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Playing,
    Won,
    Lost,
}

#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    pub score: u64,
    /// Counted as each is fired.
    pub shots: u32,
    /// Orbs made so far, and so the id of the next.
    pub orbs_made: u32,
    /// Those that charms have added to the limit, less those that they have taken.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub extra_shots: i32,
    /// The last stage whose offer of charms has been answered.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub stage_answered: u32,
}

pub(super) fn is_zero<T: Default + PartialEq>(number: &T) -> bool {
    *number == T::default()
}
