//! A short name for a level or a game. Profiles hold these, so the way in which one is made must never change.

use std::fmt;
use std::hash::Hasher;

use fnv::FnvHasher;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Fingerprint(pub u64);

impl Fingerprint {
    pub fn of<T: AsRef<[u8]>>(parts: impl IntoIterator<Item = T>) -> Self {
        let mut hasher = FnvHasher::default();
        for part in parts {
            hasher.write(&(part.as_ref().len() as u32).to_le_bytes());
            hasher.write(part.as_ref());
        }
        Self(hasher.finish())
    }

    /// Of this together with `text`.
    pub fn and(self, text: &str) -> Self {
        Self::of([&self.0.to_le_bytes(), text.as_bytes()])
    }
}

impl fmt::Display for Fingerprint {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}
