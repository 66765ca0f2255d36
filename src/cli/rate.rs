//! `orbfall rate`.

use serde_json::{Value, json};

use super::{LevelChoice, Outcome, json_line, meter};
use crate::sim::solver::{Rater, rate_watched};
use crate::text::on_one_line;

#[derive(Clone, Copy, clap::ValueEnum)]
enum CarelessBot {
    /// Takes the best of 24 glances, and never thinks ahead
    Casual,
    /// Fires at any angle
    Random,
}

#[derive(clap::Args)]
pub struct Rate {
    #[command(flatten)]
    choice: LevelChoice,
    /// Rate with a careless bot, and another queue in each game
    #[arg(long)]
    bot: Option<CarelessBot>,
    /// How many games the bot plays on each level
    #[arg(long, value_name = "N", default_value_t = 40, value_parser = clap::value_parser!(u16).range(1..))]
    games: u16,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Rate {
    pub fn run(self) -> Outcome {
        let (mut lines, mut entries) = (String::new(), Vec::new());
        let rater = match self.bot {
            None => Rater::Par,
            Some(CarelessBot::Casual) => Rater::Casual,
            Some(CarelessBot::Random) => Rater::Random,
        };
        let levels = self.choice.load()?;
        let (games, bar) = (self.games.into(), meter::of_steps(levels.len() * usize::from(self.games)));
        for (number, level) in levels {
            let seed = level.seed_or(self.choice.seed);
            let rating = rate_watched(&level, seed, rater, games, &false.into(), &|| bar.inc(1));
            let par = rating.par.map(|par| format!(", par {par}")).unwrap_or_default();
            lines += &format!(
                "{number}. {}: the bot wins {} of {}{par}\n",
                on_one_line(&level.name),
                rating.wins,
                rating.games
            );
            entries.push(json!({ "name": level.name, "games": rating.games, "wins": rating.wins, "par": rating.par }));
        }
        Ok(if self.json { json_line(&json!({ "levels": Value::from(entries) })) } else { lines })
    }
}
