//! Cutting a paragraph into boards, and the lines that give their size or their number.
//!
//! A numbered board holds each tile once, so it ends before the first row that repeats one.

use puzzle_toolkit_core::InputError;
use puzzle_toolkit_core::text::{Form, Line, whole_number, words};

use super::Result;
use super::table::Table;
use super::words::size;
use super::{Reader, SIZE};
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
                return Err(InputError::new("there is no whole board here"));
            }
            // A few rows more are likelier the damaged end of this board than another board.
            let is_cut =
                wanted.is_none() && end - y < width && (1..end - y).contains(&(height - end));
            self.lines.was_sized = sized.is_some();
            y = match end > y && !is_cut && self.add(table, y..end, wanted, is_whole).is_ok() {
                true => end,
                false => self.add(table, y..damaged_end(table, y, end, wanted), wanted, false)?,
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
        let is_data = self.lines.next.is_some() || line.form == Form::Nested;
        let labelled = self.vocabulary.and(self.wanted).map(|size| (size.rows(), size.cols()));
        if is_data
            || width > 3 && line.text.len() > 7
            || labelled.is_some_and(|it| self.is_board(table, y, it))
        {
            return Ok(false);
        }
        let (has_runs, below) =
            (table.run_length.is_some(), (y + 1 < height).then(|| table.row(y + 1).len()));
        let numbers =
            words(line.text).map(|word| whole_number(word).or((word == "-1").then_some(0)));
        let is_spaced = |line: &Line<'_>| words(line.text).count() > 2;
        let sides = match (size(line.text), &numbers.collect::<Vec<_>>()[..]) {
            // Among three cells, `x` may be the blank.
            (Some(sides), _)
                if (width, below) != (3, Some(3)) && !(has_runs && y > 0 && below.is_none()) =>
            {
                sides
            }
            (Some(sides), _) if has_runs && table.lines[y + 1..].iter().take(1).any(is_spaced) => {
                sides
            }
            (Some(sides), _) if self.is_board(table, y + 1, sides) => sides,
            (_, [Some(0), Some(0)]) => return Ok(below.is_none() && self.lines.was_sized),
            (_, &[Some(rows @ 1..), Some(cols @ 1..)]) => {
                let has_gap = has_runs || line.text.starts_with(' ') || line.text.contains("  ");
                if !self.is_board(table, y + 1, (rows, cols))
                    && (has_gap || below.is_none_or(|it| it == width))
                {
                    return Ok(false);
                }
                (rows, cols)
            }
            (_, &[Some(number)]) => {
                let is_side = number > 1 && self.is_board(table, y + 1, (number, number));
                let is_column = table.is_column(&(y..height.min(y + 4))) && !is_side;
                let is_run = width > 1
                    && (below.is_none_or(|it| it <= width + 1) || self.scan(table, y, None).1);
                let is_all = self.wanted.is_some_and(|size| size.cells() == 1) && number == 0;
                let is_header = !is_column && !is_run && !is_all;
                self.numbers.extend(is_header.then_some((
                    self.boards.sizes.len(),
                    number,
                    line.text,
                )));
                return Ok(is_header);
            }
            _ => return Ok(false),
        };
        self.set_size(sides, line.text, false).map(|()| true)
    }

    /// Before a colon and a flat list, some programs write the columns first: the sides `may_turn`.
    fn set_size(&mut self, sides: (usize, usize), line: &'a str, may_turn: bool) -> Result<()> {
        let (size, turned) =
            (Size::new(sides.0, sides.1).map_err(|it| it.at(line))?, Size::new(sides.1, sides.0)?);
        let size = match self.wanted {
            Some(wanted) if wanted == size || may_turn && wanted == turned => wanted,
            Some(wanted) => {
                return Err(InputError::about(
                    line,
                    &format!("is a size, but that is set to {wanted}"),
                ));
            }
            None if may_turn && size != turned => {
                let cause = format!(
                    "{size} is rows by columns here, but columns by rows in other programs"
                );
                let advice = "say "
                    + SIZE.to(size)
                    + format!(" for {} rows, or ", sides.0)
                    + SIZE.to(turned);
                return Err(InputError::new(cause).at(line).with_advice(advice));
            }
            None => size,
        };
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
            let problem = match sizes.get(before) {
                None if number == 0 && count > 0 => continue,
                None => "has no board after it".to_owned(),
                Some(_) if is_place || (nth, before, number) == (0, 0, count) => continue,
                Some(size) if Size::new(number, number) == Ok(*size) || size.cells() == number => {
                    continue;
                }
                Some(size) => format!(
                    "is neither the side of the board, which is {size}, nor the number of boards, which is {count}"
                ),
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
