//! RON as a run of tokens, for changing a file without losing what was typed round the change.

pub fn is_comment(token: &str) -> bool {
    token.starts_with("//") || token.starts_with("/*") || token.starts_with('#') && !token.starts_with("#![")
}

/// A comment, an attribute, a string, a word, or else one letter.
pub fn first_token(text: &str) -> &str {
    let is_in_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    let length = match text.chars().next() {
        _ if text.starts_with("/*") => block_length(text),
        _ if text.starts_with("#![") => text.find(']').map(|end| end + 1),
        _ if is_comment(text) => text.find('\n'),
        Some('"') => string_length(text),
        Some(first) if is_in_word(first) => text.find(|letter| !is_in_word(letter)),
        other => other.map(char::len_utf8),
    };
    &text[..length.unwrap_or(text.len())]
}

fn string_length(text: &str) -> Option<usize> {
    let mut escaped = false;
    let end = text.bytes().skip(1).position(|byte| {
        let ends = !escaped && byte == b'"';
        escaped = !escaped && byte == b'\\';
        ends
    });
    end.map(|end| end + 2)
}

/// Block comments nest.
pub fn block_length(text: &str) -> Option<usize> {
    let (mut depth, mut at) = (1, 2);
    while depth > 0 {
        (depth, at) = match text.as_bytes().get(at..at + 2)? {
            b"/*" => (depth + 1, at + 2),
            b"*/" => (depth - 1, at + 2),
            _ => (depth, at + 1),
        };
    }
    Some(at)
}

/// Each with its offset.
fn tokens(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let token_at = |at: usize| (at < text.len()).then(|| (at, first_token(&text[at..])));
    std::iter::successors(token_at(0), move |(at, token)| token_at(at + token.len()))
}

/// Among the fields that `code` begins with: where this one's name is, and where it ends, or else where they all do.
fn find_field(code: &[(usize, &str)], name: &str) -> Option<(Option<usize>, usize)> {
    let (mut depth, mut found) = (0_usize, None);
    for (index, &(_, token)) in code.iter().enumerate() {
        match token {
            ")" if depth == 0 => return Some((found, index)),
            "," if depth == 0 && found.is_some() => return Some((found, index)),
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" => depth = depth.checked_sub(1)?,
            _ if depth == 0 && token == name && code.get(index + 1)?.1 == ":" => found = Some(index),
            _ => {}
        }
    }
    None
}

/// A file with one field set to `value`, which is RON. `within` names the fields that lead to it.
pub fn with_field(file: &[u8], within: &[&str], name: &str, value: &str) -> Option<Vec<u8>> {
    let typed = encoding_rs::UTF_8.decode(file).0;
    let (text, indent) = (typed.replace("\r\n", "\n").replace('\r', "\n"), "    ".repeat(within.len()));
    let is_code =
        |(_, token): &(usize, &str)| !token.trim().is_empty() && !is_comment(token) && !token.starts_with("#![");
    let code: Vec<_> = tokens(&text).filter(is_code).collect();
    // Past a struct's name and `Some`, if those are written.
    let inside = |from: usize| (from + 1..code.len()).find(|&at| code[at - 1].1 == "(" && code[at].1 != "(");
    let mut start = inside(0)?;
    for outer in within {
        start = inside(start + find_field(&code[start..], outer)?.0?)?;
    }
    let (found, end) = find_field(&code[start..], name)?;
    let ((last_at, last), close) = (code[start + end - 1], code[start + end].0);
    let (after, field) = (last_at + last.len(), format!("{name}: {}", value.trim_end()));
    let changed = match found.map(|index| code[start + index].0) {
        Some(at) => {
            let comments = tokens(&text[at..after]).filter(|(_, token)| is_comment(token));
            let comments: String = comments.map(|(_, comment)| format!("{comment}\n{indent}    ")).collect();
            format!("{}{comments}{field}{}", &text[..at], &text[after..])
        }
        None => {
            let (comma, between) = (if matches!(last, "," | "(") { "" } else { "," }, text[after..close].trim_end());
            format!("{}{comma}{between}\n{indent}    {field},\n{indent}{}", &text[..after], &text[close..])
        }
    };
    Some(if typed.contains("\r\n") { changed.replace('\n', "\r\n") } else { changed }.into_bytes())
}

#[cfg(test)]
mod tests {
    use super::with_field;

    #[test]
    fn a_field_is_set_and_all_else_stays_as_it_was_typed() {
        for (before, within, after) in [
            ("(a: 1, name: 2) // name: 3", &[][..], "(a: 1, name: 7) // name: 3"),
            ("(a: (name: 1), b: \"name: )\" # c\n)", &[], "(a: (name: 1), b: \"name: )\", # c\n    name: 7,\n)"),
            ("Mod(\r\n    name: { // old\r\n a: 1 },\r\n)", &[], "Mod(\r\n    // old\r\n    name: 7,\r\n)"),
            ("(name: 1, a: ())", &["a"], "(name: 1, a: (\n        name: 7,\n    ))"),
            ("(a: Some((name: 1)))", &["a"], "(a: Some((name: 7)))"),
        ] {
            assert_eq!(String::from_utf8(with_field(before.as_bytes(), within, "name", "7").unwrap()).unwrap(), after);
        }
        for broken in ["", "(", "(name", "(a: ])", "(b: ())"] {
            assert_eq!(with_field(broken.as_bytes(), &["a"], "name", "7"), None, "{broken}");
        }
    }
}
