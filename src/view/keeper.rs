//! The keeper of the observatory, who stands by the cannon. A pose follows from the board, so at rest nothing moves.

use std::f32::consts::PI;

use bevy::math::DVec2;
use bevy::prelude::*;

use super::{Painter, Paintings, game_is_shown, layer};
use crate::formats::settings::Settings;
use crate::gameplay::current::{GameEvent, has_begun};
use crate::gameplay::feats::FeatEarned;
use crate::runtime::frame::Frame;
use crate::runtime::sleep::Awake;
use crate::sim::game::Session;
use crate::sim::geometry::{Cannon, Field};
use crate::sim::rules::{
    Announcement, Board, BoardEvent, GameController, Partner, Phase, RestingOrbs, Side, Status, Tally,
};

// These are in seconds.
const HOP: f32 = 0.35;
const FEAT_CHEER: f32 = 3.0 * HOP;
const WIN_CHEER: f32 = 7.0 * HOP;

/// Of the field's height.
const STATURE: f64 = 0.15;

pub fn plugin(app: &mut App) {
    app.init_resource::<Cheer>()
        .add_systems(Update, cheer.in_set(Frame::Follow))
        .add_systems(Update, paint_keepers.in_set(Frame::Paint).run_if(game_is_shown));
}

/// In the order of the cells of a skin's picture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pose {
    FarLeft,
    Left,
    Up,
    Right,
    FarRight,
    Fretting,
    Cheering,
    Leaping,
    Sad,
}

impl Pose {
    fn following(degrees: f64) -> Self {
        match degrees {
            ..-42.0 => Self::FarLeft,
            ..-8.0 => Self::Left,
            ..18.0 => Self::Up,
            ..48.0 => Self::Right,
            _ => Self::FarRight,
        }
    }

    /// Its part of a picture of square cells. One with fewer cells than there are poses shows its last for the rest.
    pub fn cell(self, picture: Vec2) -> Rect {
        let cells = (picture.x / picture.y).round().max(1.0);
        let (index, width) = (f32::from(self as u8).min(cells - 1.0), picture.x / cells);
        Rect::new(index * width, 0.0, (index + 1.0) * width, picture.y)
    }
}

/// The seconds that are left of it.
#[derive(Resource, Default)]
struct Cheer(f32);

fn cheer(
    mut feats: MessageReader<FeatEarned>,
    mut announcements: MessageReader<Announcement>,
    mut events: MessageReader<GameEvent>,
    time: Res<Time>,
    mut cheer: ResMut<Cheer>,
    mut awake: ResMut<Awake>,
) {
    let won = announcements.read().filter(|heard| heard.what == BoardEvent::ShotFinished(Status::Won)).count() > 0;
    cheer.0 = match (has_begun(&mut events), feats.read().count()) {
        (true, _) => 0.0,
        _ if won => WIN_CHEER,
        (_, 1..) => FEAT_CHEER,
        _ => (cheer.0 - time.delta_secs()).max(0.0),
    };
    if cheer.0 > 0.0 {
        awake.keep();
    }
}

/// The centre and the side of a figure beside the mount or between the two, no larger than the floor there has room for.
pub fn standing_place(field: Field, is_coop: bool, hop: f32) -> Option<(DVec2, f64)> {
    let first = if is_coop { Cannon::Left } else { Cannon::Middle };
    let free_from = first.pivot(field).x + if is_coop { 2.5 } else { 3.0 } * field.radius;
    let side = (STATURE * field.height).min(field.width - if is_coop { 2.0 } else { 1.0 } * free_from);
    let left = if is_coop { (field.width - side) / 2.0 } else { free_from };
    (side > field.radius)
        .then(|| (DVec2::new(left + side / 2.0, field.height - side * (0.5 + 0.09 * f64::from(hop))), side))
}

fn paint_keepers(
    boards: Query<(Entity, &Side, &Board, &Phase, &GameController, &Tally, Has<Partner>)>,
    resting: RestingOrbs,
    session: Res<Session>,
    settings: Res<Settings>,
    cheer: Res<Cheer>,
    paintings: Res<Paintings>,
    painter: Painter,
) {
    let Painter { mut canvas, art, layout, .. } = painter;
    for (entity, &side, board, &phase, controller, tally, is_coop) in &boards {
        let has_face = session.origin.is_match() && session.origin.seats()[side.0].face().is_some();
        let Some(stage) = layout.stages.get(side.0).filter(|_| session.origin.is_played_here(side) && !has_face) else {
            continue;
        };
        let is_cheering = cheer.0 > 0.0 && (phase == Phase::Won || !session.origin.is_match());
        let hop = if is_cheering && !settings.reduced_motion { (PI * cheer.0 / HOP).sin().abs() } else { 0.0 };
        let is_last_shot = board.shots_left(*tally) == Some(0);
        let pose = match phase {
            Phase::Lost => Pose::Sad,
            _ if hop > 0.5 => Pose::Leaping,
            _ if is_cheering || phase == Phase::Won => Pose::Cheering,
            _ if is_last_shot || resting.unordered(entity).any(|orb| board.is_near_danger(orb.at)) => Pose::Fretting,
            _ if is_coop => Pose::Up,
            _ => Pose::following(controller.angle().degrees()),
        };

        if let Some((centre, side)) = standing_place(board.field, is_coop, hop) {
            let (picture, size) = (
                paintings.keeper(session.run.as_ref().map(|run| &run.plan.keeper), &art),
                Vec2::splat(side as f32 * stage.scale),
            );
            canvas.picture(&picture.image, stage.to_window(centre), size, layer::KEEPER).part(pose.cell(picture.size));
        }
    }
}
