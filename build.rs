//! Has the linker make the game smaller, in the file and in memory.

use std::env::var;
use std::path::Path;
use std::process::Command;

/// A program with packed relocations does not start on an older glibc.
const LEAST_GLIBC: (u32, u32) = (2, 36);

fn glibc_version() -> Option<(u32, u32)> {
    let answer = String::from_utf8(Command::new("getconf").arg("GNU_LIBC_VERSION").output().ok()?.stdout).ok()?;
    let mut numbers = answer.trim().strip_prefix("glibc ")?.split('.').map(str::parse);
    Some((numbers.next()?.ok()?, numbers.next()?.ok()?))
}

/// Rust's own builds for 64-bit Linux link with LLD, unless they are told otherwise. GNU's linker cannot fold functions.
fn links_with_lld() -> Option<bool> {
    let libraries = Command::new(var("RUSTC").ok()?).args(["--print", "target-libdir"]).output().ok()?.stdout;
    let has_lld = Path::new(str::from_utf8(&libraries).ok()?.trim()).with_file_name("bin/gcc-ld").exists();
    let is_told_otherwise = var("RUSTC_LINKER").is_ok() || var("CARGO_ENCODED_RUSTFLAGS").ok()?.contains("link");
    Some(has_lld && !is_told_otherwise && var("TARGET").ok()? == "x86_64-unknown-linux-gnu")
}

fn main() {
    // The compiler follows the files that are embedded, but would miss a new one.
    println!("cargo::rerun-if-changed=assets/locales");
    // Unpacked, the relocations take 11 MiB of the file and of memory.
    if var("HOST") == var("TARGET") && glibc_version() >= Some(LEAST_GLIBC) {
        println!("cargo::rustc-link-arg-bins=-Wl,-z,pack-relative-relocs");
    }
    // The engine's generic code comes out the same for many of its types.
    if links_with_lld() == Some(true) && var("PROFILE").is_ok_and(|profile| profile == "release") {
        println!("cargo::rustc-link-arg-bins=-Wl,--icf=all");
    }
}
