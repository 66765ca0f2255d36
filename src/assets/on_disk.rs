//! The folders as they are in the checkout. What was read before is leaked, since the game holds it as `'static`.

use std::ops::Deref;
use std::path::Path;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Mutex, PoisonError};

use include_dir::{Dir, DirEntry, File};

pub const CHECKOUT: &str = env!("CARGO_MANIFEST_DIR");

pub static ASSETS: FromAssets<Dir> = FromAssets::new(|| read(&Path::new(CHECKOUT).join("assets"), ""));
pub static LEVELS: FromAssets<Dir> = FromAssets::new(|| read(&Path::new(CHECKOUT).join("levels"), ""));

static RELOADS: AtomicU32 = AtomicU32::new(0);

pub fn reload() {
    RELOADS.fetch_add(1, Ordering::Relaxed);
}

/// Like a `LazyLock`, but made again after each [`reload`].
pub struct FromAssets<T: 'static> {
    make: fn() -> T,
    made: Mutex<Option<(u32, &'static T)>>,
}

impl<T> FromAssets<T> {
    pub const fn new(make: fn() -> T) -> Self {
        Self { make, made: Mutex::new(None) }
    }
}

impl<T> Deref for FromAssets<T> {
    type Target = T;

    fn deref(&self) -> &T {
        let (mut made, now) =
            (self.made.lock().unwrap_or_else(PoisonError::into_inner), RELOADS.load(Ordering::Relaxed));
        made.take_if(|(reloads, _)| *reloads != now);
        made.get_or_insert_with(|| (now, Box::leak((self.make)().into()))).1
    }
}

fn read(root: &Path, folder: &'static str) -> Dir<'static> {
    let found = walkdir::WalkDir::new(root.join(folder)).min_depth(1).max_depth(1).sort_by_file_name();
    let entries = found.into_iter().flatten().filter_map(|entry| {
        let path = &*entry.path().strip_prefix(root).ok()?.to_str()?.to_owned().leak();
        Some(match entry.file_type().is_dir() {
            true => DirEntry::Dir(read(root, path)),
            false => DirEntry::File(File::new(path, std::fs::read(entry.path()).ok()?.leak())),
        })
    });
    Dir::new(folder, entries.collect::<Vec<_>>().leak())
}
