//! The figure that each world's levels make in the sky, lit as far as they are won, as far as they are on the route.

use bevy::prelude::*;

use crate::formats::store::profile::Profile;
use crate::sim::campaign::{CHART_SIDE, Campaign, Route};
use crate::text::Phrase;
use crate::ui::widgets::{Element, Kit, caption, column, icon, theme};

/// A straight line, in a chart's own coordinates.
pub fn stroke(from: Vec2, to: Vec2, thickness: f32, color: Color) -> Element {
    let area = Rect::from_center_size(from.midpoint(to), Vec2::new(from.distance(to), thickness));
    column().at(area).fill(color).turned((to - from).to_angle())
}

/// Of a level's star, in a chart of this size.
pub fn place_of(campaign: Campaign, index: usize, size: Vec2) -> Vec2 {
    let (world, level) = campaign.locate(index);
    let (x, y) = campaign.world(world).stars[level];
    Vec2::new(x.into(), y.into()) / f32::from(CHART_SIDE) * size
}

/// A world that names no figure gives its own name.
pub fn figure_name(campaign: Campaign, world: usize) -> Phrase {
    let own = campaign.world(world).figure.as_deref().map(|name| Phrase::authored(name).at_most(30));
    own.unwrap_or_else(|| campaign.world_name(world))
}

/// A line is lit once the levels at both of its ends are won, as far as they are on the route.
pub fn lines(
    world: usize,
    profile: &Profile,
    route: Route,
    size: Vec2,
    thickness: f32,
) -> impl Iterator<Item = Element> {
    let (campaign, first) = (route.campaign(), route.campaign().indices(world).start);
    campaign.world(world).links().map(move |ends| {
        let [from, to] = ends.map(|level| place_of(campaign, first + level, size));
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
    let dots = route.campaign().indices(world).map(|index| {
        let (color, share) =
            if profile.best_in(route, index).is_some() { (theme::INK, 0.07) } else { (theme::INK_FAINT, 0.05) };
        let area = Rect::from_center_size(
            place_of(route.campaign(), index, size),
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
    let (campaign, world) = (route.campaign(), route.campaign().locate(index).0);
    let here = Rect::from_center_size(place_of(campaign, index, Vec2::splat(side)), Vec2::splat(20.0));
    let figure = miniature(world, profile, route, side).with(icon(&kit.ui.ring, 20.0).color(theme::BRASS).at(here));
    column().centred().gap(8.0).with(figure).with(caption(figure_name(campaign, world)).one_line())
}
