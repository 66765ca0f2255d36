//! `skin.ron`: which file is which part of a skin.

use std::collections::BTreeMap;

use bevy::color::{ColorToPacked, Srgba};
use serde::Deserialize;

use crate::sim::level::OrbColor;
use crate::sim::text::{Version, excerpt};

#[derive(Default, Deserialize)]
#[serde(rename = "Skin", default, deny_unknown_fields)]
pub(super) struct Manifest {
    version: Version<2>,
    pub name: Option<String>,
    pub orbs: Option<String>,
    pub pieces: Option<String>,
    background: Option<String>,
    cannon: Option<String>,
    mount: Option<String>,
    frame: Option<String>,
    ceiling: Option<String>,
    mirror: Option<String>,
    bumper: Option<String>,
    keeper: Option<String>,
    pub colors: BTreeMap<OrbColor, Hex>,
    pub sounds: BTreeMap<SoundName, String>,
    pub music: Option<String>,
}

/// A picture in a skin, other than its orbs and pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fitting {
    Background,
    Cannon,
    Mount,
    Frame,
    Ceiling,
    Mirror,
    Bumper,
    Keeper,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum SoundName {
    Fire,
    Bounce,
    Land,
    Pop,
    Drop,
    Swap,
    Ceiling,
    Danger,
    Win,
    Loss,
    Tick,
    Confirm,
    Star,
    Blast,
    Prism,
    Stone,
    Release,
    Wheel,
    Swing,
    Glint,
    Spent,
    Medal,
    Tally,
    Closing,
    Cheer,
    Fret,
}

#[derive(Deserialize)]
#[serde(try_from = "String")]
pub(super) struct Hex(pub [u8; 3]);

impl TryFrom<String> for Hex {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let color =
            Srgba::hex(text.trim()).map_err(|_| format!("`{}` is not a colour like #FF8800", excerpt(&text, 24)))?;
        Ok(Self(color.to_u8_array_no_alpha()))
    }
}

impl Fitting {
    pub const ALL: [Self; 8] = [
        Self::Background,
        Self::Cannon,
        Self::Mount,
        Self::Frame,
        Self::Ceiling,
        Self::Mirror,
        Self::Bumper,
        Self::Keeper,
    ];

    /// Whether it has a shape, so that black in an opaque image means "nothing here".
    pub(super) fn is_cut_out(self) -> bool {
        matches!(self, Self::Cannon | Self::Mount | Self::Mirror | Self::Bumper | Self::Keeper)
    }

    /// A larger picture is scaled down: no window would show the difference, and some graphics cards would refuse it.
    pub(super) fn largest_side(self) -> u32 {
        if matches!(self, Self::Background | Self::Keeper) { 4096 } else { 2048 }
    }
}

impl Manifest {
    pub fn of_orbs(name: Option<String>, orbs: Option<String>) -> Self {
        Self { name, orbs, ..Self::default() }
    }

    pub fn pictures(&self) -> impl Iterator<Item = (Fitting, &str)> {
        let files = [
            &self.background,
            &self.cannon,
            &self.mount,
            &self.frame,
            &self.ceiling,
            &self.mirror,
            &self.bumper,
            &self.keeper,
        ];
        Fitting::ALL.into_iter().zip(files).filter_map(|(fitting, file)| Some((fitting, file.as_deref()?)))
    }
}
