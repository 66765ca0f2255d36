//! What answers a shot: sparks, pops that run outward, blasts, falling clusters, flying stars and rising scores.

mod charms;
mod combo;
mod finale;
mod particle;
mod reactions;

use bevy::math::DVec2;
use bevy::prelude::*;

use super::{Art, Painter, ease_out, game_is_shown, layer};
use crate::gameplay::current::{GameEvent, has_begun};
use crate::runtime::frame::Frame;
use crate::runtime::sleep::Awake;
use crate::sim::piece::PlacedOrb;
use crate::sim::rng::SeededRng;
use crate::sim::rules::{Board, Flight, OnBoard, Side};
use crate::text::Phrase;
use charms::{CharmFlash, FLASH_SECONDS};
use combo::Combo;
pub use combo::FEAT_INTERVAL;
use particle::Particle;

/// In seconds: between one pop and the next, one blast and those that it sets off, and one freed star and the next.
pub const POP_INTERVAL: f32 = 0.045;
pub const BLAST_INTERVAL: f32 = 0.13;
pub const STAR_INTERVAL: f32 = 0.09;

/// In seconds, between charms that act in one tick.
pub const CHARM_INTERVAL: f32 = 0.07;

/// Past this many particles, orbs pop and fall without splinters.
const CROWDED: usize = 400;

// These are shares of the field's height.
const LABEL_RISE: f64 = 0.09;
const LABEL_PITCH: f64 = 0.06;

const LABEL_SECONDS: f32 = 1.0;
const ATTACK_SECONDS: f32 = 0.95;
const STAR_SECONDS: f32 = 0.75;

pub fn plugin(app: &mut App) {
    let (particles, labels, stars, combo, attacks, flashes) = Default::default();
    let follow =
        (age_effects, combo::follow_card, reactions::start_effects, finale::fire_rockets, finale::hold_ending).chain();
    app.insert_resource(Effects {
        particles,
        labels,
        stars,
        combo,
        attacks,
        flashes,
        rng: SeededRng::new(0),
        calm: false,
    })
    .add_systems(Update, follow.in_set(Frame::Follow).run_if(resource_exists::<Art>))
    .add_systems(
        Update,
        (paint_particles, paint_trails, finale::paint_closing_rings).in_set(Frame::Paint).run_if(game_is_shown),
    );
}

/// Labels, stars, the combo, attacks and charms pass over the HUD, so it is the interface that shows them.
#[derive(Resource)]
pub struct Effects {
    particles: Vec<Particle>,
    pub labels: Vec<Label>,
    pub stars: Vec<FlyingStar>,
    pub combo: Option<Combo>,
    pub attacks: Vec<Attack>,
    pub flashes: Vec<CharmFlash>,
    /// Its own, so that effects can never change a game.
    rng: SeededRng,
    /// Reduced motion: things fade where they are.
    calm: bool,
}

/// A number that rises from where it was earned.
pub struct Label {
    pub side: Side,
    pub text: Phrase,
    pub big: bool,
    at: DVec2,
    rise: f64,
    age: f32,
}

impl Label {
    pub fn position(&self) -> DVec2 {
        self.at - DVec2::Y * self.rise * f64::from(ease_out(self.age / LABEL_SECONDS))
    }

    pub fn alpha(&self) -> f32 {
        if self.age < 0.0 { 0.0 } else { (3.0 * (1.0 - self.age / LABEL_SECONDS)).min(1.0) }
    }
}

/// A freed star on its way to the HUD's counter.
pub struct FlyingStar {
    pub side: Side,
    pub from: DVec2,
    age: f32,
}

impl FlyingStar {
    /// From 0 to 1, once it has set out.
    pub fn progress(&self) -> Option<f32> {
        (self.age >= 0.0).then_some(self.age / STAR_SECONDS)
    }
}

/// Orbs on their way from one board of a match to another.
pub struct Attack {
    pub from: Side,
    pub to: Side,
    /// On the sender's field.
    pub at: DVec2,
    pub count: u32,
    age: f32,
}

