//! Saving, keeping a draft of every change, and changing from one piece of work to another.

use std::path::Path;
use std::sync::Arc;

use bevy::prelude::*;
use bevy::window::ExitSystems;

use super::document::{Document, Home, Unsaved};
use super::drafts::{self, Draft, DraftFile};
use super::history::Work;
use super::review::{Review, Verdict};
use super::{Editor, View};
use crate::frame::Frame;
use crate::persistence::{FinalSave, Writer};
use crate::screen::Screen;
use crate::store::DataFolder;
use crate::text::FileError;
use crate::widgets::{Notices, confirm, notify};

const REMINDER: &str = "The level editor has unsaved work from last time.";

pub fn plugin(app: &mut App) {
    let keeper = Keeper::new(DraftFile::new(app.world().resource()));
    app.insert_resource(keeper)
        .add_systems(OnExit(Screen::Loading), mention_drafts)
        .add_systems(OnEnter(Screen::Editor), offer_draft.run_if(run_once))
        .add_systems(Update, keep_draft.in_set(Frame::Save))
        .add_systems(Last, retry_draft.after(ExitSystems).before(FinalSave).run_if(on_message::<AppExit>));
}

#[derive(Resource)]
struct Keeper {
    file: Arc<DraftFile>,
    /// What the file was last asked to hold.
    kept: Option<Work>,
}

impl Keeper {
    fn new(file: DraftFile) -> Self {
        Self { file: file.into(), kept: None }
    }

    /// Returns whether there is anything new to write.
    fn follow(&mut self, document: &Document) -> bool {
        let unsaved = document.is_unsaved().then(|| document.history.work());
        let changed = self.kept.as_ref() != unsaved;
        if changed {
            self.kept = unsaved.cloned();
            self.file.want(unsaved.map(|_| Draft::of(document)));
        }
        changed
    }

    fn write_later(&self, writer: &Writer) {
        let file = self.file.clone();
        writer.run("a draft of your level", move |_| file.write());
    }
}

fn keep_draft(editor: Res<Editor>, writer: Res<Writer>, mut keeper: ResMut<Keeper>) {
    if editor.is_changed() && keeper.follow(&editor.document) {
        keeper.write_later(&writer);
    }
}

fn retry_draft(keeper: Res<Keeper>, writer: Res<Writer>) {
    keeper.write_later(&writer);
}

fn write_draft_now(world: &mut World) -> std::io::Result<()> {
    world.resource_scope(|world, mut keeper: Mut<Keeper>| {
        keeper.follow(&world.resource::<Editor>().document);
        keeper.file.write()
    })
}

fn mention_drafts(world: &mut World) {
    if drafts::left_behind(world.resource()).next().is_some() {
        notify(world, REMINDER);
    }
}

/// A file that was asked for is offered only its own draft.
fn offer_draft(world: &mut World) {
    world.resource_mut::<Notices>().withdraw(REMINDER);
    let asked = world.resource::<Editor>().document.home.path();
    let found = drafts::find(world.resource());
    let suits = |draft: &Draft| asked.is_none() || draft.home.path() == asked;
    match found.iter().find(|found| found.draft.as_ref().is_ok_and(suits)) {
        Some(found) => View::Offer(found.clone()).show(world),
        None if found.is_empty() => {}
        None => notify(world, "There is other unsaved work under Pack › Open."),
    }
}

pub fn save(world: &mut World) {
    write_file(world, false);
}

/// Saves as a new file in `levels/`, which later saves go to as well.
pub fn save_in_library(world: &mut World) {
    let home = std::mem::replace(&mut world.resource_mut::<Editor>().document.home, Home::Library);
    if !write_file(world, false) {
        world.resource_mut::<Editor>().document.home = home;
    }
}

fn write_file(world: &mut World, replace: bool) -> bool {
    Editor::change(world, |_| ());
    let library = world.resource::<DataFolder>().levels();
    let saved = world.resource_mut::<Editor>().document.save(&library, replace);
    let succeeded = saved.is_ok();
    match saved {
        Ok(path) => {
            let warning = match world.resource::<Review>().verdict {
                Verdict::NotFound => " No way to win this level has been found.",
                Verdict::Searching => " The solver has yet to find a way to win this level.",
                Verdict::Winnable { .. } | Verdict::Unplayable => "",
            };
            notify(world, format!("Saved as {}.{warning}", path.display()));
        }
        Err(Unsaved::Faulty(index, cause)) => {
            Editor::change(world, |history| history.select(index));
            let kept = world.resource::<Editor>().document.is_unsaved() && write_draft_now(world).is_ok();
            let outcome = if kept { "Kept as a draft only" } else { "Not saved" };
            notify(world, format!("{outcome}. Level {}: {cause}.", index + 1));
        }
        Err(Unsaved::Changed) => {
            let detail = "Something else has written this file since you opened it. Saving replaces those changes.";
            confirm(world, "Replace the file?", detail, "Replace", |world| _ = write_file(world, true));
        }
        Err(Unsaved::Failed(error)) => notify(world, format!("Could not save {error}. Your work is still here.")),
    }
    succeeded
}

/// Runs `then` once the present work is safe on disk, or the player has let it go.
fn put_away(world: &mut World, then: impl Fn(&mut World) + Send + Sync + 'static) {
    match write_draft_now(world) {
        Ok(()) => then(world),
        Err(error) => {
            let detail = format!("A draft of it cannot be kept: {error}.");
            confirm(world, "Lose the unsaved work?", &detail, "Lose it", then);
        }
    }
}

fn take_up(world: &mut World, document: Document, file: DraftFile) {
    View::Field.show(world);
    if world.resource::<Editor>().document.is_unsaved() && write_draft_now(world).is_ok() {
        notify(world, "Your unsaved work is kept under Pack › Open.");
    }
    std::mem::replace(&mut *world.resource_mut::<Keeper>(), Keeper::new(file)).file.release();
    world.resource_mut::<Editor>().document = document;
}

pub fn start_afresh(world: &mut World) {
    put_away(world, |world| take_up(world, Document::default(), DraftFile::new(world.resource())));
}

pub fn open(world: &mut World, path: &Path) {
    let path = path.to_owned();
    put_away(world, move |world| match Document::open(&path) {
        Ok(document) => take_up(world, document, DraftFile::new(world.resource())),
        Err(error) => notify(world, error),
    });
}

pub fn restore(world: &mut World, path: &Path) {
    let path = path.to_owned();
    put_away(world, move |world| {
        // It is read after it is claimed, since another copy of the game may have had it meanwhile.
        let file = DraftFile::claim(&path).map_err(|error| FileError::new(&path, error));
        match file.and_then(|file| Ok((Draft::read(&path)?, file))) {
            Ok((draft, file)) => take_up(world, draft.into_document(), file),
            Err(error) => notify(world, error),
        }
    });
}

/// Asks, deletes a draft that was left behind, and runs `then`.
pub fn discard(world: &mut World, path: &Path, then: fn(&mut World)) {
    let path = path.to_owned();
    confirm(world, "Discard this work?", "It cannot be brought back.", "Discard", move |world| {
        let removed = DraftFile::claim(&path).and_then(|file| {
            file.want(None);
            file.write()
        });
        if let Err(error) = removed {
            notify(world, FileError::new(&path, error));
        }
        then(world);
    });
}
