//! A cluster has turned by at least so many degrees in this shot.

use crate::sim::charms::arguments::Count;
use crate::sim::charms::{Moment, ShotRecord};
use crate::text::{Phrase, say};

pub const MOMENTS: &[Moment] = Moment::AFTER_LANDING;

pub fn holds(shot: &ShotRecord, degrees: Count) -> bool {
    shot.turned >= degrees.count()
}

pub fn text(degrees: Count) -> Phrase {
    say!("charm-if-turned", degrees = degrees.get())
}
