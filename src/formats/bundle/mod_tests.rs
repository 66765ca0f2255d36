use std::collections::BTreeMap;
use std::fs;

use super::tests::{Player, SKIN, sheet};
use super::*;
use crate::formats::level_file::LevelFile;
use crate::formats::locales::{Translation, tag_of};
use crate::formats::mods::{self, Mod};
use crate::formats::skin::{Heading, SkinPart, SkinSource};
use crate::formats::store::trouble::{self, Trouble};
use crate::formats::transfer;
use crate::formats::workshop::{self, Alteration};
use crate::sim::campaign::Campaign;
use crate::testing::samples::{example_mod, fixture};
use crate::text::{Phrase, say};

fn manifest(release: &str) -> Vec<u8> {
    format!(r#"(version: 1, id: "reef", name: "Reef", author: "Ada", release: "{release}")"#).into()
}

fn pack(x: u32) -> Vec<u8> {
    format!(r#"(version: 3, levels: [(name: "Level 1", orbs: [({x}, 32, "red")])])"#).into()
}

fn faults_of(player: &Player, entries: &[(&str, &[u8])]) -> Vec<String> {
    let (found, _) = check(&player.zip(entries), Some(player.data.path())).unwrap();
    found.faults.iter().chain(&found.flaws).map(Phrase::to_string).collect()
}

#[test]
fn a_release_replaces_the_last_keeps_it_in_removed_and_leaves_each_level_its_id() {
    let (player, sheet) = (Player::new(), sheet());
    let ids = |name: &str| {
        let file = LevelFile::load(&player.data.mods().join("reef").join(name)).unwrap();
        file.origin(0).ids_of(file.level(1).unwrap())
    };
    let first: [(&str, &[u8]); 3] =
        [("Reef/mod.ron", &manifest("1")), ("Reef/a.ron", &pack(32)), ("Reef/orbs.png", &sheet)];
    assert_eq!([player.install(&first).unwrap().is_new, player.install(&first).unwrap().is_new], [true, false]);
    let before = ids("a.ron");
    player.file("data/mods/reef/notes.txt", b"Mine");
    player.install(&[("mod.ron", &manifest("2")), ("levels/b.ron", &pack(96))]).unwrap();
    let kept = [
        "mods/reef/levels/b.ron",
        "mods/reef/mod.ron",
        "removed/reef/a.ron",
        "removed/reef/mod.ron",
        "removed/reef/notes.txt",
        "removed/reef/orbs.png",
    ];
    assert_eq!(player.kept(), kept);
    assert!(ids("levels/b.ron").iter().any(|id| before.contains(id)), "its board and its file have both changed");
}

#[test]
fn a_release_that_is_broken_leaves_the_last_in_place() {
    let player = Player::new();
    player.install(&[("mod.ron", &manifest("1")), ("a.ron", &pack(32))]).unwrap();
    let (before, release) =
        (player.kept(), || Mod::open(&player.data.mods().join("reef")).unwrap().file.release.unwrap());
    let refusal = player.install(&[("mod.ron", &manifest("2")), ("skin/skin.ron", SKIN)]).unwrap_err().to_string();
    assert!(refusal.contains("orbs.png") && !refusal.contains(".installing"), "{refusal}");
    assert_eq!((player.kept(), release()), (before, "1".into()));
}

#[test]
fn whichever_step_of_an_update_fails_one_release_is_installed_whole() {
    for failing in 0.. {
        let (player, mut steps) = (Player::new(), 0..);
        player.install(&[("mod.ron", &manifest("1")), ("1.ron", &pack(32))]).unwrap();
        let plan = move |_| (steps.next() == Some(failing)).then_some(Trouble::Fails(std::io::ErrorKind::StorageFull));
        let (result, _) = trouble::under(plan, || player.install(&[("mod.ron", &manifest("2")), ("2.ron", &pack(96))]));
        let whole = Mod::open(&player.data.mods().join("reef")).unwrap();
        assert_eq!(
            whole.packs(),
            [whole.folder.join(format!("{}.ron", whole.file.release.as_ref().unwrap()))],
            "at step {failing}"
        );
        if result.is_ok() && failing > 20 {
            break;
        }
    }
}

#[test]
fn check_lists_every_fault_of_a_mod_or_a_bundle() {
    let player = Player::new();
    let levels = br#"(version: 3, skin: "gone", levels: [(name: "A", rows: ["R"]), (name: "B", rows: ["Q......."]), (name: "C", rows: ["R......."])])"#;
    let whole = br#"(version: 1, id: "reef", name: "Reef", cover: "lost.png", about: "mod-unsaid")"#;
    let entries: [(&str, &[u8]); 4] = [
        ("a.ron", levels),
        ("skin/skin.ron", br#"(base: "nobody")"#),
        ("locales/de/a.ftl", b"back = {"),
        ("mod.ron", whole),
    ];
    for (count, causes) in [
        (3, &["“gone”", "“nobody”", "a.ftl", "'Q'", "a.ron: line 1"][..]),
        (4, &["“gone”", "“nobody”", "a.ftl", "'Q'", "a.ron: line 1", "lost.png", "mod-unsaid"]),
    ] {
        let faults = faults_of(&player, &entries[..count]);
        assert!(
            faults.len() == causes.len() && causes.iter().all(|cause| faults.iter().any(|it| it.contains(cause))),
            "{faults:#?}"
        );
    }
}

#[test]
fn a_mod_ron_that_is_wrong_is_refused_with_its_cause() {
    let player = Player::new();
    let with = |more: &str| format!(r#"(version: 1, id: "a", name: "A", {more})"#);
    for (name, text, cause) in [
        ("mod.ron", r#"(version: 1, id: "../x", name: "A")"#.into(), "cannot be an id"),
        ("mod.ron", r#"(version: 2, id: "a", name: "A")"#.into(), "newer"),
        ("mod.ron", with(r#"licence: "x""#), "license"),
        ("mod.ron.txt", with(""), "Take the .txt off"),
        ("mod.ron", String::new(), "mod.ron: line 1"),
        ("mod.ron", with(r#"cover: "../a.png""#), "leaves"),
        ("mod.ron", with(r#"campaign: (worlds: [(pack: "a.ron", stars: [(1, 1), (2, 2)])])"#), "one star for each"),
        ("mod.ron", with(r#"campaign: (worlds: [(pack: "a.ron", lines: [[0, 1]])])"#), "lines join stars"),
        ("mod.ron", with(r#"campaign: (worlds: [(pack: "a.ron", moons: 0)])"#), "cannot be opened"),
        ("mod.ron", with(r#"campaign: (worlds: [(pack: "a.ron"), (pack: "./A.ron")])"#), "no other world"),
    ] {
        let refusal = player.install(&[(name, text.as_bytes()), ("a.ron", &pack(32))]).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{text}: {refusal}");
    }
    assert_eq!(player.kept(), [""; 0]);
}

#[test]
fn the_example_the_voyage_and_the_first_version_of_the_format_are_sound_mods() {
    let player = Player::new();
    for file in ["assets/voyage", "levels/voyage"]
        .into_iter()
        .flat_map(|folder| crate::formats::files::entries(&fixture("..").join(folder)))
    {
        player.file(&format!("voyage/{}", file.file_name().unwrap().display()), &fs::read(&file).unwrap());
    }
    for (folder, levels) in [
        (example_mod(), 3),
        (player.home.path().join("voyage"), Campaign::Voyage.count()),
        (fixture("formats/mod-1"), 2),
    ] {
        let found = mods::Findings::of_folder(&folder, None);
        assert_eq!([found.faults, found.flaws, found.warnings].concat(), [], "{}", folder.display());
        assert_eq!(Mod::open(&folder).unwrap().journey().unwrap().unwrap().campaign().count(), levels);
    }
}

#[test]
fn a_bundled_mod_has_its_words_and_nothing_that_it_does_not_use() {
    let player = Player::new();
    install(&example_mod(), &player.data).unwrap();
    player.file("data/mods/deep-sea/taxes.txt", b"Private");
    let Bundle { zip, contents } = player.bundle(&["data/mods/deep-sea"]).unwrap();
    assert!(
        contents.contains(&"deep-sea/locales/de/words.ftl".into())
            && !contents.iter().any(|name| name.contains("taxes"))
    );

    let friend = Player::new();
    let skin = install(&friend.file("gift.zip", &zip), &friend.data).unwrap().skins;
    let says = |tag: &str, shown: &[std::path::PathBuf], phrase: Phrase| {
        Translation::nearest(&mods::locales(friend.data.path(), shown), &[tag_of(tag).unwrap()])
            .unwrap()
            .catalogue
            .say(&phrase)
    };
    let (moons, own) = (|| say!("count-moons", count = 1, all = 3), || Phrase::authored("mod-deep-sea-opening"));
    assert!(says("en", &skin, moons()).contains("pearls") && says("en", &[], moons()).contains("moons"));
    assert!(says("fr", &[], own()) == says("en", &[], own()) && says("de", &[], own()) != says("en", &[], own()));
    friend.data.switch(&friend.data.mods().join("deep-sea"), false).unwrap();
    assert_eq!((says("en", &skin, own()), friend.data.list_packs(&[])), ("mod-deep-sea-opening".into(), vec![]));
}

#[test]
fn a_plain_bundle_links_its_skin_to_its_pack_and_carries_translations() {
    let player = Player::new();
    player.file("neon/skin.ron", SKIN);
    player.file("neon/orbs.png", &sheet());
    player.file("neon/locales/it/a.ftl", b"back = Indietro");
    player.file("a.ron", b"// Mine.\n(version: 1, levels: [(name: \"A\", orbs: [(32, 32, \"red\")])])");
    let Installed { packs, translations, .. } =
        install(&player.file("gift.zip", &player.bundle(&["neon", "a.ron"]).unwrap().zip), &player.data).unwrap();
    assert_eq!(LevelFile::load(&packs[0]).unwrap().about.skin.unwrap(), "neon");
    assert!(fs::read(&packs[0]).unwrap().starts_with(b"// Mine."));
    assert_eq!(translations, [player.data.locales().join("it").join("gift")]);
}

#[test]
fn a_mix_and_a_variant_are_shared_with_all_that_they_are_made_from_and_whose_it_is() {
    let player = Player::new();
    player.install(&[("mod.ron", &manifest("1")), ("skin/skin.ron", SKIN), ("skin/orbs.png", &sheet())]).unwrap();
    let variant = player.file("mine/skin.ron", br#"(name: "Mine", author: "Bo", base: "Reef")"#);
    let mix = BTreeMap::from([
        (SkinPart::Scenery, SkinSource::BuiltIn("pixel")),
        (SkinPart::Orbs, SkinSource::find(&player.data.mods().join("reef/skin"))),
    ]);
    let gathering = Gathering {
        skin: Some(SkinSource::find(&variant)),
        mix,
        data: Some(player.data.path().into()),
        ..Gathering::default()
    };

    let friend = Player::new();
    let skins = install(&friend.file("gift.zip", &gathering.to_bundle().unwrap().zip), &friend.data).unwrap().skins;
    let source = SkinSource::find(&skins[0]);
    assert_eq!((skins.len(), Heading::read(&source).author.unwrap()), (1, "Ada, Bo, The Orbfall project".into()));
    let layers = mods::layers(&source, &BTreeMap::new(), None).unwrap();
    let giving = |part| layers.iter().filter(|it| it.parts.has(part)).map(|it| it.source.name()).collect::<Vec<_>>();
    assert_eq!(giving(SkinPart::Scenery), ["pixel", "mine-mix"]);
    assert_eq!(giving(SkinPart::Sounds), ["reef", "1-mine", "mine-mix"]);
}

#[test]
fn an_export_carries_mods_and_the_release_that_is_here_stays() {
    let [first, second, new] = [(); 3].map(|()| Player::new());
    first.install(&[("mod.ron", &manifest("1")), ("a.ron", &pack(32))]).unwrap();
    second.install(&[("mod.ron", &manifest("2"))]).unwrap();
    let zip = first.home.path().join("export.zip");
    transfer::export(&first.data, &zip).unwrap();
    for player in [&second, &new, &second, &new] {
        transfer::import(&zip, &player.data, &Default::default()).unwrap();
    }
    let parts = |player: &Player| Vec::from_iter(player.kept().into_iter().filter(|name| name.contains('/')));
    assert_eq!(parts(&new), ["mods/reef/a.ron", "mods/reef/mod.ron"]);
    assert_eq!(parts(&second), ["mods/reef/mod.ron", "removed/reef-2/a.ron", "removed/reef-2/mod.ron"]);
}

#[test]
fn bases_in_a_circle_are_refused() {
    let player = Player::new();
    player.file("b/skin.ron", br#"(base: "a")"#);
    player.file("a/skin.ron", br#"(base: "b")"#);
    assert!(player.bundle(&["a"]).err().unwrap().to_string().contains("circle"));
}

#[test]
fn the_window_changes_one_field_of_a_mod_and_refuses_what_would_break_it() {
    let player = Player::new();
    let file = player.file("data/mods/reef/mod.ron", b"(version: 1, id: \"reef\", # never change\n name: \"Reef\")");
    let set = |field, value: &str| {
        workshop::alter(&player.data, file.parent().unwrap(), Alteration::Set(&[], field, value.into()))
    };
    set("name", "\"Coral\"").unwrap();
    assert!(set("name", "\"\"").is_err());
    assert_eq!(fs::read(&file).unwrap(), b"(version: 1, id: \"reef\", # never change\n name: \"Coral\")");
}
