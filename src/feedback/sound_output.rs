//! Keeps sound going out: when to open a device, when to look for another, and how far ahead to mix.

use std::time::{Duration, Instant};

use bevy::log::info;

use super::sound_device::Fault;

/// A device holds two periods, so a sound is that late. A machine that cannot keep up gets longer ones.
const SHORTEST_PERIOD: Duration = Duration::from_millis(15);
const LONGEST_PERIOD: Duration = Duration::from_millis(60);

/// So many dropouts, each this soon after the last, are no accident.
const DROPOUTS_TO_GIVE_WAY: u32 = 3;
const DROPOUTS_APART: Duration = Duration::from_secs(10);

/// A missing device is looked for less and less often, so that a machine that has none can sleep.
const FIRST_RETRY: Duration = Duration::from_millis(500);
const LONGEST_RETRY: Duration = Duration::from_secs(16);

/// Between two looks at which device is the default.
const DEFAULT_POLL: Duration = Duration::from_secs(2);

pub trait Driver {
    type Device;

    /// A stream does not follow the system to a new default, such as a headset.
    const STAYS_ON_ITS_DEVICE: bool;

    fn open(&self, period: Duration) -> Option<Self::Device>;
    fn is_default(&self, device: &Self::Device) -> bool;
}

pub struct Output<D: Driver> {
    driver: D,
    device: Option<D::Device>,
    period: Duration,
    /// The last look, and how long after it the next one is due. There is none while nothing could be heard.
    looked: Option<(Instant, Duration)>,
    /// The last, and how many have come in a row.
    dropouts: Option<(Instant, u32)>,
}

impl<D: Driver> Output<D> {
    pub fn new(driver: D) -> Self {
        Self { driver, device: None, period: SHORTEST_PERIOD, looked: None, dropouts: None }
    }

    pub fn set_audible(&mut self, is_audible: bool, now: Instant) {
        match is_audible {
            true => self.looked = self.looked.or(Some((now, Duration::ZERO))),
            false => (self.device, self.looked) = (None, None),
        }
    }

    pub fn suffer(&mut self, fault: Fault, now: Instant) {
        let pause = match fault {
            Fault::Failed => FIRST_RETRY,
            Fault::Dropout => {
                let before =
                    self.dropouts.filter(|&(last, _)| now < last + DROPOUTS_APART).map_or(0, |(_, count)| count);
                self.dropouts = Some((now, before + 1));
                info!("the sound has dropped out, with periods of {:?}", self.period);
                if before + 1 < DROPOUTS_TO_GIVE_WAY || self.period >= LONGEST_PERIOD {
                    return;
                }
                (self.period, self.dropouts) = (2 * self.period, None);
                Duration::ZERO
            }
        };
        (self.device, self.looked) = (None, self.looked.map(|_| (now, pause)));
    }

    pub fn next_look(&self) -> Option<Instant> {
        self.looked.filter(|_| self.device.is_none() || D::STAYS_ON_ITS_DEVICE).map(|(last, pause)| last + pause)
    }

    pub fn look_if_due(&mut self, now: Instant) {
        if self.next_look().is_some_and(|due| due <= now) {
            self.look(now);
        }
    }

    /// Someone is playing, so a missing device is looked for early.
    pub fn for_a_sound(&mut self, now: Instant) -> Option<&D::Device> {
        if self.device.is_none() && self.looked.is_some_and(|(last, _)| last + FIRST_RETRY <= now) {
            self.look(now);
        }
        self.device.as_ref()
    }

    fn look(&mut self, now: Instant) {
        self.device.take_if(|device| !self.driver.is_default(device));
        self.device = self.device.take().or_else(|| self.driver.open(self.period));
        let longer = self.looked.map_or(FIRST_RETRY, |(_, pause)| (2 * pause).clamp(FIRST_RETRY, LONGEST_RETRY));
        self.looked = Some((now, if self.device.is_some() { DEFAULT_POLL } else { longer }));
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    #[derive(Default)]
    struct Machine {
        default: Cell<Option<&'static str>>,
        tries: Cell<u32>,
    }

    impl Driver for Machine {
        type Device = (&'static str, Duration);

        const STAYS_ON_ITS_DEVICE: bool = true;

        fn open(&self, period: Duration) -> Option<Self::Device> {
            self.tries.set(self.tries.get() + 1);
            Some((self.default.get()?, period))
        }

        fn is_default(&self, device: &Self::Device) -> bool {
            self.default.get() == Some(device.0)
        }
    }

    fn audible(default: Option<&'static str>) -> (Output<Machine>, Instant) {
        let (mut output, start) =
            (Output::new(Machine { default: default.into(), ..Machine::default() }), Instant::now());
        output.set_audible(true, start);
        output.look_if_due(start);
        (output, start)
    }

    fn wait(output: &mut Output<Machine>, until: Instant) {
        while let Some(due) = output.next_look().filter(|&due| due <= until) {
            output.look_if_due(due);
        }
    }

    #[test]
    fn a_sound_server_that_starts_late_is_found_and_a_machine_without_one_is_seldom_asked() {
        let (mut output, start) = audible(None);
        let later = start + Duration::from_secs(600);
        wait(&mut output, later);
        assert!((30..50).contains(&output.driver.tries.get()), "{}", output.driver.tries.get());
        output.driver.default.set(Some("server"));
        wait(&mut output, later + LONGEST_RETRY);
        assert_eq!(output.device, Some(("server", SHORTEST_PERIOD)));
        output.set_audible(false, later + LONGEST_RETRY);
        assert_eq!((output.device, output.next_look()), (None, None));
    }

    #[test]
    fn a_sound_to_play_does_not_wait_for_the_next_look() {
        let (mut output, start) = audible(None);
        wait(&mut output, start + Duration::from_secs(40));
        output.driver.default.set(Some("server"));
        assert!(output.for_a_sound(start + Duration::from_secs(41)).is_some());
    }

    #[test]
    fn a_headset_that_is_plugged_in_takes_the_sound() {
        let (mut output, start) = audible(Some("speakers"));
        wait(&mut output, start + 5 * DEFAULT_POLL);
        assert_eq!(output.driver.tries.get(), 1);
        output.driver.default.set(Some("headset"));
        wait(&mut output, start + 6 * DEFAULT_POLL);
        assert_eq!(output.device, Some(("headset", SHORTEST_PERIOD)));
    }

    #[test]
    fn only_dropouts_in_a_row_lengthen_the_period_and_only_so_far() {
        let (mut output, start) = audible(Some("speakers"));
        let mut period_after = |seconds: &[u64]| {
            for now in seconds.iter().map(|&second| start + Duration::from_secs(second)) {
                output.suffer(Fault::Dropout, now);
                output.look_if_due(now);
            }
            output.device.unwrap().1
        };
        assert_eq!(period_after(&[0, 60, 120, 180]), SHORTEST_PERIOD);
        assert_eq!(period_after(&[181, 182]), 2 * SHORTEST_PERIOD);
        assert_eq!(period_after(&Vec::from_iter(183..220)), LONGEST_PERIOD);
    }
}
