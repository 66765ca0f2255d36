use bevy::input::ButtonState;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;

use crate::app::harness::Harness;
use crate::formats::save::SaveFile;
use crate::formats::settings::Settings;
use crate::runtime::navigation::Screen;
use crate::sim::rng::SeededRng;
use crate::ui::widgets::{Dialog, Role};

const KEYS: [&str; 18] = [
    "Left",
    "Right",
    "Up",
    "Down",
    "Down",
    "Down",
    "Space",
    "Space",
    "Enter",
    "Enter",
    "Escape",
    "Tab",
    "u",
    "h",
    "w",
    "Shift",
    "F11",
    "Backspace",
];

impl Harness {
    /// Goes to a bare main menu by the Back action and the pause menu alone.
    fn retreat(&mut self) {
        KEYS.iter().for_each(|key| self.send_key(key, ButtonState::Released));
        self.send_button(MouseButton::Left, ButtonState::Released);
        self.focus(true);
        self.resize(800.0, 600.0, 1.0);
        self.frames(20);
        for _ in 0..12 {
            self.insert_defaults();
            match self.screen() {
                _ if self.world().contains_resource::<Dialog>() => self.click_on("cancel"),
                Screen::Menu => return,
                Screen::Paused => self.choose("leave"),
                _ => self.press("Escape"),
            }
        }
        panic!("{:?} cannot be left: {}", self.screen(), self.wording());
    }

    fn insert_defaults(&mut self) {
        self.world_mut().insert_resource(Settings::default());
        self.frames(2);
        // Not by the pointer, since a notice's time may be up before that gets there.
        while self.controls().all.iter().any(|placed| placed.control.role == Role::Alert) {
            self.request(accesskit::Action::Click, "notice/*");
            self.frames(2);
        }
    }

    /// Boards, orbs and resources aside.
    fn entity_count(&mut self) -> usize {
        let mut others = self.world_mut().query_filtered::<(), (
            Without<crate::sim::rules::Orb>,
            Without<crate::sim::rules::Board>,
            Without<bevy::ecs::resource::IsResource>,
        )>();
        others.iter(self.world()).count()
    }
}

/// `ORBFALL_MONKEY` sets the number of inputs.
#[test]
fn a_monkey_cannot_crash_it_trap_it_leak_an_entity_or_spoil_the_save() {
    let inputs: usize = std::env::var("ORBFALL_MONKEY").map_or(4_000, |inputs| inputs.parse().unwrap());
    let (mut game, mut rng) = (Harness::new(), SeededRng::new(10));
    // The monkey must never host on, or call, an address of its own making.
    let close_dialog = |mut commands: Commands| commands.remove_resource::<Dialog>();
    game.app.add_systems(Last, close_dialog.run_if(in_state(Screen::Host).or_else(in_state(Screen::Join))));
    game.set_frame_rate(15.0);
    game.retreat();
    let (entities, mut visited) = (game.entity_count(), std::collections::HashSet::new());
    let mut window = Vec2::new(800.0, 600.0);
    for input in 1..=inputs {
        let point = Vec2::new(rng.between(-0.02, 1.02) as f32, rng.between(-0.02, 1.02) as f32) * window;
        match rng.below(200) {
            0 => {
                window = Vec2::new(rng.between(0.0, 2000.0) as f32, rng.between(0.0, 1400.0) as f32);
                game.resize(window.x, window.y, rng.pick(&[1.0, 1.25, 2.0]));
            }
            1 => game.focus(false),
            2..8 => game.focus(true),
            8..14 => game.touch(
                rng.pick(&[TouchPhase::Started, TouchPhase::Moved, TouchPhase::Ended, TouchPhase::Canceled]),
                point,
            ),
            14..18 => game.turn_wheel(rng.between(-3.0, 3.0) as f32),
            18..50 => game.point_at(point),
            50..80 => {
                game.send_button(
                    rng.pick(&[MouseButton::Left, MouseButton::Left, MouseButton::Right]),
                    rng.pick(&[ButtonState::Pressed, ButtonState::Released]),
                );
                game.frames(1);
            }
            _ => {
                game.send_key(
                    rng.pick(&KEYS),
                    rng.pick(&[ButtonState::Pressed, ButtonState::Released, ButtonState::Released]),
                );
                game.frames(1);
            }
        }
        visited.insert(game.screen());

        if input % 500 == 0 {
            game.retreat();
            window = Vec2::new(800.0, 600.0);
            game.flush();
            let autosave = Some(game.folder.autosave()).filter(|path| path.exists());
            for path in game.folder.list_slots().into_iter().chain(game.folder.list_shelf()).chain(autosave) {
                SaveFile::open(&path).and_then(|file| file.game()).unwrap();
            }
            game.insert_defaults();
            assert!(
                game.entity_count() <= entities + 4,
                "{} entities, from {entities}, after {input} inputs",
                game.entity_count()
            );
        }
    }
    assert!(visited.len() >= 12, "it only saw {visited:?}");
}

#[test]
fn the_main_menu_comes_through_a_window_with_no_room_for_it() {
    let mut game = Harness::new();
    for (width, height) in [(1.0, 1.0), (12.0, 900.0), (40.0, 300.0), (70.0, 70.0), (900.0, 12.0), (800.0, 600.0)] {
        game.resize(width, height, 1.0);
        game.frames(2);
        assert_eq!(game.screen(), Screen::Menu);
    }
}
