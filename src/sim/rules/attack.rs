//! What the orbs that a player sends do to the board that they reach. Each character has a kind of their own.

use bevy_ecs::prelude::*;
use bevy_math::DVec2;
use serde::{Deserialize, Serialize};

use super::orb::Resting;
use super::{Announcement, Board, BoardEvent, Ceiling, Orb, Phase, RestingOrbs, Rivalry, Side, Tally};
use crate::sim::charms::Changes;
use crate::sim::geometry::{Angle, Contacts, Field, Path};
use crate::sim::piece::{OrbColor, Piece, PlacedOrb, colors_among};
use crate::sim::rng::SeededRng;
use crate::text::{Phrase, say};

/// In orbs.
const STRING: usize = 3;
const GATHERED_FOR_A_ROW: u32 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attack {
    pub kind: AttackKind,
    /// The orbs that it sends for each hundred that are earned.
    pub rate: u16,
}

/// In the order in which they are cancelled and arrive.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum AttackKind {
    Stones,
    Pins,
    Strings,
    Dust,
    Rows,
    Orbs,
}

impl Default for Attack {
    fn default() -> Self {
        Self { kind: AttackKind::Orbs, rate: 100 }
    }
}

impl AttackKind {
    pub(super) const ALL: [Self; 6] = [Self::Stones, Self::Pins, Self::Strings, Self::Dust, Self::Rows, Self::Orbs];

    /// What stands for one of the orbs on their way. The colours that will come are not yet drawn.
    pub fn token(self, nth: usize) -> Piece {
        match self {
            Self::Stones => Piece::Stone,
            Self::Pins if nth == 0 => Piece::Pin,
            Self::Rows => OrbColor::White.into(),
            _ => OrbColor::ALL[nth % 6].into(),
        }
    }

    pub fn name(self) -> Phrase {
        match self {
            Self::Stones => say!("attack-name-stones"),
            Self::Pins => say!("attack-name-pins"),
            Self::Strings => say!("attack-name-strings"),
            Self::Dust => say!("attack-name-dust"),
            Self::Rows => say!("attack-name-rows"),
            Self::Orbs => say!("attack-name-orbs"),
        }
    }

    pub fn text(self) -> Phrase {
        match self {
            Self::Stones => say!("attack-stones"),
            Self::Pins => say!("attack-pins"),
            Self::Strings => say!("attack-strings", count = STRING),
            Self::Dust => say!("attack-dust"),
            Self::Rows => say!("attack-rows", count = GATHERED_FOR_A_ROW),
            Self::Orbs => say!("attack-orbs"),
        }
    }
}

impl Rivalry {
    fn count_of(&self, kind: AttackKind) -> u32 {
        self.unusual.get(kind as usize).copied().unwrap_or_else(|| self.incoming - self.unusual.iter().sum::<u32>())
    }

    /// Each of the orbs that hang over its board, and whether it comes after the next shot.
    pub fn waiting(&self) -> impl Iterator<Item = (AttackKind, bool)> + use<> {
        let (rivalry, mut singles) = (*self, 0);
        let each =
            AttackKind::ALL.into_iter().flat_map(move |kind| (0..rivalry.count_of(kind)).map(move |nth| (kind, nth)));
        each.map(move |(kind, nth)| match kind {
            AttackKind::Rows => (kind, nth < GATHERED_FOR_A_ROW && rivalry.count_of(kind) >= GATHERED_FOR_A_ROW),
            _ => {
                singles += 1;
                (kind, singles <= Self::MOST_ARRIVALS_PER_SHOT)
            }
        })
    }

    pub(super) fn add(&mut self, kind: AttackKind, count: u32) {
        self.incoming += count;
        self.unusual.get_mut(kind as usize).into_iter().for_each(|waiting| *waiting += count);
    }

    fn remove(&mut self, kind: AttackKind, count: u32) {
        self.incoming -= count;
        self.unusual.get_mut(kind as usize).into_iter().for_each(|waiting| *waiting -= count);
    }

