//! What a crash report says. It is for the developers, so it is in English.

use std::backtrace::Backtrace;
use std::env::consts::{ARCH, OS};

use super::privacy::{impersonal, source_place};
use super::{Cause, Failure};
use crate::formats::mods::{self, Mod, Sort};
use crate::formats::settings::Settings;
use crate::formats::store::DataFolder;

/// No program is larger, so an address that lies farther from its start is a library's.
const LARGEST_PROGRAM: usize = 1 << 30;

pub fn text(failure: &Failure, adapter: Option<&str>, folder: &DataFolder) -> String {
    let what = match failure.cause {
        Cause::Bug => "a fault in the game",
        Cause::Driver => "the graphics driver failed",
        Cause::Display => "the window system ended the game's loop",
        Cause::DeadStart => "a start ended before its first frames, and left no word",
    };
    let player = Settings::read(folder).map(|settings| settings.player_name).unwrap_or_default();
    let lines = [
        ("Orbfall", Some(format!("{} on {OS} {ARCH}", env!("CARGO_PKG_VERSION")))),
        ("What", Some(what.into())),
        ("Message", Some(impersonal(&failure.message, &player))),
        ("Place", failure.place.as_deref().map(source_place)),
        ("Adapter", Some(adapter.unwrap_or("none yet").into())),
        ("Mods", Some(mods_in(folder))),
        ("Backtrace", failure.backtrace.as_deref().map(frames)),
    ];
    lines.into_iter().filter_map(|(name, value)| Some(format!("{name}: {}\n", value?))).collect()
}

/// A mod's id is made to be published. A file's name is not, so those are only counted.
fn mods_in(folder: &DataFolder) -> String {
    let on: Vec<_> = mods::items(folder.path()).into_iter().filter(|it| mods::is_on(folder.path(), &it.path)).collect();
    let count = |sort: Sort| on.iter().filter(|item| item.sort == sort).count();
    let named = mods::enabled(folder.path())
        .map(|Mod { file, .. }| format!("{} {}, ", file.id, file.release.unwrap_or_default()));
    let (skins, packs, translations) = (count(Sort::Skin), count(Sort::Pack), count(Sort::Translation));
    format!("{}{skins} skins, {packs} packs, {translations} translations", named.collect::<String>())
}

/// A release has no names for its functions, so each frame is given as an offset that `addr2line` can look up.
fn frames(backtrace: &Backtrace) -> String {
    let frame = |line: &str| {
        let (address, name) = line.split_once("0x")?.1.split_once(" - ")?;
        let offset = usize::from_str_radix(address.trim(), 16).ok()?.wrapping_sub(program_start());
        let name = name.replace("<unknown>", "");
        let line =
            if offset < LARGEST_PROGRAM { format!("\n  {offset:#x} {name}") } else { format!("\n  library {name}") };
        Some(line.trim_end().to_owned())
    };
    format!("{backtrace:#}").lines().filter_map(frame).collect()
}

fn program_start() -> usize {
    unsafe extern "C" {
        #[cfg_attr(windows, link_name = "__ImageBase")]
        #[cfg_attr(target_os = "macos", link_name = "_mh_execute_header")]
        static __executable_start: u8;
    }
    (&raw const __executable_start).addr()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::store::write_atomic;
    use crate::testing::samples::{data_folder, example_mod};

    #[test]
    fn a_report_has_the_version_adapter_mods_and_backtrace_and_nothing_personal() {
        let (home, folder) = data_folder();
        write_atomic(&folder.settings(), br#"(player_name: "Robin")"#).unwrap();
        write_atomic(&folder.skins().join("Robin at the beach.png"), b"").unwrap();
        let example = std::fs::read(example_mod().join("mod.ron")).unwrap();
        write_atomic(&folder.mods().join("deep-sea/mod.ron"), &example).unwrap();
        let failure = Failure {
            place: Some("/home/robin/.cargo/registry/src/index-1949/winit-0.30.13/src/lib.rs:4:2".into()),
            backtrace: Some(Backtrace::force_capture().into()),
            ..Failure::new(Cause::Bug, format!("Robin has no seat in {}", folder.saves().display()))
        };
        let text = text(&failure, Some("Some card"), &folder);
        let version = concat!("Orbfall: ", env!("CARGO_PKG_VERSION"));
        for part in
            [version, "Some card", "deep-sea 1.0, 1 skins", "winit-0.30.13/src/lib.rs:4:2", "has no seat", "\n  0x"]
        {
            assert!(text.contains(part), "{part} is not in {text}");
        }
        assert!(!text.to_lowercase().contains("robin") && !text.contains(home.path().to_str().unwrap()), "{text}");
    }
}
