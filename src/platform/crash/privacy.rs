//! Takes out of a failure's own words whatever may tell of the player: names, paths and addresses.

use std::net::{IpAddr, SocketAddr};

const WITHHELD: &str = "…";

/// The standard library's messages quote the code in this way, and users' text too.
const QUOTED_CODE: [&str; 5] = ["Option::unwrap()", "Result::unwrap()", "None", "Err", "left == right"];

pub fn impersonal(message: &str, player: &str) -> String {
    let message = if player.is_empty() { message.into() } else { message.replace(player, WITHHELD) };
    let message = without_quoted(&without_quoted(&message.replace("\\\"", ""), '"'), '`');
    let line = |line: &str| {
        // A path may have spaces in it, so the rest of its line goes with it.
        let is_path = |word: &&str| word.len() > 1 && word.contains(['/', '\\']);
        let words = line
            .split(' ')
            .take_while(|word| !is_path(word))
            .map(|word| if is_address(word) { WITHHELD } else { word });
        words.chain(line.split(' ').find(is_path).map(|_| WITHHELD)).collect::<Vec<_>>().join(" ")
    };
    message.lines().map(line).collect::<Vec<_>>().join("\n")
}

fn without_quoted(text: &str, quote: char) -> String {
    let is_kept = |nth: usize, part: &str| nth.is_multiple_of(2) || QUOTED_CODE.contains(&part);
    let parts = text.split(quote).enumerate().map(|(nth, part)| if is_kept(nth, part) { part } else { WITHHELD });
    parts.collect::<Vec<_>>().join(&quote.to_string())
}

fn is_address(word: &str) -> bool {
    let parts = word.split(|letter: char| !letter.is_ascii_hexdigit() && !".:[]%".contains(letter));
    let mut parts = parts.filter(|part| part.contains(|letter: char| letter.is_ascii_digit()));
    parts.any(|part| {
        let part = part.trim_end_matches(['.', ':']);
        part.parse::<IpAddr>().is_ok() || part.parse::<SocketAddr>().is_ok()
    })
}

/// From the crate's own folder on. What comes before it is on the computer that built the game.
pub fn source_place(place: &str) -> String {
    let parts: Vec<&str> = place.split(['/', '\\']).collect();
    let source = parts.iter().rposition(|&part| part == "src").unwrap_or(parts.len());
    parts[source.saturating_sub(1)..].join("/")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_message_keeps_its_sense_and_loses_names_paths_and_addresses() {
        let cases = [
            (
                "index out of bounds: the len is 3 but the index is 7",
                "index out of bounds: the len is 3 but the index is 7",
            ),
            (
                "called `Result::unwrap()` on an `Err` value: Bad(\"my \\\"level\")",
                "called `Result::unwrap()` on an `Err` value: Bad(\"…\")",
            ),
            ("byte index 9 is out of bounds of `Aunt May`", "byte index 9 is out of bounds of `…`"),
            ("Robin left (192.0.2.7:4000), and [fe80::1]:9.", "… left … and …"),
            ("cannot read C:\\Users\\Ann Lee\\a.png\nat all", "cannot read …\nat all"),
        ];
        for (message, wanted) in cases {
            assert_eq!(impersonal(message, "Robin"), wanted);
        }
        assert_eq!(source_place("src/app/mod.rs:3:1"), "src/app/mod.rs:3:1");
        assert_eq!(source_place("C:\\Users\\ann\\src\\wgpu-29.0.4\\src\\a.rs:3:1"), "wgpu-29.0.4/src/a.rs:3:1");
    }
}
