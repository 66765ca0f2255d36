//! The Orbfall game.

// No console window opens with the game. Subcommands print to the console that they were started from.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    orbfall::run()
}
