//! Shows each [`Notice`] over any screen, until its time is up or it is clicked.

use std::time::Duration;

use bevy::prelude::*;

use super::element::{column, row, text};
use super::kit::panel;
use super::{Layers, Role, theme};
use crate::runtime::frame::Frame;
use crate::runtime::loop_handle::LoopHandle;
use crate::runtime::messages::Notice;
use crate::runtime::sleep::Awake;
use crate::text::Phrase;

const MOST_SHOWN: usize = 3;
const LONGEST: usize = 420;

/// A notice stays for this long, and longer by its length, which is time for a slow reader.
const LEAST_TIME: Duration = Duration::from_secs(3);
const TIME_PER_LETTER: Duration = Duration::from_millis(70);

pub fn plugin(app: &mut App) {
    app.init_resource::<Notices>()
        .init_resource::<NoticeArea>()
        .add_message::<TakeDown>()
        .add_systems(Update, (follow_notices, describe).chain().in_set(Frame::Describe));
}

/// Where this frame's notices go, in interface units, on a screen that has something they must not cover.
#[derive(Resource, Default)]
pub struct NoticeArea(pub Option<Rect>);

#[derive(Resource, Default)]
struct Notices {
    shown: Vec<(u64, Phrase)>,
    made: u64,
}

#[derive(Message, Clone)]
struct TakeDown(u64);

fn follow_notices(
    mut sent: MessageReader<Notice>,
    mut over: MessageReader<TakeDown>,
    handle: Res<LoopHandle>,
    mut notices: ResMut<Notices>,
    mut awake: ResMut<Awake>,
) {
    over.read().for_each(|TakeDown(over)| notices.shown.retain(|(number, _)| number != over));
    for notice in sent.read() {
        let (Notice::Show(words) | Notice::Withdraw(words)) = notice;
        let words = words.clone().at_most(LONGEST);
        notices.shown.retain(|(_, shown)| *shown != words);
        if matches!(notice, Notice::Show(_)) {
            notices.made += 1;
            let number = notices.made;
            handle.send_after(LEAST_TIME + TIME_PER_LETTER * words.to_string().len() as u32, TakeDown(number));
            notices.shown.push((number, words));
        }
        if notices.shown.len() > MOST_SHOWN {
            notices.shown.remove(0);
        }
        awake.keep();
    }
}

fn describe(notices: Res<Notices>, mut area: ResMut<NoticeArea>, mut layers: ResMut<Layers>) {
    let notice = |(number, words): &(u64, Phrase)| {
        let frame = panel().fill(theme::NIGHT).edge(theme::BRASS, 1.0).rounded(8.0).pad(12.0, 8.0).width(px(520));
        let frame = frame.style(|node| node.flex_shrink = 1.0).with(text(words).size(14.0).centred());
        row()
            .centred()
            .with(frame.control(format!("notice/{number}"), Role::Alert, words, TakeDown(*number)).pointer_only())
    };
    let shown = notices.shown.iter().map(notice);
    layers.notices = match area.0.take() {
        // The newest comes first, since the area may not hold them all.
        Some(area) => column().overlay().with(column().at(area).clipped().gap(4.0).with_all(shown.rev())),
        None => column().overlay().pad(8.0, 8.0).gap(6.0).with_all(shown),
    };
}
