//! The settings screen.

use bevy::prelude::*;

use crate::input::pad::Pads;
use crate::runtime::act::Act;
use crate::runtime::navigation::{Navigate, Screen};
use crate::runtime::settings::{AimGuide, Settings};
use crate::sim::text::excerpt;
use crate::ui::widgets::{
    AddPage, Ask, Element, Kit, SheetSize, button, caption, column, cycle, field, section, stepper, switch,
};

const SIZE: SheetSize = SheetSize { width: 460.0, height: 940.0 };

pub fn plugin(app: &mut App) {
    app.add_page(Screen::Settings, describe).on_back(Screen::Settings, Navigate::Back);
}

fn set<T: Copy + Send + Sync + 'static>(setting: fn(&mut Settings) -> &mut T, value: T) -> Act {
    Act::change(move |settings: &mut Settings| *setting(settings) = value)
}

fn describe(kit: Kit) -> Element {
    let settings = &*kit.settings;
    let flag =
        |key, label, setting: fn(&mut Settings) -> &mut bool, on: bool| switch(key, label, on, set(setting, !on));
    let amount =
        |key, label, setting: fn(&mut Settings) -> &mut u32, value: u32, (least, most): (u32, u32), step: i32| {
            let shown = if value == 0 { "Off".into() } else { format!("{value}%") };
            stepper(key, label, &shown, |way| set(setting, value.saturating_add_signed(way * step).clamp(least, most)))
        };
    let (guide, rotation) = (settings.aim_guide, settings.tilt_rotation);
    let can_tilt = kit.prompts.pads.any_can_tilt() && settings.tilt;
    let centre_tilt = Act::change(move |pads: &mut Pads| pads.centre_tilt(rotation));
    let rows = [
        section("Play"),
        field(
            "name",
            "Player name",
            &excerpt(&settings.player_name, 18),
            Ask::text("Your name", &settings.player_name, rename),
        ),
        field("controls", "Controls", "Change", Navigate::Open(Screen::Controls)),
        amount("aim-speed", "Aim speed", |all| &mut all.aim_speed, settings.aim_speed, Settings::AIM_SPEEDS, 25),
        stepper("aim-guide", "Aim guide", &format!("{guide:?}"), |way| {
            set(|all| &mut all.aim_guide, cycle(&[AimGuide::Full, AimGuide::Short, AimGuide::Off], guide, way))
        }),
        section("Sound"),
        amount("music", "Music", |all| &mut all.music_volume, settings.music_volume, (0, 100), 10),
        amount("effects", "Effects", |all| &mut all.effects_volume, settings.effects_volume, (0, 100), 10),
        section("Display"),
        field("skin", "Skin", &excerpt(&kit.art.name, 18), Navigate::Open(Screen::Skins)),
        flag("symbols", "Colour symbols", |all| &mut all.symbols, settings.symbols),
        flag("reduced-motion", "Reduced motion", |all| &mut all.reduced_motion, settings.reduced_motion),
        amount("text-size", "Text size", |all| &mut all.text_size, settings.text_size, Settings::TEXT_SIZES, 10),
        flag("full-screen", "Full screen", |all| &mut all.full_screen, settings.full_screen),
        section("Gamepad"),
        amount("rumble", "Rumble", |all| &mut all.rumble, settings.rumble, (0, 100), 25),
        flag("light-bar", "Light bar", |all| &mut all.light_bar, settings.light_bar),
        flag("tilt", "Tilt to aim", |all| &mut all.tilt, settings.tilt),
        stepper("tilt-rotation", "Pad is turned by", &format!("{rotation}°"), |way| {
            set(|all| &mut all.tilt_rotation, cycle(&[0, 90, 180, 270], rotation, way))
        }),
        button("centre-tilt", "Centre the tilt as I hold it now", centre_tilt).enabled(can_tilt),
        caption("Tilt needs a pad with a motion sensor."),
    ];
    kit.sheet("Settings", SIZE, column().gap(4.0).with_all(rows), None)
}

fn rename(name: String) -> Act {
    Act::change(move |settings: &mut Settings| {
        if !name.is_empty() {
            settings.player_name.clone_from(&name);
        }
    })
}
