use accesskit::{Action, Live, Node, NodeId, Toggled, TreeId, TreeUpdate};
use bevy::a11y::{AccessibilityRequested, ActionRequest};
use bevy::ecs::schedule::IntoScheduleConfigs;
use bevy::input::ButtonState;
use bevy::prelude::{Last, Res, ResMut, Resource};

use crate::app::harness::Harness;
use crate::runtime::language::Language;
use crate::runtime::navigation::Screen;
use crate::sim::game::Game;
use crate::sim::origin::Origin;
use crate::sim::seats::Hands;
use crate::testing::samples::{duel, piece_level};
use crate::text::{Catalogue, Phrase};
use crate::ui::widgets::{AccessibleTree, DescribeTree, Role};

/// Every announcement, and how many of them a test has taken.
#[derive(Resource, Default)]
struct Heard(Vec<(NodeId, String)>, usize);

fn listen(tree: Res<AccessibleTree>, mut heard: ResMut<Heard>) {
    for (id, node) in tree.0.iter().flat_map(|tree| &tree.nodes) {
        if node.live().is_some_and(|live| live != Live::Off) && heard.0.iter().all(|(old, _)| old != id) {
            heard.0.push((*id, node.value().or(node.label()).unwrap().into()));
        }
    }
}

impl Harness {
    pub(super) fn attach_reader(&mut self) {
        self.world().resource::<AccessibilityRequested>().set(true);
        self.app.init_resource::<Heard>().add_systems(Last, listen.after(DescribeTree));
        self.frames(1);
    }

    fn tree(&self) -> &TreeUpdate {
        self.world().resource::<AccessibleTree>().0.as_ref().expect("a reader is attached")
    }

    #[track_caller]
    pub(super) fn accessible(&self, key: &str) -> &Node {
        self.tree().nodes.iter().map(|(_, node)| node).find(|node| node.author_id() == Some(key)).expect(key)
    }

    pub(super) fn request(&mut self, action: Action, key: &str) {
        let target_node = NodeId(self.control(key).0.to_bits());
        self.send(ActionRequest(accesskit::ActionRequest {
            action,
            target_tree: TreeId::ROOT,
            target_node,
            data: None,
        }));
    }

    pub(super) fn ask(&mut self, action: Action, key: &str) {
        self.request(action, key);
        self.settle();
    }

    /// What has been said since this was last asked, once there is something and all is still.
    #[track_caller]
    pub(super) fn hear(&mut self) -> Vec<String> {
        self.until(
            "something is said",
            |game| matches!(game.world().resource(), Heard(all, taken) if all.len() > *taken),
        );
        self.settle();
        let Heard(all, taken) = self.world_mut().resource_mut::<Heard>().into_inner();
        all[std::mem::replace(taken, all.len())..].iter().map(|(_, words)| words.clone()).collect()
    }

    #[track_caller]
    pub(super) fn answer_to(&mut self, key: &str) -> String {
        self.press(key);
        self.hear().join(" | ")
    }
}

