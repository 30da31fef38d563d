//! Cells, shapes and directions. Cells are numbered in reading order.

use puzzle_toolkit_core::Direction;

use crate::bits::{Cells, Set};

/// The order in which moves are tried. Solutions and seeded puzzles depend on it.
pub(crate) const WAYS: [Direction; 4] =
    [Direction::Up, Direction::Down, Direction::Left, Direction::Right];

/// The rows and columns from a piece's first cell to each of its cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Shape(Vec<(isize, isize)>);

impl Shape {
    /// A straight piece of `length` cells, which go that `way` from its first.
    pub(crate) fn line(length: isize, way: Direction) -> Self {
        let (down, right) = way.offset();
        Self((0..length).map(|cell| (cell * down as isize, cell * right as isize)).collect())
    }
}

/// A board without its pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Tray {
    pub(crate) rows: usize,
    pub(crate) cols: usize,
    pub(crate) walls: Cells,
}

impl Tray {
    pub(crate) fn cells(&self) -> usize {
        self.rows * self.cols
    }

    fn offset(&self, cell: usize, (down, right): (isize, isize)) -> Option<usize> {
        let row = (cell / self.cols).checked_add_signed(down).filter(|&row| row < self.rows)?;
        let col = (cell % self.cols).checked_add_signed(right).filter(|&col| col < self.cols)?;
        Some(row * self.cols + col)
    }

    fn neighbour(&self, cell: usize, direction: Direction) -> Option<usize> {
        let (down, right) = direction.offset();
        self.offset(cell, (down as isize, right as isize))
    }

    /// `piece` one cell further on. `None` if an edge or a wall is in the way.
    pub(crate) fn shift(&self, piece: Cells, direction: Direction) -> Option<Cells> {
        self.open_cells(piece.members().map(|cell| self.neighbour(cell, direction)))
    }

    /// The cells of `shape` when its first is `cell`. `None` if it does not fit there.
    pub(crate) fn place(&self, shape: &Shape, cell: usize) -> Option<Cells> {
        self.open_cells(shape.0.iter().map(|&offset| self.offset(cell, offset)))
    }

    fn open_cells(&self, mut cells: impl Iterator<Item = Option<usize>>) -> Option<Cells> {
        let set = cells.try_fold(Cells::default(), |set, cell| Some(set | Cells::only(cell?)));
        set.filter(|set| !set.meets(self.walls))
    }

    /// `piece` with left and right exchanged.
    pub(crate) fn mirror(&self, piece: Cells) -> Cells {
        Cells::of(piece.members().map(|cell| cell + self.cols - 1 - 2 * (cell % self.cols)))
    }

    pub(crate) fn shape_of(&self, piece: Cells) -> Shape {
        let locate = |cell: usize| ((cell / self.cols) as isize, (cell % self.cols) as isize);
        let (top, left) = locate(piece.first());
        Shape(piece.members().map(locate).map(|(row, col)| (row - top, col - left)).collect())
    }

    /// Whether `piece` is straight and longer than a cell, and `way` leads across its length.
    pub(crate) fn is_across(&self, piece: Cells, way: Direction) -> bool {
        let line =
            |cell: usize| if way.offset().0 == 0 { cell % self.cols } else { cell / self.cols };
        piece.len() > 1 && piece.members().all(|cell| line(cell) == line(piece.first()))
    }

    /// The cells of `piece` that are not joined to its first one, side to side.
    pub(crate) fn detached(&self, piece: Cells) -> Cells {
        let (mut stack, mut left) = (vec![piece.first()], piece);
        while let Some(cell) = stack.pop() {
            if left.meets(Cells::only(cell)) {
                left = left & !Cells::only(cell);
                stack.extend(WAYS.iter().filter_map(|&way| self.neighbour(cell, way)));
            }
        }
        left
    }
}
