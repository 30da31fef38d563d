//! Counting the positions at each distance from the goal.

use puzzle_toolkit_core::permutation::{self, Parity};
use puzzle_toolkit_core::{
    Budget, Census, Graph, PerfectIndex, PuzzleSpace, Stop, census, compact_census,
};

use crate::grid::Ways;
use crate::{Board, Direction, Puzzle, Size};

/// Up to here the plain sweep takes a moment.
const MOST_SWEPT_CELLS: usize = 9;
/// Past this not even three bits a position fit any machine.
const MOST_CELLS: usize = 16;

impl Puzzle {
    /// How many positions lie 0, 1, 2 and more moves from the goal. If the count cannot fit the
    /// budget's memory, this fails at once.
    ///
    /// ```
    /// use puzzle_toolkit_core::Budget;
    /// use puzzle_toolkit_fifteen::Puzzle;
    ///
    /// let census = Puzzle::standard("2x2".parse()?).census(&Budget::unlimited())?;
    /// assert_eq!(census.depths, [1, 2, 2, 2, 2, 2, 1]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn census(&self, budget: &Budget) -> Result<Census, Stop> {
        let cells = self.size().cells();
        if self.size().is_line() {
            let (before, after) = (self.home(0), cells - 1 - self.home(0));
            let positions = |depth| 1 + u64::from(depth > 0 && depth <= before.min(after));
            return Ok(Census::new((0..=before.max(after)).map(positions).collect()));
        }
        let space = Numbered::new(self).ok_or(Stop::Memory)?;
        if cells <= MOST_SWEPT_CELLS {
            match census(&space, space.goal(), budget) {
                Err(Stop::Memory) => {}
                counted => return counted,
            }
        }
        compact_census(&space, &space.goal(), budget)
    }
}

/// The solvable positions of a small board, numbered by the blank's cell and the tiles' order.
pub(crate) struct Numbered<'a> {
    puzzle: &'a Puzzle,
    size: Size,
    /// Half of the orders of the tiles: those with the parity that the blank's cell demands.
    orders: u64,
    legal: [Ways; MOST_CELLS],
    parities: [Parity; MOST_CELLS],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Position {
    /// The tiles in reading order, each known by its place in the goal's order.
    tiles: [u8; MOST_CELLS - 1],
    blank: u8,
}

impl<'a> Numbered<'a> {
    pub(crate) fn new(puzzle: &'a Puzzle) -> Option<Self> {
        let size =
            Some(puzzle.size()).filter(|size| size.cells() <= MOST_CELLS && !size.is_line())?;
        let rows_from_home = |cell| size.locate(cell).0.abs_diff(size.locate(puzzle.home(0)).0);
        Some(Self {
            puzzle,
            size,
            orders: (3..size.cells() as u64).product(),
            legal: std::array::from_fn(|cell| {
                Ways::such_that(|way| size.neighbour(cell, way).is_some())
            }),
            parities: std::array::from_fn(|cell| {
                Parity::of(rows_from_home(cell) * (size.cols() - 1))
            }),
        })
    }

    pub(crate) fn goal(&self) -> Position {
        let tiles = std::array::from_fn(|place| if place < self.tiles() { place as u8 } else { 0 });
        Position { tiles, blank: self.puzzle.home(0) as u8 }
    }

    pub(crate) fn board(&self, at: Position) -> Board {
        let names: Vec<_> = self.puzzle.goal().tiles().collect();
        let mut cells: Vec<_> =
            at.tiles[..self.tiles()].iter().map(|&tile| names[tile as usize]).collect();
        cells.insert(at.blank.into(), 0);
        Board::from_permutation(self.size, cells)
    }

    fn tiles(&self) -> usize {
        self.size.cells() - 1
    }
}

impl<'p> PuzzleSpace for Numbered<'p> {
    type State = Position;
    type Move = Direction;

    const GRAPH: Graph = Graph::Reversible;

    fn moves<'a>(&'a self, at: &Position) -> impl Iterator<Item = Direction> + use<'a, 'p> {
        self.legal[usize::from(at.blank)]
    }

    #[inline]
    fn apply(&self, at: &Position, way: Direction) -> Position {
        let (mut tiles, blank, cols) = (at.tiles, usize::from(at.blank), self.size.cols());
        let blank = match way {
            Direction::Left => blank - 1,
            Direction::Right => blank + 1,
            Direction::Up => {
                (blank - cols + 1..blank).for_each(|place| tiles.swap(place - 1, place));
                blank - cols
            }
            Direction::Down => {
                (blank + 1..blank + cols).rev().for_each(|place| tiles.swap(place - 1, place));
                blank + cols
            }
        };
        Position { tiles, blank: blank as u8 }
    }

    fn is_goal(&self, at: &Position) -> bool {
        *at == self.goal()
    }
}

/// Ranks `2n` and `2n + 1` differ by a swap of the last two tiles, so just one of them is solvable.
impl PerfectIndex for Numbered<'_> {
    fn state_count(&self) -> u64 {
        self.size.cells() as u64 * self.orders
    }

    #[inline]
    fn index_of(&self, at: &Position) -> u64 {
        u64::from(at.blank) * self.orders + permutation::rank(&at.tiles[..self.tiles()]) / 2
    }

    #[inline]
    fn state_at(&self, index: u64) -> Position {
        let mut at = Position { tiles: [0; MOST_CELLS - 1], blank: (index / self.orders) as u8 };
        let parity = permutation::unrank(2 * (index % self.orders), &mut at.tiles[..self.tiles()]);
        if parity != self.parities[usize::from(at.blank)] {
            at.tiles.swap(self.tiles() - 2, self.tiles() - 1);
        }
        at
    }
}
