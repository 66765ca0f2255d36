//! Which orbs touch, and what is chained to what. The cost grows in step with the number of orbs.

use bevy_math::DVec2;

use super::Field;

const END: u32 = u32::MAX;

/// Orbs sorted into square buckets one touch wide. Results are indices into `centres`.
pub struct Contacts<'a> {
    pub field: Field,
    pub centres: &'a [DVec2],
    /// The buckets wrap round in both directions, so their number follows the orbs and not the field.
    side: usize,
    /// One linked list per bucket: first a link from each orb to the next, then the head of each list.
    links: Vec<u32>,
}

impl<'a> Contacts<'a> {
    pub fn new(field: Field, centres: &'a [DVec2]) -> Self {
        let side = (centres.len().isqrt() + 3).next_power_of_two();
        let mut contacts = Self { field, centres, side, links: vec![END; centres.len() + side * side] };
        for (orb, &centre) in centres.iter().enumerate().rev() {
            let head = contacts.heads_around(centre)[4];
            contacts.links[orb] = contacts.links[head];
            contacts.links[head] = orb as u32;
        }
        contacts
    }

    #[inline]
    fn heads_around(&self, point: DVec2) -> [usize; 9] {
        let bucket = point / self.field.touch_distance();
        let around = |index: usize| {
            (index.wrapping_sub(1) & (self.side - 1), index & (self.side - 1), index.wrapping_add(1) & (self.side - 1))
        };
        let ((left, centre, right), (above, level, below)) = (around(bucket.x as usize), around(bucket.y as usize));
        let row = |row: usize| self.centres.len() + row * self.side;
        let (a, b, c) = (row(above), row(level), row(below));
        [a + left, a + centre, a + right, b + left, b + centre, b + right, c + left, c + centre, c + right]
    }

    /// The orbs at most `distance` from `point`, which may be no more than a touch.
    pub fn within(&self, point: DVec2, distance: f64) -> impl Iterator<Item = usize> {
        let follow = |link: usize| (self.links[link] != END).then(|| self.links[link] as usize);
        self.heads_around(point)
            .into_iter()
            .flat_map(move |head| std::iter::successors(follow(head), move |&orb| follow(orb)))
            .filter(move |&orb| self.centres[orb].distance_squared(point) <= distance * distance)
    }

    pub fn touching(&self, point: DVec2) -> impl Iterator<Item = usize> {
        self.within(point, self.field.touch_distance())
    }

    /// The `admitted` orbs with a chain of touch to any of `sources`, nearest links first.
    pub fn chained_to(&self, sources: impl IntoIterator<Item = DVec2>, admitted: impl Fn(usize) -> bool) -> Vec<usize> {
        // An orb is unlinked once it is reached, so that a heap of overlapping orbs is not searched over and over.
        let mut links = self.links.clone();
        let mut reached = Vec::with_capacity(self.centres.len().min(64));
        let touch = self.field.touch_distance();
        let mut spread = |from: DVec2, reached: &mut Vec<usize>| {
            for mut link in self.heads_around(from) {
                while links[link] != END {
                    let orb = links[link] as usize;
                    if self.centres[orb].distance_squared(from) <= touch * touch {
                        links[link] = links[orb];
                        reached.extend(admitted(orb).then_some(orb));
                    } else {
                        link = orb;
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
