//! What was skilful in a game, and the total by which games are ranked. It only listens to the rules.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::sim::level::Level;
use crate::sim::rules::{BoardEvent, BoardMode, Status, most_for_orbs};
use crate::text::{Phrase, say};

/// In orbs.
const BIG_DROP: usize = 8;

/// In shots that pop, one after another.
const RUN: u32 = 3;

/// A shot earns each at most once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Feat {
    /// Off a wall into a match or a nova.
    Bank,
    /// The same, off a mirror.
    Ricochet,
    BigDrop,
    /// A cluster turns into a match or a nova.
    Swing,
    /// One nova sets off another.
    Chain,
    Run,
}

impl Feat {
    pub const ALL: [Self; 6] = [Self::Bank, Self::Ricochet, Self::BigDrop, Self::Swing, Self::Chain, Self::Run];

    pub fn points(self) -> u64 {
        match self {
            Self::Bank | Self::Ricochet | Self::Run => 250,
            Self::BigDrop | Self::Swing | Self::Chain => 500,
        }
    }

    pub fn name(self) -> Phrase {
        match self {
            Self::Bank => say!("feat-bank"),
            Self::Ricochet => say!("feat-ricochet"),
            Self::BigDrop => say!("feat-big-drop"),
            Self::Swing => say!("feat-swing"),
            Self::Chain => say!("feat-chain"),
            Self::Run => say!("feat-run"),
        }
    }
}

/// It follows from a game's moves. A save holds it only to spare playing them again.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Scorecard {
    /// The shots that a level allows before points stop counting. Endless has none.
    pub allowance: Option<u32>,
    /// Of each of those that a win leaves unused. It is more than one shot can earn, so stalling never pays.
    pub shot_worth: u64,
    pub shots: u32,
    /// By charms. They score as the allowance does, but are worth nothing unused.
    #[serde(default)]
    shots_given: u32,
    pub is_won: bool,
    /// The board's score and the medals' points, as far as they count.
    pub points: u64,
    pub medal_points: u64,
    pub feats: BTreeMap<Feat, u64>,
    pub popped: u64,
    pub dropped: u64,
    pub stars: u64,
    pub biggest_drop: u64,
    pub longest_run: u32,
    #[serde(default)]
    pub best_shot: BestShot,
    #[serde(default)]
    pub tricks_foiled: u32,
    run: u32,
    shot: ShotSoFar,
}

/// The first of those that cleared the most.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct BestShot {
    pub orbs: u32,
    /// How many were fired before it.
    pub index: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct ShotSoFar {
    /// It has been heard to its end, ahead of the board.
    is_counted: bool,
    /// What a match or a blast would earn now.
    on_a_hit: Option<Feat>,
    has_hit: bool,
    #[serde(default)]
    cleared: u32,
    earned: Vec<Feat>,
}

impl Scorecard {
    pub fn new(level: &Level, mode: BoardMode) -> Self {
        const STEP: u64 = 5_000;
        let most_from_one_shot = most_for_orbs(level.orbs.len()) + Feat::ALL.map(Feat::points).iter().sum::<u64>();
        let allowance = level.most_shots().map_or(level.par().saturating_mul(2), u32::from);
        let shot_worth = (most_from_one_shot / STEP + 1) * STEP;
        Self { allowance: (mode == BoardMode::Level).then_some(allowance), shot_worth, ..Self::default() }
    }

    pub fn hear_all(&mut self, events: &[BoardEvent]) {
        for event in events {
            self.hear(event);
        }
    }

    /// Passes over the rest of the shot under way, which it has heard already.
    pub fn skip_rest_of_shot(&mut self) {
        self.shot.is_counted = true;
    }

    /// Whether a card from a file can be that of a game that began with `fresh` and has had so many shots.
    pub fn can_follow(&self, fresh: &Self, shots: usize) -> bool {
        let counts = [self.points, self.medal_points, self.popped, self.dropped, self.stars];
        (self.allowance, self.shot_worth, self.shots as usize) == (fresh.allowance, fresh.shot_worth, shots)
            && self.run <= self.shots
            && counts.iter().chain(self.feats.values()).all(|&count| count < 1 << 53)
    }

    pub fn unused_shots(&self) -> u32 {
        self.allowance.filter(|_| self.is_won).map_or(0, |allowance| allowance.saturating_sub(self.shots))
    }

    pub fn is_past_allowance(&self) -> bool {
        self.allowance.is_some_and(|allowance| self.shots > allowance.saturating_add(self.shots_given))
    }

    pub fn total(&self) -> u64 {
        self.points + self.medal_points + self.shot_worth * u64::from(self.unused_shots())
    }

