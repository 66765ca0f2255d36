//! The end of a run: how far it went, its build, its best shot and what it has unlocked.

use std::sync::Arc;

use bevy::prelude::*;

use super::board_picture::board_picture;
use super::chart::rivals;
use super::collection::progress;
use super::meeting::speaking;
use super::supplies;
use crate::formats::settings::Action;
use crate::formats::store::profile::Profile;
use crate::gameplay::actions::GameAction;
use crate::gameplay::current::CurrentGame;
use crate::gameplay::expedition::{RunAction, another};
use crate::gameplay::show_solution::Watch;
use crate::runtime::frame::Frame;
use crate::runtime::messages::Notice;
use crate::runtime::navigation::{Navigate, Screen};
use crate::sim::charms::{Charm, built_in_charm};
use crate::sim::expedition::{Code, Run, Unlock, atlas, lines_of};
use crate::sim::foresight::foresee;
use crate::sim::game::Game;
use crate::sim::moves::Move;
use crate::sim::rules::{BoardSnapshot, Status};
use crate::sim::seats::Rival;
use crate::text::{Phrase, clock, say, verbatim};
use crate::ui::screens::daily;
use crate::ui::screens::game_menu::{map_button, replay_button, scores_button};
use crate::ui::screens::honours::{new_medals, remark};
use crate::ui::screens::hud::HudKit;
use crate::ui::widgets::theme::{self, Face};
use crate::ui::widgets::{Element, Kit, Role, button, caption, card, column, heading, panel, row, section, text, tile};
use crate::view::{CharmIcons, Mood, Pose};

/// In interface units.
const WIDTH: f32 = 680.0;

pub fn plugin(app: &mut App) {
    app.add_message::<Onward>()
        .add_systems(PreUpdate, follow.in_set(Frame::Respond))
        .add_systems(Update, want_icons.in_set(Frame::Follow).run_if(in_state(Screen::Results)));
}

#[derive(Message, Clone)]
enum Onward {
    Copy(Code),
    /// A new run at this grade.
    Grade(usize),
}

fn follow(
    mut asked: MessageReader<Onward>,
    current: CurrentGame,
    profile: Res<Profile>,
    mut clipboard: ResMut<Clipboard>,
    mut actions: MessageWriter<RunAction>,
    mut notices: MessageWriter<Notice>,
) {
    for onward in asked.read() {
        match *onward {
            Onward::Copy(code) => {
                _ = notices.write(match clipboard.set_text(code.to_string()) {
                    Ok(()) => Notice::new(say!("end-code-copied")),
                    Err(error) => Notice::new(say!("daily-not-copied", cause = error.to_string())),
                })
            }
            Onward::Grade(grade) => {
                let run = current.session().and_then(|session| session.run.as_ref());
                actions.write_batch(run.map(|run| RunAction::SetOut(another(&run.plan, grade, &profile).into())));
            }
        }
    }
}

/// The one that a run has come nearest to.
fn next_unlock(profile: &Profile) -> Option<&'static Unlock> {
    let share = |Unlock(_, deed, goal): &Unlock| f64::from(profile.expedition.deeds.count(*deed)) / f64::from(*goal);
    let locked = profile.locked_charms();
    atlas().unlocks.iter().filter(|unlock| locked.contains(&unlock.0)).max_by(|a, b| share(a).total_cmp(&share(b)))
}

fn want_icons(current: CurrentGame, profile: Res<Profile>, mut icons: ResMut<CharmIcons>) {
    let Some(run) = current.get().and_then(|game| game.run_so_far()) else { return };
    let ids = run.unlocked().into_iter().chain(next_unlock(&profile).map(|unlock| &*unlock.0));
    ids.filter_map(built_in_charm).for_each(|charm| icons.want(charm));
}

