//! `orbfall edit`.

use std::path::PathBuf;

use super::Outcome;
use crate::app::{self, Launch};
use crate::editor::{self, Document};
use crate::formats::store::DataFolder;

#[derive(clap::Args)]
pub struct Edit {
    /// A level file of any format. It need not exist yet.
    file: PathBuf,
    /// Where games are kept [default: the platform's usual folder]
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

impl Edit {
    pub fn run(self) -> Outcome {
        let document = Document::open(&self.file)?;
        app::run(Launch::new(DataFolder::locate(self.data_dir)?), |app| editor::start_with(app, document))?;
        Ok(String::new())
    }
}
