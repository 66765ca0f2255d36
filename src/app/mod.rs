//! Puts the plugins together, and runs them in a window.

#[cfg(test)]
pub mod harness;
#[cfg(test)]
pub mod tests;

use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;

use bevy::app::TerminalCtrlCHandlerPlugin;
use bevy::asset::AssetMetaCheck;
use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::render::{RenderApp, RenderPlugin};
use bevy::ui_widgets as engine_widgets;
use bevy::window::ExitCondition;
use bevy::winit::WinitPlugin;
use iyes_progress::ProgressPlugin;

use crate::formats::skin::SkinSource;
use crate::formats::store::DataFolder;
use crate::gameplay::opening::Opening;
use crate::input::pad::Pads;
use crate::runtime::language::LanguageWishes;
use crate::runtime::loop_handle::LoopHandle;
use crate::runtime::messages::{Notice, SkinChosen};
use crate::runtime::navigation::Screen;
use crate::runtime::settings::StoredSettings;
use crate::ui::widgets::SystemFonts;
use crate::{editor, feedback, gameplay, input, persistence, platform, runtime, ui, view};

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
    #[error("cannot start: {0}")]
    Other(String),
    #[error("the graphics driver failed, so the game has closed. It is saved up to its last shot.")]
    DriverFailed,
    #[error("the game has closed, and not everything is saved. {0}")]
    Unsaved(String),
}

/// `prepare` gets the app before the first frame.
pub fn run(launch: Launch, prepare: impl FnOnce(&mut App)) -> Result<(), StartError> {
    // Left to itself, glibc learns from the first large picture to keep such blocks, some 25 MiB of them, for good.
    // It also gives each thread an arena, which costs 5 MiB more.
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: these only set limits, under the allocator's own lock.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 512 << 10);
        libc::mallopt(libc::M_ARENA_MAX, 1);
    }
    let mut app = start(launch)?;
    let handle = app.world().resource::<LoopHandle>().clone();
    #[cfg(unix)]
    runtime::lifecycle::exit_on_signals(handle.clone()).map_err(|error| StartError::Other(error.to_string()))?;
    app.insert_resource(feedback::Speaker::start());
    app.insert_resource(gameplay::versus::Reach::Network);
    app.insert_resource(platform::file_manager::FileManager::SYSTEM);
    app.world_mut().resource_mut::<Pads>().connect(handle);
    prepare(&mut app);
    let unsaved = app.world().resource::<persistence::Writer>().unsaved.clone();
    match (app.run().is_success(), unsaved.get()) {
        (_, Some(cause)) => Err(StartError::Unsaved(cause.to_string())),
        (true, None) => Ok(()),
        (false, None) => Err(StartError::DriverFailed),
    }
}

/// Bevy panics where there is no display, and has no way to ask first.
fn start(launch: Launch) -> Result<App, StartError> {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| ()));
    let built = panic::catch_unwind(AssertUnwindSafe(|| assemble(launch, Hardware::Real)));
    panic::set_hook(usual_hook);
    let app = built.map_err(|panic| {
        let message = panic
            .downcast_ref::<String>()
            .map(String::as_str)
            .or(panic.downcast_ref::<&str>().copied())
            .unwrap_or_default();
        if message.contains("event loop") { StartError::NoDisplay } else { StartError::Other(message.into()) }
    })?;
    if app.get_sub_app(RenderApp).is_some() { Ok(app) } else { Err(StartError::NoAdapter) }
}

fn assemble(launch: Launch, hardware: Hardware) -> App {
    let stored = StoredSettings::load(&launch.folder);
    let mut app = App::new();
    view::register_skin_source(&mut app);
    app.add_plugins(engine(platform::window::describe(&stored.settings, launch.window), hardware));
    // The renderer's clock is read at the end of a frame, so it would miss a sleep.
    app.world_mut().remove_resource::<bevy::time::TimeReceiver>();

    app.insert_resource(launch.languages).insert_resource(launch.fonts);
    app.insert_resource(launch.folder).insert_resource(stored.settings.clone()).insert_resource(stored.clone());
    app.add_plugins((runtime::plugin, ProgressPlugin::<Screen>::new(), gameplay::plugin, input::plugin, view::plugin));
    app.add_plugins((feedback::plugin, persistence::plugin, ui::plugin, editor::plugin, platform::plugin));

    let mut commands = app.world_mut().commands();
    stored.fault.into_iter().for_each(|fault| _ = commands.write_message(Notice::new(fault)));
    commands.write_message(SkinChosen(SkinSource::find(&launch.skin.unwrap_or_else(|| stored.settings.skin.into()))));
    launch.opening.into_iter().for_each(|opening| opening.act().run(&mut commands));
    app.world_mut().flush();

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
    // With one thread each, as on two cores, a skin would wait for another skin, and a hint for the editor's solver.
    let mut task_pool_options = TaskPoolOptions::default();
    (task_pool_options.io.min_threads, task_pool_options.async_compute.min_threads) = (2, 2);
    let mut plugins = DefaultPlugins
        .set(LogPlugin { filter: String::new(), ..default() })
        .set(TaskPoolPlugin { task_pool_options })
        .set(AssetPlugin { meta_check: AssetMetaCheck::Never, ..default() })
        .add_after::<AssetPlugin>(view::SkinLoaderPlugin)
        // Of the engine's widgets only text entry is used. The others answer to picking and to fixed keys, where the
        // game's controls answer to pads and to the player's own bindings.
        .disable::<engine_widgets::popover::PopoverPlugin>()
        .disable::<engine_widgets::ButtonPlugin>()
        .disable::<engine_widgets::CheckboxPlugin>()
        .disable::<engine_widgets::ListBoxPlugin>()
        .disable::<engine_widgets::MenuPlugin>()
        .disable::<engine_widgets::RadioGroupPlugin>()
        .disable::<engine_widgets::ScrollAreaPlugin>()
        .disable::<engine_widgets::ScrollbarPlugin>()
        .disable::<engine_widgets::SliderPlugin>()
        // The game ends itself, after it has saved.
        .set(WindowPlugin {
            primary_window: Some(window),
            exit_condition: ExitCondition::DontExit,
            close_when_requested: false,
            ..default()
        })
        .add_before::<RenderPlugin>(platform::graphics::GraphicsPlugin)
        .disable::<RenderPlugin>()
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
