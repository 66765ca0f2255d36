//! Puts a board together from parts: placed, flipped and recoloured by the seed.

use std::sync::Arc;

use bevy_math::DVec2;

use crate::sim::level::{EXPEDITION_FIELD, Level, Slot};
use crate::sim::piece::{OrbColor, PlacedOrb, colors_among};
use crate::sim::rng::SeededRng;

/// It draws this many layouts, and takes the nearest to the par that is wanted.
const LAYOUTS: usize = 16;

/// What a layout with no wheel or pivot loses by, as a share of the par.
const STILLNESS: f64 = 0.15;

/// And one with no mirror, in a sky that has them.
const DULLNESS: f64 = 0.5;

/// And one for each part that another board on offer has.
const REPETITION: f64 = 1.0;

/// And for each time that its first part, and that each other, has been offered in the run before.
const FAMILIARITY: [f64; 2] = [0.2, 0.03];

pub(super) struct Dealer<'a> {
    parts: Vec<(Slot, &'a Level)>,
    /// Those of the boards in the present choice.
    used: Vec<&'a Level>,
    /// Those of every board that it has dealt.
    seen: Vec<&'a Level>,
    rng: SeededRng,
}

#[derive(Clone, Copy)]
pub(super) struct Placed<'a> {
    part: &'a Level,
    /// Of its left edge, before any flip.
    left: f64,
    /// It is flipped with the whole board's width, and so goes to the other side.
    is_reflected: bool,
}

/// The first part names the board.
type Layout<'a> = Vec<Placed<'a>>;

impl<'a> Dealer<'a> {
    pub fn new(parts: impl Iterator<Item = &'a Arc<Level>>, rng: SeededRng) -> Self {
        let parts = parts.filter_map(|part| Some((part.slot().ok()?, &**part))).collect();
        Self { parts, used: Vec::new(), seen: Vec::new(), rng }
    }

    /// The boards of a run's next choice, one for each par.
    pub fn lay_out_choice(&mut self, pars: [f64; 3], has_mirrors: bool) -> [Layout<'a>; 3] {
        self.used.clear();
        pars.map(|par| {
            let layouts: Vec<Layout> = (0..LAYOUTS).map(|_| self.lay_out()).collect();
            let judged = layouts.into_iter().map(|layout| (self.misfit(&layout, par, has_mirrors), layout));
            let (_, layout) = judged.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default();
            self.used.extend(layout.iter().map(|placed| placed.part));
            self.seen.extend(layout.iter().map(|placed| placed.part));
            layout
        })
    }

    fn misfit(&self, layout: &Layout, par: f64, has_mirrors: bool) -> f64 {
        let times =
            |placed: &Placed, parts: &[&Level]| parts.iter().filter(|it| std::ptr::eq(**it, placed.part)).count();
        let turns = layout.iter().any(|placed| placed.part.orbs.iter().any(|orb| orb.piece.turns()));
        (f64::from(par_of(layout)) / par - 1.0).abs()
            + if turns { 0.0 } else { STILLNESS }
            + REPETITION * layout.iter().filter(|placed| times(placed, &self.used) > 0).count() as f64
            + if has_mirrors && layout.iter().all(|placed| placed.part.mirrors.is_empty()) { DULLNESS } else { 0.0 }
            + layout
                .iter()
                .enumerate()
                .map(|(nth, it)| FAMILIARITY[nth.min(1)] * times(it, &self.seen) as f64)
                .sum::<f64>()
    }

    fn draw(&mut self, slot: Slot) -> &'a Level {
        let fitting: Vec<_> = self.parts.iter().filter(|(own, _)| *own == slot).map(|&(_, part)| part).collect();
        self.rng.pick(&fitting)
    }

    fn lay_out(&mut self) -> Layout<'a> {
        let at = |part, left, is_reflected| Placed { part, left, is_reflected };
        let middle = |dealer: &mut Self, slot| {
            let part = dealer.draw(slot);
            at(part, (EXPEDITION_FIELD.width - part.field.width) / 2.0, dealer.rng.below(2) == 0)
        };
        let mut layout = match self.rng.below(12) {
            0 | 1 => vec![middle(self, Slot::Wide)],
            2..=4 => {
                let first = self.draw(Slot::Half);
                let second = if self.rng.below(2) == 0 { first } else { self.draw(Slot::Half) };
                vec![at(first, 0.0, false), at(second, 0.0, true)]
            }
            _ => {
                let wing = self.draw(Slot::Wing);
                vec![middle(self, Slot::Centre), at(wing, 0.0, false), at(wing, 0.0, true)]
            }
        };
        if self.rng.below(2) == 0 {
            layout.push(middle(self, Slot::Guard));
        }
        layout
    }

    /// A board takes `colors` from the start of the palette, or more if one of its parts has more.
    pub fn build(&mut self, layout: &Layout, colors: usize, palette: &[OrbColor]) -> Level {
        let colors_of = |part: &Level| colors_among(part.orbs.iter().map(|orb| orb.piece));
        let needed = layout.iter().map(|placed| colors_of(placed.part).len()).fold(colors, usize::max);
        let spare = OrbColor::ALL.into_iter().filter(|color| !palette.contains(color));
        let mut palette: Vec<OrbColor> = palette.iter().copied().chain(spare).take(needed).collect();
        self.rng.shuffle(&mut palette);

        let name = layout.first().map(|placed| placed.part.name.clone()).unwrap_or_default();
        let mut board = Level { name, field: EXPEDITION_FIELD, par: Some(par_of(layout)), ..Level::default() };
        let mut first_color = 0;
        for (index, &Placed { part, left, is_reflected }) in layout.iter().enumerate() {
            // Each part goes on round the palette, but a wing's reflection is coloured as the wing is.
            let before = index.checked_sub(1).map(|before| layout[before].part);
            let is_twin = before.is_some_and(|before| std::ptr::eq(before, part) && part.slot() == Ok(Slot::Wing));
            first_color += before.filter(|_| !is_twin).map_or(0, |before| colors_of(before).len());
            let own = colors_of(part);
            let recolored =
                |color| palette[(first_color + own.partition_point(|&other| other < color)) % palette.len()];
            let moved = |at: DVec2| at + DVec2::X * left;
            let orbs =
                part.orbs.iter().map(|orb| PlacedOrb { at: moved(orb.at), piece: orb.piece.recolored(recolored) });
            let mirrors = part.mirrors.iter().map(|mirror| mirror.mapped(moved)).collect();
            let mut placed = Level { field: EXPEDITION_FIELD, orbs: orbs.collect(), mirrors, ..Level::default() };
            if is_reflected {
                placed.flip();
            }
            board.orbs.extend(placed.orbs);
            board.mirrors.extend(placed.mirrors);
        }
        board
    }
}

fn par_of(layout: &Layout) -> u32 {
    layout.iter().fold(0, |sum, placed| sum.saturating_add(placed.part.par()))
}
