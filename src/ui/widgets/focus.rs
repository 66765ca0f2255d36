//! How keys, pads and a screen reader move the engine's input focus, and press the control that has it.
//!
//! The engine's own navigation is not used: it follows Tab alone and not the player's bindings, or goes by where
//! controls are drawn, which leads it astray at a list that is scrolled out of sight.

use bevy::a11y::ActionRequest;
use bevy::ecs::system::SystemParam;
use bevy::input_focus::{FocusCause, InputFocus};
use bevy::prelude::*;

use super::BackActs;
use super::control::{Controls, Placed, Role};
use super::dialog::Dialog;
use super::scroll::{SCROLL_STEP, Scroll};
use crate::formats::settings::Action;
use crate::input::{Keyboard, Pointer, Pressed};
use crate::runtime::frame::Frame;
use crate::runtime::messages::InterfaceUsed;
use crate::runtime::navigation::Screen;
use crate::runtime::sleep::Awake;

const WAYS: [(Action, Vec2); 4] = [
    (Action::MenuUp, Vec2::NEG_Y),
    (Action::MenuDown, Vec2::Y),
    (Action::MenuLeft, Vec2::NEG_X),
    (Action::MenuRight, Vec2::X),
];

pub fn plugin(app: &mut App) {
    app.add_message::<FocusOn>().add_systems(PreUpdate, move_focus.in_set(Frame::Respond));
    app.add_systems(PreUpdate, follow_keys.in_set(Frame::Widgets).run_if(|pointer: Res<Pointer>| !pointer.clicked));
    app.add_message::<ActionRequest>().add_systems(PreUpdate, follow_reader.after(Frame::Steer).before(Frame::Widgets));
}

/// Moves the focus to the control with this key.
#[derive(Message, Clone)]
pub struct FocusOn(pub String);

#[derive(SystemParam)]
pub struct Focused<'w> {
    controls: Res<'w, Controls>,
    focus: Res<'w, InputFocus>,
}

impl Focused<'_> {
    pub fn key(&self) -> Option<&str> {
        self.controls.get(self.focus.get()).map(|placed| &*placed.control.key)
    }
}

fn move_focus(mut asked: MessageReader<FocusOn>, mut controls: ResMut<Controls>, mut focus: ResMut<InputFocus>) {
    for FocusOn(key) in asked.read() {
        if let Some(placed) = controls.all.iter().find(|placed| placed.control.key == *key) {
            focus.set(placed.entity, FocusCause::Navigated);
            controls.hovered = None;
        }
    }
}

fn follow_reader(
    mut requests: MessageReader<ActionRequest>,
    controls: Res<Controls>,
    mut focus: ResMut<InputFocus>,
    mut scroll: ResMut<Scroll>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    use accesskit::Action::{Click, Focus};
    for request in requests.read().filter(|request| matches!(request.action, Click | Focus)) {
        let Some(Placed { entity, control, .. }) = controls.get(Entity::try_from_bits(request.target_node.0)) else {
            continue;
        };
        awake.keep();
        if !control.pointer_only {
            focus.set(*entity, FocusCause::Navigated);
            scroll.reveals_focus = true;
        }
        if request.action == Click && control.role != Role::TextInput {
            control.press(&mut commands);
        }
    }
}

