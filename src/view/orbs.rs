//! Gives each orb entity its sprite, at the mip size that suits how large it is drawn.

use bevy::camera::visibility::NoFrustumCulling;
use bevy::prelude::*;

use super::art::{Art, OrbArt, load_symbols};
use super::canvas::{by_color, place};
use super::motion::Motion;
use super::{Painter, layer};
use crate::runtime::frame::Frame;
use crate::runtime::layout::Layout;
use crate::runtime::navigation::Screen;
use crate::runtime::settings::Settings;
use crate::sim::game::Session;
use crate::sim::rules::{Board, Flight, OnBoard, Orb, Phase, Position, Side};

pub fn plugin(app: &mut App) {
    let systems = (load_symbols_when_wanted, add_sprites, select_mips, place_orbs).chain();
    app.init_resource::<Symbols>().add_systems(Update, systems.in_set(Frame::Paint).run_if(resource_exists::<Art>));
}

/// The size of sprite that an orb shows, in the sheet's pixels.
#[derive(Component, Debug, Default, PartialEq)]
pub struct Mip(pub u32);

/// There only while the setting is on.
#[derive(Resource, Default)]
pub struct Symbols(pub Option<OrbArt>);

fn load_symbols_when_wanted(settings: Res<Settings>, mut symbols: ResMut<Symbols>, mut images: ResMut<Assets<Image>>) {
    if settings.symbols != symbols.0.is_some() {
        symbols.0 = settings.symbols.then(|| load_symbols(&mut images));
    }
}

fn add_sprites(orbs: Query<Entity, (With<Orb>, Without<Sprite>)>, mut commands: Commands) {
    for orb in &orbs {
        commands.entity(orb).insert((Sprite::default(), Mip::default(), NoFrustumCulling));
    }
}

/// Picks again on a resize, a change of DPI and a change of skin.
fn select_mips(
    mut orbs: Query<(&Orb, &OnBoard, &mut Mip, &mut Sprite)>,
    boards: Query<(&Side, Ref<Board>)>,
    layout: Res<Layout>,
    art: Res<Art>,
) {
    for (orb, on, mut mip, mut sprite) in &mut orbs {
        let Ok((side, board)) = boards.get(on.0) else { continue };
        let stale = mip.is_added() || board.is_changed() || layout.is_changed() || art.is_changed();
        if let Some(stage) = layout.stages.get(side.0).filter(|_| stale) {
            let diameter = 2.0 * board.field.radius as f32 * stage.scale;
            (mip.0, sprite.image) = art.orbs.pick(orb.color, diameter * layout.pixel_ratio);
            sprite.custom_size = Some(Vec2::splat(diameter));
        }
    }
}

fn place_orbs(
    mut orbs: Query<(&Orb, &OnBoard, &Position, Option<&Flight>, &mut Transform, &mut Visibility, &mut Sprite)>,
    boards: Query<(&Side, &Board, &Motion, &Phase)>,
    screen: Res<State<Screen>>,
    session: Option<Res<Session>>,
    tick: Res<Time<Fixed>>,
    mut painter: Painter,
) {
    let ticking = *screen == Screen::Playing && session.is_some_and(|session| !session.origin.is_networked());
    for (orb, on, position, flight, mut transform, mut visibility, mut sprite) in &mut orbs {
        let board = boards.get(on.0).ok().filter(|_| screen.shows_game());
        let Some((stage, (_, board, motion, phase))) =
            board.and_then(|board| Some((*painter.layout.stages.get(board.0.0)?, board)))
        else {
            visibility.set_if_neq(Visibility::Hidden);
            continue;
        };
        // The path is known, so between two ticks the orb is drawn where it truly is by now, and not a tick behind.
        let ahead = if ticking { tick.overstep_fraction_f64() * board.flight_per_tick() } else { 0.0 };
        let at = flight.map_or_else(
            || motion.displace(position.0, board.field),
            |flight| flight.path.point_at(flight.travelled + ahead),
        );
        // An orb fades where it is pushed through the floor or has yet to come out of the ceiling.
        let outside = (-at.y).max(at.y - board.field.height) / board.field.radius + 1.0;
        let alpha = (1.3 - outside as f32).clamp(0.0, 1.0);
        let shade = if *phase == Phase::Lost && !board.field.is_past_danger_line(position.0) { 0.55 } else { 1.0 };
        let color = Color::srgba(
            shade,
            shade,
            shade,
            if position.0.y < board.field.radius && at == position.0 { 1.0 } else { alpha },
        );
        if sprite.color != color {
            sprite.color = color;
        }
        let layer = if flight.is_some() { layer::LOADED + 1.0 } else { layer::ORBS } + by_color(orb.color);
        let centre = stage.to_window(at);
        transform.set_if_neq(Transform::from_translation(place(centre, layer)));
        visibility.set_if_neq(Visibility::Inherited);
        painter.symbol(orb.color, centre, 2.0 * board.field.radius as f32 * stage.scale, layer + 0.5, color.alpha());
    }
}
