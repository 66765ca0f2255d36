//! Which language the window speaks, a translator's folder, and the fonts that draw it.

use std::fs;
use std::sync::Arc;

use bevy::prelude::*;
use bevy::text::ComputedTextBlock;
use parley::PositionedLayoutItem;
use tempfile::TempDir;

use crate::app::harness::Harness;
use crate::formats::save::{self, SaveFile};
use crate::formats::settings::Settings;
use crate::network::Meet;
use crate::runtime::language::{Language, LanguageWishes};
use crate::runtime::layout::Layout;
use crate::runtime::navigation::{Navigate, Screen};
use crate::runtime::player_name::GuestName;
use crate::sim::campaign::Campaign::Voyage;
use crate::sim::game::Game;
use crate::sim::origin::Origin;
use crate::ui::widgets::{Fallback, SystemFonts};

impl Harness {
    fn wishing(home: Arc<TempDir>, asked: Option<&str>, system: &[&str]) -> Self {
        let system = system.iter().map(|&tag| tag.into()).collect();
        Self::start(home, |launch| launch.languages = LanguageWishes { asked: asked.map(String::from), system })
    }

    fn speaks(&self) -> String {
        self.world().resource::<Language>().english_name()
    }

    pub fn wait_for_fonts(&mut self) {
        self.frames(1);
        self.until("the fonts are found", |game| game.world().resource::<Fallback>().is_settled());
        self.settle();
    }

    /// The texts in which a letter is drawn as a box.
    pub fn boxes(&mut self) -> Vec<String> {
        let has_box = |block: &ComputedTextBlock| {
            block.buffer().lines().flat_map(|line| line.items()).any(|item| match item {
                PositionedLayoutItem::GlyphRun(run) => run.glyphs().any(|glyph| glyph.id == 0 && glyph.advance > 0.0),
                PositionedLayoutItem::InlineBox(_) => false,
            })
        };
        let mut texts = self.world_mut().query::<(&Text, &ComputedTextBlock)>();
        texts.iter(self.world()).filter(|(_, block)| has_box(block)).map(|(text, _)| text.0.clone()).collect()
    }

    /// The letters of the text that holds `words`, as they are drawn from left to right.
    fn drawn(&mut self, words: &str) -> String {
        let mut texts = self.world_mut().query::<(&Text, &ComputedTextBlock)>();
        let (text, block) = texts.iter(self.world()).find(|(text, _)| text.contains(words)).unwrap();
        let mut drawn = String::new();
        for run in block.buffer().lines().flat_map(|line| line.runs()) {
            drawn.extend(run.visual_clusters().map(|cluster| &text[cluster.text_range()]));
        }
        drawn.replace(['\u{2068}', '\u{2069}'], "")
    }
}

fn new_home() -> Arc<TempDir> {
    Arc::new(TempDir::new().unwrap())
}

#[test]
fn the_flag_comes_before_the_setting_and_the_setting_before_the_system() {
    let mut game = Harness::wishing(new_home(), None, &["gsw-CH", "de_AT", "fr"]);
    assert_eq!(game.speaks(), "German");
    game.reach("settings");
    game.choose("language");
    game.click_on("language/pl");
    assert_eq!((game.speaks().as_str(), game.screen()), ("Polish", Screen::Languages));
    assert!(game.wording().contains("Język"), "{}", game.wording());

    let game = Harness::wishing(game.quit(), None, &["de"]);
    assert_eq!(game.speaks(), "Polish");
    let mut game = Harness::wishing(game.quit(), Some("tr"), &["de"]);
    assert_eq!((game.speaks().as_str(), game.world().resource::<Settings>().language.as_str()), ("Turkish", "pl"));
    game.send(Navigate::Open(Screen::Languages));
    game.click_on("language/system");
    assert_eq!(game.speaks(), "German");
}

#[test]
fn an_unknown_tag_gives_english_and_says_so_only_where_it_was_asked_for() {
    let game = Harness::wishing(new_home(), Some("tlh"), &["de"]);
    assert!(game.speaks() == "English" && game.wording().contains("no translation for “tlh”"), "{}", game.wording());
    let game = Harness::wishing(new_home(), None, &["C", "de"]);
    assert!(game.speaks() == "English" && !game.wording().contains("no translation"));
}

#[test]
fn a_translators_folder_is_taken_up_and_followed_while_the_game_runs() {
    let mut game = Harness::wishing(new_home(), None, &["it_IT"]);
    game.send(Navigate::Open(Screen::Languages));
    let file = game.folder.locales().join("it/mine.ftl");
    fs::create_dir_all(file.parent().unwrap()).unwrap();
    fs::write(&file, "language-name = Italiano\nback = Indietro\n").unwrap();
    game.until_shown("Indietro");
    assert!(["Italiano", "Show folder"].iter().all(|words| game.wording().contains(words)), "{}", game.wording());

    fs::write(&file, "back = Torna\n\nshow-folder Mostra\n").unwrap();
    game.until_shown("mine.ftl: line 3: this is not Fluent");
    assert!(game.wording().contains("Torna"));
    fs::write(&file, "show-folder = Mostra\n").unwrap();
    game.until_shown("Mostra");
    assert!(!game.wording().contains("line 3"));
}

