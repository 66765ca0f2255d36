//! What the decoders do not check in a WAV or an Ogg file: that all of it is there, and that a WAV has a sample rate.

use crate::text::{Phrase, say};

fn cut_short() -> Phrase {
    say!("skin-sound-cut-short")
}

pub fn check_whole(bytes: &[u8]) -> Result<(), Phrase> {
    match bytes.split_at_checked(12) {
        Some((head, chunks)) if head.starts_with(b"RIFF") => check_wav(chunks),
        _ if bytes.starts_with(b"OggS") => check_ogg(bytes),
        _ => Ok(()),
    }
}

fn u32_at(bytes: &[u8], at: usize) -> Option<u32> {
    Some(u32::from_le_bytes(*bytes.get(at..)?.first_chunk()?))
}

fn check_wav(mut chunks: &[u8]) -> Result<(), Phrase> {
    /// A program that writes to a pipe cannot go back to put in the length, and gives one near the largest.
    const UNKNOWN_LENGTH: usize = 0x7FFF_0000;
    loop {
        let (length, body) = (u32_at(chunks, 4).ok_or_else(cut_short)? as usize, &chunks[8..]);
        match &chunks[..4] {
            b"fmt " if u32_at(body, 4) == Some(0) => return Err(say!("skin-sound-no-rate")),
            b"data" => {
                return if (body.len() + 1..UNKNOWN_LENGTH).contains(&length) { Err(cut_short()) } else { Ok(()) };
            }
            _ => chunks = body.get(length.saturating_add(length % 2)..).ok_or_else(cut_short)?,
        }
    }
}

/// Whole pages must lead to one that says that it is the last.
fn check_ogg(mut pages: &[u8]) -> Result<(), Phrase> {
    const HEADER: usize = 27;
    const IS_LAST: u8 = 4;
    loop {
        let (header, rest) = pages.split_at_checked(HEADER).ok_or_else(cut_short)?;
        let (lengths, rest) = rest.split_at_checked(header[HEADER - 1].into()).ok_or_else(cut_short)?;
        pages = rest.get(lengths.iter().map(|&length| usize::from(length)).sum::<usize>()..).ok_or_else(cut_short)?;
        if header[5] & IS_LAST != 0 {
            return Ok(());
        }
    }
}
