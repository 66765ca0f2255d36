//! Wakes a board's charms at each moment of a shot, and makes what they do to a [`Scene`] true of the entities.
//!
//! Only an act sends a flight on or resolves a board again, and a charm acts once a shot, but for a chain reaction, which
//! runs out of groups. So every shot ends.

use std::mem::take;

use bevy_ecs::prelude::*;
use bevy_ecs::query::QueryData;
use bevy_ecs::system::SystemParam;

use super::orb::{Leg, Resting};
use super::resolution::News;
use super::{
    Announcement, Beat, Board, BoardEvent, Cannons, Ceiling, CharmAct, CharmState, Flight, OnBoard, Orb, Pace, Phase,
    Position, Resolution, RestingOrbs, Side, Tally, scoring,
};
use crate::sim::charms::{Charm, Cue, Met, Moment, Scene, ShotRecord};
use crate::sim::geometry::Obstacle;
use crate::sim::piece::{PlacedOrb, colors_among};

#[derive(QueryData)]
#[query_data(mutable)]
pub(super) struct Charmed {
    entity: Entity,
    side: &'static Side,
    board: &'static Board,
    ceiling: &'static Ceiling,
    phase: &'static mut Phase,
    tally: &'static mut Tally,
    resolution: &'static mut Resolution,
    state: &'static mut CharmState,
    cannons: Cannons,
}

#[derive(SystemParam)]
pub(super) struct OrbAccess<'w, 's> {
    resting: RestingOrbs<'w, 's>,
    announce: MessageWriter<'w, Announcement>,
    commands: Commands<'w, 's>,
}

/// After a landing, a turn, a match or a drop.
pub(super) fn follow_news(mut boards: Query<Charmed>, mut orbs: OrbAccess) {
    for mut board in &mut boards {
        let (Some(news), Some(shot)) = (board.resolution.news.take(), &mut board.state.shot) else { continue };
        let (moment, cued) = match news {
            News::Landed => (Moment::Lands, Vec::new()),
            News::Popped(popped) => {
                shot.popped += popped.len();
                (Moment::Pops, popped)
            }
            News::Fell(fallen) => {
                shot.dropped += fallen.len();
                (Moment::Falls, fallen)
            }
            News::Turned { degrees, carried, rammed } => {
                shot.turned = shot.turned.max(degrees.into());
                if let Some((_, at)) = orbs.resting.each(board.entity).find(|(orb, _)| orb.id == shot.orb) {
                    (shot.at, shot.rode) = (Some(at), shot.rode || carried.contains(&shot.orb));
                }
                (Moment::Turns, rammed)
            }
        };
        board.wake(moment, cued, &mut orbs);
    }
}

pub(super) fn settle(mut boards: Query<Charmed>, mut orbs: OrbAccess) {
    for mut board in boards.iter_mut().filter(|board| board.phase.is_resolving()) {
        // The wheels have had their turn, whatever a charm does now.
        *board.resolution = Resolution { follows_turn: true, ..Resolution::default() };
        board.wake(Moment::Settles, Vec::new(), &mut orbs);
        orbs.announce.write_batch(board.resolution.stars_freed(*board.side));
    }
}

/// A flight that has come to its end may be sent on. The next thing that it hits is then another hit.
pub(super) fn hit(
    mut flights: Query<(&Orb, &OnBoard, &mut Position, &mut Flight)>,
    mut boards: Query<Charmed>,
    mut orbs: OrbAccess,
) {
    for (orb, on, mut position, mut flight) in flights.iter_mut().filter(|(.., flight)| flight.has_arrived()) {
        let Ok(mut board) = boards.get_mut(on.0) else { continue };
        let before = orbs.resting.on(on.0);
        let shot = board.record_hit(orb.id, &flight, &before);
        let (has_hit, (bounces, off_a_mirror)) = (shot.met != Met::Nothing, flight.bounces());
        board.state.shot = Some(shot);
        if !has_hit || !board.has_any_for(Moment::Hits) {
            continue;
        }
        let cue = Cue {
            moment: Moment::Hits,
            orbs: Vec::new(),
            flight: Some((flight.path.last_corner(), flight.path.heading)),
        };
        let Some(scene) = board.act(cue, before, &mut orbs) else { continue };
        if let Some((from, heading)) = scene.cue.flight.filter(|_| scene.changes.flies_on) {
            (flight.path, flight.travelled) = (scene.arena().trace_onward(from, heading), 0.0);
            (flight.leg, position.0) = (Some(Leg { from, heading, bounces, off_a_mirror }), from);
        }
        orbs.announce.write_batch(board.resolution.stars_freed(*board.side));
    }
}

