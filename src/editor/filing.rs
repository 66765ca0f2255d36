//! Saving, keeping a draft of every change, and changing from one piece of work to another. The disk is the writer's to
//! wait for, so each action is sent there with a copy of the work, and is finished when its outcome comes back.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::document::{Document, Home, Unsaved};
use super::drafts::{self, Draft, DraftFile, LeftDraft};
use super::history::Work;
use super::library::Library;
use super::review::{Review, Verdict};
use super::state::{Editor, View};
use crate::formats::files::{FileError, cause_of};
use crate::formats::skin::SkinSource;
use crate::formats::store::{DataFolder, PendingWrite, WriteKey};
use crate::persistence::Writer;
use crate::runtime::frame::Frame;
use crate::runtime::messages::{Confirmation, EditPack, Notice, Share};
use crate::runtime::navigation::{Navigate, Screen};
use crate::text::{Phrase, say, verbatim};
use crate::view::SkinInUse;

pub fn plugin(app: &mut App) {
    let keeper = DraftKeeper::new(DraftFile::new(app.world().resource()));
    app.insert_resource(keeper)
        .add_message::<FileAction>()
        .add_message::<Outcome>()
        .add_systems(PreUpdate, (open_asked, follow_actions).chain().in_set(Frame::Respond))
        .add_systems(OnExit(Screen::Loading), count_drafts)
        .add_systems(OnEnter(Screen::Editor), find_drafts.run_if(run_once))
        .add_systems(Update, keep_draft.in_set(Frame::Save));
}

#[derive(Message, Clone)]
pub enum FileAction {
    Save,
    /// Saves over changes that something else has made to the file.
    Replace,
    /// Saves as a new file in `levels/`, which later saves go to as well.
    SaveInLibrary,
    /// Saves, and makes a bundle of the pack.
    Share,
    StartAfresh,
    /// Lists the drafts and the packs that there are to open.
    ShowLibrary,
    Open(PathBuf),
    /// Opens a copy of this world of the Voyage.
    Study(usize),
    Restore(PathBuf),
    /// Deletes a draft that was left behind.
    Discard(PathBuf),
    /// Changes to other work, though no draft of the present work can be kept.
    Regardless(Box<FileAction>),
}

#[derive(Message)]
enum Outcome {
    Saved {
        /// As the save has left it.
        copy: Box<Document>,
        result: Result<PathBuf, Unsaved>,
        has_draft: bool,
        shares: bool,
    },
    /// The present work could not be kept, for this cause.
    NoDraft(FileAction, Phrase),
    Opened {
        action: FileAction,
        /// The work that was to be left, and whether there is a draft of it.
        left: (Work, bool),
        result: Result<Box<(Document, DraftFile)>, FileError>,
    },
    Listed(Library),
    Discarded(Option<FileError>, Library),
    /// These two come unasked: at the start, and as the editor is first shown.
    DraftsCounted(usize),
    DraftsFound(Vec<LeftDraft>),
}

#[derive(Resource)]
struct DraftKeeper {
    file: Arc<DraftFile>,
    /// What the file was last asked to hold.
    kept: Option<Work>,
}

impl DraftKeeper {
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
        writer.queue(PendingWrite::latest(WriteKey::Draft(file.path.clone()), move |folder| file.write_in(folder)));
    }
}

fn keep_draft(editor: Res<Editor>, writer: Res<Writer>, mut keeper: ResMut<DraftKeeper>) {
    if editor.is_changed() && keeper.follow(&editor.document) {
        keeper.write_later(&writer);
    }
}

fn open_asked(
    mut asked: MessageReader<EditPack>,
    mut actions: MessageWriter<FileAction>,
    mut navigate: MessageWriter<Navigate>,
) {
    for EditPack(path) in asked.read() {
        actions.write(FileAction::Open(path.clone()));
        navigate.write(Navigate::Open(Screen::Editor));
    }
}

fn count_drafts(writer: Res<Writer>) {
    writer.ask(|store| Outcome::DraftsCounted(drafts::left_behind(store.folder()).count()));
}

fn find_drafts(writer: Res<Writer>) {
    writer.ask(|store| Outcome::DraftsFound(drafts::find(store.folder())));
}

