//! The pack being edited, and every state that it has been in.

use std::sync::Arc;

use super::comments::Comments;
use crate::sim::charms::{Catalog, Charm};
use crate::sim::level::{About, Level, MOST_LEVELS, Pack};

/// One state of the pack. States share the levels that they have in common.
#[derive(Clone, Debug)]
pub struct Work {
    pub name: String,
    pub about: About,
    /// Those that the pack defines. The editor gives them to levels, and never changes one.
    pub charms: Vec<Arc<Charm>>,
    /// Never empty, and each in its written order.
    pub levels: Vec<Arc<Level>>,
    pub comments: Arc<Comments>,
}

impl PartialEq for Work {
    fn eq(&self, other: &Self) -> bool {
        let same = |(a, b): (&Arc<Level>, &Arc<Level>)| Arc::ptr_eq(a, b) || a == b;
        self.name == other.name
            && self.about == other.about
            && self.charms == other.charms
            && self.comments == other.comments
            && self.levels.len() == other.levels.len()
            && self.levels.iter().zip(&other.levels).all(same)
    }
}

impl Work {
    pub fn blank(name: &str) -> Self {
        Self::of(Pack { name: name.into(), ..Pack::default() })
    }

    /// A pack with no level gets an empty one.
    pub fn of(mut pack: Pack) -> Self {
        if pack.levels.is_empty() {
            pack.levels.push(Level { name: "Level 1".into(), ..Level::default() });
        }
        let adopt = |mut level: Level| {
            // NaN does not equal itself, so its level would count as changed for ever. It stays an error.
            let ends = level.mirrors.iter_mut().flat_map(|mirror| [&mut mirror.from, &mut mirror.to]);
            let places = level.orbs.iter_mut().map(|orb| &mut orb.at).chain(ends);
            places.filter(|at| !at.is_finite()).for_each(|at| *at = [-1.0; 2].into());
            level.put_in_written_order();
            Arc::new(level)
        };
        let levels = pack.levels.into_iter().map(adopt).collect();
        Self { name: pack.name, about: pack.about, charms: pack.charms, levels, comments: Arc::default() }
    }

    /// Gives the pack these charms, and each level the present form of those that it names. One that a level names
    /// and that is nowhere to be found becomes the pack's own.
    pub fn define_charms(&mut self, charms: Vec<Arc<Charm>>) {
        let catalog = Catalog::with(&charms);
        self.charms = charms;
        for level in &mut self.levels {
            let now: Vec<_> = level.charms.iter().map(|old| catalog.get(&old.id).unwrap_or(old).clone()).collect();
            for lost in now.iter().filter(|charm| catalog.get(&charm.id).is_none()) {
                if !self.charms.iter().any(|own| own.id == lost.id) {
                    self.charms.push(lost.clone());
                }
            }
            if now != level.charms {
                Arc::make_mut(level).charms = now;
            }
        }
    }

    pub fn to_pack(&self) -> Pack {
        Pack {
            name: self.name.clone(),
            about: self.about.clone(),
            charms: self.charms.clone(),
            levels: self.levels.iter().map(|level| Level::clone(level)).collect(),
        }
    }
}

/// A state to go to, with the level to show there and the level to show on coming back.
struct Step {
    work: Work,
    shown: [usize; 2],
}

pub struct History {
    work: Work,
    index: usize,
    past: Vec<Step>,
    future: Vec<Step>,
    /// The last step is a stroke that is still being made.
    in_stroke: bool,
}

impl History {
    pub fn new(work: Work) -> Self {
        Self { work, index: 0, past: Vec::new(), future: Vec::new(), in_stroke: false }
    }

    pub fn work(&self) -> &Work {
        &self.work
    }

    /// Of the level that is showing.
    pub fn index(&self) -> usize {
        self.index
    }

    pub fn level(&self) -> &Arc<Level> {
        &self.work.levels[self.index]
    }

    pub fn select(&mut self, index: usize) {
        self.end_stroke();
        self.index = index.min(self.work.levels.len() - 1);
    }

