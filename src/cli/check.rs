//! `orbfall check`.

use std::path::PathBuf;

use serde_json::{Value, json};

use super::{Outcome, json_line, tell};
use crate::sim::level::Pack;
use crate::sim::text::{counted, on_one_line};

#[derive(clap::Args)]
pub struct Check {
    /// A native pack, an orb list or a grid pack
    file: PathBuf,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Check {
    pub fn run(self) -> Outcome {
        let (pack, warnings) = Pack::load_with_warnings(&self.file)?;
        if self.json {
            let levels = pack.levels.iter().zip(warnings);
            let levels = levels
                .map(|(level, warnings)| json!({ "name": level.name, "orbs": level.orbs.len(), "warnings": warnings }));
            return Ok(json_line(&json!({ "levels": levels.collect::<Value>() })));
        }
        for warning in warnings.iter().flatten() {
            tell(&format!("warning: {}: {warning}", on_one_line(self.file.display())));
        }
        let lines = (1..).zip(&pack.levels);
        Ok(lines
            .map(|(number, level)| {
                format!("{number}. {}: {}\n", on_one_line(&level.name), counted(level.orbs.len(), "orb"))
            })
            .collect())
    }
}
