//! Drives the whole `App` with faked input, a faked clock and a temporary data folder.

use std::sync::Arc;
use std::time::{Duration, Instant};

use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput, NativeKeyCode};
use bevy::input::mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase;
use bevy::input_focus::InputFocus;
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy::window::{WindowEvent, WindowFocused, WindowResized};
use tempfile::TempDir;

use super::{Hardware, Launch, assemble};
use crate::formats::store::DataFolder;
use crate::gameplay::current::SwapGame;
use crate::input::PlainKey;
use crate::persistence::Writer;
use crate::platform::crash::CrashReporter;
use crate::runtime::layout::Layout;
use crate::runtime::loop_handle::LoopHandle;
use crate::runtime::navigation::Screen;
use crate::runtime::sleep::Awake;
use crate::sim::game::{Game, Session};
use crate::sim::rules::{BoardParts, OrbParts, Snapshot};
use crate::testing::deadline::Deadline;
use crate::ui::screens::Life;
use crate::ui::widgets::{Controls, Role};

pub struct Harness {
    pub app: App,
    pub folder: DataFolder,
    pub home: Arc<TempDir>,
    window: Entity,
    /// The longest that a frame has taken, for `benches/presses.py`. No test looks at it.
    pub slowest_frame: Duration,
}

impl Harness {
    /// At the main menu of a first start.
    pub fn new() -> Self {
        Self::start(Arc::new(TempDir::new().unwrap()), |_| ())
    }

    /// With `home` as the data folder, once loading has ended.
    pub fn start(home: Arc<TempDir>, change: impl FnOnce(&mut Launch)) -> Self {
        let mut harness = Self::before_its_first_frame(home, change);
        harness.focus(true);
        harness.until("loading ends", |game| game.screen() != Screen::Loading);
        assert_ne!(harness.screen(), Screen::LoadFailed);
        harness.frames(2);
        harness
    }

    pub fn before_its_first_frame(home: Arc<TempDir>, change: impl FnOnce(&mut Launch)) -> Self {
        let folder = DataFolder::locate(Some(home.path().into())).unwrap();
        let mut launch = Launch::new(folder.clone());
        change(&mut launch);
        let mut app = assemble(launch, Hardware::None, CrashReporter::new(folder.clone()));
        app.finish();
        app.cleanup();
        let window = app.world_mut().query_filtered::<Entity, With<Window>>().single(app.world()).unwrap();
        let mut harness = Self { app, folder, home, window, slowest_frame: Duration::ZERO };
        harness.set_frame_rate(60.0);
        harness
    }

    pub fn playing(game: Game) -> Self {
        let mut harness = Self::new();
        harness.begin(game);
        harness
    }

    pub fn begin(&mut self, game: Game) {
        self.send(SwapGame::Begin(game.into()));
        self.until("play begins", |game| game.screen() == Screen::Playing);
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
        *self.world().resource::<State<Screen>>().get()
    }

    pub fn game(&self) -> Game {
        let (world, session) = (self.world(), self.world().get_resource::<Session>().expect("a game is on the boards"));
        let (mut boards, mut orbs) = world.try_query::<BoardParts>().zip(world.try_query::<OrbParts>()).unwrap();
        Game {
            session: session.clone(),
            snapshot: Snapshot::capture(&boards.query(world), &orbs.query(world), world.get_resource()),
        }
    }

    pub fn send(&mut self, message: impl Message) {
        self.world_mut().write_message(message);
        self.frames(1);
    }

