//! Numbers, times and names as they are shown.

use super::is_bidi_control;

/// The start of `text`, short enough for a message or a label.
pub fn excerpt(text: &str, most: usize) -> String {
    let mut letters = text.chars().map(|letter| if letter.is_control() { ' ' } else { letter });
    let start: String = letters.by_ref().take(most).collect();
    if letters.next().is_some() { start + "…" } else { start }
}

/// "1 shot", "2 shots".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// "4:07" or "1:04:07".
pub fn clock(time: std::time::Duration) -> String {
    let (minutes, seconds) = (time.as_secs() / 60, time.as_secs() % 60);
    match minutes {
        0..60 => format!("{minutes}:{seconds:02}"),
        _ => format!("{}:{:02}:{seconds:02}", minutes / 60, minutes % 60),
    }
}

/// "My levels!" becomes "my-levels".
pub fn slug(name: &str) -> String {
    let name = name.to_lowercase();
    name.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-")
}

/// A name as the game keeps it: whole, unless it is longer than any that a person would give.
pub fn shortened(name: &str) -> String {
    const MOST_LETTERS: usize = 256;
    name.char_indices()
        .nth(MOST_LETTERS)
        .map_or_else(|| name.into(), |_| name.chars().take(MOST_LETTERS - 1).chain(['…']).collect())
}

/// With each control character spelt out as JSON would, so that none can steer a terminal or reverse its line.
pub fn escaped(text: &str, is_allowed: impl Fn(char) -> bool) -> String {
    let spell = |letter: char| {
        let is_control = letter.is_control() || is_bidi_control(letter) || matches!(letter, '\u{2028}' | '\u{2029}');
        if is_control && !is_allowed(letter) { format!("\\u{:04x}", u32::from(letter)) } else { letter.into() }
    };
    text.chars().map(spell).collect()
}

/// The same, for what must stay on one line.
pub fn on_one_line(text: impl std::fmt::Display) -> String {
    escaped(&text.to_string(), |_| false)
}
