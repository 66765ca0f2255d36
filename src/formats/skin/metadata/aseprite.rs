//! An Aseprite file is a header and then frames of chunks. It keeps its palette, its tags, and what is drawn on its visible
//! layers. A hidden layer may hold the photograph that was traced, under that file's name.

use super::{little_endian, set_u32};
use crate::formats::skin::picture::shown_layers;

const HEADER: usize = 128;
const FRAME_HEADER: usize = 16;
const CHUNK_HEADER: usize = 6;

const PALETTES: [usize; 3] = [0x0004, 0x0011, 0x2019];
const LAYER: usize = 0x2004;
const CEL: usize = 0x2005;
const TAGS: usize = 0x2018;

const LAYER_DEPTH_AT: usize = CHUNK_HEADER + 4;
const LAYER_NAME_AT: usize = CHUNK_HEADER + 16;

pub fn strip(mut rest: &[u8]) -> Option<Vec<u8>> {
    let mut out = rest.split_off(..HEADER)?.to_vec();
    let mut layers = Vec::new();
    for _ in 0..little_endian(&out, 6, 2)? {
        let frame = rest.split_off(..little_endian(rest, 0, 4)?)?;
        out.extend(strip_frame(frame, &mut layers)?);
    }
    with_length(out)
}

/// `layers` has the flags and the depth of each so far.
fn strip_frame(mut rest: &[u8], layers: &mut Vec<(u16, u16)>) -> Option<Vec<u8>> {
    let mut out = rest.split_off(..FRAME_HEADER)?.to_vec();
    // The number of chunks has an old field of two bytes, and a new one of four that may be 0.
    let count = little_endian(&out, 12, 4).filter(|&count| count > 0).or(little_endian(&out, 6, 2))?;
    let (mut kept, mut are_shown) = (0, None);
    for _ in 0..count {
        let chunk = rest.split_off(..little_endian(rest, 0, 4)?)?;
        // A layer's flags, or the number of a cel's layer.
        let first_field = little_endian(chunk, CHUNK_HEADER, 2);
        match little_endian(chunk, 4, 2)? {
            LAYER => {
                layers.push((first_field? as u16, little_endian(chunk, LAYER_DEPTH_AT, 2)? as u16));
                out.extend(renamed(chunk, &format!("Layer {}", layers.len()))?);
            }
            CEL if are_shown.get_or_insert_with(|| shown_layers(layers.clone())).get(first_field?) != Some(&false) => {
                out.extend(chunk)
            }
            kind if kind == TAGS || PALETTES.contains(&kind) => out.extend(chunk),
            _ => continue,
        }
        kept += 1;
    }
    out[6..8].copy_from_slice(&u16::try_from(kept).unwrap_or(u16::MAX).to_le_bytes());
    set_u32(&mut out, 12, kept)?;
    with_length(out)
}

fn renamed(layer: &[u8], name: &str) -> Option<Vec<u8>> {
    let after = layer.get(LAYER_NAME_AT + 2 + little_endian(layer, LAYER_NAME_AT, 2)?..)?;
    with_length([&layer[..LAYER_NAME_AT], &(name.len() as u16).to_le_bytes(), name.as_bytes(), after].concat())
}

/// The file, each frame and each chunk begin with their length.
fn with_length(mut part: Vec<u8>) -> Option<Vec<u8>> {
    let length = part.len();
    set_u32(&mut part, 0, length)?;
    Some(part)
}
