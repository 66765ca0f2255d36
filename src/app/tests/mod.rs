//! The whole game, without hardware.

mod play;
