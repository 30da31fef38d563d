//! Solving a batch of boards, one on each thread: an easy search cannot keep two threads busy.

use std::collections::VecDeque;

use puzzle_toolkit_core::{Budget, Effort};
use rayon::prelude::*;

use super::heuristics::SharedState;
use super::search::{CachedHeuristics, Search};
use crate::{Board, Direction, Puzzle};

const BOARDS: usize = 32;
/// A board that needs more nodes is solved later on its own, so that it does not delay the answers
/// before it.
const NODES_PER_BOARD: u64 = 2_000_000;

#[derive(Debug, Default)]
pub(crate) struct SolvedAhead {
    goal: Option<Board>,
    /// Each board in its turn, with a bound on its length, perhaps a shortest solution, and the work.
    results: VecDeque<(Board, usize, Option<Vec<Direction>>, Effort)>,
}

impl SolvedAhead {
    /// Searches the first of `boards` with the databases at hand.
    pub(crate) fn search(
        puzzle: &Puzzle,
        boards: impl Iterator<Item = Board>,
        CachedHeuristics { heuristics, upgrades }: &mut CachedHeuristics,
        shared: &SharedState,
        budget: &Budget,
    ) -> Self {
        let Some(space) = heuristics.space(puzzle, upgrades.strength) else {
            return Default::default();
        };
        let allowance = upgrades.allowance(heuristics, shared).min(NODES_PER_BOARD);
        let boards = boards.take(BOARDS).take_while(|board| board.size() == puzzle.size());
        let boards: Vec<_> = boards.filter(|board| puzzle.is_solvable(board)).collect();
        let search = |board: Board| {
            let mut search = Search::new(puzzle, &board, budget);
            // A budget error is ignored here. It occurs again when the board is solved on its own.
            let path = search.deepen_with_databases(&space, allowance).unwrap_or(None);
            let Search { bound, effort, .. } = search;
            (board, bound, path, effort)
        };
        let results: VecDeque<_> = boards.into_par_iter().with_max_len(1).map(search).collect();
        upgrades.spent += results.iter().map(|result| result.3.generated).sum::<u64>();
        upgrades.solved += results.iter().filter(|result| result.2.is_some()).count() as u64;
        Self { goal: Some(puzzle.goal().clone()), results }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.results.is_empty()
    }

    /// Tells `search` what is known, if it is for the next board. Any other forgets them all.
    pub(crate) fn take(&mut self, search: &mut Search<'_>) -> Option<Vec<Direction>> {
        let (board, bound, path, effort) = self.results.pop_front()?;
        if board != *search.board || self.goal.as_ref() != Some(search.puzzle.goal()) {
            self.results.clear();
            return None;
        }
        (search.bound, search.effort) = (bound, effort);
        path
    }
}
