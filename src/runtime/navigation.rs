//! Which screen is showing, and the way back from it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use bevy::prelude::*;

use super::frame::Frame;
use super::sleep::Awake;
use crate::text::Phrase;

pub fn plugin(app: &mut App) {
    app.init_state::<Screen>()
        .init_resource::<Trail>()
        .init_resource::<ScreenAge>()
        .add_message::<Navigate>()
        .add_systems(PreUpdate, navigate.in_set(Frame::Navigate))
        .add_systems(Update, age_screen.before(Frame::Follow));
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Loading,
    /// The game's own art cannot be read, so nothing else can be shown.
    LoadFailed,
    Menu,
    /// What the main menu has no room for.
    More,
    /// A match is about to go on, or a run's next board is named. No shot is taken.
    Countdown,
    Playing,
    Paused,
    /// What the charms in play do. The game waits.
    Charms,
    Results,
    HighScores,
    Records,
    /// The star chart, of the Voyage or of a mod's campaign.
    Voyage,
    /// From a level of a campaign that is won to the next.
    Passage,
    JourneysEnd,
    /// Where a run's keeper and grade are chosen.
    Expedition,
    /// Where a run chooses its next board or charm.
    Crossroads,
    Collection,
    /// Between two stages of Endless, where a charm is chosen.
    Interlude,
    Levels,
    Daily,
    /// Before a riddle: what it has that the player has not met.
    Introduction,
    Saves,
    Replays,
    Playback,
    Settings,
    Controls,
    Languages,
    Skins,
    /// Which skin each part comes from.
    Mix,
    Showroom,
    /// Where a player says which sprite is which orb.
    Pointing,
    Mods,
    /// One entry of that list.
    Mod,
    HowToPlay,
    Credits,
    Versus,
    Ladder,
    /// The room of a network match, for its host.
    Host,
    /// The matches that are hosted on this network.
    Join,
    /// The room of a network match, for one who has called it.
    Guest,
    /// For something outside the player's hands, which they may cancel.
    Waiting,
    Editor,
}

impl Screen {
    pub fn shows_game(self) -> bool {
        matches!(self, Self::Countdown | Self::Playing | Self::Paused | Self::Results | Self::Playback)
    }

    pub fn has_art(self) -> bool {
        !matches!(self, Self::Loading | Self::LoadFailed)
    }
}

/// Asks for another screen. What is asked while the game loads is done, in order, when loading ends.
#[derive(Message, Clone, Debug)]
pub enum Navigate {
    /// Goes there, and forgets the way back.
    Go(Screen),
    /// Goes there, so that `Back` returns to the present screen.
    Open(Screen),
    /// Goes to another tab of the same place, with the same way back.
    Switch(Screen),
    Back,
    /// Shows the waiting screen. Whoever waits leaves it by going to another.
    Wait(Wait),
}

#[derive(Clone, Debug)]
pub struct Wait {
    pub title: Phrase,
    pub detail: Phrase,
    pub cancelled: Cancelled,
}

impl Wait {
    pub fn new(title: impl Into<Phrase>, detail: impl Into<Phrase>) -> Self {
        Self { title: title.into(), detail: detail.into(), cancelled: Cancelled::default() }
    }
}

/// Set once nobody is waiting any more: the player has given up, or another screen has come.
pub type Cancelled = Arc<AtomicBool>;

/// How the present screen was reached.
#[derive(Resource, Default)]
pub struct Trail {
    /// Those that going back returns through.
    screens: Vec<Screen>,
    pub returned: bool,
    pub switched: bool,
    pub wait: Option<Wait>,
}

/// Seconds of frames since the screen was entered.
#[derive(Resource, Default)]
pub struct ScreenAge(pub f32);

/// The screen that the next frame will show.
pub fn coming_screen(present: &State<Screen>, next: &NextState<Screen>) -> Screen {
    if let NextState::Pending(next) = *next { next } else { *present.get() }
}

fn navigate(
    mut asked: MessageReader<Navigate>,
    mut backlog: Local<Vec<Navigate>>,
    screen: Res<State<Screen>>,
    mut next: ResMut<NextState<Screen>>,
    mut trail: ResMut<Trail>,
    mut awake: ResMut<Awake>,
) {
    backlog.extend(asked.read().cloned());
    if !coming_screen(&screen, &next).has_art() {
        return;
    }
    for request in backlog.drain(..) {
        let present = coming_screen(&screen, &next);
        if let Some(over) = trail.wait.take() {
            over.cancelled.store(true, Ordering::Relaxed);
        }
        (trail.returned, trail.switched) = (matches!(request, Navigate::Back), matches!(request, Navigate::Switch(_)));
        next.set(match request {
            Navigate::Go(to) => {
                trail.screens.clear();
                to
            }
            Navigate::Open(to) => {
                trail.screens.push(present);
                to
            }
            Navigate::Switch(to) => to,
            Navigate::Back => trail.screens.pop().unwrap_or(Screen::Menu),
            Navigate::Wait(wait) => {
                trail.screens.clear();
                trail.wait = Some(wait);
                Screen::Waiting
            }
        });
        awake.keep();
    }
}

fn age_screen(mut entered: MessageReader<StateTransitionEvent<Screen>>, time: Res<Time>, mut age: ResMut<ScreenAge>) {
    age.0 = if entered.read().count() > 0 { 0.0 } else { age.0 + time.delta_secs() };
}
