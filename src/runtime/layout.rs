//! Shares the window between the fields and the HUD. Lengths are logical pixels from the top left, unless they say.

use std::ops::RangeInclusive;

use bevy::math::DVec2;
use bevy::prelude::*;

use crate::formats::settings::Settings;
use crate::runtime::frame::Frame;
use crate::runtime::navigation::Screen;
use crate::sim::game::{Session, Tip};
use crate::sim::geometry::{Cannon, Field};
use crate::sim::rules::{Board, Phase};

// These are in interface units.
const PANEL_WIDTH: f32 = 204.0;
const WIDEST_PANEL: f32 = 250.0;
const TOP_BAR: f32 = 46.0;
const BOTTOM_BAR: f32 = 42.0;
const PAUSE_BAR: f32 = 172.0;
const TIP_BAR: f32 = 38.0;
const KEYS_BAR: f32 = 20.0;
pub const CHARM_BAR: f32 = 36.0;
/// Above a match's field: its plate, and under that the rail that attacks hang from. It grows with any height to spare.
const HEADROOM: RangeInclusive<f32> = 66.0..=132.0;
const HEADROOM_WHEN_SMALL: f32 = 46.0;
const RAIL_SHARE: f32 = 0.28;

/// Every screen is designed to fit this many interface units, so text stops growing where it would not.
const LEAST_ROOM: Vec2 = Vec2::new(320.0, 400.0);
const LEAST_UI_SCALE: f32 = 0.5;

pub fn plugin(app: &mut App) {
    app.init_resource::<Layout>().add_systems(Update, lay_out.in_set(Frame::Layout));
    app.world_mut().spawn((Camera2d, Msaa::Off));
}

/// Each of a pair has it on the side away from the other.
pub fn next_orb_centre(field: Field, cannon: Cannon) -> DVec2 {
    let centre =
        cannon.pivot(field) + DVec2::new(if cannon == Cannon::Right { 3.9 } else { -3.9 }, 0.16) * field.radius;
    centre.with_x(centre.x.clamp(0.8 * field.radius, field.width - 0.8 * field.radius))
}

#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Layout {
    pub window: Vec2,
    /// Physical pixels to a logical one.
    pub pixel_ratio: f32,
    /// Logical pixels to an interface unit.
    pub ui_scale: f32,
    /// One for each board, by its side.
    pub stages: Vec<Stage>,
    pub hud: Hud,
}

/// Where the HUD goes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hud {
    Wings { left: Rect, right: Rect },
    Side(Rect),
    Bars { top: Rect, bottom: Rect },
}

/// Where one field is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stage {
    /// Inside the frame.
    pub area: Rect,
    /// Logical pixels to a world unit.
    pub scale: f32,
    pub frame_width: f32,
    /// Kept clear above the frame.
    headroom: f32,
}

impl Default for Layout {
    fn default() -> Self {
        Self { window: Vec2::ONE, pixel_ratio: 1.0, ui_scale: 1.0, stages: Vec::new(), hud: Hud::Side(Rect::EMPTY) }
    }
}

impl Stage {
    /// The largest that `field` can be, with its frame, in the middle of `room`.
    pub fn fit(room: Rect, field: Field, pixel_ratio: f32) -> Self {
        let snap = |point: Vec2| (point * pixel_ratio).round() / pixel_ratio;
        let frame_width = snap(Vec2::splat((room.size().min_element() / 45.0).max(4.0))).x;
        let scale = ((room.size() - 2.0 * frame_width).max(Vec2::ONE) / field.size().as_vec2()).min_element();
        let size = field.size().as_vec2() * scale;
        let corner = snap(room.center() - size / 2.0);
        Self { area: Rect::from_corners(corner, snap(corner + size)), scale, frame_width, headroom: 0.0 }
    }

    /// Of an orb, in logical pixels.
    pub fn diameter(self, field: Field) -> f32 {
        2.0 * field.radius as f32 * self.scale
    }

    pub fn outside(&self) -> Rect {
        self.area.inflate(self.frame_width)
    }

    pub fn to_window(self, point: DVec2) -> Vec2 {
        self.area.min + point.as_vec2() * self.scale
    }

