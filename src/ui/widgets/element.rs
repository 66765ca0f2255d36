//! A description of a piece of the interface. Lengths are in interface units: logical pixels times the text scale.

use bevy::prelude::*;

use super::accessible::Voice;
use super::control::{Control, Role};
use super::theme::{self, Face};
use crate::runtime::act::Act;
use crate::text::Phrase;

#[derive(Clone, Default)]
pub struct Element {
    pub(super) look: Look,
    pub(super) control: Option<Control>,
    pub(super) children: Vec<Element>,
    pub(super) lets_clicks_through: bool,
    pub(super) keeps_its_sides: bool,
    pub(super) hides_focus: bool,
    pub(super) view: &'static str,
}

#[derive(Clone, Default, PartialEq)]
pub(super) struct Look {
    pub node: Node,
    pub content: Content,
    pub fill: Option<Color>,
    pub edge: Option<Color>,
    pub trim: Option<Trim>,
    pub transform: UiTransform,
    pub landmark: Option<Landmark>,
    pub voice: Voice,
}

/// The brasswork and lacquer that is painted over a box.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Trim {
    Panel,
    /// A panel that is all that its screen shows.
    Page,
    Button,
}

/// Marks an element that something flies to, so that its place can be looked up once it is laid out.
#[derive(Component, Clone, Copy, PartialEq)]
pub struct Landmark(pub &'static str);

#[derive(Clone, Default, PartialEq)]
pub(super) enum Content {
    #[default]
    Nothing,
    Text(Words),
    /// A text field, what it holds, and the most letters that it takes.
    Entry(String, usize),
    /// With its tint, and the part of it that is shown.
    Picture(Handle<Image>, Color, Option<Rect>),
}

#[derive(Clone, PartialEq)]
pub(super) struct Words {
    pub text: Phrase,
    pub size: f32,
    pub color: Color,
    pub face: Face,
    pub centred: bool,
    pub wraps: bool,
    pub shadowed: bool,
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

pub fn text(text: impl Into<Phrase>) -> Element {
    let (size, color) = (theme::BODY, theme::INK);
    let words =
        Words { text: text.into(), size, color, face: Face::Body, centred: false, wraps: true, shadowed: false };
    // Bevy mismeasures a text that has a `width` or `min_width` of its own, so those go on a box around it.
    let mut element = Element::default();
    element.look.content = Content::Text(words);
    element
}

pub(super) fn entry(typed: &str, most_letters: usize) -> Element {
    let mut element = Element::default();
    element.look.content = Content::Entry(typed.into(), most_letters);
    element
}

pub fn picture(image: &Handle<Image>) -> Element {
    let mut element = Element::default().style(|node| node.flex_shrink = 0.0);
    element.look.content = Content::Picture(image.clone(), Color::WHITE, None);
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

    pub(super) fn trim(mut self, trim: Trim) -> Self {
        self.look.trim = Some(trim);
        self
    }

    pub fn rounded(self, radius: f32) -> Self {
        self.style(|node| node.border_radius = BorderRadius::all(px(radius)))
    }

    /// Draws it larger or smaller about its middle, without moving anything else.
    pub fn scaled(mut self, scale: f32) -> Self {
        self.look.transform.scale = Vec2::splat(scale);
        self
    }

    /// Draws it this far from its place, without moving anything else.
    pub fn shifted(mut self, by: Vec2) -> Self {
        self.look.transform.translation = Val2::px(by.x, by.y);
        self
    }

    /// Turns it clockwise about its middle, in radians.
    pub fn turned(mut self, angle: f32) -> Self {
        self.look.transform.rotation = Rot2::radians(angle);
        self
    }

    pub fn landmark(mut self, landmark: Landmark) -> Self {
        self.look.landmark = Some(landmark);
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
        if let Content::Picture(_, tint, _) = &mut self.look.content {
            *tint = color;
        }
        self.words(|words| words.color = color)
    }

    /// Shows only this part of its picture, in the picture's own pixels.
    pub fn part(mut self, area: Rect) -> Self {
        if let Content::Picture(.., part) = &mut self.look.content {
            *part = Some(area);
        }
        self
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

    /// For words over the field, which the player aims and fires through.
    pub fn lets_clicks_through(mut self) -> Self {
        self.lets_clicks_through = true;
        self
    }

    /// What is in it runs from left to right in every language, as the field and a keyboard do.
    pub fn unmirrored(mut self) -> Self {
        self.keeps_its_sides = true;
        self
    }

    /// For a control that is the whole screen, and so need not show that it has the focus.
    pub fn unlit(mut self) -> Self {
        self.hides_focus = true;
        self
    }

    /// On the root of a screen that has several views. Each view starts with its own focus, scrolled to the top.
    pub fn view(mut self, view: &'static str) -> Self {
        self.view = view;
        self
    }

    /// Makes it a control that does `act` when it is pressed.
    pub fn control(
        mut self,
        key: impl Into<String>,
        role: Role,
        label: impl Into<Phrase>,
        act: impl Into<Act>,
    ) -> Self {
        self.control = Some(Control {
            key: key.into(),
            role,
            label: label.into(),
            value: None,
            is_chosen: None,
            enabled: true,
            press: act.into(),
            steps: None,
            pointer_only: false,
            starts_focused: false,
        });
        self
    }

    fn with_control(mut self, change: impl FnOnce(&mut Control)) -> Self {
        if let Some(control) = &mut self.control {
            change(control);
        }
        self
    }

    /// What a screen reader calls a control whose own text is not enough.
    pub fn called(self, label: Phrase) -> Self {
        self.with_control(|control| control.label = label)
    }

    pub fn value(self, value: impl Into<Phrase>) -> Self {
        self.with_control(|control| control.value = Some(value.into()))
    }

    /// Whether a switch is on, or a tab or a radio button is the present one.
    pub fn chosen(self, is_chosen: bool) -> Self {
        self.with_control(|control| control.is_chosen = Some(is_chosen))
    }

    /// Gives a control another act for a press.
    pub fn on_press(self, act: impl Into<Act>) -> Self {
        self.with_control(|control| control.press = act.into())
    }

    /// What Left and Right do.
    pub fn on_steps(self, steps: [Act; 2]) -> Self {
        self.with_control(|control| control.steps = Some(steps))
    }

    pub fn pointer_only(self) -> Self {
        self.with_control(|control| control.pointer_only = true)
    }

    pub fn starts_focused(self, focused: bool) -> Self {
        self.with_control(|control| control.starts_focused = focused)
    }

    pub fn asks_for_focus(&self) -> bool {
        self.control.as_ref().is_some_and(|control| control.starts_focused)
    }

    /// A control that is greyed out does nothing, but keeps its place, the focus and the clicks that are meant for it.
    pub fn enabled(mut self, enabled: bool) -> Self {
        if enabled {
            return self;
        }
        self.children = self.children.into_iter().map(|child| child.enabled(false)).collect();
        self.words(|words| words.color = theme::INK_FAINT).with_control(|control| control.enabled = false)
    }
}
