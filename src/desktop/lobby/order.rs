//! What a lobby asks the game to play.

use std::path::PathBuf;

use bevy::prelude::*;
use serde::Deserialize;

use crate::desktop::is_special;
use crate::game::Game;
use crate::opening::{Choice, Opening};
use crate::rules::Status;
use crate::settings::GuestName;
use crate::text::excerpt;
use crate::{session, versus};

/// In letters.
const LONGEST_NAME: usize = 32;

const NOT_A_GAME: &str = "The lobby's file is not a level or a save.";

/// Keys that are not known are ignored.
#[derive(Deserialize)]
#[serde(expecting = "a JSON object")]
pub struct Order {
    player: Option<String>,
    file: Option<PathBuf>,
    level: Option<usize>,
    seed: Option<u64>,
    host: Option<String>,
    join: Option<String>,
}

pub enum Begun {
    Game,
    /// The match begins when the other player comes.
    Meeting,
}

impl Order {
    /// `usual` is what the command line asked for, which is played if the lobby names no game.
    pub fn carry_out(self, world: &mut World, usual: Option<Opening>) -> Result<Begun, String> {
        let name = self.player.as_deref().map(|name| excerpt(name.trim(), LONGEST_NAME));
        name.into_iter().filter(|name| !name.is_empty()).for_each(|name| world.insert_resource(GuestName(name)));
        match (&self.host, &self.join) {
            (Some(_), Some(_)) => return Err("The lobby asked the game both to host and to join.".into()),
            (Some(address), None) => versus::host(world, address),
            (None, Some(address)) => versus::join(world, address),
            (None, None) => return self.game(world, usual).map(|game| game.open(world)).map(|()| Begun::Game),
        }
        Ok(Begun::Meeting)
    }

    fn game(&self, world: &World, usual: Option<Opening>) -> Result<Opening, String> {
        if self.file.as_deref().is_some_and(is_special) {
            return Err(NOT_A_GAME.into());
        }
        let asked = Opening::requested(self.file.as_deref(), Choice { level: self.level, seed: self.seed })?;
        let unfinished =
            || session::own_game(world).filter(|own| own.status() == Status::Playing && self.seed.is_none());
        match asked.or(usual).or_else(|| unfinished().map(Opening::SavedGame)) {
            Some(Opening::Replay(_) | Opening::Skin(_)) => Err(NOT_A_GAME.into()),
            Some(game) => Ok(game),
            None => Ok(Opening::NewGame(Game::campaign(0, self.seed))),
        }
    }
}
