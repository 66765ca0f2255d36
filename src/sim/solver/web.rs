//! A board of plain orbs as a web of groups that touch. Guessing at a shot on it is far quicker than playing one.

use bevy::math::DVec2;

use crate::sim::level::OrbColor;
use crate::sim::rules::{BoardSnapshot, is_match};

/// A set of groups, with one bit for each.
pub type Groups = u64;

const MOST_GROUPS: usize = Groups::BITS as usize;

/// In radii. One shot can touch two orbs that are this near.
const BRIDGE: f64 = 4.1;

/// The index of each bit.
#[inline]
pub fn each(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let first = (bits != 0).then_some(bits.trailing_zeros() as usize % MOST_GROUPS);
        bits &= bits.wrapping_sub(1);
        first
    })
}

#[inline]
pub fn scrambled(number: u64) -> u64 {
    let stir = |number: u64| (number ^ number >> 31).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    stir(stir(stir(!number)))
}

/// Orbs that would pop together.
#[derive(Clone, Copy, Default)]
pub struct Group {
    pub touching: Groups,
    /// The others of its colour that one shot might join to it.
    pub near: Groups,
    /// The same for any group of the same orbs, and almost surely for no other.
    pub mark: u64,
    /// The same, but blind to the orbs that were shot.
    pub level_mark: u64,
    pub lowest: f64,
    size: u16,
    pub on_ceiling: u16,
}

impl Group {
    #[inline]
    fn lone(board: &BoardSnapshot, at: DVec2, color: OrbColor) -> Self {
        let field = board.board.field;
        let place = |along: f64| (along / field.radius + 0.4) as u64;
        let mark = scrambled(place(at.x) << 32 | place(at.y - board.ceiling.y) << 8 | color.number() as u64);
        let on_ceiling = field.touches_ceiling(at, board.ceiling.y).into();
        Self { touching: 0, near: 0, mark, level_mark: 0, lowest: at.y, size: 1, on_ceiling }
    }

    #[inline]
    pub fn join(&mut self, other: &Self) {
        self.touching |= other.touching;
        self.near |= other.near;
        self.mark ^= other.mark;
        self.level_mark ^= other.level_mark;
        self.lowest = self.lowest.max(other.lowest);
        self.size += other.size;
        self.on_ceiling += other.on_ceiling;
    }
}

/// All but `left` may also hold groups that have gone.
#[derive(Clone, Copy, Default)]
pub struct Sets {
    pub left: Groups,
    pub lone: Groups,
    /// Those on the ceiling.
    pub holds: Groups,
    /// Those that a shot can come to touch.
    pub open: Groups,
    pub by_color: [Groups; OrbColor::ALL.len()],
}

impl Sets {
    /// A bit for each colour that is among `groups`.
    #[inline]
    pub fn colors_of(&self, groups: Groups) -> u64 {
        (0..self.by_color.len())
            .fold(0, |colors, color| colors | u64::from(self.by_color[color] & groups != 0) << color)
    }
}

/// Where a shot can come to rest.
#[derive(Clone, Copy)]
pub struct Place {
    pub at: DVec2,
    pub touching: Groups,
    /// Those that one more shot might join to an orb that is here.
    pub near: Groups,
    /// Those that no other shot can touch.
    pub hides: Groups,
}

pub struct Web<'a> {
    pub board: &'a BoardSnapshot,
    /// The centre of each orb, and its group as a set of one.
    orbs: Vec<(DVec2, Groups)>,
    pub groups: [Group; MOST_GROUPS],
    pub sets: Sets,
    /// The index of the next group to be added.
    spare: usize,
}

