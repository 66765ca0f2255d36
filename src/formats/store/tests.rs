use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::{fs, io};

use chrono::NaiveDate;

use super::guarded::Guarded;
use super::profile::Profile;
use super::trouble::{Step, Trouble};
use super::*;
use crate::formats::save;

use crate::sim::campaign::Campaign::Voyage;
use crate::sim::game::Game;
use crate::sim::replay::Replay;
use crate::testing::samples::{classic, data_folder, easy, fixture, won};

/// The test runs itself again as the process to be killed. `ORBFALL_KILLS` sets how many times.
#[test]
fn a_process_that_is_killed_while_saving_leaves_a_good_save_and_no_lock() {
    const VICTIM: &str = "ORBFALL_VICTIM_FOLDER";
    if let Some(path) = std::env::var_os(VICTIM) {
        let folder = DataFolder::locate(Some(path.into())).unwrap();
        let _claim = folder.claim().unwrap().unwrap();
        let saves = ["a", "b"].map(|name| fs::read(folder.path().join(name)).unwrap());
        eprintln!("saving");
        loop {
            saves.iter().for_each(|save| Guarded::new(folder.autosave(), save::FILE_LIMIT).write(save).unwrap());
        }
    }
    let (_home, folder) = data_folder();
    let games = [classic(), classic().after("12.5 -40")];
    for (name, game) in ["a", "b"].into_iter().zip(&games) {
        fs::write(folder.path().join(name), save::encode(game, "")).unwrap();
    }
    Guarded::new(folder.autosave(), save::FILE_LIMIT).write(&save::encode(&games[0], "")).unwrap();
    let (mut rng, mut seen) = (crate::sim::rng::SeededRng::new(1), [false; 2]);
    for _ in 0..std::env::var("ORBFALL_KILLS").map_or(150, |kills| kills.parse().unwrap()) {
        let mut victim = Command::new(std::env::current_exe().unwrap());
        victim.args(["--exact", std::thread::current().name().unwrap(), "--nocapture"]).env(VICTIM, folder.path());
        let mut victim = victim.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
        assert_eq!(BufReader::new(victim.stderr.as_mut().unwrap()).lines().next().unwrap().unwrap(), "saving");
        // Not a wait: this is the random moment.
        std::thread::sleep(std::time::Duration::from_micros(rng.below(20_000) as u64));
        victim.kill().unwrap();
        victim.wait().unwrap();

        let (_, found) = Store::open(folder.clone());
        assert_eq!(found.notices, []);
        seen[games.iter().position(|game| Some(game) == found.game.as_ref()).unwrap()] = true;
        assert_eq!(fs::read_dir(folder.saves()).unwrap().count(), 2, "half-written files are swept up");
    }
    assert_eq!(seen, [true; 2]);
    assert!(folder.claim().unwrap().is_some());
}

fn keep_replay(folder: &DataFolder) {
    PendingWrite::replay(easy().after("0").session).make(folder).unwrap();
}

fn failing(steps: &'static [Step], kind: io::ErrorKind) -> impl FnMut(Step) -> Option<Trouble> {
    move |step| steps.contains(&step).then_some(Trouble::Fails(kind))
}

fn profile_of(player: &str, index: usize) -> Profile {
    let mut profile = Profile::default();
    profile.record(&won(index), player, NaiveDate::default());
    profile
}

#[test]
fn two_copies_add_to_one_profile_and_names_are_stored_whole() {
    let (_home, folder) = data_folder();
    let names = ["李雷 \"#1\" \\ //", "عائشة 🌙"];
    std::thread::scope(|scope| {
        for (index, name) in names.into_iter().enumerate() {
            let folder = &folder;
            scope.spawn(move || folder.sync_profile(&profile_of(name, index), &[]).unwrap());
        }
    });
    let (profile, notice) = folder.load_profile();
    assert!(profile.best_in(Voyage, 0).is_some() && profile.best_in(Voyage, 1).is_some() && notice.is_none());
    assert!(names.iter().all(|name| {
        profile.tables().iter().flat_map(|table| profile.table(table)).any(|entry| entry.name == *name)
    }));
}

