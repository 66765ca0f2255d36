//! One language's messages, which turn a [`Phrase`] into text.

use std::collections::BTreeSet;
use std::sync::Arc;

use chrono::Weekday;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentError, FluentResource, FluentValue};
use include_dir::Dir;
use unic_langid::{CharacterDirection, LanguageIdentifier};

use super::bidi::{in_one_paragraph, isolated, with_isolates_closed, without_bidi_controls};
use super::conventions::{Conventions, write_number};
use super::{Phrase, excerpt, say, slug};
use crate::assets::{ASSETS, FromAssets};

pub const ENGLISH: &str = "en";
/// The ids of a mod's own messages begin so.
pub const OF_A_MOD: &str = "mod-";

/// Fluent panics when it looks for the plural of a number past 64 bits.
const LARGEST_NUMBER: f64 = 1e19;

/// Where words are going.
#[derive(Clone, Copy, PartialEq)]
enum Medium {
    Window,
    /// A terminal, a file or another program, any of which may show an isolate as a box.
    PlainText,
}

pub struct Catalogue {
    pub tag: LanguageIdentifier,
    bundle: FluentBundle<Arc<FluentResource>>,
    files: Vec<Arc<FluentResource>>,
    conventions: Conventions,
}

/// The tag of each language that the game has.
pub fn built_in_languages() -> impl Iterator<Item = &'static str> {
    ASSETS.get_dir("locales").into_iter().flat_map(Dir::dirs).filter_map(|folder| folder.path().file_name()?.to_str())
}

/// The name and the text of each file that the game has for a language.
pub fn built_in_files(tag: &str) -> impl Iterator<Item = (String, &'static str)> + use<> {
    let files = ASSETS.get_dir(format!("locales/{tag}")).into_iter().flat_map(Dir::files);
    files.filter_map(|file| Some((file.path().file_name()?.to_str()?.into(), file.contents_utf8()?)))
}

/// Whatever in it can be read.
pub(super) fn parse(text: &str) -> FluentResource {
    FluentResource::try_new(text.into()).unwrap_or_else(|(sound_part, _)| sound_part)
}

/// The id of the message that translates a [`Phrase::BuiltIn`].
pub fn id_of_built_in(english: &str) -> String {
    let start: Vec<_> = slug(english).split('-').take(6).map(String::from).collect();
    format!("name-{}", start.join("-"))
}

