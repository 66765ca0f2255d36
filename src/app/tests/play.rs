use crate::app::harness::Harness;
use crate::screen::Screen;

#[test]
fn a_newcomer_wins_the_first_level_and_goes_on_to_the_second() {
    let mut game = Harness::new();
    game.press("Enter");
    assert_eq!(game.screen(), Screen::Countdown);
    game.until_shown("Three of a colour pop");
    for _ in 0..2 {
        game.press("Space");
        game.settle();
    }
    assert_eq!(game.screen(), Screen::Results);
    game.click_on("Next level");
    assert_eq!(game.game().session.origin.place().unwrap(), "Moonrise 2");
}
