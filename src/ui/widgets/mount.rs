//! Makes the interface's entities match this frame's description, and settles the focus on one of them.

use std::collections::HashMap;
use std::hash::{BuildHasher, Hash};
use std::mem::{discriminant, take};

use bevy::input_focus::{FocusCause, InputFocus};
use bevy::platform::hash::FixedHasher;
use bevy::prelude::*;

use super::control::{Control, Controls, Placed, Role};
use super::element::Landmark;
use super::element::{Content, Element, Look, Trim, column};
use super::fitting::FullSize;
use super::fonts::Fonts;
use super::scroll::Scroll;
use super::theme;
use super::trim::{bevelled, trim_image};
use super::{Layers, text_entry};
use crate::runtime::frame::Frame;
use crate::runtime::language::Language;
use crate::runtime::layout::Layout;
use crate::runtime::navigation::{Screen, Trail};
use crate::runtime::sleep::Awake;
use crate::text::Catalogue;
use crate::view::{Art, UiArt};

pub fn plugin(app: &mut App) {
    app.init_resource::<Controls>().add_systems(Update, show_interface.in_set(Frame::Show));
}

/// A screen, and which of its views.
type Page = (Screen, &'static str);

#[derive(Default)]
pub(super) struct Shown {
    /// By identity: a control's is its page and key, and anything else's is its place under its parent.
    nodes: HashMap<u64, Mounted>,
    page: Page,
    dialog: Option<u64>,
    /// The key that had the focus when each page was left or covered.
    remembered: HashMap<Page, Option<String>>,
}

struct Mounted {
    entity: Entity,
    look: Look,
    children: Vec<Entity>,
}

pub(super) fn show_interface(
    screen: Res<State<Screen>>,
    trail: Res<Trail>,
    fonts: Res<Fonts>,
    language: Res<Language>,
    layout: Res<Layout>,
    art: Option<Res<Art>>,
    ui: Option<Res<UiArt>>,
    mut layers: ResMut<Layers>,
    mut controls: ResMut<Controls>,
    mut scroll: ResMut<Scroll>,
    mut focus: ResMut<InputFocus>,
    mut awake: ResMut<Awake>,
    mut shown: Local<Shown>,
    mut commands: Commands,
) {
    let Layers { page, dialog, notices } = take(&mut *layers);
    let (new_page, (new_dialog, dialog)) = ((*screen.get(), page.view), dialog.unzip());
    let mut key = controls.get(focus.get()).map(|placed| placed.control.key.clone());
    let same_layer = (shown.page, shown.dialog) == (new_page, new_dialog);
    if !same_layer {
        let (old_page, uncovered) = (shown.page, shown.page == new_page && new_dialog.is_none());
        if shown.dialog.is_none() {
            shown.remembered.insert(old_page, key);
        }
        let returned = uncovered || trail.returned && old_page.0 != new_page.0;
        key = shown.remembered.get(&new_page).cloned().flatten().filter(|_| returned);
        if old_page != new_page {
            *scroll = Scroll::default();
        }
        (shown.page, shown.dialog, controls.hovered) = (new_page, new_dialog, None);
        awake.keep();
    }
    let earlier = if same_layer { &controls.all[..] } else { &[] };
    let settled = settle_focus(dialog.as_ref().unwrap_or(&page), key.as_deref(), earlier);
    scroll.reveals_focus |= settled != key || !same_layer;

    let palette = art.as_ref().map(|art| art.palette.clone()).unwrap_or_default();
    let mut walk = Walk {
        commands: &mut commands,
        fonts: &fonts,
        language: &language,
        pixel: (layout.ui_scale * layout.pixel_ratio).recip(),
        trims: ui.as_deref(),
        has_trims: ["panel", "button"]
            .map(|name| palette.is_usual() || art.as_ref().is_some_and(|art| art.interface.contains_key(name))),
        palette,
        is_restyled: fonts.is_changed() || language.is_changed() || art.is_some_and(|art| art.is_changed()),
        old: take(&mut shown.nodes),
        new: HashMap::new(),
        focused: None,
        hovered: controls.hovered,
        controls: Vec::new(),
        solids: Vec::new(),
        scroller: None,
    };
    let covered = dialog.is_some();
    walk.focused = settled.clone().filter(|_| !covered);
    walk.mount_layer(0, new_page, page);
    scroll.entity = walk.scroller;
    if covered {
        (walk.controls, walk.focused) = (Vec::new(), settled.clone());
    }
    walk.mount_layer(1, new_dialog, dialog.unwrap_or_default());
    walk.mount_layer(2, (), notices);

    let Walk { old, new, controls: all, solids, .. } = walk;
    old.into_values().for_each(|gone| commands.entity(gone.entity).try_despawn());
    if let Some(scroller) = scroll.entity {
        commands.entity(scroller).insert(ScrollPosition(Vec2::Y * scroll.offset));
    }
    (shown.nodes, controls.all, controls.solids) = (new, all, solids);
    match controls.all.iter().find(|placed| Some(&placed.control.key) == settled.as_ref()) {
        Some(placed) if focus.get() != Some(placed.entity) => focus.set(placed.entity, FocusCause::Navigated),
        None if focus.get().is_some() => focus.clear(),
        _ => {}
    }
}

/// The key to focus: `key` if it is still there, else the nearest before it in `earlier` that is, else the layer's own
/// first choice.
fn settle_focus(layer: &Element, key: Option<&str>, earlier: &[Placed]) -> Option<String> {
    fn gather<'a>(element: &'a Element, controls: &mut Vec<&'a Control>) {
        controls.extend(element.control.as_ref().filter(|control| !control.pointer_only));
        element.children.iter().for_each(|child| gather(child, controls));
    }
    let mut controls = Vec::new();
    gather(layer, &mut controls);
    let backward = earlier.iter().rev().map(|placed| &*placed.control.key).skip_while(|&earlier| Some(earlier) != key);
    let kept = key.into_iter().chain(backward).find_map(|key| controls.iter().find(|control| control.key == key));
    let settled = kept.or_else(|| controls.iter().find(|control| control.starts_focused)).or(controls.first());
    settled.map(|control| control.key.clone())
}

