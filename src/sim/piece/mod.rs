//! What an orb is: a plain one of a colour, or one of the pieces.

mod color;
mod matches;
mod support;

use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use bevy_math::DVec2;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub use color::OrbColor;
pub use matches::{chain_of, colors_to_match, is_match, matches_of};
pub use support::{bare_anchors, free_cluster, unheld};

use crate::text::{Phrase, bare_word, excerpt, say};

/// One row of the table of pieces.
struct Traits {
    /// In level files, on the command line, and in a skin's `sprites`.
    name: &'static str,
    /// In a level's rows.
    letter: char,
    /// What picks it in the editor.
    key: char,
    word: fn() -> Phrase,
    /// For How to play. A piece that only mirrors another has none.
    lesson: Option<fn() -> Phrase>,
}

/// Whether it holds orbs, as the ceiling does.
#[derive(PartialEq)]
enum Hold {
    Nothing,
    Still,
    Turning,
}

macro_rules! pieces {
    ($($piece:ident: $name:literal, $letter:literal, $key:literal, $hold:ident, $word:expr, $lesson:expr;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Piece {
            Plain(OrbColor),
            Star(OrbColor),
            $($piece),*
        }

        impl Piece {
            pub const COLORLESS: [Self; TABLE.len()] = [$(Self::$piece),*];

            #[inline]
            fn hold(self) -> Hold {
                match self {
                    Self::Plain(_) | Self::Star(_) => Hold::Nothing,
                    $(Self::$piece => Hold::$hold),*
                }
            }
        }

        const TABLE: &[Traits] = &[
            $(Traits { name: $name, letter: $letter, key: $key, word: || $word, lesson: $lesson }),*
        ];
    };
}

// The pieces that have no colour, with the columns of `Traits` and their `Hold`. Checksums hold a piece's place here,
// so a new one goes last.
pieces! {
    Stone:     "stone",      'X', 'X', Nothing, say!("piece-stone"), Some(|| say!("lesson-stone"));
    Prism:     "prism",      '?', 'R', Nothing, say!("piece-prism"), Some(|| say!("lesson-prism"));
    Nova:      "nova",       'N', 'N', Nothing, say!("piece-nova"),  Some(|| say!("lesson-nova"));
    Pin:       "pin",        '+', 'I', Still,   say!("piece-pin"),   Some(|| say!("lesson-pin"));
    Wheel:     "wheel",      '@', 'W', Turning, say!("piece-wheel"), Some(|| say!("lesson-wheel"));
    WheelLeft: "wheel-left", '&', 'Q', Turning, say!("piece-wheel"), None;
    Pivot:     "pivot",      'V', 'O', Turning, say!("piece-pivot"), Some(|| say!("lesson-pivot"));
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlacedOrb {
    pub at: DVec2,
    #[serde(rename = "color")]
    pub piece: Piece,
}

impl PlacedOrb {
    pub fn plain(at: DVec2, color: OrbColor) -> Self {
        Self { at, piece: Piece::Plain(color) }
    }
}

/// Plain orbs and stars come first.
const FIRST_COLORLESS: usize = 2 * OrbColor::ALL.len();

impl Piece {
    /// In the order of their numbers.
    pub fn all() -> impl Iterator<Item = Self> {
        let colored = [Self::Plain, Self::Star].into_iter().flat_map(|kind| OrbColor::ALL.map(kind));
        colored.chain(Self::COLORLESS)
    }

    /// Checksums hold this. A plain orb has its colour's.
    pub fn number(self) -> usize {
        match self {
            Self::Plain(color) => color.number(),
            Self::Star(color) => OrbColor::ALL.len() + color.number(),
            _ => FIRST_COLORLESS + Self::COLORLESS.iter().take_while(|&&other| other != self).count(),
        }
    }

    /// `None` for a plain orb or a star.
    fn traits(self) -> Option<&'static Traits> {
        TABLE.get(self.number().checked_sub(FIRST_COLORLESS)?)
    }

    pub fn color(self) -> Option<OrbColor> {
        if let Self::Plain(color) | Self::Star(color) = self { Some(color) } else { None }
    }

    pub fn is_plain(self) -> bool {
        matches!(self, Self::Plain(_))
    }

    /// What has no colour stays as it is.
    pub fn recolored(self, change: impl FnOnce(OrbColor) -> OrbColor) -> Self {
        match self {
            Self::Plain(color) => Self::Plain(change(color)),
            Self::Star(color) => Self::Star(change(color)),
            other => other,
        }
    }

    pub fn is_star(self) -> bool {
        matches!(self, Self::Star(_))
    }

    /// It holds orbs, as the ceiling does.
    pub fn is_anchor(self) -> bool {
        self.hold() != Hold::Nothing
    }

    pub fn can_be_fired(self) -> bool {
        !self.is_star() && !self.is_anchor()
    }

    pub fn turns(self) -> bool {
        self.hold() == Hold::Turning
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
        self.traits().map_or(if self.is_star() { "star" } else { "plain" }, |traits| traits.name)
    }

    /// Its name in the window. A plain orb's is its colour.
    pub fn word(self) -> Phrase {
        match self {
            Self::Plain(color) => color.word(),
            _ => self.traits().map_or_else(|| say!("piece-star"), |traits| (traits.word)()),
        }
    }

    /// What it does, in a sentence or two.
    pub fn lesson(self) -> Option<Phrase> {
        if self.is_star() { Some(say!("lesson-star")) } else { self.traits()?.lesson.map(|lesson| lesson()) }
    }

    /// What stands for it in a row. A star has a `*` after this.
    pub fn letter(self) -> char {
        self.color().map(OrbColor::letter).or(self.traits().map(|traits| traits.letter)).unwrap_or_default()
    }

    /// What picks it in the editor.
    pub fn key(self) -> char {
        match self {
            Self::Plain(color) => char::from(b'1' + color.number() as u8),
            _ => self.traits().map_or('S', |traits| traits.key),
        }
    }

    /// Its bare word in a save, a replay or a draft, such as `red_star`.
    pub fn stored_word(self) -> &'static str {
        STORED[self.number()]
    }

    pub fn from_letter(letter: char) -> Option<Self> {
        let colorless = || Self::COLORLESS.into_iter().find(|piece| piece.letter() == letter.to_ascii_uppercase());
        OrbColor::from_letter(letter).map(Self::Plain).or_else(colorless)
    }
}