    /// Returns what the event has earned.
    pub fn hear(&mut self, event: &BoardEvent) -> Vec<Feat> {
        if self.shot.is_counted {
            self.shot.is_counted = !matches!(event, BoardEvent::ShotFinished(_));
            return Vec::new();
        }
        let (points, mut feats) = match *event {
            BoardEvent::ColorMatched { ref orbs, points, .. } => (points, self.hit(orbs.len())),
            BoardEvent::NovaWentOff { ref orbs, points, depth, .. } => {
                (points, self.hit(orbs.len()).into_iter().chain((depth > 0).then_some(Feat::Chain)).collect())
            }
            BoardEvent::CharmActed(ref act) => {
                self.shots_given = self.shots_given.saturating_add_signed(act.changes.shots);
                (
                    act.points,
                    if act.changes.broken.is_empty() { Vec::new() } else { self.hit(act.changes.broken.len()) },
                )
            }
            BoardEvent::ClusterDropped { ref orbs, points } => {
                self.dropped += orbs.len() as u64;
                self.clear(orbs.len());
                self.biggest_drop = self.biggest_drop.max(orbs.len() as u64);
                (points, Vec::from_iter((orbs.len() >= BIG_DROP).then_some(Feat::BigDrop)))
            }
            _ => {
                self.follow_shot(event);
                return Vec::new();
            }
        };
        feats.retain(|feat| !self.shot.earned.contains(feat) && !self.is_past_allowance());
        self.points += if self.is_past_allowance() { 0 } else { points };
        for &feat in &feats {
            self.shot.earned.push(feat);
            self.medal_points += feat.points();
            *self.feats.entry(feat).or_default() += 1;
        }
        feats
    }

    fn follow_shot(&mut self, event: &BoardEvent) {
        match *event {
            BoardEvent::OrbFired { .. } => (self.shots, self.shot) = (self.shots + 1, ShotSoFar::default()),
            BoardEvent::OrbStopped { off_a_mirror: true, .. } => self.shot.on_a_hit = Some(Feat::Ricochet),
            BoardEvent::OrbStopped { bounces: 1.., .. } => self.shot.on_a_hit = Some(Feat::Bank),
            BoardEvent::ClusterTurned { .. } => self.shot.on_a_hit = Some(Feat::Swing),
            BoardEvent::StarFreed { .. } => self.stars += 1,
            BoardEvent::TrickPlayed { is_foiled: true, .. } => {
                self.tricks_foiled = self.tricks_foiled.saturating_add(1)
            }
            BoardEvent::ShotFinished(status) => {
                (self.is_won, self.run) = (status == Status::Won, if self.shot.has_hit { self.run } else { 0 });
            }
            _ => {}
        }
    }

    fn clear(&mut self, orbs: usize) {
        self.shot.cleared = self.shot.cleared.saturating_add(orbs as u32);
        if self.shot.cleared > self.best_shot.orbs {
            self.best_shot = BestShot { orbs: self.shot.cleared, index: self.shots.saturating_sub(1) };
        }
    }

    fn hit(&mut self, orbs: usize) -> Vec<Feat> {
        self.popped += orbs as u64;
        self.clear(orbs);
        self.run += u32::from(!std::mem::replace(&mut self.shot.has_hit, true));
        self.longest_run = self.longest_run.max(self.run);
        self.shot.on_a_hit.into_iter().chain(self.run.is_multiple_of(RUN).then_some(Feat::Run)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::campaign::Campaign;
    use crate::sim::game::Game;
    use crate::sim::origin::Origin;
    use crate::sim::rng::SeededRng;
    use crate::sim::solver::{Effort, solve};
    use crate::testing::samples::{piece_case, piece_level};

    fn feats(level: Level, moves: &str) -> Vec<Feat> {
        Game::new(Origin::PlayTest, level, 1).after(moves).session.card.feats.into_keys().collect()
    }

    #[test]
    fn each_feat_is_earned_by_its_own_kind_of_shot_and_a_plain_pop_earns_none() {
        let pairs = || piece_level(r#"shot_limit: 9, rows: ["RR.GG.BB"]"#);
        assert_eq!(feats(pairs(), "0:green"), []);
        assert_eq!(feats(pairs(), "-33:green"), [Feat::Bank]);
        assert_eq!(feats(pairs(), "0:green -16:red 16:blue"), [Feat::Run]);
        assert_eq!(feats(pairs(), "0:green 0:white -16:red 16:blue"), []);
        let hanging = piece_level(r#"rows: ["B..RR...", "..X....", ".XXX....", "XXX....", "XX......"]"#);
        assert_eq!(feats(hanging, "4:red"), [Feat::BigDrop]);
        assert_eq!(
            feats(piece_level(r#"mirrors: [(220, 340, 292, 500)], rows: ["B...RR.."]"#), "0:red"),
            [Feat::Ricochet]
        );
        assert_eq!(feats(piece_case(6), "1.5:red"), [Feat::Chain]);
        assert_eq!(feats(piece_case(15), "21:blue"), [Feat::Swing]);
    }

    #[test]
    fn a_win_in_more_shots_never_ranks_above_a_quick_one() {
        for start in [Game::classic(1, None), Game::of_campaign(Campaign::Voyage, 0)] {
            let best = solve(start.board(), Effort::THOROUGH, &false.into()).unwrap();
            let quick = start.clone().after(&best.to_string()).session.card;
            let (mut rng, mut outscored) = (SeededRng::new(1), 0);
            for _ in 0..60 {
                let shots: Vec<_> = (0..60).map(|_| format!("{:.1}", rng.between(-30.0, 30.0))).collect();
                let slow = start.clone().after(&shots.join(" "));
                let card = &slow.session.card;
                if card.is_won && card.shots > quick.shots {
                    assert!(card.total() < quick.total(), "{card:?}");
                    outscored += usize::from(slow.board().tally.score > quick.points);
                }
            }
            assert!(outscored > 0, "no slow win had a higher score on {}", start.session.level.name);
        }
    }
}
