//! Sorts loose sprites into the eight orbs: by their names where those hold a colour, and else by their looks.

use super::cutting::{Area, Cutout, Cutouts};
use super::looks::{Look, best_fit};

/// In number order. Each colour's own name comes first, and beats another's second name.
const NAMES: [&[&str]; 8] = [
    &["red"],
    &["yellow"],
    &["green"],
    &["blue"],
    &["teal", "cyan", "aqua"],
    &["purple", "violet", "magenta"],
    &["white", "grey", "gray", "silver"],
    &["orange"],
];

/// The words of `ballRed_02`, in lower case.
fn words(name: &str) -> Vec<String> {
    let letters: Vec<char> = name.chars().collect();
    let is_one_word =
        |a: &char, b: &char| a.is_alphabetic() && b.is_alphabetic() && !(a.is_lowercase() && b.is_uppercase());
    letters.chunk_by(is_one_word).map(|word| word.iter().collect::<String>().to_lowercase()).collect()
}

/// The number of the colour that a name holds, and whether that is by its own name.
fn color_in(name: &str) -> Option<(usize, bool)> {
    let bare = |word: &str| {
        ["ball", "orb", "bubble", "gem", "marble"].iter().fold(word.to_owned(), |word, noun| word.replace(noun, ""))
    };
    words(name).iter().rev().find_map(|word| {
        let word = bare(word);
        NAMES.iter().position(|names| names.contains(&&*word)).map(|color| (color, NAMES[color][0] == word))
    })
}

pub fn holds_a_color(name: &str) -> bool {
    color_in(name).is_some()
}

/// So that `red 2` comes before `red 10`.
pub fn natural_order(name: &str) -> (String, u64) {
    let number = name.split(|letter: char| !letter.is_ascii_digit()).rfind(|digits| !digits.is_empty());
    (name.replace(|letter: char| letter.is_ascii_digit(), ""), number.and_then(|it| it.parse().ok()).unwrap_or(0))
}

/// The orbs, and how many sprites were left over. Those of one name are frames, in the order in which they are given.
pub fn sort(sprites: Vec<(String, Cutout)>) -> (Cutouts, usize) {
    let owned: Vec<_> = sprites.iter().filter_map(|(name, _)| color_in(name)).filter(|found| found.1).collect();
    let (mut orbs, mut unnamed, mut pops) = (Cutouts::default(), Vec::new(), Vec::new());
    for (name, sprite) in sprites {
        let is_pop = words(&name).iter().any(|word| ["pop", "burst", "explode"].contains(&&**word));
        match color_in(&name).filter(|&(color, is_own)| is_own || !owned.contains(&(color, true))) {
            Some((color, _)) if is_pop => pops.push((color, sprite.frames)),
            Some((color, _)) if let Some(orb) = &mut orbs[color] => orb.frames.extend(sprite.frames),
            Some((color, _)) => orbs[color] = Some(sprite),
            None => unnamed.push(sprite),
        }
    }
    for (color, frames) in pops {
        orbs[color].iter_mut().for_each(|orb| orb.pop.extend(frames.clone()));
    }
    let (looks, mut unnamed): (Vec<Look>, Vec<Option<Cutout>>) =
        join_frames(unnamed).into_iter().map(|(look, sprite)| (look, Some(sprite))).unzip();
    for (color, taken) in best_fit(&looks, orbs.each_ref().map(Option::is_none)).into_iter().enumerate() {
        if let Some(index) = taken {
            orbs[color] = unnamed[index].take();
        }
    }
    (orbs, unnamed.iter().flatten().count())
}

/// Sprites of one size and colour in a line are one orb's frames.
fn join_frames(sprites: Vec<Cutout>) -> Vec<(Look, Cutout)> {
    let is_in_line = |one: Area, other: Area| {
        let near = |a: u32, b: u32| 4 * a.abs_diff(b) <= one.side();
        near(one.side(), other.side()) && (near(one.x, other.x) || near(one.y, other.y))
    };
    let mut orbs: Vec<(Look, Cutout)> = Vec::new();
    for sprite in sprites {
        let (look, area) = (Look::of(&sprite), sprite.frames[0].area);
        let goes_on = |orb: &Cutout| orb.frames.iter().any(|frame| is_in_line(frame.area, area));
        match orbs.iter_mut().find(|(first, orb)| first.is_like(look) && goes_on(orb)) {
            Some((_, orb)) => orb.frames.extend(sprite.frames),
            None => orbs.push((look, sprite)),
        }
    }
    orbs
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_colour_is_found_as_a_word_and_never_inside_one() {
        let found = ["ballRed_02.png", "BLUE", "greenball", "orb-cyan 3", "colored", "tired.png"].map(color_in);
        assert_eq!(found, [Some((0, true)), Some((3, true)), Some((2, true)), Some((4, false)), None, None]);
    }
}
