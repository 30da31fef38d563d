//! The tokens of a clue file: lines, and the words in them.

use puzzle_toolkit_core::InputError;
use puzzle_toolkit_core::limits::{CLUES, PEGS};

use crate::characters::is_separator;

/// What people put before the number of a row.
pub(super) const ROW_WORDS: [&str; 8] =
    ["guess", "turn", "round", "row", "try", "attempt", "clue", "move"];

#[derive(Clone, Copy, Debug)]
pub(super) struct Word<'a> {
    pub(super) text: &'a str,
    pub(super) line: usize,
    /// Its value, if it is a whole number. One too big to hold is past every limit anyway.
    pub(super) number: Option<usize>,
}

impl<'a> Word<'a> {
    fn new(text: &'a str, line: usize) -> Self {
        let word = Self { text, line, number: None };
        let digits = word.digits();
        let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        Self { number: is_number.then(|| digits.parse().unwrap_or(usize::MAX)), ..word }
    }

    /// Without the `.0` that spreadsheets and data frames give a whole number.
    pub(super) fn digits(self) -> &'a str {
        match self.text.split_once('.') {
            Some((whole, "0" | "00")) => whole,
            _ => self.text,
        }
    }

    /// Whether it is meant as a number, even if it is `-1` or `1.5`. A keycap emoji is not.
    pub(super) fn is_numeric(self) -> bool {
        self.text.starts_with(|first: char| first == '-' || first.is_ascii_digit())
            && !self.text.contains('\u{20e3}')
    }

    pub(super) fn error(self, cause: impl Into<String>) -> InputError {
        InputError::new(cause).at_line(self.line)
    }
}

/// A line that is not empty.
pub(super) struct Line<'a> {
    pub(super) number: usize,
    /// All of it, as a header needs: that may start with `#`, or have a column of that name.
    pub(super) whole: &'a str,
    /// Without its comment and its row label.
    pub(super) content: &'a str,
    /// The words of `content`.
    pub(super) words: Vec<Word<'a>>,
}

impl<'a> Line<'a> {
    /// The content after the word at `index`, punctuation included.
    pub(super) fn after(&self, index: usize) -> &'a str {
        let word = self.words[index].text;
        &self.content[offset(self.content, word) + word.len()..]
    }
}

pub(super) fn lines(text: &str) -> Result<Vec<Line<'_>>, InputError> {
    let (mut lines, mut words_left) = (Vec::new(), CLUES * (PEGS + 4));
    for (number, whole) in (1..).zip(text.lines()) {
        if whole.trim().is_empty() || is_separator_hint(whole) {
            continue;
        }
        let content = without_row_label(without_comment(whole));
        let words: Vec<_> = split(content, number).take(words_left).collect();
        words_left = words_left.saturating_sub(words.len().max(1));
        if words_left == 0 {
            let cause = format!("more text than the limit of {CLUES} clues can take");
            return Err(InputError::new(cause).at_line(number));
        }
        lines.push(Line { number, whole, content, words });
    }
    Ok(lines)
}

pub(super) fn without_comment(line: &str) -> &str {
    line.split_once('#').map_or(line, |parts| parts.0)
}

/// Drops a leading `1.`, `2)` or `Turn 3:`, which would be taken for pegs where colours are digits.
fn without_row_label(line: &str) -> &str {
    let is_row_word = |word: &str| ROW_WORDS.iter().any(|known| known.eq_ignore_ascii_case(word));
    let (numbered, marks): (_, &[char]) = match line.trim_start().split_once(' ') {
        Some((word, rest)) if is_row_word(word) => (rest, &['.', ')', ':']),
        _ => (line.trim_start(), &['.', ')']),
    };
    let after = numbered.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = after.strip_prefix(marks).filter(|_| after.len() < numbered.len());
    rest.filter(|rest| rest.starts_with([' ', '\t']) && split(rest, 0).next().is_some())
        .unwrap_or(line)
}

/// The line with which a CSV file tells Excel its separator.
fn is_separator_hint(line: &str) -> bool {
    line.strip_prefix("sep=")
        .is_some_and(|separator| without_comment(separator).trim_end().len() <= 1)
}

pub(super) fn split(text: &str, line: usize) -> impl Iterator<Item = Word<'_>> {
    let pieces = text.split(is_separator).filter(|piece| !piece.is_empty());
    let signed = move |piece: &str| {
        let start = offset(text, piece);
        // The dash in `2-1` separates; the one in `2 -1` is a sign, and must not get lost.
        let before = text[..start].strip_suffix('-');
        let is_sign = piece.starts_with(|c: char| c.is_ascii_digit())
            && before.is_some_and(|before| before.chars().next_back().is_none_or(is_separator));
        text[start - usize::from(is_sign)..start + piece.len()].trim_end_matches('.')
    };
    pieces.map(signed).filter(|word| !word.is_empty()).map(move |word| Word::new(word, line))
}

/// Where `part`, a slice of `whole`, starts.
fn offset(whole: &str, part: &str) -> usize {
    part.as_ptr().addr() - whole.as_ptr().addr()
}
