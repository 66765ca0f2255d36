//! The settings of the level, and the levels of the pack.

use std::num::NonZeroU32;
use std::str::FromStr;

use bevy::prelude::*;

use super::context::Context;
use super::filing::FileAction;
use super::history::History;
use super::layout::{Panels, arrange};
use super::state::{EditorAction, change_history, edit_level};
use super::{level_list, shaping};
use crate::formats::settings::Action;
use crate::formats::store::DataFolder;
use crate::runtime::act::Act;
use crate::runtime::messages::Notice;
use crate::runtime::messages::{AskForFile, ShowFolder};
use crate::sim::geometry::{Field, Landing};
use crate::sim::level::LONGEST_TIP;
use crate::sim::level::{Level, MOST_QUEUED, parse_queue, queue_text};
use crate::sim::piece::Piece;
use crate::text::{Phrase, say, verbatim};
use crate::ui::widgets::{
    Ask, Element, Kit, Role, button, caption, card, column, cycle, field, heading, panel, row, section, space, stepper,
    theme, tile,
};

/// In interface units. It does not follow the content, so no control moves when a row comes or goes.
const FORM_HEIGHT: f32 = 600.0;

/// A form in the place of the side panel, which leaves the field in view, or else over everything.
pub fn form(context: Context, title: Phrase, body: Element, leaves: Phrase) -> Element {
    match arrange(&context.kit.layout, context.editor.level().field).1 {
        Panels::Side(area) => framed(context, title, body, leaves).at(area),
        Panels::Bars { .. } => covering_form(context, title, body, leaves, px(FORM_HEIGHT)),
    }
}

pub fn covering_form(context: Context, title: Phrase, body: Element, leaves: Phrase, height: Val) -> Element {
    card(380.0, framed(context, title, body, leaves).height(height)).fill(theme::VEIL)
}

fn framed(Context { kit, .. }: Context, title: Phrase, body: Element, leaves: Phrase) -> Element {
    (panel().with(heading(title).size(20.0).centred()))
        .with(kit.scrollable(body.gap(4.0)))
        .with(space())
        .with(kit.action_button("back", leaves, Action::Back, EditorAction::Back))
}

pub fn abreast<const N: usize>(buttons: [Element; N]) -> Element {
    row().gap(4.0).with_all(buttons.map(|button| button.grow().pad(2.0, 3.0)))
}

/// A number that the arrows step and that a press lets the player type. Typing nothing sets `None`.
/// It is shown as it is typed and as the file has it, in every language.
fn number<T: FromStr + ToString + Copy + Send + Sync + 'static>(
    (key, label): (&str, Phrase),
    (value, unset): (Option<T>, Phrase),
    step: impl Fn(i32) -> T,
    set: impl Fn(Option<T>) -> Act + Copy + Send + Sync + 'static,
) -> Element {
    let typed = value.map(|value| value.to_string());
    let setting = label.clone();
    let ask = Ask::text(&label, typed.as_deref().unwrap_or_default(), move |typed| match typed.parse() {
        Ok(value) => set(Some(value)),
        Err(_) if typed.is_empty() => set(None),
        Err(_) => Notice::new(say!("editor-not-a-number", typed = typed, setting = &setting)).into(),
    });
    stepper(key, label, typed.map_or(unset, |typed| verbatim(typed).at_most(8)), |way| set(Some(step(way))))
        .on_press(ask)
}

fn field_rows(present: Field) -> [Element; 3] {
    let Field { width, height, radius } = present;
    let length = |names, value: f64, step: &dyn Fn(f64) -> f64, part: fn(&mut Field) -> &mut f64| {
        let set = move |value: Option<f64>| {
            let mut field = present;
            *part(&mut field) = value.unwrap_or(*part(&mut Field::default()));
            EditorAction::Resize(field).into()
        };
        number(names, (Some(value), Phrase::default()), |way| step(way.into()), set)
    };
    let by_an_orb = |length: f64| move |way: f64| ((length + 2.0 * way * radius) * 100.0).round() / 100.0;
    // Each step of the radius is one orb more or fewer across the field.
    let across = present.grid().columns(0) as f64;
    let fitted = |way: f64| (50.0 * width / (across - way)).floor() / 100.0;
    [
        length(("width", say!("editor-width")), width, &by_an_orb(width), |field| &mut field.width),
        length(("height", say!("editor-height")), height, &by_an_orb(height), |field| &mut field.height),
        length(("radius", say!("editor-radius")), radius, &fitted, |field| &mut field.radius),
    ]
}

