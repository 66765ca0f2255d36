//! The save file: a Rich Saved Games header, a thumbnail, then checksummed chunks.

mod chunks;
mod error;
mod first_duels;
mod header;
#[cfg(test)]
mod tests;
pub mod thumbnail;

use std::cell::RefCell;
use std::path::Path;
use std::sync::Arc;

use serde::Serialize;
use serde::de::DeserializeOwned;

pub use error::SaveError;
pub use header::{GAME_GUID, Header, MAGIC};

use crate::formats::files::{MIB, read_limited};
use crate::formats::pack_path::Account;
use crate::sim::game::{Game, Session};
use crate::sim::history::History;
use crate::sim::level::Level;
use crate::sim::origin::Origin;
use crate::sim::rules::{BoardSnapshot, RulesVersion, Snapshot};
use crate::sim::scorecard::Scorecard;
use crate::text::{Phrase, from_ron, say, to_ron};
use chunks::{Chunks, Tag};
use first_duels::FirstOrigin;

pub const EXTENSION: &str = "OrbfallSaved";
pub const FILE_LIMIT: u64 = 16 * MIB;

const GAME_ID: Tag = *b"GAME";
const ORIGIN: Tag = *b"ORIG";
const LEVEL: Tag = *b"LEVL";
const SEED: Tag = *b"SEED";
const RULES: Tag = *b"RULE";
const MOVES: Tag = *b"MOVE";
const SCORECARD: Tag = *b"CARD";
const PLAY_TIME: Tag = *b"TIME";
const ASSISTS: Tag = *b"HELP";
const AT_MENU: Tag = *b"MENU";
const BOARDS: Tag = *b"BORD";
const MATCH: Tag = *b"DUEL";
const RUN: Tag = *b"TREK";

pub fn encode(game: &Game, name: &str) -> Vec<u8> {
    fn chunk(tag: Tag, value: &impl Serialize) -> (Tag, Vec<u8>) {
        (tag, to_ron(value, 0).into_bytes())
    }
    let Game { session, snapshot } = game;
    let mut parts = vec![
        chunk(ORIGIN, &with_path(session.origin.clone(), Account::hidden_in)),
        (LEVEL, level_text(&session.level)),
        chunk(SEED, &session.seed),
        chunk(RULES, &session.rules),
        chunk(MOVES, &session.moves),
        chunk(SCORECARD, &session.card),
        chunk(PLAY_TIME, &session.play_time),
        chunk(ASSISTS, &session.assists),
        chunk(AT_MENU, &session.left_for_menu),
        chunk(BOARDS, &snapshot.boards),
    ];
    parts.extend(session.id.map(|id| chunk(GAME_ID, &id)));
    parts.extend(session.run.iter().map(|run| chunk(RUN, run)));
    parts.extend(snapshot.versus.iter().map(|versus| chunk(MATCH, versus)));
    let picture = thumbnail::png(&thumbnail::draw(&snapshot.boards, thumbnail::LARGEST_SIDE));
    let header = Header::ours(name, &session.title().to_string(), &game.summary().to_string(), picture.len());
    [header.encode(), picture, chunks::encode(&parts)].concat()
}

/// One level is saved shot after shot, and a large one is a quarter of the work.
fn level_text(level: &Arc<Level>) -> Vec<u8> {
    thread_local! {
        static LAST: RefCell<Option<(Arc<Level>, String)>> = const { RefCell::new(None) };
    }
    LAST.with_borrow_mut(|last| {
        last.take_if(|(known, _)| !Arc::ptr_eq(known, level));
        last.get_or_insert_with(|| (level.clone(), to_ron(level, 0))).1.clone().into_bytes()
    })
}

/// A rich saved game of any program, whose header could be read.
pub struct SaveFile {
    pub header: Header,
    bytes: Vec<u8>,
}

impl SaveFile {
    pub fn open(path: &Path) -> Result<Self, SaveError> {
        Self::from_bytes(read_limited(path, FILE_LIMIT)?)
    }

    pub fn from_bytes(bytes: Vec<u8>) -> Result<Self, SaveError> {
        Ok(Self { header: Header::decode(&bytes)?, bytes })
    }

