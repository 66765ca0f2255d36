//! `orbfall expedition`.

use std::path::PathBuf;
use std::sync::Arc;

use rayon::prelude::*;
use serde_json::{Value, json};

use super::{Outcome, board_report, json_line, meter};
use crate::sim::expedition::{Additions, BOARDS, Code, Plan, Run, RunMoves, is_a_rivals};
use crate::sim::game::Game;
use crate::sim::level::Pack;
use crate::sim::rules::Status;
use crate::sim::solver::Explorer;
use crate::text::{Phrase, counted, on_one_line, slug, unknown_word};
use chrono::{Days, NaiveDate};

#[derive(clap::Args)]
pub struct Expedition {
    /// The seed of the run, or of the first of several
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// tawny, barnaby, frost, tuft, or one that a pack adds [default: tawny]
    #[arg(long, value_name = "ID")]
    keeper: Option<String>,
    /// From 1 to 8, or more where a pack adds grades
    #[arg(long, value_name = "N", default_value_t = 1)]
    grade: usize,
    /// The six letters of a run, in place of its seed, keeper and grade
    #[arg(long, conflicts_with_all = ["seed", "keeper", "grade", "pack"], value_parser = code)]
    code: Option<Code>,
    /// The short run of this date, such as 2027-01-04, or of the first of several days
    #[arg(long, value_name = "DATE", conflicts_with_all = ["seed", "keeper", "grade", "pack", "code", "deal"])]
    day: Option<NaiveDate>,
    /// A pack whose parts, charms, keepers and grades to add. It may be given several times.
    #[arg(long, value_name = "FILE")]
    pack: Vec<PathBuf>,
    /// Moves such as "pick 2 12.5 swap use 1 -30": pick takes a choice, use loads from the satchel, and a number fires
    #[arg(long, allow_hyphen_values = true, default_value = "", hide_default_value = true)]
    moves: String,
    /// Let a bot play whole runs
    #[arg(long, conflicts_with = "moves")]
    bot: Option<Explorer>,
    /// How many runs the bot plays
    #[arg(long, value_name = "N", requires = "bot", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..))]
    games: u16,
    /// Print a pack of so many dealt boards, from the first sky to the last
    #[arg(long, value_name = "N", conflicts_with_all = ["moves", "bot", "json"], value_parser = clap::value_parser!(u16).range(1..=2000))]
    deal: Option<u16>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

fn code(text: &str) -> Result<Code, String> {
    text.parse().map_err(|cause: Phrase| cause.to_string())
}

impl Expedition {
    pub fn run(self) -> Outcome {
        let plan = self.plan()?;
        let later = |nth: u16| match self.day {
            Some(day) => Plan::of_day(day.checked_add_days(Days::new(nth.into())).unwrap_or(day)),
            None => Plan { seed: plan.seed.wrapping_add(nth.into()), ..plan.clone() },
        };
        if let Some(count) = self.deal {
            return Ok(dealt(count, later));
        }
        let Some(bot) = self.bot else {
            let game = Game::expedition(Run::new(plan)).with_run_moves(&self.moves.parse::<RunMoves>()?)?;
            return Ok(standing(&game, self.json));
        };
        let bar = meter::of_steps(self.games.into());
        let play = |nth| {
            let run = bot.play(later(nth));
            bar.inc(1);
            if self.json { (is_won(&run), as_json(&run).to_string()) } else { (is_won(&run), as_line(&run)) }
        };
        let (wins, games): (Vec<bool>, Vec<String>) = (0..self.games).into_par_iter().with_max_len(1).map(play).unzip();
        Ok(match self.json {
            true => format!("{{\"games\":[{}]}}\n", games.join(",")),
            false => format!(
                "{}won {} of {}\n",
                games.concat(),
                wins.iter().filter(|&&won| won).count(),
                counted(wins.len(), "run")
            ),
        })
    }