fn name_field(title: Phrase, name: &str, set: fn(&mut History, String)) -> Element {
    let rename = move |name: String| {
        change_history(move |history| {
            if !name.is_empty() {
                set(history, name.clone());
            }
        })
    };
    field("name", say!("editor-name"), verbatim(name).at_most(16), Ask::text(title, name, rename))
}

fn tip_field(level: &Level) -> Element {
    let set = |tip: String| edit_level(move |level| level.tip = Some(tip.clone()).filter(|tip| !tip.is_empty()));
    let ask = Ask::text(say!("editor-ask-tip"), level.tip.as_deref().unwrap_or_default(), set).of_at_most(LONGEST_TIP);
    field(
        "tip",
        say!("editor-tip"),
        level.tip.as_ref().map_or_else(|| say!("editor-no-tip"), |tip| verbatim(tip).at_most(16)),
        ask,
    )
}

/// A level has a limit or a queue, so setting one takes the other away.
fn shot_rows(kit: &Kit, level: &Level) -> [Element; 4] {
    let limit = level.shot_limit.map(NonZeroU32::get);
    let set_limit = |limit: Option<u32>| {
        edit_level(move |level| {
            level.shot_limit = limit.and_then(NonZeroU32::new);
            level.queue.retain(|_| level.shot_limit.is_none());
        })
    };
    let set_queue = |typed: String| match parse_queue(&typed) {
        Ok(queue) if queue.len() > MOST_QUEUED => {
            Notice::new(say!("editor-queue-too-long", count = MOST_QUEUED)).into()
        }
        Ok(queue) => edit_level(move |level| {
            (level.queue, level.shot_limit) = (queue.clone(), level.shot_limit.filter(|_| queue.is_empty()))
        }),
        Err(cause) => Notice::new(say!("editor-not-changed", cause = cause)).into(),
    };
    let letters = queue_text(&level.queue);
    let ask = Ask::text(say!("editor-ask-queue-pieces"), &letters, set_queue).of_at_most(4 * MOST_QUEUED);
    [
        number(
            ("shot-limit", say!("editor-shot-limit")),
            (limit, say!("editor-no-shot-limit")),
            |way| limit.unwrap_or(0).saturating_add_signed(way),
            set_limit,
        ),
        field(
            "queue",
            say!("editor-queue"),
            if letters.is_empty() { say!("editor-no-queue") } else { verbatim(&letters).at_most(16) },
            ask,
        ),
        queue_keys(kit, level),
        caption(match level.most_shots() {
            Some(shots) => say!("editor-lost-after", count = shots.get()),
            None => say!("editor-unlimited-shots"),
        }),
    ]
}

/// The end of the queue, and keys that add to it.
fn queue_keys(kit: &Kit, level: &Level) -> Element {
    const ABREAST: usize = 6;
    const SHOWN: usize = 11;
    let key = |piece: Piece| {
        let add = edit_level(move |level| {
            level.queue.push(piece);
            level.shot_limit = None;
        });
        let label = say!("editor-add-to-queue", piece = piece.word());
        let key =
            tile().centred().with(kit.piece(piece, 24.0)).control(format!("queue/{piece}"), Role::Button, label, add);
        key.enabled(level.queue.len() < MOST_QUEUED)
    };
    let erase = button("queue/erase", verbatim("←"), edit_level(|level| _ = level.queue.pop()));
    let erase = erase.called(say!("editor-shorten-queue")).enabled(!level.queue.is_empty());
    let keys: Vec<_> = Piece::all().filter(|piece| piece.can_be_fired()).map(key).chain([erase]).collect();
    let line = |keys: &[Element]| {
        row().unmirrored().gap(3.0).with_all(keys.iter().map(|key| key.clone().grow().pad(0.0, 0.0)))
    };
    let hidden = level.queue.len().saturating_sub(SHOWN);
    let end = level.queue[hidden..].iter().map(|&piece| kit.piece(piece, 20.0));
    let end = row()
        .unmirrored()
        .centred()
        .gap(1.0)
        .height(px(22))
        .with_all((hidden > 0).then(|| caption(verbatim("…"))))
        .with_all(end);
    column().gap(3.0).with(end.unread()).with_all(keys.chunks(ABREAST).map(line))
}

