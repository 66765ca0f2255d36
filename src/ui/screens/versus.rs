//! Choosing a rival.

use bevy::prelude::*;

use crate::gameplay::actions::fresh_seed;
use crate::gameplay::current::BeginOrContinue;
use crate::runtime::navigation::{Navigate, Screen};
use crate::runtime::settings::Action;
use crate::sim::game::Game;
use crate::sim::origin::Origin;
use crate::sim::seats::{Hands, Seat, Strength};
use crate::ui::widgets::{AddPage, Element, Kit, Role, SheetSize, button, caption, column, row, section, text, tile};

const SIZE: SheetSize = SheetSize { width: 440.0, height: 504.0 };

pub fn plugin(app: &mut App) {
    app.add_page(Screen::Versus, describe).on_back(Screen::Versus, Navigate::Back);
}

fn describe(kit: Kit) -> Element {
    use Action::*;
    let keys = |actions: [Action; 4]| {
        actions
            .map(|action| {
                kit.settings.bindings.keys(action).first().map_or("–".into(), |key| key.label().to_string())
            })
            .join(" ")
    };
    let (left, right) =
        (keys([SplitAimLeft, SplitAimRight, SplitFire, SplitSwap]), keys([AimLeft, AimRight, Fire, Swap]));
    let begin = |seats: [Seat; 2]| BeginOrContinue(Game::versus(Origin::Versus(seats.into()), fresh_seed()).into());
    let option = |key: &str, title: &str, detail: &str, hands: [Hands; 2]| {
        let words = column().grow().with(text(title).strong()).with(caption(detail));
        tile().with(words).control(key, Role::Button, title, begin(hands.map(Seat::person))).value(detail)
    };
    let two_pads = kit.prompts.pads.nth(1).is_some();
    let computers = [Strength::Novice, Strength::Adept, Strength::Master].map(|strength| {
        let name = format!("{strength:?}");
        button(name.to_lowercase(), &name, begin([Seat::person(Hands::All), Seat::computer(strength.usual_rival())]))
            .grow()
    });
    let [host, join] = [Screen::Host, Screen::Join].map(Navigate::Open);
    let rows = [
        caption("Best of three rounds. Big pops and drops send orbs to the other board.").centred(),
        section("Against the computer"),
        row().gap(6.0).with_all(computers),
        section("Against a friend here"),
        option(
            "split-keyboard",
            "Split keyboard",
            &format!("{left}  against  {right}"),
            [Hands::LeftKeys, Hands::RightKeys],
        ),
        option(
            "mouse-and-keyboard",
            "Mouse and keyboard",
            &format!("Mouse  against  {right}"),
            [Hands::Mouse, Hands::RightKeys],
        ),
        option(
            "two-pads",
            "Two gamepads",
            if two_pads { "One each" } else { "Plug in two pads" },
            [Hands::Pad(0), Hands::Pad(1)],
        )
        .enabled(two_pads),
        section("Over the network"),
        row().gap(6.0).with(button("host", "Host", host).grow()).with(button("join", "Join", join).grow()),
    ];
    kit.sheet("Versus", SIZE, column().gap(6.0).with_all(rows), None)
}
