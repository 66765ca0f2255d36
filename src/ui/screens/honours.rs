//! What a finished game has earned, for each kind of result.

use super::hud::HudKit;
use crate::formats::store::profile::Best;
use crate::sim::game::Game;
use crate::text::{Phrase, say};
use crate::ui::widgets::{Element, caption, row, text, theme};

/// "Best: 4 shots · 12,500".
pub fn best_in_words(best: Best) -> Phrase {
    let shots = best.shots.map(|shots| say!("count-shots", count = shots));
    say!("best-win", win = Phrase::dotted(shots.into_iter().chain([best.score.into()])))
}

/// Where the game stands in its table, or why it is not there.
pub fn remark(hud: &HudKit, game: &Game) -> Option<Element> {
    match (hud.current.ending().and_then(|ending| ending.honours.place), game.session.assists.any()) {
        (Some(1), _) => Some(text(say!("result-high-score")).strong().color(theme::BRASS)),
        (Some(place), _) => Some(text(say!("result-place", place = place)).color(theme::BRASS)),
        (None, true) => Some(caption(say!("result-with-help"))),
        (None, false) => None,
    }
}

/// The medals that the game has raised a grade.
pub fn new_medals(hud: &HudKit) -> Vec<Element> {
    let medals = hud.current.ending().into_iter().flat_map(|ending| &ending.honours.medals);
    let lines = medals.map(|medal| {
        let words = match medal.grade() {
            1 => say!("result-bronze", name = &medal.name),
            2 => say!("result-silver", name = &medal.name),
            _ => say!("result-gold", name = &medal.name),
        };
        let words = text(words).size(14.0).strong();
        row().gap(6.0).centred().with(super::records::emblem(&hud.kit, medal, 30.0)).with(words)
    });
    lines.collect()
}
