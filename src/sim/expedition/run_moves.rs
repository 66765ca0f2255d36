//! The moves of a run, and their text form: `pick 2 12.5 swap use 1 -30`.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize};

use crate::sim::command::Command;
use crate::sim::geometry::{Angle, Cannon};
use crate::sim::moves::Move;
use crate::text::{Phrase, excerpt, refuse, say};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RunMove {
    /// The choice with this index.
    Pick(usize),
    Cannon(Move),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[serde(into = "String")]
pub struct RunMoves(pub Vec<RunMove>);

impl RunMove {
    /// The slot of the satchel that it loads.
    pub fn slot(self) -> Option<usize> {
        let Self::Cannon(step) = self else { return None };
        Command::USES.iter().position(|&command| command == step.command)
    }
}

impl fmt::Display for RunMove {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (self, self.slot()) {
            (Self::Pick(index), _) => write!(f, "pick {}", index + 1),
            (_, Some(slot)) => write!(f, "use {}", slot + 1),
            (Self::Cannon(step), _) => step.fmt(f),
        }
    }
}

impl FromStr for RunMoves {
    type Err = Phrase;

    fn from_str(text: &str) -> Result<Self, Phrase> {
        let (mut words, mut moves) = (text.split_whitespace(), Vec::new());
        while let Some(word) = words.next() {
            let bad = |cause: Phrase| say!("move-unplayable", word = excerpt(word, 24), cause = cause);
            let mut index = || words.next().and_then(|number| number.parse::<usize>().ok()?.checked_sub(1));
            moves.push(if word.eq_ignore_ascii_case("pick") {
                RunMove::Pick(index().ok_or_else(|| bad(say!("move-needs-number")))?)
            } else if word.eq_ignore_ascii_case("use") {
                let command =
                    index().and_then(|slot| Command::USES.get(slot)).ok_or_else(|| bad(say!("move-needs-slot")))?;
                RunMove::Cannon(Move::new(Cannon::Middle, *command, Angle::default()))
            } else {
                let step: Move = word.parse()?;
                RunMove::Cannon(step.forced.map_or(Ok(step), |_| Err(bad(say!("move-forced"))))?)
            });
        }
        Ok(Self(moves))
    }
}

impl From<RunMoves> for String {
    fn from(moves: RunMoves) -> Self {
        moves.0.iter().map(RunMove::to_string).collect::<Vec<_>>().join(" ")
    }
}

impl<'de> Deserialize<'de> for RunMoves {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(refuse)
    }
}
