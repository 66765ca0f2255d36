//! Questions that cover the screen until they are answered: yes or no, a line of text, or a key to bind.

use std::sync::Arc;

use bevy::input_focus::{FocusCause, InputFocus};
use bevy::prelude::*;
use bevy::text::{EditableText, TextEdit};

use super::element::{Element, column, row, text};
use super::kit::{button, caption, card, heading, keycap, pager, panel};
use super::screen_keys::{self, ScreenKeys};
use super::text_entry::text_field;
use super::{Layers, focus, theme};
use crate::formats::settings::{Action, KeyName};
use crate::gameplay::current::{GameEvent, has_begun};
use crate::input::pad::Pads;
use crate::input::{Device, Keyboard, Pressed};
use crate::runtime::act::Act;
use crate::runtime::frame::Frame;
use crate::runtime::language::Language;
use crate::runtime::layout::Layout;
use crate::runtime::messages::Confirmation;
use crate::runtime::navigation::Screen;
use crate::text::{Phrase, on_one_line, say, verbatim};

pub fn plugin(app: &mut App) {
    let is_open = resource_exists::<Dialog>;
    let input = (take_input.before(focus::follow_keys).run_if(is_open), answer.after(focus::follow_keys));
    app.add_message::<Ask>()
        .add_message::<Answer>()
        .add_systems(PreUpdate, input.in_set(Frame::Widgets))
        .add_systems(Update, (open_or_close, describe.run_if(is_open)).chain().in_set(Frame::Describe));
}

/// In letters, unless a question says otherwise.
const LONGEST_TEXT: usize = 64;

/// In letters. A longer path loses its start.
const LONGEST_PATH: usize = 36;
const MOST_FILES_A_PAGE: usize = 12;

// These are in interface units.
const FILE_LINE_HEIGHT: f32 = 18.0;
/// What the rest of a dialog may need beside its list of files.
const HEIGHT_WITHOUT_FILES: f32 = 340.0;

/// What to do with an answer.
type Then<T> = Arc<dyn Fn(T) -> Act + Send + Sync>;

/// Opens a dialog. Yes or no is asked with a [`Confirmation`].
#[derive(Message, Clone)]
pub struct Ask {
    title: Phrase,
    question: Question,
}

#[derive(Clone)]
enum Question {
    Confirm(Box<Confirmation>),
    /// With the most letters that it takes.
    Text(String, usize, Then<String>),
    Key(Then<KeyName>),
    Button(Then<GamepadButton>),
}

impl Ask {
    /// `then` gets the trimmed text, which may be empty.
    pub fn text<A: Into<Act>>(
        title: impl Into<Phrase>,
        text: &str,
        then: impl Fn(String) -> A + Send + Sync + 'static,
    ) -> Self {
        Self {
            title: title.into(),
            question: Question::Text(text.into(), LONGEST_TEXT, Arc::new(move |text| then(text).into())),
        }
    }

    pub fn of_at_most(mut self, letters: usize) -> Self {
        if let Question::Text(_, most_letters, _) = &mut self.question {
            *most_letters = letters;
        }
        self
    }

    pub fn key(title: impl Into<Phrase>, then: impl Fn(KeyName) -> Act + Send + Sync + 'static) -> Self {
        Self { title: title.into(), question: Question::Key(Arc::new(then)) }
    }

    pub fn button(title: impl Into<Phrase>, then: impl Fn(GamepadButton) -> Act + Send + Sync + 'static) -> Self {
        Self { title: title.into(), question: Question::Button(Arc::new(then)) }
    }
}

#[derive(Resource)]
pub struct Dialog {
    number: u64,
    asked: Ask,
    /// Keys that came in under a pointer on its way to a button would take its click, so only a pad brings them later.
    has_keys: bool,
    /// Of its list of files, counted from 0.
    page: usize,
}

#[derive(Message, Clone)]
enum Answer {
    Cancel,
    Accept,
    /// One of a confirmation's further answers.
    Other(Act),
    Key(KeyName),
    Button(GamepadButton),
}

