use puzzle_toolkit_core::permutation::{self, Parity};
use puzzle_toolkit_core::{Count, Graph, PuzzleSpace, Solvability};

use crate::{Board, Direction, Size};

/// Sliding tiles of one size, with one goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    goal: Board,
    /// The cell of each tile in the goal. The standard goal needs none, which spares a huge board
    /// two passes over fresh memory.
    homes: Vec<u32>,
    /// The parity of the goal's cells as a permutation, blank included.
    parity: Parity,
}

impl Puzzle {
    /// The puzzle of reaching `goal`.
    ///
    /// # Panics
    /// If that is not [numbered](Board::is_numbered): see [`LabelledPuzzle`](crate::LabelledPuzzle).
    pub fn new(goal: Board) -> Self {
        assert!(goal.is_numbered(), "the goal has labels");
        if goal.blank() + 1 == goal.cells().len() && goal.cells()[..goal.blank()].is_sorted() {
            // It is one cycle through all the cells.
            return Self { parity: Parity::of(goal.blank()), goal, homes: Vec::new() };
        }
        let mut homes = vec![0; goal.cells().len()];
        for (cell, &tile) in (0..).zip(goal.cells()) {
            homes[tile as usize] = cell;
        }
        Self { parity: permutation::parity(goal.cells()), goal, homes }
    }

    /// The puzzle whose goal has the tiles in reading order and the blank last.
    pub fn standard(size: Size) -> Self {
        Self::new(Board::from_permutation(size, (1..size.cells() as u32).chain([0]).collect()))
    }

    /// The board to reach.
    pub fn goal(&self) -> &Board {
        &self.goal
    }

    /// The size of its boards.
    pub fn size(&self) -> Size {
        self.goal.size()
    }

    /// Whether `board` can reach the goal; one of another size cannot. Takes linear time.
    pub fn is_solvable(&self, board: &Board) -> bool {
        if board.size() != self.size() || !board.is_numbered() {
            return false;
        }
        if self.size().is_line() {
            return board.tiles().eq(self.goal.tiles());
        }
        permutation::parity(board.cells()) + self.parity == self.parity_needed(board.blank())
    }

    /// The number of classes: sets of positions that reach each other. All have the same size.
    pub fn classes(&self) -> Count {
        let tiles = self.size().cells() - 1;
        if self.size().is_line() { permutation::arrangements(tiles, tiles) } else { 2u8.into() }
    }

    /// A move is one swap and takes the blank one cell, so these two parities flip together.
    pub(crate) fn parity_needed(&self, blank: usize) -> Parity {
        Parity::of(self.size().distance(blank, self.goal.blank()))
    }

    /// The cell of `tile` in the goal.
    #[inline]
    pub(crate) fn home(&self, tile: u32) -> usize {
        let standard = || tile.checked_sub(1).map_or(self.goal.blank(), |cell| cell as usize);
        self.homes.get(tile as usize).map_or_else(standard, |&cell| cell as usize)
    }
}

impl PuzzleSpace for Puzzle {
    type State = Board;
    type Move = Direction;

    const GRAPH: Graph = Graph::Reversible;

    fn moves<'a>(&'a self, board: &Board) -> impl Iterator<Item = Direction> + use<'a> {
        let (size, blank) = (board.size(), board.blank());
        Direction::ALL.into_iter().filter(move |&way| size.neighbour(blank, way).is_some())
    }

    fn apply(&self, board: &Board, step: Direction) -> Board {
        let mut after = board.clone();
        after.slide(step);
        after
    }

    fn is_goal(&self, board: &Board) -> bool {
        *board == self.goal
    }

    fn solvability(&self, board: &Board) -> Solvability {
        self.is_solvable(board).into()
    }

    fn heap_bytes(&self, board: &Board) -> usize {
        // The allocator keeps a header with each block.
        size_of_val(board.cells()) + 16
    }
}
