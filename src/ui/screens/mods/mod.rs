//! The Mods page: all that is installed, to switch off, look into, or add to. Only the page in sight is read.

mod card;
mod changes;
mod details;
mod making;

use bevy::prelude::*;

use super::folder_tools::FolderTools;
use crate::formats::mods::{self, Sort};
use crate::formats::store::DataFolder;
use crate::runtime::act::Act;
use crate::runtime::frame::Frame;
use crate::runtime::loop_handle::{Answer, LoopHandle};
use crate::runtime::messages::ModsChanged;
use crate::runtime::navigation::{Navigate, Screen};
use crate::text::{Phrase, say};
use crate::ui::widgets::{
    AddPage, Ask, Element, Kit, PageSize, Role, button, caption, check_box, column, file_key, pager, row, text, theme,
    tile,
};
use crate::view::Paintings;
use card::Card;
use changes::Change;
use details::Details;

const SIZE: PageSize = PageSize { width: 760.0, height: 640.0 };
const CARDS_PER_PAGE: usize = 5;
/// In interface units. In a narrower page, what would go beside a cover goes under it.
const LEAST_ABREAST: f32 = 440.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Shelf>()
        .add_plugins((changes::plugin, details::plugin, making::plugin))
        .add_page(Screen::Mods, describe)
        .on_back(Screen::Mods, Navigate::Back)
        .add_systems(OnExit(Screen::Mods), |mut shelf: ResMut<Shelf>| (shelf.cards, shelf.read) = (None, default()))
        .add_systems(Update, (take_page, read_page).chain().in_set(Frame::Follow).run_if(in_state(Screen::Mods)));
}

#[derive(Resource, Default)]
struct Shelf {
    page: usize,
    pages: usize,
    read: Answer<ShelfRead>,
    cards: Option<Vec<Card>>,
}

struct ShelfRead {
    page: usize,
    pages: usize,
    cards: Vec<Card>,
}

fn read_page(
    mut changes: MessageReader<ModsChanged>,
    folder: Res<DataFolder>,
    handle: Res<LoopHandle>,
    mut shelf: ResMut<Shelf>,
) {
    if changes.read().count() > 0 || !shelf.read.is_asked_for() {
        let (folder, page) = (folder.clone(), shelf.page);
        shelf.read = handle.ask(move || {
            let items = mods::items(folder.path());
            let pages = items.len().div_ceil(CARDS_PER_PAGE).max(1);
            let page = page.min(pages - 1);
            let cards = items
                .into_iter()
                .skip(page * CARDS_PER_PAGE)
                .take(CARDS_PER_PAGE)
                .map(|item| Card::read(item, folder.path()));
            ShelfRead { page, pages, cards: cards.collect() }
        });
    }
}

fn take_page(mut shelf: ResMut<Shelf>, mut paintings: ResMut<Paintings>, mut images: ResMut<Assets<Image>>) {
    if let Some(ShelfRead { page, pages, cards }) = shelf.read.take() {
        paintings.want("menu/mods");
        let cards = Some(cards.into_iter().map(|card| card.upload(&mut images)).collect());
        (shelf.page, shelf.pages, shelf.cards) = (page, pages, cards);
    }
}

/// A translation is switched by choosing a language.
fn switch_of(card: &Card) -> Option<Element> {
    let (flip, label) =
        (Change::Switch(card.item.path.clone(), !card.is_on), if card.is_on { say!("on") } else { say!("off") });
    (card.item.sort != Sort::Translation)
        .then(|| check_box(&file_key("on", &card.item.path), label, card.is_on, flip).called(card.title()))
}

fn contents_of(card: &Card) -> Element {
    match &card.contents {
        Ok(contents) => caption(contents),
        Err(fault) => caption(fault.clone().at_most(160)).color(theme::WARNING),
    }
}

fn card_row(kit: &Kit, card: &Card) -> Element {
    let is_wide = kit.page_room(SIZE) >= LEAST_ABREAST;
    let name = text(card.title()).strong().color(if card.is_on { theme::INK } else { theme::INK_FAINT });
    let credit = (!card.credit.is_empty()).then(|| caption(&card.credit).size(12.0));
    let words = column().grow().with(name).with(contents_of(card)).with_all(credit);
    let open = Details::open(card.item.clone(), false).and(Navigate::Open(Screen::Mod));
    let main = tile().pad(5.0, 4.0).gap(10.0).with(card.cover(kit, if is_wide { 96.0 } else { 52.0 })).with(words);
    let main = main.control(file_key("mod", &card.item.path), Role::Button, card.title(), open);
    let main = main.value(Phrase::dotted([card.contents.clone().unwrap_or_else(|fault| fault), card.credit.clone()]));
    match is_wide {
        true => row()
            .gap(6.0)
            .with(main.grow())
            .with_all(switch_of(card).map(|it| it.style(|node| node.min_width = px(84)))),
        false => column().gap(3.0).with(main).with_all(switch_of(card)),
    }
}

fn describe(kit: Kit, shelf: Res<Shelf>, folder: Res<DataFolder>) -> Element {
    let Some(cards) = &shelf.cards else { return kit.page(say!("mods-title"), SIZE, column(), None).view("listing") };
    let turn = |page| Act::change(move |shelf: &mut Shelf| (shelf.page, shelf.read) = (page, default()));
    let FolderTools { in_body, beside_back } = FolderTools::new(&kit, SIZE, folder.mods());
    let body = column()
        .gap(6.0)
        .with_all((shelf.pages > 1).then(|| pager(shelf.page, shelf.pages, turn)))
        .with_all(cards.is_empty().then(|| {
            column()
                .centred()
                .pad(0.0, 20.0)
                .gap(8.0)
                .with(kit.painting("menu/mods", Vec2::splat(96.0)))
                .with(text(say!("mods-none")).centred())
        }))
        .with_all(cards.iter().map(|card| card_row(&kit, card)))
        .with(caption(say!("mods-advice")).centred())
        .with_all(in_body);
    let new = button("new", say!("mods-new"), Ask::text(say!("mods-ask-name"), "", Change::NewMod));
    kit.page(say!("mods-title"), SIZE, body, beside_back.into_iter().chain([new]))
}
