use std::fs;

use chrono::NaiveDate;
use proptest::prelude::*;

use super::*;
use crate::formats::level_file::LevelFile;
use crate::sim::campaign::Campaign::{self, Classic, Voyage};
use crate::sim::expedition::{Additions, BOARDS, Plan, Run, atlas};
use crate::sim::origin::Origin;
use crate::sim::riddles::riddle_proof;
use crate::sim::scorecard::Feat;
use crate::testing::samples::{JADE, LAPIS, RUBY, data_folder, fixture, piece_level, plan, seeded, won, write_pack};

fn day(number: u32) -> NaiveDate {
    NaiveDate::from_ymd_opt(2026, 12, number).unwrap()
}

/// As it is read, and as it is read again after the game has saved it.
fn opened(text: &str) -> Profile {
    let (home, folder) = data_folder();
    fs::write(home.path().join("profile.ron"), text).unwrap();
    let (profile, notice) = folder.load_profile();
    assert_eq!(folder.sync_profile(&profile, &[]).unwrap(), profile);
    assert_eq!((notice, folder.load_profile()), (None, (profile.clone(), None)));
    profile
}

#[test]
fn a_version_1_profile_opens_whole() {
    let profile = opened(&fs::read_to_string(fixture("formats/profile-1.ron")).unwrap());
    assert_eq!(profile.best_in(Classic, 1).map(|best| (best.moons, best.score)), Some((3, 30)));
    assert_eq!(profile.table(&Table::Levels).next().unwrap().name, "李雷 Zoë");
}

#[test]
fn every_star_of_version_1_stays_with_its_level() {
    let entry =
        |key: String, score: usize| format!("{key:?}: (stars: {}, score: {score}, assisted: false),", 1 + score % 3);
    let numbered = (0..100).map(|index| entry(format!("campaign/{}", index + 1), index));
    let others = ["pack/mine.ron/1", "daily/2026-12-24", "daily/2026-12-25"].map(|key| entry(key.into(), 5));
    let profile = opened(&format!("(version: 1, progress: {{{}}})", numbered.chain(others).collect::<String>()));
    for index in 0..100 {
        let proof = fixture(&format!("campaign/{}/{:02}.OrbfallReplay", index / 20 + 1, index % 20 + 1));
        let released = crate::sim::replay::Replay::load(&proof).unwrap().level;
        // Wherever the level now stands.
        let best = profile.best(&Origin::Classic { index: 99 - index }, &released).unwrap();
        assert_eq!((best.score, best.moons), (index as u64, 1 + index as u8 % 3));
    }
    let (home, _) = data_folder();
    let (mut adopted, pack) = (profile.clone(), write_pack(&home.path().join("mine.ron"), "", &[RUBY, JADE]));
    assert!(adopted.adopt_pack_levels(|| vec![pack.path.clone()]));
    assert_eq!(won_in(&adopted, &pack), ["Ruby"]);
    assert_eq!([25, 26, 27].map(|today| profile.streak(day(today))), [2, 2, 0]);
}

#[test]
fn a_version_2_profile_opens_whole() {
    let profile = opened(&fs::read_to_string(fixture("formats/profile-2.ron")).unwrap());
    let best = profile.best_on(day(25))[1].unwrap();
    assert_eq!((best.score, best.shots, profile.streak(day(25))), (550, Some(2), 1));
    assert_eq!((profile.figure(Figure::Feats(Feat::Bank)), profile.tables().len()), (12, 2));
    assert!(profile.is_open(Classic, 4) && !profile.is_open(Classic, 5));
}

