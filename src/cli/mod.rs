//! The command line. Results go to stdout, messages to stderr, and the status is 0, 1 for bad input or 2 for bad usage.

mod board_report;
mod bundle;
mod charms;
mod check;
mod duel;
#[cfg(feature = "window")]
mod edit;
mod endless;
mod expedition;
mod hint;
mod inspect;
mod language;
mod meter;
mod mods;
#[cfg(feature = "window")]
mod play;
mod progress;
mod rate;
#[cfg(feature = "window")]
mod register;
mod replay;
mod saves;
mod simulate;
mod skin;
mod solve;
mod transfer;

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Args, CommandFactory, Parser, Subcommand};

use crate::formats::files::without_code;
use crate::formats::files::{FileError, start_of};
use crate::formats::level_file::LevelFile;
use crate::formats::recognition::is_zip;
use crate::formats::store::DataFolder;
use crate::platform::{console, process};
use crate::sim::level::Level;
use crate::text::{escaped, verbatim};

/// What to print on stdout, or why not.
type Outcome = Result<String, Box<dyn std::error::Error>>;

/// A desktop orb shooter that never loses your game.
#[derive(Parser)]
#[command(name = "orbfall", version, args_conflicts_with_subcommands = true, args_override_self = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[cfg(feature = "window")]
    #[command(flatten)]
    play: play::Play,
}

#[derive(Subcommand)]
enum Command {
    /// Read a level file, a bundle or a mod, and list its levels and faults
    Check(check::Check),
    /// List the built-in charms or a pack's own, with what each does
    Charms(charms::Charms),
    /// Play shots without a window, and print the board
    Simulate(simulate::Simulate),
    /// Play a run of the Expedition without a window, or let a bot play some
    Expedition(expedition::Expedition),
    /// Play Endless without a window, or let a bot play some games
    Endless(endless::Endless),
    /// Let a bot play matches against itself, as two characters
    Duel(duel::Duel),
    /// Find shots that win
    Solve(solve::Solve),
    /// Say which shot the window would hint at
    Hint(hint::Hint),
    /// Let a bot with an unsteady hand play, to judge difficulty and par
    Rate(rate::Rate),
    /// Check a replay without a window, and print its last board
    Replay(replay::CheckReplay),
    /// Show a save's header and board
    Inspect(inspect::Inspect),
    /// List the saves in the data folder
    Saves(saves::Saves),
    /// List the levels that are won, and the lifetime figures
    Progress(progress::Progress),
    /// Put progress, games, replays, packs, skins and settings in one zip
    Export(transfer::Export),
    /// Merge an export, or another data folder, into the data folder
    Import(transfer::Import),
    /// Open a level file in the editor
    #[cfg(feature = "window")]
    Edit(edit::Edit),
    /// Make or check a skin
    #[command(subcommand)]
    Skin(skin::SkinCommand),
    /// Start or check a translation
    #[command(subcommand)]
    Language(language::LanguageCommand),
    /// Put a mod, or a skin and level packs, in a zip to share
    Bundle(bundle::Bundle),
    /// Put a bundle or a mod in the data folder
    Install(bundle::Install),
    /// List the mods in the data folder
    Mods(mods::Mods),
    /// Move a mod to the data folder's removed/
    Uninstall(mods::Uninstall),
    /// Add the game to this user's desktop: menu entry, double-click and thumbnails for saves, lobby record
    #[cfg(feature = "window")]
    Register(register::Register),
    /// Take away what register added. Saves stay.
    #[cfg(feature = "window")]
    Unregister,
}

impl Command {
    fn opens_a_window(&self) -> bool {
        #[cfg(feature = "window")]
        return matches!(self, Self::Edit(_));
        #[cfg(not(feature = "window"))]
        false
    }
}

