//! The ladder: one player meets the six rivals in turn, as a character of their choice.

use bevy::prelude::*;

use super::characters;
use super::expedition::speaking;
use crate::formats::store::profile::Profile;
use crate::gameplay::current::{BeginOrContinue, CurrentGame, fresh_seed};
use crate::runtime::act::Act;
use crate::runtime::frame::Frame;
use crate::runtime::navigation::{Navigate, Screen};
use crate::sim::expedition::bout_lines_of;
use crate::sim::game::Game;
use crate::sim::rules::Status;
use crate::sim::seats::Rival;
use crate::text::{Phrase, say};
use crate::ui::widgets::{
    AddPage, Element, Kit, PageSize, ReadPage, Role, bare_stepper, button, caption, column, cycle, icon, row, section,
    text, theme, tile,
};
use crate::view::Mood;

const SIZE: PageSize = PageSize { width: 760.0, height: 624.0 };
const GAP: f32 = 5.0;
const SHADOW: Color = Color::srgb(0.2, 0.24, 0.42);

pub fn plugin(app: &mut App) {
    app.insert_resource(Ladder { character: Rival::Pip, rival: None })
        .add_message::<Face>()
        .add_page(Screen::Ladder, describe)
        .on_back(Screen::Ladder, Navigate::Back)
        .add_systems(OnEnter(Screen::Ladder), open)
        .add_systems(PreUpdate, face.in_set(Frame::Respond));
}

#[derive(Resource)]
struct Ladder {
    character: Rival,
    /// Until one is chosen, the first who is not beaten.
    rival: Option<Rival>,
}

#[derive(Message, Clone)]
struct Face(Rival, Rival);

/// With the character of the last bout, or else one who is part of the way up.
fn open(current: CurrentGame, profile: Res<Profile>, mut ladder: ResMut<Ladder>) {
    let own = current.own();
    let bout = own.as_ref().and_then(|game| game.session.origin.bout());
    let farthest = Rival::ALL.into_iter().rev().max_by_key(|&it| profile.rungs_climbed(it) % Rival::ALL.len());
    let is_won = own.is_some_and(|game| game.status() == Status::Won);
    ladder.character = bout.map(|(character, _)| character).or(farthest).unwrap_or(Rival::Pip);
    ladder.rival = bout.and_then(|(_, rival)| if is_won { above(rival) } else { Some(rival) });
}

fn above(rival: Rival) -> Option<Rival> {
    Rival::ALL.get(rival as usize + 1).copied()
}

fn face(mut asked: MessageReader<Face>, mut starts: MessageWriter<BeginOrContinue>) {
    starts.write_batch(
        asked.read().map(|&Face(character, rival)| BeginOrContinue(Game::bout(character, rival, fresh_seed()).into())),
    );
}

