//! Orbfall, a desktop orb shooter. [`run`] is the whole program, and [`Simulation`] plays its rules without a window.

// The layers, each of which imports only from those before it.
mod sim;

mod formats;

mod runtime;

mod gameplay;

mod input;

mod view;

mod feedback;

mod persistence;

mod ui;

mod editor;

mod platform;

mod app;

mod cli;

#[cfg(test)]
mod testing;

pub use cli::run;
pub use formats::files::FileError;
pub use sim::board_view::{BoardView, OrbView};
pub use sim::level::{Level, Pack};
pub use sim::rules::{Snapshot, Status};
pub use sim::simulation::Simulation;
