//! A*.

use super::breadth_first::Unfinished;
use super::queue::BucketQueue;
use super::tree::Tree;
use crate::{Budget, Effort, LowerBound, SearchResult, Solvability, Stop};

/// A shortest path from `start`, or `None` if there is no path. It adds its work to `effort`.
///
/// It expands the state with the least sum of its depth and its [`LowerBound`]. That need only be
/// admissible: a state that is reached by a shorter way is opened again. Of equal sums it takes the
/// deepest, and of those the latest.
///
/// ```
/// use puzzle_toolkit_core::{Budget, Effort, LowerBound, PuzzleSpace, a_star};
///
/// /// Pay a sum with the fewest coins of 1, 5 and 7.
/// struct Coins;
///
/// impl PuzzleSpace for Coins {
///     type State = usize;
///     type Move = usize;
///     fn moves<'a>(&'a self, &due: &usize) -> impl Iterator<Item = usize> + use<'a> {
///         [1, 5, 7].into_iter().filter(move |&coin| coin <= due)
///     }
///     fn apply(&self, due: &usize, coin: usize) -> usize { due - coin }
///     fn is_goal(&self, &due: &usize) -> bool { due == 0 }
/// }
/// impl LowerBound for Coins {
///     fn lower_bound(&self, due: &usize) -> usize { due.div_ceil(7) }
/// }
///
/// let mut effort = Effort::default();
/// assert_eq!(a_star(&Coins, 17, &mut effort, &Budget::unlimited())?, Some(vec![7, 5, 5]));
/// assert!(effort.expanded < 17);
/// # Ok::<(), puzzle_toolkit_core::Stop>(())
/// ```
pub fn a_star<S: LowerBound>(
    space: &S,
    start: S::State,
    effort: &mut Effort,
    budget: &Budget,
) -> Result<Option<Vec<S::Move>>, Unfinished> {
    a_star_within(space, start, u64::MAX, effort, budget).map(SearchResult::found)
}

/// Like [`a_star`], but it gives up after `max_nodes` generated.
pub fn a_star_within<S: LowerBound>(
    space: &S,
    start: S::State,
    max_nodes: u64,
    effort: &mut Effort,
    budget: &Budget,
) -> Result<SearchResult<S::Move>, Unfinished> {
    if space.solvability(&start) == Solvability::Unsolvable {
        return Ok(SearchResult::Exhausted);
    }
    let (mut proved, last) = (0, effort.generated.saturating_add(max_nodes));
    let search = || -> Result<_, Stop> {
        let (mut tree, mut successors) = (Tree::new(space, budget)?, Vec::new());
        let (mut open, bound) = (BucketQueue::<BucketQueue>::default(), space.lower_bound(&start));
        open.at(bound).push(bound, tree.reach(start, None)?.0);
        while let Some((cost, (bound, id))) = open.first(BucketQueue::pop) {
            // Reading a node is usually a cache miss, so the next few are prefetched.
            let mut upcoming = open.at(cost).upcoming();
            upcoming.next().into_iter().for_each(|next| tree.prefetch(tree[next].parent));
            upcoming.take(2).for_each(|later| tree.prefetch(later));
            let (state, depth) = (&tree[id].state, tree[id].depth);
            // It has been reached by a shorter way since.
            if depth as usize + bound < cost {
                continue;
            }
            proved = proved.max(cost);
            if space.is_goal(state) {
                return Ok(SearchResult::Found(tree.path_to(id)));
            } else if effort.generated > last {
                return Ok(SearchResult::Abandoned);
            }
            tree.expand_onward(id, &mut successors, effort)?;
            for state in successors.drain(..) {
                let (child, is_new) = tree.reach(state, Some(id))?;
                let node = &mut tree.nodes[child as usize];
                if is_new || node.depth > depth + 1 {
                    (node.parent, node.depth) = (id, depth + 1);
                    let bound = space.lower_bound(&node.state);
                    open.at(node.depth as usize + bound).push(bound, child);
                }
            }
        }
        Ok(SearchResult::Exhausted)
    };
    search().map_err(|stop| Unfinished { stop, depth: proved })
}
