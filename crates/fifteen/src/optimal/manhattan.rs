//! Boards of any size, with the Manhattan distance as their heuristic.
//!
//! Admissible: it sums each tile's steps from home, and a move takes one tile one step.

use std::hash::{Hash, Hasher};

use puzzle_toolkit_core::{LowerBound, PuzzleSpace, Undo};

use super::duplicates::{DuplicatePruner, History};
use crate::tile_map::{TileMap, Ways};
use crate::{Board, Direction, Puzzle};

pub(super) struct ManhattanSpace<'a> {
    pub(super) pruner: &'a DuplicatePruner,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Position {
    map: TileMap,
    distance: usize,
    history: History,
}

impl Position {
    pub(super) fn new(puzzle: &Puzzle, board: &Board) -> Self {
        let distance = puzzle.manhattan(board) as usize;
        Self { map: TileMap::new(puzzle, board), distance, history: History::EMPTY }
    }
}

impl Hash for Position {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.map.hash(hasher);
    }
}

impl<'s> PuzzleSpace for ManhattanSpace<'s> {
    type State = Position;
    type Move = Direction;

    #[inline]
    fn moves<'a>(&'a self, at: &Position) -> impl Iterator<Item = Direction> + use<'a, 's> {
        at.history.allows(Ways::such_that(|way| at.map.contains(at.map.blank.step(way))))
    }

    fn apply(&self, at: &Position, way: Direction) -> Position {
        self.advanced(at, way)
    }

    #[inline]
    fn is_goal(&self, at: &Position) -> bool {
        at.distance == 0
    }

    fn heap_bytes(&self, at: &Position) -> usize {
        (at.map.rows * at.map.cols) as usize * TileMap::BYTES_PER_CELL
    }
}

impl Undo for ManhattanSpace<'_> {
    type Trace = (Direction, History, usize);

    #[inline]
    fn advance(&self, at: &mut Position, way: Direction) -> Self::Trace {
        let (trace, to) = ((way, at.history, at.distance), at.map.blank);
        let home = at.map.slide(way);
        at.distance =
            at.distance + to.distance(home) as usize - at.map.blank.distance(home) as usize;
        at.history = self.pruner.after(at.history, way);
        trace
    }

    #[inline]
    fn undo(&self, at: &mut Position, (way, history, distance): Self::Trace) {
        at.map.slide(way.opposite());
        (at.history, at.distance) = (history, distance);
    }
}

impl LowerBound for ManhattanSpace<'_> {
    #[inline]
    fn lower_bound(&self, at: &Position) -> usize {
        at.distance
    }
}
