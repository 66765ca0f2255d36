//! The daily board and riddle: a calendar of past days, the streak, and a result to copy.

use bevy::clipboard::Clipboard;
use bevy::prelude::*;
use chrono::{Datelike, Months, NaiveDate};

use crate::formats::store::profile::{Best, Profile};
use crate::gameplay::actions::GameAction;
use crate::runtime::act::Act;
use crate::runtime::frame::Frame;
use crate::runtime::messages::Notice;
use crate::runtime::navigation::{Navigate, Screen};
use crate::sim::daily::FIRST_DAY;
use crate::sim::game::Session;
use crate::sim::origin::Origin;
use crate::sim::text::{counted, grouped};
use crate::ui::widgets::{
    AddPage, Element, Kit, Role, SheetSize, button, caption, column, icon, row, stepper, text, theme, tile,
};

const SIZE: SheetSize = SheetSize { width: 440.0, height: 540.0 };
const KINDS: [&str; 2] = ["Board", "Riddle"];

pub fn plugin(app: &mut App) {
    app.init_resource::<Calendar>()
        .add_message::<CopyResult>()
        .add_page(Screen::Daily, describe)
        .on_back(Screen::Daily, Navigate::Back)
        .add_systems(OnEnter(Screen::Daily), open)
        .add_systems(PreUpdate, copy_result.in_set(Frame::Respond));
}

#[derive(Resource, Default)]
struct Calendar {
    today: NaiveDate,
    chosen: NaiveDate,
}

/// Puts a date's results on the clipboard.
#[derive(Message, Clone)]
pub struct CopyResult(pub NaiveDate);

/// At the date that is being played, if it was opened from that game.
fn open(mut calendar: ResMut<Calendar>, session: Option<Res<Session>>) {
    let today = chrono::Local::now().date_naive();
    let chosen = match session.as_ref().filter(|session| !session.left_for_menu).map(|session| &session.origin) {
        Some(&(Origin::Daily(date) | Origin::Riddle(date))) => date.min(today),
        _ => today,
    };
    *calendar = Calendar { today, chosen };
}

fn outcome(best: Best) -> String {
    let shots = best.shots.map(|shots| format!("{} · ", counted(shots as usize, "shot"))).unwrap_or_default();
    format!("{shots}{}{}", grouped(best.points()), if best.assisted { " · with help" } else { "" })
}

/// It gives away no shot.
pub fn result_text(profile: &Profile, date: NaiveDate) -> String {
    let results = KINDS.into_iter().zip(profile.best_on(date)).map(|(kind, best)| match best {
        Some(best) => {
            let stars: String = (0..3).map(|star| if star < best.stars { '★' } else { '☆' }).collect();
            format!("{kind}: {stars} {}\n", outcome(best))
        }
        None => format!("{kind}: not yet\n"),
    });
    format!("Orbfall {date}\n{}Streak: {}", results.collect::<String>(), counted(profile.streak(date), "day"))
}

fn copy_result(
    mut asked: MessageReader<CopyResult>,
    profile: Res<Profile>,
    mut clipboard: ResMut<Clipboard>,
    mut notices: MessageWriter<Notice>,
) {
    for &CopyResult(date) in asked.read() {
        notices.write(match clipboard.set_text(result_text(&profile, date)) {
            Ok(()) => Notice::new("The result is copied. Paste it anywhere."),
            Err(error) => Notice::new(format!("The result could not be copied: {error}.")),
        });
    }
}

fn describe(kit: Kit, calendar: Res<Calendar>, profile: Res<Profile>) -> Element {
    let Calendar { today, chosen } = *calendar;
    let bests = profile.best_on(chosen);
    let acts = [GameAction::Daily(chosen), GameAction::Riddle(chosen)];
    let first_unwon = bests.iter().position(Option::is_none).unwrap_or(0);
    let games = (0..KINDS.len()).map(|kind| {
        let about = bests[kind].map_or(["Clear the field", "A few given orbs"][kind].into(), outcome);
        let title = row()
            .gap(6.0)
            .with(text(KINDS[kind]).strong().size(17.0))
            .with(kit.stars(bests[kind].map_or(0, |best| best.stars), 13.0));
        let frame = tile()
            .grow()
            .centred()
            .height(px(58))
            .pad(2.0, 3.0)
            .clipped()
            .with(column().centred().with(title).with(caption(&about).size(12.0).centred()));
        frame
            .control(KINDS[kind].to_lowercase(), Role::Button, KINDS[kind], acts[kind])
            .value(about)
            .starts_focused(kind == first_unwon)
    });
    let date = if chosen == today { "Today".into() } else { chosen.format("%-d %B").to_string() };
    let streak = format!("Streak: {} · best {}", counted(profile.streak(today), "day"), profile.longest_streak());
    let month = stepper("month", "Month", &chosen.format("%B %Y").to_string(), |way| {
        let other =
            if way < 0 { chosen.checked_sub_months(Months::new(1)) } else { chosen.checked_add_months(Months::new(1)) };
        Act::change(move |calendar: &mut Calendar| calendar.chosen = other.unwrap_or(chosen).max(FIRST_DAY).min(today))
    });
    let body = column()
        .gap(5.0)
        .with(row().with(text(date).strong().grow()).with(caption(streak).color(theme::BRASS).one_line()))
        .with(row().gap(6.0).with_all(games))
        .with(month)
        .with(row().with_all(
            ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"].map(|day| row().grow().centred().with(caption(day).size(11.5))),
        ))
        .with_all(weeks(&kit, &calendar, &profile));
    let copy = button("copy", "Copy result", CopyResult(chosen)).enabled(bests.iter().any(Option::is_some));
    kit.sheet("Daily", SIZE, body, [copy])
}

fn weeks(kit: &Kit, &Calendar { today, chosen }: &Calendar, profile: &Profile) -> Vec<Element> {
    let first = chosen.with_day(1).unwrap_or(chosen);
    let day = |date: NaiveDate| {
        let bests = profile.best_on(date);
        let marks = bests.map(|best| icon(if best.is_some() { &kit.ui.star } else { &kit.ui.star_empty }, 10.0));
        let (can_play, number) =
            ((FIRST_DAY..=today).contains(&date) || date == today, text(date.day().to_string()).size(13.5).one_line());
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
        let won = format!("{} of 2 won", bests.iter().flatten().count());
        frame.control(format!("day/{}", date.day()), Role::RadioButton, &date.to_string(), choose).value(won)
    };
    let blanks = std::iter::repeat_n(None, first.weekday().num_days_from_monday() as usize);
    let mut days: Vec<_> =
        blanks.chain(first.iter_days().take_while(|date| date.month() == first.month()).map(Some)).collect();
    days.resize(days.len().next_multiple_of(7), None);
    // A box round each keeps the columns equal, whatever edges the days have.
    let cell = |date: &Option<NaiveDate>| row().grow().with_all(date.map(day));
    days.chunks(7).map(|week| row().gap(3.0).with_all(week.iter().map(cell))).collect()
}
