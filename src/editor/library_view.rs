//! Lists what there is to open, and offers unsaved work from an earlier run.

use bevy::prelude::*;

use super::context::Context;
use super::drafts::{Draft, LeftDraft};
use super::filing::FileAction;
use super::forms::{abreast, covering_form, form};
use super::library::Library;
use super::state::{Editor, View};
use crate::runtime::act::Act;
use crate::runtime::messages::Confirmation;
use crate::sim::campaign::Campaign;
use crate::text::{Phrase, say, verbatim};
use crate::ui::widgets::{Element, button, caption, column, file_key, section, text, theme};

pub fn describe(context: Context, library: &Library) -> Element {
    let packs = library.packs.iter().map(|path| {
        let name = verbatim(path.file_name().unwrap_or_default().display()).at_most(26);
        button(file_key("open", path), &name, FileAction::Open(path.clone()))
    });
    let study =
        |world| button(format!("study/{}", world + 1), Campaign::Voyage.world_name(world), FileAction::Study(world));
    let worlds = (0..Campaign::Voyage.worlds().len()).map(study);
    let body = (column().with_all((!library.drafts.is_empty()).then(|| section(say!("editor-unsaved-work")))))
        .with_all(library.drafts.iter().map(entry))
        .with(section(say!("editor-my-levels")))
        .with_all(packs)
        .with_all(library.packs.is_empty().then(|| caption(say!("editor-no-packs"))))
        .with(section(say!("editor-study")))
        .with_all(worlds);
    form(context, say!("editor-open"), body, say!("cancel"))
}

pub fn describe_offer(context: Context, found: &LeftDraft) -> Element {
    let body = (column().with(text(say!("editor-offer")).centred().pad(0.0, 4.0)))
        .with(entry(found))
        .with(button("not-now", say!("editor-not-now"), Act::change(|editor: &mut Editor| editor.show(View::Field))))
        .with(caption(say!("editor-offer-kept")).centred());
    covering_form(context, say!("editor-unsaved-work"), body, say!("back"), Val::Auto)
}

fn entry(LeftDraft { path, written, draft }: &LeftDraft) -> Element {
    let frame = column().fill(theme::NIGHT).rounded(8.0).pad(8.0, 8.0).gap(4.0);
    let draft: &Draft = match draft {
        Ok(draft) => draft,
        Err(error) => {
            return frame.with(caption(say!("editor-draft-unread", error = Phrase::from(error))).color(theme::WARNING));
        }
    };
    let orbs: usize = draft.levels.iter().map(|level| level.orbs.len()).sum();
    let facts = [
        say!("count-levels", count = draft.levels.len()),
        say!("count-orbs", count = orbs),
        Phrase::Moment(written.naive_local()),
    ];
    let discard = Confirmation::new(
        say!("editor-ask-discard"),
        say!("editor-ask-discard-detail"),
        say!("editor-discard"),
        FileAction::Discard(path.clone()),
    );
    let name = verbatim(draft.home.file_name().unwrap_or_else(|| draft.name.clone())).at_most(40);
    (frame.with(text(&name).strong())).with(caption(Phrase::dotted(facts))).with(abreast([
        button(file_key("restore", path), say!("editor-restore"), FileAction::Restore(path.clone())).value(&name),
        button(file_key("discard", path), say!("editor-discard"), discard).value(&name),
    ]))
}
