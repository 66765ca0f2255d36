//! `profile.ron`: reading it in any version, and adding to it.

use std::io;

use super::Profile;
use super::progress::LevelKey;
use crate::formats::files::MIB;
use crate::formats::store::guarded::Recovered;
use crate::formats::store::{DataFolder, Guarded, Refusal};
use crate::sim::text::{Version, from_ron, to_ron};

const FILE_LIMIT: u64 = 16 * MIB;

/// The ids of the Classic levels, in the order by which version 1 numbered them.
const NUMBERED_LEVELS: &str = include_str!("version_1_levels.txt");

impl Profile {
    /// Version 1 kept Classic's progress by number, and a daily board could be won only on its own day.
    fn migrated(mut self) -> Self {
        if self.version.0 == 1 {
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
        Guarded::new(self.path().join("profile.ron"))
    }

    fn recover_profile(&self) -> Recovered<Profile> {
        self.profile_file().recover(FILE_LIMIT, |bytes| {
            from_ron(bytes).map(Profile::migrated).map_err(|error| match error.is_from_newer_game() {
                true => Refusal::NotForUs(error.cause),
                false => Refusal::Damaged(error.to_string()),
            })
        })
    }

    /// The profile, and what the player should be told about it.
    pub fn load_profile(&self) -> (Profile, Option<String>) {
        // A read-only folder cannot be locked, and nobody can be writing in it.
        let found = self.exclusively(|| Ok(self.recover_profile())).unwrap_or_else(|_| self.recover_profile());
        (found.value.unwrap_or_default(), found.notice)
    }

    /// Merges with the file, which another copy of the game may have added to.
    pub fn save_profile(&self, profile: &Profile) -> io::Result<()> {
        self.exclusively(|| {
            let found = self.recover_profile();
            if !found.may_write {
                return Err(io::Error::other(found.notice.unwrap_or_default()));
            }
            let mut merged = found.value.unwrap_or_default();
            merged.merge(profile.clone());
            self.profile_file().write(to_ron(&merged, 2).as_bytes())
        })
    }
}
