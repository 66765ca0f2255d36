//! The name that the player at this machine goes by.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::formats::settings::Settings;

/// A name that a lobby gave for this launch. It is used in place of the player's own, and is not stored.
#[derive(Resource)]
pub struct GuestName(pub String);

#[derive(SystemParam)]
pub struct PlayerName<'w> {
    settings: Res<'w, Settings>,
    guest: Option<Res<'w, GuestName>>,
}

impl PlayerName<'_> {
    pub fn get(&self) -> &str {
        self.guest.as_ref().map_or(&self.settings.player_name, |guest| &guest.0)
    }
}
