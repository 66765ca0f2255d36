//! The language that the window speaks: `--language`, else the setting, else the system's.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;

use super::file_watch::FileWatch;
use super::frame::Frame;
use super::loop_handle::{Answer, LoopHandle};
use super::messages::{ModsChanged, Notice};
use crate::formats::locales::{Translation, tag_of};
use crate::formats::mods;
use crate::formats::settings::Settings;
use crate::formats::store::DataFolder;
use crate::text::{Catalogue, ENGLISH, Phrase, excerpt, say};

pub fn plugin(app: &mut App) {
    app.insert_resource(Language(Catalogue::english().clone()))
        .init_resource::<SkinsOnShow>()
        .add_message::<LanguageProposed>()
        .add_message::<TranslationsChanged>()
        .init_resource::<Reading>()
        .add_systems(Update, (watch_translations, read_language, propose_language).chain().in_set(Frame::Follow));
}

/// Only what must have text, such as the clipboard, needs this. The interface takes a `Phrase`.
#[derive(Resource, Deref)]
pub struct Language(pub Arc<Catalogue>);

/// The languages that are asked for from outside the game.
#[derive(Resource, Clone, Default, PartialEq)]
pub struct LanguageWishes {
    /// On the command line. It holds until the player chooses another.
    pub asked: Option<String>,
    /// Best first.
    pub system: Vec<String>,
}

/// The skins of mods that the interface is dressed in. A mod's words go with its skin.
#[derive(Resource, Default, PartialEq)]
pub struct SkinsOnShow(pub Vec<PathBuf>);

/// It becomes the [`Language`] once there is a font for it.
#[derive(Message)]
pub struct LanguageProposed(pub Arc<Catalogue>);

#[derive(Message, Clone)]
pub struct TranslationsChanged;

/// A watch does not follow a folder that was made after it, so each change starts a new one.
fn watch_translations(
    mut changes: MessageReader<TranslationsChanged>,
    folder: Res<DataFolder>,
    handle: Res<LoopHandle>,
    settings: Res<Settings>,
    mut watch: Local<Option<FileWatch>>,
) {
    if changes.read().count() > 0 || watch.is_none() && settings.is_changed() {
        *watch = FileWatch::start(&folder.locales(), &handle, TranslationsChanged).ok();
    }
}

#[derive(Resource, Default)]
struct Reading {
    /// The tag that was last asked for, which is empty for the system's.
    chosen: Option<String>,
    answer: Answer<LanguageRead>,
}

struct LanguageRead {
    translation: Option<Translation>,
    /// Says that the one that was chosen is not there.
    unknown: Option<Phrase>,
}

/// Only the first is read in the frame, so that the game never shows itself in another language.
fn read_language(
    mut changes: MessageReader<TranslationsChanged>,
    mut mods_changed: MessageReader<ModsChanged>,
    on_show: Res<SkinsOnShow>,
    settings: Res<Settings>,
    wishes: Res<LanguageWishes>,
    folder: Res<DataFolder>,
    handle: Res<LoopHandle>,
    mut reading: ResMut<Reading>,
) {
    let chosen = wishes.asked.as_ref().unwrap_or(&settings.language);
    let have_files_changed = changes.read().count() + mods_changed.read().count() > 0 || on_show.is_changed();
    if !have_files_changed && reading.chosen.as_ref() == Some(chosen) {
        return;
    }
    let is_first = reading.chosen.replace(chosen.clone()).is_none();
    let wanted = if chosen.is_empty() { wishes.system.clone() } else { vec![chosen.clone()] };
    let (chosen, folder, on_show) = (chosen.clone(), folder.clone(), on_show.0.clone());
    let read = move || {
        let locales = mods::locales(folder.path(), &on_show);
        let nearest = |tags: Vec<_>| Translation::nearest(&locales, &tags);
        // The C locale ends the list, as it does for other programs.
        let found = nearest(wanted.iter().map_while(|tag| tag_of(tag)).collect());
        let unknown =
            (found.is_none() && !chosen.is_empty()).then(|| say!("language-unknown", tag = excerpt(&chosen, 24)));
        LanguageRead { unknown, translation: found.or_else(|| nearest(Vec::from_iter(tag_of(ENGLISH)))) }
    };
    reading.answer = if is_first { Answer::ready(read()) } else { handle.ask(read) };
}

fn propose_language(
    reading: Res<Reading>,
    mut proposals: MessageWriter<LanguageProposed>,
    mut notices: MessageWriter<Notice>,
    mut complaint: Local<Option<Phrase>>,
) {
    let Some(LanguageRead { translation: Some(Translation { catalogue, mistakes }), unknown }) = reading.answer.take()
    else {
        return;
    };
    proposals.write(LanguageProposed(catalogue.into()));

    let more = mistakes.len().saturating_sub(1);
    let mistake = mistakes.into_iter().next();
    let mistake =
        mistake.map(|first| if more > 0 { say!("translation-more", first = first, count = more) } else { first });
    notices.write_batch(std::mem::replace(&mut *complaint, unknown.or(mistake)).map(Notice::Withdraw));
    notices.write_batch(complaint.clone().map(Notice::Show));
}
