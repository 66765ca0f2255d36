//! Which screen is showing, and the way back from it.

use bevy::prelude::*;

use crate::wake::Awake;

pub fn plugin(app: &mut App) {
    app.init_state::<Screen>()
        .init_resource::<Trail>()
        .init_resource::<ScreenAge>()
        .add_systems(Update, age_screen.before(crate::frame::Frame::Follow));
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Loading,
    Menu,
    Countdown,
    Playing,
    Paused,
    Results,
    HighScores,
    Levels,
    Saves,
    Replays,
    Watching,
    Settings,
    Controls,
    Skins,
    HowToPlay,
    Versus,
    /// For something outside the player's hands, which they may cancel.
    Waiting,
    Editor,
}

/// The screens that [`back`] returns through.
#[derive(Resource, Default)]
pub struct Trail {
    screens: Vec<Screen>,
    /// The present screen was reached by going back.
    pub returned: bool,
}

/// Seconds of frames since the screen was entered.
#[derive(Resource, Default)]
pub struct ScreenAge(pub f32);

impl Screen {
    pub fn of(world: &World) -> Self {
        *world.resource::<State<Self>>().get()
    }

    pub fn shows_game(self) -> bool {
        matches!(self, Self::Countdown | Self::Playing | Self::Paused | Self::Results | Self::Watching)
    }

    /// Goes to this screen, and forgets the way back.
    pub fn go(self, world: &mut World) {
        world.insert_resource(Trail::default());
        self.enter(world);
    }

    /// Goes to this screen, so that [`back`] returns to the present one.
    pub fn open(self, world: &mut World) {
        let present = Self::of(world);
        let mut trail = world.resource_mut::<Trail>();
        trail.screens.push(present);
        trail.returned = false;
        self.enter(world);
    }

    fn enter(self, world: &mut World) {
        world.resource_mut::<NextState<Self>>().set(self);
        world.resource_mut::<Awake>().keep();
    }
}

pub fn back(world: &mut World) {
    let mut trail = world.resource_mut::<Trail>();
    trail.returned = true;
    trail.screens.pop().unwrap_or(Screen::Menu).enter(world);
}

fn age_screen(mut entered: MessageReader<StateTransitionEvent<Screen>>, time: Res<Time>, mut age: ResMut<ScreenAge>) {
    age.0 = if entered.read().count() > 0 { 0.0 } else { age.0 + time.delta_secs() };
}