    pub fn set_frame_rate(&mut self, frames_per_second: f64) {
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs_f64(1.0 / frames_per_second)));
    }

    pub fn frames(&mut self, count: usize) {
        (0..count).for_each(|_| self.frame());
    }

    /// A frame, and one more for each answer that it asks of the disk, as if the disk took no time.
    fn frame(&mut self) {
        let (handle, deadline) = (self.world().resource::<LoopHandle>().clone(), Deadline::new());
        loop {
            let [before, _] = handle.replies();
            let start = Instant::now();
            self.app.update();
            self.slowest_frame = self.slowest_frame.max(start.elapsed());
            let [promised, _] = handle.replies();
            if promised == before {
                return;
            }
            while handle.replies()[1] < promised {
                deadline.check("the disk answers");
                std::thread::sleep(Duration::from_micros(200));
            }
        }
    }

    #[track_caller]
    pub fn until(&mut self, what: &str, mut holds: impl FnMut(&mut Self) -> bool) {
        let deadline = Deadline::new();
        while !holds(self) {
            assert!(deadline.lasts(), "gave up waiting until {what}, at {:?}: {}", self.screen(), self.wording());
            self.frame();
        }
    }

    /// Runs until the loop would go to sleep.
    #[track_caller]
    pub fn settle(&mut self) {
        self.frames(1);
        self.until("the loop sleeps", |game| {
            let is_menu = matches!(game.screen(), Screen::Menu | Screen::More);
            !game.world().resource::<Awake>().is_kept() && (is_menu || !game.world().resource::<Life>().is_waiting)
        });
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
        let event = KeyboardInput { key_code, logical_key, state, text, repeat: false, window };
        self.world_mut().write_message(WindowEvent::from(event));
    }

    /// The key at a place of some layout. It gives `plain` by itself, and `given` with the modifiers that are down.
    pub fn send_key_at(&mut self, key_code: KeyCode, plain: Key, given: Key, state: ButtonState) {
        let text = if let Key::Character(text) = &given { Some(text.clone()) } else { None };
        let window = self.window;
        self.world_mut().write_message(PlainKey(key_code, plain));
        self.send(WindowEvent::from(KeyboardInput {
            key_code,
            logical_key: given,
            state,
            text,
            repeat: false,
            window,
        }));
    }

    pub fn press(&mut self, name: &str) {
        self.send_key(name, ButtonState::Pressed);
        self.frames(1);
        self.send_key(name, ButtonState::Released);
        self.frames(2);
    }

    pub fn press_with_control(&mut self, key: &str) {
        self.send_key("Control", ButtonState::Pressed);
        self.frames(1);
        self.press(key);
        self.send_key("Control", ButtonState::Released);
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

    pub fn controls(&self) -> &Controls {
        self.world().resource()
    }

    /// The key of the control that has the focus.
    pub fn focused(&self) -> &str {
        self.controls().get(self.world().resource::<InputFocus>().get()).map_or("", |placed| &placed.control.key)
    }

    /// The control with this key, and its place in logical pixels. A key that ends in `*` is the first that starts so.
    #[track_caller]
    pub fn control(&self, key: &str) -> (Entity, Rect) {
        let scale = self.world().resource::<Layout>().ui_scale;
        let keys = || self.controls().all.iter().map(|placed| &*placed.control.key);
        let found =
            keys().position(|other| key.strip_suffix('*').map_or(other == key, |start| other.starts_with(start)));
        let Some(found) = found else {
            panic!("there is no {key} among {:?}: {}", keys().collect::<Vec<_>>(), self.wording())
        };
        let placed = &self.controls().all[found];
        (placed.entity, Rect { min: placed.area.min * scale, max: placed.area.max * scale })
    }

    /// Scrolls to a control with the wheel, clicks away any notice that covers it, and clicks it.
    #[track_caller]
    pub fn click_on(&mut self, key: &str) {
        self.frames(1);
        for _ in 0..60 {
            let (control, area) = self.control(key);
            // From afar, so that it is no double-click.
            self.point_at(Vec2::splat(-20.0));
            self.point_at(area.center().with_x(area.min.x + 6.0));
            match self.controls().get(self.controls().hovered) {
                Some(placed) if placed.entity == control => return self.click(MouseButton::Left),
                Some(placed) if placed.control.role == Role::Alert => self.click(MouseButton::Left),
                _ if area.center().y > self.world().resource::<Layout>().window.y / 2.0 => self.turn_wheel(-1.0),
                _ => self.turn_wheel(1.0),
            }
        }
        panic!("the pointer cannot reach {key} at {:?}", self.control(key).1);
    }

    /// Moves the focus to a control with `step`, which is given "Down", "Left" or "Right".
    #[track_caller]
    pub fn steer_to(&mut self, key: &str, mut step: impl FnMut(&mut Self, &str)) {
        self.frames(1);
        for _ in 0..60 {
            let ((wanted, to), (focused, from)) = (self.control(key), self.control(self.focused()));
            // What is scrolled out of sight lies under the buttons that follow it, but is not in their row.
            let [to_scrolls, from_scrolls] = [wanted, focused].map(|it| self.controls().get(Some(it)).unwrap().scrolls);
            match to_scrolls == from_scrolls && to.min.y < from.max.y && from.min.y < to.max.y {
                _ if focused == wanted => return,
                true if to.center().x > from.center().x => step(self, "Right"),
                true => step(self, "Left"),
                false => step(self, "Down"),
            }
        }
        panic!("the focus cannot reach {key}, and is on {}", self.focused());
    }

    /// Presses a control that may lie some steps down from the main menu or the pause menu.
    #[track_caller]
    pub fn reach_by(&mut self, key: &str, mut press: impl FnMut(&mut Self, &str)) {
        self.frames(1);
        let has = |game: &Self, key: &str| game.controls().all.iter().any(|placed| placed.control.key == key);
        for step in ["more", "logbook", "saves"] {
            let has_arrived = has(self, key) || key == "saves" && self.screen() == Screen::Saves;
            if !has_arrived && has(self, step) {
                press(self, step);
                self.flush();
            }
        }
        press(self, key);
    }

    #[track_caller]
    pub fn reach(&mut self, key: &str) {
        self.reach_by(key, Self::choose);
    }

    /// Presses a control with the keyboard alone.
    #[track_caller]
    pub fn choose(&mut self, key: &str) {
        self.steer_to(key, Self::press);
        self.press("Enter");
    }
}
