//! Each mode and level keeps its own game in progress, and its button goes on with that.

use bevy::prelude::*;

use super::Writer;
use crate::formats::store::{Change, DataFolder, Shelved};
use crate::gameplay::current::{BeginOrContinue, CurrentGame, SwapGame};
use crate::runtime::frame::Frame;
use crate::sim::game::Game;

pub fn plugin(app: &mut App) {
    let systems = (begin_or_continue, take_up).chain().after(Frame::Decide).before(Frame::Swap);
    app.add_message::<TakeUp>().add_systems(PreUpdate, systems);
}

/// Resumes a game from the shelf.
#[derive(Message, Clone)]
pub struct TakeUp(pub Shelved, pub Box<Game>);

fn begin_or_continue(
    mut asked: MessageReader<BeginOrContinue>,
    current: CurrentGame,
    folder: Res<DataFolder>,
    writer: Res<Writer>,
    mut swap: MessageWriter<SwapGame>,
    mut taken: MessageWriter<TakeUp>,
) {
    let Some(BeginOrContinue(fresh)) = asked.read().last() else { return };
    if let Some(own) = current.own().filter(|own| own.is_unfinished() && own.session.is_same_challenge(&fresh.session))
    {
        swap.write(SwapGame::Resume(own.into()));
        return;
    }
    writer.flush();
    match folder.find_shelved(&fresh.session) {
        Some((file, game)) => _ = taken.write(TakeUp(file, game.into())),
        None => _ = swap.write(SwapGame::Begin(fresh.clone())),
    }
}

fn take_up(mut taken: MessageReader<TakeUp>, mut swap: MessageWriter<SwapGame>) {
    swap.write_batch(taken.read().map(|TakeUp(_, game)| SwapGame::Resume(game.clone())));
}

/// It must follow the checkpoint of the game that was taken up.
pub fn retire(mut taken: MessageReader<TakeUp>, writer: Res<Writer>) {
    taken.read().for_each(|TakeUp(file, _)| writer.send(Change::Retire(file.clone())));
}
