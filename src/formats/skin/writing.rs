//! Skins that the game makes: the template, and a skin with a photograph behind it. Each is a list of files.

use std::io::Cursor;
use std::path::Path;

use image::{ImageFormat, Rgba, RgbaImage, imageops};

use super::source::portable;
use super::{BUILT_IN, Depth, Fitting, MANIFEST, SkinFiles, SkinSource, picture};
use crate::assets::ASSETS;
use crate::formats::files::FileError;
use crate::text::{Phrase, to_ron, verbatim};

pub type Files = Vec<(String, Vec<u8>)>;

fn png(picture: &RgbaImage) -> Result<Vec<u8>, Phrase> {
    let mut bytes = Cursor::new(Vec::new());
    picture.write_to(&mut bytes, ImageFormat::Png).map_err(verbatim)?;
    Ok(bytes.into_inner())
}

/// The built-in art, with its mip sheets cut down to plain strips so that each orb is painted once.
pub fn template(name: &str) -> Result<Files, Phrase> {
    let dash = RgbaImage::from_fn(64, 32, |x, y| {
        Rgba([255, 126, 116, 160 * u8::from((14..50).contains(&x) && (13..19).contains(&y))])
    });
    let mut files = vec![("danger.png".to_owned(), png(&dash)?)];
    for (name, from) in [("spark.png", "ui/spark.png"), ("shard.png", "ui/shard.png"), ("guide.png", "ui/dot.png")] {
        files.extend(ASSETS.get_file(from).map(|file| (name.to_owned(), file.contents().to_vec())));
    }
    for file in ASSETS.get_dir(format!("skins/{}", BUILT_IN[0])).into_iter().flat_map(|skin| skin.files()) {
        let file_name = file.path().file_name().unwrap_or_default().to_string_lossy();
        let contents = match &*file_name {
            MANIFEST => include_str!("template.ron").replace("\"My skin\"", to_ron(&name, 0).trim_end()).into_bytes(),
            "orbs.png" | "pieces.png" => {
                let sheet = picture::decode(file.contents())?;
                png(&imageops::crop_imm(&sheet, 0, 0, sheet.width(), sheet.width() / 8).to_image())?
            }
            _ => file.contents().to_vec(),
        };
        files.push((file_name.into(), contents));
    }
    Ok(files)
}

/// A copy of a skin, with `photograph` as its background in every world.
pub fn with_background(skin: &SkinSource, photograph: &Path) -> Result<Files, FileError> {
    let (mut files, photograph) = (SkinFiles::read(skin, Depth::Whole)?, SkinSource::Sheet(photograph.into()));
    let file = photograph.path().file_name().unwrap_or_default().to_string_lossy();
    let bytes = photograph.read(&file).map_err(|error| photograph.fault(&file, error))?;
    *files.manifest.picture_mut(Fitting::Background) = None;
    files.manifest.worlds.values_mut().for_each(|world| world.background = None);
    let copy =
        |file: String| Ok((portable(&file).to_string_lossy().into(), files.decode_file(&file, |it| Ok(it.to_vec()))?));
    let mut copies = files.wanted().into_iter().map(copy).collect::<Result<Files, FileError>>()?;
    let background = format!("photograph {file}");
    *files.manifest.picture_mut(Fitting::Background) = Some(background.clone());
    files.manifest.name = Some(photograph.name());
    copies.extend([(background, bytes), (MANIFEST.into(), to_ron(&files.manifest, 2).into_bytes())]);
    Ok(copies)
}
