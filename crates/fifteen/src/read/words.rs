//! What a word, a character or a line can stand for.

use puzzle_toolkit_core::limits::TILE_CELLS;
use puzzle_toolkit_core::text::excerpt;
use puzzle_toolkit_core::{Advice, Setting};

use super::Fault;

/// A number of so many digits fits a cell.
const MOST_DIGITS: usize = 9;

pub(super) fn words(line: &str) -> impl Iterator<Item = &str> + Clone {
    line.split(ends_word).filter(|word| !word.is_empty())
}

/// The cells 3, 0, 5 for `3x5`.
pub(super) fn size(word: &str) -> Option<[u32; 3]> {
    let (rows, cols) = word.split_once(['x', 'X', '×'])?;
    Some([number(rows)?, 0, number(cols)?])
}

/// A word for the blank that, alone on a line, would be a title.
pub(super) fn is_named_blank(word: &str) -> bool {
    ["none", "null", "b"].iter().any(|name| name.eq_ignore_ascii_case(word))
}

pub(super) fn not_a_tile(offset: usize, word: &str) -> Fault {
    if word.len() > MOST_DIGITS && word.bytes().all(|byte| byte.is_ascii_digit()) {
        return Fault::new(offset, format!("`{}` is too large", excerpt(word)))
            .help(format!("a board has {TILE_CELLS} cells at most; put spaces between tiles"));
    }
    let advice = "a tile is a number from 1 up, the blank is 0, and # starts a comment; for tiles \
                  with letters, give the solved board as ";
    Fault::new(offset, format!("`{}` is not a tile", excerpt(word)))
        .help(Advice::from(advice) + Setting::new("goal"))
}

fn number(word: &str) -> Option<u32> {
    let is_plain = word.len() <= MOST_DIGITS && word.bytes().all(|byte| byte.is_ascii_digit());
    word.parse().ok().filter(|_| is_plain)
}

pub(super) fn cell(word: &str) -> Option<u32> {
    // Spreadsheets and data frames may write 12 as 12.0.
    let whole = || word.trim_end_matches('0').strip_suffix('.').filter(|_| word.ends_with('0'));
    number(word)
        .or_else(|| (word == "-1" || word.chars().all(is_blank)).then_some(0))
        .or_else(|| number(whole()?))
}

pub(super) fn is_blank(c: char) -> bool {
    matches!(c, '*' | '_' | '.' | '-' | 'x' | 'X' | '×' | '–' | '—')
}

pub(super) fn is_bar(c: char) -> bool {
    matches!(c, '|' | '│' | '┃' | '║' | '¦')
}

pub(super) fn is_separator(c: char) -> bool {
    matches!(c, ',' | '，' | ';' | '\t') || is_bar(c)
}

pub(super) fn ends_word(c: char) -> bool {
    let is_bracket = matches!(c, '[' | ']' | '(' | ')' | '{' | '}');
    matches!(c, ' ' | '\n' | '\r' | '#' | '/' | '"' | '\'') || is_bracket || is_separator(c)
}

pub(super) fn is_border(line: &str) -> bool {
    let is_stroke = |c| "+-=_:~*—–`".contains(c) || ('\u{2500}'..='\u{257f}').contains(&c);
    line.contains(is_stroke) && line.chars().all(|c| is_stroke(c) || is_separator(c) || c == ' ')
}

/// A mistyped row must not pass for a title.
pub(super) fn is_nearly_data(line: &str) -> bool {
    let words = || words(line);
    let is_numeric = |word: &str| {
        let digits = word.bytes().filter(u8::is_ascii_digit).count();
        cell(word).is_some() || (2 * digits > word.len() && word.chars().all(char::is_alphanumeric))
    };
    let (all, numeric) = (words().count(), words().filter(|word| is_numeric(word)).count());
    let is_short = |word: &str| word.chars().count() <= 2;
    2 * numeric > all || (2 * numeric == all && words().all(is_short))
}
