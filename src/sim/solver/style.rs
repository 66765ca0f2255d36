//! What tells one of the computer's players from another: how each shoots, and whom each goes for.

use crate::sim::rules::{Side, Snapshot, Status};
use crate::sim::seats::Rival;
use crate::sim::solver::Bot;
use crate::text::{Phrase, say};

pub struct Style {
    pub bot: Bot,
    pub thinking_ticks: u32,
    pub degrees_per_tick: f64,
}

impl Rival {
    pub fn style(self) -> Style {
        let (error, among, greed, thinking_ticks, degrees_per_tick) = match self {
            Self::Pip => (3.0, 8, 0.0, 160, 0.7),
            Self::Nib => (5.0, 8, 0.0, 70, 1.6),
            Self::Vega => (1.4, 2, 0.05, 75, 1.1),
            Self::Bram => (1.0, 2, 0.5, 130, 0.8),
            Self::Lyra => (0.4, 1, 0.1, 30, 1.8),
            Self::Orrin => (0.2, 1, 0.4, 55, 1.4),
        };
        Style { bot: Bot { error, among, greed }, thinking_ticks, degrees_per_tick }
    }

    pub fn style_words(self) -> Phrase {
        match self {
            Self::Pip => say!("style-pip"),
            Self::Nib => say!("style-nib"),
            Self::Vega => say!("style-vega"),
            Self::Bram => say!("style-bram"),
            Self::Lyra => say!("style-lyra"),
            Self::Orrin => say!("style-orrin"),
        }
    }

    /// Whom it would attack from `side`, unless it is content with the target that it has.
    pub(super) fn victim(self, game: &Snapshot, side: Side) -> Option<Side> {
        let (boards, versus) = (&game.boards, game.versus.as_ref()?);
        let players = &versus.players;
        let others = (1..boards.len())
            .map(|step| (side.0 + step) % boards.len())
            .filter(|&other| !versus.are_allies(side.0, other));
        let standing: Vec<usize> = others.filter(|&other| boards[other].status == Status::Playing).collect();
        let mut others = standing.iter().copied();
        let victim = match self {
            Self::Pip => None,
            Self::Nib => others.cycle().nth(boards[side.0].tally.shots as usize % boards.len()),
            Self::Vega => others.find(|&other| game.target_of(Side(other)) == Some(side)),
            Self::Bram => others.rev().max_by_key(|&other| (players[other].wins, boards[other].tally.score)),
            Self::Lyra => others.min_by_key(|&other| boards[other].orbs.len()),
            Self::Orrin => others.rev().max_by_key(|&other| boards[other].orbs.iter().map(|orb| orb.at.y as i64).max()),
        };
        victim.map(Side)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::rules::{Handicap, VersusMatch};

    #[test]
    fn each_rival_goes_for_the_player_that_its_style_names_and_never_for_one_who_is_out() {
        let mut game = VersusMatch::plain(3, &[Handicap::Even; 4]);
        game.versus.as_mut().unwrap().players[2].wins = 1;
        game.boards[2].orbs.pop();
        game.boards[1].orbs[0].at.y = 600.0;
        let victims = |game: &Snapshot| Rival::ALL.map(|rival| rival.victim(game, Side(0)).map(|side| side.0));
        assert_eq!(victims(&game), [None, Some(1), Some(3), Some(2), Some(2), Some(1)]);
        (game.boards[1].status, game.boards[2].status) = (Status::Lost, Status::Lost);
        assert_eq!(victims(&game), [None, Some(3), Some(3), Some(3), Some(3), Some(3)]);
    }
}
