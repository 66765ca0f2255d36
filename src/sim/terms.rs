//! What a match is played with: characters, pieces, chain reactions and teams. The figures are in `assets/matches.ron`.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::assets::{ASSETS, FromAssets};
use crate::sim::charms::{Charm, built_in_charm};
use crate::sim::level::{Feed, Level};
use crate::sim::rng::SeededRng;
use crate::sim::rules::{Attack, Board, Entrant, RulesVersion, Snapshot, VersusMatch};
use crate::sim::seats::{Rival, Seat};
use crate::sim::stages::Recipe;
use crate::text::{Phrase, from_ron, say};

/// What is chosen for everyone. A game holds it as its level and its seats.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Terms {
    pub characters: bool,
    pub pieces: bool,
    pub chains: bool,
    /// With four players: the seat that is in a team with the first, against the other two.
    pub ally: Option<u8>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Character {
    charm: String,
    pub attack: Attack,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Matches {
    characters: [Character; Rival::ALL.len()],
    pieces: Recipe,
    ladder: [Terms; Rival::ALL.len()],
}

static MATCHES: FromAssets<Matches> = FromAssets::new(|| {
    from_ron(ASSETS.get_file("matches.ron").map(|file| file.contents()).unwrap_or_default()).expect("a test reads it")
});

impl Rival {
    pub fn character(self) -> &'static Character {
        &MATCHES.characters[self as usize]
    }

    /// Of the bout against them on the ladder.
    pub fn terms(self) -> Terms {
        MATCHES.ladder[self as usize]
    }
}

impl Character {
    pub fn charm(&self) -> &'static Arc<Charm> {
        built_in_charm(&self.charm).expect("a test finds each character's charm")
    }
}

pub fn chain_reaction() -> &'static Arc<Charm> {
    built_in_charm("chain-reaction").expect("a test finds it")
}

impl Default for Terms {
    fn default() -> Self {
        Self { characters: true, pieces: true, ..Self::PLAIN }
    }
}

impl Terms {
    pub const PLAIN: Self = Self { characters: false, pieces: false, chains: false, ally: None };
    pub const ALLIES: [Option<u8>; 4] = [None, Some(1), Some(2), Some(3)];

    /// Those that a match was begun on.
    pub fn of(level: &Level, seats: &[Seat]) -> Self {
        let is_ally =
            |seat: &u8| seats.get(usize::from(*seat)).is_some_and(|it| it.team.is_some() && it.team == seats[0].team);
        Self {
            characters: seats.iter().any(|seat| seat.character.is_some()),
            pieces: level.feed.is_some(),
            chains: !level.charms.is_empty(),
            ally: Self::ALLIES.into_iter().flatten().find(is_ally),
        }
    }

    pub fn level(self, seed: u64) -> Level {
        let stage = self.pieces.then(|| MATCHES.pieces.stage(&mut SeededRng::new(seed.rotate_left(11) ^ 5)));
        let feed = stage.map(|stage| Feed { stages: vec![stage], charms: Vec::new() }.into());
        let charms = self.chains.then(chain_reaction).into_iter().cloned().collect();
        Level { charms, ..Level::versus(feed, seed) }
    }

    /// Only four can play in teams.
    pub fn among(self, players: usize) -> Self {
        Self {
            ally: self.ally.filter(|_| players == VersusMatch::MOST_PLAYERS && Self::ALLIES.contains(&self.ally)),
            ..self
        }
    }

    /// The seats as the match has them. A computer plays its own character, and a person who has chosen none plays Pip.
    pub fn seat(self, mut seats: Vec<Seat>) -> Vec<Seat> {
        let ally = self.among(seats.len()).ally;
        for (index, seat) in (0..).zip(&mut seats) {
            seat.character = self.characters.then(|| seat.face().unwrap_or(Rival::Pip));
            seat.team = ally.map(|ally| (index != 0 && index != ally).into());
        }
        seats
    }

    /// "1+2 against 3+4".
    pub fn teams_text(self) -> Option<Phrase> {
        let ally = self.ally?;
        let others: Vec<String> = (2..=4).filter(|&number| number - 1 != ally).map(|it| it.to_string()).collect();
        Some(say!("terms-teams-are", first = format!("1+{}", u32::from(ally) + 1), second = others.join("+")))
    }

    /// "Pieces · Chain reactions".
    pub fn text(self) -> Phrase {
        let board = if self.pieces { say!("terms-pieces") } else { say!("terms-plain") };

        Phrase::dotted([board].into_iter().chain(self.chains.then(|| say!("terms-chains"))).chain(self.teams_text()))
    }
}

/// A match at its first tick. A player's own charm acts before those of the level.
pub fn match_start(level: &Level, seats: &[Seat], rules: RulesVersion, seed: u64) -> Snapshot {
    let entrant = |seat: &Seat| {
        let character = seat.character.map(Rival::character);
        let charms = character.map(Character::charm).into_iter().chain(&level.charms).cloned().collect();
        Entrant {
            board: Board { charms, ..Board::of(level, rules) },
            handicap: seat.handicap,
            attack: character.map(|character| character.attack).unwrap_or_default(),
            earlier: Default::default(),
        }
    };
    let teams = seats.iter().map(|seat| seat.team).collect::<Option<_>>().unwrap_or_default();
    VersusMatch::start(seed, seats.iter().map(entrant).collect(), teams)
}
