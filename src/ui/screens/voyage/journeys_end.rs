//! The ending: the constellations come out one by one, and the keeper has the last word.

use bevy::prelude::*;

use super::constellations::{figure_name, miniature};
use crate::formats::skin::Fitting;
use crate::formats::store::profile::Profile;
use crate::gameplay::coop::Crew;
use crate::runtime::frame::Frame;
use crate::runtime::navigation::{Navigate, Screen, ScreenAge};
use crate::runtime::sleep::Awake;
use crate::text::{Phrase, say};
use crate::ui::widgets::{
    AddPage, Element, Kit, button, caption, card, column, heading, icon, panel, row, text, theme,
};
use crate::view::{BrowsedWorld, Pose, ease_out};

const SECONDS_EACH: f32 = 0.5;

const WIDTH: f32 = 620.0;

pub fn plugin(app: &mut App) {
    app.add_page(Screen::JourneysEnd, describe)
        .on_back(Screen::JourneysEnd, Navigate::Back)
        .add_systems(OnExit(Screen::JourneysEnd), |mut browsed: ResMut<BrowsedWorld>| browsed.0 = None)
        .add_systems(Update, reveal.in_set(Frame::Follow).run_if(in_state(Screen::JourneysEnd)));
}

fn reveal_seconds(crew: &Crew) -> f32 {
    SECONDS_EACH * (crew.campaign().worlds_to_the_ending() + 1) as f32
}

/// It ends under the sky that it began under.
fn reveal(age: Res<ScreenAge>, crew: Res<Crew>, mut browsed: ResMut<BrowsedWorld>, mut awake: ResMut<Awake>) {
    browsed.0 = Some(crew.campaign().at(0));
    if age.0 < reveal_seconds(&crew) {
        awake.keep();
    }
}

fn describe(kit: Kit, profile: Res<Profile>, crew: Res<Crew>, age: Res<ScreenAge>) -> Element {
    let (route, campaign) = (crew.route(), crew.campaign());
    let (story, worlds) = (&campaign.journey().itinerary, Vec::from_iter(0..campaign.worlds_to_the_ending()));
    let abreast = if worlds.len() > 6 { 4 } else { 3 };
    let age = if kit.settings.reduced_motion { reveal_seconds(&crew) } else { age.0 };
    let room = kit.layout.units().min(Vec2::new(WIDTH, 700.0));
    let side =
        ((room.x - 110.0) / abreast as f32).min((room.y - 330.0) / worlds.len().div_ceil(abreast) as f32).max(44.0);
    let figure = |world: usize| {
        let grown = ease_out(age / SECONDS_EACH - world as f32);
        let name = caption(figure_name(campaign, world)).color(theme::INK_DIM.with_alpha(grown)).one_line();
        column()
            .grow()
            .centred()
            .gap(2.0)
            .with(miniature(world, &profile, route, side).scaled(grown.max(0.01)))
            .with(name)
    };
    let sky = worlds.chunks(abreast).map(|line| row().with_all(line.iter().copied().map(figure)));

    let keeper = kit.art.picture(Fitting::Keeper);
    let keeper = icon(&keeper.image, (room.x / 5.0).min(110.0)).part(Pose::Cheering.cell(keeper.size));
    let (earned, all) = (profile.moons_in(route, 0..campaign.count()), 3 * route.levels().count() as u32);
    let tally = match all.saturating_sub(earned) {
        0 => say!("ending-all-moons", all = all),
        left => say!("ending-some-moons", earned = earned, left = left),
    };
    let words = column()
        .grow()
        .gap(6.0)
        .with_all(story.ending.as_deref().map(|words| text(Phrase::authored(words)).size(14.5)))
        .with(caption(tally).color(theme::BRASS));
    let body = column().gap(10.0).with_all(sky).with(row().gap(10.0).with(keeper).with(words));
    let buttons = [
        button("records", say!("menu-records"), Navigate::Open(Screen::Records)),
        button("back", say!("ending-go-on"), Navigate::Back).starts_focused(true),
    ];
    let title = story.ending_title.as_deref().map_or_else(|| campaign.journey().name.clone(), Phrase::authored);
    let content = panel().edge(theme::BRASS, 1.5).with(heading(title.at_most(60)).centred()).with(kit.scrollable(body));
    card(WIDTH, content.with(row().gap(8.0).with_all(buttons.map(Element::grow))))
}
