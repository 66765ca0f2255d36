//! What a lobby asks the game to play.

use std::path::PathBuf;

use serde::Deserialize;

use crate::gameplay::opening::{Choice, Opening};
use crate::network::{Admission, Meet};
use crate::platform::is_special;
use crate::runtime::player_name::GuestName;
use crate::sim::game::Game;
use crate::sim::rules::{Status, VersusMatch};
use crate::sim::seats::LONGEST_NAME;
use crate::text::{Phrase, excerpt, say};

/// Keys that are not known are ignored.
#[derive(Deserialize)]
#[serde(expecting = "a JSON object")]
pub struct LobbySetup {
    player: Option<String>,
    file: Option<PathBuf>,
    level: Option<usize>,
    seed: Option<u64>,
    host: Option<String>,
    join: Option<String>,
    players: Option<usize>,
    admit: Option<Admission>,
}

pub enum Plan {
    Play(Box<Opening>),
    /// The match begins when the other players have come.
    Meet(Meet),
}

impl LobbySetup {
    pub fn guest_name(&self) -> Option<GuestName> {
        let name = excerpt(self.player.as_deref()?.trim(), LONGEST_NAME);
        (!name.is_empty()).then_some(GuestName(name))
    }

    /// If the lobby names no game, `usual`, which the command line asked for, is played, or else the player's `own`.
    pub fn plan(&self, usual: Option<Opening>, own: Option<Game>) -> Result<Plan, Phrase> {
        match (self.host.clone(), self.join.clone()) {
            (Some(_), Some(_)) => Err(say!("lobby-host-and-join")),
            (Some(address), None) => match self.players.unwrap_or(2) {
                players @ 2..=VersusMatch::MOST_PLAYERS => Ok(Plan::Meet(Meet::Host {
                    address,
                    players: Some(players),
                    admission: self.admit.unwrap_or_default(),
                })),
                players => Err(say!("lobby-bad-players", players = players)),
            },
            (None, Some(address)) => Ok(Plan::Meet(Meet::Join(address))),
            (None, None) => Ok(Plan::Play(self.game(usual, own)?.into())),
        }
    }

    fn game(&self, usual: Option<Opening>, own: Option<Game>) -> Result<Opening, Phrase> {
        if self.file.as_deref().is_some_and(is_special) {
            return Err(say!("lobby-not-a-game"));
        }
        let asked = Opening::requested(self.file.as_deref(), Choice { level: self.level, seed: self.seed })?;
        let unfinished = own.filter(|own| own.status() == Status::Playing && self.seed.is_none());
        match asked.or(usual).or(unfinished.map(Opening::SavedGame)) {
            Some(Opening::Replay(_) | Opening::Skin(_) | Opening::Bundle(..) | Opening::Export(_)) => {
                Err(say!("lobby-not-a-game"))
            }
            Some(game) => Ok(game),
            None => Ok(Opening::NewGame(Game::classic(0, self.seed))),
        }
    }
}