/// `run` has its last board taken in, and `age` is in seconds.
pub fn ending(hud: &HudKit, game: &Game, run: &Run, age: f32) -> Element {
    let (kit, units) = (&hud.kit, hud.kit.layout.units());
    let (is_wide, is_short, is_won) = (units.x > 600.0, units.y < 560.0, game.status() == Status::Won);
    let verdict = match game.board().shots_left() {
        _ if is_won && run.plan.day.is_some() => say!("day-won"),
        _ if is_won => say!("end-won"),
        Some(0) => say!("end-lost-shots"),
        _ => say!("end-lost-room"),
    };
    let side = if is_short || !is_wide { 52.0 } else { 96.0 };
    let owl = kit.keeper_of_run(Some(&run.plan.keeper), if is_won { Pose::Leaping } else { Pose::Sad }, side);
    let owl = if is_won { supplies::glory(kit, 0.7 * side, age, 0.9).with(owl) } else { owl };
    let owl = column().width(px(1.4 * side)).height(px(if is_won { 1.4 } else { 1.0 } * side)).centred().with(owl);
    let reach = [
        say!("end-boards", count = run.boards_won(), all = run.plan.boards().len()),
        say!("run-shots-left", count = game.board().shots_left().unwrap_or(0)),
        run.plan.title(),
        verbatim(clock(game.session.play_time)),
    ];
    let words = (column().grow())
        .with(heading(verdict).size(if is_wide { 28.0 } else { 19.0 }))
        .with(caption(Phrase::dotted(reach)).color(theme::INK))
        .with(
            row()
                .wrap()
                .style(|node| node.column_gap = px(10))
                .with(text(game.session.score()).face(Face::Display).size(20.0))
                .with_all((is_won && run.plan.day.is_some()).then(|| kit.moons(run.moons(), 18.0)))
                .with_all(remark(hud, game))
                .with_all(daily::streak(hud, game)),
        );
    // A beaten rival speaks of a gift, which a day's run has no use for.
    let last_word = game.session.level.trick.filter(|_| !is_won || run.plan.day.is_none()).map(Rival::of).map(
        |rival| match is_won {
            true => speaking(kit, rival, Mood::Beaten, lines_of(rival).yields, 44.0),
            false => speaking(kit, rival, Mood::Joyful, lines_of(rival).gloats, 44.0),
        },
    );
    let way = match run.plan.day {
        Some(day) => daily::marks(kit, &hud.profile, day.date),
        None => rivals(kit, run, 42.0),
    };
    let build = (column().gap(4.0).with(way).with_all(last_word))
        .with(section(say!("charms-title")))
        .with(supplies::slots(kit, &run.charms, 48.0, None))
        .with(caption(run.build()));
    let middle = match is_wide {
        true => row().gap(12.0).with(build.grow()).with_all(best_shot(kit, run, 150.0, true)),
        false => column().gap(8.0).with(build).with_all(best_shot(kit, run, 64.0, false)),
    };
    let body = (column().gap(6.0).with(row().gap(6.0).with(owl).with(words)).with(middle))
        .with(gains(kit, run, &hud.profile))
        .with(row().wrap().style(|node| node.column_gap = px(12)).with_all(new_medals(hud)));
    let content = panel().edge(theme::BRASS, 1.5).with(kit.scrollable(body)).with(ways_on(hud, game, run, is_wide));
    card(WIDTH, content).fill(theme::VEIL)
}

/// The board as it was before it, to press and watch.
fn best_shot(kit: &Kit, run: &Run, width: f32, is_upright: bool) -> Option<Element> {
    let (board, best) = run.best_shot()?;
    let (played, shots) = (&run.played[board], best.index as usize);
    let before: Vec<Move> = played.moves.turns().take(shots).flatten().copied().collect();
    let picture = board_picture(kit, &foresee(&BoardSnapshot::start(&played.level, played.seed), &before).board, width);
    let orbs = say!("end-best-shot-orbs", count = best.orbs);
    let words = column()
        .with(text(Phrase::joined(" ", [verbatim("▶"), say!("end-best-shot")])).strong().color(theme::BRASS))
        .with(caption(&orbs));
    let frame = tile()
        .pad(5.0, 5.0)
        .style(|node| node.flex_direction = if is_upright { FlexDirection::Column } else { FlexDirection::Row });
    Some(
        frame
            .with(picture)
            .with(words)
            .control("best-shot", Role::Button, say!("end-best-shot"), Watch::Shot { board, shots })
            .value(orbs),
    )
}

