//! The real programs, run as a user runs them. Each test binary links Bevy, so there is only this one.

#![cfg_attr(not(feature = "window"), allow(dead_code, reason = "the window's tests use the rest"))]

mod bundles;
mod charms;
#[cfg(all(feature = "window", target_os = "linux"))]
mod desk;
#[cfg(all(feature = "window", target_os = "linux"))]
mod desktop;
#[cfg(all(feature = "window", target_os = "linux"))]
mod editor;
mod expedition;
#[cfg(all(feature = "window", target_os = "linux"))]
mod layouts;
mod levels;
mod pieces;
mod pinned;
mod program;
mod progress;
mod saves;
#[cfg(all(feature = "window", target_os = "linux"))]
mod screen_reader;
#[cfg(all(feature = "window", target_os = "linux"))]
mod window;
