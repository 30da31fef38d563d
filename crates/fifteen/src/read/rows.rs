//! From some rows to one board, or to the reason why they are not one.

use puzzle_toolkit_core::text::plural;
use puzzle_toolkit_core::{Advice, Setting};

use super::scan::{EMPTY, Kind, Row};
use super::{Boards, Fault};
use crate::Size;
use crate::board::first_misfit;

pub(super) const SIZE: Setting = Setting::new("size");

/// A size that a board must have.
#[derive(Clone, Copy)]
pub(super) struct Wanted {
    pub(super) size: Size,
    /// It comes from a size line, not from the caller.
    pub(super) in_file: bool,
}

/// Some rows of a paragraph; at least one.
#[derive(Clone, Copy)]
pub(super) struct Rows<'a> {
    pub(super) text: &'a str,
    pub(super) cells: &'a [u32],
    pub(super) rows: &'a [Row],
}

impl<'a> Rows<'a> {
    pub(super) fn part(self, from: usize, to: usize) -> Self {
        Self { rows: &self.rows[from..to.min(self.rows.len())], ..self }
    }

    pub(super) fn row(self, index: usize) -> &'a [u32] {
        &self.cells[self.rows[index].start as usize..self.rows[index].end as usize]
    }

    pub(super) fn filled(self, index: usize) -> impl Iterator<Item = u32> + Clone {
        self.row(index).iter().copied().filter(|&cell| cell != EMPTY)
    }

    pub(super) fn offset(self, index: usize) -> usize {
        self.rows[index].offset as usize
    }

    fn all(self) -> &'a [u32] {
        &self.cells[self.rows[0].start as usize..self.rows[self.rows.len() - 1].end as usize]
    }

    /// Adds the one board that these rows make.
    pub(super) fn read(self, wanted: Option<Wanted>, into: &mut Boards) -> Result<(), Fault> {
        let is_spaced = || self.rows.iter().any(|row| row.kind == Kind::Plain);
        let is_size_line = |row: &&Row| {
            matches!(row.kind, Kind::Size | Kind::SizeAndColon)
                || (row.kind == Kind::SizeOrDigits && is_spaced())
        };
        if let Some(row) = self.rows.iter().find(is_size_line) {
            return Err(Fault::new(row.offset as usize, "a size line must have a board after it"));
        }
        let outcome = if self.all().contains(&EMPTY) {
            let (cells, rows) = self.without_empty_cells();
            Rows { text: self.text, cells: &cells, rows: &rows }.read_full(wanted, into)
        } else {
            self.read_full(wanted, into)
        };
        outcome.map_err(|fault| fault.scored(self.different_tiles()))
    }

    /// How many different tiles there are: a measure of how much this looks like a board.
    pub(super) fn different_tiles(self) -> usize {
        let mut seen = vec![false; self.all().len() + 2];
        let is_new = |&&cell: &&u32| {
            seen.get_mut(cell as usize).is_some_and(|seen| !std::mem::replace(seen, true))
        };
        self.all().iter().filter(is_new).count()
    }

    /// Empty cells are padding, but for one that stands where the missing blank fits.
    fn without_empty_cells(self) -> (Vec<u32>, Vec<Row>) {
        let height = self.rows.len();
        let mut is_used = vec![false; (0..height).map(|y| self.row(y).len()).max().unwrap_or(0)];
        for y in 0..height {
            is_used.iter_mut().zip(self.row(y)).for_each(|(used, &cell)| *used |= cell != EMPTY);
        }
        let empties = self.all().iter().filter(|&&cell| cell == EMPTY).count();
        let tiles = self.all().len() - empties;
        if height == 1 {
            let first = is_used.iter().position(|&used| used).filter(|_| empties > 1);
            let last = is_used.iter().rposition(|&used| used).filter(|_| empties > 1);
            is_used[first.unwrap_or(0)..=last.unwrap_or(tiles + empties - 1)].fill(true);
        }
        let gaps_in =
            |y| self.row(y).iter().zip(&is_used).filter(|&(&c, &used)| c == EMPTY && used);
        let has_gap = !self.all().contains(&0) && (0..height).flat_map(gaps_in).count() == 1;
        let (mut cells, mut rows) = (Vec::with_capacity(tiles + 1), Vec::with_capacity(height));
        for (y, &row) in self.rows.iter().enumerate() {
            let start = cells.len() as u32;
            cells.extend(self.row(y).iter().zip(&is_used).filter_map(|(&cell, &used)| {
                if cell == EMPTY { (has_gap && used).then_some(0) } else { Some(cell) }
            }));
            rows.push(Row { start, end: cells.len() as u32, ..row });
        }
        (cells, rows)
    }

    fn read_full(self, wanted: Option<Wanted>, into: &mut Boards) -> Result<(), Fault> {
        let has_blank = self.all().contains(&0);
        if !has_blank && let Some((y, x)) = self.aligned_gap() {
            let (mut cells, mut rows) = (Vec::new(), Vec::new());
            for (number, &row) in self.rows.iter().enumerate() {
                let start = cells.len();
                cells.extend(self.row(number));
                if number == y {
                    cells.insert(start + x, 0);
                }
                rows.push(Row { start: start as u32, end: cells.len() as u32, ..row });
            }
            into.notes.add(self.offset(y), || "the gap in this row is taken as the blank".into());
            return Rows { text: self.text, cells: &cells, rows: &rows }.read_full(wanted, into);
        }
        let size = self.size(wanted, has_blank)?;
        let (start, last) = (into.cells.len(), self.rows.len() - 1);
        let is_left_off = self.all().len() < size.cells();
        into.cells.extend(self.all());
        let board = &mut into.cells[start..];
        let highest = (!has_blank).then(|| board.iter_mut().find(|c| **c as usize == size.cells()));
        match highest {
            _ if is_left_off => into.cells.push(0),
            None => {}
            Some(Some(cell))
                if size.cells() > 1 && (wanted.is_some() || size.rows() == size.cols()) =>
            {
                *cell = 0;
            }
            Some(highest) => {
                let fault = self.no_blank(size, highest.is_some());
                into.cells.truncate(start);
                return Err(fault);
            }
        }
        if let Some(index) = first_misfit(&into.cells[start..]) {
            let fault = self.misfit(&into.cells[start..], index);
            into.cells.truncate(start);
            return Err(fault);
        }
        if is_left_off {
            let note = || "there is no blank, so it is taken to be in the last cell".to_owned();
            into.notes.add(self.offset(last), note);
        }
        if wanted.is_none() && size.cols() > 1 && self.is_column() {
            into.notes
                .add(self.offset(0), || format!("a number on each line is read as a {size} board"));
        }
        into.sizes.push(size);
        into.offsets.push(self.rows[0].offset);
        into.ends_with_size_line = wanted.is_some_and(|wanted| wanted.in_file);
        Ok(())
    }

    /// The size of the board. It has one cell more than the rows if the blank is left off.
    fn size(self, wanted: Option<Wanted>, has_blank: bool) -> Result<Size, Fault> {
        let (height, cells) = (self.rows.len(), self.all().len());
        let may_lack_blank = || !has_blank && cells > 1 && !self.is_column() && self.ends_evenly();
        let new = |rows, cols| {
            Size::new(rows, cols).map_err(|error| Fault::new(self.offset(0), error.cause()))
        };
        let differs = |found: String, Wanted { size, in_file }| {
            let source = if in_file { "its size line says" } else { "the size is set to" };
            Fault::new(self.offset(0), format!("{found}, but {source} {size}"))
        };
        if (height == 1 || self.is_column()) && self.rows[0].kind != Kind::Inner {
            return match wanted {
                Some(Wanted { size, .. }) if size.cells() == cells => Ok(size),
                Some(Wanted { size, .. }) if size.cells() == cells + 1 && may_lack_blank() => {
                    Ok(size)
                }
                Some(wanted) => Err(differs(format!("this has {}", plural(cells, "cell")), wanted)),
                None if cells.isqrt().pow(2) == cells => new(cells.isqrt(), cells.isqrt()),
                // A prime number of cells has no other shape.
                None if height > 1 && (2..=cells.isqrt()).all(|side| cells % side != 0) => {
                    new(cells, 1)
                }
                None => Err(self.shapeless(has_blank)),
            };
        }
        let width = self.row(0).len();
        match (0..height).find(|&y| self.row(y).len() != width) {
            Some(y) if y + 1 == height && self.row(y).len() + 1 == width && may_lack_blank() => {}
            Some(_) => return Err(self.ragged(has_blank)),
            None => {}
        }
        let size = new(height, width)?;
        match wanted {
            Some(wanted) if wanted.size != size => {
                Err(differs(format!("the grid is {size}"), wanted))
            }
            _ => Ok(size),
        }
    }

    fn shapeless(self, has_blank: bool) -> Fault {
        let cells = self.all().len();
        let sides = (1..=cells.isqrt()).rev().filter(|&side| cells.is_multiple_of(side)).take(3);
        let shapes: Vec<_> = sides
            .flat_map(|side| [(side, cells / side), (cells / side, side)])
            .map(|(rows, cols)| format!("{rows}x{cols}"))
            .collect();
        if !has_blank {
            return Fault::new(self.offset(0), format!("there is no blank in these {cells} cells"))
                .help(
                    Advice::from("write 0 for the blank, and give ")
                        + SIZE
                        + " unless the board is square",
                );
        }
        let (last, others) = shapes.split_last().expect("1 divides every number");
        Fault::new(
            self.offset(0),
            format!("{cells} cells could be {} or {last}", others.join(", ")),
        )
        .help(
            Advice::from("say which, as in ") + SIZE.to(&shapes[0]) + ", or put each row on a line",
        )
    }

    fn ragged(self, has_blank: bool) -> Fault {
        let mut widths: Vec<_> = (0..self.rows.len()).map(|y| self.row(y).len()).collect();
        let usual = *widths.select_nth_unstable(self.rows.len() / 2).1;
        let odd = (0..self.rows.len()).find(|&y| self.row(y).len() != usual).unwrap_or(0);
        let found = self.row(odd).len();
        let cause = format!("this row has {}, but others have {usual}", plural(found, "cell"));
        if !has_blank {
            return Fault::new(self.offset(odd), cause + ", and there is no blank")
                .help("write 0 where the blank is");
        }
        Fault::new(self.offset(odd), cause)
            .help("every row of a board has the same number of cells")
    }

    fn no_blank(self, size: Size, holds_highest: bool) -> Fault {
        let rows = plural(self.rows.len(), "row");
        let fault =
            Fault::new(self.offset(0), format!("there is no blank in the {rows} from here"));
        if !holds_highest || size.cells() == 1 {
            return fault.help("write 0 where the blank is");
        }
        let highest = size.cells();
        let doubt = format!("is a row missing? If {highest} is the blank, say ");
        fault.help(Advice::from(doubt) + SIZE.to(size))
    }

    fn misfit(self, board: &[u32], index: usize) -> Fault {
        let mut seen = vec![false; board.len()];
        board.iter().filter(|&&tile| (tile as usize) < board.len()).for_each(|&tile| {
            seen[tile as usize] = true;
        });
        let missing = seen.iter().position(|&seen| !seen).unwrap_or_default();
        let cause = match board[index] as usize {
            0 => "there are two blanks".to_owned(),
            tile if tile < board.len() => format!("{tile} appears twice"),
            tile => format!("{tile} is not between 1 and {}", board.len() - 1),
        };
        let position = self.rows[0].start as usize + index;
        let y =
            self.rows.partition_point(|row| row.end as usize <= position).min(self.rows.len() - 1);
        let word = self.spans(y).get(position - self.rows[y].start as usize).copied();
        let offset = self.offset(y) + word.map_or(0, |span| span.0);
        let fault = Fault::new(offset, format!("{cause}, and {missing} is missing"));
        if board[index] as usize >= board.len() {
            return fault;
        }
        let advice = "if your puzzle has equal tiles or several blanks, give its solved board as ";
        fault.help(Advice::from(advice) + Setting::new("goal"))
    }
}
