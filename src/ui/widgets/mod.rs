//! The one set of widgets.
//!
//! A screen is a system that returns a tree of [`Element`]s. It runs in every frame that is drawn, and only what
//! differs from the last frame touches an entity, so no screen has to know when it is out of date.

mod accessible;
mod clicks;
mod control;
mod dialog;
mod element;
mod fitting;
mod focus;
mod fonts;
mod input_method;
mod kit;
mod mount;
mod notices;
mod screen_keys;
mod scroll;
mod speech;
mod syllables;
mod text_entry;
pub mod theme;
mod transition;
mod trim;

use std::collections::HashMap;

use bevy::prelude::*;

pub use accessible::{AccessibleTree, DescribeTree, has_reader};
pub use control::{Controls, Role};
pub use dialog::{Ask, Dialog};
pub use element::{Element, Landmark, column, icon, picture, row, space, text};
#[cfg(test)]
pub use fitting::LaidOut;
pub use focus::{FocusOn, Focused};
pub use fonts::{Fallback, SystemFonts, no_font_for};
pub use kit::*;
pub use notices::NoticeArea;
pub use scroll::Scroll;
pub use speech::{ReadPage, Speak};

use crate::runtime::act::Act;
use crate::runtime::frame::Frame;
use crate::runtime::navigation::Screen;

pub fn plugin(app: &mut App) {
    app.add_plugins((fonts::plugin, fitting::plugin, mount::plugin, clicks::plugin, focus::plugin, scroll::plugin))
        .add_plugins((dialog::plugin, text_entry::plugin, screen_keys::plugin, notices::plugin, accessible::plugin))
        .add_plugins((input_method::plugin, transition::plugin))
        .init_resource::<Layers>()
        .init_resource::<BackActs>();
}

/// This frame's description of the interface, from the bottom up.
#[derive(Resource, Default)]
struct Layers {
    page: Element,
    /// With the number of the question that it asks.
    dialog: Option<(u64, Element)>,
    notices: Element,
}

/// What the Back action does on each screen that has one.
#[derive(Resource, Default)]
struct BackActs(HashMap<Screen, Act>);

pub trait AddPage {
    fn add_page<M>(&mut self, screen: Screen, describe: impl IntoSystem<(), Element, M> + 'static) -> &mut Self;

    fn on_back(&mut self, screen: Screen, act: impl Into<Act>) -> &mut Self;
}

impl AddPage for App {
    fn add_page<M>(&mut self, screen: Screen, describe: impl IntoSystem<(), Element, M> + 'static) -> &mut Self {
        let show = |In(page): In<Element>, mut layers: ResMut<Layers>| layers.page = page;
        self.add_systems(Update, describe.pipe(show).in_set(Frame::Describe).run_if(in_state(screen)))
    }

    fn on_back(&mut self, screen: Screen, act: impl Into<Act>) -> &mut Self {
        self.world_mut().resource_mut::<BackActs>().0.insert(screen, act.into());
        self
    }
}
