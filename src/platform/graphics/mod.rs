//! Chooses a graphics card that can draw to the window.

mod adapter;
mod attempts;
pub mod pipeline_2d;
#[cfg(target_os = "linux")]
mod probe;

use bevy::diagnostic::FrameCount;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::error_handler::{ErrorType, RenderError, RenderErrorHandler, RenderErrorPolicy};
use bevy::render::settings::{RenderCreation, WgpuSettings};
use bevy::winit::DisplayHandleWrapper;

use super::crash::{Cause, CrashReporter};
use crate::formats::store::DataFolder;
use crate::runtime::frame::FinalSave;
use crate::runtime::navigation::Screen;
use attempts::Attempts;

/// A start has come through once so many frames are drawn, and the last of them had the game's art.
const FIRST_FRAMES: u32 = 3;

/// Takes the place of the engine's `RenderPlugin`, which chooses an adapter before it has anything to try it on, and
/// gives OpenGL no display. Where nothing can draw, the app gets no renderer.
pub struct GraphicsPlugin;

#[derive(Resource)]
struct Starting(Option<Attempts>);

impl Plugin for GraphicsPlugin {
    fn build(&self, app: &mut App) {
        let opened = app.world().get_resource::<DisplayHandleWrapper>().map(|display| {
            let reporter = app.world().resource::<CrashReporter>();
            let mut attempts = Attempts::open(app.world().resource::<DataFolder>().path());
            if let Some(name) = &attempts.last_death {
                reporter.note_dead_start(name);
            }
            let opened = adapter::open(display, &mut attempts);
            if let Some(resources) = &opened {
                reporter.set_adapter(adapter::name_of(&resources.2));
            }
            (opened, attempts)
        });
        let render_creation = match opened {
            Some((Some(resources), attempts)) => {
                app.insert_resource(Starting(Some(attempts)))
                    .add_systems(First, end_start.run_if(has_drawn))
                    .add_systems(Last, end_start.in_set(FinalSave).run_if(has_not_failed));
                RenderCreation::Manual(resources)
            }
            nothing => {
                if let Some((_, attempts)) = nothing {
                    attempts.finish(false);
                }
                WgpuSettings { backends: None, ..default() }.into()
            }
        };
        // Otherwise a sleeping loop draws its frames before the pipelines are ready, and no sprite ever appears.
        app.add_plugins(RenderPlugin { synchronous_pipeline_compilation: true, render_creation, ..default() });
        app.insert_resource(RenderErrorHandler(note_and_exit));
    }
}

fn has_drawn(
    frames: Res<FrameCount>,
    screen: Res<State<Screen>>,
    reporter: Res<CrashReporter>,
    mut had_art: Local<bool>,
) -> bool {
    std::mem::replace(&mut *had_art, screen.has_art()) && frames.0 >= FIRST_FRAMES && has_not_failed(reporter)
}

fn has_not_failed(reporter: Res<CrashReporter>) -> bool {
    !reporter.has_failed()
}

fn end_start(mut starting: ResMut<Starting>, frames: Res<FrameCount>) {
    if let Some(attempts) = starting.0.take() {
        attempts.finish(frames.0 >= FIRST_FRAMES);
    }
}

/// The game ends in the ordinary way, and so is saved.
fn note_and_exit(error: &RenderError, world: &mut World, _: &mut World) -> RenderErrorPolicy {
    let cause = if error.ty == ErrorType::Validation { Cause::Bug } else { Cause::Driver };
    world.resource::<CrashReporter>().note_failure(cause, format!("{:?}: {}", error.ty, error.description));
    world.write_message(AppExit::error());
    RenderErrorPolicy::StopRendering
}