#[test]
fn a_version_2_table_loses_its_bonus_and_its_best_entry_learns_its_shots() {
    let entry = |table: &str, score: u64, total: u64| {
        format!(
            r#"(table: {table}, name: "A", score: {score}, total: {total}, seconds: 9, level: "", date: "2026-12-25"),"#
        )
    };
    let level = r#"Level("voyage/bunting")"#;
    let file = |total: u64, shots: u32, entries: &[String]| {
        let best = format!("(stars: 3, score: 1, assisted: false, total: {total}, shots: {shots})");
        opened(&format!(r#"(version: 2, progress: {{"voyage/bunting": {best}}}, high_scores: [{}])"#, entries.concat()))
    };
    let entries =
        [entry(level, 900, 60_900), entry(level, 400, 80_650), entry(level, 950, 950), entry("Endless", 70, 320)];
    let mut profile = file(80_650, 4, &entries);
    let rows =
        |profile: &Profile, table: &Table| profile.table(table).map(|it| (it.shots, it.score)).collect::<Vec<_>>();
    let table = profile.table_on(Voyage.into(), 4).unwrap();
    assert_eq!(rows(&profile, &table), [(Some(4), 400), (None, 950), (None, 900)]);
    assert_eq!(rows(&profile, &Table::Endless), [(None, 320)]);
    profile.merge(file(60_900, 5, &entries[..1]));
    assert_eq!(rows(&profile, &table), [(Some(4), 400), (Some(5), 900), (None, 950)], "an older copy adds no entry");
}

#[test]
fn a_win_in_fewer_shots_ranks_above_one_with_a_higher_score() {
    let start = Game::new(Origin::Classic { index: 1 }, piece_level(r#"queue: "G R", rows: ["GG.R*R..."]"#), 1);
    let (quick, rich) = (start.clone().with_id(1).after("swap 0"), start.with_id(2).after("-22 0"));
    assert!(rich.status() == Status::Won && rich.session.score() > quick.session.score());
    let profile = profile_of([rich, quick.clone()]);
    let first = profile.table(&profile.table_of(&quick.session).unwrap()).next().unwrap();
    let best = profile.best(&quick.session.origin, &quick.session.level).unwrap();
    assert_eq!([(first.shots, first.score), (best.shots, best.score)], [(Some(1), quick.session.score()); 2]);
}

#[test]
fn moons_open_the_cabinet_a_finale_gives_a_charm_and_the_shortest_win_a_crown() {
    let (mut profile, cabinet) = (Profile::default(), Voyage.indices(6));
    let told = (0..40).filter(|&index| profile.record(&won(index), "Ada", day(1)).world == Some(6)).collect::<Vec<_>>();
    assert_eq!(told, [39]);
    assert!(cabinet.clone().all(|index| profile.is_open(Voyage, index) && !Profile::default().is_open(Voyage, index)));
    let given: Vec<_> = atlas().gifts.iter().map(|gift| !profile.locked_charms().contains(gift)).collect();
    assert_eq!(given, [true, true, true, false, false, false, false]);
    assert!(atlas().gifts.iter().all(|gift| Profile::default().locked_charms().contains(gift)));

    profile.record(&won(cabinet.start), "Ada", day(1));
    assert_eq!(profile.frontier(Voyage), 40, "the Cabinet is a side road");
    profile.record(&won(cabinet.start - 1), "Ada", day(1));
    assert_eq!(profile.frontier(Voyage), cabinet.start + 1);

    let mut slow = won(0);
    slow.snapshot.boards[0].tally.shots += 1;
    let mut helped = won(0);
    helped.session.assists.hint = true;
    assert!(!profile_of([slow, helped]).has_crown(Voyage.into(), 0));
    assert!(profile.has_crown(Voyage.into(), 0));
}

#[test]
fn a_win_or_a_skip_opens_the_next_two_levels() {
    let mut profile = Profile::default();
    let open = |profile: &Profile, campaign: Campaign| {
        (0..12).filter(|&index| profile.is_open(campaign, index)).collect::<Vec<_>>()
    };
    assert_eq!(open(&profile, Voyage), [0, 1]);
    profile.record(&won(1), "Ada", day(1));
    assert_eq!((open(&profile, Voyage), open(&profile, Classic)), (vec![0, 1, 2, 3], vec![0, 1]));
    profile.skip(&Game::of_campaign(Voyage, 3).session);
    assert_eq!((open(&profile, Voyage).len(), profile.frontier(Voyage), profile.best_in(Voyage, 3)), (6, 4, None));
}

#[test]
fn each_level_has_its_own_table_and_a_quicker_win_is_above_a_slower() {
    let mut profile = Profile::default();
    let start = Game::new(Origin::Classic { index: 1 }, piece_level(r#"queue: "G R R", rows: ["B..R*R..."]"#), 1);
    let slow = start.clone().with_id(1).after("14 0");
    assert_eq!(slow.status(), Status::Won);
    let places = [&slow, &won(0), &start.after("swap 0"), &slow.clone().with_id(2), &slow]
        .map(|game| profile.record(game, "Ada", day(1)).place);
    assert_eq!(places, [None, None, Some(1), Some(3), None]);
    assert_eq!(profile.best(&slow.session.origin, &slow.session.level).unwrap().shots, Some(1));
}

#[test]
fn only_a_win_on_the_day_keeps_up_the_streak_and_a_medal_is_told_once() {
    let mut profile = Profile::default();
    let mut solve = |date: u32, today: u32| {
        let game = Game::riddle(day(date)).after(&riddle_proof(day(date)).unwrap().to_string());
        let medals = profile.record(&game, "Ada", day(today)).medals;
        (profile.streak(day(today)), medals.iter().any(|medal| medal.emblem == "daily"))
    };
    let told = [solve(1, 1), solve(2, 2), solve(3, 3), solve(4, 4), solve(5, 6), solve(6, 6)];
    assert_eq!(told, [(1, false), (2, false), (3, true), (4, false), (0, false), (1, false)]);
    assert_eq!((profile.longest_streak(), profile.figure(Figure::Wins)), (4, 6));
}

#[test]
fn a_version_3_profile_opens_whole() {
    let profile = opened(&fs::read_to_string(fixture("formats/profile-3.ron")).unwrap());
    let (home, _) = data_folder();
    let pack = write_pack(&home.path().join("any.ron"), "author: \"Ada\",", &[LAPIS, JADE, RUBY]);
    assert_eq!(won_in(&profile, &pack), ["Jade", "Ruby"]);
    assert_eq!([Figure::Games, Figure::Wins].map(|figure| profile.figure(figure)), [7, 2]);
    let tries = profile.day("2027-01-04".parse().unwrap()).map(DayRecord::tries);
    assert_eq!((tries, profile.rungs_climbed(Rival::Bram)), (Some(2), 2));
    assert_eq!(profile.best_in(Classic, 0).map(|best| (best.moons, best.assisted)), Some((3, false)));
}

fn won_in(profile: &Profile, file: &LevelFile) -> Vec<String> {
    let sessions = (0..file.levels.len()).map(|index| file.game(index).session);
    sessions.filter(|it| profile.best(&it.origin, &it.level).is_some()).map(|it| it.level.name.clone()).collect()
}

fn profile_of(games: impl IntoIterator<Item = Game>) -> Profile {
    let mut profile = Profile::default();
    for game in games {
        profile.record(&game, "Ada", day(1));
    }
    profile
}

/// What one computer may hold: games on a few levels, with and without help, on top of a released profile or none.
fn any_profile() -> impl Strategy<Value = Profile> {
    let game = (0..14_u64, 0..2_usize, 0..4_usize, any::<bool>(), 0..3_u64, 1..3_u32);
    (prop::collection::vec(game, 0..24), 0..3_u64).prop_map(|(games, released)| {
        let text = format!("(version: 2, progress: {{\"classic/pieces\": (stars: {released}, score: 9, assisted: true)}}, misses: {{\"classic/b\": {released}}}, figures: {{Games: {released}}})");
        let mut profile: Profile = crate::text::from_ron::<earlier::EarlierProfile>(text.as_bytes()).unwrap().into();
        for (id, level, way, is_helped, seconds, date) in games {
            let name = ["Pieces", "B"][level].into();
            let level = crate::sim::level::Level { name, par: Some(1), ..piece_level(r#"queue: "G R R", rows: ["B..R*R..."]"#) };
            let mut game = Game::new(Origin::Classic { index: 1 }, level, 1).with_id(id).after(["swap 0", "14 0", "60 -60 70", "60 60 -70"][way]);
            (game.session.assists.hint, game.session.play_time) = (is_helped, std::time::Duration::from_secs(seconds));
            profile.record(&game, "Ada", day(date));
        }
        profile
    })
}

fn merged<'a>(profiles: impl IntoIterator<Item = &'a Profile>) -> Profile {
    let mut all = Profile::default();
    profiles.into_iter().for_each(|profile| all.merge(profile.clone()));
    all
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn profiles_merge_to_the_same_in_any_order_and_any_number_of_times(
        profiles in prop::collection::vec(any_profile(), 4),
        order in Just(vec![0, 1, 2, 3, 0, 2, 2]).prop_shuffle(),
        split in 0..7_usize,
    ) {
        let whole = merged(&profiles);
        let halves = [&order[..split], &order[split..]].map(|half| merged(half.iter().map(|&index: &usize| &profiles[index])));
        prop_assert_eq!(&merged(&halves), &whole);
        prop_assert_eq!(&crate::text::from_ron::<Profile>(whole.encode().as_bytes()).unwrap(), &whole);
        for profile in &profiles {
            prop_assert!(whole.figure(Figure::Wins) >= profile.figure(Figure::Wins));
            prop_assert!(profile.progress.iter().all(|(key, win)| whole.progress[key].moons >= win.moons));
        }
    }
}

#[test]
fn wins_on_two_computers_add_up_and_those_that_both_know_count_once() {
    let [shared, here, there] = [0, 1, 2].map(|id| won(0).with_id(id));
    let all = merged(&[profile_of([shared.clone(), here]), profile_of([shared.clone(), there])]);
    let shots = u64::from(shared.board().tally.shots);
    assert_eq!([Figure::Games, Figure::Wins, Figure::Shots].map(|figure| all.figure(figure)), [3, 3, 3 * shots]);
}

#[test]
fn no_copy_that_a_sync_tool_leaves_takes_anything_back_and_each_is_taken_in() {
    let (home, folder) = data_folder();
    let wins = || folder.load_profile().0.figure(Figure::Wins);
    let own = home.path().join("profile.ron");
    folder.sync_profile(&profile_of([0, 1, 2].map(won)), &[]).unwrap();
    fs::write(&own, profile_of([won(0)]).encode()).unwrap();
    assert_eq!(wins(), 3);
    fs::remove_file(&own).unwrap();
    folder.sync_profile(&profile_of([won(3)]), &[]).unwrap();
    assert_eq!(wins(), 4);

    let names = [
        "profile (Ada's conflicted copy 2026-12-30).ron",
        "profile.sync-conflict-20261230-101500-ABCDEFG.ron",
        "profile.ron.conflict1",
        "Kopie 2",
    ];
    for (name, index) in names.into_iter().zip(4..) {
        fs::write(home.path().join(name), profile_of([won(index)]).encode()).unwrap();
    }
    fs::write(home.path().join("notes.txt"), "my progress so far").unwrap();
    assert_eq!(wins(), 8);
    folder.sync_profile(&Profile::default(), &[]).unwrap();
    names.iter().for_each(|name| fs::remove_file(home.path().join(name)).unwrap());
    assert_eq!((wins(), folder.load_profile().1), (8, None));
}

#[test]
fn stars_follow_their_level_through_a_tidying_and_go_to_no_other() {
    let (home, _) = data_folder();
    let pack = |path: &str, about: &str, levels: &[(&str, &str)]| write_pack(&home.path().join(path), about, levels);
    let profile = profile_of([pack("ada/levels.ron", "", &[RUBY, JADE]).game(0).after("0")]);
    for (what, file, expected) in [
        ("another author's", pack("bob/levels.ron", "", &[("Ruby", "..RR....")]), &[][..]),
        ("another in its place", pack("ada/levels.ron", "", &[("Ruby", "..RR....")]), &[]),
        ("a new file name", pack("gems.ron", "", &[RUBY, JADE]), &["Ruby"]),
        ("a new order", pack("ada/levels.ron", "", &[JADE, RUBY]), &["Ruby"]),
        ("a level in front", pack("ada/levels.ron", "", &[LAPIS, RUBY, JADE]), &["Ruby"]),
        ("a new level name", pack("gems.ron", "", &[JADE, ("Garnet", RUBY.1)]), &["Garnet"]),
        ("a copy", pack("ada/levels.ron", "", &[("Ruby copy", RUBY.1), RUBY]), &["Ruby"]),
        ("a title and an author", pack("gems.ron", r#"name: "Gems", author: "Ada","#, &[RUBY]), &["Ruby"]),
    ] {
        assert_eq!(won_in(&profile, &file), expected, "{what}");
    }
}

#[test]
fn an_edited_level_keeps_its_stars_by_its_id_or_by_its_name_and_author() {
    let (home, _) = data_folder();
    let pack = |path: &str, author: &str, level| {
        write_pack(&home.path().join(path), &format!("author: {author:?},"), &[level])
    };
    let profile = profile_of([RUBY, ("Level 1", JADE.1)].map(|level| pack("a.ron", "Ada", level).game(0).after("0")));
    let edits = [("Ada", "Ruby"), ("Bob", "Ruby"), ("Ada", "Level 1")]
        .map(|(author, name)| pack("b.ron", author, (name, "R..RR...")));
    assert_eq!(edits.map(|file| won_in(&profile, &file).len()), [1, 0, 0]);

    let with_id = |folder: &str, row: &str| {
        let path = home.path().join(folder).join("levels.ron");
        crate::formats::store::write_atomic(
            &path,
            format!("(version: 2, levels: [(name: \"A\", id: \"one\", rows: [{row:?}])])").as_bytes(),
        )
        .unwrap();
        LevelFile::load(&path).unwrap()
    };
    let profile = profile_of([with_id("ada", RUBY.1).game(0).after("0")]);
    assert_eq!(["ada", "bob"].map(|folder| won_in(&profile, &with_id(folder, JADE.1)).len()), [1, 0]);
}

#[test]
fn a_grid_packs_stars_go_by_the_board_and_not_by_the_number() {
    let (home, _) = data_folder();
    let pack = |text: &str| {
        fs::write(home.path().join("levels"), text).unwrap();
        LevelFile::load(&home.path().join("levels")).unwrap()
    };
    let profile = profile_of([pack("- - - 6 6 - - -\n\n- - - 1 1 - - -").game(0).after("1")]);
    assert_eq!(won_in(&profile, &pack("- - - 1 1 - - -\n\n- - - 6 6 - - -")), ["Level 2"]);
}

#[test]
fn released_stars_find_their_levels_once_and_then_follow_them() {
    let (home, folder) = data_folder();
    let released = r#"(version: 2,
        progress: {"pack/levels.ron/1": (stars: 3, score: 30, assisted: false), "pack/plain.ron/2": (stars: 2, score: 30, assisted: true)},
        high_scores: [(table: Level("pack/levels.ron/1"), name: "Zoë", score: 30, seconds: 4, level: "Ruby (1 of 2)", date: "2026-12-25")])"#;
    fs::write(home.path().join("profile.ron"), released).unwrap();
    // This one was reordered before the upgrade, and shares its name with another author's.
    let moved = write_pack(&folder.levels().join("levels.ron"), "", &[JADE, RUBY]);
    let other = write_pack(&home.path().join("bob/levels.ron"), "", &[LAPIS]);
    let plain = write_pack(&folder.levels().join("plain.ron"), "", &[("A", "RR......"), ("B", "......RR")]);
    let opened = [other.path.to_string_lossy().into()];
    let profile = folder.sync_profile(&Profile::default(), &opened).unwrap();
    assert_eq!([&moved, &other, &plain].map(|file| won_in(&profile, file).concat()), ["Ruby", "", "B"]);
    assert_eq!(profile.table(&profile.table_of(&moved.game(1).session).unwrap()).count(), 1);

    let plain = write_pack(&plain.path, "", &[("B", "......RR"), ("A", "RR......")]);
    fs::write(home.path().join("profile.ron"), released).unwrap();
    assert_eq!(won_in(&folder.sync_profile(&Profile::default(), &opened).unwrap(), &plain), ["B"]);
}

fn won_run(plan: Plan) -> Game {
    Game::expedition(Run::new(plan).at_the_end_of(BOARDS - 1).eased()).after("0")
}

#[test]
fn a_won_run_opens_the_next_grade_once_and_one_with_packs_is_ranked_apart() {
    let (mut profile, mut additions) = (Profile::default(), Additions::default());
    additions.add_file(&fixture("formats/pack-3-expedition.ron")).unwrap();
    let runs = [plan(1), Plan { additions: additions.into(), ..plan(1) }].map(won_run);
    let honours = [1, 2].map(|id| profile.record(&runs[id - 1].clone().with_id(id as u64), "Ada", day(1)));
    assert_eq!(honours.map(|it| (it.place, it.grade)), [(None, Some(2)), (None, None)]);
    let entries = [false, true].map(|with_packs| profile.table(&Table::Expedition { grade: 1, with_packs }).count());
    assert_eq!((entries, profile.figure(Figure::Games)), ([1, 1], 2));
}

#[test]
fn what_runs_have_unlocked_on_two_machines_is_merged() {
    let mut own = opened(&fs::read_to_string(fixture("formats/profile-3.ron")).unwrap());
    let (mut other, keepers) = (Profile::default(), &atlas().keepers);
    other.expedition.note(&Run::new(plan(1)));
    other.record(&won_run(plan(1)), "Ada", day(1));
    let locked = [&own, &other].map(|profile| profile.expedition.deeds.locked());
    assert!(!locked[0].is_subset(&locked[1]) && !locked[1].is_subset(&locked[0]));
    own.merge(other);
    let logbook = &own.expedition;
    assert_eq!(logbook.deeds.locked(), &locked[0] & &locked[1]);
    assert_eq!([logbook.farthest(&keepers[0], 1), logbook.farthest(&keepers[2], 1)], [Some(BOARDS), Some(7)]);
    assert!(logbook.has_found("needle") && logbook.has_found("rainbow-bank") && logbook.highest_open_grade() == 2);
}
