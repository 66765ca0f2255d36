//! The real programs, run as a user runs them. Each test binary links Bevy, so there is only this one.

mod bundles;
#[cfg(target_os = "linux")]
mod desk;
#[cfg(target_os = "linux")]
mod desktop;
#[cfg(target_os = "linux")]
mod editor;
#[cfg(target_os = "linux")]
mod layouts;
mod levels;
mod pieces;
mod pinned;
mod program;
mod progress;
mod saves;
#[cfg(target_os = "linux")]
mod screen_reader;
#[cfg(target_os = "linux")]
mod window;