/// Three reds hang from the ceiling, and hold two blues. A green star is on its own.
fn orchard() -> Game {
    let level =
        piece_level(r#"radius: 32, queue: "R G B", rows: ["R R R . . . . G*", " B . . . . . .", "B . . . . . . ."]"#);
    Game::new(Origin::PlayTest, level, 1)
}

pub(super) fn listening_to(game: Game) -> (Harness, String) {
    let mut harness = Harness::new();
    harness.attach_reader();
    harness.begin(game);
    let opening = harness.hear().join(" | ");
    (harness, opening)
}

#[test]
fn with_no_reader_there_is_no_tree_and_the_jumps_still_turn_the_cannon() {
    let mut game = Harness::playing(orchard());
    game.press("K");
    game.until("the cannon turns", |game| game.angle() > 0.0);
    assert!(game.world().resource::<AccessibleTree>().0.is_none());
}

#[test]
fn a_reader_works_the_settings_and_hears_each_page_and_question() {
    let mut game = Harness::new();
    game.attach_reader();
    assert_eq!(game.hear(), ["Orbfall"]);
    game.reach_by("settings", |game, key| game.ask(Action::Click, key));
    assert_eq!(game.hear(), ["More", "Settings"]);
    let switch = game.controls().all.iter().rfind(|placed| placed.control.role == Role::Switch).unwrap();
    let switch = switch.control.key.clone();
    let was_on = game.accessible(&switch).toggled() == Some(Toggled::True);
    game.ask(Action::Focus, &switch);
    assert_eq!(game.tree().focus, NodeId(game.control(&switch).0.to_bits()));
    game.ask(Action::Click, &switch);
    assert_eq!(game.accessible(&switch).toggled(), Some((!was_on).into()));

    game.ask(Action::Click, "controls");
    game.hear();
    game.ask(Action::Click, "reset");
    assert_eq!(game.hear(), ["Reset the controls? Every key and button goes back to its default."]);
    let named: Vec<_> = game.tree().nodes.iter().filter_map(|(_, node)| Some((node.role(), node.label()?))).collect();
    let (title, buttons) = ("Reset the controls?", [(Role::Button, "Reset"), (Role::Button, "Cancel")]);
    assert_eq!(
        named,
        [(Role::Heading, title), buttons[0], buttons[1], (Role::Dialog, title), (Role::Window, "Orbfall")]
    );
}

#[test]
fn one_key_reads_the_text_of_a_page() {
    let mut game = Harness::new();
    game.attach_reader();
    game.reach("how-to-play");
    game.hear();
    let read = game.answer_to("B");
    assert!(
        read.starts_with("How to play. ") && read.contains("Pin. It holds orbs as the ceiling does. Wheel."),
        "{read}"
    );
}

#[test]
fn the_start_the_board_a_shot_a_swap_and_an_undo_are_told() {
    let (mut game, opening) = listening_to(orchard());
    assert!(opening.contains("Go! 1 star to free. 3 shots left. J and K go from shot to shot"), "{opening}");
    assert_eq!(
        game.answer_to("B"),
        "Loaded: red. Next: green. 1 star to free. 3 shots left. 9 free rows above the line. \
         Lowest orbs from left to right: blue 2 wide, red, gap 4 wide, green star. ceiling. straight up"
    );
    let pops = (0..20).map(|_| game.answer_to("J")).find(|said| said.contains("pops")).unwrap();
    assert!(pops.starts_with("red, pops 4, drops 2") && pops.ends_with(" left"), "{pops}");
    let outcome = game.answer_to("Space");
    assert!(outcome.starts_with("Popped 4, dropped 2. 2 shots left. Loaded: green. Next: blue. "), "{outcome}");
    assert!(game.answer_to("Down").starts_with("Swapped. Loaded: blue. Next: green. "));
    let undone = game.answer_to("U");
    assert!(undone.starts_with("Shot taken back. 1 star to free. 3 shots left. Loaded: red."), "{undone}");
    let end = (0..40).map(|_| game.answer_to("K")).position(|said| said.starts_with("No other shot to the right."));
    assert!(end.is_some_and(|jumps| jumps > 2), "{end:?}");
}

#[test]
fn a_long_sweep_of_the_aim_says_little_and_ends_with_where_it_rests() {
    let (mut game, _) = listening_to(orchard());
    game.send_key("Left", ButtonState::Pressed);
    game.frames(90);
    game.send_key("Left", ButtonState::Released);
    let said = game.hear();
    assert!((2..=4).contains(&said.len()) && said[said.len() - 1].ends_with(". 80 left"), "{said:?}");
}

#[test]
fn a_hint_turns_the_cannon_and_the_win_is_read_with_its_whole_total() {
    let level = piece_level(r#"radius: 32, rows: ["R R . . . . . ."]"#);
    let (mut game, _) = listening_to(Game::new(Origin::PlayTest, level, 1));
    let hint = game.answer_to("H");
    assert!(hint.starts_with("The cannon is on the hint. | red, pops 3, wins"), "{hint}");
    game.press("Space");
    game.until("the results show", |game| game.screen() == Screen::Results);
    let said = game.hear();
    let total = game.game().session.score();
    let results = &said[said.len() - 1];
    assert!(said[0] == "Popped 3" && results.starts_with("Cleared! ") && results.contains("3 of 3 moons"), "{said:?}");
    assert!(results.contains(&format!(". {}", Phrase::from(total))), "{total} is not in {results}");
}

#[test]
fn the_game_speaks_the_players_language() {
    let (mut game, _) = listening_to(orchard());
    let polish = Catalogue::new("pl".parse().unwrap(), ["speech-swapped = Zamieniono."]);
    game.app.insert_resource(Language(polish.into()));
    assert!(game.answer_to("Down").starts_with("Zamieniono."));
    assert_eq!(game.tree().nodes.last().unwrap().1.language(), Some("pl"));
}

#[test]
fn a_match_is_spoken_but_has_no_jumps() {
    let mut game = Harness::playing(Game::plain(duel([Hands::RightKeys, Hands::LeftKeys]), 1));
    game.attach_reader();
    game.until("the round begins", |game| game.world().resource::<Heard>().0.iter().any(|(_, it)| it.contains("Go!")));
    game.press("K");
    game.frames(30);
    assert_eq!(game.angle(), 0.0);
}

#[test]
fn a_match_tells_its_target_and_its_rounds() {
    let mut game = Harness::playing(super::fight::four_at_war());
    game.attach_reader();
    let has_heard =
        |game: &mut Harness, words: &str| game.world().resource::<Heard>().0.iter().any(|(_, it)| it.contains(words));
    game.press("Enter");
    game.until("the new target is told", |game| has_heard(game, "Bram"));
    game.press("b");
    game.until("the rounds are told", |game| has_heard(game, "round"));
}
