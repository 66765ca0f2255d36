//! The journey: its first steps, its chart, its keeper, and how a win and a loss are met.

use bevy::input::ButtonState;
use bevy::prelude::*;

use crate::app::harness::Harness;
use crate::feedback::SpeakerCommand;
use crate::formats::settings::Settings;
use crate::formats::skin::{Fitting, SoundName};
use crate::formats::store::profile::Profile;
use crate::gameplay::current::SwapGame;
use crate::gameplay::ending::Ending;
use crate::gameplay::finale::Finale;
use crate::runtime::layout::Layout;
use crate::runtime::navigation::Screen;
use crate::sim::campaign::Campaign::Voyage;
use crate::sim::game::Game;
use crate::sim::origin::Origin;
use crate::sim::rules::Status;
use crate::testing::samples::{piece_level, won};
use crate::text::Phrase;
use crate::ui::screens::SaveAction;
use crate::view::{Art, Effects, Pose};

impl Harness {
    fn pace(&self) -> f32 {
        self.world().resource::<Time<Virtual>>().relative_speed()
    }

    fn keepers_pose(&mut self) -> Rect {
        let picture = self.world().resource::<Art>().picture(Fitting::Keeper).image.clone();
        self.world_mut()
            .query::<&Sprite>()
            .iter(self.world())
            .find(|sprite| sprite.image == picture)
            .unwrap()
            .rect
            .unwrap()
    }

    /// In logical pixels, of the box round the text that begins so.
    fn panel_of(&mut self, words: &str) -> Rect {
        let mut texts = self.world_mut().query::<(&Text, &ChildOf)>();
        let panel = texts.iter(self.world()).find(|(text, _)| text.0.starts_with(words)).unwrap().1.parent();
        let centre = self.world().get::<UiGlobalTransform>(panel).unwrap().translation;
        Rect::from_center_size(centre, self.world().get::<ComputedNode>(panel).unwrap().size())
    }

    /// Fires the first level's winning shot.
    fn close_in(&mut self) {
        self.begin(Game::of_campaign(Voyage, 0));
        self.shoot("0");
        self.settle();
        self.press("Space");
    }

    fn lose(&mut self) {
        self.until("the level is lost", |game| {
            game.shoot("79");
            game.game().status() == Status::Lost
        });
        self.until("the results show", |game| game.screen() == Screen::Results);
    }
}

#[test]
fn a_first_start_is_in_the_first_level_at_one_press_and_a_win_leads_on() {
    let mut game = Harness::new();
    game.press("Enter");
    assert_eq!(game.game().session.origin.place().unwrap().to_string(), "Level 1-1");
    assert_eq!(game.screen(), Screen::Playing, "nothing is counted down");
    assert!(game.wording().contains("First Light Someone has put my stars in glass"), "{}", game.wording());
    for _ in 0..2 {
        game.press("Space");
        game.settle();
    }
    game.until_shown("A crown!");
    assert!(!game.wording().contains("high score"), "a first win has beaten nothing");
    game.until_shown(&Phrase::from(won(0).session.score()).to_string());
    game.choose("high-scores");
    assert!(game.wording().contains(&won(0).session.title().to_string()), "{}", game.wording());
    game.choose("back");
    game.choose("map");
    assert_eq!((game.screen(), game.focused()), (Screen::Voyage, "level/1-2"));
    for key in ["Right", "Right", "Enter"] {
        game.press(key);
    }
    assert_eq!((game.screen(), game.focused()), (Screen::Voyage, "level/1-4"), "it is not open yet");
    game.press("Left");
    game.press("Enter");
    assert_eq!(game.game().session.origin.place().unwrap().to_string(), "Level 1-3");
}

#[test]
fn a_tip_is_whole_in_the_window_and_off_the_field_at_every_size() {
    let mut game = Harness::new();
    let longest = (0..Voyage.count()).max_by_key(|&index| Voyage.level(index).tip.as_ref().map(String::len)).unwrap();
    for index in [0, longest] {
        game.begin(Game::of_campaign(Voyage, index));
        for (width, height) in (0..24).map(|step| (240.0 + 71.0 * step as f32, 320.0 + 157.0 * (step % 6) as f32)) {
            game.resize(width, height, 1.0);
            let (tip, field) = (
                game.panel_of(Voyage.level(index).tip.as_ref().unwrap()),
                game.world().resource::<Layout>().stages[0].area,
            );
            let window = Rect::new(0.0, 0.0, width, height);
            assert!(tip.intersect(field).is_empty() && window.union(tip) == window, "{tip:?} at {width} x {height}");
        }
    }
}

#[test]
fn the_winning_shot_slows_time_and_rockets_go_up_after_the_collapse() {
    let mut game = Harness::new();
    let ear = game.listen();
    game.close_in();
    game.until("time slows", |game| game.pace() < 0.2);
    assert_eq!(game.game().status(), Status::Playing);
    game.until("the first rocket goes up", |game| {
        game.world().get_resource::<Ending>().is_some_and(|it| it.rockets_fired > 0)
    });
    assert!(
        game.world().resource::<Effects>().stars.is_empty() && game.screen() == Screen::Playing && game.pace() == 1.0
    );
    let heard = ear.heard(&mut game);
    let count = |name| heard.iter().filter(|&&sound| sound == name).count();
    assert_eq!((count(SoundName::Closing), count(SoundName::Tally), game.screen()), (1, 6, Screen::Results));
    assert!(count(SoundName::Medal) > 0);
}

