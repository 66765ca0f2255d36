//! Arranges the figures round the field, in wings, one side panel or two bars.

mod figures;
mod name_plate;

use bevy::prelude::*;

use crate::game::Session;
use crate::rules::Snapshot;
use crate::view::{Effects, Hud, Layout};
use crate::widgets::theme::{self, Face};
use crate::widgets::{Element, column, panel, row, space, text};
use figures::Figures;
use name_plate::name_plate;
pub use name_plate::side_name;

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
