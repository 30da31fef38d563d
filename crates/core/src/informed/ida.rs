//! Iterative-deepening A*: depth-first walks under a rising bound.

use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

use rayon::prelude::*;

use super::{LowerBound, Undo};
use crate::{Budget, Solvability, Stop};

/// Nodes between two looks at the budget and at the other threads.
const PULSE: u64 = 1 << 10;
/// After a walk of this many nodes, the next one is worth sharing between threads.
const WORTH_SHARING: u64 = 300;
/// A walk is cut into a branch for so many nodes of the one before, up to `MOST_BRANCHES`.
const NODES_A_BRANCH: u64 = 16;
const MOST_BRANCHES: u64 = 4096;

/// A search for a shortest path, in memory that grows only with the path.
///
/// No state is remembered, so the puzzle's `moves` should leave out those that just turn back.
/// The path that is found does not depend on the number of threads.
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
}

/// What one walk of [`IdaStar`] came to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Deepened<Move> {
    /// A shortest path.
    Found(Vec<Move>),
    /// No path is as short as the bound, which has now risen.
    Raised,
    /// There is no path at all.
    Exhausted,
    /// The walk needs more nodes than it was given.
    Abandoned,
}

impl<'a, S> IdaStar<'a, S>
where
    S: Undo<State: Send + Sync, Move: Send + Sync> + LowerBound + Sync,
{
    /// A search from `start`.
    pub fn new(space: &'a S, start: S::State) -> Self {
        Self { space, bound: space.lower_bound(&start), start, nodes: 0, latest_nodes: 0 }
    }

    /// Skips the lengths below `length`, which are known to have no path.
    #[must_use]
    pub fn at_least(mut self, length: usize) -> Self {
        self.bound = self.bound.max(length);
        self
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
                Deepened::Found(path) => return Ok(Some(path)),
                Deepened::Exhausted => return Ok(None),
                Deepened::Raised | Deepened::Abandoned => {}
            }
        }
    }

    /// Walks the paths within the present bound, but gives up after about `most_nodes`.
    pub fn deepen(&mut self, most_nodes: u64, budget: &Budget) -> Result<Deepened<S::Move>, Stop> {
        if self.space.solvability(&self.start) == Solvability::Unsolvable {
            return Ok(Deepened::Exhausted);
        }
        let found = self.walk(Wanted::First, most_nodes, budget)?;
        Ok(match found.first {
            _ if self.latest_nodes > most_nodes => Deepened::Abandoned,
            Some(path) => Deepened::Found(path),
            None if found.next_bound == usize::MAX => Deepened::Exhausted,
            None => {
                self.bound = found.next_bound;
                Deepened::Raised
            }
        })
    }

    /// Counts the paths within the present bound: once a path is found, the shortest ones.
    pub fn count_paths(&mut self, budget: &Budget) -> Result<u64, Stop> {
        self.latest_nodes = u64::MAX;
        Ok(self.walk(Wanted::All, u64::MAX, budget)?.paths)
    }

    fn walk(&mut self, wanted: Wanted, most_nodes: u64, budget: &Budget) -> Finding<S::Move> {
        let walk = Walk {
            space: self.space,
            bound: self.bound,
            wanted,
            most_nodes,
            budget,
            stage: format!("trying {} moves", self.bound),
            nodes: AtomicU64::new(0),
            winner: AtomicUsize::new(usize::MAX),
        };
        budget.check()?;
        let found = if self.latest_nodes < WORTH_SHARING || rayon::current_num_threads() == 1 {
            walk.branch(&mut self.start, &[], 0, usize::MAX)
        } else {
            walk.shared(&mut self.start, MOST_BRANCHES.min(self.latest_nodes / NODES_A_BRANCH))
        };
        self.latest_nodes = walk.nodes.into_inner();
        self.nodes += self.latest_nodes;
        found
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Wanted {
    First,
    All,
}

type Finding<Move> = Result<Found<Move>, Stop>;

struct Found<Move> {
    first: Option<Vec<Move>>,
    paths: u64,
    /// The least estimate that was past the bound.
    next_bound: usize,
    /// The paths that were left at the depth limit, or at a goal before it.
    stubs: Vec<Vec<Move>>,
}

impl<Move> Found<Move> {
    fn nothing() -> Self {
        Self { first: None, paths: 0, next_bound: usize::MAX, stubs: Vec::new() }
    }
}

/// One walk under one bound.
struct Walk<'a, S> {
    space: &'a S,
    bound: usize,
    wanted: Wanted,
    most_nodes: u64,
    budget: &'a Budget,
    stage: String,
    nodes: AtomicU64,
    /// The first branch that has a path. Later ones stop, and earlier ones go on.
    winner: AtomicUsize,
}

