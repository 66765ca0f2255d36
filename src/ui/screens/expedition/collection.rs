//! The charms that have been found, and how to earn the rest.

use std::collections::BTreeSet;

use bevy::prelude::*;

use crate::formats::store::profile::{Logbook, Profile};
use crate::runtime::act::Act;
use crate::runtime::frame::Frame;
use crate::runtime::navigation::{Navigate, Screen};
use crate::sim::charms::{Charm, built_in};
use crate::sim::expedition::{Unlock, atlas};
use crate::text::{Phrase, say};
use crate::ui::widgets::{
    AddPage, Element, FocusOn, Focused, Kit, PageSize, Role, caption, column, icon, progress_bar, row, text, theme,
    tile,
};
use crate::view::CharmIcons;

const SIZE: PageSize = PageSize { width: 760.0, height: 640.0 };
const GAP: f32 = 4.0;

const SHADOW: Color = Color::srgb(0.16, 0.19, 0.34);

pub fn plugin(app: &mut App) {
    app.init_resource::<Shown>()
        .add_page(Screen::Collection, describe)
        .on_back(Screen::Collection, Navigate::Back)
        .add_systems(Update, follow.in_set(Frame::Follow).run_if(in_state(Screen::Collection)));
}

/// The index of the charm that is told of.
#[derive(Resource, Default)]
struct Shown(usize);

fn key_of(charm: &Charm) -> String {
    format!("charm/{}", charm.id)
}

fn follow(focused: Focused, mut shown: ResMut<Shown>, mut icons: ResMut<CharmIcons>) {
    shown.0 = built_in().iter().position(|charm| focused.key() == Some(&key_of(charm))).unwrap_or(shown.0);
    built_in().iter().for_each(|charm| icons.want(charm));
}

/// What the player knows of the charms.
struct Knowledge<'a> {
    logbook: &'a Logbook,
    locked: BTreeSet<String>,
}

impl Knowledge<'_> {
    /// What has yet to be done for it.
    fn lock_on(&self, charm: &Charm) -> Option<&'static Unlock> {
        atlas().unlocks.iter().find(|Unlock(id, ..)| *id == charm.id && self.locked.contains(id))
    }

    /// Its name and what it does, as far as the player may know. A locked one shows what there is to earn.
    fn words(&self, charm: &Charm) -> [Phrase; 2] {
        match self.lock_on(charm) {
            Some(_) => [Phrase::dotted([charm.shown_name(), say!("collection-locked")]), charm.explanation()],
            None if self.logbook.has_found(&charm.id) => [charm.shown_name(), charm.explanation()],
            None => [say!("collection-not-found"), say!("collection-may-be-offered")],
        }
    }

    fn picture(&self, kit: &Kit, charm: &Charm, side: f32) -> Element {
        let lock = self.lock_on(charm).map(|_| row().overlay().centred().with(icon(&kit.ui.lock, 0.45 * side)));
        let tint = if self.logbook.has_found(&charm.id) && lock.is_none() { Color::WHITE } else { SHADOW };
        column().with(kit.charm(charm, side, tint)).with_all(lock)
    }
}

/// How it is earned, and how near a run has come.
pub fn progress(unlock: &Unlock, logbook: &Logbook) -> Element {
    let Unlock(_, deed, goal) = *unlock;
    let count = logbook.deeds.count(deed);
    let line = row().gap(6.0).with(caption(unlock.text()).color(theme::BRASS).grow());
    let line = line.with(caption(say!("records-progress", count = count, goal = goal)).one_line());
    column().gap(2.0).with(line).with(progress_bar(count as f32 / goal as f32, theme::BRASS))
}

fn describe(kit: Kit, shown: Res<Shown>, profile: Res<Profile>) -> Element {
    let (logbook, room, charms) = (&profile.expedition, kit.page_room(SIZE), built_in());
    let known = Knowledge { logbook, locked: profile.locked_charms() };
    let abreast = (room / if room < 400.0 { 46.0 } else { 58.0 }).floor();
    let width = ((room + GAP) / abreast - GAP).floor();
    let tiles = charms.iter().map(|charm| {
        let [name, about] = known.words(charm);
        let value = Phrase::joined(" ", [about].into_iter().chain(known.lock_on(charm).map(Unlock::text)));
        (tile().width(px(width)).height(px(width)).centred().pad(0.0, 0.0).with(known.picture(
            &kit,
            charm,
            width - 6.0,
        )))
        .control(key_of(charm), Role::Button, name, Act::from(FocusOn(key_of(charm))))
        .value(value)
    });
    let found = charms.iter().filter(|charm| logbook.has_found(&charm.id)).count();
    let body = (column().gap(6.0))
        .with(caption(say!("collection-found", count = found, all = charms.len())).centred())
        .with(row().wrap().gap(GAP).with_all(tiles));

    let (charm, is_wide) = (&charms[shown.0.min(charms.len() - 1)], room > 400.0);
    let [name, about] = known.words(charm);
    let told = (column().grow().gap(1.0).with(text(name).strong().color(theme::BRASS)))
        .with(caption(about).color(theme::INK))
        .with_all(known.lock_on(charm).map(|unlock| progress(unlock, logbook)));
    let card = (row().width(percent(100)).gap(10.0).fill(theme::NIGHT).rounded(8.0).pad(8.0, 4.0))
        .style(|node| node.min_height = px(if is_wide { 104.0 } else { 128.0 }))
        .with_all(is_wide.then(|| known.picture(&kit, charm, 88.0)))
        .with(told);
    kit.page(say!("collection-title"), SIZE, body, [card.unread()])
}
