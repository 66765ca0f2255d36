//! Everything that a key or a pad button can do, and what is bound to it.

use std::collections::BTreeMap;

use bevy_input::gamepad::GamepadButton;
use serde::{Deserialize, Serialize};

use super::KeyName;
use crate::text::{Phrase, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "window", derive(leafwing_input_manager::Actionlike, bevy::reflect::Reflect))]
pub enum Action {
    AimLeft,
    AimRight,
    FineAim,
    Fire,
    Swap,
    /// In a match of three or more.
    Target,
    Pause,
    Undo,
    Hint,
    Retry,
    /// Shows what the charms in play do.
    Charms,
    /// Loads each kind of orb in the satchel in turn, and then puts the last back.
    Satchel,
    PreviousShot,
    NextShot,
    ReadOut,
    CentreTilt,
    FullScreen,
    /// These five are the left-hand player's on a split keyboard.
    SplitAimLeft,
    SplitAimRight,
    SplitFire,
    SplitSwap,
    SplitTarget,
    MenuUp,
    MenuDown,
    MenuLeft,
    MenuRight,
    Confirm,
    Back,
}

use Action::*;

impl Action {
    pub const ALL: [Self; 28] = [
        AimLeft,
        AimRight,
        FineAim,
        Fire,
        Swap,
        Target,
        Pause,
        Undo,
        Hint,
        Retry,
        Charms,
        Satchel,
        PreviousShot,
        NextShot,
        ReadOut,
        CentreTilt,
        FullScreen,
        SplitAimLeft,
        SplitAimRight,
        SplitFire,
        SplitSwap,
        SplitTarget,
        MenuUp,
        MenuDown,
        MenuLeft,
        MenuRight,
        Confirm,
        Back,
    ];

    /// Its default keys and its default pad buttons.
    fn about(self) -> (&'static [&'static str], &'static [GamepadButton]) {
        use GamepadButton as Pad;
        match self {
            AimLeft => (&["Left"], &[Pad::DPadLeft]),
            AimRight => (&["Right"], &[Pad::DPadRight]),
            FineAim => (&["Shift"], &[Pad::LeftTrigger2]),
            Fire => (&["Space", "Up"], &[Pad::South, Pad::RightTrigger2]),
            Swap => (&["Down"], &[Pad::East]),
            Target => (&["Enter"], &[Pad::West]),
            Pause => (&["Escape"], &[Pad::Start]),
            Undo => (&["U"], &[Pad::West]),
            Hint => (&["H"], &[Pad::North]),
            Retry => (&["R"], &[Pad::Select]),
            Charms => (&["I"], &[Pad::DPadUp]),
            Satchel => (&["E"], &[Pad::DPadDown]),
            PreviousShot => (&["J"], &[Pad::LeftTrigger]),
            NextShot => (&["K"], &[Pad::RightTrigger]),
            ReadOut => (&["B"], &[Pad::LeftThumb]),
            CentreTilt => (&["C"], &[Pad::RightThumb]),
            FullScreen => (&["F11"], &[]),
            SplitAimLeft => (&["A"], &[]),
            SplitAimRight => (&["D"], &[]),
            SplitFire => (&["W"], &[]),
            SplitSwap => (&["S"], &[]),
            SplitTarget => (&["Tab"], &[]),
            MenuUp => (&["Up"], &[Pad::DPadUp]),
            MenuDown => (&["Down"], &[Pad::DPadDown]),
            MenuLeft => (&["Left"], &[Pad::DPadLeft]),
            MenuRight => (&["Right"], &[Pad::DPadRight]),
            Confirm => (&["Enter", "Space"], &[Pad::South]),
            Back => (&["Escape"], &[Pad::East]),
        }
    }

    pub fn label(self) -> Phrase {
        match self {
            AimLeft => say!("action-aim-left"),
            AimRight => say!("action-aim-right"),
            FineAim => say!("action-fine-aim"),
            Fire => say!("action-fire"),
            Swap => say!("action-swap"),
            Target => say!("action-target"),
            Pause => say!("action-pause"),
            Undo => say!("action-undo"),
            Hint => say!("action-hint"),
            Retry => say!("action-retry"),
            Charms => say!("charms-title"),
            Satchel => say!("run-satchel"),
            PreviousShot => say!("speech-action-previous-shot"),
            NextShot => say!("speech-action-next-shot"),
            ReadOut => say!("speech-action-read-out"),
            CentreTilt => say!("action-centre-tilt"),
            FullScreen => say!("action-full-screen"),
            SplitAimLeft => say!("action-split-aim-left"),
            SplitAimRight => say!("action-split-aim-right"),
            SplitFire => say!("action-split-fire"),
            SplitSwap => say!("action-split-swap"),
            SplitTarget => say!("action-split-target"),
            MenuUp => say!("action-menu-up"),
            MenuDown => say!("action-menu-down"),
            MenuLeft => say!("action-menu-left"),
            MenuRight => say!("action-menu-right"),
            Confirm => say!("action-confirm"),
            Back => say!("back"),
        }
    }

    /// Its key in `settings.ron`.
    fn name(self) -> String {
        format!("{self:?}")
    }

    pub fn is_for_menus(self) -> bool {
        matches!(self, MenuUp | MenuDown | MenuLeft | MenuRight | Confirm | Back)
    }

    pub fn is_for_keyboard_only(self) -> bool {
        matches!(self, SplitAimLeft | SplitAimRight | SplitFire | SplitSwap | SplitTarget)
    }

    /// Whether both can be asked for on the same screen.
    fn competes_with(self, other: Self) -> bool {
        // A match has no undo.
        let are_apart = matches!((self, other), (Target, Undo) | (Undo, Target));
        self != other
            && !are_apart
            && (self.is_for_menus() == other.is_for_menus() || self == FullScreen || other == FullScreen)
    }
}

