//! What a lobby asks the game to play.

use std::path::PathBuf;

use serde::Deserialize;

use crate::gameplay::opening::{Choice, Opening};
use crate::gameplay::versus::Meet;
use crate::platform::is_special;
use crate::runtime::settings::GuestName;
use crate::sim::game::Game;
use crate::sim::rules::Status;
use crate::sim::text::excerpt;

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

pub enum Plan {
    Play(Box<Opening>),
    /// The match begins when the other player comes.
    Meet(Meet),
}

impl Order {
    pub fn guest_name(&self) -> Option<GuestName> {
        let name = excerpt(self.player.as_deref()?.trim(), LONGEST_NAME);
        (!name.is_empty()).then_some(GuestName(name))
    }

    /// If the lobby names no game, `usual`, which the command line asked for, is played, or else the player's `own`.
    pub fn plan(&self, usual: Option<Opening>, own: Option<Game>) -> Result<Plan, String> {
        match (self.host.clone(), self.join.clone()) {
            (Some(_), Some(_)) => Err("The lobby asked the game both to host and to join.".into()),
            (Some(address), None) => Ok(Plan::Meet(Meet::Host(address))),
            (None, Some(address)) => Ok(Plan::Meet(Meet::Join(address))),
            (None, None) => Ok(Plan::Play(self.game(usual, own)?.into())),
        }
    }

    fn game(&self, usual: Option<Opening>, own: Option<Game>) -> Result<Opening, String> {
        if self.file.as_deref().is_some_and(is_special) {
            return Err(NOT_A_GAME.into());
        }
        let asked = Opening::requested(self.file.as_deref(), Choice { level: self.level, seed: self.seed })
            .map_err(|cause| cause.to_string())?;
        let unfinished = own.filter(|own| own.status() == Status::Playing && self.seed.is_none());
        match asked.or(usual).or(unfinished.map(Opening::SavedGame)) {
            Some(Opening::Replay(_) | Opening::Skin(_) | Opening::Bundle(..)) => Err(NOT_A_GAME.into()),
            Some(game) => Ok(game),
            None => Ok(Opening::NewGame(Game::classic(0, self.seed))),
        }
    }
}
