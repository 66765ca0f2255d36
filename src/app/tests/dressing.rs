//! Skins that are made from others, that change the interface and the sounds, or whose sprites are pointed out.

use std::collections::HashSet;
use std::fs;

use bevy::input::ButtonState;
use bevy::prelude::*;

use crate::app::harness::Harness;
use crate::feedback::{PlaySound, Speaker, SpeakerCommand};
use crate::formats::settings::Settings;
use crate::formats::skin::{Fitting, Skin, SkinSource, SoundName, Source};
use crate::runtime::messages::{PointOut, SkinChosen};
use crate::runtime::navigation::{Navigate, Screen};
use crate::sim::game::Game;
use crate::sim::piece::{OrbColor, Piece};
use crate::sim::rules::Orb;
use crate::testing::samples::{example_mod, fixture};
use crate::view::{AnimationClock, Art, BuiltInSkin, SkinInUse, UiArt};

impl Harness {
    fn until_loaded(&mut self, change: impl FnOnce(&mut Self)) -> Art {
        let before = self.world().resource::<SkinInUse>().loads;
        change(self);
        self.until("the skin loads", |game| game.world().resource::<SkinInUse>().loads > before);
        self.frames(2);
        self.world().resource::<Art>().clone()
    }

    fn wear(&mut self, skin: &std::path::Path) -> Art {
        self.until_loaded(|game| game.send(SkinChosen(SkinSource::find(skin))))
    }
}

