//! The SDL3 back end. SDL is one per process, so it has one thread, started on first use.

use std::collections::{BTreeMap, VecDeque};
use std::path::Path;
use std::sync::LazyLock;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use bevy::input::gamepad::{GamepadAxis, GamepadButton};
use bevy::math::Vec3;
use sdl3::event::Event;
use sdl3::gamepad::{Axis, Button, ButtonLabel, Gamepad};
use sdl3::sensor::SensorType;

use super::kernel::HidDevice;
use super::maker::Maker;
use super::numbering::Identity;
use super::tilt::Smoother;

/// SDL has to be asked: often while a pad is in use, less while it lies still, and seldom while none could be used.
const BUSY_POLL: Duration = Duration::from_millis(8);
const RESTING_POLL: Duration = Duration::from_millis(32);
const IDLE_POLL: Duration = Duration::from_millis(400);

/// A pad counts as in use for this long after it was last touched.
const BUSY_FOR: Duration = Duration::from_secs(2);

/// What SDL and the makers' drivers give a first player, for a pad whose own colour cannot be read.
const USUAL_LIGHT: [u8; 3] = [0, 0, 64];

/// The USB vendors whose pads have a light bar or sensors.
const SONY: u16 = 0x054c;
const NINTENDO: u16 = 0x057e;

/// A resting stick trembles by less than this, which must not wake the game.
const STICK_NOISE: f32 = 0.12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PadId(u32);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pulse {
    pub strong: u16,
    pub weak: u16,
    pub millis: u32,
}

pub enum PadCommand {
    ReportTo(Box<dyn Fn(PadId, Report) + Send>),
    Pace {
        attentive: bool,
        tilt: bool,
    },
    /// Replaces whatever the pad was playing. No pulses stops it.
    Rumble(PadId, Vec<Pulse>),
    /// Without a colour, the light bar is given back as it was found.
    Light(PadId, Option<[u8; 3]>),
    /// Dropped once every earlier command has been carried out.
    Flush(Sender<()>),
}

pub enum Report {
    Added(Abilities),
    Removed,
    Button(GamepadButton, bool),
    Axis(GamepadAxis, f32),
    Lean(f64),
}

pub struct Abilities {
    pub name: Option<String>,
    pub identity: Identity,
    pub accelerometer: bool,
    pub maker: Maker,
    /// The system keeps its light bar and its sensors from the game.
    pub is_locked: bool,
}

pub fn send(command: PadCommand) {
    static COMMANDS: LazyLock<Sender<PadCommand>> = LazyLock::new(|| {
        let (sender, commands) = mpsc::channel();
        // Where SDL cannot start, the thread ends and the game has no pads.
        std::thread::spawn(move || serve(&commands));
        sender
    });
    let _ = COMMANDS.send(command);
}

struct OpenPad {
    device: Gamepad,
    maker: Maker,
    own_light: [u8; 3],
    buttons_held: u32,
    last_touched: Instant,
    pulses: VecDeque<Pulse>,
    pulse_ends: Option<Instant>,
    triggers_down: [bool; 2],
    stick: [f32; 2],
    tilt: Smoother,
}

