//! From a paragraph to the boards in it, with their size lines.

use puzzle_toolkit_core::Advice;

use super::rows::{Rows, SIZE, Wanted};
use super::scan::Kind;
use super::{Boards, Fault, first_that_reads};
use crate::Size;

impl Rows<'_> {
    /// The number that the first row is, if it is one.
    pub(super) fn lone_number(self) -> Option<usize> {
        let mut cells = self.filled(0).map(|cell| cell as usize);
        if self.rows[0].kind == Kind::Digits {
            let is_one_word = self.spans(0).windows(2).all(|pair| pair[0].1 == pair[1].0);
            let append = |number, digit| (digit < 10).then_some(number * 10 + digit);
            return cells.try_fold(0, append).filter(|_| is_one_word);
        }
        cells.next().filter(|&number| number > 0 && cells.next().is_none())
    }

    /// The size that the first row gives, if it can be a size line.
    pub(super) fn size_line(self, outer: Option<Wanted>) -> Option<Result<Wanted, Fault>> {
        let mut cells = self.filled(0).map(|cell| cell as usize);
        let (rows, cols) = match (self.rows[0].kind, [(); 4].map(|()| cells.next())) {
            (
                Kind::Size | Kind::SizeAndColon | Kind::SizeOrCells | Kind::SizeOrDigits,
                [Some(rows), Some(0), Some(cols), None],
            ) => (rows, cols),
            (Kind::Plain, [Some(rows @ 1..), Some(cols @ 1..), None, _]) => (rows, cols),
            (Kind::Plain | Kind::Digits, _) => self.lone_number().map(|side| (side, side))?,
            _ => return None,
        };
        let fault = |cause: &str| Fault::new(self.offset(0), cause).scored(self.header_score());
        if self.rows[0].kind == Kind::SizeAndColon && rows != cols {
            let fits = |outer: &Wanted| {
                [(rows, cols), (cols, rows)].contains(&(outer.size.rows(), outer.size.cols()))
            };
            let doubt = || {
                let cause = format!(
                    "{rows}x{cols} is rows by columns here, but columns by rows in other programs"
                );
                let [here, turned] =
                    [format!("{rows}x{cols}"), format!("{cols}x{rows}")].map(|size| SIZE.to(size));
                fault(&cause).help(
                    Advice::from("say ")
                        + here
                        + format!(" for {rows} rows, or ")
                        + turned
                        + format!(" for {cols}"),
                )
            };
            return Some(outer.filter(fits).ok_or_else(doubt));
        }
        Some(match (Size::new(rows, cols), outer) {
            (Err(error), _) => Err(fault(error.cause())),
            (Ok(size), Some(outer)) if size != outer.size => {
                Err(fault(&format!("this line says {size}, but the size is to be {}", outer.size)))
            }
            (Ok(size), _) => Ok(Wanted { size, in_file: true }),
        })
    }

    /// A first row as wide as the second is more likely part of the grid than a header.
    pub(super) fn header_score(self) -> usize {
        let is_like_next = self.rows.len() > 1 && self.filled(0).count() == self.filled(1).count();
        if is_like_next && !matches!(self.rows[0].kind, Kind::Size | Kind::SizeAndColon) {
            0
        } else {
            3
        }
    }

    /// Adds the boards of this paragraph. `count` is how many the file says that it has.
    pub(super) fn read_all(
        self,
        wanted: Option<Wanted>,
        count: Option<usize>,
        into: &mut Boards,
    ) -> Result<(), Fault> {
        let height = self.rows.len();
        let share = count.filter(|&count| count > 1 && height.is_multiple_of(count));
        first_that_reads(0..4, into, |way, into| match way {
            0 => Some(self.read(wanted, into)),
            1 => self.after_size_line(wanted, |rest, size| rest.read(size, into)),
            2 if height > 1 => Some(self.read_back_to_back(wanted, into)),
            3 => share.map(|count| {
                let mut starts = (0..height).step_by(height / count);
                starts.try_for_each(|y| self.part(y, y + height / count).read(wanted, into))
            }),
            _ => None,
        })
    }

    /// Runs `read` on what follows the first row, if that can be a size line.
    fn after_size_line(
        self,
        outer: Option<Wanted>,
        read: impl FnOnce(Self, Option<Wanted>) -> Result<(), Fault>,
    ) -> Option<Result<(), Fault>> {
        let size = self.size_line(outer).filter(|_| self.rows.len() > 1)?;
        let rest = self.part(1, self.rows.len());
        Some(match size {
            Ok(size) => read(rest, Some(size)).map_err(|fault| fault.scored(self.header_score())),
            Err(fault) if self.header_score() > 0 => Err(fault.scored(rest.different_tiles())),
            Err(fault) => Err(fault),
        })
    }

    fn read_back_to_back(self, wanted: Option<Wanted>, into: &mut Boards) -> Result<(), Fault> {
        let mut rest = self;
        while !rest.rows.is_empty() {
            let mut taken = 0;
            let mut read_first = |grid: Self, header: usize, wanted, into: &mut Boards| {
                let height = grid.first_height(wanted);
                taken = header + height;
                grid.part(0, height).read(wanted, into)
            };
            // A lone cell among other rows is a header or a slip, never a board.
            let is_lone = wanted.is_none() && rest.filled(0).count() == 1;
            first_that_reads(0..2, into, |way, into| match way {
                0 if is_lone => {
                    Some(Err(Fault::new(rest.offset(0), "this line is not part of a board")))
                }
                0 => Some(read_first(rest, 0, wanted, into)),
                _ if rest.size_line(wanted)?.is_err() => None,
                _ => rest.after_size_line(wanted, |after, size| read_first(after, 1, size, into)),
            })?;
            rest = rest.part(taken.min(rest.rows.len()), rest.rows.len());
        }
        Ok(())
    }

    /// How many rows the first of several boards takes: one if it is a flat list.
    fn first_height(self, wanted: Option<Wanted>) -> usize {
        let width = self.filled(0).count();
        if let Some(Wanted { size, .. }) = wanted {
            return match width {
                _ if self.part(0, 2).is_column() => size.cells(),
                _ if width > size.cols() => 1,
                _ => size.rows(),
            };
        }
        if self.rows.len() == 1 {
            return 1;
        }
        let next_width = self.filled(1).count();
        if width.abs_diff(next_width) > 1 {
            return 1;
        }
        // Two rows of one board hold each of 0 to `width` once at most. More such cells than that
        // mean that each row is a flat list.
        let width = width.max(next_width);
        let low = self.filled(0).chain(self.filled(1)).filter(|&tile| tile as usize <= width);
        if low.count() > width + 1 { 1 } else { width }
    }
}
