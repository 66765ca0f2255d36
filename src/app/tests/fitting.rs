//! Every screen in every language, in the smallest window, a usual one, and at the largest text size.

use std::collections::BTreeSet;
use std::sync::Arc;

use bevy::ecs::system::RunSystemOnce;
use bevy::prelude::*;

use super::fight::four_at_war;
use super::replayed::{at_an_offer, bout_won};
use crate::app::harness::Harness;
use crate::formats::locales::{Locales, Translation};
use crate::formats::settings::Settings;
use crate::formats::skin::SkinSource;
use crate::gameplay::coop::{CoopGame, StartCoop};
use crate::gameplay::current::SwapGame;
use crate::network::Meet;
use crate::persistence::CannotClose;
use crate::runtime::language::Language;
use crate::runtime::layout::Layout;
use crate::runtime::messages::PointOut;
use crate::runtime::navigation::{Navigate, Screen, Wait};
use crate::sim::campaign::Campaign::Voyage;
use crate::sim::expedition::{BOARDS, Deeds, Plan, Run};
use crate::sim::game::Game;
use crate::sim::level::CHARM_SLOTS;
use crate::sim::origin::Origin;
use crate::sim::piece::Piece;
use crate::sim::rules::{MatchStage, Status, VersusMatch};
use crate::sim::seats::{Hands, Rival, Seat};
use crate::testing::samples::{against, piece_level, plan, won};
use crate::testing::samples::{example_mod, fixture};
use crate::text::{Catalogue, Phrase, say};
use crate::ui::widgets::{Fallback, LaidOut, Role};

/// A window, and the text size. The smallest window has no room for larger text, so there it changes nothing.
const ROOMS: [(f32, f32, u32); 3] =
    [(240.0, 320.0, Settings::TEXT_SIZES.1), (1280.0, 800.0, Settings::TEXT_SIZES.1), (1280.0, 800.0, 100)];

/// Of Inter's small letters, as a share of the size of the type.
const X_HEIGHT: f32 = 1118.0 / 2048.0;

/// Text takes a frame for each step that it gives way.
const MOST_FRAMES: usize = 12;

/// In pixels.
const MOST_SLACK: f32 = 24.0;

struct Inspection {
    game: Harness,
    languages: Vec<Arc<Catalogue>>,
    seen: Vec<Screen>,
    faults: BTreeSet<String>,
}

impl Inspection {
    fn new() -> Self {
        let mut game = Harness::new();
        let locales = Locales::default();
        let translations = locales.available().into_iter().filter_map(|tag| Translation::nearest(&locales, &[tag]));
        let languages: Vec<_> = translations.map(|it| Arc::new(it.catalogue)).collect();
        let letters: String = languages.iter().flat_map(|language| language.letters()).collect();
        game.world_mut().resource_mut::<Fallback>().seek(&letters);
        game.wait_for_fonts();
        game.resize(1280.0, 800.0, 1.0);
        Self { game, languages, seen: Vec::new(), faults: BTreeSet::new() }
    }

    /// The texts that are cramped, too small for a handheld, or that reach past a side of the window.
    fn cut_off(&mut self) -> Vec<String> {
        let find = |laid_out: LaidOut,
                    layout: Res<Layout>,
                    texts: Query<(&Text, &ComputedNode, &UiGlobalTransform)>,
                    fonts: Query<(&Text, &TextFont)>| {
            let cramped = laid_out.cramped().into_iter().map(|group| {
                texts.iter_many(group).map(|(text, ..)| text.as_str()).take(5).collect::<Vec<_>>().join(" | ")
            });
            let middle = layout.window.x / 2.0;
            let outside = texts
                .iter()
                .filter(|(_, node, at)| (at.translation.x - middle).abs() + node.size.x / 2.0 > middle + 1.0);
            let is_handheld = layout.window.y >= 800.0;
            let small = fonts.iter().filter_map(|(text, font)| {
                let is_small = matches!(font.font_size, FontSize::Px(size) if size * layout.ui_scale * X_HEIGHT < 9.0);
                (is_handheld && is_small).then(|| format!("too small: {}", text.0))
            });
            cramped.chain(small).chain(outside.map(|(text, ..)| format!("outside: {}", text.0))).collect::<Vec<_>>()
        };
        self.game.world_mut().run_system_once(find).unwrap()
    }

