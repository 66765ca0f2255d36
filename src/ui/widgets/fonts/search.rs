//! Looks through the system's fonts for letters that the game's own lack. It can take seconds, so it runs as a task.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use fontique::{
    Blob, CharmapIndex, Collection, CollectionOptions, FallbackKey, FamilyId, FontInfo, FontStyle, FontWeight,
    FontWidth, Script, SourceId, SourceInfo, SourceKind,
};
use icu_properties::{CodePointMapData, PropertyNamesShort, props};

/// One face of a font file.
#[derive(Clone)]
pub struct FontFace {
    pub file: Blob<u8>,
    pub index: u32,
    letters: CharmapIndex,
}

impl FontFace {
    pub fn built_in(bytes: &'static [u8]) -> Self {
        let source = SourceInfo::new(SourceId::new(), SourceKind::Memory(Blob::new(Arc::new(bytes))));
        FontInfo::from_source(source, 0).as_ref().and_then(Self::load).expect("the game's own fonts can be read")
    }

    /// The file is mapped, so only the letters that are drawn take memory.
    fn load(font: &FontInfo) -> Option<Self> {
        Some(Self { file: font.load(None)?, index: font.index(), letters: font.charmap_index() })
    }

    pub fn has(&self, letter: char) -> bool {
        self.letters.charmap(self.file.as_ref()).and_then(|letters| letters.map(letter)).is_some_and(|glyph| glyph != 0)
    }
}

/// Whether to use the fonts that are installed.
#[derive(bevy::prelude::Resource, Clone, Copy)]
pub struct SystemFonts(pub bool);

impl SystemFonts {
    /// Regular and bold faces that have `letters`. Chinese, Japanese and Korean draw one letter differently, so it takes
    /// the font that the system has for `language` before any other.
    pub fn find(self, letters: &BTreeSet<char>, language: &str) -> Vec<FontFace> {
        let mut fonts = Collection::new(CollectionOptions { shared: false, system_fonts: self.0 });
        let mut names: Vec<String> = fonts.family_names().map(String::from).collect();
        names.sort_by_key(|name| (!name.contains("Sans"), name.clone()));
        let all: Vec<FamilyId> = names.iter().filter_map(|name| fonts.family_id(name)).collect();
        let (language, mut opened, mut found) = (language.parse().ok(), HashMap::new(), Vec::<FontFace>::new());
        // Han letters come after kana, and it is they that tell which font is meant.
        for &letter in letters.iter().rev() {
            if found.iter().any(|face| face.has(letter)) {
                continue;
            }
            let suggested: Vec<_> =
                fonts.fallback_families(FallbackKey::new(script_of(letter), language.as_ref())).collect();
            let faces = suggested.iter().chain(&all).find_map(|&family| {
                let faces = opened.entry(family).or_insert_with(|| weights(&mut fonts, family));
                faces.first()?.has(letter).then(|| faces.clone())
            });
            found.extend(faces.into_iter().flatten());
        }
        found
    }
}

fn weights(fonts: &mut Collection, family: FamilyId) -> Vec<FontFace> {
    let Some(family) = fonts.family(family) else { return Vec::new() };
    let nearest = |weight| family.match_index(FontWidth::NORMAL, FontStyle::Normal, weight, false);
    let mut indices: Vec<_> = [FontWeight::NORMAL, FontWeight::BOLD].into_iter().filter_map(nearest).collect();
    indices.dedup();
    indices.into_iter().filter_map(|index| FontFace::load(&family.fonts()[index])).collect()
}

fn script_of(letter: char) -> Script {
    let name = PropertyNamesShort::new().get_locale_script(CodePointMapData::<props::Script>::new().get(letter));
    Script::from_bytes(name.map_or(*b"Zzzz", |name| name.into_raw()))
}
