//! The star chart: each world of a campaign is a constellation that its levels light.

mod constellations;
mod journeys_end;
mod level_star;
mod opening;
mod passage;

use bevy::prelude::*;

use super::Thumbnail;
use super::high_scores::ShowTable;
use super::honours::best_in_words;
use crate::formats::settings::Action;
use crate::formats::store::profile::Profile;
use crate::gameplay::coop::{Crew, Embark};
use crate::runtime::act::Act;
use crate::runtime::frame::Frame;
use crate::runtime::messages::Notice;
use crate::runtime::navigation::{Navigate, Screen, Trail};
use crate::sim::campaign::{Campaign, Route};
use crate::sim::game::Session;
use crate::sim::origin::Origin;
use crate::text::{Phrase, say};
use crate::ui::widgets::{
    AddPage, Element, FocusOn, Focused, Kit, Role, button, caption, column, heading, icon, panel, row, space, theme,
    tile,
};
use crate::view::{Art, BrowsedWorld};
pub use constellations::world_in_brief;
use constellations::{figure_name, lines, miniature, place_of};
use level_star::{level_star, way_through};
pub use opening::{greeting, world_opening};

// These are in interface units.
const WIDEST: f32 = 940.0;
const TALLEST: f32 = 760.0;
const CARD_WIDTH: f32 = 236.0;
const GAP: f32 = 6.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Chart>()
        .add_plugins((journeys_end::plugin, opening::plugin, passage::plugin))
        .add_page(Screen::Voyage, describe)
        .on_back(Screen::Voyage, Navigate::Back)
        .add_systems(OnEnter(Screen::Voyage), open)
        .add_systems(OnExit(Screen::Voyage), close)
        .add_systems(Update, follow_focus.in_set(Frame::Follow).run_if(in_state(Screen::Voyage)));
}

#[derive(Resource, Default)]
struct Chart {
    /// The index of the level that the card tells of. Its world is the one that is showing.
    chosen: usize,
    thumbnail: Option<(usize, Thumbnail)>,
}

fn key_of(campaign: Campaign, index: usize) -> String {
    let (world, level) = campaign.locate(index);
    format!("level/{}-{}", world + 1, level + 1)
}

/// At the level that is being played unless that is won, and else as far as the player has got.
fn open(
    mut chart: ResMut<Chart>,
    profile: Res<Profile>,
    session: Option<Res<Session>>,
    crew: Res<Crew>,
    trail: Res<Trail>,
) {
    let route = crew.route();
    let playing = session.as_ref().and_then(|session| session.origin.on_route());
    let unwon = playing.filter(|&(other, index)| other == route && profile.best_in(route, index).is_none());
    if !trail.returned {
        chart.chosen = unwon.map_or_else(|| profile.frontier(route), |(_, index)| index);
    }
}

fn close(mut chart: ResMut<Chart>, mut browsed: ResMut<BrowsedWorld>) {
    (chart.thumbnail, browsed.0) = (None, None);
}

fn follow_focus(
    focused: Focused,
    crew: Res<Crew>,
    art: Res<Art>,
    mut chart: ResMut<Chart>,
    mut browsed: ResMut<BrowsedWorld>,
    mut images: ResMut<Assets<Image>>,
) {
    // A mod may lose levels while its chart shows.
    let (campaign, before) = (crew.campaign(), chart.chosen.min(crew.campaign().count() - 1));
    let world = campaign.locate(before).0;
    let chosen =
        campaign.indices(world).find(|&index| focused.key() == Some(&key_of(campaign, index))).unwrap_or(before);
    (chart.chosen, browsed.0) = (chosen, Some(campaign.at(world)));
    if art.is_changed() || crew.is_changed() || chart.thumbnail.as_ref().is_none_or(|(shown, _)| *shown != chosen) {
        chart.thumbnail = Some((chosen, Thumbnail::of(crew.game(chosen).board().clone(), &art, &mut images)));
    }
}

