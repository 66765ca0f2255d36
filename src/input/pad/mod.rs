//! Gamepads: feeds SDL's events into Bevy's own gamepad messages, and keeps what is known of each pad.

mod kernel;
mod maker;
mod missing;
mod numbering;
mod sdl;
mod tilt;

use std::collections::VecDeque;

use bevy::input::gamepad::{
    GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent, RawGamepadButtonChangedEvent,
    RawGamepadEvent,
};
use bevy::prelude::*;

pub use sdl::{PadCommand, PadId, Pulse};

use super::{Anyone, Device, Pressed};
use crate::formats::settings::{Action, Settings};
use crate::gameplay::current::{GameEvent, has_begun};
use crate::runtime::frame::Frame;
use crate::runtime::lifecycle::Attention;
use crate::runtime::loop_handle::LoopHandle;
use crate::runtime::navigation::Screen;
use crate::runtime::sleep::Awake;
use crate::sim::game::Session;
use crate::sim::geometry::Angle;
use crate::sim::seats::{Hands, Seat};
use crate::text::Phrase;
use maker::Maker;
use missing::Unplugged;
use numbering::Numbering;
use sdl::{Abilities, Report};

/// A stick that is pushed this far makes its pad the one in use.
const DELIBERATE_PUSH: f32 = 0.5;

pub fn plugin(app: &mut App) {
    app.init_resource::<Pads>()
        .add_message::<PadReport>()
        .add_plugins(missing::plugin)
        .add_systems(
            PreUpdate,
            (
                feed_bevy.in_set(Frame::Devices),
                centre_tilt.in_set(Frame::Respond),
                lend_spare_pads.in_set(Frame::Navigate),
            ),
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
    numbering: Numbering,
    last_used: Option<Entity>,
    /// The button that went down in this frame.
    pub press: Option<GamepadButton>,
}

struct Pad {
    id: PadId,
    /// What a seat knows it by.
    number: u8,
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
        sdl::send(PadCommand::ReportTo(Box::new(move |pad, report| handle.send(PadReport(pad, report)))));
    }

    pub fn last_used(&self) -> Option<Entity> {
        self.last_used.or(self.pads.first().map(|pad| pad.entity))
    }

    pub fn number_in_use(&self) -> Option<u8> {
        self.number_of(self.last_used()?)
    }

    pub fn numbers(&self) -> impl Iterator<Item = u8> {
        self.pads.iter().map(|pad| pad.number)
    }

    pub fn numbered(&self, number: u8) -> Option<Entity> {
        self.pads.iter().find(|pad| pad.number == number).map(|pad| pad.entity)
    }

    pub(super) fn number_of(&self, entity: Entity) -> Option<u8> {
        self.get(entity).map(|pad| pad.number)
    }

    /// Whether this seat is played with a pad that is not there.
    pub(super) fn lacks(&self, seat: &Seat) -> bool {
        matches!(seat.hands(), Some(Hands::Pad(number)) if self.numbered(number).is_none())
    }

    fn give_number(&mut self, abilities: &Abilities, seated: &[u8]) -> Option<u8> {
        let taken: Vec<u8> = self.numbers().collect();
        self.numbering.give(&abilities.identity, &taken, seated)
    }

    fn get(&self, entity: Entity) -> Option<&Pad> {
        self.pads.iter().find(|pad| pad.entity == entity)
    }

    pub fn ids(&self) -> impl Iterator<Item = (Entity, PadId)> {
        self.pads.iter().map(|pad| (pad.entity, pad.id))
    }

    pub fn send(&self, command: PadCommand) {
        if self.connected {
            sdl::send(command);
        }
    }

    pub fn any_can_tilt(&self) -> bool {
        self.pads.iter().any(|pad| pad.abilities.accelerometer)
    }

    /// Whether the system keeps some pad's light bar and sensors from the game.
    pub fn any_is_locked(&self) -> bool {
        self.pads.iter().any(|pad| pad.abilities.is_locked)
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
        self.label_on(self.number_in_use().unwrap_or(0), button)
    }

    pub(super) fn label_on(&self, number: u8, button: GamepadButton) -> Phrase {
        let pad = self.pads.iter().find(|pad| pad.number == number);
        pad.map_or(Maker::default(), |pad| pad.abilities.maker).label(button)
    }
}

fn seated_pads(session: &Session) -> Vec<u8> {
    let hands = session.origin.seats().iter().filter_map(Seat::hands);
    hands.filter_map(|hands| if let Hands::Pad(number) = hands { Some(number) } else { None }).collect()
}

/// A saved game knows its pads by the numbers of another day, so those that nobody has go to whoever has none.
fn lend_spare_pads(mut events: MessageReader<GameEvent>, session: Option<Res<Session>>, mut pads: ResMut<Pads>) {
    let has_begun = has_begun(&mut events);
    let Some(seated) = session.filter(|_| has_begun).map(|session| seated_pads(&session)) else { return };
    while seated.iter().any(|&number| pads.numbered(number).is_none())
        && let Some(index) = pads.pads.iter().position(|pad| !seated.contains(&pad.number))
    {
        let spare = pads.pads.remove(index);
        let number = pads.give_number(&spare.abilities, &seated).unwrap_or(spare.number);
        pads.pads.insert(index, Pad { number, ..spare });
    }
}

/// Like the keyboard, a frame takes in at most one change of a button.
fn feed_bevy(
    mut reports: ResMut<Messages<PadReport>>,
    attention: Res<Attention>,
    session: Option<Res<Session>>,
    screen: Res<State<Screen>>,
    mut pads: ResMut<Pads>,
    mut device: ResMut<Device>,
    mut awake: ResMut<Awake>,
    mut raw: MessageWriter<RawGamepadEvent>,
    mut connections: MessageWriter<GamepadConnectionEvent>,
    mut unplugged: MessageWriter<Unplugged>,
    mut commands: Commands,
) {
    if pads.press.is_none() && pads.queue.is_empty() && reports.is_empty() {
        return;
    }
    pads.press = None;
    pads.queue.extend(reports.drain().map(|PadReport(id, report)| (id, report)));
    let away = attention.is_away();
    // Where places are being taken, the last game's seats have no say.
    let seated = session.as_deref().filter(|_| *screen != Screen::Versus).map(seated_pads).unwrap_or_default();
    while let Some((id, report)) = pads.queue.pop_front() {
        awake.keep();
        let index = pads.pads.iter().position(|pad| pad.id == id);
        match (report, index.map(|index| (index, pads.pads[index].entity))) {
            (Report::Added(abilities), None) => {
                let Some(number) = pads.give_number(&abilities, &seated) else { continue };
                let (entity, name) = (commands.spawn(Anyone).id(), abilities.name.clone().unwrap_or_default());
                let connection = GamepadConnection::Connected { name, vendor_id: None, product_id: None };
                connections.write(GamepadConnectionEvent::new(entity, connection));
                return pads.pads.push(Pad { id, number, entity, abilities, lean: None, level: 0.0 });
            }
            (Report::Removed, Some((index, entity))) => {
                let was_used = pads.last_used == Some(entity) && *device == Device::Pad;
                let mut seats = session.iter().flat_map(|session| session.origin.seats());
                let was_played = was_used && seats.any(|seat| seat.hands() == Some(Hands::All));
                let pad = pads.pads.remove(index);
                unplugged.write_batch(seated.contains(&pad.number).then_some(Unplugged::Seated));
                unplugged.write_batch(was_played.then_some(Unplugged::InUse(pad.abilities.name)));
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
        pads.send(PadCommand::Pace { attentive, tilt });
    }
}
