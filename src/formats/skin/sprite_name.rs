//! The names that a skin's orbs and pieces go by.

use std::sync::LazyLock;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::sim::piece::{OrbColor, Piece};
use crate::text::bare_word;

/// A key of `sprites` in `skin.ron`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum SpriteName {
    Orb(OrbColor),
    /// It is laid over an orb of any colour.
    Star,
    /// One that has no colour.
    Piece(Piece),
}

impl SpriteName {
    /// The columns of a sheet of pieces. The format is fixed, so any other piece is given under `sprites`.
    pub const SHEET_OF_PIECES: [Self; 8] = [
        Self::Star,
        Self::Piece(Piece::Stone),
        Self::Piece(Piece::Prism),
        Self::Piece(Piece::Nova),
        Self::Piece(Piece::Pin),
        Self::Piece(Piece::Wheel),
        Self::Piece(Piece::WheelLeft),
        Self::Piece(Piece::Pivot),
    ];

    pub fn pieces() -> impl Iterator<Item = Self> {
        [Self::Star].into_iter().chain(Piece::COLORLESS.map(Self::Piece))
    }

    pub fn all() -> impl Iterator<Item = Self> {
        OrbColor::ALL.map(Self::Orb).into_iter().chain(Self::pieces())
    }

    pub fn is_orb(self) -> bool {
        matches!(self, Self::Orb(_))
    }

    pub fn word(self) -> &'static str {
        match self {
            Self::Orb(color) => color.name(),
            Self::Star => "star",
            Self::Piece(piece) => piece.stored_word(),
        }
    }
}

impl Serialize for SpriteName {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let place = Self::all().take_while(|other| other != self).count();
        serializer.serialize_unit_variant("SpriteName", place as u32, self.word())
    }
}

impl<'de> Deserialize<'de> for SpriteName {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        static WORDS: LazyLock<Vec<&str>> = LazyLock::new(|| SpriteName::all().map(SpriteName::word).collect());
        bare_word(deserializer, "SpriteName", &WORDS, Self::all())
    }
}