fn describe(kit: Kit, ladder: Res<Ladder>, profile: Res<Profile>) -> Element {
    let (room, climbed, character) = (kit.page_room(SIZE), profile.rungs_climbed(ladder.character), ladder.character);
    let highest = Rival::ALL[climbed.min(Rival::ALL.len() - 1)];
    let (rival, is_wide) = (ladder.rival.map_or(highest, |rival| rival.min(highest)), room > 520.0);
    let width = ((room + GAP) / Rival::ALL.len() as f32 - GAP).floor();
    let rungs = Rival::ALL.map(|it| rung(&kit, it, climbed, it == rival, width));
    let side = if is_wide { 128.0 } else { 52.0 };
    let greeting = speaking(&kit, rival, Mood::Sly, bout_lines_of(rival).greets, side);

    let step = |way| {
        let other = cycle(&Rival::ALL, character, way);
        Act::change(move |ladder: &mut Ladder| *ladder = Ladder { character: other, rival: None })
    };
    let progress = say!("ladder-beaten", count = climbed, all = Rival::ALL.len());
    let choice = bare_stepper("character", say!("character-yours"), character.name(), step)
        .value(Phrase::joined(", ", [character.name(), progress.clone(), characters::in_full(character)]));
    let corner = |title: Phrase, head: Element, who: Rival| {
        let frame = column().gap(4.0).fill(theme::NIGHT).rounded(8.0).pad(10.0, 8.0);
        let frame = frame
            .with(section(title).style(|node| node.margin.top = px(2)))
            .with(head.style(|node| node.min_height = px(42)));
        frame.with(characters::entry(&kit, who, 44.0))
    };
    let own = row().gap(6.0).with(kit.face(character, Mood::Calm, 42.0)).with(choice.grow());
    let about =
        column().with(text(rival.style_words()).size(14.0)).with(caption(rival.terms().text()).color(theme::BRASS));
    let corners = [
        corner(Phrase::dotted([say!("character-yours"), progress]), own, character),
        corner(rival.name(), about, rival),
    ];
    let corners = match is_wide {
        true => row().style(|node| node.align_items = AlignItems::Stretch).with_all(corners.map(Element::grow)),
        false => column().with_all(corners),
    };
    let body = (column().gap(8.0))
        .with(row().gap(GAP).style(|node| node.align_items = AlignItems::End).with_all(rungs))
        .with(greeting.centred())
        .with(corners.gap(8.0));
    let start = button("start", say!("choose-face", name = rival.name()), Face(character, rival));
    kit.page(say!("ladder-title"), SIZE, body, [start.edge(theme::BRASS, 2.0).starts_focused(true)])
}

/// Each stands a little higher than the one before.
fn rung(kit: &Kit, rival: Rival, climbed: usize, is_chosen: bool, width: f32) -> Element {
    let (is_beaten, is_open, side) = ((rival as usize) < climbed, rival as usize <= climbed, (width - 8.0).min(80.0));
    let face = kit.face(rival, if is_beaten { Mood::Beaten } else { Mood::Calm }, side);
    let face = face.first_child(|face| face.color(if is_open { Color::WHITE } else { SHADOW }));
    let crown = is_beaten.then(|| {
        icon(&kit.ui.crown, 0.0).at(Rect::from_center_size(side * Vec2::new(0.85, 0.15), Vec2::splat(0.4 * side)))
    });
    let name = (width > 70.0).then(|| text(rival.name()).strong().size(14.0).one_line());
    let upright = |node: &mut Node| {
        (node.flex_direction, node.padding.bottom) =
            (FlexDirection::Column, px(2.0 + 0.1 * side * f32::from(rival as u8)));
    };
    let choose = Act::change(move |ladder: &mut Ladder| ladder.rival = Some(rival)).and(ReadPage);
    (tile().width(px(width)).centred().pad(0.0, 2.0).gap(0.0).style(upright).with(face.with_all(crown)).with_all(name))
        .edge(if is_chosen { theme::BRASS } else { theme::EDGE }, 2.0)
        .control(format!("rung/{}", rival as u8 + 1), Role::RadioButton, rival.name(), choose)
        .value(if is_beaten { say!("game-won") } else { Phrase::default() })
        .chosen(is_chosen)
        .enabled(is_open)
}

/// What the rival says after a bout.
pub fn last_word(kit: &Kit, game: &Game) -> Option<Element> {
    let ((character, rival), is_won) = (game.session.origin.bout()?, game.status() == Status::Won);
    let words = match is_won {
        true => speaking(kit, rival, Mood::Beaten, bout_lines_of(rival).yields, 44.0),
        false => speaking(kit, rival, Mood::Joyful, bout_lines_of(rival).gloats, 44.0),
    };
    let top = (is_won && above(rival).is_none())
        .then(|| text(say!("ladder-climbed", name = character.name())).strong().color(theme::BRASS).centred());
    Some(column().gap(4.0).with_all(top).with(words))
}

pub fn button_after(game: &Game) -> Option<Element> {
    let next = above(game.session.origin.bout()?.1).filter(|_| game.status() == Status::Won);
    let words = next.map_or(say!("ladder-title"), |next| say!("ladder-next", name = next.name()));
    Some(button("ladder", words, Navigate::Open(Screen::Ladder)))
}
