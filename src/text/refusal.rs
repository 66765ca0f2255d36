//! Carries a [`Phrase`] out of a `Deserialize`. Serde's errors hold only text, so the phrase waits beside the error.

use std::cell::Cell;

use serde::de;

use super::{Phrase, verbatim};

thread_local! {
    static LATEST: Cell<Option<Phrase>> = const { Cell::new(None) };
}

/// In place of `de::Error::custom`.
pub fn refuse<E: de::Error>(cause: impl Into<Phrase>) -> E {
    let cause = cause.into();
    let error = E::custom(&cause);
    LATEST.set(Some(cause));
    error
}

/// The phrase that a parser's error on this thread was made from, or else the parser's own words.
pub(super) fn recall(english: &str) -> Phrase {
    LATEST.take().filter(|cause| cause.to_string() == english).unwrap_or_else(|| verbatim(english))
}

#[cfg(test)]
mod tests {
    use super::super::{Version, from_ron, say};
    use super::*;

    #[test]
    fn a_refusal_comes_out_of_the_parser_as_its_message() {
        let error = from_ron::<Vec<Version<2>>>(b"[1,\n1000]").unwrap_err();
        assert_eq!(error.cause, say!("text-version-too-new", version = "1000"));
        assert_eq!(error.to_string(), "line 2: this is version 1000: it needs a newer Orbfall");
        assert!(error.is_from_newer_game());
    }

    #[test]
    fn a_refusal_that_nobody_took_is_not_given_for_a_later_error() {
        assert!(serde_json::from_str::<Version<2>>("3").is_err());
        let error = from_ron::<Version<2>>(b"three").unwrap_err();
        assert!(matches!(error.cause, Phrase::Verbatim(_)) && !error.is_from_newer_game(), "{error:?}");
    }
}
