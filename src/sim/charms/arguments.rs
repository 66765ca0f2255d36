//! What goes between a word's brackets. Each is checked as it is read, so a mistake has its line.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::sim::piece::{OrbColor, Piece};
use crate::text::{Phrase, refuse, say, slug, unknown_word};

/// A whole number within these limits.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(transparent)]
pub struct Whole<const LEAST: i32, const MOST: i32>(i32);

/// What a condition asks for.
pub type Count = Whole<0, 999>;
/// The orbs that an effect takes.
pub type Orbs = Whole<1, 32>;
pub type Degrees = Whole<1, 180>;

impl<const LEAST: i32, const MOST: i32> Whole<LEAST, MOST> {
    pub fn get(self) -> i32 {
        self.0
    }

    pub fn count(self) -> usize {
        self.0.unsigned_abs() as usize
    }
}

impl<'de, const LEAST: i32, const MOST: i32> Deserialize<'de> for Whole<LEAST, MOST> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match f64::deserialize(deserializer)? {
            number if number.fract() == 0.0 && (LEAST.into()..=MOST.into()).contains(&number) => {
                Ok(Self(number as i32))
            }
            _ => Err(refuse(say!("charm-fault-count", least = LEAST.to_string(), most = MOST.to_string()))),
        }
    }
}

/// From centre to centre, in orb radii.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(transparent)]
pub struct Reach(f64);

impl Reach {
    const MOST: f64 = 32.0;

    pub fn radii(self) -> f64 {
        self.0
    }

    /// As a player would judge it: in orbs, to the nearest half.
    pub fn in_orbs(self) -> f64 {
        self.0.round() / 2.0
    }
}

impl<'de> Deserialize<'de> for Reach {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match f64::deserialize(deserializer)? {
            radii if (0.0..=Self::MOST).contains(&radii) => Ok(Self(radii)),
            _ => Err(refuse(say!("charm-fault-reach", most = Self::MOST))),
        }
    }
}

/// One of a few words in quotes. `choices` are their spellings and their meanings.
pub fn quoted_word<'de, D: Deserializer<'de>, T: Copy>(deserializer: D, choices: &[(&str, T)]) -> Result<T, D::Error> {
    let typed = String::deserialize(deserializer)?;
    let meant = slug(&typed).replace("colour", "color");
    let found = choices.iter().find(|(word, _)| slug(word) == meant).map(|&(_, meaning)| meaning);
    found.ok_or_else(|| refuse(unknown_word(&typed, &choices.iter().map(|&(word, _)| word).collect::<Vec<_>>())))
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ColorName(pub OrbColor);

impl Serialize for ColorName {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.0.name())
    }
}

impl<'de> Deserialize<'de> for ColorName {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        quoted_word(deserializer, &OrbColor::ALL.map(|color| (color.name(), Self(color))))
    }
}

/// A piece that a charm can make.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(into = "&str")]
pub enum PieceName {
    Prism,
    Nova,
    Stone,
}

impl PieceName {
    pub fn piece(self) -> Piece {
        match self {
            Self::Prism => Piece::Prism,
            Self::Nova => Piece::Nova,
            Self::Stone => Piece::Stone,
        }
    }

    /// "a prism".
    pub fn text(self) -> Phrase {
        match self {
            Self::Prism => say!("charm-a-prism"),
            Self::Nova => say!("charm-a-nova"),
            Self::Stone => say!("charm-a-stone"),
        }
    }
}

impl From<PieceName> for &str {
    fn from(name: PieceName) -> Self {
        name.piece().kind()
    }
}

impl<'de> Deserialize<'de> for PieceName {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        quoted_word(deserializer, &[Self::Prism, Self::Nova, Self::Stone].map(|name| (name.into(), name)))
    }
}
