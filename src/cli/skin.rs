//! `orbfall skin new` and `orbfall skin check`.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::json;

use super::{Outcome, data_to_look_in};
use crate::formats::files::FileError;
use crate::formats::mods::{Layer, layers};
use crate::formats::skin::{
    Depth, Fitting, Heading, Reading, Skin, SkinSource, Source, SpriteName, template, unused_files,
};
use crate::sim::piece::OrbColor;
use crate::text::{counted, on_one_line, say, verbatim};

#[derive(clap::Subcommand)]
pub enum SkinCommand {
    /// Write a commented template with the built-in art
    New {
        /// A folder that is empty or does not exist yet
        dir: PathBuf,
    },
    /// Say what a skin holds and what is wrong with it
    Check {
        /// A skin's folder, a folder of pictures, or a bare picture
        path: PathBuf,
        /// Print how the orbs were read, as JSON
        #[arg(long)]
        json: bool,
        /// Where installed skins are looked for [default: the platform's usual folder]
        #[arg(long, value_name = "DIR")]
        data_dir: Option<PathBuf>,
    },
}

impl SkinCommand {
    pub fn run(self) -> Outcome {
        match self {
            Self::New { dir } => write_template(&dir),
            Self::Check { path, json, data_dir } => {
                let source = SkinSource::find(&path);
                let mut skin = Skin::load(&source)?;
                let beneath = layers(&source, &Default::default(), data_to_look_in(data_dir).as_deref())?;
                for Layer { source, parts } in beneath.iter().rev().skip(1) {
                    let other = Skin::load_to(source, Depth::Only(*parts))?;
                    if skin.orbs.is_none() && !other.is_built_in {
                        (skin.orbs, skin.order) = (other.orbs, other.order);
                    }
                }
                let unused =
                    unused_files(&source).into_iter().map(|name| say!("skin-warning-file-unused", name = name));
                let reading = skin.orbs.as_mut().map(|sheet| &mut sheet.reading);
                let doubt =
                    reading.as_ref().and_then(|it| it.doubt.clone()).map(|why| say!("skin-warning-doubt", why = why));
                let warnings =
                    reading.into_iter().flat_map(|reading| reading.warnings.drain(..)).chain(doubt).chain(unused);
                let warnings: Vec<String> = warnings.map(|warning| warning.to_string()).collect();
                Ok(if json { as_json(&skin, warnings) } else { as_text(skin, Heading::read(&source), warnings) })
            }
        }
    }
}

fn write_template(folder: &Path) -> Outcome {
    let failed = |error| FileError::new(folder, error);
    fs::create_dir_all(folder).map_err(failed)?;
    if fs::read_dir(folder).map_err(failed)?.next().is_some() {
        return Err(FileError::new(folder, verbatim("the folder is not empty, so nothing was written")).into());
    }
    for (name, contents) in template(&SkinSource::Folder(std::path::absolute(folder)?).name())? {
        fs::write(folder.join(name), contents).map_err(failed)?;
    }
    let folder = folder.display();
    Ok(format!("Wrote a skin in {folder}. Start the game with --skin and that folder, then paint over orbs.png.\n"))
}

fn source_of<'a>(skin: &Skin, reading: &'a Reading, color: OrbColor) -> &'a Source {
    &reading.sources[skin.order.read_as(color).number()]
}

fn as_json(skin: &Skin, warnings: Vec<String>) -> String {
    let built_in = Reading { layout: verbatim("built-in"), ..Reading::default() };
    let reading = skin.orbs.as_ref().map_or(&built_in, |sheet| &sheet.reading);
    let orbs = OrbColor::ALL.map(|color| {
        let (from, frames) = match source_of(skin, reading, color) {
            Source::BuiltIn => ("built-in", &[][..]),
            Source::Recolored => ("recolored", &[][..]),
            Source::Sheet(frames) => ("sheet", &frames[..]),
        };
        let areas: Vec<_> = frames.iter().map(|(_, area)| area).collect();
        json!({"color": color, "from": from, "file": frames.first().map(|(file, _)| file), "frames": areas})
    });

    format!("{}\n", json!({"layout": reading.layout.to_string(), "warnings": warnings, "orbs": orbs}))
}

/// A sheet's layout, and each orb that was not cut from it.
fn describe(reading: &Reading) -> String {
    let remarks = OrbColor::ALL.into_iter().zip(&reading.sources).filter_map(|(color, source)| match source {
        Source::BuiltIn => Some(format!("; {} is the built-in orb", color.name())),
        Source::Recolored => Some(format!("; {} is recoloured", color.name())),
        Source::Sheet(_) => None,
    });
    reading.layout.to_string() + &remarks.collect::<String>()
}

fn as_text(skin: Skin, heading: Heading, warnings: Vec<String>) -> String {
    let pieces = skin.pieces.as_ref().map(|pieces| {
        let missing = SpriteName::pieces().filter(|name| !pieces.sprites.contains_key(name));
        let remarks = missing.map(|name| format!("; {} is the built-in orb", name.word().replace('_', "-")));
        pieces.layout.to_string() + &remarks.collect::<String>()
    });
    let mut found = vec![("name".to_owned(), Some(skin.name.clone()))];
    let credits = [("author", &skin.author), ("license", &skin.license)];
    found
        .extend(credits.into_iter().filter(|(_, text)| text.is_some()).map(|(part, text)| (part.into(), text.clone())));
    let taken = heading.from.iter().map(|(part, name)| format!("{name} ({part:?})").to_lowercase());
    found.extend(heading.base.iter().cloned().chain(taken).map(|name| ("made from".into(), Some(name))));
    let reading = skin.orbs.as_ref().map(|sheet| &sheet.reading);
    found.push(("orbs".into(), reading.map(describe)));
    for color in OrbColor::ALL {
        if let Some(Source::Sheet(frames)) = reading.map(|reading| source_of(&skin, reading, color)) {
            let (file, area) = &frames[0];
            let (place, count) = (<(u32, u32, u32, u32)>::from(*area), counted(frames.len(), "frame"));
            found.push((format!("  {}", color.name()), Some(format!("{file} {place:?}, {count}"))));
        }
    }
    found.push(("pieces".into(), pieces));
    for fitting in Fitting::ALL {
        let size = skin.pictures.get(&fitting).map(|picture| format!("{} x {}", picture.width(), picture.height()));
        found.push((fitting.name(), size));
    }
    let count = |count: usize, noun| (count > 0).then(|| counted(count, noun));
    found.push(("interface".into(), count(skin.interface.len(), "colour")));
    found.extend(count(skin.interface_pictures.len(), "picture").map(|it| ("pictures".into(), Some(it))));
    found.extend(skin.font.is_some().then(|| ("font".into(), Some("its own".into()))));
    found.push(("sounds".into(), count(skin.sounds.len(), "effect")));
    found.push(("music".into(), skin.music.as_ref().map(|_| "its own".into())));
    found.extend(count(skin.worlds.len(), "world").map(|worlds| ("worlds".into(), Some(worlds))));
    found.extend(warnings.into_iter().map(|warning| ("warning".into(), Some(warning))));
    let usual = if heading.base.is_some() || !heading.from.is_empty() { "not its own" } else { "built-in" };
    let line = |(part, what): (String, Option<String>)| {
        format!("{part:11} {}\n", on_one_line(what.as_deref().unwrap_or(usual)))
    };
    found.into_iter().map(line).collect()
}
