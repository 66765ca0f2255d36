use chrono::NaiveDate;

use super::*;
use crate::sim::campaign::Campaign;
use crate::sim::daily::daily_level;
use crate::sim::foresight::foresee;
use crate::sim::game::Game;
use crate::sim::origin::Origin;
use crate::sim::replay::Replay;
use crate::sim::rng::SeededRng;
use crate::sim::rules::{BoardSnapshot, Status};
use crate::testing::samples::{classic, fairground, fixture, level};

#[test]
fn every_campaign_level_is_sound_and_is_won_by_its_replay() {
    assert!(Campaign::Classic.worlds().iter().all(|world| world.levels.len() == 20));
    for index in 0..Campaign::Classic.count() {
        let ((world, number), game) = (Campaign::Classic.locate(index), Game::classic(index, None));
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
fn the_deep_search_wins_sooner_than_the_quick_one_and_alike_on_any_number_of_cores() {
    let mut board = crate::sim::level::Level::versus(3);
    board.orbs.truncate(15);
    let game = Game::new(Origin::PlayTest, board, 1);
    let answer = |threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| deep::search(game.board(), &false.into())).unwrap()
    };
    let moves = answer(1);
    assert!(moves.are_fair() && moves == answer(4));
    assert!(moves.shots() < solve(game.board(), Effort::QUICK, &false.into()).unwrap().shots());
    assert_eq!(deep::search(game.board(), &true.into()), None);
    assert_eq!(game.after(&moves.to_string()).status(), Status::Won);
}

#[test]
fn a_web_guesses_the_orbs_and_the_colours_that_the_rules_leave() {
    let mark = |web: &web::Web| web::each(web.sets.left).fold(0, |mark, group| mark ^ web.groups[group].mark);
    let mut pops = 0;
    for seed in 0..12 {
        let mut board = BoardSnapshot::start(&crate::sim::level::Level::versus(seed), seed);
        let (dealer, mut rng) = (dealer::Dealer::new(&board.queue).unwrap(), SeededRng::new(seed));
        while board.status == Status::Playing {
            let shot = Bot { among: 3, ..Bot::PAR }.choose(&board, &mut rng);
            let (centres, after) = (board.centres(), foresee(&board, &shot.moves()).board);
            let mut web = web::Web::new(&board).unwrap();
            let at = board.arena(&centres).trace(shot.cannon, shot.angle).rest.unwrap();
            let (color, colors) = (board.queue.choices().nth(shot.swap.into()).unwrap().1, web.sets.colors_of(!0));
            let place = web.place(at);
            let (guess, colors_left) = web.suppose(place, color, |web| (mark(web), web.sets.colors_of(web.sets.left)));

            assert_eq!(guess, mark(&web::Web::new(&after).unwrap()));
            if after.status == Status::Playing {
                let hand = dealer.fire(dealer.hand(&board.queue).unwrap(), shot.swap.into(), colors, colors_left);
                assert_eq!(Some(hand), dealer.hand(&after.queue));
            }
            pops += usize::from(after.orbs.len() < board.orbs.len());
            board = after;
        }
    }
    assert!(pops > 50, "{pops}");
}

#[test]
fn a_level_that_cannot_be_won_is_unknown() {
    let hopeless = level(r#"(version: 1, levels: [(name: "", field: (128, 128), drop_every: 1, rows: ["RB"])])"#);
    assert_eq!(solve(Game::new(Origin::PlayTest, hopeless, 1).board(), Effort::QUICK, &false.into()), None);
}

#[test]
fn following_the_hints_wins() {
    let mut game = Game::classic(25, None);
    while game.status() == Status::Playing && game.board().tally.shots < 2 * game.session.level.par() {
        let moves = crate::sim::moves::Moves(hint(game.board(), game.board().cannons()).unwrap().moves());
        game = game.after(&moves.to_string());
    }
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn the_daily_board_depends_on_the_date_alone() {
    let on = |day| daily_level(NaiveDate::from_ymd_opt(2027, 3, day).unwrap());
    let level = on(14);
    assert!(level == on(14) && level.orbs != on(15).orbs);
    let game = Game::new(Origin::PlayTest, level.clone(), level.seed_or(None));
    assert_eq!(game.snapshot.checksum(), 585_187_076, "every copy of the game must deal this very board");
    assert!(solve(game.board(), Effort::QUICK, &false.into()).is_some());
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
fn daily_boards_beyond_the_listed_pars_have_a_par_and_can_be_won() {
    for date in NaiveDate::from_ymd_opt(2031, 1, 1).unwrap().iter_weeks().take(4) {
        let game = Game::daily(date);
        assert!(game.session.level.par.unwrap() > 10 && solve(game.board(), Effort::QUICK, &false.into()).is_some());
    }
}
