use crate::app::harness::Harness;
use crate::game::Origin;
use crate::rules::DuelStage;
use crate::samples::classic;
use crate::save::SaveFile;
use crate::screen::Screen;

fn both_until(games: &mut [Harness; 2], what: &str, holds: impl Fn(&Harness) -> bool) {
    let [first, second] = games;
    first.until(what, |first| {
        second.frames(1);
        holds(first) && holds(second)
    });
}

#[test]
fn a_match_from_the_menu_goes_on_without_focus_spares_the_autosave_and_ends_when_one_leaves() {
    let address = std::net::UdpSocket::bind("127.0.0.1:0").unwrap().local_addr().unwrap().to_string();
    let mut games = [Harness::playing(classic()), Harness::new()];
    games[0].shoot("12.5");
    games[0].press("Escape");
    games[0].choose("Menu");
    for (game, role) in games.iter_mut().zip(["Host", "Join"]) {
        game.choose("Versus");
        game.choose(role);
        game.type_text(&address);
        game.press("Enter");
    }
    let live = |game: &Harness| {
        game.screen() == Screen::Playing && game.game().snapshot.duel.is_some_and(|duel| duel.stage == DuelStage::Live)
    };
    both_until(&mut games, "the match starts", live);
    games[0].focus(false);
    games[1].press("Space");
    both_until(&mut games, "both see the shot land", |game| {
        game.game().snapshot.boards[1].tally.shots > 0 && live(game)
    });

    games[0].flush();
    assert_eq!(
        SaveFile::open(&games[0].folder.autosave()).unwrap().game().unwrap().snapshot,
        classic().after("12.5").snapshot
    );
    games[1].press("Escape");
    games[1].choose("Leave");
    games[0].until_shown("The other player left the match.");
    assert!(matches!(games[0].game().session.origin, Origin::Pack { .. }));
}
