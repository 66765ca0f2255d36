//! The main menu's first button: whatever a player who just presses Enter would want next, with its picture.

use bevy::prelude::*;

use crate::formats::store::profile::Profile;
use crate::gameplay::actions::GameAction;
use crate::gameplay::coop::{Crew, Embark};
use crate::gameplay::current::{CurrentGame, GameEvent, has_begun};
use crate::runtime::act::Act;
use crate::runtime::frame::Frame;
use crate::runtime::navigation::{Navigate, Screen};
use crate::sim::campaign::{Campaign, Route};
use crate::sim::origin::Origin;
use crate::sim::rules::Status;
use crate::text::{Phrase, say};
use crate::ui::screens::Thumbnail;
use crate::ui::widgets::{Element, Role, caption, column, heading, theme, tile};
use crate::view::Art;

pub fn plugin(app: &mut App) {
    app.init_resource::<Preview>()
        .add_systems(OnExit(Screen::Menu), |mut preview: ResMut<Preview>| preview.0 = None)
        .add_systems(Update, draw_preview.in_set(Frame::Follow).run_if(in_state(Screen::Menu)));
}

/// With the title of the game that it shows.
#[derive(Resource, Default)]
pub struct Preview(Option<(Phrase, Thumbnail)>);

struct NextGame {
    verb: Phrase,
    title: Phrase,
    act: Act,
    /// Where it is a level of a campaign that has yet to be started.
    level: Option<Embark>,
}

fn next_game(current: &CurrentGame, profile: &Profile) -> NextGame {
    let status = current.ending().map_or(Status::Playing, |ending| ending.status);
    let goes_on = |title, act| NextGame { verb: say!("menu-continue"), title, act, level: None };
    let furthest = |campaign: Campaign| {
        let index = profile.frontier(campaign);
        NextGame {
            verb: if index == 0 { say!("menu-play") } else { say!("menu-continue") },
            title: Origin::of(campaign, index).title_of(campaign.level(index)),
            act: Embark(Crew::alone(campaign), index).into(),
            level: Some(Embark(Crew::alone(campaign), index)),
        }
    };
    let Some(session) = current.session() else { return furthest(Campaign::Voyage) };
    match (status, session.origin.on_route(), session.origin.next()) {
        (Status::Playing, ..) => {
            let screen = if session.origin.is_match() { Screen::Countdown } else { Screen::Playing };
            goes_on(session.title(), Navigate::Go(screen).into())
        }
        (_, Some((Route::Solo(campaign), index)), _) if profile.best_in(campaign, index).is_some() => {
            furthest(campaign)
        }
        (Status::Won, _, Some(next)) => {
            let title = say!("game-title", name = say!("win-next-level"), place = next.place().unwrap_or_default());
            let level = next.in_campaign().map(|(campaign, index)| Embark(Crew::alone(campaign), index));
            NextGame { level, ..goes_on(title, GameAction::Advance.into()) }
        }
        _ if session.origin.bout().is_some() => goes_on(say!("ladder-title"), Navigate::Open(Screen::Ladder).into()),
        _ if session.origin == Origin::Expedition => {
            NextGame { verb: say!("menu-play"), ..goes_on(say!("outfit-new-run"), GameAction::Restart.into()) }
        }
        (Status::Lost, ..) if !session.origin.is_match() => {
            goes_on(say!("menu-try-again", title = session.title()), GameAction::Restart.into())
        }
        _ => furthest(Campaign::Voyage),
    }
}

fn draw_preview(
    current: CurrentGame,
    profile: Res<Profile>,
    art: Res<Art>,
    mut events: MessageReader<GameEvent>,
    mut preview: ResMut<Preview>,
    mut images: ResMut<Assets<Image>>,
) {
    let NextGame { title, level, .. } = next_game(&current, &profile);
    if has_begun(&mut events) || art.is_changed() || preview.0.as_ref().is_none_or(|(shown, _)| *shown != title) {
        let game = level.map(|Embark(crew, index)| crew.game(index)).or_else(|| current.get());
        preview.0 = game.map(|game| (title, Thumbnail::of(game.board().clone(), &art, &mut images)));
    }
}

pub fn button(current: &CurrentGame, profile: &Profile, preview: &Preview, height: f32) -> Element {
    let NextGame { verb, title, act, .. } = next_game(current, profile);
    let (title, side) = (title.at_most(40), height - 12.0);
    let picture = Thumbnail::framed(preview.0.as_ref().map(|(_, picture)| picture), side, Color::WHITE);
    let name = heading(&verb).size(if height < 60.0 { 20.0 } else { 30.0 }).one_line();
    let words = column().grow().centred().with(name).with(caption(&title).color(theme::INK).centred());
    let frame = tile().pad(4.0, 0.0).edge(theme::BRASS_DIM, 2.0).height(px(height)).clipped();
    frame.with(picture).with(words).control("play", Role::Button, verb, act).value(title)
}
