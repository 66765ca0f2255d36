//! Every fuzz target. Each binary's name picks its parser.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| orbfall::fuzzing::feed(env!("CARGO_BIN_NAME"), bytes));
