use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use chrono::NaiveDate;

use super::guarded::Guarded;
use super::profile::Profile;
use super::trouble::{Step, Trouble};
use super::*;
use crate::formats::save;

use crate::sim::campaign::Campaign::Voyage;
use crate::sim::replay::Replay;
use crate::testing::samples::{classic, easy, won};

fn folder() -> (tempfile::TempDir, DataFolder) {
    let home = tempfile::tempdir().unwrap();
    let folder = DataFolder::locate(Some(home.path().into())).unwrap();
    (home, folder)
}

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
    let (_home, folder) = folder();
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
    (Debt::replay(easy().after("0").session).pay)(folder).unwrap();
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
    let (_home, folder) = folder();
    let names = ["李雷 \"#1\" \\ //", "عائشة 🌙"];
    std::thread::scope(|scope| {
        for (index, name) in names.into_iter().enumerate() {
            let folder = &folder;
            scope.spawn(move || folder.save_profile(&profile_of(name, index)).unwrap());
        }
    });
    let (profile, notice) = folder.load_profile();
    assert!(profile.best_in(Voyage, 0).is_some() && profile.best_in(Voyage, 1).is_some() && notice.is_none());
    assert!(names.iter().all(|name| {
        profile.tables().into_iter().flat_map(|table| profile.table(table)).any(|entry| entry.name == *name)
    }));
}

#[test]
fn a_damaged_profile_falls_back_and_is_set_aside_each_time() {
    let (_home, folder) = folder();
    folder.save_profile(&profile_of("Ada", 0)).unwrap();
    for damage in ["(version: 1, progre", ""] {
        fs::write(folder.path().join("profile.ron"), damage).unwrap();
        let (profile, notice) = folder.load_profile();
        assert!(profile.best_in(Voyage, 0).is_some() && notice.unwrap().to_string().contains("last good copy"));
    }
    assert_eq!(fs::read(folder.path().join("profile.ron.damaged-1")).unwrap(), b"(version: 1, progre");
    assert!(folder.path().join("profile.ron.damaged-2").exists());
}

#[test]
fn a_newer_profile_is_left_untouched() {
    let (_home, folder) = folder();
    fs::write(folder.path().join("profile.ron"), "(version: 3, wonders: [])").unwrap();
    assert!(folder.load_profile().1.unwrap().to_string().contains("newer Orbfall"));
    assert!(folder.save_profile(&profile_of("Ada", 0)).is_err());
    assert_eq!(fs::read(folder.path().join("profile.ron")).unwrap(), b"(version: 3, wonders: [])");
}

#[test]
fn old_replays_go_and_a_renamed_one_stays() {
    let (_home, folder) = folder();
    let replay = Replay::record(&easy().after("0").session);
    write_atomic(&folder.replays().join("0 my best.OrbfallReplay"), replay.encode().as_bytes()).unwrap();
    (0..listing::REPLAYS_KEPT + 3).for_each(|_| keep_replay(&folder));
    assert_eq!(folder.list_replays().len(), listing::REPLAYS_KEPT + 1);
    assert!(folder.replays().join("0 my best.OrbfallReplay").exists());
}

#[test]
fn a_replays_new_name_stays_a_name_in_its_folder() {
    let (_home, folder) = folder();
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
        let (home, _) = folder();
        let path = home.path().join("file");
        write_atomic(&path, b"old").unwrap();
        assert!(trouble::under(failing(steps, io::ErrorKind::StorageFull), || write_atomic(&path, b"new")).0.is_err());
        assert_eq!((fs::read(&path).unwrap(), fs::read_dir(home.path()).unwrap().count()), (b"old".into(), 1));
    }
}

#[test]
fn a_rename_is_tried_again_while_a_scanner_holds_the_file() {
    let (home, mut holds) = (folder().0, 0..3);
    let scanner = move |step| {
        (step == Step::Rename && holds.next().is_some()).then_some(Trouble::Fails(io::ErrorKind::PermissionDenied))
    };
    trouble::under(scanner, || write_atomic(&home.path().join("file"), b"new")).0.unwrap();
    assert_eq!(fs::read(home.path().join("file")).unwrap(), b"new");
}

