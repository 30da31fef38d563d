//! Iterative-deepening A* (IDA*): depth-first searches under a rising bound on the path's length.

use super::iteration::{Iteration, Subtree};
use crate::{Budget, Effort, SearchResult, Solvability, Stop};
use crate::{LowerBound, Undo};

/// After an iteration of this many nodes, the next one is worth sharing between threads.
const WORTH_SHARING: u64 = 300;
/// An iteration is split into one subtree per this many nodes of the previous one, up to
/// `MAX_SUBTREES`.
const NODES_PER_SUBTREE: u64 = 64;
const MAX_SUBTREES: u64 = 4096;

/// A search for a shortest path, in memory that grows only with the path.
///
/// No state is remembered, so the puzzle should tell which moves just [turn back](Undo::turns_back).
/// Of the shortest paths it finds the first in the order of `moves`. Neither that path nor the
/// count of nodes depends on the number of threads.
///
/// ```
/// use puzzle_toolkit_core::{Budget, IdaStar, LowerBound, PuzzleSpace, Undo};
///
/// /// Pay a sum with the fewest coins of 1, 5 and 7.
/// struct Coins;
///
/// impl PuzzleSpace for Coins {
///     type State = usize;
///     type Move = usize;
///     fn moves<'a>(&'a self, &due: &usize) -> impl Iterator<Item = usize> + use<'a> {
///         [7, 5, 1].into_iter().filter(move |&coin| coin <= due)
///     }
///     fn apply(&self, due: &usize, coin: usize) -> usize { due - coin }
///     fn is_goal(&self, &due: &usize) -> bool { due == 0 }
/// }
/// impl Undo for Coins {
///     type Trace = usize;
///     fn advance(&self, due: &mut usize, coin: usize) -> usize { *due -= coin; coin }
///     fn undo(&self, due: &mut usize, coin: usize) { *due += coin }
/// }
/// impl LowerBound for Coins {
///     fn lower_bound(&self, due: &usize) -> usize { due.div_ceil(7) }
/// }
///
/// assert_eq!(IdaStar::new(&Coins, 17).run(&Budget::unlimited())?, Some(vec![7, 5, 5]));
/// # Ok::<(), puzzle_toolkit_core::Stop>(())
/// ```
#[derive(Debug)]
pub struct IdaStar<'a, S: Undo> {
    space: &'a S,
    start: S::State,
    bound: usize,
    nodes: u64,
    latest_nodes: u64,
    expanded: u64,
    is_shared: bool,
}

impl<'a, S> IdaStar<'a, S>
where
    S: Undo<State: Send + Sync, Move: Send + Sync> + LowerBound + Sync,
{
    /// A search from `start`.
    pub fn new(space: &'a S, start: S::State) -> Self {
        Self {
            space,
            bound: space.lower_bound(&start),
            start,
            nodes: 0,
            latest_nodes: 0,
            expanded: 0,
            is_shared: true,
        }
    }

    /// Skips the lengths below `length`, which are known to have no path.
    #[must_use]
    pub fn at_least(mut self, length: usize) -> Self {
        self.bound = self.bound.max(length);
        self
    }

    /// Runs on the calling thread only. That avoids searching the top of the tree again to split
    /// it.
    #[must_use]
    pub fn unshared(self) -> Self {
        Self { is_shared: false, ..self }
    }

    /// The work so far.
    pub fn effort(&self) -> Effort {
        Effort { expanded: self.expanded, generated: self.nodes }
    }

    /// No path is shorter than this.
    pub fn bound(&self) -> usize {
        self.bound
    }

    /// The states generated so far.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Deepens until there is an answer: a shortest path, or `None` if there is none.
    pub fn run(&mut self, budget: &Budget) -> Result<Option<Vec<S::Move>>, Stop> {
        loop {
            match self.deepen(u64::MAX, budget)? {
                SearchResult::Found(path) => return Ok(Some(path)),
                SearchResult::Exhausted => return Ok(None),
                SearchResult::Raised | SearchResult::Abandoned => {}
            }
        }
    }

    /// Runs one iteration under the present bound, but gives up after `max_nodes`.
    pub fn deepen(
        &mut self,
        max_nodes: u64,
        budget: &Budget,
    ) -> Result<SearchResult<S::Move>, Stop> {
        if self.space.solvability(&self.start) == Solvability::Unsolvable {
            return Ok(SearchResult::Exhausted);
        }
        let found = self.iterate(Collect::First, max_nodes, budget)?;
        Ok(match found.first {
            _ if self.latest_nodes > max_nodes => SearchResult::Abandoned,
            Some(path) => SearchResult::Found(path),
            None if found.next_bound == usize::MAX => SearchResult::Exhausted,
            None => {
                self.bound = found.next_bound;
                SearchResult::Raised
            }
        })
    }

    /// Counts the paths within the present bound: once a path is found, the shortest ones.
    pub fn count_paths(&mut self, budget: &Budget) -> Result<u64, Stop> {
        self.latest_nodes = u64::MAX;
        Ok(self.iterate(Collect::All, u64::MAX, budget)?.paths)
    }

    fn iterate(&mut self, collect: Collect, max_nodes: u64, budget: &Budget) -> Finding<S::Move> {
        let mut iteration = Iteration::new(self.bound, max_nodes, budget);
        let found = self.search_subtrees(&mut iteration, collect, budget);
        self.latest_nodes = iteration.nodes();
        self.nodes += self.latest_nodes;
        self.expanded += found.as_ref().map_or(0, |found| found.expanded);
        found
    }

    fn search_subtrees(
        &mut self,
        iteration: &mut Iteration<'_>,
        collect: Collect,
        budget: &Budget,
    ) -> Finding<S::Move> {
        let (space, bound) = (self.space, self.bound);
        let mut search = |states: &mut [&mut S::State], roots: &[Vec<S::Move>], collect| {
            let each = iteration.search(states, roots, |state, root, subtree| {
                depth_first(space, state, root, bound, collect, subtree)
            });
            each.map(|each| each.into_iter().fold(Found::nothing(), Found::followed_by))
        };
        // The tree is cut alike for any number of threads, so that its nodes are counted alike.
        let subtrees = MAX_SUBTREES.min(self.latest_nodes / NODES_PER_SUBTREE) as usize;
        let (mut top, mut depth) = (Found { roots: vec![Vec::new()], ..Found::nothing() }, 0);
        while self.is_shared
            && self.latest_nodes >= WORTH_SHARING
            && (1..subtrees).contains(&top.roots.len())
            && depth < bound
        {
            depth += 1 + depth / 4;
            top = search(&mut [&mut self.start], &[Vec::new()], Collect::RootsAt(depth))?;
        }
        let helpers = top.roots.len().min(rayon::current_num_threads()).saturating_sub(1);
        let root_bytes = depth * size_of::<S::Move>() + 3 * size_of::<Found<S::Move>>();
        let _memory = budget
            .reserve(helpers * space.heap_bytes(&self.start) + top.roots.len() * root_bytes)?;
        let mut copies: Vec<_> = (0..helpers).map(|_| self.start.clone()).collect();
        let mut states: Vec<_> = copies.iter_mut().chain([&mut self.start]).collect();
        let below = search(&mut states, &top.roots, collect)?;
        Ok(top.followed_by(below))
    }
}

