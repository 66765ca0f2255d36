//! Hands the accessibility tree to the system, and wakes the loop for a screen reader.

#[cfg(target_os = "linux")]
mod atspi;
#[cfg(target_os = "linux")]
mod fallback;
#[cfg(target_os = "linux")]
mod registry;

use std::time::Duration;

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::tasks::IoTaskPool;
use bevy::winit::accessibility::{ACCESS_KIT_ADAPTERS, WinitActionRequestHandlers};

use crate::runtime::loop_handle::LoopHandle;
use crate::ui::widgets::{AccessibleTree, DescribeTree, has_reader};

const BETWEEN_LOOKS: Duration = Duration::from_millis(100);

pub fn plugin(app: &mut App) {
    #[cfg(target_os = "linux")]
    app.add_plugins(atspi::plugin);
    if cfg!(not(target_os = "linux")) {
        app.add_message::<ReaderWaits>();
        let systems = (send_tree, watch_requests.run_if(run_once)).chain();
        app.add_systems(Last, systems.after(DescribeTree).run_if(has_reader));
    }
}

/// It is sent only for the frame that it brings.
#[derive(Message)]
struct ReaderWaits;

fn send_tree(tree: Res<AccessibleTree>, _main_thread: NonSendMarker) {
    let Some(tree) = &tree.0 else { return };
    ACCESS_KIT_ADAPTERS.with_borrow_mut(|all| all.values_mut().for_each(|it| it.update_if_active(|| tree.clone())));
}

/// The engine's adapter puts a reader's requests in a queue and tells nobody. Looking at the queue takes no frame.
fn watch_requests(queues: If<Res<WinitActionRequestHandlers>>, handle: Res<LoopHandle>) {
    let (queues, handle): (Vec<_>, _) = (queues.values().cloned().collect(), handle.clone());
    let watching = async move {
        loop {
            async_io::Timer::after(BETWEEN_LOOKS).await;
            if queues.iter().any(|queue| queue.lock().is_ok_and(|requests| !requests.is_empty())) {
                handle.send(ReaderWaits);
            }
        }
    };
    IoTaskPool::get().spawn(watching).detach();
}
