//! What an orb is: a plain one of a colour, or one of the pieces.

use std::fmt;
use std::str::FromStr;

use serde::de::{self, DeserializeSeed, EnumAccess, VariantAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::OrbColor;
use crate::sim::text::{Phrase, excerpt, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Piece {
    Plain(OrbColor),
    Star(OrbColor),
    Stone,
    Prism,
    Nova,
    Pin,
    Wheel,
    WheelLeft,
    Pivot,
}

impl Piece {
    pub const COLORLESS: [Self; 7] =
        [Self::Stone, Self::Prism, Self::Nova, Self::Pin, Self::Wheel, Self::WheelLeft, Self::Pivot];

    /// In the order of their numbers.
    pub fn all() -> impl Iterator<Item = Self> {
        let colored = [Self::Plain, Self::Star].into_iter().flat_map(|kind| OrbColor::ALL.map(kind));
        colored.chain(Self::COLORLESS)
    }

    /// Checksums hold this, so a new piece takes a new one. A plain orb has its colour's.
    pub fn number(self) -> usize {
        match self {
            Self::Plain(color) => color.number(),
            Self::Star(color) => 8 + color.number(),
            Self::Stone => 16,
            Self::Prism => 17,
            Self::Nova => 18,
            Self::Pin => 19,
            Self::Wheel => 20,
            Self::WheelLeft => 21,
            Self::Pivot => 22,
        }
    }

    pub fn color(self) -> Option<OrbColor> {
        if let Self::Plain(color) | Self::Star(color) = self { Some(color) } else { None }
    }

    pub fn is_plain(self) -> bool {
        matches!(self, Self::Plain(_))
    }

    pub fn is_star(self) -> bool {
        matches!(self, Self::Star(_))
    }

    /// It holds orbs, as the ceiling does.
    pub fn is_anchor(self) -> bool {
        self == Self::Pin || self.turns()
    }

    pub fn turns(self) -> bool {
        matches!(self, Self::Wheel | Self::WheelLeft | Self::Pivot)
    }

    /// As it is in a level that is flipped from left to right.
    pub fn flipped(self) -> Self {
        match self {
            Self::Wheel => Self::WheelLeft,
            Self::WheelLeft => Self::Wheel,
            other => other,
        }
    }

    /// Its word, without its colour.
    pub fn kind(self) -> &'static str {
        match self {
            Self::Plain(_) => "plain",
            Self::Star(_) => "star",
            Self::Stone => "stone",
            Self::Prism => "prism",
            Self::Nova => "nova",
            Self::Pin => "pin",
            Self::Wheel => "wheel",
            Self::WheelLeft => "wheel-left",
            Self::Pivot => "pivot",
        }
    }

    /// Its name in the window. A plain orb's is its colour.
    pub fn word(self) -> Phrase {
        match self {
            Self::Plain(color) => color.word(),
            Self::Star(_) => say!("piece-star"),
            Self::Stone => say!("piece-stone"),
            Self::Prism => say!("piece-prism"),
            Self::Nova => say!("piece-nova"),
            Self::Pin => say!("piece-pin"),
            Self::Wheel | Self::WheelLeft => say!("piece-wheel"),
            Self::Pivot => say!("piece-pivot"),
        }
    }

    /// What stands for it in a row. A star has a `*` after this.
    pub fn letter(self) -> char {
        match self {
            Self::Plain(color) | Self::Star(color) => color.letter(),
            Self::Stone => 'X',
            Self::Prism => '?',
            Self::Nova => 'N',
            Self::Pin => '+',
            Self::Wheel => '@',
            Self::WheelLeft => '&',
            Self::Pivot => 'V',
        }
    }

    pub fn from_letter(letter: char) -> Option<Self> {
        let colorless = || Self::COLORLESS.into_iter().find(|piece| piece.letter() == letter.to_ascii_uppercase());
        OrbColor::from_letter(letter).map(Self::Plain).or_else(colorless)
    }
}

/// Its words in a level file.
impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Plain(color) => f.write_str(color.name()),
            Self::Star(color) => write!(f, "{} star", color.name()),
            other => f.write_str(other.kind()),
        }
    }
}

impl FromStr for Piece {
    type Err = Phrase;

    fn from_str(text: &str) -> Result<Self, Phrase> {
        let words = text.split(|letter: char| letter.is_whitespace() || "-_".contains(letter));
        let words = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-").to_ascii_lowercase();
        let found = match words.strip_suffix("-star") {
            Some(color) => color.parse().ok().map(Self::Star),
            None => Self::COLORLESS.into_iter().find(|piece| piece.kind() == words),
        };
        found
            .or_else(|| text.trim().parse().ok().map(Self::Plain))
            .ok_or_else(|| say!("read-unknown-piece", word = excerpt(text, 24)))
    }
}

/// By number. Saves, replays and drafts hold these bare words where their first versions hold a colour's.
#[rustfmt::skip]
const STORED: [&str; 23] = [
    "red", "yellow", "green", "blue", "teal", "purple", "white", "orange",
    "red_star", "yellow_star", "green_star", "blue_star", "teal_star", "purple_star", "white_star", "orange_star",
    "stone", "prism", "nova", "pin", "wheel", "wheel_left", "pivot",
];

impl Serialize for Piece {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_unit_variant("Piece", self.number() as u32, STORED[self.number()])
    }
}

impl<'de> Deserialize<'de> for Piece {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_enum("Piece", &STORED, StoredWord)
    }
}

struct StoredWord;

impl<'de> Visitor<'de> for StoredWord {
    type Value = Piece;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a colour or a piece")
    }

    fn visit_enum<A: EnumAccess<'de>>(self, stored: A) -> Result<Piece, A::Error> {
        let (piece, rest) = stored.variant_seed(self)?;
        rest.unit_variant().map(|()| piece)
    }

    fn visit_str<E: de::Error>(self, word: &str) -> Result<Piece, E> {
        Piece::all().find(|piece| STORED[piece.number()] == word).ok_or_else(|| E::unknown_variant(word, &STORED))
    }
}

impl<'de> DeserializeSeed<'de> for StoredWord {
    type Value = Piece;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Piece, D::Error> {
        deserializer.deserialize_identifier(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::text::{from_ron, to_ron};

    #[test]
    fn every_piece_is_read_back_from_its_words_and_from_its_stored_form() {
        for (number, piece) in Piece::all().enumerate() {
            assert_eq!(piece.number(), number);
            assert_eq!(format!(" {piece} ").to_uppercase().parse::<Piece>().unwrap(), piece);
            assert_eq!(STORED[number].parse::<Piece>().unwrap(), piece);
            assert_eq!(from_ron(to_ron(&piece, 0).as_bytes()), Ok(piece));
        }
        assert!(["star", "stone star", "-1", "wheel-right"].iter().all(|word| word.parse::<Piece>().is_err()));
    }
}
