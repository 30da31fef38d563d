//! The shape of a board, and the ways to move on it.

use std::fmt;
use std::str::FromStr;

use puzzle_toolkit_core::limits::TILE_CELLS;
use puzzle_toolkit_core::{Direction, InputError, text};

/// The rows and columns of a board. Its cells are numbered from 0 in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Deserialize)]
#[serde(try_from = "String")]
pub struct Size {
    rows: u32,
    cols: u32,
}

impl Size {
    /// Fails if there are no cells, or more than [`TILE_CELLS`].
    pub fn new(rows: usize, cols: usize) -> Result<Self, InputError> {
        match rows.saturating_mul(cols) {
            0 => Err(InputError::new("a board needs at least one row and one column")),
            1..=TILE_CELLS => Ok(Self { rows: rows as u32, cols: cols as u32 }),
            _ => Err(InputError::new(format!(
                "{rows}x{cols} exceeds the limit of {} million cells",
                TILE_CELLS / 1_000_000
            ))),
        }
    }

    /// The number of rows.
    #[inline]
    pub fn rows(self) -> usize {
        self.rows as usize
    }

    /// The number of columns.
    #[inline]
    pub fn cols(self) -> usize {
        self.cols as usize
    }

    /// The number of cells, the blank's included.
    #[inline]
    pub fn cells(self) -> usize {
        self.rows() * self.cols()
    }

    /// Whether this is a single row or column, where tiles never pass each other.
    pub fn is_line(self) -> bool {
        self.rows == 1 || self.cols == 1
    }

    /// The row and the column of `cell`.
    #[inline]
    pub(crate) fn locate(self, cell: usize) -> (usize, usize) {
        ((cell as u32 / self.cols) as usize, (cell as u32 % self.cols) as usize)
    }

    /// The steps from one cell to another.
    #[inline]
    pub(crate) fn distance(self, from: usize, to: usize) -> usize {
        let (from, to) = (self.locate(from), self.locate(to));
        from.0.abs_diff(to.0) + from.1.abs_diff(to.1)
    }

    #[inline]
    pub(crate) fn neighbour(self, cell: usize, direction: Direction) -> Option<usize> {
        match direction {
            Direction::Up => cell.checked_sub(self.cols()),
            Direction::Left => (self.locate(cell).1 > 0).then(|| cell - 1),
            Direction::Right => (self.locate(cell).1 + 1 < self.cols()).then_some(cell + 1),
            Direction::Down => Some(cell + self.cols()).filter(|&below| below < self.cells()),
        }
    }
}

/// `ROWSxCOLS`.
impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.cols)
    }
}

/// Reads `3x5`, or `4` for 4x4.
impl TryFrom<String> for Size {
    type Error = InputError;

    fn try_from(text: String) -> Result<Self, InputError> {
        text.parse()
    }
}

impl FromStr for Size {
    type Err = InputError;

    fn from_str(size: &str) -> Result<Self, InputError> {
        let (rows, cols) = size.split_once(['x', 'X', '×']).unwrap_or((size, size));
        match (rows.trim().parse(), cols.trim().parse()) {
            (Ok(rows), Ok(cols)) => Self::new(rows, cols),
            _ => Err(InputError::new(format!(
                "`{}` is not a size: write ROWSxCOLS, such as 3x5",
                text::excerpt(size)
            ))),
        }
    }
}
