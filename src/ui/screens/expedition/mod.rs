//! The Expedition's screens: setting out, the choices between boards, the end of a run, and the collection of charms.

mod board_picture;
mod cards;
mod chart;
mod collection;
mod crossroads;
mod ending;
mod meeting;
mod outfit;
mod supplies;

use bevy::prelude::*;

pub use cards::{Cards, DEALT, SETTLING};
pub use crossroads::giving_way;
pub use ending::ending;
pub use meeting::speaking;
pub use supplies::slots;

pub fn plugin(app: &mut App) {
    app.add_plugins((outfit::plugin, crossroads::plugin, ending::plugin, collection::plugin));
}
