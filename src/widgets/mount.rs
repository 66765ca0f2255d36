//! Makes the interface's entities match this frame's description.

use std::mem::discriminant;

use bevy::prelude::*;

use super::element::{Content, Element, Look, column};
use super::focus::{Control, Focus};
use super::scroll::Scroll;
use super::theme::{self, Fonts};
use super::{Pages, dialog, notices};
use crate::screen::Screen;

#[derive(Resource, Default)]
pub(super) struct Mounted(Vec<Mount>);

struct Mount {
    entity: Entity,
    look: Look,
    children: Vec<Mount>,
}

/// What is gathered on the way through one layer.
struct Walk {
    controls: Vec<Control>,
    scroller: Option<Entity>,
    in_scroller: bool,
    /// The indices of the controls that have the focus and the pointer.
    lit: [Option<usize>; 2],
}

pub(super) fn show_interface(world: &mut World) {
    let screen = Screen::of(world);
    Focus::follow_screen(world, screen);
    let page = world.resource::<Pages>().0.get(&screen).map(|page| (page.describe)(world)).unwrap_or_default();
    let dialog = dialog::describe(world);
    let top = usize::from(dialog.is_some());
    let layers = [page, dialog.unwrap_or_default(), notices::describe(world)];
    let lit = world.resource_mut::<Focus>().prepare(&layers[top], top == 1);

    let mut roots = std::mem::take(&mut world.resource_mut::<Mounted>().0).into_iter();
    let mut mounted = Vec::new();
    for (depth, layer) in layers.into_iter().enumerate() {
        let lit = if depth == top { lit } else { [None; 2] };
        let mut walk = Walk { controls: Vec::new(), scroller: None, in_scroller: false, lit };
        let root = mount(world, column().overlay().with(layer), roots.next(), None, &mut walk);
        world.entity_mut(root.entity).insert_if_new(GlobalZIndex(depth as i32));
        mounted.push(root);
        if depth == 0 {
            let offset = world.resource::<Scroll>().offset;
            if let Some(mut position) = walk.scroller.and_then(|scroller| world.get_mut::<ScrollPosition>(scroller)) {
                position.0.y = offset;
            }
            world.resource_mut::<Focus>().scroller = walk.scroller;
        }
        if depth == top {
            world.resource_mut::<Focus>().controls = walk.controls;
        }
    }
    world.resource_mut::<Mounted>().0 = mounted;
}

fn mount(world: &mut World, element: Element, old: Option<Mount>, parent: Option<Entity>, walk: &mut Walk) -> Mount {
    let Element { mut look, behaviour, children } = element;
    let (entity, old_look, old_children) = match old {
        Some(old) => (old.entity, Some(old.look), old.children),
        None => (world.spawn(Node::default()).id(), None, Vec::new()),
    };
    if let (Some(parent), None) = (parent, &old_look) {
        world.entity_mut(entity).insert(ChildOf(parent));
    }
    if behaviour.press.is_some() {
        let [focused, hovered] = walk.lit.map(|lit| lit == Some(walk.controls.len()));
        if focused || hovered && behaviour.pointer_only {
            (look.fill, look.edge) = (Some(theme::BUTTON_FOCUSED), Some(theme::BRASS));
        }
        walk.controls.push(Control { entity, behaviour, scrolls: walk.in_scroller, area: Rect::EMPTY });
    }
    if old_look.as_ref() != Some(&look) {
        dress(world, entity, &look);
    }

    let was_in_scroller = walk.in_scroller;
    if look.node.overflow.y == OverflowAxis::Scroll {
        (walk.scroller, walk.in_scroller) = (Some(entity), true);
    }
    // Text, pictures and boxes have different components, so from the first child that changes kind all are made anew.
    let same_kind =
        |(old, new): &(&Mount, &Element)| discriminant(&old.look.content) == discriminant(&new.look.content);
    let reusable = old_children.iter().zip(&children).take_while(same_kind).count();
    for spare in &old_children[reusable..] {
        world.despawn(spare.entity);
    }
    let mut old_children = old_children.into_iter().take(reusable);
    let children =
        children.into_iter().map(|child| mount(world, child, old_children.next(), Some(entity), walk)).collect();
    walk.in_scroller = was_in_scroller;
    Mount { entity, look, children }
}

fn dress(world: &mut World, entity: Entity, look: &Look) {
    let (fill, edge) = (look.fill.unwrap_or(Color::NONE), look.edge.unwrap_or(Color::NONE));
    world.entity_mut(entity).insert((look.node.clone(), BackgroundColor(fill), BorderColor::all(edge), look.transform));
    match &look.content {
        Content::Nothing => {}
        Content::Picture(image, color) => {
            let node = ImageNode { color: *color, image_mode: NodeImageMode::Stretch, ..ImageNode::new(image.clone()) };
            world.entity_mut(entity).insert(node);
        }
        Content::Text(words) => {
            let font = world.resource::<Fonts>().font(&words.text, words.face, words.size);
            let justify = if words.centred { Justify::Center } else { Justify::Left };
            let layout =
                TextLayout::new(justify, if words.wraps { LineBreak::WordOrCharacter } else { LineBreak::NoWrap });
            let mut entity = world.entity_mut(entity);
            entity.insert((Text::new(&words.text), font, TextColor(words.color), layout));
            let shadow = TextShadow {
                offset: Vec2::splat(1.0 + words.size / 30.0),
                color: theme::NIGHT.with_alpha(words.color.alpha()),
            };
            if words.shadowed {
                entity.insert(shadow)
            } else {
                entity.remove::<TextShadow>()
            };
        }
    }
}
