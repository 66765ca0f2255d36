//! The files in `with-metadata` name Ada Lovelace in every place that their formats have for metadata.

use std::fs;

use proptest::prelude::*;
use rodio::Source;

use super::*;
use crate::formats::skin::sheet::{Draft, SheetPicture, StripOrder, strip_description};
use crate::testing::samples::fixture;

const PICTURES: [&str; 9] = [
    "photo.jpg",
    "progressive.jpg",
    "turned.png",
    "turned.webp",
    "moving.webp",
    "moving.gif",
    "profile.bmp",
    "packed.bmp",
    "layers.aseprite",
];
const SOUNDS: [&str; 5] = ["cover.ogg", "cover.mp3", "cover.flac", "tagged.wav", "piped.wav"];

fn read(name: &str) -> Vec<u8> {
    fs::read(fixture("cases/skins/with-metadata").join(name)).unwrap()
}

fn holds(bytes: &[u8], word: &str) -> bool {
    bytes.windows(word.len()).any(|found| found == word.as_bytes())
}

fn samples(bytes: &[u8]) -> (u16, u32, Vec<f32>) {
    let stream = sound::stream(bytes.into()).unwrap();
    (stream.channels().get(), stream.sample_rate().get(), stream.collect())
}

#[test]
fn a_picture_of_any_kind_loses_its_metadata_and_looks_the_same() {
    for name in PICTURES {
        let original = read(name);
        let stripped = strip_picture(&original).expect(name);
        assert!(holds(&original, "Lovelace") && !holds(&stripped, "Lovelace"), "{name}");
        assert!(picture::decode_frames(&stripped).unwrap() == picture::decode_frames(&original).unwrap(), "{name}");
        assert!(strip_picture(&stripped).unwrap() == stripped, "{name}");
    }
}

#[test]
fn of_a_photographs_exif_only_its_orientation_is_left() {
    use image::{ImageDecoder, ImageReader};
    for name in ["photo.jpg", "turned.png", "turned.webp"] {
        let reader = ImageReader::new(std::io::Cursor::new(strip_picture(&read(name)).unwrap()));
        let mut decoder = reader.with_guessed_format().unwrap().into_decoder().unwrap();
        assert_eq!(decoder.exif_metadata().unwrap().map(|exif| exif.len()), Some(26), "{name}");
        assert_eq!(decoder.orientation().unwrap(), Orientation::Rotate90, "{name}");
    }
}

#[test]
fn a_sound_of_any_kind_loses_its_tags_and_its_cover_and_keeps_every_sample() {
    for name in SOUNDS {
        let original = read(name);
        let stripped = strip_sound(&original).expect(name);
        assert!(holds(&original, "Lovelace") && !holds(&stripped, "Lovelace"), "{name}");
        let ((channels, rate, new), old) = (samples(&stripped), samples(&original));
        assert!((channels, rate) == (old.0, old.1) && new.starts_with(&old.2), "{name}");
        // Each was made from half a second of sound. The decoder misses the end of some until they are stripped.
        assert_eq!(new.len(), old.2.len().max(usize::from(channels) * rate as usize / 2), "{name}");
        assert!(strip_sound(&stripped).unwrap() == stripped, "{name}");
    }
}

#[test]
fn whatever_follows_the_end_of_a_sound_stays_behind() {
    for name in SOUNDS {
        let followed = [strip_sound(&read(name)).unwrap(), read("photo.jpg")].concat();
        assert!(!holds(&strip_sound(&followed).expect(name), "Lovelace"), "{name}");
    }
}

#[test]
fn a_wav_keeps_its_own_coding() {
    for skin in ["wav-adpcm", "wav-mu-law"] {
        let original = fs::read(fixture(&format!("cases/skins/{skin}/fire.wav"))).unwrap();
        let stripped = strip_sound(&original).unwrap();
        assert!(stripped.len() <= original.len() && samples(&stripped) == samples(&original), "{skin}");
    }
}

#[test]
fn a_description_loses_its_paths_and_gives_the_same_orbs() {
    let sheet = SheetPicture::decode("orbs.png", &read("orbs.png")).unwrap();
    let orbs = |json: &[u8]| {
        let draft = Draft::of_orbs(&sheet, Some(("orbs.json", json)), StripOrder::Meant).unwrap();
        let orbs = draft.cutouts.map(|orb| orb.map(|it| (it.frames[0].area, it.frames.len(), it.milliseconds)));
        (draft.layout, orbs)
    };
    let frame = r#"{"frame": {"x": 0, "y": 0, "w": 8, "h": 8}}"#;
    let by_folder = format!(r#"{{"frames": {{"C:\\Users\\Lovelace\\teal\\1.png": {frame}}}}}"#);
    for original in [read("orbs.json"), by_folder.into()] {
        let stripped = strip_description(&original).unwrap();
        assert!(holds(&original, "Lovelace") && !holds(&stripped, "Lovelace"));
        assert_eq!(orbs(&stripped), orbs(&original));
    }
}

proptest! {
    /// The decoders are left out, since the loader catches their panics.
    #[test]
    fn no_damage_makes_a_stripper_panic(file in 0..14_usize, damage: [(u8, u16, u8); 4], cut in 0..4000_usize) {
        let mut bytes = read(PICTURES.iter().chain(&SOUNDS).nth(file).unwrap());
        for (early, anywhere, byte) in damage {
            let length = bytes.len();
            bytes[usize::from(early) % length] = byte;
            bytes[usize::from(anywhere) % length] = byte;
        }
        for bytes in [&bytes[..], &bytes[..cut.min(bytes.len())]] {
            let pictures = [png::strip, jpeg::strip, riff::strip_webp].map(|strip| strip(bytes, None));
            let others = [gif::strip, bmp::strip, aseprite::strip, riff::strip_wav, ogg::strip].map(|strip| strip(bytes));
            for stripped in pictures.into_iter().chain(others).flatten() {
                prop_assert!(stripped.len() <= 2 * bytes.len() + 64);
            }
        }
    }
}
