//! What colour a sprite looks, which orb that makes it, and how to make it another.

use image::{Rgba, RgbaImage};
use palette::color_difference::Ciede2000;
use palette::{FromColor, Hsv, Lab, Oklab, Srgb};

use super::cutting::{Cutout, Cutouts, Frame};
use crate::formats::skin::picture::weighted_mean;
use crate::sim::piece::OrbColor;
use crate::text::{Phrase, say};

/// The plainest example of each colour, in number order.
const TYPICAL: [[u8; 3]; 8] = [
    [225, 30, 40],
    [250, 220, 30],
    [40, 185, 60],
    [35, 80, 230],
    [25, 200, 205],
    [175, 50, 215],
    [238, 238, 238],
    [255, 135, 10],
];

/// In CIEDE2000.
const ALIKE: f32 = 7.0;

/// In Oklab. Anything with this much chroma is simply of its hue.
const FULL_CHROMA: f32 = 0.09;

const SAMPLES: u32 = 24;

#[derive(Clone, Copy)]
pub struct Look(Srgb);

fn srgb([red, green, blue]: [u8; 3]) -> Srgb {
    Srgb::new(red, green, blue).into_format()
}

impl Look {
    /// Outlines, letters and highlights count for little beside the body's colour.
    pub fn of(cutout: &Cutout) -> Self {
        Self::of_picture(&cutout.frames[0].picture)
    }

    pub fn of_picture(picture: &RgbaImage) -> Self {
        let along = |length: u32| (0..SAMPLES).map(move |step| (2 * step + 1) * length / (2 * SAMPLES));
        let (mut sum, mut weights) = (Oklab::new(0.0, 0.0, 0.0), f32::EPSILON);
        for at in along(picture.height()).flat_map(|y| along(picture.width()).map(move |x| (x, y))) {
            let Rgba([color @ .., alpha]) = picture[at];
            let color = Oklab::from_color(srgb(color));
            let weight = f32::from(alpha) * color.l.powi(2) * (color.a.hypot(color.b) + 0.03);
            (sum, weights) = (sum + color * weight, weights + weight);
        }
        Self(Srgb::from_color(sum / weights))
    }

    pub fn is_like(self, other: Self) -> bool {
        Lab::from_color(self.0).difference(Lab::from_color(other.0)) < ALIKE
    }

    /// It may be lighter or darker, as the frames of one ball are.
    pub fn has_the_hue_of(self, other: Self) -> bool {
        let ([a, b, _], [other_a, other_b, _]) = (self.place(0.0), other.place(0.0));
        (a - other_a).hypot(b - other_b) < 0.45
    }

    fn is_grey(self) -> bool {
        let [a, b, _] = self.place(0.0);
        a.hypot(b) < 0.3
    }

    /// Hues lie round a circle of radius 1 with white in the middle, so a dark or a pale red is still red.
    fn place(self, lightness_weight: f32) -> [f32; 3] {
        let Oklab { l, a, b } = Oklab::from_color(self.0);
        let scale = a.hypot(b).max(FULL_CHROMA);
        [a / scale, b / scale, lightness_weight * l]
    }

    pub fn distance_to(self, color: usize) -> f32 {
        // A dark white is no white.
        let weight = if color == OrbColor::White.number() { 1.5 } else { 0.6 };
        let (here, there) = (self.place(weight), Self(srgb(TYPICAL[color])).place(weight));
        here.iter().zip(there).map(|(here, there)| (here - there).powi(2)).sum::<f32>().sqrt()
    }
}

/// For each of the `free` colours, which of `looks` it takes, so that the fit is the best overall.
pub fn best_fit(looks: &[Look], free: [bool; 8]) -> [Option<usize>; 8] {
    // By the set of colours that are taken: the least cost, and who has each.
    let mut best: Vec<Option<(f32, [Option<usize>; 8])>> = vec![None; 256];
    best[0] = Some((0.0, [None; 8]));
    for (index, look) in looks.iter().enumerate() {
        let costs: [f32; 8] = std::array::from_fn(|color| look.distance_to(color).powf(1.1));
        for taken in (0..256).rev() {
            let Some((cost, takers)) = best[taken] else { continue };
            for color in (0..8).filter(|&color| free[color] && takers[color].is_none()) {
                let (mut takers, cost, next) = (takers, cost + costs[color], &mut best[taken | 1 << color]);
                takers[color] = Some(index);
                *next = next.filter(|&(least, _)| least <= cost).or(Some((cost, takers)));
            }
        }
    }
    let count = |takers: &[Option<usize>; 8]| takers.iter().flatten().count();
    let fullest = best.into_iter().flatten().min_by(|a, b| count(&b.1).cmp(&count(&a.1)).then(a.0.total_cmp(&b.0)));
    fullest.map_or([None; 8], |(_, takers)| takers)
}

