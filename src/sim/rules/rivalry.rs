//! What a board in a match has beyond a solo one: a shot clock, and orbs sent to and from its rivals.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::board::is_zero;
use super::{Announcement, BoardEvent, GameController, Handicap, Phase, Resolution, Side, Snapshot, TICKS_PER_SECOND};
use super::{Attack, AttackKind, Entrant, VersusMatch};
use crate::sim::command::Command;
use crate::sim::rng::SeededRng;

/// A shot sends one orb for each that it clears beyond this many.
const CLEARED_FOR_FREE: u32 = 3;

#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rivalry {
    /// Until the cannon fires by itself.
    pub ticks_left: u32,
    /// Orbs that will arrive after this board's next shots.
    pub incoming: u32,
    /// How many of those are of each kind but the last.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub(super) unusual: [u32; AttackKind::ALL.len() - 1],
    #[serde(rename = "dice")]
    pub(super) rng: SeededRng,
    /// How many places past the next board its player's target sits, going round.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub(super) reach: usize,
    #[serde(default, skip_serializing_if = "Handicap::is_even")]
    pub handicap: Handicap,
    #[serde(default, skip_serializing_if = "is_zero")]
    pub attack: Attack,
    /// Hundredths of an orb that are earned and not yet sent.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub(super) spare: u32,
    /// Of this round, and of those before it.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub figures: Figures,
    #[serde(default, skip_serializing_if = "is_zero")]
    pub(super) earlier: Figures,
    /// The orbs that the shot under way has cleared.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub(super) shot: u32,
}

/// What a player has done, in orbs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Figures {
    pub cleared: u32,
    pub sent: u32,
    pub blocked: u32,
    pub best_shot: u32,
}

impl Rivalry {
    /// The rest wait for the next shot, so that one big drop cannot end a round unanswered.
    pub const MOST_ARRIVALS_PER_SHOT: u32 = 6;
    pub const SHOT_TICKS: u32 = 8 * TICKS_PER_SECOND;

    pub(super) fn new(seed: u64, Entrant { handicap, attack, earlier, .. }: Entrant) -> Self {
        let (rng, ticks_left) = (SeededRng::new(seed.rotate_left(41) ^ 2), Self::SHOT_TICKS);
        let (incoming, unusual, reach, spare, figures, shot) = Default::default();
        Self { ticks_left, incoming, unusual, rng, reach, handicap, attack, spare, figures, earlier, shot }
    }

    /// Of every round so far.
    pub fn totals(&self) -> Figures {
        let (now, earlier) = (self.figures, self.earlier);
        Figures {
            cleared: now.cleared.saturating_add(earlier.cleared),
            sent: now.sent.saturating_add(earlier.sent),
            blocked: now.blocked.saturating_add(earlier.blocked),
            best_shot: now.best_shot.max(earlier.best_shot),
        }
    }

    /// The board that the attacks of `side`, whose rivalry this is, go to, in a match of `players`.
    pub fn target(&self, side: Side, players: usize) -> Side {
        Side((side.0 + 1 + self.reach) % players)
    }
}

impl Snapshot {
    pub(crate) fn target_of(&self, side: Side) -> Option<Side> {
        Some(self.boards.get(side.0)?.rivalry?.target(side, self.boards.len()))
    }
}

pub(super) fn run_shot_clock(mut boards: Query<(&Phase, &mut Rivalry, &mut GameController)>) {
    for (phase, mut rivalry, mut controller) in &mut boards {
        rivalry.ticks_left = match phase {
            Phase::Aiming => rivalry.ticks_left.saturating_sub(1),
            _ => Rivalry::SHOT_TICKS,
        };
        rivalry.shot *= u32::from(phase.is_in_motion());
        if rivalry.ticks_left == 0 {
            controller.press(Command::Fire);
        }
    }
}

/// A target that is out, or that the player has had enough of, gives way to the next who is still standing, and no ally.
pub(super) fn choose_targets(
    mut boards: Query<(&Side, &Phase, &mut Rivalry, &mut GameController)>,
    versus: If<Res<VersusMatch>>,
    mut announce: MessageWriter<Announcement>,
) {
    let players = boards.iter().len();
    let out: Vec<Side> =
        boards.iter().filter(|(_, phase, ..)| **phase == Phase::Lost).map(|(side, ..)| *side).collect();
    for (&side, _, mut rivalry, mut controller) in &mut boards {
        let moves_on = usize::from(controller.take(Command::Retarget));
        let choices = (0..players - 1)
            .map(|step| Rivalry { reach: (rivalry.reach + moves_on + step) % (players - 1), ..*rivalry });
        let is_fair_game = |target: Side| !out.contains(&target) && !versus.are_allies(side.0, target.0);
        let chosen = choices.into_iter().find(|choice| is_fair_game(choice.target(side, players)));
        if let Some(chosen) = chosen.filter(|chosen| chosen.reach != rivalry.reach && !out.contains(&side)) {
            *rivalry = chosen;
            announce.write(side.announces(BoardEvent::TargetChosen(chosen.target(side, players))));
        }
    }
}

/// What a shot earns first cancels the orbs that wait for its own board.
pub(super) fn send_orbs(
    mut boards: Query<(&Side, &Phase, &Resolution, &mut Rivalry)>,
    mut announce: MessageWriter<Announcement>,
) {
    let (players, mut sent) = (boards.iter().len(), Vec::new());
    for (&side, phase, resolution, mut rivalry) in &mut boards {
        if phase.is_resolving() {
            let earned = resolution.removed.saturating_sub(CLEARED_FOR_FREE);
            let count = rivalry.cancel(earned);
            let hundredths = (earned - count).saturating_mul(rivalry.attack.rate.into()).saturating_add(rivalry.spare);
            (rivalry.spare, rivalry.shot) = (hundredths % 100, rivalry.shot + resolution.removed);
            let Rivalry { figures, shot, .. } = &mut *rivalry;
            figures.cleared += resolution.removed;
            figures.blocked += count;
            figures.sent += hundredths / 100;
            figures.best_shot = figures.best_shot.max(*shot);
            announce.write_batch((count > 0).then(|| side.announces(BoardEvent::OrbsCancelled { count })));
            sent.extend(
                (hundredths >= 100)
                    .then(|| (side, rivalry.target(side, players), rivalry.attack.kind, hundredths / 100)),
            );
        }
    }
    for (sender, to, kind, earned) in sent {
        for (.., mut rivalry) in boards.iter_mut().filter(|(side, ..)| **side == to) {
            let count = rivalry.handicap.orbs_taken(earned);
            rivalry.add(kind, count);
            announce.write(sender.announces(BoardEvent::OrbsSent { count, to }));
        }
    }
}
