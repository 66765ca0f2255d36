//! Level validation, shared by loading, `orbfall check`, saves, replays and the editor.

use super::{Level, MOST_ANCHORS, MOST_IN_SATCHEL, MOST_MIRRORS, MOST_ORBS, MOST_QUEUED};
use crate::sim::charms::MOST_IN_PLAY;
use crate::sim::geometry::{Contacts, Field, Landing};
use crate::sim::piece::{Piece, bare_anchors, unheld};
use crate::text::{Phrase, say};

/// Something wrong with a level. Orbs and mirrors are named by their index.
#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    BadField(Phrase),
    NoOrbs,
    NoColors,
    TooManyOrbs,
    Outside(usize),
    TooLow(usize),
    AnchorOnGrid(usize),
    /// The first that is past the limit.
    TooManyAnchors(usize),
    MirrorOutside(usize),
    MirrorOnGrid(usize),
    TooManyMirrors,
    LongQueue,
    QueueAndLimit,
    CannotBeFired(Piece),
    TooManyCharms,
    BadCharm(Phrase),
    Floating(usize),
    BareAnchor(usize),
    /// An orb, and an earlier one that it overlaps.
    Overlapping(usize, usize),
}

impl Fault {
    /// An error stops the level from being played. Anything else is a warning.
    pub fn is_error(&self) -> bool {
        !matches!(self, Self::Floating(_) | Self::BareAnchor(_) | Self::Overlapping(..))
    }

    pub fn orb(&self) -> Option<usize> {
        match *self {
            Self::Outside(orb) | Self::TooLow(orb) | Self::AnchorOnGrid(orb) | Self::TooManyAnchors(orb) => Some(orb),
            Self::Floating(orb) | Self::BareAnchor(orb) | Self::Overlapping(orb, _) => Some(orb),
            _ => None,
        }
    }

    pub fn mirror(&self) -> Option<usize> {
        match *self {
            Self::MirrorOutside(mirror) | Self::MirrorOnGrid(mirror) => Some(mirror),
            Self::TooManyMirrors => Some(MOST_MIRRORS),
            _ => None,
        }
    }

    pub fn describe(&self, level: &Level) -> Phrase {
        let orb = |index: usize| {
            let (at, piece) = ((level.orbs[index].at * 100.0).round() / 100.0, level.orbs[index].piece);
            let [x, y] = [at.x, at.y].map(|number| format!("{number:?}").trim_end_matches(".0").to_owned());
            match piece {
                Piece::Plain(_) => say!("fault-orb-at", x = x, y = y),
                Piece::WheelLeft => say!("fault-left-wheel-at", x = x, y = y),
                _ => say!("fault-piece-at", piece = piece.word(), x = x, y = y),
            }
        };
        let field = level.field;
        let [width, height, danger] = [field.width, field.height, field.danger_line()].map(|number| number.to_string());
        match *self {
            Self::BadField(ref cause) | Self::BadCharm(ref cause) => cause.clone(),
            Self::NoOrbs => say!("fault-no-orbs"),
            Self::NoColors => say!("fault-no-colors"),
            Self::TooManyOrbs => say!("fault-too-many-orbs", most = MOST_ORBS),
            Self::Outside(index) => say!("fault-outside", thing = orb(index), width = width, height = height),
            Self::TooLow(index) => say!("fault-too-low", thing = orb(index), y = danger),
            Self::AnchorOnGrid(index) => say!("fault-anchor-on-grid", thing = orb(index)),
            Self::TooManyAnchors(_) => say!("fault-too-many-anchors", most = MOST_ANCHORS),
            Self::MirrorOutside(index) => {
                say!("fault-mirror-outside", number = index + 1, width = width, height = height)
            }
            Self::MirrorOnGrid(_) => say!("fault-mirror-on-grid"),
            Self::TooManyMirrors => say!("fault-too-many-mirrors", most = MOST_MIRRORS),
            Self::LongQueue => say!("fault-long-queue", most = MOST_QUEUED),
            Self::QueueAndLimit => say!("fault-queue-and-limit"),
            Self::CannotBeFired(piece) => say!("read-unknown-queue-piece", word = piece.to_string()),
            Self::TooManyCharms => say!("fault-too-many-charms", most = MOST_IN_PLAY),
            Self::Floating(index) => say!("fault-floating", thing = orb(index)),
            Self::BareAnchor(index) => say!("fault-bare-anchor", thing = orb(index)),
            Self::Overlapping(index, other) => say!("fault-overlapping", thing = orb(index), other = orb(other)),
        }
    }
}

