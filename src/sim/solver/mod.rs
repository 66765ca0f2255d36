//! Computer play. Shots are ranked with the pure geometry, and every one that is taken goes through the real rules.

mod beam;
mod bot;
mod daily;
mod ranking;
#[cfg(test)]
mod tests;

pub use beam::{Effort, hint, solve};
pub use bot::{Bot, rate};
pub use daily::daily_level;
pub use ranking::Shot;