    /// A word from each box that is far higher than what it holds. The engine can measure a wrapping text in a box of
    /// a set width as if each letter had a line.
    fn hollow(&mut self) -> Vec<String> {
        let find = |nodes: Query<(&Node, &ComputedNode, &UiGlobalTransform)>,
                    boxes: Query<(Entity, &ChildOf, &Children)>,
                    children: Query<&Children>,
                    texts: Query<&Text>| {
            let is_in_flow = |node: &Node| node.position_type == PositionType::Relative;
            let hollow = boxes.iter().filter_map(|(entity, parent, held)| {
                let ((node, computed, _), (around, ..)) = (nodes.get(entity).ok()?, nodes.get(parent.0).ok()?);
                let is_stretched = match around.flex_direction {
                    FlexDirection::Column => node.flex_grow > 0.0,
                    _ => {
                        [AlignItems::Default, AlignItems::Stretch].contains(&around.align_items)
                            || node.align_self == AlignSelf::Stretch
                    }
                };
                let fits_itself = is_in_flow(node) && !is_stretched && [node.height, node.min_height] == [Val::Auto; 2];
                let held = nodes.iter_many(held).filter(|(node, ..)| is_in_flow(node));
                let areas = held.map(|(_, node, at)| Rect::from_center_size(at.translation, node.size));
                let slack = computed.content_box().height() - areas.reduce(|all, area| all.union(area))?.height();
                let text = || texts.iter_many(children.iter_descendants(entity)).next();
                (fits_itself && slack > MOST_SLACK).then(text)?.map(|text| format!("hollow: {}", text.0))
            });
            hollow.collect::<Vec<_>>()
        };
        self.game.world_mut().run_system_once(find).unwrap()
    }

    /// Looks at what is showing, with the clock stopped.
    fn look(&mut self, scene: &str) -> &mut Self {
        self.game.set_frame_rate(1e9);
        self.seen.push(self.game.screen());
        for (width, height, text_size) in ROOMS {
            self.game.world_mut().resource_mut::<Settings>().text_size = text_size;
            self.game.resize(width, height, 1.0);
            for language in self.languages.clone() {
                self.game.world_mut().insert_resource(Language(language.clone()));
                for _ in 0..MOST_FRAMES {
                    self.game.frames(1);
                    if self.cut_off().is_empty() {
                        break;
                    }
                }
                let faults =
                    self.cut_off().into_iter().chain(self.game.boxes().into_iter().map(|it| format!("boxes: {it}")));
                let faults = faults.chain(self.hollow());
                let place = format!("{scene} at {width} and {text_size}% in {}", language.tag);
                self.faults.extend(faults.map(|fault| format!("{place}: {fault}")));
            }
        }
        self.game.world_mut().insert_resource(Language(Catalogue::english().clone()));
        self.game.set_frame_rate(60.0);
        self.game.frames(2);
        self
    }

    /// Clicks these controls in turn, and looks at where they lead.
    fn after(&mut self, keys: &[&str]) -> &mut Self {
        for key in keys {
            self.game.click_on(key);
            self.game.flush();
        }
        self.look(&keys.join(", "))
    }

    fn open(&mut self, screen: Screen) -> &mut Self {
        self.game.send(Navigate::Go(screen));
        self.game.flush();
        self.look(&format!("{screen:?}"))
    }

    fn play(&mut self, scene: &str, game: Game) -> &mut Self {
        self.game.send(SwapGame::Replace(game.into()));
        self.game.send(Navigate::Go(Screen::Playing));
        self.look(scene)
    }

