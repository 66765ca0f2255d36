//! The one scrolling part of a screen, and its scroll bar. It also measures where the controls lie.

use bevy::input_focus::InputFocus;
use bevy::prelude::*;
use bevy::ui::UiSystems;

use super::control::Controls;
use super::element::{Element, column, row};
use super::theme;
use crate::input::Pointer;
use crate::runtime::layout::Layout;
use crate::runtime::sleep::Awake;

pub(super) const SCROLL_STEP: f32 = 60.0;
const BAR_WIDTH: f32 = 6.0;

/// How far beside the content a press still takes hold of the bar.
const BAR_REACH: f32 = 26.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Scroll>().add_systems(PostUpdate, measure.after(UiSystems::Layout));
}

/// In interface units, as of the last layout.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub struct Scroll {
    pub(super) entity: Option<Entity>,
    pub(super) offset: f32,
    pub(super) window: Rect,
    content_height: f32,
    /// The focused control is to be scrolled into view once it has been laid out.
    pub(super) reveals_focus: bool,
    bar_is_held: bool,
}

impl Scroll {
    fn range(&self) -> f32 {
        let hidden = self.content_height - self.window.height();
        // Rounding to pixels can leave a sliver over.
        if hidden > 2.0 { hidden } else { 0.0 }
    }

    /// Returns whether it moved.
    pub(super) fn move_by(&mut self, distance: f32) -> bool {
        let before = self.offset;
        self.offset = (self.offset + distance).clamp(0.0, self.range());
        self.offset != before
    }

    fn reveal(&mut self, area: Rect) {
        let margin = ((self.window.height() - area.height()) / 2.0).clamp(0.0, 34.0);
        let (above, below) = (area.min.y - margin - self.window.min.y, area.max.y + margin - self.window.max.y);
        self.move_by(if above < 0.0 { above } else { below.max(0.0) });
    }

    pub(super) fn follow_bar(&mut self, point: Vec2, pointer: &Pointer, is_mirrored: bool) {
        let Rect { min, max } = self.window;
        // It is on the left in a language that runs from right to left.
        let is_beside = Rect::new(min.x - BAR_REACH, min.y, max.x + BAR_REACH, max.y).contains(point);
        let is_on_bar = self.range() > 0.0 && is_beside && if is_mirrored { point.x < min.x } else { point.x > max.x };
        self.bar_is_held = pointer.held && (self.bar_is_held || pointer.clicked && is_on_bar);
        if self.bar_is_held {
            let middle = (point.y - min.y) / self.window.height() * self.content_height;
            self.move_by(middle - self.window.height() / 2.0 - self.offset);
        }
    }
}

/// Notes where everything lies, and keeps the focused control in view.
fn measure(
    nodes: Query<(&ComputedNode, &UiGlobalTransform)>,
    layout: Res<Layout>,
    focus: Res<InputFocus>,
    mut controls: ResMut<Controls>,
    mut scroll: ResMut<Scroll>,
    mut awake: ResMut<Awake>,
    mut last_focused: Local<Option<(Entity, f32, f32)>>,
) {
    let area = |(node, transform): (&ComputedNode, &UiGlobalTransform)| {
        Rect::from_center_size(transform.translation * node.inverse_scale_factor, node.size * node.inverse_scale_factor)
    };
    let Controls { all, solids, .. } = &mut *controls;
    let solids = solids.iter_mut().map(|(entity, area)| (*entity, area));
    for (entity, place) in all.iter_mut().map(|placed| (placed.entity, &mut placed.area)).chain(solids) {
        *place = nodes.get(entity).map_or(Rect::EMPTY, area);
    }
    let reveals = std::mem::take(&mut scroll.reveals_focus);
    let before = *scroll;
    (scroll.window, scroll.content_height) = match scroll.entity.and_then(|scroller| nodes.get(scroller).ok()) {
        Some(node) => (area(node), node.0.content_size.y * node.0.inverse_scale_factor),
        None => (Rect::default(), 0.0),
    };
    scroll.move_by(0.0);
    let focused = controls.get(focus.get()).filter(|placed| placed.scrolls);
    if let Some(placed) = focused {
        // A change of scale moves everything. The row that is in use stays at its height in the window.
        let rescaled = last_focused.filter(|&(entity, scale, _)| entity == placed.entity && scale != layout.ui_scale);
        if let Some((.., y)) = rescaled {
            scroll.move_by(placed.area.center().y - y / layout.ui_scale);
        }
        if reveals || rescaled.is_some() {
            let moved = Vec2::Y * (scroll.offset - before.offset);
            scroll.reveal(Rect { min: placed.area.min - moved, max: placed.area.max - moved });
        }
    }
    let y = |area: Rect| (area.center().y + before.offset - scroll.offset) * layout.ui_scale;
    *last_focused = focused.map(|placed| (placed.entity, layout.ui_scale, y(placed.area)));
    if *scroll != before {
        awake.keep();
    }
}

pub(super) fn scrollable(scroll: &Scroll, body: Element) -> Element {
    let window = column().grow().style(|node| node.overflow = Overflow::scroll_y()).with(body);
    let bar = (scroll.range() > 0.0).then(|| {
        let share = |length: f32| percent(100.0 * length / scroll.content_height);
        let thumb =
            column().overlay().height(share(scroll.window.height())).style(|node| node.top = share(scroll.offset));
        column().width(px(BAR_WIDTH)).fill(theme::BUTTON).rounded(3.0).with(thumb.fill(theme::BRASS_DIM).rounded(3.0))
    });
    let frame = row()
        .gap(6.0)
        .style(|node| (node.align_items, node.flex_shrink, node.min_height) = (AlignItems::Stretch, 1.0, px(0)));
    frame.with(window).with_all(bar)
}
