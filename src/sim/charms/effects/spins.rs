//! The free cluster that the shot has landed on turns by so many degrees, the way that the shot pushes it.

use crate::sim::charms::arguments::Degrees;
use crate::sim::charms::{Moment, Scene, Shove};
use crate::sim::piece::free_cluster;
use crate::text::{Phrase, say};

pub const MOMENTS: &[Moment] = &[Moment::Lands];

pub fn act(scene: &mut Scene, degrees: Degrees) {
    let (Some(own), contacts) = (scene.own(), scene.contacts()) else { return };
    let at = scene.centres[own];
    let Some(anchor) = contacts.chained_to([at], |_| true).into_iter().find(|&orb| scene.pieces[orb].turns()) else {
        return;
    };
    if free_cluster(&contacts, &scene.pieces, scene.room.grid.ceiling, anchor).is_some() {
        let is_clockwise = (at - scene.centres[anchor]).perp_dot(scene.shot.heading) > 0.0;
        let degrees = if is_clockwise { degrees.get() } else { -degrees.get() } as i16;
        scene.changes.shove = Some(Shove { anchor: scene.ids[anchor], degrees });
    }
}

pub fn text(degrees: Degrees) -> Phrase {
    say!("charm-spins", degrees = degrees.get())
}
