//! From a win to the next level, by way of the chart. After a world's last level its constellation comes alive.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::constellations::{figure_name, lines, place_of, stroke};
use super::level_star::level_star;
use crate::formats::store::profile::Profile;
use crate::gameplay::actions::GameAction;
use crate::gameplay::expedition::RunEvent;
use crate::runtime::frame::Frame;
use crate::runtime::navigation::{Navigate, Screen, ScreenAge};
use crate::runtime::sleep::Awake;
use crate::sim::campaign::{Campaign, Route};
use crate::sim::charms::{Charm, built_in_charm};
use crate::sim::expedition::atlas;
use crate::sim::game::Session;
use crate::text::{Phrase, say};
use crate::ui::widgets::{
    AddPage, Element, Kit, Role, button, card, column, heading, icon, panel, row, section, text, theme,
};
use crate::view::{BrowsedWorld, CharmIcons, Paintings, Pose, ease_out};

// These are in seconds.
const STEP: f32 = 1.1;
const DRAWING: f32 = 1.4;
const WAKING: f32 = 1.0;
const ALIVE: f32 = 6.0;

/// In interface units.
const WORDS_WIDTH: f32 = 320.0;

pub fn plugin(app: &mut App) {
    app.add_message::<GoOn>()
        .add_page(Screen::Passage, describe)
        .on_back(Screen::Passage, GoOn)
        .add_systems(OnEnter(Screen::Passage), open)
        .add_systems(OnExit(Screen::Passage), |mut browsed: ResMut<BrowsedWorld>| browsed.0 = None)
        .add_systems(PreUpdate, go_on.in_set(Frame::Respond).run_if(in_state(Screen::Passage)));
}

#[derive(Message, Clone)]
struct GoOn;

struct Passage<'a> {
    route: Route<'a>,
    world: usize,
    /// The indices of the level that is won, and of the next unless that is in another world.
    from: usize,
    to: Option<usize>,
}

impl<'a> Passage<'a> {
    fn after(session: &'a Session) -> Option<Self> {
        let (route, from) = session.origin.on_route().filter(|(route, _)| route.campaign() != Campaign::Classic)?;
        let world = route.campaign().locate(from).0;
        Some(Self { route, world, from, to: route.levels_of(world).find(|&later| later > from) })
    }

    fn gift(&self) -> Option<&'static std::sync::Arc<Charm>> {
        built_in_charm(
            atlas().gifts.get(self.world).filter(|_| self.to.is_none() && self.route.campaign() == Campaign::Voyage)?,
        )
    }
}

fn open(
    session: If<Res<Session>>,
    mut browsed: ResMut<BrowsedWorld>,
    mut paintings: ResMut<Paintings>,
    mut icons: ResMut<CharmIcons>,
    mut events: MessageWriter<RunEvent>,
) {
    let Some(passage) = Passage::after(&session) else { return };
    browsed.0 = Some(passage.route.campaign().at(passage.world));
    if passage.to.is_none() {
        paintings.want_figure(passage.route.campaign(), passage.world);
    }
    if let Some(gift) = passage.gift() {
        icons.want(gift);
        events.write(RunEvent::CharmTaken(gift.clone()));
    }
}

fn go_on(
    mut asked: MessageReader<GoOn>,
    session: Option<Res<Session>>,
    age: Res<ScreenAge>,
    mut has_gone: Local<bool>,
    mut actions: MessageWriter<GameAction>,
    mut navigate: MessageWriter<Navigate>,
    mut awake: ResMut<Awake>,
) {
    let passage = session.as_deref().and_then(Passage::after);
    let is_step = passage.as_ref().is_none_or(|passage| passage.to.is_some());
    if is_step || age.0 < ALIVE {
        awake.keep();
    }
    // The next level may have to be fetched from the shelf, and must not be asked for again meanwhile.
    *has_gone &= age.0 > 0.0;
    if (asked.read().count() > 0 || is_step && age.0 >= STEP) && !std::mem::replace(&mut *has_gone, true) {
        match passage.filter(|passage| passage.route.after(passage.from).is_none()) {
            Some(Passage { route, from, .. }) => {
                navigate.write(Navigate::Go(Screen::Voyage));
                navigate.write_batch((from == route.last()).then_some(Navigate::Open(Screen::JourneysEnd)));
            }
            None => _ = actions.write(GameAction::Advance),
        }
    }
}

fn describe(kit: Kit, session: Option<Res<Session>>, profile: Res<Profile>, age: Res<ScreenAge>) -> Element {
    let Some(passage) = session.as_deref().and_then(Passage::after) else { return column() };
    let age = if kit.settings.reduced_motion { ALIVE } else { age.0 };
    let page = match passage.to {
        Some(to) => step(&kit, &profile, &passage, to, age),
        None => awakening(&kit, &passage, age),
    };
    page.fill(theme::NIGHT.with_alpha(0.35))
}

