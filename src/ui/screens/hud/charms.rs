//! The charms in play: icons that light up for a shot that would wake them, and that fly to what they change.

use bevy::prelude::*;

use super::HudKit;
use super::figures::{pips, tag};
use crate::formats::settings::Action;
use crate::runtime::layout::CHARM_BAR;
use crate::runtime::navigation::{Navigate, Screen};
use crate::sim::charms::{Charm, MOST_IN_PLAY};
use crate::sim::level::CHARM_SLOTS;
use crate::sim::rules::{BoardSnapshot, Snapshot};
use crate::text::say;
use crate::ui::widgets::theme::{self, Face};
use crate::ui::widgets::{Element, Landmark, Role, caption, column, icon, keycap, panel, row, space, text};
use crate::view::ease_out;

const SLOTS: [&str; MOST_IN_PLAY] =
    ["charm/1", "charm/2", "charm/3", "charm/4", "charm/5", "charm/6", "charm/7", "charm/8"];

// These are in interface units.
const ICON: f32 = 41.0;
const FIVE_ABREAST: f32 = 33.0;
const LANDED_ICON: f32 = 46.0;
const CARD_WIDTH: f32 = 290.0;

const ASLEEP: Color = Color::srgb(0.62, 0.64, 0.72);

impl HudKit<'_, '_> {
    fn hovered_charm(&self) -> Option<usize> {
        let hovered = self.controls.get(self.controls.hovered)?;
        SLOTS.iter().position(|key| *key == hovered.control.key)
    }

    fn charm_icon(&self, board: &BoardSnapshot, slot: usize, side: f32) -> Element {
        let (charm, kit) = (&board.board.charms[slot], &self.kit);
        let flash = self.effects.flashes.iter().find(|flash| flash.slot == slot);
        let is_lit = flash.is_some() || self.forecasts.woken[slot];
        let swell =
            flash.filter(|_| !kit.settings.reduced_motion).map_or(0.0, |flash| (1.0 - 3.0 * flash.stay()).max(0.0));
        let is_bright = is_lit || self.hovered_charm() == Some(slot);

        // A ring as well as a glow, so that it does not show by brightness alone.
        let halo = [(&kit.ui.glow, 2.0), (&kit.ui.ring, 1.2)].into_iter().filter(|_| is_lit);
        let halo =
            halo.map(|(image, scale)| icon(image, side).overlay().color(theme::BRASS).scaled(scale + 0.5 * swell));
        let shown = kit.charm(charm, side, if is_bright { Color::WHITE } else { ASLEEP });
        let charging = u32::from(charm.shots_to_charge()) - 1;
        let charges = (charging > 0).then(|| {
            let edge = if self.forecasts.aims.iter().any(|aim| aim.forecast.charges[slot]) {
                theme::INK
            } else {
                theme::BRASS_DIM
            };
            let pips = pips(
                board.charges()[slot].into(),
                charging,
                theme::BRASS,
                (side / charging as f32 - 3.0).clamp(2.0, 8.0),
            );
            let foot =
                |node: &mut Node| (node.justify_content, node.align_items) = (JustifyContent::Center, AlignItems::End);
            row().overlay().style(foot).with(pips.fill(theme::NIGHT).edge(edge, 1.0).rounded(7.0).pad(2.0, 1.5))
        });
        (column().width(px(side)).height(px(side)).with_all(halo))
            .with(shown.scaled(if is_lit { 1.0 + 0.3 * swell } else { 0.92 }))
            .with_all(charges)
            .landmark(Landmark(SLOTS[slot]))
            .control(SLOTS[slot], Role::Button, charm.shown_name(), Navigate::Open(Screen::Charms))
            .value(charm.explanation())
            .pointer_only()
    }

    fn charm_icons(&self, board: &BoardSnapshot, side: f32) -> impl Iterator<Item = Element> {
        (0..board.board.charms.len()).map(move |slot| self.charm_icon(board, slot, side))
    }

