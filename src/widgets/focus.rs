//! Which control has the focus, and how keys, pads and the pointer move it and press it.

use std::collections::HashMap;

use bevy::prelude::*;

use super::element::{Behaviour, Element};
use super::scroll::Scroll;
use super::{Pages, dialog};
use crate::frame::Frame;
use crate::input::{Action, Keyboard, Pointer, Pressed};
use crate::screen::{Screen, Trail};
use crate::view::Layout;
use crate::wake::Awake;

const SCROLL_STEP: f32 = 60.0;

/// A finger that slides further than this, in logical pixels, is scrolling and not tapping.
const TAP_SLOP: f32 = 12.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Focus>()
        .add_message::<WidgetUsed>()
        .add_systems(PostUpdate, measure.after(bevy::ui::UiSystems::Layout))
        .add_systems(PreUpdate, (dialog::take_input, follow_pointer, follow_keys).chain().in_set(Frame::Widgets));
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum WidgetUsed {
    FocusMoved,
    Pressed,
}

pub(super) struct Control {
    pub entity: Entity,
    pub behaviour: Behaviour,
    pub scrolls: bool,
    /// In interface units, as of the last layout.
    pub area: Rect,
}

#[derive(Resource, Default)]
pub struct Focus {
    /// Those of the dialog if there is one, else the screen's.
    pub(super) controls: Vec<Control>,
    pub(super) scroller: Option<Entity>,
    focused: Option<usize>,
    hovered: Option<usize>,
    /// The screen's focus while a dialog has taken it.
    under_dialog: Option<Option<usize>>,
    screen: Option<Screen>,
    remembered: HashMap<Screen, Option<usize>>,
    /// The focused control is to be scrolled into view once it has been laid out.
    reveal: bool,
    dragging_bar: bool,
}

impl Focus {
    pub fn pointer_is_on_a_control(&self, pointer: &Pointer, layout: &Layout) -> bool {
        let on = |at: Vec2| self.controls.iter().any(|control| control.area.contains(at / layout.ui_scale));
        self.under_dialog.is_some() || pointer.at.is_some_and(on)
    }

    /// Gives the focus back to the control that the screen starts with.
    pub fn reset(&mut self) {
        self.focused = None;
    }

    pub(super) fn follow_screen(world: &mut World, screen: Screen) {
        let returned = world.resource::<Trail>().returned;
        let focus = world.resource_mut::<Self>().into_inner();
        let Some(left) = focus.screen.replace(screen).filter(|&left| left != screen) else { return };
        focus.remembered.insert(left, focus.under_dialog.take().unwrap_or(focus.focused));
        focus.focused = focus.remembered.get(&screen).copied().flatten().filter(|_| returned);
        (focus.hovered, focus.reveal) = (None, true);
        world.insert_resource(Scroll::default());
        world.resource_mut::<Awake>().keep();
    }