#[test]
fn any_key_skips_the_finale_and_reduced_motion_never_slows_time() {
    let mut game = Harness::new();
    game.close_in();
    game.until("time slows", |game| game.world().resource::<Finale>().closeness.is_some());
    game.send_key("k", ButtonState::Pressed);
    game.frames(12);
    assert_eq!((game.screen(), game.pace()), (Screen::Results, 1.0));

    game.world_mut().resource_mut::<Settings>().reduced_motion = true;
    game.close_in();
    game.until("the results show", |game| {
        assert_eq!(game.pace(), 1.0);
        game.screen() == Screen::Results
    });
}

#[test]
fn a_feat_is_named_as_it_happens_and_counted_once_across_a_restart_and_an_undo() {
    let mut game = Harness::playing(Game::of_campaign(Voyage, 0));
    game.shoot("0");
    game.until_shown("Big drop ×2 +");
    let card = game.game().session.card;
    game.press("u");
    assert_eq!(game.game().session.score(), 0);
    game.press("Space");
    let mut game = game.restart();
    assert!(game.game().board().flying.is_some());
    game.press("Enter");
    game.settle();
    assert_eq!(game.game().session.card, card);
}

#[test]
fn the_keeper_follows_the_aim_frets_cheers_and_lets_the_game_sleep() {
    let mut game = Harness::playing(Game::of_campaign(Voyage, 0));
    let size = game.world().resource::<Art>().picture(Fitting::Keeper).size;
    for (degrees, pose) in [(-60.0, Pose::FarLeft), (30.0, Pose::Right), (0.0, Pose::Up)] {
        game.point_at(game.along(degrees));
        game.settle();
        assert_eq!(game.keepers_pose(), pose.cell(size));
    }
    game.shoot("0");
    game.until("the keeper leaps", |game| game.keepers_pose() == Pose::Leaping.cell(size));
    game.settle();
    assert_eq!(game.keepers_pose(), Pose::Up.cell(size));
    game.begin(Game::new(Origin::PlayTest, piece_level(r#"orbs: [(60, 640, "pin"), (124, 640, "red")]"#), 1));
    game.settle();
    assert_eq!(game.keepers_pose(), Pose::Fretting.cell(size));
}

#[test]
fn a_loss_leaves_the_board_in_view_and_the_third_brings_the_way_and_a_skip() {
    let mut game = Harness::playing(Game::of_campaign(Voyage, 3));
    for (attempt, (width, height)) in [(1280.0, 720.0), (400.0, 800.0), (640.0, 480.0)].into_iter().enumerate() {
        game.press("r");
        assert_eq!((game.screen(), game.shots()), (Screen::Playing, 0));
        game.resize(width, height, 1.0);
        game.lose();
        game.settle();
        let field = game.world().resource::<Layout>().stages[0].area;
        assert!(game.control("restart").1.intersect(field).is_empty());
        assert!(game.wording().contains("Out of shots") && game.wording().contains("to go, of"), "{}", game.wording());
        assert_eq!(game.wording().contains("Show the way"), attempt == 2);
    }
    game.choose("the-way");
    game.until("the way is won", |game| game.screen() == Screen::Playback && game.game().status() == Status::Won);
    game.press("Escape");
    assert_eq!((game.screen(), game.game().status()), (Screen::Results, Status::Lost));
    game.choose("skip");
    assert_eq!(game.game().session.origin.place().unwrap().to_string(), "Level 1-5");
    let game = game.restart();
    assert!(
        game.world().resource::<Profile>().is_open(Voyage, 5)
            && game.world().resource::<Profile>().best_in(Voyage, 3).is_none()
    );
}

#[test]
fn the_last_level_leads_to_the_ending_and_each_world_has_its_own_music() {
    let mut game = Harness::new();
    let ear = game.listen();
    let mut tunes = Vec::new();
    for world in (0..7).rev().cycle().skip(2).take(7) {
        game.begin(Game::of_campaign(Voyage, Voyage.indices(world).end - 1));
        let tune = ear
            .0
            .try_iter()
            .filter_map(|order| if let SpeakerCommand::Music(tune) = order { tune } else { None })
            .last()
            .unwrap();
        assert!(!tunes.contains(&tune) && Some(&tune) != game.world().resource::<Art>().music.as_ref());
        tunes.push(tune);
    }
    game.shoot(&won(Voyage.indices(5).end - 1).session.moves.to_string());
    game.until("the results show", |game| game.screen() == Screen::Results);
    game.choose("next");
    game.until_shown("Level at last");
    game.choose("next");
    game.until_shown("The sky is whole");
    game.choose("back");
    assert_eq!(game.screen(), Screen::Voyage);
}

#[test]
fn the_next_level_comes_by_way_of_the_chart_and_a_world_ends_with_a_gift() {
    let mut game = Harness::new();
    let place = |game: &Harness| game.game().session.origin.place().unwrap().to_string();
    for (index, presses, told, next) in
        [(4, 0, "6. Snagged Kite", "1-6"), (4, 1, "6.", "1-6"), (11, 1, "Double bank", "2-1")]
    {
        game.send(SwapGame::Resume(won(index).into()));
        game.choose("next");
        assert!(game.screen() == Screen::Passage && game.wording().contains(told), "{}", game.wording());
        (0..presses).for_each(|_| game.press("Space"));
        game.until("the next level begins", |game| game.screen() == Screen::Playing);
        game.frames(30);
        assert_eq!((place(&game), game.shots()), (format!("Level {next}"), 0));
    }
    assert!(game.wording().contains("WORLD 2 The Ember Belt"), "{}", game.wording());
}

#[test]
fn continue_offers_the_furthest_level_after_an_earlier_one_is_played_again() {
    let mut game = Harness::new();
    game.world_mut().resource_mut::<Profile>().record(&won(6), "Ada", default());
    game.close_in();
    game.until("the results show", |game| game.screen() == Screen::Results);
    game.choose("leave");
    game.choose("play");
    assert_eq!(game.game().session.origin.place().unwrap().to_string(), "Level 1-8");
}

#[test]
fn a_game_has_one_score_in_the_hud_the_high_scores_its_replay_and_its_save() {
    let mut game = Harness::new();
    game.close_in();
    game.until("the results show", |game| game.screen() == Screen::Results);
    let (won, points) = (game.game(), game.game().board().tally.score);
    let score = Phrase::from(won.session.score()).to_string();
    assert!(won.session.score() > points && game.wording().contains(&format!("SCORE {score}")));
    game.choose("replay");
    game.until("the replay is won", |game| game.screen() == Screen::Playback && game.game().status() == Status::Won);
    game.until_shown(&format!("SCORE {score}"));
    game.press("Escape");
    game.choose("high-scores");
    game.until_shown(&format!("2 shots · {score}"));
    game.choose("replays");
    game.until_shown(&format!("Won in 2 shots · score {score}"));
    game.send(SaveAction::Save("Mine".into()));
    game.choose("saves");
    game.until_shown(&format!("Score {score} · 2 shots"));
}

#[test]
fn levels_of_one_size_get_one_arrangement_whether_or_not_they_have_a_tip() {
    let mut game = Harness::new();
    for (width, height) in (0..30).map(|step| (480.0 + 23.0 * step as f32, 700.0)) {
        game.resize(width, height, 1.0);
        let [first, second] = [0, 1].map(|index| {
            game.begin(Game::classic(index, None));
            game.frames(1);
            std::mem::discriminant(&game.world().resource::<Layout>().hud)
        });
        assert_eq!(first, second, "at {width}");
    }
}

#[test]
fn a_result_leads_to_its_replay_which_can_be_rewound_renamed_and_deleted() {
    let mut game = Harness::new();
    game.close_in();
    game.until("the results show", |game| game.screen() == Screen::Results);
    game.choose("replay");
    game.until("the replay is won", |game| game.screen() == Screen::Playback && game.game().status() == Status::Won);
    for shots in [1, 0] {
        game.choose("rewind");
        game.settle();
        assert_eq!((game.shots(), game.game().status()), (shots, Status::Playing));
    }
    game.choose("play");
    game.until("the replay is won again", |game| game.game().status() == Status::Won);
    game.press("Escape");
    game.choose("leave");
    game.reach("replays");
    game.until_shown("Won in 2 shots");
    game.choose("rename/*");
    game.type_text("Mine");
    game.press("Enter");
    game.until_shown("Mine Lamplighter");
    game.choose("delete/*");
    game.choose("ok");
    game.until_shown("leaves a replay here");
    assert!(game.folder.list_replays().is_empty());
}

#[test]
fn the_calendar_plays_a_past_riddle_and_its_result_can_be_told() {
    let mut game = Harness::new();
    game.choose("daily");
    game.steer_to("month", Harness::press);
    game.press("Left");
    game.choose("day/1");
    game.choose("riddle");
    game.choose("play");
    let Origin::Riddle(date) = game.game().session.origin else { panic!("it is not a riddle") };
    assert!(date < chrono::Local::now().date_naive() && chrono::Datelike::day(&date) == 1);
    game.until("play begins", |game| game.screen() == Screen::Playing);
    let proof = crate::sim::riddles::riddle_proof(date).unwrap();
    game.shoot(&proof.to_string());
    game.until_shown("Solved!");
    let total = Phrase::from(game.game().session.score()).to_string();
    assert_eq!(
        crate::ui::screens::result_text(game.world().resource(), date).to_string(),
        format!(
            "Orbfall {date}\nExpedition: not yet\nRiddle: 🌙🌙🌙 {} shots · {total}\nStreak: 0 days",
            proof.shots()
        )
    );
}
