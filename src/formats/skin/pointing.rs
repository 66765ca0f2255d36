//! A layout that a player states by pointing at a sheet: what there is to point at, and writing it into `skin.ron`.

use std::collections::{BTreeMap, BTreeSet};

use super::orbs::thumbnail;
use super::sheet::{Area, SheetPicture, Source, all_shapes};
use super::source::pictures_in;
use super::writing::Files;
use super::{ColorOrder, Depth, MANIFEST, ORDER_FILE, SkinFiles, SkinSource, SpriteName, Stated, Thumbnail};
use crate::formats::files::FileError;
use crate::sim::piece::OrbColor;
use crate::text::{Phrase, say, to_ron, with_field};

pub type Layout = BTreeMap<SpriteName, Stated>;

/// The pictures that a skin's sprites are or may be in, and which sprite is taken for what now.
pub fn present_layout(source: &SkinSource, swaps: Option<ColorOrder>) -> Result<(Vec<String>, Layout), FileError> {
    let (manifest, skin) = (
        SkinFiles::listed(source, Depth::Whole)?.manifest,
        SkinFiles::read(source, Depth::Preview)?.decode().unwrap_or_default(),
    );
    let with_file = |(&name, stated): (&SpriteName, &Stated)| {
        (name, Stated { file: manifest.file_of(name).cloned(), ..stated.clone() })
    };
    let mut layout: Layout = manifest.sprites.iter().map(with_file).collect();
    let sources =
        skin.orbs.iter().flat_map(|sheet| OrbColor::ALL.into_iter().zip(&sheet.reading.sources).zip(&sheet.sprites));
    for ((color, read), sprite) in sources {
        let Source::Sheet(frames) = read else { continue };
        let file = &frames[0].0;
        let mut frames: Vec<Area> = frames.iter().filter(|(from, _)| from == file).map(|(_, area)| *area).collect();
        frames.dedup();
        let fps =
            sprite.as_ref().filter(|_| frames.len() > 1).map(|sprite| (1.0 / sprite.seconds_a_frame).round().max(1.0));
        let guess = Stated { file: Some(file.clone()), frames, pop: Vec::new(), fps };
        // Colours that are frames of one picture cannot be told apart by their places.
        if !layout.values().any(|other| *other == guess) {
            layout.entry(SpriteName::Orb(color)).or_insert(guess);
        }
    }
    let order = swaps.unwrap_or(skin.order);
    let as_shown =
        |name: SpriteName| if let SpriteName::Orb(color) = name { SpriteName::Orb(order.read_as(color)) } else { name };
    let layout: Layout =
        SpriteName::all().filter_map(|name| Some((name, layout.get(&as_shown(name))?.clone()))).collect();

    let named = manifest
        .orbs
        .iter()
        .chain(layout.values().flat_map(|it| &it.file))
        .chain(&manifest.orb_files)
        .chain(&manifest.pieces);
    let mut others = if let SkinSource::Folder(folder) = source { pictures_in(folder) } else { Vec::new() };
    others.retain(|file| !manifest.pictures().any(|(_, fitting)| fitting == file));
    let mut seen = BTreeSet::new();
    Ok((named.cloned().chain(others).filter(|file| seen.insert(file.clone())).collect(), layout))
}

/// One of a skin's pictures, with the shapes on it.
pub fn open_sheet(source: &SkinSource, file: &str) -> Result<(Thumbnail, Vec<Area>), FileError> {
    let mut files = SkinFiles::listed(source, Depth::Glimpse)?;
    files.hand_in(file.into(), source.read(file).map_err(Phrase::from));
    files.decode_file(file, |bytes| {
        SheetPicture::decode_first_frames(file, bytes, 1).map(|sheet| (thumbnail(&sheet), all_shapes(&sheet)))
    })
}

/// The files that give a skin this layout. For a bare picture they are those of a new folder.
pub fn with_layout(source: &SkinSource, layout: &Layout) -> Result<Files, FileError> {
    let (listed, mut files) = (SkinFiles::listed(source, Depth::Whole)?, Files::new());
    let read = |file: &str| source.read(file).map_err(|error| source.fault(file, error));
    let entries: String = layout
        .iter()
        .map(|(name, stated)| format!("        {}: {},\n", name.word(), to_ron(stated, 0).trim_end()))
        .collect();
    let mut fields = vec![
        ("version".to_owned(), "3".to_owned()),
        ("recolor".into(), "true".into()),
        ("sprites".into(), format!("{{\n{entries}    }}")),
    ];
    let typed = match source {
        SkinSource::Folder(_) if source.has(MANIFEST) => read(MANIFEST)?,
        _ => {
            let pictures = listed.manifest.pictures().map(|(fitting, file)| (fitting.name(), file));
            let named = pictures.chain(listed.manifest.pieces.iter().map(|file| ("pieces".into(), file)));
            fields.extend(named.map(|(field, file)| (field, to_ron(file, 0))));
            b"(\n)\n".to_vec()
        }
    };
    if !listed.manifest.orb_files.is_empty() && source.has(MANIFEST) && matches!(source, SkinSource::Folder(_)) {
        fields.push(("orb_files".into(), "[]".into()));
    }
    let changed = fields.iter().try_fold(typed, |text, (field, value)| with_field(&text, &[], field, value));
    let changed = changed.ok_or_else(|| source.fault(MANIFEST, say!("mod-cannot-change")))?;
    SkinFiles::new(source.clone(), Depth::Whole, &changed)?;
    if let SkinSource::Sheet(_) = source {
        for file in &listed.manifest.orb_files {
            files.push((file.clone(), read(file)?));
        }
    }
    // The swaps are in the layout now.
    files.extend(source.has(ORDER_FILE).then(|| (ORDER_FILE.into(), to_ron(&ColorOrder::default(), 0).into())));
    files.push((MANIFEST.into(), changed));
    Ok(files)
}
