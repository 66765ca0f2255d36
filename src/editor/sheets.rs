//! The settings of the level, and the levels of the pack.

use std::num::NonZeroU32;
use std::str::FromStr;

use bevy::prelude::*;

use super::field_view::{Panels, arrange};
use super::filing::FileAction;
use super::history::History;
use super::{Context, EditorAction, change_history, edit_level, level_list, shaping};
use crate::formats::store::DataFolder;
use crate::runtime::act::Act;
use crate::runtime::messages::Notice;
use crate::runtime::messages::{AskForFile, ShowFolder};
use crate::runtime::settings::Action;
use crate::sim::geometry::{Field, Landing};
use crate::sim::level::{Level, MOST_QUEUED, parse_queue, queue_text};
use crate::sim::text::excerpt;
use crate::ui::widgets::{
    Ask, Element, button, caption, card, column, cycle, field, heading, panel, row, section, space, stepper, theme,
};

/// In interface units. It does not follow the content, so no control moves when a row comes or goes.
const SHEET_HEIGHT: f32 = 600.0;

/// In letters.
const LONGEST_TIP: usize = 120;

/// A sheet in the place of the side panel, which leaves the field in view, or else over everything.
pub fn sheet(context: Context, title: &str, body: Element, leaves: &str) -> Element {
    match arrange(&context.kit.layout, context.editor.level().field).1 {
        Panels::Side(area) => framed(context, title, body, leaves).at(area),
        Panels::Bars { .. } => covering_sheet(context, title, body, leaves, px(SHEET_HEIGHT)),
    }
}

pub fn covering_sheet(context: Context, title: &str, body: Element, leaves: &str, height: Val) -> Element {
    card(380.0, framed(context, title, body, leaves).height(height)).fill(theme::VEIL)
}

fn framed(Context { kit, .. }: Context, title: &str, body: Element, leaves: &str) -> Element {
    (panel().with(heading(title).size(20.0).centred()))
        .with(kit.scrollable(body.gap(4.0)))
        .with(space())
        .with(kit.action_button("back", leaves, Action::Back, EditorAction::Back))
}

pub fn abreast<const N: usize>(buttons: [Element; N]) -> Element {
    row().gap(4.0).with_all(buttons.map(|button| button.grow().pad(2.0, 3.0)))
}

/// A number that the arrows step and that a press lets the player type. Typing nothing sets `None`.
fn number<T: FromStr + ToString + Copy + Send + Sync + 'static>(
    (key, label): (&str, &'static str),
    (value, unset): (Option<T>, &str),
    step: impl Fn(i32) -> T,
    set: impl Fn(Option<T>) -> Act + Copy + Send + Sync + 'static,
) -> Element {
    let typed = value.map(|value| value.to_string());
    let ask = Ask::text(label, typed.as_deref().unwrap_or_default(), move |typed| match typed.parse() {
        Ok(value) => set(Some(value)),
        Err(_) if typed.is_empty() => set(None),
        Err(_) => Notice::new(format!("Not changed: “{typed}” is not a number that {label} can be.")).into(),
    });
    stepper(key, label, &excerpt(typed.as_deref().unwrap_or(unset), 8), |way| set(Some(step(way)))).on_press(ask)
}

fn field_rows(present: Field) -> [Element; 3] {
    let Field { width, height, radius } = present;
    let length = |names, value: f64, step: &dyn Fn(f64) -> f64, part: fn(&mut Field) -> &mut f64| {
        let set = move |value: Option<f64>| {
            let mut field = present;
            *part(&mut field) = value.unwrap_or(*part(&mut Field::default()));
            EditorAction::Resize(field).into()
        };
        number(names, (Some(value), ""), |way| step(way.into()), set)
    };
    let by_an_orb = |length: f64| move |way: f64| ((length + 2.0 * way * radius) * 100.0).round() / 100.0;
    // Each step of the radius is one orb more or fewer across the field.
    let across = present.grid().columns(0) as f64;
    let fitted = |way: f64| (50.0 * width / (across - way)).floor() / 100.0;
    [
        length(("width", "Width"), width, &by_an_orb(width), |field| &mut field.width),
        length(("height", "Height"), height, &by_an_orb(height), |field| &mut field.height),
        length(("radius", "Orb radius"), radius, &fitted, |field| &mut field.radius),
    ]
}

fn name_field(title: &str, name: &str, set: fn(&mut History, String)) -> Element {
    let rename = move |name: String| {
        change_history(move |history| {
            if !name.is_empty() {
                set(history, name.clone());
            }
        })
    };
    field("name", "Name", &excerpt(name, 16), Ask::text(title, name, rename))
}

fn tip_field(level: &Level) -> Element {
    let set = |tip: String| edit_level(move |level| level.tip = Some(tip.clone()).filter(|tip| !tip.is_empty()));
    let ask = Ask::text("A tip for the player", level.tip.as_deref().unwrap_or_default(), set).of_at_most(LONGEST_TIP);
    field("tip", "Tip", &excerpt(level.tip.as_deref().unwrap_or("None"), 16), ask)
}

