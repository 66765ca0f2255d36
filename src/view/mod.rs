//! Draws the boards. It reads the rules' components and hears their announcements, and changes neither.

mod animation;
mod art;
mod backdrop;
mod canvas;
mod charm_icons;
mod effects;
mod faces;
mod fittings;
mod forecasts;
mod guide;
mod keeper;
mod lazy_pictures;
mod motion;
mod orb_art;
mod orbs;
mod paintings;
pub mod palette;
mod photograph;
mod rival;
mod skin_assets;
mod skins;
mod swing;
pub mod texture;

use bevy::prelude::*;

#[cfg(test)]
pub use animation::AnimationClock;
pub use art::{Art, BuiltInSkin, Picture, UiArt};
pub use backdrop::{BrowsedWorld, Scenery};
pub use canvas::{Painter, layer};
pub use charm_icons::CharmIcons;
pub use effects::{BLAST_INTERVAL, CHARM_INTERVAL, Effects, FEAT_INTERVAL, POP_INTERVAL, STAR_INTERVAL};
pub use faces::{Faces, Mood};
pub use fittings::cannon_color;
pub use forecasts::Forecasts;
pub use keeper::Pose;
pub use orb_art::OrbArt;
#[cfg(test)]
pub use orbs::Mip;
pub use paintings::{Emblem, Paintings};
pub use skin_assets::{SkinLoaderPlugin, register_skin_source};
pub use skins::SkinInUse;
#[cfg(feature = "dev")]
pub use {
    art::Medals,
    backdrop::Backdrop,
    orbs::Symbols,
    skin_assets::{SkinLoad, SkinServer},
    skins::SkinFilesChanged,
};

use crate::runtime::frame::Frame;
use crate::runtime::navigation::Screen;
use crate::sim::rules::{Trickery, VersusMatch};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        animation::plugin,
        art::plugin,
        photograph::plugin,
        skins::plugin,
        canvas::plugin,
        backdrop::plugin,
        orbs::plugin,
        effects::plugin,
        faces::plugin,
        keeper::plugin,
        charm_icons::plugin,
        paintings::plugin,
    ))
    .init_resource::<Forecasts>()
    .insert_resource(ClearColor(palette::NIGHT))
    .add_systems(Update, guide::paint_hint.in_set(Frame::Paint).run_if(in_state(Screen::Playing)))
    .add_systems(Update, (motion::follow_rules, swing::spin_wheels).in_set(Frame::Follow))
    .add_systems(Update, fittings::paint_frames.in_set(Frame::Paint).run_if(resource_exists::<Art>))
    .add_systems(
        Update,
        (
            fittings::paint_fittings,
            rival::paint_players.run_if(resource_exists::<VersusMatch>),
            (forecasts::forecast_aims, guide::paint_guides).chain(),
            (rival::paint_rivals, guide::paint_threats).run_if(any_with_component::<Trickery>),
        )
            .in_set(Frame::Paint)
            .run_if(game_is_shown),
    );
}

pub fn game_is_shown(screen: Res<State<Screen>>) -> bool {
    screen.shows_game()
}

/// Starts fast and ends gently, over 0 to 1.
pub fn ease_out(progress: f32) -> f32 {
    1.0 - (1.0 - progress.clamp(0.0, 1.0)).powi(3)
}