/// Keyed by the action's name, so that a name from another version is kept and does no harm.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Bindings {
    keyboard: BTreeMap<String, Vec<KeyName>>,
    pad: BTreeMap<String, Vec<GamepadButton>>,
}

impl Default for Bindings {
    fn default() -> Self {
        Self { keyboard: BTreeMap::new(), pad: BTreeMap::new() }.completed()
    }
}

impl Bindings {
    /// With the defaults for each action that is not mentioned.
    pub fn completed(mut self) -> Self {
        // These are newer than some players' bindings, and must not start a level again or aim whenever they fire.
        for newer in [Retry, Charms, Satchel, PreviousShot, NextShot, ReadOut, Target, SplitTarget] {
            let (keys, buttons) = newer.about();
            if clash(newer, |action| if action == newer { buttons } else { self.buttons(action) }).is_some() {
                self.pad.entry(newer.name()).or_default();
            }
            let keys: Vec<KeyName> = keys.iter().map(|&key| key.into()).collect();
            if clash(newer, |action| if action == newer { &keys } else { self.keys(action) }).is_some() {
                self.keyboard.entry(newer.name()).or_default();
            }
        }
        for action in Action::ALL {
            let (keys, buttons) = action.about();
            self.keyboard.entry(action.name()).or_insert_with(|| keys.iter().map(|&key| KeyName::from(key)).collect());
            self.pad.entry(action.name()).or_insert_with(|| buttons.to_vec());
        }
        self
    }

    pub fn keys(&self, action: Action) -> &[KeyName] {
        self.keyboard.get(&action.name()).map_or(&[], Vec::as_slice)
    }

    pub fn buttons(&self, action: Action) -> &[GamepadButton] {
        self.pad.get(&action.name()).map_or(&[], Vec::as_slice)
    }

    pub fn bind_key(&mut self, action: Action, key: KeyName) {
        bind(&mut self.keyboard, action, key);
    }

    pub fn bind_button(&mut self, action: Action, button: GamepadButton) {
        bind(&mut self.pad, action, button);
    }

    /// Another action that shares a key with this one.
    pub fn key_clash(&self, action: Action) -> Option<Action> {
        clash(action, |action| self.keys(action))
    }

    pub fn button_clash(&self, action: Action) -> Option<Action> {
        clash(action, |action| self.buttons(action))
    }
}

/// A menu action that loses its input gets the old one in exchange, so that the menus can always be worked.
fn bind<T: Clone + PartialEq>(bindings: &mut BTreeMap<String, Vec<T>>, action: Action, input: T) {
    let old = bindings.insert(action.name(), vec![input.clone()]).unwrap_or_default();
    for other in
        Action::ALL.into_iter().filter(|&other| action.is_for_menus() && other.is_for_menus() && other != action)
    {
        let inputs = bindings.entry(other.name()).or_default();
        inputs.retain(|bound| *bound != input);
        if inputs.is_empty() {
            inputs.clone_from(&old);
        }
    }
}

fn clash<'a, T: PartialEq + 'a>(action: Action, inputs: impl Fn(Action) -> &'a [T]) -> Option<Action> {
    let shares = |other: Action| inputs(other).iter().any(|input| inputs(action).contains(input));
    Action::ALL.into_iter().find(|&other| action.competes_with(other) && shares(other))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::from_ron;

    #[test]
    fn the_jumps_take_only_the_keys_and_buttons_that_are_free() {
        let stored = br#"(keyboard: {"AimLeft": ["J"]}, pad: {"Fire": [RightTrigger]})"#;
        let bindings = from_ron::<Bindings>(stored).unwrap().completed();
        let bound = |action| (bindings.keys(action).len(), bindings.buttons(action).len());
        assert_eq!([PreviousShot, NextShot, ReadOut].map(bound), [(0, 1), (1, 0), (1, 1)]);
    }

    #[test]
    fn target_takes_only_what_is_free_in_a_match() {
        let stored = br#"(keyboard: {"Fire": ["Enter"], "Swap": ["Tab"]}, pad: {"Undo": [West]})"#;
        let bindings = from_ron::<Bindings>(stored).unwrap().completed();
        let bound = |action| (bindings.keys(action).len(), bindings.buttons(action).len());
        assert_eq!([Target, SplitTarget].map(bound), [(0, 1), (0, 0)]);
    }

    #[test]
    fn retry_does_not_take_a_key_that_the_player_has_given_to_something_else() {
        let retry_keys = |text: &str| from_ron::<Bindings>(text.as_bytes()).unwrap().completed().keys(Retry).len();
        assert_eq!(
            [r#"(keyboard: {"Fire": ["R"]}, pad: {})"#, r#"(keyboard: {"Fire": ["F"]}, pad: {})"#].map(retry_keys),
            [0, 1]
        );
    }
}
