//! Cutting a paragraph into boards, and the lines that give their size or their number.

use std::ops::Range;

use puzzle_toolkit_core::text::{Form, words};
use puzzle_toolkit_core::{InputError, fault};

use super::table::UNKNOWN;
use super::words::{size, tile};
use super::{Reader, Result, SIZE};
use crate::Size;

/// A line of numbers that is no row, with the number of boards above it.
pub(super) type Header<'a> = (Says, &'a str, usize);

#[derive(Clone, Copy)]
pub(super) enum Says {
    Size(Size),
    Number(usize),
}

impl Reader<'_, '_> {
    /// Adds the boards of the table.
    pub(super) fn cut(&mut self) -> Result<()> {
        let (mut y, mut stack) = (0, (0, 0));
        while y < self.table.lines.len() {
            let (line, width) = (self.table.lines[y], self.table.row(y).len());
            if let Some(says) = self.header(y)? {
                self.headers.push((says, line.whole, self.boards.sizes.len()));
                if width == 0 || size(line.label()).is_none() {
                    y += 1;
                    continue;
                }
            }
            // A size above the first board holds for every flat list of as many cells.
            let first = self.headers.iter().take(2).find_map(|it| size_of(it, 0));
            let wanted =
                self.next_size().or(first.filter(|it| it.cells() == width)).or(self.wanted);
            if wanted.is_none() && y >= stack.0 {
                stack = self.stack(y);
            }
            let rows = wanted.map_or(y..stack.0.min(y + stack.1), |size| self.rows_of(y, size));
            y = rows.end;
            self.add(rows, wanted)?;
        }
        Ok(())
    }

    fn next_size(&self) -> Option<Size> {
        size_of(self.headers.last()?, self.boards.sizes.len())
    }

    /// The rows of a board of this `size` that starts at row `y`.
    fn rows_of(&self, y: usize, size: Size) -> Range<usize> {
        let end = |height: usize| self.table.lines.len().min(y + height);
        // The first row may have a gap, or a cell too many.
        let height = match self.table.row(y).len().max(1) {
            _ if self.table.is_column(&(y..end(2))) => size.cells(),
            width if width.abs_diff(size.cols()) < 2 && width != size.cells() => size.rows(),
            width => (size.cells() + width / 2) / width,
        };
        y..end(height.max(1))
    }

    /// Where the boards of one width from row `y` end, and how many rows each has. There are as many as
    /// there are copies of a tile, and the median of a few such counts survives a slip.
    fn stack(&self, y: usize) -> (usize, usize) {
        let (table, width) = (&self.table, self.table.row(y).len());
        // A line of one number is a header, unless it could be a narrow row with a gap.
        let has_headers = width > 2 || width == 2 && table.has_blank;
        let is_flat = |cells: usize| cells.isqrt().pow(2) == cells;
        let goes_on = |other: usize| match other {
            1 => !has_headers,
            _ => other.abs_diff(width) <= 2 || !is_flat(other) && !is_flat(width),
        };
        // One row of another width may be a slip, but two start another board.
        let width_of = |y: usize| (y < table.lines.len()).then(|| table.row(y).len());
        let changes = |at: usize| width_of(at - 1) == Some(width) && width_of(at) != Some(width);
        let is_next = |at| at > y + 1 && changes(at) && width_of(at) == width_of(at + 1);
        let rows =
            (y..table.lines.len()).take_while(|&y| goes_on(table.row(y).len()) && !is_next(y));
        let height = rows.count();
        let cells = table.cells(&(y..y + height));
        let mut copies = [0, 1, 2, 3].map(|tile| cells.iter().filter(|&&it| it == tile).count());
        copies.sort_unstable();
        (y + height, height.div_ceil(copies[2].max(1)))
    }

    /// Whether the rows from `y` are a whole board of this `size`.
    fn is_board(&self, y: usize, size: Option<Size>) -> bool {
        let Some(size) = size.filter(|_| y < self.table.lines.len()) else { return false };
        let cells = self.table.cells(&self.rows_of(y, size));
        let is_shaped = [size.cols(), size.cells(), 1].contains(&self.table.row(y).len());
        is_shaped && cells.len() == size.cells() && self.misfit(cells).is_none()
    }

