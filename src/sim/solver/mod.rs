//! Computer play. Every shot that is taken goes through the real rules.

mod beam;
mod bot;
mod casual;
mod dealer;
mod deep;
mod groups;
mod hint;
mod outlook;
mod rating;
mod runs;
mod shot;
mod steady;
#[cfg(test)]
mod tests;
mod trial;
mod web;

pub use beam::{Effort, solve};
pub use bot::Bot;
pub use hint::hint;
pub use rating::{Rater, rate};
pub use shot::Shot;
pub use steady::solve_steadily;
