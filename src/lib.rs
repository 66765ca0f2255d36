//! Orbfall, a desktop orb shooter. [`run`] is the whole program, and [`Simulation`] plays its rules without a window.

#![cfg_attr(not(feature = "window"), allow(dead_code, unused_imports, reason = "the window uses the rest"))]

// The layers, each of which imports only from those before it.
mod assets;

mod text;

mod sim;

mod formats;

#[cfg(feature = "window")]
mod runtime;

#[cfg(feature = "window")]
mod gameplay;

#[cfg(feature = "window")]
mod network;

#[cfg(feature = "window")]
mod input;

#[cfg(feature = "window")]
mod view;

#[cfg(feature = "window")]
mod feedback;

#[cfg(feature = "window")]
mod persistence;

#[cfg(feature = "window")]
mod ui;

#[cfg(feature = "window")]
mod editor;

mod platform;

#[cfg(feature = "dev")]
mod dev;

#[cfg(feature = "window")]
mod app;

#[cfg(feature = "fuzzing")]
#[doc(hidden)]
pub mod fuzzing;

mod cli;

#[cfg(test)]
mod testing;

pub use cli::run;
pub use formats::files::FileError;
pub use sim::board_view::{BoardView, CharmView, OrbView};
pub use sim::level::{Level, Pack};
pub use sim::rules::{Snapshot, Status};
pub use sim::simulation::Simulation;