    /// Settles the focus on a control of the layer about to be shown, and returns it with the one under the pointer.
    pub(super) fn prepare(&mut self, layer: &Element, is_dialog: bool) -> [Option<usize>; 2] {
        fn gather<'a>(element: &'a Element, controls: &mut Vec<&'a Behaviour>) {
            controls.extend(element.behaviour.press.is_some().then_some(&element.behaviour));
            element.children.iter().for_each(|child| gather(child, controls));
        }
        match (is_dialog, self.under_dialog) {
            (true, None) => self.under_dialog = Some(self.focused.take()),
            (false, Some(focused)) => (self.focused, self.under_dialog) = (focused, None),
            _ => {}
        }
        let mut controls = Vec::new();
        gather(layer, &mut controls);
        let focusable = || (0..controls.len()).filter(|&index| !controls[index].pointer_only);
        let kept = self.focused.and_then(|focused| focusable().rfind(|&index| index <= focused));
        self.reveal |= kept.is_none();
        self.focused =
            kept.or_else(|| focusable().find(|&index| controls[index].starts_focused)).or_else(|| focusable().next());
        [self.focused, self.hovered]
    }

    /// The nearest control in a direction. One that lines up with the focused control beats one that is nearer.
    fn neighbour(&self, way: Vec2) -> Option<usize> {
        let from = &self.controls[self.focused?];
        let cost = |control: &Control| {
            let offset = control.area.center() - from.area.center();
            let gap = (offset.abs() - control.area.half_size() - from.area.half_size()).max(Vec2::ZERO);
            let (ahead, aside) = (offset.dot(way), gap.dot(way.perp().abs()));
            let beyond = ahead > (control.area.half_size() + from.area.half_size()).dot(way.abs()) - 2.0;
            // Whatever is scrolled out of sight lies under the buttons that follow it.
            let leaves = control.scrolls != from.scrolls;
            let enters_from_below = leaves && control.scrolls && way.y < 0.0;
            let exits_downward = leaves && from.scrolls && way.y > 0.0;
            let reachable =
                (beyond || enters_from_below || exits_downward) && (way.y != 0.0 || aside == 0.0 && !leaves);
            let distance = if enters_from_below { -control.area.max.y } else { gap.dot(way.abs()) };
            let penalty = if leaves { 1e6 } else { 0.0 };
            (reachable && !(leaves && control.scrolls && way.y > 0.0))
                .then(|| penalty + distance + 0.3 * aside + 0.01 * offset.dot(way.perp()).abs())
        };
        let costs = self.focusable().filter_map(|index| Some((index, cost(&self.controls[index])?)));
        costs.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
    }

    fn focusable(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.controls.len()).filter(|&index| !self.controls[index].behaviour.pointer_only)
    }

    /// The next control in reading order, going round.
    fn next_in_order(&self, forward: bool) -> Option<usize> {
        let focused = self.focused?;
        match forward {
            true => self.focusable().find(|&index| index > focused).or_else(|| self.focusable().next()),
            false => self.focusable().rfind(|&index| index < focused).or_else(|| self.focusable().next_back()),
        }
    }
}

#[cfg(test)]
impl Focus {
    pub fn focused_entity(&self) -> Option<Entity> {
        Some(self.controls.get(self.focused?)?.entity)
    }

    pub fn hovered_entity(&self) -> Option<Entity> {
        Some(self.controls.get(self.hovered?)?.entity)
    }

    /// Each control, and its place in interface units.
    pub fn areas(&self) -> impl Iterator<Item = (Entity, Rect)> {
        self.controls.iter().map(|control| (control.entity, control.area))
    }
}

fn measure(
    nodes: Query<(&ComputedNode, &UiGlobalTransform)>,
    mut focus: ResMut<Focus>,
    mut scroll: ResMut<Scroll>,
    mut awake: ResMut<Awake>,
) {
    let area = |(node, transform): (&ComputedNode, &UiGlobalTransform)| {
        Rect::from_center_size(transform.translation * node.inverse_scale_factor, node.size * node.inverse_scale_factor)
    };
    for control in &mut focus.controls {
        control.area = nodes.get(control.entity).map_or(Rect::EMPTY, area);
    }
    let before = *scroll;
    match focus.scroller.and_then(|scroller| nodes.get(scroller).ok()) {
        Some(node) => {
            (scroll.window, scroll.content_height) = (area(node), node.0.content_size.y * node.0.inverse_scale_factor)
        }
        None => *scroll = Scroll::default(),
    }
    scroll.move_by(0.0);
    let focused = focus.focused.and_then(|index| focus.controls.get(index)).filter(|control| control.scrolls);
    if let Some(control) = focused.filter(|_| focus.reveal) {
        scroll.reveal(control.area);
    }
    focus.reveal = false;
    if *scroll != before {
        awake.keep();
    }
}

