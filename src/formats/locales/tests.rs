use std::fs;

use chrono::{NaiveDate, Weekday};
use tempfile::TempDir;

use super::*;
use crate::text::DateStyle;

fn language(wanted: &str) -> Option<Catalogue> {
    Some(Translation::nearest(&Locales::at(TempDir::new().unwrap().path()), &Vec::from_iter(tag_of(wanted)))?.catalogue)
}

/// Italian from these bytes, and its mistakes from the file's name on.
fn italian(bytes: impl AsRef<[u8]>) -> (Catalogue, Vec<String>) {
    let locales = TempDir::new().unwrap();
    fs::create_dir(locales.path().join("it")).unwrap();
    fs::write(locales.path().join("it/mine.ftl"), bytes).unwrap();
    let Translation { catalogue, mistakes } =
        Translation::nearest(&Locales::at(locales.path()), &[tag_of("it_CH").unwrap()]).unwrap();
    let from_name = |mistake: &Phrase| mistake.to_string().split_once("mine.ftl: ").unwrap().1.to_owned();
    (catalogue, mistakes.iter().map(from_name).collect())
}

#[test]
fn a_systems_name_for_a_language_finds_the_nearest_translation() {
    for (wanted, found) in [
        ("de_AT", "German"),
        ("de_DE.UTF-8@euro", "German"),
        ("FR", "French"),
        ("es-419", "Spanish"),
        ("pt", "Brazilian Portuguese"),
        ("pt_PT", "Brazilian Portuguese"),
        ("zh", "Simplified Chinese"),
        ("zh_CN", "Simplified Chinese"),
        ("zh-Hans-SG", "Simplified Chinese"),
        ("ar_EG", "Arabic"),
        ("en_GB", "English"),
    ] {
        assert_eq!(language(wanted).map(|it| it.english_name()).as_deref(), Some(found), "{wanted}");
    }
    for unknown in ["it", "C", "POSIX", "und", "", "../en", "not a tag"] {
        assert!(language(unknown).is_none(), "{unknown}");
    }
}

#[test]
fn numbers_plurals_dates_and_capitals_follow_the_language_and_its_country() {
    let said = |tag: &str, phrase: Phrase| language(tag).unwrap().say(&phrase);
    let shots = |tag: &str, counts: [u32; 4]| counts.map(|count| said(tag, say!("count-shots", count = count)));
    assert_eq!(shots("en", [0, 1, 2, 1234]), ["0 shots", "1 shot", "2 shots", "1,234 shots"]);
    assert_eq!(shots("pl", [1, 2, 5, 22]), ["1 strzał", "2 strzały", "5 strzałów", "22 strzały"]);
    assert_eq!(shots("ru", [1, 3, 11, 21]), ["1 выстрел", "3 выстрела", "11 выстрелов", "21 выстрел"]);
    assert_eq!(
        ["de", "fr", "en_IN"].map(|tag| said(tag, 1_234_567.into())),
        ["1.234.567", "1\u{202f}234\u{202f}567", "12,34,567"]
    );
    assert!(said("pl", say!("count-shots", count = u64::MAX)).starts_with("18"));

    let date = |style| Phrase::Date(NaiveDate::from_ymd_opt(2027, 1, 9).unwrap(), style);
    assert_eq!(
        ["de", "de_AT", "ja"].map(|tag| said(tag, date(DateStyle::DayAndMonth))),
        ["9. Januar", "9. Jänner", "1月9日"]
    );
    assert_eq!(["en_US", "en_GB"].map(|tag| said(tag, date(DateStyle::Whole))), ["Jan 9, 2027", "9 Jan 2027"]);
    let weeks = ["en_US", "de", "ar_EG"].map(|tag| language(tag).unwrap().first_weekday());
    assert_eq!(weeks, [Weekday::Sun, Weekday::Mon, Weekday::Sat]);
    assert_eq!(["tr", "de"].map(|tag| said(tag, Phrase::Verbatim("iı".into()).in_capitals())), ["İI", "II"]);
}

