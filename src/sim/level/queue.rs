//! A given queue as it is typed.

use crate::sim::piece::Piece;
use crate::text::{Phrase, excerpt, say};

/// Colours and pieces by letter, name or number, as in "R G ?", "RG?" or "red, green, prism".
pub fn parse_queue(text: &str) -> Result<Vec<Piece>, Phrase> {
    let mut queue = Vec::new();
    for word in text.split(|letter: char| letter == ',' || letter.is_whitespace()) {
        let by_letter = || word.chars().map(Piece::from_letter).collect::<Option<Vec<_>>>();
        let pieces = word.parse().ok().map(|piece| vec![piece]).or_else(by_letter);
        let fired = pieces.filter(|pieces| pieces.iter().all(|piece| piece.can_be_fired()));
        queue.extend(fired.ok_or_else(|| say!("read-unknown-queue-piece", word = excerpt(word, 24)))?);
    }
    Ok(queue)
}

pub fn queue_text(queue: &[Piece]) -> String {
    queue.iter().map(|piece| piece.letter().to_string()).collect::<Vec<_>>().join(" ")
}
