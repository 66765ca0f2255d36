//! The main menu.

use bevy::prelude::*;

use crate::formats::store::profile::Profile;
use crate::gameplay::actions::GameAction;
use crate::gameplay::current::CurrentGame;
use crate::runtime::act::Act;
use crate::runtime::lifecycle::QuitAsked;
use crate::runtime::navigation::{Navigate, Screen};
use crate::sim::campaign::Campaign;
use crate::sim::origin::Origin;
use crate::sim::rules::Status;
use crate::text::{Phrase, say};
use crate::ui::widgets::{AddPage, Element, Kit, Role, button, caption, card, column, picture, row, text, theme, tile};

pub fn plugin(app: &mut App) {
    app.add_page(Screen::Menu, describe);
}

fn describe(kit: Kit, current: CurrentGame, profile: Res<Profile>) -> Element {
    let opens = |key: &str, label: Phrase, screen: Screen| button(key, label, Navigate::Open(screen));
    let pairs = [
        [opens("voyage", say!("menu-voyage"), Screen::Voyage), opens("levels", say!("menu-classic"), Screen::Levels)],
        [
            opens("daily", say!("menu-daily"), Screen::Daily),
            button("endless", say!("menu-endless"), GameAction::Endless),
        ],
        [opens("versus", say!("joining-title"), Screen::Versus), opens("saves", say!("menu-saves"), Screen::Saves)],
        [
            opens("records", say!("menu-records"), Screen::Records),
            opens("high-scores", say!("menu-high-scores"), Screen::HighScores),
        ],
        [opens("replays", say!("menu-replays"), Screen::Replays), opens("editor", say!("menu-editor"), Screen::Editor)],
        [opens("skins", say!("menu-skins"), Screen::Skins), opens("settings", say!("menu-settings"), Screen::Settings)],
        [opens("how-to-play", say!("menu-how-to-play"), Screen::HowToPlay), button("quit", say!("quit"), QuitAsked)],
    ];
    let room = kit.layout.units();
    let gap = if room.y < 520.0 { 4.0 } else { 8.0 };
    let buttons = column()
        .gap(gap)
        .with(first_button(&current, &profile))
        .with(opens("expedition", say!("menu-expedition"), Screen::Expedition).edge(theme::BRASS_DIM, 2.0))
        .with_all(pairs.map(|pair| row().gap(gap).with_all(pair.map(Element::grow))));
    let logo_height = (room.y - 72.0 - 8.0 * (38.0 + gap)).min((room.x - 24.0) / 3.2).clamp(40.0, 170.0);
    let logo = picture(&kit.ui.logo).height(px(logo_height)).width(px(3.2 * logo_height));
    card(360.0, column().gap(gap).with(row().centred().with(logo)).with(kit.scrollable(buttons)))
}

/// Whatever a player who just presses Enter would want next.
fn first_button(current: &CurrentGame, profile: &Profile) -> Element {
    let status = current.ending().map_or(Status::Playing, |ending| ending.status);
    let (verb, what, act): (_, _, Act) = match current.session().map(|session| (session, status, session.origin.next()))
    {
        Some((session, Status::Playing, _)) => {
            (say!("menu-continue"), session.title(), Navigate::Go(Screen::Countdown).into())
        }
        Some((_, Status::Won, Some(next))) if let Some((campaign, index)) = next.in_campaign() => {
            (say!("menu-continue"), next.title_of(campaign.level(index)), GameAction::Advance.into())
        }
        Some((_, Status::Won, Some(next))) => (
            say!("menu-continue"),
            say!("game-title", name = say!("win-next-level"), place = next.place().unwrap_or_default()),
            GameAction::Advance.into(),
        ),
        Some((session, _, _)) if session.run.is_some() => {
            (say!("menu-play"), say!("outfit-new-run"), GameAction::Restart.into())
        }
        Some((session, Status::Lost, _)) if !session.origin.is_match() => {
            (say!("menu-continue"), say!("menu-try-again", title = session.title()), GameAction::Restart.into())
        }
        _ => {
            let (campaign, index) = (Campaign::Voyage, profile.frontier(Campaign::Voyage));
            (
                say!("menu-play"),
                Origin::of(campaign, index).title_of(campaign.level(index)),
                GameAction::Play(campaign, index).into(),
            )
        }
    };
    let what = what.at_most(40);
    let lines = column().centred().with(text(&verb).strong().size(19.0)).with(caption(&what).centred());
    let frame = tile().centred().edge(theme::BRASS_DIM, 2.0).height(px(54)).clipped();
    frame.with(lines).control("play", Role::Button, verb, act).value(what)
}
