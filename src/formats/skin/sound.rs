//! A skin's sounds. Effects are decoded at once, so that a damaged one is found on loading and not in play.

use std::io::Cursor;
use std::sync::Arc;

use rodio::buffer::SamplesBuffer;
use rodio::{Decoder, Source};

use crate::sim::text::{Phrase, say};

const LONGEST_EFFECT_SECONDS: usize = 10;

/// The highest sample rate that sound cards take.
const HIGHEST_RATE: u32 = 384_000;

type Stream = Decoder<Cursor<Arc<[u8]>>>;

fn stream(bytes: Arc<[u8]>) -> Result<Stream, Phrase> {
    let damaged = || say!("skin-sound-damaged");
    super::container::check_whole(&bytes)?;
    let stream = Decoder::new(Cursor::new(bytes)).map_err(|_| damaged())?;
    if stream.sample_rate().get() > HIGHEST_RATE || stream.channels().get() > 8 { Err(damaged()) } else { Ok(stream) }
}

#[derive(Clone)]
pub struct Clip(pub SamplesBuffer);

impl Clip {
    pub(super) fn decode(bytes: &[u8]) -> Result<Self, Phrase> {
        let stream = stream(bytes.into())?;
        let (channels, rate) = (stream.channels(), stream.sample_rate());
        let most = LONGEST_EFFECT_SECONDS * usize::from(channels.get()) * rate.get() as usize;
        match stream.take(most + 1).collect::<Vec<f32>>() {
            samples if samples.is_empty() => Err(say!("skin-sound-empty")),
            samples if samples.len() > most => Err(say!("skin-sound-too-long")),
            samples => Ok(Self(SamplesBuffer::new(channels, rate, samples))),
        }
    }
}

/// Kept encoded, and decoded as it plays.
#[derive(Clone, PartialEq)]
pub struct Music(Arc<[u8]>);

impl Music {
    pub fn open(bytes: &[u8]) -> Result<Self, Phrase> {
        let music = Self(bytes.into());
        stream(music.0.clone())?.next().ok_or_else(|| say!("skin-music-empty"))?;
        Ok(music)
    }

    pub fn play_once(&self) -> Option<Stream> {
        stream(self.0.clone()).ok()
    }
}
