//! What a player can do, and its text form: `12.5 swap -30:red`, or with two cannons `L12.5 Rswap R-30`.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize};

use crate::sim::geometry::{Angle, Cannon};
use crate::sim::level::OrbColor;
use crate::sim::text::{Phrase, excerpt, refuse, say};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Move {
    Swap(Cannon),
    Fire(Cannon, Angle),
    /// Fires a colour of one's own choosing, which only `simulate` can.
    Force(Angle, OrbColor),
}

impl Move {
    pub fn cannon(self) -> Cannon {
        match self {
            Self::Swap(cannon) | Self::Fire(cannon, _) => cannon,
            Self::Force(..) => Cannon::Middle,
        }
    }

    pub fn is_shot(self) -> bool {
        !matches!(self, Self::Swap(_))
    }
}

fn letter(cannon: Cannon) -> &'static str {
    match cannon {
        Cannon::Middle => "",
        Cannon::Left => "L",
        Cannon::Right => "R",
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[serde(into = "String")]
pub struct Moves(pub Vec<Move>);

impl Moves {
    pub fn shots(&self) -> usize {
        self.0.iter().filter(|step| step.is_shot()).count()
    }

    /// Each shot with the swaps that led up to it.
    pub fn turns(&self) -> impl Iterator<Item = &[Move]> {
        self.0.split_inclusive(|step| step.is_shot())
    }

    /// Reads moves that may name their cannons, as `parse` does those of one player.
    pub fn of_any_cannon(text: &str) -> Result<Self, Phrase> {
        let read = |word: &str| {
            let named =
                Cannon::PAIR.into_iter().find_map(|it| Some((it, word.strip_prefix(letter(it))?.parse().ok()?)));
            match named {
                Some((cannon, Move::Swap(_))) => Ok(Move::Swap(cannon)),
                Some((cannon, Move::Fire(_, angle))) => Ok(Move::Fire(cannon, angle)),
                _ => word.parse(),
            }
        };
        text.split_whitespace().map(read).collect::<Result<_, _>>().map(Self)
    }

    /// Whether a player could have made every move.
    pub fn are_fair(&self) -> bool {
        !self.0.iter().any(|step| matches!(step, Move::Force(..)))
    }
}

impl FromStr for Move {
    type Err = Phrase;

    fn from_str(word: &str) -> Result<Self, Phrase> {
        let bad = |cause: Phrase| say!("move-unplayable", word = excerpt(word, 24), cause = cause);
        if word.eq_ignore_ascii_case("swap") {
            return Ok(Self::Swap(Cannon::Middle));
        }
        let (degrees, color) = word.split_once(':').map_or((word, None), |(degrees, color)| (degrees, Some(color)));
        let degrees: f64 = degrees.parse().map_err(|_| bad(say!("move-unreadable")))?;
        let angle = Angle::try_from(degrees).map_err(bad)?;
        color.map_or(Ok(Self::Fire(Cannon::Middle, angle)), |color| Ok(Self::Force(angle, color.parse().map_err(bad)?)))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Swap(cannon) => write!(f, "{}swap", letter(*cannon)),
            Self::Fire(cannon, angle) => write!(f, "{}{angle}", letter(*cannon)),
            Self::Force(angle, color) => write!(f, "{angle}:{}", color.name()),
        }
    }
}

impl FromStr for Moves {
    type Err = Phrase;

    fn from_str(text: &str) -> Result<Self, Phrase> {
        text.split_whitespace().map(str::parse).collect::<Result<_, _>>().map(Self)
    }
}

impl fmt::Display for Moves {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0.iter().map(Move::to_string).collect::<Vec<_>>().join(" "))
    }
}

impl<'de> Deserialize<'de> for Moves {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::of_any_cannon(&String::deserialize(deserializer)?).map_err(refuse)
    }
}

impl From<Moves> for String {
    fn from(moves: Moves) -> Self {
        moves.to_string()
    }
}