    /// Shows the level `way` places on, going round.
    pub fn turn(&mut self, way: i32) {
        self.select((self.index as i32 + way).rem_euclid(self.work.levels.len() as i32) as usize);
    }

    /// Returns whether anything changed. Only then is it a step.
    fn record(&mut self, change: impl FnOnce(&mut Work, &mut usize)) -> bool {
        let (before, shown) = (self.work.clone(), self.index);
        change(&mut self.work, &mut self.index);
        let changed = self.work != before;
        if changed && !self.in_stroke {
            self.past.push(Step { work: before, shown: [shown, self.index] });
            self.future.clear();
        }
        changed
    }

    fn step(&mut self, change: impl FnOnce(&mut Work, &mut usize)) {
        self.end_stroke();
        self.record(change);
    }

    /// Changes the level. All such changes up to [`Self::end_stroke`] are one step.
    pub fn stroke(&mut self, change: impl FnOnce(&mut Level)) {
        let mut level = Level::clone(self.level());
        change(&mut level);
        if level != **self.level() {
            level.put_in_written_order();
            self.in_stroke |= self.record(|work, index| work.levels[*index] = level.into());
        }
    }

    pub fn end_stroke(&mut self) {
        self.in_stroke = false;
    }

    /// Changes the level, as a step of its own.
    pub fn edit(&mut self, change: impl FnOnce(&mut Level)) {
        self.end_stroke();
        self.stroke(change);
        self.end_stroke();
    }

    pub fn rename_pack(&mut self, name: String) {
        self.step(|work, _| work.name = name);
    }

    /// For what has been changed outside the editor. It is a step, so it can be undone.
    pub fn replace(&mut self, new: Work) {
        self.step(|work, index| (*index, *work) = ((*index).min(new.levels.len() - 1), new));
    }

    pub fn has_room(&self) -> bool {
        self.work.levels.len() < MOST_LEVELS
    }

    /// After the one that is showing.
    pub fn insert_level(&mut self, level: Level) {
        if self.has_room() {
            self.step(|work, index| {
                *index += 1;
                work.levels.insert(*index, level.into());
                Arc::make_mut(&mut work.comments).reorder(*index, |levels| levels.insert(*index, Vec::new()));
            });
        }
    }

    /// An empty level with the rules of this one, after it.
    pub fn add_level(&mut self) {
        let Level { field, landing, drop_every, .. } = **self.level();
        let name = format!("Level {}", self.work.levels.len() + 1);
        self.insert_level(Level { name, field, landing, drop_every, ..Level::default() });
    }

    pub fn copy_level(&mut self) {
        self.insert_level(Level {
            name: format!("{} copy", self.level().name),
            id: None,
            ..Level::clone(self.level())
        });
    }

    /// Moves the level `way` places, if the pack goes that far.
    pub fn move_level(&mut self, way: isize) {
        self.step(|work, index| {
            if let Some(to) = index.checked_add_signed(way).filter(|&to| to < work.levels.len()) {
                Arc::make_mut(&mut work.comments).reorder(to.max(*index), |levels| levels.swap(*index, to));
                work.levels.swap(std::mem::replace(index, to), to);
            }
        });
    }

    /// The only level stays.
    pub fn delete_level(&mut self) {
        self.step(|work, index| {
            if work.levels.len() > 1 {
                work.levels.remove(*index);
                Arc::make_mut(&mut work.comments).reorder(*index, |levels| drop(levels.remove(*index)));
                *index = (*index).min(work.levels.len() - 1);
            }
        });
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self) {
        let way_back = self.past.pop().map(|step| self.take(step));
        self.future.extend(way_back);
    }

    pub fn redo(&mut self) {
        let way_back = self.future.pop().map(|step| self.take(step));
        self.past.extend(way_back);
    }

    /// Returns the step that leads back.
    fn take(&mut self, Step { work, shown: [there, here] }: Step) -> Step {
        (self.index, self.in_stroke) = (there, false);
        Step { work: std::mem::replace(&mut self.work, work), shown: [here, there] }
    }
}
