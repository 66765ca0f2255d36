//! `orbfall progress`.

use std::path::PathBuf;

use serde_json::{Value, json};

use super::{Outcome, json_line, tell};
use crate::formats::level_file::LevelFile;
use crate::formats::settings::StoredSettings;
use crate::formats::store::DataFolder;
use crate::formats::store::profile::{Best, Figure, Profile};
use crate::sim::campaign::{Campaign, Route};
use crate::sim::daily::daily_name;

use crate::text::{counted, on_one_line};

#[derive(clap::Args)]
pub struct Progress {
    /// Where games are kept [default: the platform's usual folder]
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

struct WonLevel {
    name: String,
    /// Its mode, or its pack's name.
    from: String,
    best: Best,
}

impl Progress {
    pub fn run(self) -> Outcome {
        let folder = DataFolder::locate(self.data_dir)?;
        let ((mut profile, notice), opened) =
            (folder.read_profile(), StoredSettings::load(&folder).settings.opened_packs);
        if let Some(notice) = notice {
            tell(&format!("warning: {notice}"));
        }
        let packs = folder.list_packs(&opened);
        // The packs may be tidied next, so which level each old win is of must be written down now, if it can be.
        if profile.adopt_pack_levels(|| packs.clone()) {
            let _ = folder.sync_profile(&profile, &opened);
        }
        let levels = won_levels(&profile, &packs);
        let [games, wins, shots] = [Figure::Games, Figure::Wins, Figure::Shots].map(|figure| profile.figure(figure));
        if self.json {
            let levels = levels.iter().map(|WonLevel { name, from, best }| {
                json!({ "name": name, "from": from, "stars": best.moons, "assisted": best.assisted })
            });
            return Ok(json_line(
                &json!({ "levels": levels.collect::<Value>(), "games": games, "wins": wins, "shots": shots }),
            ));
        }
        let lines = levels.iter().map(|WonLevel { name, from, best }| {
            let (moons, help) = (counted(best.moons.into(), "moon"), if best.assisted { ", with help" } else { "" });
            format!("{}: {}: {moons}{help}\n", on_one_line(from), on_one_line(name))
        });
        let figures =
            [(games, "game"), (wins, "win"), (shots, "shot")].map(|(count, noun)| counted(count as usize, noun));
        Ok(lines.chain([figures.join(", ") + "\n"]).collect())
    }
}

fn won_levels(profile: &Profile, packs: &[PathBuf]) -> Vec<WonLevel> {
    let mut won = Vec::new();
    let mut note = |name: &str, from: &str, best: Option<Best>| {
        won.extend(best.map(|best| WonLevel { name: name.into(), from: from.into(), best }));
    };
    for (route, from) in [
        (Campaign::Voyage.into(), "Voyage"),
        (Campaign::Classic.into(), "Classic"),
        (Route::Coop(Campaign::Voyage), "Co-op"),
    ] {
        for index in Route::levels(route) {
            note(&route.campaign().level(index).name, from, profile.best_in(route, index));
        }
    }
    for date in profile.dates_with_a_win() {
        let ([run, riddle], name) = (profile.best_on(date), format!("Riddle {date}"));
        note(&daily_name(date), "Daily", run);
        note(&name, &name, riddle);
    }
    for file in packs.iter().filter_map(|path| LevelFile::load(path).ok()) {
        for (index, level) in file.levels.iter().enumerate() {
            if let Ok(level) = level {
                note(&level.name, &file.name, profile.best(&file.origin(index), level));
            }
        }
    }
    won
}
