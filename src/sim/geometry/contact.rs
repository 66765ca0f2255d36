//! Which orbs touch, and what is chained to what. The cost grows in step with the number of orbs.

use std::cell::{Cell, OnceCell};

use bevy_math::DVec2;

use super::Field;

const END: u32 = u32::MAX;

/// Looking at each of so many orbs is quicker than sorting them into buckets.
const FEW: usize = 128;

/// The box round some centres.
#[derive(Clone, Copy)]
pub struct Bounds {
    min: DVec2,
    max: DVec2,
}

impl Bounds {
    pub const EMPTY: Self = Self { min: DVec2::MAX, max: DVec2::MIN };

    #[inline]
    pub fn with(self, centre: DVec2) -> Self {
        Self { min: self.min.min(centre), max: self.max.max(centre) }
    }

    /// An orb that is not near touches none of them.
    #[inline]
    pub fn is_near(self, centre: DVec2, field: Field) -> bool {
        field.touches(centre, centre.max(self.min).min(self.max))
    }
}

/// Orbs sorted into square buckets one touch wide, once that is needed. Results are indices into `centres`.
pub struct Contacts<'a> {
    pub field: Field,
    pub centres: &'a [DVec2],
    /// The buckets wrap round in both directions, so their number follows the orbs and not the field.
    side: usize,
    /// One linked list per bucket: first a link from each orb to the next, then the head of each list.
    links: OnceCell<Vec<u32>>,
    /// A copy of the links for [`Self::chained_to`] to cut and mend, so that a short chain costs little on a large board.
    spare: Cell<Option<Vec<u32>>>,
}

impl<'a> Contacts<'a> {
    pub fn new(field: Field, centres: &'a [DVec2]) -> Self {
        let side = (centres.len().isqrt() + 3).next_power_of_two();
        Self { field, centres, side, links: OnceCell::new(), spare: Cell::new(None) }
    }

    fn links(&self) -> &[u32] {
        self.links.get_or_init(|| {
            let mut links = vec![END; self.centres.len() + self.side * self.side];
            for (orb, &centre) in self.centres.iter().enumerate().rev() {
                let (column, row) = self.bucket_of(centre);
                let head = self.head(column, row);
                (links[orb], links[head]) = (links[head], orb as u32);
            }
            links
        })
    }

    #[inline]
    fn bucket_of(&self, point: DVec2) -> (u32, u32) {
        let bucket = point / self.field.touch_distance();
        (bucket.x as u32, bucket.y as u32)
    }

    #[inline]
    fn head(&self, column: u32, row: u32) -> usize {
        self.centres.len() + (row as usize & (self.side - 1)) * self.side + (column as usize & (self.side - 1))
    }

    #[inline]
    fn heads_around(&self, point: DVec2) -> [usize; 9] {
        let (column, row) = self.bucket_of(point);
        let (left, right) = (column.wrapping_sub(1), column.wrapping_add(1));
        let three = |row: u32| (self.head(left, row), self.head(column, row), self.head(right, row));
        let (above, level, below) = (three(row.wrapping_sub(1)), three(row), three(row.wrapping_add(1)));
        [above.0, above.1, above.2, level.0, level.1, level.2, below.0, below.1, below.2]
    }

    /// The orbs at most `distance` from `point`, which may be no more than a touch.
    pub fn within(&self, point: DVec2, distance: f64) -> impl Iterator<Item = usize> {
        let (links, heads, mut bucket, mut link) = (self.links(), self.heads_around(point), 0, END);
        std::iter::from_fn(move || {
            loop {
                while link == END {
                    (link, bucket) = (links[*heads.get(bucket)?], bucket + 1);
                }
                let orb = link as usize;
                link = links[orb];
                if self.centres[orb].distance_squared(point) <= distance * distance {
                    return Some(orb);
                }
            }
        })
    }

    pub fn touching(&self, point: DVec2) -> impl Iterator<Item = usize> {
        self.within(point, self.field.touch_distance())
    }

    pub fn is_touching(&self, point: DVec2) -> bool {
        match self.centres.len() <= FEW {
            true => self.centres.iter().any(|&centre| self.field.touches(centre, point)),
            false => self.touching(point).next().is_some(),
        }
    }

