use std::fmt::{self, Write as _};
use std::sync::Arc;

use puzzle_toolkit_core::{InputError, Label};

use crate::labels::{Labelled, Labels};
use crate::{Direction, Size, Slide};

/// A position: every tile from 1 up, once, and one blank, which is 0.
///
/// A move is the [`Direction`] that the blank goes in. The tile slides the opposite way.
///
/// The boards of a [`LabelledPuzzle`](crate::LabelledPuzzle) are not [numbered](Self::is_numbered)
/// so: equal tiles share a number, each number has a [label](Self::label), and 0 may repeat.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Board {
    size: Size,
    cells: Vec<u32>,
    blank: usize,
    labelled: Option<Box<Labelled>>,
}

impl Board {
    /// A board from its cells in reading order.
    pub fn new(size: Size, cells: Vec<u32>) -> Result<Self, InputError> {
        if cells.len() != size.cells() || first_misfit(&cells).is_some() {
            let last = size.cells() - 1;
            return Err(InputError::new(format!(
                "a {size} board must contain each of 0 to {last} once"
            )));
        }
        Ok(Self::from_permutation(size, cells))
    }

    /// For cells that are known to be right.
    pub(crate) fn from_permutation(size: Size, cells: Vec<u32>) -> Self {
        let blank = cells.iter().position(|&tile| tile == 0).expect("a board has a blank");
        Self { size, cells, blank, labelled: None }
    }

    /// For cells that are known to hold the tiles of `labels`.
    pub(crate) fn from_labels(size: Size, cells: Vec<u32>, labels: Arc<Labels>) -> Self {
        let blanks: Vec<_> = (0..).zip(&cells).filter(|it| *it.1 == 0).map(|it| it.0).collect();
        let blank = blanks[0] as usize;
        Self { size, cells, blank, labelled: Some(Labelled { labels, blanks }.into()) }
    }

    /// A board with the same tiles in another order.
    pub(crate) fn rearranged(&self, cells: Vec<u32>) -> Self {
        match self.labels() {
            Some(labels) => Self::from_labels(self.size, cells, Arc::clone(labels)),
            None => Self::from_permutation(self.size, cells),
        }
    }

    pub(crate) fn labels(&self) -> Option<&Arc<Labels>> {
        self.labelled.as_ref().map(|labelled| &labelled.labels)
    }

    /// Whether it has one blank, and tiles that show the numbers from 1 up, each once.
    #[inline]
    pub fn is_numbered(&self) -> bool {
        self.labelled.is_none()
    }

    /// What is written on `tile`, one of its [`cells`](Self::cells). The blank is `0` among numbers, and
    /// otherwise `_`.
    #[inline]
    pub fn label(&self, tile: u32) -> Label<&str> {
        self.labels().map_or(Label::Number(tile), |labels| labels.of(tile))
    }

    /// A number that tells the tile on `cell` from all others: its own number, or else that cell.
    pub fn piece(&self, cell: usize) -> usize {
        if self.is_numbered() { self.cells[cell] as usize } else { cell }
    }

    /// How many cells hold `tile`.
    pub(crate) fn copies(&self, tile: u32) -> usize {
        self.labels().map_or(1, |labels| labels.copies[tile as usize] as usize)
    }

