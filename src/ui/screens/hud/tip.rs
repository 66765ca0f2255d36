//! A level's tip. It has a panel of its own beside the field, so that it never covers the guide.

use crate::formats::settings::Action;
use crate::sim::game::{Session, Tip};
use crate::sim::level::LONGEST_TIP;
use crate::text::say;
use crate::ui::widgets::{Element, Kit, caption, keycap, panel, row, text, theme};

/// `is_flat` makes it fit a bar above the field.
pub fn tip_panel(kit: &Kit, session: &Session, is_flat: bool) -> Option<Element> {
    let Tip { words, shows_keys } = session.tip()?;
    let keys = [
        (kit.prompts.of_aiming(), say!("action-aim")),
        (kit.prompts.of(Action::Fire), say!("action-fire")),
        (kit.prompts.of(Action::Swap), say!("action-swap")),
    ];
    let keys = keys.map(|(key, does)| row().gap(4.0).with_all(keycap(key)).with(caption(does).size(13.0).one_line()));
    let (words, frame) = (text(words.at_most(LONGEST_TIP)), panel().edge(theme::BRASS, 1.5).clipped());
    Some(match is_flat {
        true => {
            let keys = shows_keys.then(|| row().centred().gap(8.0).with_all(keys));
            frame.rounded(8.0).pad(8.0, 2.0).gap(1.0).with(words.size(13.0).centred()).with_all(keys)
        }
        false => frame.gap(5.0).with(words.size(15.0)).with_all(keys.into_iter().filter(|_| shows_keys)),
    })
}
