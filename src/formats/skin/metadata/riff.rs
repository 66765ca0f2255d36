//! WebP and WAV are both RIFF: a form, and then chunks with a type, a length and data that is padded to an even length.

use super::{little_endian, set_u32};

const HEADER: usize = 12;

/// Of a `VP8X` chunk, which says what other chunks there are.
const HAS_PROFILE: u8 = 0x20;
const HAS_EXIF: u8 = 0x08;
const HAS_XMP: u8 = 0x04;

/// What an `ANMF` chunk holds before its own chunks.
const FRAME_HEADER: usize = 16;
const PIXELS: [&[u8]; 3] = [b"ALPH", b"VP8 ", b"VP8L"];

pub fn strip_webp(bytes: &[u8], exif: Option<&[u8]>) -> Option<Vec<u8>> {
    let bytes = bytes.get(..little_endian(bytes, 4, 4)?.saturating_add(8)).unwrap_or(bytes);
    let mut out = bytes.get(..HEADER)?.to_vec();
    for (kind, data) in chunks(&bytes[HEADER..]) {
        match kind {
            b"VP8X" => {
                let mut features = *data.first_chunk::<10>()?;
                features[0] &= !(HAS_PROFILE | HAS_EXIF | HAS_XMP);
                features[0] |= if exif.is_some() { HAS_EXIF } else { 0 };
                push_chunk(&mut out, kind, &features);
            }
            b"ANMF" => {
                let mut frame = data.get(..FRAME_HEADER)?.to_vec();
                for (kind, data) in chunks(&data[FRAME_HEADER..]).filter(|(kind, _)| PIXELS.contains(kind)) {
                    push_chunk(&mut frame, kind, data);
                }
                push_chunk(&mut out, kind, &frame);
            }
            _ if kind == b"ANIM" || PIXELS.contains(&kind) => push_chunk(&mut out, kind, data),
            _ => {}
        }
    }
    if let Some(exif) = exif {
        push_chunk(&mut out, b"EXIF", exif);
    }
    with_length(out)
}

pub fn strip_wav(bytes: &[u8]) -> Option<Vec<u8>> {
    let mut out = bytes.get(..HEADER)?.to_vec();
    for (kind, data) in chunks(&bytes[HEADER..]).filter(|(kind, _)| matches!(*kind, b"fmt " | b"fact" | b"data")) {
        push_chunk(&mut out, kind, data);
        if kind == b"data" {
            return with_length(out);
        }
    }
    None
}

/// Each one's type and data. A program that writes to a pipe gives the last a length that is too great.
fn chunks(mut rest: &[u8]) -> impl Iterator<Item = (&[u8], &[u8])> {
    std::iter::from_fn(move || {
        let header = rest.split_off(..8)?;
        let length = little_endian(header, 4, 4)?.min(rest.len());
        let data = rest.split_off(..length)?;
        rest = rest.get(length % 2..).unwrap_or_default();
        Some((&header[..4], data))
    })
}

fn push_chunk(out: &mut Vec<u8>, kind: &[u8], data: &[u8]) {
    out.extend(kind);
    out.extend((data.len() as u32).to_le_bytes());
    out.extend(data);
    out.resize(out.len() + data.len() % 2, 0);
}

fn with_length(mut file: Vec<u8>) -> Option<Vec<u8>> {
    let length = file.len() - 8;
    set_u32(&mut file, 4, length)?;
    Some(file)
}