fn serve(commands: &Receiver<PadCommand>) -> Result<(), sdl3::Error> {
    sdl3::hint::set("SDL_NO_SIGNAL_HANDLERS", "1");
    // The window is not SDL's, so SDL never believes that it has the focus.
    sdl3::hint::set("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1");
    // Over Bluetooth, rumble and light switch a PlayStation pad to reports that other programs may not read, until it is
    // next turned off.
    sdl3::hint::set("SDL_JOYSTICK_ENHANCED_REPORTS", "auto");
    let sdl = sdl3::init()?;
    let (subsystem, mut events) = (sdl.gamepad()?, sdl.event_pump()?);
    let mut pads = BTreeMap::<PadId, OpenPad>::new();
    let mut report: Box<dyn Fn(PadId, Report) + Send> = Box::new(|_, _| ());
    let (mut attentive, mut tilt) = (true, false);
    loop {
        let poll = |pad: &OpenPad| match attentive {
            _ if pad.pulse_ends.is_some() => BUSY_POLL,
            true if pad.is_in_use() => BUSY_POLL,
            true => RESTING_POLL,
            false => IDLE_POLL,
        };
        match commands.recv_timeout(pads.values().map(poll).min().unwrap_or(IDLE_POLL)) {
            Ok(PadCommand::ReportTo(listener)) => {
                report = listener;
                pads.iter().for_each(|(&id, pad)| report(id, Report::Added(pad.abilities())));
            }
            Ok(PadCommand::Pace { attentive: now_attentive, tilt: now_tilt }) => {
                (attentive, tilt) = (now_attentive, now_tilt)
            }
            Ok(PadCommand::Rumble(id, pulses)) => {
                if let Some(pad) = pads.get_mut(&id) {
                    pad.play(pulses.clone());
                }
            }
            Ok(PadCommand::Light(id, color)) => {
                if let Some(pad) = pads.get_mut(&id) {
                    pad.light(color);
                }
            }
            Ok(PadCommand::Flush(done)) => drop(done),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return Ok(()),
        }
        for event in events.poll_iter() {
            let (Event::GamepadAdded { which, .. }
            | Event::GamepadRemoved { which, .. }
            | Event::GamepadButtonDown { which, .. }
            | Event::GamepadButtonUp { which, .. }
            | Event::GamepadAxisMotion { which, .. }) = event
            else {
                continue;
            };
            let id = PadId(which.into());
            let happened = match event {
                Event::GamepadAdded { .. } => (subsystem.open(which).ok())
                    .map(|device| Report::Added(pads.entry(id).or_insert(OpenPad::new(device)).abilities())),
                Event::GamepadRemoved { .. } => pads.remove(&id).map(|_| Report::Removed),
                Event::GamepadButtonDown { button, .. } => pads.get_mut(&id).and_then(|pad| pad.pressed(button, true)),
                Event::GamepadButtonUp { button, .. } => pads.get_mut(&id).and_then(|pad| pad.pressed(button, false)),
                Event::GamepadAxisMotion { axis, value, .. } => {
                    pads.get_mut(&id).and_then(|pad| pad.moved(axis, value))
                }
                _ => None,
            };
            if let Some(happened) = happened {
                if let Some(pad) = pads.get_mut(&id) {
                    pad.last_touched = Instant::now();
                }
                report(id, happened);
            }
        }
        for (&id, pad) in &mut pads {
            if pad.pulse_ends.is_some_and(|end| end <= Instant::now()) {
                pad.next_pulse();
            }
            if let Some(lean) = pad.lean(tilt) {
                report(id, Report::Lean(lean));
            }
        }
    }
}

impl OpenPad {
    fn new(device: Gamepad) -> Self {
        let maker = match device.button_label_for_gamepad_type(Button::South) {
            ButtonLabel::Cross => Maker::Sony,
            ButtonLabel::B => Maker::Nintendo,
            _ => Maker::Microsoft,
        };
        let own_light = hid_device(&device).and_then(|hid| hid.light()).unwrap_or(USUAL_LIGHT);
        let (buttons_held, pulses, pulse_ends, triggers_down, stick, tilt) = Default::default();
        let last_touched = Instant::now();
        Self { device, maker, own_light, buttons_held, last_touched, pulses, pulse_ends, triggers_down, stick, tilt }
    }

    /// What is held sends no events, and its release must not be seen late.
    fn is_in_use(&self) -> bool {
        let is_held = self.buttons_held != 0 || self.stick != [0.0; 2] || self.triggers_down != [false; 2];
        is_held || self.last_touched.elapsed() < BUSY_FOR || self.device.sensor_enabled(SensorType::Accelerometer)
    }

    fn pressed(&mut self, button: Button, down: bool) -> Option<Report> {
        let (meaning, bit) = (self.maker.meaning_of(bevy_button(button)?), 1 << button as u32);
        self.buttons_held = if down { self.buttons_held | bit } else { self.buttons_held & !bit };
        Some(Report::Button(meaning, down))
    }

    fn light(&mut self, color: Option<[u8; 3]>) {
        let [red, green, blue] = color.unwrap_or(self.own_light);
        // A pad without a light says so, and that is no error.
        let _ = self.device.set_led(red, green, blue);
    }

