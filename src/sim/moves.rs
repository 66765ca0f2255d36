//! What a player can do, and its text form: `12.5 swap -30:red`.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::sim::geometry::Angle;
use crate::sim::level::OrbColor;
use crate::sim::text::excerpt;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Move {
    Swap,
    Fire(Angle),
    /// Fires a colour of one's own choosing, which only `simulate` can.
    Force(Angle, OrbColor),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Moves(pub Vec<Move>);

impl Moves {
    pub fn shots(&self) -> usize {
        self.0.iter().filter(|&&step| step != Move::Swap).count()
    }

    /// Each shot with the swaps that led up to it.
    pub fn turns(&self) -> impl Iterator<Item = &[Move]> {
        self.0.split_inclusive(|&step| step != Move::Swap)
    }

    /// Whether a player could have made every move.
    pub fn are_fair(&self) -> bool {
        !self.0.iter().any(|step| matches!(step, Move::Force(..)))
    }
}

#[derive(Debug, thiserror::Error)]
#[error("cannot play `{word}`: {cause}")]
pub struct BadMove {
    word: String,
    cause: String,
}

impl FromStr for Move {
    type Err = BadMove;

    fn from_str(word: &str) -> Result<Self, BadMove> {
        let bad = |cause: &dyn fmt::Display| BadMove { word: excerpt(word, 24), cause: cause.to_string() };
        if word.eq_ignore_ascii_case("swap") {
            return Ok(Self::Swap);
        }
        let (degrees, color) = word.split_once(':').map_or((word, None), |(degrees, color)| (degrees, Some(color)));
        let degrees: f64 = degrees.parse().map_err(|_| bad(&"a move is like 12.5, -30:red or swap"))?;
        let angle = Angle::try_from(degrees).map_err(|error| bad(&error))?;
        color.map_or(Ok(Self::Fire(angle)), |color| Ok(Self::Force(angle, color.parse().map_err(|error| bad(&error))?)))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Swap => write!(f, "swap"),
            Self::Fire(angle) => write!(f, "{angle}"),
            Self::Force(angle, color) => write!(f, "{angle}:{}", color.name()),
        }
    }
}

impl FromStr for Moves {
    type Err = BadMove;

    fn from_str(text: &str) -> Result<Self, BadMove> {
        text.split_whitespace().map(str::parse).collect::<Result<_, _>>().map(Self)
    }
}

impl fmt::Display for Moves {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0.iter().map(Move::to_string).collect::<Vec<_>>().join(" "))
    }
}

impl TryFrom<String> for Moves {
    type Error = BadMove;

    fn try_from(text: String) -> Result<Self, BadMove> {
        text.parse()
    }
}

impl From<Moves> for String {
    fn from(moves: Moves) -> Self {
        moves.to_string()
    }
}
