//! How a day's two games have gone: in a line, on the cards that end them, and as text to paste.

use bevy::clipboard::Clipboard;
use bevy::prelude::*;
use chrono::NaiveDate;

use super::introduction::OpenRiddle;
use crate::formats::store::profile::{Best, DayResult, Profile};
use crate::gameplay::actions::GameAction;
use crate::runtime::act::Act;
use crate::runtime::frame::Frame;
use crate::runtime::language::Language;
use crate::runtime::messages::Notice;
use crate::sim::expedition::{BOARDS_A_SKY, Day, Mark, Run};
use crate::sim::game::Game;
use crate::sim::origin::Origin;
use crate::sim::riddles::riddle_kind;
use crate::text::{Phrase, say, verbatim};
use crate::ui::screens::hud::HudKit;
use crate::ui::widgets::{Element, Kit, button, column, icon, row, section, text, theme};

/// In interface units.
const MARK: f32 = 12.0;

pub fn plugin(app: &mut App) {
    app.add_message::<CopyResult>().add_systems(PreUpdate, copy_result.in_set(Frame::Respond));
}

/// Puts a date's results on the clipboard.
#[derive(Message, Clone)]
pub struct CopyResult(pub NaiveDate);

#[derive(Clone, Copy, PartialEq)]
pub enum DailyGame {
    Expedition,
    Riddle,
}

impl DailyGame {
    pub const BOTH: [Self; 2] = [Self::Expedition, Self::Riddle];

    pub fn key(self) -> &'static str {
        match self {
            Self::Expedition => "run",
            Self::Riddle => "riddle",
        }
    }

    pub fn name(self) -> Phrase {
        match self {
            Self::Expedition => say!("menu-expedition"),
            Self::Riddle => say!("map-riddle"),
        }
    }

    pub fn about(self, date: NaiveDate) -> Phrase {
        match self {
            Self::Expedition => Run::sky_name(Day::of(date).sky),
            Self::Riddle => riddle_kind(date),
        }
    }

    pub fn start(self, date: NaiveDate) -> Act {
        match self {
            Self::Expedition => GameAction::Daily(date).into(),
            Self::Riddle => OpenRiddle(date).into(),
        }
    }

    fn best(self, profile: &Profile, date: NaiveDate) -> Option<Best> {
        profile.best_on(date)[self as usize]
    }

    /// A run that was lost has one too.
    pub fn outcome(self, profile: &Profile, date: NaiveDate) -> Option<Phrase> {
        let (best, day) = (self.best(profile, date), profile.day(date).filter(|_| self == Self::Expedition));
        let tries = day.filter(|day| day.tries() > 1).map(|day| say!("daily-tries", count = day.tries()));
        let parts = match (day.and_then(|day| day.best.as_ref()), best) {
            (Some(&DayResult { boards: BOARDS_A_SKY.., shots_left, score, .. }), _) => {
                [Some(say!("run-shots-left", count = shots_left)), Some(score.into()), tries]
            }
            (_, Some(Best { shots, score, assisted, .. })) => [
                shots.map(|shots| say!("count-shots", count = shots)),
                Some(score.into()),
                assisted.then(|| say!("daily-with-help")),
            ],
            (Some(lost), None) => {
                [Some(say!("end-boards", count = lost.boards, all = BOARDS_A_SKY)), Some(lost.score.into()), tries]
            }
            (None, None) => return None,
        };
        Some(Phrase::dotted(parts.into_iter().flatten()))
    }
}

pub fn streak_on(profile: &Profile, date: NaiveDate) -> Phrase {
    say!("daily-streak", count = profile.streak(date))
}

/// Of the day's best run, with a line for each board.
fn marks_on(profile: &Profile, date: NaiveDate) -> impl Iterator<Item = &Vec<Mark>> {
    profile.day(date).into_iter().flat_map(|day| &day.best).flat_map(|best| &best.marks)
}

/// It gives away no shot.
pub fn result_text(profile: &Profile, date: NaiveDate) -> Phrase {
    let [run, riddle] = DailyGame::BOTH.map(|game| match game.outcome(profile, date) {
        Some(outcome) => {
            let earned = game.best(profile, date).map_or(0, |best| best.moons);
            let moons: String = (0..3).map(|moon| if moon < earned { '🌙' } else { '🌑' }).collect();
            say!("daily-result", game = game.name(), moons = moons, outcome = outcome)
        }
        None => say!("daily-no-result", game = game.name()),
    });
    let square = |mark: &Mark| match mark {
        Mark::Miss => '⬛',
        Mark::Pop => '🟦',
        Mark::Feat => '🟨',
        Mark::Star => '⭐',
    };
    let boards = marks_on(profile, date).map(|marks| verbatim(marks.iter().map(square).collect::<String>()));
    let lines = [verbatim(format!("Orbfall {date}")), run].into_iter().chain(boards);
    Phrase::joined("\n", lines.chain([riddle, streak_on(profile, date)]))
}

fn copy_result(
    mut asked: MessageReader<CopyResult>,
    profile: Res<Profile>,
    language: Res<Language>,
    mut clipboard: ResMut<Clipboard>,
    mut notices: MessageWriter<Notice>,
) {
    for &CopyResult(date) in asked.read() {
        notices.write(match clipboard.set_text(language.say(&result_text(&profile, date))) {
            Ok(()) => Notice::new(say!("daily-copied")),
            Err(error) => Notice::new(say!("daily-not-copied", cause = error.to_string())),
        });
    }
}

/// The squares that would be pasted.
pub fn marks(kit: &Kit, profile: &Profile, date: NaiveDate) -> Element {
    let square = |color| column().width(px(MARK)).height(px(MARK)).rounded(2.0).fill(color);
    let mark = |mark: &Mark| match mark {
        Mark::Miss => square(theme::EDGE),
        Mark::Pop => square(Color::srgb(0.33, 0.62, 0.95)),
        Mark::Feat => square(theme::BRASS),
        Mark::Star => icon(&kit.ui.star, MARK),
    };
    let boards = marks_on(profile, date).map(|marks| row().wrap().gap(2.0).with_all(marks.iter().map(mark)));
    column().gap(2.0).with(section(say!("daily-best-try"))).with_all(boards).unread()
}

/// After one of a day's games.
pub fn streak(hud: &HudKit, game: &Game) -> Option<Element> {
    game.session.origin.date().map(|_| text(streak_on(&hud.profile, hud.today.0)).strong().color(theme::BRASS))
}

/// The day's other game, unless it is won, and the result to copy.
pub fn ways_on(hud: &HudKit, game: &Game) -> Vec<Element> {
    let Some(date) = game.session.origin.date() else { return Vec::new() };
    let (other, words) = match game.session.origin {
        Origin::Riddle(_) => (DailyGame::Expedition, say!("daily-on-to-run")),
        _ => (DailyGame::Riddle, say!("daily-on-to-riddle")),
    };
    let other = other.best(&hud.profile, date).is_none().then(|| button(other.key(), words, other.start(date)));
    other.into_iter().chain([button("copy", say!("daily-copy"), CopyResult(date))]).collect()
}
