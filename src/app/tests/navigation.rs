use bevy::prelude::*;

use crate::app::harness::Harness;
use crate::runtime::layout::Layout;
use crate::runtime::navigation::{Navigate, Screen, Wait};
use crate::text::verbatim;
use crate::ui::screens::Life;

/// One device's way to press a named control, to fire, and to pause.
pub struct Hands<'a> {
    pub choose: &'a dyn Fn(&mut Harness, &str),
    pub fire: &'a dyn Fn(&mut Harness),
    pub pause: &'a dyn Fn(&mut Harness),
}

/// Enters and leaves every screen, and quits.
pub fn tour(game: &mut Harness, Hands { choose, fire, pause }: Hands) {
    let go = |game: &mut Harness, key: &str, screen: Screen| {
        choose(game, key);
        game.until(&format!("“{key}” leads to {screen:?}"), |game| game.screen() == screen);
        game.flush();
        assert_controls_are_sound(game);
        assert_edges_are_whole(game);
    };
    game.attach_reader();
    go(game, "play", Screen::Playing);
    pause(game);
    game.until("it pauses", |game| game.screen() == Screen::Paused);
    go(game, "saves", Screen::Saves);
    go(game, "save", Screen::Saves);
    go(game, "ok", Screen::Saves);
    go(game, "back", Screen::Paused);
    go(game, "resume", Screen::Playing);
    for shots in 1..=2 {
        fire(game);
        game.until("the shot is fired", |game| game.shots() == shots);
        game.settle();
    }
    assert_eq!(game.screen(), Screen::Results);
    assert_controls_are_sound(game);
    go(game, "leave", Screen::Menu);

    let branches: [&[(&str, Screen)]; 3] = [
        &[("voyage", Screen::Voyage), ("world/2", Screen::Voyage)],
        &[("daily", Screen::Daily), ("riddle", Screen::Introduction), ("back", Screen::Daily)],
        &[
            ("versus", Screen::Versus),
            ("contest/endless", Screen::Versus),
            ("contest/versus", Screen::Versus),
            ("terms/chains", Screen::Versus),
            ("ladder", Screen::Ladder),
            ("back", Screen::Versus),
            ("host", Screen::Host),
            ("add-computer", Screen::Host),
            ("back", Screen::Versus),
            ("join", Screen::Join),
            ("address", Screen::Join),
            ("cancel", Screen::Join),
            ("back", Screen::Versus),
        ],
    ];
    let further_branches: [&[(&str, Screen)]; 7] = [
        &[("levels", Screen::Levels), ("next-world", Screen::Levels)],
        &[
            ("logbook", Screen::Saves),
            ("delete/*", Screen::Saves),
            ("cancel", Screen::Saves),
            ("high-scores", Screen::HighScores),
            ("records", Screen::Records),
            ("replays", Screen::Replays),
            ("replay/*", Screen::Playback),
            ("back", Screen::Replays),
        ],
        &[("editor", Screen::Editor)],
        &[("skins", Screen::Skins), ("mix", Screen::Mix), ("back", Screen::Skins), ("showroom", Screen::Showroom)],
        &[("mods", Screen::Mods), ("new", Screen::Mods), ("cancel", Screen::Mods)],
        &[
            ("settings", Screen::Settings),
            ("controls", Screen::Controls),
            ("back", Screen::Settings),
            ("credits", Screen::Credits),
            ("page", Screen::Credits),
            ("back", Screen::Settings),
            ("tilt-rotation", Screen::Settings),
        ],
        &[("how-to-play", Screen::HowToPlay)],
    ];
    for branch in branches {
        branch.iter().for_each(|&(key, screen)| go(game, key, screen));
        go(game, "back", Screen::Menu);
    }
    for branch in further_branches {
        go(game, "more", Screen::More);
        branch.iter().for_each(|&(key, screen)| go(game, key, screen));
        while game.screen() != Screen::Menu {
            choose(game, "back");
            game.flush();
        }
    }
    game.send(Navigate::Wait(Wait::new(verbatim("Waiting"), verbatim("For a test"))));
    game.frames(2);
    go(game, "cancel", Screen::Menu);

    #[derive(Resource)]
    struct Quit;
    game.app.add_systems(Last, (|mut commands: Commands| commands.insert_resource(Quit)).run_if(on_message::<AppExit>));
    go(game, "more", Screen::More);
    choose(game, "quit");
    game.until("it quits", |game| game.world().contains_resource::<Quit>());
}

