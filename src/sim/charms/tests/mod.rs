//! Each word by itself, charms at random, and files of charms.

mod at_random;
mod files;
mod words;
