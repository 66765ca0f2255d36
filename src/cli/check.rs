//! `orbfall check`.

use std::path::PathBuf;

use serde_json::{Value, json};

use super::{Outcome, json_line, tell};
use crate::sim::level::{About, Pack};
use crate::text::{Phrase, counted, on_one_line};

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
            let levels =
                pack.levels.iter().zip(warnings.iter().map(|all| all.iter().map(Phrase::to_string).collect::<Value>()));
            let levels = levels
                .map(|(level, warnings)| json!({ "name": level.name, "orbs": level.orbs.len(), "warnings": warnings }));
            let mut report = json!({ "levels": levels.collect::<Value>() });
            pack.about.fields().for_each(|(field, value)| report[field] = value.into());
            return Ok(json_line(&report));
        }
        for warning in warnings.iter().flatten() {
            tell(&format!("warning: {}: {warning}", on_one_line(self.file.display())));
        }
        let About { author, license, skin } = &pack.about;
        let about = [("Author", author), ("Licence", license), ("Skin", skin)].into_iter();
        let about = about.filter_map(|(label, value)| Some(format!("{label}: {}\n", on_one_line(value.as_ref()?))));
        let levels = (1..).zip(&pack.levels).map(|(number, level)| {
            format!("{number}. {}: {}\n", on_one_line(&level.name), counted(level.orbs.len(), "orb"))
        });
        Ok(about.chain(levels).collect())
    }
}
