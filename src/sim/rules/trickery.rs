//! A rival who acts on the board every few shots, by a plan that is made ahead so that it can be shown.
//!
//! What a trick brings matches nothing as it comes, and takes nothing away, so it never resolves a board again.

use bevy_ecs::prelude::*;
use bevy_math::DVec2;
use serde::{Deserialize, Serialize};

use super::{Announcement, Board, BoardEvent, Ceiling, Orb, Phase, RestingOrb, RestingOrbs, Side, Tally};
use crate::sim::charms::Changes;
use crate::sim::geometry::{Angle, Arena, Field, Path, turned};
use crate::sim::level::{Trick, TrickKind};
use crate::sim::piece::{OrbColor, Piece, PlacedOrb, colors_among};
use crate::sim::rng::SeededRng;

/// Round a star, from straight below it.
const WRAPPING_DEGREES: [f64; 11] = [0.0, 60.0, -60.0, 30.0, -30.0, 120.0, -120.0, 90.0, -90.0, 150.0, -150.0];

#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trickery {
    pub trick: Trick,
    pub(super) plan: Vec<Intent>,
    #[serde(rename = "dice")]
    pub(super) rng: SeededRng,
}

/// Orbs go by their ids. One that has left the board is out of the rival's reach.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Intent {
    Paint(u32, OrbColor),
    Petrify(u32),
    Thaw(u32, OrbColor),
    /// From the floor, at this share of the field's width, in hundredths.
    Fling(u8, OrbColor),
    Steal {
        star: u32,
        to: u32,
    },
    Wrap(u32, OrbColor),
}

impl Trickery {
    pub(super) fn new(trick: Trick, seed: u64, orbs: &[RestingOrb], field: Field) -> Self {
        let mut trickery = Self { trick, plan: Vec::new(), rng: SeededRng::new(seed.rotate_left(23) ^ 4) };
        trickery.plan = trickery.plan_for(orbs, field);
        trickery
    }

    /// From 1, for a trick that follows the next shot.
    pub fn shots_left(&self, shots_finished: u32) -> u32 {
        let every = u32::from(self.trick.every.get());
        every - shots_finished % every
    }

    pub(super) fn is_due(&self, tally: Tally) -> bool {
        tally.shots.is_multiple_of(self.trick.every.get().into())
    }

    fn plan_for(&mut self, orbs: &[RestingOrb], field: Field) -> Vec<Intent> {
        let (count, rng) = (usize::from(self.trick.orbs.min(Trick::MOST_ORBS)), &mut self.rng);
        let colors = colors_among(orbs.iter().map(|orb| orb.piece));
        let stars: Vec<RestingOrb> = orbs.iter().copied().filter(|orb| orb.piece.is_star()).collect();
        let mut plain: Vec<RestingOrb> = orbs.iter().copied().filter(|orb| orb.piece.is_plain()).collect();
        if stars.is_empty() {
            return Vec::new();
        }
        let star = rng.pick(&stars);
        let mut other_than = |piece: Piece| {
            let others: Vec<_> = colors.iter().copied().filter(|&color| Some(color) != piece.color()).collect();
            rng.pick(if others.is_empty() { &colors } else { &others })
        };
        let nearness = |orb: &RestingOrb| orb.at.distance(star.at);
        plain.sort_by(|a, b| nearness(a).total_cmp(&nearness(b)));
        match self.trick.kind {
            TrickKind::Dusts => {
                plain.iter().take(count).map(|orb| Intent::Paint(orb.id, other_than(orb.piece))).collect()
            }
            TrickKind::Wraps => vec![Intent::Wrap(star.id, other_than(star.piece))],
            TrickKind::Flings => {
                let place = |nth: usize, rng: &mut SeededRng| ((100 * nth + rng.below(100)) / count) as u8;
                (0..count).map(|nth| Intent::Fling(place(nth, rng), rng.pick(&colors))).collect()
            }
            TrickKind::Steals => {
                let lowest = stars.iter().max_by(|a, b| a.at.y.total_cmp(&b.at.y)).unwrap_or(&star);
                plain.retain(|orb| orb.at.y < lowest.at.y - field.radius);
                // Of the higher orbs, the farther half.
                plain.sort_by(|a, b| b.at.distance(lowest.at).total_cmp(&a.at.distance(lowest.at)));
                let to = plain.get(rng.below(plain.len().div_ceil(2)));
                Vec::from_iter(to.map(|to| Intent::Steal { star: lowest.id, to: to.id }))
            }
            TrickKind::Petrifies => plain.iter().take(count).map(|orb| Intent::Petrify(orb.id)).collect(),
            TrickKind::Winds => Vec::new(),
        }
    }

