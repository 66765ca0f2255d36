//! The pointer, the cursor and the shortcuts.

use bevy::math::DVec2;
use bevy::prelude::*;

use super::brush::Tool;
use super::history::History;
use super::shaping::{self, Placement};
use super::{Editor, View, filing, review};
use crate::frame::Frame;
use crate::geometry::{Cell, Field};
use crate::input::pad::Pads;
use crate::input::{Action, Device, Keyboard, Pointer, Pressed};
use crate::level::OrbColor;
use crate::screen::Screen;
use crate::view::Layout;
use crate::widgets::{Dialog, cycle};

/// Off the grid, the cursor's steps in orb radii: the usual one, and with Shift.
const STEP: f64 = 0.5;
const FINE_STEP: f64 = 1.0 / 16.0;

pub fn plugin(app: &mut App) {
    // Before the widgets, so that the press which closes a dialog or picks a tool does not paint as well.
    let systems = (follow_shortcuts, (follow_pointer, follow_cursor).run_if(field_is_open)).chain();
    let listening = in_state(Screen::Editor).and_then(not(resource_exists::<Dialog>));
    app.add_systems(PreUpdate, systems.after(Frame::Steer).before(Frame::Widgets).run_if(listening));
}

fn field_is_open(editor: Res<Editor>) -> bool {
    matches!(editor.view, View::Field)
}

/// Keys and pads go on to the field with it.
pub fn pick_tool(world: &mut World, tool: Tool) {
    Editor::change(world, |_| ());
    let steering = *world.resource::<Device>() != Device::Pointer;
    let mut editor = world.resource_mut::<Editor>();
    (editor.brush.tool, editor.steering) = (tool, steering);
}

pub fn pick_color(world: &mut World, color: OrbColor) {
    let brush = &mut world.resource_mut::<Editor>().into_inner().brush;
    (brush.color, brush.tool) = (color, Tool::Paint);
}

pub fn change_placement(world: &mut World, way: i32) {
    let brush = &mut world.resource_mut::<Editor>().into_inner().brush;
    brush.placement = cycle(&Placement::ALL, brush.placement, way);
}

pub fn toggle_mirror(world: &mut World) {
    world.resource_mut::<Editor>().brush.mirror ^= true;
}

pub fn flip(world: &mut World) {
    Editor::change(world, |history| history.edit(shaping::flip));
}

pub fn undo(world: &mut World) {
    Editor::change(world, History::undo);
}

pub fn redo(world: &mut World) {
    Editor::change(world, History::redo);
}

fn follow_shortcuts(world: &mut World) {
    let (keyboard, editor) = (world.resource::<Keyboard>(), world.resource::<Editor>());
    if matches!(editor.view, View::Offer(_) | View::Library(_)) {
        return;
    }
    let on_field = matches!(editor.view, View::Field);
    let (command, shift) = (keyboard.holds("Control") || keyboard.holds("Super"), keyboard.holds("Shift"));
    let (press, button) = (keyboard.press.clone(), world.resource::<Pads>().press);
    // A key or a button that the player has bound to a menu action does that alone.
    let pressed = world.resource::<Pressed>();
    let is_taken = Action::ALL.into_iter().any(|action| action.is_for_menus() && pressed.has(action));
    match (press, button) {
        (Some(press), _) if command => match press.key.as_str() {
            "Z" if shift => redo(world),
            "Z" => undo(world),
            "Y" => redo(world),
            "S" if !press.repeat => filing::save(world),
            _ => {}
        },
        _ if is_taken || !on_field => {}
        _ if pressed.has(Action::Undo) => undo(world),
        (Some(press), _) if !press.repeat => follow_key(world, press.key.as_str()),
        (_, Some(button)) => follow_button(world, button),
        _ => {}
    }
}