/// What is placed by its coordinates stays where it is, since those are the field's.
fn mirror(node: &mut Node) {
    node.direction = InlineDirection::Rtl;
    for sides in [&mut node.margin, &mut node.padding] {
        std::mem::swap(&mut sides.left, &mut sides.right);
    }
}

/// Both sides of an edge are rounded to the pixel, so one that is any thinner comes and goes with its place.
fn keep_edges_in_sight(node: &mut Node, pixel: f32) {
    let UiRect { left, right, top, bottom } = &mut node.border;
    for side in [left, right, top, bottom] {
        if let Val::Px(width) = side
            && *width > 0.0
        {
            *width = width.max(1.01 * pixel);
        }
    }
}

/// One pass through the description.
struct Walk<'a, 'w, 's> {
    commands: &'a mut Commands<'w, 's>,
    fonts: &'a Fonts,
    language: &'a Catalogue,
    /// In interface units.
    pixel: f32,
    palette: theme::Palette,
    trims: Option<&'a UiArt>,
    /// For panels and for buttons. They are painted for the usual colours, so a skin with others has only its own.
    has_trims: [bool; 2],
    /// The skin or the language has changed, so what looks the same may be shown otherwise.
    is_restyled: bool,
    old: HashMap<u64, Mounted>,
    new: HashMap<u64, Mounted>,
    focused: Option<String>,
    hovered: Option<Entity>,
    controls: Vec<Placed>,
    solids: Vec<(Entity, Rect)>,
    scroller: Option<Entity>,
}

/// What an element takes from those around it.
#[derive(Clone, Copy)]
struct Surroundings {
    layer: u64,
    scrolls: bool,
    /// Something round it has settled whether a click gets through.
    clicks_settled: bool,
    is_mirrored: bool,
}

