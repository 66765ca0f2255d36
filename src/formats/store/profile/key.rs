//! What a level's progress and high scores are kept under.

use serde::{Deserialize, Serialize};

use super::Profile;
use crate::sim::campaign::{Campaign, Route, voyage_index};
use crate::sim::level::Level;
use crate::sim::origin::Origin;

use crate::text::{DateStyle, Phrase, say};

/// Such as `voyage/windmill`. It stays the same when a level is moved.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct LevelKey(pub(super) String);

impl LevelKey {
    /// A pack's level has one for each of its ids, and a game that is not ranked has none.
    pub(super) fn all_of(origin: &Origin, level: &Level) -> Vec<Self> {
        origin.profile_keys(level).into_iter().map(Self).collect()
    }

    /// Of one of the game's own levels.
    pub(super) fn title(&self) -> Option<Phrase> {
        let in_campaign = |campaign: Campaign| {
            let index = (0..campaign.count()).find(|&index| Self::on_route(campaign.into(), index).contains(self))?;
            Some(Origin::of(campaign, index).title_of(campaign.level(index)))
        };
        match self.0.split_once('/')? {
            ("voyage", _) => in_campaign(Campaign::Voyage),
            ("endless", _) => Some(say!("menu-endless")),
            ("co-op", "endless/stages") => Some(say!("coop-kind", title = say!("menu-endless"))),
            ("co-op", "endless") => Some(say!("coop-kind", title = say!("scores-earlier-endless"))),
            ("co-op", level) => {
                let index = voyage_index(level.strip_prefix("voyage/")?)?;
                let title = Origin::of(Campaign::Voyage, index).title_of(Campaign::Voyage.level(index));
                Some(say!("coop-kind", title = title))
            }
            ("classic", _) => in_campaign(Campaign::Classic),
            ("daily", date) => Some(say!("game-daily", date = Phrase::Date(date.parse().ok()?, DateStyle::Whole))),
            ("riddle", date) => Origin::Riddle(date.parse().ok()?).place(),
            _ => None,
        }
    }

    pub(super) fn on_route(route: Route, index: usize) -> Vec<Self> {
        let (origin, level) = (Origin::of(route.campaign(), index), route.campaign().level(index));
        let keys = if route.is_coop() { origin.coop_keys(level) } else { origin.profile_keys(level) };
        keys.into_iter().map(Self).collect()
    }
}

impl Profile {
    /// Each key under which there may be something of this level: its own, and then its former ones.
    pub(super) fn keys_of(&self, origin: &Origin, level: &Level) -> Vec<LevelKey> {
        let own = LevelKey::all_of(origin, level);
        let former = own.iter().filter_map(|key| self.former_keys.get(key)).flatten();
        own.iter().chain(former).cloned().collect()
    }
}
