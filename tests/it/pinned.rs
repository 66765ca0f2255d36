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

/// The solver may find another win, as long as it is no longer.
fn allow_other_wins(now: &mut Value, released: &Value) {
    for (now, old) in now["levels"].as_array_mut().unwrap().iter_mut().zip(released["levels"].as_array().unwrap()) {
        let shots = now["shots"].as_str().unwrap().split(' ').filter(|word| *word != "swap").count();
        assert!(now["count"] == shots && shots as u64 <= old["count"].as_u64().unwrap(), "{now} is worse than {old}");
        (now["shots"], now["count"]) = (old["shots"].clone(), old["count"].clone());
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
        let mut now = released_part(&orbfall(&arguments).json(), &released);
        if command == "solve" {
            allow_other_wins(&mut now, &released);
        }
        assert_eq!(now, released, "{command} {file} {options:?}");
    }
}
