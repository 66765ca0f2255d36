//! Remembers a driver that a start has died in, so that the next one tries another.
//!
//! `graphics.txt` gets a line for each thing that is tried, and loses them all again with the first frames.

use std::fs::{self, File};
use std::io::{Read, Seek, Write};
use std::path::{Path, PathBuf};

use crate::formats::files::MIB;

/// Someone may only have killed the game, so a driver is given up after this many deaths. Until then it sits out one start.
const DEATHS_TO_GIVE_UP: usize = 2;

const TRYING: &str = "trying ";
const DIED: &str = "died ";

#[derive(Default)]
pub struct Attempts {
    /// It is locked, since a second copy of the game must not take a start that is under way for one that has died.
    file: Option<(File, PathBuf)>,
    deaths: Vec<String>,
    /// What the last start died in.
    pub last_death: Option<String>,
    tried: Vec<String>,
}

impl Attempts {
    pub fn open(folder: &Path) -> Self {
        let path = folder.join("graphics.txt");
        let opened = fs::create_dir_all(folder)
            .and_then(|()| File::options().read(true).write(true).create(true).truncate(false).open(&path));
        let Ok(file) = opened else { return Self::default() };
        let mut text = String::new();
        let _ = (&file).take(MIB).read_to_string(&mut text);
        let after = |word: &'static str| text.lines().filter_map(move |line| line.strip_prefix(word)).map(String::from);
        let file = file.try_lock().is_ok().then_some((file, path));
        let last_death = after(TRYING).next_back().filter(|_| file.is_some());
        Self { file, deaths: after(DIED).chain(last_death.clone()).collect(), last_death, tried: Vec::new() }
    }

    /// Whether it should come after everything else.
    pub fn has_failed(&self, name: &str) -> bool {
        self.last_death.as_deref() == Some(name)
            || self.deaths.iter().filter(|dead| *dead == name).count() >= DEATHS_TO_GIVE_UP
    }

    pub fn begin(&mut self, name: &str) {
        self.tried.push(name.into());
        self.write(Some(name));
    }

    /// The start has ended, and not in a death. If it has drawn, what it tried on the way is forgiven.
    pub fn finish(mut self, has_drawn: bool) {
        self.deaths.retain(|dead| !has_drawn || !self.tried.contains(dead));
        self.write(None);
        if let Some((file, path)) = self.file.filter(|_| self.deaths.is_empty()) {
            drop(file);
            let _ = fs::remove_file(path);
        }
    }

    fn write(&mut self, trying: Option<&str>) {
        let deaths = self.deaths.iter().map(|dead| format!("{DIED}{dead}\n"));
        let text: String = deaths.chain(trying.map(|name| format!("{TRYING}{name}\n"))).collect();
        if let Some((file, _)) = &mut self.file {
            let _ = file
                .rewind()
                .and_then(|()| file.write_all(text.as_bytes()))
                .and_then(|()| file.set_len(text.len() as u64));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// One start on a machine with two adapters. Returns the one that it takes.
    fn start(folder: &Path, dies: bool) -> &'static str {
        let mut attempts = Attempts::open(folder);
        let name = if attempts.has_failed("first") { "second" } else { "first" };
        attempts.begin(name);
        if !dies || name == "second" {
            attempts.finish(true);
        }
        name
    }

    #[test]
    fn an_adapter_sits_out_one_start_after_a_death_and_every_start_after_two() {
        let folder = tempfile::tempdir().unwrap();
        let starts = |deaths: &[bool]| deaths.iter().map(|&dies| start(folder.path(), dies)).collect::<Vec<_>>();
        assert_eq!(starts(&[true, false, false]), ["first", "second", "first"]);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0, "it is forgiven");
        assert_eq!(starts(&[true; 6]), ["first", "second", "first", "second", "second", "second"]);
    }

    #[test]
    fn a_start_that_is_under_way_has_not_died() {
        let folder = tempfile::tempdir().unwrap();
        let mut other_copy = Attempts::open(folder.path());
        other_copy.begin("first");
        assert_eq!(start(folder.path(), false), "first");
    }
}
