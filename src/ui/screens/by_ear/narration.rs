//! When the game speaks: as play begins, after each shot, swap, undo and hint, and as the aim moves.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::jumps::{NoShot, TurnTo, Way};
use super::words;
use crate::formats::settings::Action;
use crate::gameplay::actions::GameAction;
use crate::gameplay::current::{CurrentGame, GameEvent, has_begun};
use crate::gameplay::hint::Hint;
use crate::input::{Pressed, Prompts};
use crate::runtime::frame::Frame;
use crate::runtime::navigation::Screen;
use crate::runtime::sleep::Awake;
use crate::sim::geometry::{Angle, Cannon};
use crate::sim::prospects::{Effect, effect_of_aim};
use crate::sim::rules::{Announcement, BoardEvent, BoardSnapshot, MatchStage, Side, Status};
use crate::text::{Phrase, say};
use crate::ui::screens::round_figures;
use crate::ui::screens::voyage::greeting;
use crate::ui::widgets::{Dialog, Speak, has_reader};

/// An aim that has not moved for this long is at rest.
const REST: Duration = Duration::from_millis(250);

/// While the aim moves, each thing said gets at least this long.
const BREATH: Duration = Duration::from_millis(600);

pub fn plugin(app: &mut App) {
    let speak = (tell_events, tell_hint, tell_aim).chain().run_if(in_state(Screen::Playing).and_then(has_reader));
    app.init_resource::<Told>().add_systems(Update, speak.after(Frame::Follow).before(Frame::Save));
    app.add_systems(OnEnter(Screen::Playing), |mut told: ResMut<Told>| told.has_begun = false);
}

/// What the player has been told.
#[derive(Resource, Default)]
struct Told {
    has_begun: bool,
    has_keys: bool,
    /// What has happened since the last shot was fired.
    shot: Vec<BoardEvent>,
    /// Of a match: whether a round is being played.
    is_live: bool,
    /// Without one, the aim is told at once, after whatever else is said.
    aim: Option<Aim>,
}

struct Aim {
    effect: Effect,
    told_at: Duration,
    /// Where it was last seen, and when it came there if that is still to be told.
    angle: Angle,
    moved_at: Option<Duration>,
}

#[derive(SystemParam)]
struct Listener<'w, 's> {
    current: CurrentGame<'w, 's>,
    speech: MessageWriter<'w, Speak>,
}

impl Listener<'_, '_> {
    /// Of several people who play here, the first.
    fn place(&self) -> Option<(Side, Cannon, BoardSnapshot)> {
        let origin = &self.current.session()?.origin;
        let (side, cannon) = origin.post_of(origin.seats().iter().position(|seat| seat.hands().is_some())?);
        Some((side, cannon, self.current.snapshot().boards.into_iter().nth(side.0)?))
    }

    fn say(&mut self, sentences: impl IntoIterator<Item = Phrase>, interrupts: bool) {
        let sentences: Vec<_> = sentences.into_iter().collect();
        self.speech.write_batch((!sentences.is_empty()).then_some(Speak { sentences, interrupts }));
    }
}

