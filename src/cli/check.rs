//! `orbfall check`.

use std::path::PathBuf;

use serde_json::{Value, json};

use super::{Outcome, charms, json_line, tell};
use crate::formats::files::FileError;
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
        let mut draft = Pack::load_any_draft(&self.file)?;
        let of_charms: Vec<Phrase> = draft.charm_warnings.drain(..).map(Phrase::from).collect();
        let (pack, warnings) = draft.check().map_err(|error| FileError::new(&self.file, error))?;
        let own_charms = pack.charms.iter().map(|charm| (&**charm, None));
        let added = pack.about.expedition.as_ref().map(|own| {
            let (parts, charms) =
                (usize::from(own.parts) * pack.levels.len(), usize::from(own.charms) * pack.charms.len());
            [("part", parts), ("charm", charms), ("keeper", own.keepers.len()), ("grade", own.grades.len())]
        });
        if self.json {
            let levels =
                pack.levels.iter().zip(warnings.iter().map(|all| all.iter().map(Phrase::to_string).collect::<Value>()));
            let levels = levels.map(|(level, warnings)| {
                let mut entry = json!({ "name": level.name, "orbs": level.orbs.len(), "warnings": warnings });
                if !level.charms.is_empty() {
                    entry["charms"] = level.charms.iter().map(|charm| &*charm.id).collect();
                }
                entry
            });
            let mut report = json!({ "levels": levels.collect::<Value>() });
            if !pack.charms.is_empty() {
                report["charms"] = own_charms.map(charms::as_json).collect();
                report["warnings"] = of_charms.iter().map(Phrase::to_string).collect();
            }
            if let Some(counts) = added {
                report["expedition"] = counts.into_iter().map(|(kind, count)| (format!("{kind}s"), count)).collect();
            }
            pack.about.fields().for_each(|(field, value)| report[field] = value.into());
            return Ok(json_line(&report));
        }
        for warning in of_charms.iter().chain(warnings.iter().flatten()) {
            tell(&format!("warning: {}: {warning}", on_one_line(self.file.display())));
        }
        let About { author, license, skin, .. } = &pack.about;
        let about = [("Author", author), ("Licence", license), ("Skin", skin)].into_iter();
        let about = about.filter_map(|(label, value)| Some(format!("{label}: {}\n", on_one_line(value.as_ref()?))));
        let levels = (1..).zip(&pack.levels).map(|(number, level)| {
            let charms: String = level.charms.iter().map(|charm| format!(", {}", on_one_line(&charm.id))).collect();
            format!("{number}. {}: {}{charms}\n", on_one_line(&level.name), counted(level.orbs.len(), "orb"))
        });
        let added = added
            .map(|counts| format!("Expedition: {}\n", counts.map(|(kind, count)| counted(count, kind)).join(", ")));
        Ok(about.chain(added).chain(own_charms.map(charms::as_text)).chain(levels).collect())
    }
}
