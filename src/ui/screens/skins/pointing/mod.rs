//! Where a player clicks a sprite, or drags a rectangle or a grid, and says which orb or piece it is.

mod board;
mod page;

use bevy::prelude::*;

use super::sheet::{SheetImage, SheetView};
use crate::formats::files::FileError;
use crate::formats::settings::Settings;
use crate::formats::skin::pointing::{Layout, open_sheet, present_layout};
use crate::formats::skin::{Area, SkinSource, SpriteName, Stated};
use crate::formats::workshop::state_layout;
use crate::gameplay::current::CurrentGame;
use crate::input::Pointer;
use crate::persistence::Writer;
use crate::runtime;
use crate::runtime::frame::Frame;
use crate::runtime::loop_handle::LoopHandle;
use crate::runtime::messages::{Notice, PointOut, SkinChosen};
use crate::runtime::navigation::{Navigate, Screen};
use crate::text::{Phrase, say};
use crate::ui::widgets::{AddPage, Controls, Dialog};
use crate::view::Picture;
use board::Board;

/// The key of the control that shows the sheet.
const SHEET: &str = "sheet";
/// In interface units. A press that moves no further is a click.
const SLOP: f32 = 5.0;

pub fn plugin(app: &mut App) {
    app.add_message::<Step>()
        .add_message::<Answer>()
        .add_page(Screen::Pointing, page::describe)
        .on_back(Screen::Pointing, Navigate::Back)
        .add_systems(OnExit(Screen::Pointing), |mut commands: Commands| commands.remove_resource::<Pointing>())
        .add_systems(PreUpdate, (begin, follow_steps, follow_pointer, take_answers).chain().in_set(Frame::Respond));
}

#[derive(Resource)]
struct Pointing {
    source: SkinSource,
    why: Option<Phrase>,
    files: Vec<String>,
    layout: Layout,
    board: Board,
    /// Where a drag began and where it has got to, on the sheet.
    drag: Option<[Vec2; 2]>,
}

#[derive(Message, Clone)]
enum Step {
    Show(String),
    Save,
}

type Sheet = Result<(SheetImage, Vec<Area>), FileError>;

fn read_sheet(source: &SkinSource, file: &str) -> Sheet {
    open_sheet(source, file).map(|(sheet, shapes)| (SheetView::prepare(sheet), shapes))
}

#[derive(Message)]
enum Answer {
    Opened(PointOut, Result<(Vec<String>, Layout, Sheet), FileError>),
    Shown(Sheet),
    Saved(Result<SkinSource, Phrase>),
}

impl Pointing {
    /// With nothing chosen, it is cleared.
    fn assign(&mut self, name: SpriteName) {
        let (file, frames) = (Some(self.board.file.clone()), std::mem::take(&mut self.board.chosen));
        match frames.is_empty() {
            true => self.layout.remove(&name),
            false => self.layout.insert(name, Stated { file, frames, ..default() }),
        };
    }
}

fn begin(mut asked: MessageReader<PointOut>, settings: Res<Settings>, handle: Res<LoopHandle>) {
    for asked in asked.read().cloned() {
        let swaps = settings.skin_orders.get(&*asked.0.path().to_string_lossy()).copied();
        handle.blocking(move || {
            let opened = present_layout(&asked.0, swaps).map(|(files, layout)| {
                let sheet = read_sheet(&asked.0, files.first().map_or("", String::as_str));
                (files, layout, sheet)
            });
            Answer::Opened(asked, opened)
        });
    }
}

fn follow_steps(
    mut steps: MessageReader<Step>,
    pointing: If<Res<Pointing>>,
    handle: Res<LoopHandle>,
    writer: Res<Writer>,
) {
    for step in steps.read().cloned() {
        let (source, layout) = (pointing.source.clone(), pointing.layout.clone());
        match step {
            Step::Show(file) => handle.blocking(move || Answer::Shown(read_sheet(&source, &file))),
            Step::Save => writer.ask(move |store| Answer::Saved(state_layout(store.folder(), &source, &layout))),
        }
    }
}

