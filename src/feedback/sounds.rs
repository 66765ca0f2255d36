//! Which sound answers what.

use std::cell::RefCell;
use std::collections::{BTreeMap, HashSet};
use std::time::Duration;

use bevy::prelude::*;

use super::speaker::{Speaker, SpeakerCommand, Voice};
use crate::formats::mods;
use crate::formats::settings::Settings;
use crate::formats::skin::{Music, SoundName, surviving_damage};
use crate::gameplay::expedition::RunEvent;
use crate::gameplay::feats::FeatEarned;
use crate::gameplay::finale::{Finale, RocketFired};
use crate::runtime::frame::Frame;
use crate::runtime::lifecycle::Attention;
use crate::runtime::messages::InterfaceUsed;
use crate::runtime::navigation::Screen;
use crate::sim::campaign::Whereabouts;
use crate::sim::game::Session;
use crate::sim::piece::Piece;
use crate::sim::rules::{Announcement, BoardEvent, Status};
use crate::view::{
    Art, BLAST_INTERVAL, BuiltInSkin, CHARM_INTERVAL, FEAT_INTERVAL, POP_INTERVAL, STAR_INTERVAL, Scenery,
};

/// Two octaves of the major pentatonic scale, in semitones. A longer run of pops sounds only this many.
const POP_SCALE: [u8; 11] = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24];

/// The pitches at which the medal's flourish stays in that scale, for several feats at once.
const MEDAL_SCALE: [u8; 3] = [0, 7, 12];

/// Each charm that acts in a shot sounds a step higher than the last.
const CHARM_SCALE: [u8; 8] = [0, 4, 7, 9, 12, 16, 19, 24];

/// Of one chain of novas, only this many sound.
const MOST_BLASTS: u32 = 8;

/// The loudness of a board that nobody here is playing.
const RIVAL_VOLUME: f32 = 0.4;

pub fn plugin(app: &mut App) {
    let ready = resource_exists::<Speaker>.and_then(resource_exists::<Art>);
    app.init_resource::<MenuMusic>()
        .add_message::<PlaySound>()
        .add_systems(Update, (set_the_scene, play_effects).chain().in_set(Frame::Follow).run_if(ready));
}

/// Whether the main menu's music is wanted. A screen that is neither that, a game nor a map leaves it as it is.
#[derive(Resource, Default)]
pub struct MenuMusic(pub bool);

#[derive(Message, Clone)]
pub struct PlaySound(pub SoundName);

/// The ear hears the square of a slider's place as even steps.
fn gain(percent: u32) -> f32 {
    (percent as f32 / 100.0).powi(2)
}

fn set_the_scene(
    attention: Res<Attention>,
    settings: Res<Settings>,
    art: Res<Art>,
    speaker: Res<Speaker>,
    built_in: Res<BuiltInSkin>,
    scenery: Scenery,
    mut last: Local<Option<(bool, u32)>>,
    screen: Res<State<Screen>>,
    mut at_menu: ResMut<MenuMusic>,
    mut last_place: Local<(Option<Whereabouts>, bool)>,
) {
    at_menu.0 =
        matches!(**screen, Screen::Menu | Screen::More) || at_menu.0 && !screen.shows_game() && !scenery.is_browsed();
    let place = (scenery.world(), at_menu.0);
    if (std::mem::replace(&mut *last_place, place.clone()) != place) | art.is_changed() {
        let (world, of_menu) = (place.0, art.menu_music.clone().filter(|_| place.1));
        let own = of_menu.or_else(|| art.scenery(world.as_ref())?.music.clone());
        // A skin's one piece of music is played in every world that it has no other for.
        let world = world.filter(|(journey, _)| art.music == built_in.0.music || art.belongs_to(journey));
        let file = || {
            world.and_then(|(journey, world)| mods::file_of(&journey, journey.itinerary.worlds[world].music.as_ref()?))
        };
        let music = own
            .or_else(|| surviving_damage(|| Music::open(&file().unwrap_or_default())).ok())
            .or_else(|| art.music.clone());
        speaker.send(SpeakerCommand::Music(music));
    }
    let scene = (!attention.is_away() && settings.music_volume + settings.effects_volume > 0, settings.music_volume);
    if last.replace(scene) != Some(scene) {
        speaker.send(SpeakerCommand::Scene { audible: scene.0, music_gain: gain(scene.1) });
    }
}