    /// With `has_text`, it also explains the charm that the pointer is on, or else the last that lit up.
    pub(super) fn charm_panel(&self, board: &BoardSnapshot, has_text: bool) -> Option<Element> {
        let charms = &board.board.charms;
        let told = charms.get(self.hovered_charm().unwrap_or(self.forecasts.last_woken)).or(charms.first())?;
        let title =
            row().with(tag(say!("charms-title"))).with(space()).with_all(keycap(self.kit.prompts.of(Action::Charms)));
        let (side, gap) = if charms.len() == CHARM_SLOTS { (FIVE_ABREAST, 2.0) } else { (ICON, 4.0) };
        let icons = row().wrap().gap(gap).with_all(self.charm_icons(board, side));
        Some(
            panel()
                .pad(12.0, 8.0)
                .gap(6.0)
                .with(title)
                .with(icons)
                .with_all(has_text.then(|| explained(told).unread())),
        )
    }

    /// For a bar above the field, of this width.
    pub(super) fn charm_strip(&self, board: &BoardSnapshot, width: f32) -> Option<Element> {
        let count = board.board.charms.len();
        let side = ((width - 40.0) / count as f32 - 4.0).min(CHARM_BAR - 3.0);
        let icons = row().centred().gap(4.0).with_all(self.charm_icons(board, side));
        (count > 0).then(|| icons.with_all(keycap(self.kit.prompts.of(Action::Charms))))
    }

    /// Explains the charm that the pointer is on, at the top of the field.
    pub(super) fn charm_card(&self, board: &BoardSnapshot) -> Option<Element> {
        let charm = board.board.charms.get(self.hovered_charm()?)?;
        let area = self.kit.layout.in_units(self.kit.layout.stages.first()?.area);
        let width = CARD_WIDTH.min(self.kit.layout.units().x - 16.0);
        let place = Rect::from_center_size(area.center() + Vec2::Y * 6.0, Vec2::new(width, area.height()));
        let card = panel().edge(theme::BRASS, 1.5).pad(10.0, 6.0).with(explained(charm));
        Some(column().at(place).lets_clicks_through().with(card).unread())
    }

    pub(super) fn flying_charms(&self, game: &Snapshot) -> Element {
        let (layout, is_calm) = (&self.kit.layout, self.kit.settings.reduced_motion);
        let flashes = self.effects.flashes.iter().filter_map(|flash| {
            let (charm, stage, way) = (
                game.boards.get(flash.side.0)?.board.charms.get(flash.slot)?,
                layout.stages.get(flash.side.0)?,
                flash.way()?,
            );
            let from = match game.versus {
                Some(_) => layout.name_plate(stage).center(),
                None => self.place_of(Landmark(SLOTS[flash.slot]))?,
            };
            let side = LANDED_ICON.min(layout.in_units(stage.area).width() / 7.0).floor();
            let spot = stage.to_window(flash.to) / layout.ui_scale;
            let (way, stay) = (if is_calm { 1.0 } else { way }, flash.stay());
            let alpha = (3.0 * (1.0 - stay)).min(1.0);

            let tip = from.lerp(spot, way);
            let beam = Rect::from_center_size(from.midpoint(tip), Vec2::new(from.distance(tip), 3.0));
            let beam = column().at(beam).rounded(2.0).fill(theme::BRASS.with_alpha(0.8 * (1.0 - 2.5 * stay).max(0.0)));
            // It moves aside, so that what it has done is seen, and clear of the charms before it.
            let room = layout.in_units(stage.area).inflate(-LANDED_ICON / 2.0 - 8.0);
            let aside =
                (spot + Vec2::Y * (LANDED_ICON + 22.0) * (1.2 + f32::from(flash.nth % 3))).min(room.max).max(room.min);
            let centre = tip.lerp(aside, if is_calm { 1.0 } else { ease_out(3.0 * stay) });
            let name = text(charm.shown_name().at_most(24)).face(Face::Display).size(15.0).shadowed().one_line();
            let name = name.color(theme::BRASS.with_alpha(if way < 1.0 { 0.0 } else { alpha }));
            let badge = Rect::from_center_size(centre + Vec2::Y * 10.0, Vec2::new(240.0, LANDED_ICON + 22.0));
            let badge = column().at(badge).centred().with(self.kit.charm(charm, side, Color::WHITE.with_alpha(alpha)));
            Some(column().overlay().with(beam.turned((spot - from).to_angle())).with(badge.with(name)))
        });
        column().overlay().lets_clicks_through().with_all(flashes).unread()
    }
}

fn explained(charm: &Charm) -> Element {
    let name = text(charm.shown_name()).strong().size(15.0).color(theme::BRASS);
    column().gap(1.0).with(name).with(caption(charm.explanation()).color(theme::INK))
}
