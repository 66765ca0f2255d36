//! Reads an enum whose variants come from a table, which `derive` cannot do.

use std::fmt;

use serde::Deserializer;
use serde::de::{self, DeserializeSeed, EnumAccess, VariantAccess, Visitor};

/// `values` go with `words`, one for one.
pub fn bare_word<'de, D: Deserializer<'de>, T>(
    deserializer: D,
    name: &'static str,
    words: &'static [&'static str],
    mut values: impl Iterator<Item = T>,
) -> Result<T, D::Error> {
    let place = deserializer.deserialize_enum(name, words, Words(words))?;
    values.nth(place).ok_or_else(|| de::Error::unknown_variant(words[place], words))
}

/// Reads one of these words, in any letter case, as its place among them.
pub struct Words(pub &'static [&'static str]);

impl<'de> Visitor<'de> for Words {
    type Value = usize;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a word without quotes")
    }

    fn visit_enum<A: EnumAccess<'de>>(self, stored: A) -> Result<usize, A::Error> {
        let (place, rest) = stored.variant_seed(self)?;
        rest.unit_variant().map(|()| place)
    }

    fn visit_str<E: de::Error>(self, word: &str) -> Result<usize, E> {
        self.0.iter().position(|known| known.eq_ignore_ascii_case(word)).ok_or_else(|| E::unknown_variant(word, self.0))
    }
}

impl<'de> DeserializeSeed<'de> for Words {
    type Value = usize;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<usize, D::Error> {
        deserializer.deserialize_identifier(self)
    }
}
