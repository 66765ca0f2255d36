//! What the tests share, and the tests of the project as a whole.

pub mod deadline;
mod messages;
mod pinned;
pub mod samples;
mod store_trial;
mod structure;
