//! The system's default sound device, with the game's mix on it.

use std::sync::{Arc, Mutex, Once};
use std::time::Duration;

use rodio::cpal::traits::{DeviceTrait, HostTrait};
use rodio::cpal::{self, BufferSize, DeviceId, StreamError};
use rodio::mixer::{self, Mixer};
use rodio::source::{LimitSettings, Zero};
use rodio::{DeviceSinkBuilder, MixerDeviceSink, Source};

use super::music_player::{CHANNELS, MusicPlayer, Playhead, RATE};
use super::sound_output::Driver;

#[derive(Clone, Copy)]
pub enum Fault {
    /// It ran out of samples, which is heard as a gap.
    Dropout,
    Failed,
}

pub struct SystemDriver {
    pub player: Arc<Mutex<MusicPlayer>>,
    pub report: Arc<dyn Fn(Fault) + Send + Sync>,
}

pub struct Device {
    pub mixer: Mixer,
    id: Option<DeviceId>,
    _sink: MixerDeviceSink,
}

impl Driver for SystemDriver {
    type Device = Device;

    // On Linux the sound server moves a stream to a new default by itself.
    const STAYS_ON_ITS_DEVICE: bool = !cfg!(target_os = "linux");

    fn open(&self, period: Duration) -> Option<Device> {
        let device = cpal::default_host().default_output_device()?;
        let frames = (period.as_secs_f64() * f64::from(device.default_output_config().ok()?.sample_rate())) as u32;
        let (id, report, told) = (device.id().ok(), self.report.clone(), Arc::new(Once::new()));
        let builder = DeviceSinkBuilder::from_device(device).ok()?.with_buffer_size(BufferSize::Fixed(frames.max(1)));
        let builder = builder.with_error_callback(move |error| match error {
            StreamError::BufferUnderrun => report(Fault::Dropout),
            // A stream that has failed says so over and over, as fast as it can, until it is dropped.
            _ => told.call_once(|| report(Fault::Failed)),
        });
        let mut sink = builder.open_sink_or_fallback().ok()?;
        sink.log_on_drop(false);
        let (mixer, mix) = mixer::mixer(CHANNELS, RATE);
        mixer.add(Zero::new(CHANNELS, RATE));
        mixer.add(Playhead::new(self.player.clone()).fade_in(Duration::from_millis(150)));
        sink.mixer()
            .add(mix.limit(LimitSettings::default().with_threshold(-3.0).with_attack(Duration::from_micros(50))));
        Some(Device { mixer, id, _sink: sink })
    }

    fn is_default(&self, device: &Device) -> bool {
        cpal::default_host().default_output_device().and_then(|default| default.id().ok()) == device.id
    }
}
