//! A board drawn in text, which knows where each of its cells was written.

use std::sync::Arc;

use puzzle_toolkit_core::text::{excerpt, plural};
use puzzle_toolkit_core::{InputError, limits};

use crate::bits::{Cells, Set};
use crate::geometry::Tray;
use crate::puzzle::Piece;
use crate::rules::Rules;

/// Where a drawing stands, for errors.
#[derive(Clone, Debug)]
pub(super) struct Source {
    pub(super) text: Arc<str>,
    pub(super) offset: usize,
    /// Its key, in a config.
    pub(super) key: Option<&'static str>,
}

impl Source {
    pub(super) fn error_at(&self, offset: usize, cause: &str) -> InputError {
        let cause = self.key.map_or(cause.to_owned(), |key| format!("in `{key}`, {cause}"));
        InputError::new(cause).at_offset(&self.text, offset)
    }
}

#[derive(Clone, Debug)]
pub(super) struct Drawing {
    pub(super) source: Source,
    /// Where in the source each cell is.
    offsets: Vec<usize>,
    pub(super) tray: Tray,
    /// In the order of their first cells.
    pub(super) pieces: Vec<Piece>,
    pub(super) doors: Vec<Piece>,
}

/// The cells of each row: words if any row has a space, and else characters.
pub(super) fn cells_of<'a>(rows: &[&'a str]) -> Vec<Vec<&'a str>> {
    let in_words = rows.iter().any(|row| row.contains(char::is_whitespace));
    let cells = |row: &&'a str| {
        let cells =
            row.split_whitespace().flat_map(|word| word.split_inclusive(move |_| !in_words));
        cells.take(limits::BLOCK_CELLS + 1).collect()
    };
    rows.iter().take(limits::BLOCK_CELLS + 1).map(cells).collect()
}

impl Drawing {
    /// `locate` gives the offset in the source of a cell of `rows`, or of an empty part of one.
    pub(super) fn read(
        source: Source,
        rows: &[Vec<&str>],
        locate: impl Fn(&str) -> usize,
        rules: &Rules,
    ) -> Result<Self, InputError> {
        let cols = rows.first().map_or(0, Vec::len);
        if cols == 0 {
            return Err(source.error_at(source.offset, "there are no cells"));
        }
        for (number, row) in (1..).zip(rows) {
            if (number - 1) * cols + row.len() > limits::BLOCK_CELLS {
                let cause = format!("more than the limit of {} cells", limits::BLOCK_CELLS);
                let help = "walls count too; the edge of the board needs none";
                return Err(source.error_at(locate(row[0]), &cause).with_help(help));
            } else if row.len() != cols {
                let end = || row.last().map_or(source.offset, |last| locate(&last[last.len()..]));
                let at = row.get(cols).map_or_else(end, |cell| locate(cell));
                let cause =
                    format!("row {number} has {}, but row 1 has {cols}", plural(row.len(), "cell"));
                let help = "write `.` for an empty cell, and spaces between all cells or none";
                return Err(source.error_at(at, &cause).with_help(help));
            }
        }
        let (tray, cells) =
            (Tray { rows: rows.len(), cols, walls: Cells::default() }, rows.concat());
        let offsets = cells.iter().map(|cell| locate(cell)).collect();
        let mut drawing = Self { source, offsets, tray, pieces: Vec::new(), doors: Vec::new() };
        cells
            .into_iter()
            .enumerate()
            .try_for_each(|(cell, name)| drawing.add(Cells::only(cell), name, rules))?;
        for Piece { name, cells } in &drawing.pieces {
            let detached = tray.detached(*cells);
            if !detached.is_empty() {
                let cause = format!("piece `{name}` is in separate parts");
                let help = "join them side to side, or give each a name of its own";
                return Err(drawing.cell_error(detached, &cause).with_help(help));
            }
        }
        Ok(drawing)
    }

    fn add(&mut self, cell: Cells, name: &str, rules: &Rules) -> Result<(), InputError> {
        let is = |sign: char, on_cards: &str| {
            name.chars().all(|c| c == sign) || (rules.exit.is_some() && name == on_cards)
        };
        if is('.', "o") {
            return Ok(());
        } else if is('#', "x") {
            self.tray.walls = self.tray.walls | cell;
            return Ok(());
        } else if !is_name(name) {
            let help = format!("use up to {} characters, and no `#`", limits::PIECE_NAME);
            return Err(self
                .cell_error(cell, &format!("`{}` cannot name a piece", excerpt(name)))
                .with_help(help));
        } else if self.tray.cols == 1 && name.chars().count() > 1 {
            // With no spaces between cells, it would be written back as a row of several.
            return Err(self.cell_error(cell, "on a board of one column, a name is one character"));
        }
        join(
            if rules.doors.contains_key(name) { &mut self.doors } else { &mut self.pieces },
            name,
            cell,
        );
        Ok(())
    }

    /// An error about the drawing as a whole.
    pub(super) fn error(&self, cause: &str) -> InputError {
        self.source.error_at(self.source.offset, cause)
    }

    /// An error that points at the first of `cells`.
    pub(super) fn cell_error(&self, cells: Cells, cause: &str) -> InputError {
        let cell = cells.first();
        let (row, col) = (cell / self.tray.cols + 1, cell % self.tray.cols + 1);
        self.source.error_at(self.offsets[cell], &format!("row {row}, column {col}: {cause}"))
    }
}

/// Whether `word` can stand for a piece or a door.
pub(super) fn is_name(word: &str) -> bool {
    let is_odd = |c: char| c == '#' || c.is_control() || c.is_whitespace();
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
