//! The keyboard on the screen, for a pad, a finger or a mouse. Each language brings its own letters.

use std::collections::HashSet;

use bevy::prelude::*;
use bevy::text::{EditableText, TextEdit};

use super::control::Role;
use super::element::{Element, column, row, text};
use super::kit::{keycap, tile};
use super::{syllables, theme};
use crate::formats::settings::Action;
use crate::input::pad::Pads;
use crate::input::{Device, Pressed};
use crate::runtime::frame::Frame;
use crate::runtime::language::Language;
use crate::text::{Catalogue, Phrase, say, verbatim};

/// In the format of the `typing-letters` message.
const LATIN: &str = "1 2 3 4 5 6 7 8 9 0\nq w e r t y u i o p\na s d f g h j k l -\nz x c v b n m . : /";
const SIGNS: &str = "1 2 3 4 5 6 7 8 9 0\n. : - _ / \\ [ ] % @ ~\n, ; ! ? ' \" ( ) & + =\n# $ * < > { } ^ | `";

/// In interface units. The rows of every page share it, so that the keys around them stay put.
const PAGE_HEIGHT: f32 = 156.0;
const TOOL_HEIGHT: f32 = 32.0;
const GAP: f32 = 3.0;

pub(super) const DONE: GamepadButton = GamepadButton::Start;
const SHORTCUTS: [(GamepadButton, Stroke); 6] = [
    (GamepadButton::West, Stroke::Erase),
    (GamepadButton::North, Stroke::Space),
    (GamepadButton::LeftTrigger, Stroke::Left),
    (GamepadButton::RightTrigger, Stroke::Right),
    (GamepadButton::LeftTrigger2, Stroke::Shift),
    (GamepadButton::RightTrigger2, Stroke::NextPage),
];

pub fn plugin(app: &mut App) {
    app.init_resource::<ScreenKeys>().add_message::<Stroke>().add_systems(PreUpdate, strike.in_set(Frame::Respond));
}

#[derive(Resource, Default)]
pub(super) struct ScreenKeys {
    page: usize,
    /// Where the player has not set it, the first letter is a capital.
    shifted: Option<bool>,
    /// The text that the field opened with has been changed, or its cursor moved.
    touched: bool,
}

#[derive(Message, Clone, PartialEq)]
enum Stroke {
    Type(String),
    Space,
    Erase,
    Left,
    Right,
    Shift,
    Page(usize),
    NextPage,
}

struct Page {
    title: Phrase,
    label: Phrase,
    /// What each key types without Shift and with it.
    rows: Vec<Vec<[String; 2]>>,
}

impl Page {
    fn new(title: Phrase, label: Phrase, rows: &str, language: &Catalogue) -> Self {
        let key = |key: &str| match key.split_once('|').filter(|(small, large)| !small.is_empty() && !large.is_empty())
        {
            Some((small, large)) => [small.into(), large.into()],
            None => {
                let capital = language.say(&verbatim(key).in_capitals());
                [key.into(), if capital.chars().count() == key.chars().count() { capital } else { key.into() }]
            }
        };
        // Two controls cannot share a key.
        let mut seen = HashSet::new();
        let keys =
            |row: &str| row.split_whitespace().map(key).filter(|[small, _]| seen.insert(small.clone())).collect();
        Self { title, label, rows: rows.lines().map(keys).filter(|row: &Vec<_>| !row.is_empty()).collect() }
    }

    fn all(language: &Catalogue) -> Vec<Self> {
        let own = |title, label, rows| Self::new(title, label, &language.say(&rows), language);
        let fixed = |title, label, rows| Self::new(verbatim(title), label, rows, Catalogue::english());
        let letters = own(say!("typing-letters-tab"), say!("typing-letters-label"), say!("typing-letters"));
        let more = own(say!("typing-more-tab"), say!("typing-more-label"), say!("typing-more"));
        let has_latin = ('a'..='z').all(|it| letters.keys().any(|[small, _]| small.chars().eq([it])));
        let latin = (!has_latin).then(|| fixed("abc", say!("typing-latin-label"), LATIN));
        [letters, more].into_iter().chain(latin).chain([fixed("123", say!("typing-signs-label"), SIGNS)]).collect()
    }

