use super::*;
use crate::sim::campaign::Campaign;
use crate::sim::daily::FIRST_DAY;
use crate::sim::game::Game;
use crate::sim::moves::Moves;
use crate::sim::origin::Origin;
use crate::sim::replay::Replay;
use crate::sim::rules::{BoardSnapshot, Status};
use crate::testing::samples::as_released;
use crate::testing::samples::{charmed_level, classic, fairground, fixture, level, piece_level};

#[test]
fn every_campaign_level_is_sound_and_is_won_by_its_replay() {
    assert!(Campaign::Classic.worlds().iter().all(|world| world.levels.len() == 20));
    for index in 0..Campaign::Classic.count() {
        let ((world, number), game) = (Campaign::Classic.locate(index), as_released(Game::classic(index, None)));
        let (replay, end) =
            Replay::load_verified(&fixture(&format!("campaign/{}/{:02}.OrbfallReplay", world + 1, number + 1)))
                .unwrap();
        let level = &game.session.level;
        assert!(level.faults().is_empty() && level.seed.is_some(), "{}", level.name);
        assert_eq!(replay.start(), game.snapshot, "the replay of {} is for another board", level.name);
        assert_eq!(end.boards[0].status, Status::Won, "{}", level.name);
        assert!(replay.turns().len() <= level.par.unwrap() as usize, "the par of {} is not proven", level.name);
    }
}

#[test]
fn the_unsteady_bot_wins_the_first_world_nearly_always_and_every_level_one_time_in_five() {
    for index in 0..Campaign::Classic.count() {
        let (games, least) = if index < 20 { (10, 9) } else { (5, 1) };
        assert!(
            rate(Campaign::Classic.level(index), Campaign::Classic.level(index).seed_or(None), Rater::Par, games).wins
                >= least,
            "{}",
            Campaign::Classic.level(index).name
        );
    }
}

#[test]
fn the_answer_is_fair_wins_and_is_the_same_on_any_number_of_cores() {
    let answer = |threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| solve(classic().board(), Effort::QUICK, &false.into())).unwrap()
    };
    let moves = answer(1);
    assert!(moves.are_fair() && moves == answer(4));
    assert_eq!(classic().after(&moves.to_string()).status(), Status::Won);
}

