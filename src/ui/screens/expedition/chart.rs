//! The way through a sky: the forks that were taken, those that lie ahead, and the rival at its end.

use std::cmp::Ordering;

use bevy::prelude::*;

use super::supplies::prize;
use crate::sim::expedition::{BOARDS_A_SKY, Prize, Run, SKIES, Step, atlas};
use crate::text::{Phrase, say};
use crate::ui::widgets::{Element, Kit, caption, column, heading, panel, row, theme};
use crate::view::{Mood, Pose};

/// In interface units: a chart this wide has the six rivals beside it.
const WIDE: f32 = 700.0;

/// A charm that a rival has given is chosen in that rival's sky.
pub fn sky_shown(run: &Run) -> usize {
    let is_past_it = matches!(run.step, Step::Charms { .. } | Step::Over(_)) && run.boards_won() > 0;
    (run.board() - usize::from(is_past_it)) / BOARDS_A_SKY
}

/// `pointed` is the index of the board on offer that the focus is on.
pub fn chart(kit: &Kit, run: &Run, size: Vec2, pointed: Option<usize>) -> Element {
    let (sky, inner) = (sky_shown(run), size - Vec2::new(22.0, 8.0));
    let (is_wide, is_tall) = (size.x >= WIDE, size.y >= 70.0);
    let name_width = if is_wide { 0.27 } else { 0.4 } * inner.x;
    let name = heading(Run::sky_name(sky)).size(if is_wide && is_tall { 21.0 } else { 14.0 });
    let place = say!("run-sky", sky = sky + 1, count = SKIES);
    let place = match run.plan.day {
        Some(_) => run.plan.title(),
        None if is_wide => Phrase::dotted([place, run.plan.title()]),
        None => place,
    };
    let place = caption(place).size(12.0);
    let names = column().width(px(name_width)).with(name).with_all(is_tall.then_some(place));
    let face = (inner.y - 8.0).min(0.04 * inner.x);
    let beside = (is_wide && run.plan.day.is_none()).then(|| rivals(kit, run, face));
    let way_width = inner.x - name_width - if beside.is_some() { SKIES as f32 * face + 24.0 } else { 0.0 };
    let across = |node: &mut Node| {
        (node.flex_direction, node.align_items) = (FlexDirection::Row, AlignItems::Center);
        node.justify_content = JustifyContent::SpaceBetween;
    };
    (panel().height(px(size.y)).pad(10.0, 0.0).gap(0.0).style(across).clipped())
        .with(names)
        .with(way(kit, run, sky, inner.with_x(way_width), pointed))
        .with_all(beside)
}

/// Those who are beaten, the next, and the shadows of the rest.
pub fn rivals(kit: &Kit, run: &Run, side: f32) -> Element {
    row().with_all((0..SKIES).map(|sky| rival(kit, sky, run.boards_won(), side))).unread()
}

pub fn rival(kit: &Kit, sky: usize, boards_won: usize, side: f32) -> Element {
    let (tint, mood) = match sky.cmp(&(boards_won / BOARDS_A_SKY)) {
        Ordering::Less => (Color::WHITE, Mood::Beaten),
        Ordering::Equal => (Color::WHITE, Mood::Calm),
        Ordering::Greater => (Color::srgb(0.2, 0.24, 0.42), Mood::Calm),
    };
    kit.face(atlas().rival(sky), mood, side).first_child(|face| face.color(tint))
}

fn line(from: Vec2, to: Vec2, color: Color, thickness: f32) -> Element {
    let area = Rect::from_center_size(from.midpoint(to), Vec2::new(from.distance(to), thickness));
    column().at(area).fill(color).turned((to - from).to_angle())
}

fn way(kit: &Kit, run: &Run, sky: usize, size: Vec2, pointed: Option<usize>) -> Element {
    let (node, face) = ((size.y / 3.2).min(28.0), size.y.min(64.0).min(size.x / 4.0));
    let place = |step: usize, index: usize, count: usize| {
        let x = face / 2.0 + (size.x - face) * step as f32 / BOARDS_A_SKY as f32;
        Vec2::new(x, size.y / 2.0 + (index as f32 - (count - 1) as f32 / 2.0) * size.y / count.max(3) as f32)
    };
    let square = |centre: Vec2, side: f32| Rect::from_center_size(centre, Vec2::splat(side));
    let (mut lines, mut nodes, mut here) = (Vec::new(), Vec::new(), place(0, 0, 1));
    let mut before = vec![here];
    for step in 1..=BOARDS_A_SKY {
        let board = sky * BOARDS_A_SKY + step - 1;
        let (is_next, passed) = (board == run.board(), run.way.get(board - run.plan.boards().start));
        // What lies further on is not told.
        let prizes: Vec<Option<Option<Prize>>> = match passed {
            Some(waypoint) => waypoint.prizes.iter().copied().map(Some).collect(),
            None if is_next => run.offers.iter().map(|offer| Some(offer.prize)).collect(),
            None => vec![None; if step == BOARDS_A_SKY { 1 } else { run.offers.len() }],
        };
        let lit = passed.map(|waypoint| waypoint.taken).or(pointed.filter(|_| is_next));
        let places: Vec<Vec2> = (0..prizes.len()).map(|index| place(step, index, prizes.len())).collect();
        for (index, (&to, what)) in places.iter().zip(prizes).enumerate() {
            let (is_lit, is_open) = (lit == Some(index), is_next || lit == Some(index));
            let color =
                if is_lit { theme::BRASS } else { theme::INK_FAINT.with_alpha(if is_open { 0.8 } else { 0.2 }) };
            lines.extend(before.iter().map(|&from| line(from, to, color, if is_lit { 2.5 } else { 1.5 })));
            let side = if what.is_some() && is_open { node } else { 0.35 * node };
            let shown = what.filter(|_| is_open && node >= 16.0).map(|what| prize(kit, what, 0.72 * node));
            let ring = column()
                .at(square(to, side))
                .centred()
                .rounded(node)
                .fill(theme::BUTTON)
                .edge(color.with_alpha(color.alpha().max(0.5)), 1.5);
            nodes.extend((step < BOARDS_A_SKY).then(|| ring.with_all(shown)));
        }
        before = passed.map_or_else(|| places.clone(), |waypoint| vec![places[waypoint.taken]]);
        here = if passed.is_some() && step < BOARDS_A_SKY { before[0] } else { here };
    }
    let mood = match run.board() - sky * BOARDS_A_SKY {
        BOARDS_A_SKY => Mood::Beaten,
        won if won + 1 == BOARDS_A_SKY => Mood::Sly,
        _ => Mood::Calm,
    };
    let owl = (0.7 * face).max(20.0);
    let here = here.with_y(here.y.clamp(owl / 2.0, (size.y - owl / 2.0).max(owl / 2.0)));
    (column().unmirrored().width(px(size.x)).height(px(size.y)).with_all(lines).with_all(nodes))
        .with(kit.face(atlas().rival(sky), mood, face).at(square(place(BOARDS_A_SKY, 0, 1), face)))
        .with(kit.keeper_of_run(Some(&run.plan.keeper), Pose::FarRight, owl).at(square(here, owl)))
        .unread()
}
