//! The game's own feeds: the stages of Endless from `assets/endless.ron`, with machines cut from the Expedition's parts.

use std::num::NonZeroU32;
use std::sync::Arc;

use serde::Deserialize;

use crate::assets::{ASSETS, FromAssets};
use crate::sim::charms::{Charm, built_in_charm};
use crate::sim::expedition::atlas;
use crate::sim::geometry::Contacts;
use crate::sim::level::{EXPEDITION_FIELD, Feed, Level, Machine, Stage};
use crate::sim::piece::{Piece, PlacedOrb, free_cluster};
use crate::sim::rng::SeededRng;
use crate::text::{Phrase, from_ron, say};

const FIRST_ROWS: usize = 5;
/// Of each kind of anchor. A save holds them all.
const MACHINES_A_STAGE: usize = 3;

/// A [`Stage`] before its machines are drawn.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recipe {
    every: Option<NonZeroU32>,
    colors: u8,
    /// Wheels and pivots come as machines.
    #[serde(default)]
    brings: Vec<Piece>,
    /// Of its machines, in orb radii.
    #[serde(default)]
    reach: f64,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Endless {
    stages: Vec<Recipe>,
    charms: Vec<String>,
}

static ENDLESS: FromAssets<Endless> = FromAssets::new(|| {
    from_ron(ASSETS.get_file("endless.ron").map(|file| file.contents()).unwrap_or_default()).expect("a test reads it")
});

/// Every cluster of a part that turns freely, less its stars. One with a stone could not be cleared away.
static MACHINES: FromAssets<Vec<Machine>> = FromAssets::new(|| {
    let mut machines = Vec::new();
    for part in &atlas().parts {
        let (centres, pieces): (Vec<_>, Vec<_>) = part.orbs.iter().map(|orb| (orb.at, orb.piece)).unzip();
        let contacts = Contacts::new(part.field, &centres);
        for anchor in (0..pieces.len()).filter(|&orb| pieces[orb].turns()) {
            let Some(cluster) = free_cluster(&contacts, &pieces, 0.0, anchor) else { continue };
            let cut = |orb: usize| PlacedOrb {
                at: ((centres[orb] - centres[anchor]) * 100.0).round() / 100.0,
                piece: pieces[orb].color().map_or(pieces[orb], Piece::Plain),
            };
            let machine = Machine(cluster.into_iter().map(cut).collect());
            if machine.0.iter().all(|orb| orb.piece != Piece::Stone) && !machines.contains(&machine) {
                machines.push(machine);
            }
        }
    }
    machines
});

impl Recipe {
    pub fn stage(&self, rng: &mut SeededRng) -> Stage {
        let (anchors, pieces): (Vec<Piece>, Vec<Piece>) = self.brings.iter().partition(|piece| piece.turns());
        let machines = anchors.into_iter().flat_map(|anchor| {
            let fits =
                |it: &&Machine| it.anchor() == Some(anchor) && it.reach() <= self.reach * EXPEDITION_FIELD.radius;
            let mut fitting: Vec<&Machine> = MACHINES.iter().filter(fits).collect();
            rng.shuffle(&mut fitting);
            fitting.into_iter().take(MACHINES_A_STAGE).cloned()
        });
        Stage { every: self.every, colors: self.colors, pieces, machines: machines.collect() }
    }
}

pub fn endless_level(seed: u64) -> Level {
    let mut rng = SeededRng::new(seed.rotate_left(11) ^ 5);
    let mut charms: Vec<Arc<Charm>> = ENDLESS.charms.iter().filter_map(|id| built_in_charm(id)).cloned().collect();
    rng.shuffle(&mut charms);
    let stages = ENDLESS.stages.iter().map(|recipe| recipe.stage(&mut rng)).collect();
    Level::fed("Endless", EXPEDITION_FIELD, FIRST_ROWS, Feed { stages, charms }.into(), seed)
}

/// What a stage has that the one before it had not.
#[derive(Debug, PartialEq)]
pub struct Novelty {
    pub pieces: Vec<Piece>,
    pub has_more_colors: bool,
    pub is_quicker: bool,
}

impl Novelty {
    /// Of the stage with this number, from 1.
    pub fn of(feed: &Feed, number: u32) -> Self {
        let (before, stage) = (feed.stage(number.saturating_sub(1)), feed.stage(number));
        let mut pieces = stage.brings();
        pieces.retain(|piece| !before.brings().contains(piece));
        Self { pieces, has_more_colors: stage.colors > before.colors, is_quicker: stage.every < before.every }
    }

    pub fn is_empty(&self) -> bool {
        self.pieces.is_empty() && !self.has_more_colors && !self.is_quicker
    }

    /// "Wheel · One more colour". Every stage has a charm to offer, which is told where it has nothing else.
    pub fn text(&self) -> Phrase {
        let pieces = self.pieces.iter().map(|piece| piece.word().titled());
        let others =
            [self.has_more_colors.then(|| say!("stage-more-colors")), self.is_quicker.then(|| say!("stage-quicker"))];
        let all: Vec<Phrase> = pieces.chain(others.into_iter().flatten()).collect();
        if all.is_empty() { say!("prize-charm") } else { Phrase::dotted(all) }
    }
}
