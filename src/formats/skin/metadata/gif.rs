//! A GIF is a header and then frames and extensions, each of which ends in a run of short blocks.

const FRAME: u8 = 0x2C;
const EXTENSION: u8 = 0x21;
const TRAILER: u8 = 0x3B;

/// The extension with a frame's delay and transparency.
const GRAPHIC_CONTROL: u8 = 0xF9;
/// The extension that makes an animation repeat, up to its count.
const LOOP: &[u8] = b"\x21\xFF\x0BNETSCAPE2.0\x03\x01";

pub fn strip(mut rest: &[u8]) -> Option<Vec<u8>> {
    let mut out = rest.split_off(..13 + palette_length(*rest.get(10)?))?.to_vec();
    loop {
        match *rest {
            [FRAME, ..] => {
                let descriptor = 10 + palette_length(*rest.get(9)?);
                // One byte of code size comes before the blocks.
                out.extend(rest.split_off(..end_of_blocks(rest, descriptor + 1)?)?);
            }
            [EXTENSION, label, ..] => {
                let extension = rest.split_off(..end_of_blocks(rest, 2)?)?;
                if label == GRAPHIC_CONTROL {
                    out.extend(extension);
                } else if extension.starts_with(LOOP) {
                    out.extend(extension.get(..LOOP.len() + 2)?);
                    out.push(0);
                }
            }
            _ => break,
        }
    }
    out.push(TRAILER);
    Some(out)
}

/// In bytes, from the flags of the header or of a frame.
fn palette_length(flags: u8) -> usize {
    if flags & 0x80 == 0 { 0 } else { 6 << (flags & 7) }
}

fn end_of_blocks(bytes: &[u8], mut at: usize) -> Option<usize> {
    loop {
        match *bytes.get(at)? {
            0 => return Some(at + 1),
            length => at += 1 + usize::from(length),
        }
    }
}
