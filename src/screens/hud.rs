//! The figures round the field, in wings, one side panel or two bars.

use bevy::prelude::*;

use crate::game::{Origin, Rivals, Session};
use crate::rules::{BoardSnapshot, Duel, Pressure, Rivalry, Side, Snapshot, Status};
use crate::settings::player_name;
use crate::text::{counted, excerpt, grouped};
use crate::versus::Opponent;
use crate::view::{Art, Effects, Hud, Layout, UiArt};
use crate::widgets::theme::{self, Face};
use crate::widgets::{Element, caption, column, heading, icon, panel, row, space, stars, text};

/// In interface units: a bar this high has room for panels.
const ROOMY_BAR: f32 = 150.0;

/// What a screen puts beside the figures.
pub enum Extra {
    Buttons(Vec<Element>),
    /// Takes the place of the right or lower panel.
    Menu(Box<Element>),
}

pub fn describe(world: &World, extra: Extra) -> Element {
    let (layout, snapshot) = (world.resource::<Layout>(), Snapshot::capture(world));
    let (Some(session), Some(board)) = (world.get_resource::<Session>(), snapshot.boards.first()) else {
        return column();
    };
    let figures = Figures { world, session, board };
    let place = |area: Rect| column().at(layout.in_units(area)).gap(8.0);
    let solo = snapshot.duel.is_none();
    let across = |buttons: Vec<Element>| {
        row().gap(6.0).with_all(buttons.into_iter().map(|button| button.style(|node| node.flex_grow = 1.0)))
    };

    let panels = match (layout.hud, extra) {
        (Hud::Wings { left, right }, extra) => {
            let right = match extra {
                Extra::Buttons(buttons) => place(right).with(figures.shots()).with(space()).with_all(buttons),
                Extra::Menu(menu) => place(right).with(*menu),
            };
            vec![place(left).with(figures.level()).with(figures.score()), right]
        }
        (Hud::Side(side), Extra::Buttons(buttons)) => {
            let all = match layout.in_units(side).height() > 560.0 {
                true => vec![figures.level(), figures.score(), figures.shots()],
                false => vec![panel().pad(10.0, 8.0).with(figures.name_and_score()).with(figures.shots_in_brief())],
            };
            vec![place(side).with_all(all).with(space()).with_all(buttons)]
        }
        (Hud::Side(side), Extra::Menu(menu)) => vec![place(side).with(*menu)],
        (Hud::Bars { top, bottom }, extra) => {
            let roomy = layout.in_units(top).height() > ROOMY_BAR;
            let top = place(top).style(|node| node.justify_content = JustifyContent::End).with_all(solo.then(|| {
                match roomy {
                    true => row()
                        .gap(8.0)
                        .style(|node| node.align_items = AlignItems::Stretch)
                        .with(figures.level().grow())
                        .with(figures.score().grow()),
                    false => figures.bar(),
                }
            }));
            let bottom = match extra {
                Extra::Buttons(buttons) if roomy && solo => {
                    place(bottom).with(panel().with(figures.shots_in_brief())).with(across(buttons))
                }
                Extra::Buttons(buttons) if solo => place(bottom).with(across(buttons)),
                Extra::Buttons(buttons) => place(bottom).with(row().centred().with_all(buttons)),
                Extra::Menu(menu) => place(bottom).with(*menu),
            };
            vec![top, bottom]
        }
    };
    let plates = snapshot
        .duel
        .iter()
        .flat_map(|duel| (0..2).filter_map(|side| name_plate(world, session, duel, &snapshot.boards[side], side)));
    column()
        .overlay()
        .with(column().overlay().with_all(panels))
        .with(column().overlay().with_all(plates))
        .with(score_labels(world))
}

struct Figures<'a> {
    world: &'a World,
    session: &'a Session,
    board: &'a BoardSnapshot,
}

fn tag(words: &str) -> Element {
    caption(words.to_uppercase()).size(11.5).strong().one_line()
}

