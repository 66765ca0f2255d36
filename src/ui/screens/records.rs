//! Medals and lifetime figures.

use std::time::Duration;

use bevy::prelude::*;

use super::logbook::{self, SIZE};
use crate::formats::store::profile::{Figure, Medal, Profile};
use crate::runtime::navigation::{Navigate, Screen};
use crate::sim::campaign::{Campaign, Route};
use crate::text::{clock, say, verbatim};
use crate::ui::widgets::{AddPage, Element, Kit, caption, column, icon, progress_bar, row, section, space, text};

const GAP: f32 = 14.0;

/// Bronze, silver and gold.
const METALS: [Color; 3] = [Color::srgb_u8(214, 138, 84), Color::srgb_u8(206, 216, 232), Color::srgb_u8(255, 214, 92)];

pub fn plugin(app: &mut App) {
    app.add_page(Screen::Records, describe).on_back(Screen::Records, Navigate::Back);
}

fn describe(kit: Kit, profile: Res<Profile>) -> Element {
    let room = kit.page_room(SIZE);
    let grid = |least: f32, cells: Vec<Element>| {
        let width = ((room + GAP) / (room / least).floor().max(1.0) - GAP).floor();
        row()
            .wrap()
            .gap(7.0)
            .style(|node| node.column_gap = px(GAP))
            .with_all(cells.into_iter().map(|cell| cell.width(px(width))))
    };
    let medals = profile.medals();
    let earned = say!("records-medals", count = medals.iter().map(Medal::grade).sum::<usize>(), all = 3 * medals.len());
    let moons = |campaign: Campaign| {
        say!("place-of", place = profile.moons_in(campaign, 0..campaign.count()), count = 3 * campaign.count())
    };
    let voyage = Route::from(Campaign::Voyage);
    let crowns = voyage.levels().filter(|&index| profile.has_crown(voyage, index)).count();
    let count = |figure| profile.figure(figure).into();
    let figures = [
        (say!("records-voyage-moons"), moons(Campaign::Voyage)),
        (say!("records-crowns"), say!("place-of", place = crowns, count = Campaign::Voyage.count())),
        (say!("records-classic-moons"), moons(Campaign::Classic)),
        (say!("records-play-time"), verbatim(clock(Duration::from_secs(profile.figure(Figure::Seconds))))),
        (say!("records-games-finished"), count(Figure::Games)),
        (say!("records-games-won"), count(Figure::Wins)),
        (say!("records-shots-fired"), count(Figure::Shots)),
        (say!("records-orbs-popped"), count(Figure::Popped)),
        (say!("records-orbs-dropped"), count(Figure::Dropped)),
        (say!("records-stars-freed"), count(Figure::StarsFreed)),
    ];
    let figures = figures.map(|(name, value)| {
        row().with(caption(name).one_line()).with(space()).with(text(value).strong().size(14.5).one_line())
    });
    let body = column()
        .gap(6.0)
        .with(section(earned))
        .with(grid(300.0, medals.iter().map(|medal| medal_row(&kit, medal)).collect()))
        .with(section(say!("records-in-all")))
        .with(grid(200.0, figures.into()));
    logbook::page(&kit, Screen::Records, body, None)
}

/// Its picture, ringed in its metal. One that is not yet earned is dark.
pub fn emblem(kit: &Kit, medal: &Medal, side: f32) -> Element {
    let metal = medal.grade().checked_sub(1).map(|grade| METALS[grade]);
    let picture = icon(&kit.ui.medal(medal.emblem), side - 6.0).color(if metal.is_some() {
        Color::WHITE
    } else {
        Color::srgb(0.34, 0.37, 0.5)
    });
    column().edge(metal.unwrap_or(Color::NONE), 3.0).rounded(side).with(picture)
}

fn medal_row(kit: &Kit, medal: &Medal) -> Element {
    let (grade, goal) = (medal.grade(), medal.goals[medal.grade().min(2)]);
    let metal = medal.metal().map(|metal| text(metal).size(12.5).strong().color(METALS[grade - 1]).one_line());
    let progress =
        if grade == 3 { medal.count.into() } else { say!("records-progress", count = medal.count, goal = goal) };
    let bar = progress_bar(medal.count as f32 / goal as f32, METALS[grade.min(2)]);
    let words = column()
        .grow()
        .gap(1.0)
        .with(row().with(text(&medal.name).strong().size(15.0).one_line()).with(space()).with_all(metal))
        .with(
            row().gap(6.0).with(caption(&medal.counts).size(12.0).grow()).with(caption(progress).size(12.0).one_line()),
        )
        .with(bar);
    row().gap(8.0).with(emblem(kit, medal, 50.0)).with(words)
}
