//! The textbook searches, under one small table that does not grow.

use puzzle_toolkit_core::{
    Algorithm, Budget, Effort, Graph, LowerBound, PuzzleSpace, SearchResult, Undo, Unfinished,
    shortest_path_within,
};

use crate::board::Board;
use crate::bounds::Bounds;
use crate::puzzle::Puzzle;
use crate::rules::{Rules, Step};

/// The work for the table: about a millisecond's.
const WORK: u64 = 1 << 14;

impl Puzzle {
    /// The steps that `algorithm` finds from `board`, or `None` if that is unsolvable. It adds its work
    /// to `effort`. With one-way moves, a bidirectional search goes only forwards.
    pub fn search(
        &self,
        algorithm: Algorithm,
        board: &Board,
        effort: &mut Effort,
        budget: &Budget,
    ) -> Result<Option<Vec<Step>>, Unfinished> {
        if !self.is_solvable(board, budget)? {
            return Ok(None);
        }
        let (rules, start) = (&self.rules, board.clone());
        let undoing: Vec<_> = rules.steps().map(|step| rules.undoing(step)).collect();
        // Only the searches by layers rely on the promise that moves are reversible.
        if !algorithm.is_informed() && undoing.contains(&None) {
            let found = shortest_path_within(rules, start, usize::MAX, u64::MAX, effort, budget);
            return found.map(SearchResult::found);
        }
        let space = Textbook { rules, bounds: Bounds::new(rules, WORK, budget)?, undoing };
        algorithm.run(&space, start, [rules.goal().clone()], effort, budget)
    }
}

struct Textbook<'a> {
    rules: &'a Rules,
    bounds: Bounds,
    /// For each step, the one that takes it back.
    undoing: Vec<Option<Step>>,
}

impl<'r> PuzzleSpace for Textbook<'r> {
    type State = Board;
    type Move = Step;

    const GRAPH: Graph = Graph::Reversible;

    fn moves<'a>(&'a self, board: &Board) -> impl Iterator<Item = Step> + use<'a, 'r> {
        self.rules.moves(board)
    }

    fn apply(&self, board: &Board, step: Step) -> Board {
        self.rules.apply(board, step)
    }

    fn is_goal(&self, board: &Board) -> bool {
        self.rules.is_goal(board)
    }

    fn heap_bytes(&self, board: &Board) -> usize {
        board.heap_bytes()
    }
}

impl Undo for Textbook<'_> {
    type Trace = Step;

    fn advance(&self, board: &mut Board, step: Step) -> Step {
        *board = self.apply(board, step);
        step
    }

    fn undo(&self, board: &mut Board, step: Step) {
        self.rules.take_back(board, step);
    }

    fn turns_back(&self, before: Step, step: Step) -> bool {
        self.undoing[usize::from(before.0)] == Some(step)
    }
}

impl LowerBound for Textbook<'_> {
    fn lower_bound(&self, board: &Board) -> usize {
        self.bounds.of(board, self.bounds.key(board))
    }
}
