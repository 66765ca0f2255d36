//! `orbfall bundle` and `orbfall install`.

use std::fs;

use crate::program::{fixture, orbfall};

#[test]
fn a_bundle_installs_what_went_into_it_and_a_second_time_changes_nothing() {
    let home = tempfile::tempdir().unwrap();
    let (zip, data) = (home.path().join("gift.zip"), home.path().join("data"));
    let (skin, pack) = (fixture("cases/sheets/strip-100.png"), fixture("formats/pack-1.ron"));
    let made = orbfall(&[&"bundle", &skin, &pack, &"--output", &zip]);
    assert_eq!(made.status, 0, "{}", made.stderr);
    assert_eq!(made.stdout, format!("{}\n", zip.display()));
    assert_eq!(made.stderr, "The bundle holds 2 files:\n  pack-1.ron\n  strip-100.png\n");
    let [first, second] = [(); 2].map(|()| orbfall(&[&"install", &zip, &"--data-dir", &data]));
    assert_eq!((first.status, first.stdout.lines().count()), (0, 2), "{}", first.stderr);
    assert_eq!(second.stdout, first.stdout);
    assert!(second.stderr.contains("already"));
    assert_eq!(fs::read(data.join("skins/strip-100.png")).unwrap(), fs::read(skin).unwrap());
    let [before, mut after] =
        [pack, data.join("levels/pack-1.ron")].map(|pack| orbfall(&[&"check", &pack, &"--json"]).json());
    assert_eq!(after.as_object_mut().unwrap().remove("skin").unwrap(), "strip-100.png");
    assert_eq!(after, before);
}

#[test]
fn what_does_not_load_is_refused_and_no_input_is_overwritten() {
    let home = tempfile::tempdir().unwrap();
    let (zip, level) = (home.path().join("gift.zip"), home.path().join("one.txt"));
    for bad in ["cases/levels/bad-colour.txt", "cases/sheets/bad-half-written.png"] {
        orbfall(&[&"bundle", &fixture(bad), &"--output", &zip]).assert_refused(&["bad-"]);
    }
    assert!(!zip.exists());
    fs::write(&level, "ORB 32 32 red").unwrap();
    orbfall(&[&"bundle", &level, &"--output", &level]).assert_refused(&["not replaced"]);
    assert_eq!(fs::read(&level).unwrap(), b"ORB 32 32 red");
    orbfall(&[&"install", &level]).assert_refused(&["one.txt", "not a zip"]);
}

#[test]
fn check_shows_a_packs_author_and_licence() {
    let home = tempfile::tempdir().unwrap();
    let (pack, levels) = (home.path().join("a.ron"), r#"[(name: "One", orbs: [(32, 32, "red")])]"#);
    fs::write(&pack, format!(r#"(version: 2, author: "Ada", license: "MIT", levels: {levels})"#)).unwrap();
    assert_eq!(orbfall(&[&"check", &pack]).stdout, "Author: Ada\nLicence: MIT\n1. One: 1 orb\n");
    assert_eq!(orbfall(&[&"check", &pack, &"--json"]).json()["license"], "MIT");
}

#[test]
fn a_mod_is_checked_bundled_installed_listed_and_uninstalled() {
    let home = tempfile::tempdir().unwrap();
    let (zip, data, source) = (home.path().join("mod.zip"), home.path().join("data"), fixture("formats/mod-1"));
    assert_eq!(orbfall(&[&"bundle", &source, &"--output", &zip]).status, 0);
    for path in [&source, &zip] {
        let report = orbfall(&[&"check", path, &"--json"]).json();
        assert_eq!((&report["mod"]["id"], &report["levels"][1]["orbs"]), (&"version-one".into(), &2.into()));
    }
    let listed = || orbfall(&[&"mods", &"--data-dir", &data, &"--json"]).json()["mods"].clone();
    assert_eq!(
        orbfall(&[&"install", &zip, &"--data-dir", &data]).stdout.trim_end(),
        data.join("mods").join("version-one").to_str().unwrap()
    );
    assert_eq!(
        listed(),
        serde_json::json!([{"id": "version-one", "release": "1.1", "name": "Version one", "on": true}])
    );
    orbfall(&[&"uninstall", &"..", &"--data-dir", &data]).assert_refused(&["no mod with the id"]);
    assert_eq!(orbfall(&[&"uninstall", &"version-one", &"--data-dir", &data]).status, 0);
    assert!(listed() == serde_json::json!([]) && data.join("removed/version-one/mod.ron").is_file());
}
