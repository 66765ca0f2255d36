//! Keeps the scorecard of the game in progress, and tells of each feat as it is earned.

use bevy::prelude::*;

use crate::sim::game::Session;
use crate::sim::rules::Announcement;

pub fn plugin(app: &mut App) {
    // The card keeps step with the ticks, so that a save always holds the one that goes with its board.
    app.add_message::<FeatEarned>().add_systems(FixedPostUpdate, keep_score);
}

#[derive(Message, Clone, Copy)]
pub struct FeatEarned;

fn keep_score(
    mut announcements: MessageReader<Announcement>,
    mut session: If<ResMut<Session>>,
    mut earned: MessageWriter<FeatEarned>,
) {
    let is_solo = !session.origin.is_match();
    for Announcement { what, .. } in announcements.read().filter(|_| is_solo) {
        earned.write_batch(session.card.hear(what).into_iter().map(|_| FeatEarned));
    }
}
