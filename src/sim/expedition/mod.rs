//! The Expedition: a run of boards on one supply of shots. It is a function of its plan and its moves.
//!
//! A [`Run`] holds all that lies between boards. Each board is an ordinary level, played by the ordinary rules.

mod additions;
mod atlas;
mod choices;
mod code;
mod day;
mod dealer;
mod deeds;
mod offers;
mod plausibility;
mod run;
mod run_moves;
mod words;

pub use additions::Additions;
pub use atlas::{BOARDS, BOARDS_A_SKY, SKIES, Unlock, atlas, is_a_rivals, sky_of};
pub use choices::{Choice, SHOTS_FOR_LESS};
pub use code::Code;
pub use day::{Day, Mark};
pub use deeds::{Deed, Deeds};
pub use offers::{Offer, Prize};
pub use run::{Plan, Played, Run, Step};
pub use run_moves::{RunMove, RunMoves};
pub use words::{bout_lines_of, lines_of};
