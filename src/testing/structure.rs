//! Holds the source to the order of its layers. It is parsed, so no way of writing an import is missed.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use syn::visit::{self, Visit};

use crate::formats::files::entries;

/// Each may use only those before it. Every module under `src/` is in one of them, or is the `mod.rs` round some.
const ORDER: &[&str] = &[
    "assets",
    "text",
    "sim::rng",
    "sim::fingerprint",
    "sim::geometry",
    "sim::piece",
    "sim::charms",
    "sim::level",
    "sim::command",
    "sim::moves",
    "sim::rules",
    "sim::simulation",
    "sim::foresight",
    "sim::forecast",
    "sim::prospects",
    "sim::board_view",
    "sim::campaign",
    "sim::daily",
    "sim::riddles",
    "sim::seats",
    "sim::game_mode",
    "sim::origin",
    "sim::scorecard",
    "sim::expedition",
    "sim::stages",
    "sim::terms",
    "sim::game",
    "sim::expedition_game",
    "sim::history",
    "sim::replay",
    "sim::solver",
    "formats::files",
    "formats::locales",
    "formats::pack_path",
    "formats::mod_file",
    "formats::level_file",
    "formats::expedition_packs",
    "formats::save",
    "formats::skin",
    "formats::recognition",
    "formats::mods",
    "formats::store",
    "formats::settings",
    "formats::bundle",
    "formats::workshop",
    "formats::transfer",
    "runtime",
    "gameplay",
    "network",
    "input",
    "view",
    "feedback",
    "persistence",
    "ui::widgets",
    "ui::screens",
    "editor",
    "platform",
    "dev",
    "app",
    "fuzzing",
    "cli",
];

/// All that `sim` may use of the engine.
const SIM_ENGINE: [&str; 2] = ["bevy_ecs", "bevy_math"];

/// What `sim` may not use of the standard library. A `Duration` reads no clock.
const SIM_BANNED: [&str; 9] = [
    "std::fs",
    "std::io",
    "std::net",
    "std::path",
    "std::env",
    "std::process",
    "std::thread",
    "std::time::Instant",
    "std::time::SystemTime",
];

/// Folders in which no file may use, by any way round, one that uses it.
const WITHOUT_CIRCLES: [&str; 3] = ["gameplay", "network", "editor"];

const MOST_LOOSE_FILES: usize = 4;
const MOST_WORLD_PARAMETERS: usize = 60;

/// What one file uses outside its tests.
#[derive(Default)]
struct Usage {
    module: Vec<String>,
    paths: Vec<String>,
    world_parameters: usize,
}

impl Usage {
    fn of(module: &str, source: &str) -> Self {
        let mut usage = Self { module: module.split("::").map(String::from).collect(), ..Self::default() };
        usage.visit_file(&syn::parse_file(source).unwrap());
        usage
    }

    fn note(&mut self, path: &[String]) {
        let climbs = path.iter().take_while(|part| *part == "super").count();
        let from = (climbs > 0)
            .then(|| ["crate".into()].into_iter().chain(self.module[..self.module.len() - climbs].to_vec()));
        self.paths.push(from.into_iter().flatten().chain(path[climbs..].to_vec()).collect::<Vec<_>>().join("::"));
    }

    fn note_imports(&mut self, above: &[String], tree: &syn::UseTree) {
        let with = |name: &syn::Ident| [above, &[name.to_string()]].concat();
        match tree {
            syn::UseTree::Path(path) => self.note_imports(&with(&path.ident), &path.tree),
            syn::UseTree::Name(name) => self.note(&with(&name.ident)),
            syn::UseTree::Rename(renamed) => self.note(&with(&renamed.ident)),
            syn::UseTree::Glob(_) => self.note(above),
            syn::UseTree::Group(group) => group.items.iter().for_each(|item| self.note_imports(above, item)),
        }
    }

    /// The paths that this module may not use.
    fn breaches(&self) -> Vec<&str> {
        let is_in = |path: &str, module: &str| {
            path.strip_prefix(module).is_some_and(|rest| rest.is_empty() || rest.starts_with("::"))
        };
        let module = self.module.join("::");
        let own = ORDER.iter().rposition(|layer| is_in(&module, layer) || is_in(layer, &module));
        let own = own.unwrap_or_else(|| panic!("{module} has no place in the order"));
        let is_breach = |path: &&str| match path.strip_prefix("crate") {
            Some(inside) => {
                let inside = inside.trim_start_matches("::");
                // A folder of layers, such as `ui`, counts as the last of them.
                let used = ORDER.iter().rposition(|layer| is_in(inside, layer) || is_in(layer, inside));
                used.is_none_or(|used| used > own)
            }
            None if self.module[0] != "sim" => false,
            None if path.starts_with("bevy") => !SIM_ENGINE.iter().any(|allowed| is_in(path, allowed)),
            None => SIM_BANNED.iter().any(|banned| is_in(path, banned) || is_in(banned, path)),
        };
        self.paths.iter().map(String::as_str).filter(is_breach).collect()
    }
}

fn is_for_tests(attributes: &[syn::Attribute]) -> bool {
    let tokens = attributes.iter().filter(|it| it.path().is_ident("cfg")).filter_map(|it| it.meta.require_list().ok());
    tokens
        .map(|list| list.tokens.to_string())
        .any(|condition| condition == "test" || condition.starts_with("all (test"))
}

