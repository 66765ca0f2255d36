//! Takes orbs, scenery, interface, sounds and music each from another skin.

use bevy::prelude::*;

use super::offered;
use crate::formats::settings::Settings;
use crate::formats::skin::{Heading, SkinPart, SkinSource};
use crate::formats::store::DataFolder;
use crate::runtime::act::Act;
use crate::runtime::frame::Frame;
use crate::runtime::loop_handle::LoopHandle;
use crate::runtime::navigation::{Navigate, Screen};
use crate::sim::piece::OrbColor;
use crate::text::{Phrase, say};
use crate::ui::widgets::{
    AddPage, Element, Kit, PageSize, bare_stepper, button, caption, column, cycle, row, section, stepper,
};
use crate::view::SkinInUse;

const SIZE: PageSize = PageSize { width: 560.0, height: 560.0 };
/// In interface units. In a narrower page a part's name goes above its skin's.
const LEAST_ABREAST: f32 = 400.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Choices>()
        .add_message::<NamesRead>()
        .add_page(Screen::Mix, describe)
        .on_back(Screen::Mix, Navigate::Back)
        .add_systems(OnEnter(Screen::Mix), read_names)
        .add_systems(Update, take_names.in_set(Frame::Follow).run_if(on_message::<NamesRead>));
}

/// Each skin as the settings name it, with its name and its credit.
#[derive(Resource, Default)]
struct Choices(Vec<(String, Phrase, Phrase)>);

#[derive(Message)]
struct NamesRead(Choices);

fn read_names(in_use: Res<SkinInUse>, settings: Res<Settings>, folder: Res<DataFolder>, handle: Res<LoopHandle>) {
    let paths = offered(&in_use, &settings, &folder);
    handle.blocking(move || {
        let headings =
            paths.iter().map(|path| (path.to_string_lossy().into_owned(), Heading::read(&SkinSource::find(path))));
        NamesRead(Choices(headings.map(|(path, heading)| (path, heading.shown_name(), heading.credit())).collect()))
    });
}

fn take_names(mut read: ResMut<Messages<NamesRead>>, mut choices: ResMut<Choices>) {
    read.drain().for_each(|NamesRead(all)| *choices = all);
}

fn name_of(part: SkinPart) -> Phrase {
    match part {
        SkinPart::Orbs => say!("mix-orbs"),
        SkinPart::Scenery => say!("mix-scenery"),
        SkinPart::Interface => say!("mix-interface"),
        SkinPart::Sounds => say!("mix-sounds"),
        SkinPart::Music => say!("mix-music"),
    }
}

fn describe(kit: Kit, choices: Res<Choices>) -> Element {
    let (own, room) = (kit.settings.skin.as_str(), kit.page_room(SIZE));
    let paths: Vec<&str> =
        choices.0.iter().map(|(path, ..)| path.as_str()).chain(choices.0.is_empty().then_some(own)).collect();
    let line = |part: SkinPart| {
        let present =
            kit.settings.skin_parts.get(&part).map(String::as_str).filter(|path| paths.contains(path)).unwrap_or(own);
        let (name, credit) = choices
            .0
            .iter()
            .find(|it| it.0 == present)
            .map(|it| (it.1.clone().at_most(20), it.2.clone()))
            .unwrap_or_default();
        let step = |way| {
            let next = Some(cycle(&paths, present, way)).filter(|&next| next != own).unwrap_or_default().to_owned();
            Act::change(move |settings: &mut Settings| _ = settings.skin_parts.insert(part, next.clone()))
        };
        let key = format!("{part:?}").to_lowercase();
        let choice = match room >= LEAST_ABREAST {
            true => stepper(&key, name_of(part), name, step),
            false => column().with(section(name_of(part))).with(bare_stepper(&key, name_of(part), name, step)),
        };
        column().with(choice).with_all((!credit.is_empty()).then(|| caption(credit.at_most(70)).size(11.0).centred()))
    };
    let orbs = OrbColor::ALL.map(|color| kit.orb(&kit.art.orbs, color, (room / 8.0 - 3.0).floor().min(44.0)));
    let body = column().gap(6.0).with(row().centred().gap(3.0).with_all(orbs)).with_all(SkinPart::ALL.map(line));
    let reset = Act::change(|settings: &mut Settings| settings.skin_parts.values_mut().for_each(String::clear));
    kit.page(
        say!("mix-title"),
        SIZE,
        body.with(caption(say!("mix-about")).centred()),
        [button("unmix", say!("mix-reset"), reset)],
    )
}
