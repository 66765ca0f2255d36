//! `orbfall edit`.

use std::path::PathBuf;

use super::Outcome;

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
        Err(format!("cannot edit {} in {:?}", self.file.display(), self.data_dir).into())
    }
}
