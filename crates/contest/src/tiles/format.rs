//! The format of a board file, to the byte.

use puzzle_toolkit_core::text::plural;
use puzzle_toolkit_core::{InputError, limits};
use puzzle_toolkit_fifteen::{Board, Rules, Size};

use crate::settings::{Table, error_at, range};
use crate::sizes::{Sizes, clamp};
use crate::strict::Lines;

const ANY_SIDE: Sizes = 1..=limits::TILE_CELLS;

/// The input of the tile task: a line `ROWS COLS`, then the rows, with 0 for the blank. The default
/// takes any size.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardFormat {
    pub(super) rows: Sizes,
    pub(super) cols: Sizes,
}

impl Default for BoardFormat {
    fn default() -> Self {
        Self { rows: ANY_SIDE, cols: ANY_SIDE }
    }
}

/// Takes only boards of one size.
impl From<Size> for BoardFormat {
    fn from(size: Size) -> Self {
        Self { rows: size.rows()..=size.rows(), cols: size.cols()..=size.cols() }
    }
}

impl BoardFormat {
    /// Takes the sizes that a tile config allows, by its `size` or by its contest's `sides`.
    pub fn from_toml(text: &str) -> Result<Self, InputError> {
        let (rules, table) = (Rules::from_toml(text)?, Table::read(text)?);
        let of = |sides| Self::of(text, &rules, sides, ANY_SIDE);
        let subtasks =
            table.subtasks.iter().map(|keys| keys.sides.as_ref().or(table.sides.as_ref()));
        let formats = subtasks.map(of).collect::<Result<Vec<_>, _>>()?;
        formats.into_iter().reduce(Self::widened).map_or_else(|| of(table.sides.as_ref()), Ok)
    }

    /// Takes the sizes of both, and those between.
    pub(super) fn widened(self, other: Self) -> Self {
        let span = |a: Sizes, b: Sizes| *a.start().min(b.start())..=*a.end().max(b.end());
        Self { rows: span(self.rows, other.rows), cols: span(self.cols, other.cols) }
    }

    pub(super) fn of(
        text: &str,
        rules: &Rules,
        sides: Option<&toml::Spanned<Vec<usize>>>,
        default_sides: Sizes,
    ) -> Result<Self, InputError> {
        rules.check_numbered()?;
        let sides = match (rules.size(), sides) {
            (Some(size), None) => return Ok(size.into()),
            (Some(size), Some(sides)) => {
                return Err(error_at(text, sides, format!("the rules fix the size at {size}"))
                    .with_help("remove `sides`"));
            }
            (None, Some(sides)) => range(text, sides, &(1..=limits::TILE_CELLS.isqrt()))?,
            (None, None) => default_sides,
        };
        Ok(Self { rows: sides.clone(), cols: sides })
    }

    pub(super) fn sides(&self) -> Sizes {
        *self.rows.start().min(self.cols.start())..=*self.rows.end().max(self.cols.end())
    }

    pub(super) fn nearest(&self, rows: usize, cols: usize) -> Size {
        Size::new(clamp(rows, &self.rows), clamp(cols, &self.cols)).expect("a task's sizes fit")
    }

    /// Holds `file` to the format, to the byte. The error tells the first fault.
    pub fn validate(&self, file: &[u8]) -> Result<Board, InputError> {
        let mut lines = Lines::new(file);
        let header = lines.next("the size")?.split_once(' ');
        let (rows, cols) =
            header.ok_or_else(|| lines.error("expected the size, as `ROWS COLS`"))?;
        let rows = lines.number(rows, "the rows", &self.rows)?;
        let cols = lines.number(cols, "the columns", &self.cols)?;
        let size = Size::new(rows, cols).map_err(|error| error.at_line(1))?;
        let (mut cells, mut seen, tiles) =
            (Vec::new(), vec![false; size.cells()], 0..=size.cells() - 1);
        for row in 0..rows {
            for word in lines.next("a row")?.split(' ') {
                let tile = lines.number(word, "a tile", &tiles)?;
                if std::mem::replace(&mut seen[tile], true) {
                    return Err(lines.error(format!("{tile} is there twice")));
                }
                cells.push(tile as u32);
            }
            if cells.len() != (row + 1) * cols {
                let found = plural(cells.len() - row * cols, "cell");
                return Err(lines.error(format!("the row has {found}, not {cols}")));
            }
        }
        lines.finish()?;
        Board::new(size, cells)
    }
}
