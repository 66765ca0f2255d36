//! The game's own AT-SPI adapter. The engine's waits for a property that Orca does not set, and would leave the loop
//! asleep when a reader comes or asks for something.

use accesskit::{ActionHandler, ActivationHandler, DeactivationHandler, Node, NodeId, Role, Tree, TreeId, TreeUpdate};
use accesskit_unix::Adapter;
use bevy::a11y::{AccessibilityRequested, ActionRequest};
use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::tasks::{IoTaskPool, Task};
use bevy::window::{WindowCreated, WindowFocused, WindowResized};
use bevy::winit::WINIT_WINDOWS;
use winit::dpi::{PhysicalPosition, PhysicalSize};

use super::fallback::DescriptionFallback;
use super::registry::{self, Reader};
use crate::runtime::loop_handle::LoopHandle;
use crate::ui::widgets::{AccessibleTree, DescribeTree, has_reader};

pub fn plugin(app: &mut App) {
    let has_moved =
        on_message::<WindowMoved>.or_eager(on_message::<WindowResized>).or_eager(on_message::<ReaderChanged>);
    let systems = (
        create_adapter.run_if(on_message::<WindowCreated>),
        send_bounds.run_if(has_moved.and_then(has_reader)),
        send_focus_and_tree,
    );
    app.add_message::<BusEnabled>().add_message::<ReaderChanged>();
    app.add_systems(
        Last,
        ((follow_reader, watch_registry).chain().before(DescribeTree), systems.chain().after(DescribeTree)),
    );
}

#[derive(Resource)]
struct Bus {
    adapter: Adapter,
    /// All that there is of the game while no reader listens.
    bare_window: TreeUpdate,
    /// It ends when it is dropped.
    registry_watch: Option<Task<()>>,
    fallback: Option<DescriptionFallback>,
}

/// The desktop's `IsEnabled`.
#[derive(Message)]
struct BusEnabled(bool);

#[derive(Message)]
struct ReaderChanged(Option<Reader>);

/// What the adapter calls, on a thread of its own.
#[derive(Clone)]
struct Handler {
    bare_window: TreeUpdate,
    handle: LoopHandle,
}

impl ActivationHandler for Handler {
    /// The rest comes as a change, so that the reader is told of the focus and the notices.
    fn request_initial_tree(&mut self) -> Option<TreeUpdate> {
        self.handle.send(BusEnabled(true));
        Some(self.bare_window.clone())
    }
}

impl ActionHandler for Handler {
    fn do_action(&mut self, request: accesskit::ActionRequest) {
        self.handle.send(ActionRequest(request));
    }
}

impl DeactivationHandler for Handler {
    fn deactivate_accessibility(&mut self) {
        self.handle.send(BusEnabled(false));
    }
}

fn create_adapter(window: Single<(Entity, &Window)>, handle: Res<LoopHandle>, mut commands: Commands) {
    let (id, mut root) = (NodeId(window.0.to_bits()), Node::new(Role::Window));
    root.set_label(&*window.1.title);
    let bare_window =
        TreeUpdate { nodes: vec![(id, root)], tree: Some(Tree::new(id)), tree_id: TreeId::ROOT, focus: id };
    let handler = Handler { bare_window: bare_window.clone(), handle: handle.clone() };
    let adapter = Adapter::new(handler.clone(), handler.clone(), handler);
    commands.insert_resource(Bus { adapter, bare_window, registry_watch: None, fallback: None });
}

fn watch_registry(mut bus: If<ResMut<Bus>>, mut switches: MessageReader<BusEnabled>, handle: Res<LoopHandle>) {
    let Some(&BusEnabled(is_enabled)) = switches.read().last() else { return };
    bus.registry_watch = None;
    handle.send(ReaderChanged(None));
    if is_enabled {
        let handle = handle.clone();
        bus.registry_watch = Some(IoTaskPool::get().spawn(async move {
            // However it ends, no reader can be reached after that.
            let _ = registry::watch(|reader| handle.send(ReaderChanged(reader))).await;
            handle.send(ReaderChanged(None));
        }));
    }
}

fn follow_reader(
    mut bus: If<ResMut<Bus>>,
    mut changes: MessageReader<ReaderChanged>,
    requested: Res<AccessibilityRequested>,
) {
    let Bus { adapter, bare_window, fallback, .. } = &mut **bus;
    for ReaderChanged(reader) in changes.read() {
        requested.set(reader.is_some());
        *fallback = reader.filter(|reader| !reader.hears_announcements).map(|_| default());
        if reader.is_none() {
            adapter.update_if_active(|| bare_window.clone());
        }
    }
}

/// Wayland does not tell a window where it is.
fn send_bounds(mut bus: If<ResMut<Bus>>, _main_thread: NonSendMarker) {
    let area = |corner: Option<PhysicalPosition<i32>>, size: PhysicalSize<u32>| {
        let (corner, size) = (corner.unwrap_or_default().cast::<f64>(), size.cast::<f64>());
        accesskit::Rect::from_origin_size((corner.x, corner.y), (size.width, size.height))
    };
    WINIT_WINDOWS.with_borrow(|windows| {
        for window in windows.windows.values() {
            let outer = area(window.outer_position().ok(), window.outer_size());
            bus.adapter.set_root_window_bounds(outer, area(window.inner_position().ok(), window.inner_size()));
        }
    });
}

fn send_focus_and_tree(mut bus: If<ResMut<Bus>>, mut focus: MessageReader<WindowFocused>, tree: Res<AccessibleTree>) {
    let Bus { adapter, fallback, .. } = &mut **bus;
    for change in focus.read() {
        adapter.update_window_focus_state(change.focused);
    }
    if let Some(mut tree) = tree.0.clone() {
        if let Some(fallback) = fallback {
            fallback.apply(&mut tree);
        }
        adapter.update_if_active(|| tree);
    }
}
