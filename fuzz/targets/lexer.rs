//! The lexer and the reader of grids: every line is a part of the text, and every error has a line.
#![no_main]

use puzzle_toolkit_core::text::{self, Syntax};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(text) = text::decode(bytes.to_vec()) else { return };
    for (symbols, no_lists) in [("", false), ("#_-", false), ("*", true)] {
        let lines = || text::lines(&text, Syntax { symbols, no_lists });
        for line in lines() {
            assert!(text::offset(&text, line.whole) + line.whole.len() <= text.len());
            assert!(line.content().ends_with(line.text) && line.whole.starts_with(line.label()));
        }
        let outline = text::paragraphs(lines(), no_lists, |paragraph| {
            drop(text::without_row_labels(&paragraph.rows));
            Ok(1)
        });
        assert!(outline.err().is_none_or(|error| error.located_in(&text).line().is_some()));
    }
    for board in text::grids(&text, "01").into_iter().flatten() {
        let rows: Vec<_> = board.iter().map(|row| row.concat()).collect();
        assert_eq!(text::grids(&rows.join("\n"), "01"), Ok(vec![board]));
    }
});
