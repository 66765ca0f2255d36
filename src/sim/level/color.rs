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

/// Colours by letter, name or number, as in "R G B", "RGB" or "red, green, blue".
pub fn parse_queue(text: &str) -> Result<Vec<OrbColor>, Phrase> {
    let mut queue = Vec::new();
    for word in text.split(|letter: char| letter == ',' || letter.is_whitespace()) {
        let by_letter = || word.chars().map(OrbColor::from_letter).collect::<Option<Vec<_>>>();
        let colors = word.parse().ok().map(|color| vec![color]).or_else(by_letter);
        let unknown = || say!("read-unknown-queue-color", word = excerpt(word, 24));
        queue.extend(colors.ok_or_else(unknown)?);
    }
    Ok(queue)
}

pub fn queue_text(queue: &[OrbColor]) -> String {
    queue.iter().map(|color| color.letter().to_string()).collect::<Vec<_>>().join(" ")
}
