//! The settings of the level, and the levels of the pack.

use std::num::NonZeroU32;
use std::str::FromStr;

use bevy::prelude::*;

use super::easel::{Panels, arrange};
use super::history::History;
use super::review::Review;
use super::{Editor, View, filing, library, shaping};
use crate::geometry::{Field, Landing};
use crate::input::Action;
use crate::level::Level;
use crate::store::DataFolder;
use crate::text::excerpt;
use crate::widgets::{
    Element, action_button, ask_text, button, caption, card, column, cycle, field, heading, notify, panel, row,
    scrollable, section, space, stepper, theme,
};

/// A sheet in the place of the side panel, which leaves the field in view, or else over everything.
pub fn sheet(world: &World, title: &str, body: Element, leaves: &str) -> Element {
    match arrange(world.resource(), world.resource::<Editor>().level().field).1 {
        Panels::Side(area) => framed(world, title, body, leaves).at(area),
        Panels::Bars { .. } => covering_sheet(world, title, body, leaves),
    }
}

pub fn covering_sheet(world: &World, title: &str, body: Element, leaves: &str) -> Element {
    card(380.0, framed(world, title, body, leaves)).fill(theme::VEIL)
}

fn framed(world: &World, title: &str, body: Element, leaves: &str) -> Element {
    (panel().with(heading(title).size(20.0).centred()))
        .with(scrollable(world, body.gap(4.0)))
        .with(space())
        .with(action_button(world, leaves, Action::Back, super::back))
}

pub fn abreast<const N: usize>(buttons: [Element; N]) -> Element {
    row().gap(4.0).with_all(buttons.map(|button| button.grow().pad(2.0, 3.0)))
}

fn edit(world: &mut World, change: impl FnOnce(&mut Level)) {
    Editor::change(world, |history| history.edit(change));
}

fn resize(world: &mut World, field: Field) {
    let mut outcome = Ok(());
    edit(world, |level| outcome = shaping::resize(level, field));
    if let Err(cause) = outcome {
        notify(world, format!("Not changed: {cause}."));
    }
}

/// A number that the arrows step and that a press lets the player type. Typing nothing sets `None`.
fn number<T: FromStr + ToString + Copy + Send + Sync + 'static>(
    label: &'static str,
    (value, unset): (Option<T>, &str),
    step: impl Fn(i32) -> Option<T> + Send + Sync + 'static,
    set: impl Fn(&mut World, Option<T>) + Copy + Send + Sync + 'static,
) -> Element {
    let typed = value.map(|value| value.to_string());
    let shown = excerpt(typed.as_deref().unwrap_or(unset), 8);
    stepper(label, shown, move |world, way| set(world, step(way))).on_press(move |world| {
        ask_text(world, label, typed.as_deref().unwrap_or_default(), move |world, typed| match typed.parse() {
            Ok(value) => set(world, Some(value)),
            Err(_) if typed.is_empty() => set(world, None),
            Err(_) => notify(world, format!("Not changed: “{typed}” is not a number that {label} can be.")),
        });
    })
}

fn field_rows(present: Field) -> [Element; 3] {
    let Field { width, height, radius } = present;
    let hundredths = |length: f64| (length * 100.0).round() / 100.0;
    let length = |label, value: f64, step: Box<dyn Fn(f64) -> f64 + Send + Sync>, part: fn(&mut Field) -> &mut f64| {
        number(
            label,
            (Some(value), ""),
            move |way| Some(step(way.into())),
            move |world, value| {
                let mut field = present;
                *part(&mut field) = value.unwrap_or(*part(&mut Field::default()));
                resize(world, field);
            },
        )
    };
    // Each step of the radius is one orb more or fewer across the field.
    let across = present.grid().columns(0) as f64;
    let fitted = move |way: f64| (50.0 * width / (across - way)).floor() / 100.0;
    [
        length("Width", width, Box::new(move |way| hundredths(width + 2.0 * way * radius)), |field| &mut field.width),
        length("Height", height, Box::new(move |way| hundredths(height + 2.0 * way * radius)), |field| {
            &mut field.height
        }),
        length("Orb radius", radius, Box::new(fitted), |field| &mut field.radius),
    ]
}

