//! From some rows to one board, or to the reason why they are not one.

use std::borrow::Cow;
use std::ops::Range;

use puzzle_toolkit_core::text::{self, Form, MAX_NOTES, offset, plural};
use puzzle_toolkit_core::{Advice, InputError, fault};

use super::table::{Spelling, UNKNOWN};
use super::{GOAL, Reader, Result, SIZE};
use crate::Size;
use crate::board::first_misfit;

pub(super) const HOLES: &str = "for a board with a pocket or a hole, use `toolkit permutation`";
const NO_BLANK: &str = "write every cell, with 0 for the blank";

impl Reader<'_, '_> {
    /// Adds the board in `rows`.
    pub(super) fn add(&mut self, rows: Range<usize>, wanted: Option<Size>) -> Result<()> {
        let (table, first) = (&self.table, self.table.lines[rows.start].text);
        let mut board = Cow::from(table.cells(&rows));
        let written = || rows.clone().flat_map(|y| table.words(y)).filter(|it| !it.is_empty());
        let word = |index| written().nth(index).unwrap_or(table.lines[rows.end - 1].text);
        if board.contains(&UNKNOWN) {
            let word = word(board.iter().take_while(|&&it| it != UNKNOWN).count());
            return Err(InputError::about(word, "is not a tile").with_advice(self.tiles()));
        }
        let lacks_blank = self.labelled.is_none() && !board.contains(&0);
        let gap = lacks_blank.then(|| self.gap(&rows, wanted)).flatten();
        let (size, count) = (self.shape(&rows, gap.map(|gap| gap.0), wanted)?, board.len());
        if let Some((y, x)) = gap {
            board.to_mut().insert(table.cells(&(rows.start..y)).len() + x, 0);
        } else if lacks_blank {
            let error =
                fault!(first, "there is no blank in the {} from here", plural(rows.len(), "row"));
            let largest = board.iter().position(|&tile| tile as usize == count && !table.has_blank);
            board.to_mut()[largest.ok_or_else(|| error.clone().with_help(NO_BLANK))?] = 0;
            if wanted.is_none() && size.rows() != size.cols() {
                let doubt =
                    Advice::from(format!("is a row missing? If {count} is the blank, say "));
                return Err(error.with_advice(doubt + SIZE.to(size)));
            }
        }
        self.misfit(&board).map_or(Ok(()), |(index, error)| Err(error.at(word(index))))?;
        if lacks_blank && self.notes.len() < MAX_NOTES {
            let (y, blank) =
                gap.map_or((rows.start, count.to_string()), |it| (it.0, "the gap".into()));
            self.notes.push(fault!(
                table.lines[y].text,
                "there is no blank, so {blank} is taken as the blank"
            ));
        }
        self.boards.push(size, &board);
        Ok(())
    }

    /// The row and the column of a blank that is not written. Its row is one cell short, and lines
    /// up with a neighbour round the gap. A row that ends early could have lost any cell, so that
    /// counts only for the last.
    fn gap(&self, rows: &Range<usize>, wanted: Option<Size>) -> Option<(usize, usize)> {
        let table = &self.table;
        let widest = rows.clone().map(|y| table.row(y).len()).max();
        let width = if rows.len() == 1 { wanted.map(Size::cells) } else { widest }?;
        let y = rows.clone().find(|&y| table.row(y).len() + 1 == width)?;
        let spans = |y: usize| -> Vec<_> {
            let span = |at, word: &str| [at, at + word.len()];
            table.words(y).iter().map(|it| span(offset(table.lines[y].text, it), it)).collect()
        };
        let (row, is_last) = (spans(y), y + 1 == rows.end);
        let is_tight = row.first()?[0] == 0 && row.windows(2).all(|it| it[1][0] - it[0][1] == 1);
        if is_last && is_tight && matches!(table.spelling, Spelling::Numbers) {
            return Some((y, width - 1));
        }
        let mut full = spans([y.wrapping_sub(1), y + 1].into_iter().find(|y| rows.contains(y))?);
        let x = row.iter().zip(&full).position(|(cell, column)| cell[0] >= column[1]);
        let x = x.or(is_last.then_some(width - 1)).filter(|&x| x < full.len().min(width))?;
        full.remove(x);
        let is_flush = |side: usize| row.iter().zip(&full).all(|it| it.0[side] == it.1[side]);
        (is_flush(0) || is_flush(1)).then_some((y, x))
    }