impl Walk<'_, '_, '_> {
    fn mount_layer(&mut self, depth: i32, scope: impl Hash, layer: Element) {
        let id = FixedHasher.hash_one((depth, scope));
        let is_new = !self.old.contains_key(&id);
        let around = Surroundings {
            layer: id,
            scrolls: false,
            clicks_settled: false,
            is_mirrored: self.language.is_right_to_left(),
        };
        let root = self.mount(column().overlay().with(layer), id, around);
        if is_new {
            self.commands.entity(root).insert(GlobalZIndex(depth));
        }
    }

    fn mount(&mut self, element: Element, id: u64, mut around: Surroundings) -> Entity {
        let Element { mut look, control, children, lets_clicks_through, keeps_its_sides, hides_focus, .. } = element;
        around.is_mirrored &= !keeps_its_sides;
        if around.is_mirrored {
            mirror(&mut look.node);
        }
        keep_edges_in_sight(&mut look.node, self.pixel);
        debug_assert!(!self.new.contains_key(&id), "two controls have the key {:?}", control.map(|it| it.key));
        let old = self.old.remove(&id);
        let entity = old.as_ref().map_or_else(|| self.commands.spawn(Node::default()).id(), |old| old.entity);
        if !around.clicks_settled && (lets_clicks_through || look.fill.is_some()) {
            around.clicks_settled = true;
            self.solids.extend((!lets_clicks_through).then_some((entity, Rect::EMPTY)));
        }
        if let Some(control) = control {
            let is_hovered = control.pointer_only && control.enabled && self.hovered == Some(entity);
            if !hides_focus && (is_hovered || self.focused.as_ref() == Some(&control.key)) {
                // An outline that lies over a picture must leave it in sight.
                let is_outline = look.fill.is_none() && look.edge.is_some() && control.pointer_only;
                let fill =
                    if control.role == Role::TextInput || is_outline { look.fill } else { Some(theme::BUTTON_FOCUSED) };
                (look.fill, look.edge) = (fill, Some(theme::BRASS));
            }
            self.controls.push(Placed { entity, control, scrolls: around.scrolls, area: Rect::EMPTY });
        }
        if self.is_restyled || old.as_ref().is_none_or(|old| old.look != look) {
            self.dress(entity, &look, old.is_none());
        }
        if look.node.overflow.y == OverflowAxis::Scroll {
            (self.scroller, around.scrolls) = (Some(entity), true);
        }

        let children: Vec<Entity> = (children.into_iter().enumerate())
            .map(|(index, child)| {
                // Text, pictures and boxes have different components, so one never turns into another.
                let kind = discriminant(&child.look.content);
                let child_id = match &child.control {
                    Some(control) => FixedHasher.hash_one((around.layer, &control.key, kind)),
                    None => FixedHasher.hash_one((id, index, kind)),
                };
                self.mount(child, child_id, around)
            })
            .collect();
        let earlier = old.map(|old| old.children).unwrap_or_default();
        if earlier != children {
            // `replace_children` does not tell a control's last parent that it has left, and it would go with that one.
            for &child in children.iter().filter(|child| !earlier.contains(child)) {
                self.commands.entity(child).insert(ChildOf(entity));
            }
            self.commands.entity(entity).replace_children(&children);
        }
        self.new.insert(id, Mounted { entity, look, children });
        entity
    }

    fn dress(&mut self, entity: Entity, look: &Look, is_new: bool) {
        let [fill, edge] = [look.fill, look.edge].map(|color| self.palette.exchange(color.unwrap_or(Color::NONE)));
        let trim = look.trim.filter(|&trim| self.has_trims[usize::from(trim == Trim::Button)]).zip(self.trims);
        let edge = if matches!(trim, Some((Trim::Button, _))) { bevelled(edge) } else { BorderColor::all(edge) };
        let mut entity = self.commands.entity(entity);
        entity.insert((look.node.clone(), BackgroundColor(fill), edge, look.transform));
        entity.insert(look.voice.clone());
        match look.landmark {
            Some(landmark) => entity.insert(landmark),
            None => entity.remove::<Landmark>(),
        };
        match &look.content {
            Content::Nothing => {
                match trim {
                    Some((trim, art)) => entity.insert(trim_image(trim, art)),
                    None => entity.remove::<ImageNode>(),
                };
            }
            Content::Picture(image, color, part) => {
                entity.insert(ImageNode {
                    color: self.palette.exchange(*color),
                    rect: *part,
                    image_mode: NodeImageMode::Stretch,
                    ..ImageNode::new(image.clone())
                });
            }
            Content::Entry(typed, most_letters) => {
                let font = self.fonts.font(theme::Face::Body, theme::BODY);
                if is_new {
                    entity.insert(text_entry::holding(typed, *most_letters));
                }
                entity.insert((font, TextColor(self.palette.exchange(theme::INK))));
            }
            Content::Text(words) => {
                let said = self.language.say(&words.text);
                let font = self.fonts.font(words.face, words.size);
                if let FontSize::Px(size) = font.font_size {
                    entity.insert(FullSize(size));
                }
                let justify = match look.node.direction {
                    _ if words.centred => Justify::Center,
                    InlineDirection::Ltr => Justify::Left,
                    InlineDirection::Rtl => Justify::Right,
                };
                let layout =
                    TextLayout::new(justify, if words.wraps { LineBreak::WordOrCharacter } else { LineBreak::NoWrap });
                entity.insert((Text(said), font, TextColor(self.palette.exchange(words.color)), layout));
                let shadow = TextShadow {
                    offset: Vec2::splat(1.0 + words.size / 30.0),
                    color: self.palette.exchange(theme::NIGHT.with_alpha(words.color.alpha())),
                };
                if words.shadowed {
                    entity.insert(shadow)
                } else {
                    entity.remove::<TextShadow>()
                };
            }
        }
    }
}