    pub fn to_field(self, point: Vec2) -> DVec2 {
        ((point - self.area.min) / self.scale).as_dvec2()
    }
}

impl Layout {
    /// The window's size in interface units.
    pub fn units(&self) -> Vec2 {
        self.window / self.ui_scale
    }

    pub fn in_units(&self, area: Rect) -> Rect {
        Rect { min: area.min / self.ui_scale, max: area.max / self.ui_scale }
    }

    /// In interface units: the strip right above a match's field, where attacks hang.
    pub fn rail(&self, stage: &Stage) -> Rect {
        let Rect { min, max } = stage.outside();
        self.in_units(Rect::new(min.x, min.y - RAIL_SHARE * stage.headroom, max.x, min.y))
    }

    /// In interface units: the strip above that.
    pub fn name_plate(&self, stage: &Stage) -> Rect {
        let Rect { min, max } = self.rail(stage);
        Rect::new(min.x, max.y - stage.headroom / self.ui_scale, max.x, min.y - 1.0)
    }

    pub fn new(window: Vec2, pixel_ratio: f32, text_size: u32) -> Self {
        let natural = (window / Vec2::new(400.0, 640.0)).min_element().max(0.75);
        let ui_scale = (natural * text_size as f32 / 100.0).min((window / LEAST_ROOM).min_element());
        // Each size of type costs a glyph atlas, so a drag of the window's edge must not pass through hundreds.
        let step = if ui_scale < 1.5 { 0.05 } else { 0.25 };
        Self {
            window,
            pixel_ratio,
            ui_scale: ((ui_scale / step + 0.01).floor() * step).max(LEAST_UI_SCALE),
            ..default()
        }
    }

    /// Takes whichever arrangement gives the largest fields, with a leaning to those that look better.
    pub fn arrange(&mut self, field: Field, boards: usize, paused: bool, tip: Option<Tip>, has_charms: bool) {
        let unit = self.ui_scale;
        let margin = (self.window.min_element() / 60.0).max(3.0);
        let room = Rect::from_corners(Vec2::ZERO, self.window).inflate(-margin);
        let panel = PANEL_WIDTH * unit + margin;
        let inset = |left: f32, top: f32, right: f32, bottom: f32| Rect {
            min: room.min + Vec2::new(left, top),
            max: (room.max - Vec2::new(right, bottom)).max(room.min + Vec2::new(left, top)),
        };
        let beside = |from: f32, width: f32| Rect::new(from, room.min.y, from + width, room.max.y);
        let fit = |room: Rect| {
            let stages = self.fit_boards(room, field, boards, margin);
            (stages.iter().fold(Rect::EMPTY, |all, stage| all.union(stage.outside())), stages)
        };

        let (taken, winged) = fit(inset(panel, 0.0, panel, 0.0));
        let gap = ((taken.min.x - room.min.x - PANEL_WIDTH * unit) / 2.0).clamp(margin, 2.0 * margin);
        let width = (taken.min.x - room.min.x - gap).min(WIDEST_PANEL * unit);
        let level = |panel: Rect| Rect::new(panel.min.x, taken.min.y, panel.max.x, taken.max.y);
        let wings = Hud::Wings {
            left: level(beside(taken.min.x - gap - width, width)),
            right: level(beside(taken.max.x + gap, width)),
        };

        let (taken, sided) = fit(inset(0.0, 0.0, panel, 0.0));
        let side = Hud::Side(beside(taken.max.x + margin, PANEL_WIDTH * unit));

        let tip = tip.filter(|_| !paused).map_or(0.0, |tip| TIP_BAR + if tip.shows_keys { KEYS_BAR } else { 0.0 });
        let charms = if has_charms && !paused { CHARM_BAR } else { 0.0 };
        let top = if boards > 1 { 0.0 } else { (TOP_BAR + tip + charms) * unit + margin };
        let bottom = if paused && boards == 1 { PAUSE_BAR } else { BOTTOM_BAR } * unit + margin;
        let (taken, barred) = fit(inset(0.0, top, 0.0, bottom));
        let across = |from: f32, to: f32| {
            let width = taken.width().max(420.0 * unit).min(room.width());
            Rect::new(room.center().x - width / 2.0, from, room.center().x + width / 2.0, to)
        };
        let bars = Hud::Bars {
            top: across(room.min.y, taken.min.y - margin),
            bottom: across(taken.max.y + margin, room.max.y),
        };

        // A tip must not count, or two levels of one size would get two arrangements.
        let without_tip = fit(inset(0.0, top - tip * unit, 0.0, bottom)).1[0].scale / barred[0].scale;
        let choices =
            [(wings, winged, 1.12, boards == 1), (side, sided, 1.05, boards == 1), (bars, barred, without_tip, true)];
        let best = choices
            .into_iter()
            .filter(|choice| choice.3)
            .max_by(|a, b| (a.1[0].scale * a.2).total_cmp(&(b.1[0].scale * b.2)));
        if let Some((hud, stages, ..)) = best {
            (self.hud, self.stages) = (hud, stages);
        }
    }

