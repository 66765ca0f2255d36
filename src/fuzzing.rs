//! Feeds bytes to each of the game's parsers, and then uses whatever was accepted.

use crate::formats::{mod_file, save, skin};
use crate::platform::lines;
use crate::sim::{command, history, level, replay, rules, simulation};
use crate::text;

pub fn feed(target: &str, bytes: &[u8]) {
    match target {
        "orb_list" | "grid_pack" | "charms" => play_level(bytes),
        "save" => load_save(bytes),
        "replay" => drop(replay::Replay::decode(bytes).map(|replay| replay.verify())),
        "sheet" => cut_sheet(bytes),
        "mod_file" => change_mod_file(bytes),
        "lobby_line" => drop(lines::receive::<serde_json::Value>(bytes)),
        _ => unreachable!("there is no target {target}"),
    }
}

/// The format is told from the text, so these targets differ only in their seeds, and reach native packs too.
fn play_level(bytes: &[u8]) {
    if let Ok(pack) = level::Pack::parse(bytes, "") {
        let mut game = simulation::Simulation::new(&pack.levels[0], 1);
        for degrees in [80.0, 0.0, -33.3] {
            game.shoot(degrees);
        }
        assert_eq!(game.snapshot().check(), Ok(()), "a game that was played must be one that can be loaded");
    }
}

/// The checksum is made right, or no change would get past it.
fn load_save(bytes: &[u8]) {
    let mut bytes = bytes.to_vec();
    if let (Some(start), Some(end)) = (bytes.windows(4).position(|tag| tag == b"VERS"), bytes.len().checked_sub(12)) {
        let checksum = crc32fast::hash(bytes.get(start..end).unwrap_or_default());
        bytes[end + 8..].copy_from_slice(&checksum.to_le_bytes());
    }
    if let Ok(game) = save::SaveFile::from_bytes(bytes).and_then(|file| file.game()) {
        let mut running = simulation::Simulation::from_snapshot(&game.snapshot);
        running.control(rules::Side(0), |it| it.press(command::Command::Fire));
        (0..40).for_each(|_| drop(running.tick()));
        drop((
            history::History::default().undo(&game),
            game.summary(),
            game.session.title(),
            save::thumbnail::draw(&game.snapshot.boards, 32),
        ));
    }
}

/// Two sides, then a pattern of 8-pixel blocks. Decoding is the `image` crate's, and the layout is the game's.
fn cut_sheet(bytes: &[u8]) {
    if let [low, high, height, pattern @ ..] = bytes {
        let (width, height) = (u32::from(u16::from_le_bytes([*low, *high % 4])) + 1, u32::from(*height % 136) + 1);
        let block =
            |x: u32, y: u32| pattern.get((y / 8 * 64 + x / 8) as usize % pattern.len().max(1)).map_or(0, |byte| *byte);
        let frames = vec![image::RgbaImage::from_fn(width, height, |x, y| image::Rgba([block(x, y); 4]))];
        let background = skin::picture::Background::Transparent;
        let sheet =
            skin::sheet::SheetPicture { file: String::new(), frames, background, milliseconds: 0, tags: Vec::new() };
        drop(
            skin::sheet::Draft::of_orbs(&sheet, None, skin::sheet::StripOrder::Unknown).map(|draft| draft.finish(None)),
        );
    }
}

fn change_mod_file(bytes: &[u8]) {
    let changed = text::with_field(bytes, &["campaign"], "locks", "false");
    drop((mod_file::ModFile::parse(bytes), changed.map(|bytes| mod_file::ModFile::parse(&bytes))));
}
