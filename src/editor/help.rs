//! The line that says how to work the tool in hand.

use bevy::prelude::*;

use super::brush::Tool;
use super::state::Editor;
use crate::formats::settings::Action;
use crate::input::Device;
use crate::text::{Phrase, say, verbatim};
use crate::ui::widgets::Kit;

pub fn help(kit: &Kit, editor: &Editor) -> Phrase {
    let (tool, device) = (editor.brush.tool, *kit.prompts.device);
    let [confirm, back] = [Action::Confirm, Action::Back].map(|action| kit.prompts.of(action));
    let does = match tool {
        Tool::Paint => say!("editor-key-paints", key = &confirm),
        Tool::Erase => say!("editor-key-erases", key = &confirm),
        Tool::Arc if editor.brush.is_bending() => say!("editor-key-sets-the-bend", key = &confirm),
        Tool::Select if editor.brush.is_sketching() => say!("editor-key-selects", key = &confirm),
        Tool::Select if editor.brush.is_down() => say!("editor-key-puts-down", key = &confirm),
        Tool::Select if editor.selection().is_some_and(|it| it.surrounds(editor.cursor)) => {
            say!("editor-key-picks-up", key = &confirm)
        }
        Tool::Select => say!("editor-key-sets-a-corner", key = &confirm),
        Tool::Mirror | Tool::Line | Tool::Arc if editor.brush.is_down() => say!("editor-key-ends-it", key = &confirm),
        Tool::Mirror | Tool::Line | Tool::Arc => say!("editor-key-begins-one", key = &confirm),
        Tool::Move if editor.brush.is_down() => say!("editor-key-puts-down", key = &confirm),
        Tool::Move => say!("editor-key-picks-up", key = &confirm),
    };
    let label = |button| kit.prompts.pads.label(button);
    let colors = match device {
        Device::Pad => Phrase::joined(" ", [GamepadButton::LeftTrigger, GamepadButton::RightTrigger].map(label)),
        _ => verbatim("1–8"),
    };
    match (device, tool) {
        _ if editor.steering => Phrase::dotted([
            does,
            say!("editor-keys-color", keys = colors),
            say!("editor-key-leaves-field", key = back),
        ]),
        (Device::Pointer, Tool::Paint) => say!("editor-help-paint"),
        (Device::Pointer, Tool::Erase) => say!("editor-help-erase"),
        (Device::Pointer, Tool::Move) => say!("editor-help-move"),
        (Device::Pointer, Tool::Mirror) => say!("editor-help-mirror"),
        (Device::Pointer, Tool::Line) => say!("editor-help-line"),
        (Device::Pointer, Tool::Arc) if editor.brush.is_bending() => say!("editor-help-bend"),
        (Device::Pointer, Tool::Arc) => say!("editor-help-arc"),
        (Device::Pointer, Tool::Select) if editor.selection().is_some() => {
            say!("editor-help-selection")
        }
        (Device::Pointer, Tool::Select) => say!("editor-help-select"),
        (Device::Keyboard, _) => say!("editor-help-keyboard", key = confirm),
        (Device::Pad, _) => say!("editor-help-pad", key = confirm),
    }
}
