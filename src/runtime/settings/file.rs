//! `settings.ron`. Only what this copy of the game has changed is written, so another copy's changes stay.

use std::io;
use std::sync::{Arc, Mutex, PoisonError};

use bevy::prelude::*;
use serde_json::Value;

use super::Settings;
use crate::formats::files::MIB;
use crate::formats::store::{DataFolder, Debt, Refusal, read_kept, set_aside, write_within};
use crate::sim::text::{Phrase, from_ron, say, to_ron};

const FILE_LIMIT: u64 = MIB;

#[derive(Resource, Clone)]
pub struct StoredSettings {
    /// As they were last read, or handed over to be written.
    pub settings: Settings,
    /// Why the file could not be read at the start.
    pub fault: Option<Phrase>,
    /// As they were when the file last had all of this copy's changes.
    written: Arc<Mutex<Settings>>,
}

fn read(folder: &DataFolder) -> Result<Settings, Refusal> {
    let found = read_kept(&folder.settings(), FILE_LIMIT, |bytes| Ok(from_ron::<Settings>(bytes)?))?;
    Ok(found.map(|(settings, _)| settings).unwrap_or_default().within_limits())
}

impl StoredSettings {
    pub fn load(folder: &DataFolder) -> Self {
        let (settings, fault) = match read(folder) {
            Ok(settings) => (settings, None),
            Err(Refusal::Damaged(cause) | Refusal::Newer(cause) | Refusal::Unreadable(cause)) => {
                (Settings::default(), Some(say!("store-default-settings", cause = cause)))
            }
        };
        Self { written: Arc::new(Mutex::new(settings.clone())), settings, fault }
    }

    /// The write that `now` calls for, if it calls for one. `tell` gets anything that the player should know of it.
    pub fn owe(&mut self, now: &Settings, tell: impl Fn(Phrase) + Send + 'static) -> Option<Debt> {
        let (now, written) = (now.clone(), self.written.clone());
        (std::mem::replace(&mut self.settings, now.clone()) != now).then(|| {
            Debt::latest(say!("unsaved-settings"), move |folder| {
                let mut written = written.lock().unwrap_or_else(PoisonError::into_inner);
                // The window's place is worth neither a warning nor a file that the player was in the middle of mending.
                let is_trifle = now.differs_only_in_window(&written);
                match write_changes(folder, &written, &now, is_trifle, &tell) {
                    Ok(()) => *written = now.clone(),
                    Err(_) if is_trifle => {}
                    Err(error) => return Err(error),
                }
                Ok(())
            })
        })
    }
}

fn write_changes(
    folder: &DataFolder,
    before: &Settings,
    now: &Settings,
    is_trifle: bool,
    tell: &dyn Fn(Phrase),
) -> io::Result<()> {
    let _lock = folder.lock()?;
    let on_disk = match read(folder) {
        Ok(settings) => settings,
        Err(Refusal::Damaged(_)) if !is_trifle => {
            tell(say!("store-settings-kept", kept = set_aside(&folder.settings())?));
            before.clone()
        }
        Err(refusal) => return Err(refusal.into()),
    };
    let [mut merged, before, now] =
        [&on_disk, before, now].map(|settings| serde_json::to_value(settings).unwrap_or_default());
    carry_over(&before, &now, &mut merged);
    write_within(&folder.settings(), to_ron(&serde_json::from_value::<Settings>(merged)?, 3).as_bytes(), FILE_LIMIT)
}

/// Makes in `other` each change that leads from `before` to `now`.
fn carry_over(before: &Value, now: &Value, other: &mut Value) {
    match (now, other) {
        (Value::Object(now), Value::Object(other)) => {
            now.iter().for_each(|(key, now)| carry_over(&before[key], now, other.entry(key).or_insert(now.clone())));
        }
        (_, other) if now != before => *other = now.clone(),
        _ => {}
    }
}
