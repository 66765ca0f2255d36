//! The sound device, on a thread of its own. It is closed while the game is suspended, so that it costs nothing.

use std::num::NonZero;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, Weak};
use std::time::Duration;

use bevy::ecs::resource::Resource;
use rodio::mixer::{self, Mixer};
use rodio::source::{LimitSettings, UniformSourceIterator, Zero};
use rodio::{ChannelCount, DeviceSinkBuilder, MixerDeviceSink, SampleRate, Source};

use crate::formats::skin::{Clip, Music};

const CHANNELS: ChannelCount = NonZero::new(2).unwrap();
const RATE: SampleRate = NonZero::new(44_100).unwrap();

/// The music's lock is taken once for this many samples.
const MUSIC_BATCH: usize = 1024;

/// After a device has failed, the default one is tried after this long, and then less and less often.
const FIRST_RETRY: Duration = Duration::from_millis(500);
const LONGEST_RETRY: Duration = Duration::from_secs(4);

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
    DeviceFailed,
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
    let (mut device, mut is_audible): (Option<(MixerDeviceSink, Mixer)>, _) = (None, false);
    // Only a device that has failed is looked for again unasked, so a machine that has none can sleep.
    let mut next_try: Option<Duration> = None;
    loop {
        let command = match commands.recv_timeout(next_try.filter(|_| is_audible).unwrap_or(Duration::MAX)) {
            Ok(command) => command,
            Err(RecvTimeoutError::Timeout) => {
                device = open(&player, own);
                next_try = next_try.filter(|_| device.is_none()).map(|wait| (2 * wait).min(LONGEST_RETRY));
                continue;
            }
            Err(RecvTimeoutError::Disconnected) => return,
        };
        match command {
            SpeakerCommand::DeviceFailed => (device, next_try) = (None, Some(FIRST_RETRY)),
            SpeakerCommand::Scene { audible, music_gain } => {
                if let Ok(mut player) = player.lock() {
                    player.gain = music_gain;
                }
                device = device.or_else(|| audible.then(|| open(&player, own)).flatten()).filter(|_| audible);
                (is_audible, next_try) = (audible, next_try.filter(|_| device.is_none()));
            }
            SpeakerCommand::Music(music) => {
                for mut player in player.lock().into_iter().filter(|player| player.music != music) {
                    (player.music, player.stream) = (music.clone(), None);
                }
            }
            SpeakerCommand::Play(Voice { clip, gain, speed, delay }) => {
                // Steady play must not put the next try off for ever.
                if next_try.is_some() && is_audible {
                    device = open(&player, own);
                    next_try = next_try.filter(|_| device.is_none());
                }
                if let Some((_, mixer)) = &device
                    && let Ok(samples) = clip.samples()
                {
                    mixer.add(samples.speed(speed).amplify(gain).delay(delay));
                }
            }
        }
    }
}

fn open(player: &Arc<Mutex<MusicPlayer>>, own: &Weak<Sender<SpeakerCommand>>) -> Option<(MixerDeviceSink, Mixer)> {
    let (own, told) = (own.clone(), Arc::new(std::sync::Once::new()));
    // A stream that has failed says so over and over, as fast as it can, until it is dropped.
    let builder = DeviceSinkBuilder::from_default_device().ok()?.with_error_callback(move |error| {
        if !matches!(error, rodio::cpal::StreamError::BufferUnderrun)
            && let Some(own) = own.upgrade()
        {
            told.call_once(|| _ = own.send(SpeakerCommand::DeviceFailed));
        }
    });
    let mut sink = builder.open_sink_or_fallback().ok()?;
    sink.log_on_drop(false);
    let (mixer, mix) = mixer::mixer(CHANNELS, RATE);
    mixer.add(Zero::new(CHANNELS, RATE));
    mixer.add(Playhead { player: player.clone(), batch: Vec::new().into_iter() }.fade_in(Duration::from_millis(150)));
    sink.mixer().add(mix.limit(LimitSettings::default().with_threshold(-3.0).with_attack(Duration::from_micros(50))));
    Some((sink, mixer))
}

/// The music and its place, which outlast the device.
#[derive(Default)]
struct MusicPlayer {
    music: Option<Music>,
    stream: Option<Box<dyn Iterator<Item = f32> + Send>>,
    gain: f32,
}

impl MusicPlayer {
    /// The next samples, going straight on from the end to the start.
    fn read(&mut self) -> Vec<f32> {
        let mut batch = Vec::with_capacity(MUSIC_BATCH);
        for _ in (0..2).filter(|_| self.gain > 0.0) {
            let rewound =
                || Some(Box::new(UniformSourceIterator::new(self.music.as_ref()?.play_once()?, CHANNELS, RATE)) as _);
            let Some(mut stream) = self.stream.take().or_else(rewound) else { break };
            batch.extend(stream.by_ref().take(MUSIC_BATCH - batch.len()).map(|sample| sample * self.gain));
            if batch.len() == MUSIC_BATCH {
                self.stream = Some(stream);
                break;
            }
        }
        batch.resize(MUSIC_BATCH, 0.0);
        batch
    }
}

struct Playhead {
    player: Arc<Mutex<MusicPlayer>>,
    batch: std::vec::IntoIter<f32>,
}

impl Iterator for Playhead {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        self.batch.next().or_else(|| {
            self.batch = self.player.lock().ok()?.read().into_iter();
            self.batch.next()
        })
    }
}

impl Source for Playhead {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        CHANNELS
    }

    fn sample_rate(&self) -> SampleRate {
        RATE
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::skin::{Skin, SkinSource};

    #[test]
    fn the_music_goes_round_with_no_gap_and_no_click() {
        let music = Skin::load(&SkinSource::default()).unwrap().music;
        let length = music.as_ref().unwrap().play_once().unwrap().count();
        assert_eq!(length, 2 * 3_386_880, "32 whole bars");
        let mut player = MusicPlayer { music, stream: None, gain: 1.0 };
        let samples: Vec<f32> = std::iter::repeat_with(|| player.read()).flatten().take(length + 4096).collect();

        assert_eq!(samples[length..], samples[..4096]);
        let step = |at: usize| (samples[at] - samples[at - 2]).abs();
        let largest_nearby = (length - 2000..length - 2).map(step).fold(0.0, f32::max);
        assert!(step(length) <= 2.0 * largest_nearby, "{} against {largest_nearby}", step(length));
    }
}
