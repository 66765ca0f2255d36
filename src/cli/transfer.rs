//! `orbfall export` and `orbfall import`.

use std::path::PathBuf;

use super::{Outcome, tell, zip_to_write};
use crate::formats::files::FileError;
use crate::formats::settings::StoredSettings;
use crate::formats::store::DataFolder;
use crate::formats::transfer;
use crate::text::{on_one_line, verbatim};

#[derive(clap::Args)]
pub struct Export {
    /// The zip to write. Only an earlier zip is replaced
    #[arg(long, short, value_name = "ZIP")]
    output: PathBuf,
    /// Where games are kept [default: the platform's usual folder]
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

impl Export {
    pub fn run(self) -> Outcome {
        let (folder, output) = (DataFolder::locate(self.data_dir)?, zip_to_write(&self.output)?);
        // A mistyped folder must not put an empty export in the place of a full one.
        if !folder.path().is_dir() {
            return Err(FileError::new(folder.path(), verbatim("there is no data folder here")).into());
        }
        transfer::export(&folder, &output)?;
        Ok(format!("{}\n", on_one_line(self.output.display())))
    }
}

#[derive(clap::Args)]
pub struct Import {
    /// An export, or another data folder
    #[arg(value_name = "ZIP|DIR")]
    source: PathBuf,
    /// Where games are kept [default: the platform's usual folder]
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

impl Import {
    pub fn run(self) -> Outcome {
        let folder = DataFolder::locate(self.data_dir)?;
        let mut stored = StoredSettings::load(&folder);
        let mut settings = stored.settings.clone();
        let (imported, theirs) = transfer::import(&self.source, &folder, &settings)?;
        settings.merge(theirs);
        let write = stored.write_for(&settings, |words| tell(&words.to_string()));
        let summary = transfer::summary(&imported, write.is_some());
        write.map_or(Ok(()), |write| write.make(&folder))?;
        Ok(format!("{summary}\n"))
    }
}
