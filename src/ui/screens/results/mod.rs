//! The end of a game: a card for a win or a match, and for a loss a panel that leaves the board in view.

mod loss;
mod standings;
mod win;

use bevy::prelude::*;

use super::expedition;
use super::hud::{Extra, HudKit};
use crate::formats::settings::Action;
use crate::gameplay::actions::GameAction;
use crate::input::Pressed;
use crate::runtime::frame::Frame;
use crate::runtime::layout::Hud;
use crate::runtime::navigation::{Screen, ScreenAge};
use crate::runtime::sleep::Awake;
use crate::sim::game::Game;
use crate::sim::game_mode::Home;
use crate::sim::rules::Status;
use crate::text::say;
use crate::ui::widgets::theme;
use crate::ui::widgets::{AddPage, Element, button, card, column, panel};

/// The moons come one after another, and the score counts up meanwhile.
const REVEAL_SECONDS: f32 = 1.2;

const CARD_WIDTH: f32 = 360.0;

pub fn plugin(app: &mut App) {
    app.add_page(Screen::Results, describe)
        .on_back(Screen::Results, GameAction::Leave)
        .add_plugins(loss::plugin)
        .add_systems(PreUpdate, undo.in_set(Frame::Respond).run_if(in_state(Screen::Results)))
        .add_systems(Update, reveal.in_set(Frame::Follow).run_if(in_state(Screen::Results)));
}

fn undo(pressed: Res<Pressed>, mut actions: MessageWriter<GameAction>) {
    actions.write_batch(pressed.has(Action::Undo).then_some(GameAction::Undo));
}

fn reveal(age: Res<ScreenAge>, mut awake: ResMut<Awake>) {
    if age.0 < REVEAL_SECONDS {
        awake.keep();
    }
}

fn describe(hud: HudKit, age: Res<ScreenAge>) -> Element {
    let (Some(game), kit) = (hud.current.get(), &hud.kit) else { return column() };
    let age = if kit.settings.reduced_motion { REVEAL_SECONDS } else { age.0 };
    if let Some(run) = game.run_so_far() {
        let end = (game.status() != Status::Playing).then(|| expedition::ending(&hud, &game, &run, age));
        return hud.describe(Extra::Buttons(Vec::new())).with_all(end);
    }
    let (body, buttons) = match &game.snapshot.versus {
        Some(versus) => (standings::summary(&hud, &game, versus), standings::ways_on(&hud, &game)),
        None if game.status() == Status::Won => (win::summary(&hud, &game, age), win::ways_on(&hud, &game)),
        None => return hud.describe(Extra::Menu(loss::describe(&hud, &game).into())),
    };
    let content = panel().gap(8.0).edge(theme::BRASS, 1.5).with(kit.scrollable(body)).with(buttons);
    let layout = &kit.layout;
    let over_the_field = match layout.hud {
        Hud::Side(panel) if layout.stages.len() == 1 => px(layout.in_units(panel).min.x.max(CARD_WIDTH + 16.0)),
        _ => percent(100),
    };
    // Where it would cut through the bars, they give way to it.
    let veil =
        if matches!(layout.hud, Hud::Bars { .. }) && layout.stages.len() == 1 { theme::VEIL } else { Color::NONE };
    hud.describe(Extra::Buttons(Vec::new())).with(card(CARD_WIDTH, content).width(over_the_field).fill(veil))
}

fn leave(game: &Game) -> Element {
    button(
        "leave",
        if game.session.origin.mode().home == Home::Editor {
            say!("result-back-to-editing")
        } else {
            say!("pause-menu")
        },
        GameAction::Leave,
    )
}
