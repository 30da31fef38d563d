//! Boards of any size, bounded by the tiles' distances from home.

use std::hash::{Hash, Hasher};

use puzzle_toolkit_core::{LowerBound, PuzzleSpace, Undo};

use super::pruner::{History, Pruner};
use crate::grid::{Grid, Ways};
use crate::{Board, Direction, Puzzle};

pub(super) struct ManhattanSpace<'a> {
    pub(super) pruner: &'a Pruner,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Position {
    grid: Grid,
    distance: usize,
    history: History,
}

impl Position {
    pub(super) fn new(puzzle: &Puzzle, board: &Board) -> Self {
        let distance = puzzle.manhattan(board) as usize;
        Self { grid: Grid::new(puzzle, board), distance, history: History::EMPTY }
    }
}

impl Hash for Position {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.grid.hash(hasher);
    }
}

impl<'s> PuzzleSpace for ManhattanSpace<'s> {
    type State = Position;
    type Move = Direction;

    #[inline]
    fn moves<'a>(&'a self, at: &Position) -> impl Iterator<Item = Direction> + use<'a, 's> {
        at.history.allows(Ways::such_that(|way| at.grid.contains(at.grid.blank.step(way))))
    }

    fn apply(&self, at: &Position, way: Direction) -> Position {
        self.advanced(at, way)
    }

    #[inline]
    fn is_goal(&self, at: &Position) -> bool {
        at.distance == 0
    }

    fn heap_bytes(&self, at: &Position) -> usize {
        (at.grid.rows * at.grid.cols) as usize * Grid::BYTES_A_CELL
    }
}

impl Undo for ManhattanSpace<'_> {
    type Trace = (Direction, History, usize);

    #[inline]
    fn advance(&self, at: &mut Position, way: Direction) -> Self::Trace {
        let (trace, to) = ((way, at.history, at.distance), at.grid.blank);
        let home = at.grid.slide(way);
        at.distance =
            at.distance + to.distance(home) as usize - at.grid.blank.distance(home) as usize;
        at.history = self.pruner.after(at.history, way);
        trace
    }

    #[inline]
    fn undo(&self, at: &mut Position, (way, history, distance): Self::Trace) {
        at.grid.slide(way.opposite());
        (at.history, at.distance) = (history, distance);
    }
}

impl LowerBound for ManhattanSpace<'_> {
    #[inline]
    fn lower_bound(&self, at: &Position) -> usize {
        at.distance
    }
}
