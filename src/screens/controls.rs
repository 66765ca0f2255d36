//! Rebinding keys and pad buttons.

use bevy::prelude::*;

use crate::input::pad::Pads;
use crate::input::{Action, Bindings};
use crate::screen::{self, Screen};
use crate::settings::Settings;
use crate::widgets::{
    AddPage, Dialog, Element, button, caption, column, confirm, row, section, sheet, space, text, theme, tile,
};

pub fn plugin(app: &mut App) {
    app.add_page(Screen::Controls, describe, screen::back);
}

fn describe(world: &World) -> Element {
    let titles =
        row().gap(4.0).with(space()).with_all(["Keyboard", "Gamepad"].map(|title| section(title).centred().grow()));
    let body = column().gap(4.0).with(titles).with_all(Action::ALL.map(|action| binding_row(world, action)));
    let reset = button("Reset all", |world| {
        confirm(world, "Reset the controls?", "Every key and button goes back to its default.", "Reset", |world| {
            world.resource_mut::<Settings>().bindings = Bindings::default();
        });
    });
    sheet(world, "Controls", 560.0, body, [reset])
}

fn binding_row(world: &World, action: Action) -> Element {
    let (bindings, pads) = (&world.resource::<Settings>().bindings, world.resource::<Pads>());
    let cell = |inputs: Vec<String>, clash: Option<Action>| {
        let inputs = text(if inputs.is_empty() { "–".into() } else { inputs.join(", ") }).size(14.0).strong().centred();
        let warning =
            clash.map(|other| caption(format!("Also: {}", other.label())).size(11.5).color(theme::WARNING).centred());
        tile().grow().pad(4.0, 2.0).with(column().grow().with(inputs).with_all(warning))
    };
    let keys = cell(bindings.keys(action).iter().map(|key| key.label().into()).collect(), bindings.key_clash(action))
        .on_press(move |world| {
            world.insert_resource(Dialog::for_key(action.label(), move |world, key| {
                world.resource_mut::<Settings>().bindings.bind_key(action, key)
            }));
        });
    let buttons = cell(
        bindings.buttons(action).iter().map(|&button| pads.label(button)).collect(),
        bindings.button_clash(action),
    );
    let buttons = buttons.on_press(move |world| {
        let bind =
            move |world: &mut World, button| world.resource_mut::<Settings>().bindings.bind_button(action, button);
        world.insert_resource(Dialog::for_button(action.label(), bind));
    });
    let name = row().grow().pad(6.0, 0.0).with(text(action.label()).size(14.0));
    row()
        .gap(4.0)
        .style(|node| node.align_items = AlignItems::Stretch)
        .with(name)
        .with(keys)
        .with(buttons.enabled(!action.is_for_keyboard_only()))
}
