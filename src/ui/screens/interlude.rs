//! Between two stages of Endless: what the new one brings, and its choice of a charm.

use bevy::prelude::*;

use super::expedition::{Cards, DEALT, SETTLING, giving_way, slots};
use crate::formats::settings::Action;
use crate::gameplay::actions::GameAction;
use crate::gameplay::current::{CurrentGame, SwapGame};
use crate::gameplay::expedition::RunEvent;
use crate::runtime::frame::Frame;
use crate::runtime::navigation::{Navigate, Screen, coming_screen};
use crate::runtime::sleep::Awake;
use crate::sim::campaign::Campaign;
use crate::sim::command::Command;
use crate::sim::expedition::{Choice, SKIES};
use crate::sim::level::{CHARM_SLOTS, stage_after};
use crate::sim::moves::{Move, Moves};
use crate::sim::rules::{Board, BoardSnapshot, Phase, Tally};
use crate::sim::stages::Novelty;
use crate::text::say;
use crate::ui::widgets::{AddPage, Element, Kit, ReadPage, Role, card, column, heading, panel, row, text, tile};
use crate::view::{BrowsedWorld, CharmIcons};

/// In interface units.
const LARGEST: Vec2 = Vec2::new(900.0, 560.0);
/// In seconds: a stage's last shot is seen to its end.
const AFTER_THE_LAST_SHOT: f32 = 0.7;

pub fn plugin(app: &mut App) {
    app.init_resource::<Interlude>()
        .add_message::<Answer>()
        .add_page(Screen::Interlude, describe)
        .on_back(Screen::Interlude, Answer::Back)
        .add_systems(OnExit(Screen::Interlude), close)
        .add_systems(PreUpdate, open.in_set(Frame::Decide).run_if(in_state(Screen::Playing)))
        .add_systems(PreUpdate, answer.in_set(Frame::Respond).run_if(in_state(Screen::Interlude)))
        .add_systems(Update, follow.in_set(Frame::Follow).run_if(in_state(Screen::Interlude)));
}

#[derive(Resource, Default)]
struct Interlude {
    /// Of the present choice, in seconds.
    age: f32,
    /// The index of an offer that there is no slot for.
    chosen: Option<usize>,
}

#[derive(Message, Clone)]
enum Answer {
    Pick(usize),
    Back,
}

fn open(
    board: Single<(&Board, &Tally, &Phase)>,
    current: CurrentGame,
    (screen, next): (Res<State<Screen>>, Res<NextState<Screen>>),
    time: Res<Time>,
    mut waited: Local<f32>,
    mut awake: ResMut<Awake>,
    mut navigate: MessageWriter<Navigate>,
) {
    let (board, tally, &phase) = *board;
    if board.feed.is_none() || stage_after(tally.shots) <= tally.stage_answered {
        *waited = 0.0;
        return;
    }
    if phase == Phase::Aiming && current.snapshot().boards.iter().any(|board| !board.offers().is_empty()) {
        *waited += time.delta_secs();
        awake.keep();
        let is_due = *waited >= AFTER_THE_LAST_SHOT && coming_screen(&screen, &next) == Screen::Playing;
        navigate.write_batch(is_due.then_some(Navigate::Go(Screen::Interlude)));
    }
}

fn close(mut interlude: ResMut<Interlude>, mut browsed: ResMut<BrowsedWorld>) {
    (*interlude, browsed.0) = (default(), None);
}

fn answer(
    mut answers: MessageReader<Answer>,
    current: CurrentGame,
    mut interlude: ResMut<Interlude>,
    mut swap: MessageWriter<SwapGame>,
    mut navigate: MessageWriter<Navigate>,
    mut actions: MessageWriter<GameAction>,
    mut events: MessageWriter<RunEvent>,
    mut read: MessageWriter<ReadPage>,
) {
    let Some((answer, game)) = answers.read().last().zip(current.get()) else { return };
    let (offers, held) = (game.board().offers(), game.board().board.charms.len());
    let (dropped, taken) = match (answer, interlude.chosen) {
        (Answer::Back, None) => {
            actions.write(GameAction::Pause);
            return;
        }
        (Answer::Back, Some(_)) => {
            *interlude = default();
            return;
        }
        _ if interlude.age < SETTLING => return,
        (&Answer::Pick(offer), None) if offer < offers.len() && held >= CHARM_SLOTS => {
            *interlude = Interlude { age: 0.0, chosen: Some(offer) };
            read.write(ReadPage);
            return;
        }
        (&Answer::Pick(offer), None) if offer < offers.len() => (None, Some(offer)),
        (&Answer::Pick(slot), chosen @ Some(_)) if slot < held => (Command::DROPS.get(slot).copied(), chosen),
        _ => (None, None),
    };
    events.write_batch(taken.and_then(|offer| offers.get(offer)).cloned().map(RunEvent::CharmTaken));
    let commands = dropped.into_iter().chain([taken.map_or(Command::Pass, |offer| Command::TAKES[offer])]);
    let moves = Moves(commands.map(|command| Move::answer(game.board().cannons()[0], command)).collect());
    swap.write(SwapGame::Replace(game.played(&moves).into()));
    navigate.write(Navigate::Go(Screen::Playing));
}

