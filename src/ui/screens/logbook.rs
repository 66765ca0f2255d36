//! The logbook: saved games, replays, high scores and records, as the four tabs of one page.

use bevy::prelude::*;

use crate::runtime::navigation::{Navigate, Screen};
use crate::text::say;
use crate::ui::widgets::{Element, Kit, PageSize, Role, column, heading, row, text, theme, tile};

pub const SIZE: PageSize = PageSize { width: 720.0, height: 680.0 };

/// In interface units: with less, the tabs stand two abreast and have no title over them.
const ROOM_FOR_FOUR: Vec2 = Vec2::new(460.0, 520.0);

pub fn page(kit: &Kit, shown: Screen, body: Element, buttons: impl IntoIterator<Item = Element>) -> Element {
    let tabs = [
        ("saves", say!("menu-saves"), Screen::Saves),
        ("replays", say!("menu-replays"), Screen::Replays),
        ("high-scores", say!("menu-high-scores"), Screen::HighScores),
        ("records", say!("menu-records"), Screen::Records),
    ];
    let buttons = Vec::from_iter(buttons);
    let (has_focus, is_narrow) = (!buttons.iter().any(Element::asks_for_focus), kit.page_room(SIZE) < ROOM_FOR_FOUR.x);
    let tabs = tabs.map(|(key, label, screen)| {
        let (is_shown, words) = (screen == shown, text(&label).strong().size(15.0).one_line());
        let frame = tile().centred().pad(4.0, 0.0).width(percent(if is_narrow { 45 } else { 22 }));
        let frame = frame.style(|node| (node.flex_grow, node.min_height) = (1.0, px(32)));
        let tab = match is_shown {
            true => frame.edge(theme::BRASS_DIM, 2.0).with(words.color(theme::BRASS)),
            false => frame.fill(theme::NIGHT).with(words.color(theme::INK_DIM)),
        };
        tab.control(key, Role::Tab, label, Navigate::Switch(screen))
            .chosen(is_shown)
            .starts_focused(is_shown && has_focus)
    });
    let title = heading(say!("menu-logbook")).centred();
    let title = (!is_narrow && kit.layout.units().y > ROOM_FOR_FOUR.y).then_some(title);
    kit.page_under(column().gap(6.0).with_all(title).with(row().wrap().gap(4.0).with_all(tabs)), SIZE, body, buttons)
}
