//! Sorts loose sprites into the eight orbs: by their names where those hold a colour, and else by their looks.

use std::collections::btree_map::{BTreeMap, Entry};

use super::cutting::{Area, Cutout, Cutouts, Frame};
use super::looks::{Look, best_fit};
use super::shapes::{is_like, is_roughly_square, usual_side};

/// In number order. Each colour's own name comes first, and beats another's second name.
const NAMES: [&[&str]; 8] = [
    &["red"],
    &["yellow"],
    &["green"],
    &["blue"],
    &["teal", "cyan", "aqua"],
    &["purple", "violet", "magenta", "pink"],
    &["white", "grey", "gray", "silver"],
    &["orange", "brown"],
];

/// A sprite with one of these in its name is no orb, whatever colour that holds too.
const INTERFACE_WORDS: [&str; 12] =
    ["background", "bg", "panel", "button", "btn", "menu", "logo", "title", "cursor", "font", "screenshot", "preview"];
const POP_WORDS: [&str; 4] = ["pop", "burst", "explode", "destroy"];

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

/// Those words of a name that say which sprite it is.
pub fn telling_words(name: &str) -> Vec<String> {
    words(name).into_iter().filter(|word| holds_a_color(word) || POP_WORDS.contains(&&**word)).collect()
}

/// So that `red 2` comes before `red 10`.
pub fn natural_order(name: &str) -> (String, u64) {
    let number = name.split(|letter: char| !letter.is_ascii_digit()).rfind(|digits| !digits.is_empty());
    (name.replace(|letter: char| letter.is_ascii_digit(), ""), number.and_then(|it| it.parse().ok()).unwrap_or(0))
}

pub fn is_of_the_interface(name: &str) -> bool {
    words(name).iter().any(|word| INTERFACE_WORDS.contains(&&**word))
}

/// Takes out, and returns, whatever has the name, the shape or the size of something else than an orb.
pub fn take_others(sprites: &mut Vec<(String, Cutout)>) -> Vec<(String, Cutout)> {
    let size = |sprite: &Cutout| sprite.frames[0].area;
    let may_be_orb = |(name, sprite): &(String, Cutout)| !is_of_the_interface(name) && is_roughly_square(size(sprite));
    let has_colors = sprites.iter().any(|it| may_be_orb(it) && holds_a_color(&it.0));
    let models = sprites.iter().filter(|it| may_be_orb(it) && (!has_colors || holds_a_color(&it.0)));
    let Some(usual) = usual_side(&models.map(|(_, sprite)| size(sprite)).collect::<Vec<_>>()) else {
        return Vec::new();
    };
    let stays = |it: &(String, Cutout)| {
        is_a_pop(&it.0) || may_be_orb(it) && (holds_a_color(&it.0) || is_like(size(&it.1).side(), usual))
    };
    sprites.extract_if(.., |it| !stays(it)).collect()
}

fn is_a_pop(name: &str) -> bool {
    words(name).iter().any(|word| POP_WORDS.contains(&&**word))
}

