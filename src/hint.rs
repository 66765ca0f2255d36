//! Hints: a good shot, found off the frame thread and shown until the next shot.

use bevy::prelude::*;

use crate::frame::Frame;
use crate::game::Session;
use crate::geometry::{Field, Path};
use crate::level::OrbColor;
use crate::rules::{Announcement, Happening, Queue, Status};
use crate::screen::Screen;
use crate::session::{self, GameEvent};
use crate::view::{Painter, layer, paint_path};
use crate::wake::Courier;
use crate::widgets::theme;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            forget.in_set(Frame::Follow),
            paint.in_set(Frame::Paint).run_if(in_state(Screen::Playing).and_then(resource_exists::<Hint>)),
        ),
    );
}

#[derive(Resource)]
pub struct Hint {
    pub path: Path,
    field: Field,
    color: OrbColor,
}

impl Hint {
    pub fn wants_swap(world: &World) -> bool {
        let loaded =
            world.try_query::<&Queue>().and_then(|mut queues| queues.iter(world).next().map(|queue| queue.loaded));
        world.get_resource::<Self>().is_some_and(|hint| Some(hint.color) != loaded)
    }
}

pub fn ask(world: &mut World) {
    let at_rest = |world: &World| {
        let game =
            session::current(world).filter(|game| game.status() == Status::Playing && game.snapshot.duel.is_none())?;
        Some(game.board().clone()).filter(|board| board.flying.is_none())
    };
    let Some(board) = at_rest(world) else { return };
    world.resource::<Courier>().background(
        move || (crate::solver::hint(&board), board),
        move |world, (shot, board)| {
            // The player may have fired meanwhile.
            if let Some(shot) = shot.filter(|_| at_rest(world).is_some_and(|now| now.orbs == board.orbs)) {
                let color = if shot.swap { board.queue.next } else { board.queue.loaded };
                world.insert_resource(Hint {
                    path: board.arena(&board.centres()).trace(shot.angle),
                    field: board.board.field,
                    color,
                });
                world.resource_mut::<Session>().assists.hint = true;
            }
        },
    );
}

fn forget(
    mut announcements: MessageReader<Announcement>,
    mut events: MessageReader<GameEvent>,
    mut commands: Commands,
) {
    if announcements.read().filter(|heard| matches!(heard.what, Happening::OrbFired { .. })).count()
        + events.read().count()
        > 0
    {
        commands.remove_resource::<Hint>();
    }
}

fn paint(hint: Res<Hint>, mut painter: Painter) {
    let Some(stage) = painter.layout.stages.first().copied() else { return };
    paint_path(&mut painter, stage, hint.field, &hint.path, hint.path.length(), theme::INK);
    let (rest, diameter) = (stage.to_window(hint.path.rest), 2.0 * hint.field.radius as f32 * stage.scale);
    painter.orb(hint.color, rest, diameter * 0.6, layer::GUIDE, 0.9, 0.0);
    painter.ring(rest, diameter * 1.06, theme::INK, layer::GUIDE + 1.0);
    painter.ring(rest, diameter * 0.9, theme::BRASS, layer::GUIDE + 1.0);
}