    /// Its rows and columns.
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// What each cell holds, in reading order.
    #[inline]
    pub fn cells(&self) -> &[u32] {
        &self.cells
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[u32]> {
        self.cells.chunks_exact(self.size.cols())
    }

    /// The cell that the blank is in; of several, the first.
    #[inline]
    pub fn blank(&self) -> usize {
        self.blank
    }

    /// The cells of all the blanks, in reading order.
    pub fn blanks(&self) -> impl ExactSizeIterator<Item = usize> + Clone {
        let all = self.labelled.as_ref().map_or(&[][..], |labelled| &labelled.blanks);
        (0..all.len().max(1)).map(|nth| all.get(nth).map_or(self.blank, |&cell| cell as usize))
    }

    /// Moves the blank, and returns the tile that slid. At the edge nothing moves.
    #[inline]
    pub fn slide(&mut self, direction: Direction) -> Option<u32> {
        let next = self.size.neighbour(self.blank, direction)?;
        self.transfer(next, self.blank)
    }

    /// Makes a move, and returns the tile that slid. If it is not legal, nothing moves.
    #[inline]
    pub fn make(&mut self, slide: Slide) -> Option<u32> {
        self.transfer(slide.cell(), self.target(slide)?)
    }

    /// The blank that `slide` fills, if it is legal.
    #[inline]
    pub(crate) fn target(&self, slide: Slide) -> Option<usize> {
        self.cells.get(slide.cell()).filter(|&&tile| tile != 0)?;
        self.size.neighbour(slide.cell(), slide.way()).filter(|&to| self.cells[to] == 0)
    }

    #[inline]
    fn transfer(&mut self, from: usize, to: usize) -> Option<u32> {
        let tile = Some(std::mem::take(&mut self.cells[from])).filter(|&tile| tile != 0)?;
        self.cells[to] = tile;
        self.blank = self.labelled.as_mut().map_or(from, |it| it.move_blank(to, from));
        Some(tile)
    }

    /// The legal moves: for each blank, those that take it up, left, right and down.
    pub fn slides(&self) -> impl Iterator<Item = Slide> + Clone {
        let into = move |blank| {
            let from = move |way| self.size.neighbour(blank, way).filter(|&at| self.cells[at] != 0);
            let slide = move |way: Direction| Some(Slide::new(from(way)?, way.opposite()));
            Direction::ALL.into_iter().filter_map(slide)
        };
        self.blanks().flat_map(into)
    }

    /// The move that slides `tile`, if it is next to the blank.
    pub(crate) fn direction_of(&self, tile: u32) -> Option<Direction> {
        let holds_tile = |cell| self.cells[cell] == tile;
        let leads_there = |&way: &_| self.size.neighbour(self.blank, way).is_some_and(holds_tile);
        Direction::ALL.into_iter().find(leads_there)
    }

    /// The board as a contest file: a line `ROWS COLS`, then the rows.
    pub fn to_task_file(&self) -> String {
        format!("{} {}\n{self}\n", self.size.rows(), self.size.cols())
    }

    /// Whether its rows alone might read back as another shape, as a row of 4 or 9 numbers would.
    pub fn needs_size_line(&self) -> bool {
        self.size.is_line() && self.is_numbered()
    }

    /// The tiles in reading order, without the blank.
    pub(crate) fn tiles(&self) -> impl Iterator<Item = u32> + Clone {
        self.cells.iter().copied().filter(|&tile| tile != 0)
    }
}

/// The first place at which `cells` stops being an ordering of `0..cells.len()`.
pub(crate) fn first_misfit(cells: &[u32]) -> Option<usize> {
    let (mut small, mut large) = ([0u64], Vec::new());
    let seen: &mut [u64] = if cells.len() <= 64 {
        &mut small
    } else {
        large.resize(cells.len().div_ceil(64), 0);
        &mut large
    };
    cells.iter().position(|&tile| {
        if tile as usize >= cells.len() {
            return true;
        }
        let (word, bit) = (&mut seen[tile as usize / 64], 1 << (tile % 64));
        *word ^= bit;
        *word & bit == 0
    })
}

/// A row a line, with single spaces and no final newline. `{:#}` lines the columns up.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const CHUNK: usize = 4096;
        if let Some(labels) = self.labels() {
            return labels.write(self.rows(), f);
        }
        let mut digits = itoa::Buffer::new();
        let width = if f.alternate() { digits.format(self.cells.len() - 1).len() } else { 0 };
        // A call of the formatter for each tile would be most of the cost of `generate`.
        let mut chunk = String::with_capacity(CHUNK.min(4 * self.cells.len()));
        for (number, row) in self.rows().enumerate() {
            for (col, &tile) in row.iter().enumerate() {
                if number + col > 0 {
                    chunk.push(if col == 0 { '\n' } else { ' ' });
                }
                if width == 0 {
                    chunk.extend(digits.format(tile).bytes().map(|digit| char::from(digit & 127)));
                } else {
                    write!(chunk, "{tile:width$}")?;
                }
                if chunk.len() >= CHUNK {
                    f.write_str(&chunk)?;
                    chunk.clear();
                }
            }
        }
        f.write_str(&chunk)
    }
}