fn tell_events(
    mut announcements: MessageReader<Announcement>,
    mut events: MessageReader<GameEvent>,
    mut actions: MessageReader<GameAction>,
    pressed: Res<Pressed>,
    dialog: Option<Res<Dialog>>,
    prompts: Prompts,
    mut told: ResMut<Told>,
    mut listener: Listener,
) {
    let Some(((side, cannon, board), session)) = listener.place().zip(listener.current.session()) else { return };
    let mut said = Vec::new();
    let is_undone = actions.read().filter(|action| **action == GameAction::Undo).count() > 0;
    let was_replaced = has_begun(&mut events);
    if !std::mem::replace(&mut told.has_begun, true) || was_replaced {
        match session.origin.is_match() {
            _ if is_undone && was_replaced => said.push(say!("speech-undone")),
            true => {}
            false => {
                let (greeting, tip) = (greeting(session), session.tip().map(|tip| tip.words));
                said.extend([say!("speech-go")].into_iter().chain(greeting).chain(tip));
            }
        }
        said.extend(words::goal(&board).into_iter().chain(words::shots_left(&board)));
        if let Some(charms) = words::charms(&board).filter(|_| !is_undone) {
            let key = prompts.of(Action::Charms);
            said.extend([charms].into_iter().chain((!key.is_empty()).then(|| say!("speech-charms-key", key = key))));
        }
        if let Some(satchel) = words::satchel(&board) {
            let key = prompts.of(Action::Satchel);
            said.extend([satchel].into_iter().chain((!key.is_empty()).then(|| say!("run-satchel-key", key = key))));
        }
        said.extend(words::threat(&board));
        if session.origin.seats().len() == 1 && !std::mem::replace(&mut told.has_keys, true) {
            let [previous, next, read] =
                [Action::PreviousShot, Action::NextShot, Action::ReadOut].map(|action| prompts.of(action));
            let are_bound = !(previous.is_empty() || next.is_empty() || read.is_empty());
            said.extend(are_bound.then(|| say!("speech-keys", previous = previous, next = next, read = read)));
        }
        said.extend(words::queue(&board, cannon));
        if was_replaced {
            told.shot.clear();
        }
        told.aim = None;
    }
    let name = |other: Side| session.origin.seats()[other.0].name(other.0);
    let incoming = board.rivalry.map(|rivalry| say!("plate-incoming", count = rivalry.incoming));
    for Announcement { side: whose, what } in announcements.read() {
        said.extend(match *what {
            BoardEvent::OrbsSent { to, .. } if to == side => incoming.clone(),
            BoardEvent::TargetChosen(target) if *whose == side => Some(say!("plate-target", name = name(target))),
            BoardEvent::OrbsCancelled { count } if *whose == side => Some(say!("fight-blocked", count = count)),
            BoardEvent::ShotFinished(Status::Lost) if session.origin.players() > 2 => {
                Some(Phrase::joined(": ", [name(*whose), say!("fight-out")]))
            }
            _ => None,
        });
        if *whose != side {
            continue;
        }
        told.shot.push(what.clone());
        match what {
            BoardEvent::OrbsSwapped(swapped) if *swapped == cannon => {
                said.extend([say!("speech-swapped")].into_iter().chain(words::queue(&board, cannon)));
                told.aim = None;
            }
            BoardEvent::ShotFinished(_) => {
                said.extend(words::outcome(&std::mem::take(&mut told.shot), &board, cannon));
                told.aim = None;
            }
            _ => {}
        }
    }
    if let Some(versus) = listener.current.snapshot().versus {
        let is_live = versus.stage == MatchStage::Live;
        let figures = board.rivalry.map(|rivalry| round_figures::in_words(rivalry.figures)).unwrap_or_default();
        said.extend(match versus.stage {
            _ if std::mem::replace(&mut told.is_live, is_live) == is_live => Vec::new(),
            MatchStage::Live => [say!("speech-go")].into_iter().chain(words::queue(&board, cannon)).collect(),
            MatchStage::RoundOver { winner: None, .. } => vec![say!("speech-round-drawn"), figures],
            MatchStage::RoundOver { .. } if versus.is_won_by(side.0) => vec![say!("speech-round-won"), figures],
            MatchStage::RoundOver { .. } => vec![say!("speech-round-lost"), figures],
            _ => Vec::new(),
        });
    }
    let read_out = (pressed.has(Action::ReadOut) && dialog.is_none()).then(|| {
        let snapshot = listener.current.snapshot();
        let target = snapshot.target_of(side).map(|target| say!("plate-target", name = name(target)));
        let wins = snapshot.versus.map(|versus| say!("plate-rounds", count = versus.players[side.0].wins));
        [incoming, target, wins]
    });
    listener.say(said, false);
    if let Some(standing) = read_out {
        listener.say(standing.into_iter().flatten().chain(words::board(&board, cannon)), true);
        told.aim = None;
    }
}

/// A player who cannot see the hint's path could not put the cannon on it, so that is done for them.
fn tell_hint(hint: If<Res<Hint>>, mut turns: MessageWriter<TurnTo>, mut awake: ResMut<Awake>, mut listener: Listener) {
    let Some((.., board)) = hint.is_changed().then(|| listener.place()).flatten() else { return };
    turns.write(TurnTo(hint.cannon, hint.angle));
    awake.keep();
    let needs_swap = board.queue_of(hint.cannon).loaded != Some(hint.piece);
    listener.say([if needs_swap { say!("speech-hint-swap") } else { say!("speech-hint") }], false);
}

fn tell_aim(
    mut turns: MessageReader<TurnTo>,
    mut ends: MessageReader<NoShot>,
    time: Res<Time>,
    mut told: ResMut<Told>,
    mut awake: ResMut<Awake>,
    mut listener: Listener,
    mut is_hinted: Local<bool>,
) {
    let can_aim = |board: &BoardSnapshot| board.status == Status::Playing && board.is_at_rest();
    let Some((_, cannon, board)) = listener.place().filter(|(.., board)| can_aim(board)) else { return };
    let (now, angle) = (time.elapsed(), board.controller_of(cannon).angle());
    let end = ends.read().last().map(|NoShot(way)| match way {
        Way::Left => say!("speech-no-shot-left"),
        Way::Right => say!("speech-no-shot-right"),
    });
    // A hint's turn is made in the next frame, and is told after the words that bring it.
    let turn = turns.read().filter(|turn| turn.0 == cannon).last().map(|turn| turn.1);
    let follows_hint = std::mem::replace(&mut *is_hinted, turn.is_some_and(|turn| turn != angle));
    if *is_hinted {
        return;
    }
    let foreseen = || effect_of_aim(&board, cannon);
    let Some(aim) = told.aim.as_mut().filter(|_| turn.is_none() && !follows_hint) else {
        let effect = foreseen();
        listener.say(end.into_iter().chain([words::prospect(effect, &board), words::bearing(angle)]), turn.is_some());
        told.aim = Some(Aim { effect, told_at: now, angle, moved_at: None });
        return;
    };
    if std::mem::replace(&mut aim.angle, angle) != angle {
        aim.moved_at = Some(now);
    }
    let Some(moved_at) = aim.moved_at else { return };
    awake.keep();
    if now - moved_at >= REST {
        let effect = foreseen();
        listener.say([words::prospect(effect, &board), words::bearing(angle)], true);
        *aim = Aim { effect, told_at: now, angle, moved_at: None };
    } else if moved_at == now && now - aim.told_at >= BREATH {
        let effect = foreseen();
        if effect != aim.effect {
            listener.say([words::prospect(effect, &board)], true);
            (aim.effect, aim.told_at) = (effect, now);
        }
    }
}
