//! `orbfall saves`.

use std::path::PathBuf;

use super::Outcome;
use crate::formats::save::SaveFile;
use crate::formats::store::DataFolder;
use crate::formats::store::listing::time_modified;
use crate::text::{excerpt, on_one_line};

#[derive(clap::Args)]
pub struct Saves {
    /// Where games are kept [default: the platform's usual folder]
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

impl Saves {
    pub fn run(self) -> Outcome {
        let folder = DataFolder::locate(self.data_dir)?;
        let autosave = Some(folder.autosave()).filter(|path| path.exists());
        let lines = autosave.into_iter().chain(folder.list_slots()).chain(folder.list_shelf()).map(|path| {
            let about = match SaveFile::open(&path) {
                Ok(file) => [file.header.save, file.header.level, file.header.comments]
                    .map(|text| excerpt(&text, 1024))
                    .join("\t"),
                Err(error) => error.to_string(),
            };
            let time = time_modified(&path).map(|time| time.format("%Y-%m-%d %H:%M").to_string()).unwrap_or_default();
            format!("{}\t{time}\t{about}\n", on_one_line(path.display()))
        });
        let listing: String = lines.collect();
        if listing.is_empty() {
            super::tell(&format!("There are no saves in {}", folder.saves().display()));
        }
        Ok(listing)
    }
}
