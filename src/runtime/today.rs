//! The date by the player's own calendar, which changes while the game runs.

use std::time::Duration;

use bevy::prelude::*;
use chrono::{Local, NaiveDate, NaiveDateTime, Timelike};

use super::frame::Frame;

pub fn plugin(app: &mut App) {
    let clock = WallClock(|| Local::now().naive_local());
    app.insert_resource(Today(clock.0().date()))
        .insert_resource(clock)
        .add_systems(PreUpdate, follow_clock.in_set(Frame::Receive));
}

#[derive(Resource, Clone, Copy, PartialEq)]
pub struct Today(pub NaiveDate);

#[derive(Resource)]
pub struct WallClock(pub fn() -> NaiveDateTime);

impl WallClock {
    pub fn until_midnight(&self) -> Duration {
        const SECONDS_IN_A_DAY: u32 = 24 * 60 * 60;
        Duration::from_secs((SECONDS_IN_A_DAY - self.0().num_seconds_from_midnight()).into())
    }
}

fn follow_clock(clock: Res<WallClock>, mut today: ResMut<Today>) {
    today.set_if_neq(Today(clock.0().date()));
}
