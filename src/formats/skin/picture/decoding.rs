//! A picture's file, of any kind, as its frames.

use std::io::Cursor;
use std::ops::RangeInclusive;

use aseprite_loader::binary::chunks::layer::LayerType;
use aseprite_loader::binary::file::parse_file;
use aseprite_loader::loader::{AsepriteFile, LayerSelection};
use image::codecs::{gif::GifDecoder, webp::WebPDecoder};
use image::metadata::Orientation;
use image::{AnimationDecoder, DynamicImage, Frames, ImageDecoder, ImageError, ImageFormat, ImageReader, RgbaImage};

use crate::text::{Phrase, excerpt, say, verbatim};

const LARGEST_SIDE: u32 = 8192;
const MOST_FRAMES: usize = 256;

/// At offset 4 of the file.
const ASEPRITE_MAGIC: [u8; 2] = [0xE0, 0xA5];

#[derive(Default, PartialEq)]
pub struct Decoded {
    /// At least one, and all of one size.
    pub frames: Vec<RgbaImage>,
    /// How long the first frame is shown, or 0.
    pub milliseconds: u32,
    /// An Aseprite file's names for runs of its frames.
    pub tags: Vec<(String, RangeInclusive<usize>)>,
    /// Its colours may be a little off, as a JPEG's are.
    pub is_lossy: bool,
}

/// The first frame, turned as its EXIF says.
pub fn decode(bytes: &[u8]) -> Result<RgbaImage, Phrase> {
    Ok(decode_first_frames(bytes, 1)?.frames.swap_remove(0))
}

/// How its EXIF says to turn it.
pub fn orientation(bytes: &[u8]) -> Orientation {
    let stated = || ImageReader::new(Cursor::new(bytes)).with_guessed_format()?.into_decoder()?.orientation();
    stated().unwrap_or(Orientation::NoTransforms)
}

fn is_aseprite(start: &[u8]) -> bool {
    start.get(4..6) == Some(&ASEPRITE_MAGIC)
}

pub fn is_svg(bytes: &[u8]) -> bool {
    let text = String::from_utf8_lossy(&bytes[..bytes.len().min(4096)]);
    text.trim_start_matches('\u{FEFF}').trim_start().starts_with('<')
        && text.contains("<svg")
        && !text.contains("<html")
}

/// Whether a file that starts like this is a picture that can be read.
pub fn is_picture(start: &[u8]) -> bool {
    // A text may begin with "BM".
    (is_aseprite(start) || image::guess_format(start).is_ok_and(|format| format.reading_enabled()))
        && start.contains(&0)
}

fn damaged(error: impl std::fmt::Display) -> Phrase {
    damaged_by(verbatim(error))
}

fn damaged_by(cause: Phrase) -> Phrase {
    say!("skin-image-damaged", cause = cause)
}

fn check_size((width, height): (u32, u32), frames: usize) -> Result<(), Phrase> {
    if width.max(height) > LARGEST_SIDE || width.min(height) == 0 {
        Err(say!("skin-image-too-large", width = width.to_string(), height = height.to_string()))
    } else if frames > MOST_FRAMES || frames as u64 * u64::from(width * height) > u64::from(LARGEST_SIDE).pow(2) {
        Err(say!("skin-animation-too-large"))
    } else {
        Ok(())
    }
}

pub fn decode_frames(bytes: &[u8]) -> Result<Decoded, Phrase> {
    decode_first_frames(bytes, u64::MAX)
}

/// It stops once its frames have so many pixels together.
pub fn decode_first_frames(bytes: &[u8], enough: u64) -> Result<Decoded, Phrase> {
    let format = match image::guess_format(bytes) {
        Ok(format) => format,
        Err(_) if is_aseprite(bytes) => return aseprite(bytes, enough),
        Err(_) if is_svg(bytes) => return Err(say!("skin-image-is-svg")),
        Err(error) => return Err(damaged(error)),
    };
    let mut decoder = ImageReader::with_format(Cursor::new(bytes), format).into_decoder().map_err(damaged)?;
    check_size(decoder.dimensions(), 1)?;
    let decoded = match animation(bytes, format).map_err(damaged)? {
        Some(frames) => collect(frames, enough)?,
        None => {
            let orientation = decoder.orientation().map_err(damaged)?;
            let mut still = DynamicImage::from_decoder(decoder).map_err(damaged)?;
            still.apply_orientation(orientation);
            Decoded { frames: vec![still.into_rgba8()], ..Decoded::default() }
        }
    };
    Ok(Decoded { is_lossy: matches!(format, ImageFormat::Jpeg | ImageFormat::WebP), ..decoded })
}

