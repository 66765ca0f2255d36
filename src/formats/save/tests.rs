use proptest::prelude::*;

use super::*;
use crate::sim::command::Command;
use crate::sim::expedition::{Run, Step};
use crate::sim::geometry::Cannon;
use crate::sim::moves::{Move, Moves};
use crate::sim::origin::Shared;
use crate::sim::replay::Replay;
use crate::sim::rules::{Handicap, Side, Status, VersusMatch};
use crate::sim::seats::{Hands, Rival, Seat};
use crate::sim::simulation::Simulation;
use crate::testing::samples::duel;
use crate::testing::samples::{as_released, classic, fairground, fixture, plan, seeded, under};

fn load(bytes: &[u8]) -> Result<Game, SaveError> {
    SaveFile::from_bytes(bytes.to_vec())?.game()
}

fn refusal(bytes: &[u8]) -> String {
    load(bytes).unwrap_err().to_string()
}

fn data_start(bytes: &[u8]) -> usize {
    8232 + u32::from_le_bytes(bytes[20..24].try_into().unwrap()) as usize
}

/// The save with its chunks changed and its checksum made right again.
fn rewritten(bytes: &[u8], change: impl FnOnce(&mut Vec<u8>)) -> Vec<u8> {
    let (head, body) = bytes[..bytes.len() - 12].split_at(data_start(bytes));
    let mut body = body.to_vec();
    change(&mut body);
    [head, &body, b"CSUM\x04\0\0\0", &crc32fast::hash(&body).to_le_bytes()].concat()
}