impl<'a> Web<'a> {
    /// `None` if there would be no room for one more group. None is yet known to be open.
    pub fn new(board: &'a BoardSnapshot) -> Option<Self> {
        let (orbs, groups) = (Vec::with_capacity(board.orbs.len()), [Group::default(); MOST_GROUPS]);
        let mut web = Self { board, orbs, groups, sets: Sets::default(), spare: 0 };
        let first_shot = board.tally.orbs_made.saturating_sub(board.tally.shots);
        let mut by_color = OrbColor::ALL.map(|_| Vec::new());
        for orb in &board.orbs {
            by_color[orb.piece.color()?.number()].push(orb);
        }
        let touch = board.board.field.touch_distance().powi(2);
        for (color, mut waiting) in OrbColor::ALL.into_iter().zip(by_color) {
            let mut joined = Vec::new();
            while let Some(first) = waiting.pop() {
                let mut group = Group::default();
                joined.push(first);
                while let Some(orb) = joined.pop() {
                    let (Place { touching, near, .. }, own) = (web.place(orb.at), Group::lone(board, orb.at, color));
                    let level_mark = if orb.id < first_shot { own.mark } else { 0 };
                    group.join(&Group { touching, near: near & web.sets.by_color[color.number()], level_mark, ..own });
                    web.orbs.push((orb.at, 1 << web.spare));
                    joined.extend(waiting.extract_if(.., |other| other.at.distance_squared(orb.at) <= touch));
                }
                web.add(group, color);
                web.spare += 1;
                if web.spare == MOST_GROUPS {
                    return None;
                }
            }
        }
        Some(web)
    }

    /// What an orb `at` this place would have about it. Nothing is yet known to be hidden.
    pub fn place(&self, at: DVec2) -> Place {
        let field = self.board.board.field;
        let (touch, bridge) = (field.touch_distance().powi(2), (BRIDGE * field.radius).powi(2));
        let (mut touching, mut near) = (0, 0);
        for &(centre, group) in &self.orbs {
            let distance = centre.distance_squared(at);
            touching |= group * u64::from(distance <= touch);
            near |= group * u64::from(distance < bridge);
        }
        Place { at, touching, near, hides: 0 }
    }

    fn add(&mut self, mut group: Group, color: OrbColor) {
        let (own, sets) = (1 << self.spare, &mut self.sets);
        (group.touching, group.near) = (group.touching & sets.left, group.near & sets.left);
        self.groups[self.spare] = group;
        sets.left |= own;
        sets.by_color[color.number()] |= own;
        sets.lone |= if group.size == 1 { own } else { 0 };
        sets.holds |= if group.on_ceiling > 0 { own } else { 0 };
        self.toggle_links_to_spare();
    }

    fn toggle_links_to_spare(&mut self) {
        let Group { touching, near, .. } = self.groups[self.spare];
        each(touching).for_each(|other| self.groups[other].touching ^= 1 << self.spare);
        each(near).for_each(|other| self.groups[other].near ^= 1 << self.spare);
    }

    /// All that touch any of these, and perhaps some that have gone.
    #[inline]
    pub fn around(&self, groups: Groups) -> Groups {
        each(groups).fold(0, |around, group| around | self.groups[group].touching)
    }

    /// Those of `left` that hang from the ceiling with no help from any other.
    #[inline]
    pub fn held(&self, left: Groups) -> Groups {
        let (mut held, mut newest) = (0, left & self.sets.holds);
        while newest != 0 {
            held |= newest;
            newest = if held == left { 0 } else { self.around(newest) & left & !held };
        }
        held
    }

    /// Whether a shot that joins these groups pops.
    #[inline]
    pub fn pops(&self, joined: Groups) -> bool {
        is_match(1 + each(joined).map(|group| usize::from(self.groups[group].size)).sum::<usize>())
    }

    /// Shows `look` the web as it is expected to be after a shot.
    pub fn suppose<T>(&mut self, place: Place, color: OrbColor, look: impl FnOnce(&Self) -> T) -> T {
        let before = self.sets;
        let joined = place.touching & before.by_color[color.number()];
        self.sets.left &= !joined;
        let seen = if self.pops(joined) {
            self.sets.left = self.held(self.sets.left);
            self.sets.open |= self.around(before.left & !self.sets.left);
            look(self)
        } else {
            let (touching, near) = (place.touching, place.near & before.by_color[color.number()]);
            let mut landed = Group { touching, near, ..Group::lone(self.board, place.at, color) };
            each(joined).for_each(|group| landed.join(&self.groups[group]));
            self.add(landed, color);
            self.sets.open = before.open & !place.hides | 1 << self.spare;
            let seen = look(self);
            self.toggle_links_to_spare();
            seen
        };
        self.sets = before;
        seen
    }
}
