//! Which effect answers what.

use std::f32::consts::TAU;

use bevy::math::DVec2;
use bevy::prelude::*;

use super::particle::{Particle, Shape};
use super::{Attack, BLAST_INTERVAL, Effects, FlyingStar, POP_INTERVAL, STAR_INTERVAL};
use crate::formats::settings::Settings;
use crate::runtime::sleep::Awake;
use crate::sim::piece::{Piece, PlacedOrb};
use crate::sim::rules::{Announcement, Board, BoardEvent, Ceiling, Partner, Side, Status};
use crate::text::say;
use crate::view::{Art, palette};

/// The longest that a whole run of pops, a chain of blasts or the start of a flock of stars takes.
const LONGEST_RUN: f32 = 0.5;
const LONGEST_CHAIN: f32 = 1.2;

/// In a larger pop, only this many orbs flash and splinter, spread evenly through the run.
const MOST_FLASHES: usize = 24;

/// The HUD's counter just counts any more.
const MOST_FLYING_STARS: usize = 24;

const GRAVITY: f32 = 3.4;

const FLAME: Color = Color::srgb(1.0, 0.62, 0.3);

pub fn start_effects(
    mut announcements: MessageReader<Announcement>,
    boards: Query<(&Side, &Board, &Ceiling, Option<&Partner>)>,
    art: Res<Art>,
    settings: Res<Settings>,
    mut effects: ResMut<Effects>,
    mut awake: ResMut<Awake>,
) {
    effects.calm = settings.reduced_motion;
    // The rules do all of this in one tick. It is shown in order: pops, then blasts, then the fall.
    let (mut pops_take, mut blasts_take, mut stars, mut charms) = (0.0_f32, 0.0_f32, 0_u8, 0_u8);
    for &Announcement { side, ref what } in announcements.read() {
        let Some((_, board, ceiling, partner)) = boards.iter().find(|(board_side, ..)| **board_side == side) else {
            continue;
        };
        let (field, base) = (board.field, Particle::on(side, board.field));
        let at = |point: DVec2| Particle { at: point.as_vec2(), ..base };
        let afterwards = -0.7 * pops_take - blasts_take;
        awake.keep();
        match *what {
            BoardEvent::OrbFired { cannon, angle, piece } => {
                let muzzle = at(cannon.pivot(field) + angle.direction() * 3.0 * field.radius);
                effects.add(Particle { shape: Shape::Glow, color: art.tint(piece), size: 1.8, life: 0.18, ..muzzle });
            }
            BoardEvent::OrbBounced { at: centre } => {
                effects.spark(at(centre.with_x(if centre.x < field.width / 2.0 { 0.0 } else { field.width })));
            }
            BoardEvent::MirrorStruck { at: centre, mirror } => {
                let struck = board.mirrors.get(mirror).map_or(centre, |it| it.under(ceiling.y).nearest(centre));
                effects.spark(Particle { color: palette::SILVER, size: 1.5, ..at(struck) });
            }
            BoardEvent::OrbStopped { orb, .. } => {
                let color = Color::WHITE.with_alpha(0.5);
                effects.add(Particle { shape: Shape::Ring, color, size: 2.3, life: 0.35, ..at(orb.at) });
            }
            BoardEvent::OrbSpent(orb) => {
                effects.add(Particle { shape: Shape::Popping(orb.piece), life: 0.3, ..at(orb.at) });
                effects.burst(
                    Particle { shape: Shape::Glow, color: palette::INK_DIM, life: 0.5, ..at(orb.at) },
                    5,
                    3.0,
                );
                effects.label(base, say!("hud-spent"), &[orb], false);
            }
            BoardEvent::ColorMatched { color, ref orbs, points } => {
                pops_take = effects.pop(Particle { color: art.tint(color), ..base }, orbs, &art);
                effects.label(base, say!("hud-points-gained", points = points), orbs, false);
            }
            BoardEvent::NovaWentOff { at: centre, depth, ref orbs, points } => {
                let delay = (BLAST_INTERVAL * depth as f32).min(LONGEST_CHAIN);
                let nova = Particle { age: -delay, color: FLAME, ..at(centre) };
                effects.blast(nova, (board.blast_reach() / field.radius) as f32, orbs);
                effects.label(nova, say!("hud-points-gained", points = points), orbs, false);
                blasts_take = delay + BLAST_INTERVAL;
            }
            BoardEvent::ClusterDropped { ref orbs, points } => {
                effects.drop(Particle { age: afterwards, ..base }, orbs);
                effects.label(
                    Particle { age: afterwards - 0.15, ..base },
                    say!("hud-points-gained", points = points),
                    orbs,
                    true,
                );
            }
            BoardEvent::AnchorsVanished(ref anchors) => {
                for anchor in anchors {
                    let here = Particle { age: afterwards - 0.1, ..at(anchor.at) };
                    effects.add(Particle { shape: Shape::Popping(anchor.piece), life: 0.35, ..here });
                    effects.burst(Particle { size: 0.4, life: 0.5, ..here }, 6, 4.0);
                }
            }
            BoardEvent::StarFreed { at } if !effects.calm && effects.stars.len() < MOST_FLYING_STARS => {
                let delay = 0.1 + blasts_take + (STAR_INTERVAL * f32::from(stars)).min(LONGEST_RUN);
                effects.stars.push(FlyingStar { side, from: at, age: -delay });
                stars += 1;
            }
            BoardEvent::CharmActed(ref act) => {
                let cannon = partner.and_then(|partner| partner.last_fired).unwrap_or_default();
                effects.charm(side, board, cannon, act, charms, &art);
                charms = charms.saturating_add(1);
            }
            BoardEvent::TrickPlayed { ref changes, is_foiled } => {
                effects.show_changes(Particle { color: palette::WARNING, ..base }, board, changes, None, &art);
                if is_foiled {
                    let face = PlacedOrb { at: field.size().with_x(4.0 * field.radius), piece: Piece::Stone };
                    effects.label(base, say!("trick-foiled"), &[face], true);
                }
            }
            BoardEvent::OrbsArrived(ref changes) => {
                effects.show_changes(Particle { color: palette::WARNING, ..base }, board, changes, None, &art)
            }
            BoardEvent::MachineHung(ref orbs) => {
                for orb in orbs.iter().filter(|orb| orb.piece.turns()) {
                    effects.add(Particle {
                        shape: Shape::Ring,
                        color: palette::BRASS,
                        size: 7.0,
                        life: 0.7,
                        age: -0.25,
                        ..at(orb.at)
                    });
                }
            }
            BoardEvent::OrbsSent { count, to } if !effects.calm => {
                let pop = effects.labels.iter().rfind(|label| label.side == side).map(|label| label.at);
                effects.attacks.push(Attack {
                    from: side,
                    to,
                    at: pop.unwrap_or(field.size() / 2.0),
                    count,
                    age: -0.1,
                });
            }
            BoardEvent::OrbsCancelled { count } => {
                let top = PlacedOrb { at: field.size().with_y(0.0) / 2.0, piece: Piece::Stone };
                effects.label(base, say!("fight-blocked", count = count), &[top], false);
            }
            BoardEvent::ShotFinished(Status::Won) => effects.celebrate(Particle { age: afterwards, ..base }, &art),
            _ => {}
        }
    }
}

