//! The order of work in a frame, in one place. The rules tick between `PreUpdate` and `Update`.

use bevy::input::InputSystems;
use bevy::prelude::*;
use leafwing_input_manager::plugin::InputManagerSystem;

pub fn plugin(app: &mut App) {
    use Frame::*;
    app.configure_sets(PreUpdate, (Mail, Devices).chain().before(InputSystems).before(InputManagerSystem::Tick));
    let bind = Bind.after(InputSystems).after(InputManagerSystem::Unify).before(InputManagerSystem::Update);
    app.configure_sets(PreUpdate, (bind, (Steer, Widgets).chain().after(InputManagerSystem::Update)));
    app.configure_sets(Update, (Follow, Save, Layout, Stage, Paint, Show).chain());
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Frame {
    /// Work from other threads, and changes of focus.
    Mail,
    /// Raw events become this frame's keyboard, pointer and pad state.
    Devices,
    /// That state is handed to the input map.
    Bind,
    /// Actions are written to each board's `GameController`.
    Steer,
    /// Buttons are pressed. A change of screen takes effect in the same frame, after steering, so it never fires.
    Widgets,
    /// Whatever follows the rules: results, sound, rumble, hints.
    Follow,
    Save,
    Layout,
    /// A screen with a field of its own puts it in the layout.
    Stage,
    Paint,
    /// What was painted and described becomes entities.
    Show,
}
