//! Sprites that are painted afresh in each frame, onto a pool of entities. Orbs on a board are not among them.

use bevy::camera::visibility::NoFrustumCulling;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::animation::AnimationClock;
use super::art::{Art, UiArt};
use super::orbs::Symbols;
use crate::formats::skin::Fitting;
use crate::runtime::frame::Frame;
use crate::runtime::layout::{Layout, Stage};
use crate::sim::geometry::{Field, Mirror};
use crate::sim::piece::{OrbColor, Piece};

const STAR_GROUND: Color = Color::srgb(0.42, 0.24, 0.0);

/// What is drawn over what.
pub mod layer {
    pub const BACKDROP: f32 = 0.0;
    pub const LINES: f32 = 2.0;
    pub const CEILING: f32 = 4.0;
    pub const KEEPER: f32 = 4.5;
    pub const GUIDE: f32 = 6.0;
    pub const MOUNT: f32 = 8.0;
    /// Under the orbs, so that it never hides one.
    pub const CANNON: f32 = 9.0;
    pub const MIRRORS: f32 = 9.5;
    pub const ORBS: f32 = 10.0;
    pub const FRAME: f32 = 12.0;
    pub const MARKS: f32 = 14.0;
    pub const LOADED: f32 = 16.0;
    pub const FALLING: f32 = 18.0;
    pub const SPARKS: f32 = 20.0;
    /// What charms will do, each over the last.
    pub const FORECAST: f32 = 22.0;
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Canvas>().add_systems(Update, show_canvas.in_set(Frame::Show));
}

#[derive(Resource, Default)]
pub struct Canvas {
    marks: Vec<Mark>,
    /// What is behind the field is light, so thin marks need to be dark.
    pub is_light: bool,
}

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
        self.marks.push_mut(Mark { sprite, transform: Transform::from_translation(place(centre, layer)) })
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
    clock: Res<'w, AnimationClock>,
}

