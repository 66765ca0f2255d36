//! `settings.ron`. Only what this copy of the game has changed is written, so another copy's changes stay.

use std::io;
use std::sync::{Arc, Mutex, PoisonError};

use bevy_ecs::resource::Resource;
use serde_json::Value;

use super::Settings;
use crate::formats::files::MIB;
use crate::formats::pack_path::{self, Roots};
use crate::formats::store::{DataFolder, PendingWrite, Refusal, WriteKey, read_kept, set_aside, write_within};
use crate::text::{Phrase, Version, from_ron, say, to_ron};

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

impl Settings {
    pub fn read(folder: &DataFolder) -> Result<Self, Refusal> {
        let found = read_kept(&folder.settings(), FILE_LIMIT, |bytes| Ok(from_ron::<Self>(bytes)?))?;
        let (settings, roots) = (found.map(|(settings, _)| settings).unwrap_or_default(), Roots::new(folder.path()));
        let settings = match settings.version.0 {
            // Its paths are absolute, and the folder may have been moved since.
            1 => settings.with_paths(|path| pack_path::to_text(&roots.moved(&pack_path::from_text(path)))),
            _ => settings.with_paths(|path| roots.resolved(path)),
        };
        Ok(Self { version: Version::default(), ..settings.within_limits() })
    }

    pub fn encode(self, folder: &DataFolder) -> String {
        let roots = Roots::new(folder.path());
        to_ron(&self.with_paths(|path| roots.stored(path)), 3)
    }

    /// Takes from another computer's settings each that the player has not changed here. The window's place stays.
    pub fn merge(&mut self, mut theirs: Self) {
        for (own, others) in
            [(&mut self.opened_packs, &theirs.opened_packs), (&mut self.opened_skins, &theirs.opened_skins)]
        {
            let new: Vec<_> = others.iter().filter(|path| !own.contains(path)).cloned().collect();
            own.extend(new);
        }
        theirs.window = None;
        let [usual, own, mut merged] = [&Self::default(), &*self, &theirs].map(to_value);
        carry_over(&usual, &own, &mut merged);
        if let Ok(merged) = serde_json::from_value::<Self>(merged) {
            *self = Self { window: self.window, ..merged };
        }
    }
}

fn to_value(settings: &Settings) -> Value {
    serde_json::to_value(settings).unwrap_or_default()
}

impl StoredSettings {
    pub fn load(folder: &DataFolder) -> Self {
        let (settings, fault) = match Settings::read(folder) {
            Ok(settings) => (settings, None),
            Err(refusal) => (Settings::default(), Some(say!("store-default-settings", cause = Phrase::from(refusal)))),
        };
        Self { written: Arc::new(Mutex::new(settings.clone())), settings, fault }
    }

    /// The write that `now` calls for, if it calls for one. `tell` gets anything that the player should know of it.
    pub fn write_for(&mut self, now: &Settings, tell: impl Fn(Phrase) + Send + 'static) -> Option<PendingWrite> {
        let (now, written) = (now.clone(), self.written.clone());
        (std::mem::replace(&mut self.settings, now.clone()) != now).then(|| {
            PendingWrite::latest(WriteKey::Settings, move |folder| {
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
    let on_disk = match Settings::read(folder) {
        Ok(settings) => settings,
        Err(Refusal::Damaged(_)) if !is_trifle => {
            tell(say!("store-settings-kept", kept = set_aside(&folder.settings())?));
            before.clone()
        }
        Err(refusal) => return Err(refusal.into()),
    };
    let [mut merged, before, now] = [&on_disk, before, now].map(to_value);
    carry_over(&before, &now, &mut merged);
    write_within(&folder.settings(), serde_json::from_value::<Settings>(merged)?.encode(folder).as_bytes(), FILE_LIMIT)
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
