//! Has glibc's allocator give large blocks back to the system as they are freed.

/// Left to itself, glibc raises this limit as pictures are loaded and freed, and then keeps some 20 to 40 MiB for good.
pub fn return_large_blocks() {
    // SAFETY: this only sets a limit, under the allocator's own lock.
    unsafe { libc::mallopt(libc::M_MMAP_THRESHOLD, 512 << 10) };
}
