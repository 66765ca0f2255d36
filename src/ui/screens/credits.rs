//! The credits: who made what, and then a page for each licence of what is built into the program.

use std::sync::LazyLock;

use bevy::prelude::*;

use crate::runtime::act::Act;
use crate::runtime::navigation::{Navigate, Screen};
use crate::text::{say, verbatim};
use crate::ui::widgets::{
    AddPage, Element, Kit, PageSize, Scroll, caption, column, pager, picture, row, section, text, theme,
};

const SIZE: PageSize = PageSize { width: 640.0, height: 560.0 };

/// `scripts/licences` makes it.
const THIRD_PARTY: &str = include_str!("../../../THIRD-PARTY.txt");

static LICENCES: LazyLock<Vec<Licence>> = LazyLock::new(|| {
    let rule = format!("\n{}\n", "=".repeat(80));
    THIRD_PARTY.split(&rule).skip(1).filter_map(Licence::read).collect()
});

struct Licence {
    name: &'static str,
    users: &'static str,
    terms: &'static str,
}

impl Licence {
    fn read(section: &'static str) -> Option<Self> {
        let (name, rest) = section.split_once("\nUsed by: ")?;
        let (users, terms) = rest.split_once('\n')?;
        Some(Self { name, users, terms })
    }

    /// Each on one line, to be broken afresh at the window's width, and without rules of dashes.
    fn paragraphs(&self) -> impl Iterator<Item = String> {
        let is_word = |word: &&str| word.len() < 4 || word.chars().any(char::is_alphanumeric);
        let on_one_line = move |lines: &str| lines.split_whitespace().filter(is_word).collect::<Vec<_>>().join(" ");
        let paragraphs = self.terms.split("\n\n").map(on_one_line);
        paragraphs.filter(|paragraph| !paragraph.is_empty())
    }
}

/// The first is the game's own, and each of the others a licence.
#[derive(Resource, Default)]
struct Page(usize);

pub fn plugin(app: &mut App) {
    app.init_resource::<Page>()
        .add_page(Screen::Credits, describe)
        .on_back(Screen::Credits, Navigate::Back)
        .add_systems(OnExit(Screen::Credits), |mut page: ResMut<Page>| page.0 = 0);
}

fn describe(kit: Kit, page: Res<Page>) -> Element {
    let pager = pager(page.0, LICENCES.len() + 1, |turned| {
        Act::change(move |page: &mut Page| page.0 = turned).and(Act::change(|scroll: &mut Scroll| *scroll = default()))
    });
    let body = page.0.checked_sub(1).map_or_else(|| own_page(&kit), |index| licence_page(&LICENCES[index]));
    kit.page(say!("credits-title"), SIZE, body.gap(8.0), [pager])
}

fn own_page(kit: &Kit) -> Element {
    let version = verbatim(concat!("Orbfall ", env!("CARGO_PKG_VERSION")));
    let parts = ["Bevy · wgpu · winit · SDL", "Fluent · ICU4X · AccessKit · GGRS", "Inter · DejaVu"];
    column()
        .with(row().centred().with(picture(&kit.ui.logo).width(px(256)).height(px(80))))
        .with(text(version).strong().size(19.0).centred())
        .with(text(say!("credits-own")).centred())
        .with(section(say!("credits-built-with")).centred())
        .with_all(parts.map(|names| text(verbatim(names)).centred()))
        .with(caption(say!("credits-more")).centred())
}

fn licence_page(licence: &Licence) -> Element {
    column()
        .unmirrored()
        .with(text(verbatim(licence.name)).strong())
        .with(caption(verbatim(licence.users)).color(theme::BRASS))
        .with_all(licence.paragraphs().map(|paragraph| caption(verbatim(paragraph))))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_licences_are_those_of_the_present_dependencies() {
        let checksum = crc32fast::hash(include_bytes!("../../../Cargo.lock"));
        assert!(THIRD_PARTY.contains(&format!("with checksum {checksum:08x}.")), "run scripts/licences");
        assert_eq!(LICENCES.len(), THIRD_PARTY.matches("\nUsed by: ").count());
        for (user, words) in
            [("Inter", "SIL OPEN FONT LICENSE"), ("DejaVu", "Bitstream"), ("SDL", "Sam Lantinga"), ("bevy_ecs", "")]
        {
            let shows =
                |licence: &Licence| licence.users.contains(user) && licence.paragraphs().any(|it| it.contains(words));
            assert!(LICENCES.iter().any(shows), "{user}");
        }
    }
}
