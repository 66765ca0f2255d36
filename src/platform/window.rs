//! The window itself: its size and place, full screen, and its icon.

use std::num::NonZeroU32;

use bevy::diagnostic::FrameCount;
use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::{
    Monitor, MonitorSelection, OnMonitor, PrimaryMonitor, WindowCreated, WindowFocused, WindowMode, WindowResolution,
    WindowScaleFactorChanged,
};
use bevy::winit::WINIT_WINDOWS;

use crate::assets::ASSETS;
use crate::formats::settings::Action;
use crate::formats::settings::{Placement, Settings};
use crate::formats::skin::picture;
use crate::input::Pressed;
use crate::runtime::frame::Frame;
use crate::runtime::lifecycle::Suspended;

const SMALLEST: UVec2 = UVec2::new(240, 320);
const LARGEST: UVec2 = UVec2::splat(8192);
const USUAL: UVec2 = UVec2::new(1100, 700);

/// Of a screen, what a window that has to shrink takes. The rest is for its title bar and the desktop's panels.
const SHARE_OF_SCREEN: f32 = 0.88;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (toggle_full_screen, apply_full_screen).chain().in_set(Frame::Follow))
        .add_systems(Update, set_icon.run_if(on_message::<WindowCreated>))
        .add_systems(Update, (show, fit_to_screen).chain().before(Frame::Follow))
        .add_systems(Update, maximise.run_if(on_message::<WindowFocused>.and_then(run_once)))
        .add_systems(Update, remember_placement.in_set(Frame::Follow).run_if(on_message::<Suspended>))
        // By `Last` the engine has let go of the window.
        .add_systems(PostUpdate, remember_placement.run_if(on_message::<AppExit>));
}

/// From `--window`, in logical pixels. It is taken as it is, whatever the screen and the settings.
#[derive(Resource)]
pub struct AskedSize(pub Option<UVec2>);

/// The window as the player left it, unless a size is asked for. It is hidden until the screens are known.
pub fn describe(settings: &Settings, asked: Option<UVec2>) -> Window {
    let placement = settings.window.filter(|_| asked.is_none());
    let size = asked.or(placement.map(|placement| placement.size.into())).unwrap_or(USUAL).clamp(SMALLEST, LARGEST);
    let position = placement.and_then(|placement| placement.position);
    Window {
        title: "Orbfall".into(),
        name: Some("orbfall".into()),
        resolution: WindowResolution::from(size),
        position: position.map_or(WindowPosition::Automatic, |position| WindowPosition::At(position.into())),
        resize_constraints: WindowResizeConstraints {
            min_width: SMALLEST.x as f32,
            min_height: SMALLEST.y as f32,
            ..default()
        },
        visible: false,
        // Each frame that waits in the queue is one by which the aim trails the hand.
        desired_maximum_frame_latency: Some(NonZeroU32::MIN),
        ..default()
    }
}

/// Full screen comes a frame after the window, so that the system knows a size to go back to.
fn show(mut window: Single<&mut Window>, settings: Res<Settings>, asked: Res<AskedSize>, frames: Res<FrameCount>) {
    match frames.0 {
        0 => window.visible = true,
        1 if asked.0.is_none() => window.mode = mode(settings.full_screen),
        _ => {}
    }
}

