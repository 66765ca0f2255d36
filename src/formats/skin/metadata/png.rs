//! A PNG is a signature and then chunks, each with a length, a type, its data and a checksum.

use super::big_endian;

/// The picture, its animation, and the few numbers that give its colour space.
const KEPT: [&[u8]; 11] =
    [b"IHDR", b"PLTE", b"tRNS", b"IDAT", b"acTL", b"fcTL", b"fdAT", b"gAMA", b"cHRM", b"sRGB", b"cICP"];

pub fn strip(mut rest: &[u8], exif: Option<&[u8]>) -> Option<Vec<u8>> {
    let mut out = rest.split_off(..8)?.to_vec();
    // The decoder does not mind if the file is cut short after the pixels.
    while let Some(chunk) = big_endian(rest, 0, 4).and_then(|length| rest.split_off(..length.checked_add(12)?)) {
        let kind = &chunk[4..8];
        if kind == b"IEND" {
            break;
        }
        if KEPT.contains(&kind) {
            out.extend(chunk);
        }
        if let (b"IHDR", Some(exif)) = (kind, exif) {
            push_chunk(&mut out, b"eXIf", exif);
        }
    }
    push_chunk(&mut out, b"IEND", &[]);
    Some(out)
}

fn push_chunk(out: &mut Vec<u8>, kind: &[u8; 4], data: &[u8]) {
    let checked = [kind, data].concat();
    out.extend((data.len() as u32).to_be_bytes());
    out.extend(&checked);
    out.extend(crc32fast::hash(&checked).to_be_bytes());
}
