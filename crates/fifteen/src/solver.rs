//! Choosing a method, and keeping tables from one board to the next.

use std::num::NonZero;

use puzzle_toolkit_core::{Advice, Budget, Effort, Shortest, Stop};
use rustc_hash::FxHashMap;

use crate::optimal::{
    CachedHeuristics, Distances, PatternSpace, Search, SharedState, SolvedAhead, Upgrades,
};
use crate::{Board, Direction, Puzzle, Size, TableCache};

/// The nodes that [`Method::Auto`] spends on finding a shortest solution: about one second of
/// search.
const AUTO_NODES: u64 = 40_000_000;
/// Beyond this Manhattan distance, the search either succeeds at once or takes far too long, so it
/// gets few nodes.
const AUTO_DISTANCE: u64 = 100;
const AUTO_NODES_IF_FAR: u64 = 200_000;

/// How to solve a board. With any method, the solution depends on the board and the goal alone: not
/// on the cache, earlier boards, the threads or the memory limit, which can only end the work.
///
/// Of several shortest solutions it is the first, when the blank's moves are ordered up, left, right,
/// down. So a board on the way gets the rest of the same solution.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
pub enum Method {
    /// Use `optimal` if it finishes in a few seconds, otherwise `quick`.
    #[default]
    Auto,
    /// A shortest solution, however long it takes.
    Optimal,
    /// A short solution, not always the shortest, for a board of any size.
    Quick,
    /// The method people use: row by row, then the last two rows column by column.
    Rows,
}

/// Solves boards, and keeps the pattern databases ("tables") that it builds for the next ones.
///
/// ```
/// use puzzle_toolkit_core::Budget;
/// use puzzle_toolkit_fifteen::{Board, Method, Puzzle, Solver};
///
/// let board: Board = "8 6 7/2 5 4/3 0 1".parse()?;
/// let (puzzle, budget, mut solver) = (Puzzle::standard(board.size()), Budget::unlimited(), Solver::new());
/// let mut solution = solver.solve(&puzzle, &board, Method::Optimal, &budget)?.unwrap();
/// assert_eq!(solution.moves()?.len(), 31);
/// assert!(solution.is_optimal());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Default)]
pub struct Solver {
    shared: SharedState,
    /// Keyed by the size and the blank's home, which is all that tables depend on.
    cached: FxHashMap<(Size, usize), CachedHeuristics>,
    ahead: SolvedAhead,
    /// That of the latest puzzle with a large batch.
    distances: Option<Box<Distances>>,
    pub(crate) width: Option<NonZero<usize>>,
}

impl Solver {
    /// A solver that keeps its tables in memory only.
    pub fn new() -> Self {
        Self::default()
    }

    /// A solver that loads tables from `cache`, and stores there those of up to 100 MB.
    pub fn with_cache(cache: TableCache) -> Self {
        Self {
            shared: SharedState { cache: Some(cache), ..SharedState::default() },
            ..Self::default()
        }
    }

    /// Sets how many positions the beam of [`Method::Quick`] keeps at each depth. With `None`, that
    /// is chosen to take about a second.
    pub fn set_width(&mut self, width: Option<NonZero<usize>>) {
        self.width = width;
    }

    /// Call this before each board of a batch, with that board and those after it. Tables are then
    /// loaded or built once the batch justifies their cost, and easy boards are solved in parallel.
    pub fn look_ahead(
        &mut self,
        puzzle: &Puzzle,
        to_come: impl ExactSizeIterator<Item = Board> + Clone,
        method: Method,
        budget: &Budget,
    ) {
        self.shared.boards_ahead = to_come.len() as u64;
        let is_prepared = !self.ahead.is_empty() || self.distances_of(puzzle).is_some();
        if to_come.len() < 2 || !must_prove(method, puzzle.size()) || is_prepared {
            return;
        }
        // Only boards of this size count, or a mixed file would build tables over and over. Without the
        // memory for a table, the searches give the same solutions.
        let alike = to_come.clone().take_while(|board| board.size() == puzzle.size());
        if let Ok(Some(distances)) = Distances::for_batch(puzzle, to_come.len(), alike, budget) {
            self.distances = Some(distances.into());
        } else {
            let (cached, shared) = self.cached(puzzle);
            self.ahead = SolvedAhead::search(puzzle, to_come, cached, shared, budget);
        }
    }

    fn distances_of(&self, puzzle: &Puzzle) -> Option<&Distances> {
        self.distances.as_deref().filter(|distances| distances.serves(puzzle))
    }

    /// Messages for the user about the tables, since the last call.
    pub fn take_notes(&mut self) -> Vec<Advice> {
        std::mem::take(&mut self.shared.notes)
    }

