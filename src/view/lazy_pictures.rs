//! Pictures that are decoded when they are first wanted, away from the frame. A screen does without one until it has come.

use std::collections::HashMap;
use std::marker::PhantomData;

use bevy::ecs::component::Mutable;
use bevy::prelude::*;

use super::Picture;
use crate::runtime::frame::Frame;
use crate::runtime::loop_handle::LoopHandle;

type Decoding = Box<dyn FnOnce() -> Option<Image> + Send + Sync>;

#[derive(Default)]
pub struct LazyPictures {
    /// With the number of its request. One that has no file, or has yet to come, has no picture.
    known: HashMap<String, (u64, Option<Picture>)>,
    requests: u64,
    waiting: Vec<(String, u64, Decoding)>,
}

/// A resource that holds some.
pub trait Gallery: Resource<Mutability = Mutable> {
    fn pictures(&mut self) -> &mut LazyPictures;
}

#[derive(Message)]
struct Decoded<G: Gallery>(Vec<(String, u64, Option<Image>)>, PhantomData<G>);

pub fn plugin<G: Gallery + Default>(app: &mut App) {
    app.init_resource::<G>()
        .add_message::<Decoded<G>>()
        .add_systems(Update, (take_in::<G>.before(Frame::Follow), start_decoding::<G>.after(Frame::Describe)));
}

impl LazyPictures {
    pub fn get(&self, name: &str) -> Option<&Picture> {
        self.known.get(name)?.1.as_ref()
    }

    pub fn want(&mut self, name: &str, decode: impl FnOnce(&str) -> Option<Image> + Send + Sync + 'static) {
        if !self.known.contains_key(name) {
            self.want_anew(name, decode);
        }
    }

    /// What had this name is let go.
    pub fn want_anew(&mut self, name: &str, decode: impl FnOnce(&str) -> Option<Image> + Send + Sync + 'static) {
        let own = name.to_owned();
        self.requests += 1;
        self.known.insert(name.into(), (self.requests, None));
        self.waiting.push((name.into(), self.requests, Box::new(move || decode(&own))));
    }
}

fn start_decoding<G: Gallery>(mut gallery: ResMut<G>, handle: Res<LoopHandle>) {
    let waiting = std::mem::take(&mut gallery.bypass_change_detection().pictures().waiting);
    if !waiting.is_empty() {
        let decoded = waiting.into_iter().map(|(name, request, decode)| (name, request, decode()));
        handle.blocking(move || Decoded::<G>(decoded.collect(), PhantomData));
    }
}

fn take_in<G: Gallery>(
    mut decoded: ResMut<Messages<Decoded<G>>>,
    mut gallery: ResMut<G>,
    mut images: ResMut<Assets<Image>>,
) {
    for (name, request, image) in decoded.drain().flat_map(|decoded| decoded.0) {
        if let Some((_, picture)) = gallery.pictures().known.get_mut(&name).filter(|(own, _)| *own == request) {
            *picture = image.map(|image| Picture::new(image, &mut images));
        }
    }
}
