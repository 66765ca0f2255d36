//! The controls around the field: palette, tools, the solver's verdict, and the ways on.

use bevy::prelude::*;

use super::brush::Tool;
use super::context::Context;
use super::document::Home;
use super::filing::FileAction;
use super::help::help;
use super::history::History;
use super::layout::{Panels, arrange};
use super::review::Review;
use super::selection::Change;
use super::shaping::Placement;
use super::state::{Editor, EditorAction, View, change_history};
use crate::formats::settings::Action;
use crate::input::Device;
use crate::runtime::act::Act;
use crate::sim::piece::Piece;
use crate::text::{Phrase, say, verbatim};
use crate::ui::widgets::{
    Element, Kit, Role, caption, column, heading, keycap, panel, row, section, space, text, theme, tile,
};

/// Makes buttons of one size. Lengths are in interface units.
#[derive(Clone, Copy)]
struct Toolbar<'a, 'w> {
    kit: &'a Kit<'w>,
    editor: &'a Editor,
    review: &'a Review,
    height: f32,
    type_size: f32,
    gap: f32,
}

pub fn describe(Context { kit, editor, review, .. }: Context) -> Element {
    let sized = |height, type_size, gap| Toolbar { kit, editor, review, height, type_size, gap };
    match arrange(&kit.layout, editor.level().field).1 {
        Panels::Side(area) => sized(38.0, 14.5, 6.0).side_panel().at(area),
        Panels::Bars { top, bottom, roomy } => {
            let bars = if roomy { sized(38.0, 14.5, 5.0) } else { sized(28.0, 13.0, 3.0) };
            column().overlay().with(bars.top_bar(roomy).at(top)).with(bars.bottom_bar(roomy, bottom.width()).at(bottom))
        }
    }
}

impl Toolbar<'_, '_> {
    fn side_panel(self) -> Element {
        let review = self.review;
        let name = heading(verbatim(&self.editor.level().name).at_most(20)).size(20.0).one_line();
        let title = column().clipped().with(name).with(caption(self.whereabouts(22)).one_line());
        let piece = self.editor.brush.piece;
        let picked = row().gap(6.0).with(section(say!("editor-palette"))).with(space()).with(caption(name_of(piece)));
        let picked = picked.with_all(keycap(verbatim(piece.key()))).style(|node| node.align_items = AlignItems::End);
        let (headline, color) = review.headline();
        let (detail, detail_color) = self.detail(|par| say!("editor-suggested-par", par = par));
        let verdict = (column().fill(theme::NIGHT).rounded(8.0).pad(10.0, 7.0).gap(1.0))
            .with(text(headline).strong().color(color))
            .with(caption(detail).color(detail_color));
        let [paint, mirror, erase, carry, line, arc, select] = self.tools();
        let body = (column().gap(self.gap).with(picked).with_all(Self { gap: 1.0, ..self }.palette(38.0, 25.0)))
            .with(self.line([paint, line, arc, mirror]))
            .with(self.line([erase, carry, self.undo(), self.redo()]))
            .with(self.line([select, self.turn(), self.copy(), self.flip()]))
            .with(self.line([self.placement(true), self.symmetry()]))
            .with(caption(help(self.kit, self.editor)).size(12.5).style(|node| node.min_height = px(34)))
            .with(verdict)
            .with(self.line([self.test_play(true), self.solution()]));
        let ways_on = column()
            .gap(self.gap)
            .with(self.line([self.level(say!("editor-level-settings")), self.pack()]))
            .with(self.line([self.save(), self.back(true)]));
        panel().gap(2.0).with(title).with(self.kit.scrollable(body)).with(space().pad(0.0, 2.0)).with(ways_on)
    }

    fn top_bar(self, roomy: bool) -> Element {
        let review = self.review;
        let (large, small) = if roomy { (16.0, 13.0) } else { (13.5, 11.5) };
        let name = heading(verbatim(&self.editor.level().name).at_most(17)).size(large).one_line();
        let (headline, color) = review.headline();
        let (detail, detail_color) = self.detail(|par| say!("editor-try-par", par = par));
        let pair = |left: Element, right: Element| row().gap(8.0).with(row().grow().clipped().with(left)).with(right);
        let second = match self.editor.steering && !roomy {
            true => row().clipped().with(caption(help(self.kit, self.editor)).size(small).one_line()),
            false => pair(
                caption(self.whereabouts(14)).size(small).one_line(),
                caption(detail).size(small).color(detail_color).one_line(),
            ),
        };
        (panel()
            .rounded(8.0)
            .pad(9.0, 0.0)
            .gap(1.0)
            .clipped()
            .style(|node| node.justify_content = JustifyContent::Center))
        .with(pair(name, text(headline).size(large - 1.0).strong().color(color).one_line()))
        .with(second)
    }

