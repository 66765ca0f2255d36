//! Puts the plugins together, and runs them in a window.

#[cfg(test)]
pub mod harness;
#[cfg(test)]
pub mod tests;

use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;

use bevy::app::TerminalCtrlCHandlerPlugin;
use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::render::settings::{MemoryHints, PowerPreference, RenderCreation, WgpuSettings};
use bevy::render::{RenderApp, RenderPlugin};
use bevy::window::ExitCondition;
use bevy::winit::WinitPlugin;
use iyes_progress::ProgressPlugin;

use crate::opening::Opening;
use crate::screen::Screen;
use crate::screens::AfterLoading;
use crate::settings::StoredSettings;
use crate::skin::SkinSource;
use crate::store::DataFolder;
use crate::*;

/// What the game was started with.
pub struct Launch {
    pub folder: DataFolder,
    pub opening: Option<Opening>,
    pub skin: Option<PathBuf>,
    /// In logical pixels.
    pub window: Option<UVec2>,
}

impl Launch {
    pub fn new(folder: DataFolder) -> Self {
        Self { folder, opening: None, skin: None, window: None }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Hardware {
    Real,
    /// No window, graphics card, sound or pads. Everything else is the same.
    #[cfg(test)]
    None,
}

#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error("cannot open a window: there is no display. Subcommands such as check and simulate work without one.")]
    NoDisplay,
    #[error(
        "cannot draw: no graphics adapter was found. Install a driver for Vulkan, Metal or DirectX 12 (on Debian, mesa-vulkan-drivers)."
    )]
    NoAdapter,
    #[error("cannot start: {0}")]
    Other(String),
    #[error("the graphics driver failed, so the game was saved and closed")]
    DriverFailed,
}

/// `prepare` gets the world before the first frame.
pub fn run(launch: Launch, prepare: impl FnOnce(&mut World)) -> Result<(), StartError> {
    // Left to itself, glibc learns from the first large picture to keep such blocks, some 25 MiB of them, for good.
    // It also gives each thread an arena, which costs 5 MiB more.
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: these only set limits, under the allocator's own lock.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 512 << 10);
        libc::mallopt(libc::M_ARENA_MAX, 1);
    }
    let mut app = start(launch)?;
    let world = app.world_mut();
    #[cfg(unix)]
    lifecycle::exit_on_signals(world.resource::<wake::Courier>().clone())
        .map_err(|error| StartError::Other(error.to_string()))?;
    world.insert_resource(feedback::Speaker::start());
    input::pad::connect(world);
    prepare(world);
    if app.run().is_success() { Ok(()) } else { Err(StartError::DriverFailed) }
}

/// Bevy panics where there is no display or no adapter, and has no way to ask first.
fn start(launch: Launch) -> Result<App, StartError> {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| ()));
    let built = panic::catch_unwind(AssertUnwindSafe(|| assemble(launch, Hardware::Real)));
    panic::set_hook(usual_hook);
    built.map_err(|panic| {
        let message = panic
            .downcast_ref::<String>()
            .map(String::as_str)
            .or(panic.downcast_ref::<&str>().copied())
            .unwrap_or_default();
        match message {
            _ if message.contains("event loop") => StartError::NoDisplay,
            _ if message.contains("GPU") => StartError::NoAdapter,
            _ => StartError::Other(message.into()),
        }
    })
}

fn assemble(launch: Launch, hardware: Hardware) -> App {
    let stored = StoredSettings::load(&launch.folder);
    let mut app = App::new();
    app.insert_resource(view::BuiltInSkinLoader::start());
    app.add_plugins(engine(window::describe(&stored.settings, launch.window), hardware));
    // The renderer's clock is read at the end of a frame, so it would miss a sleep.
    app.world_mut().remove_resource::<bevy::time::TimeReceiver>();

    app.insert_resource(launch.folder).insert_resource(stored.settings.clone()).insert_resource(stored.clone());
    app.add_plugins((frame::plugin, wake::plugin, lifecycle::plugin, screen::plugin, ProgressPlugin::<Screen>::new()));
    app.add_plugins((widgets::plugin, input::plugin, view::plugin, screens::plugin, feedback::plugin, window::plugin));
    app.add_plugins((session::plugin, hint::plugin, watching::plugin, versus::plugin, opening::plugin));
    app.add_plugins((settings::plugin, persistence::plugin, editor::plugin, desktop::plugin));

    let world = app.world_mut();
    stored.fault.into_iter().for_each(|fault| widgets::notify(world, fault));
    world.resource_mut::<view::SkinInUse>().asked = launch.skin.as_deref().map(SkinSource::find);
    if let Some(opening) = launch.opening {
        AfterLoading::run(world, |world| opening.open(world));
    }

    // A frame is many tiny systems, which cost more to hand out to threads than to run.
    run_on_one_thread(app.world_mut());
    app.get_sub_app_mut(RenderApp).into_iter().for_each(|render| run_on_one_thread(render.world_mut()));
    app
}

fn run_on_one_thread(world: &mut World) {
    for (_, schedule) in world.resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
}

fn engine(window: Window, hardware: Hardware) -> bevy::app::PluginGroupBuilder {
    let usual = WgpuSettings::default();
    let graphics = WgpuSettings {
        backends: usual.backends.filter(|_| hardware == Hardware::Real),
        power_preference: PowerPreference::from_env().unwrap_or(PowerPreference::LowPower),
        memory_hints: MemoryHints::MemoryUsage,
        ..usual
    };
    let mut plugins = DefaultPlugins
        // The game ends itself, after it has saved.
        .set(WindowPlugin {
            primary_window: Some(window),
            exit_condition: ExitCondition::DontExit,
            close_when_requested: false,
            ..default()
        })
        // Otherwise a sleeping loop draws its frames before the pipelines are ready, and no sprite ever appears.
        .set(RenderPlugin {
            synchronous_pipeline_compilation: true,
            render_creation: RenderCreation::from(graphics),
            ..default()
        })
        // It would show each frame one frame late, and the last one before a sleep never.
        .disable::<PipelinedRenderingPlugin>()
        .disable::<TerminalCtrlCHandlerPlugin>()
        // The input map brings it in, but SDL is the one gamepad back end.
        .disable::<bevy::gilrs::GilrsPlugin>();
    if hardware != Hardware::Real {
        plugins = plugins.disable::<WinitPlugin>();
    }
    if hardware != Hardware::Real || std::env::var_os("RUST_LOG").is_none() {
        plugins = plugins.disable::<LogPlugin>();
    }
    plugins
}
