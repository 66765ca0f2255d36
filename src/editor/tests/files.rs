//! Opening and saving, and the draft format.

use std::fs;

use tempfile::tempdir;

use super::with_an_orb;
use crate::editor::Document;
use crate::editor::document::{Home, Unsaved};
use crate::editor::drafts::Draft;
use crate::sim::geometry::Landing;
use crate::sim::level::Pack;
use crate::sim::piece::OrbColor;
use crate::testing::samples::fixture;

#[test]
fn a_missing_file_opens_empty_and_is_made_by_the_first_save() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("new/moon.ron");
    let document = Document::open(&path).unwrap();
    assert!(document.history.level().orbs.is_empty() && !document.is_unsaved() && !path.exists());

    let mut document = with_an_orb(document);
    assert_eq!(document.save(folder.path(), false), Ok(path.clone()));
    assert_eq!(Pack::load(&path).unwrap(), document.history.work().to_pack());
    assert!(!document.is_unsaved());
}

#[test]
fn an_imported_file_is_never_written_over_whatever_its_name() {
    for (name, text, saved_as) in [
        ("old.txt", "ORB 32 32 red;", "old.ron"),
        ("old.ron", "ORB 32 32 red;", "old-2.ron"),
        ("levels", "6 6 - - - - - -\n", "levels.ron"),
    ] {
        let folder = tempdir().unwrap();
        let path = folder.path().canonicalize().unwrap().join(name);
        fs::write(&path, text).unwrap();
        let mut document = with_an_orb(Document::open(&path).unwrap());
        for _ in 0..2 {
            assert_eq!(document.save(folder.path(), false), Ok(path.with_file_name(saved_as)));
        }
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
        assert_eq!(Pack::load(&path.with_file_name(saved_as)).unwrap(), document.history.work().to_pack());
    }
}

#[test]
fn two_new_packs_of_one_name_get_a_file_each() {
    let folder = tempdir().unwrap();
    let saved = [(); 2].map(|()| with_an_orb(Document::default()).save(folder.path(), false).unwrap());
    assert_eq!(saved, ["my-levels.ron", "my-levels-2.ron"].map(|name| folder.path().join(name)));
}

#[test]
fn a_file_with_errors_opens_but_is_not_written_until_they_are_mended() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("low.ron");
    let text = r#"(version: 1, levels: [(name: "Low", orbs: [(32, 32, "red"), (99, 500, "red"), (NaN, 1, "red")])])"#;
    fs::write(&path, text).unwrap();
    let mut document = Document::open(&path).unwrap();
    assert!(
        matches!(document.save(folder.path(), true), Err(Unsaved::Faulty(0, cause)) if cause.to_string().contains("danger"))
    );
    assert_eq!(fs::read_to_string(&path).unwrap(), text);

    document.history.edit(crate::editor::shaping::remove_marked);
    document.save(folder.path(), false).unwrap();
    assert_eq!(Pack::load(&path).unwrap().levels[0].orbs.len(), 1);
}

#[test]
fn a_file_that_changed_meanwhile_is_replaced_only_when_asked() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("moon.ron");
    let mut document = with_an_orb(Document::open(&path).unwrap());
    fs::write(&path, "typed by hand").unwrap();
    assert_eq!(document.save(folder.path(), false), Err(Unsaved::Changed));
    assert_eq!(fs::read_to_string(&path).unwrap(), "typed by hand");
    document.save(folder.path(), true).unwrap();
    assert_eq!(Pack::load(&path).unwrap(), document.history.work().to_pack());
}

#[test]
fn a_read_only_file_is_left_as_it_is() {
    let folder = tempdir().unwrap();
    let mut document = with_an_orb(Document::default());
    let path = document.save(folder.path(), false).unwrap();
    let mut permissions = path.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    let refused = document.save(folder.path(), true);
    assert!(matches!(refused, Err(Unsaved::Failed(error)) if error.to_string().contains("read-only")));
}

#[test]
fn a_draft_of_version_1_opens() {
    let document = Draft::read(&fixture("formats/editor-draft-1.ron")).unwrap().into_document();
    assert_eq!(document.home, Home::File { path: "/levels/moon.ron".into(), checksum: Some(0x1234_5678) });
    assert_eq!(document.history.level().name, "New moon");
    let first = &document.history.work().levels[0];
    assert_eq!((first.landing, first.field.height, first.seed), (Landing::Grid, 768.0, Some(4)));
    assert_eq!((first.orbs[1].at.x, first.orbs[1].piece.color().unwrap()), (290.5, OrbColor::Teal));
    assert!(document.is_unsaved());
}

#[test]
fn a_damaged_or_newer_draft_is_refused_with_its_cause() {
    let good = fs::read_to_string(fixture("formats/editor-draft-1.ron")).unwrap();
    let file = tempfile::NamedTempFile::new().unwrap();
    for (text, cause) in [
        (good.replace("version: 1", "version: 99"), "newer Orbfall"),
        (good.replace("radius: 32.0", "radius: 0.0"), "radius"),
        (good[..good.len() / 2].into(), "line"),
        (r#"(version: 1, home: Library, name: "", shown: 0, levels: [])"#.into(), "no levels"),
    ] {
        fs::write(&file, text).unwrap();
        assert!(Draft::read(file.path()).is_err_and(|error| error.to_string().contains(cause)), "{cause}");
    }
}
