//! The keys that turn the cannon to the previous or the next shot that differs.

use bevy::prelude::*;

use crate::formats::settings::Action;
use crate::gameplay::current::CurrentGame;
use crate::input::Pressed;
use crate::runtime::frame::Frame;
use crate::runtime::loop_handle::LoopHandle;
use crate::runtime::navigation::Screen;
use crate::sim::geometry::{Angle, Cannon};
use crate::sim::prospects::shots_that_differ;
use crate::sim::rules::{BoardSnapshot, Cannons, Status};
use crate::ui::widgets::Dialog;

pub fn plugin(app: &mut App) {
    let jump = jump.run_if(in_state(Screen::Playing).and_then(not(resource_exists::<Dialog>)));
    let turn = turn_cannon.run_if(on_message::<TurnTo>);
    app.add_message::<Surveyed>().add_message::<TurnTo>().add_message::<NoShot>().init_resource::<Survey>();
    app.add_systems(PreUpdate, (take_survey, jump, turn).chain().after(Frame::Respond).before(Frame::Decide));
    app.add_systems(OnExit(Screen::Playing), |mut survey: ResMut<Survey>| survey.waiting.clear());
}

/// Puts the cannon on a shot.
#[derive(Message)]
pub struct TurnTo(pub Cannon, pub Angle);

/// There is no further shot this way.
#[derive(Message)]
pub struct NoShot(pub Way);

#[derive(Clone, Copy)]
pub enum Way {
    Left,
    Right,
}

/// A board with its controller at rest, and its shots that differ.
#[derive(Message, Clone)]
struct Surveyed(BoardSnapshot, Vec<Angle>);

#[derive(Resource, Default)]
struct Survey {
    last: Option<Surveyed>,
    is_under_way: bool,
    /// Presses that wait for it.
    waiting: Vec<Way>,
}

fn take_survey(mut finished: MessageReader<Surveyed>, mut survey: ResMut<Survey>) {
    if let Some(finished) = finished.read().last() {
        (survey.last, survey.is_under_way) = (Some(finished.clone()), false);
    }
}

fn jump(
    pressed: Res<Pressed>,
    current: CurrentGame,
    handle: Res<LoopHandle>,
    mut survey: ResMut<Survey>,
    mut turns: MessageWriter<TurnTo>,
    mut ends: MessageWriter<NoShot>,
) {
    let Survey { last, is_under_way, waiting } = &mut *survey;
    let ways = [(Action::PreviousShot, Way::Left), (Action::NextShot, Way::Right)];
    waiting.extend(ways.into_iter().filter(|(action, _)| pressed.has(*action)).map(|(_, way)| way));
    if waiting.is_empty() {
        return;
    }
    let is_solo = current.session().is_some_and(|session| session.origin.seats().len() == 1);
    let can_aim = |board: &BoardSnapshot| is_solo && board.status == Status::Playing && board.is_at_rest();
    let Some(mut board) = current.snapshot().boards.pop().filter(can_aim) else { return waiting.clear() };
    let mut aim = std::mem::take(&mut board.controller).angle();
    match last {
        Some(Surveyed(surveyed, shots)) if *surveyed == board => {
            for way in waiting.drain(..) {
                let next = match way {
                    Way::Left => shots.iter().rfind(|&&shot| shot < aim),
                    Way::Right => shots.iter().find(|&&shot| shot > aim),
                };
                aim = next.copied().unwrap_or(aim);
                ends.write_batch(next.is_none().then_some(NoShot(way)));
            }
            turns.write(TurnTo(Cannon::Middle, aim));
        }
        _ if *is_under_way => {}
        _ => {
            *is_under_way = true;
            handle.compute(move || Surveyed(board.clone(), shots_that_differ(&board)));
        }
    }
}

fn turn_cannon(mut turns: MessageReader<TurnTo>, mut cannons: Single<Cannons>) {
    turns.read().for_each(|&TurnTo(cannon, angle)| cannons.controller(cannon).aim(angle));
}
