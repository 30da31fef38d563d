//! From some rows to one board, or to the reason why they are not one.

use std::borrow::Cow;
use std::ops::Range;

use puzzle_toolkit_core::text::{Form, offset, plural};
use puzzle_toolkit_core::{Advice, InputError, fault};

use super::table::{Table, UNKNOWN};
use super::words::tile;
use super::{GOAL, Reader, Result, SIZE};
use crate::Size;
use crate::board::first_misfit;

const NO_BLANK: &str = "write 0 where the blank is";
pub(super) const TILES: &str = "a tile is a number from 1 up, the blank is 0, and # starts a comment; \
                                for tiles with letters, give the solved board as ";

/// Some rows of a table, which are to be one board.
pub(super) struct Rows<'t, 'a> {
    pub(super) table: &'t Table<'a>,
    pub(super) rows: Range<usize>,
    pub(super) wanted: Option<Size>,
}

impl Reader<'_, '_> {
    /// Adds the board of `it`, and returns the end of its rows. `is_whole` if they have every tile.
    pub(super) fn add(&mut self, it: &Rows<'_, '_>, is_whole: bool) -> Result<usize> {
        let Rows { table, rows, .. } = it;
        let (mut board, first) = (Cow::from(table.cells(rows)), table.lines[rows.start].text);
        let labels = |y: usize| Some(self.vocabulary?.cells(table.lines[y].text));
        let words = || rows.clone().flat_map(|y| labels(y).unwrap_or_else(|| table.words(y)));
        if !is_whole && board.contains(&UNKNOWN) {
            let is_digit = |it| table.run_length.is_some() && u32::from_str_radix(it, 16).is_ok();
            let is_tile = |word| tile(word).is_some() || is_digit(word);
            let is_known = |it| self.vocabulary.map_or(is_tile(it), |all| all.tile(it).is_some());
            let word = words().find(|word| !is_known(word)).unwrap_or(first);
            let advice = self.vocabulary.map_or(TILES + GOAL, |it| it.summary().into());
            return Err(InputError::about(word, "is not a tile").with_advice(advice));
        }
        let lacks_blank = !is_whole && self.vocabulary.is_none() && !board.contains(&0);
        let gap = lacks_blank.then(|| it.gap()).flatten();
        let size = it.shape(gap.map(|gap| gap.0), self.lines.was_sized)?;
        let note = lacks_blank.then(|| it.add_blank(board.to_mut(), size, gap)).transpose()?;
        let misfit = || self.vocabulary.map_or_else(|| misfit(&board), |it| it.misfit(&board));
        if let Some((index, error)) = (!is_whole).then(misfit).flatten() {
            return Err(error.at(words().nth(index).unwrap_or(table.lines[rows.end - 1].text)));
        }
        self.boards.cells.extend(&*board);
        self.boards.sizes.push(size);
        note.into_iter().for_each(|note| self.note(note));
        Ok(rows.end)
    }
}

impl Rows<'_, '_> {
    /// The row and the column of a blank that is not written. Its row is one cell short, and lines
    /// up with a neighbour round the gap. A row that ends early could have lost any cell, so that
    /// counts only for the last.
    fn gap(&self) -> Option<(usize, usize)> {
        let Self { table, rows, wanted } = self;
        let widest = rows.clone().map(|y| table.row(y).len()).max();
        let width = if rows.len() == 1 { wanted.map(Size::cells) } else { widest }?;
        let y = rows.clone().find(|&y| table.row(y).len() + 1 == width)?;
        let spans = |y: usize| -> Vec<_> {
            let span = |at, word: &str| [at, at + word.len()];
            table.words(y).iter().map(|it| span(offset(table.lines[y].text, it), it)).collect()
        };
        let (row, is_last) = (spans(y), y + 1 == rows.end);
        let is_tight = row.first()?[0] == 0 && row.windows(2).all(|it| it[1][0] - it[0][1] == 1);
        if is_last && is_tight && table.run_length.is_none() {
            return Some((y, width - 1));
        }
        let mut full = spans([y.wrapping_sub(1), y + 1].into_iter().find(|y| rows.contains(y))?);
        let x = row.iter().zip(&full).position(|(cell, column)| cell[0] >= column[1]);
        let x = x.or(is_last.then_some(width - 1)).filter(|&x| x < full.len())?;
        full.remove(x);
        let is_flush = |side: usize| row.iter().zip(&full).all(|it| it.0[side] == it.1[side]);
        (is_flush(0) || is_flush(1)).then_some((y, x))
    }

