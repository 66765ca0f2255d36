//! `orbfall check`.

use std::path::PathBuf;

use serde_json::{Value, json};

use super::{Outcome, charms, data_to_look_in, json_line, tell};
use crate::formats::bundle;
use crate::formats::files::FileError;
use crate::formats::mods::Findings;
use crate::formats::recognition::Kind;
use crate::sim::level::{About, Pack};
use crate::text::{Phrase, counted, on_one_line};

#[derive(clap::Args)]
pub struct Check {
    /// A native pack, an orb list, a grid pack, a bundle or a mod's folder
    file: PathBuf,
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// Where installed skins are looked for [default: the platform's usual folder]
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

impl Check {
    fn check_bundle(self) -> Outcome {
        let (Findings { faults, flaws, warnings, skins, levels, .. }, file) =
            bundle::check(&self.file, data_to_look_in(self.data_dir).as_deref())?;
        let of_file = |cause: Phrase| FileError::new(&self.file, cause).to_string();
        let errors: Vec<_> = faults.into_iter().chain(flaws).map(of_file).collect();
        if !self.json || !errors.is_empty() {
            warnings.iter().for_each(|warning| tell(&format!("warning: {}", of_file(warning.clone()))));
        }
        if !errors.is_empty() {
            return Err(errors.join("\n").into());
        }
        if self.json {
            let texts = |all: &[Phrase]| all.iter().map(Phrase::to_string).collect::<Value>();
            let levels: Value = levels
                .iter()
                .map(|(name, orbs, own)| json!({"name": name, "orbs": orbs, "warnings": texts(own)}))
                .collect();
            let whole = file.map(|it| json!({"id": it.id, "release": it.release, "name": it.name}));
            return Ok(json_line(
                &json!({"mod": whole, "skins": skins, "levels": levels, "warnings": texts(&warnings)}),
            ));
        }
        let whole = file.map(|it| format!("Mod: {} {}", it.id, it.release.unwrap_or_default()));
        let levels =
            (1..).zip(levels).map(|(number, (name, orbs, _))| format!("{number}. {name}: {}", counted(orbs, "orb")));
        let lines = whole.into_iter().chain(skins.iter().map(|name| format!("Skin: {name}"))).chain(levels);
        Ok(lines.map(|line| on_one_line(line.trim_end()) + "\n").collect())
    }

    pub fn run(self) -> Outcome {
        if matches!(Kind::of(&self.file), Kind::Bundle | Kind::Mod) {
            return self.check_bundle();
        }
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