    /// Returns how many there were to cancel.
    pub(super) fn cancel(&mut self, most: u32) -> u32 {
        AttackKind::ALL.into_iter().fold(0, |cancelled, kind| {
            let count = self.count_of(kind).min(most - cancelled);
            self.remove(kind, count);
            cancelled + count
        })
    }

    /// Whether enough have gathered for a new row, which uses them up.
    pub(super) fn take_row(&mut self) -> bool {
        let has_enough = self.count_of(AttackKind::Rows) >= GATHERED_FOR_A_ROW;
        self.remove(AttackKind::Rows, if has_enough { GATHERED_FOR_A_ROW } else { 0 });
        has_enough
    }
}

/// One of the lowest orbs that touch their own colour, and a colour that it touches none of.
fn dust(resting: &Resting, field: Field, rng: &mut SeededRng) -> Option<(usize, Piece)> {
    let contacts = Contacts::new(field, &resting.centres);
    let beside = |orb: usize| contacts.touching(resting.centres[orb]).filter(move |&other| other != orb);
    let is_paired = |&orb: &usize| {
        resting.pieces[orb].is_plain() && beside(orb).any(|other| resting.pieces[other] == resting.pieces[orb])
    };
    let mut paired: Vec<usize> = (0..resting.ids.len()).filter(is_paired).collect();
    paired.sort_by(|&a, &b| resting.centres[b].y.total_cmp(&resting.centres[a].y));
    let orb = *paired.get(rng.below(paired.len().div_ceil(2)))?;
    let mut colors = colors_among(resting.pieces.iter().copied());
    colors.retain(|&color| beside(orb).all(|other| resting.pieces[other].color() != Some(color)));
    colors.get(rng.below(colors.len())).map(|&color| (orb, color.into()))
}

/// An orb rises straight up from a random place on the floor, and matches nothing when it lands.
pub(super) fn receive_orbs(
    mut boards: Query<(Entity, &Side, &Board, &Ceiling, &Phase, &mut Rivalry, &mut Tally)>,
    resting: RestingOrbs,
    mut announce: MessageWriter<Announcement>,
    mut commands: Commands,
) {
    for (entity, side, board, ceiling, phase, mut rivalry, mut tally) in &mut boards {
        if !phase.is_resolving() || rivalry.incoming == rivalry.count_of(AttackKind::Rows) {
            continue;
        }
        let singles = rivalry.waiting().map(|(kind, _)| kind).filter(|&kind| kind != AttackKind::Rows);
        let due: Vec<AttackKind> = singles.take(Rivalry::MOST_ARRIVALS_PER_SHOT as usize).collect();
        let (field, mut resting) = (board.field, resting.on(entity));
        let colored: Vec<Piece> = resting.pieces.iter().copied().filter(|piece| piece.is_plain()).collect();
        let (mut changes, mut centres, mut floor) = (Changes::default(), resting.centres.clone(), DVec2::ZERO);
        for (nth, &kind) in due.chunk_by(PartialEq::eq).flat_map(|alike| alike.iter().enumerate()) {
            rivalry.remove(kind, 1);
            let rng = &mut rivalry.rng;
            if kind == AttackKind::Dust
                && let Some((orb, piece)) = dust(&resting, field, rng)
            {
                let was = std::mem::replace(&mut resting.pieces[orb], piece);
                commands.entity(resting.entities[orb]).insert(Orb { id: resting.ids[orb], piece });
                changes.changed.push((resting.placed(orb), was));
                continue;
            }
            if kind != AttackKind::Strings || nth % STRING == 0 {
                floor = field.cannon().with_x(rng.between(field.radius, field.width - field.radius));
            }
            let at = board.arena(ceiling, &centres).trace_from(floor, Angle::default()).end();
            let piece = match kind {
                AttackKind::Pins if nth == 0 => Piece::Pin,
                _ if kind == AttackKind::Stones || colored.is_empty() => Piece::Stone,
                _ => rng.pick(&colored),
            };
            commands.spawn(tally.make_orb(entity, PlacedOrb { at, piece }));
            centres.push(at);
            changes.placed.push(PlacedOrb { at, piece });
            changes.trails.push(Path::straight(floor, at));
        }
        announce.write(side.announces(BoardEvent::OrbsArrived(changes.into())));
    }
}