#[test]
fn a_damaged_profile_and_a_full_disk_at_one_start_lose_nothing() {
    let (_home, folder) = folder();
    folder.save_profile(&profile_of("Ada", 0)).unwrap();
    fs::write(folder.path().join("profile.ron"), "(version: 2, progre").unwrap();
    let ((profile, _), _) =
        trouble::under(failing(&[Step::Write], io::ErrorKind::StorageFull), || folder.load_profile());
    assert_eq!(profile, profile_of("Ada", 0));
    folder.save_profile(&profile_of("Ada", 1)).unwrap();
    assert!([0, 1].iter().all(|&index| folder.load_profile().0.best_in(Voyage, index).is_some()));
}

#[test]
fn a_copy_that_started_on_a_read_only_folder_takes_the_autosave_only_if_nobody_else_has() {
    for is_another_running in [false, true] {
        let (_home, folder) = folder();
        let ((mut late, _), _) =
            trouble::under(failing(&[Step::Lock], io::ErrorKind::ReadOnlyFilesystem), || Store::open(folder.clone()));
        let other = is_another_running.then(|| Store::open(folder.clone()).0).map(|mut other| {
            other.note(Change::Checkpoint(easy().after("60").into()));
            other.settle();
            other
        });
        late.note(Change::Checkpoint(classic().after("12.5").into()));
        assert_eq!(late.settle(), []);
        let expected = if other.is_some() { (easy().after("60"), 1) } else { (classic().after("12.5"), 0) };
        assert_eq!((recover_autosave(&folder, Access::Look).value.unwrap(), folder.list_shelf().len()), expected);
    }
}

#[test]
fn with_the_clock_behind_the_files_the_newest_is_still_first_and_is_kept() {
    let (_home, folder) = folder();
    for number in 0..listing::REPLAYS_KEPT {
        write_atomic(&folder.replays().join(format!("29990101-000000-{number:06}-1.OrbfallReplay")), b"").unwrap();
    }
    keep_replay(&folder);
    assert!(Replay::load(&folder.list_replays()[0]).is_ok() && folder.list_replays().len() == listing::REPLAYS_KEPT);
}

#[test]
fn a_start_sweeps_every_folder_of_half_written_files_and_nothing_else() {
    let (home, folder) = folder();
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
    let (home, _) = folder();
    let file = Guarded::new(home.path().join("file"), 4);
    file.write(b"good").unwrap();
    assert!(file.write(b"large").is_err() && fs::read(home.path().join("file")).unwrap() == b"good");
}

#[cfg(unix)]
#[test]
fn a_link_stays_a_link_and_its_file_keeps_its_mode_even_through_damage() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let (home, folder) = folder();
    let (link, real) = (home.path().join("profile.ron"), home.path().join("synced/profile.ron"));
    symlink("synced/profile.ron", &link).unwrap();
    folder.save_profile(&profile_of("Ada", 0)).unwrap();
    fs::set_permissions(&real, fs::Permissions::from_mode(0o600)).unwrap();
    folder.save_profile(&profile_of("Ada", 1)).unwrap();
    assert_eq!(real.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    fs::write(&real, "damaged").unwrap();
    assert!(folder.load_profile().0.best_in(Voyage, 1).is_some() && link.is_symlink());
    assert_eq!(fs::read(&real).unwrap(), fs::read(home.path().join("profile.ron.backup")).unwrap());
}

#[test]
fn a_game_that_two_copies_take_up_in_turn_is_always_on_disk() {
    let (_home, folder) = folder();
    let ([mut first, mut second], game) = ([(); 2].map(|()| Store::open(folder.clone()).0), classic().after("12.5"));
    let settle = |store: &mut Store, changes: Vec<Change>| {
        changes.into_iter().for_each(|change| store.note(change));
        assert_eq!(store.settle(), []);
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
