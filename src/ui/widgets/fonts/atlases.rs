//! Gives each size of type a glyph atlas that suits it.
//!
//! The engine's own take 2 MiB each, however small the letters. It makes one only when those that it has are full.

use std::hash::BuildHasher;

use bevy::platform::hash::FixedHasher;
use bevy::prelude::*;
use bevy::text::{ComputedTextBlock, FontAtlas, FontAtlasKey, FontAtlasSet, FontHinting, FontSmoothing};
use bevy::ui::UiSystems;

/// In font sizes. It holds about sixty Latin letters.
const SIDE: f32 = 7.0;
const ENGINES_SIDE: u32 = 512;

pub fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, make_atlases.after(UiSystems::Content).before(UiSystems::PostLayout));
}

fn make_atlases(
    texts: Query<(&ComputedTextBlock, &FontHinting), Changed<ComputedTextBlock>>,
    mut atlases: ResMut<FontAtlasSet>,
    mut images: ResMut<Assets<Image>>,
) {
    for (text, &hinting) in &texts {
        for line in text.buffer().lines() {
            for run in line.runs() {
                let key = FontAtlasKey {
                    id: run.font().data.id() as u32,
                    index: run.font().index,
                    font_size_bits: run.font_size().to_bits(),
                    variations_hash: FixedHasher.hash_one(run.normalized_coords()),
                    hinting,
                    font_smoothing: FontSmoothing::default(),
                };
                let size = UVec2::splat(((SIDE * run.font_size()) as u32).clamp(32, ENGINES_SIDE));
                atlases.entry(key).or_insert_with(|| vec![FontAtlas::new(&mut images, size, key.font_smoothing)]);
            }
        }
    }
}
