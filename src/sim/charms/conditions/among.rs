//! Where it stopped, the shot touches at least so many different colours.

use crate::sim::charms::arguments::Count;
use crate::sim::charms::{Moment, ShotRecord};
use crate::text::{Phrase, say};

pub const MOMENTS: &[Moment] = Moment::ALL;

pub fn holds(shot: &ShotRecord, count: Count) -> bool {
    shot.colors_touched >= count.count()
}

pub fn text(count: Count) -> Phrase {
    say!("charm-if-among", count = count.get())
}