/// What an action needs of the editor, on the writer's thread.
struct Job {
    action: FileAction,
    copy: Document,
    draft: Arc<DraftFile>,
}

impl Job {
    fn run(self, folder: &DataFolder) -> Outcome {
        match self.action.clone() {
            FileAction::Save | FileAction::Replace | FileAction::SaveInLibrary | FileAction::Share => self.save(folder),
            FileAction::ShowLibrary => Outcome::Listed(Library::read(folder)),
            FileAction::Discard(path) => Outcome::Discarded(discard(&path).err(), Library::read(folder)),
            FileAction::Regardless(action) => self.open(&action, folder),
            action
            @ (FileAction::StartAfresh | FileAction::Open(_) | FileAction::Study(_) | FileAction::Restore(_)) => {
                match self.draft.write() {
                    Ok(()) => self.open(&action, folder),
                    Err(error) => Outcome::NoDraft(action, cause_of(&error)),
                }
            }
        }
    }

    fn has_draft(&self) -> bool {
        self.copy.is_unsaved() && self.draft.write().is_ok()
    }

    fn save(mut self, folder: &DataFolder) -> Outcome {
        let shares = matches!(self.action, FileAction::Share);
        if matches!(self.action, FileAction::SaveInLibrary) {
            self.copy.home = Home::Library;
        }
        let result = self.copy.save(&folder.levels(), matches!(self.action, FileAction::Replace));
        Outcome::Saved { has_draft: self.has_draft(), copy: self.copy.into(), result, shares }
    }

    fn open(self, action: &FileAction, folder: &DataFolder) -> Outcome {
        let result = match action {
            FileAction::Open(path) => Document::open(path).map(|document| (document, DraftFile::new(folder))),
            &FileAction::Study(world) => Ok((Document::of_voyage(world), DraftFile::new(folder))),
            // It is read after it is claimed, since another copy of the game may have had it meanwhile.
            FileAction::Restore(path) => (DraftFile::claim(path).map_err(|error| FileError::new(path, error)))
                .and_then(|file| Ok((Draft::read(path)?.with_moved_home(folder).into_document(), file))),
            _ => Ok((Document::default(), DraftFile::new(folder))),
        };
        let left = (self.copy.history.work().clone(), self.has_draft());
        Outcome::Opened { action: self.action, left, result: result.map(Box::new) }
    }
}

fn discard(path: &Path) -> Result<(), FileError> {
    let removed = DraftFile::claim(path).and_then(|file| {
        file.want(None);
        file.write()
    });
    removed.map_err(|error| FileError::new(path, error))
}

/// One action is done at a time, since each starts from what the last has left.
#[derive(Default)]
struct Queue {
    waiting: VecDeque<FileAction>,
    is_busy: bool,
}

#[derive(SystemParam)]
struct Filing<'w, 's> {
    editor: ResMut<'w, Editor>,
    keeper: ResMut<'w, DraftKeeper>,
    writer: Res<'w, Writer>,
    review: Res<'w, Review>,
    skin: Res<'w, SkinInUse>,
    notices: MessageWriter<'w, Notice>,
    confirm: MessageWriter<'w, Confirmation>,
    shares: MessageWriter<'w, Share>,
    queue: Local<'s, Queue>,
}

fn follow_actions(mut actions: MessageReader<FileAction>, mut outcomes: ResMut<Messages<Outcome>>, mut filing: Filing) {
    filing.queue.waiting.extend(actions.read().cloned());
    for outcome in outcomes.drain() {
        filing.queue.is_busy &= matches!(outcome, Outcome::DraftsCounted(_) | Outcome::DraftsFound(_));
        filing.finish(outcome);
    }
    while !filing.queue.is_busy
        && let Some(action) = filing.queue.waiting.pop_front()
    {
        filing.begin(action);
    }
}

impl Filing<'_, '_> {
    fn notify(&mut self, notice: impl Into<Phrase>) {
        self.notices.write(Notice::new(notice));
    }

