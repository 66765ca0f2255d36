//! How the skin in use was read: its sheet with each sprite outlined and named, where two orbs can be swapped.

use bevy::prelude::*;

use crate::formats::settings::Settings;
use crate::formats::skin::{Reading, Source, Thumbnail};
use crate::input::Pointer;
use crate::runtime::frame::Frame;
use crate::runtime::layout::Layout;
use crate::runtime::navigation::Screen;
use crate::sim::piece::OrbColor;
use crate::text::{Catalogue, Phrase, say};
use crate::ui::widgets::{Controls, Element, Kit, Role, caption, column, picture, row, text, theme};
use crate::view::{Art, Picture, SkinInUse, texture};

const TALLEST: f32 = 190.0;
const MOST_OUTLINES: usize = 16;

/// Of a colour, in letters, and the room that each is given.
const LONGEST_NAME: usize = 14;
const LETTER_WIDTH: f32 = 8.5;

pub fn plugin(app: &mut App) {
    app.init_resource::<Held>()
        .add_message::<OrbPressed>()
        .add_systems(OnExit(Screen::Skins), |mut held: ResMut<Held>| held.0 = None)
        .add_systems(Update, swap_orbs.in_set(Frame::Respond).run_if(in_state(Screen::Skins)));
}

/// The orb that has been taken up, to be swapped with the next.
#[derive(Resource, Default)]
pub struct Held(Option<OrbColor>);

#[derive(Message, Clone)]
struct OrbPressed(OrbColor);

fn key_of(color: OrbColor) -> String {
    format!("orb/{}", color.name())
}

/// A drag is a press on one orb and a release on another.
fn swap_orbs(
    mut presses: MessageReader<OrbPressed>,
    pointer: Res<Pointer>,
    layout: Res<Layout>,
    controls: Res<Controls>,
    in_use: Res<SkinInUse>,
    mut held: ResMut<Held>,
    mut art: ResMut<Art>,
    mut settings: ResMut<Settings>,
    mut was_down: Local<bool>,
) {
    let is_released = std::mem::replace(&mut *was_down, pointer.held) && !pointer.held;
    let at = pointer.at.filter(|_| is_released && held.0.is_some() && !pointer.clicked);
    let under = at.and_then(|at| controls.all.iter().rfind(|placed| placed.area.contains(at / layout.ui_scale)));
    let dropped_on =
        under.and_then(|it| OrbColor::ALL.into_iter().find(|&color| it.control.key.starts_with(&key_of(color))));
    let dropped_on = dropped_on.filter(|&color| Some(color) != held.0);
    for color in presses.read().map(|press| press.0).chain(dropped_on) {
        match held.0.take() {
            None => held.0 = Some(color),
            Some(other) if other == color => {}
            Some(other) => {
                let (skin, order) = (in_use.orbs_from.clone(), art.order.swapped(color, other));
                art.reorder(order);
                settings.skin_orders.insert(skin, order);
            }
        }
    }
}

pub struct SheetView {
    reading: Reading,
    /// Each with its file's name and size.
    pictures: Vec<(String, Vec2, Picture)>,
}

fn title(color: OrbColor) -> Phrase {
    color.word().titled()
}

fn initial(color: OrbColor) -> Phrase {
    match color {
        OrbColor::Red => say!("skins-initial-red"),
        OrbColor::Yellow => say!("skins-initial-yellow"),
        OrbColor::Green => say!("skins-initial-green"),
        OrbColor::Blue => say!("skins-initial-blue"),
        OrbColor::Teal => say!("skins-initial-teal"),
        OrbColor::Purple => say!("skins-initial-purple"),
        OrbColor::White => say!("skins-initial-white"),
        OrbColor::Orange => say!("skins-initial-orange"),
    }
}

/// A file, its own size, and a smaller picture of it.
pub type SheetImage = (String, Vec2, Image);

impl SheetView {
    /// The slow part, for another thread.
    pub fn prepare(Thumbnail { file, size, picture }: Thumbnail) -> SheetImage {
        (file, UVec2::from(size).as_vec2(), texture::with_mips(picture))
    }

    pub fn new(reading: Reading, sheets: Vec<SheetImage>, images: &mut Assets<Image>) -> Self {
        let upload = |(file, size, image)| (file, size, Picture::new(image, images));
        Self { reading, pictures: sheets.into_iter().map(upload).collect() }
    }

    fn source(&self, kit: &Kit, color: OrbColor) -> &Source {
        &self.reading.sources[kit.art.order.read_as(color).number()]
    }

