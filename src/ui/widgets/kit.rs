//! The widgets that screens are made of.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::control::Role;
use super::element::{Element, Trim, column, icon, picture, row, space, text};
use super::scroll::{self, Scroll};
use super::theme::{self, Face};
use crate::formats::settings::{Action, Settings};
use crate::input::Prompts;
use crate::runtime::act::Act;
use crate::runtime::layout::Layout;
use crate::runtime::navigation::Navigate;
use crate::sim::charms::Charm;
use crate::sim::level::Keeper;
use crate::sim::piece::{OrbColor, Piece};
use crate::sim::seats::Rival;
use crate::text::{Phrase, say, verbatim};
use crate::view::{Art, CharmIcons, Emblem, Faces, Mood, OrbArt, Paintings, Pose, UiArt};

pub fn heading(words: impl Into<Phrase>) -> Element {
    text(words).face(Face::Display).size(24.0).color(theme::BRASS).read_as_heading()
}

/// Small, quiet text.
pub fn caption(words: impl Into<Phrase>) -> Element {
    text(words).size(theme::SMALL).color(theme::INK_DIM)
}

/// The title of a group of rows.
pub fn section(words: impl Into<Phrase>) -> Element {
    text(words.into().in_capitals()).size(12.0).strong().color(theme::BRASS).style(|node| node.margin.top = px(8))
}

pub fn panel() -> Element {
    column().fill(theme::PANEL).edge(theme::BRASS_DIM, 1.0).rounded(10.0).pad(14.0, 12.0).gap(8.0).trim(Trim::Panel)
}

/// An empty button.
pub fn tile() -> Element {
    row()
        .fill(theme::BUTTON)
        .trim(Trim::Button)
        .edge(theme::EDGE, 2.0)
        .rounded(8.0)
        .pad(10.0, 3.0)
        .gap(8.0)
        .style(|node| node.min_height = px(38))
}

pub fn button(key: impl Into<String>, label: impl Into<Phrase>, act: impl Into<Act>) -> Element {
    let label = label.into();
    tile().centred().with(text(&label).strong().centred()).control(key, Role::Button, label, act)
}

/// The key of a control that stands for a file. No two paths give the same, not even two that are not Unicode.
pub fn file_key(kind: &str, path: &std::path::Path) -> String {
    format!("{kind}/{}", path.as_os_str().as_encoded_bytes().escape_ascii())
}

/// `share` is from 0 to 1.
pub fn progress_bar(share: f32, color: Color) -> Element {
    let done = column().height(percent(100)).width(percent(100.0 * share.clamp(0.0, 1.0))).rounded(3.0).fill(color);
    row().height(px(5)).rounded(3.0).fill(theme::BUTTON).with(done)
}

/// The picture of a key or a pad button.
pub fn keycap(label: impl Into<Phrase>) -> Option<Element> {
    let label = label.into();
    let cap =
        row().centred().edge(theme::INK_FAINT, 1.0).rounded(4.0).pad(5.0, 1.0).style(|node| node.min_width = px(20));
    (!label.is_empty()).then(|| cap.with(caption(label).size(12.0).one_line()))
}

/// A labelled value with an arrow on each side. `step` is given -1 and 1.
pub fn stepper<A: Into<Act>>(
    key: &str,
    label: impl Into<Phrase>,
    value: impl Into<Phrase>,
    step: impl Fn(i32) -> A,
) -> Element {
    let label = label.into();
    arrows(key, label.clone(), value.into(), step, Some(text(label).grow()))
}

/// Turns from `page`, counted from 0, round and round the `pages`. `open` gets the one that is turned to.
///
/// A stepper takes Left and Right for itself, so it shares its line with no other control.
pub fn pager(page: usize, pages: usize, open: impl Fn(usize) -> Act) -> Element {
    let turn = |way: i32| open((page as i32 + way).rem_euclid(pages.max(1) as i32) as usize);
    stepper("page", say!("list-page"), say!("place-of", place = page + 1, count = pages), turn).width(percent(100))
}

/// A stepper for a narrow place, whose label only a screen reader gets.
pub fn bare_stepper<A: Into<Act>>(key: &str, label: Phrase, value: Phrase, step: impl Fn(i32) -> A) -> Element {
    let spread = |node: &mut Node| {
        (node.flex_grow, node.flex_shrink, node.justify_content) = (1.0, 1.0, JustifyContent::SpaceBetween)
    };
    arrows(key, label, value, step, None).pad(2.0, 2.0).first_child(|choice| choice.style(spread))
}

