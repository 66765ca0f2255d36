//! What a board that is fed new rows is fed with, stage by stage. Endless has one, and so has a match with pieces.

use std::num::NonZeroU32;
use std::sync::Arc;

use bevy_math::DVec2;
use serde::{Deserialize, Serialize};

use super::generated::{JOINING_ORDER, deal_row};
use crate::sim::charms::{Charm, MOST_IN_A_PACK};
use crate::sim::geometry::{Field, Grid};
use crate::sim::piece::{Piece, PlacedOrb, colors_among};
use crate::sim::rng::SeededRng;
use crate::text::{Phrase, say};

pub const SHOTS_A_STAGE: u32 = 24;
pub const CHARMS_ON_OFFER: usize = 3;
/// Of stages, of the pieces and machines of one, and of the orbs of a machine.
const MOST_OF_A_KIND: usize = 64;
/// A machine is hung only where it leaves so many rows above the danger line.
const ROWS_TO_SPARE: f64 = 4.0;

/// A level holds it whole, so that a save or a replay outlasts a change to the game's own.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Feed {
    /// The last goes on for ever.
    pub stages: Vec<Stage>,
    /// Each stage from the second offers the next few.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub charms: Vec<Arc<Charm>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stage {
    /// The shots between two rows. In a match each player's handicap gives them.
    pub every: Option<NonZeroU32>,
    pub colors: u8,
    /// A row has each of these as often as not.
    pub pieces: Vec<Piece>,
    /// A row brings one of these to a board that has no machine, if there is room.
    pub machines: Vec<Machine>,
}

/// A wheel or a pivot and its load, placed about the anchor. Its colours only tell which orbs are alike.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Machine(pub Vec<PlacedOrb>);

/// From 0, after so many shots.
pub fn stage_after(shots: u32) -> u32 {
    shots / SHOTS_A_STAGE
}

impl Feed {
    pub fn stage(&self, number: u32) -> &Stage {
        &self.stages[(number as usize).min(self.stages.len() - 1)]
    }

    /// What the stage of this number offers to one who holds these.
    pub fn offers(&self, number: u32, held: &[Arc<Charm>]) -> Vec<Arc<Charm>> {
        let first = (CHARMS_ON_OFFER * number.saturating_sub(1) as usize).checked_rem(self.charms.len()).unwrap_or(0);
        let (earlier, later) = self.charms.split_at(first);
        later.iter().chain(earlier).filter(|charm| !held.contains(charm)).take(CHARMS_ON_OFFER).cloned().collect()
    }

    pub(super) fn check(&self, field: Field) -> Result<(), Phrase> {
        let is_machine = |Machine(orbs): &Machine| {
            let is_near = orbs.iter().all(|orb| orb.at.length() < field.width);
            orbs.len() <= MOST_OF_A_KIND && is_near && orbs.iter().filter(|orb| orb.piece.turns()).count() == 1
        };
        let is_stage = |Stage { colors, pieces, machines, .. }: &Stage| {
            (1..=JOINING_ORDER.len()).contains(&usize::from(*colors))
                && pieces.len().max(machines.len()) <= MOST_OF_A_KIND
                && pieces.iter().all(|piece| piece.can_be_fired())
                && machines.iter().all(is_machine)
        };
        let has_stages = (1..=MOST_OF_A_KIND).contains(&self.stages.len()) && self.stages.iter().all(is_stage);
        if !has_stages || self.charms.len() > MOST_IN_A_PACK {
            return Err(say!("fault-feed"));
        }
        self.charms.iter().try_for_each(|charm| charm.check())
    }
}

impl Stage {
    pub fn deal_row(&self, grid: Grid, row: usize, rng: &mut SeededRng) -> Vec<PlacedOrb> {
        let mut orbs = deal_row(grid, row, self.colors.into(), rng);
        for &piece in &self.pieces {
            let place = rng.below(2 * orbs.len());
            if let Some(orb) = orbs.get_mut(place) {
                orb.piece = piece;
            }
        }
        orbs
    }

    /// The orbs of a machine, as high as it can turn freely under those that are there. There may be none.
    pub fn hang_machine(&self, field: Field, others: &[PlacedOrb], rng: &mut SeededRng) -> Vec<PlacedOrb> {
        if self.machines.is_empty() || others.iter().any(|orb| orb.piece.turns()) {
            return Vec::new();
        }
        let machine = &self.machines[rng.below(self.machines.len())];
        let (edge, clearance) = (machine.reach() + field.radius, machine.reach() + field.touch_distance() + 1.0);
        let highest_at = |x: f64| {
            let under = |orb: &PlacedOrb| orb.at.y + (clearance.powi(2) - (orb.at.x - x).powi(2)).sqrt();
            let above = others.iter().filter(|orb| (orb.at.x - x).abs() < clearance);
            DVec2::new(x, above.map(under).fold(clearance, f64::max))
        };
        let places = [(); 6].map(|()| highest_at(rng.between(edge, field.width - edge)));
        let lowest = field.danger_line() - edge - ROWS_TO_SPARE * field.row_height();
        let highest = places.into_iter().min_by(|a, b| a.y.total_cmp(&b.y));
        let Some(anchor) = highest.filter(|at| at.y <= lowest && 2.0 * edge <= field.width) else { return Vec::new() };
        let mut palette = JOINING_ORDER[..self.colors.into()].to_vec();
        rng.shuffle(&mut palette);
        let own = colors_among(machine.0.iter().map(|orb| orb.piece));
        let recolored = |color| palette[own.partition_point(|&other| other < color) % palette.len()];
        machine.0.iter().map(|orb| PlacedOrb { at: anchor + orb.at, piece: orb.piece.recolored(recolored) }).collect()
    }

    /// The pieces that its rows may bring, with its machines' anchors, each once.
    pub fn brings(&self) -> Vec<Piece> {
        let anchors = self.machines.iter().filter_map(Machine::anchor);
        let all: Vec<Piece> = anchors.chain(self.pieces.iter().copied()).collect();
        Piece::COLORLESS.into_iter().filter(|piece| all.contains(piece)).collect()
    }
}

impl Machine {
    /// From its anchor to the centre of its farthest orb.
    pub fn reach(&self) -> f64 {
        self.0.iter().map(|orb| orb.at.length()).fold(0.0, f64::max)
    }

    /// A wheel, whichever way it turns, or a pivot.
    pub fn anchor(&self) -> Option<Piece> {
        self.0.iter().find(|orb| orb.piece.turns()).map(|orb| orb.piece.min(orb.piece.flipped()))
    }
}
