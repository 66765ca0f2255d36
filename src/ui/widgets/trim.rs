//! What makes a flat box part of the observatory: a sheen, brass corners, and a button's edge that is lit from above.

use bevy::prelude::*;
use bevy::ui::VisualBox;

use super::element::Trim;
use crate::view::UiArt;

/// Of `ui/panel.png`, in its pixels.
const CORNER: f32 = 128.0;

pub(super) fn trim_image(trim: Trim, art: &UiArt) -> ImageNode {
    let sliced = |max_corner_scale| {
        NodeImageMode::Sliced(TextureSlicer { border: BorderRect::all(CORNER), max_corner_scale, ..default() })
    };
    let (image, image_mode) = match trim {
        Trim::Panel => (&art.panel, sliced(0.17)),
        Trim::Page => (&art.panel, sliced(0.32)),
        Trim::Button => (&art.button, NodeImageMode::Stretch),
    };
    ImageNode { image_mode, visual_box: VisualBox::PaddingBox, ..ImageNode::new(image.clone()) }
}

/// The engine draws each colour of an edge over the whole box, so this is too dear for a large one.
pub(super) fn bevelled(edge: Color) -> BorderColor {
    let towards = |other: Color, share| edge.mix(&other.with_alpha(edge.alpha()), share);
    BorderColor { top: towards(Color::WHITE, 0.18), bottom: towards(Color::BLACK, 0.3), ..BorderColor::all(edge) }
}
