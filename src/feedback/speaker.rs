//! The sound device, on a thread of its own. It is closed while the game is suspended, so that it costs nothing.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, Weak};
use std::time::{Duration, Instant};

use bevy::ecs::resource::Resource;
use rodio::Source;

use super::music_player::MusicPlayer;
use super::sound_device::{Fault, SystemDriver};
use super::sound_output::Output;
use crate::formats::skin::{Clip, Music};

pub struct Voice {
    pub clip: Clip,
    pub gain: f32,
    pub speed: f32,
    pub delay: Duration,
}

pub enum SpeakerCommand {
    Scene {
        audible: bool,
        music_gain: f32,
    },
    Music(Option<Music>),
    Play(Voice),
    /// From the device itself.
    Fault(Fault),
}

#[derive(Resource)]
pub struct Speaker(Arc<Sender<SpeakerCommand>>);

impl Speaker {
    pub fn start() -> Self {
        let (sender, commands) = mpsc::channel();
        let sender = Arc::new(sender);
        let own = Arc::downgrade(&sender);
        std::thread::spawn(move || serve(&commands, &own));
        Self(sender)
    }

    /// A speaker with no device behind it, and all that it is told.
    #[cfg(test)]
    pub fn overheard() -> (Self, Receiver<SpeakerCommand>) {
        let (sender, commands) = mpsc::channel();
        (Self(sender.into()), commands)
    }

    pub(super) fn send(&self, command: SpeakerCommand) {
        let _ = self.0.send(command);
    }
}

/// `own` leads back to `commands`, and does not keep them open.
fn serve(commands: &Receiver<SpeakerCommand>, own: &Weak<Sender<SpeakerCommand>>) {
    // ALSA would otherwise print a page of errors on a machine with no sound device.
    #[cfg(target_os = "linux")]
    let _errors = alsa::Output::local_error_handler();
    let player = Arc::new(Mutex::new(MusicPlayer::default()));
    let own = own.clone();
    let report = Arc::new(move |fault| _ = own.upgrade().map(|own| own.send(SpeakerCommand::Fault(fault))));
    let mut output = Output::new(SystemDriver { player: player.clone(), report });
    loop {
        let wait = output.next_look().map_or(Duration::MAX, |due| due.saturating_duration_since(Instant::now()));
        match commands.recv_timeout(wait) {
            Ok(SpeakerCommand::Fault(fault)) => output.suffer(fault, Instant::now()),
            Ok(SpeakerCommand::Scene { audible, music_gain }) => {
                if let Ok(mut player) = player.lock() {
                    player.gain = music_gain;
                }
                output.set_audible(audible, Instant::now());
            }
            Ok(SpeakerCommand::Music(music)) => {
                if let Ok(mut player) = player.lock() {
                    player.choose(music);
                }
            }
            Ok(SpeakerCommand::Play(Voice { clip, gain, speed, delay })) => {
                if let Some(device) = output.for_a_sound(Instant::now())
                    && let Ok(samples) = clip.samples()
                {
                    device.mixer.add(samples.speed(speed).amplify(gain).delay(delay));
                }
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
        }
        output.look_if_due(Instant::now());
    }
}
