//! How a letter from the keyboard on the screen joins the one before it: Hangul into syllables, kana with their marks.

use icu_normalizer::ComposingNormalizerBorrowed;

/// In the order in which Unicode numbers the syllables. A syllable need not have a final.
const INITIALS: &str = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ";
const VOWELS: &str = "ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ";
const FINALS: &str = " ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ";
const NO_FINAL: char = ' ';

/// Two letters, and the one that they make.
const PAIRS: &str = "ㅗㅏㅘ ㅗㅐㅙ ㅗㅣㅚ ㅜㅓㅝ ㅜㅔㅞ ㅜㅣㅟ ㅡㅣㅢ \
    ㄱㅅㄳ ㄴㅈㄵ ㄴㅎㄶ ㄹㄱㄺ ㄹㅁㄻ ㄹㅂㄼ ㄹㅅㄽ ㄹㅌㄾ ㄹㅍㄿ ㄹㅎㅀ ㅂㅅㅄ";

/// What takes the place of `last`, if `next` changes it.
pub(super) fn join(last: char, next: char) -> Option<String> {
    let mark = match next {
        '゛' => '\u{3099}',
        '゜' => '\u{309A}',
        _ => return join_hangul(last, next),
    };
    let voiced = ComposingNormalizerBorrowed::new_nfc().normalize(&String::from_iter([last, mark])).into_owned();
    (voiced.chars().count() == 1).then_some(voiced)
}

fn join_hangul(last: char, next: char) -> Option<String> {
    let paired = |first| pairs().find(|pair| pair[..2] == [first, next]).map(|pair| pair[2]);
    let Some([initial, vowel, ending]) = letters_of(last) else {
        return syllable(last, next, NO_FINAL).map(String::from);
    };
    match (ending, VOWELS.contains(next)) {
        (NO_FINAL, true) => syllable(initial, paired(vowel)?, NO_FINAL).map(String::from),
        (NO_FINAL, false) => syllable(initial, vowel, next).map(String::from),
        (_, false) => syllable(initial, vowel, paired(ending)?).map(String::from),
        // A vowel takes the last consonant away to begin a syllable of its own.
        (_, true) => {
            let [stays, moves, _] = pairs().find(|pair| pair[2] == ending).unwrap_or([NO_FINAL, ending, ending]);
            Some(String::from_iter([syllable(initial, vowel, stays)?, syllable(moves, next, NO_FINAL)?]))
        }
    }
}

fn pairs() -> impl Iterator<Item = [char; 3]> {
    PAIRS.split(' ').filter_map(|pair| pair.chars().collect::<Vec<_>>().try_into().ok())
}

fn syllable(initial: char, vowel: char, ending: char) -> Option<char> {
    let place = |letters: &str, letter| letters.chars().position(|it| it == letter);
    ('가'..='힣').nth((place(INITIALS, initial)? * 21 + place(VOWELS, vowel)?) * 28 + place(FINALS, ending)?)
}

fn letters_of(syllable: char) -> Option<[char; 3]> {
    let number = (syllable as usize).checked_sub('가' as usize)?;
    Some([
        INITIALS.chars().nth(number / 28 / 21)?,
        VOWELS.chars().nth(number / 28 % 21)?,
        FINALS.chars().nth(number % 28)?,
    ])
}

#[cfg(test)]
mod tests {
    use super::*;

    fn typed(keys: &str) -> String {
        keys.chars().fold(String::new(), |mut text, key| {
            match text.chars().next_back().and_then(|last| join(last, key)) {
                Some(joined) => text.replace_range(text.floor_char_boundary(text.len() - 1).., &joined),
                None => text.push(key),
            }
            text
        })
    }

    #[test]
    fn jamo_make_syllables_and_marks_voice_the_kana_that_can_take_them() {
        let keys =
            ["ㅎㅏㄴㄱㅡㄹ", "ㅎㅏㄴㅏ", "ㄷㅏㄹㄱ", "ㄷㅏㄹㄱㅏ", "ㄱㅗㅏㄴ", "ㅇㅗㅃㅏ", "aㅏㅋㅋ", "か゛ハ゜あ゛"];
        assert_eq!(keys.map(typed), ["한글", "하나", "닭", "달가", "관", "오빠", "aㅏㅋㅋ", "がパあ゛"]);
    }
}
