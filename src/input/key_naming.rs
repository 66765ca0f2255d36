//! The name of a key that has been pressed, on any layout.

use bevy::input::keyboard::{Key, NativeKey};
use bevy::prelude::*;

use crate::formats::settings::KeyName;

/// Keys that are marked with a letter which is not what they type: on Hebrew, Greek and Turkish keyboards.
const MARKED_OTHERWISE: [(KeyCode, &str, &str); 4] =
    [(KeyCode::KeyQ, "/", "Q"), (KeyCode::KeyW, "'", "W"), (KeyCode::KeyQ, ";", "Q"), (KeyCode::Quote, "i", "İ")];

/// The accents of XKB's dead keys, whose numbers run on from that of `dead_grave`.
const DEAD_ACCENTS: &str = "`´^~¯˘˙¨˚˝ˇ¸˛";
const DEAD_GRAVE: u32 = 0xFE50;

impl KeyName {
    /// `plain` is what the key gives with no modifier down.
    pub fn of(code: KeyCode, plain: &Key) -> Self {
        let place = format!("{code:?}");
        let latin_label = place.strip_prefix("Key");
        let name = match plain {
            // The digit row is called by its digits on every layout, whatever it types.
            Key::Character(_) | Key::Dead(_) | Key::Unidentified(_)
                if let Some(digit) = place.strip_prefix("Digit") =>
            {
                digit.to_owned()
            }
            Key::Character(text) => match MARKED_OTHERWISE.iter().find(|it| (it.0, it.1) == (code, text)) {
                Some(&(.., mark)) => mark.to_owned(),
                // A keyboard for another alphabet has the Latin letters printed on it too.
                None => latin_label.filter(|_| is_beyond_latin(text)).unwrap_or(text).to_owned(),
            },
            Key::Dead(Some(accent)) => accent.to_string(),
            Key::Unidentified(NativeKey::Xkb(symbol))
                if let Some(accent) = DEAD_ACCENTS.chars().nth(symbol.wrapping_sub(DEAD_GRAVE) as usize) =>
            {
                accent.to_string()
            }
            Key::Unidentified(_) | Key::Dead(_) => latin_label.unwrap_or(&place).to_owned(),
            named => format!("{named:?}").replace("Arrow", ""),
        };
        if name == " " { "Space".into() } else { name.into() }
    }

    /// Every name under which a binding may hold this key, the likeliest first. Beside its own there are what it types,
    /// its Latin sign and its place, so that a binding outlasts a change of layout or of version.
    pub fn all_of(code: KeyCode, plain: &Key) -> Vec<Self> {
        let place = format!("{code:?}");
        // Shift turns the number pad into arrows.
        let digit = place.strip_prefix("Numpad").filter(|digit| digit.len() == 1);
        // Some settings hold Hebrew's W as the apostrophe that it types, and the left player's W must not hide that.
        let first = match plain {
            Key::Character(text) if place.starts_with("Key") => Some(&**text),
            _ => digit,
        };
        let others = match plain {
            Key::Character(text) => [Some(&**text), latin_sign(code).filter(|_| is_beyond_latin(text))],
            Key::Dead(_) | Key::Unidentified(_) => [place.strip_prefix("Key"), None],
            _ => [None, None],
        };
        let others = others.into_iter().flatten().chain([&*place]).map(Self::from);
        first.map(Self::from).into_iter().chain([Self::of(code, plain)]).chain(others).collect()
    }
}

fn is_beyond_latin(text: &str) -> bool {
    text.chars().any(|letter| letter > '\u{24F}')
}

/// What a keyboard for another alphabet has printed beside its own letter.
fn latin_sign(code: KeyCode) -> Option<&'static str> {
    Some(match code {
        KeyCode::Backquote => "`",
        KeyCode::Minus => "-",
        KeyCode::Equal => "=",
        KeyCode::BracketLeft => "[",
        KeyCode::BracketRight => "]",
        KeyCode::Backslash => "\\",
        KeyCode::Semicolon => ";",
        KeyCode::Quote => "'",
        KeyCode::Comma => ",",
        KeyCode::Period => ".",
        KeyCode::Slash => "/",
        _ => return None,
    })
}
