//! Cached tables: any damage is noticed and mended. The input says where to damage, and how.
#![no_main]

use std::fs;
use std::sync::LazyLock;

use puzzle_toolkit_core::Budget;
use puzzle_toolkit_fifteen::{Puzzle, Size, TableCache};
use tempfile::TempDir;

static FOLDER: LazyLock<TempDir> = LazyLock::new(|| TempDir::new().unwrap());

libfuzzer_sys::fuzz_target!(|input: (Option<u16>, Vec<(u16, u8)>)| {
    let (cache, puzzle) =
        (TableCache::new(FOLDER.path()), Puzzle::standard(Size::new(2, 4).unwrap()));
    let build = || cache.build(&puzzle, &Budget::unlimited()).unwrap().unwrap();
    let path = build().swap_remove(0).path;
    let sound = fs::read(&path).unwrap();
    let mut damaged = sound.clone();
    for (from_the_end, bits) in input.1 {
        damaged[sound.len() - 1 - usize::from(from_the_end) % sound.len()] ^= bits;
    }
    damaged.resize(input.0.map_or(sound.len(), usize::from), 0);
    fs::write(&path, damaged).unwrap();
    build();
    assert!(fs::read(&path).unwrap() == sound);
});
