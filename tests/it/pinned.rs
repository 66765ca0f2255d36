//! The JSON of each subcommand, as it was released. Keys may be added, but none may go or change.

use std::ffi::OsStr;

use serde_json::Value;

use crate::program::{fixture, orbfall};

/// `released` with the values that `now` has for its keys.
fn released_part(now: &Value, released: &Value) -> Value {
    match (now, released) {
        (Value::Object(now), Value::Object(released)) => {
            let kept = released.iter().filter_map(|(key, old)| Some((key.clone(), released_part(now.get(key)?, old))));
            Value::Object(kept.collect())
        }
        (Value::Array(now), Value::Array(released)) if now.len() == released.len() => {
            now.iter().zip(released).map(|(now, old)| released_part(now, old)).collect()
        }
        _ => now.clone(),
    }
}

#[test]
fn every_subcommand_prints_the_json_that_it_was_released_with() {
    let pinned = std::fs::read_to_string(fixture("pinned/subcommands.jsonl")).unwrap();
    assert_eq!(pinned.lines().count(), 13);
    for line in pinned.lines() {
        let (command, file, options, released): (String, String, Vec<String>, Value) =
            serde_json::from_str(line).unwrap();
        let path = fixture(&file);
        let mut arguments: Vec<&dyn AsRef<OsStr>> = vec![&command, &path, &"--json"];
        arguments.extend(options.iter().map(|option| option as &dyn AsRef<OsStr>));
        assert_eq!(released_part(&orbfall(&arguments).json(), &released), released, "{command} {file} {options:?}");
    }
}
