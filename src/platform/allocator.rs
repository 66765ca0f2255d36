//! Has glibc's allocator give memory back to the system.

use bevy::prelude::*;

use crate::runtime::navigation::Screen;
use crate::runtime::sleep::Awake;

pub fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, trim_when_at_rest);
}

/// Left to itself, glibc raises this limit as pictures are loaded and freed, and then keeps some 20 to 40 MiB for good.
pub fn return_large_blocks() {
    // SAFETY: this only sets a limit, under the allocator's own lock.
    unsafe { libc::mallopt(libc::M_MMAP_THRESHOLD, 512 << 10) };
}

/// Loading, and a screen that has been left, leave holes among the small blocks. Nobody waits for the last frame before
/// a sleep.
fn trim_when_at_rest(screen: Res<State<Screen>>, awake: Res<Awake>, mut is_due: Local<bool>) {
    *is_due |= screen.is_changed();
    if !awake.is_kept() && std::mem::take(&mut *is_due) {
        // SAFETY: it only hands back free pages, under the allocator's own locks.
        unsafe { libc::malloc_trim(0) };
    }
}