#[test]
fn a_level_that_cannot_be_won_is_unknown() {
    let hopeless = level(r#"(version: 1, levels: [(name: "", field: (128, 128), drop_every: 1, rows: ["RB"])])"#);
    assert_eq!(solve(Game::new(Origin::PlayTest, hopeless, 1).board(), Effort::QUICK, &false.into()), None);
}

fn advice(game: &Game) -> Advice {
    hint(game, &false.into())
}

fn riddles() -> impl Iterator<Item = Game> {
    let levels = Campaign::Voyage.levels().filter(|level| !level.queue.is_empty());
    levels.map(|level| Game::new(Origin::PlayTest, level.clone(), 1))
}

#[test]
fn following_the_hints_wins() {
    let mut game = Game::classic(25, None);
    assert!(matches!(advice(&game), Advice::Good(_)));
    while game.status() == Status::Playing && game.board().tally.shots < 2 * game.session.level.par() {
        let (Advice::Wins(shot) | Advice::Good(shot)) = advice(&game) else { break };
        game = game.played(&Moves(shot.moves()));
    }
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn the_solver_wins_every_riddle_of_the_voyage() {
    assert_eq!(riddles().count(), 30);
    for game in riddles() {
        let moves = solve(game.board(), Effort::THOROUGH, &false.into());
        assert_eq!(
            moves.map(|moves| game.clone().played(&moves).status()),
            Some(Status::Won),
            "{}",
            game.session.name()
        );
    }
}

#[test]
fn each_hint_in_a_riddle_begins_a_win_even_for_a_hand_that_is_a_little_off() {
    for mut game in riddles().chain(FIRST_DAY.iter_days().take(24).map(Game::riddle)) {
        for slip in [0.3, -0.3].into_iter().cycle().take(game.session.level.queue.len()) {
            let Advice::Wins(shot) = advice(&game) else { break };
            game = game.played(&Moves(shot.missed_by(slip).moves()));
        }
        assert_eq!(game.status(), Status::Won, "{} after {}", game.session.name(), game.session.moves);
    }
}

#[test]
fn on_a_hopeless_board_a_hint_says_how_far_to_undo() {
    let riddle = Game::of_campaign(Campaign::Voyage, 3);
    let undo =
        |moves: &str| if let Advice::NoWin { undo } = advice(&riddle.clone().after(moves)) { undo } else { Some(0) };
    assert_eq!(["", "-23", "-23 -18", "swap -2 60", "-23 -18 70"].map(undo), [0, 1, 2, 1, 3].map(Some));
    let impossible = Game::new(Origin::PlayTest, piece_level(r#"queue: "G G", rows: ["...RR..."]"#), 1);
    assert_eq!([advice(&impossible), advice(&impossible.clone().after("0"))], [Advice::NoWin { undo: None }; 2]);
}

#[test]
fn a_search_that_is_cancelled_finds_nothing() {
    for game in [classic(), Game::of_campaign(Campaign::Voyage, 3), Game::of_campaign(Campaign::Voyage, 50)] {
        assert_eq!(solve(game.board(), Effort::THOROUGH, &true.into()), None);
    }
}

#[test]
fn the_solver_wins_every_level_with_pieces_that_the_casual_bot_wins_half_the_time() {
    let levels = (0..16).map(|seed| crate::sim::level::Level { shot_limit: 12.try_into().ok(), ..fairground(seed) });
    let fair: Vec<_> = levels.filter(|level| rate(level, 1, Rater::Casual, 6).wins >= 3).collect();
    assert!(fair.len() >= 4, "{}", fair.len());
    for level in fair {
        let moves = solve(&BoardSnapshot::start(&level, 1), Effort::THOROUGH, &false.into()).unwrap();
        assert_eq!(Game::new(Origin::PlayTest, level, 1).after(&moves.to_string()).status(), Status::Won);
    }
}

#[test]
fn the_solver_the_hint_and_the_bots_find_the_shot_that_only_a_charm_or_a_fired_piece_makes_win() {
    let pair = r#"rows: ["...G*G..."]"#;
    for fields in [r#"queue: "R", charms: ["double-bank"],"#, r#"queue: "R", charms: ["chameleon"],"#, r#"queue: "?","#]
    {
        let game = Game::new(Origin::PlayTest, piece_level(&format!("{fields} {pair}")), 1);
        let Advice::Wins(hinted) = hint(&game, &false.into()) else { panic!("no hint with {fields}") };
        for moves in [solve(game.board(), Effort::QUICK, &false.into()).unwrap(), Moves(hinted.moves())] {
            assert_eq!(game.clone().played(&moves).status(), Status::Won, "{fields}");
        }
        assert!(
            [Rater::Par, Rater::Casual].iter().all(|&bot| rate(&game.session.level, 1, bot, 8).wins > 4),
            "{fields}"
        );
    }
    assert_eq!(rate(&piece_level(&format!(r#"queue: "R", {pair}"#)), 1, Rater::Casual, 8).wins, 0);
}

#[test]
fn a_charm_for_bank_shots_changes_the_best_shot_and_one_for_any_match_does_not() {
    let share = |charm: &str| {
        let charm = charmed_level(&[charm], r#"rows: ["R......."]"#).charms.remove(0);
        let rating = rate_charm(&charm, &rating_levels()[2..6], 1, 1);
        100 * rating.changed / rating.turns
    };
    assert!(share(r#"when: Lands, if: [Bounces(1)], then: [Becomes("nova")]"#) > 20);
    assert!(share(r#"when: Pops, then: [Loads("prism")]"#) < 10);
}
