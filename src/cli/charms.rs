//! `orbfall charms`.

use std::path::PathBuf;

use serde_json::{Value, json};

use super::{Outcome, json_line, meter, tell};
use crate::formats::files::FileError;
use crate::sim::charms::{Charm, built_in};
use crate::sim::level::Pack;
use crate::sim::solver::{CharmRating, rate_charm, rating_levels};
use crate::text::{counted, on_one_line};

#[derive(clap::Args)]
pub struct Charms {
    /// A pack whose own charms to list [default: the built-in ones]
    file: Option<PathBuf>,
    /// Let the casual bot play the built-in levels with each, and say how often it changes the best shot
    #[arg(long)]
    rate: bool,
    /// How many games the bot plays on each level
    #[arg(long, value_name = "N", requires = "rate", default_value_t = 2, value_parser = clap::value_parser!(u16).range(1..))]
    games: u16,
    /// The seed of the first game's queue
    #[arg(long, value_name = "N", requires = "rate", default_value_t = 1)]
    seed: u64,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Charms {
    pub fn run(self) -> Outcome {
        let charms = match &self.file {
            Some(file) => {
                let draft = Pack::load_any_draft(file)?;
                draft.charm_warnings.iter().for_each(|it| tell(&format!("warning: {}", FileError::new(file, it))));
                draft.unchecked().charms
            }
            None => built_in().into(),
        };
        let levels = self.rate.then(rating_levels);
        let rated = meter::of_steps(charms.len()).wrap_iter(charms.iter()).map(|charm| {
            (&**charm, levels.as_ref().map(|levels| rate_charm(charm, levels, self.seed, self.games.into())))
        });
        Ok(match self.json {
            true => json_line(&json!({ "charms": rated.map(as_json).collect::<Value>() })),
            false => rated.map(as_text).collect(),
        })
    }
}

pub fn as_json((charm, rating): (&Charm, Option<CharmRating>)) -> Value {
    let mut entry = json!({ "id": charm.id, "name": charm.name, "text": charm.explanation().to_string() });
    if let Some(CharmRating { levels, turns, changed, woken }) = rating {
        entry["rating"] = json!({ "levels": levels, "turns": turns, "changed": changed, "woken": woken });
    }
    entry
}

pub fn as_text((charm, rating): (&Charm, Option<CharmRating>)) -> String {
    let about = match rating {
        None => charm.explanation().to_string(),
        Some(CharmRating { turns: 0, .. }) => "suits no level".into(),
        Some(CharmRating { levels, turns, changed, woken }) => {
            let [changed, woken] = [changed, woken].map(|count| (100 * count + turns / 2) / turns);
            format!(
                "suits {}, changes {changed}% of the best shots there, and acts on {woken}%",
                counted(levels, "level")
            )
        }
    };
    format!("{}\n", on_one_line(format!("{} ({}): {about}", charm.name, charm.id)))
}
