//! `orbfall progress`, `export`, `import` and `hint`.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::program::{fixture, orbfall};

fn progress(folder: &Path) -> Value {
    orbfall(&[&"progress", &"--json", &"--data-dir", &folder]).json()
}

fn names(progress: &Value) -> Vec<&str> {
    progress["levels"].as_array().unwrap().iter().map(|level| level["name"].as_str().unwrap()).collect()
}

#[test]
fn progress_lists_the_won_levels_and_makes_no_folder() {
    let home = tempfile::tempdir().unwrap();
    let data = home.path().join("data");
    assert_eq!(progress(&data), json!({ "levels": [], "games": 0, "wins": 0, "shots": 0 }));
    assert!(!data.exists());
    fs::copy(fixture("formats/profile-2.ron"), home.path().join("profile (conflicted copy).ron")).unwrap();
    let found = progress(home.path());
    assert_eq!(found["levels"][0], json!({ "name": "First Light", "from": "Classic", "stars": 3, "assisted": false }));
    assert_eq!((names(&found).len(), &found["games"]), (2, &json!(5)));
}

#[test]
fn released_stars_are_tied_to_their_levels_before_a_pack_is_tidied() {
    let home = tempfile::tempdir().unwrap();
    let level = |name: &str, row: &str| format!("(name: {name:?}, rows: [{row:?}]),");
    let (ruby, jade) = (level("Ruby", "...RR..."), level("Jade", "...GG..."));
    fs::create_dir(home.path().join("levels")).unwrap();
    fs::write(home.path().join("levels/mine.ron"), format!("(version: 1, levels: [{ruby}{jade}])")).unwrap();
    fs::write(
        home.path().join("profile.ron"),
        r#"(version: 2, progress: {"pack/mine.ron/1": (stars: 3, score: 30, assisted: false)})"#,
    )
    .unwrap();
    assert_eq!(names(&progress(home.path())), ["Ruby"]);
    fs::remove_file(home.path().join("levels/mine.ron")).unwrap();
    fs::write(home.path().join("levels/gems.ron"), format!("(version: 1, levels: [{jade}{ruby}])")).unwrap();
    assert_eq!(names(&progress(home.path())), ["Ruby"]);
}

#[test]
fn an_export_carries_progress_settings_and_what_was_opened_from_elsewhere() {
    let home = tempfile::tempdir().unwrap();
    let [old, new, zip] = ["old", "new", "all.zip"].map(|name| home.path().join(name));
    assert_eq!(orbfall(&[&"import", &fixture("formats/export-1.zip"), &"--data-dir", &old]).status, 0);
    let (pack, skin) = (fixture("formats/pack-1.ron"), fixture("formats/skin-2"));
    fs::write(
        old.join("settings.ron"),
        format!("(version: 2, player_name: \"Zoë\", opened_packs: [{pack:?}], skin: {skin:?})"),
    )
    .unwrap();
    assert_eq!(orbfall(&[&"export", &"--output", &zip, &"--data-dir", &old]).status, 0);

    let [first, second] = [(); 2].map(|()| orbfall(&[&"import", &zip, &"--data-dir", &new]));
    assert!(
        first.stdout.starts_with("Progress is merged. Settings are taken over."),
        "{}{}",
        first.stdout,
        first.stderr
    );
    assert_eq!(second.stdout, "All of it was here already.\n");
    assert_eq!((progress(&new), names(&progress(&old)).len()), (progress(&old), 4));
    assert_eq!(fs::read(new.join("levels/pack-1.ron")).unwrap(), fs::read(pack).unwrap());
    let settings = fs::read_to_string(new.join("settings.ron")).unwrap();
    assert!(settings.contains("Zoë") && settings.contains("\"<data>/skins/skin-2\""), "{settings}");
    assert_eq!(orbfall(&[&"skin", &"check", &new.join("skins/skin-2")]).status, 0);
}

#[test]
fn export_and_import_refuse_what_they_cannot_do() {
    let home = tempfile::tempdir().unwrap();
    let [notes, zip, nowhere] = ["notes.txt", "all.zip", "nowhere"].map(|name| home.path().join(name));
    fs::write(&notes, "mine").unwrap();
    orbfall(&[&"export", &"--output", &notes, &"--data-dir", &home.path()]).assert_refused(&["not a zip"]);
    orbfall(&[&"export", &"--output", &zip, &"--data-dir", &nowhere]).assert_refused(&["no data folder"]);
    orbfall(&[&"import", &notes, &"--data-dir", &nowhere]).assert_refused(&["notes.txt", "zip"]);
    orbfall(&[&"install", &fixture("formats/export-1.zip"), &"--data-dir", &nowhere])
        .assert_refused(&["orbfall import"]);
    assert!(fs::read(notes).unwrap() == b"mine" && !zip.exists() && !nowhere.exists());
}

#[test]
fn hints_win_the_first_riddle_and_say_when_there_is_no_win() {
    let world = Path::new(env!("CARGO_MANIFEST_DIR")).join("levels/voyage/1-first-light.ron");
    let ask = |command: &str, level: &str, shots: &str| {
        orbfall(&[&command, &world, &"--level", &level, &"--shots", &shots, &"--json"]).json()
    };
    let mut shots = String::new();
    while let Some(shot) = Some(ask("hint", "4", &shots)).filter(|hint| hint["verdict"] == "wins") {
        shots = format!("{shots} {}", shot["shot"].as_str().unwrap());
    }
    assert_eq!(ask("simulate", "4", &shots)["status"], "won");
    assert_eq!(ask("hint", "4", "-23 -18"), json!({ "verdict": "none", "shot": null, "undo": 2 }));
    assert_eq!(ask("hint", "12", "")["verdict"], "good");
}
