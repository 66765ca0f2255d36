//! Draws the sprites and the interface straight into the window, in one pass.
//!
//! The engine would draw them into a texture and copy that, for the sake of effects that the game does not have. On a
//! weak card the copy is a third of a frame, and its two textures are as large as the window.

use bevy::camera::CameraMainTextureUsages;
use bevy::prelude::*;
use bevy::render::camera::CameraRenderGraph;
use bevy::render::render_asset::RenderAssets;
use bevy::render::render_phase::{TrackedRenderPass, ViewSortedRenderPhases};
use bevy::render::renderer::{RenderDevice, RenderGraph, RenderGraphSystems, RenderQueue};
use bevy::render::texture::GpuImage;
use bevy::render::view::{ExtractedView, ExtractedWindows, prepare_windows};
use bevy::render::{Render, RenderApp, RenderSystems};
use bevy::sprite_render::{SpriteAssetEvents, extract_sprite_events};
use bevy::ui_render::{TransparentUi, UiCameraView};
use wgpu::{LoadOp, Operations, RenderPassColorAttachment, RenderPassDescriptor, StoreOp};

use super::sprites::{self, Pipelines, Quads};

pub fn plugin(app: &mut App) {
    let Some(renderer) = app.get_sub_app_mut(RenderApp) else { return };
    renderer
        .init_resource::<Quads>()
        // The interface learns from these which of its pictures have changed.
        .init_resource::<SpriteAssetEvents>()
        .add_systems(ExtractSchedule, (sprites::extract, extract_sprite_events))
        .add_systems(Render, aim_at_window.in_set(RenderSystems::PrepareViews).after(prepare_windows))
        .add_systems(RenderGraph, draw.in_set(RenderGraphSystems::Render));
    // The engine passes over a camera that names no schedule.
    app.register_required_components_with::<Camera2d, _>(|| CameraRenderGraph::new(RenderGraph));
    app.add_systems(Startup, take_camera);
}

/// Without its usages, the camera gets no textures of its own.
fn take_camera(camera: Single<Entity, With<Camera2d>>, mut commands: Commands) {
    commands.entity(*camera).remove::<CameraMainTextureUsages>();
}

fn aim_at_window(mut windows: ResMut<ExtractedWindows>, mut views: Query<&mut ExtractedView>) {
    for window in windows.values_mut() {
        let Some(format) = window.swap_chain_texture_view_format else { continue };
        views.iter_mut().for_each(|mut view| view.target_format = format);
        // Otherwise the engine shows only a frame that it has copied.
        window.needs_initial_present = true;
    }
}

fn draw(
    world: &World,
    cameras: Query<(&ExtractedView, &UiCameraView)>,
    views: Query<&ExtractedView>,
    windows: Res<ExtractedWindows>,
    quads: Res<Quads>,
    images: Res<RenderAssets<GpuImage>>,
    interface: Res<ViewSortedRenderPhases<TransparentUi>>,
    clear_color: Res<ClearColor>,
    device: Res<RenderDevice>,
    queue: Res<RenderQueue>,
    mut pipelines: Local<Option<Pipelines>>,
) {
    let Some(view) = windows.values().find_map(|window| window.swap_chain_texture_view.as_ref()) else { return };
    let ops = Operations { load: LoadOp::Clear(clear_color.to_linear().into()), store: StoreOp::Store };
    let color_attachments = &[Some(RenderPassColorAttachment { view, depth_slice: None, resolve_target: None, ops })];
    let mut encoder = device.create_command_encoder(&default());
    {
        let mut pass = encoder.begin_render_pass(&RenderPassDescriptor { color_attachments, ..default() });
        if let Ok((field_view, &UiCameraView(interface_view))) = cameras.single() {
            let target = (field_view.target_format, clear_color.to_linear());
            pipelines.take_if(|pipelines| pipelines.target != target);
            let pipelines = pipelines.get_or_insert_with(|| Pipelines::new(device.wgpu_device(), target));
            pipelines.draw(&quads, &images, field_view, device.wgpu_device(), &mut pass);
            if let Some(phase) = views.get(interface_view).ok().and_then(|it| interface.get(&it.retained_view_entity)) {
                let _ = phase.render(&mut TrackedRenderPass::new(&device, pass), world, interface_view);
            }
        }
    }
    queue.submit([encoder.finish()]);
}
