//! Orbfall, a desktop orb shooter. [`run`] is the whole program, and [`Simulation`] plays its rules without a window.

mod campaign;
mod cli;
mod dice;
mod game;
mod geometry;
mod level;
mod moves;
mod replay;
mod rules;
mod save;
mod simulation;
mod skin;
mod solver;
mod store;
mod text;

pub use cli::run;
pub use level::{Level, Pack};
pub use rules::Snapshot;
pub use simulation::Simulation;
pub use text::FileError;