/// What it has unlocked, or else what the next might.
fn gains(kit: &Kit, run: &Run, profile: &Profile) -> Element {
    let unlocked: Vec<_> = run.unlocked().into_iter().filter_map(built_in_charm).collect();
    let named = |charm: &&Arc<Charm>| {
        row()
            .gap(4.0)
            .with(kit.charm(charm, 36.0, Color::WHITE))
            .with(text(charm.shown_name()).strong().size(14.0).one_line())
    };
    match (&unlocked[..], next_unlock(profile).and_then(|unlock| Some((unlock, built_in_charm(&unlock.0)?)))) {
        ([], None) => column(),
        ([], Some((unlock, charm))) => {
            let words = column()
                .grow()
                .with(text(charm.shown_name()).strong().size(14.0))
                .with(progress(unlock, &profile.expedition));
            let entry = row().gap(8.0).with(kit.charm(charm, 40.0, Color::srgb(0.6, 0.62, 0.72))).with(words);
            column().gap(2.0).with(section(say!("end-next-unlock"))).with(entry)
        }
        ([only], _) => column().gap(2.0).with(section(say!("end-unlocked"))).with(kit.charm_entry(only, 44.0)),
        (several, _) => {
            let list = row().wrap().style(|node| node.column_gap = px(12)).with_all(several.iter().map(named));
            column().gap(2.0).with(section(say!("end-unlocked"))).with(list)
        }
    }
}

fn ways_on(hud: &HudKit, game: &Game, run: &Run, is_wide: bool) -> Element {
    let (grade, session) = (run.plan.grade() + 1, &game.session);
    let is_open = grade <= hud.profile.expedition.highest_open_grade().min(run.plan.additions.hardships().len() + 1);
    let is_new = hud.current.ending().is_some_and(|ending| ending.honours.grade == Some(grade));
    let harder = (game.status() == Status::Won && is_open && run.plan.day.is_none()).then(|| {
        let words = if is_new { say!("end-grade-opened", grade = grade) } else { say!("run-grade", grade = grade) };
        button("harder", words, Onward::Grade(grade)).edge(theme::BRASS, 2.0)
    });
    let again = hud.kit.action_button("restart", say!("end-again"), Action::Retry, GameAction::Restart);
    let mut first: Vec<_> = [again].into_iter().chain(harder).collect();
    first.splice(if game.status() == Status::Won { 0..0 } else { 1..1 }, daily::ways_on(hud, game));
    let keepers = || button("keepers", say!("end-change-keeper"), Navigate::Open(Screen::Expedition));
    let others = [
        Some(map_button(session).unwrap_or_else(keepers)),
        Code::of(&run.plan)
            .filter(|_| run.plan.day.is_none())
            .map(|code| button("code", say!("end-code", code = code.to_string()), Onward::Copy(code))),
        replay_button(session),
        scores_button(hud, session).filter(|_| is_wide),
        Some(button("leave", say!("pause-menu"), GameAction::Leave)),
    ];
    let line = |buttons: Vec<Element>, height: f32| {
        let fit = |it: Element| it.pad(5.0, 0.0).style(|node| (node.flex_grow, node.min_height) = (1.0, px(height)));
        row().wrap().gap(4.0).with_all(buttons.into_iter().map(fit))
    };
    let small = others.into_iter().flatten().map(|it| it.first_child(|words| words.size(14.0)));
    column()
        .gap(4.0)
        .with(line(first, 40.0).first_child(|it| it.starts_focused(true)))
        .with(line(small.collect(), 32.0))
}
