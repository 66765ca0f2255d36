//! The checksum that replays hold and network peers compare.
//!
//! What goes in, in which order and at which width, is part of each version of the rules. So it is written out here,
//! and follows no struct: new state goes at the end of a board, under the version that brings it.

use bevy_math::DVec2;

use super::{BoardSnapshot, Goal, MatchStage, Partner, Pressure, RulesVersion, Snapshot, Status, VersusMatch};
use crate::sim::command::Command;
use crate::sim::geometry::Landing;
use crate::sim::piece::Piece;
use crate::sim::rng::SeededRng;

/// In place of a piece's number, where a given queue has run out.
const NO_ORB: u32 = u32::MAX;

impl Snapshot {
    /// Equal on every platform, and in every release, for equal games.
    pub(crate) fn checksum(&self) -> u32 {
        let mut sum = Sum::default();
        sum.list(&self.boards, |sum, board| {
            sum.plain_state(board);
            if board.board.rules >= RulesVersion::Pieces {
                sum.piece_state(board);
            }
            if board.board.rules >= RulesVersion::Together {
                sum.together_state(board);
            }
            if board.board.rules >= RulesVersion::Charms {
                sum.charm_state(board);
            }
        });
        sum.optional(self.versus.as_ref(), Sum::versus);
        crc32fast::hash(&sum.0)
    }
}

#[derive(Default)]
struct Sum(Vec<u8>);

impl Sum {
    fn u8(&mut self, value: u8) {
        self.0.push(value);
    }

    fn u32(&mut self, value: u32) {
        self.0.extend(value.to_le_bytes());
    }

    fn u64(&mut self, value: u64) {
        self.0.extend(value.to_le_bytes());
    }

    fn f64(&mut self, value: f64) {
        self.u64(value.to_bits());
    }

    fn point(&mut self, point: DVec2) {
        self.f64(point.x);
        self.f64(point.y);
    }

    fn piece(&mut self, piece: Option<Piece>) {
        self.u32(piece.map_or(NO_ORB, |piece| piece.number() as u32));
    }

    fn rng(&mut self, rng: SeededRng) {
        for half in rng.state() {
            self.u64(half);
        }
    }

    fn optional<T>(&mut self, value: Option<T>, add: impl FnOnce(&mut Self, T)) {
        self.u8(value.is_some().into());
        if let Some(value) = value {
            add(self, value);
        }
    }

    fn list<T>(&mut self, values: &[T], add: impl Fn(&mut Self, &T)) {
        self.u64(values.len() as u64);
        values.iter().for_each(|value| add(self, value));
    }

    fn plain_state(&mut self, board: &BoardSnapshot) {
        let BoardSnapshot { controller, queue, tally, ceiling, .. } = board;
        self.point(board.board.field.size());
        self.f64(board.board.field.radius);
        self.u32(match board.board.landing {
            Landing::Free => 0,
            Landing::Grid => 1,
        });
        self.u32(match board.status {
            Status::Playing => 0,
            Status::Won => 1,
            Status::Lost => 2,
        });
        self.f64(controller.angle().degrees());
        for _ in
            [controller.wants(Command::Fire), controller.wants(Command::Swap)].into_iter().filter(|&latched| latched)
        {
            self.u8(1);
        }
        self.piece(queue.loaded);
        self.piece(queue.next);
        self.rng(queue.rng);
        self.u64(tally.score);
        self.u32(tally.shots);
        self.u32(tally.orbs_made);
        self.f64(ceiling.y);
        self.u32(ceiling.rows_added);
        self.pressure(ceiling.pressure);
        self.optional(board.rivalry, |sum, rivalry| {
            sum.u32(rivalry.ticks_left);
            sum.u32(rivalry.incoming);
            sum.rng(rivalry.rng);
        });
        self.optional(board.flying, |sum, orb| {
            sum.u32(orb.id);
            sum.piece(Some(orb.piece));
            sum.f64(orb.angle.degrees());
            sum.f64(orb.travelled);
        });
        self.list(&board.orbs, |sum, orb| {
            sum.u32(orb.id);
            sum.point(orb.at);
            sum.u32(orb.piece.number() as u32);
        });
    }

    fn pressure(&mut self, pressure: Pressure) {
        match pressure {
            Pressure::Still => self.u32(0),
            Pressure::Descends { every } => {
                self.u32(1);
                self.u32(every.get());
            }
            Pressure::NewRows { every, first_colors, rng } => {
                self.u32(2);
                self.u32(every.get());
                self.u8(first_colors);
                self.rng(rng);
            }
        }
    }

    fn piece_state(&mut self, board: &BoardSnapshot) {
        self.u8((board.board.goal == Goal::FreeStars).into());
        self.optional(board.board.shot_limit, |sum, limit| sum.u32(limit.get()));
        self.list(&board.board.mirrors, |sum, mirror| {
            sum.point(mirror.from);
            sum.point(mirror.to);
        });
        self.optional(board.queue.later.as_deref(), |sum, later| sum.list(later, |sum, &piece| sum.piece(Some(piece))));
        self.u32(board.turning.ticks_left);
        self.list(&board.turning.turns, |sum, turn| {
            sum.u32(turn.anchor);
            sum.f64(turn.degrees.into());
            sum.list(&turn.orbs, |sum, &id| sum.u32(id));
        });
    }

    fn together_state(&mut self, board: &BoardSnapshot) {
        self.u8(board.controller.has_resigned().into());
        self.optional(board.rivalry, |sum, rivalry| {
            sum.u32(rivalry.reach as u32);
            sum.u8(rivalry.handicap as u8);
        });
        self.optional(board.partner.as_ref(), |sum, Partner { controller, queue, last_fired }| {
            sum.f64(controller.angle().degrees());
            sum.u8(controller.wants(Command::Fire).into());
            sum.u8(controller.wants(Command::Swap).into());
            sum.piece(queue.loaded);
            sum.piece(queue.next);
            sum.rng(queue.rng);
            sum.optional(*last_fired, |sum, cannon| sum.u8(cannon.index() as u8));
        });
    }

    /// What a charm does in the middle of a shot shows in the orbs, so only what outlasts a shot is added.
    fn charm_state(&mut self, board: &BoardSnapshot) {
        self.u32(board.tally.extra_shots.cast_unsigned());
        self.list(&board.charges()[..board.board.charms.len()], |sum, &charge| sum.u8(charge));
        board.queue.satchel.orbs.iter().for_each(|&piece| self.piece(Some(piece)));
        board.trickery.iter().for_each(|trickery| self.rng(trickery.rng));
        board.board.feed.iter().for_each(|_| self.u32(board.tally.stage_answered));
        board.rivalry.iter().flat_map(|it| it.unusual.into_iter().chain([it.spare])).for_each(|count| self.u32(count));
    }

    fn versus(&mut self, versus: &VersusMatch) {
        self.u64(versus.seed);
        self.u32(versus.round);
        versus.players.iter().for_each(|player| self.u8(player.wins));
        match versus.stage {
            MatchStage::Starting { ticks_left } => {
                self.u32(0);
                self.u32(ticks_left);
            }
            MatchStage::Live => self.u32(1),
            MatchStage::RoundOver { winner, ticks_left } => {
                self.u32(2);
                self.optional(winner, |sum, winner| sum.u64(winner as u64));
                self.u32(ticks_left);
            }
            MatchStage::MatchOver { winner } => {
                self.u32(3);
                self.u64(winner as u64);
            }
        }
    }
}
