//! Orbfall, a desktop orb shooter. [`run`] is the whole program, and [`Simulation`] plays its rules without a window.

mod app;
mod campaign;
mod cli;
mod desktop;
mod dice;
mod editor;
mod feedback;
mod frame;
mod game;
mod geometry;
mod hint;
mod input;
mod level;
mod lifecycle;
mod moves;
mod opening;
mod persistence;
#[cfg(test)]
mod pinned;
mod replay;
mod rules;
#[cfg(test)]
mod samples;
mod save;
mod screen;
mod screens;
mod session;
mod settings;
mod simulation;
mod skin;
mod solver;
mod store;
mod text;
mod versus;
mod view;
mod wake;
mod watch;
mod watching;
mod widgets;
mod window;

pub use cli::run;
pub use level::{Level, Pack};
pub use rules::Snapshot;
pub use simulation::Simulation;
pub use text::FileError;
