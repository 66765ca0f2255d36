//! Flight, contact, turning and the grid, as pure functions in world units. The origin is top left and y grows downward.

mod angle;
mod cannon;
mod contact;
mod field;
mod flight;
mod mirror;
mod rotation;

pub use angle::Angle;
pub use cannon::Cannon;
pub use contact::{Bounds, Contacts};
pub use field::{Cell, Field, Grid, Landing};
pub use flight::{Arena, Bounce, Obstacle, Path};
pub use mirror::{Mirror, distance_to_circle};
pub use rotation::{turned, turned_by_whole};
