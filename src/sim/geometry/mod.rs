//! Flight, contact and the grid, as pure functions in world units. The origin is top left and y grows downward.

mod angle;
mod contact;
mod field;
mod flight;

pub use angle::Angle;
pub use contact::Contacts;
pub use field::{Cell, Field, Grid, Landing};
pub use flight::{Arena, Path};
