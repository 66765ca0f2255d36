//! What is told of one installed thing. It is read off the frame thread.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use bevy::prelude::*;
use image::{RgbaImage, imageops};

use crate::formats::level_file::LevelFile;
use crate::formats::locales::translators_folders;
use crate::formats::mod_file::ModFile;
use crate::formats::mods::{self, Item, Mod, Sort};
use crate::formats::save::thumbnail;
use crate::formats::skin::{Heading, SkinSource, picture};
use crate::sim::campaign::Journey;
use crate::sim::level::Pack;
use crate::sim::rules::BoardSnapshot;
use crate::text::{Phrase, say, verbatim};
use crate::ui::screens::Thumbnail;
use crate::ui::screens::skins::glimpse;
use crate::ui::widgets::{Element, Kit, column, theme};

/// In pixels.
const ORB_ON_A_COVER: u32 = 64;

pub struct Card {
    pub item: Item,
    pub is_on: bool,
    pub name: Phrase,
    pub credit: Phrase,
    /// What it is and holds, or else what is wrong with it.
    pub contents: Result<Phrase, Phrase>,
    pub file: Option<ModFile>,
    pub journey: Option<Arc<Journey>>,
    pub skins: Vec<SkinSource>,
    pub packs: Vec<PathBuf>,
    /// Its first pack that has a level to play, and that level's number.
    pub first_level: Option<(PathBuf, usize)>,
    drawn: Option<RgbaImage>,
    cover: Option<Thumbnail>,
}

/// Its orbs, in a cluster.
fn cover_of_skin(skin: &SkinSource, data: &Path) -> Result<Option<RgbaImage>, Phrase> {
    let layers = glimpse(skin, data).map_err(|faults| Phrase::from(&faults.0[0]))?;
    let Some(sheet) = layers.into_iter().filter_map(|(_, skin)| skin.orbs).next_back() else { return Ok(None) };
    let (side, pitch) = (ORB_ON_A_COVER, i64::from(ORB_ON_A_COVER));
    let mut cover = RgbaImage::new(4 * side, 3 * side);
    let places = [(1, 0), (3, 0), (5, 0), (2, 2), (4, 2), (1, 4), (3, 4), (5, 4)];
    for ((x, y), orb) in places.into_iter().zip(sheet.sprites.iter().flatten().filter_map(|sprite| sprite.largest())) {
        imageops::overlay(&mut cover, &picture::resize(orb, side - 4), x * pitch / 2 + 2, y * pitch / 2 + 2);
    }
    Ok(Some(picture::bleed(cover)))
}

fn credit_of(author: &Option<String>, license: &Option<String>) -> Phrase {
    let [author, license] =
        [author, license].map(|part| part.as_ref().filter(|it| !it.is_empty()).map(|it| verbatim(it).at_most(60)));
    Phrase::dotted(author.map(|name| say!("map-author", name = name)).into_iter().chain(license))
}

impl Card {
    pub fn read(item: Item, data: &Path) -> Self {
        let (name, is_on) =
            (verbatim(item.path.file_name().unwrap_or_default().display()), mods::is_on(data, &item.path));
        let (credit, file, journey, skins, packs, first_level, drawn, cover) = default();
        let mut card = Self {
            item,
            is_on,
            name,
            credit,
            contents: Ok(default()),
            file,
            journey,
            skins,
            packs,
            first_level,
            drawn,
            cover,
        };
        card.contents = card.fill(data);
        card
    }

    fn fill(&mut self, data: &Path) -> Result<Phrase, Phrase> {
        let path = self.item.path.clone();
        match self.item.sort {
            Sort::Translation => Ok(say!("mods-translation")),
            Sort::Skin => {
                let (source, heading) = (SkinSource::find(&path), Heading::read(&SkinSource::find(&path)));
                (self.name, self.credit, self.skins) =
                    (heading.shown_name(), credit_of(&heading.author, &heading.license), vec![source]);
                self.drawn = cover_of_skin(&self.skins[0], data)?;
                Ok(say!("mods-skins", count = 1))
            }
            Sort::Pack => {
                self.packs.push(path.clone());
                let (name, about, levels) = match LevelFile::load(&path) {
                    Ok(file) => (verbatim(&file.name), file.about.clone(), self.count_levels(&file)),
                    Err(_) => (self.name.clone(), Pack::load_any_draft(&path)?.about, 0),
                };
                (self.name, self.credit) = (name, credit_of(&about.author, &about.license));
                Ok(if levels > 0 { say!("count-levels", count = levels) } else { say!("mods-charms") })
            }
            Sort::Mod => self.fill_from(&Mod::open(&path)?, data),
        }
    }

    /// It takes the first level that it finds for its cover.
    fn count_levels(&mut self, file: &LevelFile) -> usize {
        if let Some((number, level)) = file
            .first_playable()
            .filter(|_| self.first_level.is_none())
            .and_then(|number| Some((number, file.level(number).ok()?)))
        {
            self.first_level = Some((file.path.clone(), number));
            self.drawn.get_or_insert_with(|| {
                thumbnail::draw(&[BoardSnapshot::start(level, level.seed_or(None))], thumbnail::LARGEST_SIDE)
            });
        }
        file.levels.len()
    }

    fn fill_from(&mut self, whole: &Mod, data: &Path) -> Result<Phrase, Phrase> {
        (self.name, self.credit) = (verbatim(&whole.file.name), credit_of(&whole.file.author, &whole.file.license));
        (self.file, self.skins, self.packs) = (Some(whole.file.clone()), whole.skins(), whole.packs());
        self.drawn = whole.cover().or_else(|| cover_of_skin(self.skins.first()?, data).ok()?);
        let levels: usize = self
            .packs
            .clone()
            .iter()
            .filter_map(|pack| LevelFile::load(pack).ok())
            .map(|file| self.count_levels(&file))
            .sum();
        self.journey = whole.journey()?;
        let parts = [
            self.journey.as_ref().map(|_| say!("campaign-title")),
            (levels > 0).then(|| say!("count-levels", count = levels)),
            (!self.skins.is_empty()).then(|| say!("mods-skins", count = self.skins.len())),
            translators_folders(&mods::locales_in(&whole.folder)).next().map(|_| say!("mods-words")),
        ];
        Ok(Phrase::dotted(parts.into_iter().flatten()))
    }

    pub fn upload(mut self, images: &mut Assets<Image>) -> Self {
        self.cover = self.drawn.take().map(|drawn| Thumbnail::new(drawn, images));
        self
    }

    /// With its release.
    pub fn title(&self) -> Phrase {
        let release =
            self.file.as_ref().and_then(|file| file.release.as_ref()).map(|release| verbatim(release).at_most(12));
        Phrase::joined(" ", [self.name.clone().at_most(32)].into_iter().chain(release))
    }

    pub fn cover(&self, kit: &Kit, width: f32) -> Element {
        let (size, tint) =
            (Vec2::new(width, (0.75 * width).floor()), Color::WHITE.with_alpha(if self.is_on { 1.0 } else { 0.3 }));
        let shown = self.cover.as_ref().map_or_else(
            || kit.painting("menu/mods", Vec2::splat(0.7 * size.y)),
            |cover| cover.filling(size).rounded(6.0),
        );
        column().width(px(size.x)).height(px(size.y)).centred().fill(theme::NIGHT).rounded(6.0).with(shown.color(tint))
    }
}
