//! Messages that show over any screen for a while, and ask for nothing.

use std::time::Duration;

use bevy::prelude::*;

use super::element::{Element, column, row, text};
use super::kit::panel;
use super::theme;
use crate::text::excerpt;
use crate::wake::{Awake, Courier};

const MOST_SHOWN: usize = 3;
const LONGEST: usize = 420;

/// A notice stays for this long, and longer by its length, which is time for a slow reader.
const LEAST_TIME: Duration = Duration::from_secs(3);
const TIME_PER_LETTER: Duration = Duration::from_millis(70);

#[derive(Resource, Default)]
pub struct Notices {
    shown: Vec<(u64, String)>,
    made: u64,
}

impl Notices {
    /// Takes down a notice whose cause has gone.
    pub fn withdraw(&mut self, notice: &str) {
        self.shown.retain(|(_, shown)| *shown != excerpt(notice, LONGEST));
    }
}

pub fn notify(world: &mut World, notice: impl ToString) {
    let notice = excerpt(&notice.to_string(), LONGEST);
    let time = LEAST_TIME + TIME_PER_LETTER * notice.len() as u32;
    let mut notices = world.get_resource_or_init::<Notices>();
    notices.made += 1;
    let id = notices.made;
    notices.shown.retain(|(_, shown)| *shown != notice);
    notices.shown.push((id, notice));
    if notices.shown.len() > MOST_SHOWN {
        notices.shown.remove(0);
    }
    world
        .resource::<Courier>()
        .post_after(time, move |world| world.resource_mut::<Notices>().shown.retain(|(shown, _)| *shown != id));
    world.resource_mut::<Awake>().keep();
}

pub(super) fn describe(world: &World) -> Element {
    let notice = |(_, words): &(u64, String)| {
        let frame = panel().fill(theme::NIGHT).edge(theme::BRASS, 1.0).rounded(8.0).pad(12.0, 8.0).width(px(520));
        row().centred().with(frame.style(|node| node.flex_shrink = 1.0).with(text(words).size(14.0).centred()))
    };
    let stack = column().overlay().pad(8.0, 8.0).gap(6.0);
    stack.with_all(world.resource::<Notices>().shown.iter().map(notice))
}
