//! `profile.ron`. It is never read alone: the profile is the merge of that file, its backup, and every other profile
//! that lies beside it, such as a sync tool's conflict copy.

use std::io;
use std::path::{Path, PathBuf};

use super::Profile;
use super::earlier::EarlierProfile;
use crate::formats::files::{MIB, entries, start_of};
use crate::formats::store::guarded::{Access, Copies, Guarded, Refusal, read_kept};
use crate::formats::store::{DataFolder, disk};
use crate::text::{Phrase, Typed, to_ron};

pub const PROFILE_FILE: &str = "profile.ron";

/// It begins the name of a profile that the game wrote while it could not replace its own. Such a file never changes, so
/// it can go as soon as another holds all that it does.
const SPARE: &str = "profile-spare-";

/// Version 1 put no limit on names, so it may have written this much.
const FILE_LIMIT: u64 = 128 * MIB;

fn decode(bytes: &[u8]) -> Result<Profile, Refusal> {
    let text = Typed::decode(bytes)?;
    match text.parse_ron::<EarlierProfile>() {
        Err(error) if error.is_from_newer_game() => Ok(text.parse_ron()?),
        earlier => Ok(earlier?.into()),
    }
}

fn may_be_profile(path: &Path) -> bool {
    let start = start_of(path);
    let (start, ..) = encoding_rs::UTF_8.decode(&start);
    ["progress", "figures", "high_scores"].iter().any(|field| start.contains(field))
}

/// Every profile in a folder.
struct Gathered {
    merged: Profile,
    own: Copies<Profile>,
    spares: Vec<PathBuf>,
}

impl DataFolder {
    fn profile_file(&self) -> Guarded {
        Guarded::new(self.path().join(PROFILE_FILE), FILE_LIMIT)
    }

    /// Where the file is a link, its conflict copies are beside what that leads to, among other people's files.
    fn files_beside_profile(&self) -> Vec<PathBuf> {
        let own = self.profile_file();
        let (mut files, real) = (entries(self.path()), disk::behind_links(own.paths()[0]));
        if let Some((folder, stem)) = real.parent().filter(|folder| *folder != self.path()).zip(real.file_stem()) {
            let is_copy = |path: &PathBuf| {
                path.file_name().unwrap_or_default().to_string_lossy().contains(&*stem.to_string_lossy())
            };
            files.extend(entries(folder).into_iter().filter(is_copy));
        }
        files.retain(|path| !own.paths().contains(&path) && *path != real && may_be_profile(path));
        files
    }

    fn gather_profiles(&self, access: Access) -> Gathered {
        let (own, mut merged, mut spares) = (self.profile_file().read(access, decode), Profile::default(), Vec::new());
        for profile in own.found.iter().flatten() {
            merged.merge(profile.clone());
        }
        for path in self.files_beside_profile() {
            if let Ok(Some((profile, _))) = read_kept(&path, FILE_LIMIT, decode) {
                merged.merge(profile);
                spares.extend(
                    path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(SPARE)).then_some(path),
                );
            }
        }
        Gathered { merged, own, spares }
    }

    /// The profile, and what the player should be told about it. Nothing is changed.
    pub fn read_profile(&self) -> (Profile, Option<Phrase>) {
        let found = self.gather_profiles(Access::Look);
        (found.merged, found.own.notice)
    }

    /// For an import, which must be whole: why the folder's profile cannot be read, if it cannot.
    pub fn read_whole_profile(&self) -> Result<Profile, Phrase> {
        let Gathered { merged, own, .. } = self.gather_profiles(Access::Look);
        let is_whole = !own.is_blocked && own.found.iter().any(Option::is_some);
        own.notice.filter(|_| !is_whole).map_or(Ok(merged), Err)
    }

    /// The same as [`Self::read_profile`], but a damaged copy is set aside.
    pub fn load_profile(&self) -> (Profile, Option<Phrase>) {
        let lock = self.lock();
        let found = self.gather_profiles(if matches!(lock, Ok(Some(_))) { Access::Mend } else { Access::Look });
        (found.merged, found.own.notice)
    }

    /// Merges `own` with all that is in the folder, and sees to it that the folder holds the result, which it returns.
    /// `opened_packs` are where, beside `levels/`, an earlier version's moons may find their levels.
    pub fn sync_profile(&self, own: &Profile, opened_packs: &[String]) -> io::Result<Profile> {
        let lock = self.lock().ok().flatten();
        let found = self.gather_profiles(if lock.is_some() { Access::Mend } else { Access::Look });
        let mut merged = found.merged.clone();
        merged.merge(own.clone());
        merged.adopt_pack_levels(|| self.list_packs(opened_packs));

        let is_new = merged != found.merged;
        let is_stored =
            |copy: &Option<Profile>| copy.as_ref().map_or(merged == Profile::default(), |copy| *copy == merged);
        let written = match lock.is_some() && !found.own.is_blocked {
            true if found.own.found.iter().all(is_stored) => Ok(()),
            true => self.profile_file().write(merged.encode().as_bytes()),
            false if is_new => {
                let spare = self.path().join(format!("{SPARE}{}.ron", uuid::Uuid::new_v4().simple()));
                disk::write_within(&spare, merged.encode().as_bytes(), FILE_LIMIT)
            }
            false => return Ok(merged),
        };
        match written {
            Ok(()) => {
                for spare in found.spares {
                    // One that stays is merged again, which changes nothing.
                    let _ = disk::remove(&spare);
                }
            }
            Err(error) if is_new => return Err(error),
            // The folder holds all of it, if not in one file.
            Err(_) => {}
        }
        Ok(merged)
    }
}

impl Profile {
    pub fn encode(&self) -> String {
        to_ron(self, 2)
    }
}
