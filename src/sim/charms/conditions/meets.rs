//! What the shot hit last.

use serde::{Deserialize, Deserializer, Serialize};

use crate::sim::charms::arguments::quoted_word;
use crate::sim::charms::{Met, Moment, ShotRecord};
use crate::sim::piece::Piece;
use crate::text::{Phrase, say};

pub const MOMENTS: &[Moment] = Moment::ALL;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(into = "&str")]
pub enum Thing {
    Ceiling,
    Floor,
    Stone,
    Anchor,
    Star,
    OwnColor,
    OtherColor,
}

/// In the order of the variants.
const WORDS: [(&str, Thing); 7] = [
    ("ceiling", Thing::Ceiling),
    ("floor", Thing::Floor),
    ("stone", Thing::Stone),
    ("anchor", Thing::Anchor),
    ("star", Thing::Star),
    ("own color", Thing::OwnColor),
    ("other color", Thing::OtherColor),
];

impl From<Thing> for &str {
    fn from(thing: Thing) -> Self {
        WORDS[thing as usize].0
    }
}

impl<'de> Deserialize<'de> for Thing {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        quoted_word(deserializer, &WORDS)
    }
}

pub fn holds(shot: &ShotRecord, thing: Thing) -> bool {
    let piece = if let Met::Orb { piece, .. } = shot.met { Some(piece) } else { None };
    let color = piece.and_then(Piece::color);
    match thing {
        Thing::Ceiling => shot.met == Met::Ceiling,
        Thing::Floor => shot.met == Met::Floor,
        Thing::Stone => piece == Some(Piece::Stone),
        Thing::Anchor => piece.is_some_and(Piece::is_anchor),
        Thing::Star => piece.is_some_and(Piece::is_star),
        Thing::OwnColor => color.is_some() && color == shot.fired.color(),
        Thing::OtherColor => color.is_some() && color != shot.fired.color(),
    }
}

pub fn text(thing: Thing) -> Phrase {
    match thing {
        Thing::Ceiling => say!("charm-if-meets-ceiling"),
        Thing::Floor => say!("charm-if-meets-floor"),
        Thing::Stone => say!("charm-if-meets-stone"),
        Thing::Anchor => say!("charm-if-meets-anchor"),
        Thing::Star => say!("charm-if-meets-star"),
        Thing::OwnColor => say!("charm-if-meets-own-color"),
        Thing::OtherColor => say!("charm-if-meets-other-color"),
    }
}
