use std::fs;

use super::*;
use crate::assets::ASSETS;
use crate::sim::piece::Piece;
use crate::testing::samples::fixture;
use crate::text::slug;

fn faults(path: &Path) -> String {
    Skin::load(&SkinSource::find(path)).err().expect("a fault").to_string()
}

#[test]
fn a_bad_image_gets_its_file_and_its_cause() {
    let shape = faults(&fixture("cases/sheets/bad-shape.png"));
    assert!(["bad-shape.png", "300 x 200", "no sprite"].iter().all(|words| shape.contains(words)), "{shape}");
    assert!(faults(&fixture("cases/sheets/bad-half-written.png")).contains("half written"));

    let folder = tempfile::tempdir().unwrap();
    RgbaImage::new(8193, 1).save(folder.path().join("wide.png")).unwrap();
    assert!(faults(&folder.path().join("wide.png")).contains("8,192"));
    fs::File::create(folder.path().join("heavy.png")).unwrap().set_len((32 << 20) + 1).unwrap();
    assert!(faults(&folder.path().join("heavy.png")).contains("32 MiB"));
}

#[test]
fn a_folder_reports_all_of_its_faults_and_reads_nothing_outside_it() {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join("skin");
    fs::create_dir(&folder).unwrap();
    fs::copy(fixture("cases/sheets/strip-100.png"), home.path().join("outside.png")).unwrap();
    fs::write(folder.join("pop.ogg"), &ASSETS.get_file("skins/observatory/pop.ogg").unwrap().contents()[..900])
        .unwrap();
    fs::write(folder.join(MANIFEST), r#"(orbs: "..\\outside.png", cannon: "gone.png", sounds: { pop: "pop.ogg" })"#)
        .unwrap();
    let found = faults(&folder);
    assert!(
        ["leaves the skin's folder", "gone.png", "pop.ogg: the sound is cut short"]
            .iter()
            .all(|words| found.contains(words)),
        "{found}"
    );
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(home.path().join("outside.png"), folder.join("link.png")).unwrap();
        fs::write(folder.join(MANIFEST), r#"(orbs: "link.png")"#).unwrap();
        assert!(faults(&folder).contains("leaves the skin's folder"));
    }
}

#[test]
fn the_built_in_skins_load_and_the_first_has_every_piece() {
    let skins = BUILT_IN.map(|name| Skin::load(&SkinSource::BuiltIn(name)).unwrap());
    for skin in &skins {
        let orbs = skin.orbs.as_ref().unwrap();
        assert!(orbs.sprites.iter().flatten().count() == 8 && skin.pictures.len() >= 8, "{}", skin.name);
        assert_eq!(orbs.reading.warnings, [], "{}", skin.name);
    }
    assert!(skins[1..3].iter().all(|whole| whole.pictures.len() == Fitting::ALL.len() && whole.font.is_some()));
    assert_eq!((skins[0].sounds.len(), skins[0].colors.len(), skins[0].music.is_some()), (27, 8, true));
    assert!(skins.iter().flat_map(|skin| skin.sounds.values().flatten()).all(|clip| clip.samples().is_ok()));
}

#[test]
fn a_version_1_skin_opens_whole() {
    let skin = Skin::load(&SkinSource::find(&fixture("formats/skin-1"))).unwrap();
    assert_eq!(
        (&*skin.name, skin.colors[&OrbColor::Red], skin.pictures.len(), skin.sounds.len()),
        ("Version one", [0xFF, 0x88, 0], 5, 1)
    );
}

#[test]
fn a_version_2_skin_opens_whole() {
    let skin = Skin::load(&SkinSource::find(&fixture("formats/skin-2"))).unwrap();
    assert!(skin.pieces.is_some() && skin.sounds.contains_key(&SoundName::Blast));
    assert!(skin.pictures.contains_key(&Fitting::Mirror) && skin.pictures.contains_key(&Fitting::Bumper));
}

#[test]
fn a_version_3_skin_opens_whole_and_is_shared_with_its_icons() {
    let source = SkinSource::find(&fixture("formats/skin-3"));
    let skin = Skin::load(&source).unwrap();
    assert!(skin.charm_icons.keys().eq(["awl", "rainbow-bank"]) && skin.sounds.contains_key(&SoundName::Charm));
    assert!(export(&source).unwrap().keys().eq(["icon.png", "skin.ron", "tick.ogg"]));
}

#[test]
fn every_built_in_skin_has_every_piece_at_every_size() {
    for name in BUILT_IN {
        let skin = Skin::load(&SkinSource::find(Path::new(name))).unwrap();
        let pieces = skin.pieces.unwrap();
        assert!(
            name != BUILT_IN[0] || pieces.sprites.keys().copied().eq(SpriteName::pieces()),
            "a piece has no sprite"
        );
        for chain in SpriteName::SHEET_OF_PIECES.map(|name| &pieces.sprites[&name].frames[0]) {
            assert!(chain.iter().any(|(size, _)| *size == 16) && chain.iter().all(|(_, it)| it.is_some()), "{name}");
        }
        assert!(skin.pictures.contains_key(&Fitting::Mirror) && skin.pictures.contains_key(&Fitting::Bumper));
    }
}

#[test]
fn a_bad_colour_is_one_fault_among_the_rest() {
    let found = faults(&fixture("cases/skins/three-errors"));
    assert!(["gone.png", "gone2.png", "`crimson`"].iter().all(|words| found.contains(words)), "{found}");

    let folder = tempfile::tempdir().unwrap();
    fs::copy(fixture("cases/sheets/one-orb.png"), folder.path().join("a.png")).unwrap();
    fs::write(folder.path().join("b.png"), "<?xml version='1.0'?>\n<svg/>").unwrap();
    let manifest = r#"(orbs: "a.png", sprites: { red: (frames: [(60, 0, 8, 8)]) }, font: "a.png", cannon: "b.png",
        worlds: { "voyage-8": () })"#;
    fs::write(folder.path().join(MANIFEST), manifest).unwrap();
    let found = faults(folder.path());
    let expected = ["(60, 0, 8, 8) is not inside", "the font is damaged", "export it", "`voyage-8` is not a world"];
    assert!(expected.iter().all(|words| found.contains(words)), "{found}");
}