    /// The shortest solution of any of `boards`, which are solvable and have the blank on one cell.
    /// `None` if [`Method::Auto`] gives up. Each length is tried on all of them before the next.
    pub(crate) fn shortest_of(
        &mut self,
        puzzle: &Puzzle,
        boards: &[Board],
        method: Method,
        effort: &mut Effort,
        budget: &Budget,
    ) -> Result<Option<Vec<Direction>>, Stop> {
        let mut bounds: Vec<_> = boards.iter().map(|it| puzzle.manhattan(it) as usize).collect();
        let least = |bounds: &[usize]| bounds.iter().copied().min().expect("there is a board");
        let max_nodes = max_nodes(method, puzzle.size(), least(&bounds) as u64);
        // The upgrades are shared by all these searches, so that their total work counts towards
        // building tables.
        let mut upgrades = (max_nodes != u64::MAX).then(Upgrades::repeatable);
        loop {
            let max_moves = least(&bounds);
            for (board, bound) in boards.iter().zip(&mut bounds).filter(|it| *it.1 == max_moves) {
                let mut search = Search::new(puzzle, board, budget);
                (search.bound, search.max_moves) = (max_moves, max_moves);
                let (cached, shared) = self.cached(puzzle);
                let limit =
                    upgrades.as_mut().map(|it| (it, max_nodes.saturating_sub(effort.generated)));
                let path = search.shortest(cached, shared, limit)?;
                *effort += search.effort;

                if path.is_some() || search.bound == max_moves {
                    return Ok(path);
                }
                *bound = search.bound;
            }
        }
    }

    /// The length of the shortest solutions and how many there are, or `None` if there are none.
    pub fn count_shortest(
        &mut self,
        puzzle: &Puzzle,
        board: &Board,
        budget: &Budget,
    ) -> Result<Option<Shortest>, Stop> {
        let Some(length) = self.distance(puzzle, board, budget)? else { return Ok(None) };
        if puzzle.size().is_line() {
            return Ok(Some(Shortest::new(length, 1u8.into())));
        }
        Ok(Some(Shortest::new(length, self.count(puzzle, board, length, budget)?.into())))
    }

    /// The solutions with `length` moves of a solvable board that has none with fewer.
    pub(crate) fn count(
        &mut self,
        puzzle: &Puzzle,
        board: &Board,
        length: usize,
        budget: &Budget,
    ) -> Result<u64, Stop> {
        if puzzle.manhattan(board) > length as u64 {
            return Ok(0);
        }
        let mut search = Search::new(puzzle, board, budget);
        search.bound = length;
        search.count(self.cached(puzzle).0)
    }

    /// The length of a shortest solution.
    pub(crate) fn distance(
        &mut self,
        puzzle: &Puzzle,
        board: &Board,
        budget: &Budget,
    ) -> Result<Option<usize>, Stop> {
        if !puzzle.is_solvable(board) {
            return Ok(None);
        }
        Ok(self
            .shortest(&mut Search::new(puzzle, board, budget), u64::MAX)?
            .map(|moves| moves.len()))
    }

    /// The first shortest solution, unless the search needs more than `max_nodes`.
    pub(crate) fn shortest(
        &mut self,
        search: &mut Search<'_>,
        max_nodes: u64,
    ) -> Result<Option<Vec<Direction>>, Stop> {
        let (size, from, to) = (search.puzzle.size(), search.board.blank(), search.puzzle.home(0));
        if size.is_line() {
            let way = if size.rows() == 1 { Direction::Right } else { Direction::Down };
            return Ok(Some(vec![if from < to { way } else { way.opposite() }; from.abs_diff(to)]));
        }
        if max_nodes == 0 {
            return Ok(None);
        }
        if let Some(distances) = self.distances_of(search.puzzle) {
            let path = distances.solve(search.board);
            search.effort = Effort { expanded: path.len() as u64, generated: path.len() as u64 };
            return Ok(Some(path));
        }
        if max_nodes == u64::MAX
            && let Some(path) = self.ahead.take(search)
        {
            return Ok(Some(path));
        }
        let (cached, shared) = self.cached(search.puzzle);
        let upgrades = &mut Upgrades::repeatable();
        let limit = (max_nodes != u64::MAX).then_some((upgrades, max_nodes));
        search.shortest(cached, shared, limit)
    }

    pub(crate) fn smallest_databases<'a>(
        &'a mut self,
        puzzle: &'a Puzzle,
        budget: &Budget,
    ) -> Result<Option<PatternSpace<'a>>, Stop> {
        let (cached, shared) = self.cached(puzzle);
        cached.smallest_databases(puzzle, shared, budget)
    }

    fn cached(&mut self, puzzle: &Puzzle) -> (&mut CachedHeuristics, &mut SharedState) {
        let entry = self.cached.entry((puzzle.size(), puzzle.home(0)));
        (entry.or_insert_with(|| CachedHeuristics::new(puzzle, &self.shared)), &mut self.shared)
    }
}

/// The nodes that `method` spends on a proof, for a board at a Manhattan `distance`.
pub(crate) fn max_nodes(method: Method, size: Size, distance: u64) -> u64 {
    match method {
        _ if size.is_line() || must_prove(method, size) => u64::MAX,
        Method::Auto if distance <= AUTO_DISTANCE => AUTO_NODES,
        Method::Auto => AUTO_NODES_IF_FAR,
        _ => 0,
    }
}

fn must_prove(method: Method, size: Size) -> bool {
    let takes_seconds = size.cells() <= 15 || (size.rows(), size.cols()) == (4, 4);
    method == Method::Optimal || (method == Method::Auto && takes_seconds)
}
