//! The figure that each world's levels make in the sky, lit as far as they are won, as far as they are on the route.

use bevy::prelude::*;

use crate::formats::store::profile::Profile;
use crate::sim::campaign::Campaign::Voyage;
use crate::sim::campaign::Route;
use crate::text::{Phrase, say};
use crate::ui::widgets::{Element, Kit, caption, column, icon, theme};

pub struct Constellation {
    pub name: fn() -> Phrase,
    /// One for each level, in hundredths of a square.
    stars: [[u8; 2]; 12],
    /// Each runs through these stars.
    lines: &'static [&'static [usize]],
}

#[rustfmt::skip]
pub const CONSTELLATIONS: [Constellation; 7] = [
    Constellation {
        name: || say!("constellation-kite"),
        stars: [[6, 94], [27, 91], [19, 71], [40, 73], [44, 52], [42, 30], [46, 9], [69, 6], [93, 6], [93, 30], [89, 53], [66, 55]],
        lines: &[&[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 4, 8], &[6, 10]],
    },
    Constellation {
        name: || say!("constellation-comet"),
        stars: [[6, 38], [8, 7], [38, 6], [26, 53], [30, 28], [55, 24], [45, 69], [52, 48], [74, 45], [63, 88], [93, 63], [90, 92]],
        lines: &[&[0, 3, 6, 9, 11, 10, 8, 5, 2], &[1, 4, 7], &[6, 7, 8]],
    },
    Constellation {
        name: || say!("constellation-tulip"),
        stars: [[50, 94], [27, 85], [10, 66], [73, 85], [90, 66], [50, 72], [50, 51], [29, 38], [25, 8], [71, 38], [75, 8], [50, 20]],
        lines: &[&[2, 1, 0, 3, 4], &[0, 5, 6, 7, 8, 11, 10, 9, 6]],
    },
    Constellation {
        name: || say!("constellation-moth"),
        stars: [[50, 76], [29, 93], [11, 75], [26, 54], [6, 32], [17, 7], [50, 38], [83, 7], [94, 32], [74, 54], [89, 75], [71, 93]],
        lines: &[&[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 0, 6], &[3, 6, 9]],
    },
    Constellation {
        name: || say!("constellation-wheel"),
        stars: [[50, 94], [19, 81], [6, 50], [19, 19], [50, 6], [81, 19], [94, 50], [81, 81], [50, 72], [32, 37], [68, 37], [50, 50]],
        lines: &[&[0, 1, 2, 3, 4, 5, 6, 7, 0, 8, 11], &[3, 9, 11], &[5, 10, 11]],
    },
    Constellation {
        name: || say!("constellation-scales"),
        stars: [[31, 94], [69, 94], [50, 76], [50, 52], [6, 64], [29, 64], [18, 32], [71, 56], [94, 56], [82, 23], [50, 28], [50, 6]],
        lines: &[&[0, 1, 2, 0], &[2, 3, 10, 11], &[6, 4, 5, 6, 10, 9, 7, 8, 9]],
    },
    Constellation {
        name: || say!("constellation-key"),
        stars: [[24, 72], [7, 60], [7, 32], [24, 20], [38, 46], [56, 22], [56, 46], [56, 70], [75, 46], [75, 70], [94, 46], [94, 78]],
        lines: &[&[0, 1, 2, 3, 4, 0], &[4, 6, 8, 10, 11], &[5, 6, 7], &[8, 9]],
    },
];

/// A straight line, in a chart's own coordinates.
pub fn stroke(from: Vec2, to: Vec2, thickness: f32, color: Color) -> Element {
    let area = Rect::from_center_size(from.midpoint(to), Vec2::new(from.distance(to), thickness));
    column().at(area).fill(color).turned((to - from).to_angle())
}

impl Constellation {
    /// The levels at the ends of each of its lines.
    pub fn links(&self) -> impl Iterator<Item = [usize; 2]> + use<> {
        self.lines.iter().flat_map(|line| line.array_windows()).copied()
    }

    /// Of a level's star, in a chart of this size.
    pub fn place(&self, level: usize, size: Vec2) -> Vec2 {
        Vec2::from(self.stars[level % self.stars.len()].map(f32::from)) / 100.0 * size
    }
}

/// A line is lit once the levels at both of its ends are won, as far as they are on the route.
pub fn lines(
    world: usize,
    profile: &Profile,
    route: Route,
    size: Vec2,
    thickness: f32,
) -> impl Iterator<Item = Element> {
    let (figure, first) = (&CONSTELLATIONS[world], Voyage.indices(world).start);
    figure.links().map(move |ends| {
        let (from, to) = (figure.place(ends[0], size), figure.place(ends[1], size));
        let levels = ends.iter().map(|&level| first + level).filter(|&index| route.has(index));
        let is_lit = levels.map(|index| profile.best_in(route, index).is_some()).min() == Some(true);
        let (color, thickness) =
            if is_lit { (theme::BRASS, thickness) } else { (theme::INK_FAINT.with_alpha(0.3), 1.0) };
        stroke(from, to, thickness, color)
    })
}

/// The whole figure, with a dot for each star.
pub fn miniature(world: usize, profile: &Profile, route: Route, side: f32) -> Element {
    let size = Vec2::splat(side);
    let dots = Voyage.indices(world).enumerate().map(|(level, index)| {
        let (color, share) =
            if profile.best_in(route, index).is_some() { (theme::INK, 0.07) } else { (theme::INK_FAINT, 0.05) };
        let area = Rect::from_center_size(
            CONSTELLATIONS[world].place(level, size),
            (share * size).clamp(Vec2::splat(2.0), Vec2::splat(6.0)),
        );
        column().at(area).rounded(side).fill(color)
    });
    column()
        .unmirrored()
        .width(px(side))
        .height(px(side))
        .with_all(lines(world, profile, route, size, (side / 60.0).max(1.0)))
        .with_all(dots)
}

/// The world of a level, with its name, and a ring round that level's star.
pub fn world_in_brief(kit: &Kit, profile: &Profile, route: Route, index: usize, side: f32) -> Element {
    let (world, level) = Voyage.locate(index);
    let here = Rect::from_center_size(CONSTELLATIONS[world].place(level, Vec2::splat(side)), Vec2::splat(20.0));
    let figure = miniature(world, profile, route, side).with(icon(&kit.ui.ring, 20.0).color(theme::BRASS).at(here));
    column().centred().gap(8.0).with(figure).with(caption((CONSTELLATIONS[world].name)()).one_line())
}
