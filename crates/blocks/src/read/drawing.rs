//! A board drawn in text, which knows where each of its cells was written.

use puzzle_toolkit_core::text::{excerpt, plural};
use puzzle_toolkit_core::{InputError, limits};

use super::Result;
use crate::bits::{Cells, Set};
use crate::geometry::Tray;
use crate::puzzle::Piece;
use crate::rules::Rules;

/// Where a drawing starts, and its key if it is in a config.
pub(super) type Source<'a> = (&'a str, Option<&'static str>);

#[derive(Clone, Debug)]
pub(super) struct Drawing<'a> {
    pub(super) source: Source<'a>,
    pub(super) cells: Vec<&'a str>,
    pub(super) tray: Tray,
    /// In the order of their first cells.
    pub(super) pieces: Vec<Piece>,
    pub(super) doors: Vec<Piece>,
}

impl<'a> Drawing<'a> {
    /// `empty` stands for an empty cell, as `.` does.
    pub(super) fn read(
        source: Source<'a>,
        rows: &[Vec<&'a str>],
        empty: Option<&str>,
        rules: &Rules,
    ) -> Result<Self> {
        let (cols, (pieces, doors)) = (rows.first().map_or(0, Vec::len), Default::default());
        let tray = Tray { rows: rows.len(), cols, walls: Cells::default() };
        let mut drawing = Self { source, cells: rows.concat(), tray, pieces, doors };
        if cols == 0 {
            return Err(drawing.error("there are no cells"));
        } else if let Some(cell) = drawing.cells.get(limits::BLOCK_CELLS) {
            let cause = format!("more than the limit of {} cells", limits::BLOCK_CELLS);
            let help = "walls count too; the edge of the board needs none";
            return Err(drawing.error(&cause).at(cell).with_help(help));
        } else if let Some((number, row)) = (1..).zip(rows).find(|row| row.1.len() != cols) {
            let end = row.last().map_or(source.0, |last| &last[last.len()..]);
            let found = plural(row.len(), "cell");
            let error = drawing.error(&format!("row {number} has {found}, but row 1 has {cols}"));
            let help = "write `.` for an empty cell, and spaces between all cells or none";
            return Err(error.at(row.get(cols).unwrap_or(&end)).with_help(help));
        }
        for (cell, &name) in rows.iter().flatten().enumerate() {
            let is_car = rules.car.as_deref() == Some(name);
            drawing.add(Cells::only(cell), name, empty.filter(|_| !is_car), rules)?;
        }
        for Piece { name, cells } in &drawing.pieces {
            let detached = tray.detached(*cells);
            if !detached.is_empty() {
                let cause = format!("piece `{name}` is in separate parts");
                let help = "join them side to side, or give each part a different name";
                return Err(drawing.cell_error(detached, &cause).with_help(help));
            }
        }
        Ok(drawing)
    }

    fn add(&mut self, cell: Cells, name: &str, empty: Option<&str>, rules: &Rules) -> Result<()> {
        let is = |sign: char| name.chars().all(|c| c == sign);
        if is('.') || empty == Some(name) {
            return Ok(());
        } else if is('#')
            || name == "x" && rules.exit.is_some() && rules.car.as_deref() != Some(name)
        {
            self.tray.walls = self.tray.walls | cell;
            return Ok(());
        } else if !is_name(name) {
            let help = format!("use up to {} characters, and no `#`", limits::PIECE_NAME);
            let cause = format!("`{}` is not a valid piece name", excerpt(name));
            return Err(self.cell_error(cell, &cause).with_help(help));
        }
        let is_door = rules.doors.contains_key(name);
        join(if is_door { &mut self.doors } else { &mut self.pieces }, name, cell);
        Ok(())
    }

    /// The same without its text. Its errors point at `source`.
    pub(super) fn moved_to(self, source: &str) -> Drawing<'_> {
        let Self { source: (_, key), tray, pieces, doors, .. } = self;
        Drawing { source: (source, key), cells: Vec::new(), tray, pieces, doors }
    }

    /// Whether it has the size of a Rush Hour card.
    pub(super) fn is_card(&self) -> bool {
        (self.tray.rows, self.tray.cols) == (6, 6)
    }

    /// The cells that show `name`.
    pub(super) fn cells_of(&self, name: &str) -> Cells {
        Cells::of((0..self.cells.len()).filter(|&cell| self.cells[cell] == name))
    }

    /// An error about the drawing as a whole.
    pub(super) fn error(&self, cause: &str) -> InputError {
        let cause = self.source.1.map_or(cause.to_owned(), |key| format!("in `{key}`, {cause}"));
        InputError::new(cause).at(self.source.0)
    }

    /// An error that points at the first of `cells`.
    pub(super) fn cell_error(&self, cells: Cells, cause: &str) -> InputError {
        let (row, col) = (cells.first() / self.tray.cols + 1, cells.first() % self.tray.cols + 1);
        let error = self.error(&format!("row {row}, column {col}: {cause}"));
        error.at(self.cells.get(cells.first()).unwrap_or(&self.source.0))
    }
}

/// Whether `word` can stand for a piece or a door.
pub(super) fn is_name(word: &str) -> bool {
    let is_odd = |c: char| "#\u{fffd}".contains(c) || c.is_control() || c.is_whitespace();
    word.chars().count() <= limits::PIECE_NAME
        && !word.contains(is_odd)
        && word.contains(|c| c != '.')
}

/// Adds `cells` to the one of `pieces` that has this `name`, or as a new one.
pub(super) fn join(pieces: &mut Vec<Piece>, name: &str, cells: Cells) {
    match pieces.iter_mut().find(|piece| piece.name == name) {
        Some(piece) => piece.cells = piece.cells | cells,
        None => pieces.push(Piece { name: name.to_owned(), cells }),
    }
}