#[test]
fn a_damaged_profile_falls_back_and_is_set_aside_each_time() {
    let (_home, folder) = data_folder();
    folder.sync_profile(&profile_of("Ada", 0), &[]).unwrap();
    for damage in ["(version: 1, progre", ""] {
        fs::write(folder.path().join("profile.ron"), damage).unwrap();
        let (profile, notice) = folder.load_profile();
        assert!(profile.best_in(Voyage, 0).is_some() && notice.unwrap().to_string().contains("last good copy"));
    }
    assert_eq!(fs::read(folder.path().join("profile.ron.damaged-1")).unwrap(), b"(version: 1, progre");
    assert!(folder.path().join("profile.ron.damaged-2").exists());
}

#[test]
fn a_newer_profile_is_left_untouched_and_progress_is_kept_beside_it() {
    let (_home, folder) = data_folder();
    fs::write(folder.path().join("profile.ron"), "(version: 9, wonders: [])").unwrap();
    assert!(folder.load_profile().1.unwrap().to_string().contains("newer Orbfall"));
    folder.sync_profile(&profile_of("Ada", 0), &[]).unwrap();
    assert_eq!(folder.load_profile().0, profile_of("Ada", 0));
    assert_eq!(fs::read(folder.path().join("profile.ron")).unwrap(), b"(version: 9, wonders: [])");
}

#[test]
fn old_replays_go_and_a_renamed_one_stays() {
    let (_home, folder) = data_folder();
    let replay = Replay::record(&easy().after("0").session);
    write_atomic(&folder.replays().join("0 my best.OrbfallReplay"), replay.encode().as_bytes()).unwrap();
    (0..listing::REPLAYS_KEPT + 3).for_each(|_| keep_replay(&folder));
    assert_eq!(folder.list_replays().len(), listing::REPLAYS_KEPT + 1);
    assert!(folder.replays().join("0 my best.OrbfallReplay").exists());
}

#[test]
fn a_replays_new_name_stays_a_name_in_its_data_folder() {
    let (_home, folder) = data_folder();
    keep_replay(&folder);
    for (typed, kept) in
        [("../My: best?", "..My best"), ("//", "..My best"), (&"🌙".repeat(64), &"🌙".repeat(48)), ("CON", "CON")]
    {
        listing::rename_replay(&folder.list_replays()[0], typed).unwrap();
        assert_eq!(
            folder.list_replays().iter().map(|path| listing::given_name(path).unwrap()).collect::<Vec<_>>(),
            [kept]
        );
    }
}

#[test]
fn a_failure_before_the_rename_keeps_the_old_file_and_leaves_no_litter() {
    for steps in [&[Step::Open], &[Step::Write], &[Step::Sync], &[Step::Rename]] {
        let (home, _) = data_folder();
        let path = home.path().join("file");
        write_atomic(&path, b"old").unwrap();
        assert!(trouble::under(failing(steps, io::ErrorKind::StorageFull), || write_atomic(&path, b"new")).0.is_err());
        assert_eq!((fs::read(&path).unwrap(), fs::read_dir(home.path()).unwrap().count()), (b"old".into(), 1));
    }
}

#[test]
fn a_rename_is_tried_again_while_a_scanner_holds_the_file() {
    let (home, mut holds) = (data_folder().0, 0..3);
    let scanner = move |step| {
        (step == Step::Rename && holds.next().is_some()).then_some(Trouble::Fails(io::ErrorKind::PermissionDenied))
    };
    trouble::under(scanner, || write_atomic(&home.path().join("file"), b"new")).0.unwrap();
    assert_eq!(fs::read(home.path().join("file")).unwrap(), b"new");
}

