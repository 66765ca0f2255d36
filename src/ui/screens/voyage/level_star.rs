//! A level as a star of the chart, and the way from each to the next.

use std::f32::consts::FRAC_PI_4;

use bevy::prelude::*;

use super::constellations::{place_of, stroke};
use crate::formats::store::profile::Profile;
use crate::sim::campaign::Route;
use crate::ui::widgets::{Element, Kit, column, icon, row, text, theme};

/// A riddle is a diamond and any other level a disc. One that is won is lit, with its moons under it and any crown on it.
pub fn level_star(kit: &Kit, profile: &Profile, route: Route, index: usize, side: f32) -> Element {
    let (best, is_open) = (profile.best_in(route, index), profile.is_open(route, index));
    let (share, fill, edge, ink, painting) = match best {
        Some(_) => (0.8, theme::BRASS, theme::INK, theme::NIGHT, "chart/won"),
        None if is_open => (0.9, theme::BUTTON, theme::INK_DIM, theme::INK, "chart/open"),
        None => (0.64, theme::PANEL, theme::INK_FAINT.with_alpha(0.6), theme::INK_DIM, "chart/locked"),
    };
    let middle = |child: Element| row().overlay().centred().with(child);
    let body = |side: f32| column().width(px(side)).height(px(side)).fill(fill).edge(edge, 1.5);
    let body = match route.campaign().level(index).queue.is_empty() {
        _ if let Some(own) = kit.art.interface.get(painting) => icon(&own.image, 1.15 * share * side),
        true => body(share * side).rounded(side),
        false => body(0.86 * share * side).rounded(2.0).turned(FRAC_PI_4),
    };
    let number =
        text(route.campaign().locate(index).1 + 1).strong().size((0.46 * share * side).round().max(10.5)).color(ink);
    let glow = best.map(|best| {
        let brightness = f32::from(best.moons) / 3.0;
        icon(&kit.ui.glow, side).overlay().color(theme::BRASS.with_alpha(0.6 * brightness)).scaled(1.4 + brightness)
    });
    let moons = best.map(|best| middle(kit.moons(best.moons, (0.29 * side).round())).shifted(0.62 * side * Vec2::Y));
    let crown = middle(icon(&kit.ui.crown, 0.5 * side)).shifted(-0.54 * side * Vec2::Y);
    let star = column().rounded(side).edge(Color::NONE, 2.0).with_all(glow).with(middle(body));
    star.with(middle(number.one_line())).with_all(moons).with_all(profile.has_crown(route, index).then_some(crown))
}

/// Dots lead from each star to the next, with an arrow among them. `side` is a star's.
pub fn way_through(world: usize, route: Route, size: Vec2, side: f32) -> impl Iterator<Item = Element> {
    let places = route.levels_of(world).map(move |index| place_of(route.campaign(), index, size));
    places.clone().zip(places.skip(1)).flat_map(move |(from, to)| {
        let (way, length) = ((to - from).normalize_or_zero(), from.distance(to));
        let (tip, pitch) = (from.midpoint(to) + 0.1 * side * way, 0.3 * side);
        let arrow = [-0.6, 0.6]
            .map(|angle| stroke(tip, tip - 0.2 * side * Vec2::from_angle(angle).rotate(way), 2.0, theme::INK));
        let dots = (2..(length / pitch) as u8).map(move |dot| {
            let area = Rect::from_center_size(from + way * pitch * f32::from(dot), Vec2::splat(3.0));
            column().at(area).rounded(2.0).fill(theme::INK_DIM)
        });
        dots.chain(arrow)
    })
}
