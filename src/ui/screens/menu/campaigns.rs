//! The way from the main menu into the campaigns of mods.

use bevy::prelude::*;

use crate::formats::store::profile::Profile;
use crate::gameplay::coop::Crew;
use crate::gameplay::mods::Campaigns;
use crate::runtime::frame::Frame;
use crate::text::say;
use crate::ui::screens::Thumbnail;
use crate::ui::widgets::{Element, Role, caption, column, text, tile};

/// The others are reached through the Mods page.
const MOST_SHOWN: usize = 3;

pub fn plugin(app: &mut App) {
    app.init_resource::<Covers>()
        .add_systems(Update, upload.in_set(Frame::Follow).run_if(resource_changed::<Campaigns>));
}

#[derive(Resource, Default)]
pub struct Covers(Vec<Option<Thumbnail>>);

fn upload(campaigns: Res<Campaigns>, mut covers: ResMut<Covers>, mut images: ResMut<Assets<Image>>) {
    let shown = campaigns.all.iter().take(MOST_SHOWN);
    covers.0 = shown.map(|it| Some(Thumbnail::new(it.cover.clone()?, &mut images))).collect();
}

pub fn buttons(campaigns: &Campaigns, covers: &Covers, profile: &Profile, size: Vec2) -> impl Iterator<Item = Element> {
    campaigns.all.iter().zip(&covers.0).enumerate().map(move |(place, (it, cover))| {
        let (campaign, name) = (it.journey.campaign(), it.journey.name.clone().at_most(22));
        let moons =
            say!("count-moons", count = profile.moons_in(campaign, 0..campaign.count()), all = 3 * campaign.count());
        let news = (size.y > 40.0).then(|| caption(&moons).size(11.0).one_line());
        let words = column().grow().centred().with(text(&name).strong().size(14.5).one_line()).with_all(news);
        let cover = cover.as_ref().map(|cover| cover.filling(Vec2::new(4.0 / 3.0, 1.0) * (size.y - 8.0)).rounded(4.0));
        let frame = tile().pad(2.0, 0.0).gap(2.0).width(px(size.x)).style(|node| node.min_height = px(size.y));
        let control = frame.with_all(cover).with(words);
        control
            .control(format!("campaign/{}", place + 1), Role::Button, name, Crew::alone(campaign).open_chart())
            .value(moons)
    })
}
