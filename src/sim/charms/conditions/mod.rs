//! What a charm can ask of a shot. A new condition is a file here and a line below.

use super::ShotRecord;
use super::arguments::{ColorName, Count, Whole};
use super::words::words;

words! {
    pub enum Condition;
    fn holds(shot: &ShotRecord) -> bool;

    bounces: Bounces(count: Count),
    straight: Straight,
    off_mirror: OffMirror,
    color: Color(color: ColorName),
    meets: Meets(thing: meets::Thing),
    touches: Touches(count: Count),
    among: Among(count: Count),
    at_wall: AtWall,
    popped: Popped(count: Count),
    dropped: Dropped(count: Count),
    missed: Missed,
    turned: Turned(degrees: Count),
    rode: Rode,
    every: Every(shots: Whole<1, 9>),
}
