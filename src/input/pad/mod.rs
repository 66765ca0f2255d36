//! Gamepads: feeds SDL's events into Bevy's own gamepad messages, and keeps what is known of each pad.

mod sdl;
mod tilt;

use std::collections::VecDeque;

use bevy::input::gamepad::{
    GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent, RawGamepadButtonChangedEvent,
    RawGamepadEvent,
};
use bevy::prelude::*;

pub use sdl::{Order, PadId, Pulse};

use super::{Action, Device, Pressed, pad_of};
use crate::frame::Frame;
use crate::game::Session;
use crate::geometry::Angle;
use crate::lifecycle::Attention;
use crate::rules::Side;
use crate::screen::Screen;
use crate::settings::Settings;
use crate::wake::{Awake, Courier};
use crate::widgets::notify;
use sdl::{Abilities, Report};

/// A stick that is pushed this far makes its pad the one in use.
const DELIBERATE_PUSH: f32 = 0.5;

pub fn plugin(app: &mut App) {
    app.init_resource::<Pads>()
        .add_systems(PreUpdate, (feed_bevy.in_set(Frame::Devices), centre_tilt.in_set(Frame::Widgets)))
        .add_systems(Update, set_pace.in_set(Frame::Follow));
}

/// Starts listening to real pads.
pub fn connect(world: &mut World) {
    let courier = world.resource::<Courier>().clone();
    let report =
        move |pad, report| courier.post(move |world| world.resource_mut::<Pads>().queue.push_back((pad, report)));
    world.resource_mut::<Pads>().connected = true;
    sdl::send(Order::ReportTo(Box::new(report)));
}

#[derive(Resource, Default)]
pub struct Pads {
    connected: bool,
    queue: VecDeque<(PadId, Report)>,
    /// In the order in which they were plugged in.
    pads: Vec<Pad>,
    last_used: Option<Entity>,
    /// The button that went down in this frame.
    pub press: Option<GamepadButton>,
}

struct Pad {
    id: PadId,
    entity: Entity,
    abilities: Abilities,
    /// How far it leans, and the lean that counts as level, in degrees.
    lean: Option<f64>,
    level: f64,
}

impl Pads {
    pub fn last_used(&self) -> Option<Entity> {
        self.last_used.or(self.nth(0))
    }

    pub fn nth(&self, index: usize) -> Option<Entity> {
        self.pads.get(index).map(|pad| pad.entity)
    }

    fn get(&self, entity: Entity) -> Option<&Pad> {
        self.pads.iter().find(|pad| pad.entity == entity)
    }

    pub fn ids(&self) -> impl Iterator<Item = (Entity, PadId)> {
        self.pads.iter().map(|pad| (pad.entity, pad.id))
    }

    pub fn order(&self, order: Order) {
        if self.connected {
            sdl::send(order);
        }
    }

    pub fn any_can_tilt(&self) -> bool {
        self.pads.iter().any(|pad| pad.abilities.accelerometer)
    }

    pub(super) fn tilt_aim(&self, entity: Entity, rotation: u32) -> Option<Angle> {
        self.get(entity).and_then(|pad| Some(tilt::aim(pad.lean? - pad.level, rotation)))
    }

    /// Takes how each pad is held now as aiming straight up.
    pub fn centre_tilt(&mut self, rotation: u32) {
        for pad in &mut self.pads {
            pad.level = pad.lean.map_or(0.0, |lean| lean - f64::from(rotation));
        }
    }

    /// What is printed on the pad in use.
    pub fn label(&self, button: GamepadButton) -> String {
        use GamepadButton::*;
        let abilities = self.last_used().and_then(|entity| self.get(entity)).map(|pad| &pad.abilities);
        let faces = abilities.map_or(["A", "B", "X", "Y"], |abilities| abilities.face_labels);
        let [left, left_2, right, right_2, start, select] = match faces[0] {
            "Cross" => ["L1", "L2", "R1", "R2", "Options", "Share"],
            "B" => ["L", "ZL", "R", "ZR", "+", "−"],
            _ => ["LB", "LT", "RB", "RT", "Start", "Back"],
        };
        let label = match button {
            South => faces[0],
            East => faces[1],
            West => faces[2],
            North => faces[3],
            LeftTrigger => left,
            LeftTrigger2 => left_2,
            RightTrigger => right,
            RightTrigger2 => right_2,
            Start => start,
            Select => select,
            LeftThumb => "L3",
            RightThumb => "R3",
            DPadUp => "D-pad ↑",
            DPadDown => "D-pad ↓",
            DPadLeft => "D-pad ←",
            DPadRight => "D-pad →",
            other => return format!("{other:?}"),
        };
        label.into()
    }
}

