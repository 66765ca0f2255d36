//! The thread that writes games, progress and settings, so that writes keep their order and never hold up a frame.
//! A task pool would not keep that order.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::mpsc::{self, Sender};
use std::{fs, io, thread};

use bevy::ecs::resource::Resource;

use crate::formats::save;
use crate::formats::store::profile::Profile;
use crate::formats::store::{DataFolder, Guarded, write_atomic};
use crate::sim::game::Game;
use crate::sim::rules::Status;

type Task = Box<dyn FnOnce(&DataFolder) -> io::Result<()> + Send>;

pub(super) enum Job {
    Autosave(Box<Game>),
    /// An unfinished game that is making way for another.
    KeepUnfinished(Box<Game>),
    Retire(PathBuf),
    Profile(Profile),
    Task(&'static str, Task),
}

pub(super) enum AutosaveTarget {
    Autosave(Guarded),
    /// The autosave is not this copy's to write, so it keeps its game among the recent ones.
    Recent(PathBuf),
}

#[derive(Resource, Clone)]
pub struct Writer(Sender<Job>);

impl Writer {
    pub(super) fn start(folder: DataFolder, target: AutosaveTarget, report: impl Fn(String) + Send + 'static) -> Self {
        let (sender, jobs) = mpsc::channel();
        thread::spawn(move || {
            let mut owed = Owed::default();
            while let Ok(first) = jobs.recv() {
                let tasks: Vec<_> =
                    [first].into_iter().chain(jobs.try_iter()).filter_map(|job| owed.add(job)).collect();
                if let Err(error) = owed.write_profile(&folder) {
                    report(format!("Could not save your progress: {error}. Orbfall will try again."));
                }
                if let Err(error) = owed.write_games(&folder, &target) {
                    report(format!(
                        "Could not save the game: {error}. The last save is kept, and Orbfall will try again."
                    ));
                }
                for (what, task) in tasks {
                    if let Err(error) = task(&folder) {
                        report(format!("Could not save {what}: {error}."));
                    }
                }
            }
        });
        Self(sender)
    }

    pub(super) fn send(&self, job: Job) {
        let _ = self.0.send(job);
    }

    /// Runs `task` in its turn. If it fails, the player is told that `what` could not be saved.
    pub fn run(&self, what: &'static str, task: impl FnOnce(&DataFolder) -> io::Result<()> + Send + 'static) {
        self.send(Job::Task(what, Box::new(task)));
    }

    /// Waits until everything sent so far has been tried.
    pub fn flush(&self) {
        let (done, wait) = mpsc::channel::<()>();
        self.run("", move |_| {
            drop(done);
            Ok(())
        });
        let _ = wait.recv();
    }
}

/// What has yet to reach the disk. Whatever fails stays here for the next try.
#[derive(Default)]
struct Owed {
    profile: Option<Profile>,
    unfinished: VecDeque<Box<Game>>,
    autosave: Option<Box<Game>>,
    retired: Vec<PathBuf>,
}

impl Owed {
    /// A task is tried only once, so it is handed back.
    fn add(&mut self, job: Job) -> Option<(&'static str, Task)> {
        match job {
            Job::Autosave(game) => self.autosave = Some(game),
            Job::KeepUnfinished(game) => self.unfinished.push_back(game),
            Job::Retire(path) => self.retired.push(path),
            Job::Profile(profile) => self.profile = Some(profile),
            Job::Task(what, task) => return Some((what, task)),
        }
        None
    }

    fn write_profile(&mut self, folder: &DataFolder) -> io::Result<()> {
        self.profile.as_ref().map_or(Ok(()), |profile| folder.save_profile(profile))?;
        self.profile = None;
        Ok(())
    }

    /// Each step would destroy the only copy of a game if the one before it had failed.
    fn write_games(&mut self, folder: &DataFolder, target: &AutosaveTarget) -> io::Result<()> {
        while let Some(game) = self.unfinished.front() {
            write_atomic(&folder.new_recent_path(), &save::encode(game, "Unfinished game"))?;
            self.unfinished.pop_front();
        }
        match (&self.autosave, target) {
            (None, _) => {}
            (Some(game), AutosaveTarget::Autosave(file)) => file.write(&save::encode(game, "Autosave"))?,
            (Some(game), AutosaveTarget::Recent(path)) if game.status() == Status::Playing => {
                write_atomic(path, &save::encode(game, "Unfinished game"))?;
            }
            (Some(_), AutosaveTarget::Recent(path)) => self.retired.push(path.clone()),
        }
        self.autosave = None;
        for path in self.retired.drain(..) {
            let _ = fs::remove_file(path);
        }
        Ok(())
    }
}
