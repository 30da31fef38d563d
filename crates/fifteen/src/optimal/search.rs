//! The search of one board, and the heuristics that are kept from one board to the next.

use puzzle_toolkit_core::{Budget, Effort, IdaStar, LowerBound, Reservation, SearchResult, Stop};

use super::duplicates::DuplicatePruner;
use super::heuristics::{Heuristics, SharedState, Strength};
use super::kernel::Kernel;
use super::manhattan::{self, ManhattanSpace};
use super::patterns::PatternSpace;
use super::upgrades::Upgrades;
use crate::tile_map::TileMap;
use crate::{Board, Direction, Puzzle};

/// About how many times more nodes an iteration has than all those before it.
pub(super) const GROWTH: u64 = 5;

/// The heuristics that a solver has built or loaded for one puzzle, and its progress towards
/// stronger ones.
#[derive(Debug)]
pub(crate) struct CachedHeuristics {
    pub(super) heuristics: Heuristics,
    pub(super) upgrades: Upgrades,
}

impl CachedHeuristics {
    pub(crate) fn new(puzzle: &Puzzle, shared: &SharedState) -> Self {
        Self { heuristics: Heuristics::new(puzzle, shared), upgrades: Upgrades::default() }
    }

    /// The puzzle with its smallest pattern databases, if it has any. A beam search is guided by
    /// these even when stronger ones are at hand, as those would lead it to another solution.
    pub(crate) fn smallest_databases<'a>(
        &'a mut self,
        puzzle: &'a Puzzle,
        shared: &mut SharedState,
        budget: &Budget,
    ) -> Result<Option<PatternSpace<'a>>, Stop> {
        if self.heuristics.levels.is_empty() {
            return Ok(None);
        }
        self.heuristics.fetch_databases(0, shared, budget)?;
        Ok(self.heuristics.space(puzzle, Strength { databases: Some(0), ..Strength::default() }))
    }
}

/// The search of one solvable board.
pub(crate) struct Search<'a> {
    pub(crate) puzzle: &'a Puzzle,
    pub(crate) board: &'a Board,
    pub(crate) budget: &'a Budget,
    /// No solution is shorter than this.
    pub(crate) bound: usize,
    /// The search ends once its bound is past this.
    pub(crate) max_moves: usize,
    pub(crate) effort: Effort,
    /// The bound and the nodes of each iteration with databases that found nothing.
    pub(super) failed: Vec<(usize, u64)>,
}

impl<'a> Search<'a> {
    pub(crate) fn new(puzzle: &'a Puzzle, board: &'a Board, budget: &'a Budget) -> Self {
        Self {
            puzzle,
            board,
            budget,
            bound: 0,
            max_moves: usize::MAX,
            effort: Effort::default(),
            failed: Vec::new(),
        }
    }

    /// The first shortest solution. `None` if it has over `max_moves`, or is expected to need more
    /// nodes than `limit` allows. A limit comes with its own [repeatable](Upgrades::repeatable)
    /// upgrades.
    pub(crate) fn shortest(
        &mut self,
        CachedHeuristics { heuristics, upgrades }: &mut CachedHeuristics,
        shared: &mut SharedState,
        limit: Option<(&mut Upgrades, u64)>,
    ) -> Result<Option<Vec<Direction>>, Stop> {
        let (upgrades, max_nodes) = limit.unwrap_or((upgrades, u64::MAX));
        loop {
            let (before, left) =
                (self.effort.generated, max_nodes.saturating_sub(self.effort.generated));
            let allowance = upgrades.allowance(heuristics, shared).min(left);
            let (strength, pruner) = (upgrades.strength, heuristics.pruner(upgrades.strength));
            let path = if let Some(views) = heuristics.catalogue_views(self.puzzle, strength) {
                self.deepen_with_catalogue(&views, pruner, allowance)?
            } else if let Some(space) = heuristics.space(self.puzzle, strength) {
                self.deepen_with_databases(&space, allowance)?
            } else {
                self.deepen(pruner, allowance)?
            };
            upgrades.spent += self.effort.generated - before;
            if self.bound > self.max_moves {
                return Ok(None);
            } else if path.is_some() || allowance == left {
                upgrades.solved += 1;
                return Ok(path);
            }
            let next_iteration = allowance.max(GROWTH * (self.effort.generated - before));
            upgrades.upgrade(next_iteration, heuristics, shared, self.budget)?;
        }
    }

    /// How many solutions are as short as the one that was found.
    pub(crate) fn count(&mut self, cached: &CachedHeuristics) -> Result<u64, Stop> {
        // Only the weakest pruner keeps every shortest solution.
        let strength = Strength { pruner: 0, ..cached.upgrades.strength };
        if let Some(space) = cached.heuristics.space(self.puzzle, strength) {
            return Kernel::new(&space, self.bound, self.budget).count(space.position(self.board));
        }
        let pruner = cached.heuristics.pruner(strength);
        let (space, (start, _memory)) = (ManhattanSpace { pruner }, self.start()?);
        IdaStar::new(&space, start).at_least(self.bound).count_paths(self.budget)
    }

    pub(super) fn start(&self) -> Result<(manhattan::Position, Reservation), Stop> {
        let memory = self.budget.reserve(self.board.cells().len() * TileMap::BYTES_PER_CELL)?;
        Ok((manhattan::Position::new(self.puzzle, self.board), memory))
    }

    /// Deepens with Manhattan distance until there is a path, or the next iteration is likely to pass `allowance`.
    pub(super) fn deepen(
        &mut self,
        pruner: &DuplicatePruner,
        allowance: u64,
    ) -> Result<Option<Vec<Direction>>, Stop> {
        let (space, (start, _memory)) = (ManhattanSpace { pruner }, self.start()?);
        let mut search = IdaStar::new(&space, start).at_least(self.bound);
        let mut outcome = SearchResult::Raised;
        while outcome == SearchResult::Raised
            && search.nodes() * GROWTH < allowance
            && search.bound() <= self.max_moves
        {
            // On a big board, a trivial iteration can be followed by one that would never finish.
            outcome = search.deepen(allowance.saturating_mul(2), self.budget)?;
        }
        self.bound = search.bound();
        self.effort += search.effort();
        Ok(if let SearchResult::Found(path) = outcome { Some(path) } else { None })
    }

    /// The same, with pattern databases.
    pub(super) fn deepen_with_databases<const VIEWS: usize>(
        &mut self,
        space: &PatternSpace<'_, VIEWS>,
        allowance: u64,
    ) -> Result<Option<Vec<Direction>>, Stop> {
        let (start, before) = (space.position(self.board), self.effort.generated);
        self.bound = self.bound.max(space.lower_bound(&start));
        while (self.effort.generated - before) * GROWTH < allowance && self.bound <= self.max_moves
        {
            let mut kernel = Kernel::new(space, self.bound, self.budget);
            let path = kernel.find(start, self.effort.generated * GROWTH);
            self.effort += kernel.effort;
            if let Some(path) = path? {
                return Ok(Some(path));
            }
            self.failed.push((self.bound, kernel.effort.generated));
            // All solutions of a board are even, or all are odd.
            self.bound += 2;
        }
        Ok(None)
    }
}
