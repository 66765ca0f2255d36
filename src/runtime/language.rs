//! The language that the window speaks.

use std::sync::Arc;

use bevy::prelude::*;

use crate::sim::text::Catalogue;

pub fn plugin(app: &mut App) {
    app.insert_resource(Language(Catalogue::english().clone()));
}

/// Only what must have text, such as the clipboard, needs this. The interface takes a `Phrase`.
#[derive(Resource, Deref)]
pub struct Language(pub Arc<Catalogue>);