impl Catalogue {
    /// A message in a later file takes the place of one in an earlier.
    pub fn new<'a>(tag: LanguageIdentifier, files: impl IntoIterator<Item = &'a str>) -> Self {
        let files: Vec<_> = files.into_iter().map(|text| Arc::new(parse(text))).collect();
        let mut bundle = FluentBundle::new_concurrent(vec![tag.clone()]);
        // The marks keep a Latin name from reordering an Arabic sentence. Elsewhere they would only get into the clipboard.
        bundle.set_use_isolating(tag.character_direction() == CharacterDirection::RTL);
        bundle.set_formatter(Some(write_number));
        files.iter().for_each(|file| bundle.add_resource_overriding(file.clone()));
        Self { conventions: Conventions::of(&tag), tag, bundle, files }
    }

    pub fn english() -> &'static Arc<Self> {
        static BUILT_IN: FromAssets<Arc<Catalogue>> = FromAssets::new(|| {
            let tag = ENGLISH.parse().expect("it is a tag");
            Arc::new(Catalogue::new(tag, built_in_files(ENGLISH).map(|(_, text)| text)))
        });
        &BUILT_IN
    }

    pub fn is_right_to_left(&self) -> bool {
        self.tag.character_direction() == CharacterDirection::RTL
    }

    pub fn first_weekday(&self) -> Weekday {
        self.conventions.first_weekday().unwrap_or(Weekday::Mon)
    }

    pub(super) fn files(&self) -> impl Iterator<Item = &FluentResource> {
        self.files.iter().map(|file| &**file)
    }

    /// Those that its messages are written with.
    pub fn letters(&self) -> BTreeSet<char> {
        let lines = self.files().flat_map(|file| file.source().lines()).filter(|line| !line.starts_with('#'));
        lines.flat_map(str::chars).filter(|letter| letter.is_alphabetic()).collect()
    }

    /// A message that this language lacks, or has got wrong, is said in English.
    pub fn say(&self, phrase: &Phrase) -> String {
        self.say_for(Medium::Window, phrase)
    }

    pub(super) fn say_plainly(&self, phrase: &Phrase) -> String {
        self.say_for(Medium::PlainText, phrase)
    }

    fn say_for(&self, medium: Medium, phrase: &Phrase) -> String {
        let (conventions, is_right_to_left) = (&self.conventions, self.is_right_to_left());
        let say = |inner: &Phrase| self.say_for(medium, inner);
        let needs_fence = |part: &Phrase| medium == Medium::Window && part.is_users_text();
        let say_part = |part: &Phrase| {
            if needs_fence(part) { isolated(in_one_paragraph(&say(part)), is_right_to_left) } else { say(part) }
        };
        match phrase {
            Phrase::Message(id, variables) => {
                let value = |phrase: &Phrase| match *phrase {
                    Phrase::Number(number) if number.abs() < LARGEST_NUMBER => FluentValue::from(number),
                    // Fluent puts the isolate round it.
                    _ if is_right_to_left && needs_fence(phrase) => in_one_paragraph(&say(phrase)).into(),
                    _ => say_part(phrase).into(),
                };
                let variables = variables.iter().map(|(name, phrase)| (*name, value(phrase))).collect();
                let said = self.message(id, &variables).or_else(|| Self::english().message(id, &variables));
                debug_assert!(said.is_some(), "{phrase:?} has no message, or not the variables that it needs");
                said.unwrap_or_else(|| (*id).into())
            }
            Phrase::Verbatim(text) => without_bidi_controls(text),
            Phrase::BuiltIn(english) => {
                let (id, none) = (id_of_built_in(english), FluentArgs::new());
                let is_known = Self::english().message(&id, &none).as_ref() == Some(english);
                self.message(&id, &none).filter(|_| is_known).unwrap_or_else(|| without_bidi_controls(english))
            }
            Phrase::Authored(text) => {
                // A single word is not taken for an id.
                let message =
                    |catalogue: &Self| catalogue.message(text, &FluentArgs::new()).filter(|_| text.contains('-'));
                message(self).or_else(|| message(Self::english())).unwrap_or_else(|| without_bidi_controls(text))
            }
            &Phrase::Number(number) => conventions.number(number).unwrap_or_else(|| number.to_string()),
            &Phrase::Date(date, style) => conventions.date(date, style).unwrap_or_else(|| date.to_string()),
            &Phrase::Moment(moment) => conventions.moment(moment).unwrap_or_else(|| moment.to_string()),
            Phrase::Joined(between, parts) => parts.iter().map(say_part).collect::<Vec<_>>().join(between),
            Phrase::Capitals(whole) => conventions.capitals(&say(whole)),
            Phrase::Titled(whole) => {
                let whole = say(whole);
                let (first, rest) = whole.split_at(whole.ceil_char_boundary(1));
                conventions.capitals(first) + rest
            }
            Phrase::Excerpt(whole, most) => with_isolates_closed(excerpt(&say(whole), *most)),
        }
    }

    /// In its own words.
    pub fn name(&self) -> String {
        self.own_words(say!("language-name"))
    }

    pub fn english_name(&self) -> String {
        self.own_words(say!("language-name-in-english"))
    }

    /// Its tag stands in for a name that it lacks, or that a translator has left as it was in the English.
    fn own_words(&self, name: Phrase) -> String {
        let said = excerpt(&self.say(&name), 32);
        if said == name.to_string() && self.tag.language != ENGLISH { self.tag.to_string() } else { said }
    }

    fn message(&self, id: &str, variables: &FluentArgs) -> Option<String> {
        self.format(id, variables)?.ok()
    }

    /// `None` where it has no such message.
    pub(super) fn format(&self, id: &str, variables: &FluentArgs) -> Option<Result<String, FluentError>> {
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(self.bundle.get_message(id)?.value()?, Some(variables), &mut errors);
        Some(errors.into_iter().next().map_or_else(|| Ok(text.into()), Err))
    }
}