#[test]
fn a_name_in_any_script_is_drawn_and_still_is_after_a_skins_font_has_gone() {
    let mut game = Harness::new();
    game.send(Navigate::Open(Screen::Settings));
    game.world_mut().resource_mut::<Settings>().player_name = "星ひ별 ดาว तारा ኮከብ نجم".into();
    for skin in ["pixel", "observatory"] {
        game.send(crate::runtime::messages::SkinChosen(crate::formats::skin::SkinSource::find(skin.as_ref())));
        game.until("the skin is shown", |game| game.world().resource::<crate::view::SkinInUse>().shown == skin);
        game.wait_for_fonts();
        assert!(game.wording().contains("星ひ별"));
        assert_eq!(game.boxes(), [""; 0]);
    }
}

#[test]
fn a_language_that_no_font_has_is_refused_in_english() {
    let mut game = Harness::start(new_home(), |launch| {
        (launch.fonts, launch.languages.asked) = (SystemFonts(false), Some("ja".into()));
    });
    game.until_shown("No installed font has the letters for Japanese");
    assert_eq!(game.speaks(), "English");

    game.send(Navigate::Open(Screen::Languages));
    game.wait_for_fonts();
    game.click_on("language/ru");
    game.click_on("language/ko");
    game.until_shown("No installed font has the letters for Korean");
    assert_eq!((game.speaks().as_str(), game.world().resource::<Settings>().language.as_str()), ("Russian", "ru"));
    assert_eq!(game.boxes(), [""; 0]);
    game.world_mut().resource_mut::<Settings>().player_name = "星".into();
    game.send(Navigate::Open(Screen::Settings));
    game.wait_for_fonts();
    assert_eq!(game.boxes(), ["星"]);
}

#[test]
fn arabic_mirrors_the_menus_and_not_the_field() {
    let played = ["en", "ar"].map(|tag| {
        let mut game = Harness::wishing(new_home(), Some(tag), &[]);
        let voyage_is_left = game.control("voyage").1.min.x < game.control("daily").1.min.x;
        game.begin(Game::of_campaign(Voyage, 3));
        game.press("Right");
        let aim = game.angle();
        game.shoot("-30");
        (voyage_is_left, aim, game.world().resource::<Layout>().stages.clone(), game.game().snapshot)
    });
    let [(english, aim, stages, boards), arabic] = played;
    assert!(english && aim > 0.0);
    assert_eq!(arabic, (false, aim, stages, boards));
}

#[test]
fn the_games_own_levels_are_translated_and_a_modders_are_not() {
    let mut game = Harness::wishing(new_home(), Some("ru"), &[]);
    let level = Voyage.level(0);
    let is_english = |game: &Harness| [&level.name, level.tip.as_ref().unwrap()].map(|it| game.wording().contains(it));
    game.begin(Game::of_campaign(Voyage, 0));
    assert_eq!(is_english(&game), [false; 2], "{}", game.wording());
    game.begin(Game::new(Origin::PlayTest, level.clone(), 1));
    assert_eq!(is_english(&game), [true; 2], "{}", game.wording());
}

#[test]
fn no_name_from_the_network_turns_the_games_own_words_round() {
    for (name, drawn) in [("Eve\u{202E}", "Eve"), ("\u{2069}\u{2067}Eve", "Eve"), ("שרה 2", "2 הרש")] {
        let (address, mut host, mut guest) = (super::network::free_address(), Harness::new(), Harness::new());
        host.app.insert_resource(GuestName(name.into()));
        host.send(Meet::Host { address: address.clone(), players: None, admission: default() });
        guest.send(Meet::Join(address));
        guest.until_shown("to start the match");
        assert_eq!(guest.drawn("to start the match"), format!("Waiting for {drawn} to start the match."));
    }
}

#[test]
fn a_saves_header_holds_no_bidi_control_from_its_name_or_its_levels() {
    let mut level = Voyage.level(0).clone();
    level.name = "Moon\u{202E}".into();
    let game = Game::new(
        Origin::Pack { path: "pack.ron".into(), index: 0, count: 3, ids: Vec::new(), stop: Default::default() },
        level,
        1,
    );
    let file = SaveFile::from_bytes(save::encode(&game, "\u{2067}שרה")).unwrap();
    assert_eq!([&file.header.save, &file.header.level], ["שרה", "Moon (1 of 3)"]);
    assert_eq!(file.game().unwrap(), game);
    assert_eq!(SaveFile::from_bytes(file.renamed("Mi\u{202D}ne")).unwrap().header.save, "Mine");
}
