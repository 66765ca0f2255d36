//! Between boards: the chart, what there is to choose from, and what the run carries.

use std::sync::Arc;

use bevy::prelude::*;

use super::cards::{Cards, DEALT, SETTLING, key_of};
use super::chart::{chart, sky_shown};
use super::meeting::{meeting, speaking};
use super::supplies;
use crate::formats::settings::Action;
use crate::gameplay::actions::GameAction;
use crate::gameplay::current::{GameEvent, has_begun};
use crate::gameplay::expedition::{RunAction, RunEvent};
use crate::runtime::frame::Frame;
use crate::runtime::navigation::{Navigate, Screen};
use crate::runtime::sleep::Awake;
use crate::sim::campaign::Campaign;
use crate::sim::charms::Charm;
use crate::sim::expedition::{Choice, Run, Step, lines_of};
use crate::sim::game::Session;
use crate::sim::seats::Rival;
use crate::text::{Phrase, say, verbatim};
use crate::ui::screens::hud::HudKit;
use crate::ui::widgets::{
    AddPage, Element, Focused, Kit, ReadPage, Role, caption, card, column, heading, panel, row, text, theme, tile,
};
use crate::view::{BrowsedWorld, CharmIcons, Mood, Pose, ease_out};

// These are in interface units.
const LARGEST: Vec2 = Vec2::new(980.0, 760.0);
const GAP: f32 = 6.0;

// These are in seconds.

/// A charm that is taken is held up, and then flies to its slot.
const HOLDING_UP: f32 = 0.85;
const TAKING: f32 = 1.2;

pub fn plugin(app: &mut App) {
    app.init_resource::<Crossing>()
        .add_message::<Answer>()
        .add_page(Screen::Crossroads, describe)
        .on_back(Screen::Crossroads, Answer::Back)
        .add_systems(OnExit(Screen::Crossroads), close)
        .add_systems(PreUpdate, answer.in_set(Frame::Respond).run_if(in_state(Screen::Crossroads)))
        .add_systems(Update, follow_run.in_set(Frame::Follow).run_if(in_state(Screen::Crossroads)));
}

#[derive(Resource, Default)]
struct Crossing {
    /// Of the present choice. It is below zero while a charm is being taken.
    age: f32,
    taken: Option<Arc<Charm>>,
}

#[derive(Message, Clone)]
enum Answer {
    Pick(usize),
    Back,
}

fn close(mut crossing: ResMut<Crossing>, mut browsed: ResMut<BrowsedWorld>) {
    (*crossing, browsed.0) = (default(), None);
}

fn answer(
    mut answers: MessageReader<Answer>,
    session: If<Res<Session>>,
    mut crossing: ResMut<Crossing>,
    mut run_actions: MessageWriter<RunAction>,
    mut actions: MessageWriter<GameAction>,
) {
    match answers.read().last() {
        Some(Answer::Pick(_)) if crossing.age < SETTLING => crossing.age = crossing.age.max(0.0),
        Some(&Answer::Pick(index)) => _ = run_actions.write(RunAction::Pick(index)),
        Some(Answer::Back) if session.run.as_deref().and_then(Run::reconsidered).is_some() => {
            run_actions.write(RunAction::Reconsider);
        }
        Some(Answer::Back) => _ = actions.write(GameAction::Leave),
        None => {}
    }
}

fn follow_run(
    mut events: MessageReader<GameEvent>,
    mut moments: MessageReader<RunEvent>,
    session: If<Res<Session>>,
    time: Res<Time>,
    mut crossing: ResMut<Crossing>,
    mut browsed: ResMut<BrowsedWorld>,
    mut icons: ResMut<CharmIcons>,
    mut awake: ResMut<Awake>,
    mut read: MessageWriter<ReadPage>,
) {
    let Some(run) = &session.run else { return };
    crossing.age += time.delta_secs();
    if has_begun(&mut events) {
        *crossing = default();
        read.write(ReadPage);
    }
    for moment in moments.read() {
        if let RunEvent::CharmTaken(charm) = moment {
            *crossing = Crossing { age: -TAKING, taken: Some(charm.clone()) };
        }
    }
    if crossing.age < DEALT {
        awake.keep();
    }
    browsed.0 = Some(Campaign::Voyage.at(sky_shown(run)));
    if let Step::Charms { offered, .. } = &run.step {
        offered.iter().for_each(|charm| icons.want(charm));
    }
}

