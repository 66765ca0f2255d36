//! Words for a player, as plain data that has no language yet.

use std::fmt;

use chrono::{NaiveDate, NaiveDateTime};

use super::catalogue::Catalogue;
use super::excerpt;

/// A message of `assets/locales/`, with its variables: `say!("shots", count = 3)`. The id must be a literal, so that a
/// test can tell which messages are used.
macro_rules! say {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::Phrase::Message(
            $id,
            vec![$((stringify!($name), $crate::text::Variable::into_phrase($value))),*],
        )
    };
}
pub(crate) use say;

/// In letters.
pub const LONGEST_AUTHORED: usize = 1000;

/// The window shows it in the player's language. `Display` gives English, for the command line and for files.
#[derive(Clone, Debug, PartialEq)]
pub enum Phrase {
    Message(&'static str, Vec<(&'static str, Phrase)>),
    /// The same in every language: a name that a person gave, a path, a clock or a sign. It is said without
    /// any bidi controls that it holds.
    Verbatim(String),
    /// The English name or tip of one of the game's own levels or skins, as their files and as saves hold it.
    BuiltIn(String),
    /// A text from a `mod.ron`: the message with this id if there is one, and otherwise the text itself.
    Authored(String),
    /// It is grouped and pointed as the language does it, and chooses plurals.
    Number(f64),
    Date(NaiveDate, DateStyle),
    Moment(NaiveDateTime),
    /// With what goes between the parts.
    Joined(&'static str, Vec<Phrase>),
    Capitals(Box<Phrase>),
    /// With a capital for its first letter.
    Titled(Box<Phrase>),
    /// With the most letters that are shown.
    Excerpt(Box<Phrase>, usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DateStyle {
    /// "Dec 27, 2026".
    Whole,
    /// "December 27".
    DayAndMonth,
    /// "December 2026".
    MonthAndYear,
    /// "Su".
    Weekday,
}

pub fn verbatim(text: impl fmt::Display) -> Phrase {
    Phrase::Verbatim(text.to_string())
}

impl Phrase {
    /// Parts that are empty are left out.
    pub fn joined(between: &'static str, parts: impl IntoIterator<Item = Self>) -> Self {
        Self::Joined(between, parts.into_iter().filter(|part| !part.is_empty()).collect())
    }

    /// "Score 120 · 4 shots".
    pub fn dotted(parts: impl IntoIterator<Item = Self>) -> Self {
        Self::joined(" · ", parts)
    }

    pub fn authored(text: &str) -> Self {
        Self::Authored(excerpt(text, LONGEST_AUTHORED))
    }

    pub fn in_capitals(self) -> Self {
        Self::Capitals(self.into())
    }

    pub fn titled(self) -> Self {
        Self::Titled(self.into())
    }

    pub fn at_most(self, letters: usize) -> Self {
        Self::Excerpt(self.into(), letters)
    }

    /// Whether it may be a user's own text, from end to end.
    pub(super) fn is_users_text(&self) -> bool {
        match self {
            Self::Verbatim(_) | Self::BuiltIn(_) | Self::Authored(_) => true,
            Self::Capitals(whole) | Self::Titled(whole) | Self::Excerpt(whole, _) => whole.is_users_text(),
            Self::Message(..) | Self::Number(_) | Self::Date(..) | Self::Moment(_) | Self::Joined(..) => false,
        }
    }

    pub fn is_empty(&self) -> bool {
        match self {
            Self::Verbatim(text) | Self::BuiltIn(text) | Self::Authored(text) => text.is_empty(),
            Self::Joined(_, parts) => parts.is_empty(),
            Self::Capitals(whole) | Self::Titled(whole) | Self::Excerpt(whole, _) => whole.is_empty(),
            _ => false,
        }
    }
}

impl Default for Phrase {
    fn default() -> Self {
        Self::Verbatim(String::new())
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&Catalogue::english().say_plainly(self))
    }
}

impl std::error::Error for Phrase {}

impl From<&Self> for Phrase {
    fn from(phrase: &Self) -> Self {
        phrase.clone()
    }
}

macro_rules! numbers_are_phrases {
    ($($number:ty),*) => {$(
        impl From<$number> for Phrase {
            fn from(number: $number) -> Self {
                Self::Number(number as f64)
            }
        }

        impl Variable for $number {
            fn into_phrase(self) -> Phrase {
                self.into()
            }
        }
    )*};
}
numbers_are_phrases!(u8, u16, u32, u64, usize, i32, f64);

/// What a message's variable can be. Text stays as it is, so a number that must not be grouped is given as text.
pub trait Variable {
    fn into_phrase(self) -> Phrase;
}

impl Variable for Phrase {
    fn into_phrase(self) -> Phrase {
        self
    }
}

impl Variable for String {
    fn into_phrase(self) -> Phrase {
        Phrase::Verbatim(self)
    }
}

impl Variable for &str {
    fn into_phrase(self) -> Phrase {
        verbatim(self)
    }
}

impl<T: Variable + Clone> Variable for &T {
    fn into_phrase(self) -> Phrase {
        self.clone().into_phrase()
    }
}
