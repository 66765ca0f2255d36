//! What a pack adds to the Expedition, as it is typed. The game's own keepers and grades have the same form.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{MOST_IN_SATCHEL, parse_queue, queue_text};
use crate::sim::charms::{Catalog, Whole};
use crate::sim::piece::Piece;
use crate::text::{Phrase, excerpt, refuse, say, slug};

/// The charms that a run can hold.
pub const CHARM_SLOTS: usize = 5;

/// Of keepers, and of grades.
const MOST_IN_A_LIST: usize = 16;

/// In letters.
const LONGEST_TEXT: usize = 120;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename = "Expedition", default, deny_unknown_fields)]
pub struct Contribution {
    /// Each level of the pack is a part that boards are dealt from.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub parts: bool,
    /// Each of the pack's own charms may be offered.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub charms: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub keepers: Vec<Keeper>,
    /// Each is one more grade, with the hardships of those before it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub grades: Vec<Hardship>,
}

/// Who a run is played as.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Keeper {
    pub id: String,
    pub name: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub motto: Option<String>,
    /// By their ids.
    #[serde(default)]
    pub charms: Vec<String>,
    #[serde(default)]
    pub satchel: Orbs,
    /// Beyond the usual supply.
    #[serde(default)]
    pub shots: Option<Whole<-20, 99>>,
}

/// Written as a queue is: "N ?".
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Orbs(pub Vec<Piece>);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Hardship {
    FewerShots(Whole<1, 20>),
    /// For each win.
    LessBack(Whole<1, 9>),
    /// In hundredths.
    HarderBoards(Whole<1, 100>),
    MoreColors,
    /// It comes down after this many shots on a dealt board.
    Ceiling(Whole<2, 99>),
    QuickerRivals,
    FewerBoards,
    FewerCharms,
}

impl Hardship {
    pub fn text(self) -> Phrase {
        match self {
            Self::FewerShots(count) => say!("hardship-fewer-shots", count = count.get()),
            Self::LessBack(count) => say!("hardship-less-back", count = count.get()),
            Self::HarderBoards(_) => say!("hardship-harder-boards"),
            Self::MoreColors => say!("hardship-more-colors"),
            Self::Ceiling(count) => say!("hardship-ceiling", count = count.get()),
            Self::QuickerRivals => say!("hardship-quicker-rivals"),
            Self::FewerBoards => say!("hardship-fewer-boards"),
            Self::FewerCharms => say!("hardship-fewer-charms"),
        }
    }
}

impl Contribution {
    /// A fault comes with the text that it is about, which tells its line.
    pub(super) fn check(&self, catalog: &Catalog) -> Result<(), (&str, Phrase)> {
        for (field, count) in [("keepers", self.keepers.len()), ("grades", self.grades.len())] {
            if count > MOST_IN_A_LIST {
                return Err((field, say!("expedition-fault-too-many", field = field, most = MOST_IN_A_LIST)));
            }
        }
        for (place, keeper) in self.keepers.iter().enumerate() {
            let fault = |cause| say!("expedition-fault-keeper", id = excerpt(&keeper.id, 40), cause = cause);
            let is_second = self.keepers[..place].iter().any(|other| slug(&other.id) == slug(&keeper.id));
            if slug(&keeper.id).is_empty() || is_second {
                return Err((&keeper.id, fault(say!("expedition-fault-id"))));
            }
            keeper.check().map_err(|cause| (&*keeper.id, fault(cause)))?;
            for id in &keeper.charms {
                catalog.find(id).map_err(|cause| (&**id, fault(cause)))?;
            }
        }
        Ok(())
    }
}

impl Keeper {
    pub fn check(&self) -> Result<(), Phrase> {
        let texts = [("id", Some(&self.id)), ("name", Some(&self.name)), ("motto", self.motto.as_ref())];
        let lists = [("charms", self.charms.len(), CHARM_SLOTS), ("satchel", self.satchel.0.len(), MOST_IN_SATCHEL)];
        if let Some((field, _)) =
            texts.iter().find(|(_, text)| text.is_some_and(|it| it.chars().count() > LONGEST_TEXT))
        {
            return Err(say!("charm-fault-too-long", field = field, most = LONGEST_TEXT));
        }
        let too_many = lists.into_iter().find(|(_, count, most)| count > most);
        too_many.map_or(Ok(()), |(field, _, most)| Err(say!("expedition-fault-too-many", field = field, most = most)))
    }
}

impl Serialize for Orbs {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&queue_text(&self.0))
    }
}

impl<'de> Deserialize<'de> for Orbs {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        parse_queue(&String::deserialize(deserializer)?).map(Self).map_err(refuse)
    }
}
