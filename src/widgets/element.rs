//! A description of a piece of the interface. Lengths are in interface units: logical pixels times the text scale.

use std::sync::Arc;

use bevy::prelude::*;

use super::theme::{self, Face};

pub type Act = Arc<dyn Fn(&mut World) + Send + Sync>;

/// Takes -1 or 1.
pub type Step = Arc<dyn Fn(&mut World, i32) + Send + Sync>;

#[derive(Clone, Default)]
pub struct Element {
    pub(super) look: Look,
    pub(super) behaviour: Behaviour,
    pub(super) children: Vec<Element>,
}

#[derive(Clone, Default, PartialEq)]
pub(super) struct Look {
    pub node: Node,
    pub content: Content,
    pub fill: Option<Color>,
    pub edge: Option<Color>,
    pub transform: UiTransform,
}

#[derive(Clone, Default, PartialEq)]
pub(super) enum Content {
    #[default]
    Nothing,
    Text(Words),
    Picture(Handle<Image>, Color),
}

#[derive(Clone, PartialEq)]
pub(super) struct Words {
    pub text: String,
    pub size: f32,
    pub color: Color,
    pub face: Face,
    pub centred: bool,
    pub wraps: bool,
    pub shadowed: bool,
}

#[derive(Clone, Default)]
pub(super) struct Behaviour {
    pub press: Option<Act>,
    pub step: Option<Step>,
    /// Keys and pads pass it by.
    pub pointer_only: bool,
    pub starts_focused: bool,
}

pub fn column() -> Element {
    Element::default()
        .style(|node| (node.flex_direction, node.flex_shrink, node.min_width) = (FlexDirection::Column, 0.0, px(0)))
}

pub fn row() -> Element {
    Element::default()
        .style(|node| (node.align_items, node.flex_shrink, node.min_width) = (AlignItems::Center, 0.0, px(0)))
}

/// Pushes its neighbours apart.
pub fn space() -> Element {
    Element::default().grow()
}

pub fn text(text: impl Into<String>) -> Element {
    let (size, color) = (theme::BODY, theme::INK);
    let words =
        Words { text: text.into(), size, color, face: Face::Body, centred: false, wraps: true, shadowed: false };
    // Bevy mismeasures a text that has a `width` or `min_width` of its own, so those go on a box around it.
    let mut element = Element::default();
    element.look.content = Content::Text(words);
    element
}

pub fn picture(image: &Handle<Image>) -> Element {
    let mut element = Element::default().style(|node| node.flex_shrink = 0.0);
    element.look.content = Content::Picture(image.clone(), Color::WHITE);
    element
}

pub fn icon(image: &Handle<Image>, side: f32) -> Element {
    picture(image).width(px(side)).height(px(side))
}

impl Element {
    pub fn with(mut self, child: Self) -> Self {
        self.children.push(child);
        self
    }

    /// Takes an `Option` as well as a list.
    pub fn with_all(mut self, children: impl IntoIterator<Item = Self>) -> Self {
        self.children.extend(children);
        self
    }

    pub fn first_child(mut self, change: impl FnOnce(Self) -> Self) -> Self {
        if let Some(child) = self.children.first_mut() {
            *child = change(std::mem::take(child));
        }
        self
    }

    pub fn style(mut self, change: impl FnOnce(&mut Node)) -> Self {
        change(&mut self.look.node);
        self
    }

    pub fn width(self, width: Val) -> Self {
        self.style(|node| node.width = width)
    }

    pub fn height(self, height: Val) -> Self {
        self.style(|node| node.height = height)
    }

    pub fn gap(self, gap: f32) -> Self {
        self.style(|node| (node.row_gap, node.column_gap) = (px(gap), px(gap)))
    }

    pub fn pad(self, horizontal: f32, vertical: f32) -> Self {
        self.style(|node| node.padding = UiRect::axes(px(horizontal), px(vertical)))
    }

    /// Takes an equal share of the room left in a row.
    pub fn grow(self) -> Self {
        self.style(|node| (node.flex_grow, node.flex_shrink, node.flex_basis) = (1.0, 1.0, px(0)))
    }

    pub fn wrap(self) -> Self {
        self.style(|node| node.flex_wrap = FlexWrap::Wrap)
    }

    /// Centres its children both ways, or its own lines of text.
    pub fn centred(self) -> Self {
        self.words(|words| words.centred = true)
            .style(|node| (node.align_items, node.justify_content) = (AlignItems::Center, JustifyContent::Center))
    }

    /// Takes this part of its parent, outside the flow.
    pub fn at(self, area: Rect) -> Self {
        self.width(px(area.width())).height(px(area.height())).style(|node| {
            (node.position_type, node.left, node.top) = (PositionType::Absolute, px(area.min.x), px(area.min.y));
        })
    }

    /// Covers its parent.
    pub fn overlay(self) -> Self {
        self.width(percent(100)).height(percent(100)).style(|node| node.position_type = PositionType::Absolute)
    }

    pub fn clipped(self) -> Self {
        self.style(|node| node.overflow = Overflow::clip())
    }

    pub fn fill(mut self, color: Color) -> Self {
        self.look.fill = Some(color);
        self
    }

    pub fn edge(mut self, color: Color, width: f32) -> Self {
        self.look.edge = Some(color);
        self.style(|node| node.border = UiRect::all(px(width)))
    }

    pub fn rounded(self, radius: f32) -> Self {
        self.style(|node| node.border_radius = BorderRadius::all(px(radius)))
    }

    /// Draws it larger or smaller about its middle, without moving anything else.
    pub fn scaled(mut self, scale: f32) -> Self {
        self.look.transform.scale = Vec2::splat(scale);
        self
    }

    fn words(mut self, change: impl FnOnce(&mut Words)) -> Self {
        if let Content::Text(words) = &mut self.look.content {
            change(words);
        }
        self
    }

    pub fn size(self, size: f32) -> Self {
        self.words(|words| words.size = size)
    }

    /// Of its text, or the tint of its picture.
    pub fn color(mut self, color: Color) -> Self {
        if let Content::Picture(_, tint) = &mut self.look.content {
            *tint = color;
        }
        self.words(|words| words.color = color)
    }

    pub fn face(self, face: Face) -> Self {
        self.words(|words| words.face = face)
    }

    pub fn strong(self) -> Self {
        self.face(Face::Strong)
    }

    pub fn one_line(self) -> Self {
        self.words(|words| words.wraps = false)
    }

    /// For text with no panel behind it.
    pub fn shadowed(self) -> Self {
        self.words(|words| words.shadowed = true)
    }

    pub fn on_press(mut self, act: impl Fn(&mut World) + Send + Sync + 'static) -> Self {
        self.behaviour.press = Some(Arc::new(act));
        self
    }

    /// Left and Right change its value, where they would otherwise move the focus.
    pub(super) fn on_step(mut self, step: Step) -> Self {
        self.behaviour.step = Some(step);
        self
    }

    pub fn pointer_only(mut self) -> Self {
        self.behaviour.pointer_only = true;
        self
    }

    pub fn starts_focused(mut self, focused: bool) -> Self {
        self.behaviour.starts_focused = focused;
        self
    }

    /// Greys it out, and takes away what it does.
    pub fn enabled(mut self, enabled: bool) -> Self {
        if !enabled {
            self.behaviour = Behaviour::default();
            self.children = self.children.into_iter().map(|child| child.enabled(false)).collect();
            self = self.words(|words| words.color = theme::INK_FAINT);
        }
        self
    }
}