fn follow_pointer(world: &mut World) {
    let (pointer, scale) = (*world.resource::<Pointer>(), world.resource::<Layout>().ui_scale);
    let Some(at) = pointer.at.map(|at| at / scale) else { return };
    let mut scroll = *world.resource::<Scroll>();
    let focus = world.resource_mut::<Focus>().into_inner();
    if focus.under_dialog.is_none() {
        focus.dragging_bar = pointer.held && (focus.dragging_bar || pointer.clicked && scroll.is_on_bar(at));
        if focus.dragging_bar {
            scroll.drag_bar_to(at.y);
        }
        scroll.move_by(-pointer.wheel * SCROLL_STEP - pointer.slide.y / scale);
    }
    let under = |control: &Control| control.area.contains(at) && (!control.scrolls || scroll.window.contains(at));
    let mut moved = false;
    if pointer.moved || pointer.clicked {
        focus.hovered = focus.controls.iter().rposition(under);
        let focusable = focus.focusable().rfind(|&index| under(&focus.controls[index]));
        moved = focusable.is_some() && focusable != focus.focused;
        focus.focused = focusable.or(focus.focused);
    }
    let target = focus.hovered.filter(|_| pointer.clicked && pointer.slid < TAP_SLOP);
    let act = target.and_then(|index| focus.controls[index].behaviour.press.clone());
    world.insert_resource(scroll);
    if let Some(act) = act {
        world.resource_mut::<Pressed>().consume();
        world.write_message(WidgetUsed::Pressed);
        act(world);
    } else if moved {
        world.write_message(WidgetUsed::FocusMoved);
    }
}

fn follow_keys(world: &mut World) {
    let (pressed, keyboard, focus) =
        (world.resource::<Pressed>(), world.resource::<Keyboard>(), world.resource::<Focus>());
    let behaviour = focus.focused.and_then(|index| focus.controls.get(index)).map(|control| control.behaviour.clone());
    let ways = [
        (Action::MenuUp, Vec2::NEG_Y),
        (Action::MenuDown, Vec2::Y),
        (Action::MenuLeft, Vec2::NEG_X),
        (Action::MenuRight, Vec2::X),
    ];
    let way = ways.into_iter().find(|(action, _)| pressed.has(*action)).map(|(_, way)| way);
    let tabbed = keyboard.press.as_ref().is_some_and(|press| press.key.as_str() == "Tab");

    if pressed.has(Action::Back) {
        let page = world.resource::<Pages>().0.get(&Screen::of(world)).copied();
        if world.remove_resource::<dialog::Dialog>().is_some() {
            world.resource_mut::<Pressed>().consume();
        } else if let Some(page) = page {
            (page.back)(world);
        }
    } else if let Some(behaviour) = behaviour {
        if let Some(act) = behaviour.press.filter(|_| pressed.has(Action::Confirm)) {
            world.write_message(WidgetUsed::Pressed);
            act(world);
        } else if let Some((step, way)) = behaviour.step.zip(way.filter(|way| way.x != 0.0)) {
            world.write_message(WidgetUsed::FocusMoved);
            step(world, way.x as i32);
        } else if let Some(way) = way {
            move_focus(world, way);
        } else if tabbed {
            let next = focus.next_in_order(!keyboard.holds("Shift"));
            give_focus(world, next);
        }
    }
}

fn move_focus(world: &mut World, way: Vec2) {
    let focus = world.resource::<Focus>();
    let neighbour = focus.neighbour(way);
    let height = |index: &usize| {
        (!focus.controls[*index].scrolls && focus.scroller.is_some(), focus.controls[*index].area.min.y as i32)
    };
    let round = if way.y > 0.0 { focus.focusable().min_by_key(height) } else { focus.focusable().max_by_key(height) };
    let target = neighbour.or(round.filter(|_| way.y != 0.0));
    let (on_page, only_text) = (focus.under_dialog.is_none(), !focus.controls.iter().any(|control| control.scrolls));
    let leaves = !target.is_some_and(|index| focus.controls[index].scrolls);
    let mut scroll = world.resource_mut::<Scroll>();
    // Text has no control to bring it into view, so it is read to its end before the focus moves on.
    if on_page && only_text && scroll.move_by(way.y * SCROLL_STEP) {
        return;
    }
    if on_page && leaves && !only_text {
        scroll.move_by(way.y.max(0.0) * 2.0 * SCROLL_STEP);
    }
    give_focus(world, target);
}

fn give_focus(world: &mut World, control: Option<usize>) {
    let mut focus = world.resource_mut::<Focus>();
    if control.is_some() && control != focus.focused {
        (focus.focused, focus.hovered, focus.reveal) = (control, None, true);
        world.write_message(WidgetUsed::FocusMoved);
    }
}
