//! The menu that stands beside the field and never over it, and the buttons that pause and results share.

use bevy::prelude::*;

use super::high_scores::ShowTable;
use super::hud::HudKit;
use crate::gameplay::actions::GameAction;
use crate::gameplay::show_solution::{StopSearch, Watch};
use crate::runtime::layout::Hud;
use crate::runtime::navigation::{Navigate, Screen};
use crate::sim::game::Session;
use crate::sim::game_mode::Home;
use crate::text::{Phrase, say};
use crate::ui::widgets::{Element, Kit, button, column, heading, panel, row, theme};

pub fn game_menu(kit: &Kit, title: Phrase, about: Element, buttons: Vec<Element>) -> Element {
    let menu = panel().gap(4.0).style(|node| node.max_height = percent(100));
    match kit.layout.hud {
        Hud::Bars { .. } if kit.layout.stages.len() == 1 => {
            let fit =
                |button: Element| button.pad(6.0, 0.0).style(|node| (node.flex_grow, node.min_height) = (1.0, px(33)));
            let grid = row().wrap().gap(4.0).with_all(buttons.into_iter().map(fit));
            let head = row().gap(10.0).with(heading(title).size(18.0).one_line()).with(about.grow());
            menu.pad(8.0, 6.0).with(head).with(kit.scrollable(grid))
        }
        _ => {
            let list = column().gap(5.0).pad(0.0, 4.0).with_all(buttons);
            menu.with(heading(title).size(22.0).centred()).with(about).with(kit.scrollable(list))
        }
    }
}

pub fn map_button(session: &Session) -> Option<Element> {
    let (label, screen) = match session.origin.mode().home {
        Home::StarChart => (say!("play-map"), Screen::Voyage),
        Home::LevelMap => (say!("play-map"), Screen::Levels),
        Home::Calendar => (say!("play-days"), Screen::Daily),
        Home::Ladder => (say!("ladder-title"), Screen::Ladder),
        Home::Menu | Home::Expedition | Home::Editor => return None,
    };
    Some(button("map", label, Navigate::Open(screen)))
}

pub fn replay_button(session: &Session) -> Option<Element> {
    session.origin.mode().is_saved.then(|| button("replay", say!("play-replay"), Watch::OwnGame))
}

pub fn scores_button(hud: &HudKit, session: &Session) -> Option<Element> {
    hud.profile.table_of(session).map(|table| button("high-scores", say!("play-scores"), ShowTable(table)))
}

/// Offered once a level has been lost three times.
pub fn help_buttons(hud: &HudKit, session: &Session) -> Vec<Element> {
    let skip = session.origin.next().map(|_| button("skip", say!("play-skip"), GameAction::Skip));
    let solution = match hud.replay_search.as_ref().filter(|search| search.of == Watch::Solution) {
        Some(_) => button("the-way", say!("play-stop-searching"), StopSearch).edge(theme::BRASS, 2.0),
        None => button("the-way", say!("play-show-the-way"), Watch::Solution),
    };
    [solution].into_iter().chain(skip).filter(|_| hud.profile.is_stuck_on(session)).collect()
}
