//! Draws the sprites and the interface straight into the window.
//!
//! The engine would draw them into a texture and copy that, for the sake of effects that the game does not have. On a
//! weak card the copy is a third of a frame, and its two textures are as large as the window.

use bevy::camera::CameraMainTextureUsages;
use bevy::core_pipeline::core_2d::Transparent2d;
use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;
use bevy::render::camera::CameraRenderGraph;
use bevy::render::render_phase::ViewSortedRenderPhases;
use bevy::render::renderer::{RenderContext, ViewQuery};
use bevy::render::view::{ExtractedView, ExtractedWindows, ViewDepthTexture, prepare_windows};
use bevy::render::{Render, RenderApp, RenderSystems};
use bevy::ui_render::{TransparentUi, UiCameraView};
use wgpu::{LoadOp, Operations, RenderPassColorAttachment, RenderPassDescriptor, StoreOp};

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct StraightToWindow;

pub fn plugin(app: &mut App) {
    let Some(renderer) = app.get_sub_app_mut(RenderApp) else { return };
    renderer
        .add_systems(Render, aim_at_window.in_set(RenderSystems::PrepareViews).after(prepare_windows))
        .add_systems(StraightToWindow, draw);
    app.add_systems(Startup, take_camera);
}

/// Without its usages, the camera gets no textures of its own.
fn take_camera(camera: Single<Entity, With<Camera2d>>, mut commands: Commands) {
    commands.entity(*camera).insert(CameraRenderGraph::new(StraightToWindow)).remove::<CameraMainTextureUsages>();
}

fn aim_at_window(mut windows: ResMut<ExtractedWindows>, mut views: Query<&mut ExtractedView>) {
    for window in windows.values_mut() {
        let Some(format) = window.swap_chain_texture_view_format else { continue };
        views.iter_mut().for_each(|mut view| view.target_format = format);
        // Otherwise the engine shows only a frame that it has copied.
        window.needs_initial_present = true;
    }
}

/// There are two passes, since the sprites' pipeline expects a depth buffer and the interface's refuses one.
fn draw(
    world: &World,
    camera: ViewQuery<(&ViewDepthTexture, Option<&UiCameraView>)>,
    views: Query<&ExtractedView>,
    windows: Res<ExtractedWindows>,
    sprites: Res<ViewSortedRenderPhases<Transparent2d>>,
    interface: Res<ViewSortedRenderPhases<TransparentUi>>,
    clear_color: Res<ClearColor>,
    mut context: RenderContext,
) -> Result {
    let (field_view, (depth, interface_view)) = (camera.entity(), camera.into_inner());
    let Some(view) = windows.values().find_map(|window| window.swap_chain_texture_view.as_ref()) else { return Ok(()) };
    let window = |load| {
        let ops = Operations { load, store: StoreOp::Store };
        [Some(RenderPassColorAttachment { view, depth_slice: None, resolve_target: None, ops })]
    };
    {
        let mut pass = context.begin_tracked_render_pass(RenderPassDescriptor {
            color_attachments: &window(LoadOp::Clear(clear_color.to_linear().into())),
            depth_stencil_attachment: Some(depth.get_attachment(StoreOp::Discard)),
            ..default()
        });
        if let Some(phase) = sprites.get(&views.get(field_view)?.retained_view_entity) {
            let _ = phase.render(&mut pass, world, field_view);
        }
    }
    if let Some(&UiCameraView(interface_view)) = interface_view
        && let Some(phase) = interface.get(&views.get(interface_view)?.retained_view_entity)
    {
        let descriptor = RenderPassDescriptor { color_attachments: &window(LoadOp::Load), ..default() };
        let _ = phase.render(&mut context.begin_tracked_render_pass(descriptor), world, interface_view);
    }
    Ok(())
}
