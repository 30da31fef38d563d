//! Shortest solutions: IDA*, with ever better tables as the work grows.

mod ahead;
mod batch;
mod manhattan;
mod patterns;
mod pruner;
mod stock;
#[cfg(test)]
mod tests;

use puzzle_toolkit_core::{Budget, Deepened, IdaStar, LowerBound, Reservation, Stop};

pub(crate) use self::ahead::Ahead;
use self::batch::Walk;
use self::manhattan::ManhattanSpace;
pub(crate) use self::patterns::PatternSpace;
pub(crate) use self::pruner::Pruner;
pub(crate) use self::stock::{Stock, Supply};
use crate::grid::Grid;
use crate::{Board, Direction, Puzzle};

/// About how many times larger each walk is than all those before it.
const GROWTH: u64 = 5;

/// The search of one solvable board.
pub(crate) struct Search<'a> {
    pub(crate) puzzle: &'a Puzzle,
    pub(crate) board: &'a Board,
    pub(crate) budget: &'a Budget,
    /// No solution is shorter than this.
    pub(crate) bound: usize,
    pub(crate) nodes: u64,
}

impl<'a> Search<'a> {
    pub(crate) fn new(puzzle: &'a Puzzle, board: &'a Board, budget: &'a Budget) -> Self {
        Self { puzzle, board, budget, bound: 0, nodes: 0 }
    }

    /// A shortest solution, or `None` if that looks like taking more than `most_nodes`.
    pub(crate) fn shortest(
        &mut self,
        stock: &mut Stock,
        supply: &mut Supply,
        most_nodes: u64,
    ) -> Result<Option<Vec<Direction>>, Stop> {
        loop {
            let (before, left) = (self.nodes, most_nodes.saturating_sub(self.nodes));
            let allowance = stock.allowance(supply).min(left);
            let path = match stock.frame_and_tables() {
                Some((frame, tables)) => {
                    let space = PatternSpace::new(self.puzzle, frame, tables, &stock.pruner);
                    self.deepen_with_tables(&space, allowance)?
                }
                None => self.deepen(&stock.pruner, allowance)?,
            };
            stock.spent += self.nodes - before;
            if path.is_some() || allowance == left {
                stock.solved += 1;
                return Ok(path);
            }
            stock.improve(allowance.max(GROWTH * (self.nodes - before)), supply, self.budget)?;
        }
    }

    /// How many solutions are as short as the one that was found.
    pub(crate) fn count(&mut self, stock: &Stock) -> Result<u64, Stop> {
        let pruner = Pruner::of_reversals();
        if let Some((frame, tables)) = stock.frame_and_tables() {
            let space = PatternSpace::new(self.puzzle, frame, tables, &pruner);
            return Walk::new(&space, self.bound, self.budget).count(space.position(self.board));
        }
        let (space, (start, _memory)) = (ManhattanSpace { pruner: &pruner }, self.start()?);
        IdaStar::new(&space, start).at_least(self.bound).count_paths(self.budget)
    }

    fn start(&self) -> Result<(manhattan::Position, Reservation), Stop> {
        let memory = self.budget.reserve(self.board.cells().len() * Grid::BYTES_A_CELL)?;
        Ok((manhattan::Position::new(self.puzzle, self.board), memory))
    }

    /// Deepens until there is a path, or the next walk is likely to pass `allowance`.
    fn deepen(&mut self, pruner: &Pruner, allowance: u64) -> Result<Option<Vec<Direction>>, Stop> {
        let (space, (start, _memory)) = (ManhattanSpace { pruner }, self.start()?);
        let mut search = IdaStar::new(&space, start).at_least(self.bound);
        let mut outcome = Deepened::Raised;
        while outcome == Deepened::Raised && search.nodes() * GROWTH < allowance {
            // On a big board one walk can be endless where the one before was trivial.
            outcome = search.deepen(allowance.saturating_mul(2), self.budget)?;
        }
        (self.bound, self.nodes) = (search.bound(), self.nodes + search.nodes());
        Ok(if let Deepened::Found(path) = outcome { Some(path) } else { None })
    }

    /// The same, in batches.
    fn deepen_with_tables(
        &mut self,
        space: &PatternSpace<'_>,
        allowance: u64,
    ) -> Result<Option<Vec<Direction>>, Stop> {
        let (start, before) = (space.position(self.board), self.nodes);
        self.bound = self.bound.max(space.lower_bound(&start));
        while (self.nodes - before) * GROWTH < allowance {
            let mut walk = Walk::new(space, self.bound, self.budget);
            let path = walk.find(start, self.nodes * GROWTH);
            self.nodes += walk.nodes();
            if let Some(path) = path? {
                return Ok(Some(path));
            }
            // All solutions of a board are even, or all are odd.
            self.bound += 2;
        }
        Ok(None)
    }
}
