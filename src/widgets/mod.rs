//! The one set of widgets.
//!
//! A screen is a function from the world to a tree of [`Element`]s. It runs in every frame that is drawn, and only
//! what differs from the last frame touches an entity, so no screen has to know when it is out of date.

mod dialog;
mod element;
mod focus;
mod kit;
mod mount;
mod notices;
mod scroll;
pub mod theme;

use std::collections::HashMap;

use bevy::prelude::*;

pub use dialog::{Dialog, ask_text, confirm};
pub use element::{Element, column, icon, picture, row, space, text};
pub use focus::{Focus, WidgetUsed};
pub use kit::*;
pub use notices::{Notices, notify};
pub use scroll::scrollable;

use crate::frame::Frame;
use crate::screen::Screen;

pub fn plugin(app: &mut App) {
    app.add_plugins((theme::plugin, focus::plugin))
        .init_resource::<Pages>()
        .init_resource::<Notices>()
        .init_resource::<mount::Mounted>()
        .init_resource::<scroll::Scroll>()
        .add_systems(Update, mount::show_interface.in_set(Frame::Show));
}

#[derive(Clone, Copy)]
pub struct Page {
    pub describe: fn(&World) -> Element,
    /// What the Back action does.
    pub back: fn(&mut World),
}

#[derive(Resource, Default)]
struct Pages(HashMap<Screen, Page>);

pub trait AddPage {
    fn add_page(&mut self, screen: Screen, describe: fn(&World) -> Element, back: fn(&mut World)) -> &mut Self;
}

impl AddPage for App {
    fn add_page(&mut self, screen: Screen, describe: fn(&World) -> Element, back: fn(&mut World)) -> &mut Self {
        self.world_mut().get_resource_or_init::<Pages>().0.insert(screen, Page { describe, back });
        self
    }
}
