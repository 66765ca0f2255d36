//! What a player can do, and its text form: `12.5 swap -30:red`, or with two cannons `L12.5 Rswap R-30`.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize};

use crate::sim::command::Command;
use crate::sim::geometry::{Angle, Cannon};
use crate::sim::level::parse_queue;
use crate::sim::piece::Piece;
use crate::text::{Phrase, excerpt, refuse, say};

/// A command that a cannon has obeyed, or is to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Move {
    pub cannon: Cannon,
    pub command: Command,
    /// Of a command that depends on it.
    pub aim: Option<Angle>,
    /// A colour or a piece of one's own choosing to fire, which only `simulate` allows.
    pub forced: Option<Piece>,
}

impl Move {
    pub fn new(cannon: Cannon, command: Command, aim: Angle) -> Self {
        Self { cannon, command, aim: command.word().is_none().then_some(aim), forced: None }
    }

    pub fn fire(cannon: Cannon, aim: Angle) -> Self {
        Self::new(cannon, Command::Fire, aim)
    }

    pub fn swap(cannon: Cannon) -> Self {
        Self::new(cannon, Command::Swap, Angle::default())
    }

    /// To a stage's offer of charms.
    pub fn answer(cannon: Cannon, command: Command) -> Self {
        Self::new(cannon, command, Angle::default())
    }

    pub fn is_shot(self) -> bool {
        self.command == Command::Fire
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

    /// Each shot with the moves that led up to it.
    pub fn turns(&self) -> impl Iterator<Item = &[Move]> {
        self.0.split_inclusive(|step| step.is_shot())
    }

    /// Reads moves that may name their cannons, as `parse` does those of one player.
    pub fn of_any_cannon(text: &str) -> Result<Self, Phrase> {
        let read = |word: &str| {
            let named =
                Cannon::PAIR.into_iter().find_map(|it| Some((it, word.strip_prefix(letter(it))?.parse().ok()?)));
            named
                .filter(|(_, step): &(_, Move)| step.forced.is_none())
                .map_or_else(|| word.parse(), |(cannon, step)| Ok(Move { cannon, ..step }))
        };
        text.split_whitespace().map(read).collect::<Result<_, _>>().map(Self)
    }

    /// Whether a player could have made every move.
    pub fn are_fair(&self) -> bool {
        self.0.iter().all(|step| step.forced.is_none())
    }
}

impl FromStr for Move {
    type Err = Phrase;

    fn from_str(word: &str) -> Result<Self, Phrase> {
        let bad = |cause: Phrase| say!("move-unplayable", word = excerpt(word, 24), cause = cause);
        let is_meant = |command: &Command| {
            !command.is_for_matches() && command.word().is_some_and(|own| own.eq_ignore_ascii_case(word))
        };
        if let Some(command) = Command::ALL.iter().copied().find(is_meant) {
            return Ok(Self::new(Cannon::Middle, command, Angle::default()));
        }
        let (degrees, forced) = word.split_once(':').map_or((word, None), |(degrees, piece)| (degrees, Some(piece)));
        let degrees: f64 = degrees.parse().map_err(|_| bad(say!("move-unreadable")))?;
        let angle = Angle::try_from(degrees).map_err(bad)?;
        let fired = |word: &str| match parse_queue(word)?[..] {
            [piece] => Ok(piece),
            _ => Err(say!("read-unknown-queue-piece", word = excerpt(word, 24))),
        };
        Ok(Self { forced: forced.map(fired).transpose().map_err(bad)?, ..Self::fire(Cannon::Middle, angle) })
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", letter(self.cannon), self.command.word().unwrap_or_default())?;
        self.aim.map_or(Ok(()), |aim| write!(f, "{aim}"))?;
        self.forced.map_or(Ok(()), |piece| write!(f, ":{piece}"))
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