/// The strip in its right order, if its orbs plainly are the game's colours in another.
pub fn reordered(strip: &Cutouts) -> Option<Cutouts> {
    const PLAINLY_IS: f32 = 0.5;
    const PLAINLY_IS_NOT: f32 = 0.6;
    let (columns, looks): (Vec<usize>, Vec<Look>) =
        strip.iter().enumerate().filter_map(|(column, cell)| Some((column, Look::of(cell.as_ref()?)))).unzip();
    let fit = best_fit(&looks, [true; 8]);
    let plain =
        (0..8).filter(|&color| fit[color].is_some_and(|index| looks[index].distance_to(color) < PLAINLY_IS)).count();
    let wrong = columns.iter().zip(&looks).filter(|&(&column, look)| look.distance_to(column) > PLAINLY_IS_NOT).count();
    // A black or a brown ball is none of the colours, and takes one that is left over.
    let odd = looks.len() - plain;
    (odd <= 2 && wrong > 2 * odd).then(|| fit.map(|index| strip[columns[index?]].clone()))
}

/// Its look is that of its highlight, which says little of the rest.
fn is_black(cutout: &Cutout) -> bool {
    let Rgba([red, green, blue, _]) = weighted_mean(cutout.frames[0].picture.pixels().copied());
    Look::of(cutout).is_grey() && red.max(green).max(blue) < 100
}

/// Makes each missing colour from the sprite that looks most like it.
pub fn fill_in(cutouts: &mut Cutouts) {
    let models: Vec<(usize, Look)> = (0..8).filter_map(|at| Some((at, Look::of(cutouts[at].as_ref()?)))).collect();
    for color in 0..8 {
        let cost = |&&(model, look): &&(usize, Look)| {
            look.distance_to(color) + if cutouts[model].as_ref().is_some_and(is_black) { 10.0 } else { 0.0 }
        };
        let nearest = models.iter().min_by(|a, b| cost(a).total_cmp(&cost(b)));
        if let Some(&(model, look)) = nearest.filter(|_| cutouts[color].is_none()) {
            cutouts[color] = cutouts[model].clone().map(|mut cutout| {
                let least_shade = if is_black(&cutout) { 0.6 } else { 0.0 };
                let frames = cutout.frames.iter_mut().chain(&mut cutout.pop);
                frames.for_each(|Frame { picture, .. }| recolor(picture, look, color, least_shade));
                Cutout { is_recolored: true, smaller: Vec::new(), ..cutout }
            });
        }
    }
}

/// Shading, outlines and highlights stay as they are beside the body's colour.
fn recolor(picture: &mut RgbaImage, look: Look, color: usize, least_shade: f32) {
    let (from, to) = (Hsv::from_color(look.0), Hsv::from_color(srgb(TYPICAL[color])));
    for Rgba([red, green, blue, _]) in picture.pixels_mut().filter(|pixel| pixel[3] > 0) {
        let old = Hsv::from_color(srgb([*red, *green, *blue]));
        let shade = least_shade + (1.0 - least_shade) * old.value / from.value.max(0.1);
        let body =
            if from.saturation < 0.2 { 1.0 - 4.0 * (shade - 1.05).max(0.0) } else { old.saturation / from.saturation };
        let new = Hsv::new(to.hue, (to.saturation * body).clamp(0.0, 1.0), (to.value * shade).min(1.0));
        (*red, *green, *blue) = Srgb::from_color(new).into_format().into_components();
    }
}

/// A warning for each two orbs that a player could take for one another.
pub fn look_alikes(cutouts: &Cutouts) -> Vec<Phrase> {
    let looks: Vec<_> = OrbColor::ALL
        .iter()
        .zip(cutouts)
        .filter_map(|(color, it)| Some((color.word(), Look::of(it.as_ref()?))))
        .collect();
    let pairs =
        looks.iter().enumerate().flat_map(|(index, one)| looks[index + 1..].iter().map(move |other| (one, other)));
    pairs
        .filter(|(one, other)| one.1.is_like(other.1))
        .map(|(one, other)| say!("skin-warning-alike", one = &one.0, other = &other.0))
        .collect()
}
