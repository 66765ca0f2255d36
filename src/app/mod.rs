//! Puts the plugins together, and runs them in a window.

mod engine;
#[cfg(test)]
pub mod harness;
mod log;
#[cfg(test)]
pub mod tests;

use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::*;
use bevy::render::RenderApp;
use iyes_progress::ProgressPlugin;

use crate::formats::settings::StoredSettings;
use crate::formats::skin::SkinSource;
use crate::formats::store::DataFolder;
use crate::gameplay::opening::Opening;
use crate::input::pad::Pads;
use crate::platform::crash::{Cause, CrashReporter, Failure};
use crate::platform::window::AskedSize;
use crate::runtime::language::LanguageWishes;
use crate::runtime::loop_handle::LoopHandle;
use crate::runtime::messages::{Notice, SkinChosen};
use crate::runtime::navigation::Screen;
use crate::sim::campaign::Campaign;
use crate::ui::widgets::SystemFonts;
use crate::{editor, feedback, gameplay, input, network, persistence, platform, runtime, ui, view};

/// What the game was started with.
pub struct Launch {
    pub folder: DataFolder,
    pub opening: Option<Opening>,
    pub skin: Option<PathBuf>,
    /// In logical pixels.
    pub window: Option<UVec2>,
    pub languages: LanguageWishes,
    pub fonts: SystemFonts,
}

impl Launch {
    pub fn new(folder: DataFolder) -> Self {
        Self { folder, opening: None, skin: None, window: None, languages: default(), fonts: SystemFonts(true) }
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
    #[error("cannot open a window: there is no display, so only subcommands such as check and simulate will work.")]
    NoDisplay,
    #[error(
        "cannot draw: no graphics adapter works here, so install a driver for Vulkan, OpenGL, Metal or DirectX 12 (on Debian, mesa-vulkan-drivers)."
    )]
    NoAdapter,
    #[cfg(unix)]
    #[error("cannot start: {0}")]
    Other(String),
    #[error("{0}")]
    Crashed(String),
    #[error("the game has closed, and not everything is saved. {0}")]
    Unsaved(String),
}

/// `prepare` gets the app before the first frame.
pub fn run(launch: Launch, prepare: impl FnOnce(&mut App)) -> Result<(), StartError> {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    platform::allocator::return_large_blocks();
    let reporter = CrashReporter::new(launch.folder.clone());
    reporter.watch_panics();
    panic::catch_unwind(AssertUnwindSafe(|| run_window(launch, &reporter, prepare))).unwrap_or_else(|_| {
        let panic = reporter.last_panic();
        // Bevy panics where there is no display, and has no way to ask first.
        Err(if panic.message.contains("build event loop") { StartError::NoDisplay } else { crashed(&reporter, &panic) })
    })
}

fn crashed(reporter: &CrashReporter, failure: &Failure) -> StartError {
    let what = match failure.cause {
        Cause::Driver => "the graphics driver failed",
        Cause::Display => "the window system failed",
        Cause::Bug | Cause::DeadStart => "the game met a fault of its own",
    };
    let place = failure.place.as_ref().map(|place| format!(" (at {place})")).unwrap_or_default();
    let report = match reporter.write(failure) {
        Some(path) => format!("A report is in {}. Nothing has been sent anywhere.", path.display()),
        None => "No report could be written.".into(),
    };
    StartError::Crashed(format!(
        "{what}, so it has closed: {}{place}\nAny game is saved up to its last shot. {report}",
        failure.message
    ))
}

fn run_window(launch: Launch, reporter: &CrashReporter, prepare: impl FnOnce(&mut App)) -> Result<(), StartError> {
    // The first frame needs the built-in levels, which can be read while the graphics driver loads.
    std::thread::spawn(|| [Campaign::Voyage, Campaign::Classic].map(Campaign::journey));
    let mut app = assemble(launch, Hardware::Real, reporter.clone());
    if app.get_sub_app(RenderApp).is_none() {
        return Err(StartError::NoAdapter);
    }
    let handle = app.world().resource::<LoopHandle>().clone();
    #[cfg(unix)]
    runtime::lifecycle::exit_on_signals(handle.clone()).map_err(|error| StartError::Other(error.to_string()))?;
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    app.add_plugins(platform::allocator::plugin);
    #[cfg(feature = "dev")]
    app.add_plugins(crate::dev::plugin);
    app.insert_resource(feedback::Speaker::start());
    app.insert_resource(network::Reach::Network).init_resource::<platform::screen_saver::ScreenSaver>();
    app.insert_resource(platform::file_manager::FileManager::SYSTEM);
    app.world_mut().resource_mut::<Pads>().connect(handle);
    prepare(&mut app);
    let unsaved = app.world().resource::<persistence::Writer>().unsaved.clone();
    let failure = app.run().is_error().then(|| Failure::new(Cause::Display, "the event loop gave no reason"));
    let crash = reporter.failure().or(failure).map(|failure| crashed(reporter, &failure));
    unsaved.get().map(|cause| StartError::Unsaved(cause.to_string())).or(crash).map_or(Ok(()), Err)
}

fn assemble(launch: Launch, hardware: Hardware, reporter: CrashReporter) -> App {
    let stored = StoredSettings::load(&launch.folder);
    let mut app = App::new();
    app.insert_resource(launch.folder).insert_resource(reporter).insert_resource(AskedSize(launch.window));
    view::register_skin_source(&mut app);
    app.add_plugins(engine::Engine { window: platform::window::describe(&stored.settings, launch.window), hardware });
    // The renderer's clock is read at the end of a frame, so it would miss a sleep.
    app.world_mut().remove_resource::<bevy::time::TimeReceiver>();

    app.insert_resource(launch.languages).insert_resource(launch.fonts);
    app.insert_resource(stored.settings.clone()).insert_resource(stored.clone());
    app.add_plugins((runtime::plugin, ProgressPlugin::<Screen>::new(), gameplay::plugin, network::plugin));
    app.add_plugins((input::plugin, view::plugin));
    app.add_plugins((feedback::plugin, persistence::plugin, ui::plugin, editor::plugin, platform::plugin));
    if app.is_plugin_added::<bevy::log::LogPlugin>() {
        app.add_plugins(log::plugin);
    }

    let mut commands = app.world_mut().commands();
    if let Some(fault) = stored.fault {
        commands.write_message(Notice::new(fault));
    }
    commands.write_message(SkinChosen(SkinSource::find(&launch.skin.unwrap_or_else(|| stored.settings.skin.into()))));
    if let Some(opening) = launch.opening {
        opening.act().run(&mut commands);
    }
    app.world_mut().flush();

    // A frame is many tiny systems, which cost more to hand out to threads than to run.
    run_on_one_thread(app.world_mut());
    if let Some(render) = app.get_sub_app_mut(RenderApp) {
        run_on_one_thread(render.world_mut());
    }
    app
}

fn run_on_one_thread(world: &mut World) {
    for (_, schedule) in world.resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
}
