//! Plays a piece of music round and round.

use std::num::NonZero;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use rodio::source::UniformSourceIterator;
use rodio::{ChannelCount, SampleRate, Source};

use crate::formats::skin::Music;

/// Of the whole mix.
pub const CHANNELS: ChannelCount = NonZero::new(2).unwrap();
pub const RATE: SampleRate = NonZero::new(44_100).unwrap();

/// The music's lock is taken once for this many samples.
const MUSIC_BATCH: usize = 1024;

/// The music and its place, which outlast the device.
#[derive(Default)]
pub struct MusicPlayer {
    music: Option<Music>,
    stream: Option<Box<dyn Iterator<Item = f32> + Send>>,
    pub gain: f32,
}

impl MusicPlayer {
    /// The same piece plays on.
    pub fn choose(&mut self, music: Option<Music>) {
        if self.music != music {
            (self.music, self.stream) = (music, None);
        }
    }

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

pub struct Playhead {
    player: Arc<Mutex<MusicPlayer>>,
    batch: std::vec::IntoIter<f32>,
}

impl Playhead {
    pub fn new(player: Arc<Mutex<MusicPlayer>>) -> Self {
        Self { player, batch: Vec::new().into_iter() }
    }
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
