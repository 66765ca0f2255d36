//! The faces of a match's players and of a run's rivals, and how each feels.

use std::collections::HashMap;

use bevy::prelude::*;

use super::lazy_pictures::{self, Gallery, LazyPictures};
use super::{Art, Picture, Pose, texture};
use crate::formats::skin::{interface_file, picture};
use crate::gameplay::current::{GameEvent, has_begun};
use crate::runtime::frame::Frame;
use crate::runtime::navigation::Screen;
use crate::runtime::sleep::Awake;
use crate::sim::game::Session;
use crate::sim::rules::{Announcement, BoardEvent, BoardSnapshot, MatchStage, Side, Status, Trickery, VersusMatch};
use crate::sim::seats::Rival;

const REACTION_SECONDS: f32 = 1.3;

/// So many orbs hanging over a board are a worry.
const HEAVY_ATTACK: u32 = 5;

pub fn plugin(app: &mut App) {
    let may_be_shown = |screen: Res<State<Screen>>, session: Option<Res<Session>>| {
        matches!(**screen, Screen::Versus | Screen::Ladder | Screen::Host | Screen::Guest | Screen::Expedition)
            || session.is_some_and(|session| {
                session.origin.seats().len() > 1
                    || session.level.trick.is_some()
                    || session.run.is_some() && **screen != Screen::Menu
            })
    };
    let follow_skin = follow_skin.run_if(may_be_shown.and_then(resource_exists_and_changed::<Art>));
    app.add_plugins(lazy_pictures::plugin::<Faces>)
        .add_systems(Update, (follow_skin, react).chain().in_set(Frame::Follow));
}

/// In the order of the cells of a rival's picture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mood {
    Calm,
    /// It has just attacked.
    Sly,
    Struck,
    Worried,
    Beaten,
    Joyful,
}

impl Mood {
    /// Its part of a rival's picture.
    pub fn cell(self, side: f32) -> Rect {
        Rect::new(f32::from(self as u8) * side, 0.0, f32::from(self as u8 + 1) * side, side)
    }

    /// A person has the keeper's face.
    pub fn pose(self) -> Pose {
        match self {
            Self::Calm => Pose::Up,
            Self::Sly => Pose::Cheering,
            Self::Struck | Self::Worried => Pose::Fretting,
            Self::Beaten => Pose::Sad,
            Self::Joyful => Pose::Leaping,
        }
    }
}

#[derive(Resource, Default)]
pub struct Faces {
    /// A player who never meets a rival never pays for them.
    built_in: LazyPictures,
    /// The skin's, by rival.
    own: [Option<Picture>; Rival::ALL.len()],
    /// With the seconds that are left of each.
    reactions: HashMap<Side, (Mood, f32)>,
}

impl Gallery for Faces {
    fn pictures(&mut self) -> &mut LazyPictures {
        &mut self.built_in
    }
}

fn path_of(rival: Rival) -> String {
    format!("rivals/{rival:?}").to_lowercase()
}

impl Faces {
    pub fn picture(&self, rival: Rival, mood: Mood) -> Option<(&Handle<Image>, Rect)> {
        let picture = self.own[rival as usize].as_ref().or_else(|| self.built_in.get(&path_of(rival)))?;
        Some((&picture.image, mood.cell(picture.size.y)))
    }

    pub fn mood(&self, side: Side, board: &BoardSnapshot, versus: &VersusMatch) -> Mood {
        let is_threatened = board.rivalry.is_some_and(|rivalry| rivalry.incoming >= HEAVY_ATTACK)
            || board.orbs.iter().any(|orb| board.board.is_near_danger(orb.at));
        match versus.stage {
            _ if versus.is_won_by(side.0) => Mood::Joyful,
            MatchStage::RoundOver { .. } | MatchStage::MatchOver { .. } => Mood::Beaten,
            _ if board.status == Status::Lost => Mood::Beaten,
            _ if let Some(&(mood, _)) = self.reactions.get(&side) => mood,
            _ if is_threatened => Mood::Worried,
            _ => Mood::Calm,
        }
    }

    /// Of the rival who plays tricks on this board.
    pub fn mood_of_rival(&self, side: Side, board: &BoardSnapshot) -> Mood {
        match board.status {
            Status::Won => Mood::Beaten,
            Status::Lost => Mood::Joyful,
            _ if let Some(&(mood, _)) = self.reactions.get(&side) => mood,
            _ if board.left_to_win() == 1 => Mood::Worried,
            _ => Mood::Calm,
        }
    }

    /// From 1 as a reaction begins, to 0 soon after.
    pub fn jolt(&self, side: Side) -> f32 {
        self.reactions.get(&side).map_or(0.0, |(_, left)| (1.0 - 4.0 * (REACTION_SECONDS - left)).max(0.0))
    }
}

fn follow_skin(art: Res<Art>, mut faces: ResMut<Faces>) {
    faces.own = Rival::ALL.map(|rival| art.interface.get(&path_of(rival)).cloned());
    for path in Rival::ALL.map(path_of).iter().filter(|path| !art.interface.contains_key(*path)) {
        faces.built_in.want(path, |path| Some(texture::with_mips(picture::decode(interface_file(path)?).ok()?)));
    }
}

fn react(
    mut announcements: MessageReader<Announcement>,
    mut events: MessageReader<GameEvent>,
    time: Res<Time>,
    rivals: Query<(), With<Trickery>>,
    mut faces: ResMut<Faces>,
    mut awake: ResMut<Awake>,
) {
    let began = has_begun(&mut events);
    faces.reactions.retain(|_, (_, left)| {
        *left -= time.delta_secs();
        *left > 0.0 && !began
    });
    for Announcement { side, what } in announcements.read() {
        match what {
            BoardEvent::OrbsSent { .. } | BoardEvent::TrickPlayed { is_foiled: false, .. } => {
                faces.reactions.insert(*side, (Mood::Sly, REACTION_SECONDS))
            }
            BoardEvent::StarFreed { .. } if rivals.is_empty() => None,
            BoardEvent::OrbsArrived(_) | BoardEvent::TrickPlayed { .. } | BoardEvent::StarFreed { .. } => {
                faces.reactions.insert(*side, (Mood::Struck, REACTION_SECONDS))
            }
            _ => None,
        };
    }
    if !faces.reactions.is_empty() {
        awake.keep();
    }
}
