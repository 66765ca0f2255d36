//! A mod's details, parts and campaign, as its maker changes them.

use std::path::Path;

use bevy::prelude::*;

use super::SIZE;
use super::changes::Change;
use super::details::{Details, Read, beside_cover, findings, share_button};
use crate::formats::mod_file::ModFile;
use crate::formats::mods::Sort;
use crate::formats::skin::{BUILT_IN, SkinSource};
use crate::formats::workshop::{Alteration, new_pack_path};
use crate::runtime::act::Act;
use crate::runtime::frame::Frame;
use crate::runtime::messages::{AskForFile, EditPack, PictureDropped, ShowFolder, SkinChosen};
use crate::runtime::navigation::Screen;
use crate::text::{LONGEST_AUTHORED, Phrase, say, to_ron, verbatim};
use crate::ui::widgets::{
    Ask, Element, Kit, Role, button, caption, check_box, column, file_key, row, section, text, theme, tile,
};

/// In letters.
const LONGEST_NAME: usize = 64;
/// Of the skins and packs that could be added, and of those that it has.
const MOST_LISTED: usize = 48;

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, take_picture.in_set(Frame::Respond));
}

/// A picture is its cover while it is being changed, and otherwise a skin as it is anywhere else.
fn take_picture(
    mut dropped: MessageReader<PictureDropped>,
    screen: Res<State<Screen>>,
    details: Res<Details>,
    mut commands: Commands,
) {
    for PictureDropped(picture) in dropped.read().filter(|_| *screen == Screen::Mod) {
        match details.item.as_ref().filter(|_| details.is_editing) {
            Some(item) => commands.write_message(Change::Alter(item.path.clone(), Alteration::Cover(picture.clone()))),
            None => commands.write_message(SkinChosen(SkinSource::find(picture))),
        };
    }
}

/// A text of `mod.ron`, under its label.
fn text_field(
    folder: &Path,
    within: &'static [&'static str],
    key: &'static str,
    label: Phrase,
    value: Option<&String>,
) -> Element {
    let (folder, value) = (folder.to_owned(), value.map_or("", String::as_str));
    let most = if ["about", "opening", "ending"].contains(&key) { LONGEST_AUTHORED } else { LONGEST_NAME };
    let set = move |typed: String| {
        let value = if typed.is_empty() && key != "name" { "None".into() } else { to_ron(&typed, 0) };
        Change::Alter(folder.clone(), Alteration::Set(within, key, value))
    };
    let shown = text(verbatim(if value.is_empty() { "—" } else { value }).at_most(70)).size(14.5).color(theme::BRASS);
    let words = column().grow().with(caption(&label).size(11.0)).with(shown);
    tile()
        .pad(8.0, 1.0)
        .with(words)
        .control(key, Role::Button, &label, Ask::text(&label, value, set).of_at_most(most))
        .value(verbatim(value))
}

fn buttons(all: impl IntoIterator<Item = Element>) -> Element {
    row()
        .wrap()
        .gap(5.0)
        .with_all(all.into_iter().map(|it| it.style(|node| (node.flex_grow, node.flex_shrink) = (1.0, 1.0))))
}

fn name_of(path: &Path) -> Phrase {
    verbatim(path.file_stem().unwrap_or_default().display()).at_most(20)
}

pub fn describe(kit: &Kit, read @ Read { card, loose, .. }: &Read, file: &ModFile) -> Element {
    let folder = &card.item.path;
    let alter = |alteration| Act::from(Change::Alter(folder.clone(), alteration));
    let field = |key, label, value| text_field(folder, &[], key, label, value);
    let fields = column().gap(4.0).with_all([
        field("name", say!("mods-name"), Some(&file.name)),
        field("release", say!("mods-release"), file.release.as_ref()),
        field("author", say!("mods-author"), file.author.as_ref()),
        field("license", say!("mods-licence"), file.license.as_ref()),
        field("about", say!("mods-about"), file.about.as_ref()),
    ]);
    let cover = |width: f32| {
        column().gap(4.0).with(card.cover(kit, width)).with(button("cover", say!("mods-cover"), AskForFile))
    };

    let to_add = |sort: Sort| {
        let all = loose.iter().filter(move |item| item.sort == sort).take(MOST_LISTED);
        all.map(|item| {
            button(
                file_key("add", &item.path),
                say!("mods-add", name = name_of(&item.path)),
                alter(Alteration::Take(item.path.clone())),
            )
        })
    };
    let own = |key: &str, path: &Path, act: Act| {
        button(file_key(key, path), Phrase::joined(" ", [verbatim("✓"), name_of(path)]), act)
            .edge(theme::BRASS_DIM, 2.0)
    };
    let skins =
        card.skins.iter().take(MOST_LISTED).map(|skin| own("wear", skin.path(), SkinChosen(skin.clone()).into()));
    let base = BUILT_IN[1..].iter().copied().find(|name| *name == kit.settings.skin);
    let variant = base.map(|base| {
        button("variant", say!("mods-variant", name = kit.art.name.clone()), alter(Alteration::NewSkin(Some(base))))
    });
    let skins =
        skins.chain([button("new-skin", say!("mods-new-skin"), alter(Alteration::NewSkin(None)))]).chain(variant);
    let packs = card.packs.iter().take(MOST_LISTED).map(|pack| own("edit", pack, EditPack(pack.clone()).into()));
    let within = folder.clone();
    let new_pack = Ask::text(say!("mods-ask-pack-name"), "", move |name| EditPack(new_pack_path(&within, &name)));
    let packs = packs.chain([button("new-pack", say!("mods-new-pack"), new_pack)]);

    let campaign = match &file.campaign {
        None => button("campaign", say!("mods-make-campaign"), alter(Alteration::Set(&[], "campaign", "()".into())))
            .enabled(card.first_level.is_some()),
        Some(story) => {
            let locks = alter(Alteration::Set(&["campaign"], "locks", (!story.has_locks()).to_string()));
            column().gap(4.0).with_all([
                text_field(folder, &["campaign"], "opening", say!("mods-opening"), story.opening.as_ref()),
                text_field(folder, &["campaign"], "ending", say!("map-ending"), story.ending.as_ref()),
                check_box("locks", say!("mods-locks"), story.has_locks(), locks),
            ])
        }
    };
    let body = column()
        .gap(5.0)
        .with(beside_cover(kit, cover, fields))
        .with(section(say!("skins-title")))
        .with(buttons(skins.chain(to_add(Sort::Skin))))
        .with(section(say!("mods-packs")))
        .with(buttons(packs.chain(to_add(Sort::Pack))))
        .with(section(say!("campaign-title")))
        .with(campaign)
        .with(findings(read))
        .with(button("show-folder", say!("show-folder"), ShowFolder(folder.clone())));
    kit.page(
        card.title(),
        SIZE,
        body,
        share_button(card).into_iter().chain([button("done", say!("mods-done"), Details::edit(false))]),
    )
}
