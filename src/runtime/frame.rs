//! The order of work in a frame, in one place. The rules tick between `PreUpdate` and `Update`.

use bevy::input::InputSystems;
use bevy::prelude::*;
use bevy::window::ExitSystems;
use leafwing_input_manager::plugin::InputManagerSystem;

pub fn plugin(app: &mut App) {
    use Frame::*;
    app.configure_sets(PreUpdate, (Receive, Devices).chain().before(InputSystems).before(InputManagerSystem::Tick));
    let bind = Bind.after(InputSystems).after(InputManagerSystem::Unify).before(InputManagerSystem::Update);
    let act = (Claim, Steer, Widgets, Respond, Decide, Swap, Navigate).chain().after(InputManagerSystem::Update);
    app.configure_sets(PreUpdate, (bind, act));
    app.configure_sets(Update, (Follow, Save, Layout, Stage, Paint, Describe, Show).chain());
    app.configure_sets(Last, FinalSave.after(ExitSystems).run_if(on_message::<AppExit>));
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Frame {
    /// Messages from other threads, and changes of focus.
    Receive,
    /// Raw events become this frame's keyboard, pointer and pad state.
    Devices,
    /// That state is handed to the input map.
    Bind,
    /// The interface takes the input that is meant for it.
    Claim,
    /// What is left is written to each board's `GameController`.
    Steer,
    /// Keys and pads move the focus and press controls.
    Widgets,
    /// Screens answer their controls.
    Respond,
    /// What was asked of the game becomes whole, checked games.
    Decide,
    /// Those games take the boards.
    Swap,
    /// The screen changes. That is after steering, so the press that closes a menu never fires.
    Navigate,
    /// Whatever follows the rules: results, sound, rumble, hints.
    Follow,
    Save,
    Layout,
    /// A screen with a field of its own puts it in the layout.
    Stage,
    Paint,
    Describe,
    /// What was painted and described becomes entities.
    Show,
}

/// Runs as the game ends, and waits for every write that was asked for before it.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct FinalSave;
