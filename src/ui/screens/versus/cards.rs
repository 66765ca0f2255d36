//! A card for each place, in its player's colour.

use bevy::prelude::*;

use super::joining::key_that_leaves;
use super::line_up::{Contest, LineUp};
use super::terms::character_choice;
use crate::formats::settings::Action;
use crate::runtime::act::Act;
use crate::sim::seats::{Hands, Holder, Rival, Seat, Strength};
use crate::text::{Phrase, say, verbatim};
use crate::ui::screens::characters;
use crate::ui::widgets::{
    Element, Kit, Role, bare_stepper, button, caption, column, keycap, row, space, text, theme, tile,
};
use crate::view::Mood;

const GAP: f32 = 8.0;
const NARROWEST: f32 = 184.0;
const WIDEST: f32 = 300.0;
const PORTRAIT: f32 = 56.0;

/// Of what lies between a card's portrait and its handicap, so that nothing moves as players come and go.
const MIDDLE_HEIGHT: f32 = 104.0;

pub fn name(seat: &Seat) -> Phrase {
    match &seat.holder {
        Holder::Person(Hands::All) => say!("joining-you"),
        Holder::Person(Hands::LeftKeys) => say!("joining-hands-left"),
        Holder::Person(Hands::RightKeys) => say!("joining-hands-right"),
        Holder::Person(Hands::Mouse) => say!("joining-hands-mouse"),
        Holder::Person(Hands::Pad(number)) => say!("joining-hands-pad", number = u32::from(*number) + 1),
        Holder::Computer(rival) => rival.name(),
        Holder::Distant(name) => verbatim(name),
    }
}

fn strength(rival: Rival) -> Phrase {
    match rival.strength() {
        Strength::Novice => say!("joining-novice"),
        Strength::Adept => say!("joining-adept"),
        Strength::Master => say!("joining-master"),
    }
}

pub struct Cards<'a, 'w> {
    kit: &'a Kit<'w>,
    line_up: &'a LineUp,
    abreast: usize,
}

impl<'a, 'w> Cards<'a, 'w> {
    pub fn new(kit: &'a Kit<'w>, line_up: &'a LineUp, room: f32) -> Self {
        let abreast = [4, 2].into_iter().find(|&count| count as f32 * (NARROWEST + GAP) <= room + GAP).unwrap_or(1);
        Self { kit, line_up, abreast }
    }

    pub fn describe(&self) -> Element {
        let seated = self.line_up.seated();
        // In a single column, one free place stands for the rest.
        let shown = self.line_up.places().min(if self.abreast == 1 { seated.len() + 1 } else { usize::MAX });
        let card = |place: usize| seated.get(place).map_or_else(|| free(place), |seat| self.taken(place, seat));
        let line = |first: usize| {
            let cards = (first..shown.min(first + self.abreast)).map(card);
            let line = row().gap(GAP).centred().style(|node| node.align_items = AlignItems::Stretch);
            line.with_all(
                cards.map(|card| if self.abreast > 2 { card.style(|node| node.max_width = px(WIDEST)) } else { card }),
            )
        };
        column().gap(GAP).with_all((0..shown).step_by(self.abreast).map(line))
    }

    fn taken(&self, place: usize, seat: &Seat) -> Element {
        let (kit, color) = (self.kit, theme::player_color(place));
        let Seat { character, team, .. } = self.line_up.players().swap_remove(place);
        let badge = character.map(|it| characters::badge(kit, it));
        let (face, detail, middle) = match seat.rival() {
            Some(rival) => {
                (kit.face(rival, Mood::Calm, PORTRAIT), Some(caption(strength(rival))), computer(place, rival, badge))
            }
            None => {
                let hands = seat.hands().unwrap_or(Hands::All);
                let face = character
                    .map_or_else(|| kit.keeper(Mood::Calm.pose(), PORTRAIT), |it| kit.face(it, Mood::Calm, PORTRAIT));
                let choice = character.map(|it| character_choice(place, say!("character-of", number = place + 1), it));
                (
                    face,
                    self.about_hands(hands),
                    column().gap(4.0).with_all(choice).with_all(badge).with(self.keys(hands)),
                )
            }
        };
        let portrait = column().fill(theme::BUTTON).edge(color, 2.0).rounded(14.0).with(face);
        let who = column()
            .grow()
            .with(row().gap(5.0).with(title(place, color)).with_all(team.map(characters::team_mark)))
            .with(text(name(seat)).size(19.0).strong().one_line())
            .with_all(detail);
        let least_height = px(if self.abreast > 1 { MIDDLE_HEIGHT } else { 0.0 });
        frame(color)
            .fill(color.with_alpha(0.02))
            .with(row().gap(8.0).with(portrait).with(who))
            .with(middle.style(|node| (node.flex_grow, node.min_height) = (1.0, least_height)))
            .with_all((self.line_up.contest == Contest::Versus).then(|| handicap(place, seat)))
            .with(self.way_out(place, seat))
    }

