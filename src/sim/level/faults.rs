//! Level validation, shared by loading, `orbfall check`, saves, replays and the editor.

use super::{Level, MOST_ORBS};
use crate::sim::geometry::{Contacts, Field};

/// Something wrong with a level. Orbs are named by their index.
#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    BadField(String),
    NoOrbs,
    TooManyOrbs,
    Outside(usize),
    TooLow(usize),
    Floating(usize),
    /// An orb, and an earlier one that it overlaps.
    Overlapping(usize, usize),
}

impl Fault {
    /// An error stops the level from being played. Anything else is a warning.
    pub fn is_error(&self) -> bool {
        !matches!(self, Self::Floating(_) | Self::Overlapping(..))
    }

    pub fn orb(&self) -> Option<usize> {
        match *self {
            Self::Outside(orb) | Self::TooLow(orb) | Self::Floating(orb) | Self::Overlapping(orb, _) => Some(orb),
            Self::BadField(_) | Self::NoOrbs | Self::TooManyOrbs => None,
        }
    }

    pub fn describe(&self, level: &Level) -> String {
        let orb = |index: usize| {
            let at = (level.orbs[index].at * 100.0).round() / 100.0;
            format!("the orb at ({:?}, {:?})", at.x, at.y).replace(".0,", ",").replace(".0)", ")")
        };
        let field = level.field;
        match *self {
            Self::BadField(ref cause) => cause.clone(),
            Self::NoOrbs => "the level has no orbs".into(),
            Self::TooManyOrbs => "the level has too many orbs: the limit is 5,000".into(),
            Self::Outside(index) => format!("{} is outside the {} x {} field", orb(index), field.width, field.height),
            Self::TooLow(index) => format!("{} is past the danger line, y = {}", orb(index), field.danger_line()),
            Self::Floating(index) => format!("{} hangs from nothing", orb(index)),
            Self::Overlapping(index, other) => format!("{} overlaps {}", orb(index), orb(other)),
        }
    }
}

/// The cannon needs room, and the limits bound the number of bounces in a flight.
pub fn check_field(field: Field) -> Result<(), String> {
    let Field { width, height, radius } = field;
    if !(1.0..=512.0).contains(&radius) {
        return Err(format!("the radius {radius:?} is not within 1 to 512"));
    }
    let (least, most) = (4.0 * radius, 1024.0 * radius);
    if ![width, height].iter().all(|side| (least..=most).contains(side)) {
        return Err(format!("the field is {width:?} x {height:?}: at this radius each side must be {least} to {most}"));
    }
    Ok(())
}

impl Level {
    /// Everything wrong with the level, errors first.
    pub(crate) fn faults(&self) -> Vec<Fault> {
        let field = self.field;
        match (check_field(field), self.orbs.len()) {
            (Err(cause), _) => return vec![Fault::BadField(cause)],
            (_, 0) => return vec![Fault::NoOrbs],
            (_, count) if count > MOST_ORBS => return vec![Fault::TooManyOrbs],
            _ => {}
        }
        let centres = self.centres();
        let contacts = Contacts::new(field, &centres);
        let misplaced = centres.iter().enumerate().filter_map(|(orb, &centre)| match field.contains(centre) {
            true => field.is_past_danger_line(centre).then_some(Fault::TooLow(orb)),
            false => Some(Fault::Outside(orb)),
        });
        let floating = contacts.suspended(0.0, |_| true).into_iter().map(Fault::Floating);
        let overlapping = centres.iter().enumerate().filter_map(|(orb, &centre)| {
            let earlier = contacts.within(centre, field.overlap_distance()).find(|&other| other < orb)?;
            Some(Fault::Overlapping(orb, earlier))
        });
        misplaced.chain(floating).chain(overlapping).collect()
    }

    /// Fails with the first error, for a level that did not come from a level file.
    pub(crate) fn check(&self) -> Result<(), String> {
        self.faults().first().filter(|fault| fault.is_error()).map_or(Ok(()), |fault| Err(fault.describe(self)))
    }
}
