//! A skin's sounds. A modder's effects are decoded at once, so that a damaged one is found on loading and not in play.

use std::io::Cursor;
use std::sync::{Arc, OnceLock};

use rodio::buffer::SamplesBuffer;
use rodio::{Decoder, Source};

use crate::text::{Phrase, say};

const LONGEST_EFFECT_SECONDS: usize = 10;

/// The highest sample rate that sound cards take.
const HIGHEST_RATE: u32 = 384_000;

type Stream = Decoder<Cursor<Arc<[u8]>>>;

pub(super) fn stream(bytes: Arc<[u8]>) -> Result<Stream, Phrase> {
    let damaged = || say!("skin-sound-damaged");
    super::container::check_whole(&bytes)?;
    let stream = Decoder::new(Cursor::new(bytes)).map_err(|_| damaged())?;
    if stream.sample_rate().get() > HIGHEST_RATE || stream.channels().get() > 8 { Err(damaged()) } else { Ok(stream) }
}

#[derive(Clone)]
pub struct Clip {
    encoded: Arc<[u8]>,
    decoded: Arc<OnceLock<Result<SamplesBuffer, Phrase>>>,
}

impl Clip {
    pub(super) fn decode(bytes: &[u8]) -> Result<Self, Phrase> {
        let clip = Self::trusted(bytes);
        clip.samples().map(|_| clip)
    }

    /// One of the game's own, which is decoded when it is first played and so does not hold up the start.
    pub(super) fn trusted(bytes: &[u8]) -> Self {
        Self { encoded: bytes.into(), decoded: Arc::default() }
    }

    pub fn samples(&self) -> Result<SamplesBuffer, Phrase> {
        self.decoded.get_or_init(|| effect(stream(self.encoded.clone())?)).clone()
    }
}

fn effect(stream: Stream) -> Result<SamplesBuffer, Phrase> {
    let (channels, rate) = (stream.channels(), stream.sample_rate());
    let most = LONGEST_EFFECT_SECONDS * usize::from(channels.get()) * rate.get() as usize;
    match stream.take(most + 1).collect::<Vec<f32>>() {
        samples if samples.is_empty() => Err(say!("skin-sound-empty")),
        samples if samples.len() > most => Err(say!("skin-sound-too-long")),
        samples => Ok(SamplesBuffer::new(channels, rate, samples)),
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