#[test]
fn a_damaged_profile_and_a_full_disk_at_one_start_lose_nothing() {
    let (_home, folder) = data_folder();
    folder.sync_profile(&profile_of("Ada", 0), &[]).unwrap();
    fs::write(folder.path().join("profile.ron"), "(version: 2, progre").unwrap();
    let ((profile, _), _) =
        trouble::under(failing(&[Step::Write], io::ErrorKind::StorageFull), || folder.load_profile());
    assert_eq!(profile, profile_of("Ada", 0));
    folder.sync_profile(&profile_of("Ada", 1), &[]).unwrap();
    assert!([0, 1].iter().all(|&index| folder.load_profile().0.best_in(Voyage, index).is_some()));
}

#[test]
fn a_copy_that_started_on_a_read_only_folder_takes_the_autosave_only_if_nobody_else_has() {
    for is_another_running in [false, true] {
        let (_home, folder) = data_folder();
        let ((mut late, _), _) =
            trouble::under(failing(&[Step::Lock], io::ErrorKind::ReadOnlyFilesystem), || Store::open(folder.clone()));
        let other = is_another_running.then(|| Store::open(folder.clone()).0).map(|mut other| {
            other.note(Change::Checkpoint(easy().after("60").into()));
            other.write_pending();
            other
        });
        late.note(Change::Checkpoint(classic().after("12.5").into()));
        assert_eq!(late.write_pending(), []);
        let expected = if other.is_some() { (easy().after("60"), 1) } else { (classic().after("12.5"), 0) };
        assert_eq!((folder.read_autosave().unwrap(), folder.list_shelf().len()), expected);
    }
}

#[test]
fn with_the_clock_behind_the_files_the_newest_is_still_first_and_is_kept() {
    let (_home, folder) = data_folder();
    for number in 0..listing::REPLAYS_KEPT {
        write_atomic(&folder.replays().join(format!("29990101-000000-{number:06}-1.OrbfallReplay")), b"").unwrap();
    }
    keep_replay(&folder);
    assert!(Replay::load(&folder.list_replays()[0]).is_ok() && folder.list_replays().len() == listing::REPLAYS_KEPT);
}

#[test]
fn a_start_sweeps_every_folder_of_half_written_files_and_nothing_else() {
    let (home, folder) = data_folder();
    let litter = [
        "saves/.001.OrbfallSaved.a1B2c3",
        "replays/.x.OrbfallReplay.000000",
        ".settings.ron.ZZZZZZ",
        "drafts/.d.ron.abcdef",
    ];
    let others = ["levels/.mine.ron.swp", "saves/.hidden"];
    litter.iter().chain(&others).for_each(|name| write_atomic(&home.path().join(name), b"").unwrap());
    Store::open(folder);
    assert_eq!(
        (litter.map(|name| home.path().join(name).exists()), others.map(|name| home.path().join(name).exists())),
        ([false; 4], [true; 2])
    );
}

#[test]
fn nothing_is_written_that_could_not_be_read_back() {
    let (home, _) = data_folder();
    let file = Guarded::new(home.path().join("file"), 4);
    file.write(b"good").unwrap();
    assert!(file.write(b"large").is_err() && fs::read(home.path().join("file")).unwrap() == b"good");
}

#[cfg(unix)]
#[test]
fn a_link_stays_a_link_and_its_file_keeps_its_mode_even_through_damage() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let (home, folder) = data_folder();
    let (link, real) = (home.path().join("profile.ron"), home.path().join("synced/profile.ron"));
    symlink("synced/profile.ron", &link).unwrap();
    folder.sync_profile(&profile_of("Ada", 0), &[]).unwrap();
    fs::set_permissions(&real, fs::Permissions::from_mode(0o600)).unwrap();
    folder.sync_profile(&profile_of("Ada", 1), &[]).unwrap();
    assert_eq!(real.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    fs::write(&real, "damaged").unwrap();
    assert!(folder.sync_profile(&Profile::default(), &[]).unwrap().best_in(Voyage, 1).is_some() && link.is_symlink());
    assert_eq!(fs::read(&real).unwrap(), fs::read(home.path().join("profile.ron.backup")).unwrap());
}

