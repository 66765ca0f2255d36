//! Questions that cover the screen until they are answered: yes or no, a line of text, or a key to bind.

use std::sync::Arc;

use bevy::prelude::*;

use super::element::{Act, Element, column, row, text};
use super::kit::{button, caption, card, heading, panel, tile};
use super::theme;
use crate::input::pad::Pads;
use crate::input::{Action, Device, KeyName, Keyboard, Pressed};

const LONGEST_TEXT: usize = 64;
const KEY_ROWS: [&str; 4] = ["1234567890", "qwertyuiop", "asdfghjkl-", "zxcvbnm.:'"];

type Answer<T> = Arc<dyn Fn(&mut World, T) + Send + Sync>;

#[derive(Resource, Clone)]
pub struct Dialog {
    title: String,
    question: Question,
}

#[derive(Clone)]
enum Question {
    Confirm {
        detail: String,
        yes: String,
        act: Act,
    },
    /// The text that it opened with is replaced by the first thing typed.
    Text {
        text: String,
        untouched: bool,
        capitals: bool,
        done: Answer<String>,
    },
    Key(Answer<KeyName>),
    Button(Answer<GamepadButton>),
}

pub fn confirm(
    world: &mut World,
    title: &str,
    detail: &str,
    yes: &str,
    act: impl Fn(&mut World) + Send + Sync + 'static,
) {
    let question = Question::Confirm { detail: detail.into(), yes: yes.into(), act: Arc::new(act) };
    world.insert_resource(Dialog { title: title.into(), question });
}

/// `done` gets the trimmed text, which may be empty.
pub fn ask_text(world: &mut World, title: &str, text: &str, done: impl Fn(&mut World, String) + Send + Sync + 'static) {
    let question = Question::Text { text: text.into(), untouched: true, capitals: true, done: Arc::new(done) };
    world.insert_resource(Dialog { title: title.into(), question });
}

impl Dialog {
    pub fn for_key(title: &str, done: impl Fn(&mut World, KeyName) + Send + Sync + 'static) -> Self {
        Self { title: title.into(), question: Question::Key(Arc::new(done)) }
    }

    pub fn for_button(title: &str, done: impl Fn(&mut World, GamepadButton) + Send + Sync + 'static) -> Self {
        Self { title: title.into(), question: Question::Button(Arc::new(done)) }
    }
}

fn close(world: &mut World) {
    world.remove_resource::<Dialog>();
}

fn edit(world: &mut World, change: impl FnOnce(&mut String, &mut bool)) {
    if let Some(Dialog { question: Question::Text { text, untouched, capitals, .. }, .. }) =
        world.get_resource_mut().map(Mut::into_inner)
    {
        if std::mem::take(untouched) {
            text.clear();
        }
        change(text, capitals);
    }
}

fn type_text(world: &mut World, typed: &str) {
    edit(world, |text, capitals| {
        let room = LONGEST_TEXT.saturating_sub(text.chars().count());
        text.extend(typed.chars().filter(|letter| !letter.is_control()).take(room));
        *capitals = false;
    });
}

fn erase(world: &mut World) {
    keep_text(world);
    edit(world, |text, _| _ = text.pop());
}

/// From here on, typing adds to the text that the dialog opened with.
fn keep_text(world: &mut World) {
    if let Some(Dialog { question: Question::Text { untouched, .. }, .. }) =
        world.get_resource_mut().map(Mut::into_inner)
    {
        *untouched = false;
    }
}

fn finish_text(world: &mut World) {
    if let Some(Dialog { question: Question::Text { text, done, .. }, .. }) = world.remove_resource() {
        done(world, text.trim().into());
    }
}

