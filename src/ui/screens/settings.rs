//! The settings screen.

use bevy::prelude::*;

use crate::formats::settings::{AimGuide, Settings};
use crate::input::pad::Pads;
use crate::persistence::transfer::Export;
use crate::runtime::act::Act;
use crate::runtime::language::Language;
use crate::runtime::messages::AskForFile;
use crate::runtime::navigation::{Navigate, Screen};
use crate::sim::seats::shown_name;
use crate::text::{say, verbatim};
use crate::ui::widgets::{
    AddPage, Ask, Element, Kit, PageSize, button, caption, column, cycle, field, row, section, stepper, switch, theme,
};

const SIZE: PageSize = PageSize { width: 460.0, height: 940.0 };

pub fn plugin(app: &mut App) {
    app.add_page(Screen::Settings, describe).on_back(Screen::Settings, Navigate::Back);
}

fn set<T: Copy + Send + Sync + 'static>(setting: fn(&mut Settings) -> &mut T, value: T) -> Act {
    Act::change(move |settings: &mut Settings| *setting(settings) = value)
}

fn describe(kit: Kit, language: Res<Language>) -> Element {
    let settings = &*kit.settings;
    let flag =
        |key, label, setting: fn(&mut Settings) -> &mut bool, on: bool| switch(key, label, on, set(setting, !on));
    let amount =
        |key, label, setting: fn(&mut Settings) -> &mut u32, value: u32, (least, most): (u32, u32), step: i32| {
            let shown = if value == 0 { say!("off") } else { say!("percent", number = value) };
            stepper(key, label, shown, |way| set(setting, value.saturating_add_signed(way * step).clamp(least, most)))
        };
    let (guide, rotation) = (settings.aim_guide, settings.tilt_rotation);
    let guide_name = match guide {
        AimGuide::Full => say!("settings-guide-full"),
        AimGuide::Short => say!("settings-guide-short"),
        AimGuide::Off => say!("off"),
    };
    let can_tilt = kit.prompts.pads.any_can_tilt() && settings.tilt;
    let centre_tilt = Act::change(move |pads: &mut Pads| pads.centre_tilt(rotation));
    let rows = [
        // It comes first, where a player who cannot read the language that is showing lands on it.
        field("language", say!("language-title"), verbatim(language.name()), Navigate::Open(Screen::Languages)),
        section(say!("settings-play")),
        field(
            "name",
            say!("settings-name"),
            shown_name(&settings.player_name).at_most(18),
            Ask::text(say!("settings-your-name"), &settings.player_name, rename),
        ),
        field("controls", say!("controls-title"), say!("settings-change"), Navigate::Open(Screen::Controls)),
        amount(
            "aim-speed",
            say!("settings-aim-speed"),
            |all| &mut all.aim_speed,
            settings.aim_speed,
            Settings::AIM_SPEEDS,
            25,
        ),
        stepper("aim-guide", say!("settings-aim-guide"), guide_name, |way| {
            set(|all| &mut all.aim_guide, cycle(&[AimGuide::Full, AimGuide::Short, AimGuide::Off], guide, way))
        }),
        section(say!("settings-sound")),
        amount("music", say!("settings-music"), |all| &mut all.music_volume, settings.music_volume, (0, 100), 10),
        amount(
            "effects",
            say!("settings-effects"),
            |all| &mut all.effects_volume,
            settings.effects_volume,
            (0, 100),
            10,
        ),
        section(say!("settings-display")),
        field("skin", say!("settings-skin"), kit.art.name.clone().at_most(18), Navigate::Open(Screen::Skins)),
        flag("symbols", say!("settings-bold-symbols"), |all| &mut all.symbols, settings.symbols),
        flag("lamp", say!("settings-lamp"), |all| &mut all.lamp, settings.lamp),
        flag("reduced-motion", say!("settings-reduced-motion"), |all| &mut all.reduced_motion, settings.reduced_motion),
        amount(
            "text-size",
            say!("settings-text-size"),
            |all| &mut all.text_size,
            settings.text_size,
            Settings::TEXT_SIZES,
            10,
        ),
        flag("full-screen", say!("action-full-screen"), |all| &mut all.full_screen, settings.full_screen),
        section(say!("controls-gamepad")),
        amount("rumble", say!("settings-rumble"), |all| &mut all.rumble, settings.rumble, (0, 100), 25),
        flag("light-bar", say!("settings-light-bar"), |all| &mut all.light_bar, settings.light_bar),
        flag("tilt", say!("settings-tilt"), |all| &mut all.tilt, settings.tilt),
        stepper("tilt-rotation", say!("settings-tilt-rotation"), say!("settings-degrees", degrees = rotation), |way| {
            set(|all| &mut all.tilt_rotation, cycle(&[0, 90, 180, 270], rotation, way))
        }),
        button("centre-tilt", say!("settings-centre-tilt"), centre_tilt).enabled(can_tilt),
        caption(say!("settings-tilt-needs")),
    ];
    let locked = kit.prompts.pads.any_is_locked().then(|| caption(say!("settings-pad-locked")).color(theme::WARNING));
    let transfer = [
        section(say!("settings-your-data")),
        caption(say!("settings-your-data-about")),
        row()
            .gap(6.0)
            .with(button("export", say!("export"), Export).grow())
            .with(button("import", say!("import-button"), AskForFile).grow()),
    ];
    let credits = button("credits", say!("credits-title"), Navigate::Open(Screen::Credits));
    kit.page(
        say!("menu-settings"),
        SIZE,
        column().gap(4.0).with_all(rows).with_all(locked).with_all(transfer),
        [credits],
    )
}

fn rename(name: String) -> Act {
    Act::change(move |settings: &mut Settings| {
        if !name.is_empty() {
            settings.player_name.clone_from(&name);
        }
    })
}
