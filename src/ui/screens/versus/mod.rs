//! Playing together: choosing versus or co-op, and who takes each place.

mod cards;
mod joining;
mod line_up;
pub mod terms;

use bevy::prelude::*;

use crate::formats::settings::Action;
use crate::gameplay::coop::Crew;
use crate::gameplay::coop::{CoopGame, StartCoop};
use crate::gameplay::current::BeginOrContinue;
use crate::gameplay::current::fresh_seed;
use crate::gameplay::mods::Campaigns;
use crate::runtime::act::Act;
use crate::runtime::frame::Frame;
use crate::runtime::navigation::{Navigate, Screen};
use crate::sim::campaign::{Campaign, Route};
use crate::sim::game::Game;
use crate::ui::widgets::{cycle, stepper};

use crate::sim::seats::Hands;
use crate::text::{Phrase, say};
use crate::ui::screens::characters;
use crate::ui::widgets::{
    AddPage, Element, Kit, PageSize, Role, button, caption, column, icon, keycap, row, text, theme, tile,
};
use crate::ui::widgets::{Focused, Speak, has_reader};
use cards::Cards;
use line_up::Contest;
pub use line_up::LineUp;

const SIZE: PageSize = PageSize { width: 900.0, height: 624.0 };

pub fn plugin(app: &mut App) {
    app.init_resource::<LineUp>()
        .add_plugins(joining::plugin)
        .add_page(Screen::Versus, describe)
        .on_back(Screen::Versus, Navigate::Back)
        .add_systems(Update, tell_line_up.in_set(Frame::Layout).run_if(in_state(Screen::Versus).and_then(has_reader)));
}

/// A press takes a place wherever the focus is, so a screen reader would otherwise say nothing of it.
fn tell_line_up(line_up: Res<LineUp>, mut speech: MessageWriter<Speak>, mut told: Local<Vec<Phrase>>) {
    let names: Vec<Phrase> = line_up.seated().iter().map(cards::name).collect();
    if std::mem::replace(&mut *told, names.clone()) != names {
        speech.write(Speak { sentences: vec![Phrase::joined(", ", names)], interrupts: false });
    }
}

/// Of the control that has the focus.
fn explanation(line_up: &LineUp, key: &str) -> Option<Phrase> {
    let place: Option<usize> =
        key.strip_prefix("character/").or(key.strip_prefix("rival/")).and_then(|it| it.parse().ok());
    let character = place.and_then(|place| line_up.players().get(place - 1)?.character);
    match key {
        "host" | "join" => Some(say!("joining-network")),
        "ladder" => Some(say!("ladder-about")),
        _ => character.map(characters::in_full).or_else(|| terms::explanation(key)),
    }
}

fn describe(kit: Kit, line_up: Res<LineUp>, focused: Focused, crew: Res<Crew>, campaigns: Res<Campaigns>) -> Element {
    let about = match line_up.contest {
        _ if let Some(words) = focused.key().and_then(|key| explanation(&line_up, key)) => words,
        Contest::Versus => say!("joining-versus-about"),
        Contest::CoopVoyage if crew.campaign() != Campaign::Voyage => say!("campaign-coop-about"),
        Contest::CoopVoyage => say!("joining-voyage-about"),
        Contest::CoopEndless => say!("joining-endless-about"),
    };
    let [host, join] = [("host", say!("joining-host"), Screen::Host), ("join", say!("joining-join"), Screen::Join)]
        .map(|(key, label, screen)| button(key, label, Navigate::Open(screen)).value(say!("joining-network")));
    let room = kit.page_room(SIZE);
    let cards = Cards::new(&kit, &line_up, room).describe();
    let about = row()
        .centred()
        .style(|node| node.min_height = px(if room > 600.0 { 34 } else { 68 }))
        .with(caption(about).centred());
    let switches = (line_up.contest == Contest::Versus).then(|| terms::switches(line_up.terms, line_up.seated().len()));
    let campaign = campaign_choice(&crew, &campaigns).filter(|_| line_up.contest == Contest::CoopVoyage);
    let body = (column().gap(6.0).with(tabs(line_up.contest)).with_all(switches).with_all(campaign)).with_all([
        about,
        cards,
        invitation(&kit, &line_up),
    ]);
    let ladder = button("ladder", say!("ladder-title"), Navigate::Open(Screen::Ladder));
    kit.page(say!("joining-title"), SIZE, body, [start_button(&kit, &line_up), ladder, host, join])
}

