//! Rebinding keys and pad buttons.

use bevy::prelude::*;

use crate::formats::settings::{Action, Bindings, KeyName, Settings};
use crate::runtime::act::Act;
use crate::runtime::messages::Confirmation;
use crate::runtime::navigation::{Navigate, Screen};
use crate::text::{Phrase, say, verbatim};
use crate::ui::widgets::{
    AddPage, Ask, Element, Kit, PageSize, Role, button, caption, column, row, section, space, text, theme, tile,
};

const SIZE: PageSize = PageSize { width: 560.0, height: 980.0 };

pub fn plugin(app: &mut App) {
    app.add_page(Screen::Controls, describe).on_back(Screen::Controls, Navigate::Back);
}

fn describe(kit: Kit) -> Element {
    let titles = row()
        .gap(4.0)
        .with(space())
        .with_all([say!("controls-keyboard"), say!("controls-gamepad")].map(|title| section(title).centred().grow()));
    let body = column().gap(4.0).with(titles).with_all(Action::ALL.map(|action| binding_row(&kit, action)));
    let reset = Act::change(|settings: &mut Settings| settings.bindings = Bindings::default());
    let ask = Confirmation::new(
        say!("controls-reset-question"),
        say!("controls-reset-detail"),
        say!("controls-reset"),
        reset,
    );
    kit.page(say!("controls-title"), SIZE, body, [button("reset", say!("controls-reset-all"), ask)])
}

fn binding_row(kit: &Kit, action: Action) -> Element {
    let bindings = &kit.settings.bindings;
    let cell = |device: &str, label: Phrase, inputs: Vec<Phrase>, clash: Option<Action>, ask: Ask| {
        let inputs = if inputs.is_empty() { verbatim("–") } else { Phrase::joined(", ", inputs) };
        let warning = clash.map(|other| {
            caption(say!("controls-clash", action = other.label())).size(11.5).color(theme::WARNING).centred()
        });
        let lines = column().grow().with(text(&inputs).size(14.0).strong().centred()).with_all(warning);
        let key = format!("{device}/{action:?}");
        tile().grow().pad(4.0, 2.0).with(lines).control(key, Role::Button, label, ask).value(inputs)
    };
    let bind_key =
        move |key: KeyName| Act::change(move |all: &mut Settings| all.bindings.bind_key(action, key.clone()));
    let bind_button = move |button| Act::change(move |all: &mut Settings| all.bindings.bind_button(action, button));
    let keys = bindings.keys(action).iter().map(KeyName::label).collect();
    let buttons = bindings.buttons(action).iter().map(|&button| kit.prompts.pads.label(button)).collect();
    let buttons = cell(
        "pad",
        say!("controls-pad-of", action = action.label()),
        buttons,
        bindings.button_clash(action),
        Ask::button(action.label(), bind_button),
    );
    row()
        .gap(4.0)
        .style(|node| node.align_items = AlignItems::Stretch)
        .with(row().grow().pad(6.0, 0.0).with(text(action.label()).size(14.0)))
        .with(cell(
            "keyboard",
            say!("controls-keyboard-of", action = action.label()),
            keys,
            bindings.key_clash(action),
            Ask::key(action.label(), bind_key),
        ))
        .with(buttons.enabled(!action.is_for_keyboard_only()))
}
