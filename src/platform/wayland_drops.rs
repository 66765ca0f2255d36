//! Takes the files that are dropped on the window under Wayland, where the window library reports none.

use std::io::Read;
use std::os::fd::AsFd;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};

use bevy::prelude::*;
use bevy::winit::DisplayHandleWrapper;
use url::Url;
use wayland_client::globals::{GlobalListContents, registry_queue_init};
use wayland_client::protocol::wl_data_device::{self, WlDataDevice};
use wayland_client::protocol::wl_data_device_manager::{DndAction, WlDataDeviceManager};
use wayland_client::protocol::wl_data_offer::{self, WlDataOffer};
use wayland_client::protocol::wl_registry::WlRegistry;
use wayland_client::protocol::wl_seat::WlSeat;
use wayland_client::{Connection, Dispatch, Proxy, QueueHandle, delegate_dispatch, delegate_noop, event_created_child};

use super::wayland;
use crate::formats::files::MIB;
use crate::gameplay::opening::{Choice, OpenFile};
use crate::runtime::loop_handle::LoopHandle;

const FILES: &str = "text/uri-list";

pub fn plugin(app: &mut App) {
    let display = app.world().get_resource::<DisplayHandleWrapper>();
    let Some(connection) = display.and_then(|display| wayland::connection(display)) else { return };
    let target = Target { handle: app.world().resource::<LoopHandle>().clone(), over: None };
    std::thread::spawn(move || listen(&connection, target));
}

struct Target {
    handle: LoopHandle,
    /// What is being dragged over the window.
    over: Option<WlDataOffer>,
}

/// Whether an offer has files among its kinds of data.
#[derive(Default)]
struct HasFiles(AtomicBool);

fn listen(connection: &Connection, mut target: Target) -> Option<()> {
    let (globals, mut queue) = registry_queue_init::<Target>(connection).ok()?;
    let manager: WlDataDeviceManager = globals.bind(&queue.handle(), 3..=3, ()).ok()?;
    for seat in globals.contents().clone_list().iter().filter(|global| global.interface == WlSeat::interface().name) {
        let seat: WlSeat = globals.registry().bind(seat.name, 1, &queue.handle(), ());
        manager.get_data_device(&seat, &queue.handle(), ());
    }
    loop {
        queue.blocking_dispatch(&mut target).ok()?;
    }
}

fn has_files(offer: &WlDataOffer) -> bool {
    offer.data::<HasFiles>().is_some_and(|has| has.0.load(Ordering::Relaxed))
}

fn receive(offer: &WlDataOffer, connection: &Connection) -> Option<Vec<u8>> {
    let ((from, into), mut list) = (std::io::pipe().ok()?, Vec::new());
    offer.receive(FILES.into(), into.as_fd());
    connection.flush().ok()?;
    drop(into);
    from.take(MIB).read_to_end(&mut list).ok()?;
    offer.finish();
    Some(list)
}

/// The local files of a list as RFC 2483 gives it.
fn paths_in(list: &[u8]) -> impl Iterator<Item = PathBuf> {
    let urls = str::from_utf8(list).unwrap_or_default().lines().filter_map(|line| Url::parse(line).ok());
    urls.filter(|url| url.scheme() == "file").filter_map(|url| url.to_file_path().ok())
}

impl Dispatch<WlDataDevice, ()> for Target {
    fn event(
        target: &mut Self,
        _: &WlDataDevice,
        event: wl_data_device::Event,
        (): &(),
        connection: &Connection,
        _: &QueueHandle<Self>,
    ) {
        let spent = match event {
            wl_data_device::Event::Enter { serial, id: Some(offer), .. } => {
                offer.accept(serial, has_files(&offer).then(|| FILES.into()));
                offer.set_actions(DndAction::Copy, DndAction::Copy);
                target.over.replace(offer)
            }
            wl_data_device::Event::Drop => {
                let list = target.over.as_ref().filter(|it| has_files(it)).and_then(|offer| receive(offer, connection));
                for path in paths_in(&list.unwrap_or_default()) {
                    target.handle.send(OpenFile(path, Choice::default()));
                }
                target.over.take()
            }
            wl_data_device::Event::Leave => target.over.take(),
            // That is the clipboard's.
            wl_data_device::Event::Selection { id } => id,
            _ => None,
        };
        if let Some(offer) = spent {
            offer.destroy();
        }
    }

    event_created_child!(Target, WlDataDevice, [
        wl_data_device::EVT_DATA_OFFER_OPCODE => (WlDataOffer, HasFiles::default()),
    ]);
}

impl Dispatch<WlDataOffer, HasFiles> for Target {
    fn event(
        _: &mut Self,
        _: &WlDataOffer,
        event: wl_data_offer::Event,
        has_files: &HasFiles,
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
        if matches!(event, wl_data_offer::Event::Offer { mime_type } if mime_type == FILES) {
            has_files.0.store(true, Ordering::Relaxed);
        }
    }
}

delegate_dispatch!(Target: [WlRegistry: GlobalListContents] => wayland::FirstGlobals);
delegate_noop!(Target: WlDataDeviceManager);
delegate_noop!(Target: ignore WlSeat);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_gives_its_local_files_and_nothing_else() {
        let list = b"# two\r\nfile:///a/My%20Orbs%C3%A9.png\r\nhttps://example.org/b\r\nfile://far/c\nfile://localhost/d\nfile:/e\0";
        assert_eq!(paths_in(list).collect::<Vec<_>>(), ["/a/My Orbs\u{e9}.png", "/d", "/e"].map(PathBuf::from));
    }
}