    /// Puts a blank in the `gap`, or else in place of the largest number. Returns a note of that.
    fn add_blank(
        &self,
        board: &mut Vec<u32>,
        size: Size,
        gap: Option<(usize, usize)>,
    ) -> Result<InputError> {
        let (Self { table, rows, wanted }, count) = (self, board.len());
        if let Some((y, x)) = gap {
            board.insert(table.cells(&(rows.start..y)).len() + x, 0);
            return Ok(fault!(
                table.lines[y].text,
                "there is no blank, so the empty cell is read as the blank"
            ));
        }
        let (first, height) = (table.lines[rows.start].text, plural(rows.len(), "row"));
        let error = fault!(first, "there is no blank in the {height} from here");
        let largest = board.iter_mut().find(|tile| **tile as usize == count && count > 1);
        *largest.ok_or_else(|| error.clone().with_help(NO_BLANK))? = 0;
        if wanted.is_none() && size.rows() != size.cols() {
            let doubt = Advice::from(format!("is a row missing? If {count} is the blank, say "));
            return Err(error.with_advice(doubt + SIZE.to(size)));
        }
        Ok(fault!(first, "there is no blank, so {count} is taken as the blank"))
    }

    /// The size of the board. Its row `short` has one cell more than is written.
    fn shape(&self, short: Option<usize>, has_size_line: bool) -> Result<Size> {
        let Self { table, rows, wanted } = self;
        let (height, cells, first) = (rows.len(), table.cells(rows), table.lines[rows.start]);
        let count = cells.len() + usize::from(short.is_some());
        let width = |y| table.row(y).len() + usize::from(short == Some(y));
        if rows.clone().any(|y| width(y) != width(rows.start)) {
            let mut widths: Vec<_> = rows.clone().map(width).collect();
            let usual = *widths.select_nth_unstable(height / 2).1;
            let odd = rows.clone().find(|&y| width(y) != usual).unwrap_or(rows.start);
            let (more, help) = match cells.contains(&0) {
                true => ("", "every row of a board must have the same number of cells"),
                false => (", and there is no blank", NO_BLANK),
            };
            let (row, found) = (table.lines[odd].text, plural(width(odd), "cell"));
            let error = fault!(row, "this row has {found}, but others have {usual}{more}");
            return Err(error.with_help(format!(
                "{help}; for a board with a pocket or a hole, use `toolkit permutation`"
            )));
        }
        let is_only_row = first.form == Form::Nested && table.lines.len() == 1;
        let is_flat = height == 1 && !is_only_row || table.is_column(rows);
        let is_square = |cells: usize| cells > 1 && cells.isqrt().pow(2) == cells;
        let size = match *wanted {
            Some(size) if is_flat && size.cells() == count => Ok(size),
            None if is_flat && is_square(count) => Size::new(count.isqrt(), count.isqrt()),
            None if is_flat && count < 2 => Err(InputError::about(first.text, "is not a board")),
            None if is_flat
                && height > 1
                && is_square(count - 1)
                && cells[0] as usize == count - 1 =>
            {
                let error = InputError::about(first.text, "could be a tile, or the count of cells");
                Err(error.with_advice("for a column, say " + SIZE.to(format!("{count}x1"))))
            }
            // A column with a prime number of cells has no other shape.
            None if is_flat && (height == 1 || sides(count).count() > 1) => Err(shapeless(count)),
            _ => Size::new(height, width(rows.start)),
        };
        let size = size.map_err(|error| error.at(first.text))?;
        let Some(wanted) = wanted.filter(|&wanted| wanted != size) else { return Ok(size) };
        let source = if has_size_line { "its size line says" } else { "the size is set to" };
        let list = is_flat.then(|| format!("this has {}", plural(count, "cell")));
        let found = list.unwrap_or(format!("the grid is {size}"));
        Err(fault!(first.text, "{found}, but {source} {wanted}"))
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
