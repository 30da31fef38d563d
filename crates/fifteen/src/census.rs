//! Counting the positions at each distance from the goal.

use puzzle_toolkit_core::permutation::{self, Parity};
use puzzle_toolkit_core::{
    Budget, Census, Graph, PerfectIndex, PuzzleSpace, Stop, census, compact_census,
};

use crate::tile_map::Ways;
use crate::{Board, Direction, Puzzle, Size};

/// Up to this many cells, a frontier search with hash tables is quick.
const MAX_HASHED_CELLS: usize = 9;
/// With more cells, even three bits per position do not fit in any machine's memory.
const MAX_CELLS: usize = 16;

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
        let space = RankedSpace::new(self).ok_or(Stop::Memory)?;
        if cells <= MAX_HASHED_CELLS {
            match census(&space, space.goal(), budget) {
                Err(Stop::Memory) => {}
                counted => return counted,
            }
        }
        compact_census(&space, &space.goal(), budget)
    }
}

/// The solvable positions of a small board, numbered by the blank's cell and the tiles' order.
#[derive(Debug)]
pub(crate) struct RankedSpace {
    puzzle: Puzzle,
    size: Size,
    /// Half of the orders of the tiles: those with the parity that the blank's cell demands.
    orders: u64,
    legal: [Ways; MAX_CELLS],
    parities: [Parity; MAX_CELLS],
}

/// The order of the tiles as they are read, each known by its place in the goal's order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Position {
    rank: u64,
    /// The rank's digits, four bits each from the last tile on: the later tiles that are smaller.
    digits: u64,
    blank: usize,
}

/// The place value of each digit of a rank.
const FACTORIALS: [u64; MAX_CELLS] = {
    let (mut all, mut number) = ([1; MAX_CELLS], 1);
    while number < MAX_CELLS {
        all[number] = all[number - 1] * number as u64;
        number += 1;
    }
    all
};

impl Position {
    /// Swaps the tile that has `later` tiles after it with the one before. Only their digits change.
    #[inline]
    fn swap(&mut self, later: usize) {
        let (first, second) =
            (self.digits >> (4 * later + 4) & 15, self.digits >> (4 * later) & 15);
        let falls = u64::from(first > second);
        let after = (second + 1 - falls, first - falls);
        let (high, low) = (FACTORIALS[later + 1], FACTORIALS[later]);
        self.rank = self.rank + after.0 * high + after.1 * low - (first * high + second * low);
        self.digits ^= ((first ^ after.0) << 4 | second ^ after.1) << (4 * later);
    }
}

impl RankedSpace {
    pub(crate) fn new(puzzle: &Puzzle) -> Option<Self> {
        let size =
            Some(puzzle.size()).filter(|size| size.cells() <= MAX_CELLS && !size.is_line())?;
        let rows_from_home = |cell| size.locate(cell).0.abs_diff(size.locate(puzzle.home(0)).0);
        Some(Self {
            puzzle: puzzle.clone(),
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
        Position { rank: 0, digits: 0, blank: self.puzzle.home(0) }
    }

    pub(crate) fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub(crate) fn position(&self, board: &Board) -> Position {
        let (mut at, mut later_homes) = (Position { blank: board.blank(), ..self.goal() }, 0u32);
        for (later, &tile) in board.cells().iter().filter(|&&tile| tile != 0).rev().enumerate() {
            let home = 1 << self.puzzle.home(tile);
            let digit = u64::from((later_homes & (home - 1)).count_ones());
            at.rank += digit * FACTORIALS[later];
            at.digits |= digit << (4 * later);
            later_homes |= home;
        }
        at
    }

    pub(crate) fn board(&self, at: Position) -> Board {
        let names: Vec<_> = self.puzzle.goal().tiles().collect();
        let mut order = vec![0; self.tiles()];
        permutation::unrank(at.rank, &mut order);
        let mut cells: Vec<_> = order.iter().map(|&tile| names[tile as usize]).collect();
        cells.insert(at.blank, 0);
        Board::from_permutation(self.size, cells)
    }

    fn tiles(&self) -> usize {
        self.size.cells() - 1
    }
}

impl PuzzleSpace for RankedSpace {
    type State = Position;
    type Move = Direction;

    const GRAPH: Graph = Graph::Reversible;

    fn moves<'a>(&'a self, at: &Position) -> impl Iterator<Item = Direction> + use<'a> {
        self.legal[at.blank]
    }

    #[inline]
    fn apply(&self, at: &Position, way: Direction) -> Position {
        let (mut at, later, cols) = (*at, self.tiles() - at.blank, self.size.cols());
        match way {
            Direction::Left => at.blank -= 1,
            Direction::Right => at.blank += 1,
            Direction::Up => {
                (later..later + cols - 1).rev().for_each(|later| at.swap(later));
                at.blank -= cols;
            }
            Direction::Down => {
                (later - cols..later - 1).for_each(|later| at.swap(later));
                at.blank += cols;
            }
        }
        at
    }

    fn is_goal(&self, at: &Position) -> bool {
        *at == self.goal()
    }
}

/// Ranks `2n` and `2n + 1` differ by a swap of the last two tiles, so just one of them is solvable.
impl PerfectIndex for RankedSpace {
    fn state_count(&self) -> u64 {
        self.size.cells() as u64 * self.orders
    }

    #[inline]
    fn index_of(&self, at: &Position) -> u64 {
        at.blank as u64 * self.orders + at.rank / 2
    }

    #[inline]
    fn state_at(&self, index: u64) -> Position {
        let (blank, half) = ((index / self.orders) as usize, index % self.orders);
        let (mut digits, mut inversions, mut rest) = (0, 0, half);
        // A fixed range unrolls, and then every divisor is a constant.
        for later in 2..MAX_CELLS as u64 - 1 {
            let digit = rest % (later + 1);
            (digits, inversions) = (digits | digit << (4 * later), inversions + digit);
            rest /= later + 1;
        }
        let last = u64::from(Parity::of(inversions as usize) != self.parities[blank]);
        Position { rank: 2 * half + last, digits: digits | last << 4, blank }
    }
}