fn describe(hud: HudKit, crossing: Res<Crossing>, focused: Focused) -> Element {
    let (Some(run), kit) = (hud.current.session().and_then(|session| session.run.as_deref()), &hud.kit) else {
        return column();
    };
    let (room, choices) = ((kit.layout.units() - 16.0).min(LARGEST), run.choices());
    let (is_short, is_narrow) = (room.y < 520.0, room.x < 640.0);
    let age = if kit.settings.reduced_motion { DEALT } else { crossing.age };
    let taken = crossing.taken.as_ref().filter(|_| crossing.age < 0.0);
    let arriving = taken.and_then(|taken| run.charms.iter().position(|charm| charm == taken));

    let chart_height = if is_short {
        44.0
    } else if is_narrow {
        72.0
    } else {
        96.0
    };
    let foot_height = if is_narrow && !is_short {
        96.0
    } else if is_short {
        44.0
    } else {
        62.0
    };
    let prompt_height = if is_short { 26.0 } else { 64.0 };
    let middle = room - Vec2::new(12.0, chart_height + foot_height + 2.0 * GAP);
    let (view, body) = match (&run.step, run.stage().0.trick()) {
        (Step::Boards, Some(trick)) => {
            ("rival", meeting(kit, run.stage().0, trick, middle, age, Answer::Pick(0).into()))
        }
        (step, _) => {
            let cards = Cards { kit, room: middle - Vec2::Y * (prompt_height + GAP), age };
            let view = match step {
                Step::Charms { chosen: Some(_), .. } => "slots",
                Step::Charms { .. } => "charms",
                _ => "boards",
            };
            let prompt =
                prompt(kit, run, is_short, is_narrow).centred().style(|node| node.min_height = px(prompt_height));
            (
                view,
                column()
                    .gap(GAP)
                    .with(prompt)
                    .with(cards.describe(&choices, Choice::Decline.text(), |index| Answer::Pick(index).into())),
            )
        }
    };
    let pointed =
        (0..choices.len()).find(|&index| focused.key() == Some(&key_of(index))).filter(|_| run.step == Step::Boards);
    let body = column()
        .style(|node| (node.min_height, node.justify_content) = (px(middle.y - 2.0), JustifyContent::Center))
        .with(body);
    let page = (column().height(px(room.y)).gap(GAP))
        .with(chart(kit, run, room.with_y(chart_height), pointed))
        .with(kit.scrollable(body).style(|node| node.flex_grow = 1.0))
        .with(foot(kit, run, room.with_y(foot_height), arriving));
    let moment = taken.zip(arriving).map(|(charm, slot)| taking(&hud, charm, slot, TAKING + crossing.age));
    column().overlay().with(card(room.x, page)).with_all(moment).view(view)
}

/// What is asked, and under that a lesson, a beaten rival's words, or what the last board gave.
fn prompt(kit: &Kit, run: &Run, is_short: bool, is_narrow: bool) -> Element {
    let (title, lesson) = match &run.step {
        Step::Charms { offered, chosen: Some(chosen) } => {
            return giving_way(kit, &offered[*chosen], is_short, is_narrow);
        }
        Step::Charms { .. } => (say!("choose-charm"), say!("run-lesson-choose-charm")),
        _ => (say!("choose-board"), say!("run-lesson-boards")),
    };
    let last = run.played.last();
    let beaten = last.and_then(|played| played.level.trick).filter(|_| run.step != Step::Boards).map(Rival::of);
    let title = heading(title)
        .size(if is_short {
            17.0
        } else if is_narrow {
            20.0
        } else {
            26.0
        })
        .shadowed()
        .centred();
    let about = match (beaten, last) {
        (Some(rival), _) => Some(speaking(kit, rival, Mood::Beaten, lines_of(rival).yields, 34.0)),
        (_, None) if run.plan.day.is_some() => Some(remark(say!("day-lesson"))),
        _ if run.plan.teaches && run.boards_won() <= usize::from(run.step != Step::Boards) => Some(remark(lesson)),
        (_, Some(played)) => {
            let (name, reward) =
                (Phrase::BuiltIn(played.level.name.clone()), say!("offer-shots", count = played.refund));
            Some(remark(say!("choose-won", name = name, count = played.moves.shots(), reward = reward)))
        }
        _ => None,
    };
    column()
        .gap(2.0)
        .with(title)
        .with_all(about.filter(|_| !is_short).map(|about| about.style(|node| node.max_width = percent(100))))
}

