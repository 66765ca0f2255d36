//! Setting out: a keeper, a grade, and whatever packs add, or a friend's code.

use std::sync::Arc;

use bevy::prelude::*;

use super::chart::rival;
use super::supplies;
use crate::formats::files::FileError;
use crate::formats::settings::Settings;
use crate::formats::store::profile::Profile;
use crate::gameplay::current::{BeginOrContinue, CurrentGame, fresh_seed};
use crate::gameplay::expedition::RunAction;
use crate::persistence::Writer;
use crate::runtime::act::Act;
use crate::runtime::frame::Frame;
use crate::runtime::messages::Notice;
use crate::runtime::navigation::{Navigate, Screen, Trail};
use crate::sim::expedition::{Additions, BOARDS, Code, Plan, Run, SKIES, atlas};
use crate::sim::game::Game;
use crate::sim::level::Keeper;
use crate::sim::origin::Origin;
use crate::text::{Phrase, say, verbatim};
use crate::ui::widgets::theme::{self, Face};
use crate::ui::widgets::{
    AddPage, Ask, Element, Kit, PageSize, ReadPage, Role, button, caption, column, icon, row, stepper, switch, text,
    tile,
};
use crate::view::{CharmIcons, Pose};

const SIZE: PageSize = PageSize { width: 700.0, height: 650.0 };
const GAP: f32 = 6.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Outfit>()
        .add_message::<Found>()
        .add_message::<SetOut>()
        .add_page(Screen::Expedition, describe)
        .on_back(Screen::Expedition, Navigate::Back)
        .add_systems(OnEnter(Screen::Expedition), open)
        .add_systems(PreUpdate, (take_found, set_out).in_set(Frame::Respond))
        .add_systems(Update, want_icons.in_set(Frame::Follow).run_if(in_state(Screen::Expedition)));
}

#[derive(Resource, Default)]
struct Outfit {
    /// Its id.
    keeper: String,
    grade: usize,
    installed: Arc<Additions>,
    leaves_packs_out: bool,
    /// The newest run that is not over.
    unfinished: Option<Box<Game>>,
}

/// What is in the data folder.
#[derive(Message)]
struct Found {
    additions: Additions,
    faults: Vec<FileError>,
    shelved: Option<Game>,
}

#[derive(Message, Clone)]
enum SetOut {
    AsChosen,
    /// As it was typed.
    Code(String),
}

impl Outfit {
    fn additions(&self) -> Arc<Additions> {
        if self.leaves_packs_out { default() } else { self.installed.clone() }
    }

    fn highest_grade(&self, profile: &Profile) -> usize {
        profile.expedition.highest_open_grade().min(self.additions().hardships().len() + 1)
    }

    fn plan(&self, seed: u64, profile: &Profile) -> Plan {
        let additions = self.additions();
        let keepers = additions.keepers();
        let keeper = keepers.iter().find(|keeper| keeper.id == self.keeper).unwrap_or(&keepers[0]);
        profile.plan(seed, keeper, self.grade.clamp(1, self.highest_grade(profile)), additions.clone())
    }
}

/// At the keeper of the last run, and the highest grade that is open.
fn open(
    current: CurrentGame,
    profile: Res<Profile>,
    settings: Res<Settings>,
    trail: Res<Trail>,
    writer: Res<Writer>,
    mut outfit: ResMut<Outfit>,
) {
    let own = current.own().filter(|game| game.session.origin == Origin::Expedition);
    if !trail.returned {
        outfit.grade = profile.expedition.highest_open_grade();
        if let Some(run) = own.as_ref().and_then(|game| game.session.run.as_ref()) {
            outfit.keeper.clone_from(&run.plan.keeper.id);
        }
    }
    outfit.unfinished = own.filter(Game::is_unfinished).map(Box::new);
    let opened = settings.opened_packs.clone();
    writer.ask(move |store| {
        let (additions, faults) = Additions::gather(&store.folder().list_packs(&opened));
        let any_run = Game::expedition(Run::new(Plan::new(0, &atlas().keepers[0], 1, default())));
        Found { additions, faults, shelved: store.folder().find_shelved(&any_run).map(|(_, game)| game) }
    });
}