    /// What the trick would do to these orbs. `room` has none in it.
    pub fn changes(&self, orbs: &[RestingOrb], room: Arena) -> Changes {
        let (field, mut changes) = (room.grid.field, Changes::default());
        let mut centres: Vec<DVec2> = orbs.iter().map(|orb| orb.at).collect();
        let find = |id: u32| orbs.binary_search_by_key(&id, |orb| orb.id).ok().map(|index| orbs[index]);
        let plain = |id: u32| find(id).filter(|orb| orb.piece.is_plain());
        let star = |id: u32| find(id).filter(|orb| orb.piece.is_star());
        let change = |orb: RestingOrb, piece: Piece| (PlacedOrb { at: orb.at, piece }, orb.piece);
        // A trick leaves a row to spare, so it never loses the game by itself.
        let fits = |at: DVec2, centres: &[DVec2]| {
            Arena { resting: centres, ..room }.has_room(at)
                && !field.is_past_danger_line(at + DVec2::Y * field.row_height())
        };
        for &intent in &self.plan {
            match intent {
                Intent::Paint(id, color) => changes.changed.extend(plain(id).map(|orb| change(orb, color.into()))),
                Intent::Petrify(id) => changes.changed.extend(plain(id).map(|orb| change(orb, Piece::Stone))),
                Intent::Thaw(id, color) => {
                    let stone = find(id).filter(|orb| orb.piece == Piece::Stone);
                    changes.changed.extend(stone.map(|orb| change(orb, color.into())));
                }
                Intent::Steal { star: from, to } => {
                    let Some((from, to)) = star(from).zip(plain(to)) else { continue };
                    let Some((left, taken)) = from.piece.color().zip(to.piece.color()) else { continue };
                    changes.changed.extend([change(from, left.into()), change(to, Piece::Star(taken))]);
                    changes.trails.push(Path::straight(from.at, to.at));
                }
                Intent::Fling(share, color) => {
                    let x = field.radius + (field.width - 2.0 * field.radius) * f64::from(share.min(100)) / 100.0;
                    let path =
                        Arena { resting: &centres, ..room }.trace_from(field.cannon().with_x(x), Angle::default());
                    if let Some(at) = path.rest.filter(|&at| fits(at, &centres)) {
                        centres.push(at);
                        changes.placed.push(PlacedOrb::plain(at, color));
                        changes.trails.push(path);
                    }
                }
                Intent::Wrap(id, color) => {
                    let Some(star) = star(id) else { continue };
                    // Round the star, and then round its neighbours from the lowest up.
                    let near =
                        orbs.iter().map(|orb| orb.at).filter(|at| at.distance(star.at) <= field.touch_distance());
                    let mut hubs: Vec<DVec2> = near.collect();
                    hubs.sort_by(|a, b| (*b == star.at).cmp(&(*a == star.at)).then(b.y.total_cmp(&a.y)));
                    let round = |hub: DVec2| {
                        WRAPPING_DEGREES.map(|degrees| turned(hub + DVec2::Y * 2.0 * field.radius, hub, degrees))
                    };
                    for at in hubs.into_iter().flat_map(round) {
                        if changes.placed.len() < self.trick.orbs.min(Trick::MOST_ORBS).into() && fits(at, &centres) {
                            centres.push(at);
                            changes.placed.push(PlacedOrb::plain(at, color));
                        }
                    }
                }
            }
        }
        changes.changed.retain(|(orb, was)| orb.piece != *was);
        changes
    }
}

pub(super) fn play_tricks(
    mut boards: Query<(Entity, &Side, &Board, &Ceiling, &Phase, &mut Trickery, &mut Tally)>,
    resting: RestingOrbs,
    mut announce: MessageWriter<Announcement>,
    mut commands: Commands,
) {
    for (entity, side, board, ceiling, phase, mut trickery, mut tally) in &mut boards {
        if !phase.is_resolving() || !trickery.is_due(*tally) {
            continue;
        }
        let resting = resting.on(entity);
        let as_orb = |index: usize| RestingOrb {
            id: resting.ids[index],
            at: resting.centres[index],
            piece: resting.pieces[index],
        };
        let mut orbs: Vec<RestingOrb> = (0..resting.ids.len()).map(as_orb).collect();
        let (changes, mut thaws) = (trickery.changes(&orbs, board.arena(ceiling, &[])), Vec::new());
        for &(PlacedOrb { at, piece }, was) in &changes.changed {
            let Some(index) = orbs.iter().position(|orb| orb.at == at) else { continue };
            let id = orbs[index].id;
            orbs[index].piece = piece;
            commands.entity(resting.entities[index]).insert(Orb { id, piece });
            thaws.extend(was.color().filter(|_| piece == Piece::Stone).map(|color| Intent::Thaw(id, color)));
        }
        for &orb in &changes.placed {
            orbs.push(RestingOrb { id: tally.orbs_made, at: orb.at, piece: orb.piece });
            commands.spawn(tally.make_orb(entity, orb));
        }
        let has_done_harm = !changes.placed.is_empty() || changes.changed.iter().any(|(_, was)| *was != Piece::Stone);
        let is_foiled = !trickery.plan.is_empty() && !has_done_harm;
        trickery.plan = [trickery.plan_for(&orbs, board.field), thaws].concat();
        announce.write(side.announces(BoardEvent::TrickPlayed { changes: changes.into(), is_foiled }));
    }
}
