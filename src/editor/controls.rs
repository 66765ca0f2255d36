//! The pointer, the cursor and the shortcuts.

use bevy::math::DVec2;
use bevy::prelude::*;

use super::brush::Tool;
use super::document::Document;
use super::filing::FileAction;
use super::selection::{Change, Selection};
use super::shaping::{self, Placement};
use super::state::{Editor, EditorAction, View};
use crate::formats::settings::Action;
use crate::input::pad::Pads;
use crate::input::{Claimed, Keyboard, Pointer, Pressed};
use crate::runtime::frame::Frame;
use crate::runtime::layout::Layout;
use crate::runtime::navigation::Screen;
use crate::sim::geometry::{Cell, Field};
use crate::sim::piece::{OrbColor, Piece};
use crate::ui::widgets::cycle;

/// Off the grid, the cursor's steps in orb radii: the usual one, and with Shift.
const STEP: f64 = 0.5;
const FINE_STEP: f64 = 1.0 / 16.0;

pub fn plugin(app: &mut App) {
    // Before the widgets, so that the press which closes a dialog or picks a tool does not paint as well.
    let systems = (follow_shortcuts, (follow_pointer, follow_cursor).run_if(field_is_open)).chain();
    let listening = in_state(Screen::Editor).and_then(|claimed: Res<Claimed>| !claimed.everything);
    app.add_systems(PreUpdate, systems.after(Frame::Steer).before(Frame::Widgets).run_if(listening));
}

fn field_is_open(editor: Res<Editor>) -> bool {
    matches!(editor.view, View::Field)
}

impl Editor {
    /// A colour goes to the selection, if there is one.
    pub(super) fn pick(&mut self, piece: Piece) {
        self.brush.pick(piece);
        let color = piece.color().filter(|_| piece.is_plain() && self.selection().is_some());
        let recolored = color.is_some_and(|color| self.change(Change::Recolor(color)).is_ok());
        if !recolored && !matches!(self.brush.tool, Tool::Paint | Tool::Line | Tool::Arc) {
            self.history();
            self.brush.tool = Tool::Paint;
        }
    }

    fn pick_next(&mut self, way: i32) {
        let choices =
            if self.selection().is_some() { OrbColor::ALL.map(Piece::Plain).into() } else { self.brush.palette() };
        self.pick(cycle(&choices, self.brush.piece, way));
    }

    fn select_all(&mut self) {
        let level = self.history().level().clone();
        self.brush.tool = Tool::Select;
        self.brush.selection = Selection::between(&level, [DVec2::ZERO, level.field.size()]);
    }

    pub(super) fn change_placement(&mut self) {
        self.brush.placement = cycle(&Placement::ALL, self.brush.placement, 1);
    }

    pub(super) fn toggle_symmetry(&mut self) {
        self.brush.symmetric ^= true;
    }

    fn erase_at_cursor(&mut self) {
        if self.change(Change::Erase).is_err() && self.steering {
            self.brush.press(&mut self.document.history, Tool::Erase, self.cursor);
            self.brush.lift(&mut self.document.history);
        }
    }
}

fn follow_shortcuts(
    keyboard: Res<Keyboard>,
    pads: Res<Pads>,
    pressed: Res<Pressed>,
    mut editor: ResMut<Editor>,
    mut actions: MessageWriter<EditorAction>,
    mut files: MessageWriter<FileAction>,
) {
    if matches!(editor.view, View::Offer(_) | View::Library(_)) {
        return;
    }
    // A key or a button that the player has bound to a menu action does that alone.
    let is_taken = Action::ALL.into_iter().any(|action| action.is_for_menus() && pressed.has(action));
    match (&keyboard.press, pads.press) {
        (Some(press), _) if keyboard.holds_command() => match press.key.as_str() {
            "Z" if keyboard.holds("Shift") => editor.history().redo(),
            "Z" => editor.history().undo(),
            "A" if matches!(editor.view, View::Field) => editor.select_all(),
            "Y" => editor.history().redo(),
            "S" if !press.repeat => _ = files.write(FileAction::Save),
            _ => {}
        },
        _ if is_taken || !matches!(editor.view, View::Field) => {}
        _ if pressed.has(Action::Undo) => editor.history().undo(),
        (Some(press), _) if !press.repeat => {
            _ = actions.write_batch(follow_key(&mut editor, press.key.as_str(), keyboard.holds("Shift")))
        }
        (_, Some(button)) => _ = actions.write_batch(follow_button(&mut editor, button)),
        _ => {}
    }
}