    fn keys(&self) -> impl Iterator<Item = &[String; 2]> {
        self.rows.iter().flatten()
    }

    /// Shift gives katakana or doubled consonants in some scripts, and a name does not start with those.
    fn has_capitals(&self) -> bool {
        self.keys().any(|[_, large]| large.contains(char::is_uppercase))
    }
}

/// The pad button just pressed, unless the player has given it to the menus.
pub(super) fn shortcut(pads: &Pads, pressed: &Pressed) -> Option<GamepadButton> {
    pads.press.filter(|_| !Action::ALL.into_iter().any(|action| action.is_for_menus() && pressed.has(action)))
}

impl ScreenKeys {
    fn is_shifted(&self, page: &Page, typed: &str) -> bool {
        self.shifted.unwrap_or(page.has_capitals() && (!self.touched || typed.is_empty()))
    }

    /// With `pads`, the keys show the buttons that do the same.
    pub(super) fn describe(&self, typed: &str, language: &Catalogue, pads: Option<&Pads>) -> Element {
        let pages = Page::all(language);
        let shown = self.page % pages.len();
        let shifted = self.is_shifted(&pages[shown], typed);
        let prompt = |stroke: &Stroke| keycap(pads?.label(SHORTCUTS.iter().find(|it| it.1 == *stroke)?.0));
        let key = |name: &str, face: Element, label: Phrase, stroke: Stroke| {
            let key = tile().pad(0.0, 0.0).gap(4.0).rounded(6.0).centred().grow().style(|node| node.min_height = px(0));
            key.with(face.one_line()).with_all(prompt(&stroke)).control(
                format!("key/{name}"),
                Role::Button,
                label,
                stroke,
            )
        };
        let tool = |name, face: Phrase, label, stroke| key(name, text(face).size(14.0), label, stroke);
        let lit = |face: Element, is_lit| if is_lit { face.strong().color(theme::BRASS) } else { face };
        let on_or_off = |is_on| if is_on { say!("on") } else { say!("off") };
        let line = || row().gap(GAP).style(|node| node.align_items = AlignItems::Stretch);

        let tabs = pages.iter().enumerate().map(|(index, page)| {
            let face = lit(text(&page.title).size(14.0).color(theme::INK_DIM), index == shown);
            key(&format!("page/{index}"), face, page.label.clone(), Stroke::Page(index))
                .value(on_or_off(index == shown))
        });
        let cursor = [
            tool("left", verbatim("←"), say!("typing-left"), Stroke::Left),
            tool("right", verbatim("→"), say!("typing-right"), Stroke::Right),
        ];
        let cursor = cursor.map(|key| key.style(|node| node.flex_grow = 1.3));
        let turn = prompt(&Stroke::NextPage).map(|prompt| row().pad(2.0, 0.0).with(prompt));
        let top = line().height(px(TOOL_HEIGHT)).with_all(turn).with_all(tabs).with_all(cursor);

        let rows = pages[shown].rows.iter().map(|keys| {
            line().grow().style(|node| node.min_height = px(0)).with_all(keys.iter().map(|forms| {
                let letter = &forms[usize::from(shifted)];
                key(&forms[0], text(verbatim(letter)), verbatim(letter), Stroke::Type(letter.clone()))
            }))
        });
        let shrinks = |node: &mut Node| (node.flex_shrink, node.min_height) = (1.0, px(0));
        let letters = column().gap(GAP).height(px(PAGE_HEIGHT)).style(shrinks).with_all(rows);

        let shift = lit(text(say!("typing-shift")).size(14.0), shifted);
        let bottom = line().height(px(TOOL_HEIGHT)).with_all([
            key("shift", shift, say!("typing-shift"), Stroke::Shift).value(on_or_off(shifted)),
            tool("space", say!("typing-space"), say!("typing-space"), Stroke::Space),
            tool("erase", say!("typing-erase"), say!("typing-erase"), Stroke::Erase),
        ]);
        column().unmirrored().gap(2.0 * GAP).style(shrinks).with_all([top, letters, bottom])
    }
}

