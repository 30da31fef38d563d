//! Stored strategy trees: whatever is read is written and read back alike.
#![no_main]

use puzzle_toolkit_core::text;
use puzzle_toolkit_mastermind::{Rules, Tree};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(text) = text::decode(bytes.to_vec()) else { return };
    let rules = Rules::new(2, "3".parse().unwrap()).unwrap();
    if let Ok(tree) = Tree::from_json(&rules, &text) {
        assert_eq!(Tree::from_json(&rules, &tree.to_json(&rules)), Ok(tree));
    }
});