/// Does what the key stands for, or returns it.
fn follow_key(editor: &mut Editor, key: &str, with_shift: bool) -> Option<EditorAction> {
    match key {
        "P" | "F5" => return Some(EditorAction::TestPlay),
        "H" => return Some(EditorAction::ShowSolution),
        "B" => return Some(EditorAction::PickTool(Tool::Paint)),
        "L" => return Some(EditorAction::PickTool(Tool::Mirror)),
        "E" => return Some(EditorAction::PickTool(Tool::Erase)),
        "V" => return Some(EditorAction::PickTool(Tool::Move)),
        "D" => return Some(EditorAction::PickTool(Tool::Line)),
        "A" => return Some(EditorAction::PickTool(Tool::Arc)),
        "K" => return Some(EditorAction::PickTool(Tool::Select)),
        "T" => return Some(EditorAction::Change(Change::Turn(if with_shift { -1.0 } else { 1.0 }))),
        "C" => return Some(EditorAction::Change(Change::Copy)),
        "F" => return Some(EditorAction::Change(Change::Flip)),
        "G" => editor.change_placement(),
        "M" => editor.toggle_symmetry(),
        "Delete" | "Backspace" => editor.erase_at_cursor(),
        "Pageup" => editor.history().turn(-1),
        "Pagedown" => editor.history().turn(1),
        "Tab" if editor.steering => editor.show(View::Field),
        _ => {
            let mut swatches = editor.brush.palette().into_iter();
            editor.pick(swatches.find(|&piece| key == piece.key().to_string())?);
        }
    }
    None
}

fn follow_button(editor: &mut Editor, button: GamepadButton) -> Option<EditorAction> {
    match button {
        GamepadButton::Start => return Some(EditorAction::TestPlay),
        GamepadButton::North => editor.erase_at_cursor(),
        GamepadButton::LeftTrigger => editor.pick_next(-1),
        GamepadButton::RightTrigger => editor.pick_next(1),
        _ => {}
    }
    None
}

fn follow_pointer(
    pointer: Res<Pointer>,
    claimed: Res<Claimed>,
    layout: Res<Layout>,
    editor: ResMut<Editor>,
    mut actions: MessageWriter<EditorAction>,
) {
    let Some((at, stage)) = pointer.at.zip(layout.stages.first()) else { return };
    let Editor { document: Document { history, .. }, brush, steering, cursor, .. } = editor.into_inner();
    let (point, on_field) = (stage.to_field(at), stage.area.contains(at) && !claimed.pointer);
    if *steering && (pointer.moved || pointer.clicked || pointer.right_clicked) {
        *steering = false;
        brush.lift(history);
    }
    if *steering {
        return;
    }
    if pointer.right_clicked && brush.is_sketching() {
        brush.lift(history);
    } else if on_field && pointer.right_clicked && brush.selected(history.level()).is_some_and(|it| it.surrounds(point))
    {
        actions.write(EditorAction::Change(Change::Erase));
    } else if on_field && pointer.clicked && brush.is_bending() {
        brush.drag(history, point);
        brush.finish(history);
    } else if on_field && (pointer.clicked || pointer.right_clicked) {
        brush.press(history, if pointer.clicked { brush.tool } else { Tool::Erase }, point);
        *cursor = point;
    } else if pointer.moved {
        brush.drag(history, point);
    }
    if brush.is_down() && !pointer.held && !pointer.right_held && !brush.is_bending() {
        brush.finish(history);
    }
    if on_field && pointer.wheel.abs() >= 0.5 {
        brush.pick(cycle(&brush.palette(), brush.piece, -pointer.wheel.signum() as i32));
    }
}

fn follow_cursor(keyboard: Res<Keyboard>, pressed: Res<Pressed>, editor: ResMut<Editor>) {
    if !editor.steering {
        return;
    }
    let Editor { document: Document { history, .. }, brush, cursor, .. } = editor.into_inner();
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
        if puts_down || matches!(brush.tool, Tool::Paint | Tool::Erase) {
            brush.finish(history);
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