    fn begin(&mut self, action: FileAction) {
        self.editor.history().end_stroke();
        let document = &self.editor.document;
        if matches!(action, FileAction::Share) && !document.is_unsaved() && document.home.path().is_some() {
            return self.share();
        }
        if self.keeper.follow(document) {
            self.keeper.write_later(&self.writer);
        }
        let job = Job { action, copy: document.without_history(), draft: self.keeper.file.clone() };
        self.writer.ask(move |store| job.run(store.folder()));
        self.queue.is_busy = true;
    }

    fn finish(&mut self, outcome: Outcome) {
        match outcome {
            Outcome::Saved { copy, result: Ok(path), shares, .. } => {
                (self.editor.document.home, self.editor.document.saved) = (copy.home, copy.saved);
                let path = verbatim(path.display());
                self.notify(match self.review.verdict {
                    Verdict::Winnable { .. } | Verdict::Unplayable => say!("editor-saved", path = path),
                    Verdict::NotFound => say!("editor-saved-unwon", path = path),
                    Verdict::Searching => say!("editor-saved-searching", path = path),
                });
                if shares {
                    self.share();
                }
            }
            Outcome::Saved { result: Err(fault), has_draft, .. } => self.explain(fault, has_draft),
            Outcome::NoDraft(action, cause) => {
                let (detail, act) =
                    (say!("editor-ask-lose-detail", cause = cause), FileAction::Regardless(action.into()));
                self.confirm.write(Confirmation::new(say!("editor-ask-lose"), &detail, say!("editor-lose"), act));
            }
            // The draft lacks what has been drawn meanwhile.
            Outcome::Opened { action, left: (work, _), .. } if work != *self.editor.document.history.work() => {
                self.queue.waiting.push_front(action);
            }
            Outcome::Opened { result: Err(error), .. } => self.notify(error),
            Outcome::Opened { result: Ok(opened), left: (_, has_draft), .. } => {
                let (document, file) = *opened;
                self.editor.show(View::Field);
                self.notices.write_batch(has_draft.then(|| Notice::new(say!("editor-work-kept"))));
                let left = std::mem::replace(&mut *self.keeper, DraftKeeper::new(file)).file;
                self.writer.queue(PendingWrite::latest(WriteKey::Draft(left.path.clone()), move |_| {
                    left.release();
                    Ok(())
                }));
                self.editor.document = document;
            }
            Outcome::Listed(library) => self.editor.show(View::Library(library)),
            Outcome::Discarded(fault, library) => {
                self.notices.write_batch(fault.map(Notice::new));
                let in_library = matches!(self.editor.view, View::Library(_));
                self.editor.show(if in_library { View::Library(library) } else { View::Field });
            }
            Outcome::DraftsCounted(0) => {}
            Outcome::DraftsCounted(_) => self.notify(say!("editor-reminder")),
            Outcome::DraftsFound(found) => self.offer(found),
        }
    }

    fn share(&mut self) {
        let pack = self.editor.document.home.path().map(Path::to_owned);
        self.shares.write(Share { skin: Some(SkinSource::find(self.skin.shown.as_ref())), pack });
    }

    fn explain(&mut self, fault: Unsaved, has_draft: bool) {
        match fault {
            Unsaved::Faulty(index, cause) => {
                self.editor.history().select(index);
                self.notify(match has_draft {
                    true => say!("editor-draft-only", level = index + 1, cause = cause),
                    false => say!("editor-not-saved", level = index + 1, cause = cause),
                });
            }
            Unsaved::Changed => {
                let (title, detail) = (say!("editor-ask-replace"), say!("editor-ask-replace-detail"));
                self.confirm.write(Confirmation::new(title, detail, say!("editor-replace"), FileAction::Replace));
            }
            Unsaved::Failed(error) => self.notify(say!("editor-save-failed", error = Phrase::from(error))),
        }
    }

    /// A file that was asked for is offered only its own draft.
    fn offer(&mut self, found: Vec<LeftDraft>) {
        self.notices.write(Notice::Withdraw(say!("editor-reminder")));
        let asked = self.editor.document.home.path();
        let suits = |draft: &Draft| asked.is_none() || draft.home.path() == asked;
        match found.iter().find(|found| found.draft.as_ref().is_ok_and(suits)) {
            Some(found) => self.editor.show(View::Offer(found.clone().into())),
            None if found.is_empty() => {}
            None => self.notify(say!("editor-other-work")),
        }
    }
}
