//! A board drawn in text: a character or a word for each cell.

use std::ops::Range;

use puzzle_toolkit_core::text::{excerpt, plural};
use puzzle_toolkit_core::{InputError, limits};
use toml::Spanned;

use crate::geometry::{Cells, Tray};
use crate::puzzle::{Cell, Piece};

pub(crate) struct Grid<'a> {
    config: &'a str,
    key: &'static str,
    drawing: &'a Spanned<String>,
    pub(crate) tray: Tray,
    /// Where in the drawing each cell is.
    spans: Vec<Range<usize>>,
    /// In the order of their first cells.
    pub(crate) pieces: Vec<Piece>,
}

impl<'a> Grid<'a> {
    /// Reads `drawing`, which is the value of `key` in `config`.
    pub(crate) fn read(
        config: &'a str,
        key: &'static str,
        drawing: &'a Spanned<String>,
    ) -> Result<Self, InputError> {
        let tray = Tray { rows: 0, cols: 0, walls: 0 };
        let mut grid = Self { config, key, drawing, tray, spans: Vec::new(), pieces: Vec::new() };
        grid.find_cells()?;
        grid.find_pieces()?;
        Ok(grid)
    }

    fn find_cells(&mut self) -> Result<(), InputError> {
        let text = self.drawing.get_ref();
        let rows = || text.lines().map(str::trim).filter(|row| !row.is_empty());
        let in_words = rows().any(|row| row.contains(char::is_whitespace));
        let start_of = |part: &str| part.as_ptr().addr() - text.as_ptr().addr();
        for row in rows() {
            let cells = row.split_whitespace().flat_map(|word| word.split_inclusive(|_| !in_words));
            let cells: Vec<_> = cells.take(limits::BLOCK_CELLS + 1).collect();
            if self.spans.len() + cells.len() > limits::BLOCK_CELLS {
                let cause = format!("more than the limit of {} cells", limits::BLOCK_CELLS);
                let help = "walls count too; the edge of the board needs none";
                return Err(self.error_at(start_of(row), &cause).with_help(help));
            }
            self.tray.rows += 1;
            if self.tray.rows == 1 {
                self.tray.cols = cells.len();
            } else if cells.len() != self.tray.cols {
                let (found, Tray { rows, cols, .. }) = (plural(cells.len(), "cell"), self.tray);
                let at = cells.get(cols).map_or(start_of(row) + row.len(), |cell| start_of(cell));
                let cause = format!("row {rows} has {found}, but row 1 has {cols}");
                let help = "write `.` for an empty cell, and spaces between all cells or none";
                return Err(self.error_at(at, &cause).with_help(help));
            }
            self.spans.extend(cells.iter().map(|cell| start_of(cell)..start_of(cell) + cell.len()));
        }
        if self.spans.is_empty() {
            return Err(self.error("there are no cells"));
        }
        Ok(())
    }

    fn find_pieces(&mut self) -> Result<(), InputError> {
        for (cell, span) in self.spans.iter().enumerate() {
            let name = &self.drawing.get_ref()[span.clone()];
            if name.chars().all(|c| c == '#') {
                self.tray.walls |= 1 << cell;
            } else if let Some(piece) = self.pieces.iter_mut().find(|piece| piece.name == name) {
                piece.cells |= 1 << cell;
            } else if name.chars().any(|c| c != '.') {
                if name.chars().count() > limits::PIECE_NAME
                    || name.chars().any(|c| c == '#' || c.is_control())
                {
                    let cause = format!("`{}` cannot name a piece", excerpt(name));
                    let help = format!("use up to {} characters, and no `#`", limits::PIECE_NAME);
                    return Err(self.cell_error(1 << cell, &cause).with_help(help));
                }
                self.pieces.push(Piece { name: name.to_owned(), cells: 1 << cell });
            }
        }
        for Piece { name, cells } in &self.pieces {
            let detached = self.tray.detached(*cells);
            if detached != 0 {
                let cause = format!("piece `{name}` is in separate parts");
                let help = "join them side to side, or give each a name of its own";
                return Err(self.cell_error(detached, &cause).with_help(help));
            }
        }
        Ok(())
    }

    /// An error about the drawing as a whole.
    pub(crate) fn error(&self, cause: &str) -> InputError {
        InputError::new(format!("in `{}`, {cause}", self.key))
            .at_offset(self.config, self.drawing.span().start)
    }

    /// An error that points at the first of `cells`.
    pub(crate) fn cell_error(&self, cells: Cells, cause: &str) -> InputError {
        let cell = cells.trailing_zeros() as usize;
        let (row, col) = (cell / self.tray.cols + 1, cell % self.tray.cols + 1);
        self.error_at(self.spans[cell].start, &format!("row {row}, column {col}: {cause}"))
    }

    fn error_at(&self, offset: usize, cause: &str) -> InputError {
        // Where escapes make the string differ from its source, its start must do.
        let (span, text) = (self.drawing.span(), self.drawing.get_ref().as_str());
        let within = self.config[span.clone()].find(text).map_or(0, |start| start + offset);
        self.error(cause).at_offset(self.config, span.start + within)
    }
}

/// Draws `rows` so that they read back: in words if any name is longer than a character.
pub(crate) fn write(rows: &[Vec<Cell<'_>>]) -> String {
    let width = rows.iter().flatten().map(|cell| cell.symbol().chars().count()).max().unwrap_or(1);
    let line = |row: &Vec<Cell<'_>>| {
        let cells: Vec<_> = row.iter().map(|cell| format!("{:width$}", cell.symbol())).collect();
        cells.join(if width > 1 { " " } else { "" }).trim_end().to_owned() + "\n"
    };
    rows.iter().map(line).collect()
}