/// The cannon needs room, and the limits bound the number of bounces in a flight.
pub fn check_field(field: Field) -> Result<(), Phrase> {
    let Field { width, height, radius } = field;
    if !(1.0..=512.0).contains(&radius) {
        return Err(say!("fault-radius", radius = format!("{radius:?}")));
    }
    let (least, most) = (4.0 * radius, 1024.0 * radius);
    if ![width, height].iter().all(|side| (least..=most).contains(side)) {
        let (width, height) = (format!("{width:?}"), format!("{height:?}"));
        return Err(say!(
            "fault-field-size",
            width = width,
            height = height,
            least = least.to_string(),
            most = most.to_string()
        ));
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
        let (centres, pieces): (Vec<_>, Vec<_>) = self.orbs.iter().map(|orb| (orb.at, orb.piece)).unzip();
        let contacts = Contacts::new(field, &centres);
        let misplaced = centres.iter().enumerate().filter_map(|(orb, &centre)| match field.contains(centre) {
            true => field.is_past_danger_line(centre).then_some(Fault::TooLow(orb)),
            false => Some(Fault::Outside(orb)),
        });
        let floating = unheld(&contacts, &pieces, 0.0, |_| true).into_iter().map(Fault::Floating);
        let bare = bare_anchors(&contacts, &pieces).into_iter().map(Fault::BareAnchor);
        let overlapping = centres.iter().enumerate().filter_map(|(orb, &centre)| {
            let earlier = contacts.within(centre, field.overlap_distance()).find(|&other| other < orb)?;
            Some(Fault::Overlapping(orb, earlier))
        });
        misplaced.chain(self.misused_pieces()).chain(floating).chain(bare).chain(overlapping).collect()
    }

    fn misused_pieces(&self) -> impl Iterator<Item = Fault> {
        let on_grid = self.landing == Landing::Grid;
        let anchors = (0..self.orbs.len()).filter(|&orb| self.orbs[orb].piece.is_anchor());
        let whole = [
            anchors.clone().nth(MOST_ANCHORS).map(Fault::TooManyAnchors),
            (self.mirrors.len() > MOST_MIRRORS).then_some(Fault::TooManyMirrors),
            (self.queue.len() > MOST_QUEUED || self.satchel.len() > MOST_IN_SATCHEL).then_some(Fault::LongQueue),
            (!self.queue.is_empty() && self.shot_limit.is_some()).then_some(Fault::QueueAndLimit),
            self.queue
                .iter()
                .chain(&self.satchel)
                .copied()
                .find(|piece| !piece.can_be_fired())
                .map(Fault::CannotBeFired),
            (self.charms.len() > MOST_IN_PLAY).then_some(Fault::TooManyCharms),
            self.charms.iter().find_map(|charm| charm.check().err()).map(Fault::BadCharm),
        ];
        let mirrors = self.mirrors.iter().enumerate().filter_map(move |(index, mirror)| match on_grid {
            true => Some(Fault::MirrorOnGrid(index)),
            false if self.field.contains(mirror.from) && self.field.contains(mirror.to) => None,
            false => Some(Fault::MirrorOutside(index)),
        });
        let no_colors = self.orbs.iter().all(|orb| orb.piece.color().is_none()).then_some(Fault::NoColors);
        let anchors_on_grid = anchors.filter(move |_| on_grid).map(Fault::AnchorOnGrid);
        whole.into_iter().flatten().chain(anchors_on_grid).chain(mirrors).chain(no_colors)
    }

    /// Fails with the first error, for a level that did not come from a level file.
    pub(crate) fn check(&self) -> Result<(), Phrase> {
        self.faults().first().filter(|fault| fault.is_error()).map_or(Ok(()), |fault| Err(fault.describe(self)))?;
        self.feed.iter().try_for_each(|feed| feed.check(self.field))
    }
}
