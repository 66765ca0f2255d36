//! The pack's levels, each with its standing.

use bevy::prelude::*;

use super::context::Context;
use super::standings::{LEVELS_ON_A_PAGE, Standing, page};
use super::state::change_history;
use crate::sim::level::Level;
use crate::text::{Phrase, say, verbatim};
use crate::ui::widgets::{Element, Role, caption, column, stepper, text, theme, tile};

pub fn describe(context: Context) -> Element {
    let history = &context.editor.document.history;
    let (shown, pages) = (history.index() / LEVELS_ON_A_PAGE, history.work().levels.len().div_ceil(LEVELS_ON_A_PAGE));
    let turn = move |way: i32| {
        let to = (shown as i32 + way).rem_euclid(pages as i32) as usize;
        change_history(move |history| history.select(to * LEVELS_ON_A_PAGE))
    };
    let pager = (pages > 1)
        .then(|| stepper("page", say!("editor-page"), say!("place-of", place = shown + 1, count = pages), turn));
    column().gap(4.0).with_all(pager).with_all(page(history).map(|index| entry(context, index)))
}

fn entry(Context { editor, standings, .. }: Context, index: usize) -> Element {
    let history = &editor.document.history;
    let level = &history.work().levels[index];
    let title = say!("editor-listed-level", number = index + 1, name = verbatim(&level.name).at_most(22));
    let ([verdict, detail], color) = wording(level, standings.of(level));
    let is_shown = index == history.index();
    let words = (column().grow().clipped())
        .with(text(&title).strong().one_line().color(if is_shown { theme::BRASS } else { theme::INK }))
        .with(caption(&verdict).size(12.0).one_line().color(color))
        .with(caption(&detail).size(12.0).one_line());
    let entry = if is_shown { tile().edge(theme::BRASS, 2.0) } else { tile() };
    let select = change_history(move |history| history.select(index));
    let entry = entry.with(words).control(format!("level/{}", index + 1), Role::Button, &title, select);
    entry.value(say!("editor-listed-standing", verdict = verdict, detail = detail))
}

/// Two lines, and the colour of the first.
fn wording(level: &Level, standing: Option<&Standing>) -> ([Phrase; 2], Color) {
    let par = say!("editor-listed-par", par = level.par());
    match standing {
        None => ([say!("editor-being-checked"), par], theme::INK_DIM),
        Some(Standing::Faulty(cause)) => ([say!("editor-unplayable"), cause.clone().at_most(36)], theme::WARNING),
        Some(&Standing::Rated { win, casual_percent }) => {
            let detail = Phrase::dotted([par, say!("editor-casual-wins", percent = casual_percent)]);
            match win {
                Some((shots, par)) => (
                    [
                        Phrase::dotted([say!("editor-winnable", count = shots), say!("editor-try-par", par = par)]),
                        detail,
                    ],
                    theme::INK,
                ),
                None => ([say!("editor-no-solution"), detail], theme::WARNING),
            }
        }
    }
}
