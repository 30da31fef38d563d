//! From some rows to one board, or to the reason why they are not one.

use std::ops::Range;

use puzzle_toolkit_core::text::{Form, plural};
use puzzle_toolkit_core::{Advice, InputError};

use super::Result;
use super::table::{Table, UNKNOWN};
use super::words::tile;
use super::{GOAL, Reader, SIZE};
use crate::Size;
use crate::board::first_misfit;

impl<'a> Reader<'a, '_> {
    /// Adds the board that `rows` make, and returns their end. `is_whole` if they have every tile.
    pub(super) fn add(
        &mut self,
        table: &Table<'a>,
        rows: Range<usize>,
        wanted: Option<Size>,
        is_whole: bool,
    ) -> Result<usize> {
        let (cells, first) = (table.cells(&rows), table.lines[rows.start].text);
        let row_words = |y: usize| {
            self.vocabulary.map_or_else(|| table.words(y), |it| it.cells(table.lines[y].text))
        };
        let words = || rows.clone().flat_map(row_words);
        if !is_whole && cells.contains(&UNKNOWN) {
            let is_tile =
                |it: &str| tile(it).is_some() || table.run_length.is_some() && it.len() == 1;
            let is_known = |it| self.vocabulary.map_or(is_tile(it), |all| all.tile(it).is_some());
            let word = words().find(|word| !is_known(word)).unwrap_or(first);
            let advice = "a tile is a number from 1 up, the blank is 0, and # starts a comment; for tiles with letters, give the solved board as ";
            let advice = self.vocabulary.map_or(advice + GOAL, |it| it.summary().into());
            return Err(InputError::about(word, "is not a tile").with_advice(advice));
        }
        let lacks_blank = !is_whole && self.vocabulary.is_none() && !cells.contains(&0);
        let is_cut_short =
            rows.len() == 1 && wanted.is_some_and(|it| it.cells() == cells.len() + 1);
        let gap = match lacks_blank && cells.len() > 1 {
            true if is_cut_short && !first.contains("  ") => Some((rows.start, cells.len())),
            true => table.gap(&rows),
            false => None,
        };
        let size = self.shape(table, &rows, wanted, gap.map(|gap| gap.0))?;
        let (mut board, mut note) = (std::borrow::Cow::from(cells), None);
        if let Some((y, x)) = gap {
            board.to_mut().insert(table.cells(&(rows.start..y)).len() + x, 0);
            let place =
                if board.last() == Some(&0) { "the last cell" } else { "the gap in this row" };
            note = Some(
                InputError::new(format!("there is no blank, so {place} is taken as the blank"))
                    .at(table.lines[y].text),
            );
        } else if lacks_blank {
            let count = cells.len();
            let largest = cells.iter().position(|&tile| tile as usize == count && count > 1);
            let Some(index) = largest.filter(|_| wanted.is_some() || size.rows() == size.cols())
            else {
                let doubt =
                    Advice::from(format!("is a row missing? If {count} is the blank, say "))
                        + SIZE.to(size);
                let error = InputError::new(format!(
                    "there is no blank in the {} from here",
                    plural(rows.len(), "row")
                ));
                return Err(error
                    .at(first)
                    .with_advice(largest.map_or(NO_BLANK.into(), |_| doubt)));
            };
            board.to_mut()[index] = 0;
            note = Some(
                InputError::new(format!("there is no blank, so {count} is taken as the blank"))
                    .at(first),
            );
        } else if wanted.is_none() && table.is_column(&rows) {
            let rest = rows.len() - 1;
            if cells[0] as usize == rest && rest > 1 && rest.isqrt().pow(2) == rest {
                let error = InputError::about(first, "could be a tile, or the number of cells");
                return Err(
                    error.with_advice("leave a count out; for a column, say " + SIZE.to(size))
                );
            }
            note = Some(
                InputError::new(format!("a number on each line is read as a {size} board"))
                    .at(first),
            );
        }
        let misfit = || self.vocabulary.map_or_else(|| misfit(&board), |it| it.misfit(&board));
        if let Some((index, error)) = (!is_whole).then(misfit).flatten() {
            return Err(error.at(words().nth(index).unwrap_or(table.lines[rows.end - 1].text)));
        }
        self.boards.cells.extend(&*board);
        self.boards.sizes.push(size);
        note.into_iter().for_each(|note| self.note(note));
        Ok(rows.end)
    }

    /// The size of the board of `rows`. Its row `short` has one cell more than is written.
    fn shape(
        &self,
        table: &Table<'_>,
        rows: &Range<usize>,
        wanted: Option<Size>,
        short: Option<usize>,
    ) -> Result<Size> {
        let (height, first) = (rows.len(), table.lines[rows.start]);
        let count = table.cells(rows).len() + usize::from(short.is_some());
        let width = |y| table.row(y).len() + usize::from(short == Some(y));
        let is_only_row = first.form == Form::Nested && table.lines.len() == 1;
        let is_flat = height == 1 && !is_only_row || table.is_column(rows);
        if rows.clone().any(|y| width(y) != width(rows.start)) {
            let mut widths: Vec<_> = rows.clone().map(width).collect();
            let usual = *widths.select_nth_unstable(height / 2).1;
            let odd = rows.clone().find(|&y| width(y) != usual).unwrap_or(rows.start);
            let (more, help) = match table.cells(rows).contains(&0) {
                true => ("", "every row of a board has the same number of cells"),
                false => (", and there is no blank", NO_BLANK),
            };
            let cause = format!(
                "this row has {}, but others have {usual}{more}",
                plural(width(odd), "cell")
            );
            return Err(InputError::new(cause).at(table.lines[odd].text).with_help(help));
        }
        let size = match wanted {
            Some(size) if is_flat && size.cells() == count => Ok(size),
            None if is_flat && count == 1 => Err(InputError::about(first.text, "is no board")),
            None if is_flat && count.isqrt().pow(2) == count => {
                Size::new(count.isqrt(), count.isqrt())
            }
            // A column with a prime number of cells has no other shape.
            None if is_flat && (height == 1 || sides(count).count() > 1) => Err(shapeless(count)),
            _ => Size::new(height, width(rows.start)),
        };
        let size = size.map_err(|error| error.at(first.text))?;
        let source = if self.lines.was_sized { "its size line says" } else { "the size is set to" };
        let Some(wanted) = wanted.filter(|&wanted| wanted != size) else { return Ok(size) };
        let found = if is_flat {
            format!("this has {}", plural(count, "cell"))
        } else {
            format!("the grid is {size}")
        };
        Err(InputError::new(format!("{found}, but {source} {wanted}")).at(first.text))
    }
}

