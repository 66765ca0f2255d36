//! The four ways to play that the main menu pictures, each with how far the player has got in it.

use bevy::prelude::*;
use chrono::NaiveDate;

use crate::formats::store::profile::Profile;
use crate::gameplay::current::CurrentGame;
use crate::runtime::navigation::{Navigate, Screen};
use crate::sim::campaign::Campaign::Voyage;
use crate::sim::expedition::BOARDS;
use crate::sim::origin::Origin;
use crate::text::{Phrase, say};
use crate::ui::widgets::{Element, Kit, Role, caption, column, heading, progress_bar, theme, tile};

/// Of their controls, and of their pictures under `ui/doors/`.
pub const KEYS: [&str; 4] = ["expedition", "voyage", "daily", "versus"];

pub struct Door {
    key: &'static str,
    name: Phrase,
    screen: Screen,
    news: Phrase,
    /// From 0 to 1.
    progress: f32,
    /// Something there is new, or is under way.
    is_waiting: bool,
}

pub fn all(current: &CurrentGame, profile: &Profile, today: NaiveDate) -> [Door; 4] {
    let [expedition, voyage, daily, versus] = KEYS;
    let door = |key, name, screen, news| Door { key, name, screen, news, progress: 0.0, is_waiting: false };

    let run = current
        .session()
        .filter(|session| session.origin == Origin::Expedition)
        .and_then(|session| session.run.as_ref())
        .filter(|_| current.ending().is_none());
    let boards = run.map_or(profile.expedition.most_boards(), |run| run.boards_won());
    let way = match run {
        Some(run) => run.place(),
        None if boards > 0 => say!("outfit-farthest", count = boards, all = BOARDS),
        None => say!("door-expedition"),
    };
    let (moons, all) = (profile.moons_in(Voyage, 0..Voyage.count()), 3 * Voyage.count());
    let levels = if moons > 0 { say!("count-moons", count = moons, all = all) } else { say!("door-voyage") };
    let won = profile.best_on(today).iter().flatten().count();
    let day = match won {
        0 => say!("door-daily"),
        1 => say!("daily-won", count = won),
        _ => say!("daily-streak", count = profile.streak(today)),
    };
    [
        Door {
            progress: boards as f32 / BOARDS as f32,
            is_waiting: run.is_some(),
            ..door(expedition, say!("menu-expedition"), Screen::Expedition, way)
        },
        Door { progress: moons as f32 / all as f32, ..door(voyage, say!("menu-voyage"), Screen::Voyage, levels) },
        Door {
            progress: won as f32 / 2.0,
            is_waiting: won < 2,
            ..door(daily, say!("daily-today"), Screen::Daily, day)
        },
        door(versus, say!("joining-title"), Screen::Versus, say!("door-together")),
    ]
}

impl Door {
    /// `foot` is the part of its height that is not picture.
    pub fn describe(self, kit: &Kit, size: Vec2, foot: f32) -> Element {
        let picture = kit.painting(&format!("doors/{}", self.key), size - Vec2::new(8.0, foot)).rounded(5.0);
        let news = caption(&self.news).size(12.5).color(if self.is_waiting { theme::BRASS } else { theme::INK_DIM });
        let name = heading(&self.name).size(18.0).color(theme::INK).one_line();
        let words = column().grow().centred().with(name).with(news.one_line());
        let bar = progress_bar(self.progress, theme::BRASS).fill(if self.progress > 0.0 {
            theme::NIGHT
        } else {
            Color::NONE
        });
        let light = Rect::from_center_size(Vec2::new(size.x - 17.0, 13.0), Vec2::splat(12.0));
        let light = column().at(light).rounded(6.0).fill(theme::BRASS).edge(theme::NIGHT, 1.5);
        let frame = tile().width(px(size.x)).height(px(size.y)).pad(2.0, 2.0).gap(0.0);
        let frame =
            frame.style(|node| (node.flex_direction, node.align_items) = (FlexDirection::Column, AlignItems::Stretch));
        (frame.with(picture).with(words).with(bar).with_all(self.is_waiting.then_some(light)))
            .control(self.key, Role::Button, self.name, Navigate::Open(self.screen))
            .value(self.news)
    }
}
