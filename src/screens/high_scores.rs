//! The high-score tables.

use bevy::prelude::*;

use crate::screen::{self, Screen};
use crate::store::profile::{HighScore, Profile, Table};
use crate::text::{clock, excerpt, grouped};
use crate::widgets::theme::{self, Face};
use crate::widgets::{AddPage, Element, caption, column, cycle, row, sheet, stepper, text};

pub fn plugin(app: &mut App) {
    app.init_resource::<Showing>().add_page(Screen::HighScores, describe, screen::back);
}

#[derive(Resource, Default)]
struct Showing(Table);

fn describe(world: &World) -> Element {
    let table = world.resource::<Showing>().0;
    let choice = stepper("Table", format!("{table:?}"), move |world, way| {
        world.insert_resource(Showing(cycle(&[Table::Levels, Table::Endless, Table::Daily], table, way)));
    });
    let rows: Vec<_> =
        (1..).zip(world.resource::<Profile>().table(table)).map(|(place, entry)| score_row(place, entry)).collect();
    let empty = rows.is_empty().then(|| caption("No scores yet. A game without undo or hints counts.").centred());
    // A stepper takes Left and Right for itself, so it shares its line with no other control.
    let choice = choice.width(percent(100));
    sheet(world, "High scores", 480.0, column().gap(6.0).with_all(empty).with_all(rows), [choice])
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
