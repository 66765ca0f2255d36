//! A lobby: it finds Orbfall from its lobby record, starts it with the settings given, and prints what it reports.
//!
//! After `orbfall register`: `cargo run --release --example lobby -- '{"player": "Guest", "level": 3}'`

use std::collections::HashMap;
use std::error::Error;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, io, thread};

use interprocess::local_socket::prelude::*;
use interprocess::local_socket::{GenericFilePath, Listener, ListenerOptions, Stream};

fn main() -> ExitCode {
    let outcome = play(&env::args().nth(1).unwrap_or("{}".into()));
    outcome.inspect_err(|error| eprintln!("lobby: {error}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

pub fn play(settings: &str) -> Result<(), Box<dyn Error>> {
    let settings: serde_json::Value = serde_json::from_str(settings)?;
    let record = lobby_record().ok_or("there is no lobby record: run `orbfall register`")?;
    let field = |name| record.get(name).ok_or(format!("the lobby record has no {name}"));

    let launch = uuid::Uuid::new_v4();
    let address = address(&format!("orbfall-{launch}")).to_fs_name::<GenericFilePath>()?;
    let listener = ListenerOptions::new().name(address.clone()).create_sync()?;
    let mut launcher = Command::new(Path::new(field("Path")?).join(field("Launcher")?))
        .current_dir(field("CurrentDirectory")?)
        .args(field("CommandLine")?.split_whitespace())
        .arg(format!("/dplay_ipc_guid:{:X}", launch.braced()))
        .spawn()?;

    let talk = thread::spawn(move || talk(&listener, &settings));
    let status = launcher.wait()?;
    // A game that could not start has never called, so this call ends the wait for it.
    drop(Stream::connect(address));
    let talked = talk.join().expect("the talk does not panic");
    if status.success() { Ok(talked?) } else { Err(format!("the game ended with {status}").into()) }
}

fn talk(listener: &Listener, settings: &serde_json::Value) -> io::Result<()> {
    let mut game = listener.accept()?;
    game.write_all(format!("{settings}\n").as_bytes())?;
    BufReader::new(game).lines().try_for_each(|report| writeln!(io::stdout(), "{}", report?))
}

#[cfg(unix)]
fn address(name: &str) -> PathBuf {
    env::var_os("XDG_RUNTIME_DIR").map_or_else(env::temp_dir, PathBuf::from).join(format!("{name}.sock"))
}

#[cfg(windows)]
fn address(name: &str) -> PathBuf {
    format!(r"\\.\pipe\{name}").into()
}

/// The user's own record, else a package's.
#[cfg(unix)]
fn lobby_record() -> Option<HashMap<String, String>> {
    let own = directories::BaseDirs::new()?.data_dir().to_owned();
    let shared = env::var_os("XDG_DATA_DIRS").unwrap_or("/usr/local/share:/usr/share".into());
    let mut folders = [own].into_iter().chain(env::split_paths(&shared));
    serde_json::from_slice(&folders.find_map(|folder| std::fs::read(folder.join("orbfall/lobby.json")).ok())?).ok()
}

#[cfg(windows)]
fn lobby_record() -> Option<HashMap<String, String>> {
    let key = windows_registry::CURRENT_USER.open(r"Software\Orbfall\Lobby").ok()?;
    key.values().ok()?.map(|(name, value)| Some((name, value.try_into().ok()?))).collect()
}
