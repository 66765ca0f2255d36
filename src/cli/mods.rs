//! `orbfall mods` and `orbfall uninstall`.

use std::path::PathBuf;

use serde_json::json;

use super::{Outcome, json_line, tell};
use crate::formats::bundle::releases_of;
use crate::formats::files::FileError;
use crate::formats::mods::{self, Mod, Sort};
use crate::formats::store::DataFolder;
use crate::text::on_one_line;

#[derive(clap::Args)]
pub struct Mods {
    /// Where games are kept [default: the platform's usual folder]
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Mods {
    pub fn run(self) -> Outcome {
        let folder = DataFolder::locate(self.data_dir)?;
        let all = mods::items(folder.path()).into_iter().filter(|item| item.sort == Sort::Mod);
        let all = all.filter_map(|item| Mod::open(&item.path).map_err(|fault| tell(&format!("warning: {fault}"))).ok());
        let all = all.map(|it| (mods::is_on(folder.path(), &it.folder), it.file));
        if self.json {
            let entries: Vec<_> =
                all.map(|(on, it)| json!({"id": it.id, "release": it.release, "name": it.name, "on": on})).collect();
            return Ok(json_line(&json!({ "mods": entries })));
        }
        let lines = all.map(|(on, it)| {
            let release = it.release.map(|release| format!(" {release}")).unwrap_or_default();
            on_one_line(format!("{}{release}: {}{}", it.id, it.name, if on { "" } else { " (off)" })) + "\n"
        });
        Ok(lines.collect())
    }
}

#[derive(clap::Args)]
pub struct Uninstall {
    /// As orbfall mods lists it
    id: String,
    /// Where games are kept [default: the platform's usual folder]
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

impl Uninstall {
    pub fn run(self) -> Outcome {
        let folder = DataFolder::locate(self.data_dir)?;
        let releases = releases_of(&self.id, &folder);
        if releases.is_empty() {
            return Err(
                format!("no mod with the id {} is installed: orbfall mods lists them", on_one_line(&self.id)).into()
            );
        }
        let remove = |path: &PathBuf| {
            let place = folder.relocate(path, &folder.removed()).map_err(|error| FileError::new(path, error))?;
            Ok(format!("{}\n", on_one_line(place.display())))
        };
        releases.iter().map(remove).collect()
    }
}
