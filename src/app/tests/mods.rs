//! Installing, playing, making and removing mods in the window.

use std::fs;

use crate::app::harness::Harness;
use crate::formats::mods::{self, Mod};
use crate::formats::settings::Settings;
use crate::formats::skin::SkinSource;
use crate::formats::store::profile::Profile;
use crate::gameplay::mods::Campaigns;
use crate::runtime::messages::SkinChosen;
use crate::runtime::navigation::{Navigate, Screen};
use crate::sim::campaign::Route;
use crate::testing::samples::{example_mod, fixture};
use crate::view::{Art, SkinInUse};

impl Harness {
    fn until_campaigns(&mut self, count: usize) {
        self.until("the mods are read", |game| game.world().resource::<Campaigns>().all.len() == count);
        self.frames(2);
    }

    fn until_wearing(&mut self, name: &str) {
        self.until("the skin changes", |game| game.world().resource::<Art>().name.to_string() == name);
        self.frames(2);
    }

    /// Alone and in co-op, in the first campaign.
    fn moons_of_mod(&self) -> [u32; 2] {
        let campaign = self.world().resource::<Campaigns>().all[0].journey.campaign();
        [Route::Solo, Route::Coop]
            .map(|route| self.world().resource::<Profile>().moons_in(route(campaign), 0..campaign.count()))
    }

    fn go(&mut self, screen: Screen) {
        self.send(Navigate::Go(screen));
        self.flush();
    }

    fn answer(&mut self, key: &str, text: &str) {
        self.click_on(key);
        self.press_with_control("a");
        self.type_text(text);
        self.click_on("ok");
        self.flush();
    }

    fn until_control(&mut self, start: &str) {
        self.until(start, |game| game.controls().all.iter().any(|placed| placed.control.key.starts_with(start)));
    }
}

#[test]
fn a_campaign_opens_ends_opens_a_world_by_moons_and_keeps_its_moons_through_an_update() {
    let mut game = Harness::new();
    game.drop_file(&fixture("formats/mod-1"));
    game.until_shown("It opens. The first world opens.");
    game.shoot("0");
    game.until_shown("Second is open!");
    game.choose("next");
    game.until_shown("The first world ends.");
    game.choose("next");
    game.until_shown("It ends.");

    let next = game.home.path().join("next");
    fs::create_dir(&next).unwrap();
    fs::write(next.join("mod.ron"), r#"(version: 1, id: "version-one", release: "2", name: "Two", campaign: ())"#)
        .unwrap();
    let levels = r#"(version: 3, name: "First", levels: [(name: "New", rows: ["B......."]), (name: "First pair", rows: ["..RRR..."])])"#;
    fs::write(next.join("moved.ron"), levels).unwrap();
    game.go(Screen::Mods);
    game.drop_file(&next);
    game.until_shown("Updated to Two 2.");
    let mut game = game.restart();
    game.until_campaigns(1);
    assert_eq!(game.moons_of_mod(), [3, 0]);
    game.go(Screen::Menu);
    game.choose("campaign/1");
    game.until_shown("3 of 6 moons");
}

#[test]
fn two_play_a_campaign_with_moons_of_their_own_and_come_back_to_it() {
    let mut game = Harness::new();
    game.go(Screen::Mods);
    game.drop_file(&example_mod());
    game.until_campaigns(1);
    game.go(Screen::Versus);
    for key in ["contest/voyage", "campaign/more", "start"] {
        game.click_on(key);
    }
    game.until_wearing("Deep Sea");
    game.until_shown("pearls");
    game.choose("level/1-1");
    game.until("a shot is fired", |game| {
        game.press("Space");
        game.shots() > 0
    });
    let mut game = game.restart();
    game.until_campaigns(1);
    let origin = game.game().session.origin;
    assert!(
        origin.on_route().is_some_and(|(route, index)| route.is_coop() && index == 0)
            && origin.next().unwrap().is_coop()
    );
    assert_ne!(origin.profile_keys(&game.game().session.level), origin.solo().profile_keys(&game.game().session.level));
}

#[test]
fn high_contrast_is_never_overruled_by_a_mod_or_a_restart() {
    let mut game = Harness::new();
    game.send(SkinChosen(SkinSource::BuiltIn("contrast")));
    game.until_wearing("High Contrast");
    game.drop_file(&example_mod());
    game.until("its level starts", |game| game.screen().shows_game());
    for _ in 0..2 {
        game.flush();
        game.settle();
        assert_eq!(game.world().resource::<SkinInUse>().shown, "contrast");
        game = game.restart();
    }
}

#[test]
fn a_mod_is_switched_off_and_removed_and_takes_its_skin_with_it() {
    let mut game = Harness::new();
    game.reach("mods");
    game.drop_file(&example_mod());
    game.until_control("mod/");
    game.click_on("mod/*");
    game.click_on("wear");
    game.until_wearing("Deep Sea");
    game.click_on("on/*");
    game.until_wearing("Observatory");
    game.until_campaigns(0);
    game.click_on("remove");
    game.click_on("ok");
    game.until_shown("Nothing is installed yet.");
    assert!(game.folder.removed().join("deep-sea/mod.ron").is_file());
    assert_eq!(game.world().resource::<Settings>().skin, "observatory");
}

#[test]
fn a_mod_is_made_and_shared_with_the_mouse() {
    let mut game = Harness::new();
    fs::create_dir(game.folder.levels()).unwrap();
    fs::copy(fixture("formats/mod-1/first.ron"), game.folder.levels().join("mine.ron")).unwrap();
    game.reach("mods");
    game.answer("new", "reef");
    game.until_control("author");
    game.answer("author", "ada");
    game.drop_file(&fixture("cases/sheets/on-black.jpg"));
    for (key, next) in [("add/*", "edit/"), ("new-skin", "wear/"), ("campaign", "ending")] {
        game.click_on(key);
        game.until_control(next);
    }
    game.answer("ending", "bye");
    game.until_shown("bye");
    game.click_on("share");
    game.until_shown("Ready to share");

    let friend = Harness::new();
    let zip = crate::formats::files::entries(&game.folder.shared()).remove(0);
    crate::formats::bundle::install(&zip, &friend.folder).unwrap();
    let whole: Mod = mods::enabled(friend.folder.path()).next().unwrap();
    assert_eq!((&*whole.file.name, whole.file.author.as_deref(), whole.skins().len()), ("reef", Some("ada"), 1));
    assert!(whole.cover().is_some() && whole.journey().unwrap().unwrap().itinerary.ending.as_deref() == Some("bye"));
}
