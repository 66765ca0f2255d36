//! Whole runs, and what they are dealt.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::charms::built_in;
use super::expedition::{
    Additions, BOARDS, BOARDS_A_SKY, Choice, Code, Deeds, Offer, Plan, Prize, Run, SHOTS_FOR_LESS, SKIES, Step, atlas,
};
use super::game::Game;
use super::level::{CHARM_SLOTS, Level, Pack};
use super::piece::{OrbColor, Piece, colors_among};
use super::replay::Replay;
use super::rules::{BoardSnapshot, Snapshot, Status};
use super::seats::Rival;
use super::solver::Explorer;
use crate::testing::samples::{fixture, plan};

fn after(run: Run, moves: &str) -> Game {
    Game::expedition(run).with_run_moves(&moves.parse().unwrap()).unwrap()
}

fn ids(run: &Run) -> Vec<&str> {
    run.charms.iter().map(|charm| &*charm.id).collect()
}

fn at_grade(grade: usize) -> Plan {
    Plan::new(3, &atlas().keepers[0], grade, Default::default())
}

#[test]
fn the_atlas_names_only_charms_that_exist_and_a_third_of_them_are_earned() {
    let (atlas, locked) = (atlas(), Deeds::default().locked());
    let exists = |id: &String| built_in().iter().any(|charm| charm.id == *id);
    let held: Vec<&String> = atlas.keepers.iter().flat_map(|keeper| &keeper.charms).collect();
    assert!(locked.iter().chain(&atlas.rare).all(exists) && held.iter().all(|id| exists(id) && !locked.contains(*id)));
    assert_eq!((locked.len(), (built_in().len() + 1) / 3), (atlas.unlocks.len(), locked.len()));
    assert_eq!((atlas.keepers.len(), at_grade(99).grade()), (4, 8));
    assert!(atlas.parts.len() >= 60 && (0..SKIES).map(|sky| atlas.rival(sky)).eq(Rival::ALL));
}

#[test]
fn dealt_boards_are_sound_unlike_one_another_and_most_have_something_that_turns() {
    let dealt = (0..6).flat_map(|seed| (0..BOARDS).flat_map(move |board| plan(seed).offers(board)));
    let (stages, boards): (Vec<Offer>, Vec<Offer>) = dealt.partition(|offer| offer.rival().is_some());
    let boards: Vec<&Level> = boards.iter().map(|offer| &*offer.stages[0]).take(200).collect();
    for level in stages.iter().flat_map(|offer| &offer.stages).map(|stage| &**stage).chain(boards.iter().copied()) {
        let start = BoardSnapshot::start(level, 1);
        assert_eq!((level.check(), Snapshot::solo(start.clone()).check()), (Ok(()), Ok(())), "{}", level.name);
        assert!(start.orbs.len() == level.orbs.len() && start.left_to_win() < start.orbs.len(), "{}", level.name);
    }
    assert_eq!(boards.iter().map(|level| level.fingerprint()).collect::<BTreeSet<_>>().len(), 200);
    assert!(boards.iter().filter(|level| level.orbs.iter().any(|orb| orb.piece.turns())).count() >= 120);
}

#[test]
fn a_run_is_seldom_offered_a_board_of_the_same_name_twice() {
    let names = |seed| {
        let offers = (0..BOARDS).flat_map(|board| plan(seed).offers(board)).filter(|offer| offer.rival().is_none());
        offers.map(|offer| offer.stages[0].name.clone()).collect::<BTreeSet<_>>().len()
    };
    assert!((0..5).map(names).all(|count| count >= 29), "of 36: {:?}", (0..5).map(names).collect::<Vec<_>>());
}

#[test]
fn a_run_is_offered_no_charm_twice_and_first_one_that_suits_its_keeper() {
    for seed in 0..4 {
        let (mut run, mut offers) = (Run::new(plan(seed)), Vec::new());
        for board in (3..BOARDS).step_by(3) {
            run = run.until(|run| run.boards_won() >= board && matches!(run.step, Step::Charms { .. }));
            let Step::Charms { offered, .. } = &run.step else { unreachable!() };
            offers.extend(offered.iter().map(|charm| charm.id.clone()));
        }
        assert_eq!(offers.iter().collect::<BTreeSet<_>>().len(), offers.len(), "{offers:?}");
        let first = Run::new(plan(seed)).until(|run| matches!(run.step, Step::Charms { .. }));
        let Step::Charms { offered, .. } = &first.step else { unreachable!() };
        let is_for_banks = offered[0].conditions.iter().any(|condition| condition.word() == "Bounces");
        assert!(is_for_banks || offered[0].effects == first.charms[0].effects, "{}", offered[0].id);
    }
}

