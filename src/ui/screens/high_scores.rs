//! The high-score tables.

use bevy::prelude::*;

use crate::formats::store::profile::{HighScore, Profile, Table};
use crate::runtime::act::Act;
use crate::runtime::frame::Frame;
use crate::runtime::navigation::{Navigate, Screen};
use crate::sim::text::{clock, excerpt, grouped};
use crate::ui::widgets::theme::{self, Face};
use crate::ui::widgets::{AddPage, Element, Kit, SheetSize, caption, column, cycle, row, stepper, text};

const SIZE: SheetSize = SheetSize { width: 480.0, height: 620.0 };

pub fn plugin(app: &mut App) {
    app.init_resource::<Showing>()
        .add_message::<ShowTable>()
        .add_page(Screen::HighScores, describe)
        .on_back(Screen::HighScores, Navigate::Back)
        .add_systems(PreUpdate, open_table.in_set(Frame::Respond));
}

/// Opens the screen at this table.
#[derive(Message, Clone)]
pub struct ShowTable(pub Table);

#[derive(Resource, Default)]
struct Showing(Table);

fn open_table(
    mut asked: MessageReader<ShowTable>,
    mut showing: ResMut<Showing>,
    mut navigate: MessageWriter<Navigate>,
) {
    if let Some(ShowTable(table)) = asked.read().last() {
        showing.0 = table.clone();
        navigate.write(Navigate::Open(Screen::HighScores));
    }
}

fn describe(kit: Kit, showing: Res<Showing>, profile: Res<Profile>) -> Element {
    let (table, tables) = (&showing.0, profile.tables());
    let name = match table {
        Table::Endless => "Endless".into(),
        Table::Levels => "Earlier levels, by score".into(),
        Table::Daily => "Earlier dailies, by score".into(),
        Table::Level(_) => profile.table(table).next().map_or("This level".into(), |entry| excerpt(&entry.level, 48)),
    };
    let place =
        tables.iter().position(|other| *other == table).map(|index| format!("{} of {}", index + 1, tables.len()));
    let choice = stepper("table", "Table", place.as_deref().unwrap_or("New"), |way| {
        let other = cycle(&tables, table, way).clone();
        Act::change(move |showing: &mut Showing| showing.0 = other.clone())
    });
    let rows: Vec<_> = (1..).zip(profile.table(table)).map(|(place, entry)| score_row(place, entry)).collect();
    let empty = rows.is_empty().then(|| caption("No scores yet. A game without undo or hints counts.").centred());
    // A stepper takes Left and Right for itself, so it shares its line with no other control.
    let choice = choice.width(percent(100));
    kit.sheet(
        "High scores",
        SIZE,
        column().gap(6.0).with(text(name).strong().centred()).with_all(empty).with_all(rows),
        [choice],
    )
}

fn score_row(place: usize, entry: &HighScore) -> Element {
    let color = if place <= 3 { theme::BRASS } else { theme::INK_DIM };
    let is_mixed = matches!(entry.table, Table::Levels | Table::Daily);
    let about =
        if is_mixed { format!("{} · {}", excerpt(&entry.level, 24), entry.date) } else { entry.date.to_string() };
    let who = column().grow().with(text(excerpt(&entry.name, 64)).strong()).with(caption(about).size(12.0));
    let time = caption(clock(std::time::Duration::from_secs(entry.seconds))).size(12.0);
    let what = column()
        .style(|node| node.align_items = AlignItems::End)
        .with(text(grouped(entry.points())).strong().color(color))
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
