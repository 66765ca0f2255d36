//! Gives the computer's players their turns in a match.

use std::collections::HashMap;

use bevy::prelude::*;

use super::session::RunRules;
use crate::runtime::navigation::Screen;
use crate::sim::game::Session;
use crate::sim::rules::{GameController, LiveBoards, Side};
use crate::sim::solver::ComputerPlayer;

pub fn plugin(app: &mut App) {
    app.add_systems(FixedUpdate, play.before(RunRules).run_if(in_state(Screen::Playing)));
}

fn play(
    session: If<Res<Session>>,
    mut boards: ParamSet<(LiveBoards, Query<(&Side, &mut GameController)>)>,
    mut players: Local<HashMap<Side, ComputerPlayer>>,
) {
    if !session.origin.is_match() || session.origin.mode().is_networked {
        return;
    }
    let seats = session.origin.seats();
    let game = boards.p0().snapshot();
    for (&side, mut controller) in &mut boards.p1() {
        let Some(rival) = seats[side.0].rival() else { continue };
        *controller = players.entry(side).or_default().act(rival, &game, side);
    }
}
