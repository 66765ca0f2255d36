//! One installed thing: its cover, credits and faults, and what can be done with it.

use bevy::prelude::*;

use super::card::Card;
use super::changes::Change;
use super::{LEAST_ABREAST, SIZE, contents_of, making, switch_of};
use crate::formats::mods::{self, Findings, Item, Sort};
use crate::formats::skin::Heading;
use crate::formats::store::DataFolder;
use crate::gameplay::coop::Crew;
use crate::gameplay::opening::{Choice, OpenFile};
use crate::runtime::act::Act;
use crate::runtime::frame::Frame;
use crate::runtime::loop_handle::{Answer, LoopHandle};
use crate::runtime::messages::{Confirmation, EditPack, ModsChanged, Share, ShowFolder, SkinChosen};
use crate::runtime::navigation::{Navigate, Screen};
use crate::text::{Phrase, say, verbatim};
use crate::ui::widgets::{AddPage, Element, Kit, button, caption, column, row, section, text, theme};

const MOST_FINDINGS: usize = 12;

pub fn plugin(app: &mut App) {
    app.init_resource::<Details>()
        .add_page(Screen::Mod, describe)
        .on_back(Screen::Mod, Navigate::Back)
        .add_systems(OnExit(Screen::Mod), |mut details: ResMut<Details>| {
            (details.read, details.arriving) = (None, default())
        })
        .add_systems(Update, (take, read).chain().in_set(Frame::Follow).run_if(in_state(Screen::Mod)));
}

#[derive(Resource, Default)]
pub struct Details {
    pub item: Option<Item>,
    pub is_editing: bool,
    read: Option<Read>,
    arriving: Answer<Read>,
}

pub struct Read {
    pub card: Card,
    findings: Findings,
    /// Whose its skins are, where that is not said already.
    credits: Vec<Phrase>,
    /// The skins and packs that are in no mod.
    pub loose: Vec<Item>,
}

impl Details {
    pub fn open(item: Item, is_editing: bool) -> Act {
        Act::change(move |details: &mut Self| *details = Self { item: Some(item.clone()), is_editing, ..default() })
    }

    pub fn edit(is_editing: bool) -> Act {
        Act::change(move |details: &mut Self| details.is_editing = is_editing)
    }
}

fn read_item(item: Item, folder: &DataFolder) -> Read {
    let (card, data, mut findings) =
        (Card::read(item.clone(), folder.path()), Some(folder.path()), Findings::default());
    match item.sort {
        Sort::Mod => findings = Findings::of_folder(&item.path, data),
        Sort::Skin => card.skins.iter().for_each(|skin| findings.check_skin(skin, data)),
        Sort::Pack => findings.check_pack(&item.path, data),
        Sort::Translation => {}
    }
    let layers = card.skins.iter().flat_map(|skin| mods::layers(skin, &default(), data)).flatten();
    let own_author = card
        .file
        .as_ref()
        .map_or_else(|| card.skins.first().and_then(|skin| Heading::read(skin).author), |file| file.author.clone());
    let others =
        layers.map(|layer| Heading::read(&layer.source)).filter(|it| it.author.is_some() && it.author != own_author);
    let mut credits: Vec<_> = others.map(|it| Phrase::dotted([it.shown_name(), it.credit()])).collect();
    credits.dedup();
    let loose =
        mods::items(folder.path()).into_iter().filter(|it| matches!(it.sort, Sort::Skin | Sort::Pack)).collect();
    let root = if item.path.is_dir() { &item.path } else { item.path.parent().unwrap_or(&item.path) };
    Read { findings: findings.inside(root), card, credits, loose }
}

fn read(
    mut changes: MessageReader<ModsChanged>,
    folder: Res<DataFolder>,
    handle: Res<LoopHandle>,
    mut details: ResMut<Details>,
) {
    let is_stale = changes.read().count() > 0 || !details.arriving.is_asked_for();
    if let Some(item) = details.item.clone().filter(|_| is_stale) {
        let folder = folder.clone();
        details.arriving = handle.ask(move || read_item(item, &folder));
    }
}

fn take(mut details: ResMut<Details>, mut images: ResMut<Assets<Image>>) {
    if let Some(read) = details.arriving.take() {
        details.read = Some(Read { card: read.card.upload(&mut images), ..read });
    }
}

