//! The day's Expedition and riddle, with a calendar of past days.

mod introduction;
mod result;

use std::time::Duration;

use bevy::prelude::*;
use chrono::{Datelike, Months, NaiveDate, Weekday};

use crate::formats::store::profile::Profile;

use crate::runtime::act::Act;
use crate::runtime::frame::Frame;
use crate::runtime::language::Language;
use crate::runtime::loop_handle::LoopHandle;

use crate::runtime::navigation::{Navigate, Screen};
use crate::runtime::today::{Today, WallClock};
use crate::sim::daily::FIRST_DAY;
use crate::sim::game::Session;
use crate::text::{Catalogue, DateStyle, Phrase, say};
use crate::ui::widgets::{
    AddPage, Element, Kit, PageSize, Role, button, caption, column, row, stepper, text, theme, tile,
};

#[cfg(test)]
pub use result::result_text;
use result::{CopyResult, DailyGame, streak_on};
pub use result::{marks, streak, ways_on};

const SIZE: PageSize = PageSize { width: 440.0, height: 540.0 };

/// A timer stands still while the computer sleeps, so the date is looked at this often too.
const LONGEST_ALARM: Duration = Duration::from_secs(60);

pub fn plugin(app: &mut App) {
    app.init_resource::<Calendar>()
        .add_plugins((introduction::plugin, result::plugin))
        .add_page(Screen::Daily, describe)
        .on_back(Screen::Daily, Navigate::Back)
        .add_systems(OnEnter(Screen::Daily), open)
        .add_message::<CheckDate>()
        .add_systems(Update, follow_date.in_set(Frame::Follow).run_if(in_state(Screen::Daily)));
}

#[derive(Resource, Default)]
struct Calendar {
    today: NaiveDate,
    chosen: NaiveDate,
    is_alarm_set: bool,
}

#[derive(Message)]
struct CheckDate;

/// At the date that is being played, if it was opened from that game.
fn open(mut calendar: ResMut<Calendar>, session: Option<Res<Session>>, today: Res<Today>) {
    let Today(today) = *today;
    let playing = session.filter(|session| !session.left_for_menu).and_then(|session| session.origin.date());
    let chosen = playing.map_or(today, |date| date.min(today));
    *calendar = Calendar { today, chosen, is_alarm_set: false };
}

fn follow_date(
    mut alarms: MessageReader<CheckDate>,
    mut calendar: ResMut<Calendar>,
    today: Res<Today>,
    clock: Res<WallClock>,
    handle: Res<LoopHandle>,
) {
    if calendar.today != today.0 {
        calendar.chosen = if calendar.chosen == calendar.today { today.0 } else { calendar.chosen.min(today.0) };
        calendar.today = today.0;
    }
    if alarms.read().count() > 0 || !calendar.is_alarm_set {
        calendar.is_alarm_set = true;
        handle.send_after(clock.until_midnight().min(LONGEST_ALARM), CheckDate);
    }
}

fn describe(kit: Kit, calendar: Res<Calendar>, profile: Res<Profile>, language: Res<Language>) -> Element {
    let Calendar { today, chosen, .. } = *calendar;
    let bests = profile.best_on(chosen);

    let first_unwon = bests.iter().position(Option::is_none).unwrap_or(0);
    let games = DailyGame::BOTH.into_iter().enumerate().map(|(kind, game)| {
        let about = game.outcome(&profile, chosen).unwrap_or_else(|| game.about(chosen));
        let title = row()
            .wrap()
            .centred()
            .style(|node| node.column_gap = px(6))
            .with(text(game.name()).strong().size(17.0))
            .with(kit.moons(bests[kind].map_or(0, |best| best.moons), 13.0));
        let frame = tile()
            .grow()
            .centred()
            .style(|node| node.min_height = px(58))
            .pad(2.0, 3.0)
            .clipped()
            .with(column().centred().with(title).with(caption(&about).size(12.0).centred()));
        frame
            .control(game.key(), Role::Button, game.name(), game.start(chosen))
            .value(about)
            .starts_focused(kind == first_unwon)
    });
    let date = if chosen == today { say!("daily-today") } else { Phrase::Date(chosen, DateStyle::DayAndMonth) };
    let streak =
        Phrase::dotted([streak_on(&profile, today), say!("daily-best-streak", count = profile.longest_streak())]);
    let month = stepper("month", say!("daily-month"), Phrase::Date(chosen, DateStyle::MonthAndYear), |way| {
        let other =
            if way < 0 { chosen.checked_sub_months(Months::new(1)) } else { chosen.checked_add_months(Months::new(1)) };
        Act::change(move |calendar: &mut Calendar| calendar.chosen = other.unwrap_or(chosen).max(FIRST_DAY).min(today))
    });
    let body = column()
        .gap(5.0)
        .with(row().with(text(date).strong().grow()).with(caption(streak).color(theme::BRASS).one_line()))
        .with(row().gap(6.0).style(|node| node.align_items = AlignItems::Stretch).with_all(games))
        .with(month)
        .with(weekdays(today, &language))
        .with_all(weeks(&kit, &calendar, &profile, language.first_weekday()));
    let copy = button("copy", say!("daily-copy"), CopyResult(chosen))
        .enabled(DailyGame::BOTH.iter().any(|game| game.outcome(&profile, chosen).is_some()));
    kit.page(say!("daily-title"), SIZE, body, [copy])
}

fn weekdays(today: NaiveDate, language: &Catalogue) -> Element {
    let name = |date| caption(Phrase::Date(date, DateStyle::Weekday)).size(11.5).one_line();
    let week = today.week(language.first_weekday()).first_day().iter_days().take(7);
    row().with_all(week.map(|date| row().grow().centred().with(name(date))))
}

fn weeks(
    kit: &Kit,
    &Calendar { today, chosen, .. }: &Calendar,
    profile: &Profile,
    first_weekday: Weekday,
) -> Vec<Element> {
    let first = chosen.with_day(1).unwrap_or(chosen);
    let day = |date: NaiveDate| {
        let bests = profile.best_on(date);
        let marks = bests.map(|best| kit.moon(best.is_some(), 10.0));
        let (can_play, number) =
            ((FIRST_DAY..=today).contains(&date) || date == today, text(date.day()).size(13.5).one_line());
        if !can_play {
            return row().grow().centred().height(px(38)).with(number.color(theme::INK_FAINT));
        }
        let face = column()
            .centred()
            .with(if date == today { number.strong().color(theme::BRASS) } else { number })
            .with(row().gap(2.0).with_all(marks));
        let frame = tile()
            .grow()
            .centred()
            .pad(0.0, 0.0)
            .edge(if date == chosen { theme::INK } else { Color::NONE }, 2.0)
            .with(face);
        let choose = Act::change(move |calendar: &mut Calendar| calendar.chosen = date);
        let won = say!("daily-won", count = bests.iter().flatten().count());
        frame
            .control(format!("day/{}", date.day()), Role::RadioButton, Phrase::Date(date, DateStyle::Whole), choose)
            .chosen(date == chosen)
            .value(won)
    };
    let blanks = std::iter::repeat_n(None, first.weekday().days_since(first_weekday) as usize);
    let mut days: Vec<_> =
        blanks.chain(first.iter_days().take_while(|date| date.month() == first.month()).map(Some)).collect();
    days.resize(days.len().next_multiple_of(7), None);
    // A box round each keeps the columns equal, whatever edges the days have.
    let cell = |date: &Option<NaiveDate>| row().grow().with_all(date.map(day));
    days.chunks(7).map(|week| row().gap(3.0).with_all(week.iter().map(cell))).collect()
}
