//! What a word or a line stands for on a numbered board.

use puzzle_toolkit_core::text::{
    self, Caption, Line, Vocabulary, has_word, is_in, whole_number, words,
};

/// What a list of numbers beside a board may be called.
const OTHER_LISTS: &str = "move|moves|solution|path|steps|swap|date";

fn is_blank(c: char) -> bool {
    matches!(c, '*' | '_' | '.' | '-' | 'x' | 'X' | '×' | '–' | '—' | '·' | '□')
}

/// The tile that `word` is, with 0 for the blank.
pub(super) fn tile(word: &str) -> Option<u32> {
    let is_blank = || word.chars().all(is_blank) || is_in("none|null|nan|b|blank|empty|-1", word);
    match whole_number(word) {
        Some(number) => (number < 1_000_000_000).then_some(number as u32),
        None => is_blank().then_some(0),
    }
}

/// The numbers of `3x5` or `3 x 5`.
pub(super) fn size(text: &str) -> Option<(usize, usize)> {
    let (rows, cols) = text.trim_matches([' ', ',', ';', '"', ':']).split_once(['x', 'X', '×'])?;
    rows.trim().parse().ok().zip(cols.trim().parse().ok())
}

/// The digits of `row`, if they may be up to 16 cells run together: `123405786`, `0x1234…` or
/// `7_8`; or a square board with a word for each row, as in `123 405 786`.
pub(super) fn run(row: &str) -> Option<&str> {
    let (first, count) = (words(row).next()?, words(row).take(5).count());
    // With no leading zeros dropped, the digits after `0x` fill a square board.
    let word = first.strip_prefix("0x").filter(|it| matches!(it.len(), 9 | 16)).unwrap_or(first);
    let radix = if count == 1 { 16 } else { (count * count + 1) as u32 };
    let are_cells = |word: &str| word.chars().all(|c| c.is_digit(radix) || c == 'b' || is_blank(c));
    let is_square = || words(row).all(|word| word.len() == count && are_cells(word));
    match count {
        1 => Some(word)
            .filter(|it| (2..=16).contains(&it.len()) && are_cells(it) && tile(it) != Some(0)),
        _ => Some(row).filter(|_| count < 5 && is_square() && is_distinct(row)),
    }
}

/// The length of the `rows`, if their digits may run together.
pub(super) fn run_length(rows: &[Line<'_>]) -> Option<usize> {
    let is_spaced =
        |it: &&str| it.len() > 5 && it.as_bytes()[1..3].iter().any(|it| b" ,;\t".contains(it));
    let last = rows.iter().rev().take(2).map(|line| line.text).filter(|it| !is_spaced(it));
    last.filter_map(run).map(str::len).max()
}

fn is_distinct(run: &str) -> bool {
    let mut cells = run.match_indices(|c: char| c.is_alphanumeric() || is_blank(c));
    cells.all(|(at, digit)| !run[..at].contains(digit))
}

/// Whether `line` is meant as a row, or as a size. A mistyped row must not pass for prose, since the
/// rows that are left could make a smaller board.
pub(super) fn is_row(line: &Line<'_>, labels: Option<&Vocabulary<'_>>) -> bool {
    let (text, letters) = (line.text, |word: &str| word.matches(char::is_alphabetic).count());
    let is_word = |word: &str| letters(word) > 2 && tile(word).is_none();
    let has_words = words(text).any(is_word);
    let is_cell = |word: &&str| match has_words {
        true => matches!(whole_number(word), Some(..1900)),
        false => tile(word).is_some() || word.matches(char::is_numeric).count() > letters(word),
    };
    let (all, cells) = (words(text).count(), words(text).filter(is_cell).count());
    if size(line.label()).or_else(|| size(text)).is_some() {
        true
    } else if let Some(labels) = labels {
        labels.is_row(line)
    } else if line.has_name() {
        // `Seed: 1230` is no board, but `Goal: 1230` is.
        let fewest = if Caption::read(line.label()).is_some() { 4 } else { 6 };
        let is_run = run(text).is_some_and(|run| run.len() >= fewest && is_distinct(run));
        let is_list = cells + 1 >= all && (cells > 2 || text.contains('/') && text.len() > 5);
        (is_run || is_list) && !has_word(OTHER_LISTS, line.label()) && !text::is_date(text)
    } else if all == 1 {
        // Hexadecimal digits, perhaps with one slip; but not a word such as `Face`.
        let slips = text.matches(|c: char| c.is_alphabetic() && !c.is_ascii_hexdigit()).count();
        let is_one_case = !text.contains(char::is_lowercase) || !text.contains(char::is_uppercase);
        (cells > 0 || run(text).is_some()) && letters(text) != text.len()
            || is_one_case && text.len() > 1 && slips <= text.len() / 4 && letters(text) > 0
    } else {
        let is_title = words(text).next().is_none_or(is_word) && cells < 3;
        let starts_as_row = cells > 2 && words(text).take(3).all(|word| tile(word).is_some());
        !is_title && 2 * cells >= all + usize::from(has_words)
            || starts_as_row
            || run(text).is_some()
    }
}
