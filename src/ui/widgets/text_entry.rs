//! A line of text to type in. The engine does the editing, the clipboard and input methods.

use std::time::Duration;

use bevy::prelude::*;
use bevy::text::{EditableText, EditableTextFilter, TextCursorStyle, TextEdit};
use bevy::ui::widget::TextScroll;
use bevy_picking::events::{Pointer as PickingEvent, Release};

use super::control::{Controls, Role};
use super::element::{Element, entry, text};
use super::kit::tile;
use super::{column, row, theme};
use crate::input::Pointer;
use crate::runtime::act::Act;
use crate::runtime::frame::Frame;
use crate::sim::text::Phrase;

const KEY_ROWS: [&str; 4] = ["1234567890", "qwertyuiop", "asdfghjkl-", "zxcvbnm.:'"];

pub fn plugin(app: &mut App) {
    // The engine's text entry reads this, though the picking that would send it is not in use.
    app.add_message::<PickingEvent<Release>>()
        .add_message::<TypeOnScreen>()
        .add_systems(PreUpdate, (place_cursor, type_on_screen).in_set(Frame::Respond));
}

#[derive(Message, Clone)]
struct TypeOnScreen(TextEdit);

/// All of `text` starts selected, so the first thing typed replaces it.
pub(super) fn holding(text: &str, most_letters: usize) -> impl Bundle {
    let mut editable = EditableText::new(text);
    editable.queue_edit(TextEdit::SelectAll);
    editable.max_characters = Some(most_letters);
    // A blinking cursor would keep the loop awake.
    editable.cursor_blink_period = Duration::from_secs(1 << 30);
    editable.cursor_width = 0.12;
    let cursor = TextCursorStyle {
        color: theme::BRASS,
        selection_color: theme::BUTTON_FOCUSED,
        unfocused_selection_color: theme::BUTTON_FOCUSED,
        selected_text_color: None,
    };
    let filter = EditableTextFilter::new(|letter| !letter.is_control());
    (editable, cursor, filter, TextColor(theme::INK), TextLayout::new(Justify::Left, LineBreak::NoWrap))
}

pub(super) fn text_field(label: &Phrase, typed: &str, most_letters: usize, accept: impl Into<Act>) -> Element {
    let frame =
        entry(typed, most_letters).fill(theme::NIGHT).edge(theme::EDGE, 2.0).rounded(8.0).pad(10.0, 8.0).clipped();
    frame.control("text", Role::TextInput, label, accept).value(typed)
}

pub(super) fn on_screen_keys(capitals: bool, shift: Act) -> Element {
    let key = |name: &str, label: &str, act: Act| {
        let key = tile().pad(0.0, 0.0).centred().grow().style(|node| node.min_height = px(32));
        key.with(text(label).one_line()).control(format!("key/{name}"), Role::Button, label, act)
    };
    let types = |letter: char| TypeOnScreen(TextEdit::Insert(letter.to_string().into())).into();
    let letters = KEY_ROWS.map(|letters| {
        row().gap(3.0).with_all(letters.chars().map(|small| {
            let letter = if capitals { small.to_ascii_uppercase() } else { small };
            key(&small.to_string(), &letter.to_string(), types(letter))
        }))
    });
    let last = [
        key("shift", "Shift", shift),
        key("space", "Space", types(' ')),
        key("erase", "Erase", TypeOnScreen(TextEdit::Backspace).into()),
    ];
    column().gap(3.0).with_all(letters).with(row().gap(3.0).with_all(last))
}

fn type_on_screen(mut typed: MessageReader<TypeOnScreen>, mut field: Single<&mut EditableText>) {
    typed.read().for_each(|TypeOnScreen(edit)| field.queue_edit(edit.clone()));
}

fn place_cursor(
    pointer: Res<Pointer>,
    controls: Res<Controls>,
    window: Single<&Window>,
    field: Single<(Entity, &mut EditableText, &ComputedNode, &UiGlobalTransform, &TextScroll)>,
    mut dragging: Local<bool>,
) {
    let (entity, mut editable, node, transform, scroll) = field.into_inner();
    let pressed = pointer.clicked && controls.hovered == Some(entity);
    *dragging = pointer.held && (*dragging || pressed);
    if let Some(at) = pointer.at.filter(|_| pressed || *dragging && pointer.moved) {
        let point = at * window.scale_factor() - transform.translation - node.content_box().min + scroll.0;
        editable.queue_edit(if pressed {
            TextEdit::MoveToPoint(point)
        } else {
            TextEdit::ExtendSelectionToPoint(point)
        });
    }
}
