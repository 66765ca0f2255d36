//! Gives each orb entity its sprite, at the mip size that suits how large it is drawn.

use bevy::camera::visibility::NoFrustumCulling;
use bevy::prelude::*;

use super::animation::AnimationClock;
use super::art::Art;
use super::canvas::{by_piece, place};
use super::motion::Motion;
use super::orb_art::{OrbArt, load_symbols};
use super::swing::{Spin, Swing};
use super::{Painter, layer};
use crate::formats::settings::Settings;
use crate::runtime::frame::Frame;
use crate::runtime::layout::Layout;
use crate::runtime::navigation::Screen;
use crate::sim::game::Session;
use crate::sim::geometry::turned;
use crate::sim::piece::Piece;
use crate::sim::rules::{Board, Flight, OnBoard, Orb, Phase, Position, Side, Turning};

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

fn add_sprites(orbs: Query<(Entity, &Orb), Without<Sprite>>, mut commands: Commands) {
    for (entity, orb) in &orbs {
        let is_wheel = || matches!(orb.piece, Piece::Wheel | Piece::WheelLeft);
        commands
            .entity(entity)
            .insert((Sprite::default(), Mip::default(), NoFrustumCulling))
            .insert_if(Spin::default(), is_wheel);
    }
}

/// Picks again on a resize, a change of DPI, of skin or of the orb, and for each frame of an animation.
fn select_mips(
    mut orbs: Query<(Ref<Orb>, &OnBoard, &mut Mip, &mut Sprite)>,
    boards: Query<(&Side, Ref<Board>)>,
    layout: Res<Layout>,
    art: Res<Art>,
    clock: Res<AnimationClock>,
) {
    let all_stale = layout.is_changed() || art.is_changed() || clock.is_changed();
    for (orb, on, mut mip, mut sprite) in &mut orbs {
        let Ok((side, board)) = boards.get(on.0) else { continue };
        let stale = mip.is_added() || orb.is_changed() || board.is_changed() || all_stale;
        if let Some(stage) = layout.stages.get(side.0).filter(|_| stale) {
            let diameter = stage.diameter(board.field);
            let own = art.sprite(orb.piece);
            let seconds = if clock.0 > 0.0 { clock.0 + own.head_start(orb.id.into()) } else { 0.0 };
            (mip.0, sprite.image) = own.pick(diameter * layout.pixel_ratio, seconds);
            sprite.custom_size = Some(Vec2::splat(diameter));
        }
    }
}

fn place_orbs(
    mut orbs: Query<(
        &Orb,
        &OnBoard,
        &Position,
        Option<&Flight>,
        Option<&Spin>,
        &mut Transform,
        &mut Visibility,
        &mut Sprite,
    )>,
    boards: Query<(&Side, &Board, &Motion, &Phase)>,
    turnings: Query<(Entity, &Turning)>,
    settings: Res<Settings>,
    screen: Res<State<Screen>>,
    session: Option<Res<Session>>,
    tick: Res<Time<Fixed>>,
    mut painter: Painter,
) {
    let ticking = *screen == Screen::Playing && session.is_some_and(|session| !session.origin.mode().is_networked);
    let overstep = if ticking { tick.overstep_fraction() } else { 0.0 };
    let turns =
        turnings.iter().flat_map(|(board, turning)| turning.turns.iter().map(move |turn| (board, turning, turn)));
    let swings: Vec<Swing> = turns
        .filter_map(|(board, turning, turn)| {
            let (_, _, anchor, ..) = orbs.iter().find(|(orb, on, ..)| on.0 == board && orb.id == turn.anchor)?;
            Some(Swing::of(board, turning, turn, anchor.0, overstep, settings.reduced_motion))
        })
        .collect();
    for (orb, on, position, flight, spin, mut transform, mut visibility, mut sprite) in &mut orbs {
        let board = boards.get(on.0).ok().filter(|_| screen.shows_game());
        let Some((stage, (_, board, motion, phase))) =
            board.and_then(|board| Some((*painter.layout.stages.get(board.0.0)?, board)))
        else {
            visibility.set_if_neq(Visibility::Hidden);
            continue;
        };
        // The path is known, so between two ticks the orb is drawn where it truly is by now, and not a tick behind.
        let ahead = f64::from(overstep) * board.flight_per_tick();
        let swing = swings.iter().find(|swing| swing.carries(orb, on));
        let swung = swing.map_or(position.0, |swing| turned(position.0, swing.about, swing.degrees_back));
        let at = flight.map_or_else(
            || motion.displace(swung, board.field),
            |flight| flight.path.point_at(flight.travelled + ahead),
        );
        // An orb grows out of the ceiling, and fades where it is pushed through the floor.
        let (radius, is_coming) = (board.field.radius, flight.is_none() && motion.lift(board.field) > 0.0);
        let grown = if is_coming { ((at.y + radius) / (2.0 * radius)).clamp(0.0, 1.0) } else { 1.0 };
        let at = if grown < 1.0 { at.with_y(grown * radius) } else { at };
        let alpha = (0.3 - ((at.y - board.field.height) / radius) as f32).clamp(0.0, 1.0);
        // What lost the game stays bright: an orb past the line, or a star that was not freed.
        let tells_why = board.field.is_past_danger_line(position.0) || orb.piece.is_star();
        let shade = if *phase == Phase::Lost && !tells_why { 0.55 } else { 1.0 };
        let color = Color::srgba(shade, shade, shade, alpha);
        if sprite.color != color {
            sprite.color = color;
        }
        let layer = if flight.is_some() { layer::LOADED + 1.0 } else { layer::ORBS } + by_piece(orb.piece);
        let centre = stage.to_window(at);
        let degrees = spin.map_or(0.0, |spin| spin.0 + swing.map_or(0.0, |swing| swing.degrees_back));
        let rotation = Quat::from_rotation_z(-degrees.to_radians() as f32);
        transform.set_if_neq(Transform {
            translation: place(centre, layer),
            rotation,
            scale: Vec3::splat(grown as f32),
        });
        visibility.set_if_neq(Visibility::Inherited);
        painter.overlays(orb.piece, centre, grown as f32 * stage.diameter(board.field), layer, color);
    }
}