fn pips(lit: u32, all: u32, color: Color, side: f32) -> Element {
    let pip = |index| {
        column().width(px(side)).height(px(side)).rounded(side).fill(if index < lit { color } else { theme::EDGE })
    };
    row().gap(3.0).with_all((0..all).map(pip))
}

impl Figures<'_> {
    fn level(&self) -> Element {
        let (level, place) = (&self.session.level, self.session.origin.place());
        let name = heading(excerpt(&level.name, 48)).size(if level.name.len() > 12 { 17.0 } else { 21.0 });
        let rated = self.session.origin != Origin::Endless;
        let shots_to_win =
            self.board.tally.shots + u32::from(self.board.status == Status::Playing && self.board.flying.is_none());
        let par = row()
            .gap(8.0)
            .with(stars(self.world, level.stars(shots_to_win), 18.0))
            .with(caption(format!("Par {}", level.par())));
        panel().gap(4.0).with_all(place.map(|place| tag(&place))).with(name).with_all(rated.then_some(par))
    }

    fn score(&self) -> Element {
        let best = self.world.resource::<crate::store::profile::Profile>().best(&self.session.origin);
        let marks = self.session.assists.any().then(|| caption("With help"));
        (panel()
            .gap(2.0)
            .with(tag("Score"))
            .with(text(grouped(self.board.tally.score)).face(Face::Display).size(30.0).one_line()))
        .with_all(marks.or(best.map(|best| caption(format!("Best {}", grouped(best.score))))))
    }

    /// The words for the next push from above, the shots until it, and the shots between two.
    fn pressure(&self) -> Option<(&'static str, u32, u32)> {
        let pressure = self.board.ceiling.pressure;
        let landed = self.board.tally.shots - u32::from(self.board.flying.is_some());
        let what = if matches!(pressure, Pressure::NewRows { .. }) { "New row in" } else { "Ceiling in" };
        Some((what, pressure.shots_left(landed)?, pressure.every()?))
    }

    /// Shows the next orb's colour, as a pad's light bar does.
    fn lamp(&self, side: f32) -> Element {
        let (ui, tint) = (self.world.resource::<UiArt>(), self.world.resource::<Art>().tint(self.board.queue.loaded));
        let bulb =
            column().width(px(side * 0.56)).height(px(side * 0.56)).rounded(side).fill(tint).edge(theme::BRASS, 1.5);
        column()
            .width(px(side))
            .height(px(side))
            .centred()
            .with(icon(&ui.glow, side).color(tint).overlay().scaled(1.5))
            .with(bulb)
    }

    fn shots(&self) -> Element {
        let count =
            column().with(tag("Shots")).with(text(self.board.tally.shots.to_string()).face(Face::Display).size(24.0));
        let lamp = column()
            .centred()
            .with(self.lamp(30.0))
            .with(caption(self.board.queue.loaded.name()).size(12.0))
            .width(px(48));
        let pressure = self.pressure().map(|(what, left, every)| {
            let color = if left <= 2 { theme::WARNING } else { theme::BRASS };
            let line = row()
                .gap(6.0)
                .with(tag(what))
                .with(text(counted(left as usize, "shot")).strong().size(14.0).color(color).one_line());
            column().gap(5.0).with(line).with_all((every <= 12).then(|| pips(left, every, color, 10.0)))
        });
        panel().with(row().with(count).with(space()).with(lamp)).with_all(pressure)
    }

    fn name_and_score(&self) -> Element {
        let name = text(excerpt(&self.session.level.name, 20)).size(12.5).strong().color(theme::BRASS).one_line();
        column().with(name).with(text(grouped(self.board.tally.score)).face(Face::Display).size(19.0).one_line())
    }

    fn shots_in_brief(&self) -> Element {
        let figure = |name: &str, value: String, color| {
            column().centred().with(tag(name).size(10.5)).with(text(value).strong().color(color).one_line())
        };
        let shots = match self.session.origin {
            Origin::Endless => figure("Shots", self.board.tally.shots.to_string(), theme::INK),
            _ => figure("Shots/par", format!("{}/{}", self.board.tally.shots, self.session.level.par()), theme::INK),
        };
        let pressure = self
            .pressure()
            .map(|(what, left, _)| figure(what, left.to_string(), if left <= 2 { theme::WARNING } else { theme::INK }));
        row()
            .gap(8.0)
            .style(|node| node.justify_content = JustifyContent::SpaceBetween)
            .with(shots)
            .with_all(pressure)
            .with(self.lamp(24.0))
    }

    fn bar(&self) -> Element {
        let bar = panel()
            .rounded(8.0)
            .pad(10.0, 2.0)
            .style(|node| (node.flex_direction, node.align_items) = (FlexDirection::Row, AlignItems::Center));
        bar.with(self.name_and_score().grow().clipped()).with(self.shots_in_brief())
    }
}

