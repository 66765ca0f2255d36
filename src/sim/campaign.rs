//! The built-in levels: five worlds of twenty, embedded from `levels/`.

use std::sync::LazyLock;

use crate::sim::level::{Level, Pack};

pub const LEVELS_PER_WORLD: usize = 20;
pub const LEVEL_COUNT: usize = LEVELS_PER_WORLD * FILES.len();

const FILES: [&[u8]; 5] = [
    include_bytes!("../../levels/1-moonrise.ron"),
    include_bytes!("../../levels/2-constellations.ron"),
    include_bytes!("../../levels/3-aurora.ron"),
    include_bytes!("../../levels/4-chandeliers.ron"),
    include_bytes!("../../levels/5-spiral-arm.ron"),
];

pub fn worlds() -> &'static [Pack; 5] {
    static WORLDS: LazyLock<[Pack; 5]> =
        LazyLock::new(|| FILES.map(|text| Pack::parse(text, "").expect("a test reads every built-in level")));
    &WORLDS
}

/// The world of a level, and the level's index within it.
pub fn locate(index: usize) -> (usize, usize) {
    (index / LEVELS_PER_WORLD, index % LEVELS_PER_WORLD)
}

pub fn level(index: usize) -> &'static Level {
    let (world, level) = locate(index);
    &worlds()[world].levels[level]
}
