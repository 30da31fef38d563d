//! A move that says which tile goes where, as it must where there are several blanks.

use std::fmt;

use crate::{Direction, Size};

/// A move: the cell of a tile, and the way that the tile goes.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Slide(u32);

impl Slide {
    /// The tile on `cell` goes that `way`.
    #[inline]
    pub fn new(cell: usize, way: Direction) -> Self {
        Self((cell as u32) << 2 | way as u32)
    }

    /// The move that takes the blank on the cell `blank` that `way`, unless that leaves the board.
    #[inline]
    pub fn of_blank(size: Size, blank: usize, way: Direction) -> Option<Self> {
        Some(Self::new(size.neighbour(blank, way)?, way.opposite()))
    }

    /// The cell that the tile leaves.
    #[inline]
    pub fn cell(self) -> usize {
        self.0 as usize >> 2
    }

    /// The cell that the tile enters on a board of `size`, if the move is legal there.
    #[inline]
    pub fn destination(self, size: Size) -> usize {
        let (down, right) = self.way().offset();
        self.cell().wrapping_add_signed(down as isize * size.cols() as isize + right as isize)
    }

    /// The way that the tile goes. The blank goes the opposite way.
    #[inline]
    pub fn way(self) -> Direction {
        Direction::ALL[self.0 as usize & 3]
    }
}

impl fmt::Debug for Slide {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "cell {} {}", self.cell(), self.way())
    }
}
