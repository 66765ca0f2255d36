//! Who made a pad, which decides what is printed on it and which of its buttons says yes.

use bevy::input::gamepad::GamepadButton;

use crate::text::{Phrase, say, verbatim};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Maker {
    /// And the many who letter their pads in the same way.
    #[default]
    Microsoft,
    Sony,
    Nintendo,
}

impl Maker {
    /// The button that the bindings know a pressed one as. To them `South` is A, which Nintendo puts in the east.
    pub fn meaning_of(self, pressed: GamepadButton) -> GamepadButton {
        match (self, pressed) {
            (Self::Nintendo, GamepadButton::East) => GamepadButton::South,
            (Self::Nintendo, GamepadButton::South) => GamepadButton::East,
            _ => pressed,
        }
    }

    pub fn label(self, button: GamepadButton) -> Phrase {
        use GamepadButton::*;
        let one_of = |printed: [&str; 3]| verbatim(printed[self as usize]);
        let d_pad = |arrow: &str| say!("pad-d-pad", arrow = arrow);
        match (self, button) {
            (Self::Sony, South) => say!("pad-cross"),
            (Self::Sony, East) => say!("pad-circle"),
            (Self::Sony, West) => say!("pad-square"),
            (Self::Sony, North) => say!("pad-triangle"),
            (_, South) => verbatim("A"),
            (_, East) => verbatim("B"),
            (Self::Microsoft, West) | (Self::Nintendo, North) => verbatim("X"),
            (Self::Microsoft, North) | (Self::Nintendo, West) => verbatim("Y"),
            (_, LeftTrigger) => one_of(["LB", "L1", "L"]),
            (_, LeftTrigger2) => one_of(["LT", "L2", "ZL"]),
            (_, RightTrigger) => one_of(["RB", "R1", "R"]),
            (_, RightTrigger2) => one_of(["RT", "R2", "ZR"]),
            (_, Start) => one_of(["Start", "Options", "+"]),
            (_, Select) => one_of(["Back", "Share", "−"]),
            (_, LeftThumb) => one_of(["LS", "L3", "LS"]),
            (_, RightThumb) => one_of(["RS", "R3", "RS"]),
            (_, DPadUp) => d_pad("↑"),
            (_, DPadDown) => d_pad("↓"),
            (_, DPadLeft) => d_pad("←"),
            (_, DPadRight) => d_pad("→"),
            (_, C) => verbatim("C"),
            (_, Z) => verbatim("Z"),
            (_, Mode) => say!("pad-home"),
            (_, Other(number)) => say!("pad-other", number = number),
        }
    }
}