impl<S> Walk<'_, S>
where
    S: Undo<State: Send + Sync, Move: Send + Sync> + LowerBound + Sync,
{
    /// Cuts the top off the tree, and lets the threads take its branches in order.
    fn shared(&self, start: &mut S::State, branches: u64) -> Finding<S::Move> {
        let (mut top, mut depth) = (self.branch(start, &[], 0, 1)?, 1);
        while (1..branches).contains(&(top.stubs.len() as u64)) && depth < self.bound {
            depth += 1 + depth / 4;
            top = self.branch(start, &[], 0, depth)?;
        }
        let (start, taken) = (&*start, AtomicUsize::new(0));
        let work = |_| {
            let _copy = self.budget.reserve(self.space.heap_bytes(start))?;
            let (mut state, mut results) = (start.clone(), Vec::new());
            loop {
                let number = taken.fetch_add(1, Relaxed);
                match top.stubs.get(number).filter(|_| !self.is_needless(number)) {
                    Some(stub) => {
                        results.push((number, self.branch(&mut state, stub, number, usize::MAX)?));
                    }
                    None => return Ok(results),
                }
            }
        };
        let workers = (0..rayon::current_num_threads()).into_par_iter().map(work);
        let results = workers.collect::<Result<Vec<_>, Stop>>()?;
        let winner = self.winner.load(Relaxed);
        for (number, found) in results.into_iter().flatten() {
            top.paths += found.paths;
            top.next_bound = top.next_bound.min(found.next_bound);
            if number == winner {
                top.first = found.first;
            }
        }
        Ok(top)
    }

    fn is_needless(&self, branch: usize) -> bool {
        self.winner.load(Relaxed) < branch || self.nodes.load(Relaxed) > self.most_nodes
    }

    /// Walks below `stub`, down to `depth` moves from the start, and leaves `state` as it was.
    fn branch(
        &self,
        state: &mut S::State,
        stub: &[S::Move],
        number: usize,
        depth: usize,
    ) -> Finding<S::Move> {
        let (space, bound) = (self.space, self.bound);
        let mut trail: Vec<_> =
            stub.iter().map(|&step| (step, space.advance(state, step))).collect();
        let (mut found, mut nodes, mut outcome) = (Found::nothing(), 0, Ok(()));
        let mut untried = Vec::new();
        'walk: loop {
            let is_goal = space.is_goal(state);
            let path = || trail.iter().map(|made| made.0).collect();
            let mut moves = space.moves(state).fuse();
            if trail.len() == depth || is_goal {
                if depth != usize::MAX {
                    found.stubs.push(path());
                } else if self.wanted == Wanted::First {
                    found.first = Some(path());
                    self.winner.fetch_min(number, Relaxed);
                    break;
                } else {
                    found.paths += 1;
                }
                moves.by_ref().for_each(drop);
            }
            loop {
                let Some(step) = moves.next() else {
                    let Some(earlier) = untried.pop() else { break 'walk };
                    moves = earlier;
                    trail.pop().into_iter().for_each(|(_, trace)| space.undo(state, trace));
                    continue;
                };
                nodes += 1;
                if nodes == PULSE {
                    let total = self.nodes.fetch_add(std::mem::take(&mut nodes), Relaxed);
                    outcome = self.budget.report(&self.stage, total, None);
                    if outcome.is_err() || self.is_needless(number) {
                        break 'walk;
                    }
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
        self.nodes.fetch_add(nodes, Relaxed);
        outcome.map(|()| found)
    }
}
