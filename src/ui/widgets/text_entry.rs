//! A line of text to type in. The engine does the editing, the clipboard and input methods.

use std::time::Duration;

use bevy::clipboard::Clipboard;
use bevy::prelude::*;
use bevy::text::{EditableText, EditableTextSystems, TextCursorStyle, TextEdit, TextLayoutInfo};
use bevy::ui::UiSystems;
use bevy::ui::widget::{TextScroll, scroll_editable_text};
use bevy_picking::events::{Pointer as PickingEvent, Release};
use unicode_segmentation::UnicodeSegmentation;

use super::clicks::{CLICK_SLOP, DOUBLE_CLICK};
use super::control::{Controls, Role};
use super::element::{Element, entry};
use super::theme;
use crate::input::{Keyboard, Pointer};
use crate::runtime::act::Act;
use crate::runtime::frame::Frame;
use crate::runtime::sleep::Awake;
use crate::text::{Phrase, is_bidi_control, verbatim, without_bidi_controls};

/// As a share of the height of the letters.
const CURSOR_WIDTH: f32 = 0.12;

const MOST_UNDONE: usize = 200;

pub fn plugin(app: &mut App) {
    let show_cursor = show_cursor.in_set(UiSystems::PostLayout).after(scroll_editable_text);
    // The engine's text entry reads this, though the picking that would send it is not in use.
    app.add_message::<PickingEvent<Release>>()
        .add_systems(PreUpdate, (place_cursor, undo_or_redo).in_set(Frame::Respond))
        .add_systems(PostUpdate, (fit_insertions.before(EditableTextSystems), show_cursor));
}

/// Each text that the field has held, the oldest first, and the place of the present one.
#[derive(Component)]
struct History {
    texts: Vec<String>,
    present: usize,
}

/// All of `text` starts selected, so the first thing typed replaces it.
pub(super) fn holding(text: &str, most_letters: usize) -> impl Bundle {
    let text = without_bidi_controls(text);
    let mut editable = EditableText::new(&text);
    editable.queue_edit(TextEdit::SelectAll);
    editable.max_characters = Some(most_letters);
    // A blinking cursor would keep the loop awake.
    editable.cursor_blink_period = Duration::from_secs(1 << 30);
    editable.cursor_width = CURSOR_WIDTH;
    let cursor = TextCursorStyle {
        color: theme::BRASS,
        selection_color: theme::BUTTON_FOCUSED,
        unfocused_selection_color: theme::BUTTON_FOCUSED,
        selected_text_color: None,
    };
    let history = History { texts: vec![text], present: 0 };
    (editable, cursor, history, TextColor(theme::INK), TextLayout::new(Justify::Left, LineBreak::NoWrap))
}

pub(super) fn text_field(label: &Phrase, typed: &str, most_letters: usize, accept: impl Into<Act>) -> Element {
    let frame =
        entry(typed, most_letters).fill(theme::NIGHT).edge(theme::EDGE, 2.0).rounded(8.0).pad(10.0, 8.0).clipped();
    frame.control("text", Role::TextInput, label, accept).value(verbatim(typed))
}

/// The engine drops the whole of a paste or a composition that is too long, or that has a line break in it.
fn fit_insertions(mut field: Single<&mut EditableText>, mut clipboard: ResMut<Clipboard>, mut awake: ResMut<Awake>) {
    if field.pending_edits.is_empty() {
        return;
    }
    // What is described from the text follows a frame later.
    awake.keep();
    let selected = field.editor.selected_text().filter(|_| !field.is_composing()).map_or(0, |it| it.chars().count());
    let kept = field.value().chars().count().saturating_sub(selected);
    let mut room = field.max_characters.unwrap_or(usize::MAX).saturating_sub(kept);
    let mut insert = |text: &str| {
        let fitting = one_line(text, room);
        room -= fitting.chars().count();
        (!fitting.is_empty()).then(|| TextEdit::Insert(fitting.into()))
    };
    for edit in std::mem::take(&mut field.pending_edits) {
        let edit = match edit {
            TextEdit::Paste => clipboard.fetch_text().poll_result().and_then(|text| insert(text.ok()?.trim())),
            TextEdit::ImeCommit { value } => {
                field.queue_edit(TextEdit::clear_ime_compose());
                insert(&value)
            }
            TextEdit::Insert(text) if text.contains(char::is_control) || text.contains(is_bidi_control) => None,
            other => Some(other),
        };
        field.pending_edits.extend(edit);
    }
}

