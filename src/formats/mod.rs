//! Bytes and files: level files, saves, skins and the data folder. Nothing here is a plugin.

pub mod files;
pub mod pack_path;
pub mod save;
pub mod skin;
pub mod store;
