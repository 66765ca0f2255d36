//! A skin's files for a bundle, with those of each skin that it is made from in a folder of its own.

use std::collections::{BTreeMap, BTreeSet};

use super::gathering::{Gathering, Refusal, name_in_bundle};
use super::{Files, archive, description_of, stem};
use crate::formats::mods::{Mod, layers, skin_called};
use crate::formats::skin::{Heading, MANIFEST, ORDER_FILE, SkinPart, SkinSource, export};
use crate::text::{slug, to_ron};

/// Says whose a skin is that has been taken out of its mod or mixed with others.
const CREDITS: &str = "README-credits.txt";

fn credit_line(skin: &SkinSource) -> String {
    let Heading { name, author, license, .. } = Heading::read(skin);
    [Some(name), author, license].into_iter().flatten().collect::<Vec<_>>().join(", ") + "\n"
}

fn in_folder(folder: &str, name: &str) -> String {
    if folder.is_empty() { name.into() } else { format!("{folder}/{name}") }
}

/// For a skin that is to be found as `name`.
fn file_name(skin: &SkinSource, name: &str) -> String {
    let extension = skin.path().extension().filter(|_| matches!(skin, SkinSource::Sheet(_)));
    extension.map_or_else(|| name.into(), |extension| format!("{name}.{}", extension.display()))
}

impl Gathering {
    /// By their paths in a bundle.
    pub fn skin_files(&self, skin: &SkinSource) -> Result<Files, Refusal> {
        self.files_of_skin(skin, &self.bundled_name(skin), &[])
    }

    /// A mod's skin goes by the mod's id, since many are called `skin`.
    fn bundled_name(&self, skin: &SkinSource) -> String {
        let of_mod = (!matches!(skin, SkinSource::BuiltIn(_))).then(|| Mod::around(skin.path())).flatten();
        of_mod.map_or_else(|| name_in_bundle(skin.path()), |it| file_name(skin, &it.file.id))
    }

    /// With the player's mix, it is a skin that only names the others.
    pub(super) fn mixed_files(&self, skin: &SkinSource) -> Result<Files, Refusal> {
        if self.mix.values().all(|other| other == skin) {
            return self.skin_files(skin);
        }
        let (folder, mut files, mut all) =
            (format!("{}-mix", slug(stem(&self.bundled_name(skin)))), Files::new(), Vec::new());
        let mut name_of = |source: &SkinSource| -> Result<String, Refusal> {
            if let Some((_, name)) = all.iter().find(|(other, _)| other == source) {
                return Ok(String::clone(name));
            }
            let name = match source {
                SkinSource::BuiltIn(name) => (*name).to_owned(),
                _ => slug(&format!("{} {}", all.len() + 1, Heading::read(source).name)),
            };
            if !matches!(source, SkinSource::BuiltIn(_)) {
                files.extend(self.files_of_skin(source, &in_folder(&folder, &file_name(source, &name)), &[])?);
            }
            all.push((source.clone(), name.clone()));
            Ok(name)
        };
        let base = name_of(skin)?;
        let from = self
            .mix
            .iter()
            .map(|(&part, other)| Ok((part, name_of(other)?)))
            .collect::<Result<BTreeMap<SkinPart, _>, Refusal>>()?;
        let headings: Vec<_> = all.iter().map(|(source, _)| Heading::read(source)).collect();
        let listed = |field: fn(&Heading) -> Option<&str>| {
            Vec::from_iter(headings.iter().filter_map(field).collect::<BTreeSet<_>>()).join(", ")
        };
        let name = headings.iter().map(|heading| &*heading.name).collect::<Vec<_>>().join(" + ");
        let texts = [
            ("name", name),
            ("author", listed(|it| it.author.as_deref())),
            ("license", listed(|it| it.license.as_deref())),
            ("base", base),
        ];
        let fields = texts.iter().map(|(field, text)| (*field, to_ron(text, 0))).chain([("from", to_ron(&from, 0))]);
        let lines: String = fields.map(|(field, value)| format!("    {field}: {},\n", value.trim_end())).collect();
        files.insert(in_folder(&folder, MANIFEST), format!("(\n    version: 3,\n{lines})\n").into());
        files.insert(
            in_folder(&folder, CREDITS),
            all.iter().map(|(source, _)| credit_line(source)).collect::<String>().into(),
        );
        Ok(files)
    }

    /// `path` is that of its folder or its picture in the bundle. Those skins that are `beside` it go in anyway.
    pub(super) fn files_of_skin(&self, skin: &SkinSource, path: &str, beside: &[SkinSource]) -> Result<Files, Refusal> {
        layers(skin, &BTreeMap::new(), self.data.as_deref())?;
        let (mut files, mut waiting, mut seen) = (self.own_files(skin, path)?, vec![skin.clone()], BTreeSet::new());
        while let Some(asker) = waiting.pop() {
            let Heading { base, from, .. } = Heading::read(&asker);
            for name in base.into_iter().chain(from.into_values()).filter(|name| seen.insert(slug(name))) {
                let found = skin_called(&name, &asker, self.data.as_deref());
                if let Some(other) = found.filter(|it| !matches!(it, SkinSource::BuiltIn(_)) && !beside.contains(it)) {
                    files.extend(self.own_files(&other, &in_folder(path, &file_name(&other, &slug(&name))))?);
                    waiting.push(other);
                }
            }
        }
        Ok(files)
    }

    fn own_files(&self, skin: &SkinSource, path: &str) -> Result<Files, Refusal> {
        let swaps = self.swaps.get(&*skin.path().to_string_lossy()).map(|order| (ORDER_FILE, to_ron(order, 0)));
        let of_mod = (!matches!(skin, SkinSource::BuiltIn(_))).then(|| Mod::around(skin.path())).flatten();
        let has_left_its_mod =
            of_mod.is_some_and(|own| self.whole.as_ref().is_none_or(|whole| whole.folder != own.folder));
        let added: Vec<_> = swaps.into_iter().chain(has_left_its_mod.then(|| (CREDITS, credit_line(skin)))).collect();
        let (folder, picture) = match (skin, path.rsplit_once('/').unwrap_or(("", path))) {
            (SkinSource::Sheet(_), place) if added.is_empty() => place,
            (SkinSource::Sheet(_), (_, picture)) => (stem(path), picture),
            _ => (path, ""),
        };
        let plain_name = |name: String| match skin {
            SkinSource::Sheet(own) if own.file_name().is_some_and(|own| own.to_string_lossy() == name) => {
                picture.into()
            }
            SkinSource::Sheet(_) => description_of(picture),
            _ => archive::path_inside(&name).unwrap_or(name),
        };
        let own = export(skin)?.into_iter().map(|(name, bytes)| (plain_name(name), bytes));
        let all = own.chain(added.into_iter().map(|(name, text)| (name.into(), text.into_bytes())));
        Ok(all.map(|(name, bytes)| (in_folder(folder, &name), bytes)).collect())
    }
}
