//! Charms in the window: what is seen and heard before and after one acts.

use bevy::prelude::*;

use super::by_ear::listening_to;
use crate::app::harness::Harness;
use crate::feedback::SpeakerCommand;
use crate::formats::skin::SoundName;
use crate::gameplay::opening::{Choice, pack_game};
use crate::runtime::layout::Layout;
use crate::runtime::navigation::Screen;
use crate::sim::game::Game;
use crate::sim::origin::Origin;
use crate::sim::piece::{OrbColor, Piece};
use crate::sim::rules::{Orb, Phase};
use crate::testing::samples::{charmed_level, charmed_pack, fixture, piece_level};
use crate::view::{Art, Effects, UiArt};

fn with(charms: &[&str]) -> Game {
    let fields = format!(r#"queue: "R R R R", charms: {charms:?}, rows: ["B*.YGWT.B"]"#);
    Game::new(Origin::PlayTest, piece_level(&fields), 1)
}

impl Harness {
    fn aim_at(&mut self, degrees: f64) {
        self.point_at(self.along(degrees));
        self.settle();
    }

    /// How many pictures in the interface are this one.
    fn shown(&mut self, picture: &Handle<Image>) -> usize {
        self.world_mut().query::<&ImageNode>().iter(self.world()).filter(|node| node.image == *picture).count()
    }

    /// The sprites that show this piece at any size.
    fn drawn_pieces(&mut self, piece: Piece) -> Vec<Vec2> {
        let art = self.world().resource::<Art>().clone();
        let mut sizes: Vec<_> = [8.0, 16.0, 32.0, 64.0, 128.0].map(|pixels| art.body(piece, pixels).1).into();
        sizes.dedup();
        sizes.iter().flat_map(|picture| self.sprites(picture)).map(|(centre, _)| centre).collect()
    }
}

#[test]
fn a_charm_lights_up_and_the_guide_shows_its_work_only_for_an_aim_that_would_wake_it() {
    let mut game = Harness::playing(with(&["rainbow-bank"]));
    let ring = game.world().resource::<UiArt>().ring.clone();
    game.aim_at(0.0);
    assert_eq!((game.shown(&ring), game.drawn_pieces(Piece::Prism).len()), (0, 0));
    game.aim_at(33.0);
    let promised = game.drawn_pieces(Piece::Prism);
    assert_eq!((game.shown(&ring), promised.len()), (1, 1));
    game.click(MouseButton::Left);
    game.until("the shot is over", |game| game.shots() == 1 && game.game().board().is_at_rest());
    game.settle();
    let (landed, stage) = (*game.game().board().orbs.last().unwrap(), game.world().resource::<Layout>().stages[0]);
    assert!(landed.piece == Piece::Prism && stage.to_window(landed.at).distance(promised[0]) < 0.1);
}

#[test]
fn the_guide_follows_a_flight_through_what_it_pierces() {
    let level = piece_level(
        r#"charms: ["needle"], queue: "R R", rows: ["B......."], orbs: [(256, 400, "green"), (330, 400, "pin")]"#,
    );
    let mut game = Harness::playing(Game::new(Origin::PlayTest, level, 1));
    game.aim_at(0.0);
    let highest = |points: Vec<Vec2>| points.iter().map(|point| point.y).fold(f32::INFINITY, f32::min);
    let (guide, stage) = (highest(game.guide_dots()), game.world().resource::<Layout>().stages[0]);
    assert!(guide < stage.to_window([0.0, 120.0].into()).y && highest(game.fly()) <= guide + 40.0 * stage.scale);
}

#[test]
fn charms_that_act_fly_from_their_icons_and_rise_in_pitch_and_the_orbs_show_their_new_colour() {
    let mut game = Harness::playing(with(&["wet-paint", "rainbow-bank"]));
    let ear = game.listen();
    game.aim_at(33.0);
    game.click(MouseButton::Left);
    game.until("they act", |game| game.world().resource::<Effects>().flashes.len() == 2);
    game.frames(1);
    let (red, art) = (Piece::Plain(OrbColor::Red), game.world().resource::<Art>().clone());
    let mut orbs = game.world_mut().query::<(&Orb, &Sprite)>();
    let painted: Vec<_> =
        orbs.iter(game.world()).filter(|(orb, _)| orb.piece == red).map(|(_, sprite)| sprite.clone()).collect();
    assert!(!painted.is_empty() && painted.iter().all(|it| it.image == art.body(red, it.custom_size.unwrap().x).1));
    assert_eq!(*game.world_mut().query::<&Phase>().single(game.world()).unwrap(), Phase::Charmed);
    game.settle();
    let chime = art.sounds[&SoundName::Charm][0].samples().unwrap().collect::<Vec<_>>();
    let speed = |order| match order {
        SpeakerCommand::Play(voice) if voice.clip.samples().unwrap().eq(chime.iter().copied()) => Some(voice.speed),
        _ => None,
    };
    assert!(matches!(ear.0.try_iter().filter_map(speed).collect::<Vec<_>>()[..], [first, second] if first < second));
}

#[test]
fn a_charms_text_is_one_hover_one_tap_or_one_key_away_and_the_game_waits_meanwhile() {
    let mut game = Harness::playing(with(&["echo", "comet"]));
    game.resize(300.0, 560.0, 1.0);
    game.settle();
    assert!(!game.wording().contains("becomes a nova"));
    game.point_at(game.control("charm/2").1.center());
    game.until_shown("becomes a nova");
    game.click(MouseButton::Left);
    game.until_shown("2 more such shots charge it");
    game.press("Escape");
    game.press("Space");
    game.press("I");
    let before = game.game().snapshot;
    game.frames(60);
    assert_eq!((game.screen(), game.shots(), game.game().snapshot), (Screen::Charms, 1, before));
    game.press("I");
    assert_eq!(game.screen(), Screen::Playing);
}

#[test]
fn by_ear_a_charm_is_named_at_the_start_before_it_acts_and_after() {
    let ember = r#"name: "Ember", when: Lands, then: [Blasts(2.25)]"#;
    let level = charmed_level(&[ember], r#"queue: "R R R R", rows: ["B*.YGWT.B"]"#);
    let (mut game, opening) = listening_to(Game::new(Origin::PlayTest, level, 1));
    assert!(
        opening.contains("Charms: Ember. I says what they do.") && opening.contains("wakes Ember, blasts 3"),
        "{opening}"
    );
    game.press("Space");
    game.until("the shot is over", |game| game.shots() == 1 && game.game().board().is_at_rest());
    let told = game.hear().join(" | ");
    assert!(told.contains("Woke Ember, blasted 3"), "{told}");
    let page = game.answer_to("I");
    assert!(page.contains("it blasts the orbs next to it"), "{page}");
}

#[test]
fn a_charm_that_is_saved_again_changes_the_running_game_and_a_mistake_leaves_it() {
    let mut game = Harness::new();
    let path = game.folder.path().join("pack.ron");
    let write = |effect: &str| {
        std::fs::write(&path, charmed_pack(&[&format!("when: Lands, then: [{effect}]")], r#"rows: ["RG....BY"]"#))
            .unwrap()
    };
    write("Twins");
    game.begin(pack_game(&path, Choice::default()).unwrap());
    game.settle();
    write("Splits(20)");
    game.until_shown("two more are fired, 20°");
    write("Split(30)");
    game.until_shown("did you mean `Splits`?");
    assert!(game.wording().contains("two more are fired, 20°"));
}

#[test]
fn a_skin_replaces_a_charms_icon() {
    let mut game = Harness::playing(with(&["rainbow-bank"]));
    let icon = |game: &mut Harness| {
        let (icons, art) = (game.world().resource::<crate::view::CharmIcons>(), game.world().resource::<Art>());
        icons.of(&game.game().session.level.charms[0], art).unwrap().image.clone()
    };
    let own = icon(&mut game);
    game.drop_file(&fixture("formats/skin-3"));
    game.until("the skin is shown", |game| icon(game) != own);
    game.settle();
    let skins = icon(&mut game);
    assert_eq!([game.shown(&own), game.shown(&skins)], [0, 1]);
}