    /// What row `y` says, if it gives a size, counts or numbers the boards, or closes the file.
    fn header(&self, y: usize) -> Result<Option<Says>> {
        let (line, row, height) = (self.table.lines[y], self.table.row(y), self.table.lines.len());
        if let Some(sides) = size(line.label()) {
            return self.sized(sides, line.whole, !row.is_empty());
        }
        let is_long =
            row.len() > 5 || row.len() > 2 && line.form == Form::Digits && line.text.len() > 4;
        let is_row = is_long || line.form == Form::Nested || self.next_size().is_some();
        if is_row || self.is_board(y, self.wanted) {
            return Ok(None);
        }
        let is_one = row.len() == 1 || self.labelled.is_some() && row.contains(&UNKNOWN);
        let below = (y + 1 < height).then(|| self.table.row(y + 1).len());
        let numbers: Vec<_> = words(line.text).map(|it| tile(it).map(|it| it as usize)).collect();
        let (rows, cols) = match (size(line.text), &numbers[..]) {
            (Some(sides), _) => sides,
            (_, [Some(0), Some(0)]) if below.is_none() && y + self.headers.len() > 0 => {
                return Ok(Some(Says::Number(0)));
            }
            (_, &[Some(rows @ 1..), Some(cols @ 1..)]) => (rows, cols),
            (_, &[Some(number)]) if is_one => {
                let is_side = number > 1 && self.is_board(y + 1, Size::new(number, number).ok());
                let is_column = self.table.is_column(&(y..height.min(y + 4))) && !is_side;
                return Ok((!is_column).then_some(Says::Number(number)));
            }
            _ => return Ok(None),
        };
        // Two tiles may be a narrow board's row, perhaps with a gap in it.
        let is_alike = || words(self.table.lines[y + 1].text).count() == numbers.len();
        let has_gap = below == Some(3) && !self.table.has_blank;
        let may_be_row = rows != cols && (below == Some(row.len()) && is_alike() || has_gap);
        match may_be_row && !self.is_board(y + 1, Size::new(rows, cols).ok()) {
            true => Ok(None),
            false => self.sized((rows, cols), line.text, false),
        }
    }

    /// Before a colon and a flat list, some programs write the columns first: the sides `may_turn`.
    fn sized(&self, sides: (usize, usize), line: &str, may_turn: bool) -> Result<Option<Says>> {
        let size = Size::new(sides.0, sides.1).map_err(|error| error.at(line))?;
        let other = if may_turn { Size::new(sides.1, sides.0)? } else { size };
        match self.wanted {
            Some(wanted) if ![size, other].contains(&wanted) => {
                Err(fault!(line, "this line says {size}, but the expected size is {wanted}"))
            }
            None if size != other => {
                let problem = "is rows by columns here, but columns by rows in other programs";
                let advice = "say " + SIZE.to(size) + format!(" for {} rows, or ", sides.0);
                Err(fault!(line, "{size} {problem}").with_advice(advice + SIZE.to(other)))
            }
            wanted => Ok(Some(Says::Size(wanted.unwrap_or(size)))),
        }
    }

    /// Checks that each line of one number means something: the count of the boards, or the side,
    /// the cells or the place in the file of the next one. After the last, 0 or -1 closes the file.
    pub(super) fn check_headers(&self) -> Result<()> {
        let (sizes, count) = (&self.boards.sizes, self.boards.sizes.len());
        for (nth, &(says, text, before)) in self.headers.iter().enumerate() {
            let problem = match (says, sizes.get(before)) {
                (Says::Number(0), None) if count > 0 => continue,
                (_, None) => "has no board after it".to_owned(),
                (Says::Size(_), _) => continue,
                (Says::Number(n), _) if (nth, before, n) == (0, 0, count) => continue,
                (Says::Number(n), _) if self.headers.len() >= count && n == before + 1 => continue,
                (Says::Number(n), Some(size))
                    if [n, n.saturating_mul(n)].contains(&size.cells()) =>
                {
                    continue;
                }
                (_, Some(size)) => {
                    format!("is neither the side of the {size} board nor the count, {count}")
                }
            };
            return Err(InputError::about(text, &problem));
        }
        Ok(())
    }
}

/// The size that `header` gives to the `nth` board.
fn size_of(header: &Header<'_>, nth: usize) -> Option<Size> {
    if let &(Says::Size(size), _, before) = header { (before == nth).then_some(size) } else { None }
}
