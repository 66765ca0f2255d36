//! What the HUD tells of Endless: the stage that is coming, and the score to beat.

use bevy::prelude::*;

use super::figures::Figures;
use crate::sim::level::{SHOTS_A_STAGE, stage_after};
use crate::sim::rules::BoardMode;
use crate::sim::stages::Novelty;
use crate::text::{Phrase, say};
use crate::ui::widgets::{Element, caption, column, progress_bar, row, theme};

impl Figures<'_, '_> {
    pub fn next_stage(&self) -> Option<Element> {
        let (left, feed) = self.board.shots_to_next_stage().zip(self.board.board.feed.as_ref())?;
        let novelty = Novelty::of(feed, stage_after(self.board.tally.shots) + 1);
        let pieces = novelty.pieces.iter().map(|&piece| self.kit.piece(piece, 22.0));
        let coming = row().gap(4.0).with_all(pieces).with(caption(novelty.text()).color(theme::INK).grow());
        let bar = progress_bar(1.0 - left as f32 / SHOTS_A_STAGE as f32, theme::BRASS);
        Some(column().gap(4.0).with(bar).with(caption(say!("stage-next-in", count = left)).size(12.0)).with(coming))
    }

    pub fn score_to_beat(&self) -> Option<Phrase> {
        let table = self.profile.table_of(self.session).filter(|_| self.board.mode == BoardMode::Endless)?;
        let best = self.profile.table(&table).next()?.score;
        let is_beaten = self.session.score() > best && !self.session.assists.any();
        Some(if is_beaten { say!("hud-best-yet") } else { say!("best-win", win = best) })
    }
}
