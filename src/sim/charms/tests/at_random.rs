use std::collections::BTreeSet;
use std::sync::Arc;

use proptest::prelude::*;

use crate::formats::save::{self, SaveFile};
use crate::sim::charms::{Charm, Condition, Effect, MOST_IN_PLAY, Moment, built_in};
use crate::sim::forecast::Forecast;
use crate::sim::game::Game;
use crate::sim::geometry::Angle;
use crate::sim::history::History;
use crate::sim::level::{Level, parse_queue};
use crate::sim::moves::{Move, Moves};
use crate::sim::origin::{Origin, Shared};
use crate::sim::replay::Replay;
use crate::sim::rng::SeededRng;
use crate::sim::rules::{BoardEvent, Side, Status, TICKS_PER_SECOND};
use crate::sim::simulation::Simulation;
use crate::testing::samples::{fairground, pair, seeded};
use crate::text::from_ron;

const ARGUMENTS: [&str; 19] = [
    "",
    "(0)",
    "(1)",
    "(2)",
    "(3)",
    "(9)",
    "(32)",
    "(180)",
    "(-2)",
    "(2.25)",
    "(4.25)",
    r#"("prism")"#,
    r#"("nova")"#,
    r#"("stone")"#,
    r#"("red")"#,
    r#"("ceiling")"#,
    r#"("floor")"#,
    r#"("star")"#,
    r#"("other color")"#,
];

/// Any of these words that `suits`, with any argument that it takes.
fn word<T: serde::de::DeserializeOwned>(words: &[&str], rng: &mut SeededRng, suits: impl Fn(&T) -> bool) -> T {
    loop {
        let word = rng.pick(words);
        let mut forms: Vec<T> =
            ARGUMENTS.iter().filter_map(|it| from_ron(format!("{word}{it}").as_bytes()).ok()).collect();
        assert!(!forms.is_empty(), "{word} needs an argument in the list");
        let chosen = forms.swap_remove(rng.below(forms.len()));
        if suits(&chosen) {
            return chosen;
        }
    }
}

fn made_up(rng: &mut SeededRng) -> Arc<Charm> {
    let when = rng.pick(Moment::ALL);
    let conditions = (0..rng.below(3) / 2).map(|_| word(Condition::WORDS, rng, |_| true)).collect();
    let effects =
        (0..=rng.below(3)).map(|_| word(Effect::WORDS, rng, |it: &Effect| it.moments().contains(&when))).collect();
    Charm { id: "made-up".into(), name: "\"#1\" // ünï".into(), text: None, when, conditions, effects }.into()
}

/// On the grid or off it, alone or in co-op, with a limit, a given queue or neither.
fn any_game(seed: u64) -> Game {
    let mut rng = SeededRng::new(seed);
    let kind = rng.below(6);
    let mut level = if kind < 2 { Level::full_grid(seed) } else { fairground(seed) };
    let charm = |rng: &mut SeededRng| {
        if rng.below(3) == 0 { built_in()[rng.below(built_in().len())].clone() } else { made_up(rng) }
    };
    level.charms = (0..=rng.below(MOST_IN_PLAY)).map(|_| charm(&mut rng)).collect();
    match kind {
        2 => level.queue = parse_queue("R ? Y N B X R Y").unwrap(),
        3 | 4 => level.shot_limit = 7.try_into().ok(),
        _ => {}
    }
    let origin = match kind {
        0 => Origin::Endless,
        4 => Origin::Coop(pair(), Shared::Voyage("fair".into())),
        _ => Origin::Pack { path: String::new(), index: 0, count: 1, ids: Vec::new(), stop: Default::default() },
    };
    Game::new(origin, level, seed)
}

