//! `skin.ron`: which file is which part of a skin.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::parts::{Fitting, InterfaceColor, PartSet, SkinPart, SoundName};
use super::sheet::Area;
use super::sprite_name::SpriteName;
use crate::sim::piece::OrbColor;
use crate::text::Version;

/// Colours are text here, so that a bad one is one fault among others.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(rename = "Skin", default, deny_unknown_fields)]
pub(super) struct Manifest {
    version: Version<3>,
    pub name: Option<String>,
    pub author: Option<String>,
    pub license: Option<String>,
    /// The skin that gives what this one leaves out.
    pub base: Option<String>,
    /// The same for single parts.
    pub from: BTreeMap<SkinPart, String>,
    pub orbs: Option<String>,
    /// What a bare picture, or a folder of them, stands for: nothing is known of the order.
    pub orb_files: Vec<String>,
    pub pieces: Option<String>,
    pub sprites: BTreeMap<SpriteName, Stated>,
    /// Colours that `sprites` leaves out are made from those that it has.
    pub recolor: bool,
    pub pixel_art: Option<bool>,
    background: Option<String>,
    cannon: Option<String>,
    mount: Option<String>,
    frame: Option<String>,
    pub tiled_frame: bool,
    ceiling: Option<String>,
    mirror: Option<String>,
    bumper: Option<String>,
    keeper: Option<String>,
    spark: Option<String>,
    shard: Option<String>,
    guide: Option<String>,
    danger: Option<String>,
    /// Icons, by the ids of their charms.
    pub charms: BTreeMap<String, String>,
    pub colors: BTreeMap<OrbColor, String>,
    pub interface: BTreeMap<InterfaceColor, String>,
    #[serde(rename = "pictures")]
    pub interface_pictures: BTreeMap<String, String>,
    pub font: Option<String>,
    pub sounds: BTreeMap<SoundName, Takes>,
    pub music: Option<String>,
    pub menu_music: Option<String>,
    pub worlds: BTreeMap<String, WorldFiles>,
}

/// The files of one sound, which are played in turn.
#[derive(Clone, Serialize, Deserialize)]
#[serde(untagged, expecting = "a sound is a file's name in quotes, or a list of them in square brackets")]
pub(super) enum Takes {
    One(String),
    Several(Vec<String>),
}

impl Takes {
    pub fn files(&self) -> &[String] {
        match self {
            Self::One(file) => std::slice::from_ref(file),
            Self::Several(files) => files,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Stated {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
    /// With none, it is the whole file.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub frames: Vec<Area>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub pop: Vec<Area>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fps: Option<f32>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct WorldFiles {
    pub background: Option<String>,
    pub music: Option<String>,
}

impl Manifest {
    /// For pictures with no `skin.ron`. Among several, one that is named as a fitting is that fitting.
    pub fn of_pictures(files: Vec<String>) -> Self {
        let (mut manifest, are_several) = (Self::default(), files.len() > 1);
        for file in files {
            let stem = file.rsplit_once('.').map_or(&*file, |(stem, _)| stem).to_lowercase();
            match Fitting::ALL.into_iter().find(|fitting| are_several && fitting.name() == stem) {
                Some(fitting) => *manifest.picture_mut(fitting) = Some(file),
                None if are_several && stem == "pieces" => manifest.pieces = Some(file),
                None => manifest.orb_files.push(file),
            }
        }
        manifest
    }

    pub fn with_orbs_only(self) -> Self {
        let Self { name, author, license, orbs, orb_files, mut sprites, recolor, pixel_art, .. } = self;
        sprites.retain(|name, _| name.is_orb());
        Self { name, author, license, orbs, orb_files, sprites, recolor, pixel_art, ..Self::default() }
    }

    pub fn keep_only(&mut self, parts: PartSet) {
        if !parts.has(SkinPart::Orbs) {
            (self.orbs, self.orb_files, self.pieces, self.sprites, self.colors) = Default::default();
        }
        if !parts.has(SkinPart::Scenery) {
            Fitting::ALL.into_iter().for_each(|fitting| *self.picture_mut(fitting) = None);
            self.worlds.values_mut().for_each(|world| world.background = None);
        }
        if !parts.has(SkinPart::Interface) {
            (self.interface, self.interface_pictures, self.charms, self.font) = Default::default();
        }
        if !parts.has(SkinPart::Sounds) {
            self.sounds.clear();
        }
        if !parts.has(SkinPart::Music) {
            (self.music, self.menu_music) = (None, None);
            self.worlds.values_mut().for_each(|world| world.music = None);
        }
    }

    pub fn picture_mut(&mut self, fitting: Fitting) -> &mut Option<String> {
        match fitting {
            Fitting::Background => &mut self.background,
            Fitting::Cannon => &mut self.cannon,
            Fitting::Mount => &mut self.mount,
            Fitting::Frame => &mut self.frame,
            Fitting::Ceiling => &mut self.ceiling,
            Fitting::Mirror => &mut self.mirror,
            Fitting::Bumper => &mut self.bumper,
            Fitting::Keeper => &mut self.keeper,
            Fitting::Spark => &mut self.spark,
            Fitting::Shard => &mut self.shard,
            Fitting::Guide => &mut self.guide,
            Fitting::Danger => &mut self.danger,
        }
    }

    pub fn pictures(&self) -> impl Iterator<Item = (Fitting, &String)> {
        let Self {
            background, cannon, mount, frame, ceiling, mirror, bumper, keeper, spark, shard, guide, danger, ..
        } = self;
        let files = [background, cannon, mount, frame, ceiling, mirror, bumper, keeper, spark, shard, guide, danger];
        Fitting::ALL.into_iter().zip(files).filter_map(|(fitting, file)| Some((fitting, file.as_ref()?)))
    }

    /// Its effects and all its music.
    pub fn sound_files(&self) -> impl Iterator<Item = &String> {
        self.sounds
            .values()
            .flat_map(Takes::files)
            .chain(&self.music)
            .chain(&self.menu_music)
            .chain(self.worlds.values().flat_map(|world| &world.music))
    }

    /// The one picture that the orbs are looked for in, if there is just one.
    pub fn orb_sheet(&self) -> Option<&String> {
        self.orbs.as_ref().or(self.orb_files.first().filter(|_| self.orb_files.len() == 1))
    }

    /// The file that a stated sprite is cut from.
    pub fn file_of(&self, name: SpriteName) -> Option<&String> {
        let own = self.sprites.get(&name).and_then(|stated| stated.file.as_ref());
        own.or(self.pieces.as_ref().filter(|_| !name.is_orb())).or(self.orb_sheet())
    }
}
