//! Drives the whole `App` with faked input, a faked clock and a temporary data folder.

use std::sync::Arc;
use std::time::{Duration, Instant};

use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput, NativeKeyCode};
use bevy::input::mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy::window::{WindowFocused, WindowResized};
use tempfile::TempDir;

use super::{Hardware, Launch, assemble};
use crate::game::Game;
use crate::persistence::Writer;
use crate::screen::Screen;
use crate::session;
use crate::store::DataFolder;
use crate::view::Layout;
use crate::wake::Awake;
use crate::widgets::Focus;

const PATIENCE: Duration = Duration::from_secs(60);

pub struct Harness {
    pub app: App,
    pub folder: DataFolder,
    pub home: Arc<TempDir>,
    window: Entity,
}

impl Harness {
    /// At the main menu of a first start.
    pub fn new() -> Self {
        Self::start(Arc::new(TempDir::new().unwrap()), |_| ())
    }

    /// With `home` as the data folder, once loading has ended.
    pub fn start(home: Arc<TempDir>, change: impl FnOnce(&mut Launch)) -> Self {
        let folder = DataFolder::locate(Some(home.path().into())).unwrap();
        let mut launch = Launch::new(folder.clone());
        change(&mut launch);
        let mut app = assemble(launch, Hardware::None);
        app.finish();
        app.cleanup();
        let window = app.world_mut().query_filtered::<Entity, With<Window>>().single(app.world()).unwrap();
        let mut harness = Self { app, folder, home, window };
        harness.set_frame_rate(60.0);
        harness.focus(true);
        harness.until("loading ends", |game| game.screen() != Screen::Loading);
        harness.frames(2);
        harness
    }

    /// In `game`, with the countdown over.
    pub fn playing(game: Game) -> Self {
        let mut harness = Self::new();
        harness.begin(game);
        harness
    }

    pub fn begin(&mut self, game: Game) {
        session::begin(self.world_mut(), game);
        self.frames(1);
        self.until("the countdown ends", |game| game.screen() == Screen::Playing);
    }

    /// Ends the game as closing the window does, and returns its data folder.
    pub fn quit(mut self) -> Arc<TempDir> {
        self.world_mut().write_message(AppExit::Success);
        self.app.update();
        self.home.clone()
    }

    pub fn restart(self) -> Self {
        Self::start(self.quit(), |_| ())
    }

    pub fn world(&self) -> &World {
        self.app.world()
    }

    pub fn world_mut(&mut self) -> &mut World {
        self.app.world_mut()
    }

    pub fn screen(&self) -> Screen {
        Screen::of(self.world())
    }

    pub fn game(&self) -> Game {
        session::current(self.world()).expect("a game is on the boards")
    }

