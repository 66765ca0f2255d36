//! What the editor holds between frames, and what can be asked of it.

use std::sync::Arc;

use bevy::math::DVec2;
use bevy::prelude::*;

use super::brush::{Brush, Tool};
use super::document::Document;
use super::history::History;
use super::selection::{Change, Selection};
use super::{drafts, library, shaping};
use crate::runtime::act::Act;
use crate::sim::geometry::Field;
use crate::sim::level::Level;
use crate::text::{Phrase, say};

/// It outlives its screen, so the work is still there after a test play or a visit to the menu.
#[derive(Resource, Default)]
pub struct Editor {
    pub document: Document,
    pub brush: Brush,
    pub view: View,
    /// Where keys and pads act on the field.
    pub cursor: DVec2,
    /// The menu directions move the cursor, and not the focus.
    pub steering: bool,
}

#[derive(Default)]
pub enum View {
    #[default]
    Field,
    Level,
    Charms {
        page: usize,
    },
    Pack,
    Library(library::Library),
    /// Unsaved work from an earlier run.
    Offer(Box<drafts::LeftDraft>),
}

/// What needs more than the [`Editor`] itself, and is not about files.
#[derive(Message, Clone)]
pub enum EditorAction {
    /// Keys and pads go on to the field with it.
    PickTool(Tool),
    Resize(Field),
    /// With nothing selected, a flip is of the whole level.
    Change(Change),
    TestPlay,
    ShowSolution,
    Back,
    Leave,
}

impl Editor {
    pub fn level(&self) -> &Arc<Level> {
        self.document.history.level()
    }

    /// Ends whatever the brush is doing, for a change that is no part of it.
    pub fn history(&mut self) -> &mut History {
        self.brush.lift(&mut self.document.history);
        &mut self.document.history
    }

    pub fn selection(&self) -> Option<&Selection> {
        self.brush.selected(self.level())
    }

    pub fn change(&mut self, change: Change) -> Result<(), Phrase> {
        self.history();
        let (on_grid, is_selected) = (self.brush.is_on_grid(self.level()), self.selection().is_some());
        match (self.brush.selection.as_mut().filter(|_| is_selected), change) {
            (Some(selection), _) => selection.change(&mut self.document.history, on_grid, change),
            (None, Change::Flip) => {
                self.document.history.edit(shaping::flip);
                Ok(())
            }
            (None, _) => Err(say!("editor-nothing-selected")),
        }
    }

    pub fn show(&mut self, view: View) {
        self.history();
        (self.view, self.steering) = (view, false);
    }
}

pub fn change_history(change: impl Fn(&mut History) + Send + Sync + 'static) -> Act {
    Act::change(move |editor: &mut Editor| change(editor.history()))
}

pub fn edit_level(change: impl Fn(&mut Level) + Send + Sync + 'static) -> Act {
    change_history(move |history| history.edit(&change))
}
