//! `orbfall skin new` and `orbfall skin check`.

use std::fs;
use std::path::{Path, PathBuf};

use super::Outcome;
use crate::formats::files::FileError;
use crate::formats::skin::{ASSETS, BUILT_IN, Fitting, MANIFEST, Skin, SkinSource};
use crate::sim::level::{OrbColor, Piece};
use crate::sim::text::{counted, on_one_line, to_ron};

#[derive(clap::Subcommand)]
pub enum SkinCommand {
    /// Write a commented template with the built-in art
    New {
        /// A folder that is empty or does not exist yet
        dir: PathBuf,
    },
    /// Say what a skin holds and what is wrong with it
    Check {
        /// A skin's folder, or a bare PNG or BMP
        path: PathBuf,
    },
}

impl SkinCommand {
    pub fn run(self) -> Outcome {
        match self {
            Self::New { dir } => write_template(&dir),
            Self::Check { path } => check(&path),
        }
    }
}

fn write_template(folder: &Path) -> Outcome {
    let failed = |error| FileError::new(folder, error);
    fs::create_dir_all(folder).map_err(failed)?;
    if fs::read_dir(folder).map_err(failed)?.next().is_some() {
        return Err(FileError::new(folder, "the folder is not empty, so nothing was written").into());
    }
    let name = to_ron(&SkinSource::Folder(std::path::absolute(folder)?).name(), 0);
    let manifest = include_str!("../formats/skin/template.ron").replace("\"My skin\"", name.trim_end());
    for file in ASSETS.get_dir(format!("skins/{}", BUILT_IN[0])).into_iter().flat_map(|skin| skin.files()) {
        let name = file.path().file_name().unwrap_or_default();
        let contents = if name == MANIFEST { manifest.as_bytes() } else { file.contents() };
        fs::write(folder.join(name), contents).map_err(failed)?;
    }
    let folder = folder.display();
    Ok(format!("Wrote a skin in {folder}. Start the game with --skin and that folder, then paint over orbs.png.\n"))
}

fn check(path: &Path) -> Outcome {
    let skin = Skin::load(&SkinSource::find(path))?;
    let pieces = ["star"].into_iter().chain(Piece::COLORLESS.map(Piece::kind));
    let mut found = vec![
        ("name".to_owned(), Some(on_one_line(skin.name))),
        ("orbs".to_owned(), skin.orbs.map(|sheet| sheet.describe(OrbColor::ALL.map(OrbColor::name)))),
        ("pieces".to_owned(), skin.pieces.map(|sheet| sheet.describe(pieces))),
    ];
    for piece in Fitting::ALL {
        let size = skin.pictures.get(&piece).map(|picture| format!("{} x {}", picture.width(), picture.height()));
        found.push((format!("{piece:?}").to_lowercase(), size));
    }
    found.push(("sounds".into(), (!skin.sounds.is_empty()).then(|| counted(skin.sounds.len(), "effect"))));
    found.push(("music".into(), skin.music.map(|_| "its own".into())));
    Ok(found
        .into_iter()
        .map(|(piece, what)| format!("{piece:11} {}\n", what.as_deref().unwrap_or("built-in")))
        .collect())
}
