//! A JPEG is a run of marked segments. Metadata may lie between its scans, and a phone puts more pictures or a film after
//! its end.

use super::big_endian;

const START_OF_IMAGE: u8 = 0xD8;
const END_OF_IMAGE: u8 = 0xD9;
const START_OF_SCAN: u8 = 0xDA;
const APP0: u8 = 0xE0;
const APP1: u8 = 0xE1;
const APP14: u8 = 0xEE;

pub fn strip(bytes: &[u8], mut exif: Option<&[u8]>) -> Option<Vec<u8>> {
    let (mut out, mut rest) = (vec![0xFF, START_OF_IMAGE], bytes.get(2..)?);
    loop {
        rest = &rest[next_marker(rest)..];
        let Some(&marker) = rest.get(1).filter(|&&marker| marker != END_OF_IMAGE) else { break };
        let data = rest.split_off(..2 + big_endian(rest, 2, 2)?)?.get(4..)?;
        // JFIF's segment must be the first.
        if let Some(exif) = exif.take_if(|_| marker != APP0) {
            push_segment(&mut out, APP1, &[b"Exif\0\0", exif].concat());
        }
        match marker {
            // These say how the colours are coded. JFIF's ends with the size of a thumbnail, and then its pixels.
            APP0 if data.starts_with(b"JFIF\0") && data.len() >= 14 => {
                push_segment(&mut out, marker, &[&data[..12], &[0, 0]].concat());
            }
            APP0 if data.starts_with(b"AVI1\0") => push_segment(&mut out, marker, &data[..5]),
            APP14 if data.starts_with(b"Adobe") => push_segment(&mut out, marker, data.get(..12)?),
            // Comments, and all that belongs to applications.
            APP0.. => {}
            _ => push_segment(&mut out, marker, data),
        }
        if marker == START_OF_SCAN {
            out.extend(rest.split_off(..next_marker(rest))?);
        }
    }
    out.extend([0xFF, END_OF_IMAGE]);
    Some(out)
}

/// The offset of the next segment or of the end. Restart markers are part of a scan.
fn next_marker(bytes: &[u8]) -> usize {
    let is_marker = |pair: &[u8]| pair[0] == 0xFF && !matches!(pair[1], 0 | 1 | 0xD0..=START_OF_IMAGE | 0xFF);
    bytes.windows(2).position(is_marker).unwrap_or(bytes.len())
}

fn push_segment(out: &mut Vec<u8>, marker: u8, data: &[u8]) {
    out.extend([0xFF, marker]);
    out.extend((data.len() as u16 + 2).to_be_bytes());
    out.extend(data);
}
