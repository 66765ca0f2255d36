//! Finds the skin that a pack or another skin names.

use std::path::{Component, Path, PathBuf};

use super::{Mod, enabled, skins};
use crate::formats::files::{entries, find_inside, folded};
use crate::formats::recognition::{Kind, skin_name};
use crate::formats::skin::{BUILT_IN, Heading, SkinSource, has_manifest};
use crate::text::slug;

fn is_alike(name: &str, wanted: &str) -> bool {
    let [name, wanted] = [name, wanted].map(folded);
    name == wanted || slug(&name) == slug(&wanted) && !slug(&name).is_empty()
}

/// By the name of its file or folder, which is best matched exactly.
fn among(paths: &[PathBuf], wanted: &str) -> Option<SkinSource> {
    let is_it = |path: &&PathBuf| {
        let names = path.file_name().into_iter().chain(path.file_stem().filter(|_| path.is_file()));
        names.map(|name| name.to_string_lossy()).any(|name| is_alike(&name, wanted))
    };
    let exact = paths.iter().filter(|path| path.file_name().is_some_and(|name| name == wanted));
    exact.chain(paths.iter().filter(is_it)).find(|path| Kind::of(path).is_skin()).map(|path| SkinSource::find(path))
}

/// Among those of the mod that `asker` is in, and then among those that are installed in `data`.
fn by_any_name(wanted: &str, asker: &Path, data: Option<&Path>) -> Option<SkinSource> {
    let own = Mod::around(asker);
    let of_own = own.iter().flat_map(Mod::skins).map(|skin| skin.path().to_owned());
    let mut all: Vec<PathBuf> = of_own.chain(data.into_iter().flat_map(skins)).collect();
    all.retain(|path| path != asker);
    let is_called = |it: &Mod| is_alike(&it.file.id, wanted) || is_alike(&it.file.name, wanted);
    let of_mod = || {
        own.iter()
            .cloned()
            .chain(data.into_iter().flat_map(enabled))
            .filter(is_called)
            .flat_map(|it| it.skins())
            .find(|skin| skin.path() != asker)
    };
    let built_in = BUILT_IN.map(SkinSource::BuiltIn);
    let by_title = || {
        built_in
            .into_iter()
            .chain(all.iter().map(|path| SkinSource::find(path)))
            .find(|skin| is_alike(&Heading::read(skin).name, wanted))
    };
    among(&all, wanted).or_else(of_mod).or_else(by_title)
}

fn built_in(wanted: &str) -> Option<SkinSource> {
    BUILT_IN.into_iter().find(|name| *name == wanted).map(SkinSource::BuiltIn)
}

/// What a skin's `base` stands for: a built-in skin, one in its folder or beside it, or an installed skin or mod.
pub fn skin_called(wanted: &str, asker: &SkinSource, data: Option<&Path>) -> Option<SkinSource> {
    let own = asker.path();
    let near = || {
        let mut near: Vec<_> = [own].into_iter().chain(own.parent()).flat_map(entries).collect();
        near.retain(|path| path != own);
        among(&near, wanted)
    };
    built_in(wanted).or_else(near).or_else(|| by_any_name(wanted, own, data))
}

/// What a pack's `skin` stands for: a built-in skin, a path beside the pack, or an installed skin or mod.
pub fn skin_of_pack(pack: &Path, wanted: &str, data: Option<&Path>) -> Option<SkinSource> {
    let relative = PathBuf::from(wanted.replace('\\', "/"));
    let stays = relative.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir));
    let beside = || {
        let path =
            find_inside(std::path::absolute(pack).ok().filter(|_| stays && !wanted.is_empty())?.parent()?, &relative);
        let is_skin = path.exists() && Kind::of(&path).is_skin() || has_manifest(&path);
        is_skin.then(|| SkinSource::find(&path))
    };
    built_in(wanted).or_else(beside).or_else(|| by_any_name(skin_name(wanted)?, pack, data))
}
