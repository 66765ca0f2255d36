//! A run in words.

use super::{BOARDS_A_SKY, Choice, Offer, Plan, Prize, Run, SHOTS_FOR_LESS, Step, atlas};
use crate::sim::campaign::Campaign;
use crate::sim::level::Keeper;
use crate::sim::seats::Rival;
use crate::text::DateStyle;
use crate::text::{Phrase, say, verbatim};

/// What a rival says on meeting the player, on being beaten, and on winning.
pub struct Lines {
    pub greets: Phrase,
    pub yields: Phrase,
    pub gloats: Phrase,
}

pub fn lines_of(rival: Rival) -> Lines {
    let [greets, yields, gloats] = match rival {
        Rival::Pip => [say!("pip-greets"), say!("pip-yields"), say!("pip-gloats")],
        Rival::Nib => [say!("nib-greets"), say!("nib-yields"), say!("nib-gloats")],
        Rival::Vega => [say!("vega-greets"), say!("vega-yields"), say!("vega-gloats")],
        Rival::Bram => [say!("bram-greets"), say!("bram-yields"), say!("bram-gloats")],
        Rival::Lyra => [say!("lyra-greets"), say!("lyra-yields"), say!("lyra-gloats")],
        Rival::Orrin => [say!("orrin-greets"), say!("orrin-yields"), say!("orrin-gloats")],
    };
    Lines { greets, yields, gloats }
}

/// The same, on the ladder.
pub fn bout_lines_of(rival: Rival) -> Lines {
    let [greets, yields, gloats] = match rival {
        Rival::Pip => [say!("pip-bout-greets"), say!("pip-bout-yields"), say!("pip-bout-gloats")],
        Rival::Nib => [say!("nib-bout-greets"), say!("nib-bout-yields"), say!("nib-bout-gloats")],
        Rival::Vega => [say!("vega-bout-greets"), say!("vega-bout-yields"), say!("vega-bout-gloats")],
        Rival::Bram => [say!("bram-bout-greets"), say!("bram-bout-yields"), say!("bram-bout-gloats")],
        Rival::Lyra => [say!("lyra-bout-greets"), say!("lyra-bout-yields"), say!("lyra-bout-gloats")],
        Rival::Orrin => [say!("orrin-bout-greets"), say!("orrin-bout-yields"), say!("orrin-bout-gloats")],
    };
    Lines { greets, yields, gloats }
}

impl Keeper {
    /// Its name or its motto. Only the game's own are translated.
    pub fn words(&self, text: &str) -> Phrase {
        let is_own = atlas().keepers.iter().any(|own| (&own.id, &own.name) == (&self.id, &self.name));
        if is_own { Phrase::BuiltIn(text.into()) } else { verbatim(text) }
    }

    pub fn shown_name(&self) -> Phrase {
        self.words(&self.name)
    }
}

impl Plan {
    /// "Tawny · Grade 2 · with packs", or the date of a day's run.
    pub fn title(&self) -> Phrase {
        if let Some(day) = self.day {
            return say!("game-daily", date = Phrase::Date(day.date, DateStyle::Whole));
        }
        let mark = (!self.additions.is_empty()).then(|| say!("run-with-packs"));
        Phrase::dotted([self.keeper.shown_name(), say!("run-grade", grade = self.grade())].into_iter().chain(mark))
    }
}

impl Prize {
    pub fn text(self) -> Phrase {
        match self {
            Self::Charm => say!("prize-charm"),
            Self::Orb(piece) => say!("prize-orb", piece = piece.word()),
        }
    }
}

impl Offer {
    pub fn name(&self) -> Phrase {
        self.rival().map_or_else(|| Phrase::BuiltIn(self.stages[0].name.clone()), Rival::name)
    }

    pub fn difficulty_word(&self) -> Phrase {
        match self.difficulty {
            0 => say!("offer-gentle"),
            1 => say!("offer-fair"),
            _ => say!("offer-hard"),
        }
    }

    pub fn refund(&self) -> Phrase {
        let count = self.shots;
        if self.stages.len() > 1 {
            say!("offer-shots-a-stage", count = count)
        } else {
            say!("offer-shots", count = count)
        }
    }

    /// "+6 shots · A charm".
    pub fn reward(&self) -> Phrase {
        Phrase::dotted([self.refund()].into_iter().chain(self.prize.map(Prize::text)))
    }

    /// All that its picture tells.
    pub fn about(&self) -> Phrase {
        let stars = self.stages.iter().flat_map(|stage| &stage.orbs).filter(|orb| orb.piece.is_star()).count();
        let first = match self.rival() {
            Some(_) => say!("offer-stages", count = self.stages.len()),
            None => self.difficulty_word(),
        };
        let orbs = &self.stages[0].orbs;
        let mut pieces: Vec<Phrase> = Vec::new();
        for word in orbs.iter().filter(|orb| orb.piece.color().is_none()).map(|orb| orb.piece.word()) {
            pieces.extend((!pieces.contains(&word)).then_some(word));
        }
        pieces.extend((!self.stages[0].mirrors.is_empty()).then(|| say!("piece-mirror")));
        let told = [first, say!("offer-stars", count = stars), Phrase::joined(", ", pieces)];
        Phrase::dotted(told.into_iter().chain(self.ceiling()))
    }

    /// A rival's is told as their trick.
    pub fn ceiling(&self) -> Option<Phrase> {
        let every = self.stages[0].drop_every.filter(|_| self.rival().is_none())?;
        Some(say!("offer-ceiling", count = every.get()))
    }
}

impl Choice<'_> {
    pub fn text(self) -> Phrase {
        match self {
            Self::Board(offer) => Phrase::joined(": ", [offer.name(), Phrase::dotted([offer.about(), offer.reward()])]),
            Self::Take(charm) => Phrase::joined(": ", [charm.shown_name(), charm.explanation()]),
            Self::Replace { held, new } => say!("choice-replace", held = held.shown_name(), new = new.shown_name()),
            Self::Decline => say!("choice-decline", count = SHOTS_FOR_LESS),
        }
    }
}

impl Run {
    pub fn sky_name(sky: usize) -> Phrase {
        Phrase::BuiltIn(Campaign::Voyage.worlds()[sky].name.clone())
    }

    /// "Sky 2 · Board 1", or "Nib · Stage 1 of 2".
    pub fn place(&self) -> Phrase {
        let (offer, stage) = self.stage();
        match offer.rival().filter(|_| !self.is_choosing()) {
            Some(rival) => {
                Phrase::dotted([rival.name(), say!("run-stage", stage = stage + 1, count = offer.stages.len())])
            }
            None if self.plan.day.is_some() => say!("day-place", board = self.boards_won() + 1, count = BOARDS_A_SKY),
            None => say!("run-place", sky = self.sky() + 1, board = self.boards_won() % BOARDS_A_SKY + 1),
        }
    }

    /// Those that it holds, by name.
    pub fn build(&self) -> Phrase {
        Phrase::joined(", ", self.charms.iter().map(|charm| charm.shown_name()))
    }

    /// What a first run says beside a board, each thing when it first matters.
    pub fn lesson(&self) -> Option<Phrase> {
        let has_used_satchel = || self.log.0.iter().any(|step| step.slot().is_some());
        match self.boards_won() {
            _ if !self.plan.teaches || !matches!(self.step, Step::Playing { .. }) => None,
            0 => Some(say!("run-lesson-supply")),
            1 => Some(say!("run-lesson-charms")),
            _ => (!self.satchel.is_empty() && !has_used_satchel()).then(|| say!("run-lesson-satchel")),
        }
    }
}