/// Runs the `orbfall` program with this process's arguments.
pub fn run() -> ExitCode {
    process::prepare();
    console::attach();
    let cli = Cli::parse_from(arguments());
    if cli.command.as_ref().is_some_and(|command| !command.opens_a_window()) {
        meter::start();
    }
    let outcome = match cli.command {
        #[cfg(feature = "window")]
        None => cli.play.run().inspect_err(|error| console::alert_if_unseen(&error.to_string())),
        #[cfg(not(feature = "window"))]
        None => Err("this build has no window, so give a subcommand: --help lists them".into()),
        Some(Command::Check(command)) => command.run(),
        Some(Command::Charms(command)) => command.run(),
        Some(Command::Simulate(command)) => command.run(),
        Some(Command::Expedition(command)) => command.run(),
        Some(Command::Endless(command)) => command.run(),
        Some(Command::Duel(command)) => command.run(),
        Some(Command::Solve(command)) => command.run(),
        Some(Command::Hint(command)) => command.run(),
        Some(Command::Rate(command)) => command.run(),
        Some(Command::Replay(command)) => command.run(),
        Some(Command::Inspect(command)) => command.run(),
        Some(Command::Saves(command)) => command.run(),
        Some(Command::Progress(command)) => command.run(),
        Some(Command::Export(command)) => command.run(),
        Some(Command::Import(command)) => command.run(),
        #[cfg(feature = "window")]
        Some(Command::Edit(command)) => command.run(),
        Some(Command::Skin(command)) => command.run(),
        Some(Command::Language(command)) => command.run(),
        Some(Command::Bundle(command)) => command.run(),
        Some(Command::Install(command)) => command.run(),
        Some(Command::Mods(command)) => command.run(),
        Some(Command::Uninstall(command)) => command.run(),
        #[cfg(feature = "window")]
        Some(Command::Register(command)) => command.run(),
        #[cfg(feature = "window")]
        Some(Command::Unregister) => register::unregister(),
    };
    meter::finish();
    match outcome.and_then(|text| Ok(print(&text)?)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            for line in error.to_string().lines() {
                tell(&format!("orbfall: {}", without_code(line)));
            }
            ExitCode::FAILURE
        }
    }
}

/// A desktop or a lobby may add arguments of its own to the game's, which are left out.
fn arguments() -> Vec<OsString> {
    let arguments: Vec<OsString> = std::env::args_os().collect();
    #[cfg(feature = "window")]
    if !arguments.get(1).is_some_and(|first| first == "help" || Cli::command().find_subcommand(first).is_some()) {
        return play::known_arguments(&arguments, &Cli::command());
    }
    arguments
}

/// A reader that stops early, such as `head`, is no error.
fn print(text: &str) -> io::Result<()> {
    match io::stdout().write_all(for_terminal(text).as_bytes()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        other => other,
    }
}

/// Unlike `eprintln!`, this does not panic when there is no terminal to write to.
fn tell(message: &str) {
    meter::aside(|| _ = writeln!(io::stderr(), "{}", for_terminal(message)));
}

/// Names and paths come from files that anyone may have made.
fn for_terminal(text: &str) -> String {
    escaped(text, |letter| matches!(letter, '\n' | '\t'))
}

/// The data folder, for a subcommand that can do without one.
fn data_to_look_in(asked: Option<PathBuf>) -> Option<PathBuf> {
    DataFolder::locate(asked).ok().map(|folder| folder.path().into())
}

fn json_line(value: &serde_json::Value) -> String {
    format!("{value}\n")
}

/// The absolute path of an output. No zip is ever an input, so replacing only a zip keeps every input safe.
fn zip_to_write(output: &Path) -> Result<PathBuf, FileError> {
    let holds_something = output.metadata().is_ok_and(|found| !found.is_file() || found.len() > 0);
    if holds_something && !is_zip(&start_of(output)) {
        return Err(FileError::new(output, verbatim("this exists and is not a zip, so it is not replaced")));
    }
    std::path::absolute(output).map_err(|error| FileError::new(output, error))
}

#[derive(Args)]
struct LevelChoice {
    /// A native pack, an orb list or a grid pack
    file: PathBuf,
    /// Which level of the pack, counted from 1
    #[arg(long, value_name = "N")]
    level: Option<usize>,
    /// The seed of the queue [default: the level's own, else 1]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl LevelChoice {
    /// The level asked for, or else the first.
    fn load_one(&self) -> Result<Level, FileError> {
        LevelFile::load(&self.file)?.level(self.level.unwrap_or(1)).cloned()
    }

    /// The level asked for, or else all of them, each with its number.
    fn load(&self) -> Result<Vec<(usize, Level)>, FileError> {
        let file = LevelFile::load(&self.file)?;
        let numbers = self.level.map_or(1..=file.levels.len(), |number| number..=number);
        numbers.map(|number| Ok((number, file.level(number)?.clone()))).collect()
    }
}
