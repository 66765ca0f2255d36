//! The one scrolling part of a screen, and its scroll bar.

use bevy::prelude::*;

use super::element::{Element, column, row};
use super::theme;

const BAR_WIDTH: f32 = 6.0;

/// How far to the right of the content a press still takes hold of the bar.
const BAR_REACH: f32 = 26.0;

/// In interface units, as of the last layout.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(super) struct Scroll {
    pub offset: f32,
    pub window: Rect,
    pub content_height: f32,
}

impl Scroll {
    fn range(&self) -> f32 {
        let hidden = self.content_height - self.window.height();
        // Rounding to pixels can leave a sliver over.
        if hidden > 2.0 { hidden } else { 0.0 }
    }

    /// Returns whether it moved.
    pub fn move_by(&mut self, distance: f32) -> bool {
        let before = self.offset;
        self.offset = (self.offset + distance).clamp(0.0, self.range());
        self.offset != before
    }

    pub fn reveal(&mut self, area: Rect) {
        let margin = ((self.window.height() - area.height()) / 2.0).clamp(0.0, 34.0);
        let (above, below) = (area.min.y - margin - self.window.min.y, area.max.y + margin - self.window.max.y);
        self.move_by(if above < 0.0 { above } else { below.max(0.0) });
    }

    pub fn is_on_bar(&self, point: Vec2) -> bool {
        let Rect { min, max } = self.window;
        self.range() > 0.0 && Rect::new(max.x, min.y, max.x + BAR_REACH, max.y).contains(point)
    }

    pub fn drag_bar_to(&mut self, y: f32) {
        let middle = (y - self.window.min.y) / self.window.height() * self.content_height;
        self.move_by(middle - self.window.height() / 2.0 - self.offset);
    }
}

/// A screen has at most one.
pub fn scrollable(world: &World, body: Element) -> Element {
    let scroll = world.resource::<Scroll>();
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