    fn abilities(&self) -> Abilities {
        Abilities {
            name: self.device.name(),
            identity: Identity {
                serial: self.device.serial_number().filter(|serial| !serial.is_empty()),
                model: self.device.id().map(|id| self.device.subsystem().guid_for_id(id).string()).unwrap_or_default(),
                path: self.device.path(),
            },
            // SAFETY: the pad is open, which is all that SDL asks.
            accelerometer: unsafe { self.device.has_sensor(SensorType::Accelerometer) },
            maker: self.maker,
            is_locked: matches!(self.device.vendor_id(), Some(SONY | NINTENDO))
                && hid_device(&self.device).is_some_and(|hid| hid.is_locked()),
        }
    }

    fn moved(&mut self, axis: Axis, raw: i16) -> Option<Report> {
        let value = (f32::from(raw) / f32::from(i16::MAX)).max(-1.0);
        let mut stick = |index: usize, axis, value: f32| {
            let value = if value.abs() < STICK_NOISE { 0.0 } else { value };
            (std::mem::replace(&mut self.stick[index], value) != value).then_some(Report::Axis(axis, value))
        };
        let mut trigger = |index: usize, button| {
            // It lets go at a lower point than it bites, so that a hovering finger does not fire twice.
            let down = value > if self.triggers_down[index] { 0.3 } else { 0.5 };
            (std::mem::replace(&mut self.triggers_down[index], down) != down).then_some(Report::Button(button, down))
        };
        match axis {
            Axis::LeftX => stick(0, GamepadAxis::LeftStickX, value),
            Axis::LeftY => stick(1, GamepadAxis::LeftStickY, -value),
            Axis::TriggerLeft => trigger(0, GamepadButton::LeftTrigger2),
            Axis::TriggerRight => trigger(1, GamepadButton::RightTrigger2),
            Axis::RightX | Axis::RightY => None,
        }
    }

    fn play(&mut self, pulses: Vec<Pulse>) {
        self.pulses = pulses.into();
        self.next_pulse();
    }

    fn next_pulse(&mut self) {
        let pulse = self.pulses.pop_front();
        self.pulse_ends = pulse.map(|pulse| Instant::now() + Duration::from_millis(pulse.millis.into()));
        // SDL's own timer is only a backstop, set to outlast the pulse so that there is no gap before the next.
        let (strong, weak, millis) = pulse.map_or((0, 0, 0), |pulse| (pulse.strong, pulse.weak, pulse.millis + 500));
        let _ = self.device.set_rumble(strong, weak, millis);
    }

    /// The sensor is on only while it is wanted, since it costs the pad's battery.
    fn lean(&mut self, wanted: bool) -> Option<f64> {
        if self.device.sensor_enabled(SensorType::Accelerometer) != wanted {
            self.device.sensor_set_enabled(SensorType::Accelerometer, wanted).ok()?;
        }
        let mut acceleration = [0.0; 3];
        wanted.then(|| self.device.sensor_get_data(SensorType::Accelerometer, &mut acceleration))?.ok()?;
        self.tilt.read(Vec3::from(acceleration))
    }
}

fn hid_device(pad: &Gamepad) -> Option<HidDevice> {
    HidDevice::behind(Path::new("/"), &pad.path()?)
}

fn bevy_button(button: Button) -> Option<GamepadButton> {
    Some(match button {
        Button::South => GamepadButton::South,
        Button::East => GamepadButton::East,
        Button::West => GamepadButton::West,
        Button::North => GamepadButton::North,
        Button::Back => GamepadButton::Select,
        Button::Start => GamepadButton::Start,
        Button::LeftStick => GamepadButton::LeftThumb,
        Button::RightStick => GamepadButton::RightThumb,
        Button::LeftShoulder => GamepadButton::LeftTrigger,
        Button::RightShoulder => GamepadButton::RightTrigger,
        Button::DPadUp => GamepadButton::DPadUp,
        Button::DPadDown => GamepadButton::DPadDown,
        Button::DPadLeft => GamepadButton::DPadLeft,
        Button::DPadRight => GamepadButton::DPadRight,
        _ => return None,
    })
}
