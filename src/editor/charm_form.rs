//! Gives the level its charms, from the pack's own and the built-in ones.

use std::sync::Arc;

use bevy::prelude::*;

use super::context::Context;
use super::forms::form;
use super::state::{Editor, View, edit_level};
use crate::runtime::act::Act;
use crate::sim::charms::{Catalog, Charm, MOST_IN_PLAY};
use crate::sim::level::Level;
use crate::text::{Phrase, say, verbatim};
use crate::ui::widgets::{Element, Kit, Role, button, caption, column, pager, row, section, text, theme, tile};
use crate::view::CharmIcons;

const CHARMS_ON_A_PAGE: usize = 10;

/// Those on this page, and how many pages there are.
fn offered(editor: &Editor, page: usize) -> (Vec<Arc<Charm>>, usize) {
    let all = Catalog::with(&editor.document.history.work().charms).charms;
    let pages = all.len().div_ceil(CHARMS_ON_A_PAGE);
    (all.into_iter().skip(page.min(pages - 1) * CHARMS_ON_A_PAGE).take(CHARMS_ON_A_PAGE).collect(), pages)
}

pub fn want_icons(editor: Res<Editor>, mut icons: ResMut<CharmIcons>) {
    let offered = if let View::Charms { page } = editor.view { offered(&editor, page).0 } else { Vec::new() };
    for charm in editor.level().charms.iter().chain(&offered) {
        icons.want(charm);
    }
}

fn show_page(page: usize) -> Act {
    Act::change(move |editor: &mut Editor| editor.show(View::Charms { page }))
}

/// For the level's settings.
pub fn opener(kit: &Kit, level: &Level) -> Element {
    let icons = level.charms.iter().map(|charm| kit.charm(charm, 26.0, Color::WHITE));
    let words = level.charms.is_empty().then(|| text(say!("editor-choose-charms")).strong());
    let names = Phrase::joined(", ", level.charms.iter().map(|charm| charm.shown_name()));
    let shown = tile().centred().gap(3.0).with_all(icons).with_all(words);
    shown.control("charms", Role::Button, say!("editor-choose-charms"), show_page(0)).value(names)
}

pub fn describe(context: Context, page: usize) -> Element {
    let (kit, level) = (context.kit, context.editor.level());
    let (charms, pages) = offered(context.editor, page);
    let offer = |charm: Arc<Charm>| {
        let is_given = level.charms.iter().any(|given| given.id == charm.id);
        let shown = tile().pad(6.0, 4.0).with(kit.charm_entry(&charm, 40.0).grow());
        let shown = if is_given { shown.edge(theme::BRASS, 2.0) } else { shown };
        let (key, name) = (format!("offer/{}", charm.id), charm.shown_name());
        let flip = edit_level(move |level| match is_given {
            true => level.charms.retain(|given| given.id != charm.id),
            false => level.charms.push(charm.clone()),
        });
        shown
            .control(key, Role::Switch, name, flip)
            .chosen(is_given)
            .enabled(is_given || level.charms.len() < MOST_IN_PLAY)
    };
    let order = (level.charms.len() > 1).then(|| {
        let rows = level.charms.iter().enumerate().map(|(slot, charm)| given(kit, slot, charm));
        column().gap(4.0).with(section(say!("editor-charm-order"))).with_all(rows)
    });
    // What grows comes last, so that no control moves from under the pointer.
    let body = column()
        .with(caption(say!("editor-charms-given", count = level.charms.len(), most = MOST_IN_PLAY)).centred())
        .with(pager(page.min(pages - 1), pages, show_page))
        .with_all(charms.into_iter().map(offer))
        .with_all(order)
        .with(caption(say!("editor-own-charms")).size(12.0));
    form(context, say!("charms-title"), body, say!("editor-done"))
}

fn given(kit: &Kit, slot: usize, charm: &Charm) -> Element {
    let raise = edit_level(move |level| {
        if (1..level.charms.len()).contains(&slot) {
            level.charms.swap(slot - 1, slot);
        }
    });
    let remove = edit_level(move |level| _ = (slot < level.charms.len()).then(|| level.charms.remove(slot)));
    let name = charm.shown_name();
    let small = |key: &str, sign: &str, label: Phrase, act: Act| {
        button(format!("{key}/{}", slot + 1), verbatim(sign), act).pad(0.0, 0.0).width(px(36)).called(label)
    };
    (row().gap(4.0).with(kit.charm(charm, 30.0, Color::WHITE)))
        .with(row().grow().clipped().with(text(name.clone().at_most(18)).one_line()))
        .with(small("raise", "↑", say!("editor-raise-charm", name = &name), raise).enabled(slot > 0))
        .with(small("remove", "×", say!("editor-remove-charm", name = name), remove))
}