#[test]
fn a_game_that_is_saved_and_loaded_at_every_tick_ends_as_the_unbroken_one() {
    let mut game = Game::classic(5, None);
    let moves = crate::sim::solver::solve(game.board(), crate::sim::solver::Effort::QUICK, &false.into()).unwrap();
    let mut unbroken = Simulation::from_snapshot(&game.snapshot);
    for step in moves.0 {
        step.press(&mut game.snapshot.boards[0].controller);
        unbroken.control(Side(0), |controller| step.press(controller));
        game.session.moves.0.push(step);
        let deadline = crate::testing::deadline::Deadline::new();
        loop {
            deadline.check("the shot ends");
            let mut resumed = Simulation::from_snapshot(&game.snapshot);
            assert_eq!(resumed.tick(), unbroken.tick());
            game = load(&encode(&Game { snapshot: resumed.snapshot(), ..game }, "")).unwrap();
            assert_eq!(game.snapshot, unbroken.snapshot());
            if game.board().flying.is_none() {
                break;
            }
        }
    }
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn every_kind_of_game_comes_back_whole() {
    let date = chrono::NaiveDate::from_ymd_opt(2031, 2, 3).unwrap();
    let daily = Game::new(Origin::Daily(date), crate::sim::level::Level::full_grid(4), 4).after("10");
    let endless = Game::endless(9).after("-70 70 -50 50 -30 30 -10 10");
    let (run, bout) = (Game::daily(date), Game::bout(Rival::Bram, Rival::Orrin, 2));
    for game in
        [daily, run, bout, endless, classic().after("swap 3"), Game::plain(duel([Hands::Pad(0), Hands::Pad(1)]), 3)]
    {
        assert_eq!(load(&encode(&game, "")).unwrap(), game);
    }
}

#[test]
fn the_header_has_its_fields_at_their_literal_offsets() {
    let bytes = encode(&classic().after("12.5:red"), "Zoë 🌙");
    let wide = |text: &str| {
        text.encode_utf16().flat_map(u16::to_le_bytes).chain(std::iter::repeat(0)).take(2048).collect::<Vec<_>>()
    };
    assert_eq!(bytes[..20], [0x52, 0x47, 0x4D, 0x48, 1, 0, 0, 0, 0x28, 0x20, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]);
    assert_eq!(
        bytes[24..40],
        [0x45, 0xC8, 0xFE, 0x43, 0xF8, 0x78, 0x0E, 0x4C, 0x84, 0x65, 0xB1, 0xBC, 0x7D, 0xE2, 0x90, 0x86]
    );
    assert_eq!(bytes[40..2088], wide("Orbfall"));
    assert_eq!(bytes[2088..4136], wide("Zoë 🌙"));
    assert_eq!(bytes[4136..6184], wide("classic-utf8"));
    assert_eq!(bytes[6184..8232], wide("Score 30 · 1 shot · 0:00"));
    let picture = image::load_from_memory_with_format(&bytes[8232..data_start(&bytes)], image::ImageFormat::Png)
        .unwrap()
        .into_rgb8();
    assert_eq!(picture.dimensions(), (256, 256));
    let [red, green, blue] = picture[(16, 18)].0;
    assert!(red > 200 && green < 80 && blue < 80, "the first orb is red");
    assert_eq!(bytes[data_start(&bytes)..][..12], *b"VERS\x04\0\0\0\x04\0\0\0");
    assert_eq!(rewritten(&bytes, |_| ()), bytes);
}

#[test]
fn a_long_name_is_cut_between_characters() {
    let file = SaveFile::from_bytes(encode(&classic(), &"🌙".repeat(600))).unwrap();
    assert_eq!(file.header.save, "🌙".repeat(511));
}

#[test]
fn every_truncation_is_refused() {
    let bytes = encode(&crate::testing::samples::easy(), "");
    for length in (0..bytes.len()).filter(|length| !(64..8200).contains(length) || length % 61 == 0) {
        assert_eq!(refusal(&bytes[..length]), "the save is cut short", "at {length}");
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn a_flipped_byte_never_gives_a_wrong_board(region in 0..3, place in any::<prop::sample::Index>(), flip in 1..=255_u8) {
        static SAMPLE: std::sync::LazyLock<(Game, Vec<u8>)> = std::sync::LazyLock::new(|| {
            let game = classic().after("12.5 swap -30");
            (game.clone(), encode(&game, ""))
        });
        let (game, mut bytes) = SAMPLE.clone();
        let range = [0..40, 40..data_start(&bytes), data_start(&bytes)..bytes.len()][region as usize].clone();
        bytes[range.start + place.index(range.len())] ^= flip;
        match load(&bytes) {
            Ok(loaded) => prop_assert!(loaded == game && region < 2),
            Err(error) => prop_assert!(region != 1, "damaged text or a damaged thumbnail blocked the load: {error}"),
        }
    }
}

#[test]
fn an_unknown_chunk_is_skipped_and_a_missing_one_named() {
    let (game, bytes) = (classic(), encode(&classic(), ""));
    assert_eq!(load(&rewritten(&bytes, |body| body.extend(b"XTRA\x02\0\0\0hi"))).unwrap(), game);
    let without_boards =
        rewritten(&bytes, |body| body.truncate(body.windows(4).position(|tag| tag == b"BORD").unwrap()));
    assert_eq!(refusal(&without_boards), "the save is damaged: it has no BORD chunk");
}

#[test]
fn a_newer_save_and_another_games_are_refused_by_name() {
    let mut bytes = encode(&classic(), "");
    assert_eq!(refusal(&rewritten(&bytes, |body| body[8] = 9)), "the save is version 9: it needs a newer Orbfall");
    let newer_rules = rewritten(&bytes, |body| drop(body.splice(12..12, *b"RULE\x01\0\0\09")));
    assert!(refusal(&newer_rules).contains("version 9 of the rules"));
    bytes[24] ^= 1;
    assert!(refusal(&bytes).starts_with("this save belongs to another game"));
    assert_eq!(refusal(b"ORB 32 32 0;"), "this is not a saved game");
}

#[test]
fn impossible_values_are_refused_though_the_checksum_is_right() {
    let spoilers: [fn(&mut Game); 9] = [
        |game| game.snapshot.boards[0].orbs[0].at.x = f64::NAN,
        |game| game.snapshot.boards[0].orbs[0].at.y = 1e9,
        |game| game.snapshot.boards[0].orbs.swap(0, 1),
        |game| game.snapshot.boards[0].board.field.radius = 0.0,
        |game| game.snapshot.boards[0].ceiling.y = -5.0,
        |game| game.snapshot.boards[0].status = Status::Won,
        |game| game.snapshot.boards[0].tally.orbs_made = u32::MAX,
        |game| game.snapshot.boards.clear(),
        |game| game.session.moves = Moves(vec![Move::fire(Cannon::Middle, Default::default())]),
    ];
    let bytes = encode(&classic(), "");
    for (index, spoil) in spoilers.into_iter().enumerate() {
        let mut game = classic();
        spoil(&mut game);
        let spoiled = rewritten(&bytes, |body| {
            let chunks = [(BOARDS, to_ron(&game.snapshot.boards, 0)), (MOVES, to_ron(&game.session.moves, 0))];
            body.splice(
                12..12,
                chunks
                    .iter()
                    .flat_map(|(tag, text)| [tag, &(text.len() as u32).to_le_bytes(), text.as_bytes()].concat()),
            );
        });
        assert!(refusal(&spoiled).starts_with("the save holds an impossible game"), "{index}: {}", refusal(&spoiled));
    }
}

#[test]
fn version_1_saves_open_whole_and_play_on() {
    let open = |name| SaveFile::open(&fixture(name)).unwrap().game().unwrap();
    let game = open("formats/save-1.OrbfallSaved");
    assert_eq!((game.session.moves.to_string(), game.session.play_time.as_secs()), ("12.5 swap -60".into(), 83));
    assert_eq!(game.board().flying.unwrap().angle.degrees(), -60.0);
    assert_eq!(game.after("").snapshot, as_released(classic()).after("12.5 swap -60").snapshot);
    assert_eq!(open("formats/save-1-endless.OrbfallSaved").board().ceiling.rows_added, 1);
    assert_eq!(open("formats/save-1-versus.OrbfallSaved").snapshot.boards.len(), 2);
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn a_save_at_any_tick_of_a_flight_blast_or_swing_resumes_to_the_same_end(
        seed in any::<u64>(),
        angles in prop::collection::vec(-70.0..70.0, 3),
    ) {
        let mut game = Game::new(Origin::Pack { path: String::new(), index: 0, count: 1, ids: Vec::new(), stop: Default::default() }, fairground(seed), 1);
        let mut unbroken = Simulation::from_snapshot(&game.snapshot);
        for shot in angles.into_iter().map(|degrees| Move::fire(Cannon::Middle, crate::sim::geometry::Angle::from_degrees(degrees))) {
            if game.status() != Status::Playing {
                break;
            }
            let end = game.clone().after(&shot.to_string());
            unbroken.control(Side(0), |controller| shot.press(controller));
            game.session.moves.0.push(shot);
            let deadline = crate::testing::deadline::Deadline::new();
            while game.snapshot != end.snapshot {
                deadline.check("the shot ends");
                for announcement in unbroken.tick() {
                    game.session.card.hear(&announcement.what);
                }
                game.snapshot = unbroken.snapshot();
                prop_assert_eq!(&load(&encode(&game, "")).unwrap().after(""), &end);
            }
        }
    }
}

#[test]
fn impossible_pieces_are_refused() {
    let start = SaveFile::open(&fixture("formats/save-2.OrbfallSaved")).unwrap().game().unwrap();
    let spoilers: [fn(&mut BoardSnapshot); 7] = [
        |board| board.turning.ticks_left = u32::MAX,
        |board| board.turning.turns[0].degrees = i16::MIN,
        |board| board.turning.turns[0].anchor = 0,
        |board| board.turning.turns[0].orbs.push(999),
        |board| board.queue.loaded = None,
        |board| board.queue.later = Some(Vec::new()),
        |board| board.board.shot_limit = None,
    ];
    for (index, spoil) in spoilers.into_iter().enumerate() {
        let mut game = start.clone();
        spoil(&mut game.snapshot.boards[0]);
        assert!(refusal(&encode(&game, "")).starts_with("the save holds an impossible game"), "{index}");
    }
}

#[test]
fn a_version_2_save_opens_in_mid_swing_plays_on_and_can_be_undone() {
    let game = SaveFile::open(&fixture("formats/save-2.OrbfallSaved")).unwrap().game().unwrap();
    let level = crate::sim::level::Pack::load(&fixture("formats/pack-2.ron")).unwrap().levels.remove(0);
    let start = as_released(Game::new(Origin::PlayTest, level, 3));
    assert!(!game.board().turning.is_still() && game.session.level == start.session.level);
    assert_eq!(History::default().undo(&game).unwrap().board().orbs, start.clone().after("swap -20").board().orbs);
    assert_eq!(game.after("").snapshot, start.after("swap -20 12.5").snapshot);
}

/// A few ticks after this cannon of the first board has fired straight up, and any third player has changed target.
fn in_mid_air(mut game: Game, cannon: Cannon) -> Game {
    let (mut simulation, shot) = (Simulation::from_snapshot(&game.snapshot), Move::fire(cannon, Default::default()));
    for _ in 0..game.snapshot.versus.as_ref().map_or(0, |_| VersusMatch::STARTING_TICKS + 1) {
        simulation.tick();
    }
    simulation.control_cannon(Side(0), cannon, |controller| shot.press(controller));
    simulation.control(Side(2), |it| it.press(Command::Retarget));
    for announcement in (0..5).flat_map(|_| simulation.tick()).filter(|_| game.snapshot.versus.is_none()) {
        game.session.card.hear(&announcement.what);
    }
    game.session.moves.0.extend(game.snapshot.versus.is_none().then_some(shot));
    Game { snapshot: simulation.snapshot(), ..game }
}

fn coop() -> Game {
    let level = crate::sim::level::Level::full_grid(5);
    let seats = [Seat::person(Hands::All), Seat::computer(Rival::Vega)];
    under(RulesVersion::Together, Game::new(Origin::Coop(seats, Shared::Endless), level, 5))
        .after("L12.5 Rswap R-30 L0")
}

#[test]
fn a_version_3_save_of_co_op_opens_in_mid_air_and_plays_on() {
    let game = SaveFile::open(&fixture("formats/save-3-co-op.OrbfallSaved")).unwrap().game().unwrap();
    let played = in_mid_air(coop(), Cannon::Right);
    assert_eq!((&game.snapshot, game.clone().after("")), (&played.snapshot.clone(), played.after("")));
    let (_, at, _) = game.board().in_flight().unwrap();
    assert_eq!(at.0.x, Cannon::Right.pivot(game.board().board.field).x);
    assert_eq!(game.after(""), coop().after("R0"));
}

#[test]
fn a_version_3_replay_of_co_op_verifies() {
    let replay = Replay::decode(&std::fs::read(fixture("formats/replay-3.OrbfallReplay")).unwrap()).unwrap();
    assert_eq!(replay.verify().unwrap(), coop().snapshot);
}

#[test]
fn a_version_3_save_of_four_seats_keeps_their_handicaps_and_targets() {
    let seats = vec![
        Seat::person(Hands::LeftKeys),
        Seat { handicap: Handicap::Easier, ..Seat::person(Hands::Pad(1)) },
        Seat::person(Hands::Mouse),
        Seat { handicap: Handicap::MuchHarder, ..Seat::computer(Rival::Orrin) },
    ];
    let played = in_mid_air(under(RulesVersion::Together, Game::plain(Origin::Versus(seats), 5)), Cannon::Middle);
    let game = SaveFile::open(&fixture("formats/save-3-versus.OrbfallSaved")).unwrap().game().unwrap();
    assert_eq!(game.snapshot.boards[2].rivalry.unwrap().target(Side(2), 4), Side(0));
    assert!(game.board().flying.is_some());
    assert_eq!(game, played);
}

#[test]
fn cannons_that_do_not_fit_their_game_are_refused() {
    let spoilers: [fn(&mut Game); 6] = [
        |game| game.snapshot.boards[0].partner = None,
        |game| game.session.origin = Origin::Endless,
        |game| game.session.rules = RulesVersion::Plain,
        |game| game.session.moves.0[0] = Move::fire(Cannon::Middle, Default::default()),
        |game| game.snapshot.boards[0].partner.as_mut().unwrap().queue.loaded = None,
        |game| game.snapshot.boards[0].partner.as_mut().unwrap().last_fired = Some(Cannon::Middle),
    ];
    for (index, spoil) in spoilers.into_iter().enumerate() {
        let mut game = coop();
        spoil(&mut game);
        assert!(refusal(&encode(&game, "")).starts_with("the save holds an impossible game"), "{index}");
    }
}

#[test]
fn a_version_4_save_keeps_its_games_id_and_its_levels() {
    let game = SaveFile::open(&fixture("formats/save-4.OrbfallSaved")).unwrap().game().unwrap();
    let Origin::Pack { path, index: 1, count: 2, ids, .. } = &game.session.origin else {
        panic!("{:?}", game.session.origin)
    };
    assert!(path.ends_with("levels.ron") && ids.len() == 3 && game.session.id.is_some() && game.is_unfinished());
    assert_eq!(load(&encode(&game, "")).unwrap(), game);
}

#[test]
fn a_run_comes_back_whole_at_every_step_and_its_header_tells_of_it() {
    let mut run = Run::new(plan(6));
    while run.boards_won() < 15 {
        let game = Game::expedition(run.clone());
        assert_eq!(load(&encode(&game, "")).unwrap(), game);
        let moves = run.log.0.len();
        run = run.until(|run| run.log.0.len() > moves);
    }
    let run = Run::new(plan(6)).at_the_end_of(5);
    let in_flight = in_mid_air(Game::expedition(run.clone()).after("20"), Cannon::Middle);
    let file = SaveFile::from_bytes(encode(&in_flight, "")).unwrap();
    assert_eq!(file.game().unwrap().after(""), Game::expedition(run.clone()).after("20 0"));
    assert_eq!(file.header.level, format!("Expedition: {} · Tawny · Grade 1", Run::sky_name(1)));
    assert!(file.header.comments.contains(&format!("Rainbow bank, {}", run.charms[1].name)));
}

#[test]
fn a_version_4_save_of_a_run_keeps_its_own_charms_offers_and_pack() {
    let game = SaveFile::open(&fixture("formats/save-4-expedition.OrbfallSaved")).unwrap().game().unwrap();
    let run = game.session.run.clone().unwrap();
    assert_eq!(run.plan.title().to_string(), "Pellet · Grade 2 · with packs");
    let Step::Charms { offered, .. } = &run.step else { panic!("{:?}", run.step) };
    // It has a charm of the game's own as that once was.
    let old = offered.iter().position(|charm| charm.id == "ember").unwrap();
    assert!(!crate::sim::charms::built_in().contains(&offered[old]));
    let taken = run.picked(old).unwrap();
    assert!(taken.offers == run.offers && taken.level().charms.contains(&offered[old]));
    let later = Game::expedition(taken.until(|run| run.boards_won() == 6));
    assert_eq!(load(&encode(&later, "")).unwrap(), later);
}

#[test]
fn a_version_4_replay_of_a_run_verifies() {
    let replay = Replay::load(&fixture("formats/replay-4-expedition.OrbfallReplay")).unwrap();
    assert!(replay.boards().iter().any(|board| board.level.trick.is_some() && !board.level.satchel.is_empty()));
    assert_eq!(replay.verify().unwrap().boards[0].status, Status::Lost);
}

#[test]
fn an_impossible_run_is_refused() {
    let spoilers: [fn(&mut Run); 7] = [
        |run| run.offers.clear(),
        |run| run.step = Step::Playing { offer: 3, stage: 0 },
        |run| run.step = Step::Charms { offered: Vec::new(), chosen: Some(0) },
        |run| run.way = vec![run.way[0].clone(); 18],
        |run| run.way[0].taken = 3,
        |run| run.shots_left += 1,
        |run| run.offers[2].stages.clear(),
    ];
    let game = Game::expedition(Run::new(plan(6)).at_the_end_of(1));
    for (index, spoil) in spoilers.into_iter().enumerate() {
        let mut run = Run::clone(game.session.run.as_ref().unwrap());
        spoil(&mut run);
        let spoiled = rewritten(&encode(&game, ""), |body| {
            let text = to_ron(&run, 0);
            body.splice(12..12, [&RUN, &(text.len() as u32).to_le_bytes(), text.as_bytes()].concat());
        });
        assert!(refusal(&spoiled).starts_with("the save holds an impossible game"), "{index}");
    }
}

#[test]
fn version_4_saves_of_stages_of_teams_and_of_a_day_open_and_play_on() {
    let [endless, teams, day] = ["endless", "teams", "day"]
        .map(|name| SaveFile::open(&fixture(&format!("formats/save-4-{name}.OrbfallSaved"))).unwrap().game().unwrap());
    let from_the_start = Game { snapshot: endless.session.start(), ..endless.clone() }.played(&endless.session.moves);
    assert_eq!(
        (from_the_start.snapshot.checksum(), endless.board().board.charms.len()),
        (endless.snapshot.checksum(), 3)
    );
    let end = crate::sim::solver::play_match(&teams.snapshot, &[Rival::Nib; 4]).versus.unwrap();
    assert_eq!(end.players.iter().filter(|player| player.wins == 2).count(), 2);
    assert_eq!((day.session.origin.date(), day.after("0").status()), ("2027-01-04".parse().ok(), Status::Won));
}
