//! Gives each seat's player their devices, and writes what they do to their cannon's `GameController`.

use bevy::prelude::*;
use leafwing_input_manager::prelude::*;

use super::devices::Devices;
use super::pad::Pads;
use super::targeting::choose_targets;
use super::{Claimed, Pointer};
use crate::formats::settings::{Action, Settings};
use crate::gameplay::current::{GameEvent, has_begun};
use crate::runtime::frame::Frame;
use crate::runtime::layout::{Layout, next_orb_centre};
use crate::runtime::navigation::Screen;
use crate::runtime::sleep::Awake;
use crate::sim::command::Command;
use crate::sim::game::Session;
use crate::sim::geometry::{Angle, Cannon};
use crate::sim::rules::{Board, Cannons, Side, Tally, VersusMatch};
use crate::sim::seats::Hands;

const DEGREES_PER_SECOND: f64 = 75.0;
const FINE_DEGREES_PER_SECOND: f64 = 6.0;
const DEGREES_PER_NOTCH: f64 = 5.0;

/// A held key starts at this share of full speed, so that a tap is a small step, and reaches it in this many seconds.
const STARTING_SPEED: f64 = 0.25;
const SECONDS_TO_FULL_SPEED: f64 = 0.25;

const STICK_DEAD_ZONE: f32 = 0.18;

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, assign_devices.in_set(Frame::Bind)).add_systems(
        PreUpdate,
        (turn_cannons, point_cannons, (choose_targets, pull_triggers).chain().run_if(in_state(Screen::Playing)))
            .chain()
            .in_set(Frame::Steer)
            .run_if(in_state(Screen::Playing).or_else(in_state(Screen::Countdown)))
            .run_if(|claimed: Res<Claimed>| !claimed.everything),
    );
    app.add_systems(PreUpdate, lose_aim.after(Frame::Swap));
    // These outlast games, so that a key held from before a game began is never taken for a new press.
    for seat in 0..VersusMatch::MOST_PLAYERS {
        app.world_mut().spawn((
            PlayerInput {
                seat,
                side: Side(seat),
                cannon: Cannon::Middle,
                devices: Devices::default(),
                held_for: 0.0,
                owed_degrees: 0.0,
                points: false,
                is_unaimed: true,
            },
            InputMap::<Action>::default(),
        ));
    }
}

#[derive(Component)]
pub(super) struct PlayerInput {
    seat: usize,
    pub side: Side,
    cannon: Cannon,
    pub devices: Devices,
    held_for: f64,
    /// Turning that has not yet added up to one step of the aim.
    owed_degrees: f64,
    /// The pointer is what they last aimed with.
    points: bool,
    /// The cannon has not been turned since it took the boards, or since a pause in which the pointer may have moved.
    is_unaimed: bool,
}

fn assign_devices(
    session: Option<Res<Session>>,
    settings: Res<Settings>,
    pads: Res<Pads>,
    mut players: Query<(&mut PlayerInput, &mut InputMap<Action>)>,
) {
    use Action::*;
    for (mut player, mut map) in &mut players {
        let devices = match session.as_deref() {
            Some(Session { origin, .. }) => {
                (player.side, player.cannon) = origin.post_of(player.seat);
                Devices::of(origin, player.seat, &pads)
            }
            None => Devices::in_hands((player.seat == 0).then_some(Hands::All), &pads),
        };
        if devices != player.devices || settings.is_changed() {
            player.devices = devices;
            let keys = [AimLeft, AimRight, Fire, Swap, FineAim, Target, Satchel].into_iter();
            let keys = keys.filter_map(|action| Some((action, devices.keys?.bound_as(action)?)));
            *map = settings.bindings.input_map(keys, devices.pad);
        }
    }
}

