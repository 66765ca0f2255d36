//! What each player of a match has done: over their field after a round, and side by side at the end.

use bevy::prelude::*;

use crate::sim::rules::Figures;
use crate::text::{Phrase, say};
use crate::ui::widgets::{Element, caption, column, row, text, theme};

// These are in interface units.
const NAMES: f32 = 76.0;
const PADDING: f32 = 6.0;
/// From the table's edge to its first player's column.
pub const INDENT: f32 = NAMES + PADDING;

fn named(Figures { cleared, sent, blocked, best_shot }: Figures) -> [(Phrase, u32); 4] {
    [
        (say!("figures-cleared"), cleared),
        (say!("figures-sent"), sent),
        (say!("figures-blocked"), blocked),
        (say!("figures-best-shot"), best_shot),
    ]
}

pub fn in_words(figures: Figures) -> Phrase {
    Phrase::joined(", ", named(figures).map(|(name, count)| Phrase::joined(" ", [name, count.into()])))
}

/// `size` is that of the type.
pub fn list(figures: Figures, size: f32) -> Element {
    let line = |(name, count): (Phrase, u32)| {
        row()
            .wrap()
            .style(|node| (node.justify_content, node.column_gap) = (JustifyContent::SpaceBetween, px(size / 2.0)))
            .with(caption(name).size(size).one_line())
            .with(text(count).strong().size(size).one_line())
    };
    column().with_all(named(figures).map(line))
}

/// A column for each player, with the best of each line lit.
pub fn table(players: &[Figures]) -> Element {
    let players: Vec<_> = players.iter().copied().map(named).collect();
    let lines = named(Figures::default()).into_iter().enumerate().map(|(line, (name, _))| {
        let most = players.iter().map(|player| player[line].1).max();
        let counts = players.iter().map(|player| player[line].1).map(|count| {
            let color = if Some(count) == most && count > 0 { theme::BRASS } else { theme::INK_DIM };
            row().grow().centred().with(text(count).strong().size(14.0).color(color).one_line())
        });
        row().unmirrored().with(row().width(px(NAMES)).with(caption(name).size(12.0))).with_all(counts)
    });
    column().fill(theme::NIGHT).rounded(8.0).pad(PADDING, 4.0).with_all(lines)
}
