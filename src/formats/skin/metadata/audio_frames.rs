//! MP3 and FLAC are runs of frames, with tags before and after them. The demuxer that plays them finds the frames.

use std::io::Cursor;

use symphonia::core::formats::{FormatOptions, FormatReader};
use symphonia::core::io::{MediaSourceStream, MediaSourceStreamOptions};
use symphonia::default::formats::{FlacReader, MpaReader};

use super::{big_endian, little_endian};

const ID3V1_LENGTH: usize = 128;
const ID3V2_HEADER: usize = 10;
const APE_FOOTER: usize = 32;

pub fn strip_flac(bytes: &[u8]) -> Option<Vec<u8>> {
    const STREAM_INFO_AS_THE_LAST_BLOCK: &[u8] = b"fLaC\x80\0\0\x22";
    let mut out = [STREAM_INFO_AS_THE_LAST_BLOCK, bytes.get(8..42)?].concat();
    out.extend(frames::<FlacReader>(before_end_tags(bytes))?.flatten());
    Some(out)
}

pub fn strip_mp3(bytes: &[u8]) -> Option<Vec<u8>> {
    let bytes = before_end_tags(bytes);
    let mut frames = frames::<MpaReader>(bytes)?.peekable();
    let first = frames.peek()?.clone();
    // Other data can look like a frame by chance, but hardly with the same version, layer and sample rate.
    let kind = |frame: &[u8]| Some(big_endian(frame, 0, 3)? & 0xFF_FE_0C);
    let is_alike = |frame: &[u8]| kind(frame) == kind(&first);

    // The demuxer keeps back a first frame that gives the length of the sound and the silence to cut from its ends.
    let before = &bytes[..bytes.windows(first.len()).position(|found| *found == *first)?];
    let info = &before[before.windows(3).position(is_alike).unwrap_or(before.len())..];
    let is_info = info.windows(4).take(40).any(|word| matches!(word, b"Xing" | b"Info" | b"VBRI"));
    let mut out = if is_info { info.to_vec() } else { Vec::new() };
    out.extend(frames.filter(|frame| is_alike(frame)).flatten());
    Some(out)
}

fn frames<R: FormatReader>(bytes: &[u8]) -> Option<impl Iterator<Item = Box<[u8]>> + use<R>> {
    let source = MediaSourceStream::new(Box::new(Cursor::new(bytes.to_vec())), MediaSourceStreamOptions::default());
    let mut reader = R::try_new(source, &FormatOptions::default()).ok()?;
    Some(std::iter::from_fn(move || Some(reader.next_packet().ok()?.data)))
}

/// Taggers put ID3v2 before a sound of any format.
pub fn after_id3v2(mut bytes: &[u8]) -> &[u8] {
    while let Some(rest) = id3v2_length(bytes, b"ID3").and_then(|length| bytes.get(length..)) {
        bytes = rest;
    }
    bytes
}

/// Of the whole tag, from its header or its footer, which differ only in their `mark`.
fn id3v2_length(header: &[u8], mark: &[u8]) -> Option<usize> {
    const HAS_FOOTER: u8 = 0x10;
    let header = header.get(..ID3V2_HEADER).filter(|header| header.starts_with(mark))?;
    let body = header[6..].iter().fold(0, |length, &byte| (length << 7) | usize::from(byte & 0x7F));
    Some(ID3V2_HEADER + body + if header[5] & HAS_FOOTER == 0 { 0 } else { ID3V2_HEADER })
}

/// The demuxers know of no tags at the end. One would find frames in a cover, and the other lose its last frame.
fn before_end_tags(mut bytes: &[u8]) -> &[u8] {
    while let Some(end) = end_tag_length(bytes).and_then(|length| bytes.len().checked_sub(length)) {
        bytes = &bytes[..end];
    }
    bytes
}

fn end_tag_length(bytes: &[u8]) -> Option<usize> {
    let last = |length: usize| bytes.get(bytes.len().checked_sub(length)?..);
    if let Some(footer) = last(APE_FOOTER).filter(|footer| footer.starts_with(b"APETAGEX")) {
        let header = if footer[23] & 0x80 == 0 { 0 } else { APE_FOOTER };
        little_endian(footer, 12, 4)?.max(APE_FOOTER).checked_add(header)
    } else if last(ID3V1_LENGTH).is_some_and(|tag| tag.starts_with(b"TAG")) {
        Some(ID3V1_LENGTH)
    } else {
        id3v2_length(last(ID3V2_HEADER)?, b"3DI")
    }
}