fn play_effects(
    mut announcements: MessageReader<Announcement>,
    mut feats: MessageReader<FeatEarned>,
    mut rockets: MessageReader<RocketFired>,
    mut moments: MessageReader<RunEvent>,
    mut asked: MessageReader<PlaySound>,
    turns: Local<RefCell<BTreeMap<SoundName, usize>>>,
    mut was_closing: Local<bool>,
    finale: Res<Finale>,
    mut widgets: MessageReader<InterfaceUsed>,
    session: Option<Res<Session>>,
    settings: Res<Settings>,
    art: Res<Art>,
    speaker: Res<Speaker>,
) {
    let play = |name: SoundName, loudness: f32, semitones: u8, delay: f32| {
        let turn = *turns.borrow_mut().entry(name).and_modify(|turn| *turn += 1).or_default();
        if let Some(clip) = art.sounds.get(&name).and_then(|takes| takes.get(turn.checked_rem(takes.len())?)).cloned() {
            let (gain, speed) = (1.5 * loudness * gain(settings.effects_volume), (f32::from(semitones) / 12.0).exp2());
            speaker.send(SpeakerCommand::Play(Voice { clip, gain, speed, delay: Duration::from_secs_f32(delay) }));
        }
    };
    asked.read().for_each(|&PlaySound(name)| play(name, 1.0, 0, 0.0));
    for used in widgets.read() {
        play(if *used == InterfaceUsed::Pressed { SoundName::Confirm } else { SoundName::Tick }, 1.0, 0, 0.0);
    }
    for (index, semitones) in MEDAL_SCALE.into_iter().take(feats.read().count()).enumerate() {
        play(SoundName::Medal, 1.0, semitones, FEAT_INTERVAL * (index + 1) as f32);
        if index == 0 {
            play(SoundName::Cheer, 1.0, 0, 0.45);
        }
    }
    for &RocketFired(number) in rockets.read() {
        play(SoundName::Tally, 1.0, POP_SCALE[(number as usize).min(POP_SCALE.len() - 1)], 0.0);
    }
    // A rival who is met as a charm is taken waits for its flourish.
    let mut wait = 0.0;
    for moment in moments.read() {
        match moment {
            RunEvent::CharmTaken(_) => {
                (0..4_u8).for_each(|step| {
                    play(SoundName::Charm, 0.8, CHARM_SCALE[2 * usize::from(step)], 0.09 * f32::from(step))
                });
                play(SoundName::Cheer, 1.0, 0, 0.6);
                wait = 1.3;
            }
            RunEvent::RivalMet => [(0, 0.0), (1, 0.22)]
                .into_iter()
                .for_each(|(pitch, delay)| play(SoundName::Ceiling, 1.0, pitch, wait + delay)),
            RunEvent::LastShot => [(SoundName::Danger, 0.2), (SoundName::Fret, 0.7)]
                .into_iter()
                .for_each(|(name, delay)| play(name, 1.0, 0, delay)),
        }
    }
    if !std::mem::replace(&mut *was_closing, finale.closeness.is_some()) && *was_closing {
        play(SoundName::Closing, 1.0, 0, 0.0);
    }
    // Many of one kind in one tick would only be louder, and stars rise in pitch.
    let (mut stars, mut turners, mut blasts) = (POP_SCALE.into_iter().enumerate(), HashSet::new(), HashSet::new());
    let mut charm_delays = (0_u8..=u8::MAX).map(|earlier| CHARM_INTERVAL * f32::from(earlier));
    for Announcement { side, what } in announcements.read() {
        let Some(Session { origin, .. }) = session.as_deref() else { continue };
        let is_rival = !origin.is_played_here(*side);
        let loudness = if is_rival { RIVAL_VOLUME } else { 1.0 };
        let once = |name, delay| play(name, loudness, 0, delay);
        match *what {
            BoardEvent::OrbFired { .. } => once(SoundName::Fire, 0.0),
            BoardEvent::OrbsSwapped(_) => once(SoundName::Swap, 0.0),
            BoardEvent::OrbBounced { .. } => once(SoundName::Bounce, 0.0),
            BoardEvent::MirrorStruck { .. } => once(SoundName::Glint, 0.0),
            BoardEvent::OrbStopped { against: Some(Piece::Stone), .. } => once(SoundName::Stone, 0.0),
            BoardEvent::OrbStopped { .. } => once(SoundName::Land, 0.0),
            BoardEvent::OrbSpent(_) => once(SoundName::Spent, 0.0),
            BoardEvent::NovaWentOff { depth, .. } if depth < MOST_BLASTS && blasts.insert(depth) => {
                play(SoundName::Blast, loudness, depth as u8, BLAST_INTERVAL * depth as f32)
            }
            BoardEvent::AnchorsVanished(_) => once(SoundName::Release, 0.2),
            BoardEvent::StarFreed { .. } if let Some((index, semitones)) = stars.next() => {
                play(SoundName::Star, loudness, semitones, 0.1 + STAR_INTERVAL * index as f32)
            }
            BoardEvent::ClusterTurned { anchor, .. } if turners.insert(anchor.piece == Piece::Pivot) => {
                once(if anchor.piece == Piece::Pivot { SoundName::Swing } else { SoundName::Wheel }, 0.0)
            }
            BoardEvent::CharmActed(ref act) if let Some(delay) = charm_delays.next() => {
                play(SoundName::Charm, loudness, CHARM_SCALE[usize::from(act.nth).min(CHARM_SCALE.len() - 1)], delay);
                for (index, semitones) in POP_SCALE.into_iter().take(act.changes.broken.len().min(4)).enumerate() {
                    play(SoundName::Pop, loudness, semitones, delay + 0.1 + POP_INTERVAL * index as f32);
                }
            }
            BoardEvent::TrickPlayed { is_foiled: true, .. } => once(SoundName::Spent, 0.3),
            BoardEvent::TrickPlayed { .. } => {
                once(SoundName::Swing, 0.1);
                once(SoundName::Stone, 0.35);
            }
            BoardEvent::CharmCharged(_) => once(SoundName::Tick, 0.1),
            BoardEvent::OrbsSent { .. } => once(SoundName::Swing, 0.1),
            BoardEvent::TargetChosen(_) if !is_rival => once(SoundName::Swap, 0.0),
            BoardEvent::MachineHung(_) => once(SoundName::Wheel, 0.3),
            BoardEvent::OrbsArrived(_) => once(SoundName::Land, 0.25),
            BoardEvent::ColorMatched { ref orbs, .. } => {
                for (index, semitones) in POP_SCALE.into_iter().take(orbs.len()).enumerate() {
                    play(SoundName::Pop, loudness, semitones, POP_INTERVAL * index as f32);
                }
                if orbs.iter().any(|orb| orb.piece == Piece::Prism) {
                    once(SoundName::Prism, 0.0);
                }
            }
            BoardEvent::ClusterDropped { .. } => once(SoundName::Drop, 0.15),
            BoardEvent::OrbsLowered { .. } => once(SoundName::Ceiling, 0.0),
            BoardEvent::DangerNeared if !is_rival => {
                once(SoundName::Danger, 0.2);
                once(SoundName::Fret, 0.7);
            }
            BoardEvent::ShotFinished(status @ (Status::Won | Status::Lost)) => {
                let both_play_here = origin.is_match() && !origin.has_distant_rival();
                play(
                    if both_play_here || (status == Status::Won) != is_rival {
                        SoundName::Win
                    } else {
                        SoundName::Loss
                    },
                    1.0,
                    0,
                    0.35,
                );
            }
            _ => {}
        }
    }
}
