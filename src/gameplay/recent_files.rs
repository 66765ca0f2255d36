//! Keeps in the settings where opened packs and skins are, so that later starts list them.

use std::path::PathBuf;

use bevy::prelude::*;

use crate::formats::pack_path;
use crate::formats::settings::Settings;
use crate::formats::store::DataFolder;
use crate::runtime::frame::Frame;

/// Of each kind. The oldest gives way.
const MOST_REMEMBERED: usize = 100;

pub fn plugin(app: &mut App) {
    app.add_message::<Remember>().add_systems(Update, remember.in_set(Frame::Follow));
}

#[derive(Message, Clone)]
pub enum Remember {
    /// A pack, or a folder of them.
    Pack(PathBuf),
    Skin(PathBuf),
}

fn remember(mut asked: MessageReader<Remember>, folder: Res<DataFolder>, mut settings: ResMut<Settings>) {
    for opened in asked.read() {
        let (path, list, listed_anyway) = match opened {
            Remember::Pack(path) => (path, &mut settings.opened_packs, folder.levels()),
            Remember::Skin(path) => (path, &mut settings.opened_skins, folder.skins()),
        };
        let Ok(path) = std::path::absolute(path) else { continue };
        let text = pack_path::to_text(&path);
        if (path.is_file() || path.is_dir()) && path.parent() != Some(&listed_anyway) && !list.contains(&text) {
            list.push(text);
            list.drain(..list.len().saturating_sub(MOST_REMEMBERED));
        }
    }
}
