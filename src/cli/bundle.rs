//! `orbfall bundle` and `orbfall install`.

use std::path::PathBuf;

use super::{Outcome, data_to_look_in, tell, zip_to_write};
use crate::formats::bundle::{self, Gathering, InstalledMod};
use crate::formats::files::FileError;
use crate::formats::recognition::Kind;
use crate::formats::store::{DataFolder, write_atomic};
use crate::text::{counted, on_one_line, verbatim};

#[derive(clap::Args)]
pub struct Bundle {
    /// A mod; or at most one skin (a folder, a picture or a built-in skin's name), and any packs, folders of packs
    /// and locales folders
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// The zip to write. Only an earlier zip is replaced
    #[arg(long, short, value_name = "ZIP")]
    output: PathBuf,
    /// Where installed skins are looked for [default: the platform's usual folder]
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

impl Bundle {
    pub fn run(self) -> Outcome {
        let output = zip_to_write(&self.output)?;
        let mut gathering = Gathering { data: data_to_look_in(self.data_dir), ..Gathering::default() };
        // A picture brings its own JSON.
        let is_description =
            |path: &PathBuf| self.paths.iter().any(|other| other != path && other.with_extension("json") == *path);
        self.paths.iter().filter(|path| !is_description(path)).try_for_each(|path| gathering.add(path))?;
        gathering.add_skin_of_packs();
        let bundle::Bundle { zip, contents } = gathering.to_bundle()?;
        write_atomic(&output, &zip).map_err(|error| FileError::new(&self.output, error))?;
        tell(&format!("The bundle holds {}:", counted(contents.len(), "file")));
        for file in contents {
            tell(&format!("  {}", on_one_line(file)));
        }
        Ok(format!("{}\n", on_one_line(self.output.display())))
    }
}

#[derive(clap::Args)]
pub struct Install {
    /// A zip that holds a mod, or skins and level packs; or a mod's folder
    zip: PathBuf,
    /// Where games are kept [default: the platform's usual folder]
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

impl Install {
    pub fn run(self) -> Outcome {
        if Kind::of(&self.zip) == Kind::Export {
            return Err(
                FileError::new(&self.zip, verbatim("this is an export, not a bundle: use orbfall import")).into()
            );
        }
        let installed = bundle::install(&self.zip, &DataFolder::locate(self.data_dir)?)?;
        if !installed.is_new {
            tell("This bundle is installed already. Nothing has changed.");
        }
        for file in &installed.unused {
            tell(&format!("warning: {} is not used", on_one_line(file)));
        }
        for warning in &installed.warnings {
            tell(&format!("warning: {warning}"));
        }
        if let Some(InstalledMod { folder, replaced, .. }) = &installed.whole {
            replaced
                .iter()
                .for_each(|kept| tell(&format!("What it replaces is kept in {}.", on_one_line(kept.display()))));
            return Ok(format!("{}\n", on_one_line(folder.display())));
        }
        let paths = installed.skins.iter().chain(&installed.packs).chain(&installed.translations);
        Ok(paths.map(|path| format!("{}\n", on_one_line(path.display()))).collect())
    }
}