fn turn_cannons(
    mut players: Query<(&mut PlayerInput, &ActionState<Action>)>,
    mut boards: Query<(&Side, Cannons)>,
    gamepads: Query<&Gamepad>,
    pads: Res<Pads>,
    settings: Res<Settings>,
    time: Res<Time>,
    mut awake: ResMut<Awake>,
) {
    for (mut player, actions) in &mut players {
        let Some((_, mut cannons)) = boards.iter_mut().find(|(side, _)| **side == player.side) else { continue };
        let controller = cannons.controller(player.cannon);
        let keys =
            f64::from(i8::from(actions.pressed(&Action::AimRight)) - i8::from(actions.pressed(&Action::AimLeft)));
        let stick = player.devices.pad.and_then(|pad| gamepads.get(pad).ok()).map_or(0.0, |pad| pad.left_stick().x);
        let push = f64::from(((stick.abs() - STICK_DEAD_ZONE) / (1.0 - STICK_DEAD_ZONE)).max(0.0));
        if let Some(tilt) =
            player.devices.pad.filter(|_| settings.tilt).and_then(|pad| pads.tilt_aim(pad, settings.tilt_rotation))
        {
            controller.aim(tilt);
            (player.points, player.is_unaimed) = (false, false);
            continue;
        }
        if keys == 0.0 && push == 0.0 {
            (player.held_for, player.owed_degrees) = (0.0, 0.0);
            continue;
        }
        awake.keep();
        (player.points, player.is_unaimed) = (false, false);
        let fine = actions.pressed(&Action::FineAim);
        let speed =
            if fine { FINE_DEGREES_PER_SECOND } else { DEGREES_PER_SECOND } * f64::from(settings.aim_speed) / 100.0;
        let ramp = (STARTING_SPEED + (1.0 - STARTING_SPEED) * player.held_for / SECONDS_TO_FULL_SPEED).min(1.0);
        let effort = (keys * ramp + f64::from(stick.signum()) * push * push).clamp(-1.0, 1.0);
        // The first frame of a press may end a long sleep, so it turns one step and no more.
        let degrees = if player.held_for == 0.0 { 0.1 * keys } else { effort * speed * time.delta_secs_f64() };
        player.held_for += time.delta_secs_f64().max(f64::MIN_POSITIVE);
        player.owed_degrees += degrees;
        let whole = (player.owed_degrees * 10.0).round() / 10.0;
        controller.nudge(whole);
        player.owed_degrees -= whole;
    }
}

fn lose_aim(mut events: MessageReader<GameEvent>, screen: Res<State<Screen>>, mut players: Query<&mut PlayerInput>) {
    if has_begun(&mut events) || *screen == Screen::Paused {
        players.iter_mut().for_each(|mut player| player.is_unaimed = true);
    }
}

/// A fresh cannon turns to a pointer that was in use. Any other stays as it was left, until the pointer moves or clicks.
fn point_cannons(
    mut players: Query<&mut PlayerInput>,
    mut boards: Query<(&Side, &Board, &Tally, Cannons)>,
    pointer: Res<Pointer>,
    layout: Res<Layout>,
) {
    for (side, board, tally, mut cannons) in &mut boards {
        let Some(stage) = layout.stages.get(side.0) else { continue };
        for mut player in players.iter_mut().filter(|player| player.side == *side && player.devices.pointer) {
            let controller = cannons.controller(player.cannon);
            let is_fresh = tally.shots == 0 && controller.angle() == Angle::default();
            let catches_up = player.is_unaimed && (pointer.clicked || player.points && is_fresh);
            if let Some(at) = pointer.at.filter(|_| pointer.moved || catches_up) {
                controller.aim(Angle::towards(stage.to_field(at) - player.cannon.pivot(board.field)));
                (player.points, player.is_unaimed) = (true, false);
            }
            if pointer.wheel != 0.0 {
                controller.nudge(-DEGREES_PER_NOTCH * f64::from(pointer.wheel));
                player.is_unaimed = false;
            }
        }
    }
}

fn pull_triggers(
    players: Query<(&PlayerInput, &ActionState<Action>)>,
    mut boards: Query<(&Side, &Board, Cannons)>,
    pointer: Res<Pointer>,
    layout: Res<Layout>,
    claimed: Res<Claimed>,
) {
    for (player, actions) in &players {
        let Some((_, board, mut cannons)) = boards.iter_mut().find(|(side, ..)| **side == player.side) else {
            continue;
        };
        let load = cannons.queue(player.cannon).satchel.next_command();
        let controller = cannons.controller(player.cannon);
        if let Some(load) = load.filter(|_| actions.just_pressed(&Action::Satchel)) {
            controller.press(load);
        }
        let points = player.devices.pointer && !claimed.pointer;
        let at = pointer.at.zip(layout.stages.get(player.side.0)).map(|(at, stage)| stage.to_field(at));
        // A finger has no right button, so a tap on the next orb swaps.
        let on_next_orb =
            at.is_some_and(|at| at.distance(next_orb_centre(board.field, player.cannon)) < board.field.radius);
        if actions.just_pressed(&Action::Swap) || points && (pointer.right_clicked || pointer.clicked && on_next_orb) {
            controller.press(Command::Swap);
        }
        if actions.just_pressed(&Action::Fire) || points && pointer.clicked && !on_next_orb {
            controller.press(Command::Fire);
        }
    }
}
