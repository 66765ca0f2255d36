//! The level editor, and the live reload of a level file that is being played.
//!
//! `history`, `shaping`, `brush` and `document` are the editing model, and know nothing of the window.

mod brush;
mod controls;
mod document;
mod drafts;
mod easel;
mod filing;
mod history;
mod library;
mod reload;
mod review;
mod shaping;
mod sheets;
#[cfg(test)]
mod tests;
mod toolbar;

use std::sync::Arc;

use bevy::math::DVec2;
use bevy::prelude::*;

pub use document::Document;

use crate::game::{Game, Origin};
use crate::level::Level;
use crate::screen::{self, Screen};
use crate::screens::AfterLoading;
use crate::session;
use crate::widgets::{AddPage, Element, Focus, notify};
use brush::Brush;
use history::History;

pub fn plugin(app: &mut App) {
    app.init_resource::<Editor>()
        .add_plugins((controls::plugin, easel::plugin, review::plugin, filing::plugin, reload::plugin))
        .add_page(Screen::Editor, describe, back);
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
    Offer(drafts::Found),
}

impl Editor {
    fn level(&self) -> &Arc<Level> {
        self.document.history.level()
    }

    /// Ends whatever the brush is doing, and makes a change that is no part of it.
    fn change(world: &mut World, change: impl FnOnce(&mut History)) {
        let editor = world.resource_mut::<Self>().into_inner();
        editor.brush.lift(&mut editor.document.history);
        change(&mut editor.document.history);
    }
}

impl View {
    fn show(self, world: &mut World) {
        Editor::change(world, |_| ());
        let mut editor = world.resource_mut::<Editor>();
        (editor.view, editor.steering) = (self, false);
        world.resource_mut::<Focus>().reset();
    }
}

/// Makes the editor, with `document` in it, the first screen.
pub fn start_with(world: &mut World, document: Document) {
    world.resource_mut::<Editor>().document = document;
    AfterLoading::run(world, |world| Screen::Editor.go(world));
}

fn describe(world: &World) -> Element {
    match &world.resource::<Editor>().view {
        View::Field => toolbar::describe(world),
        View::Level => sheets::describe_level(world),
        View::Pack => sheets::describe_pack(world),
        View::Library(library) => library::describe(world, library),
        View::Offer(found) => library::describe_offer(world, found),
    }
}

fn back(world: &mut World) {
    let editor = world.resource::<Editor>();
    match editor.view {
        View::Field if !editor.steering => leave(world),
        View::Offer(_) => leave(world),
        View::Library(_) => View::Pack.show(world),
        View::Field | View::Level | View::Pack => View::Field.show(world),
    }
}

fn leave(world: &mut World) {
    Editor::change(world, |_| ());
    world.resource_mut::<Editor>().steering = false;
    screen::back(world);
}

fn test_play(world: &mut World) {
    Editor::change(world, |_| ());
    let level = world.resource::<Editor>().level().clone();
    match level.check() {
        Ok(()) => session::begin(world, Game::new(Origin::PlayTest, level.clone(), level.seed_or(None))),
        Err(cause) => notify(world, format!("This cannot be played yet: {cause}.")),
    }
}