/// With a space for each run of line breaks or tabs, and cut where that parts no letter from its accent.
fn one_line(text: &str, most_letters: usize) -> String {
    let text = without_bidi_controls(text);
    let lines = text.split(|it: char| it.is_control() || matches!(it, '\u{2028}' | '\u{2029}'));
    let letters = lines.filter(|line| !line.is_empty()).flat_map(|line| [" "].into_iter().chain(line.graphemes(true)));
    let mut count = 0;
    let fitting = letters.skip(1).take_while(|letter| {
        count += letter.chars().count();
        count <= most_letters
    });
    fitting.collect()
}

fn undo_or_redo(keyboard: Res<Keyboard>, field: Single<(&mut EditableText, &mut History)>) {
    let (mut field, history) = field.into_inner();
    let History { texts, present } = history.into_inner();
    if field.is_composing() {
        return;
    }
    if texts[*present] != field.editor.raw_text() {
        texts.truncate(*present + 1);
        texts.push(field.editor.raw_text().into());
        texts.drain(..texts.len().saturating_sub(MOST_UNDONE + 1));
        *present = texts.len() - 1;
    }
    let wanted = match keyboard.press.as_ref().filter(|_| keyboard.holds_command()).map(|press| press.key.as_str()) {
        Some("Z") if !keyboard.holds("Shift") => present.checked_sub(1),
        Some("Z" | "Y") => Some(*present + 1),
        _ => None,
    };
    if let Some(wanted) = wanted.filter(|&wanted| wanted < texts.len()) {
        *present = wanted;
        field.editor.set_text(&texts[wanted]);
        field.queue_edit(TextEdit::TextEnd(false));
    }
}

/// The engine hides the cursor while the focus is on one of the keys on the screen, which type at it all the same.
fn show_cursor(mut layout: Single<&mut TextLayoutInfo, With<EditableText>>) {
    if let Some((false, mut cursor)) = layout.cursor {
        cursor.max.x = cursor.min.x + CURSOR_WIDTH * cursor.height();
        layout.cursor = Some((true, cursor));
    }
}

/// The clicks that have come in quick succession at one place.
#[derive(Default)]
struct Clicks {
    count: u32,
    at: Vec2,
    time: Duration,
}

fn place_cursor(
    pointer: Res<Pointer>,
    keyboard: Res<Keyboard>,
    controls: Res<Controls>,
    time: Res<Time<Real>>,
    window: Single<&Window>,
    field: Single<(Entity, &mut EditableText, &ComputedNode, &UiGlobalTransform, &TextScroll)>,
    mut dragging: Local<bool>,
    mut clicks: Local<Clicks>,
) {
    let (entity, mut editable, node, transform, scroll) = field.into_inner();
    let pressed = pointer.clicked && controls.hovered == Some(entity);
    *dragging = pointer.held && (*dragging || pressed);
    let Some(at) = pointer.at.filter(|_| !editable.is_composing()) else { return };
    let point = at * window.scale_factor() - transform.translation - node.content_box().min + scroll.0;
    if pressed {
        let follows = time.elapsed() < clicks.time + DOUBLE_CLICK && at.distance(clicks.at) <= CLICK_SLOP;
        *clicks = Clicks { count: if follows { clicks.count + 1 } else { 1 }, at, time: time.elapsed() };
        editable.queue_edit(match clicks.count {
            1 if keyboard.holds("Shift") => TextEdit::ShiftClickExtension(point),
            1 => TextEdit::MoveToPoint(point),
            2 => TextEdit::SelectWordAtPoint(point),
            _ => TextEdit::SelectAll,
        });
    } else if *dragging && pointer.moved && clicks.count < 3 {
        editable.queue_edit(TextEdit::ExtendSelectionToPoint(point));
    }
}
