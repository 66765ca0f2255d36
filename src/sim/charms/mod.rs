//! Charms: a moment, conditions and effects, as data. `rules/charming.rs` wakes them.
//!
//! A condition is a function of a [`ShotRecord`], and an effect changes a [`Scene`]. Neither knows of entities.

mod arguments;
mod built_in;
mod conditions;
mod effects;
mod moment;
mod scene;
mod shot_record;
#[cfg(test)]
mod tests;
mod words;

use serde::{Deserialize, Serialize};

pub use arguments::Whole;
pub use built_in::{Catalog, built_in, built_in_charm};
pub use conditions::Condition;
pub use effects::Effect;
pub use moment::Moment;
pub use scene::{Changes, Cue, Scene, Shove};
pub use shot_record::{Met, ShotRecord};

use crate::text::{Phrase, excerpt, say, slug, verbatim};

pub const MOST_IN_PLAY: usize = 8;
pub const MOST_IN_A_PACK: usize = 500;

/// Of conditions, and of effects.
const MOST_WORDS: usize = 4;

// These are in letters.
const LONGEST_ID: usize = 64;
const LONGEST_NAME: usize = 64;
const LONGEST_TEXT: usize = 240;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Charm {
    pub id: String,
    pub name: String,
    /// In place of the text that is made from its words.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    pub when: Moment,
    #[serde(rename = "if", default, skip_serializing_if = "Vec::is_empty")]
    pub conditions: Vec<Condition>,
    #[serde(rename = "then")]
    pub effects: Vec<Effect>,
}

impl Charm {
    /// Each word has checked its own argument as it was read.
    pub fn check(&self) -> Result<(), Phrase> {
        let texts = [
            ("id", Some(&self.id), LONGEST_ID),
            ("name", Some(&self.name), LONGEST_NAME),
            ("text", self.text.as_ref(), LONGEST_TEXT),
        ];
        let too_long = texts.into_iter().find(|(_, text, most)| text.is_some_and(|text| text.chars().count() > *most));
        let counts_shots = self.conditions.iter().filter(|condition| matches!(condition, Condition::Every(_)));
        let cause = if slug(&self.id).is_empty() {
            say!("charm-fault-no-id")
        } else if let Some((field, _, most)) = too_long {
            say!("charm-fault-too-long", field = field, most = most)
        } else if self.effects.is_empty() {
            say!("charm-fault-no-effects")
        } else if self.conditions.len().max(self.effects.len()) > MOST_WORDS {
            say!("charm-fault-too-many-words", most = MOST_WORDS)
        } else if counts_shots.count() > 1 {
            say!("charm-fault-every-twice")
        } else if let Some(effect) = self.effects.iter().find(|effect| !effect.moments().contains(&self.when)) {
            let moments: Vec<_> = effect.moments().iter().map(|moment| moment.word()).collect();
            say!("charm-fault-moment", word = effect.word(), moment = self.when.word(), moments = moments.join(", "))
        } else {
            return Ok(());
        };
        Err(self.fault(cause))
    }

    pub fn fault(&self, cause: Phrase) -> Phrase {
        say!("charm-fault", id = excerpt(&self.id, 40), cause = cause)
    }

    /// Why it can never act, if that can be told from its words.
    pub fn warning(&self) -> Option<Phrase> {
        let early = self.conditions.iter().find(|condition| !condition.moments().contains(&self.when))?;
        Some(self.fault(say!("charm-warning-never", word = early.word(), moment = self.when.word())))
    }

    /// The shots that it takes to charge, with the one on which it acts.
    pub fn shots_to_charge(&self) -> u8 {
        let every = |condition: &Condition| {
            if let Condition::Every(shots) = condition { Some(shots.get() as u8) } else { None }
        };
        self.conditions.iter().find_map(every).unwrap_or(1)
    }

    /// Whether it may act more than once in a shot.
    pub fn repeats(&self) -> bool {
        self.effects == [Effect::Chains]
    }

    /// Only the game's own are translated.
    pub fn shown_name(&self) -> Phrase {
        match built_in().iter().any(|own| own.id == self.id && own.name == self.name) {
            true => Phrase::BuiltIn(self.name.clone()),
            false => verbatim(&self.name),
        }
    }

    /// "On landing, if it bounced: it becomes a prism."
    pub fn explanation(&self) -> Phrase {
        if let Some(own) = &self.text {
            return verbatim(own);
        }
        let (charging, conditions): (Vec<Condition>, Vec<Condition>) =
            self.conditions.iter().partition(|condition| matches!(condition, Condition::Every(_)));
        let conditions = conditions.into_iter().map(|condition| condition.text());
        let effects = self.effects.iter().map(|effect| effect.text());
        let effects =
            effects.reduce(|first, second| say!("charm-then", first = first, second = second)).unwrap_or_default();
        let rule = match conditions.reduce(|first, second| say!("charm-and", first = first, second = second)) {
            Some(conditions) => {
                say!("charm-text-if", moment = self.when.text(), conditions = conditions, effects = effects)
            }
            None => say!("charm-text", moment = self.when.text(), effects = effects),
        };
        let charging = charging.into_iter().filter(|_| self.shots_to_charge() > 1).map(|every| every.text());
        Phrase::joined(" ", [rule].into_iter().chain(charging))
    }
}