/// Its cover, with this beside or under it.
pub fn beside_cover(kit: &Kit, cover: impl FnOnce(f32) -> Element, rest: Element) -> Element {
    match kit.page_room(SIZE) {
        room if room >= LEAST_ABREAST => row()
            .gap(14.0)
            .style(|node| node.align_items = AlignItems::Start)
            .with(cover((0.33 * room).floor()))
            .with(rest.width(px((0.67 * room).floor() - 14.0))),
        room => column().gap(8.0).with(row().centred().with(cover(room.min(160.0)))).with(rest),
    }
}

/// What is wrong with it, the worst first.
pub fn findings(Read { findings, .. }: &Read) -> Element {
    let errors = findings.faults.iter().chain(&findings.flaws).map(|fault| (fault, theme::WARNING));
    let all = errors.chain(findings.warnings.iter().map(|warning| (warning, theme::INK_DIM)));
    let lines: Vec<_> =
        all.take(MOST_FINDINGS).map(|(words, color)| caption(words.clone().at_most(240)).color(color)).collect();
    column().gap(3.0).with_all((!lines.is_empty()).then(|| section(say!("mods-findings")))).with_all(lines)
}

pub fn share_button(card: &Card) -> Option<Element> {
    let share = match card.item.sort {
        Sort::Skin => Share { skin: card.skins.first().cloned(), pack: None },
        Sort::Mod | Sort::Pack => Share { skin: None, pack: Some(card.item.path.clone()) },
        Sort::Translation => return None,
    };
    Some(button("share", say!("share"), share))
}

fn actions(card: &Card) -> Element {
    let (path, is_file) = (&card.item.path, card.item.sort == Sort::Pack);
    let on_chart = card.journey.as_ref().map(|journey| Crew::alone(journey.campaign()).open_chart());
    let first = || {
        card.first_level.clone().map(|(pack, number)| OpenFile(pack, Choice { level: Some(number), seed: None }).into())
    };
    let play = on_chart
        .or_else(first)
        .map(|act| button("play", say!("menu-play"), act).edge(theme::BRASS_DIM, 2.0).starts_focused(true));
    let wear = card.skins.first().map(|skin| button("wear", say!("mods-use-skin"), SkinChosen(skin.clone())));
    let edit =
        if is_file { Some(EditPack(path.clone()).into()) } else { card.file.as_ref().map(|_| Details::edit(true)) };
    let remove = Act::from(Change::Remove(path.clone())).and(Navigate::Back);
    let remove = Confirmation::new(
        say!("mods-ask-remove"),
        say!("mods-ask-remove-detail", name = card.title()),
        say!("mods-remove"),
        remove,
    );
    let shown = if path.extension().is_some() && card.file.is_none() { path.parent().unwrap_or(path) } else { path };
    let all = (play.into_iter().chain(wear).map(|it| it.enabled(card.is_on)))
        .chain(switch_of(card))
        .chain(edit.map(|act| button("edit", say!("mods-edit"), act)))
        .chain([
            button("show-folder", say!("show-folder"), ShowFolder(shown.into())),
            button("remove", say!("mods-remove"), remove),
        ]);
    row().wrap().gap(6.0).with_all(all.map(|it| it.style(|node| (node.flex_grow, node.flex_shrink) = (1.0, 1.0))))
}

fn describe(kit: Kit, details: Res<Details>) -> Element {
    let Some(read @ Read { card, credits, .. }) = &details.read else {
        return kit.page(say!("mods-title"), SIZE, column(), None).view("reading");
    };
    if let Some(file) = card.file.as_ref().filter(|_| details.is_editing) {
        return making::describe(&kit, read, file).view("making");
    }
    let about =
        card.file.as_ref().and_then(|file| file.about.as_deref()).map(|about| text(Phrase::authored(about)).size(15.0));
    let credits = [&card.credit]
        .into_iter()
        .chain(credits)
        .filter(|it| !it.is_empty())
        .map(|it| caption(it.clone().at_most(160)).color(theme::INK));
    let id = card.file.as_ref().map(|file| caption(verbatim(&file.id)).size(11.0).color(theme::INK_FAINT));
    let words = column()
        .gap(6.0)
        .with_all(about)
        .with_all(credits)
        .with_all(card.contents.is_ok().then(|| contents_of(card)))
        .with_all(id);
    let body = column()
        .gap(12.0)
        .with(beside_cover(&kit, |width| card.cover(&kit, width), words))
        .with(actions(card))
        .with(findings(read));
    kit.page(card.title(), SIZE, body, share_button(card))
}