fn take_answers(
    mut answers: ResMut<Messages<Answer>>,
    mut pointing: Option<ResMut<Pointing>>,
    (screen, current): (Res<State<Screen>>, CurrentGame),
    mut settings: ResMut<Settings>,
    mut images: ResMut<Assets<Image>>,
    mut commands: Commands,
) {
    let mut board_of = |((file, size, image), shapes): (SheetImage, Vec<Area>)| {
        Board::new(file, Picture::new(image, &mut images), size, shapes)
    };
    // Others would be kept waiting.
    let is_busy = current.session().is_some_and(|it| it.origin.mode().is_networked)
        || matches!(**screen, Screen::Host | Screen::Guest | Screen::Waiting | Screen::Playback);
    for answer in answers.drain() {
        let notice = match answer {
            Answer::Opened(PointOut(_, Some(why)), _) if is_busy => say!("skin-notice-new", remark = why),
            Answer::Opened(PointOut(source, why), Ok((files, layout, Ok(sheet)))) => {
                commands.insert_resource(Pointing { source, why, files, layout, board: board_of(sheet), drag: None });
                if matches!(**screen, Screen::Playing | Screen::Countdown) {
                    commands.write_message(Navigate::Go(Screen::Paused));
                }
                if *screen != Screen::Pointing {
                    commands.write_message(Navigate::Open(Screen::Pointing));
                }
                continue;
            }
            Answer::Shown(Ok(sheet)) => {
                if let Some(pointing) = &mut pointing {
                    pointing.board = board_of(sheet);
                }
                continue;
            }
            Answer::Saved(Ok(skin)) => {
                // The swaps are in the layout now.
                settings.skin_orders.entry(skin.path().to_string_lossy().into()).and_modify(|order| *order = default());
                let was_bare = pointing.as_ref().is_some_and(|it| it.source != skin);
                if was_bare {
                    commands.write_message(SkinChosen(skin));
                }
                if *screen == Screen::Pointing {
                    commands.write_message(Navigate::Back);
                }
                say!("pointing-saved")
            }
            Answer::Opened(_, Err(fault) | Ok((_, _, Err(fault)))) | Answer::Shown(Err(fault)) => fault.into(),
            Answer::Saved(Err(fault)) => say!("mod-not-changed", cause = fault),
        };
        commands.write_message(Notice::new(notice));
    }
}

/// The right button moves a sheet that is enlarged.
fn follow_pointer(
    pointer: Res<Pointer>,
    window: Res<runtime::layout::Layout>,
    controls: Res<Controls>,
    dialog: Option<Res<Dialog>>,
    mut pointing: If<ResMut<Pointing>>,
    mut last: Local<Vec2>,
) {
    let shown = controls.all.iter().find(|placed| placed.control.key == SHEET).filter(|_| dialog.is_none());
    let Some((shown, at)) = shown.zip(pointer.at).filter(|(shown, _)| !shown.area.is_empty()) else { return };
    let (at, Pointing { board, drag, .. }) = (at / window.ui_scale, &mut **pointing);
    let ((view, scale), moved) = (board.view(page::room_for_sheet(&window)), at - std::mem::replace(&mut *last, at));
    let (point, is_over) = (view.min + (at - shown.area.min) / scale, controls.hovered == Some(shown.entity));
    if pointer.right_held {
        board.centre = view.center() - moved / scale;
    }
    let from = drag.map(|[from, _]| from).or((is_over && pointer.clicked).then_some(point));
    *drag = from.filter(|_| pointer.held).map(|from| [from, point]);
    match from.filter(|_| !pointer.held) {
        Some(from) if from.distance(point) * scale > SLOP => board.drag(from, point),
        Some(from) => board.click(from),
        None => {}
    }
}