fn follow_key(world: &mut World, key: &str) {
    match key {
        "P" | "F5" => super::test_play(world),
        "H" => review::show_solution(world),
        "B" => pick_tool(world, Tool::Paint),
        "E" => pick_tool(world, Tool::Erase),
        "V" => pick_tool(world, Tool::Move),
        "G" => change_placement(world, 1),
        "M" => toggle_mirror(world),
        "F" => flip(world),
        "Delete" | "Backspace" => erase_at_cursor(world),
        "Pageup" => Editor::change(world, |history| history.turn(-1)),
        "Pagedown" => Editor::change(world, |history| history.turn(1)),
        "Tab" if world.resource::<Editor>().steering => View::Field.show(world),
        _ => {
            let number = key.parse::<usize>().ok();
            if let Some(color) = OrbColor::ALL.into_iter().find(|color| Some(color.number() + 1) == number) {
                pick_color(world, color);
            }
        }
    }
}

fn follow_button(world: &mut World, button: GamepadButton) {
    let color = world.resource::<Editor>().brush.color;
    match button {
        GamepadButton::Start => super::test_play(world),
        GamepadButton::North => erase_at_cursor(world),
        GamepadButton::LeftTrigger => pick_color(world, cycle(&OrbColor::ALL, color, -1)),
        GamepadButton::RightTrigger => pick_color(world, cycle(&OrbColor::ALL, color, 1)),
        _ => {}
    }
}

fn erase_at_cursor(world: &mut World) {
    let editor = world.resource_mut::<Editor>().into_inner();
    if editor.steering {
        editor.brush.press(&mut editor.document.history, Tool::Erase, editor.cursor);
        editor.brush.lift(&mut editor.document.history);
    }
}

fn follow_pointer(pointer: Res<Pointer>, layout: Res<Layout>, editor: ResMut<Editor>) {
    let Some((at, stage)) = pointer.at.zip(layout.stages.first()) else { return };
    let Editor { document: super::Document { history, .. }, brush, steering, cursor, .. } = editor.into_inner();
    let (point, on_field) = (stage.to_field(at), stage.area.contains(at));
    if *steering && (pointer.moved || pointer.clicked || pointer.right_clicked) {
        *steering = false;
        brush.lift(history);
    }
    if *steering {
        return;
    }
    if on_field && (pointer.clicked || pointer.right_clicked) {
        brush.press(history, if pointer.clicked { brush.tool } else { Tool::Erase }, point);
        *cursor = point;
    } else if pointer.moved {
        brush.drag(history, point);
    }
    if brush.is_down() && !pointer.held && !pointer.right_held {
        brush.lift(history);
    }
    if on_field && pointer.wheel.abs() >= 0.5 {
        brush.color = cycle(&OrbColor::ALL, brush.color, -pointer.wheel.signum() as i32);
    }
}

fn follow_cursor(keyboard: Res<Keyboard>, pressed: Res<Pressed>, editor: ResMut<Editor>) {
    if !editor.steering {
        return;
    }
    let Editor { document: super::Document { history, .. }, brush, cursor, .. } = editor.into_inner();
    let along = |less: Action, more: Action| i32::from(pressed.has(more)) - i32::from(pressed.has(less));
    let way = IVec2::new(along(Action::MenuLeft, Action::MenuRight), along(Action::MenuUp, Action::MenuDown));
    let step = if keyboard.holds("Shift") { FINE_STEP } else { STEP };
    *cursor = stepped(history.level().field, brush.placement, *cursor, way, step);
    if way != IVec2::ZERO {
        brush.drag(history, *cursor);
    }
    if pressed.has(Action::Confirm) {
        let puts_down = brush.is_down();
        if !puts_down {
            brush.press(history, brush.tool, *cursor);
        }
        if puts_down || brush.tool != Tool::Move {
            brush.lift(history);
        }
    }
}

/// With no way to go, it still brings the cursor onto the field and into a cell.
fn stepped(field: Field, placement: Placement, from: DVec2, way: IVec2, step: f64) -> DVec2 {
    if placement != Placement::Grid {
        return shaping::between_walls(field, from + way.as_dvec2() * step * field.radius);
    }
    let (grid, cell) = (field.grid(), shaping::cell_at(field, from));
    let row = cell.row.saturating_add_signed(way.y as isize);
    let column = cell.column.saturating_add_signed(way.x as isize).min(grid.columns(row) - 1);
    let to = grid.centre(Cell { row, column });
    if to.y <= field.height - field.radius { to } else { grid.centre(cell) }
}
