//! Which orbs touch, and what is chained to what. The cost grows in step with the number of orbs.

use std::cell::OnceCell;

use bevy_math::DVec2;

use super::Field;

const END: u32 = u32::MAX;

/// Looking at each of so many orbs is quicker than sorting them into buckets.
const FEW: usize = 128;

/// Orbs sorted into square buckets one touch wide, once that is needed. Results are indices into `centres`.
pub struct Contacts<'a> {
    pub field: Field,
    pub centres: &'a [DVec2],
    /// The buckets wrap round in both directions, so their number follows the orbs and not the field.
    side: usize,
    /// One linked list per bucket: first a link from each orb to the next, then the head of each list.
    links: OnceCell<Vec<u32>>,
}

impl<'a> Contacts<'a> {
    pub fn new(field: Field, centres: &'a [DVec2]) -> Self {
        Self { field, centres, side: (centres.len().isqrt() + 3).next_power_of_two(), links: OnceCell::new() }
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

    pub fn any_touches(&self, point: DVec2) -> bool {
        match self.centres.len() <= FEW {
            true => self.centres.iter().any(|&centre| self.field.touches(centre, point)),
            false => self.touching(point).next().is_some(),
        }
    }

    /// Whether `orb` touches another that is `wanted`. Its neighbours in the list are the likeliest.
    pub fn touches_any(&self, orb: usize, wanted: impl Fn(usize) -> bool) -> bool {
        let (field, at) = (self.field, self.centres[orb]);
        let is_one = |other: usize| field.touches(self.centres[other], at) && wanted(other);
        if self.centres.len() <= FEW {
            (0..orb).rev().any(is_one) || (orb + 1..self.centres.len()).any(is_one)
        } else {
            orb.checked_sub(1).is_some_and(is_one) || self.touching(at).any(|other| other != orb && wanted(other))
        }
    }

    /// The `admitted` orbs with a chain of touch to any of `sources`, nearest links first.
    pub fn chained_to(&self, sources: impl IntoIterator<Item = DVec2>, admitted: impl Fn(usize) -> bool) -> Vec<usize> {
        // An orb is unlinked once it is reached, so that a heap of overlapping orbs is not searched over and over.
        let mut links = self.links().to_vec();
        let mut reached = Vec::with_capacity(self.centres.len().min(64));
        let mut spread = |from: DVec2, reached: &mut Vec<usize>| {
            for mut link in self.heads_around(from) {
                while links[link] != END {
                    let orb = links[link] as usize;
                    if !self.field.touches(self.centres[orb], from) {
                        link = orb;
                        continue;
                    }
                    links[link] = links[orb];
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
        reached
    }
}