pub(super) fn take_input(
    world: &mut World,
    windows: &mut QueryState<&mut Window>,
    mut composed: Local<bevy::ecs::message::MessageCursor<Ime>>,
) {
    let question = world.get_resource::<Dialog>().map(|dialog| dialog.question.clone());
    let wants_text = matches!(question, Some(Question::Text { .. }));
    for mut window in windows.iter_mut(world).filter(|window| window.ime_enabled != wants_text) {
        window.ime_enabled = wants_text;
    }
    let commits = composed
        .read(world.resource())
        .filter_map(|ime| if let Ime::Commit { value, .. } = ime { Some(value.as_str()) } else { None });
    let commits: String = commits.collect();
    let key = world.resource::<Keyboard>().press.clone();
    let button = world.resource::<Pads>().press;
    match (question, key, button) {
        (Some(Question::Text { .. }), Some(press), _) => match press.key.as_str() {
            "Enter" if !press.repeat => finish_text(world),
            "Escape" => close(world),
            "Backspace" => erase(world),
            "Right" | "End" => keep_text(world),
            _ => press
                .text
                .iter()
                .filter(|typed| !typed.contains(char::is_control))
                .for_each(|typed| type_text(world, typed)),
        },
        (Some(Question::Text { .. }), ..) if !commits.is_empty() => type_text(world, &commits),
        (Some(Question::Key(done)), Some(press), _) if !press.repeat => {
            close(world);
            done(world, press.key);
        }
        (Some(Question::Button(done)), _, Some(button)) => {
            close(world);
            done(world, button);
        }
        _ => return,
    }
    let mut pressed = world.resource_mut::<Pressed>();
    if !(wants_text && pressed.has(Action::FullScreen)) {
        pressed.consume();
    }
}

pub(super) fn describe(world: &World) -> Option<Element> {
    let Dialog { title, question } = world.get_resource::<Dialog>()?;
    let content = panel().gap(10.0).with(heading(title).size(20.0).centred());
    let cancel = button("Cancel", close).grow();
    let content = match question.clone() {
        Question::Confirm { detail, yes, act } => {
            let yes = button(yes, move |world| {
                close(world);
                act(world);
            });
            content.with(text(detail).centred()).with(row().gap(8.0).with(yes.grow()).with(cancel.starts_focused(true)))
        }
        Question::Text { text: typed, untouched, capitals, .. } => {
            let selection = row()
                .style(|node| node.flex_shrink = 1.0)
                .with(text(format!("{typed}{}", if untouched { "" } else { "|" })));
            let entry = tile().fill(theme::NIGHT).with(if untouched {
                selection.fill(theme::BUTTON_FOCUSED)
            } else {
                selection
            });
            let keys = (*world.resource::<Device>() != Device::Keyboard).then(|| on_screen_keys(capitals));
            // The keys come and go with the device, so they are listed last and shown first, which leaves the focus in place.
            let buttons = row().gap(8.0).with(button("OK", finish_text).grow().starts_focused(true)).with(cancel);
            let rest = column()
                .gap(10.0)
                .style(|node| node.flex_direction = FlexDirection::ColumnReverse)
                .with(buttons)
                .with_all(keys);
            content.with(entry).with(rest)
        }
        Question::Key(_) => content.with(caption("Press the key for it.").centred()).with(row().with(cancel)),
        Question::Button(_) => content.with(caption("Press the pad button for it.").centred()).with(row().with(cancel)),
    };
    Some(card(400.0, content).fill(theme::VEIL))
}

fn on_screen_keys(capitals: bool) -> Element {
    let key = |label: String| {
        tile().pad(0.0, 0.0).centred().grow().style(|node| node.min_height = px(32)).with(text(label).one_line())
    };
    let letters = KEY_ROWS.map(|letters| {
        row().gap(3.0).with_all(letters.chars().map(|letter| {
            let letter = if capitals { letter.to_ascii_uppercase() } else { letter }.to_string();
            key(letter.clone()).on_press(move |world| type_text(world, &letter))
        }))
    });
    let shift = key("Shift".into()).on_press(|world| {
        if let Some(Dialog { question: Question::Text { capitals, .. }, .. }) =
            world.get_resource_mut().map(Mut::into_inner)
        {
            *capitals = !*capitals;
        }
    });
    let last = row().gap(3.0).with(shift).with(key("Space".into()).on_press(|world| type_text(world, " ")));
    column().gap(3.0).with_all(letters).with(last.with(key("Erase".into()).on_press(erase)))
}