    /// The size of the board in `rows`. Row `short` has one cell more than is written.
    fn shape(
        &self,
        rows: &Range<usize>,
        short: Option<usize>,
        wanted: Option<Size>,
    ) -> Result<Size> {
        let (table, first) = (&self.table, self.table.lines[rows.start]);
        let count = table.cells(rows).len() + usize::from(short.is_some());
        let width = |y| table.row(y).len() + usize::from(short == Some(y));
        let usual = (count + rows.len() / 2) / rows.len();
        if let Some(y) = rows.clone().find(|&y| width(y) != usual) {
            let (row, found) = (table.lines[y].text, plural(width(y), "cell"));
            let more = if table.has_blank { "" } else { ", and there is no blank" };
            let error = fault!(row, "this row has {found}, but others have {usual}{more}");
            return Err(error.with_help(format!("{NO_BLANK}; {HOLES}")));
        }
        let is_only_row = first.form == Form::Nested && table.lines.len() == 1;
        let is_flat = rows.len() == 1 && !is_only_row || table.is_column(rows);
        let is_square = |cells: usize| cells > 1 && cells.isqrt().pow(2) == cells;
        let size = match wanted {
            Some(size) if is_flat && size.cells() == count => Ok(size),
            None if is_flat && count < 2 => Err(InputError::about(first.text, "is not a board")),
            None if is_flat && is_square(count) => Size::new(count.isqrt(), count.isqrt()),
            // A column with a prime number of cells has no other shape, unless it starts with a count.
            None if is_flat
                && (rows.len() == 1
                    || sides(count).count() > 1
                    || is_square(count - 1) && table.row(rows.start) == [count as u32 - 1]) =>
            {
                Err(shapeless(count))
            }
            _ => Size::new(rows.len(), usual),
        };
        let size = size.map_err(|error| error.at(first.text))?;
        let Some(wanted) = wanted.filter(|&wanted| wanted != size) else { return Ok(size) };
        let source =
            if self.wanted.is_none() { "its size line says" } else { "the size is set to" };
        let found = if is_flat {
            format!("this has {}", plural(count, "cell"))
        } else {
            format!("the grid is {size}")
        };
        Err(fault!(first.text, "{found}, but {source} {wanted}"))
    }

    /// The first cell that keeps `board` from holding the right tiles.
    pub(super) fn misfit(&self, board: &[u32]) -> Option<(usize, InputError)> {
        if let Some((goal, labels)) = self.labelled {
            return labels.misfit(goal.cells(), board);
        }
        let (index, mut seen) = (first_misfit(board)?, vec![false; board.len() + 1]);
        board.iter().for_each(|&tile| seen[board.len().min(tile as usize)] = true);
        let missing = seen.iter().position(|&seen| !seen).unwrap_or_default();
        let (equal, last) = ("has equal tiles or several blanks", board.len() - 1);
        let (cause, kind) = match board[index] as usize {
            0 => ("there are two blanks".to_owned(), equal),
            tile if tile <= last => (format!("{tile} appears twice"), equal),
            tile => (format!("{tile} is not between 1 and {last}"), "has a piece taken out"),
        };
        let advice =
            Advice::from(format!("if your puzzle {kind}, give its solved board as ")) + GOAL;
        Some((
            index,
            InputError::new(format!("{cause}, and {missing} is missing")).with_advice(advice),
        ))
    }

    /// What a tile is.
    pub(super) fn tiles(&self) -> Advice {
        match self.labelled.map(|it| it.0.to_string().replace('\n', "/")) {
            Some(goal) => {
                format!("the tiles are those of the goal, {}", text::excerpt(&goal)).into()
            }
            None => {
                "a tile is a number from 1 up, the blank is 0, and # starts a comment; for tiles \
                     with letters, give the solved board as "
                    + GOAL
            }
        }
    }
}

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
