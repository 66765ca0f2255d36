//! `profile.ron`: reading it in any version, and adding to it.

use std::io;

use super::Profile;
use super::progress::LevelKey;
use crate::formats::files::MIB;
use crate::formats::store::DataFolder;
use crate::formats::store::guarded::{Access, Guarded, Recovered};
use crate::sim::text::{Phrase, Version, from_ron, shortened, to_ron};

/// Version 1 put no limit on names, so it may have written this much.
const FILE_LIMIT: u64 = 128 * MIB;

/// The ids of the Classic levels, in the order by which version 1 numbered them.
const NUMBERED_LEVELS: &str = include_str!("version_1_levels.txt");

impl Profile {
    /// Version 1 kept Classic's progress by number, and a daily board could be won only on its own day.
    fn migrated(mut self) -> Self {
        if self.version.0 == 1 {
            for entry in &mut self.high_scores {
                (entry.name, entry.level) = (shortened(&entry.name), shortened(&entry.level));
            }
            for (number, id) in (1..).zip(NUMBERED_LEVELS.split_whitespace()) {
                if let Some(best) = self.progress.remove(&LevelKey(format!("campaign/{number}"))) {
                    self.improve(LevelKey(format!("classic/{id}")), best);
                }
            }
            self.daily_wins =
                self.progress.keys().filter_map(|key| key.0.strip_prefix("daily/")?.parse().ok()).collect();
        }
        Self { version: Version::default(), ..self }
    }
}

impl DataFolder {
    fn profile_file(&self) -> Guarded {
        Guarded::new(self.path().join("profile.ron"), FILE_LIMIT)
    }

    pub fn recover_profile(&self, access: Access) -> Recovered<Profile> {
        self.profile_file().recover(access, |bytes| Ok(from_ron(bytes).map(Profile::migrated)?))
    }

    /// The profile, and what the player should be told about it.
    pub fn load_profile(&self) -> (Profile, Option<Phrase>) {
        let lock = self.lock();
        let found = self.recover_profile(if lock.is_ok() { Access::Mend } else { Access::Look });
        (found.value.unwrap_or_default(), found.notice)
    }

    /// Merges with the file, which another copy of the game may have added to.
    pub fn save_profile(&self, profile: &Profile) -> io::Result<()> {
        let _lock = self.lock()?;
        let found = self.recover_profile(Access::Mend);
        if let Some(obstacle) = found.obstacle {
            return Err(io::Error::other(obstacle));
        }
        let mut merged = found.value.unwrap_or_default();
        merged.merge(profile.clone());
        self.profile_file().write(to_ron(&merged, 2).as_bytes())
    }
}