#[test]
fn a_photograph_is_turned_as_its_exif_says() {
    let bytes = fs::read(fixture("cases/skins/turned-background/bg.jpg")).unwrap();
    let (stored, shown) = (image::load_from_memory(&bytes).unwrap(), picture::decode(&bytes).unwrap());
    assert!(shown.dimensions() == (stored.height(), stored.width()) && stored.width() != stored.height());
}

#[test]
fn sounds_may_be_mp3_or_flac() {
    let skin = Skin::load(&SkinSource::find(&fixture("cases/skins/mp3-and-flac"))).unwrap();
    assert!(skin.sounds.len() == 2 && skin.worlds["voyage-2"].music.is_some());
}

#[test]
fn only_a_built_in_skin_has_its_name_translated_and_each_has_a_message_for_it() {
    let english = ASSETS.get_dir("locales/en").unwrap().files().map(|file| file.contents_utf8().unwrap());
    let english: String = english.collect();
    for name in BUILT_IN {
        let (source, depth) = (SkinSource::BuiltIn(name), Depth::Preview);
        let name =
            SkinFiles::new(source.clone(), depth, &source.read(MANIFEST).unwrap()).unwrap().manifest.name.unwrap();
        assert!(english.contains(&format!("\nname-{} = {name}\n", slug(&name))), "{name}");
    }
    assert_eq!(Skin::load(&SkinSource::BuiltIn("pixel")).unwrap().shown_name(), Phrase::BuiltIn("Pixel".into()));

    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(MANIFEST), r#"(name: "Pixel")"#).unwrap();
    assert_eq!(Skin::load(&SkinSource::find(folder.path())).unwrap().shown_name(), verbatim("Pixel"));
}

#[test]
fn each_name_in_a_manifest_stands_for_its_own_orb_piece_or_fitting() {
    let read = |name: &str| from_ron::<SpriteName>(name.replace('-', "_").as_bytes()).unwrap();
    assert_eq!(OrbColor::ALL.map(|color| read(color.name())), OrbColor::ALL.map(SpriteName::Orb));
    assert_eq!(Piece::COLORLESS.map(|piece| read(piece.kind())), Piece::COLORLESS.map(SpriteName::Piece));
    for fitting in Fitting::ALL {
        let manifest: Manifest = from_ron(format!("({}: \"a.png\")", fitting.name()).as_bytes()).unwrap();
        assert_eq!(manifest.pictures().collect::<Vec<_>>(), [(fitting, &"a.png".to_owned())]);
    }
}
