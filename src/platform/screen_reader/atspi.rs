//! The game's own AT-SPI adapter. The engine's would leave the loop asleep when a reader comes or asks for something.

use accesskit::{ActionHandler, ActivationHandler, DeactivationHandler, Node, NodeId, Role, Tree, TreeId, TreeUpdate};
use accesskit_unix::Adapter;
use bevy::a11y::{AccessibilityRequested, ActionRequest};
use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::{WindowCreated, WindowFocused, WindowResized};
use bevy::winit::WINIT_WINDOWS;
use bevy::winit::accessibility::ACCESS_KIT_ADAPTERS;
use winit::dpi::{PhysicalPosition, PhysicalSize};

use super::ReaderWaits;
use crate::runtime::loop_handle::LoopHandle;
use crate::ui::widgets::{AccessibleTree, DescribeTree, has_reader};

pub fn plugin(app: &mut App) {
    let has_moved = on_message::<WindowMoved>.or_eager(on_message::<WindowResized>).or_eager(on_message::<ReaderWaits>);
    let systems = (
        replace_adapter.run_if(on_message::<WindowCreated>),
        send_bounds.run_if(has_moved.and_then(has_reader)),
        send_focus_and_tree,
    );
    app.add_systems(Last, systems.chain().after(DescribeTree));
}

#[derive(Resource)]
struct Bus(Adapter);

/// What the adapter calls, on a thread of its own.
#[derive(Clone)]
struct Doorbell {
    window: NodeId,
    title: String,
    reader: AccessibilityRequested,
    handle: LoopHandle,
}

impl ActivationHandler for Doorbell {
    /// The bare window. The rest comes as a change, so that the reader is told of the focus and the notices.
    fn request_initial_tree(&mut self) -> Option<TreeUpdate> {
        self.reader.set(true);
        self.handle.send(ReaderWaits);
        let mut root = Node::new(Role::Window);
        root.set_label(&*self.title);
        let tree = Some(Tree::new(self.window));
        Some(TreeUpdate { nodes: vec![(self.window, root)], tree, tree_id: TreeId::ROOT, focus: self.window })
    }
}

impl ActionHandler for Doorbell {
    fn do_action(&mut self, request: accesskit::ActionRequest) {
        self.handle.send(ActionRequest(request));
    }
}

impl DeactivationHandler for Doorbell {
    fn deactivate_accessibility(&mut self) {
        self.reader.set(false);
        self.handle.send(ReaderWaits);
    }
}

fn replace_adapter(
    window: Single<(Entity, &Window)>,
    reader: Res<AccessibilityRequested>,
    handle: Res<LoopHandle>,
    mut commands: Commands,
    _main_thread: NonSendMarker,
) {
    ACCESS_KIT_ADAPTERS.with_borrow_mut(|adapters| adapters.clear());
    let (window, title) = (NodeId(window.0.to_bits()), window.1.title.clone());
    let bell = Doorbell { window, title, reader: reader.clone(), handle: handle.clone() };
    commands.insert_resource(Bus(Adapter::new(bell.clone(), bell.clone(), bell)));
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
            bus.0.0.set_root_window_bounds(outer, area(window.inner_position().ok(), window.inner_size()));
        }
    });
}

fn send_focus_and_tree(mut bus: If<ResMut<Bus>>, mut focus: MessageReader<WindowFocused>, tree: Res<AccessibleTree>) {
    let Bus(adapter) = &mut **bus;
    focus.read().for_each(|change| adapter.update_window_focus_state(change.focused));
    tree.0.iter().for_each(|tree| adapter.update_if_active(|| tree.clone()));
}
