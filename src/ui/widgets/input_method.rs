//! What an input method needs under X11 to get every key, and to give its text back in order.

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::text::EditableText;
use bevy::ui_widgets::ImeSystems;
use bevy::winit::WINIT_WINDOWS;
use winit::dpi::{LogicalPosition, PhysicalSize};

pub fn plugin(app: &mut App) {
    if cfg!(target_os = "linux") {
        app.add_systems(PostUpdate, (pin_to_field, apply_at_once).chain().after(ImeSystems::UpdatePosition));
    }
}

/// The engine has the input method's window follow the cursor. But if that is moved while keys are on their way to the
/// input method, they come back shuffled or not at all.
fn pin_to_field(
    field: Single<(&ComputedNode, &UiGlobalTransform), With<EditableText>>,
    mut window: Single<&mut Window>,
) {
    let (node, transform) = *field;
    let line = node.content_box();
    window.ime_position = (transform.translation + Vec2::new(line.min.x, line.max.y)) / window.scale_factor();
}

/// winit tells the input method of a change only after the window's next event, which may be the first key. Setting the
/// title, even to what it is, brings an event.
fn apply_at_once(window: Single<(Entity, &Window)>, mut applied: Local<Option<Vec2>>, _main_thread: NonSendMarker) {
    let (entity, window) = *window;
    let wanted = window.ime_enabled.then_some(window.ime_position);
    if std::mem::replace(&mut *applied, wanted) == wanted {
        return;
    }
    WINIT_WINDOWS.with_borrow(|windows| {
        let Some(native) = windows.get_window(entity) else { return };
        native.set_ime_allowed(window.ime_enabled);
        // It forgets its place whenever it is switched on.
        if let Some(place) = wanted {
            native.set_ime_cursor_area(LogicalPosition::new(place.x, place.y), PhysicalSize::new(1, 1));
        }
        native.set_title(&window.title);
    });
}
