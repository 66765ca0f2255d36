//! Reckons how far a [`Web`] is from being cleared, with the colours that are to come.
//!
//! The weights are a softmax fit: at each shot of wide searches over 300 random grid levels, they rank the shots that led
//! to the shortest win above the rest. They mean something only together.

use super::dealer::{Dealer, Hand};
use super::web::{Group, Groups, Place, Sets, Web, each, scrambled};

/// So many shots are played ahead, greedily, on the web.
const GREEDY_SHOTS: usize = 5;

/// In the units of [`work`].
const WASTED_SHOT: f32 = 0.4;

/// More waiting than this for the colours on the ceiling is not counted.
const LONGEST_WAIT: u32 = 8;

#[derive(Clone, Copy)]
pub struct Outlook {
    /// Lower is better.
    pub cost: f32,
    /// The same for the same game, however it was reached.
    pub mark: u64,
    /// Marks that games share if they have cleared the same orbs of the level: with the same hand, and with any.
    pub kin: [u64; 2],
}

#[inline]
fn count(groups: Groups) -> f32 {
    groups.count_ones() as f32
}

/// A rough guess at the shots that these groups will take.
#[inline]
fn work(left: Groups, lone: Groups, holds: Groups) -> f32 {
    0.4 * count(left) + 0.15 * count(left & lone) + 0.9 * count(left & holds) + 0.6 * count(left & holds & lone)
}

impl Outlook {
    const WON: f32 = f32::NEG_INFINITY;

    pub fn is_won(&self) -> bool {
        self.cost == Self::WON
    }

    /// Of the `web` that a shot to `place` has made of the groups `before`. `None` if that shot loses.
    pub fn new(web: &Web, before: Groups, place: Place, hand: Hand, dealer: &Dealer) -> Option<Self> {
        let (sets @ Sets { left, lone, holds, open, .. }, board) = (web.sets, web.board);
        let (holds, open, field) = (holds & left, open & left, board.board.field);
        let (mut all, mut contacts) = (Group::default(), 0);
        for group in each(left).map(|group| &web.groups[group]) {
            all.join(group);
            contacts += (group.touching & left).count_ones();
        }
        let colors = scrambled(1 << hand.colors[0] | 1 << hand.colors[1]);
        let (mark, kin) =
            (all.mark ^ scrambled(colors ^ hand.rolled as u64), [all.level_mark ^ colors, all.level_mark]);
        if left == 0 {
            return Some(Self { cost: Self::WON, mark, kin });
        }
        let is_lowered = board.ceiling.pressure.shots_left(board.tally.shots) == Some(1);
        let danger = field.danger_at(all.lowest + f64::from(is_lowered) * field.row_height())?;
        let stays = f32::from(left & !before != 0);
        let [after_one, after_two, .., after_all] = play_greedily(web, hand, dealer);
        let terms = [
            (9.13, count(holds).sqrt()),
            (-1.29, count(holds & !lone)),
            (-0.47, count(holds & all.near)),
            (0.69, count(sets.colors_of(holds))),
            (-0.55, f32::from(all.on_ceiling)),
            (0.42, wait_for_holds(&sets, hand, dealer) / count(left).sqrt()),
            (0.23, count(left & lone & !holds)),
            (0.16, count(open & !lone)),
            (0.105, contacts as f32),
            (1.2, danger as f32),
            (0.36, f32::from(hand.colors[0] == hand.colors[1])),
            (0.79, stays),
            (-0.72, stays * f32::from(before & !left != 0)),
            (-0.23, stays * count(place.touching & left)),
            (0.12, stays * ((place.at.y - board.ceiling.y) / field.row_height()) as f32),
            (-0.23, after_one),
            (2.23, after_one.sqrt()),
            (1.48, after_two.sqrt()),
            (0.28, after_all),
        ];
        Some(Self { cost: terms.iter().map(|(weight, measure)| weight * measure).sum(), mark, kin })
    }
}

/// The shots that would be wasted if only the groups on the ceiling were left, and all could be reached.
fn wait_for_holds(sets: &Sets, mut hand: Hand, dealer: &Dealer) -> f32 {
    let (holds, mut colors) = (sets.holds & sets.left, sets.colors_of(sets.left));
    let mut needs = sets.by_color.map(|own| (own & holds).count_ones() + (own & holds & sets.lone).count_ones());
    let (mut needed, mut wasted) = (needs.iter().sum::<u32>(), 0);
    while needed > 0 && wasted < LONGEST_WAIT {
        let slot = usize::from(needs[hand.colors[1]] > needs[hand.colors[0]]);
        let (color, before) = (hand.colors[slot], colors);
        if needs[color] == 0 {
            wasted += 1;
        } else {
            (needs[color], needed) = (needs[color] - 1, needed - 1);
            colors &= !(u64::from(needs[color] == 0 && sets.by_color[color] & sets.left & !holds == 0) << color);
        }
        hand = dealer.fire(hand, slot, before, colors);
    }
    wasted as f32
}

/// The work that is left after each shot, if every shot does the most that it can and all that is open can be hit.
fn play_greedily(web: &Web, mut hand: Hand, dealer: &Dealer) -> [f32; GREEDY_SHOTS] {
    let Sets { mut left, mut lone, mut open, holds, by_color } = web.sets;
    let (mut to_do, mut wasted, mut colors) = (work(left, lone, holds), 0.0, web.sets.colors_of(left));
    let mut after = [0.0; GREEDY_SHOTS];
    for after in &mut after {
        let mut best = None;
        for slot in 0..1 + usize::from(hand.colors[0] != hand.colors[1]) {
            let targets = by_color[hand.colors[slot]] & left & open;
            for group in each(targets) {
                let (own, near) = (1 << group, web.groups[group].near & targets);
                let (left, lone) = match own & lone != 0 && near == 0 {
                    true => (left, lone & !own),
                    false => (web.held(left & !own & !(near & near.wrapping_neg())), lone),
                };
                let less = work(left, lone, holds);
                if less < to_do {
                    (to_do, best) = (less, Some((slot, left, lone)));
                }
            }
        }
        wasted += if best.is_none() { WASTED_SHOT } else { 0.0 };
        let (slot, before, colors_before);
        (before, colors_before, (slot, left, lone)) = (left, colors, best.unwrap_or((0, left, lone)));
        if left == 0 {
            break;
        }
        (open, colors, *after) = (open | web.around(before & !left), web.sets.colors_of(left), to_do + wasted);
        hand = dealer.fire(hand, slot, colors_before, colors);
    }
    after
}