/// Like the keyboard, a frame takes in at most one change of a button.
fn feed_bevy(world: &mut World) {
    if world.resource::<Pads>().press.is_some() {
        world.resource_mut::<Pads>().press = None;
    }
    let away = world.resource::<Attention>().is_away();
    while !world.resource::<Pads>().queue.is_empty() {
        world.resource_mut::<Awake>().keep();
        let mut pads = world.resource_mut::<Pads>();
        let Some((id, report)) = pads.queue.pop_front() else { return };
        let index = pads.pads.iter().position(|pad| pad.id == id);
        match (report, index) {
            (Report::Added(abilities), None) => return plug_in(world, id, abilities),
            (Report::Removed, Some(index)) => return unplug(world, index),
            (Report::Lean(lean), Some(index)) => pads.pads[index].lean = Some(lean),
            (Report::Axis(axis, value), Some(index)) => {
                let (entity, value) = (pads.pads[index].entity, if away { 0.0 } else { value });
                if value.abs() > DELIBERATE_PUSH {
                    take_up(world, entity);
                }
                world.write_message(RawGamepadEvent::from(RawGamepadAxisChangedEvent::new(entity, axis, value)));
            }
            (Report::Button(button, down), Some(index)) if !(away && down) => {
                let entity = pads.pads[index].entity;
                if down {
                    pads.press = Some(button);
                    take_up(world, entity);
                }
                world.write_message(RawGamepadEvent::from(RawGamepadButtonChangedEvent::new(
                    entity,
                    button,
                    down.into(),
                )));
                return;
            }
            _ => {}
        }
    }
}

fn take_up(world: &mut World, pad: Entity) {
    world.resource_mut::<Pads>().last_used = Some(pad);
    world.insert_resource(Device::Pad);
}

fn plug_in(world: &mut World, id: PadId, abilities: Abilities) {
    let entity = world.spawn_empty().id();
    let connection = GamepadConnection::Connected { name: abilities.name.clone(), vendor_id: None, product_id: None };
    world.write_message(GamepadConnectionEvent::new(entity, connection));
    world.resource_mut::<Pads>().pads.push(Pad { id, entity, abilities, lean: None, level: 0.0 });
}

fn unplug(world: &mut World, index: usize) {
    let pads = world.resource::<Pads>();
    let entity = pads.pads[index].entity;
    let was_used = pads.last_used == Some(entity) && *world.resource::<Device>() == Device::Pad;
    let plays = world.get_resource::<Session>().is_some_and(|session| {
        let seated = [Side(0), Side(1)].iter().any(|&side| pad_of(session, side, pads) == Some(entity));
        seated && (was_used || session.origin == crate::game::Origin::Versus(crate::game::Rivals::TwoPads))
    });
    let mut pads = world.resource_mut::<Pads>();
    let name = pads.pads.remove(index).abilities.name;
    pads.last_used.take_if(|used| *used == entity);
    world.despawn(entity);
    if was_used {
        world.insert_resource(Device::Keyboard);
    }
    if plays && matches!(Screen::of(world), Screen::Playing | Screen::Countdown) {
        crate::session::pause(world);
        notify(world, format!("{name} was unplugged."));
    }
}

fn centre_tilt(pressed: Res<Pressed>, settings: Res<Settings>, mut pads: ResMut<Pads>) {
    if pressed.has(Action::CentreTilt) {
        pads.centre_tilt(settings.tilt_rotation);
    }
}

fn set_pace(
    attention: Res<Attention>,
    settings: Res<Settings>,
    screen: Res<State<Screen>>,
    pads: Res<Pads>,
    mut last: Local<Option<(bool, bool)>>,
) {
    let attentive = !attention.is_away();
    let tilt =
        attentive && settings.tilt && matches!(screen.get(), Screen::Playing | Screen::Countdown | Screen::Settings);
    if last.replace((attentive, tilt)) != Some((attentive, tilt)) {
        pads.order(Order::Pace { attentive, tilt });
    }
}