/// Which paths a depth-first search records.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Collect {
    First,
    All,
    /// The paths that reach this depth, or a goal before it.
    RootsAt(usize),
}

type Finding<Move> = Result<Found<Move>, Stop>;

struct Found<Move> {
    first: Option<Vec<Move>>,
    paths: u64,
    expanded: u64,
    /// The least estimate that was past the bound.
    next_bound: usize,
    roots: Vec<Vec<Move>>,
}

impl<Move> Found<Move> {
    fn nothing() -> Self {
        Self { first: None, paths: 0, expanded: 0, next_bound: usize::MAX, roots: Vec::new() }
    }

    fn followed_by(mut self, later: Self) -> Self {
        self.first = self.first.or(later.first);
        self.paths += later.paths;
        self.expanded += later.expanded;
        self.next_bound = self.next_bound.min(later.next_bound);
        self.roots.extend(later.roots);
        self
    }
}

/// Searches below the path `root` from `state`, and leaves `state` as it was.
fn depth_first<S: Undo + LowerBound>(
    space: &S,
    state: &mut S::State,
    root: &[S::Move],
    bound: usize,
    collect: Collect,
    subtree: &mut Subtree<'_>,
) -> Finding<S::Move> {
    let mut trail: Vec<_> = root.iter().map(|&step| (step, space.advance(state, step))).collect();
    let (mut found, mut outcome, mut untried) = (Found::nothing(), Ok(()), Vec::new());
    'search: loop {
        let path = || trail.iter().map(|made| made.0).collect();
        let mut moves = space.moves(state).fuse();
        if collect == Collect::RootsAt(trail.len()) || space.is_goal(state) {
            match collect {
                Collect::RootsAt(_) => found.roots.push(path()),
                Collect::All => found.paths += 1,
                Collect::First => {
                    found.first = Some(path());
                    subtree.solved();
                    break;
                }
            }
            moves.by_ref().for_each(drop);
        } else {
            found.expanded += 1;
        }
        loop {
            let Some(step) = moves.next() else {
                let Some(earlier) = untried.pop() else { break 'search };
                moves = earlier;
                trail.pop().into_iter().for_each(|(_, trace)| space.undo(state, trace));
                continue;
            };
            if trail.last().is_some_and(|&(_, trace)| space.turns_back(trace, step)) {
                continue;
            }
            let goes_on = subtree.generated(1);
            if goes_on != Ok(true) {
                outcome = goes_on.map(drop);
                break 'search;
            }
            let early = space.lower_bound_after(state, step).map(|rest| trail.len() + 1 + rest);
            if let Some(estimate) = early.filter(|&estimate| estimate > bound) {
                found.next_bound = found.next_bound.min(estimate);
                continue;
            }
            let trace = space.advance(state, step);
            let estimate = trail.len() + 1 + space.lower_bound(state);
            if estimate <= bound {
                trail.push((step, trace));
                untried.push(moves);
                break;
            }
            found.next_bound = found.next_bound.min(estimate);
            space.undo(state, trace);
        }
    }
    trail.into_iter().rev().for_each(|(_, trace)| space.undo(state, trace));
    outcome.map(|()| found)
}