impl Effects {
    pub(super) fn random(&mut self, low: f32, high: f32) -> f32 {
        self.rng.between(low.into(), high.into()) as f32
    }

    /// `speed` is in orb radii a second.
    fn burst(&mut self, from: Particle, count: usize, speed: f32) {
        for _ in 0..count {
            let velocity =
                Vec2::from_angle(self.random(0.0, TAU)) * self.random(0.4, 1.0) * speed * from.field.radius as f32;
            let (size, spin) = (from.size * self.random(0.6, 1.2), self.random(-9.0, 9.0));
            self.add(Particle { velocity, size, spin, ..from });
        }
    }

    fn spark(&mut self, from: Particle) {
        self.add(Particle { size: 1.3 * from.size, life: 0.22, spin: 3.0, ..from });
        self.burst(Particle { size: 0.35, ..from }, 6, 7.0);
    }

    /// Returns how long the run takes.
    fn pop(&mut self, base: Particle, orbs: &[PlacedOrb], art: &Art) -> f32 {
        let interval = if self.calm { 0.0 } else { POP_INTERVAL.min(LONGEST_RUN / orbs.len() as f32) };
        for (index, orb) in orbs.iter().enumerate() {
            let color = if orb.piece == Piece::Prism { Color::WHITE } else { base.color };
            let here = Particle { at: orb.at.as_vec2(), color, age: -interval * index as f32, ..base };
            let own = art.sprite(orb.piece).pop_seconds();
            self.add(Particle { shape: Shape::Popping(orb.piece), life: own.unwrap_or(0.16), ..here });
            if own.is_none() && index % orbs.len().div_ceil(MOST_FLASHES) == 0 {
                self.shatter(here);
            }
        }
        interval * orbs.len() as f32
    }

    pub(super) fn shatter(&mut self, here: Particle) {
        self.add(Particle { shape: Shape::Glow, size: 1.9, life: 0.24, ..here });
        self.add(Particle { shape: Shape::Ring, size: 1.7, life: 0.3, ..here });
        self.burst(Particle { shape: Shape::Shard, size: 0.34, life: 0.5, gravity: 0.5 * GRAVITY, ..here }, 5, 9.0);
    }

    /// `reach` is in orb radii. What the blast takes is thrown outward as it fades.
    fn blast(&mut self, nova: Particle, reach: f32, orbs: &[PlacedOrb]) {
        for orb in orbs {
            let (shape, at) = (Shape::Popping(orb.piece), orb.at.as_vec2());
            let velocity = if self.calm { Vec2::ZERO } else { 3.0 * (at - nova.at) };
            self.add(Particle { shape, at, velocity, life: 0.24, ..nova });
        }
        self.add(Particle { shape: Shape::Glow, size: 2.3 * reach, life: 0.5, ..nova });
        self.add(Particle { shape: Shape::Glow, size: 1.2 * reach, life: 0.25, color: Color::WHITE, ..nova });
        self.add(Particle { shape: Shape::Ring, size: reach + 1.0, life: 0.45, ..nova });
        self.burst(Particle { size: 0.6, life: 0.55, ..nova }, 12, 14.0);
    }

    fn drop(&mut self, base: Particle, orbs: &[PlacedOrb]) {
        for orb in orbs {
            let velocity = Vec2::new(self.random(-2.5, 2.5), self.random(-4.0, 0.0)) * base.field.radius as f32;
            let (shape, at, spin) = (Shape::Falling(orb.piece), orb.at.as_vec2(), self.random(-5.0, 5.0));
            self.add(match self.calm {
                true => Particle { shape: Shape::Popping(orb.piece), at, life: 0.3, ..base },
                false => Particle { shape, at, velocity, spin, gravity: GRAVITY, life: 1.2, ..base },
            });
        }
    }
}
