use std::collections::BTreeSet;
use std::fs;

use crate::app::harness::Harness;
use crate::formats::skin::{Fitting, SkinSource};
use crate::runtime::layout::Layout;
use crate::runtime::messages::SkinChosen;
use crate::runtime::navigation::Screen;
use crate::sim::piece::OrbColor;
use crate::testing::samples::{classic, fixture};
use crate::view::{AnimationClock, Art, BuiltInSkin, Mip};

impl Harness {
    fn mips(&mut self) -> BTreeSet<u32> {
        self.world_mut().query::<&Mip>().iter(self.world()).map(|mip| mip.0).collect()
    }

    fn until_largest_orb_is(&mut self, size: u32) {
        self.until("the skin changes", |game| game.world().resource::<Art>().orbs.pick(OrbColor::Red, 1e4).0 == size);
        self.frames(2);
    }
}

#[test]
fn orbs_pick_again_on_a_resize_a_change_of_dpi_and_a_change_of_skin() {
    let mut game = Harness::playing(classic());
    let mut picked = |width, height, scale| {
        game.resize(width, height, scale);
        (game.world().resource::<Layout>().stages[0].area.width() / 8.0 * scale, game.mips())
    };
    for (width, height, scale, size) in [
        (240.0, 320.0, 1.0, 32),
        (240.0, 320.0, 2.0, 64),
        (1280.0, 720.0, 1.0, 64),
        (2560.0, 1440.0, 1.0, 128),
        (2560.0, 1440.0, 2.0, 256),
    ] {
        let (diameter, sizes) = picked(width, height, scale);
        assert_eq!(sizes, [size].into(), "for {diameter} px");
    }
    game.drop_file(&fixture("cases/sheets/classic-keyed.bmp"));
    game.until_largest_orb_is(64);
    assert_eq!(game.mips(), [64].into());

    let (art, built_in) = (game.world().resource::<Art>(), &game.world().resource::<BuiltInSkin>().0);
    assert_eq!(art.orbs.pick(OrbColor::Orange, 64.0), built_in.orbs.pick(OrbColor::Orange, 64.0));
    assert_eq!(art.picture(Fitting::Cannon).image, built_in.picture(Fitting::Cannon).image);
    game.restart().until_largest_orb_is(64);
}

#[test]
fn a_skin_reloads_however_it_is_saved_and_a_broken_one_changes_nothing() {
    let mut game = Harness::playing(classic());
    game.shoot("12.5");
    game.focus(false);
    let before = game.game();
    let (path, sheet) =
        (game.folder.skins().join("mine.png"), |name: &str| fs::read(fixture("cases/sheets").join(name)).unwrap());

    fs::write(&path, sheet("strip-100.png")).unwrap();
    game.until_largest_orb_is(100);
    fs::write(&path, sheet("bad-half-written.png")).unwrap();
    game.until_shown("mine.png: the image is damaged");
    game.until_largest_orb_is(100);
    fs::write(&path, sheet("classic-palette.png")).unwrap();
    game.until_largest_orb_is(64);
    assert!(!game.wording().contains("damaged"));

    for (from, name, size) in [
        (path.with_extension("tmp"), "strip-100.png", 100),
        (game.home.path().join("far.png"), "classic-padded.png", 64),
    ] {
        fs::write(&from, sheet(name)).unwrap();
        fs::rename(from, &path).unwrap();
        game.until_largest_orb_is(size);
    }
    assert_eq!(game.game(), before);

    let home = game.quit();
    fs::remove_file(&path).unwrap();
    let mut game = Harness::start(home, |_| ());
    assert!(game.wording().contains("“mine”"));
    game.until_largest_orb_is(256);
}

