//! What a lower layer sends when it needs something of a higher one.

use std::path::PathBuf;

use bevy::prelude::*;

use super::act::Act;
use crate::formats::skin::SkinSource;
use crate::text::{Phrase, say};

pub fn plugin(app: &mut App) {
    app.add_message::<Notice>()
        .add_message::<Confirmation>()
        .add_message::<SkinChosen>()
        .add_message::<PictureDropped>()
        .add_message::<SkinLent>()
        .add_message::<AskForFile>()
        .add_message::<ShowFolder>()
        .add_message::<Share>()
        .add_message::<Import>()
        .add_message::<SkinsImported>()
        .add_message::<ModsChanged>()
        .add_message::<PointOut>()
        .add_message::<EditPack>()
        .add_message::<InterfaceUsed>();
}

/// Words for the player that show over any screen for a while, and ask for nothing.
#[derive(Message, Clone, Debug)]
pub enum Notice {
    Show(Phrase),
    /// Takes down a notice whose cause has gone.
    Withdraw(Phrase),
}

impl Notice {
    pub fn new(words: impl Into<Phrase>) -> Self {
        Self::Show(words.into())
    }
}

/// Asks the player before something is done that cannot be taken back.
#[derive(Message, Clone)]
pub struct Confirmation {
    pub title: Phrase,
    pub detail: Phrase,
    /// The label of the button that agrees.
    pub yes: Phrase,
    pub no: Phrase,
    pub act: Act,
    /// Further answers, each with its key and its label.
    pub others: Vec<(&'static str, Phrase, Act)>,
    /// The files that it is about, under their caption.
    pub files: Option<(Phrase, Vec<String>)>,
}

impl Confirmation {
    pub fn new(
        title: impl Into<Phrase>,
        detail: impl Into<Phrase>,
        yes: impl Into<Phrase>,
        act: impl Into<Act>,
    ) -> Self {
        Self {
            title: title.into(),
            detail: detail.into(),
            yes: yes.into(),
            no: say!("cancel"),
            act: act.into(),
            others: Vec::new(),
            files: None,
        }
    }

    pub fn or(mut self, key: &'static str, label: impl Into<Phrase>, act: impl Into<Act>) -> Self {
        self.others.push((key, label.into(), act.into()));
        self
    }
}

/// The skin is shown as soon as it loads. If it is broken, the last good one stays until its files are mended.
#[derive(Message, Clone, Debug)]
pub struct SkinChosen(pub SkinSource);

/// A picture that was dropped or opened while the editor or a mod's page was showing.
#[derive(Message, Clone, Debug)]
pub struct PictureDropped(pub PathBuf);

/// A pack's skin is shown in place of the player's own, which stays the setting. `None` brings their own back.
#[derive(Message, Clone, Debug)]
pub struct SkinLent(pub Option<SkinSource>);

/// Shows the system's file dialog. What is picked is opened as a drop is.
#[derive(Message, Clone, Debug)]
pub struct AskForFile;

/// Shows a folder in the system's file manager, and says its path.
#[derive(Message, Clone, Debug)]
pub struct ShowFolder(pub PathBuf);

/// Writes a bundle into the data folder's `shared/`, and says where it is.
#[derive(Message, Clone, Debug)]
pub struct Share {
    /// It goes with the player's swaps and mix. A pack that names a skin takes that one.
    pub skin: Option<SkinSource>,
    /// A pack in a mod, or the folder of one, stands for the whole mod.
    pub pack: Option<PathBuf>,
}

/// Merges an export, or another data folder, into this one.
#[derive(Message, Clone, Debug)]
pub struct Import(pub PathBuf);

/// Skins that have come into `skins/` with an import are not the player's choice, as one that is put there by hand is.
#[derive(Message, Clone, Debug)]
pub struct SkinsImported;

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum InterfaceUsed {
    FocusMoved,
    Pressed,
}

/// Something has been installed, changed, switched or removed.
#[derive(Message, Clone, Debug)]
pub struct ModsChanged;

/// Lets the player say which sprite of a skin is which orb, with the reason if the game is the one to ask.
#[derive(Message, Clone, Debug)]
pub struct PointOut(pub SkinSource, pub Option<Phrase>);

/// Opens a pack in the editor. It need not exist yet.
#[derive(Message, Clone, Debug)]
pub struct EditPack(pub PathBuf);
