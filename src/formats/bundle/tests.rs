use std::fs;
use std::io::Cursor;
use std::path::PathBuf;

use tempfile::TempDir;

use super::install::read_folder;
use super::*;
use crate::formats::files::FileError;
use crate::formats::mods::skin_of_pack;
use crate::formats::recognition::Kind;
use crate::formats::skin::{BUILT_IN, Skin, SkinSource};
use crate::formats::store::DataFolder;
use crate::sim::level::Pack;
use crate::testing::samples::fixture;

pub(super) const SKIN: &[u8] = br#"(orbs: "orbs.png")"#;
pub(super) const LEVEL: &[u8] = b"ORB 32 32 red;";
pub(super) const PACK: &[u8] = br#"// Mine.
(version: 2, name: "neon", author: "Ada", skin: "neon", levels: [(name: "One", orbs: [(32, 32, "red")])])"#;

pub(super) fn sheet() -> Vec<u8> {
    fs::read(fixture("cases/sheets/strip-100.png")).unwrap()
}

pub(super) struct Player {
    pub(super) home: TempDir,
    pub(super) data: DataFolder,
}

impl Player {
    pub(super) fn new() -> Self {
        let home = TempDir::new().unwrap();
        Self { data: DataFolder::locate(Some(home.path().join("data"))).unwrap(), home }
    }

    pub(super) fn file(&self, name: &str, bytes: &[u8]) -> PathBuf {
        let path = self.home.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, bytes).unwrap();
        path
    }

    pub(super) fn zip(&self, entries: &[(&str, &[u8])]) -> PathBuf {
        let files = entries.iter().map(|(name, bytes)| (name.to_string(), bytes.to_vec())).collect();
        self.file("gift.zip", &archive::write(&files).unwrap())
    }

    pub(super) fn install(&self, entries: &[(&str, &[u8])]) -> Result<Installed, FileError> {
        install(&self.zip(entries), &self.data)
    }

    pub(super) fn bundle(&self, paths: &[&str]) -> Result<Bundle, Refusal> {
        let mut gathering = Gathering::default();
        paths.iter().try_for_each(|path| gathering.add(&self.home.path().join(path)))?;
        gathering.to_bundle()
    }

    pub(super) fn kept(&self) -> Vec<String> {
        read_folder(self.data.path()).unwrap_or_default().into_keys().filter(|name| !name.ends_with(".lock")).collect()
    }
}

#[test]
fn a_bundle_installs_from_its_root_or_one_folder_without_its_junk_and_only_once() {
    for (folder, skin) in [("", "gift"), ("Neon/", "Neon")] {
        let (player, sheet) = (Player::new(), sheet());
        let names = ["skin.ron", "orbs.png", "one.txt", ".DS_Store", "Thumbs.db"].map(|name| format!("{folder}{name}"));
        let mut entries: Vec<_> = names.iter().map(String::as_str).zip([SKIN, &sheet, LEVEL, b"x", b"x"]).collect();
        entries.push(("__MACOSX/._skin.ron", b"x"));
        let first = player.install(&entries).unwrap();
        assert!(first.is_new);
        assert_eq!(player.install(&entries).unwrap(), Installed { is_new: false, ..first });
        let expected = ["levels/one.txt".into(), format!("skins/{skin}/orbs.png"), format!("skins/{skin}/skin.ron")];
        assert_eq!(player.kept(), expected);
    }
}

#[test]
fn other_work_of_the_same_name_stays_and_the_pack_follows_its_skin() {
    let (player, sheet) = (Player::new(), sheet());
    let theirs = ["data/skins/neon/skin.ron", "data/levels/a.ron"].map(|name| player.file(name, b"()"));
    let entries = [("neon/skin.ron", SKIN), ("neon/orbs.png", &sheet), ("a.ron", PACK)];
    let Installed { skins, packs, .. } = player.install(&entries).unwrap();
    assert!(theirs.iter().all(|path| fs::read(path).unwrap() == b"()"));
    assert!(skins[0].ends_with("neon-2") && packs[0].ends_with("a-2.ron"));
    let pack = Pack::load(&packs[0]).unwrap();
    let skin = skin_of_pack(&packs[0], &pack.about.skin.unwrap(), Some(player.data.path()));
    assert_eq!((skin, &*pack.name), (Some(SkinSource::Folder(skins[0].clone())), "neon"));
    assert!(fs::read(&packs[0]).unwrap().starts_with(b"// Mine."));
    assert!(!player.install(&entries).unwrap().is_new);
}

