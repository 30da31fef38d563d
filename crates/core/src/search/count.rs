//! Counting states and paths with a search.

use super::frontier::Frontier;
use super::path_counts::PathCount;
use crate::{Budget, Count, PuzzleSpace, Solvability, Stop};

/// How many states lie at each distance from a start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Census {
    /// The number of states at distance 0, 1, 2 and so on.
    pub depths: Vec<u64>,
    /// The number of sets of states that reach each other, if the puzzle knows it.
    pub classes: Option<Count>,
}

impl Census {
    /// A census whose `depths` are known without a search.
    pub fn new(depths: Vec<u64>) -> Self {
        Self { depths, classes: None }
    }

    /// The number of states that can be reached, the start included.
    pub fn reachable(&self) -> u64 {
        self.depths.iter().sum()
    }
}

/// The shortest paths to a goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shortest {
    /// The moves in each.
    pub length: usize,
    /// How many there are.
    pub count: Count,
}

impl Shortest {
    /// `count` paths of `length` moves, counted some other way.
    pub fn new(length: usize, count: Count) -> Self {
        Self { length, count }
    }
}

/// Counts the states at each distance from `start`.
///
/// Only the last three layers are held if moves are [reversible](crate::Graph::Reversible). Like
/// every search by layers, it uses the current `rayon` pool once a layer is large.
pub fn census<S>(space: &S, start: S::State, budget: &Budget) -> Result<Census, Stop>
where
    S: PuzzleSpace<State: Send + Sync> + Sync,
{
    let mut search = Frontier::new(space, &[(start, ())], budget)?;
    let mut depths = Vec::new();
    while search.layer.len() > 0 {
        depths.push(search.layer.len() as u64);
        search.advance()?;
    }
    Ok(Census::new(depths))
}

/// The states exactly `distance` moves from `start`, in an order that depends on nothing else.
/// `None` if that takes more than `max_nodes` generated.
pub fn layer<S>(
    space: &S,
    start: S::State,
    distance: usize,
    max_nodes: u64,
    budget: &Budget,
) -> Result<Option<Vec<S::State>>, Stop>
where
    S: PuzzleSpace<State: Ord + Send + Sync> + Sync,
{
    let mut search = Frontier::new(space, &[(start, ())], budget)?;
    search.max_nodes = max_nodes;
    while search.depth < distance && search.layer.len() > 0 {
        search.advance()?;
    }
    let bytes = |entry: &(S::State, ())| size_of::<S::State>() + space.heap_bytes(&entry.0);
    let _memory = budget.reserve(search.layer.entries().map(bytes).sum())?;
    let mut states: Vec<_> = search.layer.entries().map(|entry| entry.0.clone()).collect();
    states.sort_unstable();
    Ok((!search.is_abandoned).then_some(states))
}

/// Counts the shortest paths from `start` to a goal. `None` if there is no path.
pub fn count_shortest<S>(
    space: &S,
    start: S::State,
    budget: &Budget,
) -> Result<Option<Shortest>, Stop>
where
    S: PuzzleSpace<State: Send + Sync> + Sync,
{
    count_shortest_within(space, start, usize::MAX, budget)
}

/// Like [`count_shortest`], for paths of up to `max_moves`. It leaves out the states that
/// [cannot finish](PuzzleSpace::may_finish_within) in time.
pub fn count_shortest_within<S>(
    space: &S,
    start: S::State,
    max_moves: usize,
    budget: &Budget,
) -> Result<Option<Shortest>, Stop>
where
    S: PuzzleSpace<State: Send + Sync> + Sync,
{
    if space.solvability(&start) == Solvability::Unsolvable {
        return Ok(None);
    }
    let mut search = Frontier::new(space, &[(start, PathCount::ONE)], budget)?;
    let found = search.advance_to_goal(max_moves.saturating_add(1))?;
    let count = search.goals().map(|(_, paths)| paths.count()).sum();
    Ok(found.then_some(Shortest { length: search.depth, count }))
}
