//! What each cannon that a person is aiming would do. It is worked out again only when the board or the aim changes.

use bevy::prelude::*;

use crate::sim::charms::MOST_IN_PLAY;
use crate::sim::forecast::Forecast;
use crate::sim::game::Session;
use crate::sim::geometry::Cannon;
use crate::sim::rules::{BoardSnapshot, LiveBoards, Side, Status};

#[derive(Resource, Default)]
pub struct Forecasts {
    pub aims: Vec<Aim>,
    /// By slot: an aim would wake it, or the shot under way does.
    pub woken: [bool; MOST_IN_PLAY],
    /// The slot of the charm that an aim would last have woken.
    pub last_woken: usize,
}

pub struct Aim {
    pub side: Side,
    pub cannon: Cannon,
    pub board: BoardSnapshot,
    pub forecast: Forecast,
}

pub fn forecast_aims(boards: LiveBoards, session: If<Res<Session>>, mut forecasts: ResMut<Forecasts>) {
    let mut earlier = std::mem::take(&mut forecasts.aims);
    let boards = boards.snapshot().boards;
    if boards.iter().all(BoardSnapshot::is_at_rest) {
        forecasts.woken = default();
    }
    let boards = (0..).map(Side).zip(boards);
    for (side, board) in
        boards.filter(|(side, board)| session.origin.is_played_here(*side) && board.status == Status::Playing)
    {
        // One of a pair goes on aiming while the other's orb is in the air.
        let is_free = |&cannon: &Cannon| board.is_at_rest() || board.flying.is_some() && board.last_cannon() != cannon;
        for cannon in session.origin.peoples_cannons(board.cannons()).into_iter().filter(is_free) {
            let known = earlier.iter().position(|aim| (aim.side, aim.cannon, &aim.board) == (side, cannon, &board));
            let new = || Aim { side, cannon, board: board.clone(), forecast: Forecast::of_aim(&board, cannon) };
            let aim = known.map_or_else(new, |index| earlier.swap_remove(index));
            aim.forecast.acts.iter().for_each(|act| forecasts.woken[act.slot] = true);
            forecasts.aims.push(aim);
        }
    }
    if !forecasts.woken[forecasts.last_woken] {
        forecasts.last_woken = forecasts.woken.iter().position(|&is_woken| is_woken).unwrap_or(forecasts.last_woken);
    }
}
