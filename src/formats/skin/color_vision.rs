//! Holds the built-in orbs apart for colour-blind players, by the method of `art/check_colors.py`.

use image::{Rgba, RgbaImage};
use palette::color_difference::EuclideanDistance;
use palette::{FromColor, Lab, LinSrgb, Srgb};

use super::{BUILT_IN, Depth, MANIFEST, SkinFiles, SkinSource};
use crate::sim::piece::OrbColor;

/// In CIE76.
const LEAST_DISTANCE: f32 = 12.0;

/// Machado, Oliveira and Fernandes (2009), severity 1, for linear RGB.
const VISIONS: [(&str, [[f32; 3]; 3]); 4] = [
    ("full", [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]]),
    ("red-blind", [[0.152286, 1.052583, -0.204868], [0.114503, 0.786281, 0.099216], [-0.003882, -0.048116, 1.051998]]),
    ("green-blind", [[0.367322, 0.860646, -0.227968], [0.280085, 0.672501, 0.047413], [-0.01182, 0.04294, 0.968881]]),
    ("blue-blind", [[1.255528, -0.076749, -0.178779], [-0.078411, 0.930809, 0.147602], [0.004733, 0.691367, 0.3039]]),
];

/// The mean in linear light, with the orb's symbol and highlights.
fn seen(orb: &RgbaImage, vision: [[f32; 3]; 3]) -> Lab {
    let (mut sum, mut weights) = (LinSrgb::new(0.0, 0.0, 0.0), 0.0);
    for &Rgba([red, green, blue, alpha]) in orb.pixels() {
        let light: LinSrgb = Srgb::new(red, green, blue).into_linear();
        let mixed = vision.map(|[r, g, b]| (r * light.red + g * light.green + b * light.blue).clamp(0.0, 1.0));
        (sum, weights) = (sum + LinSrgb::from(mixed) * f32::from(alpha), weights + f32::from(alpha));
    }
    Lab::from_color(sum / weights)
}

/// At 64 px, in number order.
fn orbs_of(name: &'static str) -> [RgbaImage; 8] {
    let source = SkinSource::BuiltIn(name);
    let mut files = SkinFiles::new(source.clone(), Depth::Foreground, &source.read(MANIFEST).unwrap()).unwrap();
    for file in files.wanted() {
        files.hand_in(file.clone(), Ok(source.read(&file).unwrap()));
    }
    let chains = files.decode().unwrap().orbs.unwrap().sprites.map(|sprite| sprite.unwrap().frames.remove(0));
    chains.map(|chain| chain.into_iter().find(|(size, _)| *size == 64).unwrap().1.unwrap())
}

#[test]
fn no_two_orbs_of_a_built_in_skin_look_alike_to_a_colour_blind_player() {
    for skin in BUILT_IN {
        let orbs = orbs_of(skin);
        for (vision, matrix) in VISIONS {
            let looks = orbs.each_ref().map(|orb| seen(orb, matrix));
            for (one, other) in (0..8).flat_map(|one| (0..one).map(move |other| (one, other))) {
                let (distance, pair) = (looks[one].distance(looks[other]), [OrbColor::ALL[one], OrbColor::ALL[other]]);
                assert!(distance >= LEAST_DISTANCE, "{skin}: {pair:?} are {distance:.1} apart in {vision} vision");
            }
        }
    }
}
