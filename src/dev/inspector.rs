//! A window that lists the boards, orbs and controls by name, with their components.

use bevy::input::common_conditions::input_toggle_active;
use bevy::prelude::*;
use bevy_inspector_egui::bevy_egui::EguiPlugin;
use bevy_inspector_egui::bevy_egui::input::EguiWantsInput;
use bevy_inspector_egui::quick::FilterQueryInspectorPlugin;

use crate::input::{Keyboard, Pointer};
use crate::runtime::frame::Frame;
use crate::sim::rules::{Ceiling, GameController, Orb, Phase, Position, Side, Tally};
use crate::ui::widgets::Controls;

pub fn plugin(app: &mut App) {
    let is_shown = || input_toggle_active(false, KeyCode::F1);
    app.add_plugins((EguiPlugin::default(), FilterQueryInspectorPlugin::<With<Name>>::new().run_if(is_shown())))
        .add_systems(PreUpdate, keep_input.after(Frame::Devices).before(Frame::Bind))
        .register_type::<(Name, Transform, Visibility, Sprite, Node, Text, RulesState)>()
        .add_systems(PostUpdate, (name_boards, name_orbs, name_controls).run_if(is_shown()));
}

/// A click or a key in the inspector must not fire the cannon.
fn keep_input(wanted: Res<EguiWantsInput>, mut pointer: ResMut<Pointer>, mut keyboard: ResMut<Keyboard>) {
    if wanted.wants_any_pointer_input() {
        *pointer = default();
    }
    if wanted.wants_any_keyboard_input() {
        *keyboard = default();
    }
}

/// The rules have no reflection, so their components are shown as text.
#[derive(Component, Reflect)]
#[reflect(Component)]
struct RulesState(String);

fn name_boards(boards: Query<(Entity, &Side, &Phase, &Tally, &Ceiling, &GameController)>, mut commands: Commands) {
    for (entity, Side(side), phase, tally, ceiling, controller) in &boards {
        let state = format!("{phase:?}\n{tally:?}\n{ceiling:?}\n{controller:?}");
        commands.entity(entity).try_insert((Name::new(format!("Board {side}")), RulesState(state)));
    }
}

fn name_orbs(orbs: Query<(Entity, &Orb, &Position), Changed<Position>>, mut commands: Commands) {
    for (entity, Orb { id, piece }, Position(at)) in &orbs {
        commands
            .entity(entity)
            .try_insert((Name::new(format!("Orb {id}: {piece}")), RulesState(format!("at {at:.2}"))));
    }
}

fn name_controls(controls: Res<Controls>, mut commands: Commands) {
    for placed in &controls.all {
        commands.entity(placed.entity).try_insert(Name::new(format!("Control {}", placed.control.key)));
    }
}
