//! The shot was fired as this colour, whatever it has become.

use crate::sim::charms::arguments::ColorName;
use crate::sim::charms::{Moment, ShotRecord};
use crate::text::{Phrase, say};

pub const MOMENTS: &[Moment] = Moment::ALL;

pub fn holds(shot: &ShotRecord, color: ColorName) -> bool {
    shot.fired.color() == Some(color.0)
}

pub fn text(color: ColorName) -> Phrase {
    say!("charm-if-color", color = color.0.word())
}