/// The keeper hops from one star to the next. A press anywhere cuts it short.
fn step(kit: &Kit, profile: &Profile, &Passage { route, world, from, .. }: &Passage, to: usize, age: f32) -> Element {
    let size = Vec2::splat((kit.layout.units() - Vec2::new(50.0, 150.0)).min_element().min(520.0));
    let (place, side) = (|index| place_of(route.campaign(), index, size), (0.13 * size.x).clamp(26.0, 46.0));
    let stars = route.levels_of(world).map(|index| {
        level_star(kit, profile, route, index, side).at(Rect::from_center_size(place(index), Vec2::splat(side)))
    });
    let way = ((age - 0.15) / (0.5 * STEP)).clamp(0.0, 1.0);
    let perch = place(from).lerp(place(to), way) - side * Vec2::Y * (0.95 + 0.8 * (PI * way).sin());
    let owl = kit.keeper(if way < 1.0 { Pose::Leaping } else { Pose::Cheering }, 1.3 * side);
    let chart =
        column().unmirrored().width(px(size.x)).height(px(size.y)).with_all(lines(world, profile, route, size, 2.0));
    let chart = chart.with_all(stars).with(owl.at(Rect::from_center_size(perch, Vec2::splat(1.3 * side))));
    let name = say!(
        "map-level",
        number = route.campaign().locate(to).1 + 1,
        name = route.campaign().words_of(&route.campaign().level(to).name)
    );
    let title = heading(&name).shadowed().one_line();
    let everywhere = column().at(Rect::from_corners(Vec2::ZERO, kit.layout.units())).unlit();
    let everywhere = everywhere.control("next", Role::Button, say!("win-next-level"), GoOn).value(name);
    column().overlay().centred().gap(22.0).with(chart.unread()).with(title).with(everywhere)
}

/// Its lines are drawn, the figure that they stand for comes out and moves, and the keeper hands over a charm.
fn awakening(kit: &Kit, passage: &Passage, age: f32) -> Element {
    let (room, campaign) = (kit.layout.units() - 24.0, passage.route.campaign());
    let (figure, levels) = (campaign.world(passage.world), campaign.indices(passage.world));
    let is_wide = room.x > room.y;
    let side = if is_wide { (room.x - WORDS_WIDTH - 20.0).min(room.y) } else { room.x.min(room.y - 310.0) };
    let side = side.clamp(90.0, 620.0).floor();
    // The picture is a fifth larger than its stars.
    let (size, woken) = (Vec2::splat(side / 1.2), ease_out((age - DRAWING) / WAKING));
    let drawn = age / DRAWING * figure.links().count() as f32;
    let links = (0_u8..).zip(figure.links()).map(|(nth, [from, to])| {
        let (from, to) = (place_of(campaign, levels.start + from, size), place_of(campaign, levels.start + to, size));
        let color = theme::INK.with_alpha(1.0 - 0.6 * woken);
        stroke(from, from.lerp(to, (drawn - f32::from(nth)).clamp(0.0, 1.0)), 2.0, color)
    });
    let stirring = woken * (1.0 - age / ALIVE).max(0.0);
    let stars = (0_u8..).zip(levels.clone()).map(|(level, index)| {
        let flare = 1.0 + 0.9 * stirring * (3.0 * age + 2.0 * f32::from(level)).sin().max(0.0);
        let area = Rect::from_center_size(place_of(campaign, index, size), Vec2::splat(0.085 * side));
        icon(&kit.ui.spark, 0.0).at(area).scaled(flare)
    });
    let picture = kit.painting(Paintings::FIGURE, Vec2::splat(side)).color(Color::WHITE.with_alpha(woken));
    let chart = column().at(Rect::from_center_size(Vec2::splat(side / 2.0), size)).with_all(links).with_all(stars);
    let sway = (1.7 * (age - DRAWING)).sin() * stirring;
    let sky = column().unmirrored().with(picture).with(chart).turned(0.1 * sway).scaled(1.0 + 0.05 * sway.abs());

    let is_small = room.min_element() < 400.0;
    let owl = kit.keeper(if age > DRAWING { Pose::Cheering } else { Pose::Up }, if is_small { 44.0 } else { 72.0 });
    let said = text(figure.ending.as_deref().map_or(say!("campaign-world-won"), Phrase::authored)).size(if is_small {
        13.0
    } else {
        15.0
    });
    let gift = passage.gift().map(|charm| {
        let entry = match room.y < 400.0 || !is_wide && room.y < 600.0 {
            true => row().gap(8.0).with(kit.charm(charm, 34.0, Color::WHITE)).with(text(charm.shown_name()).strong()),
            false => kit.charm_entry(charm, 56.0),
        };
        column().gap(3.0).with(section(say!("passage-gift"))).with(entry)
    });
    let name = heading(figure_name(campaign, passage.world)).size(if is_small { 20.0 } else { 28.0 }).centred();
    let body = column().gap(4.0).with(row().gap(8.0).with(owl).with(said.grow())).with_all(gift);
    let words = panel().gap(6.0).with(name).with(kit.scrollable(body)).with(button("next", say!("ending-go-on"), GoOn));
    let words =
        words.width(px(WORDS_WIDTH.min(room.x))).style(|node| (node.flex_shrink, node.min_height) = (1.0, px(0)));
    card(room.x, if is_wide { row() } else { column() }.centred().gap(8.0).with(sky.unread()).with(words))
}