fn arrows<A: Into<Act>>(
    key: &str,
    label: Phrase,
    value: Phrase,
    step: impl Fn(i32) -> A,
    title: Option<Element>,
) -> Element {
    let [less, more]: [Act; 2] = [-1, 1].map(|way| step(way).into());
    let arrow = |glyph: &str, way: &str, name: Phrase, act: &Act| {
        let glyph = text(verbatim(glyph)).size(11.0).color(theme::BRASS);
        let target = row().centred().width(px(28)).height(px(28)).rounded(6.0).with(glyph);
        target.control(format!("{key}/{way}"), Role::Button, name, act.clone()).pointer_only()
    };
    let shown = row().centred().style(|node| node.min_width = px(62)).with(text(&value).strong().one_line());
    // Left is less in every language, so the arrows keep their sides.
    let choice = row()
        .unmirrored()
        .with(arrow("◀", "less", say!("step-less", label = &label), &less))
        .with(shown)
        .with(arrow("▶", "more", say!("step-more", label = &label), &more));
    let frame = tile().gap(0.0).with_all(title).with(choice);
    frame.control(key, Role::SpinButton, label, more.clone()).on_steps([less, more]).value(value)
}

pub fn switch(key: &str, label: impl Into<Phrase>, on: bool, flip: Act) -> Element {
    let (label, value) = (label.into(), if on { say!("on") } else { say!("off") });
    let steps = [flip.clone(), flip.clone()];
    stepper(key, &label, &value, |_| flip.clone())
        .control(key, Role::Switch, label, flip)
        .on_steps(steps)
        .value(value)
        .chosen(on)
}

/// A switch that leaves Left and Right alone, so that several can share a line.
pub fn check_box(key: &str, label: Phrase, on: bool, flip: impl Into<Act>) -> Element {
    let mark = on.then(|| column().width(px(8)).height(px(8)).rounded(2.0).fill(theme::BRASS));
    let frame = column()
        .width(px(16))
        .height(px(16))
        .centred()
        .rounded(4.0)
        .edge(if on { theme::BRASS } else { theme::INK_FAINT }, 1.5);
    (tile()
        .centred()
        .gap(6.0)
        .pad(6.0, 3.0)
        .with(frame.with_all(mark))
        .with(text(&label).strong().size(14.0).one_line()))
    .control(key, Role::Switch, label, flip)
    .value(if on { say!("on") } else { say!("off") })
    .chosen(on)
}

/// A labelled value that opens something when it is pressed.
pub fn field(key: &str, label: impl Into<Phrase>, value: impl Into<Phrase>, act: impl Into<Act>) -> Element {
    let (label, value) = (label.into(), value.into());
    let shown = tile().with(text(&label).one_line()).with(space()).with(text(&value).strong().color(theme::BRASS));
    shown.control(key, Role::Button, label, act).value(value)
}

/// The entry `way` places on from `present`, going round.
pub fn cycle<T: Copy + PartialEq>(choices: &[T], present: T, way: i32) -> T {
    let index = choices.iter().position(|choice| *choice == present).unwrap_or(0);
    choices[(index as i32 + way).rem_euclid(choices.len() as i32) as usize]
}

/// A panel in the middle of the window, no larger than the window.
pub fn card(width: f32, content: Element) -> Element {
    let content = if content.look.trim == Some(Trim::Panel) { content.trim(Trim::Page) } else { content };
    // In a row the width is settled before the height, so text is measured at the width that it gets.
    let content = content.width(px(width)).style(|node| (node.flex_shrink, node.max_height) = (1.0, percent(100)));
    row().overlay().centred().pad(8.0, 8.0).with(content)
}

/// What the widgets that follow the window, the skin or the device in use are made from.
#[derive(SystemParam)]
pub struct Kit<'w> {
    pub layout: Res<'w, Layout>,
    pub settings: Res<'w, Settings>,
    pub prompts: Prompts<'w>,
    pub art: Res<'w, Art>,
    pub ui: Res<'w, UiArt>,
    pub faces: Res<'w, Faces>,
    charm_icons: Res<'w, CharmIcons>,
    paintings: Res<'w, Paintings>,
    scroll: Res<'w, Scroll>,
}

/// In interface units. The height does not follow the content, so the buttons stay put whatever the body holds.
#[derive(Clone, Copy)]
pub struct PageSize {
    pub width: f32,
    pub height: f32,
}