pub fn side_name(world: &World, origin: &Origin, side: usize) -> String {
    match *origin {
        Origin::Versus(Rivals::Computer(strength)) if side == 1 => format!("{strength:?}"),
        Origin::Network { local } if local != Side(side) => {
            world.get_resource::<Opponent>().map_or("Rival", |rival| &rival.name).into()
        }
        Origin::Versus(_) if side == 1 => "Player 2".into(),
        _ => player_name(world).into(),
    }
}

fn name_plate(world: &World, session: &Session, duel: &Duel, board: &BoardSnapshot, side: usize) -> Option<Element> {
    let layout = world.resource::<Layout>();
    let (area, rivalry) = (layout.name_plate(layout.stages.get(side)?), board.rivalry?);
    let figures = Figures { world, session, board };
    let roomy = area.width() > 250.0;
    let name = text(excerpt(&side_name(world, &session.origin, side), 24)).strong().size(14.0).one_line();
    let first = row()
        .gap(6.0)
        .with(pips(duel.wins[side].into(), Duel::ROUNDS_TO_WIN.into(), theme::BRASS, 10.0))
        .with(row().grow().clipped().with(name));
    let new_row = figures
        .pressure()
        .filter(|_| roomy)
        .map(|(what, left, _)| caption(format!("{what} {left}")).size(12.0).one_line());
    let incoming = (rivalry.incoming > 0)
        .then(|| text(format!("+{} coming", rivalry.incoming)).strong().size(12.0).color(theme::WARNING).one_line());
    // In whole steps, so that the bar does not lay the interface out again in every frame.
    let time_left = (rivalry.ticks_left * 40).div_ceil(Rivalry::SHOT_TICKS) as f32 / 40.0;
    let clock = column().height(percent(100)).width(percent(100.0 * time_left)).rounded(2.0).fill(if time_left < 0.3 {
        theme::WARNING
    } else {
        theme::BRASS_DIM
    });
    let second = row()
        .gap(6.0)
        .height(px(15))
        .with(row().grow().height(px(4)).rounded(2.0).fill(theme::BUTTON).with(clock))
        .with_all(incoming);
    Some(
        panel()
            .at(area)
            .rounded(8.0)
            .pad(8.0, 2.0)
            .gap(0.0)
            .with(first.with_all(new_row).with(figures.lamp(20.0)))
            .with(second),
    )
}

fn score_labels(world: &World) -> Element {
    let layout = world.resource::<Layout>();
    let labels = world.resource::<Effects>().labels.iter().filter_map(|label| {
        let centre = layout.stages.get(label.side.0)?.to_window(label.position()) / layout.ui_scale;
        let (size, color) = if label.big { (28.0, theme::BRASS) } else { (20.0, theme::INK) };
        let words = text(&label.text)
            .face(Face::Display)
            .size(size)
            .color(color.with_alpha(label.alpha()))
            .shadowed()
            .one_line();
        Some(row().at(Rect::from_center_size(centre, Vec2::new(200.0, 40.0))).centred().with(words))
    });
    column().overlay().with_all(labels)
}
