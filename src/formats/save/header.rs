//! Microsoft's Rich Saved Games header, which lets a file manager show a save without knowing the game.

use std::io::Cursor;
use std::ops::Range;

use binrw::{BinRead, BinWrite, binrw};
use uuid::{Uuid, uuid};

use super::SaveError;
use crate::text::is_bidi_control;

pub const MAGIC: &[u8; 4] = b"RGMH";
pub const GAME_GUID: Uuid = uuid!("43FEC845-78F8-4C0E-8465-B1BC7DE29086");

const SIZE: u32 = 8232;
const TEXT_UNITS: usize = 1024;

#[binrw]
#[brw(little, magic = b"RGMH")]
#[derive(Clone, Debug, PartialEq)]
pub struct Header {
    version: u32,
    size: u32,
    /// From the end of the header.
    thumbnail_offset: u64,
    thumbnail_size: u32,
    #[br(map = Uuid::from_bytes_le)]
    #[bw(map = Uuid::to_bytes_le)]
    pub guid: Uuid,
    #[br(map = from_wide)]
    #[bw(map = |text| to_wide(text))]
    pub game: String,
    #[br(map = from_wide)]
    #[bw(map = |text| to_wide(text))]
    pub save: String,
    #[br(map = from_wide)]
    #[bw(map = |text| to_wide(text))]
    pub level: String,
    #[br(map = from_wide)]
    #[bw(map = |text| to_wide(text))]
    pub comments: String,
}

/// Other games leave rubbish after the NUL.
fn from_wide(units: [u16; TEXT_UNITS]) -> String {
    String::from_utf16_lossy(units.split(|&unit| unit == 0).next().unwrap_or_default())
}

/// Long text is cut between characters, leaving room for the NUL.
fn to_wide(text: &str) -> [u16; TEXT_UNITS] {
    let (mut units, mut used) = ([0; TEXT_UNITS], 0);
    for letter in text.chars().filter(|&letter| letter != '\0' && !is_bidi_control(letter)) {
        if used + letter.len_utf16() >= TEXT_UNITS {
            break;
        }
        used += letter.encode_utf16(&mut units[used..]).len();
    }
    units
}

impl Header {
    pub(super) fn ours(save: &str, level: &str, comments: &str, thumbnail_size: usize) -> Self {
        Self {
            version: 1,
            size: SIZE,
            thumbnail_offset: 0,
            thumbnail_size: thumbnail_size as u32,
            guid: GAME_GUID,
            game: "Orbfall".into(),
            save: save.into(),
            level: level.into(),
            comments: comments.into(),
        }
    }

    pub(super) fn encode(&self) -> Vec<u8> {
        let mut bytes = Cursor::new(Vec::new());
        self.write(&mut bytes).expect("writing to memory cannot fail");
        bytes.into_inner()
    }

    pub(super) fn decode(bytes: &[u8]) -> Result<Self, SaveError> {
        if !bytes.iter().zip(MAGIC).all(|(found, wanted)| found == wanted) {
            return Err(SaveError::NotASave);
        }
        let header = Self::read(&mut Cursor::new(bytes)).map_err(|_| SaveError::CutShort)?;
        if header.version == 1 && header.size >= SIZE { Ok(header) } else { Err(SaveError::BadHeader) }
    }

    pub(super) fn thumbnail_range(&self) -> Option<Range<usize>> {
        let start = usize::try_from(self.thumbnail_offset).ok()?.checked_add(self.size as usize)?;
        Some(start..start.checked_add(self.thumbnail_size as usize)?)
    }

    /// The game's own data follows the thumbnail, unless the thumbnail has been put after it.
    pub(super) fn data_start(&self) -> Option<usize> {
        if self.thumbnail_offset == 0 { Some(self.thumbnail_range()?.end) } else { Some(self.size as usize) }
    }
}
