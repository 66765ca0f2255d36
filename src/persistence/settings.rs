//! Writes `settings.ron`.

use std::io;

use bevy::prelude::*;

use super::Writer;
use crate::formats::store::{DataFolder, set_aside, write_atomic};
use crate::runtime::messages::Notice;
use crate::runtime::settings::{Settings, StoredSettings};
use crate::sim::text::to_ron;

/// Writes the settings if they differ from the file.
pub fn save(
    settings: Res<Settings>,
    mut stored: ResMut<StoredSettings>,
    folder: Res<DataFolder>,
    writer: Res<Writer>,
    mut notices: MessageWriter<Notice>,
) {
    if *settings == stored.settings || stored.fault.is_some() && settings.differs_only_in_window(&stored.settings) {
        return;
    }
    if stored.fault.is_some() {
        match set_aside(&folder.settings()) {
            Ok(name) => {
                _ = notices.write(Notice::new(format!("The settings file that could not be read is kept as {name}.")))
            }
            Err(error) if error.kind() == io::ErrorKind::NotFound => {}
            Err(error) => {
                notices.write(Notice::new(format!("Could not save the settings: {error}.")));
                return;
            }
        }
    }
    let text = to_ron(&*settings, 3);
    writer.run("the settings", move |folder| write_atomic(&folder.settings(), text.as_bytes()));
    *stored = StoredSettings { settings: settings.clone(), fault: None };
}