impl Attack {
    pub fn progress(&self) -> f32 {
        self.age / ATTACK_SECONDS
    }
}

impl Effects {
    fn add(&mut self, particle: Particle) {
        if particle.is_orb() || !self.calm && self.particles.len() < CROWDED {
            self.particles.push(particle);
        }
    }

    fn label(&mut self, base: Particle, text: Phrase, orbs: &[PlacedOrb], big: bool) {
        let middle = orbs.iter().map(|orb| orb.at).sum::<DVec2>() / orbs.len() as f64;
        let field = base.field;
        let mut at = middle.clamp(field.size() * DVec2::new(0.12, 0.14), field.size() * 0.88);
        let (rise, pitch) = (if self.calm { 0.0 } else { LABEL_RISE * field.height }, LABEL_PITCH * field.height);
        // It goes under any earlier one that it would meet as they rise.
        let meets = |at: DVec2, earlier: &Label| {
            let below = at - earlier.at;
            earlier.side == base.side && below.x.abs() < 0.22 * field.width && (-pitch - rise..pitch).contains(&below.y)
        };
        while let Some(earlier) = self.labels.iter().find(|earlier| meets(at, earlier)) {
            at.y = earlier.at.y + 1.01 * pitch;
        }
        if at.y > field.height {
            return;
        }
        self.labels.push(Label { side: base.side, text, big, at, rise, age: base.age });
    }
}

fn age_effects(
    mut effects: ResMut<Effects>,
    mut events: MessageReader<GameEvent>,
    time: Res<Time>,
    mut awake: ResMut<Awake>,
) {
    let began = has_begun(&mut events);
    let advance = |age: &mut f32, life: f32| {
        *age += time.delta_secs();
        *age < life && !began
    };
    effects.particles.retain_mut(|particle| {
        advance(&mut particle.age, particle.life) && f64::from(particle.position().y) < particle.field.height
    });
    effects.labels.retain_mut(|label| advance(&mut label.age, LABEL_SECONDS));
    effects.stars.retain_mut(|star| advance(&mut star.age, STAR_SECONDS));
    effects.attacks.retain_mut(|attack| advance(&mut attack.age, ATTACK_SECONDS));
    effects.flashes.retain_mut(|flash| advance(&mut flash.age, FLASH_SECONDS));
    effects.combo.take_if(|combo| began || !combo.advance(time.delta_secs()));
    if usize::from(effects.combo.is_some())
        + effects.particles.len()
        + effects.labels.len()
        + effects.stars.len()
        + effects.attacks.len()
        + effects.flashes.len()
        > 0
    {
        awake.keep();
    }
}

fn paint_particles(effects: Res<Effects>, mut painter: Painter) {
    effects.particles.iter().for_each(|particle| particle.paint(&mut painter, effects.calm));
}

fn paint_trails(
    flying: Query<(&OnBoard, &Flight)>,
    boards: Query<(&Side, &Board)>,
    effects: Res<Effects>,
    mut painter: Painter,
) {
    const PUFFS: u8 = 6;
    for (on, flight) in flying.iter().filter(|_| !effects.calm) {
        let Ok((side, board)) = boards.get(on.0) else { continue };
        let Some(stage) = painter.layout.stages.get(side.0).copied() else { continue };
        for puff in 1..=PUFFS {
            let distance = flight.travelled - f64::from(puff) * 0.6 * board.field.radius;
            let fade = 1.0 - f32::from(puff) / f32::from(PUFFS + 1);
            let centre = stage.to_window(flight.path.point_at(distance.max(0.0)));
            let size = Vec2::splat(1.5 * stage.diameter(board.field) * fade);
            let tint = painter.art.tint(flight.piece).with_alpha(0.4 * fade);
            painter.canvas.picture(&painter.ui.glow, centre, size, layer::GUIDE).tint(tint);
        }
    }
}
