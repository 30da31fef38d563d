//! Breadth-first search for a goal.

use rustc_hash::FxHashSet;

use super::frontier::{Frontier, Layer};
use crate::{Budget, Effort, Graph, PuzzleSpace, SearchResult, Solvability, Stop};

/// A search that ran out of its budget, and how far it came.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{stop} at depth {depth}")]
pub struct Unfinished {
    /// Why it ended.
    pub stop: Stop,
    /// No solution is shorter than this.
    pub depth: usize,
}

impl From<Unfinished> for Stop {
    fn from(unfinished: Unfinished) -> Self {
        unfinished.stop
    }
}

/// For work that has proved nothing yet.
impl From<Stop> for Unfinished {
    fn from(stop: Stop) -> Self {
        Self { stop, depth: 0 }
    }
}

/// Whether `start` can reach a goal: by the puzzle's invariant if that can tell, else by search.
pub fn is_solvable<S>(space: &S, start: &S::State, budget: &Budget) -> Result<bool, Stop>
where
    S: PuzzleSpace<State: Send + Sync> + Sync,
{
    match space.solvability(start) {
        Solvability::Unknown => {
            Frontier::new(space, &[(start.clone(), ())], budget)?.advance_to_goal(usize::MAX)
        }
        known => Ok(known == Solvability::Solvable),
    }
}

/// A shortest path from `start` to a goal, found breadth first. `None` if there is no path.
///
/// The path is traced back through the layers. When memory runs short the oldest are dropped, and
/// made again once the trace gets there.
pub fn shortest_path<S>(
    space: &S,
    start: S::State,
    budget: &Budget,
) -> Result<Option<Vec<S::Move>>, Unfinished>
where
    S: PuzzleSpace<State: Send + Sync> + Sync,
{
    shortest_path_within(space, start, usize::MAX, u64::MAX, &mut Effort::default(), budget)
        .map(SearchResult::found)
}

/// Like [`shortest_path`], for a path of `max_moves` at most, and giving up after `max_nodes`
/// generated. It adds its work to `effort`.
///
/// With [`may_finish_within`](PuzzleSpace::may_finish_within) this is breadth-first heuristic search.
pub fn shortest_path_within<S>(
    space: &S,
    start: S::State,
    max_moves: usize,
    max_nodes: u64,
    effort: &mut Effort,
    budget: &Budget,
) -> Result<SearchResult<S::Move>, Unfinished>
where
    S: PuzzleSpace<State: Send + Sync> + Sync,
{
    if space.solvability(&start) == Solvability::Unsolvable {
        return Ok(SearchResult::Exhausted);
    }
    let begin = || {
        let mut search = Frontier::new(space, &[(start.clone(), ())], budget)?;
        search.keeps_trail = true;
        search.max_moves = Some(max_moves).filter(|&most| most < usize::MAX);
        Ok::<_, Stop>(search)
    };
    let mut search = begin()?;
    search.max_nodes = max_nodes;
    let searched = search.advance_to_goal(max_moves.saturating_add(1));
    let depth = search.depth;
    *effort += search.effort;
    let path = searched.and_then(|_| {
        let Some((mut state, ())) = search.goals().next().cloned() else {
            return Ok(match search.is_abandoned {
                true => SearchResult::Abandoned,
                false if search.has_pruned || search.layer.len() > 0 => SearchResult::Raised,
                false => SearchResult::Exhausted,
            });
        };
        let mut path = Vec::with_capacity(depth);
        while path.len() < depth {
            if search.trail.is_empty() {
                drop(search);
                search = begin()?;
                (path.len()..depth).try_for_each(|_| search.advance())?;
            }
            let layer = search.trail.pop_back().expect("a search keeps its last layer");
            let step;
            (state, step) = step_back(space, &layer, &state, budget)?;
            path.push(step);
        }
        path.reverse();
        Ok(SearchResult::Found(path))
    });
    path.map_err(|stop| Unfinished { stop, depth })
}

/// A state of `layer`, and the move that leads from it to `target`.
fn step_back<S: PuzzleSpace>(
    space: &S,
    layer: &Layer<S::State, ()>,
    target: &S::State,
    budget: &Budget,
) -> Result<(S::State, S::Move), Stop> {
    let mut neighbours = FxHashSet::default();
    space.for_each_successor(target, |state| _ = neighbours.insert(state));
    for (index, (state, ())) in layer.entries().enumerate() {
        if index % 1024 == 1023 {
            budget.report("tracing the path", index as u64, None)?;
        }
        if (S::GRAPH != Graph::Reversible || neighbours.contains(state))
            && let Some(step) = space.moves(state).find(|&step| space.apply(state, step) == *target)
        {
            return Ok((state.clone(), step));
        }
    }
    panic!("the puzzle breaks a law of `PuzzleSpace`; `check_laws` tells which")
}
