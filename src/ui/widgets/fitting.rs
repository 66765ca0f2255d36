//! Sets text smaller where it does not fit, so that no language and no name is cut off.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::text::{ComputedTextBlock, TextLayoutInfo};
use bevy::ui::UiSystems;
use parley::BreakReason;

use crate::runtime::language::Language;
use crate::runtime::layout::{Hud, Layout};
use crate::runtime::sleep::Awake;

/// Few, since each size of type costs a glyph atlas.
const SHARES: [f32; 5] = [1.0, 0.9, 0.81, 0.73, 0.66];

// These are in interface units.
const SMALLEST_TYPE: f32 = 9.0;
/// A line of text has about this much air above and below its letters.
const SLACK: Vec2 = Vec2::new(1.5, 2.5);

/// A window of this size may be a handheld's screen. There no type is under this many pixels, at which Inter's small
/// letters are 9 px high.
const HANDHELD: Vec2 = Vec2::new(1280.0, 800.0);
const SMALLEST_ON_A_HANDHELD: f32 = 16.5;

/// In letters. Anything longer is a path or the like, which may be broken anywhere.
const LONGEST_WORD: usize = 30;

pub fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, (set_sizes.before(UiSystems::Content), tighten.after(UiSystems::PostLayout)));
}

/// The size that a text has where there is room.
#[derive(Component)]
#[require(Tightness)]
pub(super) struct FullSize(pub f32);

#[derive(Component, Default)]
struct Tightness {
    /// Of [`SHARES`].
    step: usize,
    /// The length of the text that was made to fit. A number that counts up stays small, and a shorter word starts afresh.
    length: usize,
}

fn set_sizes(
    mut texts: Query<(&Text, &FullSize, &mut Tightness, &mut TextFont)>,
    layout: Res<Layout>,
    language: Res<Language>,
    mut last_room: Local<Option<(Vec2, f32, Hud)>>,
) {
    let room = (layout.window, layout.ui_scale, layout.hud);
    let is_new_room = last_room.replace(room) != Some(room) || language.is_changed();
    // A player who asks for smaller text gets it.
    let usual_scale = layout.ui_scale.max(Layout::new(HANDHELD, 1.0, 100).ui_scale);
    let least = if layout.window.cmpge(HANDHELD).all() { SMALLEST_ON_A_HANDHELD / usual_scale } else { 0.0 };
    for (text, &FullSize(full), mut tightness, mut font) in &mut texts {
        if is_new_room || text.len() < tightness.length {
            *tightness = default();
        }
        let smaller = (full * SHARES[tightness.step]).round().max(SMALLEST_TYPE).min(full);
        let size = FontSize::Px(if tightness.step == 0 { full } else { smaller }.max(least));
        if font.font_size != size {
            font.font_size = size;
        }
    }
}

/// Of the texts that share too little room, the largest give way first.
fn tighten(laid_out: LaidOut, mut texts: Query<(&Text, &mut Tightness)>, mut awake: ResMut<Awake>) {
    let mut giving_way = Vec::new();
    for group in laid_out.cramped() {
        let step = |text: &Entity| texts.get(*text).ok().map(|(_, tightness)| tightness.step);
        let least = group.iter().filter_map(step).min().filter(|least| least + 1 < SHARES.len());
        giving_way.extend(least.into_iter().flat_map(|least| {
            group.iter().filter(move |text| step(text) == Some(least)).map(move |&text| (text, least + 1))
        }));
    }
    for (entity, step) in giving_way {
        if let Ok((text, mut tightness)) = texts.get_mut(entity) {
            *tightness = Tightness { step, length: text.len() };
            awake.keep();
        }
    }
}

/// The interface as it was last laid out.
#[derive(SystemParam)]
pub struct LaidOut<'w, 's> {
    nodes: Query<'w, 's, (&'static Node, &'static ComputedNode, &'static UiGlobalTransform)>,
    parents: Query<'w, 's, (Entity, &'static Children), With<Node>>,
    children: Query<'w, 's, &'static Children>,
    texts: Query<'w, 's, (Entity, &'static Text, &'static ComputedTextBlock, &'static TextLayoutInfo)>,
}

impl LaidOut<'_, '_> {
    /// Each group is the texts in a box that overflows, or one text that has a word broken or cut off.
    pub fn cramped(&self) -> Vec<Vec<Entity>> {
        let texts_in = |entity| self.children.iter_descendants(entity).filter(|&inner| self.texts.contains(inner));
        let overflowing = self
            .parents
            .iter()
            .filter(|(parent, children)| children.iter().any(|child| self.sticks_out(child, *parent).unwrap_or(false)));
        let broken = self.texts.iter().filter(|&(entity, ..)| self.is_broken(entity).unwrap_or(false));
        let groups = overflowing.map(|(parent, _)| texts_in(parent).collect::<Vec<_>>());
        groups.filter(|group| !group.is_empty()).chain(broken.map(|(entity, ..)| vec![entity])).collect()
    }

    /// The engine leaves a text's lines broken for whatever width it last measured at, so only its glyphs are trusted.
    fn is_broken(&self, entity: Entity) -> Option<bool> {
        let ((_, text, block, drawn), room) = (self.texts.get(entity).ok()?, self.nodes.get(entity).ok()?.1.size.x);
        if drawn.glyphs.last()?.line_index == 0 {
            return Some(block.buffer().width() > room + 2.0);
        }
        let mut lines = block.buffer().clone();
        lines.break_all_lines(Some(room));
        let is_split = lines.lines().any(|line| line.break_reason() == BreakReason::Emergency);
        Some(is_split && text.split(' ').all(|word| word.chars().count() <= LONGEST_WORD))
    }

    /// It may take up to half of its parent's padding.
    fn sticks_out(&self, child: Entity, parent: Entity) -> Option<bool> {
        let [(style, inner, at), (frame, outer, around)] = self.nodes.get_many([child, parent]).ok()?;
        let offset = around.try_inverse()?.transform_point2(at.translation);
        let room = outer.size - outer.border.min_inset - outer.border.max_inset - outer.padding.min_inset.with_y(0.0);
        let over = (offset.abs() + (inner.size - room) / 2.0) * outer.inverse_scale_factor - SLACK;
        let is_too_tall = over.y > 0.0 && frame.overflow.y != OverflowAxis::Scroll;
        Some(
            style.position_type == PositionType::Relative
                && inner.size.min_element() > 0.0
                && (over.x > 0.0 || is_too_tall),
        )
    }
}
