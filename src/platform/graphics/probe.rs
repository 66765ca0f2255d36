//! A surface on the game's display that is never shown. Adapters are tried on it, since the window comes after them.

use std::ptr::NonNull;

use wayland_client::globals::{GlobalListContents, registry_queue_init};
use wayland_client::protocol::wl_compositor::WlCompositor;
use wayland_client::protocol::wl_registry::WlRegistry;
use wayland_client::protocol::wl_surface::WlSurface;
use wayland_client::{Connection, Proxy, delegate_dispatch, delegate_noop};
use wgpu::rwh::{HasDisplayHandle, RawDisplayHandle, WaylandWindowHandle, XlibWindowHandle};
use wgpu::{Adapter, Instance, Surface, SurfaceTargetUnsafe};
use winit::event_loop::OwnedDisplayHandle;
use x11rb::connection::Connection as _;

use crate::platform::wayland;

/// Its fields are dropped in order: the surface, and then what it lies on.
pub struct Probe<'display> {
    surface: Surface<'display>,
    _wayland: Option<WaylandSurface>,
}

impl<'display> Probe<'display> {
    pub fn new(instance: &Instance, display: &'display OwnedDisplayHandle) -> Option<Self> {
        let raw = display.display_handle().ok()?.as_raw();
        let (window, wayland) = match raw {
            RawDisplayHandle::Xlib(_) => {
                let (server, screen) = x11rb::connect(None).ok()?;
                (XlibWindowHandle::new(server.setup().roots.get(screen)?.root.into()).into(), None)
            }
            RawDisplayHandle::Wayland(_) => {
                let made = WaylandSurface::new(wayland::connection(display)?)?;
                (WaylandWindowHandle::new(NonNull::new(made.surface.id().as_ptr().cast())?).into(), Some(made))
            }
            _ => return None,
        };
        let target = SurfaceTargetUnsafe::RawHandle { raw_display_handle: Some(raw), raw_window_handle: window };
        // SAFETY: the display is borrowed for as long as the probe lives. The root window lasts as long as the display,
        // and the Wayland surface is dropped after this one.
        let surface = unsafe { instance.create_surface_unsafe(target) }.ok()?;
        Some(Self { surface, _wayland: wayland })
    }

    pub fn suits(&self, adapter: &Adapter) -> bool {
        adapter.is_surface_supported(&self.surface)
    }
}

struct WaylandSurface {
    surface: WlSurface,
    _connection: Connection,
}

impl WaylandSurface {
    fn new(connection: Connection) -> Option<Self> {
        let (globals, queue) = registry_queue_init::<Unheard>(&connection).ok()?;
        let compositor: WlCompositor = globals.bind(&queue.handle(), 1..=1, ()).ok()?;
        Some(Self { surface: compositor.create_surface(&queue.handle(), ()), _connection: connection })
    }
}

impl Drop for WaylandSurface {
    fn drop(&mut self) {
        self.surface.destroy();
    }
}

/// The probe needs none of the compositor's events.
struct Unheard;

delegate_noop!(Unheard: WlCompositor);
delegate_noop!(Unheard: ignore WlSurface);
delegate_dispatch!(Unheard: [WlRegistry: GlobalListContents] => wayland::FirstGlobals);
