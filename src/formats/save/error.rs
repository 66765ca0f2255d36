//! Why a save cannot be opened.

use std::io;

use crate::sim::rules::UnknownRules;

#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("this is not a saved game")]
    NotASave,
    #[error("the save is cut short")]
    CutShort,
    #[error("the save's header is damaged")]
    BadHeader,
    #[error("this save belongs to another game{}", if .0.is_empty() { String::new() } else { format!(", {}", .0) })]
    OtherGame(String),
    #[error("the save is version {0}: it needs a newer Orbfall")]
    Newer(u32),
    #[error(transparent)]
    OtherRules(#[from] UnknownRules),
    #[error("the save is damaged: its checksum is wrong")]
    WrongChecksum,
    #[error("the save is damaged: it has no {0} chunk")]
    MissingChunk(String),
    #[error("the save is damaged: its {0} chunk cannot be read ({1})")]
    BadChunk(String, String),
    #[error("the save holds an impossible game: {0}")]
    Impossible(String),
}
