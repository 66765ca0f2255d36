//! So many more shots are left, or fewer. Where there is no limit, nothing happens.

use crate::sim::charms::arguments::Whole;
use crate::sim::charms::{Moment, Scene};
use crate::text::{Phrase, say};

pub const MOMENTS: &[Moment] = Moment::ALL;

/// As many as a queue holds.
const MOST_LEFT: u32 = 999;

pub fn act(scene: &mut Scene, count: Whole<-99, 99>) {
    if let Some(left) = scene.shots_left {
        let now = left.saturating_add_signed(count.get()).min(left.max(MOST_LEFT));
        scene.shots_left = Some(now);
        scene.changes.shots += (i64::from(now) - i64::from(left)) as i32;
    }
}

pub fn text(count: Whole<-99, 99>) -> Phrase {
    match count.get() {
        0.. => say!("charm-shots-given", count = count.count()),
        _ => say!("charm-shots-taken", count = count.count()),
    }
}
