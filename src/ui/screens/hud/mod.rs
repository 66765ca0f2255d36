//! Arranges the figures round the field, in wings, one side panel or two bars.

mod attacks;
mod charms;
mod figures;
mod flying;
mod margins;
mod name_plate;
mod satchel;
mod stage;
mod tip;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::formats::store::profile::Profile;
use crate::gameplay::current::CurrentGame;
use crate::gameplay::show_solution::ReplaySearch;
use crate::network::Opponent;
use crate::runtime::layout::{CHARM_BAR, Hud};
use crate::runtime::player_name::PlayerName;
use crate::runtime::today::Today;
use crate::sim::rules::Side;
use crate::ui::widgets::{Controls, Element, Kit, Landmark, card, column, panel, row, space};
use crate::view::{Effects, Forecasts};
use figures::Figures;
use tip::tip_panel;

/// In interface units: a bar this high has room for panels.
const ROOMY_BAR: f32 = 150.0;

// The heights, in interface units, that a tip, the charms' icons and a charm's text each need in a panel.
const TIP_PANEL: f32 = 160.0;
const CHARM_PANEL: f32 = 140.0;
const CHARM_TEXT: f32 = 150.0;
// And those of the panels that are always there, and of a button.
const LEVEL_AND_SCORE: f32 = 215.0;
const SHOTS_PANEL: f32 = 190.0;
const NEXT_STAGE: f32 = 50.0;
const BUTTON: f32 = 46.0;

/// A lone side this high has room for the figures in full, and a tip too. So every level of a world gets the same.
const WHOLE_SIDE: f32 = 490.0 + TIP_PANEL;

const MATCH_MENU_WIDTH: f32 = 230.0;

/// What a screen puts beside the figures.
pub enum Extra {
    Buttons(Vec<Element>),
    /// Takes the place of the right or lower panel. In a match it lies over the boards, which stay where they are.
    Menu(Box<Element>),
}

/// The kit, with all that the HUD tells of.
#[derive(SystemParam)]
pub struct HudKit<'w, 's> {
    pub kit: Kit<'w>,
    pub current: CurrentGame<'w, 's>,
    pub opponent: Option<Res<'w, Opponent>>,
    pub replay_search: Option<Res<'w, ReplaySearch>>,
    own_name: PlayerName<'w>,
    pub profile: Res<'w, Profile>,
    pub today: Res<'w, Today>,
    effects: Res<'w, Effects>,
    forecasts: Res<'w, Forecasts>,
    controls: Res<'w, Controls>,
    landmarks: Query<'w, 's, (&'static Landmark, &'static UiGlobalTransform)>,
}

impl HudKit<'_, '_> {
    /// In interface units, as of the last layout.
    pub fn place_of(&self, wanted: Landmark) -> Option<Vec2> {
        let (_, place) = self.landmarks.iter().find(|(landmark, _)| **landmark == wanted)?;
        Some(place.translation / (self.kit.layout.ui_scale * self.kit.layout.pixel_ratio))
    }