#[test]
fn each_mistake_gets_its_line_and_the_rest_of_the_file_is_used() {
    let text = "back = Indietro\ncancle = Annulla\n\ncount-shots = { $n } tiri\nshare = Condividi\n\nok = { NUMBER(1) }\n\
        quit = { esci }\nback = Torna\nclose = Chiudi {\n\ndelete = Elimina\n";
    let (catalogue, mistakes) = italian(text);
    assert_eq!(mistakes.len(), 6, "{mistakes:#?}");
    for (mistake, start) in mistakes.iter().zip([
        "line 2: the game has no message cancle",
        "line 4: count-shots has no variable $n",
        "line 7: there is no function NUMBER",
        "line 8: there is no message or term esci",
        "line 9: back is in this file already",
        "line 10: this is not Fluent",
    ]) {
        assert!(mistake.starts_with(start), "{mistake}");
    }
    let said =
        [say!("share"), say!("count-shots", count = 2), say!("close"), say!("delete")].map(|it| catalogue.say(&it));
    assert_eq!(said, ["Condividi", "2 shots", "Close", "Delete"]);
}

#[test]
fn a_translation_reads_the_same_however_it_was_saved() {
    let text = "# È mio\ncount-shots = { $count ->\n    [one] { $count } tiro più\n   *[other] { $count } tiri\n}\n";
    let utf16: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let typed = [
        format!("\u{feff}{text}"),
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        text.replace("    ", "\t").replace(" = ", "\t= "),
        text.replace("   ", "\u{a0}"),
        text.replace('\n', " \t\n"),
        text.trim_end().into(),
    ];
    for bytes in typed.map(String::into_bytes).into_iter().chain([utf16]) {
        let (catalogue, mistakes) = italian(&bytes);
        assert_eq!((catalogue.say(&say!("count-shots", count = 1)).as_str(), mistakes), ("1 tiro più", vec![]));
    }
}

#[test]
fn a_file_that_cannot_be_used_is_refused_with_its_cause() {
    for (bytes, cause) in [
        (b"back = Indietro\nok = S\xEC".to_vec(), "line 2: this is not UTF-8"),
        (format!("back = {}", "{".repeat(100_000)).into(), "line 1: brackets are nested too deeply"),
        (b"ok = { 99999999999999999999999 ->\n [one] a\n *[other] b\n}".to_vec(), "line 1: this number is too long"),
        (format!("back = {}", "{$x ->\n *[o] )".repeat(50_000)).into(), "line 101: brackets are nested too deeply"),
        (b"-a = { -b }\nback = {{ -a }}".to_vec(), "line 2: brackets are nested too deeply"),
        (format!("back = {}", "a".repeat(5000)).into(), "line 1: this message is too long"),
        (b"-a = { -b }\nback = { -a }".to_vec(), "line 2: this is not Fluent"),
        (b"back = { cancel }\ncancel = { back }".to_vec(), "line 1: this is not Fluent"),
        (vec![b'#'; 2 << 20], "the file is too large"),
    ] {
        let (catalogue, mistakes) = italian(bytes);
        assert!(mistakes[0].starts_with(cause), "{mistakes:?}");
        assert_eq!(catalogue.say(&say!("back")), "Back");
    }
}

#[test]
fn a_countrys_folder_needs_only_what_differs_from_the_games_own() {
    let locales = TempDir::new().unwrap();
    fs::create_dir(locales.path().join("de_AT")).unwrap();
    fs::write(locales.path().join("de_AT/mine.ftl"), "back = Retour :(").unwrap();
    let catalogue = Translation::nearest(&Locales::at(locales.path()), &[tag_of("de-AT").unwrap()]).unwrap().catalogue;
    assert_eq!([say!("back"), say!("cancel")].map(|it| catalogue.say(&it)), ["Retour :(", "Abbrechen"]);
}

#[test]
fn a_script_or_another_name_finds_its_translation_and_subfolders_are_read() {
    let locales = TempDir::new().unwrap();
    for tag in ["zh-Hant", "sr-Latn", "sr", "no"] {
        let folder = locales.path().join(tag).join("menus");
        std::fs::create_dir_all(&folder).unwrap();
        std::fs::write(folder.join("main.ftl"), format!("back = {tag}")).unwrap();
    }
    let said = |wanted| {
        Translation::nearest(&Locales::at(locales.path()), &[tag_of(wanted).unwrap()])
            .unwrap()
            .catalogue
            .say(&say!("back"))
    };
    assert_eq!(
        ["zh_TW.UTF-8", "zh_HK", "sr_RS@latin", "sr_RS", "nb_NO"].map(said),
        ["zh-Hant", "zh-Hant", "sr-Latn", "sr", "no"]
    );
}
