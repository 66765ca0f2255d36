//! The line that says how to work the tool in hand.

use bevy::prelude::*;

use super::Editor;
use super::brush::Tool;
use crate::input::Device;
use crate::runtime::settings::Action;
use crate::ui::widgets::Kit;

pub fn help(kit: &Kit, editor: &Editor) -> String {
    let (tool, device) = (editor.brush.tool, *kit.prompts.device);
    let [confirm, back] = [Action::Confirm, Action::Back].map(|action| kit.prompts.of(action));
    let does = match tool {
        Tool::Paint => "paints",
        Tool::Erase => "erases",
        Tool::Arc if editor.brush.is_bending() => "sets the bend",
        Tool::Select if editor.brush.is_sketching() => "selects",
        Tool::Select if editor.brush.is_down() => "puts down",
        Tool::Select if editor.selection().is_some_and(|it| it.surrounds(editor.cursor)) => "picks up",
        Tool::Select => "sets a corner",
        Tool::Mirror | Tool::Line | Tool::Arc if editor.brush.is_down() => "ends it",
        Tool::Mirror | Tool::Line | Tool::Arc => "begins one",
        Tool::Move if editor.brush.is_down() => "puts down",
        Tool::Move => "picks up",
    };
    let label = |button| kit.prompts.pads.label(button);
    let colors = match device {
        Device::Pad => format!("{} {}", label(GamepadButton::LeftTrigger), label(GamepadButton::RightTrigger)),
        _ => "1–8".into(),
    };
    match (device, tool) {
        _ if editor.steering => format!("{confirm} {does} · {colors} colour · {back} to the buttons"),
        (Device::Pointer, Tool::Paint) => "Click or drag to paint. Right-click to erase.".into(),
        (Device::Pointer, Tool::Erase) => "Click or drag to erase.".into(),
        (Device::Pointer, Tool::Move) => "Drag an orb, a mirror or a mirror's end.".into(),
        (Device::Pointer, Tool::Mirror) => "Drag to draw a mirror. Click for a bumper.".into(),
        (Device::Pointer, Tool::Line) => "Drag to draw a line of orbs.".into(),
        (Device::Pointer, Tool::Arc) if editor.brush.is_bending() => "Move to bend the arc, then click.".into(),
        (Device::Pointer, Tool::Arc) => "Drag from one end of the arc to the other.".into(),
        (Device::Pointer, Tool::Select) if editor.selection().is_some() => {
            "Drag it, pick a colour, or Turn, Copy or Flip it.".into()
        }
        (Device::Pointer, Tool::Select) => "Drag a frame around orbs and mirrors.".into(),
        (Device::Keyboard, _) => format!("Click the field, or press {confirm} on a tool to get a cursor."),
        (Device::Pad, _) => format!("Press {confirm} on a tool to get a cursor."),
    }
}
