//! The parts of Bevy that the game uses. They are listed, since one that is only disabled would still be in the program.

use bevy::a11y::AccessibilityPlugin;
use bevy::app::PluginGroupBuilder;
use bevy::asset::AssetMetaCheck;
use bevy::camera::CameraPlugin;
use bevy::clipboard::ClipboardPlugin;
use bevy::diagnostic::FrameCountPlugin;
use bevy::input::InputPlugin;
use bevy::input_focus::{InputDispatchPlugin, InputFocusPlugin};
use bevy::log::LogPlugin;
use bevy::mesh::MeshPlugin;
use bevy::prelude::*;
use bevy::sprite::SpritePlugin;
use bevy::sprite_render::SpriteRenderPlugin;
use bevy::state::app::StatesPlugin;
use bevy::text::TextPlugin;
use bevy::time::TimePlugin;
use bevy::ui::UiPlugin;
use bevy::ui_render::UiRenderPlugin;
use bevy::ui_widgets::EditableTextInputPlugin;
use bevy::window::ExitCondition;
use bevy::winit::WinitPlugin;

use super::Hardware;
use crate::platform::graphics::{GraphicsPlugin, pipeline_2d};
use crate::view::SkinLoaderPlugin;

/// These are left out on purpose:
///
/// - Pipelined rendering would show each frame one frame late, and the last one before a sleep never.
/// - Gilrs, since SDL is the one gamepad back end.
/// - Every widget but text entry. They answer to picking and to fixed keys, where the game's controls answer to pads and
///   to the player's own bindings.
pub(super) struct Engine {
    pub window: Window,
    pub hardware: Hardware,
}

impl PluginGroup for Engine {
    fn build(self) -> PluginGroupBuilder {
        // With one thread each, as on two cores, a skin would wait for another skin, and a hint for the editor's solver.
        let mut task_pool_options = TaskPoolOptions::default();
        (task_pool_options.io.min_threads, task_pool_options.async_compute.min_threads) = (2, 2);
        let mut plugins = PluginGroupBuilder::start::<Self>()
            .add(LogPlugin { filter: String::new(), ..default() })
            .add(TaskPoolPlugin { task_pool_options })
            .add(FrameCountPlugin)
            .add(TimePlugin)
            .add(TransformPlugin)
            .add(InputPlugin)
            .add(InputFocusPlugin)
            .add(InputDispatchPlugin)
            // The game ends itself, after it has saved.
            .add(WindowPlugin {
                primary_window: Some(self.window),
                exit_condition: ExitCondition::DontExit,
                close_when_requested: false,
                ..default()
            })
            .add(AccessibilityPlugin)
            .add(AssetPlugin { meta_check: AssetMetaCheck::Never, ..default() })
            .add(SkinLoaderPlugin)
            .add(WinitPlugin::default())
            .add(GraphicsPlugin)
            .add(ImagePlugin::default())
            .add(MeshPlugin)
            .add(CameraPlugin)
            .add(pipeline_2d::plugin)
            .add(SpritePlugin)
            .add(SpriteRenderPlugin)
            .add(ClipboardPlugin)
            .add(TextPlugin)
            .add(UiPlugin)
            .add(UiRenderPlugin)
            .add(StatesPlugin)
            .add(EditableTextInputPlugin);
        if self.hardware != Hardware::Real {
            plugins = plugins.disable::<WinitPlugin>();
        }
        if self.hardware != Hardware::Real || std::env::var_os("RUST_LOG").is_none() {
            plugins = plugins.disable::<LogPlugin>();
        }
        plugins
    }
}
