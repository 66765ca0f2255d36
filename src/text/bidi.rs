//! Keeps users' text from changing the direction of the words round it.

use icu_properties::CodePointMapData;
use icu_properties::props::BidiClass;

const FIRST_STRONG_ISOLATE: char = '\u{2068}';
const POP_ISOLATE: char = '\u{2069}';

/// An embedding, an override or an isolate, the end of one, or a deprecated switch of mirroring, shaping or digits.
/// Each acts on all that follows it. Joiners and the marks of direction do not, and real names need those.
pub fn is_bidi_control(letter: char) -> bool {
    matches!(letter, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{206F}')
}

pub fn without_bidi_controls(text: &str) -> String {
    text.replace(is_bidi_control, "")
}

fn class_of(letter: char) -> BidiClass {
    CodePointMapData::<BidiClass>::new().get(letter)
}

/// The end of a paragraph ends every isolate too.
pub(super) fn in_one_paragraph(text: &str) -> String {
    text.replace(|letter| class_of(letter) == BidiClass::ParagraphSeparator || letter == '\u{2028}', " ")
}

/// In an isolate, if any of it runs against the sentence that it is to be part of.
pub(super) fn isolated(text: String, in_right_to_left: bool) -> String {
    let runs_against = |letter| match class_of(letter) {
        BidiClass::LeftToRight => in_right_to_left,
        BidiClass::RightToLeft | BidiClass::ArabicLetter | BidiClass::ArabicNumber => !in_right_to_left,
        _ => false,
    };
    if text.contains(runs_against) { format!("{FIRST_STRONG_ISOLATE}{text}{POP_ISOLATE}") } else { text }
}

/// For text that has been cut short.
pub(super) fn with_isolates_closed(mut text: String) -> String {
    let open = text.matches(|letter| ('\u{2066}'..POP_ISOLATE).contains(&letter)).count();
    let closed = text.matches(POP_ISOLATE).count();
    text.extend(std::iter::repeat_n(POP_ISOLATE, open.saturating_sub(closed)));
    text
}

#[cfg(test)]
mod tests {
    use super::super::{Catalogue, Phrase, built_in_files, on_one_line, say, verbatim};

    const CONTROLS: &str = "\u{202A}\u{202B}\u{202C}\u{202D}\u{202E}\u{2066}\u{2067}\u{2068}\u{2069}\u{206B}";

    /// With brackets for the isolates.
    fn shown(tag: &str, phrase: &Phrase) -> String {
        let catalogue = Catalogue::new(tag.parse().unwrap(), built_in_files(tag).map(|(_, text)| text));
        catalogue.say(phrase).replace('\u{2068}', "[").replace('\u{2069}', "]")
    }

    fn left(name: impl Into<Phrase>) -> Phrase {
        say!("network-player-left", name = name.into())
    }

    #[test]
    fn no_control_in_a_name_is_shown_or_printed() {
        for control in CONTROLS.chars() {
            let name = format!("E{control}ve{control}");
            for name in [verbatim(&name), Phrase::BuiltIn(name.clone()), verbatim(&name).at_most(3).titled()] {
                assert_eq!(shown("en", &name), "Eve");
                assert_eq!(shown("en", &left(&name)), "Eve left the match.");
                assert_eq!(shown("ar", &left(&name)), "غادر اللاعب [Eve] المباراة.");
                assert_eq!(left(name).to_string(), "Eve left the match.");
            }
            assert_eq!(on_one_line(control), format!("\\u{:04x}", u32::from(control)));
        }
    }

    #[test]
    fn neither_a_line_break_in_a_name_nor_a_cut_changes_where_an_isolate_ends() {
        for end in ['\n', '\r', '\u{1C}', '\u{85}', '\u{2028}', '\u{2029}'] {
            assert_eq!(shown("ar", &left(verbatim(format!("E{end}ve")))), "غادر اللاعب [E ve] المباراة.");
        }
        assert_eq!(shown("ar", &left(verbatim("Evelyn")).at_most(16)), "غادر اللاعب [Eve…]");
        assert_eq!(shown("en", &verbatim("A tip\non two lines")), "A tip\non two lines");
    }

    #[test]
    fn a_name_that_runs_the_other_way_is_isolated_in_the_window_and_is_otherwise_left_whole() {
        for name in ["שרה!\u{200F}", "نجم", "علی\u{200C}رضا", "\u{200F}Eve"] {
            assert_eq!(shown("en", &left(verbatim(name).at_most(32))), format!("[{name}] left the match."));
            assert_eq!(shown("en", &Phrase::dotted([verbatim(name), 7.into()])), format!("[{name}] · 7"));
            assert_eq!(left(verbatim(name)).to_string(), format!("{name} left the match."));
            assert_eq!(on_one_line(name), name);
        }
        assert_eq!(shown("ar", &Phrase::dotted([verbatim("Eve"), verbatim("نجم")])), "[Eve] · نجم");
        let astronaut = "👩🏽\u{200D}🚀";
        assert_eq!(shown("en", &left(verbatim(astronaut))), format!("{astronaut} left the match."));
    }
}
