//! Sorts the files of a bundle into its skins, packs and translations.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::Path;

use super::{Files, description_of, entry_fault, is_junk};
use crate::formats::files::{MIB, TEXT_LIMIT, has_extension};
use crate::formats::locales::tag_of;
use crate::formats::recognition::{is_pack, is_picture, is_zip};
use crate::formats::skin::picture::Background;
use crate::formats::skin::{Draft, NOTEPADS_MANIFEST, ORDER_FILE, SheetPicture, is_licence_or_readme, is_manifest};
use crate::sim::level;
use crate::text::{Phrase, say};

/// What takes one name in `skins/` or `levels/`.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct Part {
    pub name: String,
    pub content: Content,
}

#[derive(PartialEq, Eq, Hash)]
pub(super) enum Content {
    Folder(Files),
    Picture { picture: Vec<u8>, description: Option<Vec<u8>> },
    Pack(Vec<u8>),
}

pub(super) struct Parts {
    pub skins: Vec<Part>,
    pub packs: Vec<Part>,
    /// Each with the name of its language's folder.
    pub translations: Vec<(String, Part)>,
    /// The paths of the files that are in neither, but for licences and read-mes.
    pub unused: Vec<String>,
}

impl Part {
    pub fn digest(&self) -> u64 {
        BuildHasherDefault::<DefaultHasher>::default().hash_one(self)
    }
}

impl Parts {
    /// As anywhere else, a pack will do if one of its levels can be played.
    pub fn checked(self) -> Result<Self, Phrase> {
        for Part { name, content } in &self.packs {
            if let Content::Pack(bytes) = content {
                check_pack(bytes).map_err(|cause| entry_fault(name, cause))?;
            }
        }
        Ok(self)
    }

    /// A skin at the root is called `bundle_name`.
    pub fn sort(mut files: Files, bundle_name: &str) -> Result<Self, Phrase> {
        files.retain(|_, bytes| !is_zip(bytes));
        if let Some(path) = files.keys().find(|path| {
            split(path).1.eq_ignore_ascii_case(NOTEPADS_MANIFEST) && !files.contains_key(&path[..path.len() - 4])
        }) {
            return Err(entry_fault(path, say!("skin-manifest-is-txt")));
        }
        let packs = take_packs(&mut files);
        let name_of = |folder: &str| {
            let name = if folder.is_empty() { bundle_name } else { split(folder.trim_end_matches('/')).1 };
            if name.is_empty() || is_junk(name) { "skin".to_owned() } else { name.to_owned() }
        };
        let translations = take_translations(&mut files, &name_of(""));
        let mut skins = take_stated_skins(&mut files, name_of);
        // Beside a skin that has a `skin.ron`, a loose picture is only a screenshot.
        if skins.is_empty() {
            let is_for_show = |path: &String, bytes: &mut Vec<u8>| {
                !packs.is_empty() && is_picture(bytes) && is_a_screenshot(path, bytes)
            };
            let screenshots: Files = files.extract_if(.., is_for_show).collect();
            skins = take_pictures(&mut files, name_of);
            files.extend(screenshots);
        }
        if skins.is_empty() && packs.is_empty() && translations.is_empty() {
            return Err(say!("bundle-holds-nothing"));
        }
        Ok(Self {
            skins,
            packs,
            translations,
            unused: files.into_keys().filter(|path| !is_licence_or_readme(path.as_ref())).collect(),
        })
    }
}

/// One that is named as a background is taken for one.
fn is_a_screenshot(path: &str, bytes: &[u8]) -> bool {
    let name = split(path).1.to_lowercase();
    let has_no_sprites = || {
        SheetPicture::decode_first_frames(path, bytes, 1).is_ok_and(|it| {
            it.background == Background::Missing && Draft::in_cells(&it).is_err() && it.first().width() > 256
        })
    };
    ["screen", "preview", "cover"].iter().any(|word| name.contains(word))
        || !name.starts_with("background") && has_no_sprites()
}

/// The folder, with its closing `/`, and the name.
fn split(path: &str) -> (&str, &str) {
    path.split_at(path.rfind('/').map_or(0, |slash| slash + 1))
}

