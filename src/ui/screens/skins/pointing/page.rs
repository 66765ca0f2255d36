//! The sheet with its shapes outlined, beside a slot for each orb and piece.

use bevy::prelude::*;

use super::board::{Board, MOST_ZOOM, rect_of};
use super::{Pointing, SHEET, Step};
use crate::formats::skin::{Area, SpriteName};
use crate::runtime::act::Act;
use crate::runtime::layout::Layout;
use crate::sim::piece::Piece;
use crate::text::{Phrase, say, verbatim};
use crate::ui::widgets::{
    Element, Kit, PageSize, Role, bare_stepper, button, caption, column, icon, picture, row, text, theme, tile,
};

const SIZE: PageSize = PageSize { width: 1000.0, height: 680.0 };
// These are in interface units.
const SIDE: f32 = 400.0;
const GAP: f32 = 10.0;
const LEAST_ABREAST: f32 = 720.0;
const THUMB: f32 = 34.0;
const MOST_OUTLINES: usize = 400;

pub fn room_for_sheet(layout: &Layout) -> Vec2 {
    let page = (layout.units() - 16.0).min(Vec2::new(SIZE.width, SIZE.height)) - Vec2::new(44.0, 190.0);
    let room = if page.x >= LEAST_ABREAST { page - Vec2::X * (SIDE + GAP) } else { page * Vec2::new(1.0, 0.6) };
    room.max(Vec2::splat(100.0))
}

fn on_board(change: impl Fn(&mut Board) + Send + Sync + 'static) -> Act {
    Act::change(move |pointing: &mut Pointing| change(&mut pointing.board))
}

fn title(name: SpriteName) -> Phrase {
    match name {
        SpriteName::Orb(color) => color.word().titled(),
        SpriteName::Star => say!("piece-star").titled(),
        SpriteName::Piece(Piece::WheelLeft) => Phrase::joined(" ", [verbatim("↺"), Piece::Wheel.word().titled()]),
        SpriteName::Piece(piece) => piece.word().titled(),
    }
}

pub fn describe(kit: Kit, pointing: Option<Res<Pointing>>) -> Element {
    let Some(pointing) = pointing else { return kit.page(say!("pointing-title"), SIZE, column(), None) };
    let (room, is_wide) = (room_for_sheet(&kit.layout), kit.page_room(SIZE) >= LEAST_ABREAST);
    let width = if is_wide { SIDE } else { kit.page_room(SIZE) };
    let why = pointing
        .why
        .as_ref()
        .map(|why| text(say!("pointing-why", why = why.clone().at_most(200))).size(14.0).color(theme::BRASS).centred());
    let advice = match pointing.board.chosen.len() {
        0 => caption(say!("pointing-advice")),
        count => caption(say!("pointing-chosen", count = count)).color(theme::INK),
    };
    let stand = row().centred().with(sheet(&kit, &pointing, room));
    let slot_width = (width / (width / 98.0).floor().max(2.0) - 3.0).floor();
    let slots = row()
        .width(px(width))
        .wrap()
        .gap(3.0)
        .with_all(SpriteName::all().map(|name| slot(&kit, &pointing, name).width(px(slot_width))));
    let side = column().width(px(width)).gap(6.0).with(slots).with(tools(&pointing, width));
    let sheet = column().gap(6.0).with(stand).with(advice.centred());
    let both = match is_wide {
        true => row().style(|node| node.align_items = AlignItems::Start).with(sheet.grow()),
        false => column().with(sheet),
    };
    let has_an_orb = pointing.layout.keys().any(|name| name.is_orb());
    let buttons = [
        button("save", say!("pointing-save"), Step::Save).enabled(has_an_orb),
        button("clear", say!("pointing-clear"), Act::change(|pointing: &mut Pointing| pointing.layout.clear())),
    ];
    kit.page(say!("pointing-title"), SIZE, column().gap(6.0).with_all(why).with(both.gap(GAP).with(side)), buttons)
}