    /// Whether `orb` touches another that is `wanted`. Its neighbours in the list are the likeliest.
    pub fn has_neighbor(&self, orb: usize, wanted: impl Fn(usize) -> bool) -> bool {
        let (field, at) = (self.field, self.centres[orb]);
        let is_one = |other: usize| wanted(other) && field.touches(self.centres[other], at);
        if self.centres.len() <= FEW {
            (0..orb).rev().any(is_one) || (orb + 1..self.centres.len()).any(is_one)
        } else {
            orb.checked_sub(1).is_some_and(is_one) || self.touching(at).any(|other| other != orb && wanted(other))
        }
    }

    /// What [`Self::chained_to`] finds, in no order. A cluster's orbs are mostly listed together, so among few it is
    /// quicker to sweep up and down the list.
    pub fn joined_to(&self, mut sources: Vec<DVec2>, admitted: impl Fn(usize) -> bool) -> Vec<usize> {
        if self.centres.len() > FEW {
            return self.chained_to(sources, admitted);
        }
        let (field, mut reached) = (self.field, Vec::with_capacity(self.centres.len()));
        let mut bounds = sources.iter().copied().fold(Bounds::EMPTY, Bounds::with);
        let mut others: Vec<usize> = (0..self.centres.len()).collect();
        sources.reserve(others.len());
        loop {
            let (before, mut kept) = (reached.len(), 0);
            for next in 0..others.len() {
                let (orb, at) = (others[next], self.centres[others[next]]);
                if !bounds.is_near(at, field) || !sources.iter().rev().any(|&source| field.touches(source, at)) {
                    (others[kept], kept) = (orb, kept + 1);
                } else if admitted(orb) {
                    reached.push(orb);
                    sources.push(at);
                    bounds = bounds.with(at);
                }
            }
            if reached.len() == before {
                return reached;
            }
            others.truncate(kept);
            others.reverse();
        }
    }

    /// The `admitted` orbs with a chain of touch to any of `sources`, nearest links first.
    pub fn chained_to(&self, sources: impl IntoIterator<Item = DVec2>, admitted: impl Fn(usize) -> bool) -> Vec<usize> {
        // An orb is unlinked once it is reached, so that a heap of overlapping orbs is not searched over and over.
        let whole = self.links();
        let mut links = self.spare.take().unwrap_or_else(|| whole.to_vec());
        let (mut reached, mut cuts) = (Vec::with_capacity(16), Vec::with_capacity(32));
        let mut spread = |from: DVec2, reached: &mut Vec<usize>| {
            for mut link in self.heads_around(from) {
                while links[link] != END {
                    let orb = links[link] as usize;
                    if !self.field.touches(self.centres[orb], from) {
                        link = orb;
                        continue;
                    }
                    links[link] = links[orb];
                    cuts.push(link);
                    if admitted(orb) {
                        reached.push(orb);
                    }
                }
            }
        };
        for source in sources {
            spread(source, &mut reached);
        }
        let mut next = 0;
        while let Some(&orb) = reached.get(next) {
            spread(self.centres[orb], &mut reached);
            next += 1;
        }
        for link in cuts {
            links[link] = whole[link];
        }
        self.spare.set(Some(links));
        reached
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::rng::SeededRng;

    #[test]
    fn sweeping_and_buckets_find_the_same_chains_whatever_was_searched_before() {
        let (field, mut largest) = (Field { radius: 12.0, ..Field::default() }, 0);
        for mut rng in (0..40).map(SeededRng::new) {
            let centres: Vec<_> =
                (0..FEW).map(|_| DVec2::new(rng.between(0.0, 300.0), rng.between(0.0, 300.0))).collect();
            let contacts = Contacts::new(field, &centres);
            let (source, admitted) = (centres[50], |orb: usize| !orb.is_multiple_of(9));
            contacts.chained_to([centres[0], source], |_| true);
            let mut found = [contacts.chained_to([source], admitted), contacts.joined_to(vec![source], admitted)];
            found.iter_mut().for_each(|orbs| orbs.sort_unstable());
            assert_eq!(found[0], found[1]);
            largest = largest.max(found[0].len());
        }
        assert!(largest > 30, "{largest}");
    }
}
