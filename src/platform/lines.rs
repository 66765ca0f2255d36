//! One JSON value a line, which is how the game talks to a lobby and to another copy of itself.

use std::io::{self, BufRead, BufReader, Read, Write};

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::text::excerpt;

/// In bytes.
pub const LONGEST_LINE: usize = 64 * 1024;

#[derive(Debug, PartialEq)]
pub enum Unheard {
    Closed,
    TooLong,
    Rubbish(String),
}

/// Waits for the first line. What follows it is lost.
pub fn receive<T: DeserializeOwned>(from: impl Read) -> Result<T, Unheard> {
    let mut line = Vec::new();
    match BufReader::new(from.take(LONGEST_LINE as u64 + 1)).read_until(b'\n', &mut line) {
        Ok(0) | Err(_) => Err(Unheard::Closed),
        Ok(length) if length > LONGEST_LINE => Err(Unheard::TooLong),
        Ok(_) => serde_json::from_slice(&line).map_err(|error| Unheard::Rubbish(excerpt(&error.to_string(), 200))),
    }
}

pub fn send(mut to: impl Write, value: &impl Serialize) -> io::Result<()> {
    to.write_all((serde_json::to_string(value)? + "\n").as_bytes())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_ends_at_any_line_ending_or_with_the_stream() {
        for text in ["7\n8\n", "7\r\n", "7"] {
            assert_eq!(receive(text.as_bytes()), Ok(7));
        }
    }

    #[test]
    fn nothing_rubbish_and_an_endless_line_are_told_apart() {
        assert_eq!(receive::<u8>(io::empty()), Err(Unheard::Closed));
        assert_eq!(receive::<u8>(io::repeat(b' ')), Err(Unheard::TooLong));
        assert!(matches!(receive::<u8>(&b"\xff\0\n"[..]), Err(Unheard::Rubbish(_))));
    }
}