/// The orbs, and how many sprites were left over. Names that differ only in a number are frames, in the order given.
pub fn sort(sprites: Vec<(String, Cutout)>) -> (Cutouts, usize) {
    let owned: Vec<_> = sprites.iter().filter_map(|(name, _)| color_in(name)).filter(|found| found.1).collect();
    let (mut named, mut unnamed, mut pops) = (BTreeMap::<_, Cutout>::new(), Vec::new(), Vec::new());
    for (name, sprite) in sprites {
        match color_in(&name).filter(|&(color, is_own)| is_own || !owned.contains(&(color, true))) {
            Some((color, _)) if is_a_pop(&name) => pops.push((color, sprite.frames)),
            _ if !is_a_pop(&name) && sprite.frames.iter().all(Frame::is_empty) => {}
            Some((color, _)) => match named.entry((color, natural_order(&name).0)) {
                Entry::Occupied(orb) => orb.into_mut().frames.extend(sprite.frames),
                Entry::Vacant(place) => _ = place.insert(sprite),
            },
            None => unnamed.push((natural_order(&name).0, sprite)),
        }
    }
    // Of `red` and `small red`, the shorter name is the orb.
    let (names, mut orbs) = (named.len(), Cutouts::default());
    let mut named: Vec<_> = named.into_iter().collect();
    named.sort_by_key(|((_, name), _)| name.len());
    for ((color, _), sprite) in named {
        orbs[color].get_or_insert(sprite);
    }
    let spare = names - orbs.iter().flatten().count();
    for (color, frames) in pops {
        if let Some(orb) = &mut orbs[color] {
            orb.pop.extend(frames.clone());
        }
    }

    let (animations, loose) = join_namesakes(unnamed);
    let (looks, mut unnamed): (Vec<Look>, Vec<Option<Cutout>>) =
        animations.into_iter().chain(join_frames(loose)).map(|(look, sprite)| (look, Some(sprite))).unzip();
    for (color, taken) in best_fit(&looks, orbs.each_ref().map(Option::is_none)).into_iter().enumerate() {
        if let Some(index) = taken {
            orbs[color] = unnamed[index].take();
        }
    }
    (orbs, spare + unnamed.iter().flatten().count())
}

/// Sprites of one name and one hue are an orb's frames, and `apple pop` is the pop of `apple`. The rest come second.
fn join_namesakes(sprites: Vec<(String, Cutout)>) -> (Vec<(Look, Cutout)>, Vec<Cutout>) {
    let (pops, sprites): (Vec<_>, Vec<_>) = sprites.into_iter().partition(|(name, _)| is_a_pop(name));
    let subject = |name: &str| words(name).into_iter().find(|word| word.starts_with(char::is_alphabetic));
    let (mut by_name, mut animations, mut loose) = (BTreeMap::<String, Vec<Cutout>>::new(), Vec::new(), Vec::new());
    for (name, sprite) in sprites {
        by_name.entry(name).or_default().push(sprite);
    }
    for (name, all) in by_name {
        let look = Look::of(&all[0]);
        if name.is_empty() || !all.iter().all(|sprite| Look::of(sprite).has_the_hue_of(look)) {
            loose.extend(all);
            continue;
        }
        let pop = pops
            .iter()
            .filter(|(other, _)| subject(other) == subject(&name))
            .flat_map(|(_, pop)| pop.frames.clone())
            .collect();
        let milliseconds = all[0].milliseconds;
        let frames = all.into_iter().flat_map(|sprite| sprite.frames).collect();
        animations.push((look, Cutout { frames, pop, milliseconds, ..Cutout::default() }));
    }
    (animations, loose)
}

/// One sprite whose frames change their hue is a ball of each colour.
pub fn split_by_hue(sprite: Cutout) -> Vec<Cutout> {
    let mut balls: Vec<(Look, Cutout)> = Vec::new();
    for frame in sprite.frames {
        let look = Look::of_picture(&frame.picture);
        match balls.iter_mut().find(|(first, _)| first.has_the_hue_of(look)) {
            Some((_, ball)) => ball.frames.push(frame),
            None => balls
                .push((look, Cutout { frames: vec![frame], milliseconds: sprite.milliseconds, ..Cutout::default() })),
        }
    }
    balls.into_iter().map(|(_, ball)| ball).collect()
}

/// Sprites of one size and colour in a line are one orb's frames.
fn join_frames(sprites: Vec<Cutout>) -> Vec<(Look, Cutout)> {
    let is_in_line = |one: Area, other: Area| {
        // A sprite that spins or bounces changes its bounds from frame to frame.
        let near = |a: u32, b: u32| 2 * a.abs_diff(b) <= one.side().min(other.side());
        let middle = |area: Area| (area.x + area.width / 2, area.y + area.height / 2);
        near(one.side(), other.side()) && (near(middle(one).0, middle(other).0) || near(middle(one).1, middle(other).1))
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
