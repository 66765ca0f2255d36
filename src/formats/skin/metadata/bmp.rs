//! A BMP is two headers, a palette and pixels. A colour profile, or the path of one, may lie before or after the pixels.

use super::{little_endian, set_u32};

const FILE_HEADER: usize = 14;

// The second header is known by its length.
const CORE_HEADER: usize = 12;
const INFO_HEADER: usize = 40;
const V5_HEADER: usize = 124;

const RLE8: usize = 1;
const RLE4: usize = 2;
const BIT_FIELDS: usize = 3;

pub fn strip(bytes: &[u8]) -> Option<Vec<u8>> {
    let field = |at, length| little_endian(bytes, at, length);
    let (pixels_at, header) = (field(10, 4)?, field(14, 4)?);
    let (width, height, bits, compression, colors, color_length) = match header {
        CORE_HEADER => (field(18, 2)?, field(20, 2)?, field(24, 2)?, 0, 0, 3),
        // A height below zero puts the top row first.
        _ => {
            let height = (field(22, 4)? as i32).unsigned_abs() as usize;
            (field(18, 4)?, height, field(28, 2)?, field(30, 4)?, field(46, 4)?, 4)
        }
    };
    let colors = if colors == 0 && bits <= 8 { 1 << bits } else { colors };
    let masks = if header == INFO_HEADER && compression == BIT_FIELDS { 12 } else { 0 };
    let head = (FILE_HEADER + masks).checked_add(header)?.checked_add(colors.checked_mul(color_length)?)?;
    let mut out = bytes.get(..head.min(pixels_at))?.to_vec();
    if header >= V5_HEADER {
        // The colour space becomes sRGB, and the profile has no place and no size.
        out.get_mut(70..74)?.copy_from_slice(b"BGRs");
        out.get_mut(126..FILE_HEADER + V5_HEADER)?.fill(0);
    }
    let pixels = bytes.get(pixels_at..)?;
    let length = match compression {
        RLE8 | RLE4 => field(34, 4).filter(|&length| length > 0)?,
        _ => (width.checked_mul(bits)?.div_ceil(32) * 4).checked_mul(height)?,
    };
    let (new_pixels_at, pixels) = (out.len(), pixels.get(..length).unwrap_or(pixels));
    out.extend(pixels);
    set_u32(&mut out, 2, new_pixels_at + pixels.len())?;
    set_u32(&mut out, 10, new_pixels_at)?;
    Some(out)
}
