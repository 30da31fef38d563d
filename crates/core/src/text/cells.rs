//! The words and cells of a line, and the few kinds of word that mean the same in every puzzle.

use unicode_segmentation::UnicodeSegmentation;

pub(super) fn is_bar(c: char) -> bool {
    matches!(c, '|' | '│' | '┃' | '║' | '¦')
}

pub(super) fn is_delimiter(c: char) -> bool {
    matches!(c, ',' | '，' | ';' | '\t') || is_bar(c)
}

/// Where `part`, a slice of `whole`, starts in it.
pub fn offset(whole: &str, part: &str) -> usize {
    part.as_ptr().addr() - whole.as_ptr().addr()
}

/// What follows `part`, a slice of `whole`.
pub fn after<'a>(whole: &'a str, part: &str) -> &'a str {
    &whole[offset(whole, part) + part.len()..]
}

/// Whether `word` is in `list`, which bars split. Case does not matter.
pub fn is_in(list: &str, word: &str) -> bool {
    list.as_bytes().split(|&it| it == b'|').any(|known| known.eq_ignore_ascii_case(word.as_bytes()))
}

/// Whether the letters of `text` have a word that [`is_in`] `list`.
pub fn has_word(list: &str, text: &str) -> bool {
    let words = text.split(|c: char| !c.is_alphabetic()).take(300);
    words.filter(|word| !word.is_empty()).any(|word| is_in(list, word))
}

/// The words of `text`, without quotes and bold marks. Spaces, delimiters and slashes split them.
pub fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    let pieces = text.split(|c: char| c.is_whitespace() || c == '/' || is_delimiter(c));
    let words = pieces.filter(|piece| !piece.is_empty()).map(|piece| {
        let word = piece.trim_matches(['"', '\'', '`', '“', '”']);
        let inside = word.strip_prefix("**").and_then(|rest| rest.strip_suffix("**"));
        inside.filter(|inside| inside.contains(|c| c != '*')).unwrap_or(word)
    });
    words.filter(|word| !word.is_empty())
}

/// The characters of the [`words`] of `text`. An emoji is one.
pub fn characters(text: &str) -> impl Iterator<Item = &str> + Clone {
    words(text).flat_map(|word| word.graphemes(true))
}

/// `row` without the bars of a drawn box at its sides.
pub(super) fn unboxed(row: &str) -> &str {
    let inside = row.trim_matches([' ', '\t']).strip_prefix(is_bar);
    inside.map_or(row, |inside| inside.strip_suffix(is_bar).unwrap_or(inside))
}

/// The [`words`] of a row, with an empty cell wherever two delimiters have nothing between them.
pub fn cells(row: &str) -> impl Iterator<Item = &str> + Clone {
    unboxed(row).split(is_delimiter).flat_map(|field| {
        let mut words = words(field);
        [words.next().unwrap_or(&field[..0])].into_iter().chain(words)
    })
}

/// The value of `12`, or of `12.0` as spreadsheets write it. One too big to hold is `usize::MAX`.
pub fn whole_number(word: &str) -> Option<usize> {
    let (digits, rest) = word.split_at(word.bytes().take_while(u8::is_ascii_digit).count());
    let is_whole = matches!(rest.trim_end_matches('0'), "" | ".") && !digits.is_empty();
    is_whole.then(|| digits.parse().unwrap_or(usize::MAX))
}

/// The number of a row that starts as `3.`, `3)`, `(3)`, `3:`, `3 |`, `#3` or `Turn 3:`, and its rest.
pub fn numbering(line: &str) -> Option<(usize, &str)> {
    let line = line.trim_start_matches([' ', '\t', '*']);
    let after_word = line.trim_start_matches(char::is_alphabetic).strip_prefix([' ', '.']);
    let marked = after_word.unwrap_or(line).trim_start_matches([' ', '(']);
    let digits = marked.strip_prefix('#').unwrap_or(marked);
    let (digits, after) = digits.split_at(digits.bytes().take_while(u8::is_ascii_digit).count());
    let ruled_off = after.strip_prefix(" |").filter(|it| !it.contains('|') && it.len() > 3);
    let rest = after.strip_prefix(['.', ')', ':']).or(ruled_off);
    let rest = rest.or(marked.starts_with('#').then_some(after))?;
    let rest = rest.strip_prefix("**").unwrap_or(rest);
    // In `1. 2. 3.` the points are decimal.
    let is_decimal = words(rest).next()?.strip_suffix('.').and_then(whole_number).is_some();
    let is_decimal = is_decimal && words(rest).nth(1).is_some();
    let is_number = rest.starts_with([' ', '\t']) && !(is_decimal && after.starts_with('.'));
    is_number.then_some((digits.parse().ok()?, rest))
}

/// Whether `word` is a date or a time: `2025-01-02`, `2.1.2025`, `01/02/2025` or `9:30`.
pub fn is_date(word: &str) -> bool {
    let word = word.trim_matches(|c: char| !c.is_alphanumeric());
    let Some(mark) = word.matches(['-', '/', '.', ':']).next() else { return false };
    let is_small = |part: &str| part.len() <= 2 && matches!(part.parse(), Ok(0..=60));
    let is_year = |part: &str| matches!(part.parse(), Ok(1900..2200));
    match word.split('T').next().unwrap_or(word).splitn(4, mark).collect::<Vec<_>>()[..] {
        [hour, minute, ..] if mark == ":" => {
            is_small(hour) && is_small(minute) && minute.len() == 2
        }
        // `04/13/25` may be a tile board.
        [a, b, c] if [a, b, c].iter().all(|it| it.len() == 2 && is_small(it)) => {
            c >= "10" && !('0'..='5').all(|digit| word.contains(digit))
        }
        // `2015-1-2` may be a guess and its answer, so a month after its year has two digits.
        [a, b, c] => {
            is_small(b) && (is_year(a) && b.len() == 2 && is_small(c) || is_small(a) && is_year(c))
        }
        _ => false,
    }
}
