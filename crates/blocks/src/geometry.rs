//! Cells, shapes and directions. A set of cells is a `u128`, with a bit a cell in reading order.

use puzzle_toolkit_core::{Direction, bits};

/// The order in which moves are tried. Solutions and seeded puzzles depend on it.
pub(crate) const WAYS: [Direction; 4] =
    [Direction::Up, Direction::Down, Direction::Left, Direction::Right];

pub(crate) type Cells = u128;

/// The members of a set, lowest first.
#[inline]
pub(crate) fn members(set: Cells) -> impl Iterator<Item = usize> {
    bits::members(set).map(|cell| cell as usize)
}

/// The rows and columns from a piece's first cell to each of its cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Shape(Vec<(isize, isize)>);

/// A board without its pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Tray {
    pub(crate) rows: usize,
    pub(crate) cols: usize,
    pub(crate) walls: Cells,
}

impl Tray {
    pub(crate) fn cells(self) -> usize {
        self.rows * self.cols
    }

    fn offset(self, cell: usize, (down, right): (isize, isize)) -> Option<usize> {
        let row = (cell / self.cols).checked_add_signed(down).filter(|&row| row < self.rows)?;
        let col = (cell % self.cols).checked_add_signed(right).filter(|&col| col < self.cols)?;
        Some(row * self.cols + col)
    }

    fn neighbour(self, cell: usize, direction: Direction) -> Option<usize> {
        let (down, right) = direction.offset();
        self.offset(cell, (down as isize, right as isize))
    }

    /// `piece` one cell further on. `None` if an edge or a wall is in the way.
    pub(crate) fn shift(self, piece: Cells, direction: Direction) -> Option<Cells> {
        self.open_cells(members(piece).map(|cell| self.neighbour(cell, direction)))
    }

    /// The cells of `shape` when its first is `cell`. `None` if it does not fit there.
    pub(crate) fn place(self, shape: &Shape, cell: usize) -> Option<Cells> {
        self.open_cells(shape.0.iter().map(|&offset| self.offset(cell, offset)))
    }

    fn open_cells(self, mut cells: impl Iterator<Item = Option<usize>>) -> Option<Cells> {
        cells.try_fold(0, |set, cell| Some(set | 1 << cell?)).filter(|set| set & self.walls == 0)
    }

    /// `piece` with left and right exchanged.
    pub(crate) fn mirror(self, piece: Cells) -> Cells {
        members(piece).map(|cell| 1 << (cell + self.cols - 1 - 2 * (cell % self.cols))).sum()
    }

    pub(crate) fn shape_of(self, piece: Cells) -> Shape {
        let locate = |cell: usize| ((cell / self.cols) as isize, (cell % self.cols) as isize);
        let (top, left) = locate(piece.trailing_zeros() as usize);
        Shape(members(piece).map(locate).map(|(row, col)| (row - top, col - left)).collect())
    }

    /// The cells of `piece` that are not joined to its first one, side to side.
    pub(crate) fn detached(self, piece: Cells) -> Cells {
        let mut stack = vec![piece.trailing_zeros() as usize];
        let mut left = piece;
        while let Some(cell) = stack.pop() {
            if left >> cell & 1 == 1 {
                left ^= 1 << cell;
                stack.extend(WAYS.iter().filter_map(|&way| self.neighbour(cell, way)));
            }
        }
        left
    }
}
