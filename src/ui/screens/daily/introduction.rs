//! Before a riddle: a line on each piece or charm in it that the player has not met.

use bevy::prelude::*;
use chrono::NaiveDate;

use crate::formats::store::profile::{Profile, Thing};
use crate::gameplay::actions::GameAction;
use crate::runtime::act::Act;
use crate::runtime::frame::Frame;
use crate::runtime::navigation::{Navigate, Screen};
use crate::sim::riddles::riddle;
use crate::text::say;
use crate::ui::screens::how_to_play::lesson;
use crate::ui::widgets::{AddPage, Element, Kit, PageSize, button, column};
use crate::view::CharmIcons;

// These are in interface units.
const ENTRY_HEIGHT: f32 = 70.0;
const WITHOUT_ENTRIES: PageSize = PageSize { width: 460.0, height: 130.0 };

pub fn plugin(app: &mut App) {
    app.init_resource::<Strangers>()
        .add_message::<OpenRiddle>()
        .add_page(Screen::Introduction, describe)
        .on_back(Screen::Introduction, Navigate::Back)
        .add_systems(PreUpdate, open.in_set(Frame::Respond));
}

#[derive(Message, Clone)]
pub struct OpenRiddle(pub NaiveDate);

#[derive(Resource, Default)]
struct Strangers(NaiveDate, Vec<Thing>);

fn open(
    mut asked: MessageReader<OpenRiddle>,
    profile: Res<Profile>,
    mut strangers: ResMut<Strangers>,
    mut icons: ResMut<CharmIcons>,
    mut actions: MessageWriter<GameAction>,
    mut navigate: MessageWriter<Navigate>,
) {
    let Some(&OpenRiddle(date)) = asked.read().last() else { return };
    let level = riddle(date);
    level.charms.iter().for_each(|charm| icons.want(charm));
    *strangers = Strangers(date, profile.strangers_in(&level));
    match strangers.1.is_empty() {
        true => _ = actions.write(GameAction::Riddle(date)),
        false => _ = navigate.write(Navigate::Open(Screen::Introduction)),
    }
}

fn describe(kit: Kit, strangers: Res<Strangers>) -> Element {
    let Strangers(date, ref things) = *strangers;
    let play = Act::change(move |profile: &mut Profile| profile.meet(&riddle(date))).and(GameAction::Riddle(date));
    let size = PageSize { height: WITHOUT_ENTRIES.height + ENTRY_HEIGHT * things.len() as f32, ..WITHOUT_ENTRIES };
    let body = column().gap(10.0).with_all(things.iter().filter_map(|thing| lesson(&kit, thing)));
    kit.page(say!("daily-new-to-you"), size, body, [button("play", say!("menu-play"), play).starts_focused(true)])
}
