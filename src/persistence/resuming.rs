//! Each mode and level keeps its own game in progress, and its button goes on with that.

use bevy::prelude::*;

use super::Writer;
use crate::formats::store::{Change, Shelved};
use crate::gameplay::current::{BeginOrContinue, CurrentGame, SwapGame};
use crate::runtime::frame::Frame;
use crate::sim::game::Game;

pub fn plugin(app: &mut App) {
    let systems = (search_shelf, begin_or_continue, resume_shelved).chain().after(Frame::Decide).before(Frame::Swap);
    app.add_message::<ResumeShelved>().add_message::<ShelfSearched>().add_systems(PreUpdate, systems);
}

#[derive(Message, Clone)]
pub struct ResumeShelved(pub Shelved, pub Box<Game>);

#[derive(Message)]
struct ShelfSearched {
    fresh: Box<Game>,
    found: Option<(Shelved, Game)>,
}

/// Its pack may have been moved or reordered since it was left. A day's plain board stays one.
fn in_place_of(fresh: &Game, mut left: Game) -> Box<Game> {
    if left.session.origin.date().is_none() {
        left.session.origin = fresh.session.origin.clone();
    }
    left.into()
}

fn own_game_for(fresh: &Game, current: &CurrentGame) -> Option<SwapGame> {
    let own = current.own().filter(|own| own.is_unfinished() && own.session.continues(&fresh.session))?;
    Some(SwapGame::Resume(in_place_of(fresh, own)))
}

fn search_shelf(
    mut asked: MessageReader<BeginOrContinue>,
    current: CurrentGame,
    writer: Res<Writer>,
    mut swap: MessageWriter<SwapGame>,
) {
    let Some(BeginOrContinue(fresh)) = asked.read().last().cloned() else { return };
    match own_game_for(&fresh, &current) {
        Some(resume) => _ = swap.write(resume),
        None => writer.ask(move |store| ShelfSearched { found: store.folder().find_shelved(&fresh), fresh }),
    }
}

fn begin_or_continue(
    mut searched: ResMut<Messages<ShelfSearched>>,
    current: CurrentGame,
    mut swap: MessageWriter<SwapGame>,
    mut resume: MessageWriter<ResumeShelved>,
) {
    let Some(ShelfSearched { fresh, found }) = searched.drain().last() else { return };
    // At the start, the last game comes back while the shelf is searched.
    match (own_game_for(&fresh, &current), found) {
        (Some(resume), _) => _ = swap.write(resume),
        (None, Some((file, game))) => _ = resume.write(ResumeShelved(file, in_place_of(&fresh, game))),
        (None, None) => _ = swap.write(SwapGame::Begin(fresh)),
    }
}

fn resume_shelved(mut asked: MessageReader<ResumeShelved>, mut swap: MessageWriter<SwapGame>) {
    swap.write_batch(asked.read().map(|ResumeShelved(_, game)| SwapGame::Resume(game.clone())));
}

/// It must follow the checkpoint of the game that was resumed.
pub fn retire(mut resumed: MessageReader<ResumeShelved>, writer: Res<Writer>) {
    for ResumeShelved(file, _) in resumed.read() {
        writer.send(Change::Retire(file.clone()));
    }
}
