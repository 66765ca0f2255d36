//! Chooses a graphics card that can draw to the window.

mod adapter;
#[cfg(target_os = "linux")]
mod probe;

use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::{RenderCreation, WgpuSettings};
use bevy::winit::DisplayHandleWrapper;

/// Takes the place of the engine's `RenderPlugin`, which chooses an adapter before it has anything to try it on, and
/// gives OpenGL no display. Where nothing can draw, the app gets no renderer.
pub struct GraphicsPlugin;

impl Plugin for GraphicsPlugin {
    fn build(&self, app: &mut App) {
        let opened = app.world().get_resource::<DisplayHandleWrapper>().and_then(|display| adapter::open(display));
        let nothing = || WgpuSettings { backends: None, ..default() }.into();
        app.add_plugins(RenderPlugin {
            // Otherwise a sleeping loop draws its frames before the pipelines are ready, and no sprite ever appears.
            synchronous_pipeline_compilation: true,
            render_creation: opened.map_or_else(nothing, RenderCreation::Manual),
            ..default()
        });
    }
}