#[test]
fn a_game_that_two_copies_take_up_in_turn_is_always_on_disk() {
    let (_home, folder) = data_folder();
    let ([mut first, mut second], game) = ([(); 2].map(|()| Store::open(folder.clone()).0), classic().after("12.5"));
    let settle = |store: &mut Store, changes: Vec<Change>| {
        changes.into_iter().for_each(|change| store.note(change));
        assert_eq!(store.write_pending(), []);
    };
    let take_up = || {
        let (file, game) = Shelved::read(&folder.list_shelf()[0]).unwrap();
        vec![Change::Checkpoint(game.into()), Change::Retire(file)]
    };
    settle(&mut second, vec![Change::Checkpoint(game.clone().into())]);
    settle(&mut first, take_up());
    settle(&mut first, vec![Change::Shelve(game.clone().into()), Change::Checkpoint(easy().into())]);
    settle(&mut second, take_up());
    assert_eq!(folder.list_shelf().iter().map(|path| Shelved::read(path).unwrap().1).collect::<Vec<_>>(), [game]);
}

fn save(store: &mut Store, changes: impl IntoIterator<Item = Change>) {
    changes.into_iter().for_each(|change| store.note(change));
    assert_eq!(store.write_pending(), []);
}

fn checkpoint(game: &Game) -> [Change; 1] {
    [Change::Checkpoint(game.clone().into())]
}

fn shelf(folder: &DataFolder) -> Vec<Game> {
    folder.list_shelf().iter().map(|path| Shelved::read(path).unwrap().1).collect()
}

/// As a sync tool would, in the autosave or its backup or both.
fn arrive(folder: &DataFolder, game: &Game, endings: &[&str]) {
    for ending in endings {
        write_atomic(format!("{}{ending}", folder.autosave().display()).as_ref(), &save::encode(game, "Autosave"))
            .unwrap();
    }
}

#[test]
fn a_game_that_arrives_in_the_autosave_is_shelved_once_before_it_is_replaced() {
    for endings in [&[""][..], &[".backup"], &["", ".backup"]] {
        let (_home, folder) = data_folder();
        let (mut store, own, other) =
            (Store::open(folder.clone()).0, classic().with_id(1).after("12.5"), easy().with_id(2).after("60"));
        save(&mut store, checkpoint(&own));
        for _ in 0..2 {
            arrive(&folder, &other, endings);
            save(&mut store, checkpoint(&own));
        }
        assert_eq!((folder.read_autosave(), shelf(&folder), store.news.len()), (Some(own), vec![other], 1));
    }
}

#[test]
fn the_same_game_played_on_elsewhere_stays_the_autosave_until_it_is_played_on_here_too() {
    let (_home, folder) = data_folder();
    let (mut store, paused) = (Store::open(folder.clone()).0, classic().with_id(1).after("12.5"));
    let [there, here] = ["-30", "40"].map(|shot| paused.clone().after(shot));
    save(&mut store, checkpoint(&paused));
    arrive(&folder, &there, &[""]);
    save(&mut store, checkpoint(&paused));
    assert_eq!((folder.read_autosave().as_ref(), shelf(&folder)), (Some(&there), vec![]));
    save(&mut store, checkpoint(&here));
    assert_eq!((folder.read_autosave(), shelf(&folder)), (Some(here), vec![there]));
}