/// A question is about what was on the screen when it was asked, and goes with it.
fn open_or_close(
    mut asks: MessageReader<Ask>,
    mut confirmations: MessageReader<Confirmation>,
    mut moves: MessageReader<StateTransitionEvent<Screen>>,
    mut events: MessageReader<GameEvent>,
    device: Res<Device>,
    mut opened: Local<u64>,
    mut commands: Commands,
) {
    if (moves.read().count() > 0) | has_begun(&mut events) {
        commands.remove_resource::<Dialog>();
    }
    let confirms =
        confirmations.read().map(|it| Ask { title: it.title.clone(), question: Question::Confirm(it.clone().into()) });
    if let Some(asked) = asks.read().cloned().chain(confirms).last() {
        *opened += 1;
        commands.insert_resource(Dialog { number: *opened, asked, has_keys: *device != Device::Keyboard, page: 0 });
        commands.insert_resource(ScreenKeys::default());
    }
}

fn take_input(
    keyboard: Res<Keyboard>,
    pads: Res<Pads>,
    device: Res<Device>,
    field: Option<Single<(Entity, &mut EditableText)>>,
    mut dialog: ResMut<Dialog>,
    mut focus: ResMut<InputFocus>,
    mut pressed: ResMut<Pressed>,
    mut answers: MessageWriter<Answer>,
) {
    dialog.has_keys |= *device == Device::Pad;
    let key = keyboard.press.as_ref().filter(|press| !press.repeat).map(|press| press.key.as_str());
    let answer = match (&dialog.asked.question, field.map(Single::into_inner)) {
        (_, Some((_, field))) if field.is_composing() => None,
        _ if key == Some("Escape") => Some(Answer::Cancel),
        (Question::Key(_), _) if let Some(key) = key => Some(Answer::Key(key.into())),
        (Question::Button(_), _) if let Some(button) = pads.press => Some(Answer::Button(button)),
        (_, Some((entity, mut field)))
            if *device == Device::Keyboard && !matches!(key, Some("Up" | "Down" | "Tab")) =>
        {
            let has_focus = focus.get() == Some(entity);
            let typed = keyboard.press.as_ref().and_then(|press| press.text.as_deref());
            match typed.filter(|typed| !typed.contains(char::is_control) && !keyboard.holds_command()) {
                // The engine has typed it, unless the focus was on a button or it is a space with Shift down.
                Some(typed) if (typed == " " && keyboard.holds("Shift")) || (typed != " " && !has_focus) => {
                    focus.set(entity, FocusCause::Navigated);
                    field.queue_edit(TextEdit::Insert(typed.into()));
                }
                _ if !has_focus => return,
                _ => {}
            }
            (key == Some("Enter")).then_some(Answer::Accept)
        }
        (Question::Text(..), _) if screen_keys::shortcut(&pads, &pressed) == Some(screen_keys::DONE) => {
            Some(Answer::Accept)
        }
        _ if pressed.has(Action::Back) => Some(Answer::Cancel),
        _ => return,
    };
    if answer.is_some() || !pressed.has(Action::FullScreen) {
        pressed.consume();
    }
    answers.write_batch(answer);
}

fn answer(
    mut answers: MessageReader<Answer>,
    dialog: Option<Res<Dialog>>,
    field: Option<Single<&EditableText>>,
    mut pressed: ResMut<Pressed>,
    mut commands: Commands,
) {
    let Some((answer, dialog)) = answers.read().last().zip(dialog) else { return };
    commands.remove_resource::<Dialog>();
    pressed.consume();
    let act = match (answer, &dialog.asked.question, field) {
        (Answer::Accept, Question::Confirm(confirmation), _) => confirmation.act.clone(),
        (Answer::Accept, Question::Text(.., then), Some(field)) => then(field.editor.raw_text().trim().into()),
        (Answer::Other(act), ..) => act.clone(),
        (Answer::Key(key), Question::Key(then), _) => then(key.clone()),
        (&Answer::Button(button), Question::Button(then), _) => then(button),
        _ => return,
    };
    act.run(&mut commands);
}

