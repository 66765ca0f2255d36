//! A character of the matches: their charm and their attack, in brief and in full.

use bevy::prelude::*;

use crate::runtime::frame::Frame;
use crate::runtime::navigation::Screen;
use crate::sim::seats::Rival;
use crate::text::{Phrase, say, verbatim};
use crate::ui::widgets::{Element, Kit, caption, column, row, text, theme};
use crate::view::CharmIcons;

pub fn plugin(app: &mut App) {
    let is_chosen_here =
        |screen: Res<State<Screen>>| matches!(**screen, Screen::Versus | Screen::Ladder | Screen::Host | Screen::Guest);
    app.add_systems(Update, want_icons.in_set(Frame::Follow).run_if(is_chosen_here));
}

fn want_icons(mut icons: ResMut<CharmIcons>) {
    Rival::ALL.into_iter().for_each(|rival| icons.want(rival.character().charm()));
}

fn attack_name(rival: Rival) -> Phrase {
    say!("character-sends", attack = rival.character().attack.kind.name())
}

/// "Echo · Sends strings".
pub fn in_brief(rival: Rival) -> Phrase {
    Phrase::dotted([rival.character().charm().shown_name(), attack_name(rival)])
}

pub fn in_full(rival: Rival) -> Phrase {
    let (charm, attack) = (rival.character().charm(), rival.character().attack.kind);
    Phrase::joined(" ", [Phrase::joined(": ", [charm.shown_name(), charm.explanation()]), attack.text()])
}

pub fn badge(kit: &Kit, rival: Rival) -> Element {
    let charm = rival.character().charm();
    let words =
        column().grow().with(text(charm.shown_name()).strong().size(13.0)).with(caption(attack_name(rival)).size(12.0));
    row().gap(6.0).with(kit.charm(charm, 32.0, Color::WHITE)).with(words)
}

pub fn entry(kit: &Kit, rival: Rival, side: f32) -> Element {
    let (charm, attack) = (rival.character().charm(), rival.character().attack.kind);
    let line = |picture: Element, name: Phrase, about: Phrase| {
        let words = column().grow().with(text(name).strong().size(14.0)).with(caption(about).size(12.5));
        row().gap(8.0).with(column().width(px(side)).centred().with(picture)).with(words)
    };
    (column().gap(4.0))
        .with(line(kit.charm(charm, side, Color::WHITE), charm.shown_name(), charm.explanation()))
        .with(line(kit.piece(attack.token(0), 0.7 * side), attack_name(rival), attack.text()))
}

/// A letter on a plate.
pub fn team_mark(team: u8) -> Element {
    let (letter, color) = if team == 0 { ("A", theme::BRASS) } else { ("B", theme::SILVER) };
    let mark = text(verbatim(letter)).strong().size(11.0).color(theme::NIGHT);
    row()
        .centred()
        .width(px(15))
        .height(px(15))
        .rounded(4.0)
        .fill(color)
        .with(mark)
        .read_as(say!("terms-team", team = letter))
}
