//! What was skilful in a game, and the score that follows from it. It only listens to the rules.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::sim::rules::{BoardEvent, Status};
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

    /// Of all that its shot scores.
    pub fn multiplier(self) -> u64 {
        match self {
            Self::Bank | Self::Ricochet | Self::BigDrop | Self::Run => 2,
            Self::Swing | Self::Chain => 3,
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
    pub shots: u32,
    pub is_won: bool,
    /// The sum over the shots of the board's points, times the multiplier of each feat.
    #[serde(default)]
    pub score: u64,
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
    pub shot: ShotSoFar,
}

/// The first of those that cleared the most.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct BestShot {
    pub orbs: u32,
    /// How many were fired before it.
    pub index: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ShotSoFar {
    /// It has been heard to its end, ahead of the board.
    is_counted: bool,
    /// What a match or a blast would earn now.
    on_a_hit: Option<Feat>,
    has_hit: bool,
    #[serde(default)]
    cleared: u32,
    /// The board's own.
    #[serde(default)]
    pub points: u64,
    pub earned: Vec<Feat>,
}

impl ShotSoFar {
    pub fn score(&self) -> u64 {
        self.earned.iter().fold(self.points, |score, feat| score.saturating_mul(feat.multiplier()))
    }
}

impl Scorecard {
    pub fn of(events: &[BoardEvent]) -> Self {
        let mut card = Self::default();
        card.hear_all(events);
        card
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

    /// Whether a card from a file can be that of a game with so many shots, whose board has so many points.
    pub fn can_follow(&self, shots: usize, points: u64) -> bool {
        let counts = [self.score, self.popped, self.dropped, self.stars];
        self.shots as usize == shots
            && self.run <= self.shots
            && self.score >= points.max(self.shot.score())
            && counts.iter().chain(self.feats.values()).all(|&count| count < 1 << 53)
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
            BoardEvent::CharmActed(ref act) if act.changes.broken.is_empty() => (act.points, Vec::new()),
            BoardEvent::CharmActed(ref act) => (act.points, self.hit(act.changes.broken.len())),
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
        feats.retain(|feat| !self.shot.earned.contains(feat));
        let earlier = self.score - self.shot.score();
        self.shot.points += points;
        for &feat in &feats {
            self.shot.earned.push(feat);
            *self.feats.entry(feat).or_default() += 1;
        }
        self.score = earlier + self.shot.score();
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
    use crate::sim::game::Game;
    use crate::sim::level::Level;
    use crate::sim::origin::Origin;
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
    fn feats_multiply_all_of_their_own_shot_and_nothing_else() {
        let scores = |level: Level, moves: &str| {
            let game = Game::new(Origin::PlayTest, level, 1).after(moves);
            (game.board().tally.score, game.session.card.score)
        };
        let pairs = || piece_level(r#"shot_limit: 9, rows: ["RR.GG.BB"]"#);
        assert_eq!(scores(pairs(), "0:green"), (30, 30));
        assert_eq!(scores(pairs(), "-33:green -16:red"), (60, 2 * 30 + 30));
        assert_eq!(scores(pairs(), "0:green -16:red 16:blue"), (90, 30 + 30 + 2 * 30), "unused shots add nothing");
        let (points, score) = scores(piece_case(15), "21:blue");
        assert_eq!(score, 3 * points);
    }
}