#[test]
fn a_variant_takes_what_it_leaves_out_from_its_base_and_a_mix_one_part_from_another_skin() {
    let mut game = Harness::new();
    let (orchard, pixel) = (game.wear("orchard".as_ref()), game.wear("pixel".as_ref()));
    let file = game.home.path().join("skin.ron");
    fs::write(&file, r##"(name: "Dusk", base: "orchard", colors: { red: "#010203" })"##).unwrap();
    let looks = |art: &Art| (art.rgb(OrbColor::Blue), art.picture(Fitting::Cannon).size, art.font.clone());
    let variant = game.wear(&file);
    assert_eq!((looks(&variant), variant.rgb(OrbColor::Red)), (looks(&orchard), [1, 2, 3]));

    game.send(Navigate::Go(Screen::Mix));
    game.frames(2);
    let mut mixed = variant;
    while mixed.rgb(OrbColor::Blue) != pixel.rgb(OrbColor::Blue) {
        mixed = game.until_loaded(|game| game.click_on("orbs/less"));
    }
    let mut game = game.restart();
    game.settle();
    let art = game.world().resource::<Art>();
    assert_eq!(
        (looks(art), art.name.to_string()),
        ((looks(&pixel).0, looks(&orchard).1, looks(&orchard).2), "Dusk".into())
    );
}

#[test]
fn a_skin_has_its_own_logo_takes_turns_with_its_sounds_and_may_be_silent() {
    let mut game = Harness::new();
    let (logo, (speaker, heard)) = (game.world().resource::<UiArt>().logo.clone(), Speaker::overheard());
    game.app.insert_resource(speaker);
    let art = game.wear(&example_mod().join("skin"));
    assert_eq!(game.world().resource::<UiArt>().logo, art.interface["logo"].image);
    assert!(
        heard
            .try_iter()
            .any(|order| matches!(order, SpeakerCommand::Music(music) if music.is_some() && music == art.menu_music))
    );
    for name in [SoundName::Tick, SoundName::Pop, SoundName::Pop, SoundName::Pop] {
        game.send(PlaySound(name));
    }
    let voices =
        heard.try_iter().filter_map(|order| if let SpeakerCommand::Play(voice) = order { Some(voice) } else { None });
    let takes: Vec<Vec<u32>> = voices.map(|voice| voice.clip.samples().unwrap().map(f32::to_bits).collect()).collect();
    assert_eq!((takes.len(), takes.iter().collect::<HashSet<_>>().len()), (3, 3));
    game.wear("observatory".as_ref());
    assert_eq!(game.world().resource::<UiArt>().logo, logo);
    let board = Game::classic(0, None).board().clone();
    assert_ne!(art.thumbnail(board.clone()), game.world().resource::<BuiltInSkin>().0.thumbnail(board));
}

#[test]
fn orbs_of_one_colour_do_not_blink_in_step() {
    let mut game = Harness::playing(Game::endless(1));
    game.wear("pixel".as_ref());
    game.until("two red orbs show different frames", |game| {
        game.world_mut().resource_mut::<AnimationClock>().0 += 0.05;
        let mut orbs = game.world_mut().query::<(&Orb, &Sprite)>();
        let reds = orbs.iter(game.world()).filter(|(orb, _)| orb.piece == Piece::Plain(OrbColor::Red));
        reds.map(|(_, sprite)| sprite.image.id()).collect::<HashSet<_>>().len() > 1
    });
}

fn frames_of(skin: &std::path::Path, color: OrbColor) -> Vec<(u32, u32, u32, u32)> {
    match &Skin::load(&SkinSource::find(skin)).unwrap().orbs.unwrap().reading.sources[color.number()] {
        Source::Sheet(frames) => frames.iter().map(|(_, area)| (*area).into()).collect(),
        _ => Vec::new(),
    }
}

#[test]
fn a_doubtful_guess_asks_and_a_grid_and_clicks_become_a_stated_layout() {
    let mut game = Harness::new();
    let picture = game.home.path().join("many.png");
    let is_in_a_ball = |x: u32, y: u32| (x % 40).abs_diff(20).pow(2) + (y % 40).abs_diff(20).pow(2) < 280;
    let color = |x: u32, y: u32| {
        [(x / 40 * 80) as u8, (y / 40 * 80) as u8, 255 - (x / 40 * 60) as u8, 255 * u8::from(is_in_a_ball(x, y))]
    };
    image::RgbaImage::from_fn(160, 160, |x, y| color(x, y).into()).save(&picture).unwrap();
    game.drop_file(&picture);
    game.until_shown("The game is not sure of this sheet");
    for key in ["clear", "columns/more", "columns/more", "columns/more", "rows/more", "rows/more", "rows/more"] {
        game.click_on(key);
    }
    let sheet = game.control("sheet").1;
    for share in [Vec2::new(0.3, 0.1), Vec2::new(0.1, 0.9)] {
        game.point_at(sheet.min + share * sheet.size());
        game.click(MouseButton::Left);
    }
    game.click_on("slot/green");
    game.until_loaded(|game| game.click_on("save"));
    let skin = game.folder.skins().join("many");
    assert_eq!(game.world().resource::<Settings>().skin, skin.to_str().unwrap());
    assert_eq!(frames_of(&skin, OrbColor::Green), [(40, 0, 40, 40), (0, 120, 40, 40)]);
}

#[test]
fn a_dragged_rectangle_is_written_into_a_skin_and_its_comments_and_other_orbs_stay() {
    let mut game = Harness::new();
    let skin = game.home.path().join("work");
    fs::create_dir(&skin).unwrap();
    fs::copy(fixture("cases/sheets/strip-100.png"), skin.join("orbs.png")).unwrap();
    fs::write(skin.join("skin.ron"), "(\n    orbs: \"orbs.png\", // Mine.\n)").unwrap();
    game.send(PointOut(SkinSource::find(&skin), None));
    game.frames(4);
    let sheet = game.control("sheet").1;
    game.point_at(sheet.min + 0.2);
    game.send_button(MouseButton::Left, ButtonState::Pressed);
    game.frames(1);
    game.point_at(sheet.min + sheet.height() * Vec2::new(2.0, 1.5));
    game.send_button(MouseButton::Left, ButtonState::Released);
    game.frames(2);
    game.click_on("slot/red");
    game.click_on("save");
    game.until_shown("The layout is saved");
    assert!(fs::read_to_string(skin.join("skin.ron")).unwrap().contains("// Mine."));
    let [red, blue] = [OrbColor::Red, OrbColor::Blue].map(|color| frames_of(&skin, color));
    assert!(
        matches!(red[..], [(0..=2, 0..=2, 198..=202, 98..=100)]) && blue == [(300, 0, 100, 100)],
        "{red:?} {blue:?}"
    );
}

#[test]
fn a_skin_that_has_been_deleted_is_reported_once() {
    let mut game = Harness::new();
    let picture = game.home.path().join("mine.png");
    fs::copy(fixture("cases/sheets/strip-100.png"), &picture).unwrap();
    game.wear(&picture);
    let home = game.quit();
    fs::remove_file(picture).unwrap();
    let mut game = Harness::start(home, |_| ());
    game.until_shown("“mine”");
    let mut game = game.restart();
    game.settle();
    assert!(!game.wording().contains("mine"), "{}", game.wording());
}
