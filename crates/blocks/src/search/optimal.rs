//! Shortest solutions: frontier breadth-first search, and then the same under a rising bound.

use puzzle_toolkit_core::{
    Budget, Effort, IdaStar, LowerBound, SearchResult, Stop, Unfinished, shortest_path_within,
};

use super::guided::Guided;
use crate::bits::Set;
use crate::packed::{PackedSpace, Shift, State};

/// The nodes of the first search, which uses no lower bound. It takes a few milliseconds, so a
/// bound could save nothing.
const PLAIN_NODES: u64 = 500_000;
/// The nodes of the IDA* that follows. It computes a lower bound per node, so it takes about as
/// long.
const GUIDED_NODES: u64 = PLAIN_NODES / 10;

/// A shortest path from `start`, unless that takes over `max_nodes`. It is never `Raised`.
pub(super) fn shortest<S: Set, const WORDS: usize>(
    space: &PackedSpace<S, WORDS>,
    start: State<WORDS>,
    max_nodes: u64,
    effort: &mut Effort,
    budget: &Budget,
) -> Result<SearchResult<Shift>, Unfinished> {
    let mut guided = Guided::new(space).folded();
    let (folded, first) = (guided.fold(start), *effort);
    let mut outcome = shortest_path_within(
        &guided,
        folded,
        usize::MAX,
        PLAIN_NODES.min(max_nodes),
        effort,
        budget,
    )?;
    // No solution is shorter than `least`, and the next pass allows `stride` lengths from there.
    let (mut least, mut stride, mut last_nodes) = (0, 1, 0);
    if outcome == SearchResult::Abandoned && max_nodes > PLAIN_NODES {
        (outcome, least) = dive(&guided, folded, effort, budget)?;
    }
    while outcome == SearchResult::Raised {
        let unfinished = |mut search: Unfinished| {
            search.depth = search.depth.max(least);
            search
        };
        // A database may have twice as many states as were expanded so far, since the next passes
        // would cost as much without it.
        let refined = guided.bounds.refine(2 * (effort.expanded - first.expanded), budget);
        if refined.map_err(|stop| unfinished(stop.into()))? {
            (stride, last_nodes) = (1, 0);
        }
        let bound = least.max(guided.lower_bound(&folded)) + stride - 1;
        let before = effort.generated;
        let left = max_nodes.saturating_sub(before - first.generated);
        outcome = shortest_path_within(&guided, folded, bound, left, effort, budget)
            .map_err(unfinished)?;
        // Passes should grow by 1.5 to 5 times, so that all the earlier ones cost less than the last.
        // A bound that is too high is safe: the search is still breadth first.
        let nodes = effort.generated - before;
        stride = match 2 * nodes / last_nodes.max(1) {
            0..3 => 2 * stride,
            3..10 => stride,
            _ => stride.div_ceil(2),
        };
        (least, last_nodes) = (bound + 1, nodes);
    }
    Ok(match outcome {
        SearchResult::Found(path) => SearchResult::Found(guided.unfold(start, path)),
        other => other,
    })
}

/// Runs a short IDA*, and also returns the lower bound that it proved. On a board with many empty
/// cells the bound is often exact, and there are far too many shortest solutions for a
/// breadth-first search.
fn dive<S: Set, const WORDS: usize>(
    guided: &Guided<'_, S, WORDS>,
    start: State<WORDS>,
    effort: &mut Effort,
    budget: &Budget,
) -> Result<(SearchResult<Shift>, usize), Stop> {
    let (mut search, mut outcome) = (IdaStar::new(guided, start).unshared(), SearchResult::Raised);
    while outcome == SearchResult::Raised {
        outcome = search.deepen(GUIDED_NODES.saturating_sub(search.nodes()), budget)?;
    }
    *effort += search.effort();
    Ok((
        if outcome == SearchResult::Abandoned { SearchResult::Raised } else { outcome },
        search.bound(),
    ))
}
