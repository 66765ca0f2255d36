//! The Orbfall game.

fn main() -> std::process::ExitCode {
    orbfall::run()
}
