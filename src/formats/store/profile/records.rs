//! Lifetime figures, and the medals that follow from them and from progress.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Profile, merge_maps};
use crate::sim::campaign::{Campaign, Route};
use crate::sim::game::Game;
use crate::sim::rules::{BoardMode, Status};
use crate::sim::scorecard::Feat;
use crate::text::{Phrase, say};

/// Each is counted as a game is finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Figure {
    Games,
    Wins,
    Seconds,
    Shots,
    UnusedShots,
    Popped,
    Dropped,
    StarsFreed,
    ComputersBeaten,
    Feats(Feat),
    /// These three are the most in any one game.
    BiggestDrop,
    LongestRun,
    LongestEndless,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Medal {
    /// The name of its picture.
    pub emblem: &'static str,
    pub name: Phrase,
    /// What is counted.
    pub counts: Phrase,
    pub count: u64,
    /// For bronze, silver and gold.
    pub goals: [u64; 3],
}

impl Medal {
    /// From 0, for none yet, to 3.
    pub fn grade(&self) -> usize {
        self.goals.iter().filter(|&&goal| self.count >= goal).count()
    }

    pub fn metal(&self) -> Option<Phrase> {
        [say!("medal-bronze"), say!("medal-silver"), say!("medal-gold")].into_iter().nth(self.grade().checked_sub(1)?)
    }
}

pub(super) type Figures = BTreeMap<Figure, u64>;

pub(super) fn merge_figures(own: &mut Figures, others: Figures) {
    merge_maps(own, others.into_iter().filter(|&(_, count)| count > 0), |own, count| *own = count.max(*own));
}

impl Profile {
    pub fn figure(&self, figure: Figure) -> u64 {
        let counts = self.games.values().chain([&self.figures]).filter_map(|figures| figures.get(&figure));
        counts.fold(0, |sum, &count| sum.saturating_add(count))
    }

    pub(super) fn count_in(&mut self, game: &Game) {
        let (session, won) = (&game.session, game.status() == Status::Won);
        let mut sums = Figures::from([
            (Figure::Games, 1),
            (Figure::Wins, won.into()),
            (Figure::UnusedShots, session.unused_shots().into()),
            (Figure::Seconds, session.play_time.as_secs()),
            (Figure::ComputersBeaten, (won && session.origin.has_distant_rival()).into()),
        ]);
        let earlier = session.run.iter().flat_map(|run| &run.played).map(|played| &played.card);
        for card in earlier.chain([&session.card]) {
            let counts = [
                (Figure::Shots, card.shots.into()),
                (Figure::Popped, card.popped),
                (Figure::Dropped, card.dropped),
                (Figure::StarsFreed, card.stars),
            ];
            let counts =
                counts.into_iter().chain(card.feats.iter().map(|(&feat, &count)| (Figure::Feats(feat), count)));
            merge_maps(&mut sums, counts, |sum, count| *sum = sum.saturating_add(count));
            let endless = if session.origin.mode().board == BoardMode::Endless { card.shots } else { 0 };
            let peaks = [
                (Figure::BiggestDrop, card.biggest_drop),
                (Figure::LongestRun, card.longest_run.into()),
                (Figure::LongestEndless, endless.into()),
            ];
            merge_figures(&mut self.figures, peaks.into());
        }
        merge_figures(self.games.entry(session.identity()).or_default(), sums);
    }

    pub fn longest_streak(&self) -> usize {
        let last_days =
            self.daily_wins.iter().filter(|day| day.succ_opt().is_none_or(|next| !self.daily_wins.contains(&next)));
        last_days.map(|&day| self.streak(day)).max().unwrap_or(0)
    }

    /// Always the same ones, in the same order.
    pub fn medals(&self) -> Vec<Medal> {
        let won = |kind: &'static str| self.progress.iter().filter(move |(key, _)| key.0.starts_with(kind));
        let perfect =
            self.unassisted.iter().filter(|(key, win)| key.0.starts_with("voyage/") && win.moons == 3).count();
        let [voyage, classic] =
            [Campaign::Voyage, Campaign::Classic].map(|campaign| Route::from(campaign).last() as u64 + 1);
        let feats = |feat| self.figure(Figure::Feats(feat));
        let medals = [
            (
                "voyage",
                say!("medal-voyage"),
                say!("medal-voyage-counts"),
                won("voyage/").count() as u64,
                [12, 36, voyage],
            ),
            ("stars", say!("medal-stars"), say!("medal-stars-counts"), perfect as u64, [6, 30, voyage]),
            (
                "classic",
                say!("medal-classic"),
                say!("medal-classic-counts"),
                won("classic/").count() as u64,
                [20, 60, classic],
            ),
            ("bank", say!("medal-bank"), say!("medal-bank-counts"), feats(Feat::Bank), [10, 100, 500]),
            ("ricochet", say!("medal-ricochet"), say!("medal-ricochet-counts"), feats(Feat::Ricochet), [5, 40, 200]),
            ("drop", say!("medal-drop"), say!("medal-drop-counts"), self.figure(Figure::BiggestDrop), [15, 30, 50]),
            ("swing", say!("medal-swing"), say!("medal-swing-counts"), feats(Feat::Swing), [3, 25, 100]),
            ("chain", say!("medal-chain"), say!("medal-chain-counts"), feats(Feat::Chain), [3, 25, 100]),
            ("run", say!("medal-run"), say!("medal-run-counts"), self.figure(Figure::LongestRun), [6, 10, 15]),
            (
                "spare",
                say!("medal-spare"),
                say!("medal-spare-counts"),
                self.figure(Figure::UnusedShots),
                [50, 300, 1_500],
            ),
            ("riddle", say!("medal-riddle"), say!("medal-riddle-counts"), won("riddle/").count() as u64, [3, 30, 150]),
            ("daily", say!("medal-daily"), say!("medal-daily-counts"), self.longest_streak() as u64, [3, 7, 30]),
            (
                "endless",
                say!("medal-endless"),
                say!("medal-endless-counts"),
                self.figure(Figure::LongestEndless),
                [75, 150, 300],
            ),
            (
                "versus",
                say!("medal-versus"),
                say!("medal-versus-counts"),
                self.figure(Figure::ComputersBeaten),
                [1, 10, 50],
            ),
        ];
        medals.map(|(emblem, name, counts, count, goals)| Medal { emblem, name, counts, count, goals }).into()
    }
}
