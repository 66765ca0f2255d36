//! The window library's connection to a Wayland compositor, for asking what that library does not.

use wayland_client::backend::Backend;
use wayland_client::globals::GlobalListContents;
use wayland_client::protocol::wl_registry::{self, WlRegistry};
use wayland_client::{Connection, Dispatch, QueueHandle};
use wgpu::rwh::{HasDisplayHandle, RawDisplayHandle};
use winit::event_loop::OwnedDisplayHandle;

/// `None` under another window system. The connection then stays open until the process ends.
pub fn connection(display: &OwnedDisplayHandle) -> Option<Connection> {
    let RawDisplayHandle::Wayland(raw) = display.display_handle().ok()?.as_raw() else { return None };
    std::mem::forget(display.clone());
    // SAFETY: the pointer is that of the connection which has just been made to last.
    Some(Connection::from_backend(unsafe { Backend::from_foreign_display(raw.display.as_ptr().cast()) }))
}

/// A delegate for whoever needs only the globals that are there at the start.
pub struct FirstGlobals;

impl<State: Dispatch<WlRegistry, GlobalListContents>> Dispatch<WlRegistry, GlobalListContents, State> for FirstGlobals {
    fn event(
        _: &mut State,
        _: &WlRegistry,
        _: wl_registry::Event,
        _: &GlobalListContents,
        _: &Connection,
        _: &QueueHandle<State>,
    ) {
    }
}
