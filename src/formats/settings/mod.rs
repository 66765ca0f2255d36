//! The player's settings. They apply at once, are kept in `settings.ron`, and never reach the rules.

mod bindings;
mod file;
mod key_name;

use std::collections::BTreeMap;
use std::path::Path;

use bevy_ecs::resource::Resource;
use serde::{Deserialize, Serialize};

pub use bindings::{Action, Bindings};
pub use file::StoredSettings;
pub use key_name::KeyName;

use crate::formats::mods;
use crate::formats::skin::{ColorOrder, HIGH_CONTRAST, SkinPart, SkinSource};
use crate::sim::seats::UNNAMED;
use crate::text::{Version, shortened};

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    version: Version<2>,
    pub player_name: String,
    /// A tag, or nothing for the system's.
    pub language: String,
    /// A built-in skin's name, or a path.
    pub skin: String,
    /// The same for parts that come from other skins. One that is empty comes from `skin`.
    pub skin_parts: BTreeMap<SkinPart, String>,
    /// The orbs that the player has swapped, by skin.
    pub skin_orders: BTreeMap<String, ColorOrder>,
    /// This and the other plain numbers are percentages.
    pub aim_speed: u32,
    pub aim_guide: AimGuide,
    pub music_volume: u32,
    pub effects_volume: u32,
    pub rumble: u32,
    pub light_bar: bool,
    pub tilt: bool,
    /// How far the pad is turned clockwise as it is held, in degrees.
    pub tilt_rotation: u32,
    pub symbols: bool,
    /// The HUD names the loaded orb's colour.
    pub lamp: bool,
    pub reduced_motion: bool,
    pub text_size: u32,
    pub full_screen: bool,
    pub window: Option<Placement>,
    /// The last address typed on the Join screen.
    pub join_address: String,
    /// The paths of packs, and of folders of packs, that were opened from outside the data folder. Oldest first.
    pub opened_packs: Vec<String>,
    /// The same for skins.
    pub opened_skins: Vec<String>,
    pub bindings: Bindings,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum AimGuide {
    #[serde(alias = "full")]
    Full,
    #[serde(alias = "short")]
    Short,
    #[serde(alias = "off")]
    Off,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Placement {
    /// In logical pixels.
    pub size: (u32, u32),
    /// In physical pixels. Wayland does not tell.
    pub position: Option<(i32, i32)>,
    /// The size and the position are then those that it goes back to.
    #[serde(default)]
    pub maximised: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: Version::default(),
            player_name: UNNAMED.into(),
            language: String::new(),
            skin: crate::formats::skin::BUILT_IN[0].into(),
            skin_parts: BTreeMap::new(),
            skin_orders: BTreeMap::new(),
            aim_speed: 100,
            aim_guide: AimGuide::Full,
            music_volume: 60,
            effects_volume: 80,
            rumble: 100,
            light_bar: true,
            tilt: false,
            tilt_rotation: 0,
            symbols: false,
            lamp: false,
            reduced_motion: false,
            text_size: 100,
            full_screen: false,
            window: None,
            join_address: String::new(),
            opened_packs: Vec::new(),
            opened_skins: Vec::new(),
            bindings: Bindings::default(),
        }
    }
}

impl Settings {
    pub const AIM_SPEEDS: (u32, u32) = (25, 250);
    pub const TEXT_SIZES: (u32, u32) = (80, 150);

    /// The parts that come from other skins, as far as those are there and on in this data folder.
    pub fn mix(&self, data: &Path) -> BTreeMap<SkinPart, SkinSource> {
        let named = self
            .skin_parts
            .iter()
            .filter(|(_, skin)| !skin.is_empty())
            .map(|(&part, skin)| (part, SkinSource::find(skin.as_ref())));
        named
            .filter(|(_, skin)| {
                matches!(skin, SkinSource::BuiltIn(_)) || skin.path().exists() && mods::is_on(data, skin.path())
            })
            .collect()
    }

    /// Whether the player has High Contrast or its orbs, where this is their skin. Nothing is then chosen for them.
    pub fn needs_contrast(&self, skin: &Path) -> bool {
        skin == HIGH_CONTRAST || self.skin_parts.get(&SkinPart::Orbs).is_some_and(|orbs| orbs == HIGH_CONTRAST)
    }

    fn differs_only_in_window(&self, other: &Self) -> bool {
        Self { window: other.window, ..self.clone() } == *other
    }

    /// With each path that they hold changed.
    pub fn with_paths(self, change: impl Fn(&str) -> String) -> Self {
        Self {
            skin: change(&self.skin),
            skin_parts: self
                .skin_parts
                .iter()
                .map(|(&part, skin)| (part, if skin.is_empty() { String::new() } else { change(skin) }))
                .collect(),
            skin_orders: self.skin_orders.iter().map(|(skin, &order)| (change(skin), order)).collect(),
            opened_packs: self.opened_packs.iter().map(|path| change(path)).collect(),
            opened_skins: self.opened_skins.iter().map(|path| change(path)).collect(),
            ..self
        }
    }

    fn within_limits(self) -> Self {
        Self {
            aim_speed: self.aim_speed.clamp(Self::AIM_SPEEDS.0, Self::AIM_SPEEDS.1),
            text_size: self.text_size.clamp(Self::TEXT_SIZES.0, Self::TEXT_SIZES.1),
            music_volume: self.music_volume.min(100),
            effects_volume: self.effects_volume.min(100),
            rumble: self.rumble.min(100),
            tilt_rotation: self.tilt_rotation % 360 / 90 * 90,
            bindings: self.bindings.completed(),
            player_name: shortened(&self.player_name),
            ..self
        }
    }
}
