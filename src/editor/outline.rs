//! Finds where each field, entry and comment lies in a pack's text.

use serde::{Deserialize, Serialize};

use crate::text::{first_token, is_comment};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Comment {
    /// The path of the item that it belongs to.
    pub at: String,
    pub side: Side,
    /// With its `//`, `#` or `/* */`.
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Side {
    Above,
    /// At the end of the item's first line.
    Beside,
    /// Last inside its brackets.
    Within,
    /// At the end of its last line.
    After,
    Below,
}

/// A field or an entry of a list, or the whole pack.
pub struct Item {
    /// As in "/levels/0/rows/1". The pack's is empty.
    pub path: String,
    /// Counted from 0.
    pub first_line: usize,
    pub last_line: usize,
}

#[derive(Default)]
pub struct Outline {
    pub items: Vec<Item>,
    pub comments: Vec<Comment>,
}

/// An open bracket, with the index of the item that it belongs to.
struct Bracket {
    owner: usize,
    is_list: bool,
    entries: usize,
}

impl Outline {
    pub fn of(text: &str) -> Self {
        let (mut outline, mut brackets, mut waiting) = (Self::default(), Vec::<Bracket>::new(), Vec::new());
        // The item that is being read, and the item and the line of the last token.
        let (mut open, mut last) = (None, None::<(usize, usize)>);
        let (mut rest, mut line) = (text, 0);
        while !rest.is_empty() {
            let (ahead, token) = (rest, first_token(rest));
            rest = &rest[token.len()..];
            if is_comment(token) {
                match last.filter(|&(_, ended)| ended == line) {
                    Some((item, _)) if outline.items[item].first_line == line => {
                        outline.note(item, Side::Beside, [token])
                    }
                    Some((item, _)) => outline.note(item, Side::After, [token]),
                    None => waiting.push(token),
                }
            } else if token == "," {
                last = open.take().map(|item| (item, line));
            } else if matches!(token, ")" | "]") {
                let Some(Bracket { owner, .. }) = brackets.pop() else { break };
                outline.note(owner, Side::Within, waiting.drain(..));
                outline.items[owner].last_line = line;
                (open, last) = (Some(owner), Some((owner, line)));
            } else if !token.trim().is_empty() && !token.starts_with("#![") {
                let item = open.unwrap_or_else(|| outline.begin(brackets.last_mut(), ahead, line));
                outline.note(item, Side::Above, waiting.drain(..));
                (open, last) = (Some(item), Some((item, line)));
                if matches!(token, "(" | "[") {
                    brackets.push(Bracket { owner: item, is_list: token == "[", entries: 0 });
                    open = None;
                }
            }
            line += token.matches('\n').count();
        }
        if !outline.items.is_empty() {
            outline.note(0, Side::Below, waiting);
        }
        outline
    }

    /// Adds the item that `ahead` starts with, and returns its index.
    fn begin(&mut self, bracket: Option<&mut Bracket>, ahead: &str, line: usize) -> usize {
        let path = bracket.map_or_else(String::new, |bracket| {
            let (above, index) = (&self.items[bracket.owner].path, bracket.entries.to_string());
            bracket.entries += 1;
            let key = match bracket.is_list {
                true if above.ends_with("/orbs") || above.ends_with("/mirrors") => position(ahead).unwrap_or(index),
                false if ahead.starts_with(char::is_alphabetic) => first_token(ahead).into(),
                _ => index,
            };
            format!("{above}/{key}")
        });
        self.items.push(Item { path, first_line: line, last_line: line });
        self.items.len() - 1
    }

    fn note<'a>(&mut self, item: usize, side: Side, texts: impl IntoIterator<Item = &'a str>) {
        let at = &self.items[item].path;
        self.comments.extend(texts.into_iter().map(|text| Comment {
            at: at.clone(),
            side,
            text: text.trim_end().into(),
        }));
    }
}

/// An orb or a mirror is known by its first two numbers, since its index changes as others come and go.
fn position(ahead: &str) -> Option<String> {
    let mut numbers = ahead.strip_prefix('(')?.split(',').map(|number| number.trim().parse::<f64>().ok());
    Some(format!("{} {}", numbers.next()??, numbers.next()??))
}