#[test]
fn every_board_has_the_colours_that_the_runs_charms_wait_for() {
    let mut plan = plan(1);
    plan.keeper.charms = ["ember", "green-brush"].map(String::from).into();
    for board in 0..BOARDS {
        let run = Run::new(plan.clone()).until(|run| run.boards_won() == board && run.step == Step::Boards);
        let wants = |id: &str| run.charms.iter().any(|charm| charm.id == id);
        for stage in run.offers.iter().flat_map(|offer| &offer.stages) {
            let has = |color| stage.orbs.iter().any(|orb| orb.piece.color() == Some(color));
            assert!((has(OrbColor::Red) || !wants("ember")) && (has(OrbColor::Green) || !wants("green-brush")));
        }
    }
}

#[test]
fn a_harder_board_pays_more_and_every_third_is_a_rivals() {
    for board in 0..BOARDS {
        let offers = plan(8).offers(board);
        if board % BOARDS_A_SKY == BOARDS_A_SKY - 1 {
            assert!(matches!(&offers[..], [only] if only.rival().is_some() && (2..=3).contains(&only.stages.len())));
            continue;
        }
        let [gentle, _, hard] = &offers[..] else { panic!("{} offers", offers.len()) };
        assert!(gentle.stages[0].par() <= hard.stages[0].par() && gentle.prize != Some(Prize::Charm));
        assert!(hard.prize == Some(Prize::Charm) || hard.shots > gentle.shots);
    }
}

#[test]
fn shots_carry_over_and_a_win_gives_some_back_with_its_prize() {
    let start = Run::new(plan(1)).eased();
    for (index, offer) in start.offers.iter().enumerate() {
        let run = after(start.clone(), &format!("pick {} 70 0", index + 1)).run_so_far().unwrap();
        assert_eq!((run.boards_won(), run.shots_left), (1, start.shots_left - 2 + offer.shots));
        match offer.prize {
            Some(Prize::Charm) => assert!(matches!(run.choices()[..], [Choice::Take(_), _, _, Choice::Decline])),
            Some(Prize::Orb(piece)) => assert_eq!((&run.satchel[..], &run.step), (&[piece][..], &Step::Boards)),
            None => assert_eq!((run.satchel.len(), &run.step), (0, &Step::Boards)),
        }
    }
}

#[test]
fn a_full_satchel_gives_shots_in_place_of_an_orb() {
    let mut start = Run { satchel: vec![Piece::Prism; 3], ..Run::new(plan(1)).eased() };
    start.offers[0].prize = Some(Prize::Orb(Piece::Nova));
    let run = after(start.clone(), "pick 1 0").run_so_far().unwrap();
    assert_eq!(run.satchel, start.satchel);
    assert_eq!(run.shots_left, start.shots_left - 1 + start.offers[0].shots + SHOTS_FOR_LESS);
}

#[test]
fn a_sixth_charm_takes_the_slot_of_one_that_is_given_up_and_the_choice_can_be_taken_back() {
    let run = Run::new(plan(1)).until(|run| run.charms.len() == CHARM_SLOTS && matches!(run.step, Step::Charms { .. }));
    let (Choice::Take(new), chosen) = (run.choices()[1], run.picked(1).unwrap()) else { panic!("{:?}", run.step) };
    assert_eq!((chosen.choices().len(), chosen.reconsidered().as_ref()), (CHARM_SLOTS + 1, Some(&run)));
    let (mut expected, declined) = (ids(&run), chosen.picked(CHARM_SLOTS).unwrap());
    assert_eq!((ids(&declined), declined.shots_left), (ids(&run), run.shots_left + SHOTS_FOR_LESS));
    expected[3] = &new.id;
    assert_eq!(ids(&chosen.picked(3).unwrap()), expected);
}

#[test]
fn the_last_shot_can_still_win_and_a_run_with_none_left_is_lost() {
    let start = Run { shots_left: 1, ..Run::new(plan(1)).eased() };
    let (won, lost) = (after(start.clone(), "pick 1 0"), after(start.clone(), "pick 1 70 0 pick 1"));
    assert_eq!((won.status(), won.board().shots_left()), (Status::Playing, Some(start.offers[0].shots)));
    assert_eq!((lost.status(), lost.run_so_far().unwrap().choices().len()), (Status::Lost, 0));
}

#[test]
fn the_eighteenth_board_wins_the_run_and_its_replay_has_every_stage() {
    let won = Game::expedition(Run::new(plan(2)).at_the_end_of(BOARDS - 1).eased()).after("0");
    let run = won.run_so_far().unwrap();
    assert_eq!((won.status(), run.boards_won(), won.check()), (Status::Won, BOARDS, Ok(())));
    let replay = Replay::decode(Replay::record(&won.session).encode().as_bytes()).unwrap();
    assert_eq!((replay.boards().len(), replay.verify()), (run.played.len(), Ok(won.snapshot)));
}

