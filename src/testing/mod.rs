//! What the tests share, and the tests of the project as a whole.

mod messages;
pub mod patience;
mod pinned;
pub mod samples;
mod store_trial;
mod structure;
