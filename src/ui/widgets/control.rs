//! What a control is, and the list of those that can be used now.

use bevy::prelude::*;

pub use accesskit::Role;

use crate::runtime::act::Act;
use crate::runtime::messages::InterfaceUsed;
use crate::text::{Catalogue, Phrase, say};

#[derive(Clone)]
pub struct Control {
    /// Unique on its page, and the same from frame to frame whatever the control says and wherever it lies. It keeps
    /// one entity for as long as its key is on the page, so the focus and the pointer stay with it.
    pub key: String,
    pub role: Role,
    pub label: Phrase,
    pub value: Option<Phrase>,
    pub enabled: bool,
    pub(super) is_chosen: Option<bool>,
    pub(super) press: Act,
    /// What Left and Right do, where they would otherwise move the focus.
    pub(super) steps: Option<[Act; 2]>,
    /// Keys and pads pass it by.
    pub(super) pointer_only: bool,
    pub(super) starts_focused: bool,
}

impl Control {
    pub(super) fn press(&self, commands: &mut Commands) {
        if self.enabled {
            commands.write_message(InterfaceUsed::Pressed);
            self.press.run(commands);
        }
    }

    /// As a screen reader gets it. `shown` is the text on it, which may tell more than its label and its value do.
    pub(super) fn accessible(&self, language: &Catalogue, mut shown: Vec<String>) -> accesskit::Node {
        let mut node = accesskit::Node::new(self.role);
        let (label, value) = (language.say(&self.label), self.value.as_ref().map(|value| language.say(value)));
        shown.retain(|text| !value.iter().chain([&label]).any(|told| told.contains(text)));
        node.set_author_id(&*self.key);
        node.set_label(label);
        match self.is_chosen {
            Some(is_chosen) if self.role == Role::Tab => node.set_selected(is_chosen),
            Some(is_chosen) => node.set_toggled(is_chosen.into()),
            None => {}
        }
        match self.enabled {
            true => node.add_action(accesskit::Action::Click),
            false => node.set_disabled(),
        }
        if !self.pointer_only {
            node.add_action(accesskit::Action::Focus);
        }
        // The adapter for AT-SPI passes on neither a value that is words nor that a button is disabled.
        if cfg!(target_os = "linux") {
            let value = value.clone().filter(|_| !matches!(self.role, Role::Switch | Role::TextInput));
            let unavailable = (!self.enabled).then(|| language.say(&say!("speech-unavailable")));
            shown.splice(..0, value.into_iter().chain(unavailable).filter(|text| !text.is_empty()));
        }
        if let Some(value) = value {
            node.set_value(value);
        }
        if !shown.is_empty() {
            node.set_description(shown.join(", "));
        }
        node
    }
}

pub struct Placed {
    pub entity: Entity,
    pub control: Control,
    pub scrolls: bool,
    /// In interface units, as of the last layout.
    pub area: Rect,
}

/// In reading order: those of the dialog if there is one, else the screen's, and then the notices.
#[derive(Resource, Default)]
pub struct Controls {
    pub all: Vec<Placed>,
    pub hovered: Option<Entity>,
    /// Panels, which stop a click though they do nothing with it.
    pub(super) solids: Vec<(Entity, Rect)>,
}

impl Controls {
    pub fn get(&self, entity: Option<Entity>) -> Option<&Placed> {
        self.all.iter().find(|placed| Some(placed.entity) == entity)
    }

    pub(super) fn focusable(&self) -> impl DoubleEndedIterator<Item = &Placed> + Clone {
        self.all.iter().filter(|placed| !placed.control.pointer_only)
    }
}
