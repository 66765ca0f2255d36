//! Makes an enum from a list of words, each of which has a file with its `MOMENTS`, its `text` and what it does.

macro_rules! words {
    (
        pub enum $kind:ident;
        fn $does:ident($subject:ident: $subject_type:ty) -> $result:ty;
        $($file:ident: $word:ident $(($argument:ident: $type:ty))?,)*
    ) => {
        $(mod $file;)*

        #[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
        pub enum $kind {
            $($word $(($type))?,)*
        }

        impl $kind {
            pub const WORDS: &[&str] = &[$(stringify!($word)),*];

            pub fn $does(self, $subject: $subject_type) -> $result {
                match self {
                    $(Self::$word $(($argument))? => $file::$does($subject $(, $argument)?),)*
                }
            }

            pub(super) fn text(self) -> crate::text::Phrase {
                match self {
                    $(Self::$word $(($argument))? => $file::text($($argument)?),)*
                }
            }

            /// Those at which it can be of use.
            pub fn moments(self) -> &'static [super::Moment] {
                match self {
                    $(Self::$word { .. } => $file::MOMENTS,)*
                }
            }

            pub fn word(self) -> &'static str {
                match self {
                    $(Self::$word { .. } => stringify!($word),)*
                }
            }
        }

        /// Unlike a derived one, this takes a word in any letter case.
        impl<'de> serde::Deserialize<'de> for $kind {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                use serde::de::{EnumAccess, VariantAccess, Visitor};

                struct Reader;

                impl<'de> Visitor<'de> for Reader {
                    type Value = $kind;

                    fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                        f.write_str("a word without quotes")
                    }

                    fn visit_enum<A: EnumAccess<'de>>(self, typed: A) -> Result<$kind, A::Error> {
                        let (place, rest) = typed.variant_seed(crate::text::Words($kind::WORDS))?;
                        let readers: &[fn(A::Variant) -> Result<$kind, A::Error>] =
                            &[$(|rest| words!(@read rest $kind::$word $(, $type)?)),*];
                        readers[place](rest)
                    }
                }

                deserializer.deserialize_enum(stringify!($kind), Self::WORDS, Reader)
            }
        }
    };
    (@read $rest:ident $word:path) => {
        $rest.unit_variant().map(|()| $word)
    };
    (@read $rest:ident $word:path, $type:ty) => {
        $rest.newtype_variant::<$type>().map($word)
    };
}
pub(super) use words;