const NO_BLANK: &str = "write 0 where the blank is";

/// The shorter sides of the rectangles of so many `cells`, the longest first.
fn sides(cells: usize) -> impl Iterator<Item = usize> {
    (1..=cells.isqrt()).rev().filter(move |&side| cells.is_multiple_of(side))
}

fn shapeless(cells: usize) -> InputError {
    let both = |side| [format!("{side}x{}", cells / side), format!("{}x{side}", cells / side)];
    let shapes: Vec<_> = sides(cells).take(3).flat_map(both).collect();
    let (last, others) = shapes.split_last().expect("1 divides every number");
    let advice = "say which, as in " + SIZE.to(&shapes[0]) + ", or put each row on a line";
    let cause = format!("{cells} cells could be {} or {last}", others.join(", "));
    InputError::new(cause).with_advice(advice + "; the blank is a cell too, written 0")
}

/// The first cell that keeps `board` from holding each tile once.
fn misfit(board: &[u32]) -> Option<(usize, InputError)> {
    let (index, mut seen) = (first_misfit(board)?, vec![false; board.len() + 1]);
    board.iter().for_each(|&tile| seen[board.len().min(tile as usize)] = true);
    let missing = seen.iter().position(|&seen| !seen).unwrap_or_default();
    let (equal, last) = ("has equal tiles or several blanks", board.len() - 1);
    let (cause, kind) = match board[index] as usize {
        0 => ("there are two blanks".to_owned(), equal),
        tile if tile <= last => (format!("{tile} appears twice"), equal),
        tile => (format!("{tile} is not between 1 and {last}"), "has a piece taken out"),
    };
    let advice = Advice::from(format!("if your puzzle {kind}, give its solved board as ")) + GOAL;
    Some((index, InputError::new(format!("{cause}, and {missing} is missing")).with_advice(advice)))
}
