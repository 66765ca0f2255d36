//! For a reader that takes no announcements. It does speak a change in the description of what has the focus.

use accesskit::{Live, Node, NodeId, TreeUpdate};

#[derive(Default)]
pub(super) struct DescriptionFallback {
    /// The live nodes of the last tree, and their words.
    announced: Vec<(NodeId, String)>,
    carried: Option<Carried>,
    /// The same words twice would be no change, so every other time they end in a space.
    is_padded: bool,
}

/// Words stay until the focus moves or its own description changes, since taking them away would be a change too.
struct Carried {
    focus: NodeId,
    own_description: Option<String>,
    words: String,
}

impl Carried {
    fn describe(&self, tree: &mut TreeUpdate) {
        let Some((_, node)) = tree.nodes.iter_mut().find(|(id, _)| *id == self.focus) else { return };
        match &self.own_description {
            Some(own) => node.set_description(format!("{own}. {}", self.words)),
            None => node.set_description(&*self.words),
        }
    }
}

impl DescriptionFallback {
    /// Adds what a whole tree announces to the description of its focus.
    pub fn apply(&mut self, tree: &mut TreeUpdate) {
        let live: Vec<_> = tree.nodes.iter().filter_map(|(id, node)| Some((*id, announcement(node)?.into()))).collect();
        let new = live.iter().filter(|it| !self.announced.contains(it)).map(|(_, words)| words.as_str());
        let mut words = new.collect::<Vec<_>>().join(" ");
        self.announced = live;

        let focus = tree.focus;
        // A reader hears of changes before it hears that the focus has moved, so the old focus changes a tree later.
        if let Some(left) = self.carried.take_if(|carried| carried.focus != focus) {
            left.describe(tree);
        }
        let focused = tree.nodes.iter().find(|(id, _)| *id == focus);
        let own_description = focused.and_then(|(_, node)| node.description()).map(String::from);
        self.carried.take_if(|carried| carried.own_description != own_description);
        if !words.is_empty() {
            self.is_padded = !self.is_padded;
            words.extend(self.is_padded.then_some(' '));
            self.carried = Some(Carried { focus, own_description, words });
        }
        if let Some(carried) = &self.carried {
            carried.describe(tree);
        }
    }
}

fn announcement(node: &Node) -> Option<&str> {
    node.live().filter(|live| *live != Live::Off).and(node.label().or(node.value()))
}

#[cfg(test)]
mod tests {
    use accesskit::{Role, TreeId};

    use super::*;

    #[test]
    fn a_description_changes_under_the_focus_only_when_something_is_announced() {
        let mut fallback = DescriptionFallback::default();
        let mut first_button = |focus: u64, announcement: u64| {
            let (mut button, mut said) = (Node::new(Role::Button), Node::new(Role::Label));
            button.set_description("Esc");
            said.set_value("Paused");
            said.set_live(Live::Polite);
            let nodes = vec![(NodeId(1), button), (NodeId(2), Node::new(Role::Button)), (NodeId(announcement), said)];
            let mut tree = TreeUpdate { nodes, tree: None, tree_id: TreeId::ROOT, focus: NodeId(focus) };
            fallback.apply(&mut tree);
            tree.nodes[0].1.description().unwrap().to_owned()
        };
        let described = [(1, 10), (1, 10), (1, 11), (2, 11), (2, 11)].map(|(focus, said)| first_button(focus, said));
        assert_eq!(described, ["Esc. Paused ", "Esc. Paused ", "Esc. Paused", "Esc. Paused", "Esc"]);
    }
}
