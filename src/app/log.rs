//! The story of a run, for whoever sets `RUST_LOG`. Words are logged in quotes, since they may hold users' text.

use bevy::prelude::*;

use crate::gameplay::current::{CurrentGame, GameEvent};
use crate::network::MatchFailed;
use crate::runtime::messages::{Notice, SkinChosen};
use crate::runtime::navigation::Screen;
use crate::sim::game::Game;
use crate::sim::rules::{Announcement, BoardEvent};

pub fn plugin(app: &mut App) {
    app.add_systems(Last, (log_screens, log_games, log_rules, log_news));
}

fn log_screens(mut transitions: MessageReader<StateTransitionEvent<Screen>>) {
    for screen in transitions.read().filter_map(|transition| transition.entered) {
        info!("screen {screen:?}");
    }
}

fn log_games(mut events: MessageReader<GameEvent>, current: CurrentGame) {
    let log = |what: &str, game: &Game| {
        let (title, summary) = (game.session.title().to_string(), game.summary().to_string());
        info!(seed = game.session.seed, rules = game.session.rules.number(), "{what} {title:?}: {summary}");
    };
    for event in events.read() {
        match event {
            GameEvent::Began if let Some(game) = current.get() => log("playing", &game),
            GameEvent::Left(game) => log("shelving", game),
            GameEvent::Finished(game) => {
                log("finished", game);
                info!("its moves: {}", game.session.moves);
            }
            GameEvent::Began | GameEvent::GivenUp(_) | GameEvent::Skipped(_) => {}
        }
    }
}

fn log_rules(mut announcements: MessageReader<Announcement>) {
    for Announcement { side, what } in announcements.read() {
        match what {
            BoardEvent::Moved(step) => debug!(board = side.0, "move {step}"),
            BoardEvent::ColorMatched { orbs, points, .. } => debug!(board = side.0, "{} pop for {points}", orbs.len()),
            BoardEvent::ClusterDropped { orbs, points } => debug!(board = side.0, "{} fall for {points}", orbs.len()),
            other => trace!(board = side.0, "{other:?}"),
        }
    }
}

fn log_news(
    mut notices: MessageReader<Notice>,
    mut skins: MessageReader<SkinChosen>,
    mut failures: MessageReader<MatchFailed>,
) {
    for notice in notices.read() {
        if let Notice::Show(words) = notice {
            info!("notice {:?}", words.to_string());
        }
    }
    for SkinChosen(skin) in skins.read() {
        info!("skin {:?}", skin.path());
    }
    for MatchFailed(cause) in failures.read() {
        warn!("no network match: {:?}", cause.to_string());
    }
}
