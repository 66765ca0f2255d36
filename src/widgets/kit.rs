//! The widgets that screens are made of.

use std::sync::Arc;

use bevy::prelude::*;

use super::element::{Element, Step, column, icon, row, space, text};
use super::scroll::scrollable;
use super::theme::{self, Face};
use crate::input::{Action, prompt};
use crate::view::{Layout, UiArt};

pub fn heading(words: impl Into<String>) -> Element {
    text(words).face(Face::Display).size(24.0).color(theme::BRASS)
}

/// Small, quiet text.
pub fn caption(words: impl Into<String>) -> Element {
    text(words).size(theme::SMALL).color(theme::INK_DIM)
}

/// The title of a group of rows.
pub fn section(words: &str) -> Element {
    text(words.to_uppercase()).size(12.0).strong().color(theme::BRASS).style(|node| node.margin.top = px(8))
}

pub fn panel() -> Element {
    column().fill(theme::PANEL).edge(theme::BRASS_DIM, 1.0).rounded(12.0).pad(14.0, 12.0).gap(8.0)
}

/// An empty button.
pub fn tile() -> Element {
    row()
        .fill(theme::BUTTON)
        .edge(theme::EDGE, 2.0)
        .rounded(8.0)
        .pad(10.0, 3.0)
        .gap(8.0)
        .style(|node| node.min_height = px(38))
}

pub fn button(label: impl Into<String>, act: impl Fn(&mut World) + Send + Sync + 'static) -> Element {
    tile().centred().with(text(label).strong().centred()).on_press(act)
}

/// The picture of a key or a pad button.
pub fn keycap(label: String) -> Option<Element> {
    let cap =
        row().centred().edge(theme::INK_FAINT, 1.0).rounded(4.0).pad(5.0, 1.0).style(|node| node.min_width = px(20));
    (!label.is_empty()).then(|| cap.with(caption(label).size(12.0).one_line()))
}

/// A button that shows the key which does the same.
pub fn action_button(
    world: &World,
    label: &str,
    action: Action,
    act: impl Fn(&mut World) + Send + Sync + 'static,
) -> Element {
    tile().centred().with(text(label).strong().one_line()).with_all(keycap(prompt(world, action))).on_press(act)
}

/// A labelled value with an arrow on each side. `step` takes -1 or 1.
pub fn stepper(
    label: &str,
    value: impl Into<String>,
    step: impl Fn(&mut World, i32) + Send + Sync + 'static,
) -> Element {
    let step: Step = Arc::new(step);
    let arrow = |glyph: &str, way: i32| {
        let step = step.clone();
        let target = row().centred().width(px(28)).height(px(28)).rounded(6.0).pointer_only();
        target.with(text(glyph).size(11.0).color(theme::BRASS)).on_press(move |world| step(world, way))
    };
    let value = row().centred().style(|node| node.min_width = px(62)).with(text(value).strong().one_line());
    let forward = step.clone();
    (tile().gap(0.0).with(text(label).grow()).with(arrow("◀", -1)).with(value).with(arrow("▶", 1)))
        .on_step(step.clone())
        .on_press(move |world| forward(world, 1))
}

pub fn switch(label: &str, on: bool, flip: impl Fn(&mut World) + Send + Sync + 'static) -> Element {
    stepper(label, if on { "On" } else { "Off" }, move |world, _| flip(world))
}

/// A labelled value that opens something when it is pressed.
pub fn field(label: &str, value: impl Into<String>, act: impl Fn(&mut World) + Send + Sync + 'static) -> Element {
    tile().with(text(label).one_line()).with(space()).with(text(value).strong().color(theme::BRASS)).on_press(act)
}

/// The entry `way` places on from `present`, going round.
pub fn cycle<T: Copy + PartialEq>(choices: &[T], present: T, way: i32) -> T {
    let index = choices.iter().position(|choice| *choice == present).unwrap_or(0);
    choices[(index as i32 + way).rem_euclid(choices.len() as i32) as usize]
}

pub fn stars(world: &World, earned: u8, side: f32) -> Element {
    let art = world.resource::<UiArt>();
    row()
        .gap(side / 10.0)
        .with_all((0..3).map(|star| icon(if star < earned { &art.star } else { &art.star_empty }, side)))
}

/// A panel in the middle of the window, no larger than the window.
pub fn card(width: f32, content: Element) -> Element {
    // In a row the width is settled before the height, so text is measured at the width that it gets.
    let content = content.width(px(width)).style(|node| (node.flex_shrink, node.max_height) = (1.0, percent(100)));
    row().overlay().centred().pad(8.0, 8.0).with(content)
}

/// The usual screen: a title, a body that scrolls if it must, and a row of buttons that ends with Back.
pub fn sheet(
    world: &World,
    title: &str,
    width: f32,
    body: Element,
    buttons: impl IntoIterator<Item = Element>,
) -> Element {
    let back = action_button(world, "Back", Action::Back, crate::screen::back);
    let buttons = row()
        .gap(8.0)
        .wrap()
        .with_all(buttons.into_iter().chain([back]).map(|button| button.style(|node| node.flex_grow = 1.0)));
    card(width, panel().gap(10.0).with(heading(title).centred()).with(scrollable(world, body)).with(buttons))
}

/// The room inside a [`sheet`] of this width, in the present window.
pub fn sheet_room(world: &World, width: f32) -> f32 {
    width.min(world.resource::<Layout>().units().x - 16.0) - 44.0
}