fn assert_controls_are_sound(game: &Harness) {
    let width = game.world().resource::<Layout>().units().x;
    let mut keys = std::collections::HashSet::new();
    for placed in &game.controls().all {
        let (area, control) = (placed.area, &placed.control);
        let node = game.accessible(&control.key);
        assert!(keys.insert(&control.key) && !control.label.is_empty(), "{} on {:?}", control.key, game.screen());
        assert_eq!(
            (node.author_id(), node.role(), node.label()),
            (Some(&*control.key), control.role, Some(&*control.label.to_string()))
        );
        assert!(area.min.x >= 0.0 && area.max.x <= width, "a control is off the side of {:?}", game.screen());
    }
}

fn assert_edges_are_whole(game: &mut Harness) {
    let mut boxes = game.world_mut().query::<(&Node, &ComputedNode)>();
    for (node, laid) in boxes.iter(game.world()).filter(|(_, laid)| !laid.is_empty()) {
        let (has_edge, thinnest) = (node.border.top != Val::ZERO, laid.border.min_inset.min(laid.border.max_inset));
        assert!(!has_edge || thinnest.min_element() >= 1.0, "{:?} on {:?}", laid.border, game.screen());
    }
}

#[test]
fn every_screen_is_reached_and_left_by_keyboard_alone() {
    let mut game = Harness::new();
    game.resize(240.0, 320.0, 1.0);
    let choose = |game: &mut Harness, key: &str| if key == "cancel" { game.press("Escape") } else { game.choose(key) };
    tour(&mut game, Hands { choose: &choose, fire: &|game| game.press("Space"), pause: &|game| game.press("Escape") });
}

#[test]
fn every_screen_is_reached_and_left_by_mouse_alone() {
    let mut game = Harness::new();
    game.resize(640.0, 480.0, 2.0);
    tour(
        &mut game,
        Hands { choose: &Harness::click_on, fire: &|game| game.shoot("0"), pause: &|game| game.click_on("pause") },
    );
}

#[test]
fn the_menu_lives_while_someone_is_there_and_then_asks_for_no_more_frames() {
    let mut game = Harness::new();
    let life = |game: &Harness| game.world().get_resource::<Life>().map(|life| (life.vigour, life.is_waiting)).unwrap();
    game.until("it is alive", |game| life(game).0 == 1.0);
    game.until("it is still", |game| life(game) == (0.0, false));
    game.press("Down");
    assert!(life(&game).1);
}

#[test]
fn the_level_map_opens_only_what_is_earned_and_shows_the_players_packs() {
    let mut game = Harness::new();
    std::fs::create_dir_all(game.folder.levels()).unwrap();
    std::fs::copy(crate::testing::samples::fixture("formats/pack-1.ron"), game.folder.levels().join("mine.ron"))
        .unwrap();
    game.reach("levels");
    game.choose("level/1/3");
    assert_eq!(game.screen(), Screen::Levels);
    game.choose("previous-world");
    game.click_on("level/6/2");
    assert_eq!(game.game().session.title().to_string(), "Defaults (2 of 2)");
}

#[test]
fn a_level_name_is_measured_as_one_or_two_lines_at_every_width() {
    for width in [240.0, 400.0, 640.0, 800.0] {
        let mut game = Harness::new();
        game.resize(width, 900.0, 1.0);
        game.reach("levels");
        game.settle();
        let scale = game.world().resource::<Layout>().ui_scale;
        let mut texts = game.world_mut().query::<(&Text, &ComputedNode)>();
        let (_, name) = texts.iter(game.world()).find(|(text, _)| text.0 == "1. First Light").unwrap();
        assert!((10.0..32.0).contains(&(name.size().y / scale)), "{} at {width}", name.size());
    }
}