    fn bottom_bar(self, roomy: bool, width: f32) -> Element {
        let swatch_side = self.height.min(width / 8.0 - self.gap) + if roomy { 2.0 } else { 3.0 };
        let help = roomy.then(|| caption(help(self.kit, self.editor)).centred().shadowed().color(theme::INK));
        let placement = self.placement(false).style(|node| node.flex_grow = 1.5);
        let [paint, mirror, erase, carry, line, arc, select] = self.tools();
        (column().gap(self.gap).with_all(self.palette(swatch_side, swatch_side - 9.0)))
            .with(self.line([paint, line, arc, mirror, erase, carry]))
            .with(self.line([select, self.turn(), self.copy(), self.flip(), self.undo(), self.redo()]))
            .with(self.line([placement, self.symmetry(), self.level(say!("editor-level")), self.pack()]))
            .with(self.line([self.test_play(false), self.solution(), self.save(), self.back(false)]))
            .with_all(help)
    }

    /// "2 of 5 · moon.ron · unsaved", with at most `room` letters of the file's name.
    fn whereabouts(self, room: usize) -> Phrase {
        let document = &self.editor.document;
        let count = document.history.work().levels.len();
        let place = (count > 1).then(|| say!("place-of", place = document.history.index() + 1, count = count));
        let state = match document.home {
            _ if document.is_unsaved() => Some(say!("editor-unsaved")),
            Home::Imported(_) => Some(say!("editor-imported")),
            _ => None,
        };
        let file = document.home.file_name().map_or_else(|| say!("editor-new-pack"), verbatim).at_most(room);
        Phrase::dotted(place.into_iter().chain(state).chain([file]))
    }

    /// The faults, or else the number of orbs and the par that is suggested.
    fn detail(self, suggestion: fn(u32) -> Phrase) -> (Phrase, Color) {
        let review = self.review;
        let orbs = say!("count-orbs", count = self.editor.level().orbs.len());
        let par = review.suggested_par().map(suggestion).unwrap_or_default();
        let document = &self.editor.document;
        let marked = document.marked().min_by_key(|&(index, _)| index != document.history.index());
        let unread = marked.map(|(index, error)| {
            (say!("editor-read-in-part", level = index + 1, error = Phrase::from(error)), theme::WARNING)
        });
        unread.or(review.fault_summary()).unwrap_or((Phrase::dotted([orbs, par]), theme::INK_DIM))
    }

    fn line(self, buttons: impl IntoIterator<Item = Element>) -> Element {
        row().gap(self.gap).with_all(buttons)
    }

    /// While the cursor is on the field no button takes the focus, so the menu directions are left to the cursor.
    fn blank(self, key: &str, role: Role, label: Phrase, act: impl Into<Act>) -> Element {
        let blank = tile().centred().grow().pad(0.0, 0.0).gap(5.0).style(|node| node.min_height = px(self.height));
        let blank = blank.control(key, role, label, act);
        if self.editor.steering { blank.pointer_only() } else { blank }
    }

    fn button(self, key: &str, label: Phrase, act: impl Into<Act>) -> Element {
        self.labelled(key, Role::Button, label, act)
    }

    fn labelled(self, key: &str, role: Role, label: Phrase, act: impl Into<Act>) -> Element {
        self.blank(key, role, label.clone(), act).with(self.label(label))
    }

    fn label(self, words: Phrase) -> Element {
        text(words).size(self.type_size).strong().one_line()
    }

    /// What is chosen is underlined, which shows with or without the focus.
    fn chosen(self, button: Element, chosen: bool) -> Element {
        let line = column().fill(theme::BRASS).rounded(1.0).height(px(2)).width(percent(56));
        let line = line.style(|node| (node.position_type, node.bottom) = (PositionType::Absolute, px(1)));
        if chosen {
            button.first_child(|label| label.color(theme::BRASS)).with(line).value(say!("editor-chosen"))
        } else {
            button
        }
    }

    /// It runs as the number keys and the shoulder buttons that pick from it do.
    fn palette(self, height: f32, side: f32) -> Vec<Element> {
        let swatches = self.editor.brush.palette();
        let line = |pieces: &[Piece]| self.line(pieces.iter().map(|&piece| self.swatch(piece, height, side)));
        swatches.chunks(8).map(|pieces| line(pieces).unmirrored()).collect()
    }

