//! The interface as a screen reader gets it: the page or the dialog in reading order, the notices, and what is said.
//!
//! The engine's own tree is not used. It has no order, no plain text and a nameless image for every picture.

use std::collections::HashMap;

use accesskit::{Live, Node as Accessible, NodeId, Role, TreeId, TreeUpdate};
use bevy::a11y::{AccessibilityRequested, ManageAccessibilityUpdates};
use bevy::ecs::system::SystemParam;
use bevy::input_focus::InputFocus;
use bevy::prelude::*;

use super::control::{Control, Controls};
use super::dialog::Dialog;
use super::element::Element;
use super::speech::{ReadPage, Speak, Transcript};
use crate::runtime::language::Language;
use crate::text::Phrase;

/// No entity has this bit, so it makes a second id from an entity's.
const INNER: u64 = 1 << 63;

pub fn plugin(app: &mut App) {
    app.world_mut().resource_mut::<ManageAccessibilityUpdates>().set(false);
    app.init_resource::<AccessibleTree>().add_message::<Speak>().add_message::<ReadPage>();
    app.add_systems(Last, describe_tree.in_set(DescribeTree));
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct DescribeTree;

/// This frame's whole tree, with the window as its last node. There is none unless a reader is attached.
#[derive(Resource, Default)]
pub struct AccessibleTree(pub Option<TreeUpdate>);

pub fn has_reader(reader: Res<AccessibilityRequested>) -> bool {
    reader.get()
}

/// How an element that is no control is read.
#[derive(Component, Clone, Default, PartialEq)]
pub(super) enum Voice {
    #[default]
    AsWritten,
    Heading,
    /// In place of all that is in it. An empty phrase leaves it out.
    Instead(Phrase),
}

impl Element {
    /// What a screen reader says for a picture, or for words that are on the move.
    pub fn read_as(mut self, words: impl Into<Phrase>) -> Self {
        self.look.voice = Voice::Instead(words.into());
        self
    }

    /// A screen reader passes it by.
    pub fn unread(self) -> Self {
        self.read_as(Phrase::default())
    }

    pub(super) fn read_as_heading(mut self) -> Self {
        self.look.voice = Voice::Heading;
        self
    }
}

#[derive(SystemParam)]
struct Interface<'w, 's> {
    layers: Query<'w, 's, (Entity, &'static GlobalZIndex)>,
    elements: Query<'w, 's, (&'static Voice, Option<&'static Text>, Option<&'static Children>)>,
    places: Query<'w, 's, (&'static ComputedNode, &'static UiGlobalTransform)>,
    controls: Res<'w, Controls>,
    language: Res<'w, Language>,
}

/// What a walk finds, in reading order.
enum ReadItem {
    Heading(String),
    Text(String),
    Focusable,
}

struct Walk<'a, 'w, 's> {
    interface: &'a Interface<'w, 's>,
    controls: HashMap<Entity, &'a Control>,
    nodes: Vec<(NodeId, Accessible)>,
    found: Vec<ReadItem>,
}

fn describe_tree(
    reader: Res<AccessibilityRequested>,
    interface: Interface,
    window: Single<(Entity, &Window)>,
    dialog: Option<Res<Dialog>>,
    focus: Res<InputFocus>,
    mut spoken: MessageReader<Speak>,
    mut readings: MessageReader<ReadPage>,
    mut tree: ResMut<AccessibleTree>,
    mut transcript: Local<Transcript>,
    mut last_title: Local<String>,
) {
    let layer = |depth: i32| interface.layers.iter().find(|(_, index)| index.0 == depth).map(|(root, _)| root);
    let (true, Some(page), Some(notices)) = (reader.get(), layer(dialog.is_some().into()), layer(2)) else {
        (tree.0, *transcript, *last_title) = default();
        spoken.clear();
        return readings.clear();
    };
    let controls = interface.controls.all.iter().map(|placed| (placed.entity, &placed.control)).collect();
    let mut walk = Walk { interface: &interface, controls, nodes: Vec::new(), found: Vec::new() };
    let mut group = Accessible::new(if dialog.is_some() { Role::Dialog } else { Role::Pane });
    group.set_children(walk.visit(page, None));
    let (title, passage) = title_and_passage(&walk.found);
    let title = title.unwrap_or(&window.1.title).to_owned();
    group.set_label(&*title);
    if dialog.is_some() {
        group.set_modal();
    }

    let is_new = std::mem::replace(&mut *last_title, title.clone()) != title;
    let is_read = readings.read().count() > 0 || is_new && dialog.is_some();
    let mut sentences = Vec::from_iter((is_new || is_read).then_some(title));
    sentences.extend(passage.into_iter().filter(|_| is_read));
    transcript.add(sentences, spoken.read(), &interface.language);

    let mut children = vec![walk.add(page, group)];
    children.extend(walk.visit(notices, None));
    let mut nodes = walk.nodes;
    children.extend(transcript.nodes().map(|(id, _)| id));
    nodes.extend(transcript.nodes());
    let mut root = Accessible::new(Role::Window);
    root.set_label(&*window.1.title);
    root.set_language(interface.language.tag.to_string());
    root.set_children(children);
    nodes.push((id_of(window.0), root));
    let focus = focus.get().map(id_of).filter(|focus| nodes.iter().any(|(id, _)| id == focus)).unwrap_or(id_of(page));
    tree.0 = Some(TreeUpdate { nodes, tree: None, tree_id: TreeId::ROOT, focus });
}

fn id_of(entity: Entity) -> NodeId {
    NodeId(entity.to_bits())
}

/// A page's title is the heading that its controls come under, or else its first. The passage is the text after that.
fn title_and_passage(found: &[ReadItem]) -> (Option<&str>, Vec<String>) {
    let is_heading = |found: &ReadItem| matches!(found, ReadItem::Heading(_));
    let first_control = found.iter().position(|found| matches!(found, ReadItem::Focusable)).unwrap_or(0);
    let title = found[..first_control].iter().rposition(is_heading).or(found.iter().position(is_heading));
    let mut texts = found[title.unwrap_or(0)..].iter().filter_map(|found| match found {
        ReadItem::Heading(text) | ReadItem::Text(text) => Some(&**text),
        ReadItem::Focusable => None,
    });
    (title.and_then(|_| texts.next()), texts.map(String::from).collect())
}

impl Walk<'_, '_, '_> {
    /// Returns the outermost nodes that it makes. Text in a control makes none, and goes to `inside`.
    fn visit(&mut self, entity: Entity, mut inside: Option<&mut Vec<String>>) -> Vec<NodeId> {
        let interface = self.interface;
        let Ok((voice, written, children)) = interface.elements.get(entity) else { return Vec::new() };
        let children = children.into_iter().flatten().copied();
        if let Some(&control) = self.controls.get(&entity) {
            self.found.extend((!control.pointer_only).then_some(ReadItem::Focusable));
            let mut texts = Vec::new();
            let parts: Vec<_> = children.flat_map(|child| self.visit(child, Some(&mut texts))).collect();
            let mut node = control.accessible(&interface.language, texts);
            node.set_children(parts);
            if control.role == Role::TextInput {
                let id = NodeId(entity.to_bits() | INNER);
                self.nodes.push((id, text_run(node.value().unwrap_or_default())));
                node.push_child(id);
            }
            if control.role == Role::Alert {
                node.set_live(Live::Polite);
            }
            return vec![self.add(entity, node)];
        }
        let text = match (voice, written) {
            (Voice::Instead(words), _) => interface.language.say(words),
            (_, Some(written)) => written.0.clone(),
            (_, None) => return children.flat_map(|child| self.visit(child, inside.as_deref_mut())).collect(),
        };
        match inside {
            Some(texts) => texts.extend(Some(text).filter(|text| text.contains(char::is_alphanumeric))),
            None if text.trim().is_empty() => {}
            None if *voice == Voice::Heading => {
                let mut node = Accessible::new(Role::Heading);
                node.set_label(&*text);
                self.found.push(ReadItem::Heading(text));
                return vec![self.add(entity, node)];
            }
            None => {
                let mut node = Accessible::new(Role::Label);
                node.set_value(&*text);
                self.found.push(ReadItem::Text(text));
                return vec![self.add(entity, node)];
            }
        }
        Vec::new()
    }

    fn add(&mut self, entity: Entity, mut node: Accessible) -> NodeId {
        if let Ok((computed, transform)) = self.interface.places.get(entity) {
            let Rect { min, max } = Rect::from_center_size(transform.translation, computed.size);
            node.set_bounds(accesskit::Rect::new(min.x.into(), min.y.into(), max.x.into(), max.y.into()));
        }
        self.nodes.push((id_of(entity), node));
        id_of(entity)
    }
}

/// A reader finds a field's text only in one of these.
fn text_run(text: &str) -> Accessible {
    let mut run = Accessible::new(Role::TextRun);
    run.set_value(text);
    run.set_character_lengths(text.chars().map(|letter| letter.len_utf8() as u8).collect::<Vec<_>>());
    run
}
