//! Keeps the left player's keys under one hand on layouts that scatter A, D, W and S.
//!
//! The window is not told the layout, so it is known by the first press of one of the four keys that lie there.

use bevy::prelude::*;

use super::keyboard::{Keyboard, read_keys};
use crate::formats::settings::{Action, KeyName, Settings};
use crate::runtime::frame::Frame;

const ACTIONS: [Action; 4] = [Action::SplitAimLeft, Action::SplitAimRight, Action::SplitFire, Action::SplitSwap];
const PLACES: [KeyCode; 4] = [KeyCode::KeyA, KeyCode::KeyD, KeyCode::KeyW, KeyCode::KeyS];

/// What is printed at those places on QWERTY, AZERTY, Dvorak, Colemak, Turkish F, BÉPO, Neo and Workman.
const CLUSTERS: [[&str; 4]; 8] = [
    ["A", "D", "W", "S"],
    ["Q", "D", "Z", "S"],
    ["A", "E", ",", "O"],
    ["A", "S", "W", "R"],
    ["U", "E", "G", "I"],
    ["A", "I", "É", "U"],
    ["U", "A", "V", "I"],
    ["A", "H", "D", "S"],
];

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, follow_layout.in_set(Frame::Devices).after(read_keys));
}

/// Keys that the player has chosen are left alone, and none is taken from another action.
fn follow_layout(keyboard: Res<Keyboard>, mut settings: ResMut<Settings>) {
    let Some(press) = &keyboard.press else { return };
    let Some(index) = PLACES.iter().position(|&place| place == press.place) else { return };
    let bindings = &settings.bindings;
    let is_bound =
        |cluster: &[&str; 4]| ACTIONS.iter().zip(cluster).all(|(&action, &key)| bindings.keys(action) == [key.into()]);
    let fits = |cluster: &[&str; 4]| cluster[index] == press.key.as_str();
    let is_free = |cluster: &[&str; 4]| {
        let in_a_match = [Action::AimLeft, Action::AimRight, Action::FineAim, Action::Fire, Action::Swap];
        let mut taken = in_a_match
            .into_iter()
            .chain([Action::Target, Action::Pause, Action::FullScreen])
            .flat_map(|it| bindings.keys(it));
        !taken.any(|key| cluster.contains(&key.as_str()))
    };
    if CLUSTERS.into_iter().find(is_bound).is_some_and(|present| !fits(&present))
        && let Some(cluster) = CLUSTERS.into_iter().find(fits).filter(is_free)
    {
        for (action, key) in ACTIONS.into_iter().zip(cluster) {
            settings.bindings.bind_key(action, KeyName::from(key));
        }
    }
}