/// Asks which charm is to make room for this one.
pub fn giving_way(kit: &Kit, new: &Charm, is_short: bool, is_narrow: bool) -> Element {
    let question =
        heading(say!("choose-give-up", charm = new.shown_name())).size(if is_short || is_narrow { 14.0 } else { 20.0 });
    let words =
        column().style(|node| node.flex_shrink = 1.0).with(question).with(caption(new.explanation()).color(theme::INK));
    let entry =
        row().gap(8.0).centred().with(kit.charm(new, if is_short { 36.0 } else { 52.0 }, Color::WHITE)).with(words);
    column().with(panel().pad(10.0, 4.0).style(|node| node.max_width = percent(100)).with(entry))
}

fn remark(words: Phrase) -> Element {
    row().fill(theme::PANEL).rounded(10.0).pad(10.0, 2.0).with(text(words).size(14.0).centred())
}

fn foot(kit: &Kit, run: &Run, size: Vec2, arriving: Option<usize>) -> Element {
    let (is_narrow, has_two_lines) = (size.x < 640.0, size.y > 80.0);
    let side = if has_two_lines {
        34.0
    } else if is_narrow {
        (size.x / 13.5).min(30.0).floor()
    } else {
        size.y - 18.0
    };
    let charms = (tile().pad(3.0, 0.0).with(supplies::slots(kit, &run.charms, side, arriving)))
        .control("charms", Role::Button, say!("charms-title"), Navigate::Open(Screen::Charms))
        .value(run.build());
    let (shots, satchel) = (supplies::shots(kit, run.shots_left, side), supplies::satchel(kit, run, side));
    let back = kit.action_button("back", say!("back"), Action::Back, Answer::Back);
    let line =
        |parts: Vec<Element>| row().style(|node| node.justify_content = JustifyContent::SpaceBetween).with_all(parts);
    let lines = match (has_two_lines, is_narrow) {
        (true, _) => vec![line(vec![shots, charms]), line(vec![satchel, back])],
        (_, true) => {
            let back = tile().centred().pad(8.0, 0.0).with(text(verbatim("◀")).size(12.0));
            vec![line(vec![
                shots,
                charms,
                supplies::satchel(kit, run, 0.8 * side),
                back.control("back", Role::Button, say!("back"), Answer::Back),
            ])]
        }
        _ => {
            let keeper = kit.keeper_of_run(
                Some(&run.plan.keeper),
                if arriving.is_some() { Pose::Cheering } else { Pose::FarRight },
                side + 10.0,
            );
            vec![line(vec![row().gap(14.0).with(keeper).with(shots), charms, satchel, back])]
        }
    };
    panel()
        .height(px(size.y))
        .pad(6.0, 0.0)
        .gap(4.0)
        .style(|node| node.justify_content = JustifyContent::Center)
        .with_all(lines)
}

/// `age` is in seconds.
fn taking(hud: &HudKit, charm: &Charm, slot: usize, age: f32) -> Element {
    let (kit, is_calm) = (&hud.kit, hud.kit.settings.reduced_motion);
    let (middle, side) = (kit.layout.units() / 2.0, (0.36 * kit.layout.units().min_element()).min(170.0));
    let gone = ((age - HOLDING_UP) / (TAKING - HOLDING_UP)).clamp(0.0, 1.0);
    let (way, swell) = if is_calm { (0.0, 1.0) } else { (gone * gone, 0.4 + 0.6 * ease_out(4.0 * age)) };
    let centre = middle.lerp(hud.place_of(supplies::SLOTS[slot]).unwrap_or(middle), way);
    let glory = supplies::glory(kit, side, if is_calm { TAKING } else { age }, 0.8 * (1.0 - gone));
    let shown = glory.with(kit.charm(charm, side, Color::WHITE)).scaled(swell * 1.0.lerp(0.25, way));
    let name = heading(charm.shown_name().at_most(40)).size(28.0).color(theme::BRASS.with_alpha(1.0 - gone)).centred();
    let under = Rect::new(8.0, middle.y + 0.6 * side, 2.0 * middle.x - 8.0, middle.y + 0.6 * side + 80.0);
    (column().overlay().unmirrored().lets_clicks_through().fill(theme::NIGHT.with_alpha(0.96 * (1.0 - gone))))
        .with(shown.at(Rect::from_center_size(centre, Vec2::splat(side))))
        .with(column().at(under).with(name))
        .unread()
}
