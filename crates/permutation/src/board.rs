//! What is on the cells, and where the cells are drawn.

use std::ops::{Deref, DerefMut};

use smallvec::SmallVec;

/// The label of the blank, where tiles slide.
pub(crate) const BLANK: u8 = 0;

/// For each cell in reading order, the number of its label.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Board(SmallVec<[u8; 16]>);

impl Board {
    #[inline]
    pub(crate) fn new(labels: &[u8]) -> Self {
        Self(SmallVec::from_slice(labels))
    }

    /// The bytes that it owns on the heap.
    pub fn heap_bytes(&self) -> usize {
        if self.0.spilled() { self.len() + 16 } else { 0 }
    }
}

/// The derived one would copy a byte at a time.
impl Clone for Board {
    #[inline]
    fn clone(&self) -> Self {
        Self::new(self)
    }
}

impl Deref for Board {
    type Target = [u8];

    #[inline]
    fn deref(&self) -> &[u8] {
        &self.0
    }
}

impl DerefMut for Board {
    #[inline]
    fn deref_mut(&mut self) -> &mut [u8] {
        &mut self.0
    }
}

/// A grid in which each place is a cell or a hole.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shape {
    pub(crate) cols: usize,
    /// Row by row: the number of the cell, or `None` for a hole.
    pub(crate) places: Vec<Option<u8>>,
}

impl Shape {
    /// Its rows and its columns.
    pub fn size(&self) -> (usize, usize) {
        (self.places.len() / self.cols, self.cols)
    }

    /// Each row, as the numbers of its cells with `None` for a hole.
    pub fn rows(&self) -> impl Iterator<Item = &[Option<u8>]> + Clone {
        self.places.chunks(self.cols)
    }

    /// The row and the column of `cell`.
    pub fn place(&self, cell: u8) -> (usize, usize) {
        let at = self.places.iter().position(|&it| it == Some(cell)).expect("it is a cell");
        (at / self.cols, at % self.cols)
    }

    /// The pairs of cells that are side by side. If the grid `wraps`, so are those at opposite edges.
    pub(crate) fn neighbours(&self, wraps: bool) -> Vec<[u8; 2]> {
        let ((rows, cols), mut pairs) = (self.size(), Vec::new());
        for (at, &cell) in self.places.iter().enumerate() {
            for (row, col) in [(at / cols, at % cols + 1), (at / cols + 1, at % cols)] {
                let is_inside = wraps || row < rows && col < cols;
                let other = self.places[row % rows * cols + col % cols].filter(|_| is_inside);
                pairs.extend(cell.zip(other).filter(|(a, b)| a != b).map(<[_; 2]>::from));
            }
        }
        pairs
    }
}
