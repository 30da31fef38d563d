//! Whole readers for rectangles of cells.

use super::{Line, Role, Syntax, characters, inside_margins, lines, paragraphs, plural, words};
use crate::{InputError, fault};

type Grid<'a> = Vec<Vec<&'a str>>;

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
pub fn grids<'a>(text: &'a str, symbols: &str) -> Result<Vec<Grid<'a>>, InputError> {
    let is_row = |line: &Line<'a>| {
        let all = characters(line.text).count();
        let known = characters(line.text).filter(|cell| symbols.contains(cell)).count();
        2 * known >= all.max(1) && !(line.has_name() && all < 3)
    };
    let help = format!("write a row of the symbols {symbols} on each line");
    let board = |rows: &mut Vec<Line<'a>>, _| {
        let board: Grid<'a> = rows.iter().map(|row| characters(row.text).collect()).collect();
        match board.iter().flatten().find(|cell| !symbols.contains(**cell)) {
            Some(cell) => Err(InputError::about(cell, "is not a cell").with_help(&help)),
            None => rectangle(board),
        }
    };
    let (mut boards, lines) = (Vec::new(), lines(text, Syntax { symbols, no_lists: false }));
    let outline = paragraphs(lines.map(|line| line.row_if(is_row)), false, |paragraph| {
        boards
            .extend(Some(inside_margins(&mut paragraph.rows, board)?).filter(|it| !it.is_empty()));
        Ok(boards.len())
    });
    let roles = outline.map_err(|error| error.located_in(text))?.roles;
    match roles.iter().find(|given| given.1.role == Some(Role::Goal)) {
        Some((_, goal)) => {
            Err(InputError::about(goal.text, "marks a goal, but the goal is fixed")
                .located_in(text))
        }
        None if boards.is_empty() => Err(InputError::new("there is no board").with_help(help)),
        None => Ok(boards),
    }
}

/// The cells of `rows`, whose labels are not known yet. They are words; or characters, if each row
/// is one word with several.
pub fn grid<'a>(rows: &[Line<'a>]) -> Result<Grid<'a>, InputError> {
    let rows = rows.iter().map(|row| row.text).filter(|row| words(row).next().is_some());
    let are_runs = rows.clone().all(|it| words(it).count() == 1 && characters(it).nth(1).is_some());
    let cells = |row| if are_runs { characters(row).collect() } else { words(row).collect() };
    rectangle(rows.map(cells).collect())
}

fn rectangle(rows: Grid<'_>) -> Result<Grid<'_>, InputError> {
    let width = rows.first().map_or(0, Vec::len);
    let Some(row) = rows.iter().find(|row| row.len() != width.max(1)) else { return Ok(rows) };
    let (start, found) = (row.first().unwrap_or(&""), plural(row.len(), "cell"));
    Err(fault!(start, "this row has {found}, but the first has {width}"))
}
