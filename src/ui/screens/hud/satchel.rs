//! The satchel's orbs, as buttons.

use bevy::prelude::*;

use super::HudKit;
use crate::formats::settings::Action;
use crate::gameplay::expedition::RunAction;
use crate::runtime::layout::Hud;
use crate::sim::rules::Satchel;
use crate::text::say;
use crate::ui::widgets::{Element, Role, keycap, row, theme, tile};
use crate::view::Emblem;

impl HudKit<'_, '_> {
    pub fn satchel(&self, satchel: &Satchel) -> Option<Element> {
        let (kit, is_in_a_bar) = (&self.kit, matches!(self.kit.layout.hud, Hud::Bars { .. }));
        let orbs = satchel.orbs.iter().enumerate().map(|(slot, &piece)| {
            let is_loaded = satchel.loaded_slot() == Some(slot);
            let orb = kit
                .piece(piece, 28.0)
                .first_child(|orb| orb.color(Color::WHITE.with_alpha(if is_loaded { 0.3 } else { 1.0 })));
            (tile().centred().pad(3.0, 0.0).edge(if is_loaded { theme::BRASS } else { theme::EDGE }, 2.0).with(orb))
                .control(
                    format!("satchel/{}", slot + 1),
                    Role::Switch,
                    say!("prize-orb", piece = piece.word()),
                    RunAction::Load(slot),
                )
                .chosen(is_loaded)
                .pointer_only()
        });
        let frame =
            row().gap(4.0).centred().fill(theme::PANEL).rounded(8.0).pad(4.0, if is_in_a_bar { 0.0 } else { 4.0 });
        let whole = frame.with(kit.emblem(Emblem::Satchel, 30.0)).with_all(orbs);
        (!satchel.orbs.is_empty()).then(|| whole.with_all(keycap(kit.prompts.of(Action::Satchel))))
    }
}
