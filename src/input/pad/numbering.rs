//! Each pad's number, which it gets back when it is plugged in again.

use std::cmp::Reverse;
use std::collections::HashMap;

/// What tells one pad from another. Many have no serial number.
#[derive(Clone, Debug, PartialEq)]
pub struct Identity {
    pub serial: Option<String>,
    /// SDL's GUID, which all pads of one make share.
    pub model: String,
    pub path: Option<String>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Likeness {
    None,
    Model,
    ModelAndPath,
    Serial,
}

impl Identity {
    fn likeness(&self, other: &Self) -> Likeness {
        match (&self.serial, &other.serial) {
            (Some(own), Some(others)) if own == others => Likeness::Serial,
            (Some(_), Some(_)) => Likeness::None,
            _ if self.model != other.model => Likeness::None,
            _ if self.path.is_some() && self.path == other.path => Likeness::ModelAndPath,
            _ => Likeness::Model,
        }
    }
}

/// The pad that last had each number.
#[derive(Default)]
pub struct Numbering(HashMap<u8, Identity>);

impl Numbering {
    /// Of the numbers that are not `taken`, those of `seated` players go first, and then the one that this pad had.
    pub fn give(&mut self, pad: &Identity, taken: &[u8], seated: &[u8]) -> Option<u8> {
        let likeness = |number| self.0.get(&number).map_or(Likeness::None, |last| last.likeness(pad));
        let vacant = (0..=u8::MAX).filter(|number| !taken.contains(number));
        let number = vacant.max_by_key(|&number| (seated.contains(&number), likeness(number), Reverse(number)))?;
        self.0.retain(|other, last| taken.contains(other) || last.likeness(pad) != Likeness::Serial);
        self.0.insert(number, pad.clone());
        Some(number)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pad(serial: Option<&str>, model: &str, path: &str) -> Identity {
        Identity { serial: serial.map(String::from), model: model.into(), path: Some(path.into()) }
    }

    /// The number that `newcomer` gets once `first` and `second` have both come and gone.
    fn after(first: &Identity, second: &Identity, newcomer: &Identity, seated: &[u8]) -> Option<u8> {
        let mut numbering = Numbering::default();
        assert_eq!([numbering.give(first, &[], &[]), numbering.give(second, &[0], &[])], [Some(0), Some(1)]);
        numbering.give(newcomer, &[], seated)
    }

    #[test]
    fn a_pad_is_known_by_its_serial_number_then_by_its_path_then_by_its_model() {
        let (first, second) = (pad(Some("1"), "ds4", "a"), pad(Some("2"), "ds4", "b"));
        assert_eq!(after(&first, &second, &pad(Some("2"), "ds4 by radio", "a"), &[0, 1]), Some(1));
        assert_eq!(after(&first, &second, &pad(Some("3"), "ds4", "b"), &[0, 1]), Some(0));
        let (first, second) = (pad(None, "xbox", "a"), pad(None, "xbox", "b"));
        assert_eq!(after(&first, &second, &second, &[0, 1]), Some(1));
        assert_eq!(after(&first, &pad(None, "snes", "b"), &pad(None, "snes", "a"), &[0, 1]), Some(1));
    }

    #[test]
    fn any_pad_goes_to_a_player_who_has_none() {
        let (first, second) = (pad(Some("1"), "ds4", "a"), pad(Some("2"), "ds4", "b"));
        assert_eq!(after(&first, &second, &first, &[3]), Some(3));
    }
}
