//! What the player hears, and the guide that they see.

use std::sync::mpsc::Receiver;

use bevy::prelude::*;

use crate::app::harness::Harness;
use crate::feedback::{Speaker, SpeakerCommand};
use crate::formats::settings::{AimGuide, Settings};
use crate::formats::skin::SoundName::{self, *};
use crate::runtime::layout::Layout;
use crate::sim::game::Game;
use crate::sim::origin::Origin;
use crate::sim::rules::{Flight, Position};
use crate::testing::samples::{classic, level};
use crate::view::{Art, UiArt};

pub struct Ear(pub Receiver<SpeakerCommand>);

impl Harness {
    pub fn listen(&mut self) -> Ear {
        let (speaker, orders) = Speaker::overheard();
        self.app.insert_resource(speaker);
        Ear(orders)
    }

    /// The centre and the width of each sprite that shows this picture, in logical pixels.
    pub fn sprites(&mut self, picture: &Handle<Image>) -> Vec<(Vec2, f32)> {
        let mut sprites = self.world_mut().query::<(&Sprite, &Transform)>();
        let showing = sprites.iter(self.world()).filter(|(sprite, _)| sprite.image == *picture);
        showing
            .map(|(sprite, at)| (at.translation.truncate() * Vec2::new(1.0, -1.0), sprite.custom_size.unwrap().x))
            .collect()
    }

    /// The guide's dots, which are the only small ones.
    pub fn guide_dots(&mut self) -> Vec<Vec2> {
        let dot = self.world().resource::<UiArt>().dot.clone();
        self.sprites(&dot).into_iter().filter(|&(_, width)| width < 20.0).map(|(centre, _)| centre).collect()
    }

    /// Fires, and gives where the orb is at each tick until it has ended its flight.
    pub fn fly(&mut self) -> Vec<Vec2> {
        let stage = self.world().resource::<Layout>().stages[0];
        let (mut flying, mut places) = (self.world_mut().query_filtered::<&Position, With<Flight>>(), Vec::new());
        self.send_key("Space", bevy::input::ButtonState::Pressed);
        self.send_key("Space", bevy::input::ButtonState::Released);
        self.until("the flight ends", |game| {
            let at = flying.iter(game.world()).next().map(|at| stage.to_window(at.0));
            places.extend(at);
            at.is_none() && !places.is_empty()
        });
        places
    }
}

impl Ear {
    /// The sounds since the last time, each known by its samples.
    pub fn heard(&self, game: &mut Harness) -> Vec<SoundName> {
        game.settle();
        let sounds = &game.world().resource::<Art>().sounds;
        let voices = self
            .0
            .try_iter()
            .filter_map(|order| if let SpeakerCommand::Play(voice) = order { Some(voice) } else { None });
        let named = voices.map(|voice| {
            sounds.iter().find(|(_, takes)| takes[0].samples().unwrap().eq(voice.clip.samples().unwrap())).unwrap().0
        });
        named.copied().collect()
    }
}

#[test]
fn each_event_is_answered_by_its_own_sound() {
    let mut game = Harness::new();
    let ear = game.listen();
    game.press("Down");
    game.press("Enter");
    assert_eq!(ear.heard(&mut game), [Tick, Confirm]);

    let hanging = r#"(version: 1, levels: [(name: "", orbs: [(224, 32, "red"), (288, 32, "red"), (192, 87, "red"), (160, 142, "blue")])])"#;
    let sinking = r#"(version: 1, levels: [(name: "", field: (512, 270), drop_every: 1, rows: ["R......B"])])"#;
    for (text, moves, sounds) in [
        (hanging, "swap", &[Swap][..]),
        (hanging, "5", &[Fire, Land, Pop, Pop, Pop, Pop, Drop, Win]),
        (sinking, "60", &[Fire, Bounce, Land, Ceiling]),
        (sinking, "-20 20 0", &[Fire, Land, Ceiling, Fire, Land, Ceiling, Danger, Fret, Fire, Land, Ceiling, Loss]),
    ] {
        let mut start = Game::new(Origin::PlayTest, level(text), 1);
        start.snapshot.boards[0].queue.loaded = Some(crate::sim::piece::OrbColor::Red.into());
        game.begin(start);
        game.shoot(moves);
        let mut heard = ear.heard(&mut game);
        heard.retain(|sound| ![Closing, Tally].contains(sound));
        assert_eq!(heard, sounds, "{moves}");
    }
}

#[test]
fn the_guide_on_the_screen_is_the_flight_and_its_ring_is_where_the_orb_lands() {
    let mut game = Harness::new();
    let ring = game.world().resource::<UiArt>().ring.clone();
    for degrees in [0.0, -60.0, 74.0] {
        game.begin(classic());
        game.point_at(game.along(degrees));
        game.settle();
        let (dots, rings, stage) =
            (game.guide_dots(), game.sprites(&ring), game.world().resource::<Layout>().stages[0]);
        let flight = game.fly();
        let step = game.game().board().board.flight_per_tick() as f32 * stage.scale;
        assert!(dots.len() >= 6, "{} dots at {degrees}", dots.len());
        for dot in &dots {
            assert!(
                flight.iter().any(|at| at.distance(*dot) <= step / 2.0 + 0.01),
                "{dot} is off the flight at {degrees}"
            );
        }
        let landed = classic().after(&format!("{degrees}:orange")).board().orbs.last().unwrap().at;
        assert!(rings.len() == 1 && rings[0].0.distance(stage.to_window(landed)) < 0.01, "{rings:?} at {degrees}");
    }

    let mut dots_with = |guide| {
        game.world_mut().resource_mut::<Settings>().aim_guide = guide;
        game.settle();
        (game.guide_dots().len(), game.sprites(&ring).len())
    };
    let [full, short, off] = [AimGuide::Full, AimGuide::Short, AimGuide::Off].map(&mut dots_with);
    assert!((1..full.0).contains(&short.0) && (short.1, off) == (0, (0, 0)), "{full:?} {short:?} {off:?}");
}
