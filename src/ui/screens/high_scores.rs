//! The high-score tables.

use bevy::prelude::*;

use crate::formats::store::profile::{HighScore, Profile, Table};
use crate::runtime::act::Act;
use crate::runtime::navigation::{Navigate, Screen};
use crate::sim::text::{clock, excerpt, grouped};
use crate::ui::widgets::theme::{self, Face};
use crate::ui::widgets::{AddPage, Element, Kit, SheetSize, caption, column, cycle, row, stepper, text};

const SIZE: SheetSize = SheetSize { width: 480.0, height: 590.0 };

pub fn plugin(app: &mut App) {
    app.init_resource::<Showing>().add_page(Screen::HighScores, describe).on_back(Screen::HighScores, Navigate::Back);
}

#[derive(Resource, Default)]
struct Showing(Table);

fn describe(kit: Kit, showing: Res<Showing>, profile: Res<Profile>) -> Element {
    let table = showing.0;
    let choice = stepper("table", "Table", &format!("{table:?}"), |way| {
        Act::change(move |showing: &mut Showing| {
            showing.0 = cycle(&[Table::Levels, Table::Endless, Table::Daily], table, way)
        })
    });
    let rows: Vec<_> = (1..).zip(profile.table(table)).map(|(place, entry)| score_row(place, entry)).collect();
    let empty = rows.is_empty().then(|| caption("No scores yet. A game without undo or hints counts.").centred());
    // A stepper takes Left and Right for itself, so it shares its line with no other control.
    let choice = choice.width(percent(100));
    kit.sheet("High scores", SIZE, column().gap(6.0).with_all(empty).with_all(rows), [choice])
}

fn score_row(place: usize, entry: &HighScore) -> Element {
    let color = if place <= 3 { theme::BRASS } else { theme::INK_DIM };
    let who = column()
        .grow()
        .with(text(excerpt(&entry.name, 64)).strong())
        .with(caption(format!("{} · {}", excerpt(&entry.level, 24), entry.date)).size(12.0));
    let time = caption(clock(std::time::Duration::from_secs(entry.seconds))).size(12.0);
    let what = column()
        .style(|node| node.align_items = AlignItems::End)
        .with(text(grouped(entry.score)).strong().color(color))
        .with(time);
    row()
        .gap(8.0)
        .with(
            row()
                .width(px(28))
                .centred()
                .with(text(place.to_string()).face(Face::Display).size(18.0).color(color).one_line()),
        )
        .with(who)
        .with(what)
}