fn strike(
    mut strokes: MessageReader<Stroke>,
    language: Res<Language>,
    pads: Res<Pads>,
    pressed: Res<Pressed>,
    device: Res<Device>,
    mut keys: ResMut<ScreenKeys>,
    mut field: Single<&mut EditableText>,
) {
    let by_pad = shortcut(&pads, &pressed).and_then(|button| SHORTCUTS.into_iter().find(|it| it.0 == button));
    for stroke in strokes.read().cloned().chain(by_pad.map(|(_, stroke)| stroke)) {
        let pages = Page::all(&language);
        let shown = keys.page % pages.len();
        match stroke {
            Stroke::Type(letter) => type_letter(&mut field, letter),
            Stroke::Space => field.queue_edit(TextEdit::Insert(" ".into())),
            Stroke::Erase => field.queue_edit(TextEdit::Backspace),
            Stroke::Left => field.queue_edit(TextEdit::Left(false)),
            Stroke::Right => field.queue_edit(TextEdit::Right(false)),
            Stroke::Shift => keys.shifted = Some(!keys.is_shifted(&pages[shown], field.editor.raw_text())),
            Stroke::Page(page) => keys.page = page,
            Stroke::NextPage => keys.page = shown + 1,
        }
    }
    let is_the_players = |edit: &TextEdit| {
        !matches!(edit, TextEdit::SelectAll | TextEdit::CollapseSelection) && *edit != TextEdit::clear_ime_compose()
    };
    keys.touched |= field.pending_edits.iter().any(is_the_players);
    // The engine drops the selection as the focus goes down to the keys, and a pad has no way to make one.
    let is_dropped = field.editor.selected_text().is_none() && !field.editor.raw_text().is_empty();
    if !keys.touched && *device == Device::Pad && is_dropped {
        field.queue_edit(TextEdit::SelectAll);
    }
}

fn type_letter(field: &mut EditableText, letter: String) {
    let selection = field.editor.raw_selection().text_range();
    let before = field.editor.raw_text().get(..selection.start).filter(|_| selection.is_empty());
    match before.and_then(|before| syllables::join(before.chars().next_back()?, letter.parse().ok()?)) {
        // The letter before would be erased, and what takes its place refused.
        Some(joined) if joined.chars().count() > 1 && is_full(field) => {}
        Some(joined) => field.pending_edits.extend([TextEdit::Backspace, TextEdit::Insert(joined.into())]),
        None => field.queue_edit(TextEdit::Insert(letter.into())),
    }
}

fn is_full(field: &EditableText) -> bool {
    field.max_characters.is_some_and(|most| field.value().chars().count() >= most)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_printable_ascii_character_has_a_key() {
        let pages = Page::all(Catalogue::english());
        let typed: HashSet<_> = pages.iter().flat_map(Page::keys).flatten().cloned().collect();
        assert_eq!(('!'..='~').filter(|it| !typed.contains(&it.to_string())).collect::<String>(), "");
    }

    #[test]
    fn capitals_follow_the_language_and_a_key_that_is_listed_twice_is_shown_once() {
        let turkish = Catalogue::new("tr".parse().unwrap(), ["typing-letters = i ı ß i ㅂ|ㅃ"]);
        let shifted: String = Page::all(&turkish)[0].keys().map(|[_, large]| &**large).collect();
        assert_eq!(shifted, "İIßㅃ");
    }
}