fn animation(bytes: &[u8], format: ImageFormat) -> Result<Option<Frames<'_>>, ImageError> {
    Ok(match format {
        ImageFormat::Gif => Some(GifDecoder::new(Cursor::new(bytes))?.into_frames()),
        ImageFormat::WebP => {
            Some(WebPDecoder::new(Cursor::new(bytes))?).filter(WebPDecoder::has_animation).map(|it| it.into_frames())
        }
        _ => None,
    })
}

fn collect(frames: Frames, enough: u64) -> Result<Decoded, Phrase> {
    let mut decoded = Decoded::default();
    for frame in frames {
        let frame = frame.map_err(damaged)?;
        check_size(frame.buffer().dimensions(), decoded.frames.len() + 1)?;
        if decoded.frames.is_empty() {
            decoded.milliseconds = std::time::Duration::from(frame.delay()).as_millis() as u32;
        }
        let pixels = frame.buffer().pixels().len() as u64;
        decoded.frames.push(frame.into_buffer());
        if pixels * decoded.frames.len() as u64 >= enough {
            break;
        }
    }
    if decoded.frames.is_empty() { Err(damaged_by(say!("skin-image-no-frames"))) } else { Ok(decoded) }
}

/// A layer is left out of Aseprite's own exports if it is hidden, is in a hidden group, or is a reference to trace.
pub fn shown_layers(flags_and_depths: impl IntoIterator<Item = (u16, u16)>) -> Vec<bool> {
    const IS_VISIBLE: u16 = 1;
    const IS_A_REFERENCE: u16 = 64;
    let mut groups: Vec<bool> = Vec::new();
    let is_shown = |(flags, depth): (u16, u16)| {
        groups.truncate(depth.into());
        let is_shown = flags & (IS_VISIBLE | IS_A_REFERENCE) == IS_VISIBLE && groups.last() != Some(&false);
        groups.push(is_shown);
        is_shown
    };
    flags_and_depths.into_iter().map(is_shown).collect()
}

fn aseprite(bytes: &[u8], enough: u64) -> Result<Decoded, Phrase> {
    let layers = parse_file(bytes).map(|file| file.layers).unwrap_or_default();
    if let Some(layer) = layers.iter().find(|layer| layer.layer_type == LayerType::Tilemap) {
        return Err(say!("skin-image-tilemap", layer = excerpt(layer.name, 40)));
    }
    let shown = LayerSelection::Mask(shown_layers(layers.iter().map(|layer| (layer.flags.bits(), layer.child_level))));
    let file = AsepriteFile::load(bytes).map_err(|_| damaged_by(say!("skin-image-not-parsed")))?;
    let (width, height) = (u32::from(file.size().0), u32::from(file.size().1));
    check_size((width, height), file.frames().len())?;
    let mut cels = file.frames().iter().flat_map(|frame| &frame.cels);
    cels.try_for_each(|cel| check_size((cel.size.0.max(1).into(), cel.size.1.max(1).into()), 1))?;
    let milliseconds = file.frames().first().ok_or_else(|| damaged_by(say!("skin-image-no-frames")))?.duration.into();
    let render = |index| {
        let mut frame = RgbaImage::new(width, height);
        file.render_frame(index, &mut frame, &shown).map(|()| frame).map_err(damaged)
    };
    let tags =
        file.tags().iter().map(|tag| (tag.name.clone(), (*tag.range.start()).into()..=(*tag.range.end()).into()));
    let frames = (0..file.frames().len())
        .take(enough.div_ceil((width * height).into()).min(MOST_FRAMES as u64) as usize)
        .map(render)
        .collect::<Result<_, _>>()?;
    Ok(Decoded { frames, milliseconds, tags: tags.collect(), is_lossy: false })
}
