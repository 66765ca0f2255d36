//! The progress bar, and the one way out of it: a cold start and a resume differ only in what was found on disk.

use bevy::prelude::*;
use iyes_progress::{Progress, ProgressReturningSystem, ProgressTracker};

use crate::frame::Frame;
use crate::game::Session;
use crate::screen::{Screen, ScreenAge};
use crate::session::Ending;
use crate::view::SkinInUse;
use crate::wake::Awake;
use crate::widgets::{AddPage, Element, column, heading, theme};

pub fn plugin(app: &mut App) {
    app.init_resource::<AfterLoading>().add_page(Screen::Loading, describe, |_| ()).add_systems(
        Update,
        (skin_progress.track_progress::<Screen>(), finish)
            .chain()
            .in_set(Frame::Follow)
            .run_if(in_state(Screen::Loading)),
    );
}

type Deed = Box<dyn FnOnce(&mut World) + Send + Sync>;

/// What has been asked for while there is not yet any art to show it with.
#[derive(Resource, Default)]
pub struct AfterLoading(Vec<Deed>);

impl AfterLoading {
    /// Does it now, or as soon as loading ends.
    pub fn run(world: &mut World, deed: impl FnOnce(&mut World) + Send + Sync + 'static) {
        match world.get_resource_mut::<Self>() {
            Some(mut waiting) => waiting.0.push(Box::new(deed)),
            None => deed(world),
        }
    }
}

fn skin_progress(skin: Res<SkinInUse>, mut awake: ResMut<Awake>) -> Progress {
    awake.keep();
    skin.settled.into()
}

fn finish(world: &mut World) {
    if !world.resource::<SkinInUse>().settled {
        return;
    }
    let in_mid_game = world.get_resource::<Session>().is_some_and(|session| !session.left_for_menu);
    if in_mid_game && !world.contains_resource::<Ending>() { Screen::Paused } else { Screen::Menu }.go(world);
    for deed in world.remove_resource::<AfterLoading>().unwrap_or_default().0 {
        deed(world);
    }
}

fn describe(world: &World) -> Element {
    let Progress { done, total } = world.resource::<ProgressTracker<Screen>>().get_global_progress();
    let done =
        column().height(percent(100)).width(percent(100.0 * done as f32 / total.max(1) as f32)).fill(theme::BRASS);
    let bar = column().width(px(200)).height(px(6)).rounded(3.0).fill(theme::BUTTON).with(done.rounded(3.0));
    // On a quick start the name would only flicker.
    let name = (world.resource::<ScreenAge>().0 > 0.3).then(|| heading("Orbfall"));
    column().overlay().centred().gap(12.0).with(bar).with_all(name)
}
