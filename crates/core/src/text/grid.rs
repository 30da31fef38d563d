//! A whole reader for puzzles whose boards are rectangles of symbols.

use super::{Line, Role, Syntax, counts_up, lines, paragraphs, roles, without_row_numbers, words};
use crate::InputError;

/// The boards of `text`, each as rows of cells. A cell is one of the characters of `symbols`.
///
/// There is at least one board, and its rows have one length. Titles, borders, brackets and row
/// numbers are left out. A line that is half symbols is a row, so a slip in it is an error. So is a
/// board that is captioned as a goal.
///
/// ```
/// let boards = puzzle_toolkit_core::text::grids("Level 3\n0 1\n1 1\n\n10/00", "01")?;
/// assert_eq!(boards, [[["0", "1"], ["1", "1"]], [["1", "0"], ["0", "0"]]]);
/// # Ok::<(), puzzle_toolkit_core::InputError>(())
/// ```
pub fn grids<'a>(text: &'a str, symbols: &str) -> Result<Vec<Vec<Vec<&'a str>>>, InputError> {
    let cells = |row: &'a str| words(row).flat_map(|word| word.split_inclusive(|_| true));
    let is_cell = |cell: &&str| symbols.contains(cell);
    let is_row = |line: &Line<'a>| {
        let (known, all) = (cells(line.text).filter(is_cell).count(), cells(line.text).count());
        let is_value = line.label().contains(char::is_alphabetic) && all < 3;
        let numbers_columns = known < all && all > 2 && counts_up(cells(line.text));
        2 * known >= all.max(1) && !is_value && !numbers_columns
    };
    let fail = |error: InputError| Err(error.located_in(text));
    let help = format!("write a row of the symbols {symbols} on each line");
    let (mut boards, mut captions) = (Vec::new(), Vec::new());
    let lines = lines(text, Syntax { symbols, no_lists: false }).map(|line| line.row_if(is_row));
    for paragraph in paragraphs(lines, false) {
        let paragraph = paragraph.map_err(|error| error.located_in(text))?;
        captions.extend(paragraph.caption.map(|caption| (boards.len(), caption)));
        let is_clean = paragraph.rows.iter().all(|row| cells(row.text).all(|it| is_cell(&it)));
        let rows = without_row_numbers(&paragraph.rows).filter(|_| !is_clean);
        let rows = rows.unwrap_or(paragraph.rows);
        let board: Vec<Vec<_>> = rows.iter().map(|row| cells(row.text).collect()).collect();
        if let Some(cell) = board.iter().flatten().find(|cell| !is_cell(cell)) {
            return fail(InputError::about(cell, "is not a cell").with_help(help));
        } else if let Some(y) = board.iter().position(|row| row.len() != board[0].len().max(1)) {
            return fail(InputError::about(rows[y].text, "is not as long as the first row"));
        }
        boards.extend((!board.is_empty()).then_some(board));
    }
    let roles = roles(&captions, boards.len()).map_err(|error| error.located_in(text))?;
    match roles.iter().find(|given| given.1.role == Some(Role::Goal)) {
        Some((_, goal)) => {
            fail(InputError::about(goal.text, "marks a goal, but the goal is fixed"))
        }
        None if boards.is_empty() => fail(InputError::new("there is no board").with_help(help)),
        None => Ok(boards),
    }
}
