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

use super::{Device, Pressed, pad_of};
use crate::gameplay::actions::GameAction;
use crate::runtime::frame::Frame;
use crate::runtime::lifecycle::Attention;
use crate::runtime::loop_handle::LoopHandle;
use crate::runtime::messages::Notice;
use crate::runtime::navigation::Screen;
use crate::runtime::settings::{Action, Settings};
use crate::runtime::sleep::Awake;
use crate::sim::game::Session;
use crate::sim::geometry::Angle;
use crate::sim::text::{Phrase, say, verbatim};
use sdl::{Abilities, Report};

/// A stick that is pushed this far makes its pad the one in use.
const DELIBERATE_PUSH: f32 = 0.5;

pub fn plugin(app: &mut App) {
    app.init_resource::<Pads>()
        .add_message::<PadReport>()
        .add_message::<Unplugged>()
        .add_systems(
            PreUpdate,
            (feed_bevy.in_set(Frame::Devices), (centre_tilt, pause_when_unplugged).in_set(Frame::Respond)),
        )
        .add_systems(Update, set_pace.in_set(Frame::Follow));
}

#[derive(Message)]
struct PadReport(PadId, Report);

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
    /// Starts listening to real pads.
    pub fn connect(&mut self, handle: LoopHandle) {
        self.connected = true;
        sdl::send(Order::ReportTo(Box::new(move |pad, report| handle.send(PadReport(pad, report)))));
    }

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
    pub fn label(&self, button: GamepadButton) -> Phrase {
        use GamepadButton::*;
        let abilities = self.last_used().and_then(|entity| self.get(entity)).map(|pad| &pad.abilities);
        let faces = abilities.map_or(["A", "B", "X", "Y"], |abilities| abilities.face_labels);
        let [left, left_2, right, right_2, start, select] = match faces[0] {
            "Cross" => ["L1", "L2", "R1", "R2", "Options", "Share"],
            "B" => ["L", "ZL", "R", "ZR", "+", "−"],
            _ => ["LB", "LT", "RB", "RT", "Start", "Back"],
        };
        let d_pad = |arrow: &str| say!("pad-d-pad", arrow = arrow);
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
            DPadUp => return d_pad("↑"),
            DPadDown => return d_pad("↓"),
            DPadLeft => return d_pad("←"),
            DPadRight => return d_pad("→"),
            C => "C",
            Z => "Z",
            Mode => return say!("pad-home"),
            Other(number) => return say!("pad-other", number = number),
        };
        match label {
            "Cross" => say!("pad-cross"),
            "Circle" => say!("pad-circle"),
            "Square" => say!("pad-square"),
            "Triangle" => say!("pad-triangle"),
            printed => verbatim(printed),
        }
    }
}

/// A pad that someone was playing with has gone.
#[derive(Message)]
struct Unplugged(String);

/// Like the keyboard, a frame takes in at most one change of a button.
fn feed_bevy(
    mut reports: ResMut<Messages<PadReport>>,
    attention: Res<Attention>,
    session: Option<Res<Session>>,
    mut pads: ResMut<Pads>,
    mut device: ResMut<Device>,
    mut awake: ResMut<Awake>,
    mut raw: MessageWriter<RawGamepadEvent>,
    mut connections: MessageWriter<GamepadConnectionEvent>,
    mut unplugged: MessageWriter<Unplugged>,
    mut commands: Commands,
) {
    // The input maps are made again whenever the pads are marked as changed.
    if pads.press.is_none() && pads.queue.is_empty() && reports.is_empty() {
        return;
    }
    pads.press = None;
    pads.queue.extend(reports.drain().map(|PadReport(id, report)| (id, report)));
    let away = attention.is_away();
    while let Some((id, report)) = pads.queue.pop_front() {
        awake.keep();
        let index = pads.pads.iter().position(|pad| pad.id == id);
        match (report, index.map(|index| (index, pads.pads[index].entity))) {
            (Report::Added(abilities), None) => {
                let (entity, name) = (commands.spawn_empty().id(), abilities.name.clone());
                let connection = GamepadConnection::Connected { name, vendor_id: None, product_id: None };
                connections.write(GamepadConnectionEvent::new(entity, connection));
                return pads.pads.push(Pad { id, entity, abilities, lean: None, level: 0.0 });
            }
            (Report::Removed, Some((index, entity))) => {
                let was_used = pads.last_used == Some(entity) && *device == Device::Pad;
                let plays = session.as_ref().is_some_and(|session| {
                    let mut seats = 0..session.origin.seats().len();
                    let has_a_board = seats.any(|seat| pad_of(session, seat, &pads) == Some(entity));
                    has_a_board && (was_used || !session.origin.has_distant_rival() && session.origin.is_match())
                });
                let name = pads.pads.remove(index).abilities.name;
                unplugged.write_batch(plays.then_some(Unplugged(name)));
                pads.last_used.take_if(|used| *used == entity);
                if was_used {
                    *device = Device::Keyboard;
                }
                return commands.entity(entity).despawn();
            }
            (Report::Lean(lean), Some((index, _))) => pads.pads[index].lean = Some(lean),
            (Report::Axis(axis, value), Some((_, entity))) => {
                let value = if away { 0.0 } else { value };
                if value.abs() > DELIBERATE_PUSH {
                    (pads.last_used, *device) = (Some(entity), Device::Pad);
                }
                raw.write(RawGamepadAxisChangedEvent::new(entity, axis, value).into());
            }
            (Report::Button(button, down), Some((_, entity))) if !(away && down) => {
                if down {
                    (pads.press, pads.last_used, *device) = (Some(button), Some(entity), Device::Pad);
                }
                raw.write(RawGamepadButtonChangedEvent::new(entity, button, down.into()).into());
                return;
            }
            _ => {}
        }
    }
}

fn pause_when_unplugged(
    mut unplugged: MessageReader<Unplugged>,
    screen: Res<State<Screen>>,
    mut actions: MessageWriter<GameAction>,
    mut notices: MessageWriter<Notice>,
) {
    for Unplugged(name) in unplugged.read().filter(|_| matches!(screen.get(), Screen::Playing | Screen::Countdown)) {
        actions.write(GameAction::Pause);
        notices.write(Notice::new(format!("{name} was unplugged.")));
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
