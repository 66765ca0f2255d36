//! Strips the metadata from pictures and sounds, and leaves their pixels and samples encoded as they were.
//!
//! Each format copies the parts that it knows to be needed, so whatever is unknown, or follows the end, stays behind.
//! Each gives `None` for a file that it cannot follow.

mod aseprite;
mod audio_frames;
mod bmp;
mod gif;
mod jpeg;
mod ogg;
mod png;
mod riff;
#[cfg(test)]
mod tests;

use image::ImageFormat;
use image::metadata::Orientation;

use super::{picture, sound};
use crate::text::{Phrase, say};

/// Decoding the whole of a skin's music twice would take many seconds.
const SAMPLES_COMPARED: usize = 1 << 15;

pub fn strip_picture(bytes: &[u8]) -> Result<Vec<u8>, Phrase> {
    let exif = exif_of(picture::orientation(bytes));
    let stripped = match image::guess_format(bytes) {
        Ok(ImageFormat::Png) => png::strip(bytes, exif.as_deref()),
        Ok(ImageFormat::Jpeg) => jpeg::strip(bytes, exif.as_deref()),
        Ok(ImageFormat::WebP) => riff::strip_webp(bytes, exif.as_deref()),
        Ok(ImageFormat::Gif) => gif::strip(bytes),
        Ok(ImageFormat::Bmp) => bmp::strip(bytes),
        Ok(_) => None,
        Err(_) => aseprite::strip(bytes),
    };
    let looks_the_same = |stripped: &Vec<u8>| {
        stripped == bytes || picture::decode_frames(stripped).is_ok_and(|it| Ok(it) == picture::decode_frames(bytes))
    };
    stripped.filter(looks_the_same).ok_or_else(|| say!("bundle-metadata-stuck"))
}

pub fn strip_sound(bytes: &[u8]) -> Result<Vec<u8>, Phrase> {
    let untagged = audio_frames::after_id3v2(bytes);
    let stripped = match untagged.first_chunk() {
        Some(b"RIFF") => riff::strip_wav(untagged),
        Some(b"OggS") => ogg::strip(untagged),
        Some(b"fLaC") => audio_frames::strip_flac(untagged),
        _ => audio_frames::strip_mp3(untagged),
    };
    let start = |bytes: &[u8]| Some(sound::stream(bytes.into()).ok()?.take(SAMPLES_COMPARED).collect::<Vec<_>>());
    // The lengths may differ, since a tag at the end can hide the last frame from the decoder, or be played as noise.
    let starts_the_same = |stripped: &Vec<u8>| {
        start(stripped).zip(start(bytes)).is_some_and(|(new, old)| {
            !new.is_empty() && new.iter().zip(old).all(|(new, old)| new.to_bits() == old.to_bits())
        })
    };
    stripped.filter(starts_the_same).ok_or_else(|| say!("bundle-metadata-stuck"))
}

/// EXIF that says which way up a picture is and nothing else. An upright picture needs none.
fn exif_of(orientation: Orientation) -> Option<Vec<u8>> {
    const BIG_ENDIAN_TIFF_WITH_ONE_ENTRY: &[u8] = b"MM\0\x2A\0\0\0\x08\0\x01";
    const ORIENTATION_AS_ONE_SHORT: &[u8] = b"\x01\x12\0\x03\0\0\0\x01";
    const NO_MORE_DIRECTORIES: &[u8] = &[0; 4];
    let value = [0, orientation.to_exif(), 0, 0];
    (orientation != Orientation::NoTransforms)
        .then(|| [BIG_ENDIAN_TIFF_WITH_ONE_ENTRY, ORIENTATION_AS_ONE_SHORT, &value, NO_MORE_DIRECTORIES].concat())
}

/// The little-endian number of `length` bytes, up to four, at an offset.
fn little_endian(bytes: &[u8], at: usize, length: usize) -> Option<usize> {
    Some(bytes.get(at..)?.get(..length)?.iter().rev().fold(0, |number, &byte| (number << 8) | usize::from(byte)))
}

fn big_endian(bytes: &[u8], at: usize, length: usize) -> Option<usize> {
    Some(bytes.get(at..)?.get(..length)?.iter().fold(0, |number, &byte| (number << 8) | usize::from(byte)))
}

/// Little-endian.
fn set_u32(bytes: &mut [u8], at: usize, number: usize) -> Option<()> {
    *bytes.get_mut(at..)?.first_chunk_mut()? = u32::try_from(number).ok()?.to_le_bytes();
    Some(())
}