fn sheet(kit: &Kit, Pointing { board, layout, drag, .. }: &Pointing, room: Vec2) -> Element {
    let (view, scale) = board.view(room);
    let place = |area: Rect| Rect { min: (area.min - view.min) * scale, max: (area.max - view.min) * scale };
    let outline = |area: Rect, color: Color, thickness: f32| {
        row().at(place(area)).edge(color, thickness).style(|node| node.align_items = AlignItems::Start)
    };
    // One that is wider than its sprite reaches towards the middle, so that the sheet's edge does not cut it.
    let tag = |words: Phrase, area: Area| {
        let is_left = rect_of(area).center().x <= view.center().x;
        let sides = if is_left { (px(0), Val::Auto) } else { (Val::Auto, px(0)) };
        row()
            .at(Rect::new(0.0, 0.0, 0.0, 0.0))
            .style(|node| (node.width, node.height, (node.left, node.right)) = (Val::Auto, Val::Auto, sides))
            .fill(theme::NIGHT)
            .pad(2.0, 0.0)
            .with(text(words).size(10.0).one_line())
    };
    let in_sight = |area: &&Area| !rect_of(**area).intersect(view).is_empty();
    let shapes = board
        .shapes
        .iter()
        .filter(in_sight)
        .take(MOST_OUTLINES)
        .map(|&area| outline(rect_of(area), theme::INK.with_alpha(0.35), 1.0));
    let here = layout.iter().filter(|(_, stated)| stated.file.as_ref() == Some(&board.file));
    let stated = here.flat_map(|(&name, stated)| {
        let color = kit.art.tint(if let SpriteName::Orb(color) = name { Piece::Plain(color) } else { Piece::Stone });
        stated.frames.iter().enumerate().map(move |(nth, &area)| {
            outline(rect_of(area), color, 2.0).with_all((nth == 0).then(|| tag(title(name).at_most(9), area)))
        })
    });
    let chosen = (1_usize..).zip(&board.chosen).map(|(nth, &area)| {
        outline(rect_of(area), theme::BRASS, 3.0).with_all((board.chosen.len() > 1).then(|| tag(nth.into(), area)))
    });
    let dragged = drag.map(|[from, to]| outline(Rect::from_corners(from, to), theme::BRASS, 1.0));
    let (size, to_picture) = (view.size() * scale, board.picture.size / board.size);
    let shown = picture(&board.picture.image).part(Rect { min: view.min * to_picture, max: view.max * to_picture });
    let frame = column().unmirrored().clipped().fill(theme::BUTTON).with(shown.width(px(size.x)).height(px(size.y)));
    let frame = frame.with_all(shapes).with_all(stated).with_all(chosen).with_all(dragged);
    frame.control(SHEET, Role::Canvas, verbatim(&board.file), on_board(|_| ())).pointer_only().unlit()
}

/// It shows what it has been given, or else dimly what stands in for that.
fn slot(kit: &Kit, Pointing { board, layout, .. }: &Pointing, name: SpriteName) -> Element {
    let stated = layout.get(&name);
    let own = stated.filter(|it| it.file.as_ref() == Some(&board.file)).map(|stated| {
        let (area, to_picture) = (
            stated.frames.first().map_or(Rect::from_corners(Vec2::ZERO, board.size), |&area| rect_of(area)),
            board.picture.size / board.size,
        );
        let size = area.size() * THUMB / area.size().max_element();
        picture(&board.picture.image)
            .part(Rect { min: area.min * to_picture, max: area.max * to_picture })
            .width(px(size.x))
            .height(px(size.y))
    });
    let usual = || {
        icon(&kit.art.sprite_named(name).pick(THUMB, 0.0).1, THUMB)
            .color(Color::WHITE.with_alpha(if stated.is_some() { 1.0 } else { 0.22 }))
    };
    let state = match stated.map(|it| it.frames.len()) {
        Some(count) => say!("skins-orb-frames", count = count.max(1)),
        None if name.is_orb() => say!("skins-orb-recoloured"),
        None => say!("skins-orb-built-in"),
    };
    let frame = tile().pad(1.0, 2.0).gap(0.0).style(|node| node.flex_direction = FlexDirection::Column);
    frame
        .with(row().height(px(THUMB)).with(own.unwrap_or_else(usual)))
        .with(
            text(title(name).at_most(9))
                .size(11.5)
                .color(if stated.is_some() { theme::INK } else { theme::INK_DIM })
                .one_line(),
        )
        .control(
            format!("slot/{}", name.word()),
            Role::Button,
            title(name),
            Act::change(move |pointing: &mut Pointing| pointing.assign(name)),
        )
        .value(state)
}

fn tools(Pointing { board, files, .. }: &Pointing, width: f32) -> Element {
    let tool = |key: &str, label: Phrase, value: Phrase, step: &dyn Fn(i32) -> Act| {
        let name = row().width(px((0.3 * width).floor())).with(caption(&label).size(12.0));
        row().with(name).with(bare_stepper(key, label, value, step).grow().style(|node| node.min_height = px(32)))
    };
    let grid = |axis: IVec2| {
        move |way: i32| on_board(move |board| board.lay_grid(board.grid.saturating_add_signed(way * axis)))
    };
    let zoom = |way: i32| {
        on_board(move |board| board.zoom = if way > 0 { 2 * board.zoom } else { board.zoom / 2 }.clamp(1, MOST_ZOOM))
    };
    let nth = files.iter().position(|file| *file == board.file).unwrap_or(0);
    let file = |way: i32| Step::Show(files[(nth as i32 + way).rem_euclid(files.len() as i32) as usize].clone()).into();
    let of = |place: usize, count: usize| verbatim(format!("{place}/{count}"));
    column()
        .gap(3.0)
        .with(tool(
            "sprite",
            say!("pointing-sprite"),
            of(board.place().map_or(0, |it| it + 1), board.shapes.len()),
            &|way| on_board(move |board| board.step(way)),
        ))
        .with(tool("columns", say!("pointing-columns"), board.grid.x.into(), &grid(IVec2::X)))
        .with(tool("rows", say!("pointing-rows"), board.grid.y.into(), &grid(IVec2::Y)))
        .with(tool("zoom", say!("pointing-zoom"), verbatim(format!("×{}", board.zoom)), &zoom))
        .with_all((files.len() > 1).then(|| tool("file", say!("pointing-picture"), of(nth + 1, files.len()), &file)))
}
