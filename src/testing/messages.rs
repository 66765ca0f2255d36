//! Holds the source, the English messages and the translations to one another.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use syn::Token;
use syn::parse::{ParseStream, Parser};

use crate::formats::files::{entries, has_extension};
use crate::formats::locales::{Locales, Translation};
use crate::formats::skin::{BUILT_IN, Skin, SkinSource};
use crate::sim::campaign::Campaign;
use crate::sim::daily::FIRST_DAY;
use crate::sim::expedition::atlas;
use crate::sim::level::Level;
use crate::sim::riddles::riddle;
use crate::text::{Catalogue, Phrase, built_in_files, id_of_built_in};

type Uses = Vec<(String, BTreeSet<String>)>;

/// Notes each `say!` in these tokens, however deep in other macros, with the variables that it is given.
fn find_uses(tokens: ParseStream, uses: &mut Uses) -> syn::Result<BTreeSet<String>> {
    let mut named = BTreeSet::new();
    while !tokens.is_empty() {
        let inner;
        if tokens.peek(Token![,]) && tokens.peek2(syn::Ident) && tokens.peek3(Token![=]) {
            tokens.parse::<Token![,]>()?;
            named.insert(tokens.fork().parse::<syn::Ident>()?.to_string());
        } else if tokens.peek2(Token![!]) && tokens.fork().parse::<syn::Ident>().is_ok_and(|name| name == "say") {
            (tokens.parse::<syn::Ident>()?, tokens.parse::<Token![!]>()?, syn::parenthesized!(inner in tokens));
            let (id, variables) = (inner.parse::<syn::LitStr>()?.value(), find_uses(&inner, uses)?);
            uses.push((id, variables));
        } else {
            let group = tokens.step(|at| {
                let rest = at.token_tree().map_or(*at, |(_, rest)| rest);
                Ok((at.any_group().map(|(inside, ..)| inside.token_stream()), rest))
            })?;
            group.map(|group| (|inner: ParseStream| find_uses(inner, uses)).parse2(group)).transpose()?;
        }
    }
    Ok(named)
}

fn uses_in(folder: &Path, uses: &mut Uses) {
    for path in entries(folder).into_iter().filter(|path| !path.file_stem().unwrap().to_string_lossy().contains("test"))
    {
        if path.is_dir() {
            uses_in(&path, uses);
        } else if has_extension(&path, "rs") {
            let source = std::fs::read_to_string(&path).unwrap();
            let source = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
            (|tokens: ParseStream| find_uses(tokens, uses)).parse_str(source).unwrap();
        }
    }
}

/// The names and tips in the game's own levels, skins, charms and keepers.
fn built_in_words() -> BTreeSet<String> {
    let worlds = [Campaign::Voyage, Campaign::Classic].into_iter().flat_map(Campaign::worlds);
    let levels = worlds.clone().flat_map(|world| world.levels.clone());
    let levels =
        levels.chain(FIRST_DAY.iter_days().take(400).map(riddle)).chain([Level::full_grid(1), Level::versus(None, 1)]);
    let levels = levels.chain(atlas().levels().cloned());
    let keepers = atlas().keepers.iter().flat_map(|keeper| keeper.motto.iter().chain([&keeper.name]).cloned());
    let skins = BUILT_IN.map(|name| Skin::load(&SkinSource::find(name.as_ref())).unwrap());
    let skins = skins.into_iter().flat_map(|skin| skin.author.into_iter().chain([skin.name]));
    let charms = crate::sim::charms::built_in().iter().map(|charm| charm.name.clone());
    let words = levels.flat_map(|level| level.tip.into_iter().chain([level.name]));
    words.chain(worlds.map(|world| world.name.clone())).chain(skins).chain(charms).chain(keepers).collect()
}

#[test]
fn every_message_that_is_used_exists_and_every_one_that_exists_is_used() {
    let mut uses = Uses::new();
    uses_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &mut uses);
    let (english, built_in) = (Catalogue::english(), built_in_words());
    uses.extend(built_in.iter().map(|words| (id_of_built_in(words), BTreeSet::new())));
    uses.extend(Campaign::Voyage.journey().itinerary.texts().map(|id| (id.clone(), BTreeSet::new())));
    let messages = english.variables();
    let faults = uses.iter().filter_map(|(id, given)| match messages.get(id.as_str()) {
        None => Some(format!("{id} is missing")),
        Some(needed) if !needed.iter().eq(given) => Some(format!("{id} needs {needed:?}, and is given {given:?}")),
        Some(_) => None,
    });
    let unused = messages.keys().filter(|id| !uses.iter().any(|(used, _)| used == *id));
    assert_eq!(faults.chain(unused.map(|id| format!("{id} is unused"))).collect::<Vec<_>>(), [""; 0]);

    let ids: BTreeMap<_, _> = built_in.iter().map(|words| (id_of_built_in(words), words)).collect();
    assert_eq!(ids.len(), built_in.len(), "two names share a message");
    for (id, words) in ids {
        assert_eq!(&Phrase::Message(id.leak(), Vec::new()).to_string(), words);
    }
}

/// A message that one lacks is said in English. `scripts/translations` lists those.
#[test]
fn none_of_the_twelve_languages_has_a_mistake() {
    let (nowhere, english) = (tempfile::tempdir().unwrap(), Catalogue::english().variables());
    let tags = Locales::at(nowhere.path()).available();
    let names: Vec<String> = tags.iter().map(ToString::to_string).collect();
    assert_eq!(names, ["ar", "de", "en", "es", "fr", "ja", "ko", "pl", "pt-BR", "ru", "tr", "zh-Hans"]);
    for tag in tags {
        let catalogue =
            Translation::nearest(&Locales::at(nowhere.path()), std::slice::from_ref(&tag)).unwrap().catalogue;
        let whole: String = built_in_files(&tag.to_string()).map(|(_, text)| text).collect();
        let mistakes: Vec<String> = catalogue.mistakes_in(&whole).iter().map(|(_, it)| it.to_string()).collect();
        assert_eq!(mistakes, [""; 0], "in {tag}");
        let dropped: Vec<_> = catalogue.variables().into_iter().filter(|(id, used)| *used != english[id]).collect();
        assert_eq!(dropped, [], "in {tag}, these leave out a variable");
    }
}
