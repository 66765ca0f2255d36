//! What there is to open: unsaved work that was left behind, and the packs in the player's `levels/` folder.

use std::path::PathBuf;

use bevy::prelude::*;

use super::drafts::{self, Draft, Found};
use super::sheets::{self, abreast, covering_sheet, sheet};
use super::{View, filing};
use crate::store::{DataFolder, entries};
use crate::text::{counted, excerpt};
use crate::widgets::{Element, button, caption, column, section, text, theme};

pub struct Library {
    drafts: Vec<Found>,
    packs: Vec<PathBuf>,
}

pub fn show(world: &mut World) {
    let folder = world.resource::<DataFolder>();
    let packs = entries(&folder.levels()).into_iter().filter(|path| path.is_file()).collect();
    View::Library(Library { drafts: drafts::find(folder), packs }).show(world);
}

pub fn describe(world: &World, library: &Library) -> Element {
    let packs = library.packs.iter().cloned().map(|path| {
        let name = excerpt(&path.file_name().unwrap_or_default().to_string_lossy(), 26);
        button(name, move |world| filing::open(world, &path))
    });
    let body = (column().with_all((!library.drafts.is_empty()).then(|| section("Unsaved work"))))
        .with_all(library.drafts.iter().map(|found| entry(found, show)))
        .with(section("My levels"))
        .with_all(packs)
        .with_all(library.packs.is_empty().then(|| caption("Packs that you save are listed here.")));
    sheet(world, "Open", body, "Cancel")
}

pub fn describe_offer(world: &World, found: &Found) -> Element {
    let body = (column().with(text("This was not saved last time.").centred().pad(0.0, 4.0)))
        .with(entry(found, sheets::close))
        .with(button("Not now", sheets::close))
        .with(caption("It is kept under Pack › Open.").centred());
    covering_sheet(world, "Unsaved work", body, "Back")
}

fn entry(found: &Found, after_discarding: fn(&mut World)) -> Element {
    let frame = column().fill(theme::NIGHT).rounded(8.0).pad(8.0, 8.0).gap(4.0);
    let draft: &Draft = match &found.draft {
        Ok(draft) => draft,
        Err(error) => return frame.with(caption(format!("{error}. It is left as it is.")).color(theme::WARNING)),
    };
    let orbs = draft.levels.iter().map(|level| level.orbs.len()).sum();
    let (levels, when) = (counted(draft.levels.len(), "level"), found.written.format("%-d %b, %H:%M"));
    let [to_restore, to_discard] = [found.path.clone(), found.path.clone()];
    (frame.with(text(excerpt(&draft.home.file_name().unwrap_or_else(|| draft.name.clone()), 40)).strong()))
        .with(caption(format!("{levels} · {} · {when}", counted(orbs, "orb"))))
        .with(abreast([
            button("Restore", move |world| filing::restore(world, &to_restore)),
            button("Discard", move |world| filing::discard(world, &to_discard, after_discarding)),
        ]))
}
