//! A way through a campaign, with progress of its own.

use super::{Campaign, voyage_record};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Route<'a> {
    Solo(Campaign<'a>),
    /// Without its riddles, since a queue that is given is for one cannon.
    Coop(Campaign<'a>),
}

impl<'a> From<Campaign<'a>> for Route<'a> {
    fn from(campaign: Campaign<'a>) -> Self {
        Self::Solo(campaign)
    }
}

impl<'a> Route<'a> {
    pub fn campaign(self) -> Campaign<'a> {
        let (Self::Solo(campaign) | Self::Coop(campaign)) = self;
        campaign
    }

    pub fn is_coop(self) -> bool {
        matches!(self, Self::Coop(_))
    }

    pub fn has(self, index: usize) -> bool {
        !self.is_coop() || self.campaign().level(index).queue.is_empty()
    }

    /// The indices of its levels.
    pub fn levels(self) -> impl DoubleEndedIterator<Item = usize> + Clone {
        (0..self.campaign().count()).filter(move |&index| self.has(index))
    }

    /// The index of the level whose win ends it.
    pub fn last(self) -> usize {
        let end = self.campaign().indices(self.campaign().worlds_to_the_ending() - 1).end;
        (0..end).rfind(|&index| self.has(index)).unwrap_or(end - 1)
    }

    /// A world that moons open is entered from the chart.
    pub fn after(self, index: usize) -> Option<usize> {
        let (campaign, next) = (self.campaign(), self.levels().find(|&later| later > index)?);
        let world = campaign.locate(next).0;
        (world == campaign.locate(index).0 || campaign.world(world).moons.is_none()).then_some(next)
    }

    /// The shots that earn a crown on this level, where it has one.
    pub fn record(self, index: usize) -> Option<u32> {
        let id = self.campaign().level(index).id.as_ref().filter(|_| self == Campaign::Voyage.into())?;
        Some(voyage_record(id)?.shots() as u32)
    }

    pub fn levels_of(self, world: usize) -> impl DoubleEndedIterator<Item = usize> + Clone {
        self.campaign().indices(world).filter(move |&index| self.has(index))
    }
}
