//! What a control or an answer does, kept until it is wanted.

use std::sync::Arc;

use bevy::ecs::component::Mutable;
use bevy::prelude::*;

/// Sends a message, or changes the one resource that it names. Any message that can be cloned is one.
#[derive(Clone)]
pub struct Act(Arc<dyn Fn(&mut Commands) + Send + Sync>);

impl<M: Message + Clone> From<M> for Act {
    fn from(message: M) -> Self {
        Self(Arc::new(move |commands| _ = commands.write_message(message.clone())))
    }
}

impl Act {
    /// It does nothing while there is no such resource.
    pub fn change<R: Resource<Mutability = Mutable>>(change: impl Fn(&mut R) + Send + Sync + 'static) -> Self {
        let change = Arc::new(change);
        Self(Arc::new(move |commands| {
            let change = change.clone();
            commands.queue(move |world: &mut World| {
                if let Some(mut it) = world.get_resource_mut() {
                    change(&mut it);
                }
            });
        }))
    }

    /// This, and then that.
    pub fn and(self, next: impl Into<Self>) -> Self {
        let next = next.into();
        Self(Arc::new(move |commands| {
            self.run(commands);
            next.run(commands);
        }))
    }

    pub fn run(&self, commands: &mut Commands) {
        self.0(commands);
    }
}
