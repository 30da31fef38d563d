//! A solution that is worked out as it is read.

use std::fmt;
use std::ops::DerefMut;

use puzzle_toolkit_core::{Budget, Effort, Stop};

use crate::lines::LineByLine;
use crate::{Board, Direction, Puzzle, Solver};

/// The moves that solve a board, a [`Stage`] at a time, so that they need never all be held.
///
/// Each stage is replayed before it is handed out.
#[derive(Debug)]
pub struct Solution<'a, Handle = &'a mut Solver> {
    solver: Handle,
    puzzle: &'a Puzzle,
    budget: &'a Budget,
    source: Source,
    board: Board,
    length: u64,
    /// No solution is shorter than this.
    bound: u64,
    effort: Effort,
}

#[derive(Debug)]
pub(crate) enum Source {
    Known(Vec<Direction>),
    Lines(Box<LineByLine>),
    Spent,
}

/// Some moves of a solution.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stage {
    /// What they do.
    pub kind: StageKind,
    /// The moves; none if there was nothing to do.
    pub moves: Vec<Direction>,
}

/// What a [`Stage`] does. Its `Display` counts rows and columns from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum StageKind {
    /// Brings tiles nearer their homes.
    Rough,
    /// Completes this row, counted from 0.
    Row(usize),
    /// Completes this column, counted from 0.
    Column(usize),
    /// Solves all that is left.
    Rest,
}

impl fmt::Display for StageKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rough => write!(f, "bring the tiles nearer"),
            Self::Row(row) => write!(f, "place row {}", row + 1),
            Self::Column(col) => write!(f, "place column {}", col + 1),
            Self::Rest => write!(f, "finish"),
        }
    }
}

impl<'a, Handle: DerefMut<Target = Solver>> Solution<'a, Handle> {
    pub(crate) fn new(
        solver: Handle,
        (puzzle, board): (&'a Puzzle, &Board),
        source: Source,
        (bound, effort): (u64, Effort),
        budget: &'a Budget,
    ) -> Self {
        Self { solver, puzzle, budget, source, board: board.clone(), length: 0, bound, effort }
    }

    /// The board after the stages so far.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The moves in the stages so far.
    pub fn length(&self) -> u64 {
        self.length
    }

    /// It is proved that no solution has fewer moves than this.
    pub fn lower_bound(&self) -> u64 {
        self.bound
    }

    /// The work of the search for a shortest solution, if there was one.
    pub fn effort(&self) -> Effort {
        self.effort
    }

    /// Whether the stages so far solve the board, and it is proved that fewer moves cannot.
    pub fn is_optimal(&self) -> bool {
        self.length == self.bound && self.board == *self.puzzle.goal()
    }

    /// The moves of all the stages that are left.
    pub fn moves(&mut self) -> Result<Vec<Direction>, Stop> {
        let (mut moves, mut memory) = (Vec::new(), self.budget.reserve(0)?);
        for stage in self {
            let stage = stage?;
            memory.grow(2 * stage.moves.len())?;
            moves.extend(stage.moves);
        }
        Ok(moves)
    }

    fn next_stage(&mut self) -> Result<Option<Stage>, Stop> {
        let stage = match std::mem::replace(&mut self.source, Source::Spent) {
            Source::Spent => return Ok(None),
            Source::Known(moves) => Some(Stage { kind: StageKind::Rest, moves }),
            Source::Lines(mut lines) => {
                self.budget.report("solving", self.length, None)?;
                let stage = lines.next_stage(&mut self.solver, self.budget)?;
                self.source = Source::Lines(lines);
                stage
            }
        };
        if let Some(Stage { kind, moves }) = &stage {
            assert!(moves.iter().all(|&way| self.board.slide(way).is_some()), "an illegal move");
            assert!(*kind != StageKind::Rest || self.board == *self.puzzle.goal(), "no solution");
            self.length += moves.len() as u64;
        }
        Ok(stage)
    }
}

/// It ends after the stage that reaches the goal, or after a [`Stop`].
impl<Handle: DerefMut<Target = Solver>> Iterator for Solution<'_, Handle> {
    type Item = Result<Stage, Stop>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_stage().transpose()
    }
}
