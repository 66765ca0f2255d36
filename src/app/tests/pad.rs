//! SDL's virtual pads, through the real back end.

use std::ffi::c_void;
use std::sync::{Mutex, MutexGuard, PoisonError, mpsc};

use bevy::prelude::*;
use sdl3_sys::everything as sdl;

use super::navigation::{Hands, tour};
use crate::app::harness::Harness;
use crate::formats::settings::Settings;
use crate::input::pad::{self, PadCommand, Pads};
use crate::runtime::loop_handle::LoopHandle;
use crate::runtime::navigation::{Navigate, Screen};
use crate::sim::game::Game;
use crate::sim::seats::Hands::Pad;
use crate::testing::deadline::Deadline;
use crate::testing::samples::{classic, easy};
use crate::view::Art;

#[derive(Default)]
struct Felt {
    rumbles: Vec<(u16, u16)>,
    lights: Vec<[u8; 3]>,
}

pub struct VirtualPad {
    id: sdl::SDL_JoystickID,
    joystick: *mut sdl::SDL_Joystick,
    felt: &'static Mutex<Felt>,
}

unsafe extern "C" fn on_rumble(felt: *mut c_void, strong: u16, weak: u16) -> bool {
    // SAFETY: `plug_in` gave SDL a leaked `Mutex<Felt>`.
    unsafe { &*felt.cast::<Mutex<Felt>>() }.lock().unwrap().rumbles.push((strong, weak));
    true
}

unsafe extern "C" fn on_light(felt: *mut c_void, red: u8, green: u8, blue: u8) -> bool {
    // SAFETY: as for `on_rumble`.
    unsafe { &*felt.cast::<Mutex<Felt>>() }.lock().unwrap().lights.push([red, green, blue]);
    true
}

/// SDL is one per process, so these tests take turns.
pub fn connected() -> (Harness, MutexGuard<'static, ()>) {
    let mut game = Harness::new();
    static TURN: Mutex<()> = Mutex::new(());
    let turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
    let handle = game.world().resource::<LoopHandle>().clone();
    game.world_mut().resource_mut::<Pads>().connect(handle);
    game.sync_pads();
    game.until("the last test's pad is gone", |game| game.world().resource::<Pads>().ids().count() == 0);
    (game, turn)
}

impl Harness {
    /// The back end polls SDL after each order, so after two it has seen all that came before the first.
    fn sync_pads(&mut self) {
        for _ in 0..2 {
            let (done, wait) = mpsc::channel();
            self.world().resource::<Pads>().send(PadCommand::Flush(done));
            assert_eq!(wait.recv_timeout(Deadline::LIMIT), Err(mpsc::RecvTimeoutError::Disconnected));
        }
        self.frames(2);
    }
}

// SAFETY, for each call below: SDL has been started by `connected`, its virtual joysticks may be used from any thread,
// and `joystick` stays open until the drop.
impl VirtualPad {
    pub fn plug_in(game: &mut Harness, with_abilities: bool) -> Self {
        Self::plug_in_model(game, with_abilities, 0)
    }

    /// A virtual pad has no serial number and no path, so only its model tells it from another.
    pub fn plug_in_model(game: &mut Harness, with_abilities: bool, model: u16) -> Self {
        Self::plug_in_product(game, with_abilities, (model, model))
    }