#[test]
fn a_bots_moves_played_as_a_game_come_to_the_same_run() {
    for (bot, keeper) in [(Explorer::Random, 0), (Explorer::Blind, 3), (Explorer::Casual, 1)] {
        let plan = Plan::new(4, &atlas().keepers[keeper], 8, Default::default());
        let run = bot.play(plan.clone());
        let game = after(Run::new(plan), &String::from(run.log.clone()));
        assert_eq!((game.run_so_far().unwrap(), game.check()), (run, Ok(())), "{bot:?}");
    }
}

#[test]
fn each_grade_changes_the_run_and_keeps_the_hardships_before_it() {
    let seen = |plan: &Plan| {
        let charms = Run::new(plan.clone()).until(|run| matches!(run.step, Step::Charms { .. })).choices().len();
        (plan.shots(), (0..BOARDS).map(|board| plan.offers(board)).collect::<Vec<_>>(), charms)
    };
    let plans: Vec<Plan> = (1..=8).map(at_grade).collect();
    assert!(plans.windows(2).all(|pair| pair[1].hardships.starts_with(&pair[0].hardships)));
    assert!(plans.iter().map(seen).collect::<Vec<_>>().windows(2).all(|pair| pair[0] != pair[1]));
    let colors = |plan: &Plan| colors_among(plan.offers(0)[2].stages[0].orbs.iter().map(|orb| orb.piece)).len();
    assert!(colors(&plans[7]) >= colors(&plans[0]));
}

#[test]
fn a_locked_charm_is_never_offered() {
    let locked = Deeds::default().locked();
    for seed in 0..20 {
        let run = Run::new(Plan { locked: locked.clone(), ..plan(seed) });
        let Step::Charms { offered, .. } = run.until(|run| matches!(run.step, Step::Charms { .. })).step else {
            unreachable!()
        };
        assert!(offered.len() == 3 && offered.iter().all(|charm| !locked.contains(&charm.id)));
    }
}

#[test]
fn a_code_names_its_run_however_it_is_typed() {
    for (keeper, grade, seed) in [(0, 1, 0), (3, 8, (1 << 25) - 1), (2, 5, 123_456)] {
        let plan = Plan::new(seed, &atlas().keepers[keeper], grade, Default::default());
        assert_eq!(Code::of(&plan).unwrap().to_string().parse::<Code>().unwrap().plan(), plan);
    }
    for typed in ["ok1-m2x", " 0KI M2X\n", "０ＫＬＭ２Ｘ"] {
        assert_eq!(typed.parse::<Code>().unwrap().to_string(), "0K1M2X");
    }
    assert!(["", "0K1M2", "0K1M2XX", "0K1M2U", "0K1M2é"].iter().all(|typed| typed.parse::<Code>().is_err()));
    assert_eq!(Code::of(&plan(1 << 25)), None);
}

#[test]
fn a_pack_adds_parts_charms_a_keeper_and_a_grade_and_its_runs_have_no_code() {
    let mut additions = Additions::default();
    additions.add(&Pack::load(&fixture("formats/pack-3-expedition.ron")).unwrap()).unwrap();
    let additions = Arc::new(additions);
    let plan = |seed| Plan::new(seed, additions.keepers()[4], 9, additions.clone());
    let run = Run::new(plan(1));
    assert_eq!((ids(&run), &run.satchel[..], Code::of(&run.plan)), (vec!["awl"], &[Piece::Prism][..], None));
    assert_eq!(run.plan.title().to_string(), "Pellet · Grade 9 · with packs");
    assert!((0..60).flat_map(|seed| plan(seed).offers(0)).any(|offer| offer.stages[0].name == "Conker"));
}

#[test]
fn a_mistake_in_what_a_pack_adds_gets_its_line_and_its_cause() {
    let text = std::fs::read_to_string(fixture("formats/pack-3-expedition.ron")).unwrap();
    let mistakes = [
        ("charms: [\"awl\"]", "charms: [\"owl\"]", "line 7: the keeper pellet: "),
        ("LessBack(1)", "LessBak(1)", "`LessBack`"),
        ("LessBack(1)", "LessBack(10)", "line 8"),
        ("satchel: \"?\"", "satchel: \"? ? ? N\"", "too many in `satchel`: the most is 3"),
        ("(240, 720)", "(250, 720)", "160, 240, 280 or 560 wide"),
        ("R*", "R", "a part needs a star"),
        ("version: 3", "version: 2", "version: 3"),
    ];
    for (right, wrong, told) in mistakes {
        assert!(text.contains(right), "{right}");
        let fault = Pack::parse(text.replace(right, wrong).as_bytes(), "").unwrap_err().to_string();
        assert!(fault.contains(told), "{wrong}: {fault}");
    }
}