/// The screen that the window was last on may be gone, or smaller. Wayland tells the scale only once the window shows.
fn fit_to_screen(
    mut rescaled: MessageReader<WindowScaleFactorChanged>,
    window: Single<(&mut Window, Option<&OnMonitor>)>,
    monitors: Query<(Entity, &Monitor, Has<PrimaryMonitor>)>,
    settings: Res<Settings>,
    asked: Res<AskedSize>,
    frames: Res<FrameCount>,
) {
    let (mut window, on) = window.into_inner();
    let corner = if let WindowPosition::At(corner) = window.position { Some(corner) } else { None };
    let is_due = rescaled.read().count() > 0 && corner.is_none() || frames.0 == 0;
    if !is_due || asked.0.is_some() || window.mode != WindowMode::Windowed {
        return;
    }
    let middle = corner.map(|corner| corner.saturating_add(window.physical_size().as_ivec2() / 2));
    let shows = |monitor: &Monitor| {
        let area = IRect::from_corners(
            monitor.physical_position,
            monitor.physical_position + monitor.physical_size().as_ivec2(),
        );
        middle.is_some_and(|middle| area.contains(middle))
    };
    let likeliest = monitors
        .iter()
        .max_by_key(|&(entity, monitor, is_primary)| (shows(monitor), on.is_some_and(|on| on.0 == entity), is_primary));
    let Some((entity, monitor, _)) = likeliest else { return };
    let screen = monitor.physical_size().as_vec2() / window.scale_factor();
    let size = fitted(window.size(), screen, settings.window.is_some());
    if size != window.size() || corner.is_some() && !shows(monitor) {
        window.resolution.set(size.x, size.y);
        window.position = WindowPosition::Centered(MonitorSelection::Entity(entity));
    }
}

/// A size that the player chose stays for as long as the screen holds it.
fn fitted(size: Vec2, screen: Vec2, was_chosen: bool) -> Vec2 {
    match was_chosen && size.cmple(screen).all() {
        true => size,
        false => size.min((screen * SHARE_OF_SCREEN).floor().max(SMALLEST.as_vec2())),
    }
}

/// A window manager ignores the request until it has shown the window.
fn maximise(mut window: Single<&mut Window>, settings: Res<Settings>, asked: Res<AskedSize>) {
    if asked.0.is_none() && settings.window.is_some_and(|placement| placement.maximised) {
        window.set_maximized(true);
    }
}

fn mode(full_screen: bool) -> WindowMode {
    if full_screen { WindowMode::BorderlessFullscreen(MonitorSelection::Current) } else { WindowMode::Windowed }
}

fn toggle_full_screen(pressed: Res<Pressed>, window: Single<&Window>, mut settings: ResMut<Settings>) {
    if pressed.has(Action::FullScreen) {
        settings.full_screen = window.mode == WindowMode::Windowed;
    }
}

fn apply_full_screen(
    pressed: Res<Pressed>,
    mut window: Single<&mut Window>,
    mut settings: ResMut<Settings>,
    mut was: Local<Option<bool>>,
    _main_thread: NonSendMarker,
) {
    if was.replace(settings.full_screen).is_some_and(|was| was != settings.full_screen)
        || pressed.has(Action::FullScreen)
    {
        settings.window = placement(&window, settings.window);
        window.mode = mode(settings.full_screen);
    }
}

/// A window that fills the screen keeps the size and the place that it had `before`. Only the main thread can tell.
fn placement(window: &Window, before: Option<Placement>) -> Option<Placement> {
    let size = window.size().round().as_uvec2();
    let position = if let WindowPosition::At(position) = window.position { Some(position.into()) } else { None };
    if window.mode != WindowMode::Windowed || size.cmplt(SMALLEST).any() {
        before
    } else if WINIT_WINDOWS.with_borrow(|windows| windows.windows.values().any(|window| window.is_maximized())) {
        Some(Placement {
            maximised: true,
            ..before.unwrap_or(Placement { size: USUAL.into(), position: None, maximised: true })
        })
    } else {
        Some(Placement { size: size.into(), position, maximised: false })
    }
}

fn remember_placement(window: Single<&Window>, mut settings: ResMut<Settings>, _main_thread: NonSendMarker) {
    settings.window = placement(&window, settings.window);
}

fn set_icon(_main_thread: NonSendMarker) {
    let picture = ASSETS.get_file("ui/icon.png").and_then(|file| picture::decode(file.contents()).ok());
    let icon = picture
        .and_then(|picture| winit::window::Icon::from_rgba(picture.to_vec(), picture.width(), picture.height()).ok());
    WINIT_WINDOWS
        .with_borrow(|windows| windows.windows.values().for_each(|window| window.set_window_icon(icon.clone())));
}
