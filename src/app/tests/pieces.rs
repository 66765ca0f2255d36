//! Pieces in the window: what is seen, heard and waited for.

use bevy::prelude::*;

use crate::app::harness::Harness;
use crate::formats::skin::SoundName::*;
use crate::runtime::layout::Layout;
use crate::runtime::navigation::Screen;
use crate::sim::game::Game;
use crate::sim::origin::Origin;
use crate::sim::piece::OrbColor::Red;
use crate::sim::rules::{Orb, Phase};
use crate::testing::samples::{piece_case, piece_level};
use crate::view::{Effects, UiArt};

/// A level of `tests/cases/pieces`, with a red orb loaded.
fn case(number: usize) -> Game {
    let mut game = Game::new(Origin::PlayTest, piece_case(number), 1);
    game.snapshot.boards[0].queue.loaded = Some(Red.into());
    game
}

impl Harness {
    fn phase(&mut self) -> Phase {
        *self.world_mut().query::<&Phase>().single(self.world()).unwrap()
    }

    /// Where the orb with this id is drawn.
    fn drawn_at(&mut self, id: u32) -> Vec2 {
        let mut orbs = self.world_mut().query::<(&Orb, &Transform)>();
        orbs.iter(self.world()).find(|(orb, _)| orb.id == id).unwrap().1.translation.truncate() * Vec2::new(1.0, -1.0)
    }
}

#[test]
fn each_piece_has_its_own_sound() {
    let mut game = Harness::new();
    let ear = game.listen();
    for (number, angle, sound) in [
        (1, "2", Star),
        (3, "-18", Stone),
        (4, "1", Prism),
        (6, "1.5", Blast),
        (8, "-1", Release),
        (9, "0", Glint),
        (10, "5", Spent),
        (12, "0", Wheel),
        (14, "-12", Swing),
    ] {
        game.begin(case(number));
        game.shoot(angle);
        let heard = ear.heard(&mut game);
        assert!(heard.contains(&sound), "{sound:?} is not among {heard:?}");
    }
}

#[test]
fn a_cluster_eases_to_where_its_ghost_was() {
    let mut game = Harness::playing(case(14));
    game.point_at(game.along(-12.0));
    game.settle();
    let ring = game.world().resource::<UiArt>().ring.clone();
    let (ghosts, start) = (game.sprites(&ring), game.drawn_at(3));
    game.click(MouseButton::Left);
    game.until("the swing begins", |game| game.phase() == Phase::Turning);
    let mut places = Vec::new();
    game.until("the swing ends", |game| {
        places.push(game.drawn_at(3));
        game.phase() != Phase::Turning
    });
    game.settle();
    let end = game.drawn_at(3);
    assert!(ghosts.iter().any(|(ghost, _)| ghost.distance(end) < 0.01), "{ghosts:?} {end}");
    assert!(places[0].distance(start) < 5.0 && places.len() > 20);
    assert!(places.windows(2).all(|step| step[0].distance(step[1]) < start.distance(end) / 5.0), "{places:?}");
}

#[test]
fn the_guide_shows_a_spent_shot_and_a_novas_reach() {
    let mut game = Harness::new();
    let ring = game.world().resource::<UiArt>().ring.clone();
    let mut marks = |number: usize, degrees: f64| {
        game.begin(case(number));
        game.point_at(game.along(degrees));
        game.settle();
        let mut sprites = game.world_mut().query::<(&Sprite, &Transform)>();
        let slanted = sprites
            .iter(game.world())
            .filter(|(sprite, at)| sprite.image == Handle::default() && at.rotation != Quat::IDENTITY);
        (slanted.count(), game.sprites(&ring).len())
    };
    assert_eq!([marks(10, 5.0), marks(9, 0.0)], [(2, 0), (0, 1)]);
    assert_eq!([marks(6, 1.5).0, marks(6, 18.0).0], [2 * 27, 0]);
}

#[test]
fn a_shot_waits_no_more_than_six_tenths_of_a_second_for_any_number_of_swings() {
    let level = r#"orbs: [(200, 100, "pivot"), (264, 100, "green"), (328, 100, "blue"), (392, 100, "white"),
        (290, 330, "nova"), (290, 394, "pin")]"#;
    let mut waits = Vec::new();
    for fires_early in [false, true] {
        let mut game = Harness::playing(Game::new(Origin::PlayTest, piece_level(level), 1));
        game.point_at(game.along(-20.0));
        game.click(MouseButton::Left);
        game.until("the swing begins", |game| game.phase() == Phase::Turning);
        game.point_at(game.along(30.0));
        assert_eq!(game.angle(), 30.0);
        if fires_early {
            game.send_button(MouseButton::Left, bevy::input::ButtonState::Pressed);
        }
        let mut frames = 0;
        game.until("the swings end", |game| {
            frames += 1;
            game.phase() != Phase::Turning
        });
        waits.push(frames);
    }
    assert!(waits[0] > 36 && waits[1] <= 36, "{waits:?}");
}

#[test]
fn a_freed_star_is_counted_as_it_arrives_and_a_loss_by_the_limit_says_so() {
    let level = piece_level(r#"queue: "R B", rows: ["B*..R R*..."]"#);
    let mut game = Harness::playing(Game::new(Origin::PlayTest, level, 1));
    game.shoot("0");
    assert!(game.wording().contains("0/2") && game.wording().contains("SHOTS LEFT 1"), "{}", game.wording());
    let (star, stage) = (&game.world().resource::<Effects>().stars[0], game.world().resource::<Layout>().stages[0]);
    assert!(stage.area.contains(stage.to_window(star.from)));
    game.until_shown("1/2");
    game.shoot("0");
    game.until("the results show", |game| game.screen() == Screen::Results);
    game.until_shown("Out of shots");
}