    pub fn describe(&self, kit: &Kit, language: &Catalogue, held: &Held, width: f32) -> Element {
        let across = self.pictures.len().clamp(1, 4) as f32;
        let room = Vec2::new((width - 4.0 * across) / across, if across > 1.0 { TALLEST / 3.0 } else { TALLEST });
        let sheets = self.pictures.iter().map(|(file, size, shown)| {
            let shown_size = shown.fitted(room.min(4.0 * *size));
            let sheet = picture(&shown.image).width(px(shown_size.x)).height(px(shown_size.y));
            let outlines = OrbColor::ALL
                .into_iter()
                .flat_map(|color| self.outlines(kit, held, color, file, shown_size.x / size.x));
            column().unmirrored().fill(theme::BUTTON).with(sheet).with_all(outlines)
        });
        let letters = OrbColor::ALL.map(|color| language.say(&title(color)).chars().count().min(LONGEST_NAME));
        let longest = letters.into_iter().max().unwrap_or(0) as f32;
        let slots_across = match width / (longest * LETTER_WIDTH) {
            8.0.. if width >= 520.0 => 8.0,
            4.0.. => 4.0,
            _ => 2.0,
        };
        let slot_width = (width / slots_across).floor();
        let slots = OrbColor::ALL.map(|color| self.slot(kit, held, color).width(px(slot_width)));
        let advice = match held.0 {
            Some(color) => caption(say!("skins-swap-with", color = color.word())).color(theme::BRASS),
            None => caption(say!("skins-swap-advice")),
        };
        let warnings = self
            .reading
            .warnings
            .iter()
            .take(4)
            .map(|it| caption(say!("skins-warning", warning = it)).color(theme::WARNING).centred());
        column()
            .gap(6.0)
            .with(caption(say!("skins-layout", layout = &self.reading.layout)).centred())
            .with(row().centred().wrap().gap(4.0).with_all(sheets))
            .with(row().centred().wrap().with_all(slots))
            .with(advice.centred())
            .with_all(warnings)
    }

    fn outlines(&self, kit: &Kit, held: &Held, color: OrbColor, file: &str, scale: f32) -> Vec<Element> {
        let Source::Sheet(frames) = self.source(kit, color) else { return Vec::new() };
        let mut areas: Vec<_> = frames.iter().filter(|(from, _)| from == file).map(|(_, area)| *area).collect();
        areas.dedup();
        let outlines = areas.into_iter().take(MOST_OUTLINES).enumerate().map(|(index, area)| {
            let area = Rect::new(area.x as f32, area.y as f32, area.right() as f32, area.bottom() as f32);
            let area = Rect { min: area.min * scale, max: area.max * scale };
            let name = if area.width() < 80.0 { initial(color) } else { title(color) };
            let tag = row().fill(theme::NIGHT).pad(2.0, 0.0).with(text(name).size(10.0).one_line());
            let (edge, thickness) =
                if held.0 == Some(color) { (theme::BRASS, 3.0) } else { (kit.art.tint(color), 1.0) };
            let outline = row().at(area).edge(edge, thickness).style(|node| node.align_items = AlignItems::Start);
            let key = format!("{}/{file}/{index}", key_of(color));
            outline
                .with_all((index == 0).then_some(tag))
                .control(key, Role::Button, title(color), OrbPressed(color))
                .pointer_only()
        });
        outlines.collect()
    }

    fn slot(&self, kit: &Kit, held: &Held, color: OrbColor) -> Element {
        let remark = match self.source(kit, color) {
            Source::BuiltIn => say!("skins-orb-built-in"),
            Source::Recolored => say!("skins-orb-recoloured"),
            Source::Sheet(frames) if frames.len() > 1 => say!("skins-orb-frames", count = frames.len()),
            Source::Sheet(_) => Phrase::default(),
        };
        let is_held = held.0 == Some(color);
        let orb = kit.orb(&kit.art.orbs, color, 30.0).scaled(if is_held { 1.25 } else { 1.0 });
        let slot = column().style(|node| node.align_items = AlignItems::Center).pad(0.0, 3.0).rounded(6.0);
        slot.edge(if is_held { theme::BRASS } else { Color::NONE }, 2.0)
            .with(orb)
            .with(text(title(color).at_most(LONGEST_NAME)).size(12.0).one_line())
            .with_all((!remark.is_empty()).then(|| caption(&remark).size(10.0).one_line()))
            .control(key_of(color), Role::Button, title(color), OrbPressed(color))
            .value(remark)
    }
}
