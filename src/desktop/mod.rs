//! The game among other programs.

use bevy::prelude::*;

pub fn plugin(_app: &mut App) {}
