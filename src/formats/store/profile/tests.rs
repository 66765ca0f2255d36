use std::fs;

use chrono::NaiveDate;

use super::*;
use crate::formats::store::DataFolder;
use crate::sim::campaign::Campaign::{self, Classic, Voyage};
use crate::sim::riddles::riddle_proof;
use crate::sim::scorecard::Feat;
use crate::testing::samples::{easy, fixture, piece_level, won};

fn day(number: u32) -> NaiveDate {
    NaiveDate::from_ymd_opt(2026, 12, number).unwrap()
}

/// As it is read, and as it is read again after the game has saved it.
fn opened(text: &str) -> Profile {
    let home = tempfile::tempdir().unwrap();
    let folder = DataFolder::locate(Some(home.path().into())).unwrap();
    fs::write(home.path().join("profile.ron"), text).unwrap();
    let (profile, notice) = folder.load_profile();
    folder.save_profile(&profile).unwrap();
    assert_eq!((notice, folder.load_profile()), (None, (profile.clone(), None)));
    profile
}

#[test]
fn a_version_1_profile_opens_whole() {
    let profile = opened(&fs::read_to_string(fixture("formats/profile-1.ron")).unwrap());
    assert_eq!(profile.best_in(Classic, 1).map(|best| (best.stars, best.points())), Some((3, 30)));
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
        assert_eq!((best.score, best.stars), (index as u64, 1 + index as u8 % 3));
    }
    let own = Origin::Pack { path: "/levels/mine.ron".into(), index: 0, count: 1 };
    assert!(profile.best(&own, &easy().session.level).is_some());
    assert_eq!([25, 26, 27].map(|today| profile.streak(day(today))), [2, 2, 0]);
}

#[test]
fn a_version_2_profile_opens_whole() {
    let profile = opened(&fs::read_to_string(fixture("formats/profile-2.ron")).unwrap());
    let best = profile.best_on(day(25))[1].unwrap();
    assert_eq!((best.points(), best.shots, profile.streak(day(25))), (5_800, Some(2), 1));
    assert_eq!((profile.figure(Figure::Feats(Feat::Bank)), profile.tables().len()), (12, 2));
    assert!(profile.is_open(Classic, 4) && !profile.is_open(Classic, 5));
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
    let slow = start.clone().after("14 0");
    assert_eq!(slow.status(), Status::Won);
    let places = [&slow, &won(0), &start.after("swap 0"), &slow].map(|game| profile.record(game, "Ada", day(1)).place);
    assert_eq!(places, [Some(1), Some(1), Some(1), Some(2)]);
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
