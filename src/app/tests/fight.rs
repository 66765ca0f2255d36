//! A match that can be read: attacks, faces, who is out, and a pause that moves nothing.

use bevy::prelude::*;

use crate::app::harness::Harness;
use crate::runtime::layout::Layout;
use crate::runtime::navigation::Screen;
use crate::sim::game::Game;
use crate::sim::origin::Origin;
use crate::sim::piece::OrbColor;
use crate::sim::rules::{BoardSnapshot, MatchStage, Side, Status};
use crate::sim::seats::{Hands, Rival, Seat};
use crate::testing::samples::level;
use crate::view::{Effects, Faces, Mood};

/// Under way, where a shot straight up from the first board sends three orbs to the second.
pub fn four_at_war() -> Game {
    let rivals = [Rival::Pip, Rival::Bram, Rival::Orrin].map(Seat::computer);
    let mut game = Game::plain(Origin::Versus([Seat::person(Hands::All)].into_iter().chain(rivals).collect()), 5);
    game.snapshot.versus.as_mut().unwrap().stage = MatchStage::Live;
    let chandelier = BoardSnapshot::start(&level("3 3 3 6 6 - - 3\n- - - - 2 - -\n- - - - - 2 - -\n- - - - - 2 -"), 1);
    (game.snapshot.boards[0].orbs, game.snapshot.boards[0].queue.loaded) =
        (chandelier.orbs, Some(OrbColor::Red.into()));
    game
}

impl Harness {
    fn mood(&self, side: usize) -> Mood {
        let snapshot = self.game().snapshot;
        self.world().resource::<Faces>().mood(Side(side), &snapshot.boards[side], snapshot.versus.as_ref().unwrap())
    }

    /// The pictures of the interface that lie between a field and its plate.
    fn pictures_over(&mut self, side: usize) -> usize {
        let layout = self.world().resource::<Layout>().clone();
        let (rail, glow) = (layout.rail(&layout.stages[side]), self.world().resource::<crate::view::UiArt>().glow.id());
        let mut pictures = self.world_mut().query::<(&ImageNode, &UiGlobalTransform)>();
        let pictures = pictures.iter(self.world()).filter(|(picture, _)| picture.image.id() != glow);
        pictures.filter(|(_, at)| rail.contains(at.translation / layout.ui_scale)).count()
    }
}

#[test]
fn an_attack_flies_to_its_target_hangs_there_and_shows_in_both_faces() {
    let mut game = Harness::playing(four_at_war());
    game.resize(1280.0, 800.0, 1.0);
    game.press("Space");
    game.until("the attack sets out", |game| {
        game.world().resource::<Effects>().attacks.iter().any(|it| it.from == Side(0))
    });
    assert_eq!((game.pictures_over(1), game.mood(0), game.mood(1)), (0, Mood::Sly, Mood::Calm));
    game.until("it gets there", |game| game.world().resource::<Effects>().attacks.iter().all(|it| it.from != Side(0)));
    assert_eq!(game.pictures_over(1), 3);
    game.until("Pip fires, and is struck", |game| game.mood(1) == Mood::Struck);
    assert_eq!(game.pictures_over(1), 0);
    assert!(Rival::ALL.iter().all(|&rival| game.world().resource::<Faces>().picture(rival, Mood::Joyful).is_some()));
}

#[test]
fn a_pause_leaves_the_boards_where_they_are_and_ends_with_a_countdown() {
    let mut game = Harness::playing(four_at_war());
    game.resize(1280.0, 800.0, 1.0);
    let stages = game.world().resource::<Layout>().stages.clone();
    assert!(stages.iter().all(|stage| stage.diameter(game.game().board().board.field) >= 34.0), "{stages:?}");
    game.press("Escape");
    let paused = game.game().snapshot;
    assert_eq!((game.screen(), &game.world().resource::<Layout>().stages), (Screen::Paused, &stages));
    game.press("Escape");
    game.frames(30);
    assert_eq!((game.screen(), game.game().snapshot), (Screen::Countdown, paused));
    game.until("play goes on", |game| game.screen() == Screen::Playing);
}

#[test]
fn one_who_is_out_watches_the_others_play_on() {
    let mut start = four_at_war();
    start.snapshot.boards[0].status = Status::Lost;
    let mut game = Harness::playing(start);
    game.until("a computer fires", |game| game.game().snapshot.boards[3].tally.shots > 0);
    assert_eq!((game.screen(), game.mood(0)), (Screen::Playing, Mood::Beaten));
    assert!(game.wording().contains("Out"), "{}", game.wording());
    assert!(game.world().resource::<Time<Virtual>>().relative_speed() > 2.0, "nobody waits long for computers");
}