pub(super) fn follow_keys(
    pressed: Res<Pressed>,
    keyboard: Res<Keyboard>,
    screen: Res<State<Screen>>,
    back: Res<BackActs>,
    dialog: Option<Res<Dialog>>,
    mut controls: ResMut<Controls>,
    mut focus: ResMut<InputFocus>,
    mut scroll: ResMut<Scroll>,
    mut commands: Commands,
) {
    if pressed.has(Action::Back) {
        if let Some(back) = back.0.get(screen.get()) {
            back.run(&mut commands);
        }
        return;
    }
    let Some(focused) = controls.get(focus.get()) else { return };
    let way = WAYS.into_iter().find(|(action, _)| pressed.has(*action)).map(|(_, way)| way);
    let target = match (way, &focused.control.steps) {
        _ if pressed.has(Action::Confirm) => return focused.control.press(&mut commands),
        (Some(way), Some(steps)) if way.x != 0.0 && focused.control.enabled => {
            commands.write_message(InterfaceUsed::FocusMoved);
            return steps[usize::from(way.x > 0.0)].run(&mut commands);
        }
        (Some(way), _) => {
            let target = neighbour(&controls, focused, way).or_else(|| round_the_end(&controls, way));
            if dialog.is_none() && scroll_text(&controls, target, way, &mut scroll) {
                return;
            }
            target
        }
        _ if keyboard.press.as_ref().is_some_and(|press| press.key.as_str() == "Tab") => {
            match keyboard.holds("Shift") {
                true => next_in_order(controls.focusable().rev(), focused),
                false => next_in_order(controls.focusable(), focused),
            }
        }
        _ => None,
    };
    if let Some(entity) = target.map(|placed| placed.entity).filter(|&entity| entity != focused.entity) {
        focus.set(entity, FocusCause::Navigated);
        (controls.hovered, scroll.reveals_focus) = (None, true);
        commands.write_message(InterfaceUsed::FocusMoved);
    }
}

/// 0 for a control above what scrolls, 1 for one in it, and 2 for any other.
fn zone(controls: &Controls, placed: &Placed) -> i8 {
    let first = controls.all.iter().find(|other| other.scrolls || other.entity == placed.entity);
    let is_above = first.is_some_and(|first| !first.scrolls) && controls.all.iter().any(|other| other.scrolls);
    if placed.scrolls {
        1
    } else if is_above {
        0
    } else {
        2
    }
}

/// The nearest control in a direction. One that lines up with the focused control beats one that is nearer.
fn neighbour<'a>(controls: &'a Controls, from: &Placed, way: Vec2) -> Option<&'a Placed> {
    let cost = |control: &Placed| {
        let offset = control.area.center() - from.area.center();
        let gap = (offset.abs() - control.area.half_size() - from.area.half_size()).max(Vec2::ZERO);
        let (ahead, aside) = (offset.dot(way), gap.dot(way.perp().abs()));
        let beyond = ahead > (control.area.half_size() + from.area.half_size()).dot(way.abs()) - 2.0;
        // Whatever is scrolled out of sight lies under the controls before and after it.
        let zones_on = f32::from(zone(controls, control) - zone(controls, from));
        let reachable = if zones_on == 0.0 { beyond && (way.y != 0.0 || aside == 0.0) } else { zones_on * way.y > 0.0 };
        let distance = match zones_on != 0.0 && control.scrolls {
            true => way.y * control.area.center().y - control.area.half_size().y,
            false => gap.dot(way.abs()),
        };
        // In coarse steps, so that of two that are equally near, the first wins and not the one that rounding favours.
        let off_centre = (offset.dot(way.perp()).abs() / 8.0).round();
        reachable.then_some(1e5 * zones_on.abs() + distance + 0.3 * aside + 0.08 * off_centre)
    };
    let costs = controls.focusable().filter_map(|control| Some((control, cost(control)?)));
    costs.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(control, _)| control)
}

/// Down from the last control is the first, and up from the first is the last.
fn round_the_end(controls: &Controls, way: Vec2) -> Option<&Placed> {
    let height = |placed: &&Placed| (zone(controls, placed), placed.area.min.y as i32);
    let end =
        if way.y > 0.0 { controls.focusable().min_by_key(height) } else { controls.focusable().max_by_key(height) };
    end.filter(|_| way.y != 0.0)
}

/// Text has no control to bring it into view, so it is read to its end before the focus moves on. Returns whether
/// the focus must wait.
fn scroll_text(controls: &Controls, target: Option<&Placed>, way: Vec2, scroll: &mut Scroll) -> bool {
    if !controls.all.iter().any(|placed| placed.scrolls) {
        return scroll.move_by(way.y * SCROLL_STEP);
    }
    if !target.is_some_and(|placed| placed.scrolls) {
        scroll.move_by(way.y.max(0.0) * 2.0 * SCROLL_STEP);
    }
    false
}

fn next_in_order<'a>(mut order: impl Iterator<Item = &'a Placed> + Clone, from: &Placed) -> Option<&'a Placed> {
    order.clone().skip_while(|placed| placed.entity != from.entity).nth(1).or_else(|| order.next())
}
