//! Tells glibc's allocator to keep freed memory while the game loads, and to give it back from then on.
//!
//! Loading frees one large picture after another, and fresh pages for each would be a tenth of the launch. Left to itself,
//! glibc would keep those blocks, some 25 MiB of them, for good.

use bevy::prelude::*;

use crate::runtime::navigation::Screen;
use crate::runtime::sleep::Awake;

/// The graphics driver has let go of its copies of the pictures well before this many frames have been drawn.
const FRAMES_TO_LOAD: u32 = 30;

pub fn keep_freed_memory() {
    // SAFETY: these only set limits, under the allocator's own lock.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 32 << 20);
        libc::mallopt(libc::M_TRIM_THRESHOLD, 64 << 20);
        // An arena for each thread would cost 5 MiB more.
        libc::mallopt(libc::M_ARENA_MAX, 1);
    }
}

pub fn plugin(app: &mut App) {
    let has_settled = |awake: Res<Awake>, mut frames: Local<u32>| {
        *frames = frames.saturating_add(1);
        *frames > FRAMES_TO_LOAD || !awake.is_kept()
    };
    let is_time = not(in_state(Screen::Loading)).and_then(has_settled).and_then(run_once);
    app.add_systems(PostUpdate, give_back.run_if(is_time));
}

fn give_back() {
    // SAFETY: these set limits and return free pages, under the allocator's own lock.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 512 << 10);
        libc::mallopt(libc::M_TRIM_THRESHOLD, 128 << 10);
        libc::malloc_trim(0);
    }
}
