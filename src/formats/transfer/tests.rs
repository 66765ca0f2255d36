use std::collections::BTreeMap;
use std::fs;
use std::io::Write;

use super::archive::write_archive;
use super::import::import_files;
use super::*;
use crate::formats::save;
use crate::formats::store::profile::{Figure, Profile};
use crate::formats::store::{Change, DataFolder, PendingWrite, Shelved, Store, write_atomic};
use crate::sim::game::Game;
use crate::testing::samples::{JADE, RUBY, classic, data_folder, easy, fixture, won, write_pack};

/// With a win, a game in progress, a shelved one, a slot, a replay, a pack and a skin, which all differ by `number`.
fn lived_in(number: u64) -> (tempfile::TempDir, DataFolder) {
    let (home, folder) = data_folder();
    let (mut store, mut profile, shot) = (Store::open(folder.clone()).0, Profile::default(), format!("6{number}"));
    profile.record(&won(number as usize), "Ada", Default::default());
    folder.sync_profile(&profile, &[]).unwrap();
    store.note(Change::Shelve(easy().with_id(10 + number).after(&shot).into()));
    store.note(Change::Checkpoint(classic().with_id(20 + number).after(&shot).into()));
    store.note(Change::Write(PendingWrite::slot(easy(), shot, || ())));
    store.note(Change::Write(PendingWrite::replay(won(number as usize).session)));
    assert_eq!(store.write_pending(), []);
    write_pack(&folder.levels().join("levels.ron"), "", &[[RUBY, JADE][number as usize]]);
    for (name, text) in
        [("sheet.png", "the same"), ("sheet.json", &number.to_string()), ("neon/art/orbs.png", "the same")]
    {
        write_atomic(&folder.skins().join(name), text.as_bytes()).unwrap();
    }
    (home, folder)
}

fn contents(folder: &DataFolder) -> BTreeMap<String, Vec<u8>> {
    let name = |path: &Path| path.strip_prefix(folder.path()).unwrap().to_string_lossy().replace('\\', "/");
    files_under(folder.path()).unwrap().iter().map(|path| (name(path), fs::read(path).unwrap())).collect()
}

fn games(folder: &DataFolder) -> Vec<u64> {
    let shelved = folder.list_shelf().into_iter().map(|path| Shelved::read(&path).unwrap().1);
    let mut ids: Vec<_> = shelved.chain(folder.read_autosave()).map(|game: Game| game.session.identity().0).collect();
    ids.sort_unstable();
    ids
}

fn merge(source: &Path, folder: &DataFolder) -> Result<Imported, String> {
    import_files(source, folder, &[], |_| Ok((Vec::new(), ())))
        .map(|(imported, ())| imported)
        .map_err(|error| error.to_string())
}

fn exported(folder: &DataFolder) -> PathBuf {
    let zip = folder.shared().join("all.zip");
    write_archive(folder, &folder.read_profile().0, BTreeMap::new(), &zip).map(|()| zip).unwrap()
}

#[test]
fn an_export_makes_an_empty_folder_the_same_as_the_first() {
    let ((_old, old), (_new, new)) = (lived_in(0), data_folder());
    let before = contents(&old);
    let long_ago = std::time::UNIX_EPOCH + std::time::Duration::from_secs(1_700_000_000);
    fs::File::options().write(true).open(&old.list_slots()[0]).unwrap().set_modified(long_ago).unwrap();
    merge(&exported(&old), &new).unwrap();
    assert_eq!(contents(&new), before);
    assert_eq!(new.list_slots()[0].metadata().unwrap().modified().unwrap(), long_ago);
}

#[test]
fn an_import_replaces_nothing_and_a_second_changes_nothing() {
    for is_zipped in [true, false] {
        let ((_there, there), (_here, here)) = (lived_in(0), lived_in(1));
        let (source, before) = (if is_zipped { exported(&there) } else { there.path().into() }, contents(&here));
        let untouched = contents(&there);
        let imported = merge(&source, &here).unwrap();
        let after = contents(&here);
        assert!(before.iter().all(|(name, bytes)| name.starts_with("profile") || after[name] == *bytes));
        assert!(
            ["levels/levels-2.ron", "skins/sheet-2.png", "skins/sheet-2.json"]
                .iter()
                .all(|name| after.contains_key(*name))
        );
        assert!(!after.keys().any(|name| name.contains("neon-2")));
        assert_eq!((games(&here), here.list_slots().len(), here.list_replays().len()), (vec![10, 11, 20, 21], 2, 2));
        assert_eq!((imported.profile.figure(Figure::Wins), imported.has_new_progress, imported.files), (2, true, 6));

        for source in [source, here.path().into()] {
            let again = merge(&source, &here).unwrap();
            assert_eq!((again.has_new_progress, again.files, contents(&here) == after), (false, 0, true));
        }
        assert!(contents(&there) == untouched);
    }
}

#[test]
fn a_game_that_was_played_on_elsewhere_becomes_the_autosave() {
    let ((_there, there), (_here, here)) = (data_folder(), data_folder());
    let [earlier, later] = ["12.5", "12.5 -30"].map(|shots| classic().with_id(1).after(shots));
    for (folder, game) in [(&here, &earlier), (&there, &later)] {
        write_atomic(&folder.autosave(), &save::encode(game, "Autosave")).unwrap();
    }
    merge(there.path(), &here).unwrap();
    assert_eq!((here.read_autosave(), games(&here)), (Some(later), vec![1]));
}

#[test]
fn what_cannot_be_imported_whole_is_refused_and_changes_nothing() {
    let ((scratch, _), (_here, here)) = (data_folder(), lived_in(0));
    let (before, path) = (contents(&here), scratch.path().join("bad.zip"));
    let pack = ("levels/new.ron", "ORB 224 32 red");
    for (files, cause) in [
        (&[pack][..], "neither an export nor"),
        (&[pack, ("orbfall-export.ron", "(version: 9)")], "newer Orbfall"),
        (&[pack, ("profile.ron", "(version: 9)")], "newer Orbfall"),
        (&[pack, ("profile.ron", "(version: 3, progr")], "profile.ron: line"),
        (&[pack, ("profile.ron", "(version: 3)"), ("../outside", "")], "leaves"),
    ] {
        let mut zip = zip::ZipWriter::new(fs::File::create(&path).unwrap());
        for (name, text) in files {
            zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
            zip.write_all(text.as_bytes()).unwrap();
        }
        zip.finish().unwrap();
        let refusal = merge(&path, &here).err().unwrap();
        assert!(refusal.contains(cause) && contents(&here) == before, "{refusal}");
    }
    assert!(merge(scratch.path(), &here).err().unwrap().contains("neither an export nor"));
    assert!(
        !here.path().read_dir().unwrap().any(|entry| entry.unwrap().file_name().to_string_lossy().starts_with('.'))
    );
}

#[test]
fn a_version_1_export_opens_whole() {
    let (_home, folder) = data_folder();
    let imported = merge(&fixture("formats/export-1.zip"), &folder).unwrap();
    assert_eq!((imported.profile.figure(Figure::Wins), folder.list_packs(&[]).len()), (2, 1));
    assert!(folder.read_autosave().unwrap().is_unfinished() && !folder.list_replays().is_empty());
}
