//! Sprites that are painted afresh in each frame, onto a pool of entities. Orbs on a board are not among them.

use bevy::camera::visibility::NoFrustumCulling;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::art::{Art, UiArt};
use super::orbs::Symbols;
use crate::runtime::frame::Frame;
use crate::runtime::layout::Layout;
use crate::sim::level::OrbColor;

/// What is drawn over what.
pub mod layer {
    pub const BACKDROP: f32 = 0.0;
    pub const LINES: f32 = 2.0;
    pub const CEILING: f32 = 4.0;
    pub const GUIDE: f32 = 6.0;
    pub const MOUNT: f32 = 8.0;
    pub const ORBS: f32 = 10.0;
    pub const FRAME: f32 = 12.0;
    pub const CANNON: f32 = 14.0;
    pub const LOADED: f32 = 16.0;
    pub const FALLING: f32 = 18.0;
    pub const SPARKS: f32 = 20.0;
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Canvas>().add_systems(Update, show_canvas.in_set(Frame::Show));
}

#[derive(Resource, Default)]
pub struct Canvas(Vec<Mark>);

pub struct Mark {
    sprite: Sprite,
    transform: Transform,
}

impl Mark {
    pub fn tint(&mut self, color: Color) -> &mut Self {
        self.sprite.color = color;
        self
    }

    /// Clockwise, in radians.
    pub fn turn(&mut self, angle: f32) -> &mut Self {
        self.transform.rotation = Quat::from_rotation_z(-angle);
        self
    }

    /// Shows only this part of the picture, in its own pixels.
    pub fn part(&mut self, part: Rect) -> &mut Self {
        self.sprite.rect = Some(part);
        self
    }
}

/// A point of the window as a place in the world.
pub fn place(point: Vec2, layer: f32) -> Vec3 {
    Vec3::new(point.x, -point.y, layer)
}

impl Canvas {
    pub fn picture(&mut self, image: &Handle<Image>, centre: Vec2, size: Vec2, layer: f32) -> &mut Mark {
        let sprite = Sprite { image: image.clone(), custom_size: Some(size), ..default() };
        self.0.push_mut(Mark { sprite, transform: Transform::from_translation(place(centre, layer)) })
    }

    pub fn stretch(&mut self, image: &Handle<Image>, area: Rect, layer: f32) -> &mut Mark {
        self.picture(image, area.center(), area.size(), layer)
    }

    pub fn block(&mut self, area: Rect, color: Color, layer: f32) {
        self.stretch(&Handle::default(), area, layer).tint(color);
    }
}

/// The canvas, with all that is needed to paint on it.
#[derive(SystemParam)]
pub struct Painter<'w> {
    pub canvas: ResMut<'w, Canvas>,
    pub art: Res<'w, Art>,
    pub ui: Res<'w, UiArt>,
    pub layout: Res<'w, Layout>,
    symbols: Res<'w, Symbols>,
}

impl Painter<'_> {
    /// An orb of the present skin, with its symbol if those are on.
    pub fn orb(&mut self, color: OrbColor, centre: Vec2, diameter: f32, layer: f32, alpha: f32, turn: f32) {
        let (_, image) = self.art.orbs.pick(color, diameter * self.layout.pixel_ratio);
        let layer = layer + by_color(color);
        self.canvas
            .picture(&image, centre, Vec2::splat(diameter), layer)
            .tint(Color::WHITE.with_alpha(alpha))
            .turn(turn);
        self.symbol(color, centre, diameter, layer + 0.5, alpha);
    }

    pub(super) fn symbol(&mut self, color: OrbColor, centre: Vec2, diameter: f32, layer: f32, alpha: f32) {
        if let Some(symbols) = &self.symbols.0 {
            let (_, image) = symbols.pick(color, diameter * self.layout.pixel_ratio);
            self.canvas.picture(&image, centre, Vec2::splat(diameter), layer).tint(Color::WHITE.with_alpha(alpha));
        }
    }

    pub fn ring(&mut self, centre: Vec2, diameter: f32, color: Color, layer: f32) {
        self.canvas.picture(&self.ui.ring, centre, Vec2::splat(diameter), layer).tint(color);
    }

    pub fn dot(&mut self, centre: Vec2, diameter: f32, color: Color, layer: f32) {
        self.canvas.picture(&self.ui.dot, centre, Vec2::splat(diameter), layer).tint(color);
    }
}

/// Sprites with one picture are drawn in one call only if nothing lies between them, so each colour has its own depth.
pub fn by_color(color: OrbColor) -> f32 {
    color.number() as f32 / 100.0
}

fn show_canvas(
    mut canvas: ResMut<Canvas>,
    mut pool: Local<Vec<Entity>>,
    mut sprites: Query<(&mut Sprite, &mut Transform)>,
    mut commands: Commands,
) {
    let wanted = canvas.0.len();
    for (index, mark) in canvas.0.drain(..).enumerate() {
        match pool.get(index).and_then(|&entity| sprites.get_mut(entity).ok()) {
            Some((mut sprite, mut transform)) => (*sprite, *transform) = (mark.sprite, mark.transform),
            None => pool.push(commands.spawn((mark.sprite, mark.transform, NoFrustumCulling)).id()),
        }
    }
    for spare in pool.drain(wanted..) {
        commands.entity(spare).despawn();
    }
}
