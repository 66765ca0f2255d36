//! Keys by what is printed on them, not by where they lie, so that a prompt for "U" is right on every layout.

use serde::{Deserialize, Serialize};

use crate::text::{Phrase, say, verbatim};

/// "Space", "Left", "F11", "U", "É". Letter case does not matter.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "window", derive(bevy::reflect::Reflect))]
#[serde(from = "String", into = "String")]
pub struct KeyName(String);

impl From<&str> for KeyName {
    fn from(name: &str) -> Self {
        let mut letters = name.trim().chars();
        let first = letters.next().into_iter().flat_map(char::to_uppercase);
        let name: String = first.chain(letters.flat_map(char::to_lowercase)).collect();
        // The capital of ß is two letters, which are read back from a file as "Ss".
        Self(if name.eq_ignore_ascii_case("ss") { "ß".into() } else { name })
    }
}

impl From<String> for KeyName {
    fn from(name: String) -> Self {
        name.as_str().into()
    }
}

impl From<KeyName> for String {
    fn from(name: KeyName) -> Self {
        name.0
    }
}

impl KeyName {
    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn label(&self) -> Phrase {
        match self.as_str() {
            "Left" => verbatim("←"),
            "Right" => verbatim("→"),
            "Up" => verbatim("↑"),
            "Down" => verbatim("↓"),
            "Space" => say!("key-space"),
            "Enter" => say!("key-enter"),
            "Shift" => say!("key-shift"),
            "Escape" => say!("key-escape"),
            "Control" => say!("key-control"),
            "Tab" => say!("key-tab"),
            "Backspace" => say!("key-backspace"),
            "Delete" => say!("key-delete"),
            "Insert" => say!("key-insert"),
            "Home" => say!("key-home"),
            "End" => say!("key-end"),
            "Pageup" => say!("key-pageup"),
            "Pagedown" => say!("key-pagedown"),
            "Capslock" => say!("key-capslock"),
            name => verbatim(name),
        }
    }
}
