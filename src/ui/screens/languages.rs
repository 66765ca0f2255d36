//! Choosing a language. Each is offered in its own words.

use bevy::prelude::*;

use crate::formats::locales::Translation;
use crate::formats::mods;
use crate::formats::settings::Settings;
use crate::formats::store::DataFolder;
use crate::runtime::act::Act;
use crate::runtime::frame::Frame;
use crate::runtime::language::{Language, LanguageWishes, TranslationsChanged};
use crate::runtime::loop_handle::{Answer, LoopHandle};
use crate::runtime::messages::{Notice, ShowFolder};
use crate::runtime::navigation::{Navigate, Screen};
use crate::text::{Phrase, say, verbatim};
use crate::ui::widgets::{
    AddPage, Element, Fallback, Kit, PageSize, Role, button, caption, column, no_font_for, row, text, theme, tile,
};

const SIZE: PageSize = PageSize { width: 460.0, height: 490.0 };

pub fn plugin(app: &mut App) {
    let is_stale =
        state_changed::<Screen>.or_else(on_message::<TranslationsChanged>).or_else(resource_changed::<Language>);
    app.init_resource::<Offered>()
        .add_page(Screen::Languages, describe)
        .on_back(Screen::Languages, Navigate::Back)
        .add_systems(Update, list.in_set(Frame::Follow).run_if(in_state(Screen::Languages)).run_if(is_stale))
        .add_systems(Update, take_list.in_set(Frame::Follow));
}

#[derive(Resource, Default)]
struct Offered {
    all: Vec<Offer>,
    listed: Answer<Vec<Offer>>,
}

struct Offer {
    tag: String,
    name: String,
    english_name: String,
    no_font: Phrase,
}

fn list(folder: Res<DataFolder>, handle: Res<LoopHandle>, mut offered: ResMut<Offered>) {
    let folder = folder.clone();
    offered.listed = handle.ask(move || {
        let locales = mods::locales(folder.path(), &[]);
        let translations = locales.available().into_iter().filter_map(|tag| Translation::nearest(&locales, &[tag]));
        let offers = translations.map(|Translation { catalogue, .. }| Offer {
            tag: catalogue.tag.to_string(),
            name: catalogue.name(),
            english_name: catalogue.english_name(),
            no_font: no_font_for(&catalogue),
        });
        let mut offers: Vec<_> = offers.collect();
        offers.sort_by(|a, b| a.name.cmp(&b.name));
        offers
    });
}

fn take_list(mut offered: ResMut<Offered>, mut fallback: ResMut<Fallback>) {
    if let Some(newest) = offered.listed.take() {
        offered.all = newest;
        offered.all.iter().for_each(|offer| fallback.seek(&offer.name));
    }
}

fn choose(tag: &str) -> Act {
    let tag = tag.to_owned();
    let set = Act::change(move |settings: &mut Settings| settings.language.clone_from(&tag));
    set.and(Act::change(|wishes: &mut LanguageWishes| wishes.asked = None))
}

fn describe(
    kit: Kit,
    offered: Res<Offered>,
    wishes: Res<LanguageWishes>,
    fallback: Res<Fallback>,
    folder: Res<DataFolder>,
) -> Element {
    if offered.all.is_empty() {
        return column().view("listing");
    }
    let chosen = wishes.asked.as_ref().unwrap_or(&kit.settings.language);
    let option = |tag: &str, name: Phrase, color: Color, act: Act| {
        let is_chosen = tag.eq_ignore_ascii_case(chosen);
        let tick = is_chosen.then(|| text(verbatim("✓")).color(theme::BRASS));
        let frame = tile().centred().grow().with_all(tick).with(text(&name).strong().centred().color(color));
        let key = format!("language/{}", if tag.is_empty() { "system" } else { tag });
        frame.control(key, Role::RadioButton, name, act).chosen(is_chosen).starts_focused(is_chosen)
    };
    let offer = |offer: &Offer| match fallback.can_draw(&offer.name) {
        true => option(&offer.tag, verbatim(&offer.name), theme::INK, choose(&offer.tag)),
        false => {
            let act = if fallback.is_settled() { Notice::new(&offer.no_font).into() } else { choose(&offer.tag) };
            option(&offer.tag, verbatim(&offer.english_name), theme::INK_FAINT, act)
        }
    };
    let stretched = || row().gap(6.0).style(|node| node.align_items = AlignItems::Stretch);
    let body = column()
        .gap(6.0)
        .with(row().with(option("", say!("language-system"), theme::INK, choose(""))))
        .with_all(offered.all.chunks(2).map(|pair| stretched().with_all(pair.iter().map(offer))))
        .with(caption(say!("language-machine-made")).centred());
    kit.page(
        say!("language-title"),
        SIZE,
        body,
        [button("show-folder", say!("show-folder"), ShowFolder(folder.locales()))],
    )
}
