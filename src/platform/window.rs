//! The window itself: its size and place, full screen, and its icon.

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::{Monitor, MonitorSelection, WindowCreated, WindowFocused, WindowMode, WindowResolution};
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

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (toggle_full_screen, apply_full_screen).chain().in_set(Frame::Follow))
        .add_systems(Update, (set_icon, bring_on_screen).run_if(on_message::<WindowCreated>))
        .add_systems(Update, maximise.run_if(on_message::<WindowFocused>.and_then(run_once)))
        .add_systems(Update, remember_placement.in_set(Frame::Follow).run_if(on_message::<Suspended>))
        // By `Last` the engine has let go of the window.
        .add_systems(PostUpdate, remember_placement.run_if(on_message::<AppExit>));
}

/// The window as the player left it, unless a size is asked for.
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
        mode: mode(settings.full_screen && asked.is_none(), MonitorSelection::Primary),
        ..default()
    }
}

/// A window manager ignores the request until it has shown the window. `--window` gives another size, which stays.
fn maximise(mut window: Single<&mut Window>, settings: Res<Settings>) {
    let size = window.size().round().as_uvec2();
    if settings.window.is_some_and(|placement| placement.maximised && UVec2::from(placement.size) == size) {
        window.set_maximized(true);
    }
}

fn mode(full_screen: bool, monitor: MonitorSelection) -> WindowMode {
    if full_screen { WindowMode::BorderlessFullscreen(monitor) } else { WindowMode::Windowed }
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
        window.mode = mode(settings.full_screen, MonitorSelection::Current);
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

/// The monitor that the window was last on may be gone.
fn bring_on_screen(mut window: Single<&mut Window>, monitors: Query<&Monitor>) {
    let WindowPosition::At(corner) = window.position else { return };
    let middle = corner.saturating_add(window.physical_size().as_ivec2() / 2);
    let shows = |monitor: &Monitor| {
        IRect::from_corners(monitor.physical_position, monitor.physical_position + monitor.physical_size().as_ivec2())
            .contains(middle)
    };
    if !monitors.is_empty() && !monitors.iter().any(shows) {
        window.position = WindowPosition::Centered(MonitorSelection::Primary);
    }
}

fn set_icon(_main_thread: NonSendMarker) {
    let picture = ASSETS.get_file("ui/icon.png").and_then(|file| picture::decode(file.contents()).ok());
    let icon = picture
        .and_then(|picture| winit::window::Icon::from_rgba(picture.to_vec(), picture.width(), picture.height()).ok());
    WINIT_WINDOWS
        .with_borrow(|windows| windows.windows.values().for_each(|window| window.set_window_icon(icon.clone())));
}