fn describe(
    dialog: Res<Dialog>,
    keys: Res<ScreenKeys>,
    language: Res<Language>,
    layout: Res<Layout>,
    pads: Res<Pads>,
    device: Res<Device>,
    field: Option<Single<&EditableText>>,
    mut layers: ResMut<Layers>,
    mut mounted: Local<u64>,
) {
    let Ask { title, question } = &dialog.asked;
    // Until this question has been shown once, the field that exists is an earlier question's.
    let field = field.filter(|_| *mounted == dialog.number);
    *mounted = dialog.number;
    let content = panel().gap(10.0).with(heading(title).size(20.0).centred());
    let no = if let Question::Confirm(confirmation) = question { confirmation.no.clone() } else { say!("cancel") };
    let cancel = button("cancel", no, Answer::Cancel).grow();
    let content = match question {
        Question::Confirm(confirmation) => {
            let Confirmation { detail, yes, others, files, .. } = &**confirmation;
            let buttons = [button("ok", yes, Answer::Accept).grow(), cancel.starts_focused(true)];
            let others = others.iter().map(|(key, label, act)| button(*key, label, Answer::Other(act.clone())).grow());
            let others = Some(others).filter(|others| others.len() > 0).map(|others| row().gap(8.0).with_all(others));
            let files = files.as_ref().map(|(title, files)| file_list(title, files, dialog.page, &layout));
            content.with(text(detail).centred()).with_all(files).with(row().gap(8.0).with_all(buttons)).with_all(others)
        }
        Question::Text(first, most_letters, _) => {
            let typed = field.map_or(first.as_str(), |field| field.into_inner().editor.raw_text());
            let pads = Some(&*pads).filter(|_| *device == Device::Pad);
            let keys = dialog.has_keys.then(|| keys.describe(typed, &language, pads));
            let done = pads.and_then(|pads| keycap(pads.label(screen_keys::DONE)));
            let buttons = [button("ok", say!("ok"), Answer::Accept).with_all(done).grow(), cancel];
            content
                .with(text_field(title, typed, *most_letters, Answer::Accept))
                .with_all(
                    (typed.chars().count() >= *most_letters)
                        .then(|| caption(say!("dialog-full", most = *most_letters)).color(theme::WARNING).centred()),
                )
                .with_all(keys)
                .with(row().gap(8.0).with_all(buttons))
        }
        Question::Key(_) => {
            let escape = button("escape", say!("dialog-use-escape"), Answer::Key("Escape".into())).grow();
            let buttons = row().gap(8.0).with(escape).with(cancel.starts_focused(true));
            content.with(caption(say!("dialog-press-key")).centred()).with(buttons)
        }
        Question::Button(_) => content.with(caption(say!("dialog-press-button")).centred()).with(row().with(cancel)),
    };
    let width = if dialog.has_keys && matches!(question, Question::Text(..)) { 480.0 } else { 400.0 };
    layers.dialog = Some((dialog.number, card(width, content).fill(theme::VEIL)));
}

/// It has pages, since the screen beneath has the one scrolling part.
fn file_list(title: &Phrase, files: &[String], page: usize, layout: &Layout) -> Element {
    let room = (layout.units().y - HEIGHT_WITHOUT_FILES) / FILE_LINE_HEIGHT;
    let lines = (room as usize).clamp(1, MOST_FILES_A_PAGE).min(files.len().max(1));
    let pages = files.len().div_ceil(lines);
    let page = page.min(pages.saturating_sub(1));
    let line = |file: &String| {
        let name = text(verbatim(end_of(&on_one_line(file)))).size(theme::SMALL).one_line().read_as(verbatim(file));
        row().style(|node| node.min_height = px(FILE_LINE_HEIGHT)).with(name)
    };
    // The last page is as tall as the others, so that the buttons stay put.
    let list = column().style(|node| node.min_height = px(lines as f32 * FILE_LINE_HEIGHT));
    let list = list.with_all(files.iter().skip(page * lines).take(lines).map(line));
    let turn = |page| Act::change(move |dialog: &mut Dialog| dialog.page = page);
    column().gap(4.0).with(caption(title)).with(list).with_all((pages > 1).then(|| pager(page, pages, turn)))
}

fn end_of(path: &str) -> String {
    match path.chars().count().checked_sub(LONGEST_PATH) {
        Some(excess @ 1..) => "…".chars().chain(path.chars().skip(excess + 1)).collect(),
        _ => path.into(),
    }
}