    pub fn is_ours(&self) -> bool {
        self.header.guid == GAME_GUID
    }

    pub fn thumbnail(&self) -> Result<image::RgbaImage, Phrase> {
        let bytes = self.header.thumbnail_range().and_then(|range| self.bytes.get(range));
        thumbnail::decode(bytes.filter(|bytes| !bytes.is_empty()).ok_or_else(|| say!("save-fault-no-thumbnail"))?)
    }

    /// The same file under another name. Nothing else in it changes, not even chunks that this version does not know.
    pub fn renamed(mut self, name: &str) -> Vec<u8> {
        self.header.save = name.into();
        let header = self.header.encode();
        self.bytes[..header.len()].copy_from_slice(&header);
        self.bytes
    }

    /// The game, validated whole and ready to be played.
    pub fn game(&self) -> Result<Game, SaveError> {
        self.peek().map(with_scorecard)
    }

    /// The same, but quicker, since its scorecard may be blank.
    pub fn peek(&self) -> Result<Game, SaveError> {
        if !self.is_ours() {
            return Err(SaveError::OtherGame(crate::text::excerpt(&self.header.game, 60)));
        }
        let body = self.header.data_start().and_then(|start| self.bytes.get(start..)).ok_or(SaveError::CutShort)?;
        let chunks = Chunks::decode(body)?;
        // The first saves were all of the first rules, and do not say so.
        let rules =
            if chunks.get(RULES).is_ok() { required::<u32>(&chunks, RULES)?.try_into()? } else { RulesVersion::Plain };
        let origin =
            required::<FirstOrigin>(&chunks, ORIGIN).map(Origin::from).or_else(|_| required(&chunks, ORIGIN))?;
        let session = Session {
            id: chunks.get(GAME_ID).is_ok().then(|| required(&chunks, GAME_ID)).transpose()?,
            rules,
            run: origin.has_run().then(|| required(&chunks, RUN)).transpose()?,
            origin: with_path(origin, Account::restored_in),
            level: Arc::new(required(&chunks, LEVEL)?),
            seed: required(&chunks, SEED)?,
            moves: required(&chunks, MOVES)?,
            card: chunks.get(SCORECARD).map_or(Ok(Scorecard::default()), |_| required(&chunks, SCORECARD))?,
            play_time: required(&chunks, PLAY_TIME)?,
            assists: required(&chunks, ASSISTS)?,
            left_for_menu: required(&chunks, AT_MENU)?,
        };
        let versus = session.origin.is_match().then(|| required(&chunks, MATCH)).transpose()?;
        let mut boards: Vec<BoardSnapshot> = required(&chunks, BOARDS)?;
        for BoardSnapshot { mode, board, .. } in &mut boards {
            (*mode, board.rules, board.feed) = (session.origin.mode().board, rules, session.level.feed.clone());
        }
        let game = Game { session, snapshot: Snapshot { boards, versus } };
        game.check().map_err(SaveError::Impossible)?;
        Ok(game)
    }
}

/// Before version 4 a save had none, so its moves are played again.
fn with_scorecard(mut game: Game) -> Game {
    let (is_at_rest, points, session) = (game.board().is_at_rest(), game.board().tally.score, &mut game.session);
    let shots = session.moves.shots();
    if !session.card.can_follow(shots, points) {
        session.card = if shots == 0 { Scorecard::default() } else { History::default().replay(session).1 };
        if shots > 0 && !is_at_rest {
            session.card.skip_rest_of_shot();
        }
    }
    game
}

/// People send saves, so the path of a pack is stored without the name of their account.
fn with_path(mut origin: Origin, change: fn(&Account, &str) -> String) -> Origin {
    if let Origin::Pack { path, .. } = origin.solo_mut() {
        *path = change(&Account::present(), path);
    }
    origin
}

fn required<T: DeserializeOwned>(chunks: &Chunks, tag: Tag) -> Result<T, SaveError> {
    from_ron(chunks.get(tag)?).map_err(|error| SaveError::BadChunk(tag.escape_ascii().to_string(), error.cause))
}