    pub fn describe(&self, extra: Extra) -> Element {
        let (layout, snapshot) = (&self.kit.layout, self.current.snapshot());
        let (Some(session), Some(board)) = (self.current.session(), snapshot.boards.first()) else {
            return column();
        };
        let figures = Figures {
            kit: &self.kit,
            profile: &self.profile,
            session,
            board,
            stars_in_flight: self.effects.stars.len(),
        };
        let place = |area: Rect| column().at(layout.in_units(area)).gap(8.0);
        let tip = |is_flat: bool| tip_panel(&self.kit, session, is_flat);
        let solo = snapshot.versus.is_none();
        let across = |buttons: Vec<Element>| {
            row().gap(4.0).with_all(buttons.into_iter().map(|button| button.style(|node| node.flex_grow = 1.0)))
        };

        let has_charms = !board.board.charms.is_empty();
        // What is left of a panel's height for the figures, and for a charm's text.
        let spare = |area: Rect| {
            let taken = [
                (board.shots_to_next_stage().is_some(), NEXT_STAGE),
                (session.tip().is_some(), TIP_PANEL),
                (has_charms, CHARM_PANEL),
            ];
            layout.in_units(area).height() - taken.iter().filter(|it| it.0).map(|it| it.1).sum::<f32>()
        };
        let has_charm_text = match layout.hud {
            Hud::Wings { left, .. } => spare(left) > 150.0 + CHARM_TEXT,
            Hud::Side(side) => spare(side) > 250.0 + CHARM_TEXT,
            Hud::Bars { .. } => false,
        };
        let charms = || self.charm_panel(board, has_charm_text);

        let mut over_the_boards = None;
        let panels = match (layout.hud, extra) {
            (Hud::Wings { left, right }, extra) => {
                let right = match extra {
                    Extra::Buttons(buttons) => {
                        let room = layout.in_units(right).height() - SHOTS_PANEL - BUTTON * buttons.len() as f32;
                        place(right)
                            .with(figures.shots())
                            .with(figures.feats(room).unwrap_or(space()))
                            .with_all(buttons)
                    }
                    Extra::Menu(menu) => place(right).with(*menu),
                };
                let room = spare(left) - LEVEL_AND_SCORE - if has_charms { CHARM_TEXT } else { 0.0 };
                let chart = figures.chart(layout.in_units(left).size().with_y(room));
                let left = place(left).with(figures.level()).with(figures.score());
                vec![left.with_all(tip(false)).with_all(charms()).with_all(chart), right]
            }
            (Hud::Side(side), Extra::Buttons(buttons)) => {
                let all = match layout.in_units(side).height() > WHOLE_SIDE + if has_charms { CHARM_PANEL } else { 0.0 }
                {
                    true => vec![figures.level(), figures.score(), figures.shots()],
                    false => vec![panel().pad(10.0, 8.0).with(figures.name_and_score()).with(figures.shots_in_brief())],
                };
                vec![place(side).with_all(all).with_all(tip(false)).with_all(charms()).with(space()).with_all(buttons)]
            }
            (Hud::Side(side), Extra::Menu(menu)) => vec![place(side).with(*menu)],
            (Hud::Bars { top, bottom }, extra) => {
                let tip = tip(true).filter(|_| matches!(extra, Extra::Buttons(_)));
                let room = layout.in_units(top).size();
                let charms = self.charm_strip(board, room.x).filter(|_| solo && matches!(extra, Extra::Buttons(_)));
                let taken = if tip.is_some() { 50.0 } else { 0.0 } + if charms.is_some() { CHARM_BAR } else { 0.0 };
                let roomy = room.y > ROOMY_BAR + taken;
                let top =
                    place(top).style(|node| node.justify_content = JustifyContent::End).with_all(solo.then(|| {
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
                    Extra::Menu(menu) if solo => place(bottom).with(*menu),
                    Extra::Menu(menu) => {
                        over_the_boards = Some(card(MATCH_MENU_WIDTH, *menu));
                        column()
                    }
                };
                vec![top.gap(3.0).with_all(tip).with_all(charms), bottom]
            }
        };
        let boards = snapshot.boards.iter().enumerate();
        let plates =
            boards.filter_map(|(side, board)| self.name_plate(Figures { board, ..figures }, &snapshot, Side(side)));
        column()
            .overlay()
            .with(column().overlay().with_all(panels))
            .with(column().overlay().with_all(plates))
            .with_all((!solo).then(|| self.hanging_orbs(&snapshot)))
            .with_all((!solo).then(|| self.flying_attacks(&snapshot)))
            .with(self.score_labels())
            .with(self.combo(board))
            .with(self.flying_stars(board.board.field))
            .with(self.flying_charms(&snapshot))
            .with(column().overlay().with_all(self.charm_card(board).filter(|_| !has_charm_text)))
            .with_all(over_the_boards)
    }
}
