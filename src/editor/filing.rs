//! Saving, keeping a draft of every change, and changing from one piece of work to another.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::document::{Document, Home, Unsaved};
use super::drafts::{self, Draft, DraftFile};
use super::history::Work;
use super::library::Library;
use super::review::{Review, Verdict};
use super::{Editor, View};
use crate::formats::files::{FileError, cause_of};
use crate::formats::store::{DataFolder, Debt};
use crate::persistence::Writer;
use crate::runtime::frame::Frame;
use crate::runtime::messages::{Confirmation, Notice, Share};
use crate::runtime::navigation::Screen;
use crate::sim::text::{Phrase, say, verbatim};

pub fn plugin(app: &mut App) {
    let keeper = DraftKeeper::new(DraftFile::new(app.world().resource()));
    app.insert_resource(keeper)
        .add_message::<FileAction>()
        .add_systems(PreUpdate, follow_actions.in_set(Frame::Respond))
        .add_systems(OnExit(Screen::Loading), mention_drafts)
        .add_systems(OnEnter(Screen::Editor), offer_draft.run_if(run_once))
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
    Open(PathBuf),
    Restore(PathBuf),
    /// Deletes a draft that was left behind.
    Discard(PathBuf),
    /// Changes to other work, though no draft of the present work can be kept.
    Regardless(Box<FileAction>),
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
        writer.owe(Debt::latest(say!("unsaved-draft"), move |folder| file.write_in(folder)));
    }
}

fn keep_draft(editor: Res<Editor>, writer: Res<Writer>, mut keeper: ResMut<DraftKeeper>) {
    if editor.is_changed() && keeper.follow(&editor.document) {
        keeper.write_later(&writer);
    }
}

fn mention_drafts(folder: Res<DataFolder>, mut notices: MessageWriter<Notice>) {
    notices.write_batch(drafts::left_behind(&folder).next().map(|_| Notice::new(say!("editor-reminder"))));
}

/// A file that was asked for is offered only its own draft.
fn offer_draft(folder: Res<DataFolder>, mut editor: ResMut<Editor>, mut notices: MessageWriter<Notice>) {
    notices.write(Notice::Withdraw(say!("editor-reminder")));
    let (asked, found) = (editor.document.home.path(), drafts::find(&folder));
    let suits = |draft: &Draft| asked.is_none() || draft.home.path() == asked;
    match found.iter().find(|found| found.draft.as_ref().is_ok_and(suits)) {
        Some(found) => editor.show(View::Offer(found.clone())),
        None if found.is_empty() => {}
        None => _ = notices.write(Notice::new(say!("editor-other-work"))),
    }
}

#[derive(SystemParam)]
struct Filing<'w> {
    editor: ResMut<'w, Editor>,
    keeper: ResMut<'w, DraftKeeper>,
    folder: Res<'w, DataFolder>,
    review: Res<'w, Review>,
    notices: MessageWriter<'w, Notice>,
    confirm: MessageWriter<'w, Confirmation>,
}

fn follow_actions(mut actions: MessageReader<FileAction>, mut filing: Filing, mut shares: MessageWriter<Share>) {
    for action in actions.read() {
        match action {
            FileAction::Save | FileAction::Replace => _ = filing.write_file(matches!(action, FileAction::Replace)),
            FileAction::SaveInLibrary => {
                let home = std::mem::replace(&mut filing.editor.document.home, Home::Library);
                if !filing.write_file(false) {
                    filing.editor.document.home = home;
                }
            }
            FileAction::Share => {
                let is_saved = !filing.editor.document.is_unsaved() && filing.editor.document.home.path().is_some();
                if is_saved || filing.write_file(false) {
                    let pack = filing.editor.document.home.path().map(Path::to_owned);
                    shares.write(Share { skin: None, pack, extra_files: Vec::new() });
                }
            }
            FileAction::Discard(path) => filing.discard(path),
            FileAction::Regardless(action) => filing.take_up(action),
            FileAction::StartAfresh | FileAction::Open(_) | FileAction::Restore(_) => match filing.write_draft_now() {
                Ok(()) => filing.take_up(action),
                Err(error) => {
                    let (detail, act) = (
                        say!("editor-ask-lose-detail", cause = cause_of(&error)),
                        FileAction::Regardless(action.clone().into()),
                    );
                    filing.confirm.write(Confirmation::new(say!("editor-ask-lose"), &detail, say!("editor-lose"), act));
                }
            },
        }
    }
}

impl Filing<'_> {
    fn notify(&mut self, notice: impl Into<Phrase>) {
        self.notices.write(Notice::new(notice));
    }

    fn write_draft_now(&mut self) -> io::Result<()> {
        self.keeper.follow(&self.editor.document);
        self.keeper.file.write()
    }

    fn keeps_a_draft(&mut self) -> bool {
        self.editor.document.is_unsaved() && self.write_draft_now().is_ok()
    }

    /// Returns whether it was written.
    fn write_file(&mut self, replace: bool) -> bool {
        self.editor.history();
        let saved = self.editor.document.save(&self.folder.levels(), replace);
        match &saved {
            Ok(path) => {
                let path = verbatim(path.display());
                self.notify(match self.review.verdict {
                    Verdict::Winnable { .. } | Verdict::Unplayable => say!("editor-saved", path = path),
                    Verdict::NotFound => say!("editor-saved-unwon", path = path),
                    Verdict::Searching => say!("editor-saved-searching", path = path),
                });
            }
            Err(Unsaved::Faulty(index, cause)) => {
                self.editor.history().select(*index);
                let outcome = match self.keeps_a_draft() {
                    true => say!("editor-draft-only", level = index + 1, cause = cause),
                    false => say!("editor-not-saved", level = index + 1, cause = cause),
                };
                self.notify(outcome);
            }
            Err(Unsaved::Changed) => {
                let detail = say!("editor-ask-replace-detail");
                self.confirm.write(Confirmation::new(
                    say!("editor-ask-replace"),
                    detail,
                    say!("editor-replace"),
                    FileAction::Replace,
                ));
            }
            Err(Unsaved::Failed(error)) => self.notify(say!("editor-save-failed", error = Phrase::from(error))),
        }
        saved.is_ok()
    }

    /// Changes to the work that `action` names.
    fn take_up(&mut self, action: &FileAction) {
        let work = match action {
            FileAction::Open(path) => Document::open(path).map(|document| (document, DraftFile::new(&self.folder))),
            // It is read after it is claimed, since another copy of the game may have had it meanwhile.
            FileAction::Restore(path) => (DraftFile::claim(path).map_err(|error| FileError::new(path, error)))
                .and_then(|file| Ok((Draft::read(path)?.into_document(), file))),
            _ => Ok((Document::default(), DraftFile::new(&self.folder))),
        };
        let (document, file) = match work {
            Ok(work) => work,
            Err(error) => return self.notify(error),
        };
        self.editor.show(View::Field);
        if self.keeps_a_draft() {
            self.notify(say!("editor-work-kept"));
        }
        std::mem::replace(&mut *self.keeper, DraftKeeper::new(file)).file.release();
        self.editor.document = document;
    }

    fn discard(&mut self, path: &Path) {
        let removed = DraftFile::claim(path).and_then(|file| {
            file.want(None);
            file.write()
        });
        if let Err(error) = removed {
            self.notify(FileError::new(path, error));
        }
        let in_library = matches!(self.editor.view, View::Library(_));
        self.editor.show(if in_library { View::Library(Library::read(&self.folder)) } else { View::Field });
    }
}
