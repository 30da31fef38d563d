//! Shortest solutions: frontier breadth-first search, and then the same under a rising bound.

use puzzle_toolkit_core::{Budget, Deepened, Effort, LowerBound, Unfinished, shortest_path_within};

use super::guided::Guided;
use crate::bits::Set;
use crate::packed::{BlockSpace, Shift, State};

/// A search of this many nodes takes a few milliseconds, so bounds could save it nothing.
const PLAIN_NODES: u64 = 500_000;

/// A shortest path from `start`, unless a pass takes over `most_nodes`. It is never `Raised`.
pub(super) fn shortest<S: Set, const WORDS: usize>(
    space: &BlockSpace<S, WORDS>,
    start: State<WORDS>,
    most_nodes: u64,
    effort: &mut Effort,
    budget: &Budget,
) -> Result<Deepened<Shift>, Unfinished> {
    let mut guided = Guided::new(space).folded();
    let (folded, origins) = (guided.fold(start), guided.images(start));
    let mut outcome =
        shortest_path_within(&guided, folded, usize::MAX, PLAIN_NODES, effort, budget)?;
    // No solution is shorter than `least`, and the next pass allows `stride` lengths from there.
    let (mut least, mut stride, mut spent) = (0, 1, 0);
    while outcome == Deepened::Raised || (outcome == Deepened::Abandoned && least == 0) {
        let unfinished = |mut search: Unfinished| {
            search.depth = search.depth.max(least);
            search
        };
        // A database may cost as much as the pass before it did.
        guided
            .bounds
            .refine(&origins, spent.max(PLAIN_NODES), budget)
            .map_err(|stop| unfinished(stop.into()))?;
        let (bound, before) =
            (least.max(guided.lower_bound(&folded)) + stride - 1, effort.generated);
        outcome = shortest_path_within(&guided, folded, bound, most_nodes, effort, budget)
            .map_err(unfinished)?;
        // Passes should grow about threefold, so that all the earlier ones cost less than the last.
        // A bound that is too high is safe: the search is still breadth first.
        let nodes = effort.generated - before;
        stride = match nodes / spent.max(1) {
            0 | 1 => 2 * stride,
            2..=4 => stride,
            _ => stride.div_ceil(2),
        };
        (least, spent) = (bound + 1, nodes);
    }
    Ok(match outcome {
        Deepened::Found(path) => Deepened::Found(guided.unfold(start, path)),
        other => other,
    })
}
