//! The yardstick for frame rate: a 1280 x 720 Bevy window that draws one full-window picture as fast as it can.

use bevy::asset::RenderAssetUsages;
use bevy::prelude::*;
use bevy::winit::WinitSettings;

fn main() {
    App::new()
        .add_plugins(DefaultPlugins)
        // The engine's widgets expect its picking, which the game's features leave out.
        .add_plugins((bevy_picking::PickingPlugin, bevy_picking::InteractionPlugin))
        .insert_resource(WinitSettings::continuous())
        .add_systems(Startup, |mut commands: Commands, mut images: ResMut<Assets<Image>>| {
            let picture = image::load_from_memory(include_bytes!("../assets/worlds/1.jpg")).expect("it is a JPEG");
            let image = images.add(Image::from_dynamic(picture, true, RenderAssetUsages::default()));
            commands.spawn((Camera2d, Msaa::Off));
            commands.spawn(Sprite { image, custom_size: Some(Vec2::new(1280.0, 720.0)), ..default() });
        })
        .run();
}
