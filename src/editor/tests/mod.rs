//! The editing model on its own, and the editor in the whole game without hardware.