    pub fn set_frame_rate(&mut self, frames_per_second: f64) {
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs_f64(1.0 / frames_per_second)));
    }

    pub fn frames(&mut self, count: usize) {
        (0..count).for_each(|_| self.app.update());
    }

    #[track_caller]
    pub fn until(&mut self, what: &str, mut holds: impl FnMut(&mut Self) -> bool) {
        let start = Instant::now();
        while !holds(self) {
            assert!(
                start.elapsed() < PATIENCE,
                "gave up waiting until {what}, at {:?}: {}",
                self.screen(),
                self.wording()
            );
            self.app.update();
        }
    }

    /// Runs until the loop would go to sleep.
    #[track_caller]
    pub fn settle(&mut self) {
        self.frames(1);
        self.until("the loop sleeps", |game| !game.world().resource::<Awake>().is_kept());
    }

    /// Waits for every write so far, and for any notice of one that failed.
    pub fn flush(&mut self) {
        self.frames(1);
        self.world().resource::<Writer>().flush();
        self.frames(2);
    }

    /// `name` is a letter, or "Space", "Enter", "Escape", "Left", "Shift", "Control", "Tab", "Backspace", "F11" and so on.
    pub fn send_key(&mut self, name: &str, state: ButtonState) {
        let logical_key = match name {
            "Left" => Key::ArrowLeft,
            "Right" => Key::ArrowRight,
            "Up" => Key::ArrowUp,
            "Down" => Key::ArrowDown,
            name => ron::from_str(name).unwrap_or_else(|_| Key::Character(name.into())),
        };
        let text = match &logical_key {
            Key::Character(text) => Some(text.clone()),
            Key::Space => Some(" ".into()),
            _ => None,
        };
        let key_code = KeyCode::Unidentified(NativeKeyCode::Xkb(crc32fast::hash(name.as_bytes())));
        let window = self.window;
        self.world_mut().write_message(KeyboardInput { key_code, logical_key, state, text, repeat: false, window });
    }

    pub fn press(&mut self, name: &str) {
        self.send_key(name, ButtonState::Pressed);
        self.frames(1);
        self.send_key(name, ButtonState::Released);
        self.frames(2);
    }

    pub fn type_text(&mut self, text: &str) {
        text.chars().for_each(|letter| self.press(&letter.to_string()));
    }

    /// In logical pixels.
    pub fn point_at(&mut self, position: Vec2) {
        let window = self.window;
        for position in [position + 1.0, position] {
            self.world_mut().write_message(CursorMoved { window, position, delta: None });
        }
        self.frames(1);
    }

    pub fn send_button(&mut self, button: MouseButton, state: ButtonState) {
        let window = self.window;
        self.world_mut().write_message(MouseButtonInput { button, state, window });
    }

    pub fn click(&mut self, button: MouseButton) {
        self.send_button(button, ButtonState::Pressed);
        self.frames(1);
        self.send_button(button, ButtonState::Released);
        self.frames(2);
    }

    pub fn turn_wheel(&mut self, notches: f32) {
        let window = self.window;
        self.world_mut().write_message(MouseWheel {
            unit: MouseScrollUnit::Line,
            x: 0.0,
            y: notches,
            window,
            phase: TouchPhase::Moved,
        });
        self.frames(2);
    }

    pub fn touch(&mut self, phase: TouchPhase, position: Vec2) {
        let window = self.window;
        self.world_mut().write_message(TouchInput { phase, position, window, force: None, id: 0 });
        self.frames(1);
    }

    pub fn drop_file(&mut self, path: &std::path::Path) {
        let window = self.window;
        self.world_mut().write_message(FileDragAndDrop::DroppedFile { window, path_buf: path.into() });
        self.frames(2);
    }

    pub fn focus(&mut self, focused: bool) {
        let window = self.window;
        self.world_mut().write_message(WindowFocused { window, focused });
        self.frames(1);
    }

    /// In logical pixels.
    pub fn resize(&mut self, width: f32, height: f32, scale_factor: f32) {
        let window = self.window;
        let resolution = &mut self.world_mut().get_mut::<Window>(window).unwrap().into_inner().resolution;
        resolution.set_scale_factor(scale_factor);
        resolution.set(width, height);
        self.world_mut().write_message(WindowResized { window, width, height });
        self.frames(3);
    }

    fn text_in(&self, entity: Entity) -> String {
        let own = self.world().get::<Text>(entity).map(|text| text.0.clone());
        let children = self.world().get::<Children>(entity).into_iter().flatten().map(|&child| self.text_in(child));
        own.into_iter().chain(children).filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
    }

    /// All the text on the screen.
    pub fn wording(&self) -> String {
        let mut roots = self.world().try_query_filtered::<Entity, (With<Node>, Without<ChildOf>)>().unwrap();
        roots.iter(self.world()).map(|root| self.text_in(root)).collect::<Vec<_>>().join(" ")
    }

    #[track_caller]
    pub fn until_shown(&mut self, words: &str) {
        self.until(&format!("“{words}” is shown"), |game| game.wording().contains(words));
    }

    pub fn focused_label(&self) -> String {
        self.world().resource::<Focus>().focused_entity().map(|control| self.text_in(control)).unwrap_or_default()
    }

    /// The first control whose text starts so, and its place in logical pixels.
    #[track_caller]
    pub fn control(&self, label: &str) -> (Entity, Rect) {
        let scale = self.world().resource::<Layout>().ui_scale;
        let found =
            self.world().resource::<Focus>().areas().find(|(control, _)| self.text_in(*control).starts_with(label));
        let (control, area) = found.unwrap_or_else(|| panic!("there is no “{label}” in: {}", self.wording()));
        (control, Rect { min: area.min * scale, max: area.max * scale })
    }

    /// Scrolls to a control with the wheel, and clicks it.
    #[track_caller]
    pub fn click_on(&mut self, label: &str) {
        self.frames(1);
        for _ in 0..60 {
            let (control, area) = self.control(label);
            self.point_at(area.center().with_x(area.min.x + 6.0));
            if self.world().resource::<Focus>().hovered_entity() == Some(control) {
                return self.click(MouseButton::Left);
            }
            self.turn_wheel(if area.center().y > self.world().resource::<Layout>().window.y / 2.0 {
                -1.0
            } else {
                1.0
            });
        }
        panic!("the pointer cannot reach “{label}” at {:?}", self.control(label).1);
    }

    /// Moves the focus to a control with `step`, which is given "Up", "Down", "Left" or "Right".
    #[track_caller]
    pub fn steer_to(&mut self, label: &str, mut step: impl FnMut(&mut Self, &str)) {
        self.frames(1);
        for _ in 0..60 {
            let (wanted, to) = self.control(label);
            let focused = self.world().resource::<Focus>().focused_entity();
            if focused == Some(wanted) {
                return;
            }
            let scale = self.world().resource::<Layout>().ui_scale;
            let from =
                self.world().resource::<Focus>().areas().find(|(control, _)| Some(*control) == focused).unwrap().1;
            let level = to.min.y < from.max.y * scale && from.min.y * scale < to.max.y;
            step(
                self,
                if !level {
                    "Down"
                } else if to.center().x > from.center().x * scale {
                    "Right"
                } else {
                    "Left"
                },
            );
        }
        panic!("the focus cannot reach “{label}”, and is on “{}”", self.focused_label());
    }

    /// Presses a control with the keyboard alone.
    #[track_caller]
    pub fn choose(&mut self, label: &str) {
        self.steer_to(label, Self::press);
        self.press("Enter");
    }
}

impl Drop for Harness {
    /// A write that outlived the test would bring its folder back.
    fn drop(&mut self) {
        self.app.world().get_resource::<Writer>().into_iter().for_each(Writer::flush);
    }
}
