//! The game without a window. It uses Bevy's ECS and maths, and no clock, asset, device or file.

pub mod board_view;
pub mod campaign;
#[cfg(test)]
mod campaign_tests;
pub mod charms;
pub mod command;
pub mod daily;
pub mod expedition;
mod expedition_game;
#[cfg(test)]
mod expedition_tests;
pub mod fingerprint;
pub mod forecast;
pub mod foresight;
pub mod game;
pub mod game_mode;
pub mod geometry;
pub mod history;
pub mod level;
pub mod moves;
pub mod origin;
pub mod piece;
pub mod prospects;
pub mod replay;
#[cfg(test)]
mod replayed_tests;
pub mod riddles;
pub mod rng;
pub mod rules;
pub mod scorecard;
pub mod seats;
pub mod simulation;
pub mod solver;
pub mod stages;
pub mod terms;
