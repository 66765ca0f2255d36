//! The level editor.
//!
//! `document`, `history`, `brush` and what they import are the editing model, and know nothing of the window.

mod brush;
mod comments;
mod controls;
mod dabs;
mod document;
mod drafts;
mod field_view;
mod figure;
mod filing;
mod group;
mod help;
mod history;
mod level_list;
mod library;
mod mirrors;
mod mosaic;
mod outline;
mod pictures;
mod review;
mod selection;
mod shaping;
mod sheets;
mod sketch_view;
mod standings;
#[cfg(test)]
mod tests;
mod toolbar;

use std::sync::Arc;

use bevy::math::DVec2;
use bevy::prelude::*;

pub use document::Document;

use crate::formats::store::DataFolder;
use crate::gameplay::current::SwapGame;
use crate::gameplay::playback::PlaybackAction;
use crate::input::Device;
use crate::runtime::act::Act;
use crate::runtime::frame::Frame;
use crate::runtime::messages::Notice;
use crate::runtime::navigation::{Navigate, Screen};
use crate::sim::game::Game;
use crate::sim::geometry::Field;
use crate::sim::level::Level;
use crate::sim::origin::Origin;
use crate::sim::text::{Phrase, say};
use crate::ui::widgets::{AddPage, Element, Kit};
use brush::{Brush, Tool};
use history::History;
use review::Review;
use selection::{Change, Selection};
use standings::Standings;

pub fn plugin(app: &mut App) {
    app.init_resource::<Editor>()
        .add_message::<EditorAction>()
        .add_plugins((controls::plugin, field_view::plugin, review::plugin, filing::plugin))
        .add_plugins((pictures::plugin, standings::plugin))
        .add_page(Screen::Editor, describe)
        .on_back(Screen::Editor, EditorAction::Back)
        .add_systems(PreUpdate, follow_actions.in_set(Frame::Respond));
}

/// It outlives its screen, so the work is still there after a test play or a visit to the menu.
#[derive(Resource, Default)]
struct Editor {
    document: Document,
    brush: Brush,
    view: View,
    /// Where keys and pads act on the field.
    cursor: DVec2,
    /// The menu directions move the cursor, and not the focus.
    steering: bool,
}

#[derive(Default)]
enum View {
    #[default]
    Field,
    Level,
    Pack,
    Library(library::Library),
    /// Unsaved work from an earlier run.
    Offer(drafts::LeftDraft),
}

/// What needs more than the [`Editor`] itself, and is not about files.
#[derive(Message, Clone)]
enum EditorAction {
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
    fn level(&self) -> &Arc<Level> {
        self.document.history.level()
    }

    /// Ends whatever the brush is doing, for a change that is no part of it.
    fn history(&mut self) -> &mut History {
        self.brush.lift(&mut self.document.history);
        &mut self.document.history
    }

    fn selection(&self) -> Option<&Selection> {
        self.brush.selected(self.level())
    }

    fn change(&mut self, change: Change) -> Result<(), Phrase> {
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

    fn show(&mut self, view: View) {
        self.history();
        (self.view, self.steering) = (view, false);
    }
}

fn change_history(change: impl Fn(&mut History) + Send + Sync + 'static) -> Act {
    Act::change(move |editor: &mut Editor| change(editor.history()))
}

fn edit_level(change: impl Fn(&mut Level) + Send + Sync + 'static) -> Act {
    change_history(move |history| history.edit(&change))
}

/// Makes the editor, with `document` in it, the first screen.
pub fn start_with(app: &mut App, document: Document) {
    app.world_mut().resource_mut::<Editor>().document = document;
    app.world_mut().write_message(Navigate::Go(Screen::Editor));
}

/// All that the editor's views are described from.
#[derive(Clone, Copy)]
struct Context<'a, 'w> {
    kit: &'a Kit<'w>,
    editor: &'a Editor,
    review: &'a Review,
    standings: &'a Standings,
}

fn describe(
    kit: Kit,
    editor: Res<Editor>,
    review: Res<Review>,
    standings: Res<Standings>,
    folder: Res<DataFolder>,
) -> Element {
    let context = Context { kit: &kit, editor: &editor, review: &review, standings: &standings };
    match &editor.view {
        View::Field => toolbar::describe(context).view("field"),
        View::Level => sheets::describe_level(context).view("level"),
        View::Pack => sheets::describe_pack(context, &folder).view("pack"),
        View::Library(library) => library::describe(context, library).view("library"),
        View::Offer(found) => library::describe_offer(context, found).view("offer"),
    }
}

fn follow_actions(
    mut actions: MessageReader<EditorAction>,
    device: Res<Device>,
    review: Res<Review>,
    mut editor: ResMut<Editor>,
    mut swap: MessageWriter<SwapGame>,
    mut playback: MessageWriter<PlaybackAction>,
    mut navigate: MessageWriter<Navigate>,
    mut notices: MessageWriter<Notice>,
) {
    for action in actions.read() {
        let was_sketching = editor.brush.is_sketching();
        let level = editor.history().level().clone();
        match (action, &editor.view) {
            (&EditorAction::PickTool(tool), _) => {
                (editor.brush.tool, editor.steering) = (tool, *device != Device::Pointer)
            }
            (&EditorAction::Resize(field), _) => editor.history().edit(|level| {
                let refusal = shaping::resize(level, field).err();
                notices.write_batch(refusal.map(|cause| Notice::new(say!("editor-not-changed", cause = cause))));
            }),
            (&EditorAction::Change(change), _) => {
                notices.write_batch(
                    editor.change(change).err().map(|cause| Notice::new(say!("editor-not-changed", cause = cause))),
                );
            }
            (EditorAction::TestPlay, _) => match level.check() {
                Ok(()) => {
                    _ = swap
                        .write(SwapGame::Begin(Game::new(Origin::PlayTest, level.clone(), level.seed_or(None)).into()))
                }
                Err(cause) => _ = notices.write(Notice::new(say!("editor-cannot-play", cause = cause))),
            },
            (EditorAction::ShowSolution, _) => {
                let show = |replay| PlaybackAction::Start { replay: Arc::new(replay), back_to: Screen::Editor };
                playback.write_batch(review.solution().map(show));
            }
            (EditorAction::Back, View::Library(_)) => editor.show(View::Pack),
            (EditorAction::Back, View::Level | View::Pack) => editor.show(View::Field),
            (EditorAction::Back, View::Field) if was_sketching => {}
            (EditorAction::Back, View::Field) if editor.steering => editor.steering = false,
            (EditorAction::Back, View::Field) if editor.selection().is_some() => editor.brush.selection = None,
            (EditorAction::Back | EditorAction::Leave, _) => {
                editor.steering = false;
                navigate.write(Navigate::Back);
            }
        }
    }
}