fn ask_name(world: &mut World, title: &str, name: &str, set: fn(&mut History, String)) {
    ask_text(world, title, name, move |world, name| {
        if !name.is_empty() {
            Editor::change(world, |history| set(history, name));
        }
    });
}

pub fn describe_level(world: &World) -> Element {
    let (level, review) = (world.resource::<Editor>().level(), world.resource::<Review>());
    let Level { landing, seed, par, .. } = **level;
    let (name, pace, usual_par) = (level.name.clone(), level.drop_every.map(NonZeroU32::get), level.par());
    let rename = field("Name", excerpt(&name, 16), move |world| {
        ask_name(world, "Level name", &name, |history, name| history.edit(|level| level.name = name));
    });
    let suggested = review.suggested_par();
    let rules = [
        stepper("Landing", format!("{landing:?}"), move |world, way| {
            edit(world, |level| level.landing = cycle(&[Landing::Free, Landing::Grid], landing, way));
        }),
        number(
            "Ceiling pace",
            (pace, "Still"),
            move |way| Some(pace.unwrap_or(0).saturating_add_signed(way)),
            |world, pace| edit(world, |level| level.drop_every = pace.and_then(NonZeroU32::new)),
        ),
        caption(match pace {
            None => "The ceiling stays where it is.".into(),
            Some(1) => "It comes down after every shot.".into(),
            Some(shots) => format!("It comes down every {shots} shots."),
        }),
        number(
            "Seed",
            (seed, "1"),
            move |way| Some(seed.unwrap_or(1).saturating_add_signed(way.into())),
            |world, seed| edit(world, |level| level.seed = seed),
        ),
        number(
            "Par",
            (par, "Auto"),
            move |way| Some(usual_par.saturating_add_signed(way)),
            |world, par| edit(world, |level| level.par = par.filter(|&par| par > 0)),
        ),
        match suggested {
            Some(par) => button(format!("Use suggested par, {par}"), move |world| edit(world, |it| it.par = Some(par))),
            None => caption(review.headline().0),
        },
    ];
    let tidy =
        review.fault_summary().map(|_| button("Remove marked orbs", |world| edit(world, shaping::remove_faulty_orbs)));
    let body = column().with(rename).with(section("Field")).with_all(field_rows(level.field));
    sheet(world, "Level settings", body.with(section("Rules")).with_all(rules).with_all(tidy), "Done")
}

pub fn describe_pack(world: &World) -> Element {
    let document = &world.resource::<Editor>().document;
    let (history, library) = (&document.history, world.resource::<DataFolder>().levels());
    let (name, index, count) = (history.work().name.clone(), history.index(), history.work().levels.len());
    let action = |label: &str, enabled: bool, change: fn(&mut History)| {
        button(label, move |world| Editor::change(world, change)).first_child(|label| label.enabled(enabled))
    };
    let rows = [
        field("Name", excerpt(&name, 16), move |world| ask_name(world, "Pack name", &name, History::rename_pack)),
        section("Levels"),
        stepper("Level", format!("{} of {count}", index + 1), |world, way| Editor::change(world, |it| it.turn(way))),
        caption(excerpt(&history.level().name, 32)).centred(),
        abreast([
            action("Add", history.has_room(), History::add_level),
            action("Copy", history.has_room(), History::copy_level),
            action("Delete", count > 1, History::delete_level),
        ]),
        abreast([
            action("Move earlier", index > 0, |history| history.move_level(-1)),
            action("Move later", index + 1 < count, |history| history.move_level(1)),
        ]),
        section("File"),
        abreast([button("New pack", filing::start_afresh), button("Open", library::show)]),
        button("Save a copy in my levels", filing::save_in_library),
        caption(format!("Save writes {}", document.target(&library).display())).size(12.0),
    ];
    sheet(world, "Pack", column().with_all(rows), "Done")
}

/// Goes back to the field.
pub fn close(world: &mut World) {
    View::Field.show(world);
}
