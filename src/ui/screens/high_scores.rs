//! The high-score tables.

use bevy::prelude::*;

use super::logbook;
use crate::formats::store::profile::{HighScore, Profile, Table};
use crate::runtime::act::Act;
use crate::runtime::frame::Frame;
use crate::runtime::navigation::{Navigate, Screen};

use crate::sim::seats::shown_name;
use crate::text::{DateStyle, Phrase, clock, say, verbatim};
use crate::ui::widgets::theme::{self, Face};
use crate::ui::widgets::{AddPage, Element, Kit, caption, column, cycle, row, stepper, text};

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

/// Until one is chosen, the first that has an entry.
#[derive(Resource, Default)]
struct Showing(Option<Table>);

fn open_table(
    mut asked: MessageReader<ShowTable>,
    mut showing: ResMut<Showing>,
    mut navigate: MessageWriter<Navigate>,
) {
    if let Some(ShowTable(table)) = asked.read().last() {
        showing.0 = Some(table.clone());
        navigate.write(Navigate::Open(Screen::HighScores));
    }
}

fn describe(kit: Kit, showing: Res<Showing>, profile: Res<Profile>) -> Element {
    let owned = profile.tables();
    let tables: Vec<&Table> = owned.iter().collect();
    let filled = tables.iter().copied().find(|table| profile.table(table).next().is_some());
    let table = showing.0.as_ref().or(filled).unwrap_or(tables[0]);
    let name = match table {
        Table::Endless => say!("scores-earlier-endless"),
        _ if let Some(title) = table.title() => title.at_most(48),
        &Table::Expedition { grade, with_packs } => {
            let mark = with_packs.then(|| say!("run-with-packs"));
            Phrase::dotted([say!("menu-expedition"), say!("run-grade", grade = grade)].into_iter().chain(mark))
        }
        Table::Levels => say!("scores-earlier-levels"),
        Table::Daily => say!("scores-earlier-dailies"),
        Table::Level(_) => {
            profile.table(table).next().map_or(say!("scores-this-level"), |entry| entry.title().at_most(48))
        }
    };
    let place = tables
        .iter()
        .position(|other| *other == table)
        .map(|index| say!("place-of", place = index + 1, count = tables.len()));
    let choice = stepper("table", say!("scores-table"), place.unwrap_or(say!("scores-new-table")), |way| {
        let other = cycle(&tables, table, way).clone();
        Act::change(move |showing: &mut Showing| showing.0 = Some(other.clone()))
    });
    let rows: Vec<_> = (1..).zip(profile.table(table)).map(|(place, entry)| score_row(place, entry)).collect();
    let empty = rows.is_empty().then(|| caption(say!("scores-none")).centred());
    // A stepper takes Left and Right for itself, so it shares its line with no other control.
    let choice = choice.width(percent(100));
    let body = column().gap(6.0).with(text(name).strong().centred()).with_all(empty).with_all(rows);
    logbook::page(&kit, Screen::HighScores, body, [choice])
}

fn score_row(place: usize, entry: &HighScore) -> Element {
    let color = if place <= 3 { theme::BRASS } else { theme::INK_DIM };
    let is_mixed = matches!(entry.table, Table::Levels | Table::Daily);
    let level = is_mixed.then(|| entry.title().at_most(24));
    let about = Phrase::dotted(level.into_iter().chain([Phrase::Date(entry.date, DateStyle::Whole)]));
    let who = column().grow().with(text(shown_name(&entry.name).at_most(64)).strong()).with(caption(about).size(12.0));
    let boards = entry.boards.map(|boards| say!("end-boards", count = boards, all = entry.table.boards()));
    let first = boards.or(entry.shots.map(|shots| say!("count-shots", count = shots)));
    let time = caption(verbatim(clock(std::time::Duration::from_secs(entry.seconds)))).size(12.0);
    let what = column()
        .style(|node| node.align_items = AlignItems::End)
        .with(text(Phrase::dotted(first.into_iter().chain([entry.score.into()]))).strong().color(color))
        .with(time);
    row()
        .gap(8.0)
        .with(row().width(px(28)).centred().with(text(place).face(Face::Display).size(18.0).color(color).one_line()))
        .with(who)
        .with(what)
}
