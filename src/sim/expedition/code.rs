//! Six letters that name a run: its keeper, its grade and its seed.

use std::fmt;
use std::str::FromStr;

use super::{Plan, atlas};
use crate::text::{Phrase, say};

/// Crockford's: it has no letter that is easily taken for another.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const LETTERS: u32 = 6;

// These are in bits. The first letter holds the keeper and the grade.
const LETTER: u32 = 5;
const SEED: u32 = (LETTERS - 1) * LETTER;
const GRADE: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Code(u32);

impl Code {
    /// A seed that a code can hold.
    pub fn seed_from(random: u64) -> u64 {
        random % (1 << SEED)
    }

    /// A run that packs have added to has none, since it would be another run for anyone without them.
    pub fn of(plan: &Plan) -> Option<Self> {
        let keeper = atlas().keepers.iter().position(|keeper| keeper.id == plan.keeper.id)? as u32;
        let grade = plan.hardships.len() as u32;
        let fits = plan.additions.is_empty() && plan.seed < 1 << SEED && grade < 1 << GRADE;
        fits.then_some(Self((keeper << GRADE | grade) << SEED | plan.seed as u32))
    }

    /// With every charm unlocked.
    pub fn plan(self) -> Plan {
        let (first, keepers) = ((self.0 >> SEED) as usize, &atlas().keepers);
        let (keeper, grade) = (&keepers[(first >> GRADE) % keepers.len()], first % (1 << GRADE) + 1);
        Plan::new(Self::seed_from(self.0.into()), keeper, grade, Default::default())
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let letter = |place: u32| char::from(ALPHABET[(self.0 >> (LETTER * place)) as usize % ALPHABET.len()]);
        f.write_str(&(0..LETTERS).rev().map(letter).collect::<String>())
    }
}

impl FromStr for Code {
    type Err = Phrase;

    fn from_str(text: &str) -> Result<Self, Phrase> {
        let digit = |letter: char| {
            // An input method may give the letters at full width.
            let narrow = (letter as u32).checked_sub(0xFEE0).and_then(char::from_u32).unwrap_or(letter);
            let meant = match narrow.to_ascii_uppercase() {
                'O' => '0',
                'I' | 'L' => '1',
                other => other,
            };
            ALPHABET.iter().position(|&known| char::from(known) == meant).map(|digit| digit as u32)
        };
        let digits: Option<Vec<u32>> = text.chars().filter(|letter| letter.is_alphanumeric()).map(digit).collect();
        let digits = digits.filter(|digits| digits.len() == LETTERS as usize).ok_or_else(|| say!("code-unreadable"))?;
        Ok(Self(digits.into_iter().fold(0, |code, digit| code << LETTER | digit)))
    }
}
