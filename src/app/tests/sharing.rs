use std::fs;

use bevy::prelude::*;

use crate::app::harness::Harness;
use crate::formats::settings::Settings;
use crate::formats::skin::SkinSource;
use crate::platform::file_manager::{FileManager, Picked};
use crate::runtime::layout::Layout;
use crate::runtime::messages::{AskForFile, PictureDropped, Share, SkinLent};
use crate::runtime::navigation::{Navigate, Screen};
use crate::testing::samples::fixture;

const PACK: &str = r#"(version: 2, name: "Gift", author: "Ada", license: "CC0-1.0", skin: "orchard",
    levels: [(name: "One", orbs: [(32, 32, "red")])])"#;

#[derive(Resource)]
struct Heard<M>(Vec<M>);

impl Harness {
    fn listen_for<M: Message + Clone>(&mut self) {
        let hear = |mut sent: MessageReader<M>, mut heard: ResMut<Heard<M>>| heard.0.extend(sent.read().cloned());
        self.app.insert_resource(Heard::<M>(Vec::new())).add_systems(Last, hear);
    }

    fn heard<M: Message>(&self) -> &[M] {
        &self.world().resource::<Heard<M>>().0
    }
}

#[test]
fn a_shared_bundle_is_installed_and_played_by_whoever_drops_it() {
    let (mut maker, skin) = (Harness::new(), SkinSource::find(&fixture("formats/skin-1")));
    let share = Share { skin: Some(skin), pack: Some(fixture("formats/pack-1.ron")) };
    for name in ["pack-1.zip", "pack-1-2.zip"] {
        maker.send(share.clone());
        maker.until_shown(name);
    }
    let mut friend = Harness::new();
    friend.drop_file(&maker.folder.shared().join("pack-1.zip"));
    friend.until("its level starts", |game| game.screen().shows_game());
    assert_eq!(friend.game().session.level.name, "Rows and positions");
    friend.until("its skin is chosen", |game| game.world().resource::<Settings>().skin.ends_with("skin-1"));
    assert!(friend.folder.levels().join("pack-1.ron").is_file());
}

#[test]
fn the_share_dialog_names_every_file_in_the_bundle_a_page_at_a_time() {
    let mut game = Harness::new();
    game.resize(360.0, 480.0, 1.0);
    let folder = fixture("cases/skins/with-metadata");
    let names: Vec<_> =
        fs::read_dir(&folder).unwrap().map(|it| it.unwrap().file_name().into_string().unwrap()).collect();
    game.send(Share { skin: Some(SkinSource::find(&folder)), pack: None });
    game.until_shown(&format!("Files in it: {}", names.len()));
    let mut seen = game.wording();
    assert!(!names.iter().all(|name| seen.contains(name)));
    for _ in &names {
        game.click_on("page/more");
        seen += &game.wording();
        assert!(game.control("cancel").1.max.y < game.world().resource::<Layout>().units().y);
    }
    assert!(names.iter().all(|name| seen.contains(&format!("with-metadata/{name}"))), "{seen}");
}

#[test]
fn a_dropped_folder_of_packs_lends_its_skin_and_stays_on_the_map_while_it_exists() {
    let (mut game, packs) = (Harness::new(), tempfile::tempdir().unwrap());
    fs::write(packs.path().join("gift.ron"), PACK).unwrap();
    game.listen_for::<SkinLent>();
    game.drop_file(packs.path());
    game.send(Navigate::Go(Screen::Menu));
    game.frames(3);
    let lent: Vec<_> = game.heard::<SkinLent>().iter().map(|lent| lent.0.clone()).collect();
    assert_eq!(lent, [Some(SkinSource::BuiltIn("orchard")), None]);

    let mut game = game.restart();
    let last_page = |game: &mut Harness| {
        game.send(Navigate::Go(Screen::Menu));
        game.frames(2);
        game.reach("levels");
        game.choose("previous-world");
        game.wording()
    };
    assert!(last_page(&mut game).contains("By Ada · Licence: CC0-1.0"));
    drop(packs);
    assert!(last_page(&mut game).contains("world 5 of 5"));
}

#[test]
fn a_picture_is_the_editors_while_that_shows_and_otherwise_a_skin_that_is_remembered() {
    let (mut game, picture) = (Harness::new(), fixture("cases/sheets/strip-100.png"));
    game.listen_for::<PictureDropped>();
    game.drop_file(&picture);
    game.reach("editor");
    game.drop_file(&fixture("cases/sheets/classic-padded.png"));
    assert!(matches!(game.heard(), [PictureDropped(path)] if path.ends_with("classic-padded.png")));
    assert_eq!(game.world().resource::<Settings>().opened_skins, [picture.to_str().unwrap()]);
}

#[test]
fn open_and_show_folder_say_what_to_do_where_the_desktop_cannot_help() {
    let mut game = Harness::new();
    game.reach("replays");
    game.flush();
    game.click_on("show-folder");
    game.until_shown("Could not show the folder");
    assert!(game.folder.replays().is_dir());
    game.click_on("open-file");
    game.until_shown("no file dialog");

    let pick = |_: &str| Picked::File(fixture("cases/levels/one-shot.txt"));
    game.app.insert_resource(FileManager { pick, ..FileManager::ABSENT });
    game.send(AskForFile);
    game.until("the level starts", |game| game.screen().shows_game());
    assert_eq!(game.game().session.level.name, "one-shot");
}
