//! Keeps the scorecard of the game in progress, and tells of each feat as it is earned.

use bevy::prelude::*;

use super::current::{GameEvent, has_begun};
use crate::runtime::frame::Frame;
use crate::sim::game::Session;
use crate::sim::rules::{Announcement, BoardEvent, Phase};
use crate::sim::scorecard::{Feat, Scorecard};

pub fn plugin(app: &mut App) {
    app.init_resource::<Scorecard>()
        .init_resource::<AlreadyCounted>()
        .add_message::<FeatEarned>()
        .add_systems(PreUpdate, catch_up.after(Frame::Swap))
        .add_systems(Update, keep_score.before(Frame::Follow));
}

#[derive(Message, Clone, Copy)]
pub struct FeatEarned(pub Feat);

/// The game came back in the middle of a shot, which the scorecard has played to its end.
#[derive(Resource, Default)]
struct AlreadyCounted(bool);

fn catch_up(
    mut events: MessageReader<GameEvent>,
    session: Option<Res<Session>>,
    phases: Query<&Phase>,
    mut card: ResMut<Scorecard>,
    mut counted: ResMut<AlreadyCounted>,
) {
    if let (true, Some(session)) = (has_begun(&mut events), session) {
        (*card, counted.0) = (Scorecard::of(&session), phases.iter().any(|phase| phase.is_in_motion()));
    }
}

fn keep_score(
    mut announcements: MessageReader<Announcement>,
    session: Option<Res<Session>>,
    mut card: ResMut<Scorecard>,
    mut counted: ResMut<AlreadyCounted>,
    mut earned: MessageWriter<FeatEarned>,
) {
    let is_solo = session.is_some_and(|session| !session.origin.is_match());
    for Announcement { what, .. } in announcements.read().filter(|_| is_solo) {
        if counted.0 {
            counted.0 = !matches!(what, BoardEvent::ShotFinished(_));
        } else {
            earned.write_batch(card.hear(what).into_iter().map(FeatEarned));
        }
    }
}
