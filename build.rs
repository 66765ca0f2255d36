//! Packs the game's relocations, which otherwise take 11 MiB of the file and of memory.

use std::env::var;
use std::process::Command;

/// A program with packed relocations does not start on an older glibc.
const LEAST_GLIBC: (u32, u32) = (2, 36);

fn glibc_version() -> Option<(u32, u32)> {
    let answer = String::from_utf8(Command::new("getconf").arg("GNU_LIBC_VERSION").output().ok()?.stdout).ok()?;
    let mut numbers = answer.trim().strip_prefix("glibc ")?.split('.').map(str::parse);
    Some((numbers.next()?.ok()?, numbers.next()?.ok()?))
}

fn main() {
    // The compiler follows the files that are embedded, but would miss a new one.
    println!("cargo::rerun-if-changed=assets/locales");
    if var("HOST") == var("TARGET") && glibc_version() >= Some(LEAST_GLIBC) {
        println!("cargo::rustc-link-arg-bins=-Wl,-z,pack-relative-relocs");
    }
}