impl Visit<'_> for Usage {
    fn visit_item_mod(&mut self, item: &syn::ItemMod) {
        if !is_for_tests(&item.attrs) {
            self.module.push(item.ident.to_string());
            visit::visit_item_mod(self, item);
            self.module.pop();
        }
    }

    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.note_imports(&[], &item.tree);
    }

    /// `pub(crate)` and `pub(super)` use nothing.
    fn visit_visibility(&mut self, _: &syn::Visibility) {}

    fn visit_path(&mut self, path: &syn::Path) {
        self.note(&path.segments.iter().map(|segment| segment.ident.to_string()).collect::<Vec<_>>());
        visit::visit_path(self, path);
    }

    /// A macro's arguments have no syntax of their own, so their paths are picked from their text.
    fn visit_macro(&mut self, call: &syn::Macro) {
        let text = call.tokens.to_string().replace(" :: ", "::");
        let words = text.split(|letter: char| !letter.is_alphanumeric() && !"_:".contains(letter));
        for word in words.filter(|word| word.contains("::")) {
            self.note(&word.split("::").map(String::from).collect::<Vec<_>>());
        }
    }

    fn visit_type_reference(&mut self, reference: &syn::TypeReference) {
        let is_world = matches!(&*reference.elem, syn::Type::Path(to) if to.path.segments.last().is_some_and(|last| last.ident == "World"));
        self.world_parameters += usize::from(is_world);
        visit::visit_type_reference(self, reference);
    }
}

/// Every module of the library that is not a test's.
fn modules(folder: &Path, above: &str, found: &mut Vec<Usage>) {
    for path in entries(folder) {
        let name = path.file_stem().unwrap().to_str().unwrap();
        let module =
            [above, name].into_iter().filter(|part| !["", "mod"].contains(part)).collect::<Vec<_>>().join("::");
        match name {
            "lib" | "main" | "bin" | "testing" | "harness" => {}
            _ if name.ends_with("tests") => {}
            _ if path.is_dir() => modules(&path, &module, found),
            _ if path.extension().unwrap() == "rs" => {
                found.push(Usage::of(&module, &std::fs::read_to_string(path).unwrap()))
            }
            _ => {}
        }
    }
}

fn source_folder() -> std::path::PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

fn whole_library() -> Vec<Usage> {
    let mut found = Vec::new();
    modules(&source_folder(), "", &mut found);
    assert!(found.len() > 100);
    found
}

#[test]
fn every_module_imports_only_from_the_layers_before_its_own() {
    for usage in whole_library() {
        assert_eq!(usage.breaches(), [""; 0], "in {}", usage.module.join("::"));
    }
    assert!(entries(&source_folder()).iter().filter(|path| path.is_file()).count() <= MOST_LOOSE_FILES);
}

#[test]
fn no_files_use_each_other_in_a_circle() {
    let library = whole_library();
    for folder in WITHOUT_CIRCLES {
        let files = || library.iter().filter(|usage| usage.module[0] == folder && usage.module.len() > 1);
        let mut uses = BTreeMap::<&str, BTreeSet<&str>>::new();
        for usage in files() {
            let inside = usage.paths.iter().filter_map(|path| path.strip_prefix(&format!("crate::{folder}::")));
            let others = inside.filter_map(|path| path.split("::").next()).filter(|name| *name != usage.module[1]);
            uses.entry(&usage.module[1]).or_default().extend(others);
        }
        // Whatever is not a file's is the `mod.rs`'s, which uses them all, so it is never taken away.
        while let Some(leaf) = uses.iter().find(|(_, used)| used.is_empty()).map(|(&name, _)| name) {
            uses.remove(leaf);
            uses.values_mut().for_each(|used| _ = used.remove(leaf));
        }
        assert!(files().count() > 3 && uses.is_empty(), "in {folder}: {uses:?}");
    }
}

#[test]
fn few_parameters_take_the_whole_world() {
    let count: usize = whole_library().iter().map(|usage| usage.world_parameters).sum();
    println!("{count} parameters take the whole World");
    assert!((1..=MOST_WORLD_PARAMETERS).contains(&count), "{count}");
}

#[test]
fn a_breach_is_found_however_it_is_written() {
    for (module, source, breach) in [
        ("sim::rules::orb", "use std::{fmt, fs};", "std::fs"),
        ("sim::rules::orb", "use std::{time::{Duration, Instant as Now}};", "std::time::Instant"),
        ("sim::rules::orb", "use std::*;", "std"),
        ("sim::rules::orb", "use {bevy_ecs::prelude::*, bevy::prelude::*};", "bevy::prelude"),
        ("sim::rules::orb", "use super::super::solver::rate;", "crate::sim::solver::rate"),
        ("view::guide", "use crate::{sim::game, ui::widgets};", "crate::ui::widgets"),
        ("view::guide", "use crate::*;", "crate"),
        ("input", "fn f() { crate::view::ease_out(0.0); }", "crate::view::ease_out"),
        ("input", "fn f() { vec![crate::view::layer::ORBS]; }", "crate::view::layer::ORBS"),
        ("ui::widgets::kit", "mod inner { use super::super::super::screens; }", "crate::ui::screens"),
    ] {
        assert_eq!(Usage::of(module, source).breaches(), [breach], "{source}");
    }
    assert_eq!(
        Usage::of("view", "use crate::input::Pointer; #[cfg(test)] mod tests { use crate::app; }").breaches(),
        [""; 0]
    );
}
