//! A first row or column that only labels the others.

use super::cells::{after, is_delimiter, unboxed, whole_number, words};
use super::lexer::{Form, Line};
use crate::InputError;

/// Whether `cells` are 1, 2, 3 or 0, 1, 2 or A, B, C, in either direction.
pub fn counts_up<'a>(cells: impl IntoIterator<Item = &'a str>) -> bool {
    let value = |cell: &str| match cell.as_bytes() {
        [letter @ (b'A'..=b'Z' | b'a'..=b'z')] => Some(usize::from(letter & 31)),
        _ => whole_number(cell),
    };
    let all: Vec<_> = cells.into_iter().map(value).collect::<Option<_>>().unwrap_or_default();
    let steps = |by: isize| all.windows(2).all(|it| it[0].checked_add_signed(by) == Some(it[1]));
    all.iter().any(|&number| number <= 1) && (steps(1) || steps(-1))
}

/// `rows` without their first column, if that counts them or is a list's bullets.
pub fn without_row_labels<'a>(rows: &[Line<'a>]) -> Option<Vec<Line<'a>>> {
    let firsts = || rows.iter().map(|row| words(row.text).next().unwrap_or_default());
    let are_bullets = ["-", "*"].iter().any(|mark| firsts().all(|first| first == *mark));
    let rest = |row: &Line<'a>| {
        let inside = unboxed(row.text);
        let rest = after(inside, words(inside).next()?).trim_start_matches("**");
        let rest = rest.trim_start_matches(['"', ' ']);
        let text = rest.strip_prefix(is_delimiter).unwrap_or(rest);
        (!text.is_empty()).then_some(Line { text, whole: text, ..*row })
    };
    let is_margin = rows.first()?.form != Form::Nested && (are_bullets || counts_up(firsts()));
    is_margin.then(|| rows.iter().map(rest).collect())?
}

/// Has a puzzle `read` the `rows` as they stand, or else without their margins, which it is told of.
/// Its boards must check themselves. If several margins would do, the rows are refused.
pub fn inside_margins<'a, T>(
    rows: &mut Vec<Line<'a>>,
    mut read: impl FnMut(&mut Vec<Line<'a>>, bool) -> Result<T, InputError>,
) -> Result<T, InputError> {
    read(rows, false).or_else(|error| {
        let width = |y: usize| words(rows[y].text).count();
        let has_top = rows.len() > 1 && width(0) + 1 >= width(1) && counts_up(words(rows[0].text));
        let below = (has_top && rows[0].form != Form::Nested).then(|| rows[1..].to_vec());
        let inside = below.as_deref().and_then(without_row_labels);
        let others = [without_row_labels(rows), below, inside].into_iter().flatten();
        let mut valid = others.filter_map(|mut rows| read(&mut rows, true).ok());
        valid.next().filter(|_| valid.next().is_none()).ok_or(error)
    })
}
