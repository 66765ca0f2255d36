//! What a lower layer sends when it needs something of a higher one.

use bevy::prelude::*;

use super::act::Act;
use crate::formats::skin::SkinSource;

pub fn plugin(app: &mut App) {
    app.add_message::<Notice>()
        .add_message::<Confirmation>()
        .add_message::<SkinChosen>()
        .add_message::<PictureDropped>()
        .add_message::<InterfaceUsed>();
}

/// Words for the player that show over any screen for a while, and ask for nothing.
#[derive(Message, Clone, Debug)]
pub enum Notice {
    Show(String),
    /// Takes down a notice whose cause has gone.
    Withdraw(String),
}

impl Notice {
    pub fn new(words: impl ToString) -> Self {
        Self::Show(words.to_string())
    }
}

/// Asks the player before something is done that cannot be taken back.
#[derive(Message, Clone)]
pub struct Confirmation {
    pub title: String,
    pub detail: String,
    /// The label of the button that agrees.
    pub yes: String,
    pub act: Act,
    /// Further answers, each with its key and its label.
    pub others: Vec<(&'static str, String, Act)>,
}

impl Confirmation {
    pub fn new(title: &str, detail: &str, yes: &str, act: impl Into<Act>) -> Self {
        Self { title: title.into(), detail: detail.into(), yes: yes.into(), act: act.into(), others: Vec::new() }
    }

    pub fn or(mut self, key: &'static str, label: &str, act: impl Into<Act>) -> Self {
        self.others.push((key, label.into(), act.into()));
        self
    }
}

/// The skin is shown as soon as it loads. If it is broken, the last good one stays until its files are mended.
#[derive(Message, Clone, Debug)]
pub struct SkinChosen(pub SkinSource);

/// A picture that the editor is to make a level of.
#[derive(Message, Clone, Debug)]
pub struct PictureDropped(pub std::path::PathBuf);

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum InterfaceUsed {
    FocusMoved,
    Pressed,
}
