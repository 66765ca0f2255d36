//! A pad that someone plays with has gone: the game pauses, and says who needs one.

use bevy::prelude::*;

use super::Pads;
use crate::formats::settings::Action;
use crate::gameplay::actions::GameAction;
use crate::input::{Prompts, hands_of};
use crate::runtime::frame::Frame;
use crate::runtime::messages::Notice;
use crate::runtime::navigation::Screen;
use crate::sim::game::Session;
use crate::sim::origin::Origin;
use crate::sim::seats::Hands;
use crate::text::{Phrase, say};

pub fn plugin(app: &mut App) {
    app.add_message::<Unplugged>()
        .add_systems(PreUpdate, pause.in_set(Frame::Respond))
        .add_systems(Update, ask_for_pads.in_set(Frame::Follow));
}

#[derive(Message)]
pub enum Unplugged {
    /// The one that a lone player was using, with its name if it has one.
    InUse(Option<String>),
    Seated,
}

fn pause(
    mut unplugged: MessageReader<Unplugged>,
    screen: Res<State<Screen>>,
    mut actions: MessageWriter<GameAction>,
    mut notices: MessageWriter<Notice>,
) {
    for pad in unplugged.read().filter(|_| matches!(screen.get(), Screen::Playing | Screen::Countdown)) {
        actions.write(GameAction::Pause);
        notices.write_batch(match pad {
            Unplugged::InUse(Some(name)) => Some(Notice::new(say!("joining-pad-unplugged", name = name))),
            Unplugged::InUse(None) => Some(Notice::new(say!("joining-nameless-pad-unplugged"))),
            Unplugged::Seated => None,
        });
    }
}

/// The notice comes again with each pause, and as play goes on while someone has nothing to play with.
fn ask_for_pads(
    session: Option<Res<Session>>,
    screen: Res<State<Screen>>,
    prompts: Prompts,
    mut notices: MessageWriter<Notice>,
    mut told: Local<Phrase>,
    mut last_screen: Local<Screen>,
) {
    let screen = *screen.get();
    let origin = session.as_ref().map(|session| &session.origin);
    let origin = origin.filter(|_| matches!(screen, Screen::Playing | Screen::Countdown | Screen::Paused));
    let lacking = origin.map(|origin| stand_ins(origin, &prompts.pads)).unwrap_or_default();
    let is_urgent = screen == Screen::Paused || lacking.iter().any(|(_, hands)| matches!(hands, Hands::Pad(_)));
    let is_reminder = std::mem::replace(&mut *last_screen, screen) != screen && is_urgent;
    let words = Phrase::joined("\n", lacking.into_iter().map(|(seat, hands)| plea(seat + 1, hands, &prompts)));
    if words != *told || is_reminder {
        let old = std::mem::replace(&mut *told, words.clone());
        notices.write_batch((!old.is_empty()).then_some(Notice::Withdraw(old)));
        notices.write_batch((!words.is_empty()).then_some(Notice::Show(words)));
    }
}

/// Each seat whose pad is missing, with what its player has instead.
fn stand_ins(origin: &Origin, pads: &Pads) -> Vec<(usize, Hands)> {
    let lacking = origin.seats().iter().enumerate().filter(|(_, seat)| pads.lacks(seat));
    lacking.filter_map(|(seat, _)| Some((seat, hands_of(origin, seat, pads)?))).collect()
}

fn plea(number: usize, instead: Hands, prompts: &Prompts) -> Phrase {
    let keys = [Action::AimLeft, Action::AimRight, Action::Fire, Action::Swap].map(|it| prompts.of_seat(instead, it));
    match instead {
        Hands::Pad(_) | Hands::All => say!("joining-pad-needed", number = number),
        Hands::Mouse => say!("joining-pad-needed-mouse", number = number),
        Hands::LeftKeys | Hands::RightKeys => {
            say!("joining-pad-needed-keys", number = number, keys = Phrase::joined(" ", keys))
        }
    }
}
