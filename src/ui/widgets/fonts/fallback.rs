//! The fonts that stand behind the usual ones. The system's are searched only when a letter is met that none has.

use std::collections::{BTreeSet, HashMap};
use std::mem::take;
use std::sync::Arc;

use bevy::prelude::*;
use bevy::text::{EditableText, FontCx, load_font_assets_into_font_collection};
use bevy::ui::UiSystems;
use icu_properties::{CodePointSetData, props};
use parley::fontique::{FallbackKey, FamilyId, Script};

use super::search::{FontFace, SystemFonts};
use crate::runtime::frame::Frame;
use crate::runtime::language::{Language, LanguageProposed};
use crate::runtime::loop_handle::LoopHandle;
use crate::runtime::messages::Notice;
use crate::text::{Catalogue, Phrase, say, verbatim};

/// A language can be drawn though one letter in this many cannot, since a font may lack a rare one.
const LETTERS_PER_GAP: usize = 50;

pub fn plugin(app: &mut App) {
    let offer = offer_to_engine.after(load_font_assets_into_font_collection).before(UiSystems::Content);
    app.init_resource::<Fallback>()
        .add_message::<FontsFound>()
        .add_systems(Update, (take_found_fonts, weigh_language).chain().in_set(Frame::Layout))
        .add_systems(PostUpdate, (seek_missing_letters, offer).chain());
}

#[derive(Resource)]
pub struct Fallback {
    /// In the order in which they are tried.
    faces: Vec<FontFace>,
    built_in: usize,
    /// Each is looked for once.
    sought: BTreeSet<char>,
    wanted: BTreeSet<char>,
    is_searching: bool,
    /// The language that waits for its fonts.
    proposed: Option<Arc<Catalogue>>,
    is_offered: bool,
}

#[derive(Message)]
struct FontsFound {
    faces: Vec<FontFace>,
    /// Where they were sought for a whole language.
    language: Option<Arc<Catalogue>>,
}

impl Default for Fallback {
    /// Inter has Latin, Greek and Cyrillic. DejaVu Sans goes on to Armenian, Hebrew, Arabic and many signs.
    fn default() -> Self {
        let files = [damascene_fonts_inter::INTER_VARIABLE, dejavu::sans::regular(), dejavu::sans::bold()];
        let (sought, wanted, is_searching, proposed, is_offered) = default();
        Self {
            faces: files.map(FontFace::built_in).into(),
            built_in: files.len(),
            sought,
            wanted,
            is_searching,
            proposed,
            is_offered,
        }
    }
}

fn lacks(faces: &[FontFace], letter: char) -> bool {
    let is_unseen = letter.is_control() || CodePointSetData::new::<props::DefaultIgnorableCodePoint>().contains(letter);
    !letter.is_ascii() && !is_unseen && !faces.iter().any(|face| face.has(letter))
}

impl Fallback {
    pub fn can_draw(&self, text: &str) -> bool {
        !text.chars().any(|letter| lacks(&self.faces, letter))
    }

    /// Has the system's fonts searched for whatever in `text` cannot be drawn yet.
    pub fn seek(&mut self, text: &str) {
        self.wanted.extend(text.chars().filter(|&letter| lacks(&self.faces, letter) && self.sought.insert(letter)));
    }

    /// No search is under way.
    pub fn is_settled(&self) -> bool {
        !self.is_searching && self.wanted.is_empty() && self.proposed.is_none()
    }
}

/// In English, whatever the window speaks.
pub fn no_font_for(language: &Catalogue) -> Phrase {
    verbatim(say!("language-no-font", language = language.english_name()))
}

fn weigh_language(
    mut proposals: MessageReader<LanguageProposed>,
    system: Res<SystemFonts>,
    handle: Res<LoopHandle>,
    mut fallback: ResMut<Fallback>,
    mut language: ResMut<Language>,
) {
    let Some(LanguageProposed(proposed)) = proposals.read().last() else { return };
    let mut letters = proposed.letters();
    letters.retain(|&letter| lacks(&fallback.faces[..fallback.built_in], letter));
    if letters.is_empty() {
        (language.0, fallback.proposed) = (proposed.clone(), None);
    } else {
        let (system, proposed) = (*system, fallback.proposed.insert(proposed.clone()).clone());
        handle.compute(move || FontsFound {
            faces: system.find(&letters, &proposed.tag.to_string()),
            language: Some(proposed),
        });
    }
}

fn take_found_fonts(
    mut found: ResMut<Messages<FontsFound>>,
    mut fallback: ResMut<Fallback>,
    mut language: ResMut<Language>,
    mut notices: MessageWriter<Notice>,
) {
    for FontsFound { faces, language: sought_for } in found.drain() {
        fallback.is_offered = false;
        let Some(sought_for) = sought_for else {
            fallback.faces.extend(faces);
            fallback.is_searching = false;
            continue;
        };
        let Some(proposed) = fallback.proposed.take_if(|proposed| Arc::ptr_eq(proposed, &sought_for)) else { continue };
        let (letters, faces) = (proposed.letters(), [&fallback.faces[..fallback.built_in], &faces].concat());
        if letters.iter().filter(|&&letter| lacks(&faces, letter)).count() * LETTERS_PER_GAP > letters.len() {
            notices.write(Notice::Show(no_font_for(&proposed)));
        } else {
            (language.0, fallback.faces, fallback.sought) = (proposed, faces, BTreeSet::new());
        }
    }
}

fn seek_missing_letters(
    texts: Query<Ref<Text>>,
    fields: Query<&EditableText>,
    system: Res<SystemFonts>,
    language: Res<Language>,
    handle: Res<LoopHandle>,
    mut fallback: ResMut<Fallback>,
) {
    texts.iter().filter(|text| text.is_changed() || language.is_changed()).for_each(|text| fallback.seek(&text));
    fields.iter().for_each(|field| fallback.seek(field.editor.raw_text()));
    if !fallback.is_searching && !fallback.wanted.is_empty() {
        let (system, mut letters, tag) = (*system, take(&mut fallback.wanted), language.tag.to_string());
        letters.retain(|&letter| lacks(&fallback.faces, letter));
        fallback.is_searching = true;
        handle.compute(move || FontsFound { faces: system.find(&letters, &tag), language: None });
    }
}

/// The text engine tries its fonts for Han after any other script's, so that list serves for every script. The engine
/// empties it whenever a skin's font is dropped.
fn offer_to_engine(
    mut fallback: ResMut<Fallback>,
    mut engine: ResMut<FontCx>,
    mut texts: Query<&mut TextFont>,
    mut families: Local<HashMap<(u64, u32), Option<FamilyId>>>,
) {
    let (fonts, han) = (&mut engine.collection, FallbackKey::new(Script::from_bytes(*b"Hani"), None));
    // It remembers its last answer, so it is asked for another script first.
    fonts.fallback_families(FallbackKey::new(Script::from_bytes(*b"Latn"), None)).for_each(drop);
    if fonts.fallback_families(han).next().is_none() {
        families.clear();
    } else if fallback.is_offered {
        return;
    }
    let mut list = Vec::new();
    for FontFace { file, index, .. } in &fallback.faces {
        let family = families.entry((file.id(), *index)).or_insert_with(|| {
            let added = fonts.register_fonts(file.clone(), None).into_iter();
            added.filter(|(_, faces)| faces.iter().any(|face| face.index() == *index)).map(|(family, _)| family).next()
        });
        list.extend(family.filter(|family| !list.contains(family)));
    }
    fonts.set_fallbacks(han, list.into_iter());
    fallback.is_offered = true;
    texts.iter_mut().for_each(|mut font| font.set_changed());
}
