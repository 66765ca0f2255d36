//! Bytes and files: level files, saves, skins, settings, bundles and the data folder. Nothing here is a plugin.

pub mod bundle;
mod expedition_packs;
pub mod files;
pub mod level_file;
pub mod locales;
pub mod mod_file;
pub mod mods;
pub mod pack_path;
pub mod recognition;
pub mod save;
pub mod settings;
pub mod skin;
pub mod store;
pub mod transfer;
pub mod workshop;
