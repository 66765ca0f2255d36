//! Choosing a rival.

use bevy::prelude::*;

use crate::dice::fresh_seed;
use crate::game::{Game, Origin, Rivals, Strength};
use crate::input::Action;
use crate::input::pad::Pads;
use crate::screen::{self, Screen};
use crate::session;
use crate::settings::Settings;
use crate::versus::{self, USUAL_PORT};
use crate::widgets::{AddPage, Element, ask_text, button, caption, column, row, section, sheet, text, tile};

pub fn plugin(app: &mut App) {
    app.add_page(Screen::Versus, describe, screen::back);
}

fn start(rivals: Rivals) -> impl Fn(&mut World) + Send + Sync {
    move |world| session::begin(world, Game::duel(Origin::Versus(rivals), fresh_seed()))
}

fn describe(world: &World) -> Element {
    use Action::*;
    let bindings = &world.resource::<Settings>().bindings;
    let keys = |actions: [Action; 4]| {
        actions.map(|action| bindings.keys(action).first().map_or("–", |key| key.label())).join(" ")
    };
    let (left, right) =
        (keys([SplitAimLeft, SplitAimRight, SplitFire, SplitSwap]), keys([AimLeft, AimRight, Fire, Swap]));
    let option =
        |title: &str, detail: String| tile().with(column().grow().with(text(title).strong()).with(caption(detail)));
    let two_pads = world.resource::<Pads>().nth(1).is_some();
    let strengths = [Strength::Novice, Strength::Adept, Strength::Master];
    let rows = [
        caption("Best of three rounds. Big pops and drops send orbs to the other board.").centred(),
        section("Against the computer"),
        row().gap(6.0).with_all(
            strengths.map(|strength| button(format!("{strength:?}"), start(Rivals::Computer(strength))).grow()),
        ),
        section("Against a friend here"),
        option("Split keyboard", format!("{left}  against  {right}")).on_press(start(Rivals::SplitKeyboard)),
        option("Mouse and keyboard", format!("Mouse  against  {right}")).on_press(start(Rivals::MouseAndKeyboard)),
        option("Two gamepads", if two_pads { "One each" } else { "Plug in two pads" }.into())
            .on_press(start(Rivals::TwoPads))
            .enabled(two_pads),
        section("Over the network"),
        row().gap(6.0).with(button("Host", ask_port).grow()).with(button("Join", ask_address).grow()),
    ];
    sheet(world, "Versus", 440.0, column().gap(6.0).with_all(rows), None)
}

fn ask_port(world: &mut World) {
    ask_text(world, "Host on which address?", &format!("0.0.0.0:{USUAL_PORT}"), |world, address| {
        versus::host(world, &address)
    });
}

fn ask_address(world: &mut World) {
    let last = world.resource::<Settings>().join_address.clone();
    ask_text(world, "The host's address", &last, |world, address| {
        world.resource_mut::<Settings>().join_address.clone_from(&address);
        versus::join(world, &address);
    });
}