/// A level has a limit or a queue, so setting one takes the other away.
fn shot_rows(level: &Level) -> [Element; 3] {
    let limit = level.shot_limit.map(NonZeroU32::get);
    let set_limit = |limit: Option<u32>| {
        edit_level(move |level| {
            level.shot_limit = limit.and_then(NonZeroU32::new);
            level.queue.retain(|_| level.shot_limit.is_none());
        })
    };
    let set_queue = |typed: String| match parse_queue(&typed) {
        Ok(queue) if queue.len() > MOST_QUEUED => {
            Notice::new(format!("Not changed: a queue holds at most {MOST_QUEUED} orbs.")).into()
        }
        Ok(queue) => edit_level(move |level| {
            (level.queue, level.shot_limit) = (queue.clone(), level.shot_limit.filter(|_| queue.is_empty()))
        }),
        Err(cause) => Notice::new(format!("Not changed: {cause}.")).into(),
    };
    let letters = queue_text(&level.queue);
    let ask = Ask::text("The orbs in order, as in R G B R", &letters, set_queue).of_at_most(4 * MOST_QUEUED);
    [
        number(
            ("shot-limit", "Shot limit"),
            (limit, "None"),
            |way| limit.unwrap_or(0).saturating_add_signed(way),
            set_limit,
        ),
        field("queue", "Queue", &excerpt(if letters.is_empty() { "Dealt" } else { &letters }, 16), ask),
        caption(match level.most_shots() {
            Some(shots) => format!("It is lost unless it is won by shot {shots}."),
            None => "There is no limit to the shots.".into(),
        }),
    ]
}

pub fn describe_level(context: Context) -> Element {
    let (level, review) = (context.editor.level(), context.review);
    let Level { landing, seed, par, .. } = **level;
    let pace = level.drop_every.map(NonZeroU32::get);
    let rename = name_field("Level name", &level.name, |history, name| history.edit(|level| level.name = name));
    let suggested = review.suggested_par();
    let suggestion = suggested.map_or_else(|| review.headline().0, |par| format!("Use suggested par, {par}"));
    let rules = [
        stepper("landing", "Landing", &format!("{landing:?}"), |way| {
            edit_level(move |level| level.landing = cycle(&[Landing::Free, Landing::Grid], landing, way))
        }),
        number(
            ("ceiling", "Ceiling pace"),
            (pace, "Still"),
            |way| pace.unwrap_or(0).saturating_add_signed(way),
            |pace| edit_level(move |level| level.drop_every = pace.and_then(NonZeroU32::new)),
        ),
        caption(match pace {
            None => "The ceiling stays where it is.".into(),
            Some(1) => "It comes down after every shot.".into(),
            Some(shots) => format!("It comes down every {shots} shots."),
        }),
        number(
            ("seed", "Seed"),
            (seed, "1"),
            |way| seed.unwrap_or(1).saturating_add_signed(way.into()),
            |seed| edit_level(move |level| level.seed = seed),
        ),
        number(
            ("par", "Par"),
            (par, "Auto"),
            |way| level.par().saturating_add_signed(way),
            |par| edit_level(move |level| level.par = par.filter(|&par| par > 0)),
        ),
        button("suggested-par", &suggestion, edit_level(move |level| level.par = suggested))
            .enabled(suggested.is_some()),
        button("remove-marked", "Remove what is marked", edit_level(shaping::remove_marked))
            .enabled(review.fault_summary().is_some()),
    ];
    let body = column().with(rename).with(tip_field(level)).with(section("Field")).with_all(field_rows(level.field));
    sheet(
        context,
        "Level settings",
        body.with(section("Shots")).with_all(shot_rows(level)).with(section("Rules")).with_all(rules),
        "Done",
    )
}

pub fn describe_pack(context: Context, folder: &DataFolder) -> Element {
    let (document, history) = (&context.editor.document, &context.editor.document.history);
    let (index, count) = (history.index(), history.work().levels.len());
    let action = |key: &str, label: &str, enabled: bool, change: fn(&mut History)| {
        button(key, label, change_history(change)).enabled(enabled)
    };
    let rows = [
        name_field("Pack name", &history.work().name, History::rename_pack),
        section("Levels"),
        stepper("level", "Level", &format!("{} of {count}", index + 1), |way| change_history(move |it| it.turn(way))),
        caption(excerpt(&history.level().name, 32)).centred(),
        abreast([
            action("add", "Add", history.has_room(), History::add_level),
            action("copy", "Copy", history.has_room(), History::copy_level),
            action("delete", "Delete", count > 1, History::delete_level),
        ]),
        abreast([
            action("earlier", "Move earlier", index > 0, |history| history.move_level(-1)),
            action("later", "Move later", index + 1 < count, |history| history.move_level(1)),
        ]),
        level_list::describe(context),
        button("picture", "Level from a picture…", AskForFile),
        section("File"),
        abreast([
            button("new", "New pack", FileAction::StartAfresh),
            button("open", "Open", EditorAction::ShowLibrary),
        ]),
        abreast([
            button("share", "Share", FileAction::Share),
            button("show-folder", "Show folder", ShowFolder(document.target(&folder.levels()).with_file_name(""))),
        ]),
        button("save-copy", "Save a copy in my levels", FileAction::SaveInLibrary),
        caption(format!("Save writes {}", document.target(&folder.levels()).display())).size(12.0),
    ];
    sheet(context, "Pack", column().with_all(rows), "Done")
}
