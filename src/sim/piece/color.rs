//! The eight colours, by number, name and letter.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::text::{Phrase, excerpt, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum OrbColor {
    Red,
    Yellow,
    Green,
    Blue,
    Teal,
    Purple,
    White,
    Orange,
}

impl OrbColor {
    /// In number order.
    pub const ALL: [Self; 8] =
        [Self::Red, Self::Yellow, Self::Green, Self::Blue, Self::Teal, Self::Purple, Self::White, Self::Orange];

    pub fn number(self) -> usize {
        self as usize
    }

    pub fn name(self) -> &'static str {
        ["red", "yellow", "green", "blue", "teal", "purple", "white", "orange"][self.number()]
    }

    /// Its name in the window.
    pub fn word(self) -> Phrase {
        match self {
            Self::Red => say!("color-red"),
            Self::Yellow => say!("color-yellow"),
            Self::Green => say!("color-green"),
            Self::Blue => say!("color-blue"),
            Self::Teal => say!("color-teal"),
            Self::Purple => say!("color-purple"),
            Self::White => say!("color-white"),
            Self::Orange => say!("color-orange"),
        }
    }

    pub fn letter(self) -> char {
        char::from(self.name().as_bytes()[0].to_ascii_uppercase())
    }

    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|color| color.letter() == letter.to_ascii_uppercase())
    }
}

impl FromStr for OrbColor {
    type Err = Phrase;

    fn from_str(word: &str) -> Result<Self, Phrase> {
        let number = word.parse::<f64>().ok();
        Self::ALL
            .into_iter()
            .find(|color| number == Some(color.number() as f64) || word.eq_ignore_ascii_case(color.name()))
            .ok_or_else(|| say!("read-unknown-color", word = excerpt(word, 24)))
    }
}
