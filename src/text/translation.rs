//! Finds the mistakes in a translator's Fluent file, by holding it against the English.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use fluent_bundle::FluentResource;
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use super::catalogue::parse;
use super::{Catalogue, OF_A_MOD, Phrase, excerpt, say};

/// A name that a pattern refers to. It is a slice of the file, which gives its line.
enum Reference<'a> {
    Variable(&'a str),
    /// A message, or a term without its dash.
    Entry(&'a str),
    Function(&'a str),
    /// Braces right inside braces, or a choice that hangs on a constant. It has no name.
    Hazard,
}

fn references<'a>(pattern: &Pattern<&'a str>, found: &mut Vec<Reference<'a>>) {
    for element in &pattern.elements {
        if let PatternElement::Placeable { expression } = element {
            references_in(expression, found);
        }
    }
}

fn references_in<'a>(expression: &Expression<&'a str>, found: &mut Vec<Reference<'a>>) {
    let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
    match inline {
        InlineExpression::VariableReference { id } => found.push(Reference::Variable(id.name)),
        InlineExpression::MessageReference { id, .. } | InlineExpression::TermReference { id, .. } => {
            found.push(Reference::Entry(id.name))
        }
        InlineExpression::FunctionReference { id, .. } => found.push(Reference::Function(id.name)),
        InlineExpression::Placeable { .. } => found.push(Reference::Hazard),
        InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. }
            if matches!(expression, Expression::Select { .. }) =>
        {
            found.push(Reference::Hazard)
        }
        InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => {}
    }
    if let Expression::Select { variants, .. } = expression {
        variants.iter().for_each(|variant| references(&variant.value, found));
    }
}

/// Each message's id, with what it refers to.
fn messages(file: &FluentResource) -> impl Iterator<Item = (&str, Vec<Reference<'_>>)> {
    file.entries().filter_map(|entry| {
        let (Entry::Message(message), mut found) = (entry, Vec::new()) else { return None };
        references(message.value.as_ref()?, &mut found);
        Some((message.id.name, found))
    })
}

/// Fluent panics at some patterns once they have grown too long, and no translation needs them. Gives the first one's line.
pub fn hazard_in(text: &str) -> Option<(usize, Phrase)> {
    let file = parse(text);
    file.entries().find_map(|entry| {
        let (id, value, attributes) = match entry {
            Entry::Message(message) => (message.id.name, message.value.as_ref(), &message.attributes),
            Entry::Term(term) => (term.id.name, Some(&term.value), &term.attributes),
            _ => return None,
        };
        let mut found = Vec::new();
        value.into_iter().chain(attributes.iter().map(|it| &it.value)).for_each(|it| references(it, &mut found));
        let line = || 1 + text[..id.as_ptr().addr() - file.source().as_ptr().addr()].matches('\n').count();
        found.iter().any(|it| matches!(it, Reference::Hazard)).then(|| (line(), say!("translation-too-deep")))
    })
}

impl Catalogue {
    /// Its own messages by id, each with the variables that it uses.
    pub fn variables(&self) -> BTreeMap<&str, BTreeSet<&str>> {
        let variable = |reference| if let Reference::Variable(name) = reference { Some(name) } else { None };
        let all = self.files().flat_map(messages);
        all.map(|(id, found)| (id, found.into_iter().filter_map(variable).collect())).collect()
    }

    /// The English messages that it has no words for.
    pub fn missing(&self) -> Vec<&'static str> {
        let own = self.variables();
        ENGLISH.keys().copied().filter(|id| !own.contains_key(id)).collect()
    }

    /// Of one of the files that it was made from: each mistake with its line, in order.
    pub fn mistakes_in(&self, text: &str) -> Vec<(usize, Phrase)> {
        let (file, errors) = FluentResource::try_new(text.into()).map_or_else(|both| both, |file| (file, Vec::new()));
        let source = file.source();
        let offset = |part: &str| part.as_ptr().addr() - source.as_ptr().addr();
        let mut found = Vec::new();
        for error in errors {
            // A brace that is never closed is noticed only in the next message, which has no indent.
            let (start, at) = (error.slice.map_or(0, |entry| entry.start), source.floor_char_boundary(error.pos.start));
            let line = source[..at].rfind('\n').map_or(0, |end| end + 1);
            let is_next = line > start && !source[line..].starts_with([' ', '}']);
            let at = if is_next { source[..line].trim_end().len() } else { at };
            found.push((at, say!("translation-syntax", cause = error.kind.to_string())));
        }
        let (mut seen, own, none) = (BTreeSet::new(), self.entry_ids(), BTreeSet::new());
        for (id, references) in messages(&file) {
            let Some(variables) = ENGLISH.get(id).or(id.starts_with(OF_A_MOD).then_some(&none)) else {
                found.push((offset(id), say!("translation-unknown-message", id = excerpt(id, 60))));
                continue;
            };
            found.extend((!seen.insert(id)).then(|| (offset(id), say!("translation-twice", id = id))));
            let known = found.len();
            found.extend(references.into_iter().filter_map(|reference| match reference {
                Reference::Variable(name) if !variables.contains(name) => {
                    Some((offset(name), say!("translation-unknown-variable", id = id, name = excerpt(name, 60))))
                }
                Reference::Entry(name) if !own.contains(name) => {
                    Some((offset(name), say!("translation-unknown-reference", name = excerpt(name, 60))))
                }
                Reference::Function(name) => {
                    Some((offset(name), say!("translation-function", name = excerpt(name, 60))))
                }
                _ => None,
            }));
            // What is wrong in a term that it quotes, or in a ring of messages, shows only when it is said.
            let samples = variables.iter().map(|&name| (name, 1)).collect();
            if let Some(Err(error)) = self.format(id, &samples).filter(|_| found.len() == known) {
                found.push((offset(id), say!("translation-syntax", cause = excerpt(&error.to_string(), 120))));
            }
        }
        found.sort_by_key(|(at, _)| *at);
        let ends: Vec<usize> = source.match_indices('\n').map(|(at, _)| at).collect();
        found.into_iter().map(|(at, cause)| (1 + ends.partition_point(|&end| end < at), cause)).collect()
    }

    fn entry_ids(&self) -> BTreeSet<&str> {
        let ids = self.files().flat_map(FluentResource::entries).filter_map(|entry| match entry {
            Entry::Message(message) => Some(message.id.name),
            Entry::Term(term) => Some(term.id.name),
            _ => None,
        });
        ids.collect()
    }
}

static ENGLISH: LazyLock<BTreeMap<&str, BTreeSet<&str>>> = LazyLock::new(|| Catalogue::english().variables());