    fn fit_boards(&self, room: Rect, field: Field, boards: usize, margin: f32) -> Vec<Stage> {
        if boards < 2 {
            return vec![Stage::fit(room, field, self.pixel_ratio)];
        }
        let least = if self.units().min_element() < 440.0 { HEADROOM_WHEN_SMALL } else { *HEADROOM.start() };
        let in_columns = |columns: usize| {
            let grid = Vec2::new(columns as f32, boards.div_ceil(columns) as f32);
            let cell = (room.size() + margin) / grid - margin;
            let share = (cell - Vec2::Y * least * self.ui_scale).max(Vec2::ONE);
            let taken = Stage::fit(Rect::from_corners(Vec2::ZERO, share), field, self.pixel_ratio).outside().size();
            let most = (HEADROOM.end() * self.ui_scale).min(0.6 * taken.x).max(least * self.ui_scale);
            let headroom = (cell.y - taken.y).min(most);
            let whole = taken + Vec2::Y * headroom;
            let pitch = whole + margin + (cell - whole).clamp(Vec2::ZERO, Vec2::splat(4.0 * margin));
            let stage = |side: usize| {
                let (row, column) = (side / columns, side % columns);
                let in_row = (boards - row * columns).min(columns) as f32;
                let place = Vec2::new(column as f32, row as f32) - (grid.with_x(in_row) - 1.0) / 2.0;
                let room = Rect::from_center_size(room.center() + Vec2::Y * headroom / 2.0 + pitch * place, share);
                Stage { headroom, ..Stage::fit(room, field, self.pixel_ratio) }
            };
            (0..boards).map(stage).collect::<Vec<_>>()
        };
        let choices = [1, 2, boards].map(in_columns).into_iter();
        choices.max_by(|a, b| a[0].scale.total_cmp(&b[0].scale)).unwrap_or_default()
    }
}

fn lay_out(
    window: Single<&Window>,
    mut camera: Single<&mut Transform, With<Camera2d>>,
    boards: Query<(&Board, &Phase)>,
    session: Option<Res<Session>>,
    screen: Res<State<Screen>>,
    settings: Res<Settings>,
    mut layout: ResMut<Layout>,
    mut ui_scale: ResMut<UiScale>,
) {
    // A tiling window manager may ignore the least size. Such a window shows a part of the smallest layout.
    let size = window.size().max(LEAST_UI_SCALE * LEAST_ROOM);
    let mut new = Layout::new(size, window.scale_factor(), settings.text_size);
    if let Some((board, &phase)) = boards.iter().next().filter(|_| screen.shows_game()) {
        // The results of a loss take the pause menu's place, which leaves the board in view.
        let has_menu =
            *screen == Screen::Paused || *screen == Screen::Results && phase == Phase::Lost && boards.iter().len() == 1;
        let tip = session.as_ref().and_then(|session| session.tip());
        new.arrange(board.field, boards.iter().len(), has_menu, tip, !board.charms.is_empty());
    }
    if ui_scale.0 != new.ui_scale {
        ui_scale.0 = new.ui_scale;
    }
    // The world's x is then the window's, and its y the window's negated.
    camera.translation = Vec3::new(size.x / 2.0, -size.y / 2.0, 0.0);
    layout.set_if_neq(new);
}