fn describe(kit: Kit, chart: Res<Chart>, profile: Res<Profile>, crew: Res<Crew>) -> Element {
    let (route, campaign) = (crew.route(), crew.campaign());
    let (world, room) = (campaign.locate(chart.chosen).0, (kit.layout.units() - 16.0).min(Vec2::new(WIDEST, TALLEST)));
    let (is_wide, is_short) = (room.x > 560.0 && room.x > room.y, room.y < 520.0);
    let [tab, title, card] = if is_short { [32.0, 24.0, 50.0] } else { [48.0, 50.0, 104.0] };
    let sky = room - Vec2::Y * (tab + title + 38.0 + 3.0 * GAP);
    let sky = sky - if is_wide { Vec2::X * (CARD_WIDTH + GAP) } else { Vec2::Y * (card + GAP) };

    let (earned, all) = (profile.moons_in(route, route.campaign().indices(world)), 3 * route.levels_of(world).count());
    let earned = match profile.moons_wanted(campaign, world) {
        wanted @ 1.. => say!("cabinet-wants", count = wanted),
        _ => say!("count-moons", count = earned, all = all),
    };
    let name = route.campaign().world_name(world);
    let name = heading(if route.is_coop() { say!("coop-kind", title = name) } else { name })
        .size(if is_short { 17.0 } else { 26.0 })
        .shadowed()
        .one_line();
    let figure = campaign.world(world).figure.as_ref().map(|_| figure_name(campaign, world));
    let about = caption(Phrase::dotted([say!("map-world", number = world + 1), figure.unwrap_or_default(), earned]))
        .color(theme::INK)
        .shadowed();
    let heading = column().height(px(title)).centred().with(name).with_all((!is_short).then_some(about));
    let figure =
        column().width(px(sky.x)).height(px(sky.y)).centred().with(constellation(&kit, &chart, &profile, &crew, sky));
    let card = level_card(&kit, &chart, &profile, route, (!is_wide).then_some(card), sky.y);
    let middle = if is_wide { row() } else { column() }.gap(GAP).with(figure).with(card);

    let scores = profile.table_on(route, chart.chosen);
    let scores = scores.map(|table| button("high-scores", say!("play-scores"), ShowTable(table)));
    let has_arrived = profile.best_in(route, route.last()).is_some();
    let ending = has_arrived.then(|| button("ending", say!("map-ending"), Navigate::Open(Screen::JourneysEnd)));
    let buttons =
        scores.into_iter().chain(ending).chain([kit.action_button("back", say!("back"), Action::Back, Navigate::Back)]);
    let buttons = row()
        .height(px(38))
        .gap(GAP)
        .centred()
        .with_all(buttons.map(|it| it.grow().style(|node| node.max_width = px(180))));
    let worlds = (0..campaign.worlds().len()).filter(|&other| route.levels_of(other).next().is_some());
    let size = Vec2::new((room.x / campaign.worlds().len() as f32 - 4.0).min(tab + 10.0).floor(), tab);
    let tabs = worlds.map(|other| world_tab(&kit, &profile, route, other, other == world, size));
    let tabs = row().gap(4.0).centred().with_all(tabs);
    let page =
        column().width(px(room.x)).height(px(room.y)).gap(GAP).with(tabs).with(heading).with(middle).with(buttons);
    row().overlay().centred().fill(theme::NIGHT.with_alpha(0.35)).with(page)
}

fn world_tab(kit: &Kit, profile: &Profile, route: Route, world: usize, is_shown: bool, size: Vec2) -> Element {
    let unwon = route.levels_of(world).find(|&index| profile.best_in(route, index).is_none());
    let first = unwon.unwrap_or(route.campaign().indices(world).start);
    let frame = tile().pad(0.0, 0.0).centred().width(px(size.x)).style(|node| node.min_height = px(size.y));
    let frame = if is_shown { frame.edge(theme::INK_DIM, 2.0) } else { frame.fill(theme::PANEL) };
    let show = Act::change(move |chart: &mut Chart| chart.chosen = first);
    let is_shut = profile.moons_wanted(route.campaign(), world) > 0;
    let lock = is_shut.then(|| row().overlay().centred().with(icon(&kit.ui.lock, 0.45 * size.y)));
    let tab = frame.with(miniature(world, profile, route, size.min_element() - 10.0)).with_all(lock);
    tab.control(format!("world/{}", world + 1), Role::Tab, route.campaign().world_name(world), show).chosen(is_shown)
}

fn constellation(kit: &Kit, chart: &Chart, profile: &Profile, crew: &Crew, room: Vec2) -> Element {
    let route = crew.route();
    // It may be stretched a little, to use the room.
    let size = room.min(Vec2::splat(1.35 * room.min_element())) - Vec2::new(0.0, 24.0);
    let (world, side) = (route.campaign().locate(chart.chosen).0, (size.min_element() * 0.15).clamp(28.0, 46.0));
    let stars = route.campaign().indices(world).map(|index| {
        let area = Rect::from_center_size(place_of(route.campaign(), index, size), Vec2::splat(side));
        if !route.has(index) {
            let area = Rect::from_center_size(area.center(), Vec2::splat(6.0));
            return column().at(area).rounded(side).fill(theme::INK_FAINT);
        }
        let mut others = route.levels_of(world);
        let neighbours = [others.clone().rfind(|&other| other < index), others.find(|&other| other > index)];
        let halo = icon(&kit.ui.ring, side).overlay().color(theme::BRASS).scaled(1.6);
        level_control(level_star(kit, profile, route, index, side), profile, crew, index)
            .with_all((index == chart.chosen).then_some(halo))
            .at(area)
            .on_steps(neighbours.map(|other| FocusOn(key_of(route.campaign(), other.unwrap_or(index))).into()))
            .starts_focused(index == chart.chosen)
    });
    column()
        .unmirrored()
        .width(px(size.x))
        .height(px(size.y))
        .with_all(lines(world, profile, route, size, 2.0))
        .with_all(way_through(world, route, size, side))
        .with_all(stars)
}

