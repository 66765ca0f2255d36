//! The `assets` and `levels` folders, inside the program, so that an installed game needs no other file.
//!
//! With the `dev` feature they are read from the checkout instead, and again whenever they change.

#[cfg(feature = "dev")]
mod on_disk;

/// Made from the folders when it is first used.
#[cfg(not(feature = "dev"))]
pub use std::sync::LazyLock as FromAssets;

#[cfg(feature = "dev")]
pub use on_disk::{ASSETS, CHECKOUT, FromAssets, LEVELS, reload};

#[cfg(not(feature = "dev"))]
pub static ASSETS: include_dir::Dir = include_dir::include_dir!("$CARGO_MANIFEST_DIR/assets");

#[cfg(not(feature = "dev"))]
pub static LEVELS: include_dir::Dir = include_dir::include_dir!("$CARGO_MANIFEST_DIR/levels");

/// A file of `levels/`.
pub fn level_text(path: &str) -> &'static str {
    LEVELS.get_file(path).and_then(|file| file.contents_utf8()).unwrap_or_default()
}
