//! Draws the `Sprite`s, back to front. It knows their picture, part, size and colour, which is all that the game sets.
//!
//! The engine's own way needs a depth buffer and a pass of its own, and brings meshes, materials and tile maps with it.

use bevy::math::Affine3A;
use bevy::prelude::*;
use bevy::render::Extract;
use bevy::render::render_asset::RenderAssets;
use bevy::render::texture::GpuImage;
use bevy::render::view::ExtractedView;
use wgpu::util::{BufferInitDescriptor, DeviceExt};
use wgpu::{
    BindGroupDescriptor, BindGroupEntry, BindingResource, BlendState, BufferUsages, ColorTargetState, Device,
    FragmentState, PipelineCompilationOptions, PrimitiveState, PrimitiveTopology, RenderPass, RenderPipeline,
    RenderPipelineDescriptor, TextureFormat, VertexBufferLayout, VertexState, VertexStepMode, include_wgsl,
    vertex_attr_array,
};

use crate::view::layer;

/// Back to front.
#[derive(Resource, Default)]
pub struct Quads(Vec<Quad>);

struct Quad {
    image: AssetId<Image>,
    part: Option<Rect>,
    size: Option<Vec2>,
    tint: LinearRgba,
    place: Affine3A,
}

/// As the shader's `Quad` has them.
type Numbers = [f32; 14];

/// Each has its own pipeline.
#[derive(PartialEq)]
enum Kind {
    Backdrop,
    SlantedMirror,
    Other,
}

impl Quad {
    fn kind(&self) -> Kind {
        let along = self.place.x_axis;
        match self.place.translation.z {
            layer::BACKDROP => Kind::Backdrop,
            layer::MIRRORS if (along.x * along.y).abs() > 1e-4 => Kind::SlantedMirror,
            _ => Kind::Other,
        }
    }

    fn numbers(&self, picture: Vec2, clip_from_world: Mat4) -> Numbers {
        let part = self.part.unwrap_or(Rect { min: Vec2::ZERO, max: picture });
        let (size, to_clip) = (self.size.unwrap_or(part.size()), clip_from_world * self.place);
        let (centre, across, down) = (to_clip.w_axis, size.x * to_clip.x_axis, -size.y * to_clip.y_axis);
        let (from, to, LinearRgba { red, green, blue, alpha }) = (part.min / picture, part.max / picture, self.tint);
        [centre.x, centre.y, across.x, across.y, down.x, down.y, from.x, from.y, to.x, to.y, red, green, blue, alpha]
    }
}

pub fn extract(sprites: Extract<Query<(&Sprite, &GlobalTransform, &InheritedVisibility)>>, mut quads: ResMut<Quads>) {
    quads.0.clear();
    quads.0.extend(sprites.iter().filter(|(.., visible)| visible.get()).map(|(sprite, place, _)| Quad {
        image: sprite.image.id(),
        part: sprite.rect,
        size: sprite.custom_size,
        tint: sprite.color.into(),
        place: place.affine(),
    }));
    quads.0.sort_by(|a, b| a.place.translation.z.total_cmp(&b.place.translation.z));
}

pub struct Pipelines {
    pub target: (TextureFormat, LinearRgba),
    sprite: RenderPipeline,
    slanted: RenderPipeline,
    backdrop: RenderPipeline,
}

impl Pipelines {
    /// For a window of this format, which is cleared to this colour.
    pub fn new(device: &Device, target @ (format, night): (TextureFormat, LinearRgba)) -> Self {
        let module = &device.create_shader_module(include_wgsl!("sprites.wgsl"));
        let constants = [("night_red", night.red), ("night_green", night.green), ("night_blue", night.blue)];
        let constants = &constants.map(|(name, value)| (name, value.into()));
        let options = || PipelineCompilationOptions { constants, ..default() };
        let quads = [VertexBufferLayout {
            array_stride: size_of::<Numbers>() as u64,
            step_mode: VertexStepMode::Instance,
            attributes: &vertex_attr_array![0 => Float32x2, 1 => Float32x2, 2 => Float32x2, 3 => Float32x4, 4 => Float32x4],
        }];
        let pipeline = |name, blend| {
            let targets = &[Some(ColorTargetState { blend, ..format.into() })];
            device.create_render_pipeline(&RenderPipelineDescriptor {
                label: Some(name),
                layout: None,
                vertex: VertexState { module, entry_point: None, compilation_options: options(), buffers: &quads },
                primitive: PrimitiveState { topology: PrimitiveTopology::TriangleStrip, ..default() },
                depth_stencil: None,
                multisample: default(),
                fragment: Some(FragmentState {
                    module,
                    entry_point: Some(name),
                    compilation_options: options(),
                    targets,
                }),
                multiview_mask: None,
                cache: None,
            })
        };
        Self {
            target,
            sprite: pipeline("sprite", Some(BlendState::ALPHA_BLENDING)),
            slanted: pipeline("slanted", Some(BlendState::ALPHA_BLENDING)),
            backdrop: pipeline("backdrop", None),
        }
    }

    pub fn draw(
        &self,
        Quads(quads): &Quads,
        images: &RenderAssets<GpuImage>,
        view: &ExtractedView,
        device: &Device,
        pass: &mut RenderPass,
    ) {
        let clip_from_world = view.clip_from_view * view.world_from_view.affine().inverse();
        let ready: Vec<_> = quads.iter().filter_map(|quad| Some((quad, images.get(quad.image)?))).collect();
        if ready.is_empty() {
            return;
        }
        let numbers = ready.iter().map(|(quad, image)| quad.numbers(image.size_2d().as_vec2(), clip_from_world));
        let bytes: Vec<_> = numbers.map(|numbers| numbers.map(f32::to_ne_bytes)).collect();
        let contents = bytes.as_flattened().as_flattened();
        let buffer =
            device.create_buffer_init(&BufferInitDescriptor { label: None, contents, usage: BufferUsages::VERTEX });
        pass.set_vertex_buffer(0, buffer.slice(..));

        let mut drawn = 0;
        for batch in ready.chunk_by(|(a, _), (b, _)| a.image == b.image && a.kind() == b.kind()) {
            let (first, image) = batch[0];
            let pipeline = match first.kind() {
                Kind::Backdrop => &self.backdrop,
                Kind::SlantedMirror => &self.slanted,
                Kind::Other => &self.sprite,
            };
            let entries = &[
                BindGroupEntry { binding: 0, resource: BindingResource::TextureView(&image.texture_view) },
                BindGroupEntry { binding: 1, resource: BindingResource::Sampler(&image.sampler) },
            ];
            let layout = &pipeline.get_bind_group_layout(0);
            pass.set_pipeline(pipeline);
            pass.set_bind_group(
                0,
                &device.create_bind_group(&BindGroupDescriptor { label: None, layout, entries }),
                &[],
            );
            pass.draw(0..4, drawn..drawn + batch.len() as u32);
            drawn += batch.len() as u32;
        }
    }
}
