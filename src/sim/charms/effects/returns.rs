//! So many fallen orbs fly back, each to a free place beside the largest group of its colour that it can make a match of.

use bevy_math::DVec2;

use crate::sim::charms::arguments::Orbs;
use crate::sim::charms::{Moment, Scene};
use crate::sim::geometry::{Landing, Path, turned};
use crate::sim::piece::PlacedOrb;
use crate::text::{Phrase, say};

pub const MOMENTS: &[Moment] = &[Moment::Falls];

pub fn act(scene: &mut Scene, most: Orbs) {
    fly_back(scene, most.count());
}

pub(super) fn fly_back(scene: &mut Scene, most: usize) {
    let (mut groups, mut left) = (groups(scene), most);
    for fallen in scene.lowest_fallen() {
        let Some(color) = fallen.piece.color().filter(|_| left > 0) else { continue };
        // A group is tried only once, whether it has room or not.
        while let Some(index) = groups.iter().position(|group| scene.pieces[group[0]].color() == Some(color)) {
            if let Some(at) = groups.remove(index).into_iter().find_map(|orb| place_beside(scene, scene.centres[orb])) {
                let orb = scene.place(PlacedOrb::plain(at, color));
                scene.land(orb);
                scene.changes.trails.push(Path::straight(fallen.at, at));
                left -= 1;
                break;
            }
        }
    }
}

pub fn text(most: Orbs) -> Phrase {
    say!("charm-returns", count = most.get())
}

/// Of two or more orbs of one colour, largest first.
fn groups(scene: &Scene) -> Vec<Vec<usize>> {
    let (contacts, mut is_seen, mut groups) = (scene.contacts(), vec![false; scene.ids.len()], Vec::new());
    for first in scene.all() {
        let Some(color) = scene.pieces[first].color().filter(|_| !is_seen[first]) else { continue };
        let (mut group, mut next) = (vec![first], 0);
        is_seen[first] = true;
        while let Some(&orb) = group.get(next) {
            let alike =
                contacts.touching(scene.centres[orb]).filter(|&other| scene.pieces[other].color() == Some(color));
            group.extend(alike.filter(|&other| !std::mem::replace(&mut is_seen[other], true)));
            next += 1;
        }
        groups.extend((group.len() >= 2).then_some(group));
    }
    groups.sort_by_key(|group| std::cmp::Reverse(group.len()));
    groups
}

/// The six places of the grid, from below.
fn place_beside(scene: &Scene, centre: DVec2) -> Option<DVec2> {
    let (grid, below) = (scene.room.grid, centre + DVec2::Y * 2.0 * scene.field().radius);
    let settle = |at: DVec2| match scene.room.landing {
        Landing::Free => at,
        Landing::Grid => grid.centre(grid.nearest(at, |_| true)),
    };
    let places =
        [30.0, -30.0, 90.0, -90.0, 150.0, -150.0].into_iter().map(|degrees| settle(turned(below, centre, degrees)));
    places.filter(|at| at.distance(centre) <= grid.field.touch_distance()).find(|&at| scene.has_room(at))
}
