//! Rumble and the light bar, for the pad that plays each board.

use std::collections::HashMap;
use std::sync::mpsc;
use std::time::Duration;

use bevy::prelude::*;

use crate::formats::settings::Settings;
use crate::input::pad::{PadCommand, PadId, Pads, Pulse};
use crate::input::pad_of;
use crate::runtime::frame::FinalSave;
use crate::runtime::frame::Frame;
use crate::runtime::lifecycle::{Attention, Suspended};
use crate::runtime::navigation::Screen;
use crate::sim::game::Session;
use crate::sim::geometry::Cannon;
use crate::sim::piece::Piece;
use crate::sim::rules::{Announcement, BoardEvent, CannonsReadOnly, Partner, Side};
use crate::view::Art;

const FIRED: [Pulse; 3] = [pulse(0, 12_000, 25), pulse(0, 24_000, 25), pulse(0, 40_000, 25)];
const STOPPED: Pulse = pulse(16_000, 0, 50);
const KNOCK: Pulse = pulse(30_000, 0, 35);
const GLINT: Pulse = pulse(0, 20_000, 30);
const SPENT: [Pulse; 2] = [pulse(0, 14_000, 60), pulse(0, 6_000, 90)];
const SHIMMER: Pulse = pulse(0, 30_000, 70);
const BLAST: [Pulse; 2] = [pulse(65_000, 50_000, 120), pulse(30_000, 0, 160)];
const RELEASE: Pulse = pulse(22_000, 0, 40);
const STAR: [Pulse; 3] = [pulse(0, 34_000, 35), pulse(0, 0, 35), pulse(0, 48_000, 45)];
const RATCHET: [Pulse; 3] = [pulse(18_000, 0, 30), pulse(0, 0, 60), pulse(18_000, 0, 30)];
const SWING: [Pulse; 3] = [pulse(8_000, 0, 110), pulse(22_000, 0, 140), pulse(8_000, 0, 110)];

/// A pad's motors play one thing at a time, so of one tick's events only the first few are felt.
const MOST_PULSES: usize = 10;

/// A pad that cannot be reached must not hold up the exit.
const LONGEST_STOP: Duration = Duration::from_millis(200);

const fn pulse(strong: u16, weak: u16, millis: u32) -> Pulse {
    Pulse { strong, weak, millis }
}

/// Stronger and longer for each orb, up to twelve.
fn matched(orbs: usize) -> Pulse {
    let size = orbs.min(12) as u16;
    pulse(12_000 + 4_000 * size, 3_000 * size, 60 + 15 * u32::from(size))
}

/// Stronger for each charm that has acted before it in the shot.
fn charmed(earlier: u8) -> Vec<Pulse> {
    let strength = 22_000 + 6_000 * u16::from(earlier.min(7));
    vec![pulse(0, strength / 2, 30), pulse(strength / 2, strength, 60)]
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Lit>()
        .add_systems(
            Update,
            (rumble, stop.run_if(on_message::<Suspended>), light.run_if(resource_exists::<Art>))
                .chain()
                .in_set(Frame::Follow),
        )
        .add_systems(OnExit(Screen::Playing), stop)
        .add_systems(
            Last,
            (stop, give_lights_back, wait_for_pads).chain().after(FinalSave).run_if(on_message::<AppExit>),
        );
}

fn pad_id(pads: &Pads, session: &Session, side: Side, cannon: Cannon) -> Option<PadId> {
    let entity = pad_of(session, side.0 + cannon.index(), pads)?;
    pads.ids().find(|(pad, _)| *pad == entity).map(|(_, id)| id)
}