    #[track_caller]
    fn finish(&self, part: Part) {
        assert!(self.faults.is_empty(), "{}", self.faults.iter().cloned().collect::<Vec<_>>().join("\n"));
        assert!(self.seen.iter().any(|&screen| part_of(screen) == Some(part)));
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Menus,
    Play,
    Together,
    Expedition,
    Replayed,
    Editor,
    Modding,
}

/// A new screen does not compile until it has been given to one of these tests.
fn part_of(screen: Screen) -> Option<Part> {
    use Screen::*;
    match screen {
        Loading => None,
        Menu | More | Voyage | JourneysEnd | Levels | Daily | Records | Settings | Controls | Languages => {
            Some(Part::Menus)
        }
        Skins | HowToPlay | Credits | Waiting | LoadFailed => Some(Part::Menus),
        Introduction | Interlude | Ladder => Some(Part::Replayed),
        Countdown | Playing | Paused | Charms | Results | Passage | HighScores | Saves | Replays | Playback => {
            Some(Part::Play)
        }
        Versus | Host | Join | Guest => Some(Part::Together),
        Expedition | Crossroads | Collection => Some(Part::Expedition),
        Editor => Some(Part::Editor),
        Mods | Mod | Mix | Showroom | Pointing => Some(Part::Modding),
    }
}

#[test]
fn the_menus_fit() {
    use Screen::*;
    let mut it = Inspection::new();
    for screen in [Menu, More, Voyage, JourneysEnd, Levels, Daily, Records, Languages, Skins, HowToPlay] {
        it.open(screen);
    }
    it.open(Voyage).after(&["world/7"]);
    it.open(Credits).after(&["page/more"]);
    it.open(Settings).after(&["name"]).open(Controls).after(&["keyboard/Fire"]);
    it.game.send(Navigate::Wait(Wait::new(say!("lobby-waiting"), say!("lobby-waiting-about"))));
    it.look("waiting").game.send(CannotClose(Phrase::from(12)));
    it.look("closing").open(LoadFailed).finish(Part::Menus);
}

#[test]
fn a_game_and_what_it_leaves_behind_fit() {
    let mut it = Inspection::new();
    it.play("first level", Game::of_campaign(Voyage, 0)).open(Screen::Countdown).open(Screen::Playing);
    it.game.shoot("0");
    it.play("stars and a limit", Game::of_campaign(Voyage, 12).after("70")).open(Screen::Paused);
    it.game.reach_by("save", Harness::click_on);
    it.game.click_on("ok");
    it.game.flush();
    it.game
        .until("its notice goes", |game| game.controls().all.iter().all(|placed| placed.control.role != Role::Alert));
    it.play("endless", Game::endless(1));
    let lost = (0..).map(|shots| Game::endless(1).after(&"0 ".repeat(shots))).find(|it| it.status() == Status::Lost);
    for (scene, game) in [("loss", lost.unwrap()), ("win", won(11))] {
        it.game.send(SwapGame::Resume(game.into()));
        it.game.frames(100);
        it.look(scene);
    }
    it.after(&["next"])
        .open(Screen::Results)
        .after(&["replay"])
        .open(Screen::HighScores)
        .open(Screen::Replays)
        .open(Screen::Saves)
        .after(&["delete/*"]);
    it.finish(Part::Play);
}

#[test]
fn charms_fit() {
    let mut it = Inspection::new();
    let wordiest =
        ["gorgon", "glass-cutter", "wrecking-ball", "second-wind", "dewdrop", "pendulum", "trident", "comet"];
    let level =
        piece_level(&format!(r#"tip: "Mind the wall.", shot_limit: 9, charms: {wordiest:?}, rows: ["RG*....BY"]"#));
    it.play("charms", Game::new(Origin::PlayTest, level, 1))
        .open(Screen::Paused)
        .open(Screen::Charms)
        .finish(Part::Play);
}

#[test]
fn the_expedition_fits() {
    let mut it = Inspection::new();
    it.open(Screen::Expedition).after(&["collection", "charm/wrecking-ball"]);
    let start = Run::new(Plan { teaches: true, locked: Deeds::default().locked(), ..plan(1) });
    let full = start.clone().until(|run| {
        run.charms.len() == CHARM_SLOTS && run.picked(0).is_some_and(|next| next.reconsidered().is_some())
    });
    let last = Run { satchel: vec![Piece::Nova; 3], ..full.clone().until(|run| run.boards_won() + 1 == BOARDS) };
    let scenes = [
        ("boards", start.clone()),
        ("first board", start.picked(0).unwrap()),
        ("charms", full.clone()),
        ("slots", full.picked(0).unwrap()),
        ("rival", last.clone()),
        ("rival's board", last.picked(0).unwrap()),
    ];
    for (scene, run) in scenes {
        it.game.send(SwapGame::Begin(Game::expedition(run).into()));
        it.game.frames(2);
        it.game.settle();
        it.look(scene);
    }
    it.open(Screen::Expedition);
    it.game.send(SwapGame::Resume(Game::expedition(last.at_the_end_of(BOARDS - 1).eased()).after("0").into()));
    it.game.frames(100);
    it.look("a run's end").finish(Part::Expedition);
}

#[test]
fn the_day_the_stages_and_the_ladder_fit() {
    let (mut it, date) = (Inspection::new(), "2026-12-04".parse().unwrap());
    it.open(Screen::Daily).after(&["riddle"]).open(Screen::Ladder);
    let day = Game::expedition(Run::new(Plan::of_day(date)).at_the_end_of(2).eased()).after("0");
    for (scene, game) in
        [("the day's charms", Game::daily(date)), ("the day's end", day), ("a bout's end", bout_won(Rival::Orrin))]
    {
        it.game.send(SwapGame::Resume(game.into()));
        it.game.frames(100);
        it.look(scene);
    }
    it.play("a bout", Game::bout(Rival::Lyra, Rival::Orrin, 1)).open(Screen::Charms);
    it.game.begin(at_an_offer(CHARM_SLOTS));
    it.game.until("the stage ends", |game| game.screen() == Screen::Interlude);
    it.game.settle();
    it.look("interlude").game.click_on("pick/1");
    it.game.settle();
    it.look("no slot").finish(Part::Replayed);
}

#[test]
fn every_tip_fits_its_bar() {
    let mut it = Inspection::new();
    it.game.resize(240.0, 320.0, 1.0);
    for index in (1..Voyage.count()).filter(|&index| Voyage.level(index).tip.is_some()) {
        it.play(&Voyage.level(index).name, Game::of_campaign(Voyage, index));
    }
    it.finish(Part::Play);
}

#[test]
fn playing_together_fits() {
    let mut it = Inspection::new();
    it.open(Screen::Versus)
        .after(&["join"])
        .open(Screen::Versus)
        .after(&["host", "add-computer"])
        .after(&["admission"])
        .open(Screen::Menu);
    let (address, mut host) = (super::network::free_address(), Harness::new());
    host.send(Meet::Host { address: address.clone(), players: Some(4), admission: Default::default() });
    it.game.send(Meet::Join(address));
    it.game.until_shown("to start the match");
    it.look("guest").open(Screen::Menu);

    let seats = [Hands::LeftKeys, Hands::RightKeys].map(Seat::person);
    it.game.send(StartCoop { seats: seats.clone(), game: CoopGame::Voyage });
    it.look("co-op chart")
        .play("co-op", Game::for_crew(Some(seats), Voyage, 0))
        .play("duel", Game::plain(against(Rival::Vega), 1));
    let mut war = four_at_war();
    war.snapshot.boards[2].status = Status::Lost;
    it.play("four", war.clone()).open(Screen::Paused);
    let versus = war.snapshot.versus.as_mut().unwrap();
    versus.stage = MatchStage::RoundOver { winner: Some(3), ticks_left: VersusMatch::ROUND_OVER_TICKS };
    it.play("round over", war.clone());
    let versus = war.snapshot.versus.as_mut().unwrap();
    (versus.stage, versus.players[3].wins) = (MatchStage::MatchOver { winner: 3 }, VersusMatch::ROUNDS_TO_WIN);
    it.game.send(SwapGame::Resume(war.into()));
    it.look("standings").finish(Part::Together);
}

#[test]
fn the_editor_fits() {
    let mut it = Inspection::new();
    it.open(Screen::Editor)
        .after(&["level"])
        .after(&["charms", "offer/rainbow-bank", "offer/double-bank"])
        .after(&["back", "back", "pack"])
        .after(&["open"])
        .finish(Part::Editor);
}

#[test]
fn the_pages_for_mods_fit() {
    let mut it = Inspection::new();
    it.open(Screen::Mods).game.drop_file(&example_mod());
    it.game.until_shown("Deep Sea 1.0");
    it.game.click_on("notice/*");
    it.game.until("it is listed", |game| game.wording().contains("Campaign"));
    it.look("a mod").after(&["mod/*"]).after(&["edit"]).open(Screen::Menu).open(Screen::Mix);
    it.open(Screen::Showroom).after(&["page/less"]).after(&["page/less"]);
    it.game.send(PointOut(SkinSource::find(&fixture("cases/sheets/grid-3x3.png")), Some(say!("skin-doubt-too-many"))));
    it.game.frames(2);
    it.look("pointing").finish(Part::Modding);
}

#[test]
fn every_letter_of_a_level_goes_into_an_atlas_that_suits_its_size() {
    let mut game = Harness::playing(crate::testing::samples::classic());
    game.settle();
    let atlases = game.world().resource::<bevy::text::FontAtlasSet>();
    assert!(atlases.len() >= 3);
    for (key, own) in atlases.iter() {
        let is_snug = |atlas: &bevy::text::FontAtlas| {
            atlas.texture_atlas.size.x as f32 <= 8.0 * f32::from_bits(key.font_size_bits)
        };
        assert!(own.iter().all(is_snug), "{key:?}");
    }
}
