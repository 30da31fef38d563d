//! Cutting a paragraph into boards, and the lines that give their size or their number.
//!
//! A numbered board holds each tile once, so it ends before the first row that repeats one.

use puzzle_toolkit_core::text::{Form, whole_number, words};
use puzzle_toolkit_core::{InputError, fault};

use super::board::Rows;
use super::table::Table;
use super::words::size;
use super::{Reader, Result, SIZE};
use crate::Size;

impl<'a> Reader<'a, '_> {
    /// Adds the boards of `table`. If it `is_exact`, each must have a mark for its blank.
    pub(super) fn cut(&mut self, table: &Table<'a>, is_exact: bool) -> Result<()> {
        let (mut y, height) = (0, table.lines.len());
        while y < height {
            if self.header(table, y)? {
                y += 1;
                continue;
            }
            let width = table.row(y).len();
            // A size on the first line holds for every flat list of as many cells.
            let first = self.lines.first.filter(|size| size.cells() == width);
            let sized = self.lines.next.take().map(|next| next.0).or(first);
            let wanted = sized.or(self.wanted);
            let (end, is_whole) = self.scan(table, y, wanted);
            if is_exact && !is_whole {
                return Err(InputError::new("there is no complete board here"));
            }
            // A few rows more are likelier the damaged end of this board than another board.
            let is_cut =
                wanted.is_none() && end - y < width && (1..end - y).contains(&(height - end));
            self.lines.was_sized = sized.is_some();
            let rows = |end| Rows { table, rows: y..end, wanted };
            y = match end > y && !is_cut && self.add(&rows(end), is_whole).is_ok() {
                true => end,
                false => self.add(&rows(damaged_end(table, y, end, wanted)), false)?,
            };
        }
        Ok(())
    }

    /// The end of the rows from `y` that repeat no tile, and whether they hold every tile.
    fn scan(&mut self, table: &Table<'a>, y: usize, size: Option<Size>) -> (usize, bool) {
        let (mut end, mut count, height) = (y, 0, table.lines.len());
        let most = size.map_or(usize::MAX, Size::cells);
        if let Some(vocabulary) = self.vocabulary {
            while end < height && count < most {
                (end, count) = (end + 1, count + table.row(end).len());
            }
            return (end, count == most && vocabulary.misfit(table.cells(&(y..end))).is_none());
        }
        // The largest number may stand for the blank, and so be one more than any tile.
        let (limit, mut marked, mut is_whole) = (table.cells(&(y..height)).len() + 2, 0, false);
        self.seen.resize(self.seen.len().max(limit / 64 + 1), 0);
        for row in (y..height).map(|y| table.row(y)) {
            let is_new = |&tile: &u32| {
                let (word, bit) = (tile as usize / 64, 1 << (tile % 64));
                (tile as usize) < limit && {
                    (marked, self.seen[word]) = (marked.max(tile as usize), self.seen[word] ^ bit);
                    self.seen[word] & bit != 0
                }
            };
            let is_over = is_whole && (count >= most || row.len() != table.row(y).len());
            if is_over || !row.iter().all(is_new) {
                break;
            }
            (end, count) = (end + 1, count + row.len());
            is_whole = count == marked + 1;
        }
        self.seen[..=marked / 64].fill(0);
        (end, is_whole)
    }

    /// Whether the rows from `y` are a whole board of this size.
    fn is_board(&mut self, table: &Table<'a>, y: usize, (rows, cols): (usize, usize)) -> bool {
        let Ok(size) = Size::new(rows, cols) else { return false };
        let (end, is_whole) = self.scan(table, y, Some(size));
        let is_shaped = || [cols, size.cells(), 1].contains(&table.row(y).len());
        is_whole && table.cells(&(y..end)).len() == size.cells() && is_shaped()
    }

    /// Takes in row `y` if it gives a size, counts or numbers the boards, or closes the file.
    fn header(&mut self, table: &Table<'a>, y: usize) -> Result<bool> {
        let (line, width, height) = (table.lines[y], table.row(y).len(), table.lines.len());
        if let Some(sides) = size(line.label()) {
            return self.set_size(sides, line.whole, width > 0).map(|()| width == 0);
        }
        let is_long = width > 3 && line.text.len() > 7;
        let is_data = is_long || self.lines.next.is_some() || line.form == Form::Nested;
        let known = self.wanted.filter(|size| self.vocabulary.is_some() || size.cells() == 1);
        if is_data || known.is_some_and(|it| self.is_board(table, y, (it.rows(), it.cols()))) {
            return Ok(false);
        }
        let below = (y + 1 < height).then(|| table.row(y + 1).len());
        let has_runs = table.run_length.is_some();
        let number = |word| whole_number(word).or((word == "-1").then_some(0));
        let numbers: Vec<_> = words(line.text).map(number).collect();
        let (sides, may_be_row) = match (size(line.text), &numbers[..]) {
            // Among three cells, `x` may be the blank.
            (Some(sides), _) => {
                let shape = |y: usize| Some(words(table.lines.get(y)?.text).count().min(3));
                let is_like =
                    |y| shape(y).is_some_and(|words| (words == 3) == (numbers.len() == 3));
                (
                    sides,
                    width == 3
                        && below.is_none_or(|it| it <= 3)
                        && is_like(below.map_or(y.wrapping_sub(1), |_| y + 1)),
                )
            }
            (_, [Some(0), Some(0)]) => return Ok(below.is_none() && self.lines.was_sized),
            (_, &[Some(rows @ 1..), Some(cols @ 1..)]) => {
                let has_gap = has_runs || line.text.starts_with(' ') || line.text.contains("  ");
                ((rows, cols), has_gap || below.is_none_or(|it| it == width))
            }
            (_, &[Some(number)]) => {
                let is_side = number > 1 && self.is_board(table, y + 1, (number, number));
                let is_column = table.is_column(&(y..height.min(y + 4))) && !is_side;
                let is_run = below.is_none_or(|it| it <= width + 1) || self.scan(table, y, None).1;
                if is_column || is_run && width > 1 {
                    return Ok(false);
                }
                self.numbers.push((self.boards.sizes.len(), number, line.text));
                return Ok(true);
            }
            _ => return Ok(false),
        };
        if may_be_row && !self.is_board(table, y + 1, sides) {
            return Ok(false);
        }
        self.set_size(sides, line.text, false).map(|()| true)
    }

    /// Before a colon and a flat list, some programs write the columns first: the sides `may_turn`.
    fn set_size(
        &mut self,
        (rows, cols): (usize, usize),
        line: &'a str,
        may_turn: bool,
    ) -> Result<()> {
        let size = Size::new(rows, cols).map_err(|error| error.at(line))?;
        let other = if may_turn { Size::new(cols, rows)? } else { size };
        if let Some(wanted) = self.wanted.filter(|it| ![size, other].contains(it)) {
            return Err(fault!(line, "this line says {size}, but the expected size is {wanted}"));
        } else if self.wanted.is_none() && size != other {
            let error = fault!(
                line,
                "{size} is rows by columns here, but columns by rows in other programs"
            );
            let advice = "say " + SIZE.to(size) + format!(" for {rows} rows, or ");
            return Err(error.with_advice(advice + SIZE.to(other)));
        }
        let size = self.wanted.unwrap_or(size);
        self.lines.next = Some((size, line));
        self.lines.first = self.lines.first.or(self.boards.sizes.is_empty().then_some(size));
        Ok(())
    }

    /// Checks that each line of one number means something: the count of the boards, or the side,
    /// the cells or the place in the file of the next one. After the last, 0 or -1 closes the file.
    pub(super) fn check_numbers(&self) -> Result<()> {
        let (sizes, count) = (&self.boards.sizes, self.boards.sizes.len());
        let spare = self.lines.next.map(|(_, line)| (count, 1, line));
        for (nth, &(before, number, line)) in self.numbers.iter().chain(&spare).enumerate() {
            let is_place = self.numbers.len() >= count && (before..=before + 1).contains(&number);
            let is_size =
                |size: &Size| Size::new(number, number) == Ok(*size) || size.cells() == number;
            let problem = match sizes.get(before) {
                None if number == 0 && count > 0 => continue,
                None => "has no board after it".to_owned(),
                Some(size)
                    if is_place || is_size(size) || (nth, before, number) == (0, 0, count) =>
                {
                    continue;
                }
                Some(size) => {
                    format!("is neither the side of the {size} board nor the count, {count}")
                }
            };
            return Err(InputError::about(line, &problem));
        }
        Ok(())
    }
}

/// The end of the damaged board that starts at row `y`, so that its error names the right cell.
/// `sound` is the end of its rows that repeat no tile.
fn damaged_end(table: &Table<'_>, y: usize, sound: usize, wanted: Option<Size>) -> usize {
    let (width, left) = (table.row(y).len().max(1), table.lines.len() - y);
    let low = |y| table.row(y).iter().filter(|&&tile| tile as usize <= width).count();
    let rows = y..y + left.min(2);
    y + left.min(match wanted {
        Some(size) if width == size.cells() => 1,
        Some(size) if table.is_column(&rows) => size.cells(),
        Some(size) => size.rows().max(sound - y),
        None if width >= 4 && rows.clone().all(|y| 4 * low(y) >= 3 * width) => 1,
        None if left < 2 * width || sound - y >= width => left,
        None => width,
    })
}
