//! The level editor.
//!
//! `document`, `history`, `brush` and what they import are the editing model, and know nothing of the window.

mod brush;
mod charm_form;
mod comments;
mod context;
mod controls;
mod document;
mod drafts;
mod field_view;
mod figure;
mod filing;
mod forms;
mod group;
mod help;
mod history;
mod layout;
mod level_list;
mod library;
mod library_view;
mod mirrors;
mod mosaic;
mod outline;
mod pictures;
mod reloading;
mod review;
mod selection;
mod shaping;
mod sketch_view;
mod standings;
mod state;
#[cfg(test)]
mod tests;
mod toolbar;

use std::sync::Arc;

use bevy::prelude::*;

pub use document::Document;

use crate::formats::store::DataFolder;
use crate::gameplay::current::SwapGame;
use crate::gameplay::playback::PlaybackAction;
use crate::input::Device;
use crate::runtime::frame::Frame;
use crate::runtime::messages::Notice;
use crate::runtime::navigation::{Navigate, Screen};
use crate::sim::game::Game;
use crate::sim::origin::Origin;
use crate::text::say;
use crate::ui::widgets::{AddPage, Element, Kit};
use context::Context;
use review::Review;
use standings::Standings;
use state::{Editor, EditorAction, View};

pub fn plugin(app: &mut App) {
    app.init_resource::<Editor>()
        .add_message::<EditorAction>()
        .add_plugins((controls::plugin, field_view::plugin, review::plugin, filing::plugin))
        .add_plugins((pictures::plugin, standings::plugin, reloading::plugin))
        .add_systems(Update, charm_form::want_icons.in_set(Frame::Paint).run_if(in_state(Screen::Editor)))
        .add_page(Screen::Editor, describe)
        .on_back(Screen::Editor, EditorAction::Back)
        .add_systems(PreUpdate, follow_actions.in_set(Frame::Respond));
}

/// Makes the editor, with `document` in it, the first screen.
pub fn start_with(app: &mut App, document: Document) {
    app.world_mut().resource_mut::<Editor>().document = document;
    app.world_mut().write_message(Navigate::Go(Screen::Editor));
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
        View::Level => forms::describe_level(context, charm_form::opener(&kit, editor.level())).view("level"),
        &View::Charms { page } => charm_form::describe(context, page).view("charms"),
        View::Pack => forms::describe_pack(context, &folder).view("pack"),
        View::Library(library) => library_view::describe(context, library).view("library"),
        View::Offer(found) => library_view::describe_offer(context, found).view("offer"),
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
            (EditorAction::Back, View::Charms { .. }) => editor.show(View::Level),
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