#[test]
fn one_bad_entry_refuses_the_whole_bundle() {
    let player = Player::new();
    for (name, bytes, cause) in [
        ("../out.txt", LEVEL, "leaves"),
        ("a\\..\\..\\out.txt", LEVEL, "leaves"),
        ("C:/out.txt", LEVEL, "leaves"),
        ("neon/skin.ron", SKIN, "orbs.png"),
        ("bad.ron", b"(version: 1, levels: [", "bad.ron: line"),
    ] {
        let error = player.install(&[("good.txt", LEVEL), (name, bytes)]).unwrap_err().to_string();
        assert!(error.contains(cause) && !error.contains(".installing"), "{error}");
        assert_eq!(player.kept(), [""; 0]);
    }
    assert_eq!(archive::path_inside("/out.txt"), None);
    assert!(player.install(&[("README", b"Hello")]).unwrap_err().to_string().contains("neither"));
}

#[test]
fn a_link_refuses_the_bundle() {
    let (player, mut zip) = (Player::new(), zip::ZipWriter::new(Cursor::new(Vec::new())));
    zip.add_symlink("orbs.png", "elsewhere", zip::write::SimpleFileOptions::default()).unwrap();
    let path = player.file("link.zip", &zip.finish().unwrap().into_inner());
    assert!(install(&path, &player.data).unwrap_err().to_string().contains("may not hold a link"));
}

#[test]
fn entries_and_unpacked_bytes_are_counted() {
    let player = Player::new();
    let zip = player.zip(&[("a", &[0; 600]), ("b", &[0; 600])]);
    assert_eq!(archive::read(&zip, 1200).unwrap().len(), 2);
    assert_eq!(archive::read(&zip, 1199).unwrap_err(), say!("bundle-too-large"));
    let names: Vec<String> = (0..=MOST_ENTRIES).map(|number| number.to_string()).collect();
    let entries: Vec<_> = names.iter().map(|name| (name.as_str(), &b""[..])).collect();
    assert!(player.install(&entries).unwrap_err().to_string().contains("too many entries"));
}

#[test]
fn a_part_that_cannot_be_placed_takes_back_those_before_it() {
    let player = Player::new();
    player.file("data/levels", b"in the way");
    assert!(player.install(&[("orbs.png", &sheet()), ("one.txt", LEVEL)]).is_err());
    assert_eq!(player.kept(), ["levels"]);
}

#[test]
fn a_pack_brings_the_skin_beside_it() {
    let player = Player::new();
    player.file("work/neon/skin.ron", SKIN);
    player.file("work/neon/orbs.png", &sheet());
    let mut gathering = Gathering::default();
    gathering.add(&player.file("work/a.ron", PACK)).unwrap();
    gathering.add_skin_of_packs();
    install(&player.file("made.zip", &gathering.to_bundle().unwrap().zip), &player.data).unwrap();
    assert_eq!(player.kept(), ["levels/a.ron", "skins/neon/orbs.png", "skins/neon/skin.ron"]);
    assert_eq!(fs::read(player.data.levels().join("a.ron")).unwrap(), PACK);
}

