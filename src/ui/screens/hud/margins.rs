//! What fills the wings of a large window: the feats that multiply a shot, and the world's constellation.

use bevy::prelude::*;

use super::figures::{Figures, tag};
use crate::sim::campaign::Campaign;
use crate::sim::scorecard::Feat;
use crate::text::say;
use crate::ui::screens::voyage::world_in_brief;
use crate::ui::widgets::theme::{self, Face};
use crate::ui::widgets::{Element, caption, column, icon, panel, row, text};

// These are in interface units.
const FEAT_ROW: f32 = 34.0;
const AROUND: f32 = 56.0;
const SMALLEST_CHART: f32 = 90.0;

const UNEARNED: Color = Color::srgb(0.5, 0.53, 0.66);

impl Figures<'_, '_> {
    /// Each is lit once this game has had one. `room` is the height that is free.
    pub fn feats(&self, room: f32) -> Option<Element> {
        let rows = Feat::ALL.map(|feat| {
            let is_earned = self.session.card.feats.contains_key(&feat);
            let [tint, ink, brass] = match is_earned {
                true => [Color::WHITE, theme::INK, theme::BRASS],
                false => [UNEARNED, theme::INK_DIM, theme::INK_DIM],
            };
            let times = text(say!("win-times", count = feat.multiplier())).face(Face::Display).color(brass).one_line();
            let picture = icon(&self.kit.ui.feat(feat), FEAT_ROW - 4.0).color(tint);
            row().gap(8.0).with(picture).with(caption(feat.name()).color(ink).grow()).with(times)
        });
        let list = column().grow().style(|node| node.justify_content = JustifyContent::SpaceAround).with_all(rows);
        let fits = room > AROUND + FEAT_ROW * Feat::ALL.len() as f32;
        fits.then(|| panel().grow().gap(2.0).with(tag(say!("win-feats"))).with(list).unread())
    }

    pub fn chart(&self, room: Vec2) -> Option<Element> {
        let (route, index) =
            self.session.origin.on_route().filter(|(route, _)| route.campaign() != Campaign::Classic)?;
        let side = (room - Vec2::new(AROUND, AROUND + 24.0)).min_element().floor();
        let chart = || panel().grow().centred().with(world_in_brief(self.kit, self.profile, route, index, side));
        (side >= SMALLEST_CHART).then(|| chart().unread())
    }
}