#[test]
fn an_older_autosave_that_is_put_back_or_none_at_all_loses_no_shot() {
    let (_home, folder) = data_folder();
    let [older, newer] = ["12.5", "12.5 -30"].map(|shots| classic().with_id(1).after(shots));
    save(&mut Store::open(folder.clone()).0, checkpoint(&newer));
    arrive(&folder, &older, &[""]);
    assert_eq!(Store::open(folder.clone()).1.game.as_ref(), Some(&newer));
    fs::remove_file(folder.autosave()).unwrap();
    let (mut store, found) = Store::open(folder.clone());
    assert_eq!(found.game.as_ref(), Some(&newer));
    fs::remove_dir_all(folder.saves()).unwrap();
    save(&mut store, checkpoint(&newer));
    assert_eq!((folder.read_autosave(), shelf(&folder)), (Some(newer), vec![]));
}

#[test]
fn everything_is_saved_while_another_program_holds_the_lock() {
    let (_home, folder) = data_folder();
    folder.sync_profile(&profile_of("Ada", 0), &[]).unwrap();
    let held = folder.lock().unwrap().unwrap();
    let (mut store, [left, own]) = (Store::open(folder.clone()).0, [easy().after("60"), classic().after("12.5")]);
    let sync = |index| {
        PendingWrite::latest(WriteKey::Profile, move |folder| {
            folder.sync_profile(&profile_of("Ada", index), &[]).map(drop)
        })
    };
    let writes = [sync(1), PendingWrite::slot(own.clone(), "Mine".into(), || ()), PendingWrite::replay(won(0).session)];
    save(
        &mut store,
        writes.map(Change::Write).into_iter().chain([Change::Shelve(left.clone().into())]).chain(checkpoint(&own)),
    );
    save(&mut store, [Change::Write(sync(2))]);
    assert_eq!((folder.read_autosave(), shelf(&folder)), (Some(own), vec![left]));
    assert_eq!((folder.list_slots().len(), folder.list_replays().len()), (1, 1));

    let spares = || {
        crate::formats::files::entries(folder.path()).iter().filter(|it| it.to_string_lossy().contains("spare")).count()
    };
    assert_eq!((folder.read_profile().0.moons_in(Voyage, 0..3), spares()), (9, 1));
    drop(held);
    // A process that another test forks holds the lock too, until it starts its own program.
    let deadline = crate::testing::deadline::Deadline::new();
    while spares() > 0 {
        deadline.check("the spare profile is taken in");
        folder.sync_profile(&Profile::default(), &[]).unwrap();
    }
    assert_eq!(folder.read_profile().0.moons_in(Voyage, 0..3), 9);
}

#[test]
fn only_a_write_with_the_same_key_takes_the_place_of_another() {
    let (_home, folder) = data_folder();
    let (mut store, (written, log)) = (Store::open(folder).0, std::sync::mpsc::channel());
    let write = |(draft, text): (&str, &'static str)| {
        let written = written.clone();
        Change::Write(PendingWrite::latest(WriteKey::Draft(draft.into()), move |_| {
            written.send(text).map_err(io::Error::other)
        }))
    };
    save(&mut store, [("a", "old a"), ("b", "b"), ("a", "new a")].map(write));
    assert_eq!(log.try_iter().collect::<Vec<_>>(), ["b", "new a"]);
}

#[test]
fn a_shelved_game_is_found_whatever_its_file_is_called() {
    let (_home, folder) = data_folder();
    let released = fs::read(fixture("formats/save-1.OrbfallSaved")).unwrap();
    write_atomic(&folder.recent().join("20261201-101500-000000-77 pack-0badf00d-0.OrbfallSaved"), &released).unwrap();
    let (file, game) = folder.find_shelved(&classic()).unwrap();
    assert_eq!((game.board().tally.shots, fs::read(&file.path).unwrap()), (2, released));
    fs::rename(&file.path, file.path.with_extension("sync-conflict-20261202-ABCDEFG.OrbfallSaved")).unwrap();
    assert!(folder.find_shelved(&classic()).is_some() && folder.find_shelved(&easy()).is_none());
}
