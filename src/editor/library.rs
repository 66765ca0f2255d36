//! What there is to open: unsaved work that was left behind, and the packs in the player's `levels/` folder.

use std::path::PathBuf;

use bevy::prelude::*;

use super::drafts::{self, Draft, Found};
use super::filing::FileAction;
use super::sheets::{abreast, covering_sheet, sheet};
use super::{Context, Editor, View};
use crate::formats::files::entries;
use crate::formats::store::DataFolder;
use crate::runtime::act::Act;
use crate::runtime::messages::Confirmation;
use crate::sim::text::{counted, excerpt};
use crate::ui::widgets::{Element, button, caption, column, file_key, section, text, theme};

pub struct Library {
    drafts: Vec<Found>,
    packs: Vec<PathBuf>,
}

impl Library {
    pub fn read(folder: &DataFolder) -> Self {
        let packs = entries(&folder.levels()).into_iter().filter(|path| path.is_file()).collect();
        Self { drafts: drafts::find(folder), packs }
    }
}

pub fn describe(context: Context, library: &Library) -> Element {
    let packs = library.packs.iter().map(|path| {
        let name = excerpt(&path.file_name().unwrap_or_default().to_string_lossy(), 26);
        button(file_key("open", path), &name, FileAction::Open(path.clone()))
    });
    let body = (column().with_all((!library.drafts.is_empty()).then(|| section("Unsaved work"))))
        .with_all(library.drafts.iter().map(entry))
        .with(section("My levels"))
        .with_all(packs)
        .with_all(library.packs.is_empty().then(|| caption("Packs that you save are listed here.")));
    sheet(context, "Open", body, "Cancel")
}

pub fn describe_offer(context: Context, found: &Found) -> Element {
    let body = (column().with(text("This was not saved last time.").centred().pad(0.0, 4.0)))
        .with(entry(found))
        .with(button("not-now", "Not now", Act::change(|editor: &mut Editor| editor.show(View::Field))))
        .with(caption("It is kept under Pack › Open.").centred());
    covering_sheet(context, "Unsaved work", body, "Back", Val::Auto)
}

fn entry(Found { path, written, draft }: &Found) -> Element {
    let frame = column().fill(theme::NIGHT).rounded(8.0).pad(8.0, 8.0).gap(4.0);
    let draft: &Draft = match draft {
        Ok(draft) => draft,
        Err(error) => return frame.with(caption(format!("{error}. It is left as it is.")).color(theme::WARNING)),
    };
    let orbs = draft.levels.iter().map(|level| level.orbs.len()).sum();
    let (levels, when) = (counted(draft.levels.len(), "level"), written.format("%-d %b, %H:%M"));
    let discard = Confirmation::new(
        "Discard this work?",
        "It cannot be brought back.",
        "Discard",
        FileAction::Discard(path.clone()),
    );
    (frame.with(text(excerpt(&draft.home.file_name().unwrap_or_else(|| draft.name.clone()), 40)).strong()))
        .with(caption(format!("{levels} · {} · {when}", counted(orbs, "orb"))))
        .with(abreast([
            button(file_key("restore", path), "Restore", FileAction::Restore(path.clone())),
            button(file_key("discard", path), "Discard", discard),
        ]))
}
