//! The `assets` folder, inside the program, so that an installed game needs no other file.

use include_dir::{Dir, include_dir};

pub static ASSETS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets");