fn take_found(
    mut found: ResMut<Messages<Found>>,
    screen: Res<State<Screen>>,
    mut outfit: ResMut<Outfit>,
    mut notices: MessageWriter<Notice>,
) {
    let Some(Found { additions, faults, shelved }) = found.drain().last() else { return };
    outfit.installed = Arc::new(additions);
    outfit.unfinished = outfit.unfinished.take().or(shelved.map(Box::new));
    notices.write_batch(faults.first().filter(|_| *screen == Screen::Expedition).map(Notice::new));
}

fn set_out(
    mut asked: MessageReader<SetOut>,
    outfit: Res<Outfit>,
    profile: Res<Profile>,
    mut actions: MessageWriter<RunAction>,
    mut notices: MessageWriter<Notice>,
) {
    let Some(asked) = asked.read().last() else { return };
    let chosen = outfit.plan(Code::seed_from(fresh_seed()), &profile);
    let plan = match asked {
        SetOut::AsChosen => Ok(chosen),
        SetOut::Code(typed) => typed.parse::<Code>().map(|code| Plan { teaches: chosen.teaches, ..code.plan() }),
    };
    match plan {
        Ok(plan) => _ = actions.write(RunAction::SetOut(plan.into())),
        Err(cause) => _ = notices.write(Notice::new(cause)),
    }
}

fn want_icons(outfit: Res<Outfit>, profile: Res<Profile>, mut icons: ResMut<CharmIcons>) {
    let plan = outfit.plan(0, &profile);
    let held = outfit.unfinished.iter().flat_map(|game| game.session.level.charms.clone());
    plan.additions.charms_of(&plan.keeper).into_iter().chain(held).for_each(|charm| icons.want(&charm));
}

fn describe(kit: Kit, outfit: Res<Outfit>, profile: Res<Profile>) -> Element {
    let (plan, room, is_short) = (outfit.plan(0, &profile), kit.page_room(SIZE), kit.layout.units().y < 560.0);
    let width = ((room + GAP) / 4.0 - GAP).floor();
    let tallest = if is_short {
        56.0
    } else if outfit.unfinished.is_some() {
        84.0
    } else {
        136.0
    };
    let keepers = plan
        .additions
        .keepers()
        .into_iter()
        .map(|keeper| keeper_tile(&kit, keeper, *keeper == plan.keeper, width, (width - 8.0).min(tallest)));
    let packs = (!outfit.installed.is_empty()).then(|| {
        let flip = Act::change(|outfit: &mut Outfit| outfit.leaves_packs_out ^= true);
        let names = Phrase::joined(", ", outfit.installed.packs.iter().map(verbatim)).at_most(120);
        let about = caption(say!("outfit-packs-about", packs = names));
        column().gap(2.0).with(switch("packs", say!("outfit-packs"), !outfit.leaves_packs_out, flip)).with(about)
    });
    let opening = match &outfit.unfinished {
        Some(game) => Some(continue_button(&kit, game, room)),
        None => (!is_short).then(|| caption(say!("outfit-about")).centred()),
    };
    let body = (column().gap(8.0).with_all(opening))
        .with(row().wrap().gap(GAP).with_all(keepers))
        .with(about_keeper(&kit, &plan, is_short))
        .with(grade(&plan, outfit.highest_grade(&profile), &profile))
        .with_all(packs)
        .with_all((!is_short).then(|| skies(&kit, &plan, &profile, room)));
    let words = if outfit.unfinished.is_some() { say!("outfit-new-run") } else { say!("outfit-set-out") };
    let buttons = [
        button("set-out", words, SetOut::AsChosen).edge(theme::BRASS, 2.0).starts_focused(outfit.unfinished.is_none()),
        button("code", say!("outfit-code"), Ask::text(say!("outfit-code-title"), "", SetOut::Code).of_at_most(16)),
        button("collection", say!("collection-title"), Navigate::Open(Screen::Collection)),
    ];
    kit.page(say!("menu-expedition"), SIZE, body, buttons).view(if outfit.unfinished.is_some() {
        "unfinished"
    } else {
        ""
    })
}

/// As far as this keeper has come at this grade.
fn skies(kit: &Kit, plan: &Plan, profile: &Profile, room: f32) -> Element {
    let (boards, width) = (profile.expedition.farthest(&plan.keeper, plan.grade()).unwrap_or(0), room / SKIES as f32);
    let skies = (0..SKIES).map(|sky| {
        let name = (width > 100.0).then(|| caption(Run::sky_name(sky)).size(12.0).centred());
        let face = row().centred().with(rival(kit, sky, boards, (width - 12.0).min(84.0).floor()));
        column().width(px(width.floor())).pad(6.0, 0.0).with(face).with_all(name)
    });
    row().pad(0.0, 8.0).style(|node| node.align_items = AlignItems::Start).with_all(skies).unread()
}

