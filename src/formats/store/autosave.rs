//! The autosave and its backup. A sync tool may change either at any time, so each is read before it is replaced.

use std::collections::HashSet;
use std::io;
use std::sync::Arc;

use super::DataFolder;
use super::guarded::{Access, Copies, Guarded, Refusal};
use crate::formats::save::{self, SaveError, SaveFile};
use crate::sim::game::Game;
use crate::text::{Phrase, say};

pub struct Autosave {
    folder: DataFolder,
    /// The checksum of each file that this copy of the game has resumed from or written.
    own_files: HashSet<u32>,
    /// The last of those, and its game.
    latest: Option<(u32, Game)>,
}

#[derive(Clone)]
struct Held {
    checksum: u32,
    /// Unless the file is one of this copy's own, which need not be read.
    game: Option<Arc<Game>>,
}

pub struct Resumed {
    pub game: Option<Game>,
    pub notice: Option<Phrase>,
}

impl Autosave {
    pub fn new(folder: DataFolder) -> Self {
        Self { folder, own_files: HashSet::new(), latest: None }
    }

    fn file(&self) -> Guarded {
        Guarded::new(self.folder.autosave(), save::FILE_LIMIT)
    }

    fn read(&self, access: Access) -> Copies<Held> {
        self.file().read(access, |bytes| {
            let checksum = crc32fast::hash(bytes);
            let game = (!self.own_files.contains(&checksum)).then(|| SaveFile::from_bytes(bytes.to_vec())?.game());
            match game.transpose() {
                Ok(game) => Ok(Held { checksum, game: game.map(Arc::new) }),
                Err(error @ (SaveError::Newer(_) | SaveError::OtherRules(_))) => Err(Refusal::Newer(error.into())),
                Err(error) => Err(Refusal::Damaged(error.into())),
            }
        })
    }

    /// The file's game, or the backup's if there is none or that has been played further.
    pub fn resume(&mut self, access: Access) -> Resumed {
        let Copies { found, notice, is_blocked } = self.read(access);
        let games =
            found.into_iter().flatten().filter(|_| !is_blocked).filter_map(|held| Some((held.checksum, held.game?)));
        let chosen =
            games.reduce(|file, backup| if file.1.session.is_behind(&backup.1.session) { backup } else { file });
        self.latest = chosen.map(|(checksum, game)| (checksum, Arc::unwrap_or_clone(game)));
        self.own_files.extend(self.latest.as_ref().map(|(checksum, _)| checksum));
        Resumed { game: self.latest.as_ref().map(|(_, game)| game.clone()), notice }
    }

    /// Any game there that this copy did not write goes on the shelf first. `tell` gets what the player should know.
    ///
    /// Returns false, with nothing written, if the autosave cannot be read or is a newer Orbfall's.
    pub fn write(&mut self, game: &Game, tell: &mut Vec<Phrase>) -> io::Result<bool> {
        let Copies { found, notice, is_blocked } = self.read(Access::Mend);
        if is_blocked {
            return Ok(false);
        }
        tell.extend(notice);
        let unchanged = self.latest.as_ref().filter(|(_, latest)| latest == game).map(|(checksum, _)| *checksum);
        if unchanged.is_some() && found.iter().all(|held| held.as_ref().map(|held| held.checksum) == unchanged) {
            return Ok(true);
        }
        let [file, backup] = found.map(|held| held?.game);
        // It has been played on elsewhere, and not here. The next start goes on from there.
        if file.as_ref().is_some_and(|later| game.session.is_behind(&later.session)) {
            return Ok(true);
        }
        for other in [file, backup].into_iter().flatten() {
            if other.is_worth_keeping() && !other.session.leads_to(&game.session) && self.folder.shelve_once(&other)? {
                tell.push(say!("store-other-game-shelved", game = other.session.kind()));
            }
        }
        let bytes = save::encode(game, "Autosave");
        // A write that fails may have changed the file all the same.
        let checksum = crc32fast::hash(&bytes);
        self.own_files.insert(checksum);
        self.latest = Some((checksum, game.clone()));
        self.file().write(&bytes).map(|()| true)
    }
}

impl DataFolder {
    /// The game that a start would resume. Nothing is changed.
    pub fn read_autosave(&self) -> Option<Game> {
        Autosave::new(self.clone()).resume(Access::Look).game
    }

    /// Makes a game from elsewhere the one that the next start resumes, unless that would push another aside. It is then
    /// shelved. Returns whether it was new here.
    pub fn adopt_autosave(&self, game: &Game) -> io::Result<bool> {
        let (claim, mut autosave) = (self.claim()?, Autosave::new(self.clone()));
        let own = autosave.resume(Access::Look).game;
        if own.as_ref().is_some_and(|own| game.session.leads_to(&own.session)) || self.has_shelved(game) {
            return Ok(false);
        }
        let has_room = own.is_none_or(|own| {
            own.session.leads_to(&game.session) || game.is_worth_keeping() && !own.is_worth_keeping()
        });
        if claim.is_some() && has_room && autosave.write(game, &mut Vec::new())? {
            return Ok(true);
        }
        Ok(game.is_worth_keeping() && self.shelve_once(game)?)
    }
}