impl From<OrbColor> for Piece {
    fn from(color: OrbColor) -> Self {
        Self::Plain(color)
    }
}

/// Each colour that occurs, once, in number order.
pub fn colors_among(pieces: impl IntoIterator<Item = Piece>) -> Vec<OrbColor> {
    let bit = |color: OrbColor| 1_u8 << color.number();
    let present = pieces.into_iter().fold(0, |present, piece| present | piece.color().map_or(0, bit));
    let mut colors = Vec::with_capacity(OrbColor::ALL.len());
    colors.extend(OrbColor::ALL.into_iter().filter(|&color| present & bit(color) != 0));
    colors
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

/// By number.
static STORED: LazyLock<Vec<&str>> =
    LazyLock::new(|| Piece::all().map(|piece| &*piece.to_string().replace([' ', '-'], "_").leak()).collect());

impl Serialize for Piece {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_unit_variant("Piece", self.number() as u32, self.stored_word())
    }
}

impl<'de> Deserialize<'de> for Piece {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        bare_word(deserializer, "Piece", &STORED, Self::all())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::{from_ron, to_ron};

    #[test]
    fn every_piece_is_read_back_from_its_words_and_from_its_stored_form() {
        for (number, piece) in Piece::all().enumerate() {
            assert_eq!(piece.number(), number);
            assert_eq!(format!(" {piece} ").to_uppercase().parse::<Piece>().unwrap(), piece);
            assert_eq!(STORED[number].parse::<Piece>().unwrap(), piece);
            assert_eq!(from_ron(to_ron(&piece, 0).as_bytes()), Ok(piece));
        }
        let palette = || Piece::all().filter(|piece| !piece.is_star());
        for mark in [Piece::letter, Piece::key] {
            assert_eq!(palette().map(mark).collect::<std::collections::BTreeSet<_>>().len(), palette().count());
        }
        assert!(["star", "stone star", "-1", "wheel-right"].iter().all(|word| word.parse::<Piece>().is_err()));
    }
}
