//! Keeps the screen on while someone plays with a pad, whose presses the desktop does not see.

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use bevy::prelude::*;

use crate::input::pad::Pads;
use crate::runtime::frame::Frame;
use crate::runtime::lifecycle::Suspended;

/// After the last press. The desktop's own timers then apply again.
const HELD_FOR: Duration = Duration::from_secs(300);

/// The system is told of presses no more often than this.
const RENEWED_EVERY: Duration = Duration::from_secs(20);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, follow_pads.in_set(Frame::Follow).run_if(resource_exists::<ScreenSaver>));
}

enum Player {
    Pressed,
    Left,
}

/// Only a game with a real window has one. Its thread starts with the first press.
#[derive(Resource, Default)]
pub struct ScreenSaver {
    thread: Option<Sender<Player>>,
    renewed: Option<Duration>,
}

fn follow_pads(
    mut suspended: MessageReader<Suspended>,
    pads: Res<Pads>,
    time: Res<Time<Real>>,
    mut saver: ResMut<ScreenSaver>,
) {
    let news = if suspended.read().count() > 0 && saver.renewed.take().is_some() {
        Player::Left
    } else if pads.press.is_some() && saver.renewed.is_none_or(|then| time.elapsed() >= then + RENEWED_EVERY) {
        saver.renewed = Some(time.elapsed());
        Player::Pressed
    } else {
        return;
    };
    let thread = saver.thread.get_or_insert_with(|| {
        let (sender, news) = mpsc::channel();
        std::thread::spawn(move || serve(&news, system::Inhibitor::new, system::note_activity));
        sender
    });
    let _ = thread.send(news);
}

/// The screen stays on for as long as what `inhibit` returns is kept.
fn serve<Inhibitor>(news: &Receiver<Player>, inhibit: impl Fn() -> Inhibitor, note_activity: impl Fn()) {
    while let Ok(first) = news.recv() {
        if matches!(first, Player::Pressed) {
            let _inhibitor = inhibit();
            note_activity();
            while let Ok(Player::Pressed) = news.recv_timeout(HELD_FOR) {
                note_activity();
            }
        }
    }
}

#[cfg(target_os = "linux")]
mod system {
    use bevy::tasks::block_on;
    use x11rb::protocol::xproto::{ConnectionExt, ScreenSaver};
    use zbus::Connection;

    pub const SERVICE: &str = "org.freedesktop.ScreenSaver";
    const PATH: &str = "/org/freedesktop/ScreenSaver";

    /// With the desktop's number for it.
    pub struct Inhibitor(Connection, u32);

    impl Inhibitor {
        pub fn new() -> Option<Self> {
            Self::on(block_on(Connection::session()).ok()?)
        }

        pub fn on(bus: Connection) -> Option<Self> {
            let who_and_why = ("Orbfall", "Playing with a gamepad");
            let reply = block_on(bus.call_method(Some(SERVICE), PATH, Some(SERVICE), "Inhibit", &who_and_why)).ok()?;
            Some(Self(bus, reply.body().deserialize().ok()?))
        }
    }

    impl Drop for Inhibitor {
        fn drop(&mut self) {
            let _ = block_on(self.0.call_method(Some(SERVICE), PATH, Some(SERVICE), "UnInhibit", &self.1));
        }
    }

    /// A bare window manager has no such service, and leaves blanking to the X server's own idle timer.
    pub fn note_activity() {
        if std::env::var_os("WAYLAND_DISPLAY").is_none()
            && let Ok((server, _)) = x11rb::connect(None)
        {
            let _ = server.force_screen_saver(ScreenSaver::RESET).map(|request| request.check());
        }
    }
}

#[cfg(windows)]
mod system {
    use windows_sys::Win32::System::Power::{
        ES_CONTINUOUS, ES_DISPLAY_REQUIRED, ES_SYSTEM_REQUIRED, SetThreadExecutionState,
    };

    pub struct Inhibitor;

    impl Inhibitor {
        pub fn new() -> Self {
            // SAFETY: it takes only flags, which hold for this thread.
            unsafe { SetThreadExecutionState(ES_CONTINUOUS | ES_DISPLAY_REQUIRED | ES_SYSTEM_REQUIRED) };
            Self
        }
    }

    impl Drop for Inhibitor {
        fn drop(&mut self) {
            // SAFETY: as above.
            unsafe { SetThreadExecutionState(ES_CONTINUOUS) };
        }
    }

    pub fn note_activity() {}
}

#[cfg(not(any(target_os = "linux", windows)))]
mod system {
    use std::process::{Child, Command};

    /// macOS's own tool holds a power assertion until it is ended, or the game is.
    pub struct Inhibitor(Child);

    impl Inhibitor {
        pub fn new() -> Option<Self> {
            Command::new("/usr/bin/caffeinate")
                .args(["-d", "-w", &std::process::id().to_string()])
                .spawn()
                .ok()
                .map(Self)
        }
    }

    impl Drop for Inhibitor {
        fn drop(&mut self) {
            let _ = self.0.kill().and_then(|()| self.0.wait());
        }
    }

    pub fn note_activity() {}
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use std::io::{BufRead, BufReader};
    use std::process::{Command, Stdio};

    use bevy::tasks::block_on;
    use bevy::tasks::futures_lite::StreamExt;
    use zbus::{MessageStream, connection};

    use super::*;

    #[test]
    fn the_desktop_is_asked_once_for_a_run_of_presses_and_let_go_when_the_player_leaves() {
        let home = tempfile::tempdir().unwrap();
        let address = format!("unix:path={}/bus", home.path().display());
        let mut daemon = Command::new("dbus-daemon");
        daemon.args(["--session", "--print-address", "--address", &address]).env("HOME", home.path());
        let mut daemon = daemon.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("D-Bus is installed");
        BufReader::new(daemon.stdout.take().unwrap()).lines().next();
        let join = || connection::Builder::address(&*address).unwrap().method_timeout(Duration::from_secs(60));

        let desktop = block_on(join().name(system::SERVICE).unwrap().build()).unwrap();
        let (mut calls, (hear, heard)) = (MessageStream::from(&desktop), mpsc::channel());
        std::thread::spawn(move || {
            while let Some(Ok(call)) = block_on(calls.next()) {
                let header = call.header();
                match header.member().map(|member| member.as_str()) {
                    Some("Inhibit") => {
                        hear.send(call.body().deserialize::<(String, String)>().unwrap().0).unwrap();
                        block_on(desktop.reply(&header, &7_u32)).unwrap();
                    }
                    Some("UnInhibit") => {
                        hear.send(call.body().deserialize::<u32>().unwrap().to_string()).unwrap();
                        block_on(desktop.reply(&header, &())).unwrap();
                    }
                    _ => {}
                }
            }
        });
        let (sender, news) = mpsc::channel();
        for step in [Player::Left, Player::Pressed, Player::Pressed, Player::Left, Player::Pressed] {
            sender.send(step).unwrap();
        }
        drop(sender);
        serve(&news, || system::Inhibitor::on(block_on(join().build()).unwrap()), || ());
        daemon.kill().and_then(|()| daemon.wait()).unwrap();
        assert_eq!(heard.try_iter().collect::<Vec<_>>(), ["Orbfall", "7", "Orbfall", "7"]);
    }
}
