//! Tagged chunks, opened by `VERS` and closed by `CSUM`.

use super::SaveError;
use crate::text::say;

pub type Tag = [u8; 4];

const VERSION: Tag = *b"VERS";
const CHECKSUM: Tag = *b"CSUM";
const NEWEST_VERSION: u32 = 4;

pub fn encode(chunks: &[(Tag, Vec<u8>)]) -> Vec<u8> {
    let framed = |tag: Tag, payload: &[u8]| [&tag[..], &(payload.len() as u32).to_le_bytes(), payload].concat();
    let mut bytes = framed(VERSION, &NEWEST_VERSION.to_le_bytes());
    bytes.extend(chunks.iter().flat_map(|(tag, payload)| framed(*tag, payload)));
    bytes.extend(framed(CHECKSUM, &crc32fast::hash(&bytes).to_le_bytes()));
    bytes
}

/// Chunks whose checksum is right and whose version is known.
pub struct Chunks<'a>(Vec<(Tag, &'a [u8])>);

impl<'a> Chunks<'a> {
    pub fn decode(bytes: &'a [u8]) -> Result<Self, SaveError> {
        let (mut chunks, mut rest) = (Vec::new(), bytes);
        // The checksum comes before the version, or a damaged version would pass for a newer one.
        loop {
            let (tag, payload, after) = split_chunk(rest).ok_or(SaveError::CutShort)?;
            if tag == CHECKSUM {
                if payload != crc32fast::hash(&bytes[..bytes.len() - rest.len()]).to_le_bytes() {
                    return Err(SaveError::WrongChecksum);
                }
                break;
            }
            chunks.push((tag, payload));
            rest = after;
        }
        let version = chunks.first().filter(|(tag, _)| *tag == VERSION).ok_or_else(|| missing(VERSION))?;
        match version.1.try_into().map(u32::from_le_bytes) {
            Ok(1..=NEWEST_VERSION) => Ok(Self(chunks)),
            Ok(newer) if newer > NEWEST_VERSION => Err(SaveError::Newer(newer)),
            _ => Err(SaveError::BadChunk("VERS".into(), say!("save-fault-no-such-version"))),
        }
    }

    pub fn get(&self, wanted: Tag) -> Result<&'a [u8], SaveError> {
        self.0.iter().find(|(tag, _)| *tag == wanted).map(|&(_, payload)| payload).ok_or_else(|| missing(wanted))
    }
}

fn missing(tag: Tag) -> SaveError {
    SaveError::MissingChunk(tag.escape_ascii().to_string())
}

fn split_chunk(bytes: &[u8]) -> Option<(Tag, &[u8], &[u8])> {
    let (tag, rest) = bytes.split_first_chunk()?;
    let (length, rest) = rest.split_first_chunk()?;
    let (payload, rest) = rest.split_at_checked(u32::from_le_bytes(*length) as usize)?;
    Some((*tag, payload, rest))
}
