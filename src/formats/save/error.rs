//! Why a save cannot be opened.

use std::io;

use crate::formats::files::cause_of;
use crate::sim::rules::UnknownRules;
use crate::text::{Phrase, say};

#[derive(Debug, thiserror::Error)]
#[error("{}", Phrase::from(self))]
pub enum SaveError {
    Io(#[from] io::Error),
    NotASave,
    CutShort,
    BadHeader,
    OtherGame(String),
    Newer(u32),
    OtherRules(#[from] UnknownRules),
    WrongChecksum,
    MissingChunk(String),
    BadChunk(String, Phrase),
    Impossible(String),
}

impl From<&SaveError> for Phrase {
    fn from(error: &SaveError) -> Self {
        match error {
            SaveError::Io(error) => cause_of(error),
            SaveError::NotASave => say!("save-fault-not-a-save"),
            SaveError::CutShort => say!("save-fault-cut-short"),
            SaveError::BadHeader => say!("save-fault-header"),
            SaveError::OtherGame(game) if game.is_empty() => say!("save-fault-other-game"),
            SaveError::OtherGame(game) => say!("save-fault-named-game", game = game),
            SaveError::Newer(version) => say!("save-fault-too-new", version = version.to_string()),
            SaveError::OtherRules(unknown) => unknown.into(),
            SaveError::WrongChecksum => say!("save-fault-checksum"),
            SaveError::MissingChunk(tag) => say!("save-fault-missing-chunk", tag = tag),
            SaveError::BadChunk(tag, cause) => say!("save-fault-bad-chunk", tag = tag, cause = cause),
            SaveError::Impossible(detail) => say!("save-fault-impossible", detail = detail),
        }
    }
}

impl From<SaveError> for Phrase {
    fn from(error: SaveError) -> Self {
        (&error).into()
    }
}
