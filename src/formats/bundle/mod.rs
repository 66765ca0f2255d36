//! Bundles: ordinary zips that hold a mod, or any of a skin, level packs and translations.

mod archive;
mod gathering;
mod install;
mod made_from;
#[cfg(test)]
mod mod_tests;
mod parts;
#[cfg(test)]
mod tests;
mod whole_mod;

use std::collections::BTreeMap;

pub use archive::{check_directory, path_inside};
pub use gathering::{Bundle, Gathering, Refusal};
pub use install::{Installed, install};
pub use whole_mod::{InstalledMod, check, releases_of};

use crate::formats::files::MIB;
use crate::text::{Phrase, say};

const MOST_ENTRIES: usize = 2_000;
const MOST_BYTES: u64 = 256 * MIB;

/// By their paths, with `/` between folders.
type Files = BTreeMap<String, Vec<u8>>;

/// What is wrong with one entry of a zip.
fn entry_fault(entry: &str, cause: Phrase) -> Phrase {
    say!("bundle-entry-fault", entry = entry, cause = cause)
}

/// What zip tools, file managers and version control add.
fn is_junk(name: &str) -> bool {
    name.starts_with('.') || ["__MACOSX", "Thumbs.db", "desktop.ini"].iter().any(|junk| name.eq_ignore_ascii_case(junk))
}

/// The name itself for 1, then "name-2.ron" and so on.
fn numbered(name: &str, number: usize) -> String {
    match name.rsplit_once('.') {
        _ if number == 1 => name.into(),
        Some((stem, extension)) => format!("{stem}-{number}.{extension}"),
        None => format!("{name}-{number}"),
    }
}

fn stem(name: &str) -> &str {
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

/// The name of the JSON that describes a picture.
fn description_of(picture: &str) -> String {
    format!("{}.json", stem(picture))
}