pub fn describe_level(context: Context, charm_opener: Element) -> Element {
    let (level, review) = (context.editor.level(), context.review);
    let Level { landing, seed, par, .. } = **level;
    let pace = level.drop_every.map(NonZeroU32::get);
    let rename =
        name_field(say!("editor-level-name"), &level.name, |history, name| history.edit(|level| level.name = name));
    let suggested = review.suggested_par();
    let suggestion = suggested.map_or_else(|| review.headline().0, |par| say!("editor-use-suggested-par", par = par));
    let landing_name = match landing {
        Landing::Free => say!("editor-landing-free"),
        Landing::Grid => say!("editor-landing-grid"),
    };
    let rules = [
        stepper("landing", say!("editor-landing"), landing_name, |way| {
            edit_level(move |level| level.landing = cycle(&[Landing::Free, Landing::Grid], landing, way))
        }),
        number(
            ("ceiling", say!("editor-ceiling-pace")),
            (pace, say!("editor-ceiling-still")),
            |way| pace.unwrap_or(0).saturating_add_signed(way),
            |pace| edit_level(move |level| level.drop_every = pace.and_then(NonZeroU32::new)),
        ),
        caption(match pace {
            None => say!("editor-ceiling-stays"),
            Some(1) => say!("editor-ceiling-every-shot"),
            Some(shots) => say!("editor-ceiling-every", count = shots),
        }),
        number(
            ("seed", say!("editor-seed")),
            (seed, verbatim(1)),
            |way| seed.unwrap_or(1).saturating_add_signed(way.into()),
            |seed| edit_level(move |level| level.seed = seed),
        ),
        number(
            ("par", say!("editor-par")),
            (par, say!("editor-par-auto")),
            |way| level.par().saturating_add_signed(way),
            |par| edit_level(move |level| level.par = par.filter(|&par| par > 0)),
        ),
        button("suggested-par", &suggestion, edit_level(move |level| level.par = suggested))
            .enabled(suggested.is_some()),
        button("remove-marked", say!("editor-remove-marked"), edit_level(shaping::remove_marked))
            .enabled(review.fault_summary().is_some()),
    ];
    let body = column()
        .with(rename)
        .with(tip_field(level))
        .with(section(say!("editor-field")))
        .with_all(field_rows(level.field));
    form(
        context,
        say!("editor-level-settings"),
        body.with(section(say!("editor-shots")))
            .with_all(shot_rows(context.kit, level))
            .with(section(say!("charms-title")))
            .with(charm_opener)
            .with(section(say!("editor-rules")))
            .with_all(rules),
        say!("editor-done"),
    )
}

pub fn describe_pack(context: Context, folder: &DataFolder) -> Element {
    let (document, history) = (&context.editor.document, &context.editor.document.history);
    let (index, count) = (history.index(), history.work().levels.len());
    let action = |key: &str, label: Phrase, enabled: bool, change: fn(&mut History)| {
        button(key, label, change_history(change)).enabled(enabled)
    };
    let rows = [
        name_field(say!("editor-pack-name"), &history.work().name, History::rename_pack),
        section(say!("editor-levels")),
        stepper("level", say!("editor-level"), say!("place-of", place = index + 1, count = count), |way| {
            change_history(move |it| it.turn(way))
        }),
        caption(verbatim(&history.level().name).at_most(32)).centred(),
        abreast([
            action("add", say!("editor-add"), history.has_room(), History::add_level),
            action("copy", say!("editor-copy"), history.has_room(), History::copy_level),
            action("delete", say!("delete"), count > 1, History::delete_level),
        ]),
        abreast([
            action("earlier", say!("editor-move-earlier"), index > 0, |history| history.move_level(-1)),
            action("later", say!("editor-move-later"), index + 1 < count, |history| history.move_level(1)),
        ]),
        level_list::describe(context),
        button("picture", say!("editor-from-picture"), AskForFile),
        section(say!("editor-file")),
        abreast([
            button("new", say!("editor-new-pack"), FileAction::StartAfresh),
            button("open", say!("editor-open"), FileAction::ShowLibrary),
        ]),
        abreast([
            button("share", say!("share"), FileAction::Share),
            button(
                "show-folder",
                say!("show-folder"),
                ShowFolder(document.target(&folder.levels()).with_file_name("")),
            ),
        ]),
        button("save-copy", say!("editor-save-copy"), FileAction::SaveInLibrary),
        caption(say!("editor-save-writes", path = verbatim(document.target(&folder.levels()).display()))).size(12.0),
    ];
    form(context, say!("editor-pack"), column().with_all(rows), say!("editor-done"))
}
