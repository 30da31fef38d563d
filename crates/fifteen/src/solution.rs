//! A solution that is worked out as it is read.

use puzzle_toolkit_core::{Budget, Effort, Stage, Stop};

use crate::lines::LineByLine;
use crate::optimal::Search;
use crate::solver::max_nodes;
use crate::stage_kind::StageKind;
use crate::{Board, Direction, Method, Puzzle, Slide, Solver};

/// The moves that solve a board, a [`Stage`] at a time, so that they need never all be held.
///
/// Each stage is replayed before it is handed out.
#[derive(Debug)]
pub struct Solution<'a> {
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
enum Source {
    Known(Vec<Direction>),
    Lines(Box<LineByLine>),
    Spent,
}

impl Solver {
    /// A solution of `board`, or `None` if it has none.
    pub fn solve<'a>(
        &mut self,
        puzzle: &'a Puzzle,
        board: &Board,
        method: Method,
        budget: &'a Budget,
    ) -> Result<Option<Solution<'a>>, Stop> {
        if !puzzle.is_solvable(board) {
            return Ok(None);
        }
        let distance = puzzle.manhattan(board);
        let max_nodes = max_nodes(method, puzzle.size(), distance);
        let mut search = Search::new(puzzle, board, budget);
        let source = match (self.shortest(&mut search, max_nodes)?, method) {
            (Some(moves), _) => Source::Known(moves),
            (None, Method::Rows) => Source::Lines(LineByLine::rows(puzzle, board, budget)?.into()),
            (None, _) => {
                Source::Lines(LineByLine::quick(puzzle, board, self.width, budget)?.into())
            }
        };
        let (bound, effort) = (distance.max(search.bound as u64), search.effort);
        let board = board.clone();
        Ok(Some(Solution { puzzle, budget, source, board, length: 0, bound, effort }))
    }
}

impl Solution<'_> {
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

    /// The blank's moves in all the stages that are left, at one byte each.
    pub fn moves(&mut self) -> Result<Vec<Direction>, Stop> {
        let (mut moves, mut memory) = (Vec::new(), self.budget.reserve(0)?);
        while let Some((_, more)) = self.next_stage()? {
            memory.grow(2 * more.len())?;
            moves.extend(more);
        }
        Ok(moves)
    }

    /// The next stage as the kernels give it: the blank's moves.
    pub(crate) fn next_stage(&mut self) -> Result<Option<(StageKind, Vec<Direction>)>, Stop> {
        let stage = match std::mem::replace(&mut self.source, Source::Spent) {
            Source::Spent => return Ok(None),
            Source::Known(moves) => Some((StageKind::Rest, moves)),
            Source::Lines(mut lines) => {
                self.budget.report("solving", self.length, None)?;
                let stage = lines.next_stage(self.budget)?;
                self.source = Source::Lines(lines);
                stage
            }
        };
        if let Some((kind, moves)) = &stage {
            assert!(moves.iter().all(|&way| self.board.slide(way).is_some()), "an illegal move");
            assert!(*kind != StageKind::Rest || self.board == *self.puzzle.goal(), "no solution");
            self.length += moves.len() as u64;
        }
        Ok(stage)
    }
}

/// It ends after the stage that reaches the goal, or after a [`Stop`].
impl Iterator for Solution<'_> {
    type Item = Result<Stage<Slide>, Stop>;

    fn next(&mut self) -> Option<Self::Item> {
        let (size, mut blank) = (self.board.size(), self.board.blank());
        let slide = move |way| {
            let slide = Slide::of_blank(size, blank, way).expect("the stage has been replayed");
            blank = slide.cell();
            slide
        };
        let stage = self.next_stage().transpose()?;
        Some(stage.map(|(kind, moves)| kind.with_steps(moves.into_iter().map(slide).collect())))
    }
}
