//! The connection to a lobby. It has threads of its own, so that nothing a lobby does can hold up a frame.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use interprocess::local_socket::prelude::*;
use interprocess::local_socket::{GenericFilePath, Stream};
use serde::Serialize;
use uuid::Uuid;

use super::setup::LobbySetup;
use crate::platform::lines::{self, Unheard};
use crate::sim::rules::Status;
use crate::text::{Phrase, say, verbatim};

const CALL_INTERVAL: Duration = Duration::from_millis(100);

/// How long a closing game waits for its last words to go out.
const FAREWELL: Duration = Duration::from_secs(1);

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "lowercase")]
pub enum Report {
    Started,
    Finished { status: Status, score: u64 },
    Error { message: String },
}

/// Where the lobby of one launch listens.
pub fn address(launch: Uuid) -> PathBuf {
    if cfg!(windows) {
        return format!(r"\\.\pipe\orbfall-{launch}").into();
    }
    let runtime = std::env::var_os("XDG_RUNTIME_DIR").filter(|folder| !folder.is_empty());
    runtime.map_or_else(std::env::temp_dir, PathBuf::from).join(format!("orbfall-{launch}.sock"))
}

pub struct Line {
    reports: Sender<Report>,
    /// Nothing is sent on this. It closes when the writing thread ends.
    ended: Mutex<Receiver<()>>,
}

impl Line {
    /// Calls until the lobby answers, then gives `hear` its setup or the reason why there is none.
    pub fn open(address: PathBuf, hear: impl FnOnce(Result<LobbySetup, Phrase>) + Send + 'static) -> Self {
        let ((reports, outbox), (running, ended)) = (mpsc::channel(), mpsc::channel());
        thread::spawn(move || {
            let _running = running;
            let stream = match call(&address, &outbox) {
                Ok(Some(stream)) => Arc::new(stream),
                Ok(None) => return,
                Err(error) => {
                    return hear(Err(say!(
                        "lobby-unreachable",
                        address = verbatim(address.display()),
                        cause = verbatim(error)
                    )));
                }
            };
            let reading = stream.clone();
            thread::spawn(move || hear(read_setup(&reading)));
            // A lobby that has gone is no reason to disturb the player.
            let _ = outbox.iter().try_for_each(|report| lines::send(&*stream, &report));
        });
        Self { reports, ended: Mutex::new(ended) }
    }

    pub fn report(&self, report: Report) {
        let _ = self.reports.send(report);
    }

    pub fn close(self) {
        drop(self.reports);
        let _ = self.ended.into_inner().map(|ended| ended.recv_timeout(FAREWELL));
    }
}

/// Gives `None` once there is anything to report, which before a setup can only be that the wait is over.
fn call(address: &Path, outbox: &Receiver<Report>) -> io::Result<Option<Stream>> {
    loop {
        match Stream::connect(address.to_fs_name::<GenericFilePath>()?) {
            Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::ConnectionRefused) => {}
            outcome => return outcome.map(Some),
        }
        if !matches!(outbox.recv_timeout(CALL_INTERVAL), Err(RecvTimeoutError::Timeout)) {
            return Ok(None);
        }
    }
}

fn read_setup(stream: &Stream) -> Result<LobbySetup, Phrase> {
    lines::receive(stream).map_err(|fault| match fault {
        Unheard::Closed => say!("lobby-left"),
        Unheard::TooLong => say!("lobby-too-long", size = lines::LONGEST_LINE / 1024),
        Unheard::Rubbish(cause) => say!("lobby-unreadable", cause = cause),
    })
}
