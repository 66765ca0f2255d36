//! Computer play. Every shot that is taken goes through the real rules.

mod beam;
mod bot;
mod casual;
mod charm_rating;
mod explorer;
mod groups;
mod hint;
mod player;
mod rating;
mod riddle;
mod runs;
mod shot;
mod steady;
mod style;
#[cfg(test)]
mod tests;
mod trial;

pub use beam::{Effort, solve, solve_watched};
pub use bot::Bot;
pub use charm_rating::{CharmRating, rate_charm, rating_levels};
pub use explorer::Explorer;
pub use hint::{Advice, hint};
pub use player::{ComputerPlayer, play_match};
#[cfg(test)]
pub use rating::rate;
pub use rating::{Rater, rate_watched};
pub use shot::Shot;
pub use steady::solve_steadily;