fn follow(
    current: CurrentGame,
    time: Res<Time>,
    mut interlude: ResMut<Interlude>,
    mut browsed: ResMut<BrowsedWorld>,
    mut icons: ResMut<CharmIcons>,
    mut awake: ResMut<Awake>,
) {
    interlude.age += time.delta_secs();
    if interlude.age < DEALT {
        awake.keep();
    }
    for board in current.snapshot().boards {
        browsed.0 = Some(Campaign::Voyage.at(stage_after(board.tally.shots) as usize % SKIES));
        board.offers().iter().for_each(|charm| icons.want(charm));
    }
}

fn describe(kit: Kit, current: CurrentGame, interlude: Res<Interlude>) -> Element {
    let Some(board) = current.snapshot().boards.pop() else { return column() };
    let (room, offers, held) = ((kit.layout.units() - 16.0).min(LARGEST), board.offers(), &board.board.charms);
    let (is_short, is_narrow) = (room.y < 520.0, room.x < 640.0);
    let (head_height, foot_height) = if is_short { (76.0, 44.0) } else { (132.0, 56.0) };
    let (view, head, mut choices): (_, _, Vec<_>) = match interlude.chosen.and_then(|chosen| offers.get(chosen)) {
        Some(new) => (
            "slots",
            giving_way(&kit, new, is_short, is_narrow),
            held.iter().map(|held| Choice::Replace { held, new }).collect(),
        ),
        None => ("charms", herald(&kit, &board, is_short), offers.iter().map(Choice::Take).collect()),
    };
    choices.push(Choice::Decline);
    let age = if kit.settings.reduced_motion { DEALT } else { interlude.age };
    let cards = Cards { kit: &kit, room: room - Vec2::new(12.0, head_height + foot_height + 16.0), age };
    let cards = cards.describe(&choices, say!("stage-no-charm"), |index| Answer::Pick(index).into());

    let charms = tile().pad(3.0, 0.0).with(slots(&kit, held, (foot_height - 14.0).min(room.x / 10.0).floor(), None));
    let charms = charms
        .control("charms", Role::Button, say!("charms-title"), Navigate::Open(Screen::Charms))
        .enabled(!held.is_empty());
    let across = |node: &mut Node| {
        (node.flex_direction, node.justify_content, node.align_items) =
            (FlexDirection::Row, JustifyContent::SpaceBetween, AlignItems::Center)
    };
    let back = if interlude.chosen.is_some() { say!("back") } else { say!("action-pause") };
    let foot = panel().height(px(foot_height)).pad(6.0, 0.0).style(across).with(charms).with(kit.action_button(
        "back",
        back,
        Action::Back,
        Answer::Back,
    ));
    let page = (column().height(px(room.y)).gap(6.0))
        .with(head.centred().style(|node| node.min_height = px(head_height)))
        .with(kit.scrollable(cards).style(|node| node.flex_grow = 1.0))
        .with(foot);
    card(room.x, page).view(view)
}

fn herald(kit: &Kit, board: &BoardSnapshot, is_short: bool) -> Element {
    let stage = stage_after(board.tally.shots);
    let novelty =
        board.board.feed.as_ref().map(|feed| Novelty::of(feed, stage)).filter(|it| !it.is_empty()).map(|novelty| {
            let pieces = novelty.pieces.iter().map(|&piece| kit.piece(piece, if is_short { 20.0 } else { 28.0 }));
            let words = text(say!("stage-brings", things = novelty.text()))
                .size(14.0)
                .centred()
                .style(|node| node.flex_shrink = 1.0);
            panel()
                .pad(10.0, 2.0)
                .style(|node| node.max_width = percent(100))
                .with(row().gap(5.0).with_all(pieces).with(words))
        });
    (column().gap(if is_short { 0.0 } else { 4.0 }))
        .with(heading(say!("stage-number", stage = stage + 1)).size(if is_short { 20.0 } else { 36.0 }).shadowed())
        .with_all(novelty)
        .with(text(say!("choose-charm")).strong().size(if is_short { 14.0 } else { 18.0 }).shadowed())
}
