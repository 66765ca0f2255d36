//! `orbfall saves`.

use std::path::PathBuf;

use super::Outcome;
use crate::formats::store::DataFolder;
use crate::formats::store::listing::modified;
use crate::sim::text::excerpt;

#[derive(clap::Args)]
pub struct Saves {
    /// Where games are kept [default: the platform's usual folder]
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

impl Saves {
    pub fn run(self) -> Outcome {
        let folder = DataFolder::locate(self.data_dir)?;
        let lines = folder.list_saves().map(|save| {
            let about = match save.file {
                Ok(file) => [file.header.save, file.header.level, file.header.comments]
                    .map(|text| excerpt(&text, 1024))
                    .join("\t"),
                Err(error) => error.to_string(),
            };
            format!("{}\t{}\t{about}\n", save.path.display(), modified(&save.path))
        });
        let listing: String = lines.collect();
        if listing.is_empty() {
            super::tell(&format!("There are no saves in {}", folder.saves().display()));
        }
        Ok(listing)
    }
}
