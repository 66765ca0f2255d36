//! The switches for what a match is played with, and the choice of a character. A host's room has them too.

use bevy::prelude::*;

use super::line_up::LineUp;
use crate::runtime::act::Act;
use crate::sim::rules::VersusMatch;
use crate::sim::seats::Rival;
use crate::sim::terms::{Terms, chain_reaction};
use crate::text::{Phrase, say};
use crate::ui::screens::characters;
use crate::ui::widgets::{Element, bare_stepper, check_box, cycle, row};

const KEYS: [&str; 4] = ["terms/characters", "terms/pieces", "terms/chains", "terms/teams"];

pub fn switches(terms: Terms, players: usize) -> Element {
    let set = |terms: Terms| Act::change(move |line_up: &mut LineUp| line_up.terms = terms);
    let ([characters, pieces, chains, teams], sides) = (KEYS, terms.among(players).teams_text());
    let next_teams = set(Terms { ally: cycle(&Terms::ALLIES, terms.ally, 1), ..terms });
    let all = [
        check_box(
            characters,
            say!("terms-characters"),
            terms.characters,
            set(Terms { characters: !terms.characters, ..terms }),
        ),
        check_box(pieces, say!("terms-pieces"), terms.pieces, set(Terms { pieces: !terms.pieces, ..terms })),
        check_box(chains, say!("terms-chains"), terms.chains, set(Terms { chains: !terms.chains, ..terms })),
        check_box(teams, sides.clone().unwrap_or(say!("terms-teams")), sides.is_some(), next_teams)
            .enabled(players == VersusMatch::MOST_PLAYERS),
    ];
    row().wrap().gap(5.0).with_all(all.map(|it| it.style(|node| node.flex_grow = 1.0)))
}

/// Of the switch with this key.
pub fn explanation(key: &str) -> Option<Phrase> {
    let all = [
        say!("terms-characters-about"),
        say!("terms-pieces-about"),
        chain_reaction().explanation(),
        say!("terms-teams-about"),
    ];
    KEYS.into_iter().zip(all).find_map(|(own, words)| (own == key).then_some(words))
}

pub fn character_choice(place: usize, label: Phrase, character: Rival) -> Element {
    let step = |way| Act::change(move |line_up: &mut LineUp| line_up.step_character(place, way));
    bare_stepper(&format!("character/{}", place + 1), label, character.name(), step)
        .value(Phrase::joined(", ", [character.name(), characters::in_full(character)]))
}
