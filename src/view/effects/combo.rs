//! A shot's score as it is built up: its points, and then each feat that multiplies them.

use bevy::prelude::*;

use super::Effects;
use crate::gameplay::feats::FeatEarned;
use crate::runtime::sleep::Awake;
use crate::sim::game::Session;
use crate::sim::scorecard::Feat;
use crate::view::ease_out;

// These are in seconds.
pub const FEAT_INTERVAL: f32 = 0.3;
const LINGERING: f32 = 1.5;

pub struct Combo {
    /// How many had been fired with it.
    shot: u32,
    points: u64,
    /// Each with the age at which it comes.
    feats: Vec<(Feat, f32)>,
    age: f32,
}

impl Combo {
    fn last_comes(&self) -> f32 {
        self.feats.last().map_or(0.0, |&(_, comes)| comes)
    }

    /// Returns whether it is still to be shown.
    pub(super) fn advance(&mut self, seconds: f32) -> bool {
        self.age += seconds;
        self.age < self.last_comes() + LINGERING
    }

    /// Those that have come, each with how far it has taken hold, from 0 to 1.
    pub fn feats(&self) -> impl Iterator<Item = (Feat, f32)> {
        let come = self.feats.iter().filter(|&&(_, comes)| self.age >= comes);
        come.map(|&(feat, comes)| (feat, ease_out((self.age - comes) / FEAT_INTERVAL)))
    }

    pub fn score(&self) -> u64 {
        let times = self.feats().map(|(feat, hold)| 1.0 + (feat.multiplier() - 1) as f64 * f64::from(hold));
        (self.points as f64 * times.product::<f64>()).round() as u64
    }

    /// It rises to 1, stays, and falls to 0 again.
    pub fn presence(&self) -> f32 {
        (8.0 * self.age).min(4.0 * (self.last_comes() + LINGERING - self.age)).clamp(0.0, 1.0)
    }
}

pub fn follow_card(
    mut earned: MessageReader<FeatEarned>,
    session: If<Res<Session>>,
    mut effects: ResMut<Effects>,
    mut awake: ResMut<Awake>,
) {
    let (shot, card) = (session.card.shots, &session.card.shot);
    if earned.read().count() > 0 && effects.combo.as_ref().is_none_or(|combo| combo.shot != shot) {
        effects.combo = Some(Combo { shot, points: 0, feats: Vec::new(), age: 0.0 });
        awake.keep();
    }
    if let Some(combo) = effects.combo.as_mut().filter(|combo| combo.shot == shot) {
        combo.points = card.points;
        for &feat in card.earned.iter().skip(combo.feats.len()) {
            combo.feats.push((feat, combo.age.max(combo.last_comes() + FEAT_INTERVAL)));
        }
    }
}