#[test]
fn a_bundle_holds_what_the_skin_reads_and_its_licences_and_nothing_else() {
    let player = Player::new();
    player.file("neon/skin.ron", br#"(orbs: "./orbs.png", cannon: "art\\gun.png")"#);
    for picture in ["orbs.png", "art/gun.png", "art/draft.png", "holiday.png", "licence.png"] {
        player.file(&format!("neon/{picture}"), &sheet());
    }
    let texts = ["LICENSE-CC-BY-4.0", "ReadMe.txt", "art/COPYING", "notes.txt", "licensee.txt", "README.pdf"];
    for text in texts.into_iter().chain(["private/tax.pdf", "private/README.md", "orbs.json"]) {
        player.file(&format!("neon/{text}"), b"Hello");
    }
    player.file("neon/drafts/unfinished.ron", PACK);
    player.file("neon/broken.ron", b"(version: 1, levels: [");
    let Bundle { zip, contents } = player.bundle(&["neon"]).unwrap();
    let sent = ["LICENSE-CC-BY-4.0", "ReadMe.txt", "art/COPYING", "art/gun.png", "orbs.png", "skin.ron"];
    assert_eq!(contents, sent.map(|name| format!("neon/{name}")));
    let zip = player.file("made.zip", &zip);
    assert_eq!(archive::read(&zip, MOST_BYTES).unwrap().into_keys().collect::<Vec<_>>(), contents);
    assert_eq!([(); 2].map(|()| install(&zip, &player.data).unwrap().is_new), [true, false]);

    player.file("neon/own.ron", PACK);
    player.file("neon/levels/pack.ron", PACK);
    assert_eq!(player.bundle(&["neon"]).unwrap().contents[sent.len()..], ["own.ron", "pack.ron"]);
}

#[test]
fn a_folder_of_pictures_sends_its_sprites_and_a_picture_only_its_description() {
    let player = Player::new();
    let red = fs::read(fixture("cases/sheets/file-per-orb/red.png")).unwrap();
    for picture in ["red.png", "blue.png", "old/green.png"] {
        player.file(&format!("balls/{picture}"), &red);
    }
    player.file("balls/notes.txt", b"Hello");
    player.file("balls/LICENSE", b"Hello");
    player.file("balls/red.json", br#"{"frames": [], "meta": {"image": "/home/ada/red.png"}}"#);
    assert_eq!(player.bundle(&["balls"]).unwrap().contents, ["balls/LICENSE", "balls/blue.png", "balls/red.png"]);
    let zip = player.file("made.zip", &player.bundle(&["balls/red.png"]).unwrap().zip);
    let files = archive::read(&zip, MOST_BYTES).unwrap();
    assert_eq!(files.keys().collect::<Vec<_>>(), ["red.json", "red.png"]);
    assert!(!String::from_utf8_lossy(&files["red.json"]).contains("ada"));
}

#[test]
fn a_skin_that_needs_a_hidden_file_is_refused_since_that_would_not_be_installed() {
    let player = Player::new();
    player.file("neon/skin.ron", br#"(orbs: ".orbs.png")"#);
    player.file("neon/.orbs.png", &sheet());
    assert!(player.bundle(&["neon"]).err().unwrap().to_string().contains(".orbs.png: this name"));
}

#[test]
fn a_bundle_is_the_same_whenever_it_is_made_and_whoever_has_passed_it_on() {
    let player = Player::new();
    let mut gathering = Gathering::default();
    gathering.add(&fixture("cases/skins/with-metadata")).unwrap();
    let first = gathering.to_bundle().unwrap().zip;
    let mut archive = zip::ZipArchive::new(Cursor::new(&first)).unwrap();
    assert_eq!(archive.by_index(0).unwrap().last_modified().map(|date| date.year()), Some(1980));
    let zip = player.file("made.zip", &first);
    assert!(archive::read(&zip, MOST_BYTES).unwrap().values().all(|file| !file.windows(8).any(|it| it == b"Lovelace")));
    install(&zip, &player.data).unwrap();
    assert!(player.bundle(&["data/skins/with-metadata"]).unwrap().zip == first);
}

#[test]
fn a_built_in_skin_can_be_shared() {
    let player = Player::new();
    let gathering = Gathering { skin: Some(SkinSource::BuiltIn(BUILT_IN[0])), ..Gathering::default() };
    let Installed { skins, .. } =
        install(&player.file("made.zip", &gathering.to_bundle().unwrap().zip), &player.data).unwrap();
    let skin = Skin::load(&SkinSource::find(&skins[0])).unwrap();
    assert!(skin.music.is_some() && skin.sounds.len() == Skin::load(&SkinSource::default()).unwrap().sounds.len());
}

#[test]
fn what_a_pack_says_of_itself_is_written_back_and_needs_version_2() {
    let pack = Pack::parse(PACK, "").unwrap();
    assert_eq!(pack.about.author.as_deref(), Some("Ada"));
    assert_eq!(Pack::parse(pack.to_native().as_bytes(), "").unwrap().about, pack.about);
    let old = String::from_utf8_lossy(PACK).replace("version: 2", "version: 1");
    assert!(Pack::parse(old.as_bytes(), "").unwrap_err().to_string().contains("line 2: this pack sets `author`"));
}

#[test]
fn content_outweighs_a_name() {
    let (player, read) = (Player::new(), |name| fs::read(fixture(name)).unwrap());
    for (name, bytes, kind) in [
        ("a.ron", sheet(), Kind::Picture),
        ("a.txt", b"<?xml version=\"1.0\"?><svg/>".to_vec(), Kind::Picture),
        ("a.png", LEVEL.to_vec(), Kind::Pack),
        ("a.zip", read("formats/save-1.OrbfallSaved"), Kind::Save),
        ("a.OrbfallSaved", read("formats/replay-1.OrbfallReplay"), Kind::Replay),
        ("a", fs::read(player.zip(&[("one.txt", LEVEL)])).unwrap(), Kind::Bundle),
    ] {
        assert_eq!(Kind::of(&player.file(name, &bytes)), kind, "{name}");
    }
    assert_eq!(Kind::of(player.home.path()), Kind::FolderOfPacks);
}

#[test]
fn zips_from_other_systems_and_tools_install_or_say_what_to_do() {
    let case = |name: &str| install(&fixture("cases/bundles").join(name), &Player::new().data);
    for name in ["case-file.zip", "mac-nfd.zip", "deflate64.zip"] {
        assert_eq!(case(name).unwrap().skins.len(), 1, "{name}");
    }
    let Installed { skins, packs, unused, .. } = case("pack-and-screenshot.zip").unwrap();
    assert_eq!((skins.len(), packs.len(), unused), (0, 1, vec!["screenshot.png".to_owned()]));
    let fault = case("oem-cp866.zip").unwrap_err().to_string();
    assert!(fault.contains("not Unicode") && !fault.contains("os error"), "{fault}");
}

#[test]
fn the_usual_slips_in_a_skin_are_named() {
    let (player, sheet) = (Player::new(), sheet());
    let fault = |path: PathBuf| Skin::load(&SkinSource::find(&path)).err().unwrap().to_string();
    assert!(fault(fixture("cases/skins/notepad-txt")).contains("skin.ron.txt"));
    assert!(
        player.install(&[("skin.ron.txt", SKIN), ("orbs.png", &sheet)]).unwrap_err().to_string().contains("Rename")
    );
    assert!(fault(fixture("cases/skins/backslash")).contains("line 1: write /"));
    assert!(fault(player.file("a/skin.ron", br#"(orbs: "gfx\red.png")"#)).contains("write /"));
    assert!(fault(player.file("b/skin.ron", br#"(interface: (night: "red"))"#)).contains("interface: { night"));
    player.file("c/Art/Orbs.PNG", &sheet);
    player.file("c/Art/old.png", &sheet);
    let source = SkinSource::find(&player.file("c/Skin.ron", br#"(orbs: "art/orbs.png")"#));
    assert!(Skin::load(&source).unwrap().orbs.is_some());
    assert_eq!(
        crate::formats::skin::unused_files(&source).iter().map(PathBuf::from).collect::<Vec<_>>(),
        [PathBuf::from("Art/old.png")]
    );
}

#[test]
fn packs_of_one_name_each_get_a_number_and_are_found_there_again() {
    let player = Player::new();
    let packs: Vec<_> = (0..5).map(|nth| (format!("{nth}/a.txt"), format!("ORB {} 32 red;", 32 + nth))).collect();
    let entries: Vec<_> = packs.iter().map(|(name, text)| (name.as_str(), text.as_bytes())).collect();
    let first = player.install(&entries[2..]).unwrap();
    let second = player.install(&entries).unwrap();
    assert_eq!((&second.packs[2..], player.kept().len()), (&first.packs[..], 5));
}