    fn about_hands(&self, hands: Hands) -> Option<Element> {
        match hands {
            Hands::All => Some(caption(say!("joining-hands-all")).size(12.0)),
            Hands::Pad(number) if self.kit.prompts.pads.numbered(number).is_none() => {
                Some(caption(say!("joining-unplugged")).color(theme::WARNING))
            }
            _ => None,
        }
    }

    fn keys(&self, hands: Hands) -> Element {
        let prompts = &self.kit.prompts;
        let line = |what: Phrase, keys: Phrase| row().gap(4.0).with(caption(what).grow()).with_all(keycap(keys));
        let actions = [Action::Fire, Action::Swap].into_iter();
        let actions = actions.chain((self.line_up.seated().len() > 2).then_some(Action::Target));
        let lines = actions.map(|action| line(action.label(), prompts.of_seat(hands, action)));
        column().gap(3.0).pad(2.0, 0.0).with(line(say!("joining-aim"), prompts.of_seat_aiming(hands))).with_all(lines)
    }

    /// Every card ends in a plain button, since Left and Right cannot move the focus on from a stepper.
    fn way_out(&self, place: usize, seat: &Seat) -> Element {
        let number = place + 1;
        let (words, label) = match seat.hands() {
            Some(_) => (say!("joining-leave"), say!("joining-leave-of", number = number)),
            None => (say!("joining-remove"), say!("joining-remove-of", number = number)),
        };
        let key = seat.hands().and_then(|hands| keycap(key_that_leaves(self.line_up, hands, &self.kit.prompts)));
        let vacate = Act::change(move |line_up: &mut LineUp| line_up.vacate(place));
        (tile().centred().pad(4.0, 2.0).with(text(words).size(14.0).strong().one_line()).with_all(key))
            .control(format!("vacate/{number}"), Role::Button, label, vacate)
            .value(name(seat))
            .enabled(self.line_up.can_vacate(place))
    }
}

fn frame(edge: Color) -> Element {
    column().grow().gap(6.0).pad(7.0, 8.0).rounded(12.0).edge(edge, 2.0)
}

fn title(place: usize, color: Color) -> Element {
    text(say!("plate-player", number = place + 1).in_capitals()).size(12.0).strong().color(color).one_line()
}

/// Adding a computer and choosing it share a key, so the focus stays on the card as one comes and goes.
fn key_of_rival(place: usize) -> String {
    format!("rival/{}", place + 1)
}

fn free(place: usize) -> Element {
    let (number, color) = (place + 1, theme::player_color(place));
    let ring = column().centred().width(px(PORTRAIT + 4.0)).height(px(PORTRAIT + 4.0)).rounded(14.0);
    let ring = ring.edge(color.with_alpha(0.25), 2.0).with(text(verbatim("?")).size(28.0).color(color.with_alpha(0.4)));
    let who =
        column().grow().with(title(place, color)).with(text(say!("joining-free")).color(theme::INK_DIM).one_line());
    let add = button(key_of_rival(place), say!("joining-add-computer"), Act::change(LineUp::add_computer));
    frame(color.with_alpha(0.25))
        .with(row().gap(8.0).with(ring).with(who))
        .with(space())
        .with(add.first_child(|words| words.size(14.0)).called(say!("joining-add-computer-of", number = number)))
}

fn computer(place: usize, rival: Rival, badge: Option<Element>) -> Element {
    let (number, style) = (place + 1, rival.style_words());
    let step = |way| Act::change(move |line_up: &mut LineUp| line_up.step_rival(place, way));
    let choice = bare_stepper(&key_of_rival(place), say!("joining-computer-of", number = number), rival.name(), step);
    let told = Phrase::joined(", ", [rival.name(), strength(rival), style.clone()]);
    column().gap(4.0).with(choice.value(told)).with_all(badge).with(caption(style).centred())
}

fn handicap(place: usize, seat: &Seat) -> Element {
    let (number, effect) = (place + 1, seat.handicap.effect());
    let word = if seat.handicap.is_even() { say!("joining-no-handicap") } else { seat.handicap.word() };
    let step = |way| Act::change(move |line_up: &mut LineUp| line_up.step_handicap(place, way));
    let choice =
        bare_stepper(&format!("handicap/{number}"), say!("joining-handicap-of", number = number), word.clone(), step);
    let told = Phrase::joined(", ", [word, effect.clone()]);
    column()
        .gap(3.0)
        .with(choice.value(told))
        .with_all((!seat.handicap.is_even()).then(|| caption(effect).size(12.0).centred()))
}
