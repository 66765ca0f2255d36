//! Words for a screen reader alone, which it says as they come.

use std::collections::VecDeque;

use accesskit::{Live, Node, NodeId, Role};
use bevy::prelude::Message;

use crate::text::{Catalogue, Phrase};

/// A reader drops an announcement whose node has gone by the time that it gets there.
const MOST_KEPT: usize = 4;

#[derive(Message, Clone, Debug)]
pub struct Speak {
    pub sentences: Vec<Phrase>,
    /// It makes whatever is still being said out of date.
    pub interrupts: bool,
}

/// Has the page's title said, and all the text that follows it.
#[derive(Message, Clone, Default)]
pub struct ReadPage;

/// The last few things said. Each is a new node, so that the same words twice are said twice.
#[derive(Default)]
pub(super) struct Transcript {
    said: VecDeque<(NodeId, Node)>,
    count: u64,
}

impl Transcript {
    /// One frame's words become one announcement, which keeps them in order.
    pub fn add<'a>(&mut self, mut all: Vec<String>, spoken: impl Iterator<Item = &'a Speak>, language: &Catalogue) {
        let mut live = Live::Polite;
        for Speak { sentences, interrupts } in spoken {
            all.extend(sentences.iter().map(|sentence| language.say(sentence)));
            live = if *interrupts { Live::Assertive } else { live };
        }
        if all.is_empty() {
            return;
        }
        let mut node = Node::new(Role::Label);
        node.set_value(run_together(&all));
        node.set_live(live);
        self.count += 1;
        // Entities' ids never come near the top of the range.
        self.said.push_back((NodeId(u64::MAX - self.count), node));
        if self.said.len() > MOST_KEPT {
            self.said.pop_front();
        }
    }

    pub fn nodes(&self) -> impl Iterator<Item = (NodeId, Node)> {
        self.said.iter().cloned()
    }
}

/// A voice pauses only at a stop, so each sentence but the last gets one if it has none.
fn run_together(sentences: &[String]) -> String {
    let mut whole = String::new();
    for sentence in sentences {
        if !whole.is_empty() {
            whole += if whole.ends_with(['.', '!', '?', ':', '…', '。', '！', '？', '؟']) { " " } else { ". " };
        }
        whole += sentence;
    }
    whole
}