/// Where a mod has a campaign that two can play.
fn campaign_choice(crew: &Crew, campaigns: &Campaigns) -> Option<Element> {
    let of_mods =
        campaigns.all.iter().map(|it| it.journey.campaign()).filter(|&it| Route::Coop(it).levels().next().is_some());
    let all: Vec<_> = [Campaign::Voyage].into_iter().chain(of_mods).collect();
    let step = |way| {
        let journey = cycle(&all, crew.campaign(), way).journey().clone();
        Act::change(move |crew: &mut Crew| crew.journey = Some(journey.clone()))
    };
    let name = crew.campaign().journey().name.clone().at_most(22);
    (all.len() > 1).then(|| stepper("campaign", say!("campaign-title"), name, step))
}

fn tabs(present: Contest) -> Element {
    let tab = |(key, label, contest): (&str, Phrase, Contest)| {
        let is_chosen = contest == present;
        let words = text(&label).size(15.0).strong().centred().color(if is_chosen { theme::NIGHT } else { theme::INK });
        let plate = row().grow().centred().rounded(5.0).pad(3.0, 2.0).with(words);
        let frame = tile().grow().pad(2.0, 2.0).style(|node| node.align_items = AlignItems::Stretch);
        frame
            .with(if is_chosen { plate.fill(theme::BRASS) } else { plate })
            .control(key, Role::Tab, label, Act::change(move |line_up: &mut LineUp| line_up.contest = contest))
            .chosen(is_chosen)
    };
    let tabs = [
        ("contest/versus", say!("menu-versus"), Contest::Versus),
        ("contest/voyage", say!("joining-voyage"), Contest::CoopVoyage),
        ("contest/endless", say!("joining-endless"), Contest::CoopEndless),
    ];
    row().gap(6.0).style(|node| node.align_items = AlignItems::Stretch).with_all(tabs.map(tab))
}

/// Shows what each device that has no place must press, and is itself what the mouse presses.
fn invitation(kit: &Kit, line_up: &LineUp) -> Element {
    let prompts = &kit.prompts;
    let has_room = joining::next_to_sit(line_up, *prompts.device, &prompts.pads).is_some();
    let pad = prompts.pads.numbers().map(Hands::Pad).find(|&pad| line_up.has_room_for(pad));
    let mut ways = joining::keys_that_sit(line_up, &kit.settings);
    ways.extend(pad.map(|pad| say!("joining-sit-pad", button = prompts.of_seat(pad, Action::Fire))));
    ways.extend(line_up.has_room_for(Hands::Mouse).then(|| say!("joining-sit-click")));
    let label = if has_room { say!("joining-sit") } else { say!("joining-full") };
    let frame = tile().centred().wrap().style(|node| node.row_gap = px(2)).with(text(&label).strong());
    frame
        .with_all(ways.iter().filter_map(keycap))
        .control("sit", Role::Button, label, joining::Sit)
        .value(Phrase::joined(", ", ways))
        .enabled(has_room)
}

/// It has a dot for each player, since a small window cannot show every card at once.
fn start_button(kit: &Kit, line_up: &LineUp) -> Element {
    let players = line_up.players();
    let dots = (0..players.len()).map(|place| icon(&kit.ui.dot, 10.0).color(theme::player_color(place)));
    let dots = row().gap(2.0).with_all(dots);
    let names = Phrase::joined(", ", line_up.seated().iter().map(cards::name));
    let coop = |game| StartCoop { seats: [players[0].clone(), players[1].clone()], game }.into();
    let start: Act = match line_up.contest {
        Contest::Versus => BeginOrContinue(Game::versus(players.clone(), line_up.terms, fresh_seed()).into()).into(),
        Contest::CoopVoyage => coop(CoopGame::Voyage),
        Contest::CoopEndless => coop(CoopGame::Endless),
    };
    let button = kit.action_button("start", say!("joining-start"), Action::Confirm, start);
    button.edge(theme::BRASS_DIM, 2.0).with(dots).value(names).starts_focused(true)
}