#[test]
fn a_folder_reloads_when_a_file_in_it_or_the_whole_folder_is_replaced() {
    let home = std::sync::Arc::new(tempfile::tempdir().unwrap());
    let write = |folder: &str, sheet: &str| {
        fs::create_dir_all(home.path().join(folder)).unwrap();
        fs::write(home.path().join(folder).join("skin.ron"), r#"(orbs: "orbs.png")"#).unwrap();
        fs::copy(fixture("cases/sheets").join(sheet), home.path().join(folder).join("orbs.png")).unwrap();
    };
    write("work", "strip-100.png");
    let mut game = Harness::start(home.clone(), |launch| launch.skin = Some(home.path().join("work")));
    game.until_largest_orb_is(100);
    write("next", "classic-padded.png");
    fs::rename(home.path().join("work"), home.path().join("old")).unwrap();
    fs::rename(home.path().join("next"), home.path().join("work")).unwrap();
    game.until_largest_orb_is(64);
    write("work", "strip-100.png");
    game.until_largest_orb_is(100);
}

#[test]
fn a_skin_that_fails_through_the_asset_source_names_its_file_and_never_keeps_the_game_from_starting() {
    let home = std::sync::Arc::new(tempfile::tempdir().unwrap());
    let skin = home.path().join("Zoë's #1");
    fs::create_dir(&skin).unwrap();
    fs::copy(fixture("cases/sheets/strip-100.png"), home.path().join("outside.png")).unwrap();
    let mut game = Harness::start(home.clone(), |launch| launch.skin = Some(skin.clone()));
    assert!(game.screen() == Screen::Menu && game.wording().contains("skin.ron: No such file"), "{}", game.wording());
    fs::write(skin.join("skin.ron"), "(").unwrap();
    fs::copy(fixture("cases/sheets/strip-100.png"), skin.join("orbs #2.png")).unwrap();
    for (manifest, fault) in [
        ("(orbs: 7)", "skin.ron: line 1"),
        (r#"(orbs: "../outside.png")"#, "outside.png: this path leaves the skin's folder"),
        (r#"(orbs: "gone.png", cannon: "lost.png")"#, "(and 1 more)"),
    ] {
        fs::write(skin.join("skin.ron"), manifest).unwrap();
        game.until_shown(fault);
    }
    fs::write(skin.join("skin.ron"), r#"(orbs: "orbs #2.png")"#).unwrap();
    game.until_largest_orb_is(100);
}

#[test]
fn a_built_in_picture_that_cannot_be_read_ends_the_loading_bar_with_a_message() {
    let mut game = Harness::before_its_first_frame(std::sync::Arc::new(tempfile::tempdir().unwrap()), |_| ());
    let embedded = game.world().resource::<bevy::asset::io::embedded::EmbeddedAssetRegistry>();
    embedded.insert_asset("ui/logo.png".into(), "ui/logo.png".as_ref(), &b"no picture"[..]);
    game.until_shown("cannot be read");
    assert_eq!((game.screen(), game.focused()), (Screen::LoadFailed, "quit"));
}

#[test]
fn a_skin_of_version_1_gets_the_built_in_pieces() {
    let mut game = Harness::playing(classic());
    game.drop_file(&fixture("formats/skin-1"));
    game.until("the skin changes", |game| game.world().resource::<Art>().name.to_string() == "Version one");
    let (art, built_in) = (game.world().resource::<Art>(), &game.world().resource::<BuiltInSkin>().0);
    for piece in crate::sim::piece::Piece::all() {
        assert_eq!(art.star(piece, 64.0, 0.0), built_in.star(piece, 64.0, 0.0));
        assert!(piece.color().is_some() || art.body(piece, 64.0) == built_in.body(piece, 64.0));
    }
    assert_eq!(art.picture(Fitting::Mirror).image, built_in.picture(Fitting::Mirror).image);
}

#[test]
fn a_guess_is_announced_and_two_orbs_that_are_swapped_stay_so() {
    let mut game = Harness::new();
    game.drop_file(&fixture("cases/sheets/grid-3x3.png"));
    game.until_shown("8 sprites found by shape");
    let tints = |game: &Harness| [OrbColor::Red, OrbColor::Blue].map(|it| game.world().resource::<Art>().rgb(it));
    let [red, blue] = tints(&game);
    game.reach("skins");
    game.until_shown("To swap two");
    game.choose("orb/red");
    game.choose("orb/blue");
    assert_eq!(tints(&game), [blue, red]);
    let mut game = game.restart();
    game.until_largest_orb_is(64);
    assert_eq!(tints(&game), [blue, red]);
}

#[test]
fn a_photograph_is_offered_as_the_background_and_the_orbs_stay() {
    let mut game = Harness::playing(classic());
    game.drop_file(&fixture("cases/sheets/strip-100.png"));
    game.until_largest_orb_is(100);
    let photograph = game.home.path().join("holiday.png");
    image::RgbImage::from_fn(90, 60, |x, y| image::Rgb([160 + x as u8, 190 + y as u8, 240])).save(&photograph).unwrap();
    game.drop_file(&photograph);
    game.until_shown("Use it as the background?");
    game.choose("ok");
    game.until("it is shown", |game| game.world().resource::<Art>().has_light_background);
    game.until_largest_orb_is(100);
}

#[test]
fn only_an_animated_skin_winds_the_clock() {
    let mut game = Harness::playing(classic());
    game.frames(60);
    let seconds = |game: &Harness| game.world().resource::<AnimationClock>().0;
    assert_eq!(seconds(&game), 0.0);
    game.world_mut().write_message(SkinChosen(SkinSource::BuiltIn("pixel")));
    game.until("a frame has passed", |game| seconds(game) > 0.0);
    let red = game.world().resource::<Art>().sprite(crate::sim::piece::Piece::Plain(OrbColor::Red));
    assert!(red.pick(64.0, 0.0) != red.pick(64.0, 0.4) && red.pop_seconds().is_some());
}
