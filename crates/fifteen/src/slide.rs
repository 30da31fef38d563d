//! A move that says which tile goes where, as it must where there are several blanks.

use std::fmt;

use crate::{Board, Direction, Size};

/// With more blanks every move is written in full, so that none takes a search to write or read.
const MOST_BLANKS_SEARCHED: usize = 16;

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

/// The part of a move's description that is needed to tell it from the other legal moves.
enum Detail {
    Label,
    Way,
    Cell,
}

impl Board {
    /// A legal move as one word: the tile's label, `A:L` if that could mean two moves and this one
    /// goes left, and `A@r2c3:L` if two such tiles can go left and this is in row 2 and column 3.
    pub fn name(&self, slide: Slide) -> String {
        let (label, way) = (self.label(self.cells()[slide.cell()]), slide.way().letter());
        let (row, col) = self.size().locate(slide.cell());
        match self.detail(slide) {
            Detail::Label => label.to_string(),
            Detail::Way => format!("{label}:{way}"),
            Detail::Cell => format!("{label}@r{}c{}:{way}", row + 1, col + 1),
        }
    }

    /// A legal move in words, such as `7 left` or `A (row 2, column 3) left`.
    pub fn describe(&self, slide: Slide) -> String {
        let (label, way) = (self.label(self.cells()[slide.cell()]), slide.way());
        let (row, col) = self.size().locate(slide.cell());
        match self.detail(slide) {
            Detail::Label | Detail::Way => format!("{label} {way}"),
            Detail::Cell => format!("{label} (row {}, column {}) {way}", row + 1, col + 1),
        }
    }

    fn detail(&self, slide: Slide) -> Detail {
        if self.blanks().len() > MOST_BLANKS_SEARCHED {
            return Detail::Cell;
        }
        let tile = self.cells()[slide.cell()];
        let mut rivals = self.slides().filter(|&it| it != slide && self.cells()[it.cell()] == tile);
        match rivals.clone().next() {
            None => Detail::Label,
            Some(_) if rivals.all(|rival| rival.way() != slide.way()) => Detail::Way,
            Some(_) => Detail::Cell,
        }
    }
}
