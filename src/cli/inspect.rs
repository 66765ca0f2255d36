//! `orbfall inspect`.

use std::path::{Path, PathBuf};

use image::DynamicImage;
use image::imageops::FilterType;
use serde_json::{Value, json};

use super::{Outcome, board_report, json_line};
use crate::formats::files::FileError;
use crate::formats::save::{SaveFile, thumbnail};
use crate::text::excerpt;

#[derive(clap::Args)]
pub struct Inspect {
    /// A rich saved game, of Orbfall or of another game
    save: PathBuf,
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// Write the save's thumbnail as a PNG
    #[arg(long, value_name = "OUT.png")]
    thumbnail: Option<PathBuf>,
    /// The thumbnail's longer side
    #[arg(long, value_name = "PX", requires = "thumbnail", value_parser = clap::value_parser!(u32).range(1..=4096))]
    size: Option<u32>,
}

impl Inspect {
    pub fn run(self) -> Outcome {
        let file = SaveFile::open(&self.save).map_err(|error| FileError::new(&self.save, error))?;
        let game =
            file.is_ours().then(|| file.peek()).transpose().map_err(|error| FileError::new(&self.save, error))?;
        if let Some(out) = &self.thumbnail {
            let redrawn = || game.as_ref().map(|game| thumbnail::draw(&game.snapshot.boards, thumbnail::LARGEST_SIDE));
            let picture = file.thumbnail().or_else(|cause| redrawn().ok_or(FileError::new(&self.save, cause)))?;
            self.write_thumbnail(picture.into(), out)?;
        }
        let header = &file.header;
        let guid = format!("{:X}", header.guid.braced());
        if self.json {
            let boards = game.iter().flat_map(|game| &game.snapshot.boards);
            return Ok(json_line(&json!({
                "header": { "game": header.game, "save": header.save, "level": header.level, "comments": header.comments, "guid": guid },
                "board": game.as_ref().map(|game| board_report::as_json(game.board())),
                "boards": boards.map(board_report::as_json).collect::<Value>(),
                "play_seconds": game.as_ref().map(|game| game.session.play_time.as_secs_f64()),
            })));
        }
        let fields = [
            ("Game", &header.game),
            ("Save", &header.save),
            ("Level", &header.level),
            ("Comments", &header.comments),
            ("GUID", &guid),
        ];
        let lines: String = fields.iter().map(|(label, text)| format!("{label:9} {}\n", excerpt(text, 1024))).collect();
        Ok(lines + &game.map(|game| format!("Board     {}", board_report::as_text(game.board()))).unwrap_or_default())
    }

    fn write_thumbnail(&self, mut picture: DynamicImage, out: &Path) -> Result<(), FileError> {
        if let Some(side) = self.size {
            picture = picture.resize(side, side, FilterType::CatmullRom);
        }
        std::fs::write(out, thumbnail::png(&picture.into_rgba8())).map_err(|error| FileError::new(out, error))
    }
}