    fn plug_in_product(game: &mut Harness, with_abilities: bool, vendor_and_product: (u16, u16)) -> Self {
        let felt: &Mutex<Felt> = Box::leak(Box::default());
        let sensor = sdl::SDL_VirtualJoystickSensorDesc { r#type: sdl::SDL_SENSOR_ACCEL, rate: 125.0 };
        let mut description = sdl::SDL_VirtualJoystickDesc::new();
        (description.r#type, description.naxes, description.nbuttons) =
            (sdl::SDL_JOYSTICK_TYPE_GAMEPAD.0 as u16, 6, 15);
        description.name = c"Test pad".as_ptr();
        (description.vendor_id, description.product_id) = vendor_and_product;
        if with_abilities {
            description.userdata = std::ptr::from_ref(felt).cast_mut().cast();
            description.Rumble = Some(on_rumble);
            description.SetLED = Some(on_light);
            (description.nsensors, description.sensors) = (1, &sensor);
        }
        let before = game.world().resource::<Pads>().ids().count();
        let id = unsafe { sdl::SDL_AttachVirtualJoystick(&description) };
        game.until("the pad is seen", |game| game.world().resource::<Pads>().ids().count() > before);
        game.sync_pads();
        Self { id, joystick: unsafe { sdl::SDL_OpenJoystick(id) }, felt }
    }

    pub fn press(&self, game: &mut Harness, button: sdl::SDL_GamepadButton) {
        [true, false].into_iter().for_each(|down| self.hold(game, button, down));
    }

    fn hold(&self, game: &mut Harness, button: sdl::SDL_GamepadButton, down: bool) {
        assert!(unsafe { sdl::SDL_SetJoystickVirtualButton(self.joystick, button.0, down) });
        game.sync_pads();
    }

    fn push_stick(&self, game: &mut Harness, value: i16) {
        assert!(unsafe { sdl::SDL_SetJoystickVirtualAxis(self.joystick, sdl::SDL_GAMEPAD_AXIS_LEFTX.0, value) });
        game.sync_pads();
    }

    /// Holds it turned clockwise by `degrees` until the cannon has come to `aim`.
    fn lean(&self, game: &mut Harness, degrees: f32, aim: f64) {
        self.lean_raised(game, 0.0, degrees, aim);
    }

    /// The same, with its far edge `raised` by so many degrees from flat.
    fn lean_raised(&self, game: &mut Harness, raised: f32, degrees: f32, aim: f64) {
        let ((sin, cos), (upright, flat)) = (degrees.to_radians().sin_cos(), raised.to_radians().sin_cos());
        game.until(&format!("a lean of {degrees} aims at {aim}"), |game| {
            let gravity = [-9.8 * sin, 9.8 * cos * flat, -9.8 * cos * upright];
            assert!(unsafe {
                sdl::SDL_SendJoystickVirtualSensorData(self.joystick, sdl::SDL_SENSOR_ACCEL, 0, gravity.as_ptr(), 3)
            });
            game.sync_pads();
            (game.angle() - aim).abs() <= 0.3
        });
    }

    pub fn choose(&self, game: &mut Harness, key: &str) {
        game.steer_to(key, |game, way| {
            let button = match way {
                "Down" => sdl::SDL_GAMEPAD_BUTTON_DPAD_DOWN,
                "Left" => sdl::SDL_GAMEPAD_BUTTON_DPAD_LEFT,
                _ => sdl::SDL_GAMEPAD_BUTTON_DPAD_RIGHT,
            };
            self.press(game, button);
        });
        self.press(game, sdl::SDL_GAMEPAD_BUTTON_SOUTH);
    }

    /// Waits in real time, and runs no frames, until the motors have stopped.
    fn rumbles(&self) -> Vec<(u16, u16)> {
        let deadline = Deadline::new();
        loop {
            deadline.check("the motors stop");
            let mut felt = self.felt.lock().unwrap();
            if felt.rumbles.last() == Some(&(0, 0)) {
                return std::mem::take(&mut felt.rumbles);
            }
            drop(felt);
            std::thread::yield_now();
        }
    }
}

impl Drop for VirtualPad {
    fn drop(&mut self) {
        unsafe {
            sdl::SDL_DetachVirtualJoystick(self.id);
            sdl::SDL_CloseJoystick(self.joystick);
        }
    }
}

#[test]
fn every_screen_is_reached_and_left_by_a_pad_alone_even_one_with_no_abilities() {
    let (mut game, _turn) = connected();
    game.world_mut().resource_mut::<Settings>().tilt = true;
    let pad = VirtualPad::plug_in(&mut game, false);
    let (fire, pause) = (
        |game: &mut Harness| pad.press(game, sdl::SDL_GAMEPAD_BUTTON_SOUTH),
        |game: &mut Harness| pad.press(game, sdl::SDL_GAMEPAD_BUTTON_START),
    );
    tour(&mut game, Hands { choose: &|game, key| pad.choose(game, key), fire: &fire, pause: &pause });
}

#[test]
fn a_run_is_played_by_a_pad_alone() {
    let (mut game, _turn) = connected();
    let pad = VirtualPad::plug_in(&mut game, false);
    let (fire, load) = (
        |game: &mut Harness| pad.press(game, sdl::SDL_GAMEPAD_BUTTON_SOUTH),
        |game: &mut Harness| pad.press(game, sdl::SDL_GAMEPAD_BUTTON_DPAD_DOWN),
    );
    super::expedition::trek(&mut game, &|game, key| pad.choose(game, key), [&fire, &load]);
}

#[test]
fn a_name_is_entered_by_pad() {
    let (mut game, _turn) = connected();
    let pad = VirtualPad::plug_in(&mut game, false);
    for key in ["more", "settings", "name", "key/z", "key/o", "ok"] {
        pad.choose(&mut game, key);
    }
    assert_eq!(game.world().resource::<Settings>().player_name, "Zo");
    assert!(game.wording().contains("Back B"), "prompts name the pad's buttons");
}

#[test]
fn rumble_and_light_have_their_exact_values() {
    let (mut game, _turn) = connected();
    game.begin(classic());
    let pad = VirtualPad::plug_in(&mut game, true);
    let (art, queue) = (game.world().resource::<Art>().clone(), game.game().board().queue.clone());
    assert_ne!(queue.loaded, queue.next);
    pad.press(&mut game, sdl::SDL_GAMEPAD_BUTTON_EAST);
    game.sync_pads();
    assert_eq!(pad.felt.lock().unwrap().lights, [art.rgb(queue.loaded.unwrap()), art.rgb(queue.next.unwrap())]);

    game.begin(easy());
    game.world_mut().resource_mut::<Settings>().rumble = 50;
    game.point_at(game.along(-25.0));
    pad.press(&mut game, sdl::SDL_GAMEPAD_BUTTON_SOUTH);
    assert_eq!(pad.rumbles(), [(0, 6_000), (0, 12_000), (0, 20_000), (0, 0)]);
    game.settle();
    assert_eq!(pad.rumbles(), [(8_000, 0), (0, 0)]);

    game.world_mut().resource_mut::<Settings>().rumble = 100;
    game.point_at(game.along(0.0));
    pad.press(&mut game, sdl::SDL_GAMEPAD_BUTTON_SOUTH);
    assert_eq!(pad.rumbles(), [(0, 12_000), (0, 24_000), (0, 40_000), (0, 0)]);
    game.until("the orb lands", |game| game.game().board().flying.is_none());
    assert_eq!(pad.rumbles(), [(24_000, 9_000), (0, 0)]);
}

#[test]
fn a_charm_is_felt_and_explained_on_a_pad() {
    let (mut game, _turn) = connected();
    let level = crate::testing::samples::piece_level(r#"queue: "R R", charms: ["ember"], rows: ["B..GY..."]"#);
    game.begin(Game::new(crate::sim::origin::Origin::PlayTest, level, 1));
    let pad = VirtualPad::plug_in(&mut game, true);
    pad.press(&mut game, sdl::SDL_GAMEPAD_BUTTON_DPAD_UP);
    assert_eq!(game.screen(), Screen::Charms);
    pad.press(&mut game, sdl::SDL_GAMEPAD_BUTTON_EAST);
    pad.press(&mut game, sdl::SDL_GAMEPAD_BUTTON_SOUTH);
    pad.rumbles();
    game.until("the orb lands", |game| game.game().board().flying.is_none());
    assert_eq!(pad.rumbles(), [(16_000, 0), (0, 11_000), (11_000, 22_000), (0, 0)]);
}

#[test]
fn rumble_ends_on_pause_focus_loss_and_quit() {
    let (mut game, _turn) = connected();
    let pad = VirtualPad::plug_in(&mut game, true);
    let ways: [fn(&mut Harness); 3] = [
        |game| game.press("Escape"),
        |game| game.focus(false),
        |game| _ = game.world_mut().write_message(AppExit::Success),
    ];
    for interrupt in ways {
        game.focus(true);
        game.begin(classic());
        let pads = game.world().resource::<Pads>();
        pads.send(PadCommand::Rumble(
            pads.ids().next().unwrap().1,
            vec![pad::Pulse { strong: 9, weak: 9, millis: 60_000 }],
        ));
        interrupt(&mut game);
        game.frames(1);
        game.sync_pads();
        assert_eq!(std::mem::take(&mut pad.felt.lock().unwrap().rumbles), [(9, 9), (0, 0)]);
    }
}

#[test]
fn the_stick_aims_and_a_pad_is_ignored_without_the_focus() {
    let (mut game, _turn) = connected();
    game.begin(classic());
    let pad = VirtualPad::plug_in(&mut game, false);
    pad.push_stick(&mut game, i16::MAX);
    game.until("the cannon turns", |game| game.angle() > 20.0);
    pad.push_stick(&mut game, 1_500);
    game.settle();
    game.focus(false);
    pad.press(&mut game, sdl::SDL_GAMEPAD_BUTTON_START);
    assert_eq!(game.screen(), Screen::Paused);
}

#[test]
fn tilt_points_to_real_up_in_all_four_orientations_and_can_be_centred() {
    let (mut game, _turn) = connected();
    game.begin(classic());
    let pad = VirtualPad::plug_in(&mut game, true);
    for rotation in [0, 90, 180, 270] {
        let mut settings = game.world_mut().resource_mut::<Settings>();
        (settings.tilt, settings.tilt_rotation) = (true, rotation);
        pad.lean(&mut game, rotation as f32 + 25.0, -25.0);
        pad.lean(&mut game, rotation as f32 - 40.0, 40.0);
    }
    // Each turn is at least two more readings, and the smoothing must come to rest before its lean is taken as level.
    (0..30).for_each(|_| game.sync_pads());
    pad.press(&mut game, sdl::SDL_GAMEPAD_BUTTON_RIGHT_STICK);
    assert_eq!(game.angle(), 0.0);
    pad.lean(&mut game, 245.0, -14.8);
}

#[test]
fn tilt_works_with_the_pad_flat_upright_or_between() {
    let (mut game, _turn) = connected();
    game.begin(classic());
    game.world_mut().resource_mut::<Settings>().tilt = true;
    let pad = VirtualPad::plug_in(&mut game, true);
    for raised in [-20.0, 0.0, 45.0, 90.0, 110.0] {
        pad.lean_raised(&mut game, raised, 25.0, -25.0);
        pad.lean_raised(&mut game, raised, -40.0, 40.0);
    }
}

#[test]
fn the_light_bar_is_given_back_in_the_menus_without_the_focus_and_at_the_end() {
    let (mut game, _turn) = connected();
    let pad = VirtualPad::plug_in(&mut game, true);
    let ways: [fn(&mut Harness); 3] = [
        |game| game.send(Navigate::Go(Screen::Menu)),
        |game| game.focus(false),
        |game| _ = game.world_mut().write_message(AppExit::Success),
    ];
    for leave in ways {
        game.focus(true);
        game.begin(classic());
        let loaded = game.world().resource::<Art>().rgb(game.game().board().queue.loaded.unwrap());
        leave(&mut game);
        game.frames(1);
        game.sync_pads();
        assert_eq!(std::mem::take(&mut pad.felt.lock().unwrap().lights)[..2], [loaded, [0, 0, 64]]);
    }
}

#[test]
fn prompts_and_the_confirm_button_follow_the_maker() {
    let (mut game, _turn) = connected();
    let (south, east) = (sdl::SDL_GAMEPAD_BUTTON_SOUTH, sdl::SDL_GAMEPAD_BUTTON_EAST);
    let (xbox, dualsense, switch_pro) = ((0x045e, 0x02ea), (0x054c, 0x0ce6), (0x057e, 0x2009));
    for (product, yes, no, prompt) in
        [(xbox, south, east, "Back B"), (dualsense, south, east, "Back Circle"), (switch_pro, east, south, "Back B")]
    {
        let pad = VirtualPad::plug_in_product(&mut game, false, product);
        game.steer_to("more", Harness::press);
        pad.press(&mut game, yes);
        assert!(game.screen() == Screen::More && game.wording().contains(prompt), "{}", game.wording());
        pad.press(&mut game, no);
        assert_eq!(game.screen(), Screen::Menu);
        drop(pad);
        game.until("it is gone", |game| game.world().resource::<Pads>().ids().count() == 0);
    }
}

#[test]
fn unplugging_in_mid_shot_pauses_and_the_shot_goes_on_afterwards() {
    let (mut game, _turn) = connected();
    game.begin(classic());
    let pad = VirtualPad::plug_in(&mut game, true);
    pad.press(&mut game, sdl::SDL_GAMEPAD_BUTTON_SOUTH);
    drop(pad);
    game.sync_pads();
    assert!(
        game.screen() == Screen::Paused
            && game.game().board().flying.is_some()
            && game.wording().contains("Test pad was unplugged")
    );
    let pad = VirtualPad::plug_in(&mut game, true);
    pad.press(&mut game, sdl::SDL_GAMEPAD_BUTTON_START);
    game.settle();
    assert_eq!(game.game().snapshot, classic().after("0").snapshot);
}

#[test]
fn four_pads_each_have_their_own_board_rumble_and_light() {
    let (mut game, _turn) = connected();
    let pads = [(); 4].map(|()| VirtualPad::plug_in(&mut game, true));
    let sides = [2, 0, 3, 1];
    game.begin_match(&[Pad(1), Pad(3), Pad(0), Pad(2)]);
    pads[2].press(&mut game, sdl::SDL_GAMEPAD_BUTTON_SOUTH);
    game.sync_pads();
    assert_eq!(pads[2].rumbles().len(), 4);
    assert!(pads.iter().all(|pad| pad.felt.lock().unwrap().rumbles.iter().all(|&motors| motors == (0, 0))));
    assert_eq!(game.shots_by_side(), [0, 0, 0, 1]);
    pads[0].press(&mut game, sdl::SDL_GAMEPAD_BUTTON_EAST);
    game.sync_pads();
    for (pad, side) in pads.iter().zip(sides) {
        let loaded = game.game().snapshot.boards[side].queue.loaded.unwrap();
        assert_eq!(pad.felt.lock().unwrap().lights.last(), Some(&game.world().resource::<Art>().rgb(loaded)));
    }
}

#[test]
fn a_pad_that_is_plugged_in_again_keeps_its_player_beside_an_identical_one() {
    let (mut game, _turn) = connected();
    let [first, second] = [(); 2].map(|()| VirtualPad::plug_in(&mut game, false));
    game.begin_match(&[Pad(0), Pad(1)]);
    drop(first);
    game.sync_pads();
    game.until_shown("Player 1’s pad is unplugged.");
    assert_eq!(game.screen(), Screen::Paused);
    let _first = VirtualPad::plug_in(&mut game, false);
    assert!(!game.wording().contains("unplugged"));
    second.press(&mut game, sdl::SDL_GAMEPAD_BUTTON_START);
    game.until_live();
    second.press(&mut game, sdl::SDL_GAMEPAD_BUTTON_SOUTH);
    assert_eq!(game.shots_by_side(), [0, 1]);
}

#[test]
fn pads_that_come_back_in_any_order_keep_their_players_and_a_new_one_takes_the_place_that_is_left() {
    let (mut game, _turn) = connected();
    let pads = [1, 2, 3].map(|model| VirtualPad::plug_in_model(&mut game, false, model));
    game.begin_match(&[Pad(0), Pad(1), Pad(2)]);
    drop(pads);
    game.until_shown("Player 3’s pad is unplugged.");
    let pads = [3, 1, 9].map(|model| VirtualPad::plug_in_model(&mut game, false, model));
    pads[2].press(&mut game, sdl::SDL_GAMEPAD_BUTTON_START);
    game.until_live();
    for (pad, shots) in pads.iter().zip([[0, 0, 1], [1, 0, 1], [1, 1, 1]]) {
        pad.press(&mut game, sdl::SDL_GAMEPAD_BUTTON_SOUTH);
        assert_eq!(game.shots_by_side(), shots);
    }
}

#[test]
fn a_game_whose_pads_had_other_numbers_gets_those_that_are_here() {
    let (mut game, _turn) = connected();
    let pads = [(); 2].map(|()| VirtualPad::plug_in(&mut game, false));
    game.begin_match(&[Pad(1), Pad(3)]);
    pads[0].press(&mut game, sdl::SDL_GAMEPAD_BUTTON_SOUTH);
    assert!(game.shots_by_side() == [0, 1] && !game.wording().contains("unplugged"));
}

#[test]
fn a_button_that_one_player_holds_is_not_pressed_again_when_another_moves() {
    let (mut game, _turn) = connected();
    let pads = [(); 2].map(|()| VirtualPad::plug_in(&mut game, false));
    game.begin_match(&[Pad(0), Pad(1)]);
    pads[1].hold(&mut game, sdl::SDL_GAMEPAD_BUTTON_START, true);
    pads.iter().for_each(|pad| pad.push_stick(&mut game, i16::MAX));
    assert_eq!(game.screen(), Screen::Paused);
}
