//! How the tiles of a puzzle are partitioned into disjoint patterns.

use crate::Size;

/// Sets of cells are held in 32 bits, and their regions in 100.
pub(crate) const MAX_CELLS: usize = 25;
pub(crate) const MAX_PATTERNS: usize = 5;

/// Partitions that are known to be strong: the board's side, the maximum tiles per pattern, and a
/// letter per cell for its pattern. The cell `*` joins the pattern that loses a cell to the blank's
/// home.
const DRAWN: [(usize, usize, &str); 4] = [
    (4, 6, "AAAA BBCC BBCC BBCC"),
    (4, 8, "AAAA AAAA BBBB BBBB"),
    (5, 5, "AAABB AAEBB CEEEB CCEDD CCDDD"),
    (5, 6, "AAABB AAABB CC*BB CCDDD CCDDD"),
];

/// More splits of 5x5, for a blank at home in the corner. On most boards some of them are
/// much stronger than the one above.
const CATALOGUE: [&str; 6] = [
    "*AAAB AAABB CCBBB CCDDD CCDDD",
    "*AABB AAABB ACCBB CCCDD CDDDD",
    "*AAAA BBBAA BBBCC CCCCD DDDDD",
    "*AAAA BBAAC BBCCC BDDCC BDDDD",
    "*AABB AABBB ACCCB ACCCD DDDDD",
    "*AAAA BBAAC BBDCC BBDCC DDDDC",
];

/// A puzzle, rotated and mirrored into a canonical orientation, so that symmetric goals share their
/// tables.
#[derive(Clone, Debug)]
pub(crate) struct Frame {
    pub(crate) size: Size,
    pub(crate) blank: usize,
    /// Each takes the puzzle's cells to the frame's. A symmetric goal has two, and so two look-ups.
    pub(crate) views: Vec<[u8; MAX_CELLS]>,
}

/// Disjoint patterns that cover all the tiles.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Partition {
    pub(crate) size: Size,
    pub(crate) blank: usize,
    /// The homes of each pattern's tiles, one bit per cell.
    pub(crate) patterns: Vec<u32>,
    /// What tells it from other partitions with patterns of the same sizes.
    pub(crate) letter: Option<char>,
}

impl Frame {
    /// `None` for a board that has no tables.
    pub(crate) fn new(size: Size, blank: usize) -> Option<Self> {
        if size.is_line() || size.cells() > MAX_CELLS {
            return None;
        }
        let (rows, cols) = (size.rows().min(size.cols()), size.rows().max(size.cols()));
        let fits = |&turn: &u8| rows == cols || (turn & 1 == 1) == (size.rows() > size.cols());
        let view = |turn: u8| {
            std::array::from_fn(|cell| {
                let (y, x) = size.locate(cell % size.cells());
                let (y, x) = if turn & 1 == 1 { (x, y) } else { (y, x) };
                let y = if turn & 2 == 0 { y } else { rows - 1 - y };
                let x = if turn & 4 == 0 { x } else { cols - 1 - x };
                (y * cols + x) as u8
            })
        };
        let mut views: Vec<[u8; MAX_CELLS]> = (0..8).filter(fits).map(view).collect();
        let lowest = views.iter().map(|view| view[blank]).min()?;
        views.retain(|view| view[blank] == lowest);
        views.truncate(2);
        Some(Self { size: Size::new(rows, cols).ok()?, blank: lowest.into(), views })
    }

    /// Its partitions, from the quickest to build to the strongest.
    pub(crate) fn partitions(&self) -> Vec<Partition> {
        let most_tiles: &[usize] = match self.size.cells() {
            ..=9 => &[8],
            10..=16 => &[6, 8],
            17..=20 => &[5, 7],
            _ => &[5, 6],
        };
        let partition = |&most: &usize| {
            let patterns = self.drawn(most).unwrap_or_else(|| self.by_columns(most));
            Partition { size: self.size, blank: self.blank, patterns, letter: None }
        };
        let mut partitions: Vec<_> = most_tiles.iter().map(partition).collect();
        partitions.dedup();
        partitions
    }

    /// More partitions, which only `tables build` makes. A hard search picks those that suit it.
    pub(crate) fn catalogue(&self) -> Vec<Partition> {
        let (size, blank) = (self.size, self.blank);
        let drawings = CATALOGUE.iter().filter(|_| (size.rows(), size.cols(), blank) == (5, 5, 0));
        let partition = |(drawing, letter): (&&str, _)| Partition {
            size,
            blank,
            patterns: self.patterns_in(drawing),
            letter: Some(letter),
        };
        drawings.zip('b'..).map(partition).collect()
    }

    fn drawn(&self, most: usize) -> Option<Vec<u32>> {
        let (rows, cols) = (self.size.rows(), self.size.cols());
        let drawing = DRAWN.iter().find(|drawn| (drawn.0, drawn.0, drawn.1) == (rows, cols, most));
        drawing.map(|drawn| self.patterns_in(drawn.2))
    }

    fn patterns_in(&self, drawing: &str) -> Vec<u32> {
        let letters: Vec<_> = drawing.bytes().filter(|&letter| letter != b' ').collect();
        let mut patterns = vec![0; MAX_PATTERNS];
        for (cell, &letter) in letters.iter().enumerate().filter(|&(cell, _)| cell != self.blank) {
            let letter = if letter == b'*' { letters[self.blank] } else { letter };
            patterns[usize::from(letter - b'A')] |= 1 << cell;
        }
        patterns.retain(|&pattern| pattern != 0);
        patterns
    }

    /// Orders the cells column by column in a serpentine from the far end, and cuts that order into
    /// patterns of nearly equal size.
    fn by_columns(&self, most: usize) -> Vec<u32> {
        let (rows, cols) = (self.size.rows(), self.size.cols());
        let column =
            |x| (0..rows).map(move |y| if x % 2 == 0 { y } else { rows - 1 - y } * cols + x);
        let mut cells = (0..cols).flat_map(column).rev().filter(|&cell| cell != self.blank);
        let tiles = self.size.cells() - 1;
        let patterns = tiles.div_ceil(most);
        let length = |number| (tiles + patterns - 1 - number) / patterns;
        (0..patterns).map(|n| cells.by_ref().take(length(n)).map(|cell| 1 << cell).sum()).collect()
    }
}

impl Partition {
    /// The tiles in each pattern, as in `6-6-3`.
    pub(crate) fn name(&self) -> String {
        let mut tiles: Vec<_> = self.patterns.iter().map(|pattern| pattern.count_ones()).collect();
        tiles.sort_by(|a, b| b.cmp(a));
        let mut name = tiles.iter().map(u32::to_string).collect::<Vec<_>>().join("-");
        name.extend(self.letter);
        name
    }

    /// The ways to lay out each pattern's tiles, summed: a measure of the work of building.
    pub(crate) fn placements(&self) -> u64 {
        let cells = self.size.cells() as u64;
        let ways = |pattern: &u32| {
            (0..pattern.count_ones()).map(|n| cells - u64::from(n)).product::<u64>()
        };
        self.patterns.iter().map(ways).sum()
    }
}
