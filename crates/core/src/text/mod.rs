//! Text as people save it, and the steps that every puzzle's reader shares.
//!
//! [`decode`] turns bytes into text. [`lines`] takes off the container: comments, borders, Markdown,
//! brackets and JSON. A puzzle then says which lines are its rows, and [`paragraphs`] groups those
//! under their captions. [`grids`] does all of that for a puzzle with one symbol per cell.
//!
//! Everything is a slice of the text, so an error points at one with [`InputError::at`](crate::InputError::at).

mod caption;
mod cells;
mod decode;
mod grid;
mod json;
mod lexer;
mod margins;
mod moves;
mod paragraph;
mod vocabulary;

pub use self::caption::{Caption, Role};
pub use self::cells::{
    after, cells, characters, has_word, is_date, is_in, numbering, offset, whole_number, words,
};
pub use self::decode::{decode, read};
pub use self::grid::{grid, grids};
pub use self::json::{is_json, json_objects};
pub use self::lexer::{Form, Kind, Line, Syntax, lines};
pub use self::margins::{counts_up, inside_margins, without_row_labels};
pub use self::moves::{move_words, solutions};
pub use self::paragraph::{MAX_NOTES, Outline, Paragraph, paragraphs, skipped};
pub use self::vocabulary::Vocabulary;
pub use crate::excerpt::{excerpt, excerpt_up_to};

/// A number with its noun: `1 clue`, `2 clues`.
pub fn plural(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// The one of `known` that `typed` is most likely a slip for, if any is close.
pub fn nearest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = excerpt(typed).to_lowercase();
    let scored = known.into_iter().map(|word| (strsim::jaro_winkler(&typed, word), word));
    scored.filter(|(score, _)| *score > 0.75).max_by(|a, b| a.0.total_cmp(&b.0)).map(|best| best.1)
}