impl Kit<'_> {
    /// A button that shows the key which does the same.
    pub fn action_button(&self, key: &str, label: impl Into<Phrase>, action: Action, act: impl Into<Act>) -> Element {
        let label = label.into();
        let shown = tile().centred().with(text(&label).strong().one_line()).with_all(keycap(self.prompts.of(action)));
        shown.control(key, Role::Button, label, act)
    }

    /// How well a level is won, out of three.
    pub fn moons(&self, earned: u8, side: f32) -> Element {
        let moons = (0..3).map(|moon| self.moon(moon < earned, side));
        row().gap(side / 10.0).with_all(moons).read_as(say!("count-moons", count = earned, all = 3))
    }

    pub fn moon(&self, is_earned: bool, side: f32) -> Element {
        icon(if is_earned { &self.ui.moon } else { &self.ui.moon_empty }, side)
    }

    /// An orb of `orbs`, in the size that suits this window.
    pub fn orb(&self, orbs: &OrbArt, color: OrbColor, side: f32) -> Element {
        icon(&orbs.pick(color, side * self.layout.ui_scale * self.layout.pixel_ratio).1, side)
    }

    /// A piece of the present skin.
    pub fn piece(&self, piece: Piece, side: f32) -> Element {
        let pixels = side * self.layout.ui_scale * self.layout.pixel_ratio;
        let star = self.art.star(piece, pixels, 0.0).map(|star| icon(&star, side).overlay());
        column().with(icon(&self.art.body(piece, pixels).1, side)).with_all(star)
    }

    /// A charm that has no icon shows its initial.
    pub fn charm(&self, charm: &Charm, side: f32, tint: Color) -> Element {
        let own = self.charm_icons.of(charm, &self.art);
        let shown = own.or(self.charm_icons.blank(&self.art)).map(|shown| {
            let size = shown.fitted(Vec2::splat(side));
            picture(&shown.image).width(px(size.x)).height(px(size.y)).color(tint)
        });
        let initial = own.is_none().then(|| {
            let letter: String = charm.name.chars().find(|letter| letter.is_alphanumeric()).into_iter().collect();
            row()
                .overlay()
                .centred()
                .with(text(verbatim(letter).in_capitals()).strong().size((0.22 * side).round() * 2.0).color(tint))
        });
        column().width(px(side)).height(px(side)).centred().with_all(shown).with_all(initial).unread()
    }

    /// Its icon, its name and what it does.
    pub fn charm_entry(&self, charm: &Charm, side: f32) -> Element {
        let words = column().grow().with(text(charm.shown_name()).strong()).with(caption(charm.explanation()));
        row().gap(10.0).with(self.charm(charm, side, Color::WHITE)).with(words)
    }

    pub fn face(&self, rival: Rival, mood: Mood, side: f32) -> Element {
        let face = self.faces.picture(rival, mood).map(|(image, cell)| icon(image, side).part(cell));
        column().width(px(side)).height(px(side)).with_all(face)
    }

    pub fn keeper(&self, pose: Pose, side: f32) -> Element {
        self.keeper_of_run(None, pose, side)
    }

    pub fn keeper_of_run(&self, keeper: Option<&Keeper>, pose: Pose, side: f32) -> Element {
        let keeper = self.paintings.keeper(keeper, &self.art);
        icon(&keeper.image, side).part(pose.cell(keeper.size))
    }

    pub fn emblem(&self, emblem: Emblem, side: f32) -> Element {
        self.paintings
            .emblem(emblem)
            .map_or_else(|| column().width(px(side)).height(px(side)), |image| icon(image, side))
    }

    /// The part of a painting that fills this size. Its screen must have had it decoded.
    pub fn painting(&self, path: &str, size: Vec2) -> Element {
        let shown = self.paintings.get(path).map(|painting| {
            let part = Rect::from_center_size(painting.size / 2.0, size * (painting.size / size).min_element());
            picture(&painting.image).part(part)
        });
        shown.unwrap_or_else(column).width(px(size.x)).height(px(size.y))
    }

    /// A screen has at most one.
    pub fn scrollable(&self, body: Element) -> Element {
        scroll::scrollable(&self.scroll, body)
    }

    /// The usual screen: a title, a body that scrolls if it must, and a row of buttons that ends with Back.
    pub fn page(
        &self,
        title: impl Into<Phrase>,
        size: PageSize,
        body: Element,
        buttons: impl IntoIterator<Item = Element>,
    ) -> Element {
        self.page_under(heading(title).centred(), size, body, buttons)
    }

    /// The same, with something else in the title's place.
    pub fn page_under(
        &self,
        head: Element,
        size: PageSize,
        body: Element,
        buttons: impl IntoIterator<Item = Element>,
    ) -> Element {
        let back = self.action_button("back", say!("back"), Action::Back, Navigate::Back);
        let buttons = buttons.into_iter().chain([back]).map(|button| button.style(|node| node.flex_grow = 1.0));
        let body = self.scrollable(body).style(|node| node.flex_grow = 1.0);
        let content = panel().height(px(size.height)).gap(10.0).with(head).with(body);
        card(size.width, content.with(row().gap(8.0).wrap().with_all(buttons)))
    }

    /// The width inside a page, in the present window.
    pub fn page_room(&self, size: PageSize) -> f32 {
        size.width.min(self.layout.units().x - 16.0) - 44.0
    }
}
