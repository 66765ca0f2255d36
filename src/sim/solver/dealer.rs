//! Guesses the colours to come, from the queue's own dice and the colours that will be left.

use super::web::each;
use crate::sim::rng::Roll;
use crate::sim::rules::Queue;

pub struct Dealer {
    /// How often the dice had been rolled before the first of `rolls`.
    first: u64,
    rolls: [Roll; Self::ROLLS],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hand {
    /// The numbers of the loaded and the next colour.
    pub colors: [usize; 2],
    pub rolled: usize,
}

impl Dealer {
    /// More than any search uses up.
    const ROLLS: usize = 512;

    /// `None` for a queue that the level gives.
    pub fn new(queue: &Queue) -> Option<Self> {
        queue.dice().map(|dice| Self { first: dice.state()[1], rolls: dice.ahead() })
    }

    /// Of that same queue, then or later.
    pub fn hand(&self, queue: &Queue) -> Option<Hand> {
        let rolled = queue.dice()?.state()[1].wrapping_sub(self.first) as usize;
        Some(Hand { colors: [queue.loaded?.number(), queue.next?.number()], rolled })
    }

    /// The hand after one of its two is fired. `before` and `after` have a bit for each colour on the board.
    #[inline]
    pub fn fire(&self, hand: Hand, slot: usize, before: u64, after: u64) -> Hand {
        let mut rolled = hand.rolled;
        let mut draw = |colors: u64| {
            let roll = self.rolls[rolled % Self::ROLLS];
            rolled += 1;
            each(colors).nth(roll.below(colors.count_ones() as usize)).unwrap_or(0)
        };
        let mut colors = [hand.colors[1 - slot], draw(before)];
        for color in &mut colors {
            if after >> *color & 1 == 0 {
                *color = draw(after);
            }
        }
        Hand { colors, rolled }
    }
}