    fn swatch(self, piece: Piece, height: f32, side: f32) -> Element {
        let key = if piece.is_plain() { piece.to_string() } else { piece.kind().into() };
        let pick = Act::change(move |editor: &mut Editor| editor.pick(piece));
        let swatch = self
            .blank(&key, Role::RadioButton, name_of(piece), pick)
            .chosen(self.editor.brush.piece == piece)
            .height(px(height))
            .with(self.kit.piece(piece, side));
        if self.editor.brush.piece == piece {
            swatch.edge(theme::INK, 2.0).value(say!("editor-chosen"))
        } else {
            swatch.edge(Color::NONE, 2.0)
        }
    }

    fn tools(self) -> [Element; 7] {
        Tool::ALL.map(|tool| {
            let (key, name) = match tool {
                Tool::Paint => ("paint", say!("editor-tool-paint")),
                Tool::Mirror => ("mirror", say!("editor-tool-mirror")),
                Tool::Erase => ("erase", say!("editor-tool-erase")),
                Tool::Move => ("move", say!("editor-tool-move")),
                Tool::Line => ("line", say!("editor-tool-line")),
                Tool::Arc => ("arc", say!("editor-tool-arc")),
                Tool::Select => ("select", say!("editor-tool-select")),
            };
            let chosen = tool == self.editor.brush.tool;
            self.chosen(self.labelled(key, Role::RadioButton, name, EditorAction::PickTool(tool)), chosen)
                .chosen(chosen)
                .starts_focused(chosen)
        })
    }

    fn placement(self, is_roomy: bool) -> Element {
        let way = match self.editor.brush.placement {
            Placement::Grid => say!("editor-place-grid"),
            Placement::Neighbour => say!("editor-place-neighbour"),
            Placement::Free => say!("editor-place-free"),
        };
        let shown = if is_roomy { say!("editor-place", way = &way) } else { way.clone() };
        let button =
            self.blank("placement", Role::Button, say!("editor-placement"), Act::change(Editor::change_placement));
        button.with(self.label(shown)).value(way).style(|node| node.flex_grow = 2.06)
    }

    fn symmetry(self) -> Element {
        let is_on = self.editor.brush.symmetric;
        let switch = self.labelled("symmetry", Role::Switch, say!("editor-twin"), Act::change(Editor::toggle_symmetry));
        self.chosen(switch, is_on).value(if is_on { say!("on") } else { say!("off") })
    }

    fn flip(self) -> Element {
        self.button("flip", say!("editor-flip"), EditorAction::Change(Change::Flip))
    }

    fn turn(self) -> Element {
        self.button("turn", say!("editor-turn"), EditorAction::Change(Change::Turn(1.0)))
            .enabled(self.editor.selection().is_some())
    }

    fn copy(self) -> Element {
        self.button("copy", say!("editor-copy"), EditorAction::Change(Change::Copy))
            .enabled(self.editor.selection().is_some())
    }

    fn undo(self) -> Element {
        self.button("undo", say!("editor-undo"), change_history(History::undo))
            .enabled(self.editor.document.history.can_undo())
    }

    fn redo(self) -> Element {
        self.button("redo", say!("editor-redo"), change_history(History::redo))
            .enabled(self.editor.document.history.can_redo())
    }

    fn test_play(self, with_key: bool) -> Element {
        let key = match *self.kit.prompts.device {
            Device::Pad => self.kit.prompts.pads.label(GamepadButton::Start),
            _ => verbatim("P"),
        };
        self.button("test-play", say!("editor-test-play"), EditorAction::TestPlay)
            .with_all(keycap(key).filter(|_| with_key))
    }

    fn solution(self) -> Element {
        self.button("solution", say!("editor-solution"), EditorAction::ShowSolution)
            .enabled(self.review.suggested_par().is_some())
    }

    fn level(self, label: Phrase) -> Element {
        self.button("level", label, Act::change(|editor: &mut Editor| editor.show(View::Level)))
    }

    fn pack(self) -> Element {
        self.button("pack", say!("editor-pack"), Act::change(|editor: &mut Editor| editor.show(View::Pack)))
    }

    fn save(self) -> Element {
        self.button("save", say!("editor-save"), FileAction::Save)
    }

    fn back(self, with_key: bool) -> Element {
        let key = keycap(self.kit.prompts.of(Action::Back)).filter(|_| with_key && !self.editor.steering);
        self.button("back", say!("back"), EditorAction::Leave).with_all(key)
    }
}

/// It tells apart every swatch of the palette.
fn name_of(piece: Piece) -> Phrase {
    match piece {
        Piece::Star(color) => say!("editor-star", color = color.word()),
        Piece::Wheel => say!("editor-wheel-clockwise"),
        Piece::WheelLeft => say!("editor-wheel-anticlockwise"),
        _ => piece.word(),
    }
}