/// Eight shots at the window's pace. `look` gets the game after each tick, and what has happened in its shot.
fn tick_by_tick(seed: u64, mut look: impl FnMut(&Game, &[BoardEvent])) -> Game {
    let (mut game, mut rng) = (any_game(seed), SeededRng::new(!seed));
    let mut rules = Simulation::from_snapshot(&game.snapshot);
    for _ in 0..8 {
        if game.status() != Status::Playing {
            break;
        }
        let shot = Move::fire(rng.pick(game.board().cannons()), Angle::from_degrees(rng.between(-80.0, 80.0)));
        let (forecast, mut happened) = (Forecast::of(game.board(), &[shot]), Vec::new());
        rules.control_cannon(Side(0), shot.cannon, |controller| shot.press(controller));
        game.session.moves.0.push(shot);
        let has_ended = (0..60 * TICKS_PER_SECOND).any(|_| {
            let new: Vec<_> = rules.tick().into_iter().map(|announcement| announcement.what).collect();
            game.session.card.hear_all(&new);
            happened.extend(new);
            game.snapshot = rules.snapshot();
            look(&game, &happened);
            matches!(happened.last(), Some(BoardEvent::ShotFinished(_)))
        });
        assert!(has_ended && game.board().is_at_rest(), "{shot} has not ended after a minute");

        let acts = happened
            .iter()
            .filter_map(|event| if let BoardEvent::CharmActed(act) = event { Some(&**act) } else { None });
        assert_eq!(acts.clone().map(|act| act.slot).collect::<BTreeSet<_>>().len(), acts.clone().count());
        let rest = happened
            .iter()
            .find_map(|event| if let BoardEvent::OrbStopped { orb, .. } = event { Some(orb.at) } else { None });
        assert!(acts.eq(&forecast.acts) && rest == forecast.rest(), "the guide has shown something else");
    }
    game
}

proptest! {
    #![proptest_config(seeded(160))]

    #[test]
    fn every_shot_ends_as_forecast_with_no_overlap_and_no_state_that_a_load_would_refuse(seed in any::<u64>()) {
        let mut heard = 0;
        tick_by_tick(seed, |game, happened| {
            if std::mem::replace(&mut heard, happened.len()) == happened.len() {
                return;
            }
            assert_eq!(game.check(), Ok(()));
            let (orbs, field) = (&game.board().orbs, game.board().board.field);
            for (index, orb) in orbs.iter().enumerate() {
                assert!(orbs[..index].iter().all(|other| other.at.distance(orb.at) > 1.97 * field.radius), "{orb:?}");
            }
        });
    }
}

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn a_save_at_any_tick_resumes_to_the_same_end_as_do_undo_and_the_replay(seed in any::<u64>()) {
        let (mut saved, mut rng, mut heard) = (Vec::new(), SeededRng::new(seed), 0);
        let end = tick_by_tick(seed, |game, happened| {
            let is_news = std::mem::replace(&mut heard, happened.len()) != happened.len();
            if rng.below(if is_news { 4 } else { 60 }) == 0 {
                saved.push(game.clone());
            }
        });
        for game in saved {
            let loaded = SaveFile::from_bytes(save::encode(&game, "")).unwrap().game().unwrap();
            prop_assert_eq!(&loaded, &game);
            let rest = Moves(end.session.moves.0[game.session.moves.0.len()..].to_vec());
            prop_assert_eq!(&loaded.played(&rest), &end);
        }
        let replay = Replay::decode(Replay::record(&end.session).encode().as_bytes()).unwrap();
        prop_assert_eq!(&replay.verify().unwrap(), &end.snapshot);
        let last = Moves(end.session.moves.0.last().copied().into_iter().collect());
        prop_assert_eq!(History::default().undo(&end).unwrap().played(&last).snapshot, end.snapshot);
    }
}

#[test]
fn the_games_at_random_reach_every_effect() {
    let mut seen = BTreeSet::new();
    for game in (0..300).map(any_game) {
        let moves = (0..8)
            .map(|shot| Move::fire(game.board().cannons()[0], Angle::from_degrees(f64::from(shot * 53 % 140) - 70.0)));
        for event in Simulation::from_snapshot(&game.snapshot).play(&moves.collect::<Vec<_>>()) {
            if let BoardEvent::CharmActed(act) = event {
                seen.extend(game.session.level.charms[act.slot].effects.iter().map(|effect| effect.word()));
            }
        }
    }
    assert_eq!(seen, Effect::WORDS.iter().copied().collect());
}