    fn plan(&self) -> Result<Plan, Box<dyn std::error::Error>> {
        if let Some(plan) = self.code.map(Code::plan).or(self.day.map(Plan::of_day)) {
            return Ok(plan);
        }
        let mut additions = Additions::default();
        for path in &self.pack {
            if !additions.add_file(path)? {
                return Err(format!("{}: it adds nothing to the Expedition", on_one_line(path.display())).into());
            }
        }
        let (additions, wanted) = (Arc::new(additions), self.keeper.as_deref());
        let (keepers, grades) = (additions.keepers(), additions.hardships().len() + 1);
        let keeper = keepers.iter().find(|keeper| wanted.is_none_or(|id| slug(id) == slug(&keeper.id)));
        let ids: Vec<&str> = keepers.iter().map(|keeper| &*keeper.id).collect();
        let keeper = keeper.ok_or_else(|| format!("the keeper {}", unknown_word(wanted.unwrap_or_default(), &ids)))?;
        if !(1..=grades).contains(&self.grade) {
            return Err(format!("there is no grade {}: they go from 1 to {grades}", self.grade).into());
        }
        Ok(Plan::new(self.seed, keeper, self.grade, additions.clone()))
    }
}

/// Each is from a run of its own.
fn dealt(count: u16, plan_of: impl Fn(u16) -> Plan) -> String {
    let boards: Vec<usize> = (0..BOARDS).filter(|&board| !is_a_rivals(board)).collect();
    let levels = (0..count).map(|nth| {
        let offers = plan_of(nth).offers(boards[usize::from(nth) * boards.len() / usize::from(count)]);
        let mut level = offers[usize::from(nth) % offers.len()].stages[0].as_ref().clone();
        level.id = None;
        level
    });
    Pack { name: "Dealt boards".into(), levels: levels.collect(), ..Pack::default() }.to_native()
}

fn is_won(run: &Run) -> bool {
    run.status(Status::Playing) == Status::Won
}

fn ids(run: &Run) -> Vec<&str> {
    run.charms.iter().map(|charm| &*charm.id).collect()
}

fn as_json(run: &Run) -> Value {
    let boards = run.played.iter().map(|played| {
        let (limit, name) = (played.level.shot_limit, &played.level.name);
        json!({ "name": name, "par": played.level.par(), "supply": limit, "shots": played.moves.shots(), "refund": played.refund })
    });
    json!({
        "seed": run.plan.seed,
        "day": run.plan.day.map(|day| day.date),
        "status": run.status(Status::Playing),
        "boards_won": run.boards_won(),
        "shots_left": run.shots_left,
        "charms": ids(run),
        "moves": run.log,
        "boards": boards.collect::<Value>(),
        "deeds": run.deeds,
    })
}

fn as_line(run: &Run) -> String {
    let (verdict, boards) = (if is_won(run) { "won" } else { "lost" }, counted(run.boards_won(), "board"));
    let name = run.plan.day.map_or_else(|| format!("seed {}", run.plan.seed), |day| day.date.to_string());
    format!("{name}: {verdict} after {boards}, with {}\n", on_one_line(ids(run).join(", ")))
}

fn standing(game: &Game, as_json: bool) -> String {
    let Some(run) = game.run_so_far() else { return String::new() };
    let choices: Vec<String> = run.choices().into_iter().map(|choice| choice.text().to_string()).collect();
    let board = (!run.is_choosing()).then(|| game.board());
    let (shots_left, satchel) = (game.board().shots_left().unwrap_or(0), &game.board().queue.satchel.orbs);
    if as_json {
        return json_line(&json!({
            "status": game.status(),
            "boards_won": run.boards_won(),
            "shots_left": shots_left,
            "charms": ids(&run),
            "satchel": satchel,
            "code": Code::of(&run.plan).map(|code| code.to_string()),
            "choices": choices,
            "board": board.map(board_report::as_json),
        }));
    }
    let in_satchel: Vec<String> = satchel.iter().map(ToString::to_string).collect();
    let lists = [("Charms", run.build().to_string()), ("Satchel", in_satchel.join(", "))];
    let lists = lists.into_iter().filter(|(_, list)| !list.is_empty()).map(|(name, list)| format!("{name}: {list}"));
    let (won, left) = (counted(run.boards_won(), "board"), counted(shots_left as usize, "shot"));
    let lines = [format!("{}: {won} won, {left} left", game.session.title())].into_iter().chain(lists);
    let lines = lines.chain((1..).zip(choices).map(|(number, choice)| format!("pick {number}: {choice}")));
    lines.map(|line| on_one_line(line) + "\n").chain(board.map(board_report::as_text)).collect()
}