/// Each language's files become a folder called `name` in that language's own.
fn take_translations(files: &mut Files, name: &str) -> Vec<(String, Part)> {
    let place = |path: &str| {
        let mut inside = path.split('/').skip_while(|folder| !folder.eq_ignore_ascii_case("locales")).skip(1);
        let tag = inside.next().filter(|tag| tag_of(tag).is_some() && has_extension(path.as_ref(), "ftl"))?;
        Some((tag.to_owned(), inside.collect::<Vec<_>>().join("-"))).filter(|(_, file)| !file.is_empty())
    };
    let mut by_tag: BTreeMap<String, Files> = BTreeMap::new();
    for (path, bytes) in files.extract_if(.., |path, _| place(path).is_some()) {
        let (tag, file) = place(&path).unwrap_or_default();
        by_tag.entry(tag).or_default().insert(file, bytes);
    }
    by_tag.into_iter().map(|(tag, files)| (tag, Part { name: name.into(), content: Content::Folder(files) })).collect()
}

fn take_packs(files: &mut Files) -> Vec<Part> {
    let (mut packs, mut seen) = (Vec::new(), HashSet::new());
    for (path, bytes) in files.extract_if(.., |path, bytes| is_pack(Path::new(path), bytes)) {
        let pack = Part { name: split(&path).1.into(), content: Content::Pack(bytes) };
        if seen.insert(pack.digest()) {
            packs.push(pack);
        }
    }
    packs
}

fn check_pack(bytes: &[u8]) -> Result<(), Phrase> {
    if bytes.len() as u64 > TEXT_LIMIT {
        return Err(say!("file-too-large", most = TEXT_LIMIT / MIB));
    }
    let (_, levels) = level::Draft::parse_any(bytes, "")?.check_each();
    match levels.first() {
        Some(Err(error)) if levels.iter().all(Result::is_err) => Err(error.clone().into()),
        _ => Ok(()),
    }
}

fn take_folder(files: &mut Files, folder: &str, is_wanted: impl Fn(&str) -> bool) -> Files {
    let end = format!("{folder}{}", char::MAX);
    let taken = files.extract_if(folder.to_owned()..end, |path, _| path.strip_prefix(folder).is_some_and(&is_wanted));
    taken.map(|(path, bytes)| (path[folder.len()..].to_owned(), bytes)).collect()
}

fn take_stated_skins(files: &mut Files, name_of: impl Fn(&str) -> String) -> Vec<Part> {
    let manifests = files.keys().map(|path| split(path)).filter(|(_, name)| is_manifest(name.as_ref()));
    // A folder sorts before those inside it, and takes their files.
    let folders: BTreeSet<String> = manifests.map(|(folder, _)| folder.to_owned()).collect();
    let taken = folders.iter().map(|folder| (name_of(folder), take_folder(files, folder, |_| true)));
    let whole = taken.filter(|(_, files)| !files.is_empty());
    whole.map(|(name, files)| Part { name, content: Content::Folder(files) }).collect()
}

/// A picture that is alone in its folder is a sheet. Several are a folder of sprites.
fn take_pictures(files: &mut Files, name_of: impl Fn(&str) -> String) -> Vec<Part> {
    let mut by_folder: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for (folder, name) in files.iter().filter(|(_, bytes)| is_picture(bytes)).map(|(path, _)| split(path)) {
        by_folder.entry(folder.into()).or_default().push(name.into());
    }
    let take = |(folder, pictures): (String, Vec<String>)| {
        let mut files = take_folder(files, &folder, |rest| !rest.contains('/'));
        match &pictures[..] {
            [name] if !files.contains_key(ORDER_FILE) => {
                let picture = files.remove(name).unwrap_or_default();
                let description = files.remove(&description_of(name));
                Part { name: name.clone(), content: Content::Picture { picture, description } }
            }
            _ => Part { name: name_of(&folder), content: Content::Folder(files) },
        }
    };
    by_folder.into_iter().map(take).collect()
}
