use bevy::prelude::*;

use crate::app::harness::Harness;
use crate::screen::Screen;
use crate::view::Layout;
use crate::widgets::Focus;

/// One device's way to press a named control, to fire, and to pause.
pub struct Hands<'a> {
    pub choose: &'a dyn Fn(&mut Harness, &str),
    pub fire: &'a dyn Fn(&mut Harness),
    pub pause: &'a dyn Fn(&mut Harness),
}

/// Enters and leaves every screen, and quits.
pub fn tour(game: &mut Harness, Hands { choose, fire, pause }: Hands) {
    let go = |game: &mut Harness, label: &str, screen: Screen| {
        choose(game, label);
        game.until(&format!("“{label}” leads to {screen:?}"), |game| game.screen() == screen);
        game.flush();
        assert_fits(game);
    };
    go(game, "Play", Screen::Playing);
    pause(game);
    game.until("it pauses", |game| game.screen() == Screen::Paused);
    go(game, "Save", Screen::Paused);
    go(game, "OK", Screen::Paused);
    go(game, "Resume", Screen::Playing);
    for shots in 1..=2 {
        fire(game);
        game.until("the shot is fired", |game| game.shots() == shots);
        game.settle();
    }
    assert_eq!(game.screen(), Screen::Results);
    assert_fits(game);
    go(game, "Main menu", Screen::Menu);

    let branches: [&[(&str, Screen)]; 9] = [
        &[("Levels", Screen::Levels), ("World ▶", Screen::Levels)],
        &[("Versus", Screen::Versus), ("Join", Screen::Versus), ("Cancel", Screen::Versus)],
        &[("Saved games", Screen::Saves), ("Delete", Screen::Saves), ("Cancel", Screen::Saves)],
        &[("High scores", Screen::HighScores)],
        &[("Replays", Screen::Replays), ("First Light", Screen::Watching), ("Back", Screen::Replays)],
        &[("Level editor", Screen::Editor)],
        &[("Skins", Screen::Skins)],
        &[
            ("Settings", Screen::Settings),
            ("Controls", Screen::Controls),
            ("Back", Screen::Settings),
            ("Pad is turned", Screen::Settings),
        ],
        &[("How to play", Screen::HowToPlay)],
    ];
    for branch in branches {
        branch.iter().for_each(|&(label, screen)| go(game, label, screen));
        go(game, "Back", Screen::Menu);
    }
    crate::screens::wait(game.world_mut(), "Waiting", "For a test");
    game.frames(2);
    go(game, "Cancel", Screen::Menu);

    #[derive(Resource)]
    struct Quit;
    game.app.add_systems(Last, (|mut commands: Commands| commands.insert_resource(Quit)).run_if(on_message::<AppExit>));
    choose(game, "Quit");
    game.until("it quits", |game| game.world().contains_resource::<Quit>());
}

fn assert_fits(game: &Harness) {
    let width = game.world().resource::<Layout>().units().x;
    for (_, area) in game.world().resource::<Focus>().areas() {
        assert!(area.min.x >= 0.0 && area.max.x <= width, "a control is off the side of {:?}", game.screen());
    }
}

#[test]
fn every_screen_is_reached_and_left_by_keyboard_alone() {
    let mut game = Harness::new();
    game.resize(240.0, 320.0, 1.0);
    let choose =
        |game: &mut Harness, label: &str| if label == "Cancel" { game.press("Escape") } else { game.choose(label) };
    tour(&mut game, Hands { choose: &choose, fire: &|game| game.press("Space"), pause: &|game| game.press("Escape") });
}

#[test]
fn every_screen_is_reached_and_left_by_mouse_alone() {
    let mut game = Harness::new();
    game.resize(640.0, 480.0, 2.0);
    tour(
        &mut game,
        Hands { choose: &Harness::click_on, fire: &|game| game.shoot("0"), pause: &|game| game.click_on("Pause") },
    );
}

#[test]
fn the_level_map_opens_only_what_is_earned_and_shows_the_players_packs() {
    let mut game = Harness::new();
    std::fs::create_dir_all(game.folder.levels()).unwrap();
    std::fs::copy(crate::samples::fixture("formats/pack-1.ron"), game.folder.levels().join("mine.ron")).unwrap();
    game.choose("Levels");
    game.choose("3. ");
    assert_eq!(game.screen(), Screen::Levels);
    game.choose("◀ World");
    game.click_on("2. Defaults");
    assert_eq!(game.game().session.title(), "Defaults (2 of 2)");
}

#[test]
fn a_level_name_is_measured_as_one_or_two_lines_at_every_width() {
    for width in [240.0, 400.0, 640.0, 800.0] {
        let mut game = Harness::new();
        game.resize(width, 900.0, 1.0);
        game.choose("Levels");
        game.settle();
        let scale = game.world().resource::<Layout>().ui_scale;
        let mut texts = game.world_mut().query::<(&Text, &ComputedNode)>();
        let (_, name) = texts.iter(game.world()).find(|(text, _)| text.0 == "1. First Light").unwrap();
        assert!((10.0..32.0).contains(&(name.size().y / scale)), "{} at {width}", name.size());
    }
}

#[test]
fn the_first_levels_prompts_stay_inside_their_panel_at_every_size() {
    let mut game = Harness::new();
    game.press("Enter");
    game.until_shown("Three of a colour pop");
    for (width, height) in (0..40).map(|step| (240.0 + 43.0 * step as f32, 320.0 + 19.0 * step as f32)) {
        game.resize(width, height, 1.0);
        let mut texts = game.world_mut().query::<(&Text, &ChildOf)>();
        let world = game.world();
        let (_, panel) = texts.iter(world).find(|(text, _)| text.0 == "Three of a colour pop").unwrap();
        let area = |node: Entity| {
            let centre = world.get::<UiGlobalTransform>(node).unwrap().translation;
            Rect::from_center_size(centre, world.get::<ComputedNode>(node).unwrap().size())
        };
        let inside = area(panel.parent()).inflate(-4.0);
        for &line in world.get::<Children>(panel.parent()).unwrap() {
            assert_eq!(inside.union(area(line)), inside, "at {width} x {height}");
        }
    }
}