pub(super) fn end_beats(mut boards: Query<(&mut Phase, &Pace, &mut CharmState, &mut Resolution)>) {
    for (mut phase, pace, mut state, mut resolution) in
        boards.iter_mut().filter(|(phase, ..)| **phase == Phase::Charmed)
    {
        let is_over = |beat: &mut Beat| {
            beat.ticks_left = pace.count_down(beat.ticks_left);
            beat.ticks_left == 0
        };
        if let Some(beat) = state.beat.take_if(is_over) {
            (*phase, *resolution) = (Phase::Resolving, beat.resolution);
        }
    }
}

pub(super) fn forget_shots(mut boards: Query<(&Phase, &mut CharmState)>) {
    for (_, mut state) in boards.iter_mut().filter(|(phase, _)| !phase.is_in_motion()) {
        *state = CharmState { charges: state.charges, ..CharmState::default() };
    }
}

impl CharmState {
    fn is_ready(&self, slot: usize, charm: &Charm, moment: Moment) -> bool {
        charm.when == moment
            && !self.is_done[slot]
            && self.shot.as_ref().is_some_and(|shot| charm.conditions.iter().all(|condition| condition.holds(shot)))
    }
}

impl<'w> CharmedItem<'w, '_> {
    fn record_hit(&mut self, orb: u32, flight: &Flight, resting: &Resting) -> ShotRecord {
        let (field, at, (bounces, off_a_mirror)) = (self.board.field, flight.path.rest, flight.bounces());
        let is_touched = |&other: &usize| at.is_some_and(|at| field.touches(resting.centres[other], at));
        let touched: Vec<_> = (0..resting.ids.len()).filter(is_touched).map(|other| resting.pieces[other]).collect();
        let met = match resting.arena(self.board, self.ceiling).obstacle(&flight.path) {
            Some(Obstacle::Orb(met)) => {
                Met::Orb { id: resting.ids[met], at: resting.centres[met], piece: resting.pieces[met] }
            }
            Some(Obstacle::Ceiling) => Met::Ceiling,
            Some(Obstacle::Floor) => Met::Floor,
            None => Met::Nothing,
        };
        ShotRecord {
            orb,
            fired: flight.piece,
            cannon: self.cannons.last_fired(),
            angle: flight.angle,
            bounces,
            off_a_mirror,
            met,
            heading: flight.path.heading,
            orbs_touched: touched.len(),
            colors_touched: colors_among(touched).len(),
            is_at_wall: at.is_some_and(|at| field.touches_wall(at)),
            at,
            popped: 0,
            dropped: 0,
            turned: 0,
            rode: false,
        }
    }

    fn has_any_for(&self, moment: Moment) -> bool {
        self.board.charms.iter().enumerate().any(|(slot, charm)| self.state.is_ready(slot, charm, moment))
    }

    /// For a shot that has landed.
    fn wake(&mut self, moment: Moment, cued: Vec<PlacedOrb>, orbs: &mut OrbAccess) {
        if self.has_any_for(moment) {
            self.act(Cue { moment, orbs: cued, flight: None }, orbs.resting.on(self.entity), orbs);
        }
    }

    /// Each charm that is ready acts in turn, until one sends a flight on. Returns the scene as the last has left it.
    fn act(&mut self, cue: Cue, before: Resting, orbs: &mut OrbAccess) -> Option<Scene<'w>> {
        let (board, shot) = (self.board, self.state.shot.clone()?);
        let mut scene = Scene {
            room: board.arena(self.ceiling, &[]),
            ids: before.ids.clone(),
            centres: before.centres.clone(),
            pieces: before.pieces.clone(),
            next_id: self.tally.orbs_made,
            shots_left: board.shots_left(*self.tally),
            loaded: self.cannons.queue(shot.cannon).loaded,
            shot,
            cue,
            changes: Default::default(),
        };
        let mut has_changed_board = false;
        for (slot, charm) in board.charms.iter().enumerate() {
            if scene.changes.flies_on || !self.state.is_ready(slot, charm, scene.cue.moment) {
                continue;
            }
            if self.state.charges[slot] < charm.shots_to_charge() - 1 {
                (self.state.charges[slot], self.state.is_done[slot]) = (self.state.charges[slot] + 1, true);
                orbs.announce.write(self.side.announces(BoardEvent::CharmCharged(slot)));
                continue;
            }
            charm.effects.iter().for_each(|effect| effect.act(&mut scene));
            let changes = take(&mut scene.changes);
            // One that finds nothing to do stays asleep, and keeps its charge.
            if !changes.are_none() {
                (has_changed_board, scene.changes.flies_on) =
                    (has_changed_board || changes.touch_the_board(), changes.flies_on);
                let onward = scene
                    .cue
                    .flight
                    .filter(|_| changes.flies_on)
                    .map(|(from, heading)| scene.arena().trace_onward(from, heading));
                let points = scoring::for_pop(changes.broken.len());
                let act = CharmAct { slot, nth: self.state.acts, at: scene.shot.at, changes, onward, points };
                self.account_for(&act, &mut scene);
                orbs.announce.write(self.side.announces(BoardEvent::CharmActed(act.into())));
            }
        }
        if has_changed_board {
            self.copy_orbs(&scene, &before, &mut orbs.commands);
        }
        if has_changed_board && self.phase.is_resolving() {
            let resolution = Resolution { freed: Vec::new(), ..self.resolution.clone() };
            (*self.phase, self.state.beat) = (Phase::Charmed, Some(Beat { ticks_left: Beat::TICKS, resolution }));
        }
        Some(scene)
    }

    fn account_for(&mut self, CharmAct { slot, changes, points, .. }: &CharmAct, scene: &mut Scene) {
        (self.state.charges[*slot], self.state.is_done[*slot]) = (0, !self.board.charms[*slot].repeats());
        self.state.acts = self.state.acts.saturating_add(1);
        self.tally.score += points;
        self.tally.extra_shots = self.tally.extra_shots.saturating_add(changes.shots);

        let queue = self.cannons.queue(scene.shot.cannon);
        queue.loaded = changes.loaded.or(queue.loaded);
        queue.lengthen(changes.shots, scene.shot.fired);
        scene.loaded = queue.loaded;

        let landed = changes.landed.iter().filter_map(|id| scene.ids.binary_search(id).ok());
        self.resolution.shocks.extend(landed.map(|orb| scene.centres[orb]));
        self.resolution.arrivals.extend(&changes.landed);
        self.resolution.struck_novas.extend(&changes.lit);
        self.resolution.shove = changes.shove.or(self.resolution.shove);
        self.resolution.note_removed(&changes.broken);
    }

    fn copy_orbs(&mut self, scene: &Scene, Resting { ids, entities, pieces, .. }: &Resting, commands: &mut Commands) {
        for ((&id, &entity), &piece) in ids.iter().zip(entities).zip(pieces).rev() {
            match scene.ids.binary_search(&id).map(|orb| scene.pieces[orb]) {
                Ok(now) if now == piece => {}
                Ok(now) => _ = commands.entity(entity).insert(Orb { id, piece: now }),
                Err(_) => commands.entity(entity).despawn(),
            }
        }
        for new in scene.ids.partition_point(|&id| id < self.tally.orbs_made)..scene.ids.len() {
            let orb = Orb { id: scene.ids[new], piece: scene.pieces[new] };
            commands.spawn((orb, Position(scene.centres[new]), OnBoard(self.entity)));
        }
        self.tally.orbs_made = scene.next_id;
    }
}