impl Painter<'_> {
    /// An orb or a piece of the present skin.
    pub fn orb(&mut self, piece: Piece, centre: Vec2, diameter: f32, layer: f32, alpha: f32, turn: f32) {
        let (_, image) = self.art.sprite(piece).pick(diameter * self.layout.pixel_ratio, self.clock.0);
        let (layer, tint) = (layer + by_piece(piece), Color::WHITE.with_alpha(alpha));
        self.canvas.picture(&image, centre, Vec2::splat(diameter), layer).tint(tint).turn(turn);
        self.overlays(piece, centre, diameter, layer, tint);
    }

    /// What lies over an orb that is drawn at `layer`: its star, and its colour's symbol if those are on.
    pub(super) fn overlays(&mut self, piece: Piece, centre: Vec2, diameter: f32, layer: f32, tint: Color) {
        let pixels = diameter * self.layout.pixel_ratio;
        if let Some(star) = self.art.star(piece, pixels, self.clock.0) {
            // Gold needs a dark ground on an orb of nearly its own colour, which must still show in its middle.
            if matches!(piece.color(), Some(OrbColor::Yellow | OrbColor::Orange)) && !self.art.is_pixel_art {
                self.dot(centre, 0.86 * diameter, STAR_GROUND.with_alpha(tint.alpha()), layer + 0.15);
                let (_, heart) = self.art.body(piece, pixels / 2.0);
                self.canvas.picture(&heart, centre, Vec2::splat(diameter / 2.0), layer + 0.2).tint(tint);
            }
            self.canvas.picture(&star, centre, Vec2::splat(diameter), layer + 0.25).tint(tint);
            // A gleam picks it out of a crowd of its own colour.
            let gleam = centre + Vec2::new(0.3, -0.32) * diameter;
            if !self.art.is_pixel_art {
                self.canvas.picture(&self.ui.spark, gleam, Vec2::splat(0.75 * diameter), layer + 0.75).tint(tint);
            }
        }
        if let Some((symbols, color)) = self.symbols.0.as_ref().zip(piece.color()) {
            // It must leave the star's points in sight.
            let size = if piece.is_star() { 0.62 } else { 1.0 };
            let (_, image) = symbols.pick(color, size * pixels);
            self.canvas.picture(&image, centre, Vec2::splat(size * diameter), layer + 0.5).tint(tint);
        }
    }

    /// `glint` is from 0 to 1.
    pub fn mirror(&mut self, stage: Stage, field: Field, mirror: Mirror, glint: f32) {
        let (from, to, radius) =
            (stage.to_window(mirror.from), stage.to_window(mirror.to), stage.diameter(field) / 2.0);
        let (along, middle, length) = ((to - from).normalize_or(Vec2::X), from.midpoint(to), from.distance(to));
        if glint > 0.0 {
            let size = Vec2::new(1.3 * length, 0.0) + 3.0 * radius;
            let glow = self.canvas.picture(&self.ui.glow, middle, size, layer::MIRRORS + 0.1);
            glow.tint(super::palette::SILVER.with_alpha(0.8 * glint)).turn(along.to_angle());
        }
        if mirror.is_bumper() {
            let bumper = self.art.picture(Fitting::Bumper);
            let size = bumper.fitted(Vec2::splat(radius * (1.0 + 0.3 * glint)));
            self.canvas.picture(&bumper.image, from, size, layer::MIRRORS);
            return;
        }
        let (picture, thickness) = (self.art.picture(Fitting::Mirror), radius / 2.0);
        // Half of the picture's height is its clear margins.
        let (cap, end) = (picture.size.min_element() / 2.0, picture.size.x);
        let pieces = [
            (middle, (length - thickness).max(0.0) + 1.0, cap..end - cap, 0.0),
            (from, thickness, 0.0..cap, 0.01),
            (to, thickness, end - cap..end, 0.01),
        ];
        for (centre, width, span, depth) in pieces {
            let mark =
                self.canvas.picture(&picture.image, centre, Vec2::new(width, 2.0 * thickness), layer::MIRRORS + depth);
            mark.part(Rect::new(span.start, 0.0, span.end, picture.size.y)).turn(along.to_angle());
        }
    }

    /// A plain oblong, turned clockwise by `angle`.
    pub fn bar(&mut self, centre: Vec2, size: Vec2, angle: f32, color: Color, layer: f32) {
        self.canvas.picture(&Handle::default(), centre, size, layer).tint(color).turn(angle);
    }

    pub fn ring(&mut self, centre: Vec2, diameter: f32, color: Color, layer: f32) {
        self.canvas.picture(&self.ui.ring, centre, Vec2::splat(diameter), layer).tint(color);
    }

    pub fn dot(&mut self, centre: Vec2, diameter: f32, color: Color, layer: f32) {
        self.canvas.picture(&self.ui.dot, centre, Vec2::splat(diameter), layer).tint(color);
    }
}

/// Sprites with one picture are drawn in one call only if nothing lies between them, so each has its own depth.
pub fn by_piece(piece: Piece) -> f32 {
    piece.number() as f32 / 100.0
}

fn show_canvas(
    mut canvas: ResMut<Canvas>,
    art: Option<Res<Art>>,
    mut pool: Local<Vec<Entity>>,
    mut sprites: Query<(&mut Sprite, &mut Transform)>,
    mut commands: Commands,
) {
    let wanted = canvas.marks.len();
    for (index, mut mark) in canvas.marks.drain(..).enumerate() {
        mark.sprite.color = art.as_ref().map_or(mark.sprite.color, |art| art.palette.exchange(mark.sprite.color));
        match pool.get(index).and_then(|&entity| sprites.get_mut(entity).ok()) {
            Some((mut sprite, mut transform)) => (*sprite, *transform) = (mark.sprite, mark.transform),
            None => pool.push(commands.spawn((mark.sprite, mark.transform, NoFrustumCulling)).id()),
        }
    }
    for spare in pool.drain(wanted..) {
        commands.entity(spare).despawn();
    }
}
