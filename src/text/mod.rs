//! Text as people type it: the encoding, line endings, `#` comments and RON. Its parts are text as people read it.

mod bare_word;
mod bidi;
mod catalogue;
mod conventions;
mod phrase;
mod refusal;
mod spelling;
mod tokens;
mod translation;
mod wording;

use ron::extensions::Extensions;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

pub use bare_word::{Words, bare_word};
pub use bidi::{is_bidi_control, without_bidi_controls};
#[cfg(test)]
pub use catalogue::id_of_built_in;
pub use catalogue::{Catalogue, ENGLISH, OF_A_MOD, built_in_files, built_in_languages};
pub(crate) use phrase::say;
pub use phrase::{DateStyle, LONGEST_AUTHORED, Phrase, Variable, verbatim};
pub use refusal::refuse;
pub use spelling::unknown_word;
pub use tokens::{block_length, first_token, is_comment, with_field};
pub use translation::hazard_in;
pub use wording::{clock, counted, escaped, excerpt, on_one_line, shortened, slug};

/// Far deeper than any of the game's formats.
const DEEPEST_NESTING: usize = 24;

/// What is wrong with a text, and where.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{}", Phrase::from(self))]
pub struct LineError {
    pub line: usize,
    pub cause: Phrase,
}

impl LineError {
    pub fn new(line: usize, cause: Phrase) -> Self {
        Self { line, cause }
    }

    /// The file is sound as far as anyone knows, so it must be left as it is.
    pub fn is_from_newer_game(&self) -> bool {
        matches!(self.cause, Phrase::Message("text-version-too-new", _))
    }
}

impl From<&LineError> for Phrase {
    fn from(error: &LineError) -> Self {
        say!("text-at-line", line = error.line.to_string(), cause = &error.cause)
    }
}

impl From<LineError> for Phrase {
    fn from(error: LineError) -> Self {
        (&error).into()
    }
}

/// A typed file with its line endings made `\n` and its `#` comments taken out. Line numbers are unchanged.
pub struct Typed(String);

impl Typed {
    pub fn decode(bytes: &[u8]) -> Result<Self, LineError> {
        let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let mut kept = String::with_capacity(text.len());
        for (number, line) in (1..).zip(text.lines()) {
            let (code, comment) = line.split_at(comment_start(line));
            if code.contains('\0') || malformed && code.contains(char::REPLACEMENT_CHARACTER) {
                return Err(LineError::new(number, say!("text-bad-encoding")));
            }
            kept.push_str(code);
            // A line that holds only a comment is not a blank line, which would end a grid level.
            kept.push_str(if comment.is_empty() { "\n" } else { "//\n" });
        }
        Ok(Self(kept))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The number and trimmed text of each line that is not just a comment.
    pub fn lines(&self) -> impl Iterator<Item = (usize, &str)> {
        (1..).zip(self.0.lines()).filter_map(|(number, line)| match line.strip_suffix("//").map(str::trim) {
            Some("") => None,
            Some(code) => Some((number, code)),
            None => Some((number, line.trim())),
        })
    }

    pub fn parse_ron<'a, T: Deserialize<'a>>(&'a self) -> Result<T, LineError> {
        ron_options().from_str(&self.0).map_err(|error| match error.code {
            ron::Error::ExceededRecursionLimit => LineError::new(error.span.end.line, say!("text-nested-too-deeply")),
            ron::Error::InvalidEscape(_) => LineError::new(error.span.end.line, say!("text-backslash")),
            ron::Error::ExpectedMap => LineError::new(
                error.span.end.line,
                say!("text-needs-braces", example = r##"interface: { night: "#080C20" }"##),
            ),
            ron::Error::NoSuchEnumVariant { expected, found, .. }
            | ron::Error::NoSuchStructField { expected, found, .. } => {
                LineError::new(error.span.end.line, unknown_word(&found, expected))
            }
            cause => LineError::new(error.span.end.line, refusal::recall(&cause.to_string())),
        })
    }
}

/// Where the line's comment begins, or its length. A `#` in quotes, or one that opens a RON attribute, is no comment.
fn comment_start(line: &str) -> usize {
    let (mut quoted, mut escaped) = (false, false);
    for (index, byte) in line.bytes().enumerate() {
        match byte {
            _ if escaped => escaped = false,
            b'\\' => escaped = quoted,
            b'"' => quoted = !quoted,
            b'#' if !quoted && !line[index..].starts_with("#![") => return index,
            b'/' if !quoted && line[index..].starts_with("//") => return index,
            _ => {}
        }
    }
    line.len()
}

fn ron_options() -> ron::Options {
    ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME).with_recursion_limit(DEEPEST_NESTING)
}

pub fn from_ron<T: de::DeserializeOwned>(bytes: &[u8]) -> Result<T, LineError> {
    Typed::decode(bytes)?.parse_ron()
}

/// RON with one entry a line down to `depth`, and anything deeper on its entry's line.
pub fn to_ron(value: &impl Serialize, depth: usize) -> String {
    let style = ron::ser::PrettyConfig::new().depth_limit(depth).new_line("\n");
    ron_options().to_string_pretty(value, style).expect("the game's own types can be written as RON") + "\n"
}

/// The `version` field of a format whose newest version is `N`. Reading a number that is not 1 to `N` is an error.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Version<const N: u32>(pub u32);

impl<const N: u32> Default for Version<N> {
    fn default() -> Self {
        Self(N)
    }
}

impl<const N: u32> Serialize for Version<N> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u32(self.0)
    }
}

impl<'de, const N: u32> Deserialize<'de> for Version<N> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match u32::deserialize(deserializer)? {
            version if (1..=N).contains(&version) => Ok(Self(version)),
            version if version > N => Err(refuse(say!("text-version-too-new", version = version.to_string()))),
            version => Err(refuse(say!("text-no-such-version", version = version.to_string()))),
        }
    }
}