/// The pulses, and whether they take the place of what came before in that tick, as a match does of its landing.
fn feel_of(event: &BoardEvent) -> (Vec<Pulse>, bool) {
    match event {
        BoardEvent::OrbFired { .. } => (FIRED.into(), true),
        BoardEvent::MirrorStruck { .. } => (vec![GLINT], true),
        BoardEvent::OrbStopped { against: Some(Piece::Stone), .. } => (vec![KNOCK], true),
        BoardEvent::OrbStopped { .. } => (vec![STOPPED], true),
        BoardEvent::OrbSpent(_) => (SPENT.into(), true),
        BoardEvent::ColorMatched { orbs, .. } => {
            let shimmer = orbs.iter().any(|orb| orb.piece == Piece::Prism).then_some(SHIMMER);
            ([matched(orbs.len())].into_iter().chain(shimmer).collect(), true)
        }
        BoardEvent::NovaWentOff { depth, .. } => (BLAST.into(), *depth == 0),
        BoardEvent::CharmActed(act) => (charmed(act.nth), false),
        BoardEvent::TrickPlayed { is_foiled: false, .. } => (vec![KNOCK], false),
        BoardEvent::AnchorsVanished(_) => (vec![RELEASE], false),
        BoardEvent::StarFreed { .. } => (STAR.into(), false),
        BoardEvent::ClusterTurned { anchor, .. } if anchor.piece == Piece::Pivot => (SWING.into(), false),
        BoardEvent::ClusterTurned { .. } => (RATCHET.into(), false),
        _ => (Vec::new(), false),
    }
}

fn rumble(
    mut announcements: MessageReader<Announcement>,
    session: Option<Res<Session>>,
    pads: Res<Pads>,
    settings: Res<Settings>,
    screen: Res<State<Screen>>,
    attention: Res<Attention>,
    partners: Query<&Partner>,
) {
    // In co-op a shot is felt by whoever fired it.
    let cannon = partners.iter().find_map(|partner| partner.last_fired).unwrap_or_default();
    let felt = settings.rumble > 0 && *screen == Screen::Playing && !attention.is_away();
    let mut latest: HashMap<PadId, Vec<Pulse>> = HashMap::new();
    for Announcement { side, what } in announcements.read().filter(|_| felt) {
        let Some(pad) = session.as_ref().and_then(|session| pad_id(&pads, session, *side, cannon)) else { continue };
        let (pulses, takes_over) = feel_of(what);
        if !pulses.is_empty() {
            let all = latest.entry(pad).or_default();
            all.truncate(if takes_over { 0 } else { MOST_PULSES });
            all.extend(pulses);
        }
    }
    let scale = |motor: u16| (u32::from(motor) * settings.rumble / 100) as u16;
    for (pad, pulses) in latest {
        pads.send(PadCommand::Rumble(
            pad,
            pulses.into_iter().map(|full| pulse(scale(full.strong), scale(full.weak), full.millis)).collect(),
        ));
    }
}

fn stop(pads: Res<Pads>) {
    pads.ids().for_each(|(_, pad)| pads.send(PadCommand::Rumble(pad, Vec::new())));
}

fn wait_for_pads(pads: Res<Pads>) {
    if pads.last_used().is_some() {
        let (done, wait) = mpsc::channel();
        pads.send(PadCommand::Flush(done));
        let _ = wait.recv_timeout(LONGEST_STOP);
    }
}

/// The pads whose light bars the game has set. Any other is left as the system set it.
#[derive(Resource, Default, Deref, DerefMut)]
struct Lit(HashMap<PadId, [u8; 3]>);

fn give_lights_back(pads: Res<Pads>, mut lit: ResMut<Lit>) {
    lit.drain().for_each(|(pad, _)| pads.send(PadCommand::Light(pad, None)));
}

/// Reads the queue itself, since a load or an undo changes the colour with no announcement.
fn light(
    boards: Query<(&Side, CannonsReadOnly)>,
    session: Option<Res<Session>>,
    pads: Res<Pads>,
    settings: Res<Settings>,
    screen: Res<State<Screen>>,
    art: Res<Art>,
    attention: Res<Attention>,
    mut lit: ResMut<Lit>,
) {
    let is_lit = settings.light_bar && screen.shows_game() && !attention.is_away();
    let wanted: HashMap<PadId, [u8; 3]> = (boards.iter().filter(|_| is_lit))
        .flat_map(|(&side, cannons)| cannons.iter().map(move |(cannon, _, queue)| (side, cannon, queue)))
        .filter_map(|(side, cannon, queue)| {
            Some((pad_id(&pads, session.as_ref()?, side, cannon)?, art.rgb(queue.loaded?)))
        })
        .collect();
    for (_, pad) in pads.ids().filter(|(_, pad)| wanted.get(pad) != lit.get(pad)) {
        pads.send(PadCommand::Light(pad, wanted.get(&pad).copied()));
    }
    lit.0 = wanted;
}