fn level_control(star: Element, profile: &Profile, crew: &Crew, index: usize) -> Element {
    let (route, level) = (crew.route(), crew.campaign().level(index));
    let (best, is_open) = (profile.best_in(route, index), profile.is_open(route, index));
    let act: Act = match profile.moons_wanted(route.campaign(), route.campaign().locate(index).0) {
        _ if is_open => Embark(crew.clone(), index).into(),
        0 => Notice::new(say!("map-how-to-open")).into(),
        wanted => Notice::new(say!("cabinet-wants", count = wanted)).into(),
    };
    let moons = say!("count-moons", count = best.map_or(0, |best| best.moons), all = 3);
    let marks = [(!level.queue.is_empty(), say!("map-riddle")), (profile.has_crown(route, index), say!("crown"))];
    let marks = marks.into_iter().filter_map(|(holds, mark)| holds.then_some(mark));
    let state = Phrase::dotted([if is_open { moons } else { say!("map-locked") }].into_iter().chain(marks));
    let name =
        say!("map-level", number = route.campaign().locate(index).1 + 1, name = route.campaign().words_of(&level.name));
    star.control(key_of(route.campaign(), index), Role::Button, name, act).value(state)
}

/// Beside the chart, or with a `height` of its own in a strip below it.
fn level_card(kit: &Kit, chart: &Chart, profile: &Profile, route: Route, height: Option<f32>, room: f32) -> Element {
    let (level, best) = (route.campaign().level(chart.chosen), profile.best_in(route, chart.chosen));
    let (is_open, is_short) = (profile.is_open(route, chart.chosen), height.is_some_and(|height| height < 80.0));
    let side = height.map_or((room - 170.0).clamp(60.0, CARD_WIDTH - 20.0), |height| height - 10.0);
    let tint = if is_open { Color::WHITE } else { Color::srgb(0.45, 0.47, 0.58) };
    let lock = (!is_open).then(|| column().overlay().centred().with(icon(&kit.ui.lock, (side / 3.0).min(40.0))));
    let picture = Thumbnail::framed(chart.thumbnail.as_ref().map(|(_, it)| it), side, tint).with_all(lock);

    let place = Origin::of(route.campaign(), chart.chosen).place().unwrap_or_default();
    let kind = if level.queue.is_empty() { Phrase::default() } else { say!("map-riddle") };
    let help = best.filter(|best| best.assisted).map(|_| say!("daily-with-help"));
    let result = best.map(|best| caption(Phrase::dotted([best_in_words(best)].into_iter().chain(help))));
    let crown = route.record(chart.chosen).map(|record| {
        let tint = Color::WHITE.with_alpha(if profile.has_crown(route, chart.chosen) { 1.0 } else { 0.3 });
        let crown = row().gap(3.0).with(icon(&kit.ui.crown, 18.0).color(tint)).with(caption(record).one_line());
        crown.read_as(say!("crown-in", count = record))
    });
    let par = caption(say!("hud-par", par = level.par())).one_line();
    let words = column()
        .gap(if is_short { 0.0 } else { 3.0 })
        .with_all((!is_short).then(|| caption(Phrase::dotted([place, kind]).in_capitals()).size(11.5).strong()))
        .with(heading(route.campaign().words_of(&level.name)).size(if is_short { 15.0 } else { 18.0 }).one_line())
        .with(row().gap(8.0).with(kit.moons(best.map_or(0, |best| best.moons), 15.0)).with(par).with_all(crown))
        .with_all(result.filter(|_| !is_short));
    match height {
        None => panel().width(px(CARD_WIDTH)).pad(10.0, 10.0).clipped().with(row().centred().with(picture)).with(words),
        Some(height) => panel()
            .height(px(height))
            .pad(6.0, 4.0)
            .clipped()
            .with(row().gap(10.0).with(picture).with(words).with(space())),
    }
}
