//! The main menu: what to play next, four doors, and a way to the rest.

mod campaigns;
mod doors;
mod more;
mod next_game;
mod scene;

use bevy::prelude::*;

use crate::formats::store::profile::Profile;
use crate::gameplay::current::CurrentGame;
use crate::gameplay::mods::Campaigns;
use crate::runtime::frame::Frame;
use crate::runtime::navigation::{Navigate, Screen};
use crate::runtime::today::Today;
use crate::text::say;
use crate::ui::widgets::{AddPage, Element, Kit, Role, card, column, picture, row, text, tile};
use crate::view::Paintings;
use next_game::Preview;
#[cfg(test)]
pub use scene::Life;

// These are in interface units.
const LARGEST: Vec2 = Vec2::new(860.0, 700.0);
const LEAST_FOR_FOUR_ABREAST: f32 = 520.0;
const UNDER_A_DOOR: f32 = 58.0;

/// Its width over its height.
const LOGO: f32 = 3.2;

pub fn plugin(app: &mut App) {
    let shown = in_state(Screen::Menu);
    app.add_plugins((campaigns::plugin, more::plugin, next_game::plugin, scene::plugin))
        .add_page(Screen::Menu, describe)
        .add_systems(Update, want_pictures.in_set(Frame::Follow).run_if(shown));
}

fn want_pictures(mut paintings: ResMut<Paintings>) {
    for path in doors::KEYS.map(|key| format!("doors/{key}")).into_iter().chain(["menu/more".into()]) {
        paintings.want(&path);
    }
}

fn describe(
    kit: Kit,
    current: CurrentGame,
    profile: Res<Profile>,
    today: Res<Today>,
    preview: Res<Preview>,
    campaigns: Res<Campaigns>,
    covers: Res<campaigns::Covers>,
) -> Element {
    let room = (kit.layout.units() - 24.0).min(LARGEST);
    let (abreast, is_short) = (if room.x >= LEAST_FOR_FOUR_ABREAST { 4.0 } else { 2.0 }, room.y < 520.0);
    let (gap, first, last) = if is_short { (5.0, 54.0, 32.0) } else { (10.0, 84.0, 42.0) };
    let rows = 4.0 / abreast;
    // The logo and the doors' pictures share the height that the words leave.
    let spare = room.y - first - last - rows * UNDER_A_DOOR - (rows + 2.0) * gap;
    let logo = (0.42 * spare).min(room.x / LOGO).clamp(36.0, 190.0).floor();
    let width = ((room.x + gap) / abreast - gap).floor();
    let door = Vec2::new(width, ((spare - logo) / rows).clamp(24.0, 0.95 * width).floor() + UNDER_A_DOOR);

    let doors = doors::all(&current, &profile, today.0).map(|it| it.describe(&kit, door, UNDER_A_DOOR));
    let more = tile().centred().width(px(width)).style(|node| node.min_height = px(last));
    let more = more.with(kit.painting("menu/more", Vec2::splat(last - 10.0))).with(text(say!("menu-more")).strong());
    let more = more.control("more", Role::Button, say!("menu-more"), Navigate::Open(Screen::More));
    let play = next_game::button(&current, &profile, &preview, first).width(px(room.x.min(2.0 * width + gap)));
    let logo = picture(&kit.ui.logo).height(px(logo)).width(px(LOGO * logo));
    let doors = row().wrap().centred().gap(gap).width(percent(100)).with_all(doors);
    let of_mods = campaigns::buttons(&campaigns, &covers, &profile, Vec2::new(width, last)).take(abreast as usize - 1);
    let foot = row().gap(gap).with_all(of_mods).with(more);
    card(room.x, column().centred().gap(gap).with(logo).with(play).with(doors).with(foot))
}
