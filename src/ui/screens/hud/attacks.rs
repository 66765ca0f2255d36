//! An attack flies from the pop that earned it to its target, and hangs over that board until it arrives.

use bevy::prelude::*;

use super::HudKit;
use crate::runtime::layout::Stage;

use crate::sim::rules::{AttackKind, Side, Snapshot};
use crate::text::say;
use crate::ui::widgets::theme::{self, Face};
use crate::ui::widgets::{Element, column, icon, row, text};
use crate::view::ease_out;

/// More than this many are only counted.
const MOST_SHOWN: u32 = 9;

/// Of an attack's flight, from its first orb to its last.
const STRAGGLE: f32 = 0.3;

impl HudKit<'_, '_> {
    /// In interface units: where an orb hangs over a field.
    fn hook(&self, stage: &Stage, index: u32) -> Rect {
        let rail = self.kit.layout.rail(stage);
        let pitch = rail.height().min(rail.width() / (MOST_SHOWN + 2) as f32);
        let centre =
            rail.min + Vec2::new((index.min(MOST_SHOWN - 1) as f32 + 0.7) * pitch, rail.height() - pitch / 2.0);
        Rect::from_center_size(centre, Vec2::splat(0.9 * pitch))
    }

    fn token(&self, kind: AttackKind, nth: u32, area: Rect, aura: Color) -> Element {
        let glow = icon(&self.kit.ui.glow, area.width()).overlay().color(aura).scaled(2.3);
        let orb = self.kit.piece(kind.token(nth as usize), area.width()).scaled(if kind == AttackKind::Dust {
            0.6
        } else {
            1.0
        });
        column().at(area).with(glow).with(orb)
    }

    /// Those that have got there.
    fn hanging_over(&self, side: Side, snapshot: &Snapshot) -> u32 {
        let flying = self.effects.attacks.iter().filter(|attack| attack.to == side).map(|attack| attack.count).sum();
        snapshot.boards[side.0].rivalry.map_or(0, |rivalry| rivalry.incoming).saturating_sub(flying)
    }

    /// The orbs that come after the next shot glow red.
    pub(super) fn hanging_orbs(&self, snapshot: &Snapshot) -> Element {
        let stages = self.kit.layout.stages.iter().enumerate().take(snapshot.boards.len());
        let rails = stages.map(|(side, stage)| {
            let (count, rail) = (self.hanging_over(Side(side), snapshot), self.kit.layout.rail(stage));
            let waiting = snapshot.boards[side].rivalry.into_iter().flat_map(|rivalry| rivalry.waiting());
            let orbs = (0..count.min(MOST_SHOWN)).zip(waiting).flat_map(|(index, (kind, is_next))| {
                let area = self.hook(stage, index);
                let thread = Rect::new(area.center().x - 0.5, rail.min.y - 3.0, area.center().x + 0.5, area.center().y);
                let aura = if is_next { Color::srgba(1.0, 0.2, 0.15, 0.9) } else { Color::NONE };
                [column().at(thread).fill(theme::BRASS), self.token(kind, index, area, aura)]
            });
            let number = (count > 0).then(|| {
                let last = self.hook(stage, count - 1);
                let words = text(count).face(Face::Display).size((0.8 * last.height()).round().max(9.0));
                let area = Rect::new(last.max.x + 4.0, last.min.y - 2.0, rail.max.x, last.max.y + 2.0);
                let words = words.color(theme::WARNING).shadowed().one_line();
                row().at(area).unmirrored().with(words).read_as(say!("plate-incoming", count = count))
            });
            column().overlay().with_all(orbs).with_all(number)
        });
        column().overlay().lets_clicks_through().with_all(rails)
    }

    /// They rise from the sender's field in its player's colour, and arch over.
    pub(super) fn flying_attacks(&self, snapshot: &Snapshot) -> Element {
        let layout = &self.kit.layout;
        let attacks = self.effects.attacks.iter().filter_map(|attack| {
            let (own, target) = (layout.stages.get(attack.from.0)?, layout.stages.get(attack.to.0)?);
            let (from, shown) = (own.to_window(attack.at) / layout.ui_scale, attack.count.min(MOST_SHOWN));
            let diameter = own.diameter(snapshot.boards.get(attack.from.0)?.board.field) / layout.ui_scale;
            let kind = snapshot.boards.get(attack.from.0)?.rivalry?.attack.kind;
            let (first, color) = (self.hanging_over(attack.to, snapshot), theme::player_color(attack.from.0));
            Some((0..shown).flat_map(move |index| {
                let hook = self.hook(target, first + index);
                let crest =
                    Vec2::new(from.x.midpoint(hook.center().x), (from.y.min(hook.min.y) - 2.5 * diameter).max(0.0));
                let at = move |progress: f32| {
                    let way = progress * progress * (3.0 - 2.0 * progress);
                    let side = (diameter * ease_out(5.0 * progress)).lerp(hook.width(), way);
                    Rect::from_center_size(
                        from.lerp(crest, way).lerp(crest.lerp(hook.center(), way), way),
                        Vec2::splat(side),
                    )
                };
                let lag = STRAGGLE * index as f32 / shown as f32;
                let progress = ((attack.progress() - lag) / (1.0 - STRAGGLE)).clamp(0.0, 1.0);
                let tail = (1..=3_u8).map(move |puff| {
                    let (area, fade) = (at((progress - 0.04 * f32::from(puff)).max(0.0)), 1.0 - 0.25 * f32::from(puff));
                    icon(&self.kit.ui.glow, 0.0).at(area).color(color.with_alpha(fade)).scaled(2.0 * fade)
                });
                tail.chain([self.token(kind, first + index, at(progress), color)])
            }))
        });
        column().overlay().with_all(attacks.flatten())
    }
}
