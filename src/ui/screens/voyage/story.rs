//! What the keeper says as each world of the Voyage opens, and as it ends.

use crate::text::{Phrase, say};

pub struct Story {
    pub opening: Phrase,
    pub ending: Phrase,
}

pub fn story_of(world: usize) -> Story {
    let (opening, ending) = match world {
        0 => (say!("story-1-opens"), say!("story-1-ends")),
        1 => (say!("story-2-opens"), say!("story-2-ends")),
        2 => (say!("story-3-opens"), say!("story-3-ends")),
        3 => (say!("story-4-opens"), say!("story-4-ends")),
        4 => (say!("story-5-opens"), say!("story-5-ends")),
        5 => (say!("story-6-opens"), say!("story-6-ends")),
        _ => (say!("story-7-opens"), say!("story-7-ends")),
    };
    Story { opening, ending }
}
