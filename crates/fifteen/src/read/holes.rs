//! Rows with a hole, written `#`. On a tile board that sign starts a comment.

use puzzle_toolkit_core::InputError;
use puzzle_toolkit_core::text::{self, Caption, Form, Line, Syntax, words};
use rustc_hash::FxHashSet;

use super::Result;
use super::words::tile;

const HELP: &str = "for a board with holes, use `toolkit permutation`";

/// The words of `row`, or the characters of its only word.
fn cells(row: &str) -> Vec<&str> {
    match words(row).collect::<Vec<_>>()[..] {
        [word] => word.split_inclusive(|_| true).collect(),
        ref all => all.to_vec(),
    }
}

/// Refuses a comment that could be a row of the grid that it touches: it has as many cells, and they
/// could be further tiles. If the grid `has_labels`, any word as short as a label could be a tile.
pub(super) fn check_comments(text: &str, has_labels: bool) -> Result<()> {
    if !text.contains('#') {
        return Ok(());
    }
    let is_cell = |cell: &&str| *cell == "#" || tile(cell).is_some();
    let is_row = |line: &Line<'_>| match has_labels {
        true => Caption::read(line.text).is_none(),
        false => line.form == Form::Digits || cells(line.text).iter().all(is_cell),
    };
    let lines = text::lines(text, Syntax { symbols: "#_*", no_lists: false });
    let is_comment = |row: &Line<'_>| words(row.text).next().is_some_and(|it| it.starts_with('#'));
    for paragraph in text::paragraphs(lines.map(|it| it.row_if(is_row)), false) {
        // The reader reports a damaged file.
        let Ok(text::Paragraph { rows, .. }) = paragraph else { break };
        if !rows.iter().any(is_comment) {
            continue;
        }
        let grid = || rows.iter().filter(|row| !is_comment(row)).map(|row| cells(row.text));
        let (mut widths, mut tiles, mut longest) = (FxHashSet::default(), FxHashSet::default(), 0);
        for row in grid() {
            widths.insert(row.len());
            tiles.extend(row.iter().filter_map(|cell| tile(cell)));
            longest = row.iter().map(|cell| cell.len()).fold(longest, usize::max);
        }
        let could_be_row = |row: &&Line<'_>| {
            let row = cells(row.text);
            let is_new = |it: u32| !tiles.contains(&it) && it as usize <= rows.len() * row.len();
            let could_be_tile = |cell: &&str| match has_labels {
                true => cell.len() <= longest || tile(cell).is_some(),
                false => tile(cell).is_some_and(is_new),
            };
            let mut others = row.iter().filter(|cell| **cell != "#").peekable();
            let has_row_shape = row[0] == "#" && widths.contains(&row.len());
            has_row_shape && others.peek().is_some() && others.all(could_be_tile)
        };
        if let Some(row) = rows.iter().filter(|row| is_comment(row)).find(could_be_row) {
            let error = InputError::about(row.text, "could be a comment or a row with a hole");
            let help = format!("{HELP}; if it is a comment, start it with // instead");
            return Err(error.with_help(help).located_in(text));
        }
    }
    Ok(())
}

/// Replaces `error` with a clearer one if a `#` among the tiles has cut a row of `text` short.
pub(super) fn explain(error: InputError, text: &str) -> InputError {
    let is_hole = |line: &&str| {
        let mut all = words(line).take(99);
        all.clone().any(|it| it == "#")
            && all.clone().any(|it| it != "#")
            && all.all(|it| it == "#" || tile(it).is_some())
    };
    let mut near = text.lines().skip(error.line().unwrap_or(1).saturating_sub(2)).take(5);
    let Some(line) = near.find(is_hole) else { return error };
    let error = InputError::about(line, "has a # in it, which starts a comment here");
    error.with_help(format!("write 0 for the blank; {HELP}")).located_in(text)
}
