//! The progress bar, and the one way out of it: a cold start and a resume differ only in what was found on disk.

use bevy::prelude::*;
use iyes_progress::{Progress, ProgressReturningSystem, ProgressTracker};

use crate::gameplay::current::CurrentGame;
use crate::runtime::frame::Frame;
use crate::runtime::navigation::{Screen, ScreenAge};
use crate::runtime::sleep::Awake;
use crate::text::{say, verbatim};
use crate::ui::widgets::{AddPage, Element, button, card, column, heading, panel, progress_bar, text, theme};
use crate::view::SkinInUse;

pub fn plugin(app: &mut App) {
    let loading = || in_state(Screen::Loading);
    app.add_page(Screen::Loading, describe)
        .add_page(Screen::LoadFailed, describe_failure)
        .add_systems(PreUpdate, finish.in_set(Frame::Respond).run_if(loading()))
        .add_systems(Update, skin_progress.track_progress::<Screen>().in_set(Frame::Follow).run_if(loading()));
}

fn skin_progress(skin: Res<SkinInUse>, mut awake: ResMut<Awake>) -> Progress {
    awake.keep();
    skin.settled.into()
}

/// A screen that was asked for meanwhile takes the place of this one in the same frame.
fn finish(skin: Res<SkinInUse>, current: CurrentGame, mut next: ResMut<NextState<Screen>>) {
    if skin.settled {
        let in_mid_game = current.session().is_some_and(|session| !session.left_for_menu);
        next.set(if in_mid_game && current.ending().is_none() { Screen::Paused } else { Screen::Menu });
    }
}

fn describe(progress: Res<ProgressTracker<Screen>>, age: Res<ScreenAge>) -> Element {
    let Progress { done, total } = progress.get_global_progress();
    let bar = progress_bar(done as f32 / total.max(1) as f32, theme::BRASS).width(px(200));
    // On a quick start the name would only flicker.
    let name = (age.0 > 0.3).then(|| heading(verbatim("Orbfall")));
    column().overlay().centred().gap(12.0).with(bar).with_all(name)
}

fn describe_failure() -> Element {
    let words = text(say!("loading-failed-detail"));
    let content = panel().gap(12.0).with(heading(say!("loading-failed")).centred()).with(words.centred());
    card(400.0, content.with(button("quit", say!("quit"), AppExit::Success)))
}
