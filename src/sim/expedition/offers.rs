//! What a run is offered at each board. The boards follow from the plan alone, so that a code deals the same to everyone.

use std::collections::BTreeSet;
use std::num::{NonZeroU8, NonZeroU32};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::atlas::{Sky, id_in};
use super::dealer::Dealer;
use super::{BOARDS_A_SKY, Plan, atlas, is_a_rivals};
use crate::sim::charms::{Charm, Condition, Moment};
use crate::sim::fingerprint::Fingerprint;
use crate::sim::level::CHARMS_ON_OFFER;
use crate::sim::level::{Hardship, Level, Trick, TrickKind};
use crate::sim::piece::{OrbColor, Piece, colors_among};
use crate::sim::rng::SeededRng;
use crate::sim::seats::Rival;

/// A rare charm is offered this many times less often.
const RARITY: f64 = 6.0;

/// By how hard a board is, from the easiest. One row is drawn for each choice of boards.
const PRIZES: [[Option<Prize>; 3]; 4] = [
    [Some(Prize::Orb(Piece::Prism)), None, Some(Prize::Charm)],
    [None, Some(Prize::Orb(Piece::Nova)), Some(Prize::Charm)],
    [Some(Prize::Orb(Piece::Prism)), Some(Prize::Charm), None],
    [Some(Prize::Orb(Piece::Nova)), Some(Prize::Charm), None],
];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Offer {
    /// Only a rival has more than one.
    pub stages: Vec<Arc<Level>>,
    /// From 0 to 2.
    pub difficulty: u8,
    /// Given back for each stage.
    pub shots: u32,
    pub prize: Option<Prize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Prize {
    /// One of a few.
    Charm,
    /// For the satchel.
    Orb(Piece),
}

impl Offer {
    pub fn trick(&self) -> Option<Trick> {
        self.stages.first()?.trick
    }

    pub fn rival(&self) -> Option<Rival> {
        self.trick().map(Rival::of)
    }
}

impl Plan {
    /// Each purpose has its own dice, so that no choice changes what is dealt later.
    pub(super) fn dice(&self, purpose: &str, number: usize) -> SeededRng {
        SeededRng::new(Fingerprint::of([self.seed.to_le_bytes()]).and(&format!("{purpose} {number}")).0)
    }

    /// The sum over its hardships.
    pub(super) fn burden(&self, amount: impl Fn(Hardship) -> Option<i32>) -> u32 {
        self.hardships.iter().filter_map(|&hardship| amount(hardship)).map(i32::unsigned_abs).sum()
    }

    fn times(&self, wanted: Hardship) -> usize {
        self.hardships.iter().filter(|&&hardship| hardship == wanted).count()
    }

    /// A win always gives enough for one more shot.
    fn refund(&self, shots: u32) -> u32 {
        shots
            .saturating_sub(self.burden(|it| if let Hardship::LessBack(less) = it { Some(less.get()) } else { None }))
            .max(1)
    }

    /// For the board at this place of a whole Expedition. They go from the easiest.
    pub fn offers(&self, board: usize) -> Vec<Offer> {
        let (index, mut rng) = (board / BOARDS_A_SKY, self.dice("boards", board));
        let sky = &atlas().skies[index];
        if is_a_rivals(board) {
            return vec![self.rival_offer(index, sky, &mut rng)];
        }
        let prizes = rng.pick(&PRIZES);
        let harder = self.burden(|it| if let Hardship::HarderBoards(more) = it { Some(more.get()) } else { None });
        let ceilings = self.hardships.iter().filter_map(|it| match it {
            Hardship::Ceiling(every) => NonZeroU32::new(every.count() as u32),
            _ => None,
        });
        let drop_every = ceilings.chain(sky.drop_every).min();
        let (colors, palette) =
            (sky.colors + self.times(Hardship::MoreColors), sky.palette.0.iter().filter_map(|it| it.color()));
        let palette = Vec::from_iter(palette);
        let mut dealer = Dealer::new(atlas().parts.iter().chain(&self.additions.parts), self.dice("parts", 0));
        // The earlier choices are laid out too, so that the dealer knows what the player has seen.
        let choices = (self.boards().start..=board).filter(|&board| !is_a_rivals(board)).map(|board| {
            let Sky { pars, has_mirrors, .. } = atlas().skies[board / BOARDS_A_SKY];
            dealer.lay_out_choice(pars.map(|par| f64::from(par * (100 + harder)) / 100.0), has_mirrors)
        });
        let mut boards = choices.last().unwrap_or_default().map(|layout| dealer.build(&layout, colors, &palette));
        boards.sort_by_key(Level::par);
        let offers = (0..).zip(boards).map(|(difficulty, level): (u8, Level)| {
            let (prize, shots) = (prizes[usize::from(difficulty)], sky.refunds[usize::from(difficulty)]);
            let shots = self.refund(shots + if prize.is_none() { atlas().shots_as_a_prize } else { 0 });
            Offer {
                stages: vec![Level { id: Some(id_in(index)), drop_every, ..level }.into()],
                difficulty,
                shots,
                prize,
            }
        });
        offers.skip(self.times(Hardship::FewerBoards).min(2)).collect()
    }

    fn rival_offer(&self, index: usize, sky: &Sky, rng: &mut SeededRng) -> Offer {
        let every = usize::from(sky.trick.every.get()).saturating_sub(self.times(Hardship::QuickerRivals)).max(2);
        let trick = Trick { every: NonZeroU8::new(every as u8).unwrap_or(NonZeroU8::MIN), ..sky.trick };
        let drop_every = (trick.kind == TrickKind::Winds).then_some(trick.every.into());
        let mut levels: Vec<&Level> = sky.levels.iter().collect();
        let last = levels.pop();
        rng.shuffle(&mut levels);
        let stages = levels.into_iter().take(sky.stages - 1).chain(last).map(|level| {
            let mut stage = Level { id: Some(id_in(index)), trick: Some(trick), drop_every, ..level.clone() };
            if rng.below(2) == 0 {
                stage.flip();
            }
            Arc::new(stage)
        });
        Offer {
            stages: stages.collect(),
            difficulty: 2,
            shots: self.refund(sky.rival_refund),
            prize: ((index + 1) * BOARDS_A_SKY < self.boards().end).then_some(Prize::Charm),
        }
    }

    /// Those that have been `shown` come last, and the first is a common one that goes with one that is held, if any does.
    pub(super) fn charm_offers(&self, board: usize, held: &[Arc<Charm>], shown: &BTreeSet<String>) -> Vec<Arc<Charm>> {
        let place = |charm: &Charm| {
            let lot = self.dice(&charm.id, board).between(0.0, 1.0);
            let lot = if atlas().rare.contains(&charm.id) { RARITY * lot } else { lot };
            if shown.contains(&charm.id) { RARITY + lot } else { lot }
        };
        let charms = self.additions.charms_on_offer().into_iter();
        let charms =
            charms.filter(|charm| !self.locked.contains(&charm.id) && !held.iter().any(|own| own.id == charm.id));
        let mut placed: Vec<(f64, Arc<Charm>)> = charms.map(|charm| (place(&charm), charm)).collect();
        placed.sort_by(|a, b| a.0.total_cmp(&b.0));
        let is_due = |charm: &Charm| !shown.contains(&charm.id) && !atlas().rare.contains(&charm.id);
        let suits = |charm: &Charm| is_due(charm) && held.iter().any(|own| go_together(own, charm));
        if let Some(first) = placed.iter().position(|(_, charm)| suits(charm)) {
            placed[..=first].rotate_right(1);
        }
        let count = CHARMS_ON_OFFER.saturating_sub(self.times(Hardship::FewerCharms)).max(1);
        placed.into_iter().take(count).map(|(_, charm)| charm).collect()
    }
}

/// They ask for one kind of shot, or do one thing.
fn go_together(one: &Charm, other: &Charm) -> bool {
    let is_shared = |own: &Condition| match own {
        Condition::Every(_) | Condition::Meets(_) | Condition::Color(_) => false,
        _ => other.conditions.iter().any(|theirs| theirs.word() == own.word()),
    };
    one.conditions.iter().any(is_shared) || one.effects == other.effects || [one.when, other.when] == [Moment::Falls; 2]
}

impl Offer {
    /// Gives its boards the colours that these charms wait for, in place of others, so that no charm lies idle for a sky.
    pub(super) fn suit(&mut self, charms: &[Arc<Charm>]) {
        let conditions = charms.iter().flat_map(|charm| &charm.conditions);
        let wanted: Vec<OrbColor> =
            conditions.filter_map(|it| if let Condition::Color(color) = it { Some(color.0) } else { None }).collect();
        for (stage, &color) in (0..self.stages.len()).flat_map(|stage| wanted.iter().map(move |color| (stage, color))) {
            let present = colors_among(self.stages[stage].orbs.iter().map(|orb| orb.piece));
            if let Some(&spare) = present.iter().rfind(|it| !wanted.contains(it)).filter(|_| !present.contains(&color))
            {
                for orb in Arc::make_mut(&mut self.stages[stage]).orbs.iter_mut() {
                    orb.piece = orb.piece.recolored(|own| if own == spare { color } else { own });
                }
            }
        }
    }
}
