//! The settings screen.

use bevy::prelude::*;

use crate::input::pad::Pads;
use crate::screen::{self, Screen};
use crate::settings::{AimGuide, Settings};
use crate::text::excerpt;
use crate::view::Art;
use crate::widgets::{
    AddPage, Element, ask_text, button, caption, column, cycle, field, section, sheet, stepper, switch,
};

pub fn plugin(app: &mut App) {
    app.add_page(Screen::Settings, describe, screen::back);
}

fn describe(world: &World) -> Element {
    let settings = world.resource::<Settings>();
    let flag = |label: &str, access: fn(&mut Settings) -> &mut bool, on: bool| {
        switch(label, on, move |world| *access(&mut world.resource_mut()) = !on)
    };
    let amount =
        |label: &str, access: fn(&mut Settings) -> &mut u32, value: u32, (least, most): (u32, u32), step: i32| {
            let shown = if value == 0 { "Off".into() } else { format!("{value}%") };
            stepper(label, shown, move |world, way| {
                *access(&mut world.resource_mut()) = value.saturating_add_signed(way * step).clamp(least, most)
            })
        };
    let (guide, rotation) = (settings.aim_guide, settings.tilt_rotation);
    let can_tilt = world.resource::<Pads>().any_can_tilt();
    let rows = [
        section("Play"),
        field("Player name", excerpt(&settings.player_name, 18), ask_name),
        field("Controls", "Change", |world| Screen::Controls.open(world)),
        amount("Aim speed", |all| &mut all.aim_speed, settings.aim_speed, Settings::AIM_SPEEDS, 25),
        stepper("Aim guide", format!("{guide:?}"), move |world, way| {
            world.resource_mut::<Settings>().aim_guide =
                cycle(&[AimGuide::Full, AimGuide::Short, AimGuide::Off], guide, way);
        }),
        section("Sound"),
        amount("Music", |all| &mut all.music_volume, settings.music_volume, (0, 100), 10),
        amount("Effects", |all| &mut all.effects_volume, settings.effects_volume, (0, 100), 10),
        section("Display"),
        field("Skin", excerpt(&world.resource::<Art>().name, 18), |world| Screen::Skins.open(world)),
        flag("Colour symbols", |all| &mut all.symbols, settings.symbols),
        flag("Reduced motion", |all| &mut all.reduced_motion, settings.reduced_motion),
        amount("Text size", |all| &mut all.text_size, settings.text_size, Settings::TEXT_SIZES, 10),
        flag("Full screen", |all| &mut all.full_screen, settings.full_screen),
        section("Gamepad"),
        amount("Rumble", |all| &mut all.rumble, settings.rumble, (0, 100), 25),
        flag("Light bar", |all| &mut all.light_bar, settings.light_bar),
        flag("Tilt to aim", |all| &mut all.tilt, settings.tilt),
        stepper("Pad is turned by", format!("{rotation}°"), move |world, way| {
            world.resource_mut::<Settings>().tilt_rotation = cycle(&[0, 90, 180, 270], rotation, way);
        }),
        match can_tilt && settings.tilt {
            true => button("Centre the tilt as I hold it now", move |world| {
                world.resource_mut::<Pads>().centre_tilt(rotation)
            }),
            false => caption("Tilt needs a pad with a motion sensor."),
        },
    ];
    sheet(world, "Settings", 460.0, column().gap(4.0).with_all(rows), None)
}

fn ask_name(world: &mut World) {
    let name = world.resource::<Settings>().player_name.clone();
    ask_text(world, "Your name", &name, |world, name| {
        if !name.is_empty() {
            world.resource_mut::<Settings>().player_name = name;
        }
    });
}
