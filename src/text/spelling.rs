//! What is said of a word that does not exist.

use super::{Phrase, excerpt, say};

/// A longer list of choices is left out.
const MOST_LISTED: usize = 10;

/// Names the nearest of the `choices`, and lists them if they are few.
pub fn unknown_word(word: &str, choices: &[&str]) -> Phrase {
    let word = excerpt(word, 40);
    let typed = word.to_lowercase();
    let likeness = |choice: &str| strsim::jaro_winkler(&typed, &choice.to_lowercase());
    let nearest = choices.iter().rev().max_by(|a, b| likeness(a).total_cmp(&likeness(b))).copied().unwrap_or_default();
    match choices.len() {
        2..=MOST_LISTED => say!("text-unknown-choice", word = word, nearest = nearest, choices = choices.join(", ")),
        _ => say!("text-unknown-word", word = word, nearest = nearest),
    }
}