fn continue_button(kit: &Kit, game: &Game, room: f32) -> Element {
    let left = say!("run-shots-left", count = game.board().shots_left().unwrap_or(0));
    let about = Phrase::dotted(game.session.run.iter().flat_map(|run| [run.plan.title(), run.place()]).chain([left]));
    let words = column().grow().with(text(say!("menu-continue")).strong().size(18.0)).with(caption(&about));
    let charms =
        game.session.run.as_ref().filter(|_| room > 480.0).map(|run| supplies::slots(kit, &run.charms, 34.0, None));
    (tile().edge(theme::BRASS, 2.0).with(words).with_all(charms))
        .control("continue", Role::Button, say!("menu-continue"), BeginOrContinue(game.clone().into()))
        .value(about)
        .starts_focused(true)
}

fn keeper_tile(kit: &Kit, keeper: &Keeper, is_chosen: bool, width: f32, side: f32) -> Element {
    let (id, key) = (keeper.id.clone(), format!("keeper/{}", keeper.id));
    let choose = Act::change(move |outfit: &mut Outfit| outfit.keeper.clone_from(&id));
    let glow = is_chosen.then(|| icon(&kit.ui.glow, side).overlay().color(theme::BRASS.with_alpha(0.4)).scaled(1.3));
    let owl = kit.keeper_of_run(Some(keeper), if is_chosen { Pose::Cheering } else { Pose::Up }, side);
    let name = text(keeper.shown_name().at_most(16)).face(Face::Display).size(if width < 100.0 { 12.0 } else { 17.0 });
    (tile().width(px(width)).centred().pad(2.0, 3.0).gap(0.0).style(|node| node.flex_direction = FlexDirection::Column))
        .edge(if is_chosen { theme::BRASS } else { theme::EDGE }, 2.0)
        .with(column().with_all(glow).with(owl))
        .with(name.color(if is_chosen { theme::BRASS } else { theme::INK_DIM }).one_line())
        .control(key, Role::RadioButton, keeper.shown_name(), choose.and(ReadPage))
        .chosen(is_chosen)
}

fn about_keeper(kit: &Kit, plan: &Plan, is_short: bool) -> Element {
    let keeper = &plan.keeper;
    let motto = keeper.motto.as_ref().map(|motto| text(keeper.words(motto)).color(theme::BRASS).grow());
    let orbs =
        keeper.satchel.0.iter().map(|&piece| kit.piece(piece, 24.0).read_as(say!("prize-orb", piece = piece.word())));
    let first = row().gap(6.0).with_all(motto).with_all(orbs).with(supplies::shots(kit, plan.shots(), 28.0));
    let charms = plan.additions.charms_of(keeper);
    let charms = charms.iter().map(|charm| kit.charm_entry(charm, if is_short { 36.0 } else { 52.0 }));
    column().gap(4.0).fill(theme::NIGHT).rounded(8.0).pad(10.0, 6.0).with(first).with_all(charms)
}

fn grade(plan: &Plan, highest: usize, profile: &Profile) -> Element {
    let grade = plan.grade();
    let step = |way: i32| {
        let other = grade.saturating_add_signed(way as isize).clamp(1, highest);
        Act::change(move |outfit: &mut Outfit| outfit.grade = other)
    };
    let hardships = match &plan.hardships[..] {
        [] => say!("outfit-first-grade"),
        [only] => only.text(),
        [.., last] => Phrase::joined(" ", [last.text(), say!("outfit-earlier-grades")]),
    };
    let all = plan.additions.hardships().len() + 1;
    let next = (grade == highest && grade < all).then(|| say!("outfit-next-grade"));
    let record =
        profile.expedition.farthest(&plan.keeper, grade).filter(|&boards| boards > 0).map(|boards| match boards {
            BOARDS.. => say!("outfit-won"),
            _ => say!("outfit-farthest", count = boards, all = BOARDS),
        });
    (column().gap(2.0))
        .with(stepper("grade", say!("outfit-grade"), say!("place-of", place = grade, count = all), step))
        .with(caption(Phrase::joined(" ", [hardships].into_iter().chain(next))))
        .with_all(record.map(|record| caption(record).color(theme::BRASS)))
}
